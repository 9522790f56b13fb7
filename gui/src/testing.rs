//! Tables with no node behind them, for this workspace's tests and its benchmark.

use crate::app::App;
use crate::board::BoardView;
use crate::games::{self, ViewVisitor};
use crate::platform::{Phones, PhonesStatus};
use crate::widgets::theme::{self, Accessibility, WINDOW};
use egui::epaint::Primitive;
use egui::{Context, Pos2, RawInput, Rect, ViewportId};
use std::sync::Arc;
use std::time::{Duration, Instant};
use waxseal_engine::lockstep::Lockstep;
use waxseal_engine::{Game, Luck, Referee, Seat, Setup, Skill};
use waxseal_node::{
    Colour, Command, Location, NodeHandle, Person, SeatStatus, Shared, Snapshot, TableView, Who,
};
use waxseal_protocol::{MachineKey, TableId};

/// Names of the greatest allowed length.
pub(crate) const LONG_NAMES: [&str; Seat::MOST] = [
    "Wilhelmina Wolfenbüttler",
    "Александра Вишневецкая-Ж",
    "Žanis Ķēniņš-Šķēršļiņš I",
    "Maximiliano da Conceição",
    "Всеволод Мирошниченко-Щи",
    "Gwendolyn Marchmont-Webb",
    "Mindaugas Žemaitkiemiško",
];

/// How many of a game's turns are tried, to find its busiest.
const TURNS_TRIED: usize = 12;
/// One second of frames, after which every animation has ended.
const WARM_UP: usize = 60;

/// Times the layout and tessellation of `frames` frames of the game's table, at 1280×720 and the most seats.
/// It uses the turn that draws the most triangles, out of a dozen from one game.
///
/// # Panics
/// If the window has no game with that id.
pub fn frame_times(game: &str, frames: usize) -> Vec<Duration> {
    let triangles = |table: &TableView| HeadlessApp::of(table.clone()).frame().triangles;
    let busiest = turns(game).into_iter().max_by_key(triangles).expect("the window has that game");
    let mut screen = HeadlessApp::of(busiest);
    for _ in 0..WARM_UP {
        screen.frame();
    }
    let timed = |_| {
        let start = Instant::now();
        screen.frame();
        start.elapsed()
    };
    (0..frames).map(timed).collect()
}

/// Reads a content file as the editor does, for a fuzzer.
///
/// # Panics
/// If the editor cannot open again what it would save.
pub fn open_in_editor(bytes: &[u8]) {
    use games::judgement::editor::file::File;

    if let Ok(file) = File::read(bytes) {
        assert_eq!(File::read(file.write().as_bytes()).map(|again| again.write()), Ok(file.write()));
    }
}

/// A table at which all players are people and present, and nobody is awaited.
pub(crate) fn table(game: &str, play: Shared<dyn Lockstep>, names: &[&str], seat: Option<Seat>) -> TableView {
    let status = |(name, number): (&&str, u8)| {
        let person = Person { who: Who::owner(MachineKey([number; 32])), ..Person::named(name) };
        SeatStatus { colour: Colour(number), ..SeatStatus::new(person) }
    };
    let seats = names.iter().zip(0..).map(status).collect();
    TableView { seat, hints: true, ..TableView::new(TableId::from_bytes([0; 32]), game, play, seats) }
}

/// Lets a `hard` bot make the next decision. Returns false if the game is over.
pub(crate) fn bot_move<G: Game>(referee: &mut Referee<G>) -> bool {
    let Some(seat) = referee.prompt().map(|prompt| prompt.seat) else { return false };
    let play = referee.play();
    let mut seed = [seat.0; 32];
    seed[..4].copy_from_slice(&play.steps().0.to_le_bytes());
    let picks = play.agent(seat, Skill::Hard, seed).decide(play);
    for pick in picks {
        referee.pick(pick);
    }
    true
}

