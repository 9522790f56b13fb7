//! The tips of a guided game. Each is offered once the player has a use for it, and the most pressing first.

use super::Scene;
use super::hand::Anchors;
use super::map::Map;
use super::spaces::{Offer, Sign};
use super::task::Task;
use crate::widgets::WidgetKey;
use waxseal_engine::{Game, text};

pub(super) fn offer(map: Map<'_>, scene: &Scene<'_>, task: Task<'_>, offer: &Offer, anchors: &Anchors) {
    let game = scene.game();
    let about = |id: &'static str, key: Option<WidgetKey>| {
        if let Some(key) = key {
            scene.tip(text!(id), key);
        }
    };
    let has_clues = !game.markers().is_empty();
    match task {
        Task::Plot(me) => {
            scene.tip(text!("cloister-tip-plot"), map.square(me.errand.at));
            about("cloister-tip-errand", anchors.role);
            if game.novice(me.view.seat).is_some_and(|novice| novice.catches > 0) {
                about("cloister-tip-grace", anchors.grace);
            }
            let mut is_risky = false;
            for (&space, target) in &offer.targets {
                let id = match target.sign {
                    Sign::Seen => "cloister-tip-sight",
                    Sign::Heard(_) => "cloister-tip-noise",
                    _ => continue,
                };
                scene.tip(text!(id), map.square(space));
                is_risky = true;
            }
            if is_risky {
                about("cloister-tip-cards", anchors.card);
                about("cloister-tip-grace", anchors.grace);
                about("cloister-tip-blessing", anchors.blessing);
            }
        }
        Task::GoHome(_) => about("cloister-tip-caught", anchors.card),
        Task::Route(_) => {
            about("cloister-tip-route", anchors.card);
            scene.tip(text!("cloister-tip-guards", needed = game.catches_to_win()), map.rect.shrink(6.0));
        }
        Task::Orders(guard) => {
            let patrol = game.guards()[guard];
            let id = if patrol.alert { "cloister-tip-alert" } else { "cloister-tip-patrol" };
            scene.tip(text!(id), map.square(patrol.at));
            if has_clues || game.round() > 1 {
                about("cloister-tip-shade", anchors.shade);
            }
            if has_clues {
                about("cloister-tip-trail", anchors.novices);
                about("cloister-tip-mark", anchors.mark);
            }
        }
        Task::Dice => about("cloister-tip-listen", anchors.card),
        Task::Sealed(_) => about("cloister-tip-waiting", anchors.novices),
        Task::Watch => {}
    }
}
