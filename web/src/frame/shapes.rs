//! egui's shapes, in the terms of a 2D canvas. `page/board/paint.js` draws them.

use egui::epaint::{
    self, ClippedShape, ColorMode, EllipseShape, Mesh, PathShape, RectShape, TextShape, Vertex,
};
use egui::{Color32, Context, Pos2, Rect, Stroke, StrokeKind, TextureId, Vec2};
use serde::{Serialize, Serializer};
use waxseal_gui::remote::{Art, Typeface};

/// A number that is sent to two decimal places.
#[derive(Clone, Copy)]
struct Number(f32);

impl Number {
    fn is_zero(&self) -> bool {
        self.0 == 0.0
    }
}

impl Serialize for Number {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let rounded = (f64::from(self.0) * 100.0).round() / 100.0;
        if rounded.fract() == 0.0 {
            serializer.serialize_i64(rounded as i64)
        } else {
            serializer.serialize_f64(rounded)
        }
    }
}

fn pair(point: impl Into<[f32; 2]>) -> [Number; 2] {
    point.into().map(Number)
}

/// A rectangle's left, top, width and height.
#[derive(Serialize)]
pub(super) struct Area([Number; 4]);

impl From<Rect> for Area {
    fn from(rect: Rect) -> Self {
        Self([rect.left(), rect.top(), rect.width(), rect.height()].map(Number))
    }
}

#[derive(Serialize)]
pub(super) struct Shape {
    #[serde(flatten)]
    figure: Figure,
    /// All that it can paint, so that the page redraws only what a change touches.
    bounds: Area,
    #[serde(skip_serializing_if = "Option::is_none")]
    clip: Option<Area>,
}

#[derive(Serialize)]
#[serde(tag = "type", rename_all = "kebab-case")]
enum Figure {
    Rect {
        area: Area,
        /// The corners' radii, clockwise from the top left.
        radii: [u8; 4],
        #[serde(skip_serializing_if = "Number::is_zero")]
        blur: Number,
        #[serde(skip_serializing_if = "Number::is_zero")]
        angle: Number,
        #[serde(flatten)]
        paint: Paint,
    },
    Ellipse {
        centre: [Number; 2],
        radii: [Number; 2],
        #[serde(skip_serializing_if = "Number::is_zero")]
        angle: Number,
        #[serde(flatten)]
        paint: Paint,
    },
    Path {
        points: Vec<[Number; 2]>,
        closed: bool,
        #[serde(flatten)]
        paint: Paint,
    },
    Text {
        at: [Number; 2],
        #[serde(skip_serializing_if = "Number::is_zero")]
        angle: Number,
        font: &'static str,
        size: Number,
        runs: Vec<TextRun>,
    },
    Art {
        art: Art,
        /// The canvas transform that puts the unit square where the art goes.
        transform: [Number; 6],
        tint: String,
        /// The triangles that it is cut to, if it is not shown whole.
        #[serde(skip_serializing_if = "Vec::is_empty")]
        cut: Vec<[[Number; 2]; 3]>,
    },
    /// A rectangle that blends from one side to the other. Its colours are premultiplied, so they can add light.
    Gradient { area: Area, across: bool, from: [u8; 4], to: [u8; 4] },
}

#[derive(Serialize)]
struct Paint {
    #[serde(skip_serializing_if = "Option::is_none")]
    fill: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    stroke: Option<Pen>,
}

#[derive(Serialize)]
struct Pen {
    width: Number,
    colour: String,
    /// How far the line's middle lies outside the shape.
    #[serde(skip_serializing_if = "Number::is_zero")]
    outset: Number,
}

impl Paint {
    fn new(fill: Color32, stroke: Stroke, kind: StrokeKind) -> Self {
        let outset = match kind {
            StrokeKind::Inside => -0.5,
            StrokeKind::Middle => 0.0,
            StrokeKind::Outside => 0.5,
        };
        let pen = || Pen {
            width: Number(stroke.width),
            colour: stroke.color.to_hex(),
            outset: Number(outset * stroke.width),
        };
        Self {
            fill: (fill != Color32::TRANSPARENT).then(|| fill.to_hex()),
            stroke: (!stroke.is_empty()).then(pen),
        }
    }
}

/// Letters of one colour on one line. Their baseline starts at `at`, from the text's own corner.
#[derive(Serialize)]
struct TextRun {
    text: String,
    at: [Number; 2],
    width: Number,
    colour: String,
}

