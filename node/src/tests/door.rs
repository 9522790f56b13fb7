use super::*;
use crate::wire::password::Password;
use crate::wire::{Door, Refusal};

const PASSWORD: &str = "barn owls";

fn locked(seats: usize) -> Command {
    Command::Host(Hosting { password: Some(PASSWORD.to_owned()), ..Hosting::new(POCKET, seats) })
}

impl Lan {
    fn ask(&mut self, guest: Pc, through: Pc, watch: bool, password: Option<&str>) {
        self.send(
            guest,
            Command::Join(Joining { watch, password: password.map(str::to_owned), ..self.joining(through) }),
        );
    }

    fn sit_down_locked(&mut self, players: &[Pc]) {
        self.send(players[0], locked(players.len()));
        for &guest in &players[1..] {
            self.ask(guest, players[0], false, Some(PASSWORD));
        }
        self.start(players);
    }

    fn crash_and_resume(&mut self, pc: Pc) {
        self.kill(pc);
        self.try_boot(pc, Some("")).unwrap();
    }
}

#[test]
fn a_password_is_asked_for() {
    let (mut lan, [ann, bo]) = friends(["Ann", "Bo"]);
    lan.send(
        ann,
        Command::Host(Hosting { password: Some("barn owls".to_owned()), ..Hosting::new(POCKET, 3) }),
    );
    lan.send(bo, Command::Join(lan.joining(ann)));
    let Notice::NeedsPassword(joining) = lan.notice(bo) else { panic!("it needs one") };
    let with =
        |typed: &str| Command::Join(Joining { password: Some(typed.to_owned()), ..(*joining).clone() });
    lan.send(bo, with("barn bats"));
    assert!(matches!(lan.notice(bo), Notice::WrongPassword(_)));
    lan.send(bo, with(" barn  owls "));
    assert!(lan.lobby(bo, |_| true).locked);
}

#[test]
fn a_stranger_gets_only_challenges_and_its_guesses_are_slowed() {
    let (mut lan, [ann]) = friends(["Ann"]);
    lan.send(
        ann,
        Command::Host(Hosting { password: Some("barn owls".to_owned()), ..Hosting::new(POCKET, 3) }),
    );
    let (eve, guess) = (lan.add_scripted(ann), Password::parse(Some("guess")).unwrap().unwrap());
    let (mut proof, mut refusals) = (None, 0);
    for _ in 0..9 {
        for proof in [proof.take(), None] {
            lan.say(eve, ann, &Frame::Join(JoinRequest { proof, ..join_request("Eve", None) }));
            lan.run_for(Duration::from_millis(20));
        }
        for frame in lan.answers(eve) {
            match frame {
                Frame::Refusal(Refusal::Password) => refusals += 1,
                Frame::Challenge(share) => {
                    proof =
                        guess.answer(lan[ann].key(), lan[eve].key(), share, [1; 32]).map(|(proof, _)| proof)
                }
                Frame::Wait => {}
                other => panic!("{other:?}"),
            }
        }
    }
    assert_eq!(refusals, limits::WRONG_PASSWORDS);
}

#[test]
fn a_password_that_is_set_late_holds_at_every_guest_and_in_their_rematch() {
    let (mut lan, [ann, bo, eve]) = friends(["Ann", "Bo", "Eve"]);
    lan.send(ann, Command::Host(Hosting::new(POCKET, 2)));
    lan.join(bo, ann);
    lan.send(ann, Command::Arrange(Arrangement::Password(PASSWORD.to_owned())));
    lan.start(&[ann, bo]);
    lan.ask(eve, bo, true, None);
    assert!(matches!(lan.notice(eve), Notice::NeedsPassword(_)));

    lan.play_out(&[ann, bo]);
    lan.send(ann, Command::Leave);
    lan.send(bo, Action::Again(None).into());
    assert!(lan.lobby(bo, |_| true).locked);
    lan.ask(eve, bo, false, None);
    assert!(matches!(lan.notice(eve), Notice::NeedsPassword(_)));
    lan.ask(eve, bo, false, Some(PASSWORD));
    lan.lobby(eve, |_| true);
}

