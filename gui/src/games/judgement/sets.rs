//! The set-up, in which each player chooses a set and can read its portraits.

use super::{Draft, Scene, gallery, offering, style, theatre};
use crate::board::Stage;
use crate::panel::{Group, Line, Panel};
use crate::widgets::{CardWidget, Glyph};
use waxseal_engine::games::judgement::{Choice, Event, SetId};
use waxseal_engine::{Seat, text};

pub fn compose(stage: &mut Stage<'_>, scene: &Scene<'_>, draft: &mut Draft<'_>) {
    let mut pointed = None;
    if scene.player().is_some() {
        stage.hand(Group::row().centred(), |row| pointed = cards(row, scene, draft));
    }
    stage.centre(Group::column(), Some(theatre::backdrop(scene.ctx())), |centre| {
        if scene.player().is_none() {
            centre.group(Group::row().centred(), |row| pointed = cards(row, scene, draft));
        }
        let set = &scene.game().content().sets[pointed.unwrap_or_else(|| likeliest(scene, draft)).index()];
        centre.group(Group::column().panel(), |strip| {
            let preview = text!("judgement-view-preview", set = &set.name, blurb = &set.blurb);
            strip.line(Line::prompt(scene.say(&preview)));
        });
        centre.group(Group::shelf().grow().keyed("preview"), |shelf| {
            for figure in &set.figures {
                shelf.group(Group::column().paper().width(236.0), |card| {
                    gallery::portrait(card, scene, set, figure);
                });
            }
        });
    });
}

fn owner(scene: &Scene<'_>, set: SetId) -> Option<Seat> {
    scene.game().players().each().find(|(_, player)| player.set == Some(set)).map(|(seat, _)| seat)
}

/// Adds a card for each set, and returns the one that is pointed at.
fn cards(row: &mut Panel<'_>, scene: &Scene<'_>, draft: &mut Draft<'_>) -> Option<SetId> {
    let mut pointed = None;
    for (id, set) in (0..).map(SetId).zip(&scene.game().content().sets) {
        let taken = owner(scene, id).map(|seat| Glyph::from(scene.pawn(seat)));
        let card = CardWidget::new(scene.say(&set.name.text()), style::icon_of(set.emblem)).wide();
        let card = card.colour(style::colour_of(set.emblem)).dimmed(taken.is_some()).mark(taken);
        let hotspot = offering(card.hotspot(("set", id.0)), scene, draft, Choice::Set(id));
        let touched = row.card(card, hotspot.focusable());
        if touched.pointed {
            pointed = Some(id);
        }
        if touched.clicked {
            draft.pick(Choice::Set(id));
        }
    }
    if draft.is_asked() {
        scene.tip(text!("judgement-tip-set"), row.key());
    }
    pointed
}

/// The set that the viewer most likely wants to read: their own, or for a spectator the one that was just taken.
fn likeliest(scene: &Scene<'_>, draft: &Draft<'_>) -> SetId {
    let game = scene.game();
    let known = match (draft.picked(), scene.me()) {
        (&[Choice::Set(id)], _) => Some(id),
        (_, Some(me)) => game.players()[me.seat].set,
        (_, None) => scene.play().log().iter().rev().find_map(|logged| match logged.event {
            Event::ChoseSet { set, .. } => Some(set),
            _ => None,
        }),
    };
    let mut sets = (0..game.content().sets.len() as u8).map(SetId);
    known.or_else(|| sets.find(|&id| owner(scene, id).is_none())).unwrap_or(SetId(0))
}
