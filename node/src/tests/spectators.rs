use super::*;
use crate::wire::{Hello, Refusal};
use waxseal_protocol::{Machine, Phase, Terms};

/// Asks to watch through a scripted peer, and returns that peer and the first answer.
fn watch(lan: &mut Lan, player: Pc) -> (Pc, Frame) {
    let pc = lan.add_scripted(player);
    lan.say(pc, player, &Frame::Join(join_request("Eve", None)));
    (pc, lan.answers(pc).into_iter().find(|frame| !matches!(frame, Frame::Door(_))).unwrap())
}

/// Watches a game through a scripted peer, which tells the player that it attends.
fn attend(lan: &mut Lan, player: Pc) -> (Pc, Terms) {
    let (pc, Frame::Start(terms, _)) = watch(lan, player) else { panic!("it is let in") };
    lan.say_hello(pc, player, &Hello { attending: vec![terms.id()], ..Hello::new(Endpoint::default()) });
    (pc, terms)
}

#[test]
fn a_spectator_gets_no_secret_and_can_neither_act_nor_hold_the_game_up() {
    let (mut lan, all @ [ann, bo, cy, late]) = friends(["Ann", "Bo", "Cy", "Di"]);
    let players = [ann, bo, cy];
    lan.sit_down(&players);
    lan.play_until(&players, |table| table.play.steps().0 >= 4);
    lan.send(late, Command::Join(Joining { watch: true, ..lan.joining(bo) }));
    for pc in players {
        lan.sees(pc, |it| spectators(it) == ["Di"]);
    }
    lan.table(late, |_| true);
    lan.send(late, Action::Chat("Go on".to_owned()).into());
    lan.sees(cy, |it| it.owner.group.chat.iter().any(|line| line.name == "Di" && line.seat.is_none()));
    // One more attends, and then never says a word.
    attend(&mut lan, ann);

    let secrets =
        |table: &TableView| table.play.story(0).iter().filter(|line| line.secret_of.is_some()).count();
    let seen = lan.play_until(&players, |table| secrets(table) > 0);
    let watched = lan.table(late, |table| table.play.steps() >= seen[0].play.steps());
    assert_eq!((watched.seat, watched.prompt, secrets(&watched)), (None, None, 0));
    assert!(Seat::all(3).all(|seat| !watched.play.knows(seat)));

    let decide = Action::Decide { step: watched.play.steps(), picks: vec![0] }.into();
    lan.send_all(late, [decide, Action::ProposeStop.into(), Action::Vote(true).into()]);
    assert_eq!(lan.notice(late), Notice::NoBallot);
    assert_eq!(lan.play_out(&all).audit.verdict, Verdict::Fair);
    for pc in players {
        lan.table(pc, |table| table.finish.as_ref().is_some_and(|finish| finish.settled));
    }

    // In the next game, the latecomer has a seat.
    lan.send(ann, Action::Again(None).into());
    lan.table(late, |table| table.next_host.is_some());
    lan.send(late, Action::Again(None).into());
    assert_eq!(lan.lobby(late, |_| true).seat, Some(Seat(3)));
}

#[test]
fn only_so_many_can_watch() {
    let (mut lan, [ann]) = friends(["Ann"]);
    lan.send(ann, Command::Host(Hosting::new(POCKET, 2)));
    let watchers: Vec<_> = (0..limits::SPECTATORS).map(|_| watch(&mut lan, ann)).collect();
    assert!(watchers.iter().all(|(_, answer)| matches!(answer, Frame::Lobby(_))));
    assert_eq!(watch(&mut lan, ann).1, Frame::Refusal(Refusal::Crowded));
    for (pc, _) in watchers {
        lan.kill(pc);
    }
    lan.sees(ann, |snapshot| snapshot.owner.group.spectators.is_empty());
}

#[test]
fn no_seats_secret_is_in_what_a_spectator_is_sent_until_the_game_has_ended() {
    let (mut lan, players @ [ann, ..]) = friends(["Ann", "Bo", "Cy"]);
    lan.sit_down(&players);
    // A journal starts with ten bytes, and then an entry that ends with the seat's secret.
    let secrets = players.map(|pc| {
        let path = std::path::Path::new(ROOT).join(format!("games/{}.journal", lan.table(pc, |_| true).id));
        let journal = &lan[pc].storage.files()[&path];
        let end = 18 + u32::from_le_bytes(journal[10..14].try_into().unwrap()) as usize;
        journal[end - 32..end].to_vec()
    });
    let (eve, terms) = attend(&mut lan, ann);
    let mut machine = Machine::watch(&[POCKET], terms).unwrap();
    machine.handle_link(lan[ann].key(), true);
    let (began, mut heard) = (lan.now, 0);
    while machine.status().phase != Phase::Finished {
        assert!(lan.now < began + HANG);
        for pc in players {
            lan.decide(pc);
        }
        lan.run_for(Duration::from_millis(200));
        machine.handle_time(lan.now - began);
        for (_, frame) in lan.take_frames(eve) {
            machine.handle_packet(lan[ann].key(), Frame::decode(&frame).unwrap().1);
            let told =
                secrets.iter().filter(|secret| frame.windows(32).any(|bytes| bytes == *secret)).count();
            assert!(told == 0 || machine.play().ending().is_some());
            heard += told;
        }
        for packet in machine.flush(&mut Vec::new()).unwrap() {
            lan.transmit(eve, ann, Frame::Packet(machine.table()).encode(&packet.bytes));
        }
    }
    assert!(heard >= 3, "the reveal shows that these were the secrets");
}

#[test]
fn a_spectator_who_slept_through_the_end_still_gets_it() {
    let (mut lan, [ann, bo, sam]) = friends(["Ann", "Bo", "Sam"]);
    lan.sit_down(&[ann, bo]);
    lan.send(sam, Command::Join(Joining { watch: true, ..lan.joining(ann) }));
    lan.table(sam, |_| true);
    for is_asleep in [true, false] {
        lan.set_cut(sam, ann, is_asleep);
        lan.set_cut(sam, bo, is_asleep);
        lan.play_out(&[ann, bo]);
        lan.run_for(seconds(60));
    }
    assert_eq!(lan.table(sam, |_| true).finish.unwrap().audit.verdict, Verdict::Fair);
}