#[test]
fn a_removed_guest_stays_out_everywhere_until_the_host_relents() {
    let (mut lan, [ann, bo, eve]) = friends(["Ann", "Bo", "Eve"]);
    lan.send(ann, Command::Host(Hosting::new(POCKET, 3)));
    lan.join(bo, ann);
    lan.join(eve, ann);
    lan.send(ann, Command::Arrange(Arrangement::Remove(Seat(2))));
    assert_eq!(lan.notice(eve), Notice::Removed);
    lan.start(&[ann, bo]);
    lan.ask(eve, bo, true, None);
    assert_eq!(lan.notice(eve), Notice::Removed);

    // The list outlives a crash of everybody, and only the host can change it.
    lan.run_for(seconds(1));
    lan.kill(ann);
    lan.crash_and_resume(bo);
    let readmit = Command::Arrange(Arrangement::Readmit(Who::owner(lan[eve].key())));
    lan.send(bo, readmit.clone());
    lan.ask(eve, bo, true, None);
    assert_eq!(lan.notice(eve), Notice::Removed);

    lan.try_boot(ann, Some("")).unwrap();
    assert_eq!(
        lan[ann].snapshot.owner.group.removed,
        [Attendee {
            who: Who::owner(lan[eve].key()),
            name: "Eve".to_owned(),
            screen: Screen::Window,
            lender: None
        }]
    );
    lan.send(ann, readmit);
    lan.sees(bo, |snapshot| snapshot.owner.group.removed.is_empty());
    lan.ask(eve, bo, true, None);
    lan.table(eve, |_| true);
}

#[test]
fn the_host_removes_a_spectator_or_allows_none_whoever_let_them_in() {
    let (mut lan, [ann, bo, sam, sue]) = friends(["Ann", "Bo", "Sam", "Sue"]);
    lan.sit_down(&[ann, bo]);
    for spectator in [sam, sue] {
        lan.set_cut(spectator, ann, true);
        lan.ask(spectator, bo, true, None);
    }
    lan.sees(ann, |snapshot| snapshot.owner.group.spectators.len() == 2);
    lan.send(ann, Command::Arrange(Arrangement::Dismiss(Who::owner(lan[sam].key()))));
    assert_eq!(lan.notice(sam), Notice::Removed);
    assert_eq!(spectators(&lan[bo].snapshot), ["Sue"]);

    lan.send(ann, Command::Arrange(Arrangement::Spectators(false)));
    assert_eq!(lan.notice(sue), Notice::NoSpectators);
    lan.ask(sue, bo, true, None);
    assert_eq!(lan.notice(sue), Notice::NoSpectators);
}

#[test]
fn a_guests_stale_password_does_not_lock_an_open_table() {
    let (mut lan, [ann, bo, sam]) = friends(["Ann", "Bo", "Sam"]);
    lan.send(ann, Command::Host(Hosting::new(POCKET, 2)));
    lan.ask(bo, ann, false, Some("last week's"));
    assert_eq!(lan.notice(bo), Notice::NoPasswordNeeded);
    lan.start(&[ann, bo]);
    lan.ask(sam, bo, true, None);
    lan.table(sam, |_| true);
    assert!(!lan[sam].snapshot.nearby[0].locked);
}

#[test]
fn a_password_of_spaces_is_refused() {
    let (mut lan, [ann]) = friends(["Ann"]);
    let blank = || " \u{200b}\u{3164} ".to_owned();
    lan.send(ann, locked(2));
    for command in [
        Command::Host(Hosting { password: Some(blank()), ..Hosting::new(POCKET, 2) }),
        Command::Join(Joining { password: Some(blank()), ..Joining::new(Target::Only) }),
        Command::Arrange(Arrangement::Password(blank())),
    ] {
        lan.send(ann, command);
        assert_eq!(lan.notice(ann), Notice::BlankPassword);
        assert!(lan.lobby(ann, |_| true).locked);
    }
}

