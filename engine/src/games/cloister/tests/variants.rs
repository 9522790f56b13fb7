//! The options of a table: the board, the double move and the classic rules.

use super::*;
use crate::lockstep::Lockstep;

fn started(setup: &Setup) -> Referee<Cloister> {
    Referee::new(&setup.clone().with("guards", "0"), Luck::seeded(1)).unwrap()
}

fn first_room(setup: &Setup) -> String {
    say(&started(setup).game().convent().room_of(at(1)).name.text())
}

#[test]
fn the_board_is_chosen_by_an_option_and_named_in_the_view() {
    let table = Setup::plain::<Cloister>(3);
    assert_eq!(first_room(&table), "Library");
    let table = table.with("board", "priory");
    assert_eq!(first_room(&table), "Dovecote");
    assert_eq!(started(&table).play().view_json(ANN, &[])["game"]["variant"]["board"], "priory");
}

#[test]
fn c2_the_priorys_cells_go_by_lot_and_each_with_its_head_start() {
    let table = Setup::plain::<Cloister>(4).with("guards", "0").with("board", "priory");
    let (rules, mut dealt) = (table.rules::<Cloister>().unwrap(), std::collections::BTreeSet::new());
    for seed in 0..40 {
        let mut referee = Referee::<Cloister>::before_first_step(rules.clone(), &table, Luck::seeded(seed));
        referee.play_on();
        assert_eq!(referee.game().seats_of(|_| true), [ANN, BEA, Seat(3)]);
        for novice in &referee.game().novices {
            assert_eq!(referee.view(novice.seat).secrets.errand.as_ref().unwrap().at, novice.cell);
            assert_eq!(novice.grace(), u8::from(novice.cell == at(155)));
        }
        dealt.insert(numbers(referee.game().novices.iter().map(|novice| novice.cell)));
    }
    assert_eq!(dealt.len(), 6);
}

#[test]
fn a_file_has_its_own_priory_or_else_the_built_in_one_with_the_files_numbers() {
    let table = |content: String| Setup { content, ..Setup::plain::<Cloister>(3) }.with("board", "priory");
    assert_eq!(first_room(&table(Cloister::INFO.content.replace("@cloister-room-dovecote", "Loft"))), "Loft");
    let without = table(RELEASED.replace("rounds = 15", "rounds = 12"));
    assert_eq!((first_room(&without), started(&without).game().convent().rounds()), ("Dovecote".into(), 12));
}

/// A record of a file with no priory does not hold the board that was played. If the built-in priory is to
/// change, `built_in_priory` must go on reading this one, from `earlier_content`.
#[test]
fn the_priory_of_a_file_that_has_none_never_changes() {
    let (_, priory) = Cloister::INFO.content.split_once("\n[priory]").unwrap();
    let digest =
        priory.bytes().fold(0u64, |hash, byte| (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3));
    assert_eq!(digest, 0x8b92_4111_a098_698f);
}

#[test]
fn c5_with_the_double_move_the_novices_move_twice_in_round_one_only() {
    let mut night = Night::under(Setup::plain::<Cloister>(2).with("double-move", "on"));
    assert_eq!(say(&night.game().headline()), "The novices choose the first of their two moves.");
    night.will_roll(&[1, 1, 2, 1]).go(Run, &[146, 127, 112, 97, 96]).go(Sneak, &[95]);
    let played = |pace, pips| Event::Played { seat: ANN, pace, pips };
    assert_eq!(night.told(), [played(Run, 1), Event::MoveAgain, played(Sneak, 2)]);
    assert_eq!((night.game().round, night.game().phase), (1, Phase::Patrol(Abbess)));
    night.pass().hush();
    assert_eq!((night.game().round, night.game().phase), (2, Phase::Patrol(Abbess)));
}

#[test]
fn c13_under_the_classic_rules_a_guard_sees_all_round() {
    let figure = |rules| {
        let mut night = Night::under(Setup::plain::<Cloister>(2).with("rules", rules));
        night.post(Abbess, 49, East, PROCESSION).put(ANN, 47).hush().novice(ANN).figure
    };
    assert_eq!((figure("house"), figure("classic")), (None, Some(at(47))));
}

#[test]
fn c27_the_classic_rules_have_no_blessings_and_no_grace() {
    let table = Setup::plain::<Cloister>(3).with("rules", "classic");
    let referee = started(&table);
    assert!(Seat::all(3).all(|seat| referee.view(seat).secrets.blessing.is_none()));
    assert!(referee.game().blessings.is_empty() && referee.view(ANN).secrets.errand.is_some());

    let mut night = Night::under(Setup::plain::<Cloister>(2).with("rules", "classic"));
    night.0.arrange(|game| game.blessed = None);
    night.post(Abbess, 49, East, PROCESSION).put(ANN, 52).hush().begin(Walk, &[50, 51, 52, 64]);
    assert_eq!((night.novice(ANN).caught, night.novice(ANN).grace()), (true, 0));
    assert_eq!(night.game().menu(KEEPER), [Choice::Listen, Stop]);

    let report = Report { extra_step: true, ..Report::default() };
    let foul = night.game().clone().take_report(ANN, report, &mut Vec::new()).unwrap_err();
    assert_eq!(say(&foul.text), "Played a blessing in round 1, though the classic rules have none.");
}

#[test]
fn rules_version_one_has_no_grace_and_ignores_the_options() {
    let table = Setup::of_version(Cloister::INFO, 1, 2);
    let mut night =
        Night::under(table.with("double-move", "on").with("rules", "classic").with("board", "priory"));
    night.post(Abbess, 49, East, PROCESSION).put(ANN, 52).hush().begin(Walk, &[50, 51, 52]);
    assert_eq!((night.novice(ANN).caught, night.novice(ANN).grace()), (true, 0));
    assert!(night.game().has_blessings());
}
