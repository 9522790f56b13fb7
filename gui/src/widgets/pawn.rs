//! Each seat's colour and shape.

use super::paint::{halo, lighter};
use super::theme::{INK, rgb};
use super::{Icon, icon};
use egui::{Color32, Context, Id, Painter, Pos2, vec2};
use std::sync::Arc;
use waxseal_engine::Seat;

/// A colour from Okabe and Ito's colour-blind-safe set, with a shape that no other has. Their
/// vermilion is deepened here, since players are told that it is red, and their blue is moved away from the sky's.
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
        [Self::Sky, Self::Red, Self::Green, Self::Yellow, Self::Pink, Self::White, Self::Blue];

    /// The seat's pawn at a table where nobody has chosen one.
    pub fn of(seat: Seat) -> Self {
        Self::ALL[seat.index() % Self::ALL.len()]
    }

    /// Sets the pawns that the seats have from now on.
    pub fn hand_out(ctx: &Context, pawns: impl IntoIterator<Item = Self>) {
        ctx.data_mut(|data| data.insert_temp(Id::NULL, pawns.into_iter().collect::<Arc<[Self]>>()));
    }

    /// The pawn that the seat was handed.
    pub fn seated(ctx: &Context, seat: Seat) -> Self {
        let pawns = ctx.data(|data| data.get_temp::<Arc<[Self]>>(Id::NULL)).unwrap_or_default();
        pawns.get(seat.index()).copied().unwrap_or(Self::of(seat))
    }

    pub fn colour(self) -> Color32 {
        rgb([0x56B4E9, 0xD6281E, 0x009E73, 0xF0E442, 0xCC79A7, 0x4632E6, 0xF4F1EA][self as usize])
    }

    /// The pawn's colour, lightened for text on a dark background.
    pub fn text_colour(self) -> Color32 {
        lighter(self.colour(), 0.35)
    }

    /// The pawn's shape, in its own colours.
    pub fn icon(self) -> Icon {
        match self {
            Self::Sky => icon!("pawn/sky"),
            Self::Red => icon!("pawn/red"),
            Self::Green => icon!("pawn/green"),
            Self::Yellow => icon!("pawn/yellow"),
            Self::Pink => icon!("pawn/pink"),
            Self::Blue => icon!("pawn/blue"),
            Self::White => icon!("pawn/white"),
        }
    }

    /// Paints the pawn as a small flat mark, `size` points wide.
    pub fn mark(self, painter: &Painter, centre: Pos2, size: f32) {
        self.icon().paint_at(painter, centre, size, Color32::WHITE);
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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn no_two_pawns_have_colours_that_are_alike() {
        for (at, one) in Pawn::ALL.into_iter().enumerate() {
            for other in &Pawn::ALL[..at] {
                let channels = one.colour().to_array().into_iter().zip(other.colour().to_array());
                let distance: u32 = channels.map(|(one, other)| u32::from(one.abs_diff(other))).sum();
                assert!(distance > 140, "{one:?} and {other:?}");
            }
        }
    }
}
