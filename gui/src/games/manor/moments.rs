//! The big moments: a card that is seen, a downfall, and the opened envelope.

use super::Scene;
use super::style::{self, CLOCK};
use crate::board::{Moment, Mood};
use crate::widgets::Glyph;
use crate::widgets::theme::WAX;
use waxseal_engine::games::manor::deduction::Holder;
use waxseal_engine::games::manor::{Clue, Downfall, Event, Theory};
use waxseal_engine::{Game, Text, text};

pub fn of(scene: &Scene<'_>, event: &Event) -> Option<Moment> {
    let titled = |mood, title: Text| Moment::new(mood, scene.say(&title));
    let with_cards = |moment: Moment, clues: &[Clue]| {
        clues.iter().fold(moment, |moment, &clue| moment.card(style::clue_card(scene, clue)))
    };
    Some(match *event {
        Event::Saw { holder: Holder::Seat(holder), ref cards, .. } if !scene.is_me(holder) => {
            with_cards(titled(Mood::Reveal, text!("manor-moment-card", seat = holder)), cards)
        }
        Event::Saw { holder: Holder::Pool, ref cards, .. } => {
            with_cards(titled(Mood::Reveal, text!("manor-moment-pool")), cards)
        }
        Event::Unanswered { seat, theory } if scene.is_me(seat) => {
            with_cards(titled(Mood::Reveal, text!("manor-moment-silence")), &theory.clues())
        }
        Event::Wrong { seat, .. } if scene.is_me(seat) => {
            let seen = scene.game().envelope().iter().filter_map(|&card| Clue::of(scene.face(card)?));
            let moment = titled(Mood::Bad, text!("manor-moment-you-wrong"));
            with_cards(moment.text(scene.say(&text!("manor-moment-you-know"))), &Theory::of(seen)?.clues())
        }
        Event::Wrong { seat, theory } => {
            let moment = titled(Mood::Reveal, text!("manor-moment-wrong", seat = seat));
            with_cards(moment.text(scene.say(&text!("manor-moment-not-all"))), &theory.clues())
        }
        Event::Out { seat, by: Downfall::Clock } => {
            let said =
                if scene.is_me(seat) { text!("manor-moment-you-out") } else { scene.game().tell(event)? };
            let moment = titled(Mood::Bad, text!("manor-moment-clock"));
            moment.glyph(Glyph::token(CLOCK, WAX)).text(scene.say(&said))
        }
        Event::Opened { theory } => {
            let moment = match scene.game().ending()?.winners[..] {
                [winner] if scene.is_me(winner) => titled(Mood::Good, text!("manor-moment-you-solved")),
                [winner] => titled(Mood::Reveal, text!("manor-moment-solved", seat = winner)),
                _ => titled(Mood::Bad, text!("manor-moment-unsolved")),
            };
            with_cards(moment.text(scene.say(&scene.game().tell(event)?)), &theory.clues())
        }
        _ => return None,
    })
}
