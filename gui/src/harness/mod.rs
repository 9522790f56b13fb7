//! The test harness. It runs the real table screen on the plain referee, against bots and with no network.

mod window;

pub(crate) use crate::testing::{LONG_NAMES, table};
pub use window::{TestWindow, WindowContent};

use crate::board::{Board, BoardInput, BoardView, ErasedView};
use crate::screens::ScreenOutput;
use crate::screens::chat::ChatPanel;
use crate::screens::layout::{GAP, TIMELINE, TableLayout};
use crate::screens::table::TableScreen;
use crate::widgets::paint::{self, Cut};
use crate::widgets::{keyboard, theme};
use egui::{Key, Ui};
use std::ops::{Deref, DerefMut};
use std::sync::Arc;
use std::time::Instant;
use waxseal_engine::{Game, Luck, Play, Referee, Seat, Setup, Skill};
use waxseal_node::{Action, Command, PersonView, Shared, TableView};

/// The players' names, by seat.
pub const NAMES: [&str; Seat::MOST] = ["Ann", "Bruno", "Carla", "Dainis", "Elza", "Fyodor", "Greta"];

type ChoiceOf<V> = <<V as BoardView>::Game as Game>::Choice;

/// A table at which seat 0 is played through the window, and `hard` bots play the rest. It also has all the
/// methods of [`TestWindow`].
pub struct TableHarness<V: BoardView>(TestWindow<HarnessState<V>>);

/// The state behind a [`TableHarness`]'s window.
pub struct HarnessState<V: BoardView> {
    referee: Referee<V::Game>,
    seat: Option<Seat>,
    names: Vec<&'static str>,
    screen: TableScreen,
    /// The replay's board and the viewer's seat, while a replay is shown.
    replay: Option<(ErasedView<V>, Option<Seat>)>,
    chat: ChatPanel,
    /// Whether bots move by themselves.
    bots_play: bool,
    decisions: usize,
}

impl<V: BoardView> HarnessState<V> {
    fn prompted(&self) -> Option<Seat> {
        self.referee.prompt().map(|prompt| prompt.seat)
    }

    fn bot_move(&mut self) -> bool {
        crate::testing::bot_move(&mut self.referee)
    }

    fn others_move(&mut self) {
        while self.bots_play && self.seat.is_some() && self.prompted() != self.seat && self.bot_move() {}
    }

    fn table(&self) -> TableView {
        let play = self.referee.play();
        let mut table =
            table(V::Game::INFO.id, Shared(Arc::new(play.only(self.seat))), &self.names, self.seat);
        table.prompt = (self.seat.is_some() && self.prompted() == self.seat).then(|| play.steps());
        for (seat, status) in Seat::all(Seat::MOST).zip(&mut table.seats) {
            status.bot = (Some(seat) != self.seat).then_some(Skill::Hard);
            status.awaited = (self.prompted() == Some(seat)).then(Instant::now);
        }
        table
    }
}

impl<V: BoardView> WindowContent for HarnessState<V> {
    fn frame(&mut self, ui: &mut Ui) {
        keyboard::update(ui);
        paint::backdrop(ui.painter(), ui.max_rect());
        if let Some((board, seat)) = &mut self.replay {
            crate::language::name_seats(ui, self.names.iter().copied());
            let open = self.referee.laid_open();
            let play = if seat.is_some() { open.only(*seat) } else { open };
            let mut stage = TableLayout::of(ui.max_rect()).stage;
            stage.cut_bottom(TIMELINE, GAP);
            board.show(ui, stage, BoardInput::replay(&play, *seat));
            return;
        }
        let (table, mut out) = (self.table(), ScreenOutput::default());
        self.screen.show(ui, (&PersonView::default(), &table), &mut self.chat, |_| (), &mut out);
        for command in out.commands {
            if let Command::Act(_, Action::Decide { picks, .. }) = command {
                for pick in picks {
                    self.referee.pick(pick);
                }
                self.decisions += 1;
                self.others_move();
            }
        }
    }
}

impl<V: BoardView> TableHarness<V> {
    /// A game of the built-in content, at its first decision. The same seed gives the same game.
    pub fn new(seats: usize, seed: u64) -> Self {
        Self::with(&Setup::plain::<V::Game>(seats), seed)
    }

    /// Like [`TableHarness::new`], but with options or other content.
    pub fn with(setup: &Setup, seed: u64) -> Self {
        Self(TestWindow::on(HarnessState {
            referee: Referee::new(setup, Luck::seeded(seed)).unwrap(),
            seat: Some(Seat(0)),
            names: NAMES[..setup.seats()].to_vec(),
            screen: TableScreen::new(Box::new(ErasedView::<V>::default()), "", false),
            replay: None,
            chat: ChatPanel::default(),
            bots_play: true,
            decisions: 0,
        }))
    }

