use super::*;

#[test]
fn one_person_plays_bots_and_resumes_another_day() {
    let (mut lan, [ann]) = friends([""]);
    lan.send(ann, Action::Rename(" Zane ".to_owned()).into());
    lan.send(ann, Command::Configure(Settings { muted: true, ..Settings::default() }));
    lan.send(ann, Command::PlayAlone(Hosting::new(POCKET, 4), Skill::Easy));
    let table = lan.table(ann, |table| table.prompt.is_some());
    assert!(table.play.knows(Seat(0)) && !table.play.knows(Seat(1)), "its own bots keep their secrets");

    lan.quit(ann);
    lan.boot(ann);
    let home = lan[ann].snapshot.clone();
    assert_eq!((&*home.owner.name, home.settings.muted, home.unfinished[0].id), ("Zane", true, table.id));
    lan.send(ann, Command::Resume(table.id));
    assert_eq!(lan.table(ann, |table| table.prompt.is_some()).play.state(), table.play.state());
    let finish = lan.play_out(&[ann]);
    assert_eq!(lan[ann].storage.files()[&finish.path], *finish.record);

    lan.send(ann, Action::Again(None).into());
    let next = lan.table(ann, |next| next.id != table.id && next.prompt.is_some());
    lan.send_all(ann, [Command::Leave, Command::Abandon(next.id)]);
    let home = lan[ann].snapshot.clone();
    let verdict = |id| home.past.iter().find(|game| game.id == id).unwrap().verdict;
    assert_eq!([verdict(table.id), verdict(next.id)], [Some(Verdict::Fair), Some(Verdict::Incomplete)]);
    assert!(home.unfinished.is_empty());
}

#[test]
fn bots_pause_for_as_long_as_the_settings_say() {
    let time_to_finish = |bot_pause| {
        let mut lan = Lan::new(1);
        let ann = lan.plug_in("Ann");
        lan[ann].config.paced = true;
        lan.boot(ann);
        let began = lan.now;
        lan.send(ann, Command::Configure(Settings { bot_pause, ..Settings::default() }));
        lan.send(ann, Command::PlayAlone(Hosting::new(POCKET, 3), Skill::Easy));
        while lan.table(ann, |table| table.prompt.is_some() || table.finish.is_some()).finish.is_none() {
            lan.decide(ann);
        }
        (lan.now - began).as_millis()
    };
    let (none, some) = (time_to_finish(0), time_to_finish(701));
    assert!(none == 0 && some > 0 && some % 701 == 0, "{none} and {some} ms");
}

#[test]
fn a_decision_for_another_person_or_step_is_dropped() {
    let (mut lan, [ann]) = friends(["Ann"]);
    lan.send(ann, Command::PlayAlone(Hosting::new(POCKET, 3), Skill::Easy));
    let table = lan.table(ann, |table| table.prompt.is_some());
    let step = table.prompt.unwrap();
    let picks = table.play.agent(Seat(0), Skill::Random, [0; 32]).decide(&*table.play);
    for (person, step, is_taken) in [
        (PersonId::PUBLIC, step, false),
        (PersonId::OWNER, step.next(), false),
        (PersonId::OWNER, step, true),
    ] {
        lan.send(ann, Command::Act(person, Action::Decide { step, picks: picks.clone() }));
        assert_eq!(lan.table(ann, |_| true).prompt != table.prompt, is_taken);
    }
}

#[test]
fn the_group_plays_again_whoever_asks_first_and_keeps_its_tally() {
    let (mut lan, all @ [ann, bo, cy]) = friends(["Ann", "Bo", "Cy"]);
    lan.sit_down(&all);
    assert_eq!(lan.table(ann, |_| true).seats[1].person.acquaintance, Acquaintance::New);
    let mut wins = lan.play_out(&all).audit.winners().len();

    // Two ask at once. The host stays host, and stays at the reveal while its lobby waits for it.
    lan.send(bo, Action::Again(None).into());
    lan.send(cy, Action::Again(None).into());
    let lobby = lan.lobby(bo, |lobby| people(lobby) == 3);
    assert_eq!((&*lobby.host, seat_names(&lobby)), ("Ann", vec!["Ann", "Bo", "Cy"]));
    assert_eq!(lan.table(ann, |_| true).next_host.as_deref(), Some("Ann"));
    lan.send(ann, Action::Again(None).into());
    lan.start(&all);
    assert_eq!(lan.table(ann, |_| true).seats[1].person.acquaintance, Acquaintance::Known);
    wins += lan.play_out(&all).audit.winners().len();

    let tally = &lan[ann].snapshot.owner.group.tally;
    assert_eq!(tally.iter().map(|score| score.games).collect::<Vec<_>>(), [2, 2, 2]);
    assert_eq!(tally.iter().map(|score| score.wins as usize).sum::<usize>(), wins);
}

