//! A guest who is away holds nobody up for long, and loses no vote and no secret by it.

use super::*;

/// Ann hosts Bo, whose guest is Cy's phone.
fn table_with_a_phone() -> (Lan, [Pc; 2], PersonId) {
    let (mut lan, all @ [ann, bo]) = friends(["Ann", "Bo"]);
    lan.send(ann, Command::Host(Hosting::new(GAMBLE, 3)));
    lan.join(bo, ann);
    let cy = lan.phone(bo, 1, "Cy");
    lan.start_all(&all);
    lan.table_of(bo, cy, |table| table.prompt.is_some());
    (lan, all, cy)
}

#[test]
fn a_locked_phone_that_owes_no_decision_keeps_its_seat_and_its_vote() {
    let (mut lan, [ann, bo], cy) = table_with_a_phone();
    lan.decide(bo);
    lan.lend(bo, Lend::Away(cy, lan.now));
    lan.run_for(seconds(400));
    lan.send_all(ann, [Action::StandIn(Seat(2)).into(), Action::ProposeStop.into()]);
    lan.table(bo, |table| table.ballot.is_some());
    lan.send(bo, Action::Vote(true).into());
    let table = lan.table(ann, |table| table.last_ballot.is_some());
    assert!(!table.seats[2].stand_in && !table.last_ballot.unwrap().carried);
}

#[test]
fn a_phone_that_has_gone_home_blocks_no_vote_on_a_computer_that_is_away() {
    let (mut lan, [ann, bo], cy) = table_with_a_phone();
    lan.decide(bo);
    lan.lend(bo, Lend::Away(cy, lan.now));
    lan.kill(ann);
    for (waited, carries) in [(20, false), (300, true)] {
        lan.run_for(seconds(waited));
        lan.send(bo, Action::ProposeStop.into());
        lan.run_for(seconds(65));
        assert_eq!(lan.table(bo, |_| true).last_ballot.map(|last| last.carried), Some(carries));
    }
}

#[test]
fn a_computer_that_goes_away_while_a_bot_plays_for_its_owner_is_shown_as_that_person() {
    let (mut lan, [ann, bo], _) = table_with_a_phone();
    lan.send(bo, Action::PlayForMe(true).into());
    lan.table(ann, |table| table.seats[1].stand_in);
    lan.kill(bo);
    assert!(!lan.table(ann, |table| table.seats[1].away.is_some()).seats[1].stand_in);
}

#[test]
fn a_moment_of_play_for_me_does_not_restart_the_clock() {
    let (mut lan, [ann]) = friends(["Ann"]);
    lan.send(ann, Command::Host(Hosting { clock: Some(seconds(20)), ..Hosting::new(GAMBLE, 2) }));
    let bo = lan.phone(ann, 1, "Bo");
    lan.start_all(&[ann]);
    lan.table_of(ann, bo, |table| table.prompt.is_some());
    lan.decide(ann);
    let before = lan.table_of(ann, bo, |table| table.deadline.is_some());
    lan.run_for(seconds(15));
    lan.act(ann, bo, Action::PlayForMe(true));
    lan.act(ann, bo, Action::PlayForMe(false));
    let after = lan.table_of(ann, bo, |table| table.deadline.is_some());
    assert_eq!((after.prompt, after.deadline), (before.prompt, before.deadline));
}

/// Plays game after game until a guest has a decision with one legal answer, and returns its step.
fn play_until_forced(lan: &mut Lan, pc: Pc, guest: PersonId) -> waxseal_engine::GameStep {
    for _ in 0..2000 {
        lan.run_for(seconds(2));
        let table = lan.table_of(pc, guest, |_| true);
        if let (Some(seat), Some(step)) = (table.seat, table.prompt)
            && table.play.offers(seat, &[]).unwrap().len() == 1
        {
            return step;
        } else if table.finish.is_some() {
            for person in [PersonId::OWNER, guest] {
                lan.act(pc, person, Action::Again(None));
            }
            lan.start_all(&[pc]);
        } else {
            lan.decide(pc);
        }
    }
    panic!("no decision was forced");
}

#[test]
fn no_forced_decision_is_made_while_the_others_could_tell_that_nobody_made_it() {
    for screen in [Screen::Phone, Screen::Window] {
        let (mut lan, [ann]) = friends(["Ann"]);
        lan.send(ann, Command::Host(Hosting::new(POCKET, 2)));
        let bo = if screen == Screen::Phone { lan.phone(ann, 1, "Bo") } else { lan.share(ann, "Bo") };
        lan.start_all(&[ann]);
        let step = play_until_forced(&mut lan, ann, bo);
        lan.lend(ann, Lend::Away(bo, lan.now));
        lan.act(ann, bo, Action::SkipForced(true));
        lan.run_for(seconds(60));
        lan.lend(ann, Lend::Back(bo));
        assert_eq!(lan.table_of(ann, bo, |_| true).prompt, Some(step));
        lan.run_for(seconds(60));
        assert_eq!(lan.table_of(ann, bo, |_| true).prompt == Some(step), screen == Screen::Window);
    }
}

#[test]
fn at_a_lender_with_no_window_a_closed_page_gives_its_seat_to_a_browser_that_waits() {
    let mut lan = Lan::new(1);
    let pc = lan.add_lender("Shelf", 2);
    lan.send(pc, Command::Host(Hosting::new(POCKET, 2)));
    let [ann, closed] = [(1, "Ann"), (2, "Bo")].map(|(number, name)| lan.phone(pc, number, name));
    lan.lend(pc, Lend::Away(ann, lan.now));
    lan.run_for(seconds(100));
    assert_eq!(seat_names(&lan.lobby(pc, |_| true)), ["Ann", "Bo"], "nobody wants Ann's seat");
    lan.lend(pc, Lend::Back(ann));

    let began = lan.now;
    lan.lend(pc, Lend::Away(closed, began));
    let again = lan.phone(pc, 3, "Bo");
    lan.view(pc, again, |view| view.standing == Standing::Seated);
    assert_eq!(lan.now - began, seconds(60));
    assert_eq!(seat_names(&lan.lobby(pc, |_| true)), ["Ann", "Bo"]);
    assert_eq!(lan.view(pc, closed, |_| true).standing, Standing::Outside);
}
