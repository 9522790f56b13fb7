//! A token gives a browser its seat back, and without one somebody must agree.

use super::*;

/// Ann hosts Bo and a bot. Cy's phone, with the token 1, is Ann's guest.
fn table_with_a_phone() -> (Lan, [Pc; 2], PersonId) {
    let (mut lan, all @ [ann, bo]) = friends(["Ann", "Bo"]);
    lan.send(ann, Command::Host(Hosting { bots: vec![Skill::Easy], ..Hosting::new(POCKET, 4) }));
    lan.join(bo, ann);
    let cy = lan.phone(ann, 1, "Cy");
    lan.start_all(&all);
    (lan, all, cy)
}

#[test]
fn after_a_power_cut_each_token_opens_the_same_seat_with_its_notes() {
    let (mut lan, all @ [ann, bo], cy) = table_with_a_phone();
    lan.lend(ann, Lend::Remember(Some(ServerState("x".repeat(limits::SERVER_STATE + 1)))));
    assert_eq!(lan.notice(ann), Notice::ServerStateTooLong);
    lan.lend(ann, Lend::Remember(Some(ServerState("the server's key".to_owned()))));
    lan.act(ann, cy, Action::Notes("\"\u{0}\n'''".to_owned()));
    lan.send(ann, Action::Notes("mine".to_owned()).into());
    lan.browser(ann, 2, "TV", Screen::Tv);
    lan.run_for(seconds(1));
    let files = lan[ann].storage.files();
    let holds_token = |file: &Vec<u8>| String::from_utf8_lossy(file).contains(&hex::encode(token(1).0));
    assert!(!files.values().any(holds_token));

    lan.cut_power(ann);
    lan.try_boot(ann, Some("")).unwrap();
    let snapshot = lan[ann].snapshot.clone();
    let [phone, tv] = [1, 2].map(|number| snapshot.guest_with(&token(number)).unwrap());
    let table = phone.view.table().unwrap();
    assert_eq!((phone.view.id, table.seat, &*table.notes), (cy, Some(Seat(2)), "\"\u{0}\n'''"));
    assert_eq!((tv.view.standing, &*snapshot.table().unwrap().notes), (Standing::Watching, "mine"));
    assert_eq!(snapshot.lending.server, Some(ServerState("the server's key".to_owned())));
    lan.table(bo, |table| table.seats[2].can_stand_in);
    lan.lend(ann, Lend::Back(cy));
    assert_eq!(lan.play_out(&all).audit.verdict, Verdict::Fair);
    lan.run_for(seconds(3));
    lan.send(ann, Command::Leave);
    assert!(lan[ann].storage.files().keys().all(|path| path.extension().is_none_or(|it| it != "seats")));
}

#[test]
fn a_lost_file_of_seats_gives_no_guests_secrets_to_the_owner_and_the_lender_can_grant_the_seat() {
    let (mut lan, all @ [ann, _], cy) = table_with_a_phone();
    let id = lan.table(ann, |_| true).id;
    lan.kill(ann);
    lan[ann].storage.remove(&path(&format!("games/{id}.seats"))).unwrap();
    lan.try_boot(ann, Some("")).unwrap();
    assert!(!lan.table(ann, |_| true).play.knows(Seat(2)));
    let again = lan.phone(ann, 1, "Cy");
    lan.act(ann, again, Action::Claim(Some(Seat(2))));
    lan.lend(ann, Lend::Grant(again, true));
    assert_eq!(lan[ann].snapshot.guest_with(&token(1)).unwrap().view.id, cy);
    assert_eq!(lan.play_out(&all).audit.verdict, Verdict::Fair);
}

