mod help;
mod tools;

use super::CloisterView;
use crate::harness::TableHarness;
use waxseal_engine::games::cloister::{Blessing, Choice, Cloister, Errand, Event, Guard, Pace, Phase, Space};
use waxseal_engine::{Game, Luck, Referee, Seat, Setup};

type Table = TableHarness<CloisterView>;

/// The window's seat. As a novice, she sleeps on 154.
const ANN: Seat = Seat(0);

/// A table on the first released convent, so that tuning the built-in content moves none of these positions.
fn setup(seats: usize, guards: &str) -> Setup {
    let content = Cloister::INFO.earlier_content[0].text.to_owned();
    Setup { content, ..Setup::plain::<Cloister>(seats) }.with("guards", guards)
}

/// A table of two, at Ann's first turn as a novice who holds that blessing.
fn novice_with(blessing: Blessing) -> Table {
    let holds = |&seed: &u64| {
        let referee = Referee::<Cloister>::new(&setup(2, "1"), Luck::seeded(seed)).unwrap();
        referee.view(ANN).secrets.blessing == Some(blessing)
    };
    let mut table = Table::with(&setup(2, "1"), (0..).find(holds).unwrap());
    table.skip_to_turn();
    table
}

fn errand(table: &Table) -> &Errand {
    table.play().view(ANN).unwrap().secrets.errand.as_ref().unwrap()
}

fn space(table: &Table, number: u8) -> String {
    table.labels().into_iter().find(|label| label.starts_with(&format!("Space {number},"))).unwrap()
}

fn click(table: &mut Table, number: u8) -> &mut Table {
    let label = space(table, number);
    table.click(&label);
    table
}

fn told(table: &Table, wanted: impl Fn(&Event) -> bool) -> bool {
    let secret = table.play().view(ANN).unwrap().private_log;
    table.play().log().iter().chain(secret).any(|logged| wanted(&logged.event))
}

#[test]
fn a_novice_plots_a_path_takes_a_step_back_and_seals_it() {
    let mut table = novice_with(Blessing::Nudge);
    assert!(!table.usable().contains(&"Seal the move".to_owned()));
    table.click("Space 145, Dormitory").click("Space 124, East passage");
    assert!(table.shows("Run to 124. Nobody sees you. Nobody can hear you."));
    table.click("Take back");
    assert!(table.shows("Walk to 125."));
    assert_eq!(table.decisions(), 0);
    table.click("Run").click("Seal the move");
    assert_eq!(
        errand(&table).path.iter().map(|space| space.number()).collect::<Vec<_>>(),
        [154, 146, 145, 126, 125]
    );
    assert!(told(&table, |event| matches!(event, Event::Played { pace: Pace::Run, .. })));
}

#[test]
fn a_novice_stands_still_by_picking_her_own_space() {
    let mut table = novice_with(Blessing::Nudge);
    click(&mut table, 154).click("Seal the move");
    assert!(told(&table, |event| matches!(event, Event::Played { pace: Pace::Still, .. })));
}

#[test]
fn pointing_tells_what_a_move_risks_and_why_another_cannot_be_made() {
    let mut table = novice_with(Blessing::Nudge);
    table.click("Walk").click("Space 146, Dormitory").point_at("Space 96, East passage");
    assert!(
        table.shows("Walk takes at least 3 steps.") && !table.usable().contains(&"Seal the move".to_owned())
    );
    assert_eq!(table.explanation("Space 96, East passage"), "Too far. Steps to there: 5. Moves at a run: 1.");

    let risky = |referee: &Referee<Cloister>| {
        let (game, at) = (referee.game(), referee.view(ANN).secrets.errand.as_ref().unwrap().at);
        game.phase() == Phase::Plot && game.faces_heard(at, Pace::Still) > 0 && !game.novices()[0].caught
    };
    let reached = (0..)
        .map(|seed| Table::with(&setup(2, "1"), seed))
        .find_map(|mut table| table.skip_until(risky).is_asked().then_some(table));
    let mut table = reached.unwrap();
    let faces = table.play().game().faces_heard(errand(&table).at, Pace::Still);
    assert!(table.click("Stand still").shows(&format!("Chance of being heard: {faces} in 6.")));
}

#[test]
fn a_novice_plays_her_blessing_from_its_card() {
    let mut table = novice_with(Blessing::ExtraStep);
    table.click("Swift feet").click("Space 95, East passage").click("Seal the move");
    assert_eq!(errand(&table).path.len(), 7);

    let mut table = novice_with(Blessing::FalseNoise);
    table.click("Stand still").click("Thrown pebble").click("Space 88, Cloister").click("Seal the move");
    assert!(told(&table, |event| matches!(event, Event::Heard { toward, .. } if toward.number() == 88)));
}

