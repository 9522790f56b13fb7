use super::*;
use crate::harness;
use egui::ViewportEvent;
use std::time::{Duration, Instant};
use waxseal_engine::games::cloister::Cloister;
use waxseal_engine::lockstep::Lockstep;
use waxseal_engine::{Luck, Referee, Seat, Setup, games};
use waxseal_node::{
    Action, Arrangement, BallotOutcome, BallotView, Finish, Location, Notice, Nudge, PostedNotice, Proposal,
    Shared, TableView,
};
use waxseal_protocol::demo::Demo;

pub(super) fn open_table(arrange: impl FnOnce(&mut TableView)) -> (TestWindow<App>, FakeNode) {
    let game = games::find("cloister").unwrap();
    let play = game.start(&Setup::of(game.info(), 3), &[Seat(0)]).unwrap();
    let mut table = harness::table("cloister", Shared(play.into()), &harness::NAMES[..3], Some(Seat(0)));
    table.can_take_over = true;
    arrange(&mut table);
    open(|snapshot| {
        snapshot.settings.seen.insert(table.game.clone());
        snapshot.owner.group.is_host = table.seat == Some(Seat(0));
        snapshot.owner.location = Location::Table(table.into());
    })
}

/// A ballot whose time is up, so that no countdown keeps the window from resting.
pub(super) fn ballot(proposal: Proposal) -> BallotView {
    BallotView {
        proposal,
        proposer: None,
        newcomer: None,
        is_yours: false,
        yes: 1,
        voters: 3,
        deadline: Instant::now(),
        asks_you: true,
    }
}

pub(super) fn ago(seconds: u64) -> Option<Instant> {
    Instant::now().checked_sub(Duration::from_secs(seconds))
}

#[test]
fn a_player_who_is_away_can_be_waited_for_replaced_or_ended_on() {
    assert!(
        !open_table(|table| table.seats[1].away = Some(Instant::now() + Duration::from_secs(600)))
            .0
            .shows("Hand to a bot")
    );
    let (mut window, node) = open_table(|table| table.seats[1].away = ago(61));
    assert!(window.shows("Bruno has been away for "));
    window.click("Hand to a bot").click("End the game").key(egui::Key::Escape).click("End the game");
    window.click("Yes, end it").click("Wait");
    assert_eq!(node.sent_text(), "ProposeTakeOver(Seat(1)); ProposeStop");
    assert!(!window.shows("Hand to a bot"));
}

#[test]
fn the_lobbys_word_on_a_name_does_not_follow_to_the_table() {
    let (mut window, node) = open_table(|_| ());
    let notice = PostedNotice { id: 4, notice: Notice::NameMended("Player 2".to_owned()) };
    node.change(&mut window, |snapshot| snapshot.owner.notices = vec![notice]);
    assert!(!window.shows("Player 2"));
    assert!(node.sent().iter().any(|command| matches!(command, Command::Act(_, Action::Dismiss(4)))));
}

#[test]
fn a_strict_table_says_why_no_bot_can_take_over() {
    let (mut window, node) =
        open_table(|table| (table.seats[2].away, table.can_take_over) = (ago(61), false));
    assert!(window.click("Hand to a bot").explanation("Hand to a bot").contains("strict secrecy"));
    assert_eq!(node.sent_text(), "");
}

#[test]
fn a_slow_player_can_be_nudged_and_then_counts_as_idle() {
    let (mut window, node) = open_table(|table| table.seats[2].awaited = ago(15));
    assert!(!window.click("Nudge Carla").shows("Hand to a bot"));
    assert_eq!(node.sent_text(), "Nudge(Seat(2))");
    node.change(&mut window, |snapshot| {
        snapshot.owner.group.nudge = Some(Nudge { id: 1, name: "Bruno".into() })
    });
    assert!(window.shows("Bruno is waiting for you."));
    assert!(open_table(|table| table.seats[2].awaited = ago(121)).0.shows("Carla is connected, but"));
}

#[test]
fn one_click_says_no_to_being_replaced() {
    let (mut window, node) = open_table(|table| table.ballot = Some(ballot(Proposal::TakeOver(Seat(0)))));
    window.click("No, I am here");
    assert_eq!(node.sent_text(), "Vote(false)");
}

