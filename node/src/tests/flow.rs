//! Nobody holds up the table, and the group lasts the evening.

use super::*;

const OWNER: PersonId = PersonId::OWNER;

#[test]
fn the_clock_makes_one_decision_at_a_table_of_two_even_for_a_hung_program() {
    let mut lan = Lan::new(1);
    let (ann, bo) = (lan.add("Ann"), lan.plug_in("Bo"));
    lan[bo].config.attended = false;
    lan.boot(bo);
    lan.send(ann, Command::Host(Hosting::new(GAMBLE, 2)));
    for wrong in [0, 1500, 3_601_000].map(Duration::from_millis) {
        lan.arrange(ann, Arrangement::Clock(Some(wrong)));
        assert_eq!(lan.notice(ann), Notice::BadClock);
    }
    lan.arrange(ann, Arrangement::Clock(Some(seconds(20))));
    assert_eq!(lan.join(bo, ann).clock, Some(seconds(20)));
    lan.start(&[ann, bo]);
    let first = lan.table(bo, |table| table.deadline.is_some());
    assert!(lan.table(ann, |table| table.prompt.is_some()).seats[1].deadline.is_some());
    lan.decide(ann);
    assert_eq!(lan.notice(bo), Notice::OutOfTime);
    assert_eq!(Some(lan.now), first.deadline);
    let next = lan.table(bo, |table| table.deadline.is_some());
    assert!(next.prompt > first.prompt && !next.seats[1].stand_in);

    lan.kill(bo);
    lan.try_boot(bo, Some("")).unwrap();
    assert_eq!(lan.table(ann, |table| table.finish.is_some()).finish.unwrap().audit.verdict, Verdict::Fair);
}

#[test]
fn a_guest_who_has_walked_away_uses_up_the_clock_only_once() {
    let (mut lan, [ann]) = friends(["Ann"]);
    lan.send(ann, Command::Host(Hosting { clock: Some(seconds(20)), ..Hosting::new(GAMBLE, 3) }));
    let (bo, _cy) = (lan.phone(ann, 1, "Bo"), lan.phone(ann, 2, "Cy"));
    lan.start_all(&[ann]);
    lan.lend(ann, Lend::Away(bo, lan.now));
    lan.run_for(seconds(19));
    assert!(!lan.table(ann, |_| true).seats[1].stand_in);
    lan.run_for(seconds(2));
    let table = lan.table(ann, |_| true);
    assert!(table.seats[1].stand_in && !table.seats[2].stand_in);
}

#[test]
fn a_guest_who_is_there_has_all_of_a_long_clock() {
    let (mut lan, [ann]) = friends(["Ann"]);
    lan.send(ann, Command::Host(Hosting { clock: Some(seconds(300)), ..Hosting::new(GAMBLE, 2) }));
    lan.phone(ann, 1, "Bo");
    lan.start_all(&[ann]);
    lan.run_for(seconds(200));
    lan.send(ann, Action::StandIn(Seat(1)).into());
    lan.run_for(seconds(1));
    let bo = &lan.table(ann, |_| true).seats[1];
    assert!(bo.awaited.is_some() && !bo.stand_in);
}

#[test]
fn a_computer_that_is_down_has_no_clock_and_hears_what_was_said_once_it_resumes() {
    let (mut lan, all @ [ann, bo]) = friends(["Ann", "Bo"]);
    lan.send(ann, Command::Host(Hosting { clock: Some(seconds(60)), ..Hosting::new(GAMBLE, 2) }));
    lan.join(bo, ann);
    lan.start(&all);
    let id = lan.table(ann, |table| table.seats[1].deadline.is_some()).id;
    lan.kill(bo);
    assert_eq!(lan.table(ann, |table| table.seats[1].away.is_some()).seats[1].deadline, None);
    lan.send(ann, Action::Chat("Are you there?".to_owned()).into());
    lan.boot(bo);
    lan.run_for(seconds(10));
    lan.send(bo, Command::Resume(id));
    assert_eq!(lan.until(bo, |snapshot| snapshot.owner.group.chat.first().cloned()).text, "Are you there?");
}

