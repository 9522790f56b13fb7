//! The clock, slips, notices and the window itself.

use super::table::{ago, open_table};
use super::*;
use egui::{Event, Key, Modifiers, ViewportEvent};
use std::time::{Duration, Instant};
use waxseal_engine::{Seat, Skill, games};
use waxseal_node::{
    Action, BallotView, Hosting, Location, Notice, PostedNotice, Proposal, TableEvent, TableView, Wins,
};

/// A turn of the Manor, at which the player is asked.
fn open_turn(arrange: impl FnOnce(&mut TableView)) -> (TestWindow<App>, FakeNode) {
    let mut table = crate::testing::turns("manor").swap_remove(1);
    arrange(&mut table);
    open(|snapshot| {
        snapshot.settings.seen.insert(table.game.clone());
        snapshot.owner.location = Location::Table(table.into());
    })
}

#[test]
fn the_clock_counts_down_in_the_bar() {
    assert!(open_turn(|table| table.deadline = Some(Instant::now())).0.shows("Your turn · 0 s"));
    let (window, _) =
        open_table(|table| (table.seats[1].awaited, table.seats[1].deadline) = (ago(1), ago(0)));
    assert!(window.shows("Waiting for Bruno · 0 s"));
}

#[test]
fn a_bot_plays_for_me_until_i_touch_the_screen() {
    let (mut window, node) = open_table(|_| ());
    window.click("Play for me").click("Menu").click("Make my forced moves for me");
    assert_eq!(node.sent_text(), "PlayForMe(true); SkipForced(true)");
    let (mut window, node) = open_table(|table| table.seats[0].stand_in = true);
    assert!(window.shows("A bot is playing your seat.") && node.sent().is_empty());
    window.click("Bruno");
    assert_eq!(node.sent_text(), "PlayForMe(false)");
}

#[test]
fn a_locked_phone_raises_a_question_only_on_its_turn_and_its_seat_alone_goes_to_a_bot() {
    let locked = |awaited| {
        open_table(|table| {
            let seat = &mut table.seats[1];
            (seat.away, seat.can_stand_in, seat.awaited) = (ago(70), true, awaited);
        })
    };
    assert!(!locked(None).0.shows("Hand to a bot"));
    let (mut window, node) = locked(ago(20));
    window.click("Hand to a bot");
    assert_eq!(node.sent_text(), "StandIn(Seat(1))");
}

#[test]
fn an_idle_phone_can_go_to_a_bot_and_its_computer_be_replaced_if_it_ignores_that() {
    let (mut window, node) = open_table(|table| {
        table.can_take_over = true;
        (table.seats[1].can_stand_in, table.seats[1].awaited) = (true, ago(130));
    });
    assert!(window.shows("Bruno is connected, but") && !window.shows("Replace its computer"));
    window.click("Hand to a bot").click("Replace its computer");
    assert_eq!(node.sent_text(), "StandIn(Seat(1)); ProposeTakeOver(Seat(1))");
}

#[test]
fn no_report_of_a_bot_or_a_latecomer_hides_a_computer_that_stalls() {
    let reports: [fn(&mut TableView); 3] = [
        |table| table.seats[1].stand_in = true,
        |table| table.seats[1].bot = Some(Skill::Easy),
        |table| table.ballot = Some(super::table::ballot(Proposal::Admit(Seat(2)))),
    ];
    for report in reports {
        let (mut window, node) = open_table(|table| {
            (table.can_take_over, table.seats[1].awaited) = (true, ago(130));
            report(table);
        });
        window.press("Hand to a bot");
        assert_eq!(node.sent_text(), "ProposeTakeOver(Seat(1))");
    }
}