#[test]
fn a_seat_moves_to_a_new_token_only_if_its_lender_agrees() {
    let (mut lan, [ann, _], _) = table_with_a_phone();
    let seat_of = |lan: &Lan, number| {
        lan[ann].snapshot.guest_with(&token(number)).unwrap().view.table().and_then(|table| table.seat)
    };
    let eve = lan.phone(ann, 2, "Cy");
    for seat in [Seat(0), Seat(1), Seat(200)] {
        lan.act(ann, eve, Action::Claim(Some(seat)));
        lan.lend(ann, Lend::Grant(eve, true));
        assert_eq!(seat_of(&lan, 2), None);
    }
    for is_granted in [false, true] {
        lan.act(ann, eve, Action::Claim(Some(Seat(2))));
        assert_eq!(lan[ann].snapshot.guest_with(&token(2)).unwrap().asks_for.as_deref(), Some("Cy"));
        assert_eq!([seat_of(&lan, 1), seat_of(&lan, 2)], [Some(Seat(2)), None]);
        lan.lend(ann, Lend::Grant(eve, is_granted));
        assert_eq!(
            lan.notices_of(ann, eve),
            [if is_granted { Notice::SeatMoved } else { Notice::ClaimRefused }]
        );
    }
    assert_eq!([seat_of(&lan, 1), seat_of(&lan, 2)], [None, Some(Seat(2))]);
    let old = &lan[ann].snapshot.guest_with(&token(1)).unwrap().view;
    assert!(old.claimable.iter().all(|seat| !seat.is_bot), "it has seen another seat's secrets");
}

#[test]
fn a_latecomer_takes_a_bots_seat_only_if_every_player_agrees() {
    let (mut lan, all @ [ann, bo], cy) = table_with_a_phone();
    let (di, elsewhere) = (lan.phone(ann, 2, "Di"), lan.phone(bo, 3, "Ed"));
    assert_eq!(lan.view(bo, elsewhere, |_| true).claimable, [], "the bot's secrets stay on its computer");
    assert_eq!(lan.view(ann, cy, |_| true).claimable, []);
    for answer in [None, Some(false), Some(true)] {
        let began = lan.now;
        lan.act(ann, di, Action::Claim(Some(Seat(3))));
        lan.send(ann, Action::Vote(true).into());
        lan.act(ann, cy, Action::Vote(true));
        let ballot =
            lan.table(bo, |table| table.ballot.as_ref().is_some_and(|it| it.yes == 2)).ballot.unwrap();
        assert_eq!(
            (ballot.proposal, ballot.newcomer.as_deref(), ballot.voters),
            (Proposal::Admit(Seat(3)), Some("Di"), 3)
        );
        assert!(ballot.asks_you && !lan.table_of(ann, di, |_| true).play.knows(Seat(3)));
        if let Some(yes) = answer {
            lan.send(bo, Action::Vote(yes).into());
        }
        for pc in all {
            let outcome = lan.table(pc, |table| table.ballot.is_none()).last_ballot.unwrap();
            assert!(outcome.carried == (answer == Some(true)) && outcome.at >= began);
        }
        assert_eq!((lan.now - began).as_secs(), if answer.is_none() { 60 } else { 0 });
    }
    assert_eq!(lan.table(bo, |_| true).seats[3].played_by.as_deref(), Some("Di"));

    lan.run_for(seconds(1));
    lan.kill(ann);
    lan.try_boot(ann, Some("")).unwrap();
    assert!(lan.table_of(ann, di, |table| table.seat == Some(Seat(3))).play.knows(Seat(3)));
    for guest in [cy, di] {
        lan.lend(ann, Lend::Back(guest));
    }
    assert_eq!(lan.play_out(&all).audit.verdict, Verdict::Fair);
    assert!(lan[bo].snapshot.owner.group.tally.iter().any(|score| score.name == "Di"));
}

#[test]
fn a_latecomer_cannot_pass_for_another_player() {
    let (mut lan, [ann, bo], cy) = table_with_a_phone();
    let di = lan.phone(ann, 2, "Di");
    lan.act(ann, di, Action::Claim(Some(Seat(3))));
    lan.table(bo, |table| table.ballot.is_some());
    for (pc, person) in [(ann, PersonId::OWNER), (ann, cy), (bo, PersonId::OWNER)] {
        lan.act(pc, person, Action::Vote(true));
    }
    lan.table(bo, |table| table.seats[3].played_by.is_some());
    lan.act(ann, di, Action::Rename("Bo".to_owned()));
    lan.run_for(seconds(1));
    lan.act(ann, di, Action::Chat("I am the Madman".to_owned()));
    for pc in [ann, bo] {
        assert_eq!(lan.until(pc, |snapshot| snapshot.owner.group.chat.first().cloned()).name, "Bo 2");
        assert_eq!(lan.table(pc, |_| true).seats[3].played_by.as_deref(), Some("Bo 2"));
    }
}
