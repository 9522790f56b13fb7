//! Turns a remote screen's frames into the changes that its page needs.
//!
//! A page holds three JSON documents: `page`, `chat` and `board`. Each message is an object with one field, which is
//! either the name of a document with a [`patch`] for it, or `art` with the sources of art that the page lacks.

mod patch;
mod shapes;
#[cfg(test)]
mod tests;

use egui::Context;
use serde::Serialize;
use serde_json::{Map, Value, json};
use shapes::{Area, Shape};
use std::collections::{BTreeMap, HashSet};
use waxseal_gui::remote::{Art, BoardFrame, Frame, Hotspot, WidgetKey, all_icons};

/// Every icon's source by its name, as JSON. A page fetches them all, so that no message's length tells which it shows.
pub(crate) fn icons() -> String {
    json!(all_icons().map(|icon| (icon.name, icon.svg)).collect::<BTreeMap<_, _>>()).to_string()
}

/// Remembers what one connection has been sent.
#[derive(Default)]
pub(crate) struct Encoder {
    documents: BTreeMap<&'static str, Value>,
    art: HashSet<WidgetKey>,
}

impl Encoder {
    /// The messages that bring the page up to `frame`. There are none if nothing has changed.
    pub(crate) fn encode(&mut self, frame: &Frame) -> Vec<String> {
        let board = frame.board.as_ref().map(|board| Board::of(board, &frame.ctx));
        self.update(
            &frame.ctx,
            [("page", json!(frame.page)), ("chat", json!(frame.chat)), ("board", json!(board))],
        )
    }

    fn update(
        &mut self,
        ctx: &Context,
        documents: impl IntoIterator<Item = (&'static str, Value)>,
    ) -> Vec<String> {
        let (mut messages, mut art) = (Vec::new(), Map::new());
        for (name, document) in documents {
            let known = self.documents.entry(name).or_default();
            if let Some(patch) = patch::between(known, &document) {
                messages.push(json!({ name: patch }).to_string());
                *known = document;
                visit_generated_art(known, &mut |name, key| {
                    if self.art.insert(key) {
                        art.insert(name.to_owned(), Art::Generated(key).source(ctx).as_ref().into());
                    }
                });
            }
        }
        if !art.is_empty() {
            messages.push(json!({ "art": art }).to_string());
        }
        messages
    }
}

/// Calls `visit` with the name and key of each piece of generated art that `value` refers to.
fn visit_generated_art(value: &Value, visit: &mut impl FnMut(&str, WidgetKey)) {
    match value {
        Value::Array(items) => {
            for item in items {
                visit_generated_art(item, visit);
            }
        }
        Value::Object(fields) => {
            for (field, value) in fields {
                if let ("art" | "backdrop", Value::String(name)) = (field.as_str(), value)
                    && let Some(hex) = name.strip_prefix('#')
                    && let Ok(key) = WidgetKey::try_from(hex.to_owned())
                {
                    visit(name, key);
                }
                visit_generated_art(value, visit);
            }
        }
        _ => {}
    }
}

#[derive(Serialize)]
struct Board<'a> {
    area: Area,
    focus: Option<Area>,
    hotspots: Vec<Spot<'a>>,
    shapes: Vec<Shape>,
}

#[derive(Serialize)]
struct Spot<'a> {
    #[serde(flatten)]
    hotspot: &'a Hotspot,
    area: Area,
}

impl<'a> Board<'a> {
    fn of(board: &'a BoardFrame, ctx: &Context) -> Self {
        let spots = board.hotspots.iter();
        Self {
            area: egui::Rect::from_min_size(egui::Pos2::ZERO, board.size).into(),
            focus: board.focus.map(Area::from),
            hotspots: spots
                .map(|placed| Spot { hotspot: &placed.hotspot, area: placed.rect.into() })
                .collect(),
            shapes: shapes::convert(&board.shapes, ctx),
        }
    }
}
