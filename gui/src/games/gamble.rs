//! A view of the engine's game with two rules versions, for the tests of replays.

use crate::board::{BoardView, Draft, PlayerLine, Scene};
use crate::widgets::theme::PANEL;
use crate::widgets::{Icon, TextLabel, icons};
use egui::{Color32, Rect, Ui};
use waxseal_engine::testing::Gamble;
use waxseal_engine::{Game, Seat};

#[derive(Default)]
pub struct GambleView;

impl BoardView for GambleView {
    type Game = Gamble;
    const ICON: Icon = icons::DICE;
    const COLOUR: Color32 = PANEL;

    fn show(&mut self, ui: &mut Ui, stage: Rect, scene: &Scene<'_, Gamble>, _: &mut Draft<'_, Gamble>) {
        TextLabel::title(format!("The board in round {}", scene.game().round()), 24.0).put(ui, stage);
    }

    fn player_line(&self, _: &Scene<'_, Gamble>, _: Seat) -> PlayerLine {
        PlayerLine::default()
    }
}