#[test]
fn new_acquaintances_survive_a_crash() {
    let (mut lan, all @ [ann, bo]) = friends(["Ann", "Bo"]);
    lan.sit_down(&all);
    lan.run_for(seconds(3));
    lan.cut_power(ann);
    lan.boot(ann);
    lan.send(bo, Command::Host(Hosting::new(POCKET, 2)));
    let LobbySeat::Person { person, .. } = &lan.join(ann, bo).seats[0] else { panic!("Bo is the host") };
    assert_eq!(person.acquaintance, Acquaintance::Known);
}

#[test]
fn a_player_who_goes_home_is_away_until_they_come_back() {
    let (mut lan, all @ [ann, bo]) = friends(["Ann", "Bo"]);
    lan.sit_down(&all);
    lan.send(bo, Command::Leave);
    assert!(!lan.table(ann, |table| table.seats[1].away.is_some()).can_take_over);
    let table = lan.until(bo, |it| it.nearby.iter().find(|table| table.stage == TableStage::Yours).cloned());
    lan.send(bo, Command::Join(Joining::new(Target::Nearby(table.id))));
    lan.table(ann, |table| table.seats[1].away.is_none());
    assert_eq!(lan.play_out(&all).audit.verdict, Verdict::Fair);
}

#[test]
fn a_player_who_must_go_hands_their_seat_to_a_bot() {
    let (mut lan, all @ [ann, bo, cy]) = friends(["Ann", "Bo", "Cy"]);
    lan.sit_down(&all);
    lan.table(ann, |table| table.can_take_over);
    lan.send(ann, Command::HandOver);
    lan.sees(ann, |snapshot| snapshot.owner.location == Location::Home && snapshot.unfinished.len() == 1);
    assert_eq!(lan.table(cy, |table| table.seats[0].held_by.is_some()).seats[0].held_by, Some(Seat(1)));
    assert!(!lan.table(bo, |table| table.seats[0].held_by.is_some()).play.knows(Seat(0)));
    assert_eq!(lan.play_out(&[bo, cy]).audit.verdict, Verdict::Fair);
}

#[test]
fn a_table_votes_to_end_its_game() {
    let (mut lan, all @ [ann, bo]) = friends(["Ann", "Bo"]);
    lan.sit_down(&all);
    for yes in [false, true] {
        lan.send(ann, Action::ProposeStop.into());
        let ballot =
            lan.table(bo, |table| table.ballot.as_ref().is_some_and(|it| it.asks_you)).ballot.unwrap();
        assert_eq!(
            (ballot.proposal, ballot.proposer, ballot.yes, ballot.voters),
            (Proposal::Stop, None, 1, 2)
        );
        lan.table(ann, |table| table.ballot.is_some());
        lan.send(bo, Action::Vote(yes).into());
        for pc in all {
            let table = lan.table(pc, |table| table.ballot.is_none() && table.finish.is_some() == yes);
            assert_eq!(
                table.last_ballot.map(|last| (last.proposal, last.carried)),
                Some((Proposal::Stop, yes))
            );
        }
    }
    assert_eq!(lan.play_out(&all).audit.verdict, Verdict::Incomplete);
}

#[test]
fn a_player_who_missed_the_end_gets_the_record_from_one_who_has_gone_home() {
    let (mut lan, all @ [ann, bo, cy]) = friends(["Ann", "Bo", "Cy"]);
    lan.sit_down(&all);
    let id = lan.table(ann, |_| true).id;
    // Without Cy, the others can stop the game, and open that seat with their shares.
    lan.quit(cy);
    for pc in [ann, bo] {
        lan.table(pc, |table| table.seats[2].away.is_some());
    }
    lan.send(ann, Action::ProposeStop.into());
    lan.table(bo, |table| table.ballot.as_ref().is_some_and(|ballot| ballot.asks_you));
    lan.send(bo, Action::Vote(true).into());
    let finish = lan.play_out(&[ann, bo]);
    assert!(!finish.settled);
    lan.quit(bo);
    lan.quit(ann);

    lan.boot(ann);
    lan.boot(cy);
    lan.send(cy, Command::Resume(id));
    assert_eq!(lan.table(cy, |table| table.finish.is_some()).finish.unwrap().audit.head, finish.audit.head);
    assert_eq!(lan[ann].snapshot.owner.location, Location::Home);
}

#[test]
fn a_full_disk_sends_the_player_home_and_the_game_goes_on_once_there_is_room() {
    let (mut lan, all @ [ann, bo]) = friends(["Ann", "Bo"]);
    lan.sit_down(&all);
    let id = lan.table(bo, |_| true).id;
    lan[bo].storage.set_full(true);
    while lan[bo].snapshot.table().is_some() {
        lan.decide(ann);
        lan.decide(bo);
        lan.run_for(seconds(1));
    }
    assert!(matches!(lan.notice(bo), Notice::Disk { kind: std::io::ErrorKind::StorageFull, .. }));
    lan[bo].storage.set_full(false);
    lan.send(bo, Command::Resume(id));
    assert_eq!(lan.play_out(&all).audit.verdict, Verdict::Fair);
}

