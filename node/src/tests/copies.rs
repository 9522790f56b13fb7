//! Two copies of the program on one data folder, and two computers with copies of one.

use super::*;

/// A network on which every computer is linked to every other.
fn crowd<const N: usize>(names: [&str; N]) -> (Lan, [Pc; N]) {
    let mut lan = Lan::new(1);
    lan.mdns = true;
    let pcs = names.map(|name| lan.add(name));
    (lan, pcs)
}

/// Adds a computer, which is switched off, with a copy of another's data folder.
fn clone_of(lan: &mut Lan, original: Pc) -> Pc {
    let pc = lan.plug_in("Twin");
    for (path, bytes) in lan[original].storage.files() {
        lan[pc].storage.replace(&path, &bytes).unwrap();
    }
    pc
}

#[test]
fn a_game_is_resumed_while_another_copy_with_its_key_hosts_a_lobby() {
    let (mut lan, [ann, bo, cy]) = crowd(["Ann", "Bo", "Cy"]);
    lan.sit_down(&[ann, bo]);
    let id = lan.table(bo, |_| true).id;
    lan.kill(bo);
    lan.boot(bo);
    lan.send(bo, Command::Host(Hosting::new(POCKET, 2)));
    lan.join(cy, bo);

    let second = lan.plug_in_copy(bo);
    lan.try_boot(second, Some("")).unwrap();
    assert_eq!(lan.table(second, |_| true).id, id);
    lan.start(&[bo, cy]);
    lan.run_for(seconds(30));
    assert_eq!(lan.play_out(&[ann, second]).audit.verdict, Verdict::Fair);
    assert_eq!(lan.play_out(&[bo, cy]).audit.verdict, Verdict::Fair);
    assert!(lan.all().all(|pc| lan[pc].snapshot.owner.notices.is_empty()));

    // The borrower stays with its group, and has its own key again once it leaves.
    lan.send(second, Action::Again(None).into());
    lan.table(ann, |table| table.next_host.is_some());
    lan.send(ann, Action::Again(None).into());
    lan.start(&[ann, second]);
    assert_eq!(lan[second].snapshot.fingerprint, lan[bo].snapshot.fingerprint);
    lan.send(second, Command::Host(Hosting::new(POCKET, 2)));
    assert_ne!(lan[second].snapshot.fingerprint, lan[bo].snapshot.fingerprint);
    lan.join(cy, second);
}

#[test]
fn a_guest_who_played_as_the_second_copy_joins_again_as_the_first() {
    let (mut lan, [ann, first]) = friends(["Ann", "Bo"]);
    let second = lan.plug_in_copy(first);
    lan.boot(second);
    lan.sit_down(&[ann, second]);
    lan.kill(second);
    lan.quit(first);
    lan.boot(first);
    assert_eq!(lan[first].snapshot.unfinished.len(), 1);
    lan.send(first, Command::Join(lan.joining(ann)));
    assert_eq!(lan.play_out(&[ann, first]).audit.verdict, Verdict::Fair);
}

#[test]
fn two_copies_that_played_each_other_both_resume_and_a_third_is_refused() {
    let (mut lan, [first]) = crowd(["Ann"]);
    let [second, third] = [(); 2].map(|()| lan.plug_in_copy(first));
    lan.boot(second);
    lan.sit_down(&[first, second]);
    lan.kill(first);
    lan.kill(second);
    for pc in [first, second] {
        lan.try_boot(pc, Some("")).unwrap();
    }
    assert_eq!(lan.try_boot(third, Some("")), Err(Notice::AlreadyRunning));
    assert_eq!(lan.play_out(&[first, second]).audit.verdict, Verdict::Fair);
}

#[test]
fn an_earlier_game_is_not_resumed_without_a_word() {
    let (mut lan, [first]) = friends(["Ann"]);
    let [earlier, _] = [(); 2].map(|()| {
        lan.send(first, Command::PlayAlone(Hosting::new(POCKET, 2), Skill::Easy));
        lan.table(first, |_| true).id
    });
    let second = lan.plug_in_copy(first);
    lan.try_boot(second, Some("")).unwrap();
    assert_eq!(
        (lan.table(second, |_| true).id, lan.notice(second)),
        (earlier, Notice::Skipped(Notice::AlreadyRunning.into()))
    );
}