    fn change(&mut self, change: impl FnOnce(&mut HarnessState<V>)) -> &mut Self {
        change(self.window_mut());
        self.settle();
        self
    }

    /// Plays this seat through the window from now on. `None` makes the window a spectator.
    pub fn sit(&mut self, seat: Option<Seat>) -> &mut Self {
        self.change(|state| (state.seat, state.replay) = (seat, None))
    }

    /// Shows the board as a replay would: as this seat, or with everything open.
    pub fn replay_as(&mut self, seat: Option<Seat>) -> &mut Self {
        self.change(|state| state.replay = Some((ErasedView::default(), seat)))
    }

    /// Gives the players [`LONG_NAMES`].
    pub fn long_names(&mut self) -> &mut Self {
        self.change(|state| {
            state.names = LONG_NAMES[..state.names.len()].to_vec();
            state.screen = TableScreen::new(Box::new(ErasedView::<V>::default()), "", false);
        })
    }

    /// Shows the tips of a guided game.
    pub fn guided(&mut self) -> &mut Self {
        self.change(|state| state.screen = TableScreen::new(Box::new(ErasedView::<V>::default()), "", true))
    }

    /// Sets whether the bots answer a move at once. Stop them to see the table while it waits.
    pub fn bots_play(&mut self, play: bool) -> &mut Self {
        self.change(|state| state.bots_play = play)
    }

    /// Lets bots play every seat, the window's too, until `reached` holds or the game ends.
    pub fn skip_until(&mut self, mut reached: impl FnMut(&Referee<V::Game>) -> bool) -> &mut Self {
        self.change(|state| while !reached(&state.referee) && state.bot_move() {})
    }

    /// Lets bots play until the window's seat is offered an option that is `wanted`.
    pub fn skip_to_option(&mut self, wanted: impl Fn(&ChoiceOf<V>) -> bool) -> &mut Self {
        let seat = self.window().seat;
        self.skip_until(|referee| {
            referee
                .prompt()
                .is_some_and(|prompt| Some(prompt.seat) == seat && prompt.options.iter().any(&wanted))
        });
        assert!(self.is_asked(), "the game ended without that option: try another seed");
        self
    }

    /// Lets bots play until the window's seat is asked.
    pub fn skip_to_turn(&mut self) -> &mut Self {
        self.skip_to_option(|_| true)
    }

    /// The referee, with which a test can choose for a seat or fix its dice.
    pub fn referee(&mut self) -> &mut Referee<V::Game> {
        &mut self.window_mut().referee
    }

    /// The game, with every seat's secrets.
    pub fn play(&self) -> &Play<V::Game> {
        self.window().referee.play()
    }

    /// Whether the window's seat must decide.
    pub fn is_asked(&self) -> bool {
        self.window().seat.is_some() && self.window().prompted() == self.window().seat
    }

    /// How many decisions have been sent through the window.
    pub fn decisions(&self) -> usize {
        self.window().decisions
    }

    /// Plays to the end by keyboard: H for a hint, and then Enter until the decision is sent. This works only
    /// if the view marks each next thing to press as hinted.
    pub fn play_out_by_keyboard(&mut self) -> &mut Self {
        self.change(HarnessState::others_move);
        while self.is_asked() {
            let before = self.decisions();
            self.key(Key::H);
            let mut pressed = Vec::new();
            while self.decisions() == before {
                assert!(pressed.len() < 40, "following the hint sent nothing: pressed {pressed:?}");
                pressed.push(self.focused());
                self.key(Key::Enter);
            }
        }
        self
    }

    /// Opens the table in a real window, until that is closed.
    #[cfg(target_os = "linux")]
    pub fn open_window(self) {
        use winit::platform::x11::EventLoopBuilderExtX11;

        let mut state = self.0.into_window();
        state.others_move();
        let options = eframe::NativeOptions {
            viewport: egui::ViewportBuilder::default()
                .with_inner_size(theme::WINDOW)
                .with_position([0.0, 0.0]),
            event_loop_builder: Some(Box::new(|builder| {
                builder.with_x11().with_any_thread(true);
            })),
            ..Default::default()
        };
        eframe::run_ui_native("Preview", options, move |ui, _| {
            if ui.cumulative_pass_nr() == 0 {
                theme::install(ui, theme::Accessibility::default());
                ui.request_repaint();
            } else {
                theme::zoom_to_fit(ui);
                state.frame(ui);
            }
        })
        .unwrap();
    }
}

impl<V: BoardView> Deref for TableHarness<V> {
    type Target = TestWindow<HarnessState<V>>;

    fn deref(&self) -> &Self::Target {
        &self.0
    }
}

impl<V: BoardView> DerefMut for TableHarness<V> {
    fn deref_mut(&mut self) -> &mut Self::Target {
        &mut self.0
    }
}