#[test]
fn a_vote_shows_its_count_and_its_deadline_and_names_no_voter() {
    let naming_others = |window: &TestWindow<App>| -> Vec<String> {
        window
            .labels()
            .into_iter()
            .filter(|label| label.contains("Bruno") || label.contains("Carla"))
            .collect()
    };
    let (mut window, node) = open_table(|table| table.ballot = Some(ballot(Proposal::Stop)));
    assert!(window.shows("Shall the game end now") && window.shows("1 of 3 agree · 0 s left"));
    assert_eq!(naming_others(&window), naming_others(&open_table(|_| ()).0));
    window.click("Agree").click("Say no");
    assert_eq!(node.sent_text(), "Vote(true); Vote(false)");

    for is_yours in [false, true] {
        let answered = BallotView { asks_you: false, is_yours, ..ballot(Proposal::Stop) };
        let (window, _) = open_table(|table| table.ballot = Some(answered));
        assert!(window.shows("1 of 3 agree") && !window.shows("Say no"));
        assert_eq!(window.shows("Withdraw"), is_yours);
    }
}

#[test]
fn a_votes_result_is_shown_for_a_while() {
    let shows = |carried, at: Option<Instant>, words| {
        let outcome = BallotOutcome { proposal: Proposal::TakeOver(Seat(1)), carried, at: at.unwrap() };
        open_table(|table| table.last_ballot = Some(outcome)).0.shows(words)
    };
    let fresh = Some(Instant::now() + Duration::from_secs(600));
    assert!(
        shows(true, fresh, "All agree: a bot takes the seat") && shows(false, fresh, "The vote has failed")
    );
    assert!(!shows(false, ago(10), "The vote has failed"));
}

#[test]
fn only_the_host_has_a_say_over_spectators_during_the_game() {
    let (zane, bo) = (attendee(1, "Zane"), attendee(2, "Bo"));
    let (mut window, node) = open_table(|_| ());
    node.change(&mut window, |snapshot| {
        (snapshot.owner.group.spectators, snapshot.owner.group.removed) =
            (vec![zane.clone()], vec![bo.clone()])
    });
    window.click("Spectators").click("Remove Zane").click("Let Bo back in").click("Allow spectators");
    let changes =
        [Arrangement::Dismiss(zane.who), Arrangement::Readmit(bo.who), Arrangement::Spectators(false)];
    assert_eq!(node.sent_text(), changes.map(|change| format!("Arrange({change:?})")).join("; "));
    assert!(!open_table(|table| table.seat = Some(Seat(1))).0.shows("Spectators"));
}

#[test]
fn the_reveal_follows_a_fuller_record() {
    let mut demo = Demo::new(games::find("judgement").unwrap(), 2, 1);
    let fair = demo.play().unwrap().record;
    demo.cheat = Some("hide-at-end".to_owned());
    let (mut window, node) = open(|_| ());
    for (record, title) in [(demo.play().unwrap().record, "Nothing wrong so far"), (fair, "A fair game")] {
        let audit = waxseal_protocol::audit(games::all(), &record).unwrap();
        let mut table =
            harness::table("judgement", Shared(audit.replay.at(0).into()), &harness::NAMES[..2], None);
        table.finish =
            Some(Finish { record: record.into(), audit: audit.into(), path: "game".into(), settled: true });
        node.change(&mut window, |snapshot| snapshot.owner.location = Location::Table(table.into()));
        assert!(window.settle().shows(title), "{title}");
    }
}

#[test]
fn the_reveal_sounds_the_win_once_and_calls_a_latecomer_by_their_name() {
    let record = Demo::new(games::find("judgement").unwrap(), 2, 1).play().unwrap().record;
    let audit = waxseal_protocol::audit(games::all(), &record).unwrap();
    let mut table =
        harness::table("judgement", Shared(audit.replay.at(0).into()), &harness::NAMES[..2], None);
    table.seats[audit.winners()[0].index()].played_by = Some("Zane".into());
    table.finish =
        Some(Finish { record: record.into(), audit: audit.into(), path: "game".into(), settled: true });
    let (window, node) = open(|_| ());
    let mut window = TestWindow::on(Listened(window.into_window(), 0));
    Arc::make_mut(&mut node.0.borrow_mut().0).owner.location = Location::Table(table.into());
    assert!(window.settle().read_on().shows("Zane wins"));
    assert_eq!(window.window().1, 1);
}

#[test]
fn a_replaced_player_can_ask_for_their_seat() {
    let (mut window, node) = open_table(|table| table.seats[0].held_by = Some(Seat(1)));
    window.click("Take my seat back");
    assert_eq!(node.sent_text(), "ProposeReturn");
}