#[test]
fn the_guards_pick_routes_and_move_with_one_order_each() {
    let mut table = Table::with(&setup(2, "0"), 1);
    table.click("Matins").click("Take the route").click("The stores").click("Take the route");
    table.click("Space 46, Cloister");
    assert!(table.shows("The Abbess walks to 46, and listens."));
    table.click("Go").click("Space 133, Pantry");
    assert!(table.shows("The Prioress runs to 133, and stops."));
    table.click("Go");
    assert_eq!(table.play().game().guards().map(|patrol| patrol.at.number()), [46, 133]);
    table.click("Listen");
    assert!(told(&table, |event| matches!(event, Event::Listened { guard: Guard::Abbess, .. })));
    assert_eq!(table.play().game().round(), 2);
}

/// Plays the novice at seat 1 by hand, while the guards take the first option that ends their move.
fn stroll(table: &mut Table, moves: &[&[u8]]) {
    for path in moves {
        let steps = path.iter().map(|&number| Choice::Step(Space::new(number).unwrap()));
        let referee = table.referee();
        while let Some(prompt) = referee.prompt().filter(|prompt| prompt.seat == ANN) {
            referee.pick(prompt.options.iter().position(|&option| option == Choice::Stop).unwrap_or(0));
        }
        referee.luck().will_roll([0, 0]);
        for choice in [Choice::Pace(Pace::Run)].into_iter().chain(steps).chain([Choice::Stop]) {
            referee.choose(choice).unwrap();
        }
    }
    table.settle();
}

#[test]
fn a_guard_halts_for_new_orders_when_she_spots_a_novice_and_then_catches_her() {
    let mut table = Table::with(&setup(2, "0"), 1);
    // The Abbess is on Matins, and after two walks faces the chapel's door from 48.
    stroll(&mut table, &[&[146, 127, 112, 97, 96], &[81, 68, 54, 38, 37], &[36, 35, 34, 22]]);
    table.click("Run");
    click(&mut table, 19).click("Go");
    assert!(told(&table, |event| matches!(event, Event::Spotted { .. })));
    assert_eq!(table.play().game().guards()[Guard::Abbess].at.number(), 33);
    // Her way to 22 passes the end of her route, and her orders outlast the choice of the next.
    click(&mut table, 22).click("Go").click("The bells").click("Take the route");
    assert!(told(&table, |event| matches!(event, Event::Caught { guard: Guard::Abbess, .. })));
    assert!(table.explanation("Bruno in round 3").contains("The Abbess catches Bruno on 22"));

    table.sit(Some(Seat(1))).skip_to_turn();
    let way = table.play().game().ways_home(&table.play().game().novices()[0]).remove(0);
    click(&mut table, way[way.len() - 1].number()).click("Stay caught").click("Go");
    assert!(told(
        &table,
        |event| matches!(event, Event::WentHome { path, at_large: false, .. } if *path == way)
    ));
}

#[test]
fn only_she_and_an_open_replay_are_shown_where_she_is() {
    let mut table = Table::with(&setup(3, "1"), 1);
    table.skip_until(|referee| referee.game().round() == 2);
    let here = space(&table, errand(&table).at.number());
    let shown = |table: &mut Table| table.explanation(&here).contains("Ann stands here.");
    assert!(shown(&mut table));
    assert!(!shown(table.sit(Some(Seat(1)))) && !shown(table.sit(None)));
    assert!(shown(table.replay_as(None)) && !shown(table.replay_as(Some(Seat(2)))));
}

#[test]
fn a_whole_game_can_be_played_by_keyboard_on_either_side() {
    let priory = Setup::plain::<Cloister>(2).with("board", "priory").with("double-move", "on");
    let classic = Setup::plain::<Cloister>(2).with("rules", "classic");
    for (setup, guards) in [(&priory, "0"), (&priory, "1"), (&classic, "0")] {
        let mut table = Table::with(&setup.clone().with("guards", guards), 2);
        assert!(table.play_out_by_keyboard().play().ending().is_some());
        assert!(table.decisions() > 5);
    }
}

#[test]
fn all_fits_at_a_full_table_with_long_names() {
    let mut table = Table::with(&Setup::plain::<Cloister>(7).with("guards", "1"), 3);
    table
        .long_names()
        .guided()
        .sit(Some(Seat(1)))
        .skip_to_option(|choice| matches!(choice, Choice::Route(_)));
    table.sit(Some(ANN)).skip_until(|referee| referee.game().round() == 4).skip_to_turn();
    table.sit(Some(Seat(1))).skip_to_turn();
    table.key(egui::Key::R).key(egui::Key::Escape);
    table.skip_until(|_| false).replay_as(Some(ANN)).replay_as(None);
    assert_eq!(table.cut_off(), [""; 0]);
}
