//! The game's icons and colours, and the small signs that several cards share.

use super::Scene;
use crate::widgets::paint::{self, Cut};
use crate::widgets::theme::{FADED, PARCHMENT, rgb};
use crate::widgets::{Icon, TextLabel, icon, icons};
use egui::{Color32, Painter, Rect, Stroke, StrokeKind, vec2};
use waxseal_engine::games::judgement::{Colour, Effect, Emblem, Hand};
use waxseal_engine::text;

pub const COINS: Icon = icon!("judgement/coins");
pub const GAVEL: Icon = icon!("judgement/gavel");
pub const POWER: Icon = icon!("judgement/power");
pub const SCALES: Icon = icon!("judgement/scales");
pub const SUPPORTERS: Icon = icons::FRIENDS;
pub const TURN_CARD: Icon = icon!("judgement/turn-card");

/// The colour of a gain on parchment.
pub const GAIN: Color32 = rgb(0x2C6444);
/// The colour of a loss on parchment.
pub const LOSS: Color32 = rgb(0x96302A);
/// The colour of supporters on a dark background.
pub const CROWD: Color32 = rgb(0x9CC7E8);

pub fn icon_of(emblem: Emblem) -> Icon {
    match emblem {
        Emblem::Laurels => icon!("judgement/laurels"),
        Emblem::Factory => icon!("judgement/factory"),
        Emblem::Capitol => icon!("judgement/capitol"),
        Emblem::Ball => icon!("judgement/ball"),
        Emblem::Masks => icon!("judgement/masks"),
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

/// Paints a black or a white card. Returns the colour for text on it.
pub fn answer_card(painter: &Painter, rect: Rect, colour: Colour) -> Color32 {
    let (fill, ink) = match colour {
        Colour::Black => (rgb(0x08070B), PARCHMENT),
        Colour::White => (rgb(0xFBF8F0), rgb(0x1B1720)),
    };
    let radius = (rect.size().min_elem() * 0.2).min(5.0);
    painter.rect(rect, radius, fill, Stroke::new(1.0, rgb(0xB79B5E)), StrokeKind::Inside);
    ink
}

/// Paints an effect as a row of tags. A tag is grey if its part of `really`, the actual effect, is zero.
pub fn effect(painter: &Painter, rect: Rect, scene: &Scene<'_>, effect: Effect, really: Effect) {
    let change = |icon, by: i8, really: i8| {
        let (id, colour) =
            if by > 0 { ("judgement-view-plus", GAIN) } else { ("judgement-view-minus", LOSS) };
        (by != 0).then(|| {
            (
                icon,
                text!(id, n = by.unsigned_abs()),
                if really == 0 { FADED.gamma_multiply(0.6) } else { colour },
            )
        })
    };
    let missed = effect.miss_turn.then(|| (icons::HOURGLASS, text!("judgement-view-miss"), LOSS));
    let tags = [
        change(SUPPORTERS, effect.supporters, really.supporters),
        change(COINS, effect.coins, really.coins),
        missed,
    ];
    let tags: Vec<_> = tags.into_iter().flatten().collect();
    if tags.is_empty() {
        TextLabel::serif(scene.say(&effect.describe()), 15.0).colour(FADED).fit(painter, rect);
    }
    let size = vec2(if effect.miss_turn { 76.0 } else { 60.0 }, 26.0);
    for (place, (icon, words, colour)) in paint::row(rect, tags.len(), size, 4.0).zip(tags) {
        painter.rect_filled(place, 13, colour);
        let mut room = place.shrink2(vec2(6.0, 3.0));
        icon.paint(painter, room.cut_right(room.height(), 1.0), PARCHMENT);
        TextLabel::strong(scene.say(&words), 16.0).fit(painter, room);
    }
}
