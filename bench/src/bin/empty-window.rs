//! The reference for a launch: an `eframe` window of Waxseal's size, with nothing in it. With `--fill` it paints
//! one rectangle over itself, which is the least that makes the graphics driver compile a shader and draw.

use eframe::egui::{Color32, Ui, ViewportBuilder, Visuals};

/// The benchmark waits for this colour.
const PARCHMENT: Color32 = Color32::from_rgb(0xF1, 0xE6, 0xCF);

struct Empty {
    is_filled: bool,
}

impl eframe::App for Empty {
    fn ui(&mut self, ui: &mut Ui, _: &mut eframe::Frame) {
        if self.is_filled {
            ui.painter().rect_filled(ui.max_rect(), 0, PARCHMENT);
        }
    }

    fn clear_color(&self, _: &Visuals) -> [f32; 4] {
        PARCHMENT.to_normalized_gamma_f32()
    }
}

fn main() -> eframe::Result {
    let viewport = ViewportBuilder::default().with_inner_size([1280.0, 720.0]);
    let options = eframe::NativeOptions { viewport, centered: true, ..Default::default() };
    let is_filled = std::env::args().any(|word| word == "--fill");
    eframe::run_native("Empty", options, Box::new(|_| Ok(Box::new(Empty { is_filled }))))
}
