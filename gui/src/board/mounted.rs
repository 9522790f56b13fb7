//! A view with its game's types out of sight, as the screens hold it.

use super::{BoardView, Draft, PlayerLine, Scene, Tip};
use crate::kit::{Card, Icon, Pawn};
use egui::{Color32, Context, Painter, Rect, Ui, UiBuilder};
use std::time::Duration;
use waxseal_engine::lockstep::Lockstep;
use waxseal_engine::{Game, Info, Listing, Seat, Text};

/// What a board is to show.
#[derive(Clone, Copy)]
pub struct Showing<'a> {
    /// The game, which knows no secret that may not be drawn.
    pub play: &'a dyn Lockstep,
    /// Who is looking.
    pub seat: Option<Seat>,
    /// Whether that seat's decision is wanted.
    pub asked: bool,
    pub replay: bool,
    /// The picks of the hint, or none.
    pub hint: &'a [usize],
}

impl<'a> Showing<'a> {
    /// A game that is over, as that seat saw it.
    pub fn replay(play: &'a dyn Lockstep, seat: Option<Seat>) -> Self {
        Self { play, seat, asked: false, replay: true, hint: &[] }
    }
}

/// What came of showing a board.
#[derive(Default)]
pub struct Shown {
    /// The picks of a decision that the player has just confirmed.
    pub decision: Option<Vec<usize>>,
    pub tips: Vec<Tip>,
    /// The names of the hint's choices.
    pub hint: Vec<Text>,
}

/// Any game's view.
pub trait Board {
    fn listing(&self) -> Listing;
    fn info(&self) -> &'static Info {
        self.listing().info()
    }
    /// Its sign and its colour.
    fn emblem(&self) -> (Icon, Color32);
    fn finale(&self) -> Duration;
    fn cover(&self, painter: &Painter, rect: Rect);
    fn show(&mut self, ui: &mut Ui, stage: Rect, showing: Showing<'_>) -> Shown;
    fn player(&self, ctx: &Context, showing: Showing<'_>, seat: Seat) -> (Pawn, PlayerLine);
    fn cards(&self, ctx: &Context, showing: Showing<'_>) -> Vec<Card>;
}

/// A view, with the player's draft.
pub struct Mounted<V: BoardView> {
    view: V,
    /// The step that `picked` is for.
    step: u32,
    picked: Vec<<V::Game as Game>::Choice>,
}

impl<V: BoardView> Default for Mounted<V> {
    fn default() -> Self {
        Self { view: V::default(), step: 0, picked: Vec::new() }
    }
}

impl<V: BoardView> Mounted<V> {
    fn scene<'a>(ctx: &'a Context, showing: Showing<'a>) -> Option<Scene<'a, V::Game>> {
        let Showing { play, seat, replay, .. } = showing;
        Some(Scene { ctx, play: play.typed()?, seat, replay, pawn: V::pawn, tips: Default::default() })
    }
}

impl<V: BoardView> Board for Mounted<V> {
    fn listing(&self) -> Listing {
        Listing::of::<V::Game>()
    }

    fn emblem(&self) -> (Icon, Color32) {
        (V::ICON, V::COLOUR)
    }

    fn finale(&self) -> Duration {
        V::FINALE
    }

    fn cover(&self, painter: &Painter, rect: Rect) {
        V::cover(&painter.with_clip_rect(rect), rect);
    }

    fn show(&mut self, ui: &mut Ui, stage: Rect, showing: Showing<'_>) -> Shown {
        let ctx = ui.ctx().clone();
        let Some(scene) = Self::scene(&ctx, showing) else { return Shown::default() };
        let play = scene.play();
        if std::mem::replace(&mut self.step, play.steps()) != play.steps() {
            self.picked.clear();
        }

        let asked = showing.seat.filter(|_| showing.asked);
        let mut hint = Vec::new();
        if let Some(seat) = asked {
            for &pick in showing.hint {
                hint.extend(play.options(seat, &hint).into_iter().nth(pick));
            }
        }
        // A draft is a secret too, so it waits out of sight while the secrets are hidden.
        let visible = scene.me().is_some() && !showing.replay;
        let before = if visible { self.picked.clone() } else { Vec::new() };
        let mut draft = Draft::new(play, asked, before, &hint);
        let mut ui = ui.new_child(UiBuilder::new().id_salt("stage").max_rect(stage));
        self.view.show(&mut ui, stage, &scene, &mut draft);

        let (picked, decision) = draft.finish();
        if visible && (picked != self.picked || decision.is_some()) {
            self.picked = picked;
            ctx.request_repaint();
        }
        let hint = hint.iter().map(|choice| play.game().label(choice)).collect();
        Shown { decision, tips: scene.tips.into_inner(), hint }
    }

    fn player(&self, ctx: &Context, showing: Showing<'_>, seat: Seat) -> (Pawn, PlayerLine) {
        match Self::scene(ctx, showing) {
            Some(scene) => (scene.pawn(seat), self.view.player_line(&scene, seat)),
            None => (Pawn::of(seat), PlayerLine::default()),
        }
    }

    fn cards(&self, ctx: &Context, showing: Showing<'_>) -> Vec<Card> {
        Self::scene(ctx, showing).map(|scene| V::cards(&scene)).unwrap_or_default()
    }
}