#[test]
fn a_resumed_game_offers_to_take_its_password() {
    let (mut window, node) = open_table(|_| ());
    assert!(!window.shows("was not stored"));
    node.change(&mut window, |snapshot| snapshot.owner.group.needs_password = true);
    window.click("Type the password again").enter("The table's password", "owls");
    assert_eq!(node.sent_text(), "Retype(\"owls\")");
    assert!(!window.click("Dismiss").shows("was not stored"));
}

#[test]
fn a_column_that_is_too_long_says_so_and_shows_the_rest() {
    let (mut window, _) = lobby::open_lobby(lobby::lobby(0));
    let is_in_view =
        |window: &TestWindow<App>| window.place_of("A password, if you want one").bottom() < 700.0;
    assert!(!is_in_view(&window));
    for _ in 0..3 {
        if window.shows("More below") {
            window.click("More below");
        }
    }
    assert!(is_in_view(&window) && !window.shows("More below"));
}

#[test]
fn a_double_click_answers_no_question() {
    let (mut window, node) = open_table(|_| ());
    let place = window.click("Leave the table").place_of("Leave for now").center();
    // The question comes up between the two clicks.
    window.key(Key::Escape).double_click_across(place, |window| {
        let app = window.window_mut();
        app.dialogs.leaving.begin(&app.node.snapshot(), &mut Vec::new());
    });
    assert!(window.shows("Leave this game?") && node.sent().is_empty());
    window.click("Leave for now");
    assert_eq!(node.sent_text(), "Leave");
}

#[test]
fn notices_cover_nothing_and_leave_the_log_its_room() {
    let (mut window, node) = open_table(|table| table.seats[1].away = ago(61));
    node.change(&mut window, |snapshot| {
        snapshot.owner.notices = vec![PostedNotice { id: 1, notice: Notice::NoBallot }]
    });
    let side = crate::screens::layout::TableLayout::of(window.harness().ctx.content_rect()).side;
    for label in ["Wait", "End the game", "Dismiss"] {
        assert!(side.contains_rect(window.place_of(label)), "{label}");
    }
    assert!(window.place_of("Say something").top() - window.place_of("Dismiss").bottom() > 100.0);
}

#[test]
fn the_windows_own_notice_goes_when_the_player_goes_elsewhere() {
    let (mut window, node) = open_table(|_| ());
    assert!(window.drop_file("any.toml".as_ref()).shows("cannot be opened here"));
    node.change(&mut window, |snapshot| snapshot.owner.location = Location::Home);
    assert!(!window.shows("cannot be opened here"));
}

#[test]
fn the_log_tells_what_happened_at_the_table_and_a_latecomer_has_their_own_name() {
    let (window, _) = open_table(|table| {
        let text = waxseal_engine::Text::plain("A seat changed hands.");
        table.events = vec![TableEvent { step: table.play.steps(), text }].into();
        table.seats[2].played_by = Some("Zane".into());
    });
    assert!(window.shows("A seat changed hands.") && window.shows("Zane") && !window.shows("Carla"));
}

#[test]
fn a_hidden_window_calls_its_player_and_comes_back_to_ask_before_it_closes() {
    struct Hidden(App, Vec<Chime>);

    impl WindowContent for Hidden {
        fn frame(&mut self, ui: &mut egui::Ui) {
            self.1.extend(self.0.watch(ui));
        }
    }

    let mut window = TestWindow::on(Hidden(open_table(|_| ()).0.into_window(), Vec::new()));
    let (turn, _) = open_turn(|_| ());
    assert!(window.window().1.is_empty());
    window.window_mut().0.node = turn.into_window().node;
    assert_eq!(window.settle().window().1, [Chime::Call]);

    window
        .harness()
        .input_mut()
        .viewports
        .entry(ViewportId::ROOT)
        .or_default()
        .events
        .push(ViewportEvent::Close);
    window.harness().step();
    let commands = &window.harness().output().viewport_output[&ViewportId::ROOT].commands;
    assert!(
        commands.contains(&ViewportCommand::CancelClose)
            && commands.contains(&ViewportCommand::Minimized(false))
    );
}

