//! Renders a board to a PNG file without a display.

use crate::board::BoardInput;
use crate::language;
use crate::platform::SoftwareRenderer;
use crate::screens::layout::{GAP, TIMELINE, TableLayout};
use crate::widgets::paint::Cut;
use crate::widgets::theme::{self, Accessibility, WINDOW};
use egui::{Context, Pos2, RawInput, Rect};
use waxseal_engine::Seat;
use waxseal_engine::lockstep::Lockstep;

/// Pixels per point. It is above 1 so that the picture is sharp on a dense screen.
const SCALE: f32 = 1.5;

/// A PNG file of the board of `play`, with every secret that `play` knows, as the reveal shows it.
///
/// `game` is the game's id, `names` are the players' by seat, `winners` are the audit's, and `language` is a
/// tag. A game with no view has no picture.
pub fn picture(
    game: &str,
    play: &dyn Lockstep,
    names: &[impl AsRef<str>],
    winners: &[Seat],
    language: &str,
) -> Option<Vec<u8>> {
    let mut board = crate::games::board(game)?;
    let mut stage = TableLayout::of(Rect::from_min_size(Pos2::ZERO, WINDOW)).stage;
    stage.cut_bottom(TIMELINE, GAP);
    let sheet = Rect::from_min_size(Pos2::ZERO, stage.expand(GAP).size());

    let ctx = Context::default();
    theme::install(&ctx, Accessibility { less_motion: true, ..Accessibility::default() });
    language::set_words(&ctx, language::words(language).naming(names.iter().map(AsRef::as_ref)));
    let mut input = RawInput { screen_rect: Some(sheet), ..RawInput::default() };
    input.viewports.entry(input.viewport_id).or_default().native_pixels_per_point = Some(SCALE);

    // A view may measure in one frame what it draws in the next.
    let (mut renderer, mut shapes) = (SoftwareRenderer::default(), Vec::new());
    for _ in 0..2 {
        let output = ctx.run_ui(input.clone(), |ui| {
            ui.painter().rect_filled(sheet, 0, theme::INK);
            board.show(ui, sheet.shrink(GAP), BoardInput { winners, ..BoardInput::replay(play, None) });
        });
        renderer.update(&output.textures_delta);
        shapes = output.shapes;
    }
    renderer.png(&ctx, shapes, sheet.size())
}
