//! The game's icons and colours, and the small signs that several cards share.

use super::Scene;
use crate::panel::{Chip, Line, Panel};
use crate::widgets::theme::{FADED, PARCHMENT, rgb};
use crate::widgets::{CardWidget, Glyph, Icon, icon, icons};
use egui::{Color32, Vec2};
use waxseal_engine::games::judgement::{Colour, Effect, Emblem, Hand, Set, Term};
use waxseal_engine::{Text, text};

/// The size of a small picture in a line.
pub const SIGN: Vec2 = Vec2::splat(24.0);

pub const COINS: Icon = icon!("judgement/coins");
pub const GAVEL: Icon = icon!("judgement/gavel");
pub const MASKS: Icon = icon!("judgement/masks");
pub const POWER: Icon = icon!("judgement/power");
pub const SCALES: Icon = icon!("judgement/scales");
pub const SUPPORTERS: Icon = icons::FRIENDS;
pub const TURN_CARD: Icon = icon!("judgement/turn-card");

/// The colour of a gain on parchment.
pub const GAIN: Color32 = rgb(0x2C6444);
/// The colour of a loss on parchment.
pub const LOSS: Color32 = rgb(0x96302A);

pub fn icon_of(emblem: Emblem) -> Icon {
    match emblem {
        Emblem::Laurels => icon!("judgement/laurels"),
        Emblem::Factory => icon!("judgement/factory"),
        Emblem::Capitol => icon!("judgement/capitol"),
        Emblem::Ball => icon!("judgement/ball"),
        Emblem::Masks => MASKS,
    }
}

pub fn colour_of(emblem: Emblem) -> Color32 {
    rgb(match emblem {
        Emblem::Laurels => 0x2B6168,
        Emblem::Factory => 0x7A5420,
        Emblem::Capitol => 0x2E4A7D,
        Emblem::Ball => 0x2F6340,
        Emblem::Masks => 0x69357A,
    })
}

pub fn hand(hand: Hand) -> Icon {
    match hand {
        Hand::Rock => icon!("judgement/rock"),
        Hand::Paper => icon!("judgement/paper"),
        Hand::Scissors => icon!("judgement/scissors"),
    }
}

/// The fill of a black or a white card, and the colour of text on it.
pub fn answer_colours(colour: Colour) -> (Color32, Color32) {
    match colour {
        Colour::Black => (rgb(0x08070B), PARCHMENT),
        Colour::White => (rgb(0xFBF8F0), rgb(0x1B1720)),
    }
}

pub fn answer_card(mark: &str, colour: Colour) -> Glyph {
    Glyph::tile(mark, answer_colours(colour).0)
}

/// The wax seal, in its own colours.
pub fn seal() -> Glyph {
    Glyph::art(icons::SEAL, Color32::WHITE)
}

/// The sign of a line of the score.
pub fn sign(term: Term, colour: Color32) -> Glyph {
    match term {
        Term::Coins => Glyph::art(COINS, colour),
        Term::Black => answer_card("", Colour::Black),
        Term::White => answer_card("", Colour::White),
        Term::Supporters => Glyph::art(SUPPORTERS, colour),
        Term::TurnCards => Glyph::art(TURN_CARD, colour),
        Term::Power => Glyph::art(POWER, colour),
    }
}

/// What a line of the score counts, and what each one is worth.
pub fn name(term: Term) -> Text {
    let of = match term {
        Term::Coins => "coins",
        Term::Black => "black",
        Term::White => "white",
        Term::Supporters => "supporters",
        Term::TurnCards => "turn-cards",
        Term::Power => "power",
    };
    text!("judgement-view-term", of = of, each = term.each())
}

pub fn power(scene: &Scene<'_>, set: &Set) -> CardWidget {
    let card = CardWidget::new(scene.say(&set.power.name.text()), POWER);
    card.text(scene.say(&set.power.explain())).colour(colour_of(set.emblem))
}

/// A number with its sign, such as +2 or −3.
pub fn signed(by: i16) -> String {
    format!("{}{}", if by < 0 { '−' } else { '+' }, by.unsigned_abs())
}

/// Adds an effect as tags. A tag is struck out if its part of `really`, the actual effect, is zero.
pub fn effect(tags: &mut Panel<'_>, scene: &Scene<'_>, effect: Effect, really: Effect) {
    let tag =
        |icon, words, fill| Chip::new(words).glyph(Glyph::art(icon, PARCHMENT)).colour(PARCHMENT).fill(fill);
    for (icon, by, really) in
        [(SUPPORTERS, effect.supporters, really.supporters), (COINS, effect.coins, really.coins)]
    {
        let fill = match really {
            0 => FADED,
            1.. => GAIN,
            _ => LOSS,
        };
        if by != 0 {
            tags.chip(tag(icon, signed(by.into()), fill).struck(really == 0));
        }
    }
    if effect.miss_turn {
        tags.chip(tag(icons::HOURGLASS, scene.say(&text!("judgement-view-miss")), LOSS));
    }
    if effect == Effect::default() {
        tags.line(Line::note(scene.say(&effect.describe())).centred());
    }
}