/// Turns from across one game at the most seats, each as the player who is asked sees it.
pub(crate) fn turns(game: &str) -> Vec<TableView> {
    struct Turns<'a>(&'a str, Vec<TableView>);

    impl ViewVisitor for Turns<'_> {
        fn visit<V: BoardView>(&mut self) {
            let info = V::Game::INFO;
            if info.id != self.0 {
                return;
            }
            let names = &LONG_NAMES[..*info.seats.end()];
            let mut referee = Referee::<V::Game>::new(&Setup::of(info, names.len()), Luck::seeded(1))
                .expect("the built-in content can be played");
            while let Some(seat) = referee.prompt().map(|prompt| prompt.seat) {
                let play: Arc<dyn Lockstep> = Arc::new(referee.play().only(Some(seat)));
                let prompt = Some(play.steps());
                self.1.push(TableView { prompt, ..table(info.id, Shared(play), names, Some(seat)) });
                bot_move(&mut referee);
            }
        }
    }

    let mut all = Turns(game, Vec::new());
    games::visit_all(&mut all);
    let stride = all.1.len().div_ceil(TURNS_TRIED).max(1);
    all.1.into_iter().step_by(stride).collect()
}

/// A node whose snapshot never changes.
struct StaticNode(Arc<Snapshot>);

impl NodeHandle for StaticNode {
    fn snapshot(&self) -> Arc<Snapshot> {
        self.0.clone()
    }

    fn send(&self, _: Command) {}
}

/// A web server that never listens.
pub struct NoPhones;

impl Phones for NoPhones {
    fn open(&self) {}

    fn renew(&self) {}

    fn status(&self) -> PhonesStatus {
        PhonesStatus::Closed
    }
}

/// The whole window at one table, with no display. Its clock runs at 60 frames a second.
struct HeadlessApp {
    ctx: Context,
    app: App,
}

/// The measurements of one frame.
struct FrameStats {
    triangles: usize,
    /// The delay that it requests before the next frame.
    #[cfg_attr(not(test), expect(dead_code))]
    wait: Duration,
}

impl HeadlessApp {
    fn of(table: TableView) -> Self {
        let mut snapshot = Snapshot::default();
        snapshot.settings.language = Some("en".to_owned());
        snapshot.owner.location = Location::Table(table.into());
        let ctx = Context::default();
        theme::install(&ctx, Accessibility::default());
        Self { ctx, app: App::new(StaticNode(snapshot.into()), NoPhones, |_, _| Ok(String::new())) }
    }

    fn frame(&mut self) -> FrameStats {
        let input =
            RawInput { screen_rect: Some(Rect::from_min_size(Pos2::ZERO, WINDOW)), ..RawInput::default() };
        let output = self.ctx.run_ui(input, |ui| self.app.show(ui));
        let meshes = self.ctx.tessellate(output.shapes, output.pixels_per_point);
        let triangles = meshes.iter().map(|clipped| match &clipped.primitive {
            Primitive::Mesh(mesh) => mesh.indices.len() / 3,
            Primitive::Callback(_) => 0,
        });
        FrameStats {
            triangles: triangles.sum(),
            wait: output.viewport_output[&ViewportId::ROOT].repaint_delay,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn rest(table: TableView) -> FrameStats {
        let mut screen = HeadlessApp::of(table);
        for _ in 1..WARM_UP {
            screen.frame();
        }
        screen.frame()
    }

    #[test]
    fn a_table_that_waits_for_its_own_player_or_for_another_asks_for_no_frame() {
        for game in waxseal_engine::games::all() {
            let asked = turns(game.info().id).swap_remove(TURNS_TRIED / 2);
            for table in [TableView { prompt: None, ..asked.clone() }, asked] {
                let frame = rest(table);
                assert_eq!(frame.wait, Duration::MAX, "{game:?}");
                assert!(frame.triangles > 5000, "{game:?} drew no board");
            }
        }
    }

    #[test]
    fn a_long_wait_is_redrawn_only_when_its_minutes_change() {
        let mut table = turns("judgement").swap_remove(0);
        let other = usize::from(table.seat == Some(Seat(0)));
        table.seats[other].away = Instant::now().checked_sub(Duration::from_secs(60));
        let wait = rest(table).wait;
        assert!(wait > Duration::from_secs(1) && wait <= Duration::from_secs(60), "{wait:?}");
    }

    #[test]
    fn as_many_frames_are_timed_as_are_asked_for() {
        assert_eq!(frame_times("judgement", 3).len(), 3);
    }
}
