//! Type-erases a [`BoardView`], so that the screens can hold any game's view.

use super::{BoardView, Draft, PlayerLine, Scene, Tip};
use crate::widgets::{CardWidget, Icon, Pawn};
use egui::{Color32, Context, Painter, Rect, Ui, UiBuilder};
use std::time::Duration;
use waxseal_engine::lockstep::Lockstep;
use waxseal_engine::{Game, GameStep, Info, Listing, Seat, Text};

/// The input to one frame of a board.
#[derive(Clone, Copy)]
pub struct BoardInput<'a> {
    /// The game. It holds only the secrets that may be drawn.
    pub play: &'a dyn Lockstep,
    /// The viewer's seat.
    pub seat: Option<Seat>,
    /// Whether the game is waiting for that seat's decision.
    pub asked: bool,
    pub replay: bool,
    /// The hint's picks. It is empty if there is no hint.
    pub hint: &'a [usize],
    /// The winners that the audit lists. It is empty until there is an audit.
    pub winners: &'a [Seat],
}

impl<'a> BoardInput<'a> {
    /// The input for a replay, as seen from `seat`.
    pub fn replay(play: &'a dyn Lockstep, seat: Option<Seat>) -> Self {
        Self { play, seat, asked: false, replay: true, hint: &[], winners: &[] }
    }
}

/// The output of one frame of a board.
#[derive(Default)]
pub struct BoardOutput {
    /// The picks of a decision that the player has just confirmed.
    pub decision: Option<Vec<usize>>,
    pub tips: Vec<Tip>,
    /// The names of the hint's choices.
    pub hint: Vec<Text>,
}

/// A type-erased [`BoardView`].
pub trait Board {
    fn listing(&self) -> Listing;
    fn info(&self) -> &'static Info {
        self.listing().info()
    }
    /// The game's icon and colour.
    fn emblem(&self) -> (Icon, Color32);
    fn finale(&self) -> Duration;
    fn cover(&self, painter: &Painter, rect: Rect);
    fn show(&mut self, ui: &mut Ui, stage: Rect, input: BoardInput<'_>) -> BoardOutput;
    fn player(&self, ctx: &Context, input: BoardInput<'_>, seat: Seat) -> (Pawn, PlayerLine);
    fn cards(&self, ctx: &Context, input: BoardInput<'_>) -> Vec<CardWidget>;
}

/// Implements [`Board`] for a view, and keeps the player's draft between frames.
pub struct ErasedView<V: BoardView> {
    view: V,
    /// The step that `picked` is for.
    step: GameStep,
    picked: Vec<<V::Game as Game>::Choice>,
}

impl<V: BoardView> Default for ErasedView<V> {
    fn default() -> Self {
        Self { view: V::default(), step: GameStep(0), picked: Vec::new() }
    }
}

impl<V: BoardView> ErasedView<V> {
    fn scene<'a>(ctx: &'a Context, input: BoardInput<'a>) -> Option<Scene<'a, V::Game>> {
        let BoardInput { play, seat, replay, winners, .. } = input;
        Some(Scene {
            ctx,
            play: play.typed()?,
            seat,
            replay,
            winners,
            pawn: V::pawn,
            tips: Default::default(),
        })
    }
}

impl<V: BoardView> Board for ErasedView<V> {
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

    fn show(&mut self, ui: &mut Ui, stage: Rect, input: BoardInput<'_>) -> BoardOutput {
        let ctx = ui.ctx().clone();
        let Some(scene) = Self::scene(&ctx, input) else { return BoardOutput::default() };
        let play = scene.play();
        if self.step != play.steps() {
            self.step = play.steps();
            self.picked.clear();
        }

        let asked = if input.asked { input.seat } else { None };
        let mut hint = Vec::new();
        if let Some(seat) = asked {
            for &pick in input.hint {
                hint.extend(play.options(seat, &hint).into_iter().nth(pick));
            }
        }
        // A draft is secret, so the view does not get it while secrets are hidden.
        let visible = scene.me().is_some() && !input.replay;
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
        BoardOutput { decision, tips: scene.tips.into_inner(), hint }
    }

    fn player(&self, ctx: &Context, input: BoardInput<'_>, seat: Seat) -> (Pawn, PlayerLine) {
        match Self::scene(ctx, input) {
            Some(scene) => (scene.pawn(seat), self.view.player_line(&scene, seat)),
            None => (Pawn::of(seat), PlayerLine::default()),
        }
    }

    fn cards(&self, ctx: &Context, input: BoardInput<'_>) -> Vec<CardWidget> {
        Self::scene(ctx, input).map(|scene| V::cards(&scene)).unwrap_or_default()
    }
}
