use super::*;
use crate::widgets::{icons, relay, theme};
use waxseal_engine::games::cloister::{Cloister, Event};
use waxseal_engine::{Luck, Referee, Setup};

/// A view to which every event is a moment, and one that a player takes otherwise than a spectator.
#[derive(Default)]
struct Excitable;

impl BoardView for Excitable {
    type Game = Cloister;
    const ICON: Icon = icons::BELL;
    const COLOUR: Color32 = theme::PANEL;

    fn regions(_: &Scene<'_, Cloister>) -> Regions {
        Regions::default()
    }

    fn compose(&mut self, _: &mut Stage<'_>, _: &Scene<'_, Cloister>, _: &mut Draft<'_, Cloister>) {}

    fn moment(scene: &Scene<'_, Cloister>, event: &Event) -> Option<Moment> {
        let is_public = scene.play().log().iter().any(|logged| std::ptr::eq(&logged.event, event));
        let mood = match (scene.me(), is_public) {
            (None, _) => Mood::Reveal,
            (Some(_), true) => Mood::Bad,
            (Some(_), false) => Mood::Good,
        };
        Some(Moment::new(mood, String::new()))
    }

    fn player_line(&self, _: &Scene<'_, Cloister>, _: Seat) -> PlayerLine {
        PlayerLine::default()
    }
}

#[test]
fn a_sound_tells_the_room_only_what_a_spectator_knows() {
    let (ctx, seat) = (egui::Context::default(), Some(Seat(0)));
    relay::make_remote(&ctx);
    let mut referee =
        Referee::<Cloister>::new(&Setup::plain::<Cloister>(2).with("guards", "1"), Luck::seeded(1)).unwrap();
    let (mut board, mut heard, mut time) = (ErasedView::<Excitable>::default(), Vec::new(), 0.0);
    while referee.game().round() < 3 && crate::testing::bot_move(&mut referee) {
        let play = referee.play().only(seat);
        for _ in 0..6 {
            time += 10.0;
            let _ = ctx.run_ui(egui::RawInput { time: Some(time), ..Default::default() }, |ui| {
                let shown =
                    board.compose(ui, BoardInput { replay: false, ..BoardInput::replay(&play, seat) });
                heard.extend(shown.moment.map(|moment| (moment.mood, moment.sound, shown.cue)));
            });
        }
    }
    let (public, private) = ((Mood::Bad, Some(Mood::Reveal), Some(Mood::Reveal)), (Mood::Good, None, None));
    assert!(heard.contains(&public) && heard.contains(&private), "{heard:?}");
    assert!(heard.iter().all(|moment| [public, private].contains(moment)), "{heard:?}");
}
