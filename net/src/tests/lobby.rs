use super::*;
use crate::testing::Puppet;
use crate::wire::{Frame, Knock, Remark};
use waxseal_engine::Seat;

fn names(lobby: &Lobby) -> Vec<&str> {
    let chairs = lobby.chairs.iter();
    chairs
        .map(|chair| match chair {
            Chair::Empty => "",
            Chair::Bot { name, .. } | Chair::Person { person: Person { name, .. }, .. } => name,
        })
        .collect()
}

#[test]
fn guests_come_and_go_and_one_who_is_removed_stays_out() {
    let [ann, bo, cy] = ["Ann", "ann", "Cy"].map(Friend::new);
    ann.host(Hosting { bots: vec![Skill::Easy], ..Hosting::new(POCKET, 3) });
    assert_eq!(names(&bo.join(&ann)), ["Ann", "ann 2", "Quill"]);
    assert_eq!(bo.trouble(), Trouble::NameMended("ann 2".to_owned()));
    cy.node.send(Command::Join(ann.joining()));
    assert_eq!(cy.trouble(), Trouble::TableFull);
    cy.sees(|it| it.nearby.iter().any(|table| table.title == "Ann's table" && table.free == 0));

    bo.node.send(Command::Arrange(Arrangement::Remove(Seat(2))));
    ann.node.send(Command::Arrange(Arrangement::Remove(Seat(1))));
    assert_eq!(bo.trouble(), Trouble::Removed);
    bo.node.send(Command::Join(Joining { watch: true, ..ann.joining() }));
    assert_eq!(bo.trouble(), Trouble::Removed);

    assert_eq!(names(&cy.join(&ann)), ["Ann", "Cy", "Quill"]);
    cy.node.send(Command::Leave);
    cy.sees(|snapshot| snapshot.place == Place::Home);
    ann.lobby(|lobby| names(lobby) == ["Ann", "", "Quill"]);
    cy.join(&ann);
    ann.quit();
    assert_eq!(cy.trouble(), Trouble::HostGone);
    cy.sees(|snapshot| snapshot.nearby.is_empty() && snapshot.place == Place::Home);
}

#[test]
fn a_game_starts_only_on_rules_that_its_guests_agreed_to() {
    let [ann, bo] = ["Ann", "Bo"].map(Friend::new);
    ann.host(Hosting::new(POCKET, 4));
    bo.join(&ann);
    bo.node.send(Command::Volunteer("first".to_owned(), true));
    bo.node.send(Command::Ready(true));
    ann.lobby(|lobby| lobby.can_start && lobby.volunteers == [("first".to_owned(), vec![Seat(1)])]);

    let content = format!("# Ours\n{}", POCKET.info().content);
    ann.node.send(Command::Arrange(Arrangement::Content(Some(content.into()))));
    ann.node.send(Command::Arrange(Arrangement::Hints(true)));
    ann.node.send(Command::Start);
    assert!(!bo.lobby(|lobby| lobby.own_content && lobby.hints).can_start);
    ann.lobby(|lobby| lobby.hints);
    start(&[&ann, &bo]);
    let table = bo.table(|_| true);
    assert!(table.own_content && table.hints && table.seats.len() == 2);
}

#[test]
fn a_password_is_asked_for_and_guesses_are_slowed() {
    let [ann, bo] = ["Ann", "Bo"].map(Friend::new);
    ann.host(Hosting { password: Some("barn owls".to_owned()), ..Hosting::new(POCKET, 3) });
    bo.node.send(Command::Join(ann.joining()));
    let Trouble::NeedsPassword(joining) = bo.trouble() else { panic!("it needs one") };
    let with =
        |typed: &str| Command::Join(Joining { password: Some(typed.to_owned()), ..(*joining).clone() });
    bo.node.send(with("barn bats"));
    assert!(matches!(bo.trouble(), Trouble::WrongPassword(_)));
    bo.node.send(with(" barn  owls "));
    assert!(bo.lobby(|_| true).locked);

    // Somebody who does not know it hears of the table, gets a challenge, and nothing else.
    let puppet = Puppet::dial(ann.address()).unwrap();
    puppet.say(&Frame::Knock(Knock { name: typed::name("Eve").unwrap(), member: None, answer: None }), &[]);
    let challenged = puppet
        .frames(HANG)
        .map(|bytes| Frame::decode(&bytes).unwrap().0)
        .find(|it| !matches!(it, Frame::Hello(_)));
    let Some(Frame::Challenge(mut share)) = challenged else { panic!("{challenged:?}") };

    // Guesses are checked only so fast.
    let guess = crate::password::Password::new(Some("guess")).unwrap();
    let (mut refusals, began) = (0, Instant::now());
    'guessing: while refusals <= limits::WRONG_PASSWORDS {
        let name = typed::name("Eve").unwrap();
        for answer in [guess.answer(testing::key(1), testing::key(2), share), None] {
            puppet.say(&Frame::Knock(Knock { name: name.clone(), member: None, answer }), &[]);
        }
        for bytes in puppet.frames(if refusals == 0 { HANG } else { Duration::from_secs(1) }) {
            match Frame::decode(&bytes).unwrap().0 {
                Frame::Refusal(_) => refusals += 1,
                Frame::Challenge(next) => {
                    share = next;
                    continue 'guessing;
                }
                other => panic!("{other:?}"),
            }
        }
        break;
    }
    let windows = 1 + began.elapsed().as_secs() as usize / 9;
    assert!((1..=windows * limits::WRONG_PASSWORDS).contains(&refusals), "{refusals}");
}

