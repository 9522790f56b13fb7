//! How a host changes its lobby.

use super::{Holder, HouseRules, LobbyState, Occupant, Slot, parts};
use crate::api::{Arrangement, Hosting, Notice};
use crate::names;
use waxseal_engine::{Info, Listing, Options, Seat, Setup, SetupError, Skill, content};
use waxseal_protocol::{MachineKey, Member, Name, Title};

/// There is one name more than there can be bots, since a person may have taken one.
const BOT_NAMES: [&str; 7] = ["Quill", "Ember", "Tallow", "Vellum", "Signet", "Wick", "Sable"];

impl Hosting {
    /// Checks that its seats, bots, options and content make a game.
    pub fn check(&self) -> Result<(), Notice> {
        self.game.info().check_table(self.seats, &self.options)?;
        if self.bots.len() >= self.seats {
            return Err(Notice::TooManyBots { seats: self.seats });
        }
        if let Some(content) = &self.content {
            self.game.check_content(content).map_err(SetupError::from)?;
        }
        Ok(())
    }
}

impl LobbyState {
    pub fn new(hosting: &Hosting, title: Title, name: Name, member: Member) -> Result<Self, Notice> {
        let Hosting { game, seats, ref bots, ref options, ref content, strict, hints, .. } = *hosting;
        let info = game.info();
        hosting.check()?;
        let rules = HouseRules {
            edition: 0,
            game: info.id.to_owned(),
            rules_version: info.rules_version,
            content: content.as_deref().unwrap_or(info.content).into(),
            options: Options::new(),
            strict,
            hints,
        };
        let mut lobby = Self { title, rules, slots: vec![Slot::default(); seats] };
        lobby.slots[0].holder = Holder::Person(Occupant { name, member, ready: true, present: true }.into());
        for (at, &skill) in (seats - bots.len()..).zip(bots) {
            lobby.seat_bot(at, skill);
        }
        for (key, value) in options {
            lobby.set_option(info, key, value)?;
        }
        Ok(lobby)
    }

    /// Gives a guest the seat that they had, or else the first empty one. Returns whether there was a seat.
    #[must_use]
    pub fn seat(&mut self, name: &Name, member: Member) -> bool {
        if let Some(guest) = self.guest_mut(member.key) {
            guest.ready &= guest.member == member;
            let key = member.key;
            (guest.member, guest.present) = (member, true);
            self.rename(key, name);
            return true;
        }
        let name = names::unique(name, self.names());
        let Some(slot) = self.slots.iter_mut().find(|slot| slot.holder == Holder::Empty) else {
            return false;
        };
        slot.holder = Holder::Person(Occupant { name, member, ready: false, present: true }.into());
        true
    }

    /// Gives a guest that name, with a number if somebody else has it.
    pub fn rename(&mut self, key: MachineKey, name: &Name) {
        let Some((_, guest)) = self.guest(key) else { return };
        let name = names::unique(name, self.names().filter(|other| **other != guest.name));
        if let Some(guest) = self.guest_mut(key) {
            guest.name = name;
        }
    }

    pub fn unseat(&mut self, key: MachineKey) {
        if let Some((seat, _)) = self.guest(key) {
            let sharing = self.sharing();
            self.slots[seat.index()] = Slot::default();
            if !sharing.covers(self.sharing()) {
                self.take_ready_back();
            }
        }
    }

    pub fn volunteer(&mut self, info: &Info, key: MachineKey, part: &str, asks: bool) {
        if let Some((seat, _)) = self.guest(key)
            && parts(info).any(|known| known == part)
        {
            self.slots[seat.index()].ask(part, asks);
        }
    }

    /// Makes a change, or none of it. After a change to the house rules or to the sharing, no guest is ready.
    pub fn arrange(&mut self, game: &Listing, change: &Arrangement) -> Result<(), Notice> {
        let mut next = self.clone();
        next.change(game, change)?;
        if next.rules != self.rules || !self.sharing().covers(next.sharing()) {
            next.take_ready_back();
        }
        *self = next;
        Ok(())
    }

    fn take_ready_back(&mut self) {
        self.rules.edition = self.rules.edition.wrapping_add(1);
        for guest in self.slots.iter_mut().skip(1).filter_map(Slot::guest_mut) {
            guest.ready = false;
        }
    }

