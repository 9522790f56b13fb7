//! What a replay marks: each act of sabotage, and the turns of fortune.

use super::{Cause, Deck, Effect, Event, Portal, Role};
use crate::{Logged, Moment, Play, text};

impl Effect {
    /// Whether it can only set the Revenants back.
    pub fn is_harmful(self) -> bool {
        use Effect::*;
        let blue = matches!(self, Plague { .. } | Wall { .. } | Shatter { .. } | Spoil { .. });
        let grey = matches!(self, Blight { .. } | Fog { .. } | Rockfall { .. } | Sacrifice | Tithe { .. });
        blue || grey || matches!(self, Quake | Wreck | Plunder | Scatter)
    }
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
            Event::Elected(seat) if Some(seat) == madman => text!("portal-moment-elected", seat = seat),
            Event::Died { seat, .. } if Some(seat) == madman => text!("portal-moment-died", seat = seat),
            Event::Attacked { .. }
            | Event::Died { .. }
            | Event::Elected(_)
            | Event::Set { .. }
            | Event::Opened => game.sentence(event)?,
            _ => return None,
        };
        Some(Moment { step: *step, text })
    };
    let mut moments: Vec<Moment> = logged.filter_map(mark).collect();
    moments.sort_by_key(|moment| moment.step);
    moments
}
