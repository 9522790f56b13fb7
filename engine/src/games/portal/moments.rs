//! What a replay marks: each act of sabotage, and the turns of fortune.

use super::{Cause, Deck, Effect, Event, Portal, Role, Word};
use crate::{GameStep, Logged, Moment, Play, View, text};

impl Effect {
    /// Whether it can only set the Revenants back.
    pub fn is_harmful(self) -> bool {
        use Effect::*;
        let blue =
            matches!(self, Plague { .. } | Wall { .. } | Shatter { .. } | Spoil { .. } | Attack { .. });
        let grey = matches!(self, Blight { .. } | Fog { .. } | Rockfall { .. } | Sacrifice | Tithe { .. });
        blue || grey || matches!(self, Quake | Wreck | Plunder | Scatter)
    }
}

/// Whether what a player said in that step contradicts what he then knew.
pub(super) fn is_a_lie(view: View<'_, Portal>, step: GameStep, word: Word) -> bool {
    let mut known = view.private_log.iter().rev().filter(|logged| logged.step <= step);
    let verdict = known.find_map(|logged| match (word, &logged.event) {
        (Word::Laid(said), &Event::Chose { card, .. }) => Some(said != card),
        (Word::Held { player, card: said }, &Event::Glimpsed { of, card, .. }) if of == player => {
            Some(said != card)
        }
        (Word::Is { player, role: said }, &Event::Unmasked { of, role, .. }) if of == player => {
            Some(said != role)
        }
        _ => None,
    });
    verdict == Some(true)
}

pub(super) fn of(play: &Play<Portal>) -> Vec<Moment> {
    let game = play.game();
    let mut views = game.players.seats().filter_map(|seat| play.view(seat));
    let madmans_view = views.find(|view| view.secrets.role == Some(Role::Madman));
    let madman = game.madman.or(madmans_view.map(|view| view.seat));
    let harms = |card| game.rules.effect(card).is_harmful();

    let logged = play.log().iter().chain(madmans_view.iter().flat_map(|view| view.private_log));
    let mark = |Logged { step, event }: &Logged<Event>| {
        let text = match *event {
            Event::Chose { seat, card } if harms(card) => {
                text!("portal-moment-laid", seat = seat, card = game.card_name(card))
            }
            Event::Aimed { seat, card, .. }
                if Some(seat) == madman && harms(card) && game.rules.deck_of(card) == Some(Deck::Blue) =>
            {
                text!("portal-moment-played", seat = seat, card = game.card_name(card))
            }
            Event::Plague {
                cause: Cause::Haste(seat) | Cause::Waste(seat) | Cause::Idleness(seat), ..
            } if Some(seat) == madman => {
                text!("portal-moment-fed", seat = seat)
            }
            Event::Said { seat, word, .. }
                if madmans_view.is_some_and(|view| view.seat == seat && is_a_lie(view, *step, word)) =>
            {
                text!("portal-moment-lied", seat = seat, word = game.quote(word))
            }
            Event::Elected(seat) if Some(seat) == madman => text!("portal-moment-elected", seat = seat),
            Event::Died { seat, .. } if Some(seat) == madman => text!("portal-moment-died", seat = seat),
            Event::Attacked { .. }
            | Event::Died { .. }
            | Event::Elected(_)
            | Event::Set { .. }
            | Event::Clashed { .. }
            | Event::Verdict { deposed: true, .. }
            | Event::Opened => game.sentence(event)?,
            _ => return None,
        };
        Some(Moment { step: *step, text })
    };
    let mut moments: Vec<Moment> = logged.filter_map(mark).collect();
    moments.sort_by_key(|moment| moment.step);
    moments
}
