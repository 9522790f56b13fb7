//! Icons and other SVG art, rasterised once for each size.

use egui::emath::{GuiRounding, Rot2};
use egui::{
    Color32, ColorImage, Context, Id, Mesh, Painter, Pos2, Rect, TextureHandle, TextureId, TextureOptions,
    Vec2,
};
use resvg::{tiny_skia, usvg};
use std::collections::HashMap;
use std::fmt::Debug;
use std::hash::Hash;

/// The UV rectangle of a whole texture.
pub(super) const WHOLE: Rect = Rect { min: Pos2::ZERO, max: Pos2::new(1.0, 1.0) };

/// A square SVG. Its `currentColor` takes the colour that it is painted in.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Icon(pub &'static str);

/// The icon in `icons/NAME.svg`, beside the file that says `icon!("NAME")`.
macro_rules! icon {
    ($name:literal) => {
        $crate::widgets::Icon(include_str!(concat!("icons/", $name, ".svg")))
    };
}
pub(crate) use icon;

impl Icon {
    /// Paints the icon in the largest square that fits `rect`. White keeps an SVG's own colours.
    pub fn paint(self, painter: &Painter, rect: Rect, colour: Color32) {
        self.paint_turned(painter, rect, colour, 0.0);
    }

    /// Paints the icon `size` points wide around `centre`.
    pub fn paint_at(self, painter: &Painter, centre: Pos2, size: f32, colour: Color32) {
        self.paint(painter, Rect::from_center_size(centre, Vec2::splat(size)), colour);
    }

    /// Paints the icon turned clockwise by `angle` radians.
    pub fn paint_turned(self, painter: &Painter, rect: Rect, colour: Color32, angle: f32) {
        let square = Rect::from_center_size(rect.center(), Vec2::splat(rect.size().min_elem()));
        let mut mesh = Mesh::with_texture(self.texture(painter.ctx(), square.width()));
        mesh.add_rect_with_uv(square.round_to_pixels(painter.pixels_per_point()), WHOLE, colour);
        mesh.rotate(Rot2::from_angle(angle), square.center());
        painter.add(mesh);
    }

    pub(super) fn texture(self, ctx: &Context, size: f32) -> TextureId {
        texture(ctx, Id::new(self.0.as_ptr()), Vec2::splat(size), || self.0.to_owned())
    }
}

/// Paints an SVG of any shape over `rect`. Use it for the static parts of a board: patterns, gradients and
/// blurs cost nothing after the first frame. The SVG may hold no text.
///
/// `svg` is called only when `key` or the size is new, so `key` must cover everything that it depends on.
pub fn art(painter: &Painter, rect: Rect, key: impl Hash + Debug, svg: impl FnOnce() -> String) {
    let texture = texture(painter.ctx(), Id::new(key), rect.size(), svg);
    painter.image(texture, rect.round_to_pixels(painter.pixels_per_point()), WHOLE, Color32::WHITE);
}

/// Caches each texture by its key and size, with the pass that last used it.
#[derive(Clone, Default)]
struct TextureCache(HashMap<(Id, [usize; 2]), (TextureHandle, u64)>);

/// The most pixels that are kept in unused textures.
const SPARE_PIXELS: usize = 4 << 20;

pub(super) fn texture(ctx: &Context, key: Id, size: Vec2, svg: impl FnOnce() -> String) -> TextureId {
    let most = ctx.input(|input| input.max_texture_side);
    let size = size * ctx.pixels_per_point();
    let pixels = [size.x, size.y].map(|side| (side.round() as usize).clamp(1, most));
    let pass = ctx.cumulative_pass_nr();
    let known = ctx.data_mut(|data| {
        let (texture, used) =
            data.get_temp_mut_or_default::<TextureCache>(Id::NULL).0.get_mut(&(key, pixels))?;
        *used = pass;
        Some(texture.id())
    });
    known.unwrap_or_else(|| {
        let texture = ctx.load_texture("art", rasterise(&svg(), pixels), TextureOptions::LINEAR);
        let id = texture.id();
        ctx.data_mut(|data| {
            let TextureCache(all) = data.get_temp_mut_or_default(Id::NULL);
            let spare = all.iter().filter(|(_, (_, used))| used + 1 < pass);
            if spare.map(|((_, [width, height]), _)| width * height).sum::<usize>() > SPARE_PIXELS {
                all.retain(|_, (_, used)| *used + 1 >= pass);
            }
            all.insert((key, pixels), (texture, pass));
        });
        id
    })
}

/// Rasterises an SVG, stretched to that size.
pub fn rasterise(svg: &str, [width, height]: [usize; 2]) -> ColorImage {
    let tree =
        usvg::Tree::from_str(&svg.replace("currentColor", "#fff"), &Default::default(), &Default::default());
    debug_assert!(tree.is_ok(), "built-in art is malformed: {:?}", tree.as_ref().err());
    let (Ok(tree), Some(mut pixmap)) = (tree, tiny_skia::Pixmap::new(width as u32, height as u32)) else {
        return ColorImage::filled([1, 1], Color32::TRANSPARENT);
    };
    let stretch = (width as f32 / tree.size().width(), height as f32 / tree.size().height());
    resvg::render(&tree, tiny_skia::Transform::from_scale(stretch.0, stretch.1), &mut pixmap.as_mut());
    ColorImage::from_rgba_premultiplied([width, height], pixmap.data())
}
