//! The set-up, and the checks on content.

use super::*;
use crate::game::load::load;
use std::collections::BTreeSet;

/// What is wrong with the tests' content after these replacements.
#[track_caller]
fn refusal(changes: &[(&str, &str)]) -> String {
    refusal_of(RELEASED, changes)
}

#[track_caller]
fn refusal_of(content: &str, changes: &[(&str, &str)]) -> String {
    let mut text = content.to_owned();
    for (old, new) in changes {
        assert!(text.contains(old), "the content lacks {old:?}");
        text = text.replace(old, new);
    }
    let error = load::<Cloister>(&text).err().expect("the content is accepted");
    format!("{}: {}", error.field, crate::words::english(&error.problem))
}

#[test]
fn c1_one_seat_plays_both_guards_by_asking_or_by_lot() {
    let keepers = |setup: &Setup| {
        (0..60).map(|seed| dealt(setup, seed).game().guards_seat.unwrap().0).collect::<BTreeSet<_>>()
    };
    let table = Setup::plain::<Cloister>(4);
    assert_eq!(keepers(&table), [0, 1, 2, 3].into());
    assert_eq!(keepers(&table.clone().with("guards", "1,3")), [1, 3].into());
    assert_eq!(keepers(&table.clone().with("guards", "2")), [2].into());
    assert_eq!(dealt(&table.with("guards", "2"), 0).game().seats_of(|_| true), [Seat(0), Seat(1), Seat(3)]);
    assert_eq!(Cloister::INFO.seats, 2..=7);
}

#[test]
fn c2_novices_start_in_their_cells_and_guards_in_the_chamber() {
    let referee = dealt(&Setup::plain::<Cloister>(7).with("guards", "0"), 0);
    let places = Seat::all(7).filter_map(|seat| Some(referee.view(seat).secrets.errand.as_ref()?.at));
    assert_eq!(numbers(places), [154, 129, 153, 114, 155, 148]);
    for patrol in referee.game().guards {
        assert_eq!(say(&CONVENT.room_of(patrol.at).name.text()), "Abbess’s chamber");
    }
    let plan = CONVENT.plan();
    assert_eq!(plan.spots().filter_map(|spot| plan.space_at(spot)).count(), 155);
}

#[test]
fn c2_a_board_is_refused_unless_it_has_155_joined_spaces_and_cells_in_the_corner() {
    let once = "plan: expected each space from 1 to 155 once, but";
    assert_eq!(refusal(&[("chs  9 |", "chs chs|")]), format!("{once} 9 is missing"));
    assert_eq!(refusal(&[("chs  9 |", " 8   9 |")]), format!("{once} 8 is drawn twice"));
    assert_eq!(
        refusal(&[("chs  9 |", "156  9 |")]),
        "plan: expected a space from 1 to 155, or furniture, in line 2 of the plan, at character 50, not \"156\""
    );
    assert_eq!(
        refusal(&[("|41  42 |", "|41 |42 |")]),
        "plan: expected a path to every space, but none leads to 41"
    );
    assert_eq!(
        refusal(&[("cells = [154", "cells = [41")]),
        "cells[0]: expected a space along the lower right edge"
    );
    assert_eq!(
        refusal(&[("cells = [154", "cells = [152")]),
        "cells[0]: expected a space whose only way out is one door"
    );
    assert_eq!(refusal(&[("154, 129", "154, 154")]), "cells[1]: expected a cell that no other novice has");
    assert_eq!(
        refusal(&[("chamber = 87", "chamber = 102")]),
        "chamber: expected a space that is no cell and has one door to face"
    );
    assert_eq!(refusal(&[("chamber = 87", "chamber = 156")]), "chamber: expected a space from 1 to 155");
}

