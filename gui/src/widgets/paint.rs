//! Helpers that paint surfaces, light and shade, and that lay out rectangles.

use super::art::WHOLE;
use super::theme::{EDGE, GOLD, INK, PANEL, PARCHMENT, rgb};
use super::{Icon, icon, icons};
use egui::epaint::RectShape;
use egui::{Color32, Mesh, Painter, Pos2, Rect, Stroke, StrokeKind, Vec2, pos2, vec2};

/// Blends the colour towards white, by a fraction.
pub fn lighter(colour: Color32, by: f32) -> Color32 {
    colour.lerp_to_gamma(Color32::WHITE, by)
}

/// Blends the colour towards black, by a fraction.
pub fn darker(colour: Color32, by: f32) -> Color32 {
    colour.lerp_to_gamma(Color32::BLACK, by)
}

/// Paints the window's background: dark, with a candle's glow.
pub fn backdrop(painter: &Painter, rect: Rect) {
    painter.rect_filled(rect, 0, INK);
    halo(painter, rect.lerp_inside(vec2(0.42, 0.2)), rect.width() * 0.6, rgb(0x6B4630).gamma_multiply(0.3));
}

/// Paints the soft shadow of something that lies `height` above the table.
pub fn shadow(painter: &Painter, rect: Rect, radius: f32, height: f32) {
    let shade =
        RectShape::filled(rect.translate(vec2(0.0, height * 0.6)), radius, Color32::from_black_alpha(110));
    painter.add(shade.with_blur_width(height * 2.5));
}

/// Paints a dark panel.
pub fn panel(painter: &Painter, rect: Rect) {
    painter.rect(rect, 10, PANEL, Stroke::new(1.0, EDGE.gamma_multiply(0.6)), StrokeKind::Inside);
}

/// Paints a sheet of parchment that has browned at its edges, with its shadow.
pub fn parchment(painter: &Painter, rect: Rect, radius: f32) {
    shadow(painter, rect, radius, 4.0);
    painter.rect_filled(rect, radius, rgb(0xDDCBA4));
    let blur = (rect.size().min_elem() * 0.14).min(24.0);
    painter.add(RectShape::filled(rect.shrink(blur * 0.55), radius, PARCHMENT).with_blur_width(blur));
    painter.rect_stroke(rect, radius, Stroke::new(1.0, rgb(0x8E7650)), StrokeKind::Inside);
}

/// Paints a glowing outline around `rect`. A `radius` of half its width makes a ring.
pub fn glow(painter: &Painter, rect: Rect, radius: f32, colour: Color32) {
    for (width, strength) in [(7.0, 0.13), (4.5, 0.25), (2.0, 1.0)] {
        painter.rect_stroke(
            rect,
            radius,
            Stroke::new(width, colour.gamma_multiply(strength)),
            StrokeKind::Outside,
        );
    }
}

/// Paints a radial gradient that fades to transparent at `radius`.
pub fn halo(painter: &Painter, centre: Pos2, radius: f32, colour: Color32) {
    // A gradient stays smooth when it is stretched, so one small texture serves every size.
    let texture = icon!("halo").texture(painter.ctx(), 64.0);
    painter.image(texture, Rect::from_center_size(centre, Vec2::splat(2.0 * radius)), WHOLE, colour);
}

/// Paints a vertical gradient.
pub fn gradient(painter: &Painter, rect: Rect, top: Color32, bottom: Color32) {
    let mut mesh = Mesh::default();
    mesh.add_colored_rect(rect, top);
    for corner in &mut mesh.vertices[2..] {
        corner.color = bottom;
    }
    painter.add(mesh);
}

/// Paints a round token with an icon on it, and its shadow.
pub fn token(painter: &Painter, centre: Pos2, size: f32, icon: Icon, colour: Color32) {
    halo(painter, centre + vec2(0.05, 0.14) * size, size * 0.68, Color32::from_black_alpha(190));
    painter.circle(centre, size / 2.0, colour, Stroke::new(1.0, darker(colour, 0.6)));
    icon.paint_at(painter, centre, size * 0.72, if colour.intensity() > 0.4 { INK } else { PARCHMENT });
}

/// Darkens a card or a tile that cannot be chosen. A `strength` of 1 leaves it just legible.
pub fn dim(painter: &Painter, rect: Rect, strength: f32) {
    painter.rect_filled(rect, 7, INK.gamma_multiply(0.55 * strength));
}

/// Lays out `count` rectangles of `size` in a row, centred in `within`. They get narrower if they must.
pub fn row(within: Rect, count: usize, size: Vec2, gap: f32) -> impl Iterator<Item = Rect> {
    let pitch = (size.x + gap).min((within.width() + gap) / count.max(1) as f32);
    let first = pos2(within.center().x - pitch * (count as f32 - 1.0) / 2.0, within.center().y);
    let size = vec2(pitch - gap, size.y.min(within.height()));
    (0..count).map(move |at| Rect::from_center_size(first + vec2(pitch * at as f32, 0.0), size))
}

/// The largest rectangle with the aspect ratio of `size` that fits in `within`, centred.
pub fn fitted(within: Rect, size: Vec2) -> Rect {
    Rect::from_center_size(within.center(), size * (within.size() / size).min_elem())
}

/// Lays things out by cutting pieces off a rectangle. Each cut also drops a gap.
pub trait Cut {
    fn cut_top(&mut self, height: f32, gap: f32) -> Rect;
    fn cut_bottom(&mut self, height: f32, gap: f32) -> Rect;
    fn cut_left(&mut self, width: f32, gap: f32) -> Rect;
    fn cut_right(&mut self, width: f32, gap: f32) -> Rect;
}

impl Cut for Rect {
    fn cut_top(&mut self, height: f32, gap: f32) -> Rect {
        let piece = self.with_max_y(self.min.y + height);
        self.min.y += height + gap;
        piece
    }

    fn cut_bottom(&mut self, height: f32, gap: f32) -> Rect {
        let piece = self.with_min_y(self.max.y - height);
        self.max.y -= height + gap;
        piece
    }

    fn cut_left(&mut self, width: f32, gap: f32) -> Rect {
        let piece = self.with_max_x(self.min.x + width);
        self.min.x += width + gap;
        piece
    }

    fn cut_right(&mut self, width: f32, gap: f32) -> Rect {
        let piece = self.with_min_x(self.max.x - width);
        self.max.x -= width + gap;
        piece
    }
}

/// Paints the back of a card of that colour.
pub fn card_back(painter: &Painter, rect: Rect, colour: Color32) {
    let (radius, side) = (card_rounding(rect), rect.size().min_elem());
    shadow(painter, rect, radius, 3.0);
    painter.rect(
        rect,
        radius,
        darker(colour, 0.25),
        Stroke::new(1.0, lighter(colour, 0.3)),
        StrokeKind::Inside,
    );
    let gilt = GOLD.gamma_multiply(0.6);
    painter.rect(rect.shrink(side * 0.08), radius * 0.5, colour, Stroke::new(1.0, gilt), StrokeKind::Inside);
    painter.circle_stroke(rect.center(), side * 0.3, Stroke::new(1.0, gilt));
    icons::FLEUR.paint_at(painter, rect.center(), side * 0.42, gilt);
}

/// The radius of a card's corners.
pub(super) fn card_rounding(rect: Rect) -> f32 {
    (rect.size().min_elem() * 0.08).clamp(3.0, 10.0)
}
