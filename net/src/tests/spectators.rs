use super::*;
use crate::testing::Puppet;
use crate::wire::{Frame, Knock, Refusal};
use waxseal_engine::Seat;
use waxseal_protocol::{Machine, Verdict};

fn watch(address: std::net::SocketAddr) -> (Puppet, Frame) {
    let puppet = Puppet::dial(address).unwrap();
    puppet.say(&Frame::Knock(Knock { name: typed::name("Eve").unwrap(), member: None, answer: None }), &[]);
    let answer =
        puppet.frames(HANG).map(|it| Frame::decode(&it).unwrap().0).find(|it| !matches!(it, Frame::Hello(_)));
    (puppet, answer.unwrap())
}

#[test]
fn a_spectator_gets_no_secret_and_can_neither_act_nor_hold_the_game_up() {
    let [ann, bo, cy, late] = ["Ann", "Bo", "Cy", "Di"].map(Friend::new);
    let players = [&ann, &bo, &cy];
    sit_down(&players);
    play_until(&players, |table| table.play.steps() >= 4);
    late.node.send(Command::Join(Joining { watch: true, ..bo.joining() }));
    players.iter().for_each(|player| player.sees(|it| it.company.spectators == ["Di"]));
    late.table(|_| true);
    late.node.send(Command::Chat("Go on".to_owned()));
    cy.sees(|it| it.company.chat.iter().any(|line| line.name == "Di" && line.seat.is_none()));

    // One more attends, and then never says a word.
    let (mute, Frame::Start(terms)) = watch(ann.address()) else { panic!("it is let in") };
    let mut hello = crate::neighbours::Neighbours::new(None).hello;
    hello.attending.push(terms.id().into());
    mute.say(&Frame::Hello(hello), &[]);

    let secrets = |table: &Table| table.play.story(0).iter().filter(|line| line.secret_of.is_some()).count();
    let seen = play_until(&players, |table| secrets(table) > 0 && table.play.steps() >= 4);
    let watched = late.table(|table| table.play.steps() >= seen[0].play.steps());
    assert_eq!((watched.seat, watched.prompt, secrets(&watched)), (None, None, 0));
    assert!(Seat::all(3).all(|seat| !watched.play.knows(seat)));

    late.node.send(Command::Decide { step: watched.play.steps(), picks: vec![0] });
    late.node.send(Command::Propose(Motion::Stop));
    late.node.send(Command::Vote(true));
    assert_eq!(late.trouble(), Trouble::NoBallot);
    let finish = play_out(&[&ann, &bo, &cy, &late]);
    assert_eq!(finish.audit.verdict, Verdict::Fair);
    players
        .iter()
        .for_each(|player| drop(player.table(|it| it.finish.as_ref().is_some_and(|it| it.settled))));

    // In the next game, the latecomer has a seat.
    ann.node.send(Command::Again(None));
    late.table(|table| table.next_host.is_some());
    late.node.send(Command::Again(None));
    assert_eq!(late.lobby(|_| true).seat, Some(Seat(1)));
}

#[test]
fn only_so_many_can_watch() {
    let ann = Friend::new("Ann");
    ann.host(Hosting::new(POCKET, 2));
    let watchers: Vec<_> = (0..limits::SPECTATORS).map(|_| watch(ann.address())).collect();
    assert!(watchers.iter().all(|(_, answer)| matches!(answer, Frame::Plan(_))));
    assert_eq!(watch(ann.address()).1, Frame::Refusal(Refusal::Crowded));
    drop(watchers);
    ann.sees(|snapshot| snapshot.company.spectators.is_empty());
}

#[test]
fn no_seats_secret_is_in_what_a_spectator_is_sent_until_the_game_has_ended() {
    let [ann, bo, cy] = ["Ann", "Bo", "Cy"].map(Friend::new);
    let players = [&ann, &bo, &cy];
    sit_down(&players);
    // A journal starts with ten bytes, and then an entry that ends with the seat's secret.
    let secrets = players.map(|player| {
        let id = player.table(|_| true).id;
        let journal = std::fs::read(player.folder.path().join(format!("games/{id}.journal"))).unwrap();
        let end = 18 + u32::from_le_bytes(journal[10..14].try_into().unwrap()) as usize;
        journal[end - 32..end].to_vec()
    });
    let (spectator, Frame::Start(terms)) = watch(ann.address()) else { panic!("it is let in") };
    let (caught_up, began) = (mpsc::channel(), Instant::now());
    let overhearing = std::thread::spawn(move || {
        let mut heard = 0;
        spectator.attend(Machine::watch(&[POCKET], terms).unwrap(), |machine, packet| {
            let told =
                secrets.iter().filter(|secret| packet.windows(32).any(|bytes| bytes == *secret)).count();
            assert!(told == 0 || machine.play().ending().is_some());
            heard += told;
            if machine.status().phase == waxseal_protocol::Phase::Playing {
                caught_up.0.send(()).unwrap();
            }
            (machine.status().phase != waxseal_protocol::Phase::Finished && began.elapsed() < HANG)
                .then(|| machine.flush(&mut Vec::new()).unwrap())
        });
        heard
    });
    caught_up.1.recv().unwrap();
    play_out(&players);
    assert!(overhearing.join().unwrap() >= 3, "the reveal shows that these were the secrets");
}
