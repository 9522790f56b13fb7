//! Small pictures that are data, so that the window and a browser can both show them.

use super::theme::{INK, PARCHMENT};
use super::{Art, Die, Icon, Pawn, TextLabel, WidgetKey, paint, relay};
use egui::{Color32, Id, Painter, Rect, Stroke, StrokeKind, vec2};
use serde::Serialize;
use std::fmt::Debug;
use std::hash::Hash;

/// A small picture.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(tag = "type", rename_all = "kebab-case")]
pub enum Glyph {
    /// Art in a colour. White keeps an SVG's own colours.
    Art {
        art: Art,
        #[serde(serialize_with = "relay::colour")]
        colour: Color32,
    },
    /// An icon on a disc of that colour.
    Token {
        icon: Icon,
        #[serde(serialize_with = "relay::colour")]
        colour: Color32,
    },
    /// One or two characters on a tile of that colour.
    Tile {
        text: String,
        #[serde(serialize_with = "relay::colour")]
        colour: Color32,
    },
    /// The back of a card.
    Back {
        #[serde(serialize_with = "relay::colour")]
        colour: Color32,
    },
    /// A die. If it has a throw, it tumbles when that is first seen.
    Die { face: Die, throw: Option<WidgetKey> },
}

impl Glyph {
    pub fn art(art: impl Into<Art>, colour: Color32) -> Self {
        Self::Art { art: art.into(), colour }
    }

    pub fn token(icon: Icon, colour: Color32) -> Self {
        Self::Token { icon, colour }
    }

    pub fn tile(text: impl ToString, colour: Color32) -> Self {
        Self::Tile { text: text.to_string(), colour }
    }

    /// A die that has just been thrown. `throw` identifies the die and the throw, as its place and the step do.
    pub fn thrown(face: Die, throw: impl Hash + Debug) -> Self {
        Self::Die { face, throw: Some(WidgetKey::of(Id::new(throw))) }
    }

    /// Paints it inside `rect`. Only generated art is stretched to fill that.
    pub fn paint(&self, painter: &Painter, rect: Rect) {
        let (centre, size) = (rect.center(), rect.size().min_elem());
        match *self {
            Self::Art { art: Art::Icon(icon), colour } => icon.paint(painter, rect, colour),
            Self::Art { art, colour } => art.paint(painter, rect, colour),
            Self::Token { icon, colour } => paint::token(painter, centre, size, icon, colour),
            Self::Tile { ref text, colour } => {
                let tile = Rect::from_center_size(centre, vec2(size, size)).shrink(0.5);
                let edge = Stroke::new(1.0, colour.lerp_to_gamma(Color32::GRAY, 0.6));
                painter.rect(tile, size * 0.18, colour, edge, StrokeKind::Inside);
                let ink = if colour.intensity() > 0.4 { INK } else { PARCHMENT };
                TextLabel::strong(text, (size * 0.6).round()).colour(ink).at(painter, centre);
            }
            Self::Back { colour } => {
                paint::card_back(painter, Rect::from_center_size(centre, vec2(0.72, 1.0) * size), colour);
            }
            Self::Die { face, throw: Some(throw) } => face.tumble(painter, throw, (), centre, size * 0.92),
            Self::Die { face, throw: None } => face.paint(painter, centre, size * 0.92),
        }
    }
}

impl From<Pawn> for Glyph {
    fn from(pawn: Pawn) -> Self {
        Self::art(pawn.icon(), Color32::WHITE)
    }
}

impl From<Die> for Glyph {
    fn from(face: Die) -> Self {
        Self::Die { face, throw: None }
    }
}