#[test]
fn scripts_that_retry_a_wrong_password_keep_no_guest_out() {
    let (mut lan, [ann, bo]) = friends(["Ann", "Bo"]);
    let scripts = ["Eve"; 8].map(|name| lan.add(name));
    lan.send(ann, locked(2));
    let began = lan.now;
    while lan[bo].snapshot.lobby().is_none() {
        for pc in scripts.into_iter().chain((lan.now > began + seconds(25)).then_some(bo)) {
            if lan[pc].snapshot.owner.location == Location::Home {
                lan.ask(pc, ann, false, Some(if pc == bo { PASSWORD } else { "barn bats" }));
            }
        }
        lan.run_for(Duration::from_millis(50));
        assert!(lan.now < began + seconds(36) && lan[bo].snapshot.owner.notices.is_empty());
    }
}

#[test]
fn a_table_that_cannot_prove_its_password_seats_nobody_and_gets_few_guesses() {
    let guess = Password::parse(Some("guess")).unwrap().unwrap();
    // It claims a password, or none after it has asked for one. It may send back the guest's own tag.
    for (asks, door) in [(false, Some(guess.clone())), (true, Some(guess.clone())), (true, None)] {
        let (mut lan, [bo]) = friends(["Bo"]);
        let (table, _) = lan.look_alike(bo, Some(PASSWORD));
        if asks {
            let challenge = guess.challenge(lan[table].key(), lan[bo].key(), [1; 32]);
            lan.say(table, bo, &Frame::Challenge(challenge.share));
            let (_, tag) = guess.answer(lan[table].key(), lan[bo].key(), challenge.share, [2; 32]).unwrap();
            lan.say(table, bo, &Frame::Confirmation(tag));
        }
        lan.say(table, bo, &Frame::Door(Door::new(door)));
        assert_eq!(lan.notice(bo), Notice::FalseTable);
    }

    let (mut lan, [bo]) = friends(["Bo"]);
    let (table, _) = lan.look_alike(bo, Some(PASSWORD));
    for entropy in 0..50 {
        lan.say(
            table,
            bo,
            &Frame::Challenge(guess.challenge(lan[table].key(), lan[bo].key(), [entropy; 32]).share),
        );
    }
    let answers = lan
        .answers(table)
        .into_iter()
        .filter(|frame| matches!(frame, Frame::Join(JoinRequest { proof: Some(_), .. })));
    assert_eq!((answers.count(), lan.notice(bo)), (limits::PASSWORD_TRIES, Notice::FalseTable));
}

#[test]
fn the_password_is_never_stored_and_a_resumed_table_is_closed_until_it_is_known_again() {
    let (mut lan, [ann, bo, sam]) = friends(["Ann", "Bo", "Sam"]);
    lan.sit_down_locked(&[ann, bo]);
    let hash = waxseal_engine::bytes::encode(&Password::parse(Some(PASSWORD)).unwrap().unwrap());
    for (path, file) in lan[ann].storage.files() {
        for secret in [PASSWORD.as_bytes(), &hash, hex::encode(&hash).as_bytes()] {
            assert!(!file.windows(secret.len()).any(|bytes| bytes == secret), "{path:?}");
        }
    }
    lan.kill(bo);
    lan.crash_and_resume(ann);
    for password in [None, Some(PASSWORD)] {
        lan.ask(sam, ann, true, password);
        assert_eq!(lan.notice(sam), Notice::TableClosed);
    }

    // One player types it again, and the other learns it from them.
    lan[bo].config.password = Some(PASSWORD.to_owned());
    lan.try_boot(bo, Some("")).unwrap();
    lan.sees(ann, |snapshot| !snapshot.owner.group.needs_password);
    lan.ask(sam, ann, true, Some(PASSWORD));
    lan.table(sam, |_| true);
}

