//! A software renderer, which turns a frame into pixels without a display.

use egui::epaint::{ClippedShape, ImageData, Primitive, Vertex};
use egui::{ColorImage, Context, Rect, TextureId, TexturesDelta, Vec2};
use resvg::tiny_skia::Pixmap;
use std::collections::HashMap;

/// Holds the textures that the frames have made so far.
#[derive(Default)]
pub struct SoftwareRenderer {
    textures: HashMap<TextureId, ColorImage>,
}

impl SoftwareRenderer {
    /// Applies a frame's changes to the textures.
    pub fn update(&mut self, delta: &TexturesDelta) {
        for (id, change) in &delta.set {
            let ImageData::Color(image) = &change.image;
            match (change.pos, self.textures.get_mut(id)) {
                (Some([left, top]), Some(texture)) => {
                    for (row, pixels) in image.pixels.chunks(image.width().max(1)).enumerate() {
                        let start = (top + row) * texture.width() + left;
                        texture.pixels[start..start + pixels.len()].copy_from_slice(pixels);
                    }
                }
                _ => {
                    self.textures.insert(*id, ColorImage::clone(image));
                }
            }
        }
        for id in &delta.free {
            self.textures.remove(id);
        }
    }

    /// Renders a frame of `size` points as a PNG file.
    pub fn png(&self, ctx: &Context, shapes: Vec<ClippedShape>, size: Vec2) -> Option<Vec<u8>> {
        let scale = ctx.pixels_per_point();
        let size = (size * scale).round();
        let mut pixmap = Pixmap::new(size.x as u32, size.y as u32)?;
        pixmap.fill(resvg::tiny_skia::Color::BLACK);
        for clipped in ctx.tessellate(shapes, scale) {
            let Primitive::Mesh(mesh) = clipped.primitive else { continue };
            let Some(texture) = self.textures.get(&mesh.texture_id) else { continue };
            let clip = (clipped.clip_rect * scale).intersect(Rect::from_min_size(egui::Pos2::ZERO, size));
            for triangle in mesh.triangles() {
                let corners = triangle.map(|index| mesh.vertices[index as usize]);
                fill(
                    &mut pixmap,
                    clip,
                    corners.map(|corner| Vertex { pos: corner.pos * scale, ..corner }),
                    texture,
                );
            }
        }
        pixmap.encode_png().ok()
    }
}

/// Blends a triangle over the pixels whose centres it holds, row by row.
fn fill(pixmap: &mut Pixmap, clip: Rect, mut corners: [Vertex; 3], texture: &ColorImage) {
    corners.sort_by(|a, b| a.pos.y.total_cmp(&b.pos.y));
    let [a, b, c] = corners;
    let (ab, ac) = (b.pos - a.pos, c.pos - a.pos);
    let area = ab.x * ac.y - ab.y * ac.x;
    if area.abs() < 1e-6 {
        return;
    }

    // The colour and the texture coordinates are interpolated linearly across the triangle.
    let [at_a, at_b, at_c] = corners.map(|Vertex { color, uv, .. }| {
        let [red, green, blue, alpha] = color.to_array().map(f32::from);
        [red, green, blue, alpha, uv.x, uv.y]
    });
    let slope = |by_b: f32, by_c: f32| -> [f32; 6] {
        std::array::from_fn(|i| ((at_b[i] - at_a[i]) * by_b + (at_c[i] - at_a[i]) * by_c) / area)
    };
    let (across, down) = (slope(ac.y, -ab.y), slope(-ac.x, ab.x));
    let plain = (a.uv == b.uv && a.uv == c.uv).then(|| sample(texture, a.uv.x, a.uv.y));

    let centres =
        |from: f32, to: f32| (from - 0.5).ceil().max(0.0) as usize..(to - 0.5).ceil().max(0.0) as usize;
    let width = pixmap.width() as usize;
    let (pixels, _) = pixmap.data_mut().as_chunks_mut::<4>();
    for row in centres(a.pos.y.max(clip.top()), c.pos.y.min(clip.bottom())) {
        let y = row as f32 + 0.5;
        let edge = |p: Vertex, q: Vertex| p.pos.x + (q.pos.x - p.pos.x) * (y - p.pos.y) / (q.pos.y - p.pos.y);
        let (long, short) = (edge(a, c), if y < b.pos.y { edge(a, b) } else { edge(b, c) });
        let span = centres(long.min(short).max(clip.left()), long.max(short).min(clip.right()));
        let from = (span.start as f32 + 0.5 - a.pos.x, y - a.pos.y);
        let [mut red, mut green, mut blue, mut alpha, mut u, mut v] =
            std::array::from_fn(|i| at_a[i] + across[i] * from.0 + down[i] * from.1);
        for pixel in pixels.get_mut(row * width + span.start..row * width + span.end).unwrap_or_default() {
            let texel = match plain {
                Some(texel) => texel,
                None => sample(texture, u, v),
            };
            let kept = 1.0 - alpha * texel[3] / 255.0;
            pixel[0] = (red * texel[0] + pixel[0] as f32 * kept + 0.5) as u8;
            pixel[1] = (green * texel[1] + pixel[1] as f32 * kept + 0.5) as u8;
            pixel[2] = (blue * texel[2] + pixel[2] as f32 * kept + 0.5) as u8;
            (red, green, blue) = (red + across[0], green + across[1], blue + across[2]);
            (alpha, u, v) = (alpha + across[3], u + across[4], v + across[5]);
        }
    }
}

/// Samples the texture bilinearly. Each channel is from 0 to 1.
fn sample(texture: &ColorImage, u: f32, v: f32) -> [f32; 4] {
    let [width, height] = texture.size;
    let x = (u * width as f32 - 0.5).clamp(0.0, width as f32 - 1.0);
    let y = (v * height as f32 - 0.5).clamp(0.0, height as f32 - 1.0);
    let (left, top) = (x as usize, y as usize);
    let (right, below) = (x - left as f32, y - top as f32);
    let mut sum = [0.0; 4];
    let mut add = |step: usize, weight: f32| {
        if weight > 0.004 {
            let texel = texture.pixels[top * width + left + step].to_array();
            let weight = weight / 255.0;
            sum[0] += texel[0] as f32 * weight;
            sum[1] += texel[1] as f32 * weight;
            sum[2] += texel[2] as f32 * weight;
            sum[3] += texel[3] as f32 * weight;
        }
    };
    add(0, (1.0 - right) * (1.0 - below));
    add(1, right * (1.0 - below));
    add(width, (1.0 - right) * below);
    add(width + 1, right * below);
    sum
}
