//! Type-erases a [`BoardView`], so that the screens can hold any game's view.

use super::camera::Camera;
use super::moment::Moments;
use super::regions::WindowPanels;
use super::stage::{Canvas, Composed};
use super::{
    About, BoardView, Draft, DrawnBoard, Mood, Notes, OpenEditor, Panels, PlayerLine, Scene, Stage,
    StagedMoment, Tip,
};
use crate::widgets::{CardWidget, Icon, Pawn, relay};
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
    /// Everything on the stage but the drawn board.
    pub panels: Panels,
    pub board: Option<DrawnBoard>,
    /// The big moment that is being shown.
    pub moment: Option<StagedMoment>,
    /// The mood of a moment that begins in this frame, for its sound.
    pub cue: Option<Mood>,
    /// The player's notes, if they have just changed them.
    pub notes: Option<Notes>,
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
    fn editor(&self) -> Option<(Text, OpenEditor)>;
    fn cover(&self, painter: &Painter, rect: Rect);
    /// Draws the board and its panels over `stage`, in the window.
    fn show(&mut self, ui: &mut Ui, stage: Rect, input: BoardInput<'_>) -> BoardOutput;
    /// Draws only the board, with its corner at the origin. The panels are left for a browser to lay out.
    fn compose(&mut self, ui: &mut Ui, input: BoardInput<'_>) -> BoardOutput;
    /// Replaces the player's notes with those that were stored.
    fn set_notes(&mut self, notes: Notes);
    fn player(&self, ctx: &Context, input: BoardInput<'_>, seat: Seat) -> (Pawn, PlayerLine);
    fn cards(&self, ctx: &Context, input: BoardInput<'_>) -> Vec<CardWidget>;
}

/// Implements [`Board`] for a view, and keeps what is one player's between frames. Each player needs their own.
pub struct ErasedView<V: BoardView> {
    view: V,
    /// The step that `picked` is for.
    step: GameStep,
    picked: Vec<<V::Game as Game>::Choice>,
    notes: Notes,
    moments: Moments,
    /// How much of the public log, and of the viewer's own, has been searched for moments.
    read: [Option<usize>; 2],
    camera: Camera,
    window: WindowPanels,
}

impl<V: BoardView> Default for ErasedView<V> {
    fn default() -> Self {
        let (view, step, picked, notes, moments, read, camera, window) = Default::default();
        Self { view, step, picked, notes, moments, read, camera, window }
    }
}

impl<V: BoardView> ErasedView<V> {
    fn scene<'a>(ctx: &'a Context, input: BoardInput<'a>) -> Option<Scene<'a, V::Game>> {
        let BoardInput { play, seat, replay, winners, .. } = input;
        let (tips, notes) = Default::default();
        Some(Scene { ctx, play: play.typed()?, seat, replay, winners, pawn: V::pawn, tips, notes })
    }

    /// Runs the view for one frame. Its board goes into `frame` if there is one, and otherwise to a browser.
    fn run(
        &mut self,
        ui: &mut Ui,
        frame: Option<Rect>,
        scene: Scene<'_, V::Game>,
        input: BoardInput<'_>,
    ) -> (BoardOutput, Composed) {
        let (ctx, play) = (scene.ctx, scene.play());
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

        // A draft, notes and moments are secret, so the view does not get them while secrets are hidden.
        let visible = scene.me().is_some() && !input.replay;
        let before = if visible { self.picked.clone() } else { Vec::new() };
        if visible {
            scene.notes.replace(self.notes.clone());
        }
        let mut draft = Draft::new(play, asked, before, &hint);
        let canvas = frame.map_or(Canvas::Remote, |frame| Canvas::Window(frame, &mut self.camera));
        let mut stage = Stage::new(ctx, ui, canvas);
        self.view.compose(&mut stage, &scene, &mut draft);
        let composed = stage.finish();

        let mut output = BoardOutput::default();
        let (picked, decision) = draft.finish();
        // What was described before a press or a new draft was seen is out of date.
        if relay::now(ctx, |input| input.pressed.is_some())
            || (visible && (picked != self.picked || decision.is_some()))
        {
            ctx.request_repaint();
        }
        if visible {
            self.picked = picked;
            if *scene.notes.borrow() != self.notes {
                self.notes = scene.notes.borrow().clone();
                output.notes = Some(self.notes.clone());
                ctx.request_repaint();
            }
        }
        let is_hidden = !visible && self.read[1].is_some();
        if !input.replay && !is_hidden {
            self.find_moments(&scene);
            if let Some((moment, is_new)) = self.moments.current(ctx) {
                (output.cue, output.moment) = (if is_new { moment.sound } else { None }, Some(moment));
            }
        }
        let mut hint: Vec<Text> = hint.iter().map(|choice| V::hint_name(&scene, choice)).collect();
        hint.dedup();
        (BoardOutput { decision, tips: scene.tips.into_inner(), hint, ..output }, composed)
    }

    /// Queues the moments among the events since the last frame. What happened before the first frame is passed over.
    fn find_moments(&mut self, scene: &Scene<'_, V::Game>) {
        let logs = [Some(scene.play().log()), scene.me().map(|view| view.private_log)];
        let mut news = Vec::new();
        for ((log, read), is_public) in logs.into_iter().zip(&mut self.read).zip([true, false]) {
            if let Some(log) = log {
                let unread = log.iter().enumerate().skip(read.replace(log.len()).unwrap_or(log.len()));
                news.extend(unread.map(|(at, logged)| (logged, is_public.then_some(at))));
            }
        }
        news.sort_by_key(|(logged, _)| logged.step);
        for (logged, in_public_log) in news {
            if let Some(moment) = V::moment(scene, &logged.event) {
                self.moments.push(moment, in_public_log.and_then(|at| Self::sound(scene, at)));
            }
        }
    }

    /// The whole room hears a sound, so it is that of the public event `at` as a spectator is told it.
    fn sound(scene: &Scene<'_, V::Game>, at: usize) -> Option<Mood> {
        let (play, tips, notes) = (&scene.play.only(None), Default::default(), Default::default());
        V::moment(&Scene { play, seat: None, tips, notes, ..*scene }, &play.log()[at].event)
            .map(|moment| moment.mood())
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

    fn editor(&self) -> Option<(Text, OpenEditor)> {
        V::editor()
    }

    fn cover(&self, painter: &Painter, rect: Rect) {
        V::cover(&painter.with_clip_rect(rect), rect);
    }

    fn show(&mut self, ui: &mut Ui, stage: Rect, input: BoardInput<'_>) -> BoardOutput {
        let ctx = ui.ctx().clone();
        let Some(scene) = Self::scene(&ctx, input) else { return BoardOutput::default() };
        let (areas, can_act) = (V::regions(&scene).cut(stage), scene.me().is_some() && !input.replay);
        let mut ui = ui.new_child(UiBuilder::new().id_salt("stage").max_rect(stage));
        let (mut output, composed) = self.run(&mut ui, Some(areas.board), scene, input);

        let placed = self.window.show(&mut ui, &areas, &composed, can_act);
        for tip in &mut output.tips {
            if let About::Widget(key) = tip.about {
                tip.about = placed.of(key).map_or(tip.about, About::Area);
            }
        }
        if let Some(moment) = &output.moment {
            moment.show(&mut ui, areas.board);
        }
        BoardOutput { panels: composed.panels, board: composed.board, ..output }
    }

    fn compose(&mut self, ui: &mut Ui, input: BoardInput<'_>) -> BoardOutput {
        let ctx = ui.ctx().clone();
        let Some(scene) = Self::scene(&ctx, input) else { return BoardOutput::default() };
        let (output, composed) = self.run(ui, None, scene, input);
        BoardOutput { panels: composed.panels, board: composed.board, ..output }
    }

    fn set_notes(&mut self, notes: Notes) {
        self.notes = notes;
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
