//! A view of the engine's game with two rules versions, for the tests of replays.

use crate::board::{BoardView, Draft, PlayerLine, Scene, Stage};
use crate::panel::{Group, Line};
use crate::widgets::theme::PANEL;
use crate::widgets::{Icon, icons};
use egui::Color32;
use waxseal_engine::testing::Gamble;
use waxseal_engine::{Game, Seat};

#[derive(Default)]
pub struct GambleView;

impl BoardView for GambleView {
    type Game = Gamble;
    const ICON: Icon = icons::DICE;
    const COLOUR: Color32 = PANEL;

    fn compose(&mut self, stage: &mut Stage<'_>, scene: &Scene<'_, Gamble>, _: &mut Draft<'_, Gamble>) {
        let title = Line::title(format!("The board in round {}", scene.game().round()));
        stage.centre(Group::column().centred(), None, |panel| panel.line(title));
    }

    fn player_line(&self, _: &Scene<'_, Gamble>, _: Seat) -> PlayerLine {
        PlayerLine::default()
    }
}
