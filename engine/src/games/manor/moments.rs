//! What a replay marks.

use super::{Event, Insight, Manor};
use crate::{Moment, Play, text};

/// The rumours that nobody answered, each player's chance to know, the accusations and the downfalls.
pub(super) fn of(play: &Play<Manor>) -> Vec<Moment> {
    let game = play.game();
    let public = play.log().iter().filter_map(|logged| {
        let text = match logged.event {
            Event::Unanswered { seat, theory } => {
                text!("manor-moment-unanswered", seat = seat, theory = game.say(theory))
            }
            Event::Accused { .. } | Event::Out { .. } => game.sentence(&logged.event)?,
            _ => return None,
        };
        Some(Moment { step: logged.step, text })
    });
    let insights = game.players.seats().filter_map(|seat| {
        Some(Moment {
            step: Insight::of(play.view(seat)?)?.step,
            text: text!("manor-could-know", seat = seat),
        })
    });
    let mut moments: Vec<Moment> = public.chain(insights).collect();
    moments.sort_by_key(|moment| moment.step);
    moments
}
