//! A grid of the game so far, with a row for each novice and a column for each round.

use super::Scene;
use super::history::Entry;
use super::style::{self, CAUGHT, LAMPLIGHT};
use crate::widgets::paint::Cut;
use crate::widgets::theme::{GOLD, INK, MUTED, PARCHMENT, RAISED, WAX};
use crate::widgets::{Hotspot, Say, TextLabel, icons};
use egui::{Align2, Rect, Ui, pos2, vec2};
use waxseal_engine::games::cloister::Event;
use waxseal_engine::{Game, Seat, text};

/// The novice, and perhaps the round, that the player points at.
#[derive(Clone, Copy, PartialEq)]
pub(super) struct Focus {
    pub seat: Seat,
    pub round: Option<u32>,
}

pub(super) fn show(ui: &Ui, mut rect: Rect, scene: &Scene<'_>, entries: &[Entry<'_>]) -> Option<Focus> {
    let (game, painter) = (scene.game(), ui.painter());
    let rounds = game.convent().rounds();
    if rect.width() > 860.0 {
        let mut margin = rect.cut_left(250.0, 10.0).shrink2(vec2(10.0, 4.0));
        TextLabel::title(ui.word("cloister-ledger"), 19.0)
            .colour(GOLD)
            .left()
            .put(ui, margin.cut_top(26.0, 0.0));
        TextLabel::plain(ui.word("cloister-tip-ledger"), 14.0)
            .colour(MUTED)
            .align(Align2::LEFT_TOP)
            .put(ui, margin);
    }
    let height = ((rect.height() - 14.0) / game.novices().len().max(1) as f32).min(27.0);
    let width = ((rect.width() - 22.0) / rounds as f32).min(42.0);
    let size = vec2(22.0 + width * rounds as f32, 14.0 + height * game.novices().len() as f32);
    rect = Rect::from_center_size(rect.center(), size);
    if !entries.is_empty() {
        scene.tip(text!("cloister-tip-ledger"), rect);
    }

    let (heading, left) = (rect.cut_top(14.0, 0.0), rect.left() + 22.0);
    let column = |round: u32, row: Rect| {
        Rect::from_min_size(pos2(left + width * (round - 1) as f32, row.top()), vec2(width, row.height()))
    };
    for round in 1..=rounds {
        let number = TextLabel::strong(round.to_string(), 11.0).colour(if round == game.round() {
            GOLD
        } else {
            MUTED
        });
        number.at(painter, column(round, heading).center() - vec2(0.0, 1.0));
    }
    let mut focus = None;
    for seat in game.novices().iter().map(|novice| novice.seat) {
        let row = rect.cut_top(height, 0.0);
        let sign = row.with_max_x(left - 2.0);
        scene.pawn(seat).mark(painter, sign.center(), height.min(19.0) - 1.0);
        let whole = Hotspot::new(("ledger", seat), scene.say(&text!("cloister-ledger-row", seat = seat)));
        if whole.explain(scene.say(&text!("cloister-ledger-row-does"))).focusable().show(ui, sign).pointed {
            focus = Some(Focus { seat, round: None });
        }
        for round in 1..=rounds {
            let place = column(round, row).shrink(1.0);
            match entries.iter().find(|entry| (entry.seat, entry.round) == (seat, round)) {
                Some(entry) if cell(ui, place, scene, entry) => {
                    focus = Some(Focus { seat, round: Some(round) })
                }
                Some(_) => {}
                None => {
                    painter.rect_filled(place, 3, INK.gamma_multiply(0.5));
                }
            }
        }
    }
    focus
}

/// Draws a novice's card for one round, on a colour that shows how much she gave away. Returns whether it is
/// pointed at.
fn cell(ui: &Ui, rect: Rect, scene: &Scene<'_>, entry: &Entry<'_>) -> bool {
    let had = |wanted: fn(&Event) -> bool| entry.events.iter().copied().any(wanted);
    let (ground, ink, sign) = if had(|event| matches!(event, Event::Caught { .. })) {
        (WAX, PARCHMENT, Some(CAUGHT))
    } else if had(|event| matches!(event, Event::Glimpsed { .. } | Event::Spotted { .. })) {
        (LAMPLIGHT, INK, Some(icons::EYE))
    } else if had(|event| matches!(event, Event::Heard { .. })) {
        (PARCHMENT, INK, Some(style::EAR))
    } else {
        (RAISED, MUTED, None)
    };
    let card = entry.events.iter().find_map(|event| match event {
        Event::Played { pace, .. } => Some(style::pace_icon(*pace)),
        Event::WentHome { .. } => Some(style::BED),
        _ => None,
    });
    ui.painter().rect_filled(rect, 3, ground);
    let mut shown = Vec::from_iter(card);
    if rect.width() > 30.0 {
        shown.extend(sign);
    }
    let places = crate::widgets::paint::row(rect.shrink(1.0), shown.len(), vec2(18.0, 18.0), 0.0);
    for (icon, place) in shown.iter().zip(places) {
        icon.paint(ui.painter(), place, ink);
    }

    let told = entry.events.iter().filter_map(|event| scene.game().tell(event));
    let story: Vec<String> = told.map(|line| scene.say(&line)).collect();
    let label = scene.say(&text!("cloister-ledger-cell", seat = entry.seat, round = entry.round));
    Hotspot::new(("ledger", entry.seat, entry.round), label).explain(story.join("\n")).show(ui, rect).pointed
}
