//! Icons and other SVG art. The window rasterises each once for each size, and a browser is given its source.

use super::relay::{self, WidgetKey};
use egui::emath::{GuiRounding, Rot2};
use egui::{
    Color32, ColorImage, Context, Id, Mesh, Painter, Pos2, Rect, TextureHandle, TextureId, TextureOptions,
    Vec2,
};
use include_dir::{Dir, include_dir};
use resvg::{tiny_skia, usvg};
use serde::{Serialize, Serializer};
use std::collections::HashMap;
use std::fmt::Debug;
use std::hash::Hash;
use std::sync::Arc;

/// The UV rectangle of a whole texture.
pub(super) const WHOLE: Rect = Rect { min: Pos2::ZERO, max: Pos2::new(1.0, 1.0) };

/// A square SVG from the folder `art`. Its `currentColor` takes the colour that it is painted in.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Icon {
    pub name: &'static str,
    pub svg: &'static str,
}

/// The icon in `art/NAME.svg`.
macro_rules! icon {
    ($name:expr) => {
        $crate::widgets::Icon {
            name: $name,
            svg: include_str!(concat!(env!("CARGO_MANIFEST_DIR"), "/art/", $name, ".svg")),
        }
    };
}
pub(crate) use icon;

/// Every icon of every game. A browser gets them all at once, so that no message's length tells which it is shown.
pub fn all_icons() -> impl Iterator<Item = Icon> {
    static ART: Dir<'_> = include_dir!("$CARGO_MANIFEST_DIR/art");
    ART.files().chain(ART.dirs().flat_map(Dir::files)).filter_map(|file| {
        Some(Icon { name: file.path().to_str()?.strip_suffix(".svg")?, svg: file.contents_utf8()? })
    })
}

/// An icon, or an SVG that was generated from the game's public state.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Art {
    Icon(Icon),
    /// The key under which the context keeps its source.
    Generated(WidgetKey),
}

/// The sources of a context's generated art, and the art behind each texture that a browser stands in for.
#[derive(Clone, Default)]
struct Sources {
    generated: HashMap<WidgetKey, Arc<str>>,
    textures: HashMap<TextureId, Art>,
}

fn sources<R>(ctx: &Context, with: impl FnOnce(&mut Sources) -> R) -> R {
    ctx.data_mut(|data| with(data.get_temp_mut_or_default(Id::NULL)))
}

impl Art {
    /// Generated art. `svg` is called only when `key` is new, so `key` must cover everything that it depends on.
    /// It may depend on no secret, because the length of its source can be seen on the network.
    pub fn generated(ctx: &Context, key: impl Hash + Debug, svg: impl FnOnce() -> String) -> Self {
        let key = WidgetKey::of(Id::new(key));
        if !sources(ctx, |sources| sources.generated.contains_key(&key)) {
            let svg = svg().into();
            sources(ctx, |sources| sources.generated.insert(key, svg));
        }
        Self::Generated(key)
    }

    /// The art that a mesh of a browser's frame is textured with.
    pub fn of_texture(ctx: &Context, texture: TextureId) -> Option<Self> {
        sources(ctx, |sources| sources.textures.get(&texture).copied())
    }

    /// Its SVG source. Generated art has one only in the context that made it.
    pub fn source(self, ctx: &Context) -> Arc<str> {
        match self {
            Self::Icon(icon) => icon.svg.into(),
            Self::Generated(key) => {
                sources(ctx, |sources| sources.generated.get(&key).cloned()).unwrap_or_default()
            }
        }
    }

    /// Paints the art, stretched over `rect`.
    pub fn paint(self, painter: &Painter, rect: Rect, colour: Color32) {
        let texture = self.texture(painter.ctx(), rect.size());
        painter.image(texture, rect.round_to_pixels(painter.pixels_per_point()), WHOLE, colour);
    }

    pub(super) fn texture(self, ctx: &Context, size: Vec2) -> TextureId {
        let key = match self {
            Self::Icon(icon) => Id::new(icon.name),
            Self::Generated(key) => Id::new(key),
        };
        if relay::is_remote(ctx) {
            let texture = TextureId::User(key.value());
            sources(ctx, |sources| sources.textures.insert(texture, self));
            return texture;
        }
        texture(ctx, key, size, || self.source(ctx))
    }
}

impl From<Icon> for Art {
    fn from(icon: Icon) -> Self {
        Self::Icon(icon)
    }
}

impl Serialize for Icon {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(self.name)
    }
}

/// An icon is its name, and generated art is `#` and its key.
impl Serialize for Art {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match self {
            Self::Icon(icon) => icon.serialize(serializer),
            Self::Generated(key) => serializer.collect_str(&format_args!("#{key}")),
        }
    }
}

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
        Art::Icon(self).texture(ctx, Vec2::splat(size))
    }
}

/// Paints an SVG of any shape over `rect`. Use it for the static parts of a board: patterns, gradients and
/// blurs cost nothing after the first frame. The SVG may hold no text.
///
/// `key` and `svg` are as for [`Art::generated`].
pub fn art(painter: &Painter, rect: Rect, key: impl Hash + Debug, svg: impl FnOnce() -> String) {
    Art::generated(painter.ctx(), key, svg).paint(painter, rect, Color32::WHITE);
}

/// Caches each texture by its key and size, with the pass that last used it.
#[derive(Clone, Default)]
struct TextureCache(HashMap<(Id, [usize; 2]), (TextureHandle, u64)>);

/// The most pixels that are kept in unused textures.
const SPARE_PIXELS: usize = 4 << 20;

fn texture(ctx: &Context, key: Id, size: Vec2, svg: impl FnOnce() -> Arc<str>) -> TextureId {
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
