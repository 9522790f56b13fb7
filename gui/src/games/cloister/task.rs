//! What the player is asked for, and how the headline puts it to them.

use super::Scene;
use super::figures::place_of;
use super::map::Map;
use super::plot::Plotter;
use super::spaces::Offer;
use egui::Rect;
use waxseal_engine::games::cloister::{Guard, Novice};
use waxseal_engine::{Text, text};

#[derive(Clone, Copy)]
pub(super) enum Task<'a> {
    Plot(Plotter<'a>),
    GoHome(&'a Novice),
    Route(Guard),
    Orders(Guard),
    Dice,
    /// The novice has sealed her move, and waits for the others.
    Sealed(Plotter<'a>),
    Watch,
}

impl Task<'_> {
    pub fn headline(self, scene: &Scene<'_>) -> Option<Text> {
        let (game, convent) = (scene.game(), scene.game().convent());
        Some(match self {
            Self::Plot(_) if game.moves_again() => text!("cloister-you-move-twice"),
            Self::Plot(Plotter { errand, .. }) => {
                let wish = convent.wish(errand.wish);
                match (errand.has_key, errand.has_wish) {
                    (_, true) => text!("cloister-you-go-home"),
                    (true, _) => text!("cloister-you-fetch-wish", room = &convent.room_of(wish.space).name),
                    _ => text!("cloister-you-fetch-key", room = &convent.room_of(wish.key).name),
                }
            }
            Self::GoHome(_) => text!("cloister-you-are-caught"),
            Self::Route(guard) => text!(format!("cloister-you-route-{}", guard.key())),
            Self::Orders(guard) => text!(format!("cloister-you-move-{}", guard.key())),
            Self::Dice => text!("cloister-you-listen"),
            Self::Sealed(_) => text!("cloister-you-sealed"),
            Self::Watch => return None,
        })
    }

    /// The part of the board that a phone zooms to: all that can be chosen, or else the viewer's surroundings.
    pub fn in_view(self, map: Map<'_>, scene: &Scene<'_>, offer: &Offer) -> Option<Rect> {
        let spaces = offer.targets.keys().chain(&offer.path);
        match self {
            Self::Plot(_) | Self::GoHome(_) | Self::Orders(_) => {
                spaces.map(|&space| map.square(space)).reduce(Rect::union)
            }
            Self::Sealed(_) | Self::Watch => {
                let at = place_of(scene, scene.game().novice(scene.me()?.seat)?)?;
                Some(map.square(at).expand(5.0 * map.tile).intersect(map.rect))
            }
            Self::Route(_) | Self::Dice => None,
        }
    }
}
