use super::*;
use crate::api::{Arrangement, Hosting};
use crate::names;
use crate::testing::{POCKET, key};
use waxseal_engine::content;
use waxseal_protocol::Identity;

impl LobbyState {
    /// Lets in a computer whose owner is alone. Returns whether they have a seat.
    pub(crate) fn seat_alone(&mut self, name: &Name, member: Member) -> bool {
        let key = member.key;
        self.admit(name, member);
        self.seat_company(key, &Company::alone(name));
        self.holds_a_seat(key)
    }
}

fn member(number: u8) -> Member {
    Identity::from_seed([number; 32]).member([0; 32])
}

/// Ann hosts five seats, of which a second Ann has the next, and a bot the last.
fn lobby() -> LobbyState {
    let (hosting, ann) = (Hosting { bots: vec![Skill::Easy], ..Hosting::new(POCKET, 5) }, names::name("Ann"));
    let mut lobby =
        LobbyState::new(&hosting, names::title("T").unwrap(), ann.clone().unwrap(), member(1)).unwrap();
    assert!(lobby.seat_alone(&ann.unwrap(), member(2)));
    lobby.grant(POCKET.info(), Who::owner(key(2)), &Wish::Ready(Some(lobby.rules.edition)));
    lobby
}

fn names(lobby: &LobbyState) -> Vec<&str> {
    lobby.names().map(Name::as_str).collect()
}

#[test]
fn the_terms_close_the_gaps_and_volunteers_keep_their_parts() {
    let mut lobby = lobby();
    lobby.arrange(&POCKET, &Arrangement::Option("first".into(), "4".into())).unwrap();
    for part in ["first", "long"] {
        lobby.grant(POCKET.info(), Who::owner(key(2)), &Wish::Volunteer(part.into(), true));
    }
    assert!(lobby.can_start(POCKET.info()));
    let terms = lobby.terms(POCKET.info());
    let seats: Vec<_> = terms.seats.iter().map(|seat| (seat.name.as_str(), seat.machine.0)).collect();
    assert_eq!(seats, [("Ann", 0), ("Ann 2", 1), ("Quill", 0)]);
    assert_eq!(terms.options, [("first".to_owned(), "1,2".to_owned())].into());
}

#[test]
fn a_change_to_the_rules_needs_a_new_agreement() {
    for (change, agreed) in [
        (Arrangement::Strict(true), false),
        (Arrangement::Hints(true), false),
        (Arrangement::Option("long".into(), "yes".into()), false),
        (Arrangement::Content(Some(format!("{}#", POCKET.info().content).into())), false),
        (Arrangement::Bot(Seat(2), Skill::Hard), true),
    ] {
        let mut lobby = lobby();
        lobby.arrange(&POCKET, &change).unwrap();
        assert_eq!(lobby.can_start(POCKET.info()), agreed, "{change:?}");
    }
}

#[test]
fn a_change_that_fails_changes_nothing() {
    for change in [
        Arrangement::Seats(8),
        Arrangement::Option("long".into(), "maybe".into()),
        Arrangement::Content(Some(b"game = 1".to_vec())),
        Arrangement::Title(" ".into()),
    ] {
        let mut changed = lobby();
        assert!(changed.arrange(&POCKET, &change).is_err());
        assert_eq!(changed, lobby());
    }
}

#[test]
fn a_table_shrinks_by_its_empty_seats_and_then_its_bots() {
    let mut lobby = lobby();
    lobby.arrange(&POCKET, &Arrangement::Seats(3)).unwrap();
    assert_eq!(names(&lobby), ["Ann", "Ann 2", "Quill"]);
    assert!(!lobby.seat_alone(&names::name("Cy").unwrap(), member(3)));
    assert!(lobby.seat_alone(&names::name("Again").unwrap(), member(2)));
    lobby.arrange(&POCKET, &Arrangement::Seats(2)).unwrap();
    assert_eq!(names(&lobby), ["Ann", "Again"]);
}

#[test]
fn a_guest_refuses_a_plan_that_cannot_be_played() {
    assert!(lobby().check(&[POCKET], key(1), None).is_ok());
    assert!(lobby().check(&[POCKET], key(2), None).is_err());
    let faults: [fn(&mut LobbyState); 4] = [
        |lobby| lobby.rules.rules_version += 1,
        |lobby| lobby.rules.content = "game = \"pocket\"\nversion = 1\nsuits = []".into(),
        |lobby| lobby.rules.content = "#".repeat(content::LIMIT + 1).into(),
        |lobby| lobby.slots.resize(300, Slot::default()),
    ];
    for fault in faults {
        let mut bad = lobby();
        fault(&mut bad);
        assert!(matches!(
            bad.check(&[POCKET], key(1), Some(&lobby())),
            Err(Notice::BadTable(_) | Notice::UnknownGame)
        ));
    }
}