#[test]
fn a_rematch_asks_for_a_forgotten_password_and_still_seats_the_last_games_players() {
    let (mut lan, [ann, bo, eve]) = friends(["Ann", "Bo", "Eve"]);
    lan.sit_down_locked(&[ann, bo]);
    lan.kill(bo);
    lan.crash_and_resume(ann);
    lan.try_boot(bo, Some("")).unwrap();
    lan.play_out(&[ann, bo]);
    lan.send_all(ann, [Action::Again(None).into(), Command::Arrange(Arrangement::Seats(3))]);
    assert_eq!(lan.notice(ann), Notice::PasswordForgotten);
    lan.table(bo, |table| table.next_host.is_some());
    lan.send(bo, Action::Again(None).into());
    assert!(lan.lobby(bo, |_| true).locked);
    lan.ask(eve, ann, false, None);
    assert_eq!(lan.notice(eve), Notice::TableClosed);
    lan.send(ann, Command::Arrange(Arrangement::Password("new".to_owned())));
    lan.ask(eve, ann, false, Some("new"));
    lan.lobby(eve, |_| true);
}

#[test]
fn a_game_whose_notes_are_lost_or_corrupt_lets_no_stranger_in() {
    for (notes, alone) in [(None, false), (Some(""), false), (Some("title = ["), false), (None, true)] {
        let (mut lan, [ann, bo, eve]) = friends(["Ann", "Bo", "Eve"]);
        if alone {
            lan.send(ann, Command::PlayAlone(Hosting::new(POCKET, 2), Skill::Easy));
        } else {
            lan.sit_down_locked(&[ann, bo]);
        }
        let file = path(&format!("games/{}.toml", lan.table(ann, |_| true).id));
        lan.kill(ann);
        lan.kill(bo);
        match notes {
            Some(text) => lan[ann].storage.replace(&file, text.as_bytes()).unwrap(),
            None => lan[ann].storage.remove(&file).unwrap(),
        }
        lan.try_boot(ann, Some("")).unwrap();
        lan.ask(eve, ann, true, None);
        let expected =
            if alone { Notice::NoTableAt(lan[ann].address.to_string()) } else { Notice::TableClosed };
        assert_eq!(lan.notice(eve), expected);
    }
}

#[test]
fn a_password_that_the_first_release_stored_is_wiped_and_its_table_stays_locked() {
    let (mut lan, [ann, bo]) = friends(["Ann", "Bo"]);
    lan.sit_down(&[ann, bo]);
    let file = path(&format!("games/{}.toml", lan.table(ann, |_| true).id));
    lan.kill(ann);
    lan.kill(bo);
    lan[ann].storage.replace(&file, b"version = 1\ntitle = 'Owls'\npassword = 'barn owls'\n").unwrap();
    lan.boot(ann);
    assert!(!String::from_utf8(lan[ann].storage.files()[&file].clone()).unwrap().contains(PASSWORD));
    lan.crash_and_resume(ann);
    assert!(lan[ann].snapshot.owner.group.needs_password);
}

#[test]
fn a_guest_whose_proof_is_never_checked_is_told_why() {
    let (mut lan, [bo]) = friends(["Bo"]);
    let (table, _) = lan.look_alike(bo, Some(PASSWORD));
    lan.say(table, bo, &Frame::Wait);
    assert_eq!(lan.notice(bo), Notice::TableBusy);
}

#[test]
fn a_guest_who_was_cut_off_while_the_password_changed_is_told_so() {
    let (mut lan, [ann, bo]) = friends(["Ann", "Bo"]);
    lan.send(ann, Command::Host(Hosting::new(POCKET, 2)));
    lan.join(bo, ann);
    lan.set_cut(ann, bo, true);
    lan.lobby(ann, |lobby| lobby.free() == 1);
    lan.send(ann, Command::Arrange(Arrangement::Password(PASSWORD.to_owned())));
    lan.set_cut(ann, bo, false);
    assert_eq!(lan.notice(bo), Notice::PasswordChanged);
}