#[test]
fn a_malformed_plan_or_number_is_refused() {
    assert!(
        refusal(&[("|41  42 |", "#41  42 |")]).starts_with("plan: expected |, D, L, : or a gap in line 8")
    );
    assert!(
        refusal(&[("+-D-+-D-+-D-+", "+-X-+-D-+-D-+")])
            .starts_with("plan: expected ---, -D-, -L-, ... or a gap")
    );
    assert_eq!(refusal(&[("|41  42 |", "│41  42 |")]), "plan: expected only ASCII letters, digits and lines");
    let wide = format!("|155|{}|", " ".repeat(200));
    assert_eq!(refusal(&[("|155|", &wide)]), "plan: expected at most 32 columns and 32 rows of tiles");
    assert_eq!(refusal(&[("rounds = 15", "rounds = 9")]), "rounds: expected 10 to 30 rounds");
    assert_eq!(refusal(&[("sight = 6", "sight = 0")]), "sight: expected 1 to 12 spaces");
    assert_eq!(refusal(&[("catches = [2", "catches = [0")]), "catches[0]: expected 1 to 20 catches");
    assert_eq!(refusal(&[("still = 3", "still = 7")]), "hush.still: expected 0 to 6 pips");
    assert_eq!(refusal(&[("[[6, 4, 5, 3]]", "[]")]), "rooms[0].areas: expected 1 to 16 areas");
    assert_eq!(
        refusal(&[("[[6, 4, 5, 3]]", "[[6, 4, 50, 3]]")]),
        "rooms[0].areas[0]: expected one or more tiles inside the plan"
    );
    assert_eq!(
        refusal(&[("[[0, 0, 3, 2]]", "[[0, 0, 2, 2]]")]),
        "rooms: expected a room for every space, but 2 has none"
    );
}

#[test]
fn grace_is_bounded_and_the_priory_is_checked_as_the_convent_is() {
    let with = |line| refusal(&[("sight = 6", &format!("sight = 6\n{line}"))]);
    assert_eq!(with("grace = 10"), "grace: expected 0 to 9 steps");
    assert_eq!(with("head_start = [[], [0, 10], [], [], [], []]"), "head_start[1][1]: expected 0 to 9 steps");
    assert_eq!(
        with("head_start = [[], [1], [], [], [], []]"),
        "head_start[1]: expected no numbers, or one for each of 2 novices"
    );
    assert_eq!(
        refusal_of(Cloister::INFO.content, &[("chamber = 61", "chamber = 60")]),
        "priory.chamber: expected a space that is no cell and has one door to face"
    );
}

#[test]
fn c3_each_novice_alone_knows_her_wish_and_no_two_are_the_same() {
    let referee = dealt(&Setup::plain::<Cloister>(7).with("guards", "0"), 5);
    let wishes =
        |seat| referee.view(seat).faces.known().filter_map(|(_, face)| WishId::of(face)).collect::<Vec<_>>();
    assert_eq!(wishes(KEEPER), []);
    let mut all = BTreeSet::new();
    for seat in KEEPER.others(7) {
        let wish = referee.view(seat).secrets.errand.as_ref().unwrap().wish;
        assert_eq!(wishes(seat), [wish]);
        assert!(all.insert(CONVENT.wish(wish).key) && all.insert(CONVENT.wish(wish).space));
    }
}

#[test]
fn c4_a_lock_yields_to_any_key_and_to_a_guard() {
    let mut night = Night::new(2);
    night.put(ANN, 117).begin(Sneak, &[]);
    assert_eq!(night.refusal(Step(at(116))), "The door from 117 to 116 is locked, and takes a key.");
    night.give_key(ANN).go(Sneak, &[116]).begin(Run, &[]);
    assert_eq!((night.errand(ANN).at, night.guard(Abbess).at), (at(116), at(3)));
    assert_eq!(night.steps(&[2]).guard(Abbess).at, at(2));
}

/// Counts the rounds by trying every legal move, with none of the check's short cuts.
#[test]
fn c4_every_round_trip_takes_nine_or_ten_rounds_on_both_boards() {
    for board in ["convent", "priory"] {
        round_trips(&Setup::plain::<Cloister>(2).with("board", board).rules::<Cloister>().unwrap());
    }
}

