//! A seat's line in the list of players.

use super::Scene;
use super::style::{self, CAUGHT};
use crate::board::{Badge, PlayerLine};
use crate::widgets::theme::{BAD, GOLD, MUTED, PARCHMENT};
use waxseal_engine::{Seat, text};

pub(super) fn line(scene: &Scene<'_>, seat: Seat) -> PlayerLine {
    let game = scene.game();
    let mut badges = Vec::new();
    let mut badge = |icon, colour, count: String, meaning| {
        badges.push(Badge::new(icon, colour, count, scene.say(&meaning)))
    };
    let (role, blessed) = match game.novice(seat) {
        Some(novice) => {
            if let (Some(pace), Some(dice)) = (novice.pace, novice.dice) {
                let played = text!("cloister-played", seat = seat, pace = pace.key(), pips = dice.pips);
                badge(style::pace_icon(pace), PARCHMENT, dice.pips.to_string(), played);
            }
            if novice.catches > 0 {
                badge(
                    CAUGHT,
                    BAD,
                    novice.catches.to_string(),
                    text!("cloister-badge-caught", count = novice.catches),
                );
            }
            if novice.grace() > 0 {
                let meaning = text!("cloister-badge-grace", grace = novice.grace());
                badge(style::GRACE, GOLD, novice.grace().to_string(), meaning);
            }
            let role = match novice.figure {
                _ if novice.home => "cloister-role-home",
                _ if novice.caught => "cloister-role-caught",
                Some(_) => "cloister-role-seen",
                None => "cloister-role-novice",
            };
            (role, novice.blessed)
        }
        None if game.guards_seat() == Some(seat) => {
            let (made, needed) = (game.catches(), game.catches_to_win());
            badge(
                CAUGHT,
                GOLD,
                format!("{made}/{needed}"),
                text!("cloister-badge-catches", made = made, needed = needed),
            );
            ("cloister-role-guards", game.guards_blessed())
        }
        None => return PlayerLine::default(),
    };
    if let Some(blessing) = blessed {
        badge(
            style::blessing_icon(blessing),
            MUTED,
            String::new(),
            text!("cloister-badge-blessed", blessing = blessing.name()),
        );
    }
    PlayerLine { role: scene.say(&text!(role)), badges, out: false }
}
