use super::index::ReplayIndex;
use super::review::PreparedReveal;
use super::*;
use crate::harness::{self, TestWindow, WindowContent};
use crate::widgets::keyboard;
use egui::Key;
use std::sync::Arc;
use waxseal_engine::testing::Gamble;
use waxseal_engine::{Game, GameStep, Listing, Skill};
use waxseal_node::Shared;
use waxseal_protocol::Audit;
use waxseal_protocol::demo::Demo;

struct Viewer {
    reveal: RevealScreen,
    table: Option<TableView>,
    out: ScreenOutput,
}

impl WindowContent for Viewer {
    fn frame(&mut self, ui: &mut Ui) {
        keyboard::update(ui);
        paint::backdrop(ui.painter(), ui.max_rect());
        let (person, chat) = (&PersonView::default(), &mut ChatPanel::default());
        let live = self.table.as_ref().map(|table| LiveTable { person, table, me: table.seat, chat });
        self.reveal.show(ui, live, |_| (), &mut self.out);
    }
}

fn pocket(cheat: Option<&str>) -> Arc<Audit> {
    let mut demo = Demo::new(Listing::of::<waxseal_engine::testing::Pocket>(), 3, 7);
    demo.cheat = cheat.map(str::to_owned);
    demo.cheater = cheat.map(|_| Seat(1));
    audited(&demo)
}

fn audited(demo: &Demo) -> Arc<Audit> {
    waxseal_protocol::audit(&[demo.game], &demo.play().unwrap().record).unwrap().into()
}

fn view(audit: &Arc<Audit>) -> TestWindow<Viewer> {
    TestWindow::on(Viewer {
        reveal: RevealScreen::new(Review::new(PreparedReveal::new(audit.clone(), Arc::default())).unwrap()),
        table: None,
        out: ScreenOutput::default(),
    })
}

fn position(window: &TestWindow<Viewer>) -> GameStep {
    window.window().reveal.review.play.steps()
}

#[test]
fn the_story_comes_first_and_what_was_checked_is_a_click_away() {
    let audit = pocket(None);
    let mut window = view(&audit);
    assert!(window.shows(" win") && window.shows("A fair game") && !window.shows("It checked"));
    assert!(matches!(window.click("Save as a page").window().out.action, Some(UiAction::SavePage)));
    assert!(window.click("What was checked").shows("It checked 6 sealed moves, 2 rolls, 3 shuffles"));
    assert_eq!(window.labels().iter().filter(|label| *label == &audit.head.long_phrase()).count(), 2);
    assert!(
        !window.click("See every secret").shows("A fair game") && window.shows(&audit.head.long_phrase())
    );
    assert!(window.click("The verdict").shows("A fair game"));
}

#[test]
fn a_winner_who_does_not_open_is_named_and_never_crowned() {
    for game in ["judgement", "portal"] {
        let game = waxseal_engine::games::find(game).unwrap();
        let mut demo = Demo::new(game, *game.info().seats.start(), 1);
        (demo.skill, demo.strict) = (Skill::Easy, true);
        let fair = audited(&demo);
        let winner = fair.winners()[0];
        let crowned = format!("Seat {winner} wins");
        assert!(view(&fair).key(Key::Escape).shows(&crowned), "{game:?}");

        (demo.cheat, demo.cheater) = (Some("hide-at-end".to_owned()), Some(winner));
        let hidden = audited(&demo);
        assert!(hidden.ending.as_ref().unwrap().winners.contains(&winner));
        let mut window = view(&hidden);
        assert!(window.shows(&format!("did not open their secrets: Seat {winner}.")), "{game:?}");
        assert!(window.shows("does not win") && !window.shows(&crowned), "{game:?}");
        assert!(!window.key(Key::Escape).shows(&crowned), "{game:?}");
    }
}

#[test]
fn one_click_goes_to_the_lie() {
    let audit = pocket(Some("false-hunch"));
    let mut window = view(&audit);
    assert!(window.shows("Seat 1 cheated") && !window.shows(" wins"));
    window.click("Show me the lie");
    assert_eq!(position(&window), audit.faults[0].game_step);
    assert!(window.shows("Seat 1: Said yes, which was not so."));
    assert!(!window.click("To the start").shows("which was not so"));
}

#[test]
fn a_game_that_a_cheat_stopped_replays_as_far_as_it_goes() {
    let audit = pocket(Some("other-dice-share"));
    let mut window = view(&audit);
    window.click("Show me the lie").click("To the end");
    assert!(position(&window).0 == audit.replay.steps() && window.shows("Seat 2 bids"));
}

#[test]
fn the_replay_steps_scrubs_and_plays() {
    let audit = pocket(None);
    let mut window = view(&audit);
    window.key(Key::Escape).key(Key::Home);
    assert!(position(&window) == GameStep(0) && !window.shows("bids"));
    window.key(Key::Period).key(Key::Period);
    assert!(window.shows("Seat 0 bids"));
    assert!(!window.click("Step back").shows("bids"));
    window.click("Timeline");
    assert!(position(&window).0.abs_diff(audit.replay.steps() / 2) <= 1);
    window.harness().key_press(Key::P);
    window.harness().run_steps(100);
    assert_eq!(position(&window).0, audit.replay.steps());
    assert!(!window.shows("Pause"));
}