#[test]
fn closing_the_window_offers_a_handover_and_waits_for_it() {
    let (mut window, node) = open_table(|_| ());
    let input = window.harness().input_mut();
    input.viewports.entry(ViewportId::ROOT).or_default().events.push(ViewportEvent::Close);
    assert!(window.asks(&ViewportCommand::CancelClose));
    window.settle().click("Hand my seat to a bot");
    assert_eq!(node.sent_text(), "HandOver");
    assert!(!window.asks(&ViewportCommand::Close));
    Arc::make_mut(&mut node.0.borrow_mut().0).owner.location = Location::Home;
    assert!(window.asks(&ViewportCommand::Close));
}

#[test]
fn a_first_game_has_tips_at_any_table_until_they_are_put_away() {
    let referee = Referee::<Cloister>::new(&Setup::plain::<Cloister>(3), Luck::seeded(1)).unwrap();
    let seat = referee.prompt().map(|prompt| prompt.seat);
    let play = Shared::<dyn Lockstep>(Arc::new(referee.play().only(seat)));
    let table = TableView {
        prompt: Some(play.steps()),
        ..harness::table("cloister", play, &harness::NAMES[..3], seat)
    };
    let (mut window, node) = open(|snapshot| snapshot.owner.location = Location::Table(table.clone().into()));
    window.click("No more tips");
    let sent = node.sent();
    let [Command::Configure(settings)] = &sent[..] else { panic!("{sent:?}") };
    let (window, _) = open(|snapshot| {
        (snapshot.owner.location, snapshot.settings) = (Location::Table(table.into()), settings.clone())
    });
    assert!(window.shows("Your turn") && !window.shows("No more tips"));
}

#[test]
fn a_first_game_against_bots_has_tips_only_if_they_are_left_on() {
    let table = crate::testing::turns("cloister").swap_remove(0);
    for wanted in [true, false] {
        let (mut window, node) = open(|_| ());
        window.click("Play with bots: Midnight Cloister");
        if !wanted {
            window.click("Explain things as they come up");
        }
        window.click("Start the game");
        node.change(&mut window, |snapshot| snapshot.owner.location = Location::Table(table.clone().into()));
        assert_eq!(window.shows("No more tips"), wanted);
    }
}

#[test]
fn at_a_full_table_the_log_keeps_its_room_and_every_tip_fits_in_every_language() {
    for game in games::all() {
        let turns = crate::testing::turns(game.info().id);
        for (at, language) in crate::language::all().into_iter().enumerate() {
            let table = turns[(3 + 2 * at) % turns.len()].clone();
            let (mut window, _) = open(|snapshot| {
                snapshot.settings.language = Some(language.into());
                snapshot.owner.group.spectators = vec![attendee(1, "Zane")];
                snapshot.owner.location = Location::Table(table.into());
            });
            let words = crate::language::words(language);
            let [tip, chat] = ["tip-stop", "chat-field"].map(|id| words.say(&waxseal_engine::Text::new(id)));
            while window.shows(&tip) {
                let room = window.place_of(&chat).top() - window.place_of(&tip).bottom();
                assert!(room >= crate::screens::layout::LEAST_LOG, "{game:?} in {language} leaves {room}");
                window.key(egui::Key::G);
            }
            assert_eq!(window.key(egui::Key::H).cut_off(), [""; 0], "{game:?} in {language}");
        }
    }
}

#[test]
fn a_players_own_marks_are_still_there_when_they_resume() {
    let table = Location::Table(crate::testing::turns("manor").swap_remove(1).into());
    let (mut window, node) = open(|snapshot| snapshot.owner.location = table.clone());
    let cell = window.usable().into_iter().find(|label| label.ends_with("– Envelope")).unwrap();
    let blank = window.explanation(&cell);
    let marked = window.click(&cell).explanation(&cell);
    let sent = node.sent();
    let ([Command::Act(_, Action::Notes(notes))], Location::Table(table)) = (&sent[..], table) else {
        panic!("{sent:?}")
    };
    let stored = TableView { notes: notes.as_str().into(), ..*table };
    let (window, _) = open(|snapshot| snapshot.owner.location = Location::Table(stored.into()));
    assert!(marked != blank && window.explanation(&cell) == marked);
}

#[test]
fn a_table_without_hints_says_why_there_are_none() {
    let table = TableView { hints: false, ..crate::testing::turns("judgement").swap_remove(0) };
    let (mut window, _) = open(|snapshot| snapshot.owner.location = Location::Table(table.into()));
    assert!(!window.key(egui::Key::H).click("Hint").shows("Hint: "));
    assert!(window.explanation("Hint").contains("without hints"));
}
