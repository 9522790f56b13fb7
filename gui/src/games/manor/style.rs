//! The icon and colour of each card and piece.

use crate::board::Scene;
use crate::widgets::theme::{WAX, rgb};
use crate::widgets::{CardWidget, Glyph, Icon, icon, icons};
use egui::Color32;
use waxseal_engine::games::manor::deduction::Holder;
use waxseal_engine::games::manor::{Clue, Keeper, Manor, Power, Rules, Suspect};
use waxseal_engine::text;

pub const CLOCK: Icon = icon!("manor/clock");
pub const ENVELOPE: Icon = icon!("manor/envelope");
pub const POOL: Icon = icon!("manor/pool");

/// The colours of suspects, weapons and rooms.
pub const KINDS: [Color32; 3] = [rgb(0x7C2F3A), rgb(0x36506B), rgb(0x35603F)];
/// The colour of the back of a suspect, weapon or room card.
pub const BACK: Color32 = rgb(0x5A2A30);
pub const POWER: Color32 = rgb(0x7A5A1C);

macro_rules! named {
    ($($name:literal)*) => { [$(($name, icon!(concat!("manor/", $name)))),*] };
}

/// The icons that content can name.
const NAMED: [(&str, Icon); 30] = named!(
    "captain" "dowager" "medium" "doctor" "housekeeper" "judge"
    "paper-knife" "blunderbuss" "nightshade" "shears" "mallet" "crossbow" "bust" "skillet" "cane"
    "harpoon" "icicle" "horseshoe"
    "orangery" "music-room" "map-room" "gallery" "wine-cellar" "scullery" "trophy-room" "chapel" "boudoir"
    "aviary" "nursery" "darkroom"
);

pub fn named_icon(name: &str) -> Option<Icon> {
    NAMED.iter().find(|(known, _)| *known == name).map(|&(_, icon)| icon)
}

pub fn clue_icon(rules: &Rules, clue: impl Into<Clue>) -> Icon {
    let clue = clue.into();
    named_icon(rules.icon(clue)).unwrap_or([icons::PERSON, icons::CANDLE, icons::LEAVE][clue.kind()])
}

pub fn keeper_icon(keeper: Keeper) -> Icon {
    match keeper {
        Keeper::SecondWind => icon!("manor/second-wind"),
        Keeper::ServantsStair => icon!("manor/servants-stair"),
        Keeper::Linger => icon!("manor/linger"),
        Keeper::NoComment => icon!("manor/no-comment"),
        Keeper::Keyhole => icon!("manor/keyhole"),
        Keeper::Restless => icon!("manor/restless"),
        Keeper::LightFingers => icon!("manor/light-fingers"),
        Keeper::FalseErrand => icon!("manor/false-errand"),
    }
}

pub fn power_icon(power: Power) -> Icon {
    match power {
        Power::MoveTwice => icon!("manor/move-twice"),
        Power::SecondRumour => icon!("manor/second-rumour"),
        Power::Afar => icon!("manor/afar"),
        Power::Glimpse => icon!("manor/glimpse"),
        Power::Survey => icon!("manor/survey"),
        Power::TwoAnswers => icon!("manor/two-answers"),
    }
}

pub fn clue_card(scene: &Scene<'_, Manor>, clue: Clue) -> CardWidget {
    let rules = scene.game().rules();
    CardWidget::new(scene.say(&rules.name(clue)), clue_icon(rules, clue)).colour(KINDS[clue.kind()])
}

pub fn keeper_card(scene: &Scene<'_, Manor>, keeper: Keeper) -> CardWidget {
    CardWidget::new(scene.say(&keeper.name()), keeper_icon(keeper))
}

pub fn power_card(scene: &Scene<'_, Manor>, power: Power) -> CardWidget {
    CardWidget::new(scene.say(&power.name()), power_icon(power)).colour(POWER)
}

/// A suspect's card, with its power.
pub fn personality(scene: &Scene<'_, Manor>, suspect: Suspect) -> CardWidget {
    let power = scene.game().rules().power(suspect);
    let text = text!("manor-personality", power = power.name(), effect = power.effect());
    clue_card(scene, suspect.into()).text(scene.say(&text))
}

/// The sign of a player, the pool or the envelope.
pub fn holder_mark(scene: &Scene<'_, Manor>, holder: Holder) -> Glyph {
    match holder {
        Holder::Seat(seat) => scene.pawn(seat).into(),
        Holder::Pool => Glyph::token(POOL, rgb(0x27566B)),
        Holder::Envelope => Glyph::token(ENVELOPE, WAX),
    }
}