fn round_trips(convent: &Convent) {
    for (wish, cell) in
        WishId::all().flat_map(|id| convent.content.cells.map(|cell| (convent.wish(id), cell)))
    {
        let mut known = BTreeSet::from([(cell, false, false)]);
        let (mut front, mut rounds) = (vec![(cell, false, false)], 0);
        while !known.contains(&(cell, true, true)) {
            for (from, has_key, has_wish) in std::mem::take(&mut front) {
                Stride::new(from, Spaces::default().with(wish.key), has_key, Spaces::default()).explore(
                    convent,
                    5,
                    &mut |to, _| {
                        let state = (to.at, to.has_key, has_wish || (to.has_key && to.at == wish.space));
                        if known.insert(state) {
                            front.push(state);
                        }
                    },
                );
            }
            rounds += 1;
        }
        assert!((9..=10).contains(&rounds), "{wish:?} takes {rounds} rounds from {cell}");
    }
}

#[test]
fn c4_wishes_are_refused_unless_locked_away_evenly_far_and_open_from_two_sides() {
    let novel = |to| refusal(&[("key = 18, space = 2 ", to)]);
    assert_eq!(novel("key = 18, space = 3 "), "wishes[0].space: expected a space behind locked doors");
    assert_eq!(
        novel("key = 14, space = 2 "),
        "wishes[0].key: expected a space that every cell reaches without a key"
    );
    assert_eq!(
        novel("key = 154, space = 2 "),
        "wishes[0].key: expected a space with no cell, key or wish on it"
    );
    assert_eq!(
        novel("key = 18, space = 23 "),
        "wishes[0]: expected a round trip of 9 or 10 rounds, but from cell 154 it takes 8"
    );
    assert_eq!(
        novel("key = 72, space = 14 "),
        "wishes[0]: expected a round trip of 9 or 10 rounds, but from cell 155 it takes 12"
    );
    assert_eq!(
        novel("key = 18, space = 41 "),
        "wishes[0].space: expected a space with two approaches, but every path to it passes 42"
    );
    assert_eq!(
        novel("key = 152, space = 2 "),
        "wishes[0].key: expected a space with two approaches, but every path to it passes 143"
    );
    assert_eq!(refusal(&[("  { name = \"@cloister-wish-novel\"", "#")]), "wishes: expected 8 wishes");
    assert_eq!(
        refusal(&[("kind = \"garden\"", "kind = \"yard\"")]),
        "rooms: expected a corridor, a garden, a chapel and a room"
    );
}

#[test]
fn c16_routes_are_refused_unless_they_link_five_ends_and_watch_every_goal() {
    let without = |names: &[&str]| {
        let lines: Vec<String> =
            names.iter().map(|name| format!("  {{ name = \"@cloister-route-{name}\"")).collect();
        refusal(&lines.iter().map(|line| (line.as_str(), "#")).collect::<Vec<_>>())
    };
    assert_eq!(without(&["matins", "stores", "vigil"]), "routes: expected 14 to 64 routes");
    assert_eq!(without(&["accounts"]), "routes: expected a route that comes within sight of 45");
    let matins = |to| refusal(&[("[87, 88, 74, 60, 46, 47, 48, 49, 33, 19]", to)]);
    assert_eq!(matins("[87, 88, 74]"), "routes: expected 5 end points, not 6");
    assert_eq!(matins("[87]"), "routes[0].spaces: expected 2 to 155 spaces");
    assert_eq!(matins("[87, 73]"), "routes[0].spaces[1]: expected a space one step from 87");
    assert_eq!(
        matins("[87, 88, 87]"),
        "routes[0].spaces[2]: expected a space that is no cell, and not on the route already"
    );
    assert_eq!(
        matins("[146, 154]"),
        "routes[0].spaces[1]: expected a space that is no cell, and not on the route already"
    );
    assert_eq!(refusal(&[("chamber = 87", "chamber = 101")]), "chamber: expected an end point of the routes");
    let dead_end = [
        (
            "[85, 70, 71, 58, 43, 44, 45, 59, 73, 74, 88, 87]",
            "[87, 88, 74, 73, 59, 45, 44, 43, 58, 71, 70, 85]",
        ),
        ("[85, 99, 100, 117, 118, 119, 134, 135, 136, 137, 138, 139]", "[87, 102, 101, 100, 99, 85]"),
        ("[85, 70, 71, 58, 43, 29, 30, 31, 32, 16, 17, 18, 19]", "[87, 102, 101, 100, 99, 85]"),
    ];
    assert_eq!(refusal(&dead_end), "routes: expected routes that lead from 85 to 19");
}
