//! The big moments: being seen, being caught, and reaching a goal.

use super::{Scene, style};
use crate::board::{Moment, Mood};
use crate::widgets::theme::{GOLD, WAX};
use crate::widgets::{Glyph, icons};
use egui::Color32;
use waxseal_engine::games::cloister::{Event, Guard};
use waxseal_engine::{Seat, Text, text};

pub(super) fn of(scene: &Scene<'_>, event: &Event) -> Option<Moment> {
    let (game, seat) = (scene.game(), event.seat()?);
    let me = scene.me().map(|me| me.seat);
    let (is_me, is_hunter) = (me == Some(seat), me.is_some() && me == game.guards_seat());
    let mood = match (is_me, is_hunter) {
        (true, _) => Mood::Bad,
        (_, true) => Mood::Good,
        _ => Mood::Reveal,
    };
    let moment = |mood, id: &str, more: Option<Text>| {
        let title = text!(format!("cloister-moment-{id}{}", if is_me { "-you" } else { "" }), seat = seat);
        Moment::new(mood, scene.say(&title)).text(more.map(|more| scene.say(&more)).unwrap_or_default())
    };
    let portrait = |guard: Guard| Glyph::art(style::PORTRAITS[guard], Color32::WHITE);
    Some(match *event {
        Event::Caught { guard, space, .. } => {
            let more = match (is_me, game.has_grace()) {
                (true, true) => text!("cloister-moment-penance", grace = game.convent().grace()),
                (true, false) => text!("cloister-moment-sent-back"),
                _ => game.convent().room_of(space).name.text(),
            };
            let moment = moment(mood, "caught", Some(more)).glyph(portrait(guard));
            moment.glyph(Glyph::token(style::CAUGHT, WAX)).glyph(scene.pawn(seat))
        }
        Event::Spotted { .. } | Event::Glimpsed { .. } => {
            // A rival's sighting would interrupt a novice too often, and a catch has its own moment.
            let concerns_viewer = is_me || is_hunter || me.is_none();
            if !concerns_viewer || game.novice(seat)?.caught || !is_new_sighting(scene, seat, event) {
                return None;
            }
            let space = match *event {
                Event::Glimpsed { ref spaces, .. } => *spaces.last()?,
                Event::Spotted { space, .. } => space,
                _ => return None,
            };
            let more = game.convent().room_of(space).name.text();
            moment(mood, "seen", Some(more)).glyph(Glyph::token(icons::EYE, WAX)).glyph(scene.pawn(seat))
        }
        Event::TookKey { .. } => moment(Mood::Good, "key", None).glyph(Glyph::art(style::KEY, GOLD)),
        Event::TookWish { wish, .. } => moment(Mood::Good, "wish", None).card(style::wish_card(scene, wish)),
        Event::Home { .. } => {
            let mood = if is_me { Mood::Good } else { Mood::Reveal };
            moment(mood, "home", None).glyph(Glyph::art(style::BED, GOLD)).glyph(scene.pawn(seat))
        }
        _ => return None,
    })
}

/// Whether she was out of sight before this event of the public log, and had not been seen in the same move.
fn is_new_sighting(scene: &Scene<'_>, seat: Seat, sighting: &Event) -> bool {
    let events = scene.play().log().iter().rev().map(|logged| &logged.event);
    let earlier = events.skip_while(|&event| !std::ptr::eq(event, sighting)).skip(1);
    let mut in_this_move = matches!(sighting, Event::Glimpsed { .. });
    for event in earlier.filter(|event| event.seat() == Some(seat)) {
        match event {
            Event::Played { .. } => in_this_move = false,
            Event::Vanished { .. } => return !in_this_move,
            Event::WentHome { .. } => return true,
            Event::Glimpsed { .. } | Event::Spotted { .. } => return false,
            _ => {}
        }
    }
    true
}
