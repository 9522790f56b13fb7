use super::*;
use waxseal_engine::Seat;
use waxseal_protocol::Verdict;

#[test]
fn one_person_plays_bots_with_no_network_and_resumes_another_day() {
    let ann = Friend::in_folder("", TempDir::new().unwrap(), None);
    ann.node.send(Command::Rename(" Zane ".to_owned()));
    ann.node.send(Command::Configure(Settings { muted: true, ..Settings::default() }));
    ann.node.send(Command::PlayAlone(Hosting::new(POCKET, 4), Skill::Easy));
    let table = ann.table(|table| table.prompt.is_some());
    assert!(table.play.knows(Seat(0)) && !table.play.knows(Seat(1)), "its own bots keep their secrets");

    let ann = Friend::in_folder("", ann.quit(), None);
    let home = ann.node.snapshot();
    assert_eq!((&*home.name, home.settings.muted, home.unfinished[0].id), ("Zane", true, table.id));
    ann.node.send(Command::Resume(table.id));
    assert_eq!(ann.table(|table| table.prompt.is_some()).play.state(), table.play.state());
    let finish = play_out(&[&ann]);
    assert_eq!(std::fs::read(&finish.path).unwrap(), *finish.record);

    ann.node.send(Command::Again(None));
    let next = ann.table(|next| next.id != table.id && next.prompt.is_some());
    ann.node.send(Command::Leave);
    ann.node.send(Command::Abandon(next.id));
    let past =
        ann.until(|it| Some(it.past.clone()).filter(|past| past.len() == 2 && it.unfinished.is_empty()));
    let verdict = |id| past.iter().find(|game| game.id == id).unwrap().verdict;
    assert_eq!([verdict(table.id), verdict(next.id)], [Some(Verdict::Fair), Some(Verdict::Incomplete)]);
}

#[test]
fn the_group_plays_again_whoever_asks_first_and_keeps_its_tally() {
    let [ann, bo, cy] = ["Ann", "Bo", "Cy"].map(Friend::new);
    sit_down(&[&ann, &bo, &cy]);
    assert_eq!(ann.table(|_| true).seats[1].person.acquaintance, Acquaintance::New);
    let mut wins = play_out(&[&ann, &bo, &cy]).audit.winners().len();

    // Two ask at once, and end in one lobby.
    bo.node.send(Command::Again(None));
    cy.node.send(Command::Again(None));
    let together = |lobby: &Lobby| lobby.chairs.iter().filter(|chair| **chair != Chair::Empty).count() == 2;
    let (host, guest) = if bo.lobby(together).hosting() { (&bo, &cy) } else { (&cy, &bo) };
    ann.table(|table| table.next_host.as_ref() == Some(&host.node.snapshot().name));
    ann.node.send(Command::Again(None));
    start(&[host, guest, &ann]);
    assert_eq!(ann.table(|_| true).seats[1].person.acquaintance, Acquaintance::Known);
    wins += play_out(&[&ann, &bo, &cy]).audit.winners().len();

    let tally = ann.node.snapshot().company.tally.clone();
    assert_eq!(tally.iter().map(|score| score.games).collect::<Vec<_>>(), [2, 2, 2]);
    assert_eq!(tally.iter().map(|score| score.wins as usize).sum::<usize>(), wins);
}

#[test]
fn a_player_who_goes_home_is_away_until_they_come_back() {
    let [ann, bo] = ["Ann", "Bo"].map(Friend::new);
    sit_down(&[&ann, &bo]);
    bo.node.send(Command::Leave);
    assert!(!ann.table(|table| table.seats[1].away.is_some()).can_take_over);
    let table = bo.until(|it| it.nearby.iter().find(|table| table.stage == Stage::Yours).cloned());
    bo.node.send(Command::Join(Joining::new(Target::Nearby(table.id))));
    ann.table(|table| table.seats[1].away.is_none());
    assert_eq!(play_out(&[&ann, &bo]).audit.verdict, Verdict::Fair);
}

#[test]
fn a_player_who_must_go_hands_their_seat_to_a_bot() {
    let [ann, bo, cy] = ["Ann", "Bo", "Cy"].map(Friend::new);
    sit_down(&[&ann, &bo, &cy]);
    ann.table(|table| table.can_take_over);
    ann.node.send(Command::Propose(Motion::HandOver));
    ann.sees(|snapshot| snapshot.place == Place::Home && snapshot.unfinished.len() == 1);
    assert_eq!(cy.table(|table| table.seats[0].held_by.is_some()).seats[0].held_by, Some(Seat(1)));
    assert!(!bo.table(|table| table.seats[0].held_by.is_some()).play.knows(Seat(0)));
    assert_eq!(play_out(&[&bo, &cy]).audit.verdict, Verdict::Fair);
}

#[test]
fn a_table_votes_to_end_its_game() {
    let [ann, bo] = ["Ann", "Bo"].map(Friend::new);
    sit_down(&[&ann, &bo]);
    for yes in [false, true] {
        ann.node.send(Command::Propose(Motion::Stop));
        let ballot = bo.table(|table| table.ballot.as_ref().is_some_and(|it| it.asks_you)).ballot.unwrap();
        assert_eq!((ballot.motion, ballot.proposer), (Motion::Stop, Seat(0)));
        ann.table(|table| table.ballot.is_some());
        bo.node.send(Command::Vote(yes));
        for friend in [&ann, &bo] {
            friend.table(|table| table.ballot.is_none() && table.finish.is_some() == yes);
        }
    }
    assert_eq!(play_out(&[&ann, &bo]).audit.verdict, Verdict::Incomplete);
}

#[test]
fn a_node_that_panics_says_so() {
    let folder = TempDir::new().unwrap();
    let (wake, wakes) = mpsc::channel();
    let first = std::sync::atomic::AtomicBool::new(true);
    let faulty = move || {
        assert!(!first.swap(false, std::sync::atomic::Ordering::Relaxed), "a planted fault");
        wake.send(()).unwrap();
    };
    let node = Node::start(Config::new(Some(folder.path().to_owned()), None), faulty).unwrap();
    node.send(Command::Rename("Another".to_owned()));
    wakes.recv_timeout(HANG).unwrap();
    assert_eq!(node.snapshot().notices[0].trouble, Trouble::Crashed);
}

#[test]
fn a_player_who_missed_the_end_gets_the_record_from_one_who_has_gone_home() {
    let [ann, bo, cy] = ["Ann", "Bo", "Cy"].map(Friend::new);
    sit_down(&[&ann, &bo, &cy]);
    let id = ann.table(|_| true).id;
    // Without Cy, the others can stop the game, and open that seat with their shares.
    let folder = cy.quit();
    for friend in [&ann, &bo] {
        friend.table(|table| table.seats[2].away.is_some());
    }
    ann.node.send(Command::Propose(Motion::Stop));
    bo.table(|table| table.ballot.as_ref().is_some_and(|ballot| ballot.asks_you));
    bo.node.send(Command::Vote(true));
    let finish = play_out(&[&ann, &bo]);
    assert!(!finish.settled);
    bo.quit();

    let ann = Friend::in_folder("Ann", ann.quit(), Some(NetworkConfig::loopback()));
    let network = NetworkConfig { addresses: vec![ann.address().to_string()], ..NetworkConfig::loopback() };
    let cy = Friend::in_folder("Cy", folder, Some(network));
    cy.node.send(Command::Resume(id));
    assert_eq!(cy.table(|table| table.finish.is_some()).finish.unwrap().audit.head, finish.audit.head);
    assert_eq!(ann.node.snapshot().place, Place::Home);
}
