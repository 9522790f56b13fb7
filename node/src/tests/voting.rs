//! Ballots at tables where one computer holds several voters.

use super::*;
use waxseal_engine::Words;

const OWNER: PersonId = PersonId::OWNER;

fn count(lan: &mut Lan, pc: Pc, person: PersonId) -> Option<(usize, usize, bool)> {
    lan.run_for(seconds(2));
    lan.table_of(pc, person, |_| true).ballot.map(|ballot| (ballot.yes, ballot.voters, ballot.asks_you))
}

fn log(table: &TableView) -> Vec<String> {
    table.events.iter().map(|event| Words::new("en", &[WORDS]).say(&event.text)).collect()
}

/// Ann and Bo each have one phone as their guest.
fn two_lenders() -> (Lan, [Pc; 2], [PersonId; 2]) {
    let (mut lan, all @ [ann, bo]) = friends(["Ann", "Bo"]);
    lan.send(ann, Command::Host(Hosting::new(POCKET, 4)));
    lan.join(bo, ann);
    let phones = [lan.phone(ann, 1, "Cy"), lan.phone(bo, 2, "Di")];
    lan.start_all(&all);
    (lan, all, phones)
}

#[test]
fn a_game_ends_only_when_every_person_has_said_yes() {
    let (mut lan, all @ [ann, bo], [cy, di]) = two_lenders();
    let watcher = lan.phone(bo, 3, "Sam");
    lan.act(bo, watcher, Action::ProposeStop);
    assert_eq!(lan.notices_of(bo, watcher), [Notice::NoBallot]);
    for yes in [false, true] {
        lan.act(ann, cy, Action::ProposeStop);
        assert_eq!([count(&mut lan, ann, OWNER), count(&mut lan, bo, di)], [Some((1, 4, true)), None]);
        lan.send(ann, Action::Vote(true).into());
        assert_eq!(count(&mut lan, bo, di), Some((2, 4, true)));
        let is_yours = [OWNER, cy].map(|person| lan.table_of(ann, person, |_| true).ballot.unwrap().is_yours);
        assert_eq!(is_yours, [false, true]);
        lan.send(bo, Action::Vote(true).into());
        lan.act(bo, watcher, Action::Vote(!yes));
        let counts =
            [(ann, cy), (bo, OWNER), (bo, di)].map(|(pc, person)| count(&mut lan, pc, person).unwrap());
        assert_eq!(counts, [(3, 4, false), (3, 4, false), (3, 4, true)]);
        lan.act(bo, di, Action::Vote(yes));
        for pc in all {
            let table = lan.table(pc, |table| table.ballot.is_none() && table.finish.is_some() == yes);
            assert_eq!(table.last_ballot.as_ref().map(|last| last.carried), Some(yes));
            assert_eq!(log(&table) == ["The table has voted to end the game."], yes);
        }
    }
}

#[test]
fn a_proposal_can_be_withdrawn_and_lapses_while_a_locked_phone_keeps_its_vote() {
    let mut lan = Lan::new(1);
    let pc = lan.add_lender("Shelf", 2);
    lan.send(pc, Command::Host(Hosting::new(POCKET, 2)));
    let [ann, bo] = [(1, "Ann"), (2, "Bo")].map(|(number, name)| lan.phone(pc, number, name));
    lan.start_all(&[pc]);
    lan.lend(pc, Lend::Away(bo, lan.now));
    for (withdraws, time) in [(true, 0), (false, 60)] {
        let began = lan.now;
        lan.act(pc, ann, Action::ProposeStop);
        assert_eq!(lan.table_of(pc, ann, |_| true).ballot.unwrap().deadline, began + seconds(60));
        if withdraws {
            lan.act(pc, ann, Action::Vote(false));
        }
        let outcome = lan.table_of(pc, ann, |table| table.ballot.is_none()).last_ballot.unwrap();
        assert_eq!((outcome.carried, outcome.at - began), (false, seconds(time)));
    }
    lan.act(pc, ann, Action::StandIn(Seat(1)));
    lan.act(pc, ann, Action::ProposeStop);
    lan.table(pc, |table| table.finish.is_some());
}

#[test]
fn a_computer_with_several_people_is_taken_over_and_each_gets_their_seat_back() {
    let (mut lan, all @ [ann, bo, cy]) = friends(["Ann", "Bo", "Cy"]);
    lan.send(ann, Command::Host(Hosting::new(POCKET, 5)));
    lan.join(bo, ann);
    lan.join(cy, ann);
    let (di, ed) = (lan.phone(cy, 1, "Di"), lan.phone(bo, 2, "Ed"));
    lan.start_all(&all);
    lan.table(ann, |table| table.can_take_over);
    lan.kill(cy);
    for pc in [ann, bo] {
        assert!(!lan.table(pc, |table| table.seats[3].away.is_some()).seats[3].can_stand_in);
    }
    lan.send(ann, Action::ProposeTakeOver(Seat(3)).into());
    assert_eq!(count(&mut lan, bo, ed), Some((1, 3, true)));
    for person in [OWNER, ed] {
        lan.act(bo, person, Action::Vote(true));
    }
    let table = lan.table(ann, |table| table.events.len() == 2);
    assert_eq!(
        log(&table),
        ["Cy", "Di"].map(|name| format!("A bot on Ann's computer takes over from {name}."))
    );
    assert!(!table.play.knows(Seat(2)) && !table.play.knows(Seat(3)));

    lan.try_boot(cy, Some("")).unwrap();
    lan.lend(cy, Lend::Back(di));
    lan.table(ann, |table| table.events.len() == 4 && table.seats[3].held_by.is_none());
    assert_eq!(lan.table_of(cy, di, |_| true).seat, Some(Seat(3)));
    assert_eq!(lan.play_out(&all).audit.verdict, Verdict::Fair);
}

#[test]
fn no_vote_waits_for_ever_for_a_second_player_who_is_away() {
    let (mut lan, all @ [ann, bo, cy, di]) = friends(["Ann", "Bo", "Cy", "Di"]);
    lan.sit_down(&all);
    lan.table(ann, |table| table.can_take_over);
    lan.kill(cy);
    lan.kill(di);
    lan.run_for(seconds(10));
    for command in [Action::ProposeTakeOver(Seat(2)).into(), Action::ProposeStop.into(), Command::HandOver] {
        let began = lan.now;
        lan.send(ann, command);
        lan.table(bo, |table| table.ballot.is_some());
        lan.send(bo, Action::Vote(true).into());
        for pc in [ann, bo] {
            let outcome = lan.table(pc, |table| table.ballot.is_none()).last_ballot.unwrap();
            assert!(!outcome.carried && (59..=62).contains(&(outcome.at - began).as_secs()), "{outcome:?}");
        }
    }
}