pub(super) fn convert(shapes: &[ClippedShape], ctx: &Context) -> Vec<Shape> {
    let mut converter = Converter { ctx, clip: Rect::EVERYTHING, shapes: Vec::new() };
    for clipped in shapes {
        converter.clip = clipped.clip_rect;
        converter.add(&clipped.shape);
    }
    converter.shapes
}

struct Converter<'a> {
    ctx: &'a Context,
    clip: Rect,
    shapes: Vec<Shape>,
}

impl Converter<'_> {
    fn add(&mut self, shape: &epaint::Shape) {
        const TOLERANCE: Option<f32> = Some(0.1);
        let figure = match shape {
            epaint::Shape::Noop | epaint::Shape::Callback(_) => None,
            epaint::Shape::Vec(shapes) => return self.add_all(shapes.iter().cloned()),
            epaint::Shape::CubicBezier(curve) => {
                return self.add_all(curve.to_path_shapes(TOLERANCE, None).into_iter().map(Into::into));
            }
            epaint::Shape::QuadraticBezier(curve) => Some(path(&curve.to_path_shape(TOLERANCE))),
            epaint::Shape::LineSegment { points, stroke } => {
                Some(path(&PathShape::line(points.to_vec(), *stroke)))
            }
            epaint::Shape::Path(shape) => Some(path(shape)),
            epaint::Shape::Circle(circle) => Some(ellipse(&EllipseShape {
                stroke: circle.stroke,
                ..EllipseShape::filled(circle.center, Vec2::splat(circle.radius), circle.fill)
            })),
            epaint::Shape::Ellipse(shape) => Some(ellipse(shape)),
            epaint::Shape::Rect(shape) => Some(rect(shape)),
            epaint::Shape::Text(shape) => text(shape),
            epaint::Shape::Mesh(mesh) if mesh.texture_id == TextureId::default() => {
                return self.add_coloured(mesh);
            }
            epaint::Shape::Mesh(mesh) => art(mesh, self.ctx),
        };
        if let Some(figure) = figure {
            self.push(figure, shape.visual_bounding_rect());
        }
    }

    fn add_all(&mut self, shapes: impl IntoIterator<Item = epaint::Shape>) {
        for shape in shapes {
            self.add(&shape);
        }
    }

    /// A canvas cannot shade a triangle. So upright rectangles become gradients, and any other triangle takes the colour of
    /// its first corner.
    fn add_coloured(&mut self, mesh: &Mesh) {
        let quads = mesh.vertices.as_chunks::<4>().0;
        if mesh.indices.len() == 6 * quads.len() && quads.iter().all(is_upright) {
            for quad in quads {
                let area = Rect::from_two_pos(quad[0].pos, quad[3].pos);
                self.push(gradient(area, quad.map(|corner| corner.color)), area);
            }
            return;
        }
        self.add_all(triangles(mesh).map(|corners| {
            let points = corners.map(|corner| corner.pos).to_vec();
            epaint::Shape::convex_polygon(points, corners[0].color, Stroke::NONE)
        }));
    }

    fn push(&mut self, figure: Figure, bounds: Rect) {
        if bounds.is_finite() && self.clip.intersects(bounds) {
            let clip = (!self.clip.contains_rect(bounds)).then(|| self.clip.intersect(bounds).into());
            let bounds = Rect::from_min_max(bounds.min.floor(), bounds.max.ceil()).into();
            self.shapes.push(Shape { figure, bounds, clip });
        }
    }
}

fn rect(shape: &RectShape) -> Figure {
    let radius = shape.corner_radius;
    Figure::Rect {
        area: shape.rect.into(),
        radii: [radius.nw, radius.ne, radius.se, radius.sw],
        blur: Number(shape.blur_width),
        angle: Number(shape.angle),
        paint: Paint::new(shape.fill, shape.stroke, shape.stroke_kind),
    }
}

fn ellipse(shape: &EllipseShape) -> Figure {
    Figure::Ellipse {
        centre: pair(shape.center),
        radii: pair(shape.radius),
        angle: Number(shape.angle),
        paint: Paint::new(shape.fill, shape.stroke, StrokeKind::Outside),
    }
}

