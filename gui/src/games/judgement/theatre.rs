//! The scenery: curtains, boards and footlights.

use super::cameo;
use crate::widgets::theme::rgb;
use crate::widgets::{Art, art, paint};
use egui::{Context, Painter, Rect, Vec2, vec2};
use waxseal_engine::games::judgement::{Hair, Look, Mood, Shade, Skin, Wear};

pub fn backdrop(ctx: &Context) -> Art {
    Art::generated(ctx, "judgement-theatre", || svg(700.0, 560.0, 10.0))
}

/// Paints the cover: three figures on the stage, of which the middle one is masked.
pub fn cover(painter: &Painter, rect: Rect) {
    art(painter, rect, "judgement-cover", || svg(rect.width(), rect.height(), 0.0));
    let look = |skin, hair, shade, mood, wears: [Wear; 2]| {
        let mut look = Look::default();
        (look.skin, look.hair, look.shade, look.mood, look.wears) = (skin, hair, shade, mood, wears.into());
        look
    };
    let dame = look(Skin::Brown, Hair::Bun, Shade::Black, Mood::Sly, [Wear::Tiara, Wear::Pearls]);
    let knight = look(Skin::Light, Hair::Bald, Shade::Grey, Mood::Stern, [Wear::TopHat, Wear::Moustache]);
    let hang = |across: f32, down: f32, tall: f32, look, ground| {
        let place =
            Rect::from_center_size(rect.lerp_inside(vec2(across, down)), Vec2::splat(rect.height() * tall));
        cameo::glyph(painter.ctx(), look, rgb(ground)).paint(painter, place);
    };
    paint::halo(painter, rect.center(), rect.height() * 0.7, rgb(0xFFD98A).gamma_multiply(0.35));
    hang(0.23, 0.56, 0.56, Some(&dame), 0x69357A);
    hang(0.77, 0.56, 0.56, Some(&knight), 0x2E4A7D);
    hang(0.5, 0.61, 0.68, None, 0x7A5420);
}

fn svg(width: f32, height: f32, rounding: f32) -> String {
    let (floor, drape) = (height * 0.8, width * 0.17);
    let planks: String = (-14..=14)
        .map(|plank| {
            let [far, near] = [0.036, 0.062].map(|pitch| width * (0.5 + pitch * plank as f32));
            format!("M{far} {floor}L{near} {height}")
        })
        .collect();
    let footlights: String = (0..9)
        .map(|lamp| {
            let x = width * (lamp as f32 + 0.5) / 9.0;
            format!(
                r#"<ellipse cx="{x}" cy="{height}" rx="{}" ry="{}" fill="url(#lamp)"/>"#,
                width / 14.0,
                height / 9.0
            )
        })
        .collect();
    let curtain = format!(
        r##"<path d="M0 0H{drape}Q{drape} {} {} {}Q{} {} {} {height}H0z" fill="url(#folds)" stroke="#d9a441" stroke-width="2"/>"##,
        height * 0.45,
        drape * 0.25,
        height * 0.68,
        drape * 0.5,
        height * 0.8,
        drape * 0.5,
    );
    format!(
        r##"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {width} {height}">
<clipPath id="all"><rect width="{width}" height="{height}" rx="{rounding}"/></clipPath>
<linearGradient id="folds" gradientUnits="userSpaceOnUse" x2="13" spreadMethod="reflect">
<stop stop-color="#4a0f1c"/><stop offset="1" stop-color="#962637"/></linearGradient>
<linearGradient id="backcloth" gradientUnits="userSpaceOnUse" x2="21" spreadMethod="reflect">
<stop stop-color="#260a14"/><stop offset="1" stop-color="#4b1425"/></linearGradient>
<linearGradient id="boards" x2="0" y2="1"><stop stop-color="#3a2416"/><stop offset="1" stop-color="#80542c"/></linearGradient>
<radialGradient id="lamp"><stop stop-color="#ffe2a0" stop-opacity=".7"/><stop offset="1" stop-color="#ffc860" stop-opacity="0"/></radialGradient>
<radialGradient id="dusk" r=".75"><stop offset=".4" stop-opacity="0"/><stop offset="1" stop-opacity=".5"/></radialGradient>
<g clip-path="url(#all)">
<rect width="{width}" height="{height}" fill="url(#backcloth)"/>
<rect y="{floor}" width="{width}" height="{height}" fill="url(#boards)"/>
<path d="{planks}" stroke="#24140a" stroke-opacity=".6"/>
{curtain}<g transform="matrix(-1 0 0 1 {width} 0)">{curtain}</g>
<rect width="{width}" height="{height}" fill="url(#dusk)"/>{footlights}</g>
</svg>"##
    )
}