#[test]
fn each_person_at_one_window_gets_the_whole_clock() {
    let (mut lan, [ann]) = friends(["Ann"]);
    lan.send(ann, Command::Host(Hosting { clock: Some(seconds(20)), ..Hosting::new(GAMBLE, 2) }));
    let bo = lan.share(ann, "Bo");
    lan.start_all(&[ann]);
    lan.run_for(seconds(15));
    let view = lan.view(ann, OWNER, |_| true);
    lan.decide_for(ann, &view);
    assert_eq!(lan.table_of(ann, bo, |_| true).deadline, Some(lan.now + seconds(20)));
}

#[test]
fn play_for_me_needs_no_vote_at_a_table_of_two() {
    let (mut lan, all @ [ann, bo]) = friends(["Ann", "Bo"]);
    lan.sit_down(&all);
    lan.send(bo, Action::PlayForMe(true).into());
    assert_eq!(lan.table(bo, |_| true).prompt, None);
    let table = lan.play_until(&[ann], |table| table.play.round() >= 2).remove(0);
    assert!(table.seats[1].stand_in && !table.play.knows(Seat(1)));
    lan.send(bo, Action::PlayForMe(false).into());
    lan.table(ann, |table| !table.seats[1].stand_in);
    assert_eq!(lan.play_out(&all).audit.verdict, Verdict::Fair);
}

#[test]
fn a_forced_decision_is_made_on_request_and_takes_as_long_as_its_players_others() {
    let (mut lan, [ann]) = friends(["Ann"]);
    let mut forced = 0;
    lan.send(ann, Action::SkipForced(true).into());
    for _ in 0..12 {
        lan.send(ann, Command::PlayAlone(Hosting::new(POCKET, 2), Skill::Random));
        while let table @ TableView { prompt: Some(step), .. } =
            lan.table(ann, |table| table.prompt.is_some() || table.finish.is_some())
        {
            let is_forced = table.play.offers(Seat(0), &[]).unwrap().len() == 1;
            lan.run_for(seconds(if is_forced { 22 } else { 30 }));
            assert_eq!(lan.table(ann, |_| true).prompt, Some(step));
            if is_forced {
                lan.run_for(seconds(16));
                assert_ne!(lan.table(ann, |_| true).prompt, Some(step));
                forced += 1;
                break;
            }
            lan.decide(ann);
        }
    }
    assert!(forced > 0);
}

#[test]
fn somebody_who_knocks_at_a_full_table_is_shown_and_comes_in_when_a_seat_is_added() {
    let (mut lan, [ann, bo]) = friends(["Ann", "Bo"]);
    lan.send(ann, Command::Host(Hosting { bots: vec![Skill::Easy], ..Hosting::new(POCKET, 2) }));
    lan.send(bo, Command::Join(Joining { knock: true, ..lan.joining(ann) }));
    let cy = lan.phone(ann, 1, "Cy");
    lan.run_for(seconds(60));
    assert_eq!(lan.lobby(ann, |_| true).knocking, ["Cy", "Bo"]);
    assert_eq!(
        [lan.notices_of(bo, OWNER), lan.notices_of(ann, cy)],
        [[Notice::TableFull], [Notice::TableFull]]
    );
    lan.arrange(ann, Arrangement::Seats(4));
    assert_eq!(seat_names(&lan.lobby(bo, |_| true)), ["Ann", "Quill", "Cy", "Bo"]);
    assert!(lan.notices_of(bo, OWNER).is_empty() && lan.notices_of(ann, cy).is_empty());
    assert!(lan.lobby(ann, |_| true).knocking.is_empty());
}

#[test]
fn an_old_refusal_goes_when_the_player_turns_to_another_table() {
    let (mut lan, [ann]) = friends(["Ann"]);
    lan.send(ann, Command::Join(Joining::new(Target::Only)));
    lan.sees(ann, |snapshot| !snapshot.owner.notices.is_empty());
    lan.send(ann, Command::Host(Hosting::new(POCKET, 2)));
    assert_eq!(lan.notices_of(ann, OWNER), []);
    lan.send(ann, Command::PlayAlone(Hosting::new(POCKET, 2), Skill::Easy));
    lan.send(ann, Command::HandOver);
    assert_eq!(lan.notices_of(ann, OWNER), [Notice::NoBallot]);
    lan.send(ann, Command::Leave);
    assert_eq!(lan.notices_of(ann, OWNER), []);
}