    fn change(&mut self, game: &Listing, change: &Arrangement) -> Result<(), Notice> {
        match change {
            Arrangement::Game(other) if other.info().id != game.info().id => {
                let info = other.info();
                self.resize(info, self.slots.len().clamp(*info.seats.start(), *info.seats.end()))?;
                for slot in &mut self.slots {
                    slot.parts.clear();
                }
                (self.rules.game, self.rules.rules_version) = (info.id.to_owned(), info.rules_version);
                (self.rules.content, self.rules.options) = (info.content.into(), Options::new());
            }
            Arrangement::Seats(count) => self.resize(game.info(), *count)?,
            Arrangement::Bot(seat, skill) => self.seat_bot(seat.index(), *skill),
            Arrangement::Remove(seat) => {
                if let Some(slot) = self.slots.get_mut(seat.index())
                    && *seat != Seat(0)
                {
                    *slot = Slot::default();
                }
            }
            Arrangement::Option(key, value) => self.set_option(game.info(), key, value)?,
            Arrangement::Content(None) => self.rules.content = game.info().content.into(),
            Arrangement::Content(Some(file)) => {
                let text = content::clean(file).map_err(SetupError::from)?;
                game.check_content(&text).map_err(SetupError::from)?;
                self.rules.content = text.into();
            }
            Arrangement::Strict(strict) => self.rules.strict = *strict,
            Arrangement::Hints(hints) => self.rules.hints = *hints,
            Arrangement::Title(title) => self.title = names::title(title)?,
            // These belong to the door, or change nothing.
            Arrangement::Game(_)
            | Arrangement::Password(_)
            | Arrangement::RemoveSpectator(_)
            | Arrangement::Readmit(_)
            | Arrangement::Spectators(_) => {}
        }
        Ok(())
    }

    fn resize(&mut self, info: &Info, count: usize) -> Result<(), SetupError> {
        info.check_table(count, &Options::new())?;
        while self.slots.len() > count {
            let empty = self.slots.iter().rposition(|slot| slot.holder == Holder::Empty);
            match empty.or_else(|| self.slots.iter().rposition(|slot| slot.guest().is_none())) {
                Some(spare) => self.slots.remove(spare),
                // Nobody is sent away to make a table smaller.
                None => return info.check_table(self.slots.len(), &Options::new()),
            };
        }
        self.slots.resize(count, Slot::default());
        Ok(())
    }

    fn seat_bot(&mut self, at: usize, skill: Skill) {
        let free = BOT_NAMES
            .into_iter()
            .find(|name| !self.names().any(|taken| names::look_alike(taken.as_str(), name)));
        match (self.slots.get_mut(at).map(|slot| &mut slot.holder), free.map(Name::new)) {
            (Some(Holder::Bot(_, had)), _) => *had = skill,
            (Some(empty @ Holder::Empty), Some(Ok(name))) => *empty = Holder::Bot(name, skill),
            _ => {}
        }
    }

    fn set_option(&mut self, info: &Info, key: &str, value: &str) -> Result<(), SetupError> {
        let setup = Setup::of(info, self.slots.len()).with(key, value);
        info.check_table(setup.seats(), &setup.options)?;
        if parts(info).any(|part| part == key) {
            // When everybody asks, it is the same as when nobody does.
            let asking = setup.volunteers(key);
            for (seat, slot) in Seat::all(setup.seats()).zip(&mut self.slots) {
                slot.ask(key, asking.len() < setup.seats() && asking.contains(&seat));
            }
        } else if let Some(option) = info.options.iter().find(|option| option.key == key) {
            self.rules.options.insert(key.to_owned(), setup.one_of(option).to_owned());
        }
        Ok(())
    }
}

impl Slot {
    fn ask(&mut self, part: &str, asks: bool) {
        if asks {
            self.parts.insert(part.to_owned());
        } else {
            self.parts.remove(part);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::{POCKET, key};
    use waxseal_protocol::Identity;

    fn member(number: u8) -> Member {
        Identity::from_seed([number; 32]).member([0; 32])
    }

    /// Ann hosts five seats, of which a second Ann has the next, and a bot the last.
    fn lobby() -> LobbyState {
        let (hosting, ann) =
            (Hosting { bots: vec![Skill::Easy], ..Hosting::new(POCKET, 5) }, names::name("Ann"));
        let mut lobby =
            LobbyState::new(&hosting, names::title("T").unwrap(), ann.clone().unwrap(), member(1)).unwrap();
        assert!(lobby.seat(&ann.unwrap(), member(2)));
        lobby.guest_mut(key(2)).unwrap().ready = true;
        lobby
    }

    fn names(lobby: &LobbyState) -> Vec<&str> {
        lobby.names().map(Name::as_str).collect()
    }

    #[test]
    fn the_terms_close_the_gaps_and_volunteers_keep_their_parts() {
        let mut lobby = lobby();
        lobby.arrange(&POCKET, &Arrangement::Option("first".into(), "4".into())).unwrap();
        lobby.volunteer(POCKET.info(), key(2), "first", true);
        lobby.volunteer(POCKET.info(), key(2), "long", true);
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
        assert!(!lobby.seat(&names::name("Cy").unwrap(), member(3)));
        assert!(lobby.seat(&names::name("Again").unwrap(), member(2)));
        lobby.arrange(&POCKET, &Arrangement::Seats(2)).unwrap();
        lobby.arrange(&POCKET, &Arrangement::Remove(Seat(0))).unwrap();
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
}