#[test]
fn a_first_start_asks_for_a_name() {
    let (mut window, node) = open(|snapshot| snapshot.has_name = false);
    assert!(window.shows("What shall the others call you?"));
    assert!(!window.enter("A name", "Zīle").shows("What shall the others call you?"));
    assert_eq!(node.sent_text(), "Rename(\"Zīle\")");
}

#[test]
fn the_home_screen_has_each_persons_wins_by_game() {
    let wins = Wins { name: "Bruno".into(), game: "manor".into(), wins: 2, games: 5 };
    let (mut window, _) = open(|snapshot| snapshot.wins = vec![wins].into());
    assert!(window.click("Wins").shows("2 of 5") && window.shows("Bruno"));
}

#[test]
fn keys_zoom_about_the_pointer_and_fill_the_screen() {
    let (mut window, _) = open(|_| ());
    let painted = |window: &mut TestWindow<App>| {
        let output = window.settle().harness().output();
        let is_title = |shape: &&egui::Shape| matches!(shape, egui::Shape::Text(text) if text.galley.text() == "Your games");
        let title = output.shapes.iter().map(|clipped| &clipped.shape).find(is_title).unwrap();
        title.visual_bounding_rect() * output.pixels_per_point
    };
    let before = painted(window.point_at("Your games"));
    for _ in 0..3 {
        window.harness().key_press_modifiers(Modifiers::COMMAND, Key::Plus);
    }
    let after = painted(&mut window);
    assert!(
        (after.width() / before.width() - 2.0).abs() < 0.1 && after.contains_rect(before),
        "{before} {after}"
    );
    window.harness().key_press_modifiers(Modifiers::COMMAND, Key::Num0);
    assert_eq!(painted(&mut window), before);
    let f11 = Event::Key {
        key: Key::F11,
        physical_key: None,
        pressed: true,
        repeat: false,
        modifiers: Modifiers::NONE,
    };
    window.harness().input_mut().events.push(f11);
    assert!(window.asks(&ViewportCommand::Fullscreen(true)));
}

#[test]
fn the_host_sets_the_clock_moves_a_seat_and_forbids_lending_and_anybody_picks_a_colour() {
    let (mut window, node) = lobby::open_lobby(lobby::lobby(0));
    window.click("1 min").click("Move seat 3 up").press("Guests on other computers");
    assert!(
        window.click("The colour of Ann").click("Red").explanation("Red").contains("Bruno has this one.")
    );
    window.click("Green");
    let expected = [
        format!("Arrange(Clock({:?}))", Some(Duration::from_secs(60))),
        format!("Arrange(Swap({:?}, {:?}))", Seat(1), Seat(2)),
        "Arrange(Lending(false))".to_owned(),
        "Colour(Colour(2))".to_owned(),
    ];
    assert_eq!(node.sent_text(), expected.join("; "));
}

#[test]
fn the_host_is_asked_before_the_table_closes() {
    let (mut window, node) = lobby::open_lobby(lobby::lobby(0));
    assert!(window.click("Leave the table").shows("the group breaks up") && node.sent().is_empty());
    window.click("Yes, close it");
    assert_eq!(node.sent_text(), "Leave");
}

#[test]
fn big_moments_sound_and_the_reveal_waits_until_the_last_has_been_read() {
    /// The window, and how many moments have sounded.
    struct Listened(App, usize);

    impl WindowContent for Listened {
        fn frame(&mut self, ui: &mut egui::Ui) {
            self.1 += usize::from(self.0.cue.is_some());
            self.0.frame(ui);
        }
    }

    let node = real_node();
    let mut window = TestWindow::on(Listened(app(node.clone()), 0));
    node.send(Command::PlayAlone(Hosting::new(games::find("manor").unwrap(), 3), Skill::Easy));
    window.settle();
    node.send(Action::PlayForMe(true).into());
    window.harness().step();
    assert!(node.snapshot().owner.table().unwrap().finish.is_some());
    assert!(!window.settle().shows("A fair game") && window.read_on().shows("A fair game"));
    // The first moment may be a secret one, which has no sound. The last is public.
    assert!(window.window().1 > 0);
}