#[test]
fn looking_at_a_smaller_game_drops_no_seat() {
    let games = waxseal_engine::games::all();
    let most = |game: &&waxseal_engine::Listing| *game.info().seats.end();
    let (small, large) = (games.iter().min_by_key(most).unwrap(), games.iter().max_by_key(most).unwrap());
    let (mut lan, [ann]) = friends(["Ann"]);
    let seats = most(&large);
    lan.send(
        ann,
        Command::Host(Hosting { bots: vec![Skill::Hard; seats - 1], ..Hosting::new(*large, seats) }),
    );
    let before = lan.lobby(ann, |_| true);
    lan.arrange(ann, Arrangement::Game(*small));
    assert!(lan.lobby(ann, |_| true).seats.len() < seats);
    lan.arrange(ann, Arrangement::Game(*large));
    assert_eq!(lan.lobby(ann, |_| true), before);
}

#[test]
fn colours_the_order_and_bots_names_last_into_the_next_game_and_its_seats_wait() {
    let (mut lan, all @ [ann, bo]) = friends(["Ann", "Bo"]);
    lan.send(ann, Command::Host(Hosting { bots: vec![Skill::Easy; 2], ..Hosting::new(POCKET, 4) }));
    lan.join(bo, ann);
    for colour in [3, 0, 200] {
        lan.send(bo, Action::Colour(Colour(colour)).into());
    }
    lan.run_for(seconds(1));
    lan.arrange(ann, Arrangement::Remove(Seat(2)));
    lan.arrange(ann, Arrangement::Swap(Seat(0), Seat(3)));
    lan.arrange(ann, Arrangement::Swap(Seat(0), Seat(200)));
    lan.start_all(&all);
    let colours = [1, 3, 0].map(Colour);
    assert_eq!(lan.table(bo, |_| true).seats.iter().map(|seat| seat.colour).collect::<Vec<_>>(), colours);
    lan.play_out(&all);
    lan.send(ann, Action::Again(None).into());
    lan.run_for(seconds(100));
    let lobby = lan.lobby(ann, |_| true);
    assert_eq!(
        (seat_names(&lobby), &lobby.colours[..], lobby.can_start),
        (vec!["Ember", "Bo", "Ann"], &colours[..], false)
    );
    lan.send(bo, Command::Leave);
    lan.lobby(ann, |lobby| lobby.free() == 1);
}

#[test]
fn the_tally_and_the_wins_survive_a_restart_but_strangers_start_afresh() {
    let (mut lan, [ann, bo, cy]) = friends(["Ann", "Bo", "Cy"]);
    lan.send(ann, Command::Host(Hosting { bots: vec![Skill::Easy], ..Hosting::new(POCKET, 3) }));
    lan.join(bo, ann);
    lan.start(&[ann, bo]);
    let winners = lan.play_out(&[ann, bo]).audit.winners().to_vec();
    let tally = lan[ann].snapshot.owner.group.tally.clone();
    lan.cut_power(ann);
    lan.boot(ann);
    let mut wins: Vec<_> =
        lan[ann].snapshot.wins.iter().map(|it| (it.name.clone(), it.wins, it.games)).collect();
    wins.sort();
    let won = |seat| u32::from(winners.contains(&Seat(seat)));
    assert_eq!(wins, [("Ann".to_owned(), won(0), 1), ("Bo".to_owned(), won(1), 1)]);

    lan.send(ann, Command::Host(Hosting::new(POCKET, 3)));
    lan.join(cy, ann);
    assert_eq!(lan[ann].snapshot.owner.group.tally, []);
    lan.join(bo, ann);
    assert_eq!((&lan[ann].snapshot.owner.group.tally, tally.len()), (&tally, 3));
}

#[test]
fn a_first_start_has_no_name_and_a_title_is_in_the_windows_language() {
    let (mut lan, [ann]) = friends([""]);
    assert!(!lan[ann].snapshot.has_name);
    lan.send_all(ann, [Action::Rename("Ann".to_owned()).into(), Command::Speak("de".to_owned())]);
    lan.send(ann, Command::Host(Hosting::new(POCKET, 2)));
    assert!(lan[ann].snapshot.has_name && lan.lobby(ann, |_| true).title.contains("Tisch"));
}