#[test]
fn a_guest_cannot_change_the_door_nor_open_one_whose_password_is_forgotten() {
    let (mut lan, [ann, bo, eve]) = friends(["Ann", "Bo", "Eve"]);
    lan.sit_down_locked(&[ann, bo]);
    for resumes in [false, true] {
        if resumes {
            lan.crash_and_resume(ann);
        }
        lan.turn_dishonest(bo, ann);
        lan.say(bo, ann, &Frame::Door(Door::default()));
        lan.say(bo, ann, &Frame::Refusal(Refusal::KeyInUse));
        assert!(lan.notice(ann).is_warning() && lan[ann].snapshot.table().is_some());
        lan.ask(eve, ann, true, None);
        assert!(matches!(lan.notice(eve), Notice::NeedsPassword(_) | Notice::TableClosed));
        lan.kill(bo);
        lan.try_boot(bo, Some("")).unwrap();
    }
}

#[test]
fn a_password_can_be_typed_again_during_a_resumed_game_and_changes_none_that_is_known() {
    let (mut lan, [ann, bo, sam]) = friends(["Ann", "Bo", "Sam"]);
    lan.sit_down_locked(&[ann, bo]);
    lan.kill(bo);
    lan.crash_and_resume(ann);
    lan.sees(ann, |snapshot| snapshot.owner.group.needs_password);
    lan.send_all(ann, [PASSWORD, "another"].map(|typed| Command::Retype(typed.to_owned())));
    lan.sees(ann, |snapshot| !snapshot.owner.group.needs_password);
    lan.ask(sam, ann, true, Some(PASSWORD));
    lan.table(sam, |_| true);
}

#[test]
fn a_password_that_is_retyped_wrongly_gives_way_to_the_true_one() {
    let (mut lan, [ann, bo, sam]) = friends(["Ann", "Bo", "Sam"]);
    lan.sit_down_locked(&[ann, bo]);
    lan[ann].config.password = Some("last week's".to_owned());
    lan.crash_and_resume(ann);
    lan.run_for(seconds(2));
    for player in [ann, bo] {
        lan.ask(sam, player, true, Some(PASSWORD));
        lan.table(sam, |_| true);
    }
}

#[test]
fn the_last_games_spectator_must_know_a_new_password() {
    let (mut lan, [ann, bo, sam]) = friends(["Ann", "Bo", "Sam"]);
    lan.sit_down(&[ann, bo]);
    lan.ask(sam, ann, true, None);
    lan.table(sam, |_| true);
    lan.play_out(&[ann, bo, sam]);
    lan.send_all(
        ann,
        [Action::Again(None).into(), Command::Arrange(Arrangement::Password(PASSWORD.to_owned()))],
    );
    lan.table(sam, |table| table.next_host.is_some());
    lan.send(sam, Action::Again(None).into());
    assert!(matches!(lan.notice(sam), Notice::NeedsPassword(_)));
}

#[test]
fn a_spectator_whom_every_player_refuses_is_told_why() {
    let (mut lan, [ann, bo, sam]) = friends(["Ann", "Bo", "Sam"]);
    lan.sit_down_locked(&[ann, bo]);
    lan.ask(sam, ann, true, Some(PASSWORD));
    lan.table(sam, |_| true);
    lan.run_for(seconds(2));
    lan.kill(bo);
    lan.crash_and_resume(ann);
    lan.try_boot(bo, Some("")).unwrap();
    assert_eq!(lan.notice(sam), Notice::TableClosed);
}

#[test]
fn a_stranger_cannot_lead_a_rematch_to_its_own_table() {
    let (mut lan, all @ [ann, _]) = friends(["Ann", "Bo"]);
    lan.sit_down(&all);
    let after = Some(lan.play_out(&all).audit.table);
    lan.send(ann, Action::Again(None).into());
    let mut has_lower_key = false;
    while !has_lower_key {
        let eve = lan.add_scripted(ann);
        let advert = Some(wire::Advert { after, ..testing::sample_advert("Mine") });
        lan.say_hello(eve, ann, &wire::Hello { advert, ..wire::Hello::new(Endpoint::default()) });
        lan.say(eve, ann, &Frame::Join(join_request("Eve", None)));
        assert!(lan.answers(eve).iter().any(|frame| matches!(frame, Frame::Lobby(_))));
        assert!(lan[ann].snapshot.lobby().is_some_and(|lobby| lobby.is_host));
        has_lower_key = lan[eve].key() < lan[ann].key();
        lan.kill(eve);
    }
}