#[test]
fn chat_and_nudges_reach_the_table_and_nobody_else() {
    let [ann, bo, cy] = ["Ann", "Bo", "Cy"].map(Friend::new);
    ann.host(Hosting::new(POCKET, 3));
    bo.join(&ann);
    cy.join(&ann);
    bo.lobby(|lobby| names(lobby) == ["Ann", "Bo", "Cy"]);
    let stranger = Puppet::dial(ann.address()).unwrap();
    stranger.say(&Frame::Chat(Remark { tag: 0, text: "Let me in".to_owned() }), &[]);
    stranger.say(&Frame::Nudge, &[]);
    stranger.send(&vec![0; limits::STRANGER.frame + 1]);
    assert!(stranger.is_thrown_out());

    bo.node.send(Command::Chat(" Good\n\u{1b}evening ".to_owned()));
    for friend in [&ann, &bo, &cy] {
        let chat = friend.until(|it| Some(it.company.chat.clone()).filter(|chat| !chat.is_empty()));
        assert_eq!((&*chat[0].name, chat[0].seat, &*chat[0].text), ("Bo", Some(Seat(1)), "Good evening"));
    }
    ann.node.send(Command::Nudge(Seat(2)));
    assert_eq!(cy.until(|snapshot| snapshot.company.nudge.clone()).name, "Ann");
    assert_eq!([&ann, &bo].map(|friend| friend.node.snapshot().company.nudge.clone()), [None, None]);
}

#[test]
fn a_guest_who_leaves_as_the_game_starts_sends_the_others_back_to_the_lobby() {
    let [ann, bo] = ["Ann", "Bo"].map(Friend::new);
    ann.host(Hosting::new(POCKET, 3));
    bo.join(&ann);
    bo.node.send(Command::Ready(true));
    let waverer = Puppet::dial(ann.address()).unwrap();
    let member = Some(waverer.identity.member([0; 32]));
    waverer.say(&Frame::Knock(Knock { name: typed::name("Cy").unwrap(), member, answer: None }), &[]);
    waverer.say(&Frame::Ready(Some(0)), &[]);
    ann.lobby(|lobby| lobby.can_start && names(lobby) == ["Ann", "Bo", "Cy"]);
    ann.node.send(Command::Start);
    bo.table(|table| table.phase == Phase::SettingUp);
    waverer.say(&Frame::Leaving, &[]);

    assert_eq!([ann.trouble(), bo.trouble()], [Trouble::FalseStart, Trouble::FalseStart]);
    start(&[&ann, &bo]);
    play_out(&[&ann, &bo]);
    assert!(bo.node.snapshot().unfinished.is_empty());
}

#[test]
fn a_name_can_be_changed_in_the_lobby_but_not_to_anothers() {
    let [ann, bo] = ["Player", "Player"].map(Friend::new);
    ann.host(Hosting::new(POCKET, 2));
    assert_eq!(names(&bo.join(&ann)), ["Player", "Player 2"]);
    for (who, name, seen) in
        [(&bo, "Bo", ["Player", "Bo"]), (&ann, "bo", ["bo 2", "Bo"]), (&ann, "Ann", ["Ann", "Bo"])]
    {
        who.node.send(Command::Rename(name.to_owned()));
        [&ann, &bo].iter().for_each(|friend| drop(friend.lobby(|lobby| names(lobby) == seen)));
    }
    start(&[&ann, &bo]);
    assert_eq!(ann.table(|_| true).seats[1].person.name, "Bo");
}