#[test]
fn a_new_table_is_named_in_the_windows_language() {
    let (mut window, node) = open_real();
    window.click("Settings").click("Deutsch");
    node.send(Command::Host(Hosting::new(games::find("manor").unwrap(), 3)));
    assert!(window.settle().shows("Tisch") && !window.shows("Ann's table"));
}

#[test]
fn the_computer_stays_awake_in_a_lobby_and_at_a_game() {
    let is_needed = |node: FakeNode| crate::app::attention::is_needed(&node.snapshot());
    let nodes = [open(|_| ()).1, lobby::open_lobby(lobby::lobby(1)).1, open_table(|_| ()).1];
    assert_eq!(nodes.map(is_needed), [false, true, true]);
}

#[test]
fn the_host_is_called_when_all_are_ready() {
    let (mut window, node) = lobby::open_lobby(lobby::lobby(0));
    assert!(!window.asks(&ATTENTION));
    let ready = waxseal_node::LobbyView { may_start: true, ..lobby::lobby(0) };
    Arc::make_mut(&mut node.0.borrow_mut().0).owner.location = Location::Lobby(ready.into());
    assert!(window.asks(&ATTENTION) && !window.asks(&ATTENTION));
}

#[test]
fn a_latecomer_is_put_to_the_vote_by_name_and_the_host_can_remove_a_lent_seat() {
    let (mut window, node) = open_table(|table| {
        let ballot = super::table::ballot(Proposal::Admit(Seat(2)));
        table.ballot = Some(BallotView { newcomer: Some("Zane".into()), ..ballot });
        table.seats[1].person.lender = Some("Dainis".into());
    });
    assert!(window.shows("Zane has come late. May they take over from the bot Carla?"));
    window.click("Agree").click("Spectators").click("Remove Bruno");
    assert!(node.sent_text().starts_with("Vote(true); Arrange(Dismiss("));
}

#[test]
fn the_windows_size_is_stored_once_it_has_settled() {
    let (mut window, node) = open(|snapshot| snapshot.settings.window = Some([1280, 720]));
    window.harness().input_mut().viewports.entry(ViewportId::ROOT).or_default().monitor_size =
        Some([2560.0, 1440.0].into());
    window.settle().harness().set_size([1400.0, 800.0].into()).step();
    assert!(node.sent().is_empty());
    window.read_on();
    assert!(
        matches!(node.sent().last(), Some(Command::Configure(settings)) if settings.window == Some([1400, 800]))
    );
}

#[test]
fn forced_moves_are_not_offered_at_a_shared_window() {
    let (mut window, _) = open_table(|table| table.seats[1].person.who = table.seats[0].person.who);
    assert!(window.click("Menu").shows("End the game") && !window.shows("forced moves"));
}

#[test]
fn nobody_is_called_or_waited_for_over_a_decision_that_is_optional() {
    let is_optional = |table: &TableView| table.seat.is_some_and(|seat| table.play.is_optional(seat));
    let mut table = crate::testing::turns("judgement").into_iter().find(is_optional).unwrap();
    for (seat, status) in Seat::all(Seat::MOST).zip(&mut table.seats) {
        status.awaited = ago(if table.play.is_optional(seat) { 130 } else { 1 });
    }
    assert!(!crate::screens::table::sitting::is_wanted(&table));
    let (window, _) = open(|snapshot| snapshot.owner.location = Location::Table(table.into()));
    assert!(window.shows("Waiting for ") && !window.shows(" players"));
    assert!(!window.shows("Your turn") && !window.shows("Nudge") && !window.shows("Hand to a bot"));
}
