//! The big moments: a death, an election, a watch, a look, the night's end and the unmasking.

use super::{Scene, night, style};
use crate::board::{Moment, Mood};
use crate::widgets::theme::BAD;
use crate::widgets::{Glyph, icons};
use waxseal_engine::games::portal::{Death, Event, Role};
use waxseal_engine::{Game, Seat, Text, text};

pub fn of(scene: &Scene<'_>, event: &Event) -> Option<Moment> {
    let game = scene.game();
    let about = |mood, id, seat: Seat| {
        Moment::new(mood, scene.say(&text!(id, seat = seat, you = scene.is_me(seat)))).glyph(scene.pawn(seat))
    };
    let say = |text: Text| scene.say(&text);
    let told = || game.tell(event).map(say).unwrap_or_default();
    Some(match *event {
        Event::Died { seat, death } if death != Death::Time => {
            let sequel = if scene.is_me(seat) && game.lays_cards(seat) {
                say(text!("portal-view-restless"))
            } else {
                told()
            };
            about(Mood::Bad, "portal-big-death", seat).glyph(Glyph::art(style::TOMBSTONE, BAD)).text(sequel)
        }
        Event::Elected(seat) => {
            about(Mood::Good, "portal-big-election", seat).glyph(Glyph::token(style::HALO, style::BLESSED))
        }
        Event::Watched { seat, .. } if !was_watched(scene, seat, event) => {
            about(Mood::Bad, "portal-big-watch", seat)
                .glyph(Glyph::art(icons::EYE, BAD))
                .text(say(text!("portal-view-watched")))
        }
        Event::Glimpsed { saviour, of, card } => {
            let title = text!("portal-big-gaze", you = scene.is_me(of), saviour = saviour, player = of);
            Moment::new(Mood::Reveal, say(title)).card(style::card(scene, card))
        }
        Event::Unmasked { of, role, .. } => {
            let title = text!("portal-view-report-role", player = of, role = role.name());
            Moment::new(Mood::Reveal, say(title))
                .card(style::role_card(scene, role))
                .text(say(text!("portal-big-secret")))
        }
        Event::Opened => Moment::new(Mood::Good, told()).glyph(Glyph::art(style::PORTAL, style::ARCANE)),
        Event::Unveiled { madman } => {
            about(Mood::Reveal, "portal-big-unmasking", madman).card(style::role_card(scene, Role::Madman))
        }
        Event::Round(round) if round == game.night().round + 1 && round > 2 => dawn(scene)?,
        _ => return None,
    })
}

/// Whether the watch that `event` sets only renews one.
fn was_watched(scene: &Scene<'_>, watched: Seat, event: &Event) -> bool {
    let earlier = scene
        .play()
        .log()
        .iter()
        .map(|logged| &logged.event)
        .take_while(|&other| !std::ptr::eq(other, event));
    let changes = earlier.filter_map(|event| match *event {
        Event::Watched { seat, .. } if seat == watched => Some(true),
        Event::Released(seat) if seat == watched => Some(false),
        _ => None,
    });
    changes.last() == Some(true)
}

/// Shows the night's red card, which the game turns up faster than it can be read. Without claims, the same
/// is true of the line.
fn dawn(scene: &Scene<'_>) -> Option<Moment> {
    let game = scene.game();
    let moment =
        Moment::new(Mood::Reveal, scene.say(&text!("portal-view-night", round = game.night().round)));
    let moment = moment.text(scene.say(&text!(
        "portal-view-plague",
        height = game.plague(),
        track = game.plague_track()
    )));
    if game.rules().switches().talk {
        return Some(moment.card(style::card(scene, game.night().red?)));
    }
    Some(night::slots(scene).iter().fold(moment, |moment, slot| moment.card(slot.card(scene))))
}
