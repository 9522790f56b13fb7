//! Each seat's colour and shape.

use super::Icon;
use super::art::{WHOLE, texture};
use super::paint::{darker, halo, lighter};
use super::theme::{INK, rgb};
use egui::{Color32, Id, Painter, Pos2, Rect, Vec2, vec2};
use waxseal_engine::Seat;

/// A colour from Okabe and Ito's colour-blind-safe set, with a shape that no other has. Their
/// vermilion is deepened here, since players are told that it is red.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Pawn {
    /// A disc.
    Sky,
    /// A square.
    Red,
    /// A triangle.
    Green,
    /// A diamond.
    Yellow,
    /// A shield.
    Pink,
    /// A hexagon.
    Blue,
    /// A star.
    White,
}

impl Pawn {
    pub const ALL: [Self; Seat::MOST] =
        [Self::Sky, Self::Red, Self::Green, Self::Yellow, Self::Pink, Self::Blue, Self::White];

    /// The seat's pawn, unless its game says otherwise.
    pub fn of(seat: Seat) -> Self {
        Self::ALL[seat.index() % Self::ALL.len()]
    }

    pub fn colour(self) -> Color32 {
        rgb([0x56B4E9, 0xD6281E, 0x009E73, 0xF0E442, 0xCC79A7, 0x0072B2, 0xF4F1EA][self as usize])
    }

    /// The pawn's colour, lightened for text on a dark background.
    pub fn text_colour(self) -> Color32 {
        lighter(self.colour(), 0.35)
    }

    fn outline(self) -> &'static str {
        match self {
            Self::Sky => "M7 50a43 43 0 1 0 86 0a43 43 0 1 0-86 0z",
            Self::Red => "M12 12h76v76H12z",
            Self::Green => "M50 5L96 86H4z",
            Self::Yellow => "M50 3L97 50L50 97L3 50z",
            Self::Pink => "M12 10h76v42Q88 80 50 96Q12 80 12 52z",
            Self::Blue => "M27 10h46l23 40L73 90H27L4 50z",
            Self::White => "M50 4l17 25l29 9l-19 24l1 30l-28-10l-28 10l1-30L4 38l29-9z",
        }
    }

    /// Paints the pawn as a small flat mark, `size` points wide.
    pub fn mark(self, painter: &Painter, centre: Pos2, size: f32) {
        let texture = texture(painter.ctx(), Id::new(("pawn", self)), Vec2::splat(size), || {
            let [light, dark] =
                [lighter(self.colour(), 0.3), darker(self.colour(), 0.15)].map(|c| c.to_hex());
            format!(
                r##"<svg xmlns="http://www.w3.org/2000/svg" viewBox="-2 -2 104 104">
                <linearGradient id="a" x2=".4" y2="1"><stop stop-color="{light}"/><stop offset="1" stop-color="{dark}"/></linearGradient>
                <path d="{}" fill="url(#a)" stroke="#17141f" stroke-width="7" stroke-linejoin="round"/></svg>"##,
                self.outline()
            )
        });
        painter.image(texture, Rect::from_center_size(centre, Vec2::splat(size)), WHOLE, Color32::WHITE);
    }

    /// Paints the pawn as a piece on a board, with a shadow and an optional figure.
    pub fn piece(self, painter: &Painter, centre: Pos2, size: f32, figure: Option<Icon>) {
        halo(painter, centre + vec2(0.06, 0.16) * size, size * 0.66, Color32::from_black_alpha(210));
        self.mark(painter, centre, size);
        if let Some(figure) = figure {
            let (drop, scale) = if self == Self::Green { (0.11, 0.44) } else { (0.0, 0.56) };
            figure.paint_at(painter, centre + vec2(0.0, drop * size), size * scale, INK);
        }
    }
}
