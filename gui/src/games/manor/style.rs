//! The icon and colour of each card and piece.

use crate::board::Scene;
use crate::widgets::paint;
use crate::widgets::theme::{WAX, rgb};
use crate::widgets::{CardWidget, Icon, dialog, icon, icons};
use egui::{Color32, Painter, Pos2, Rect, Ui};
use waxseal_engine::games::manor::deduction::Holder;
use waxseal_engine::games::manor::{Clue, Keeper, Manor, Power, Rules, Suspect};
use waxseal_engine::text;

pub const CLOCK: Icon = icon!("clock");
pub const ENVELOPE: Icon = icon!("envelope");
pub const POOL: Icon = icon!("pool");

/// The colours of suspects, weapons and rooms.
pub const KINDS: [Color32; 3] = [rgb(0x7C2F3A), rgb(0x36506B), rgb(0x35603F)];
/// The colour of the back of a suspect, weapon or room card.
pub const BACK: Color32 = rgb(0x5A2A30);
pub const POWER: Color32 = rgb(0x7A5A1C);

/// The margin inside an [`overlay`].
pub const MARGIN: f32 = 12.0;

macro_rules! named {
    ($($name:literal)*) => { [$(($name, icon!($name))),*] };
}

/// The icons that content can name.
const NAMED: [(&str, Icon); 24] = named!(
    "captain" "dowager" "medium" "doctor" "housekeeper" "judge"
    "paper-knife" "blunderbuss" "nightshade" "shears" "mallet" "crossbow" "bust" "skillet" "cane"
    "orangery" "music-room" "map-room" "gallery" "wine-cellar" "scullery" "trophy-room" "chapel" "boudoir"
);

/// Draws a dark panel that blocks the pointer. Returns the area inside it.
pub fn overlay(ui: &Ui, rect: Rect) -> Rect {
    dialog::sheet(ui, rect);
    rect.shrink(MARGIN)
}

pub fn named_icon(name: &str) -> Option<Icon> {
    NAMED.iter().find(|(known, _)| *known == name).map(|&(_, icon)| icon)
}

pub fn clue_icon(rules: &Rules, clue: impl Into<Clue>) -> Icon {
    let clue = clue.into();
    named_icon(rules.icon(clue)).unwrap_or([icons::PERSON, icons::CANDLE, icons::LEAVE][clue.kind()])
}

pub fn keeper_icon(keeper: Keeper) -> Icon {
    match keeper {
        Keeper::SecondWind => icon!("second-wind"),
        Keeper::ServantsStair => icon!("servants-stair"),
        Keeper::Linger => icon!("linger"),
        Keeper::NoComment => icon!("no-comment"),
        Keeper::Keyhole => icon!("keyhole"),
        Keeper::Restless => icon!("restless"),
        Keeper::LightFingers => icon!("light-fingers"),
        Keeper::FalseErrand => icon!("false-errand"),
    }
}

pub fn power_icon(power: Power) -> Icon {
    match power {
        Power::MoveTwice => icon!("move-twice"),
        Power::SecondRumour => icon!("second-rumour"),
        Power::Afar => icon!("afar"),
        Power::Glimpse => icon!("glimpse"),
        Power::Survey => icon!("survey"),
        Power::TwoAnswers => icon!("two-answers"),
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

/// Draws the sign of a player, the pool or the envelope.
pub fn holder_mark(painter: &Painter, centre: Pos2, size: f32, scene: &Scene<'_, Manor>, holder: Holder) {
    match holder {
        Holder::Seat(seat) => scene.pawn(seat).mark(painter, centre, size),
        Holder::Pool => paint::token(painter, centre, size, POOL, rgb(0x27566B)),
        Holder::Envelope => paint::token(painter, centre, size, ENVELOPE, WAX),
    }
}