#[test]
fn a_player_who_asks_to_watch_their_own_game_does_not_play_it() {
    let (mut lan, all @ [ann, bo]) = friends(["Ann", "Bo"]);
    lan.sit_down(&all);
    lan.send_all(bo, [Command::Leave, Command::Join(Joining { watch: true, ..lan.joining(ann) })]);
    assert_eq!((lan.notice(bo), &lan[bo].snapshot.owner.location), (Notice::OwnGame, &Location::Home));
}

#[test]
fn a_computer_with_a_copy_of_the_hosts_key_is_told_so() {
    let (mut lan, [ann]) = friends(["Ann"]);
    lan.send(ann, Command::Host(Hosting::new(POCKET, 2)));
    let twin = clone_of(&mut lan, ann);
    lan.boot(twin);
    lan.send(twin, Command::Join(lan.joining(ann)));
    assert_eq!(
        [lan.notice(twin), lan.notice(twin)],
        [Notice::KeyCopied(lan[ann].address.ip()), Notice::KeyInUse]
    );
    assert_eq!(lan.notice(ann), Notice::KeyCopied(lan[twin].address.ip()));
}

#[test]
fn a_copy_of_a_guests_key_takes_neither_their_seat_in_a_lobby_nor_their_place_in_a_game() {
    let (mut lan, all @ [ann, bo]) = friends(["Ann", "Bo"]);
    lan.send(ann, Command::Host(Hosting::new(POCKET, 3)));
    lan.join(bo, ann);
    let twin = clone_of(&mut lan, bo);
    lan.boot(twin);
    lan.send(twin, Command::Join(lan.joining(ann)));
    assert_eq!(lan.notice(twin), Notice::KeyInUse);
    assert_eq!(seat_names(&lan.lobby(ann, |_| true)), ["Ann", "Bo", ""]);

    lan.start(&all);
    let twin = clone_of(&mut lan, bo);
    lan.try_boot(twin, Some("")).unwrap();
    assert_eq!(lan.notice(twin), Notice::KeyContested);
    lan.decide(twin);
    assert_eq!(lan.play_out(&all).audit.verdict, Verdict::Fair);
}

#[test]
fn a_claim_that_was_made_for_another_link_speaks_for_nobody() {
    let (mut lan, [ann, bo]) = friends(["Ann", "Bo"]);
    lan.send(ann, Command::Host(Hosting::new(POCKET, 2)));
    let (eve, stolen) = (lan.add_scripted(ann), lan[bo].signer().claim(lan[bo].link, false));
    lan.transmit(eve, ann, wire::Hello::new(Endpoint::default()).encode(Some(stolen)));
    lan.say(eve, ann, &Frame::Join(join_request("Bo", Some(lan[bo].identity().member([0; 32])))));
    assert_eq!((lan.answers(eve), people(&lan.lobby(ann, |_| true))), (vec![], 1));
}

#[test]
fn a_copy_that_has_finished_a_game_can_resume_the_other_copys_seat_in_it() {
    let (mut lan, [first, cy]) = crowd(["Ann", "Cy"]);
    let second = lan.plug_in_copy(first);
    lan.boot(second);
    lan.sit_down(&[first, second, cy]);
    lan.table(first, |table| table.can_take_over);
    lan.kill(second);
    for pc in [first, cy] {
        lan.table(pc, |table| table.seats[1].away.is_some());
        lan.send(pc, Action::ProposeStop.into());
    }
    let finish = lan.play_out(&[first, cy]);
    lan.send_all(first, [Command::Leave, Command::Resume(finish.audit.table)]);
    let table = lan.table(first, |table| table.finish.is_some());
    assert_eq!((table.seat, table.finish.unwrap().audit.head), (Some(Seat(1)), finish.audit.head));
}