fn path(shape: &PathShape) -> Figure {
    let stroke = match shape.stroke.color {
        ColorMode::Solid(colour) => Stroke::new(shape.stroke.width, colour),
        ColorMode::UV(_) => Stroke::NONE,
    };
    Figure::Path {
        points: shape.points.iter().map(pair).collect(),
        closed: shape.closed,
        paint: Paint::new(shape.fill, stroke, StrokeKind::Middle),
    }
}

/// A board's text has one font, as a `TextLabel` has. egui has already broken it into lines.
fn text(shape: &TextShape) -> Option<Figure> {
    let font = &shape.galley.job.sections.first()?.format.font_id;
    let face = Typeface::ALL.into_iter().find(|face| face.font(font.size) == *font);
    let mut runs = Vec::new();
    for row in &shape.galley.rows {
        let colour = |glyph: &epaint::text::Glyph| {
            let own = row.visuals.mesh.vertices.get(glyph.first_vertex as usize).map(|vertex| vertex.color);
            let own = own.filter(|&colour| colour != Color32::PLACEHOLDER);
            shape.override_text_color.or(own).unwrap_or(shape.fallback_color)
        };
        // A space has no vertices, so it has no colour either.
        for glyphs in row.glyphs.chunk_by(|one, next| next.chr == ' ' || colour(one) == colour(next)) {
            let (first, last) = (glyphs.first()?, glyphs.last()?);
            runs.push(TextRun {
                text: glyphs.iter().map(|glyph| glyph.chr).collect(),
                at: pair(row.pos + first.pos.to_vec2()),
                width: Number(last.max_x() - first.pos.x),
                colour: colour(first).gamma_multiply(shape.opacity_factor).to_hex(),
            });
        }
    }
    Some(Figure::Text {
        at: pair(shape.pos),
        angle: Number(shape.angle),
        font: face.unwrap_or(Typeface::Plain).file().0,
        size: Number(font.size),
        runs,
    })
}

fn art(mesh: &Mesh, ctx: &Context) -> Option<Figure> {
    let [a, b, c] = triangles(mesh).next()?;
    // The first triangle fixes how a step in the art becomes a step on the board.
    let (u, v, along_u, along_v) = (b.uv - a.uv, c.uv - a.uv, b.pos - a.pos, c.pos - a.pos);
    let determinant = u.x * v.y - u.y * v.x;
    let across = (along_u * v.y - along_v * u.y) / determinant;
    let down = (along_v * u.x - along_u * v.x) / determinant;
    let origin: Pos2 = a.pos - across * a.uv.x - down * a.uv.y;
    let is_corner = |vertex: &Vertex| [vertex.uv.x, vertex.uv.y].iter().all(|at| [0.0, 1.0].contains(at));
    let is_whole = mesh.vertices.len() == 4 && mesh.vertices.iter().all(is_corner);
    let outline = |corners: [Vertex; 3]| corners.map(|corner| pair(corner.pos));
    Some(Figure::Art {
        art: Art::of_texture(ctx, mesh.texture_id)?,
        transform: [across.x, across.y, down.x, down.y, origin.x, origin.y].map(Number),
        tint: a.color.to_hex(),
        cut: if is_whole { Vec::new() } else { triangles(mesh).map(outline).collect() },
    })
}

fn triangles(mesh: &Mesh) -> impl Iterator<Item = [Vertex; 3]> {
    mesh.triangles().map(|corners| corners.map(|corner| mesh.vertices[corner as usize]))
}

/// Whether these are the top left, top right, bottom left and bottom right of an upright rectangle.
fn is_upright([a, b, c, d]: &[Vertex; 4]) -> bool {
    b.pos == Pos2::new(d.pos.x, a.pos.y) && c.pos == Pos2::new(a.pos.x, d.pos.y)
}

/// Blends across or down, whichever way the corners' colours differ more.
fn gradient(area: Rect, [a, b, c, d]: [Color32; 4]) -> Figure {
    let mean = |one: Color32, other| one.lerp_to_gamma(other, 0.5).to_array();
    let contrast = |[from, to]: [[u8; 4]; 2]| -> u32 {
        from.iter().zip(to).map(|(from, to)| u32::from(from.abs_diff(to))).sum()
    };
    let (sideways, downwards) = ([mean(a, c), mean(b, d)], [mean(a, b), mean(c, d)]);
    let across = contrast(sideways) > contrast(downwards);
    let [from, to] = if across { sideways } else { downwards };
    Figure::Gradient { area: area.into(), across, from, to }
}