#[test]
fn two_rematches_that_a_partition_kept_apart_become_one() {
    let (mut lan, all @ [ann, bo, cy, di]) = friends(["Ann", "Bo", "Cy", "Di"]);
    lan.sit_down(&all);
    lan.play_out(&all);
    let pairs = [(ann, cy), (ann, di), (bo, cy), (bo, di)];
    for (a, b) in pairs {
        lan.set_cut(a, b, true);
    }
    for (host, guest) in [(ann, bo), (cy, di)] {
        lan.send(host, Action::Again(None).into());
        lan.table(guest, |table| table.next_host.is_some());
        lan.send(guest, Action::Again(None).into());
        lan.lobby(guest, |lobby| people(lobby) == 2);
    }
    for (a, b) in pairs {
        lan.set_cut(a, b, false);
    }
    for pc in all {
        lan.lobby(pc, |lobby| people(lobby) == 4);
    }
}

#[test]
fn a_replaced_player_who_comes_back_after_the_end_gets_the_record() {
    let (mut lan, all @ [ann, bo, cy]) = friends(["Ann", "Bo", "Cy"]);
    lan.sit_down(&all);
    lan.table(ann, |table| table.can_take_over);
    lan.kill(cy);
    lan.table(ann, |table| table.seats[2].away.is_some());
    lan.send(ann, Action::ProposeTakeOver(Seat(2)).into());
    lan.table(bo, |table| table.ballot.as_ref().is_some_and(|ballot| ballot.asks_you));
    lan.send(bo, Action::Vote(true).into());
    let finish = lan.play_out(&[ann, bo]);
    lan.table(ann, |table| table.finish.as_ref().is_some_and(|finish| finish.settled));
    lan.quit(bo);
    lan.quit(ann);

    lan.boot(ann);
    lan.try_boot(cy, Some("")).unwrap();
    assert!(*lan.table(cy, |table| table.finish.is_some()).finish.unwrap().record == *finish.record);
}

#[test]
fn no_screen_tells_who_has_voted_to_end_the_game() {
    let screens = |first: usize, second: usize| {
        let (mut lan, all) = friends(["Ann", "Bo", "Cy", "Di"]);
        lan.sit_down(&all);
        lan.run_for(seconds(2));
        lan.send(all[first], Action::ProposeStop.into());
        lan.run_for(seconds(2));
        lan.send(all[second], Action::Vote(true).into());
        lan.run_for(seconds(2));
        let table = lan.table(all[3], |_| true);
        let awaited: Vec<_> = table.seats.iter().map(|seat| seat.awaited.is_some()).collect();
        let ballot = table.ballot.unwrap();
        (awaited, ballot.proposer, ballot.yes, ballot.voters)
    };
    let seen = screens(0, 1);
    assert_eq!((seen.1, seen.2, seen.3), (None, 2, 4));
    assert_eq!([screens(1, 2), screens(2, 0)], [seen.clone(), seen]);
}

#[test]
fn a_host_with_no_window_writes_its_record_when_its_only_guest_dies_at_the_end() {
    let mut lan = Lan::new(1);
    let (ann, bo) = (lan.plug_in("Ann"), lan.add("Bo"));
    lan[ann].config.attended = false;
    lan.boot(ann);
    lan.sit_down(&[ann, bo]);
    let end = lan.now + HANG;
    while lan.table(ann, |_| true).play.ending().is_none() {
        lan.decide(ann);
        lan.decide(bo);
        assert!(lan.step(end).is_some());
    }
    lan.cut_power(bo);
    let audit = lan.table(ann, |table| table.finish.is_some()).finish.unwrap().audit;
    assert_eq!((audit.verdict, &audit.unopened[..]), (Verdict::Incomplete, &[Seat(1)][..]));
}

#[test]
fn a_node_serves_one_finished_game_after_another() {
    let (mut lan, [ann, bo, cy, di]) = friends(["Ann", "Bo", "Cy", "Di"]);
    for lost in [cy, di] {
        lan.sit_down(&[ann, bo, lost]);
        lan.table(ann, |table| table.can_take_over);
        lan.kill(lost);
        for pc in [ann, bo] {
            lan.table(pc, |table| table.seats[2].away.is_some());
            lan.send(pc, Action::ProposeStop.into());
        }
        lan.play_out(&[ann, bo]);
    }
    lan.quit(bo);
    lan.send(ann, Command::Leave);
    for lost in [cy, di] {
        lan.try_boot(lost, Some("")).unwrap();
    }
    for lost in [cy, di] {
        lan.table(lost, |table| table.finish.is_some());
    }
}

#[test]
fn a_resumed_player_who_can_reach_only_the_host_plays_on() {
    let (mut lan, all @ [_, bo, cy]) = friends(["Ann", "Bo", "Cy"]);
    lan.sit_down(&all);
    lan.set_cut(bo, cy, true);
    lan.kill(bo);
    lan.try_boot(bo, Some("")).unwrap();
    assert_eq!(lan.play_out(&all).audit.verdict, Verdict::Fair);
}