#[test]
fn a_replay_as_one_seat_holds_just_what_that_seat_knew() {
    let audit = pocket(None);
    let mut window = view(&audit);
    window.key(Key::Escape).key(Key::Home).click("See it as Seat 1 did");
    // `live` gets what the seat's own computer had: the public results, and only its own private ones.
    let mut live = audit.game.start(&audit.terms.setup(), &[Seat(1)]).unwrap();
    let mut resolutions = audit.replay.resolutions().cloned();
    while live.steps().0 < audit.replay.steps() {
        window.click("Step on");
        while live.steps() < position(&window) {
            let mut resolution = resolutions.next().unwrap();
            resolution.private.retain(|(seat, _)| *seat == Seat(1));
            live.advance(&resolution).unwrap();
        }
        let shown = &window.window().reveal.review.play;
        assert_eq!(shown.view_json(Seat(1), &[]), live.view_json(Seat(1), &[]));
        assert!(!shown.knows(Seat(0)) && !shown.knows(Seat(2)));
        assert!(shown.typed::<waxseal_engine::testing::Pocket>().unwrap().all_faces().is_none());
        assert!(window.shows("Seat 1 sees") || position(&window) > GameStep(8));
        assert!(!window.shows("Seat 0 sees"));
    }
    assert!(window.click("To the start").click("Step on").click("All open").shows("Seat 0 sees"));
}

#[test]
fn each_rules_version_replays_with_its_board_and_words() {
    let info = Gamble::INFO;
    for (version, rounds) in [(1, 2), (2, 3)] {
        let mut demo = Demo::new(Listing::of::<Gamble>(), 2, 1);
        (demo.rules_version, demo.content) = (version, info.built_in_content(version).to_owned());
        let audit = audited(&demo);
        assert_eq!(audit.terms.rules_version, version);
        let mut window = view(&audit);
        assert!(window.shows("A fair game") && window.shows("Best score: "));
        assert!(window.key(Key::Escape).shows(&format!("The board in round {rounds}")));
        assert!(window.shows("The die shows "));
        assert!(
            window.key(Key::Home).shows("The board in round 1") && window.shows("Round 1: name a number.")
        );
    }
}

#[test]
fn the_group_plays_again_or_another_game() {
    let audit = pocket(None);
    let mut window = view(&audit);
    let play = Shared(audit.replay.at(0).into());
    window.window_mut().table = Some(harness::table("pocket", play, &harness::NAMES[..3], Some(Seat(0))));
    assert!(matches!(window.settle().click("Play again").window().out.action, Some(UiAction::Again(None))));
    let action = &window.click("Another game").click("Final Judgement").window().out.action;
    assert!(matches!(action, Some(UiAction::Again(Some(game))) if game.info().id == "judgement"));
}

#[test]
fn a_faster_replay_gets_further_in_the_same_time() {
    let reached = [0, 2].map(|presses| {
        let mut window = view(&pocket(None));
        window.key(Key::Escape).key(Key::Home);
        for speed in ["Speed: 1×", "Speed: 2×"].iter().take(presses) {
            window.click(speed);
        }
        window.harness().key_press(Key::P);
        window.harness().run_steps(6);
        position(&window)
    });
    assert!(reached[0] < reached[1], "{reached:?}");
}

#[test]
fn a_lie_is_held_against_the_computer_with_all_its_people() {
    let mut audit = Arc::into_inner(pocket(Some("false-hunch"))).unwrap();
    let liar = audit.faults[0].machine;
    for seat in &mut audit.terms.seats[1..] {
        (seat.machine, seat.bot) = (liar, None);
    }
    let window = view(&audit.into());
    assert!(window.shows("The computer that held the seats of Seat 1") && !window.shows("Seat 1 cheated"));
    assert!(window.shows("Said yes"));
}

#[test]
fn every_game_replays_to_a_picture() {
    for board in crate::games::boards() {
        let mut demo = Demo::new(board.listing(), *board.info().seats.start(), 1);
        demo.skill = Skill::Easy;
        let audit = audited(&demo);
        let mut window = view(&audit);
        window.key(Key::Escape).click("Timeline").click("See it as Seat 0 did").key(Key::Home).key(Key::End);
        assert_eq!(window.cut_off(), [""; 0]);

        let png = picture(
            board.info().id,
            window.window().reveal.review.index.end.as_ref(),
            &harness::NAMES,
            audit.winners(),
            "en",
        )
        .unwrap();
        let pixels = resvg::tiny_skia::Pixmap::decode_png(&png).unwrap();
        let colours: std::collections::HashSet<_> =
            pixels.data().as_chunks::<4>().0.iter().step_by(97).collect();
        assert!(
            (pixels.width(), pixels.height()) == (1488, 918) && colours.len() > 200,
            "{}",
            board.info().id
        );
    }
}

#[test]
fn screens_share_the_index_of_one_audit_and_of_no_other() {
    let game = waxseal_engine::games::all()[0];
    let [one, other] = [1, 2].map(|seed| audited(&Demo::new(game, 2, seed)));
    let shared = ReplayIndex::shared;
    // Other tests ask for their own in between.
    assert!((0..100).any(|_| Arc::ptr_eq(&shared(&one), &shared(&one))));
    assert!(!Arc::ptr_eq(&shared(&one), &shared(&other)));
}

#[test]
fn a_moment_is_told_with_the_round_that_it_happened_in() {
    for game in waxseal_engine::games::all() {
        let audit = audited(&Demo::new(*game, *game.info().seats.start(), 1));
        let index = ReplayIndex::of(&audit.replay);
        assert!(!index.moments.is_empty());
        for moment in &index.moments {
            let round = index.at(&audit.replay, moment.step).round().max(1);
            assert_eq!(
                index.dated(moment),
                text!("moment-in-round", round = round, moment = moment.text.clone())
            );
        }
    }
}
