//! How a host changes its lobby.

use super::{Company, Holder, HouseRules, LobbyState, Slot, parts};
use crate::api::{Arrangement, Colour, Hosting, Notice};
use crate::{limits, names};
use sha2::{Digest, Sha256};
use std::time::Duration;
use waxseal_engine::{Info, Listing, Options, Seat, Setup, SetupError, Skill, bytes, content};
use waxseal_protocol::{Member, Name, Title};

/// There is one name more than there can be bots, since a person may have taken one.
pub(crate) const BOT_NAMES: [&str; 7] = ["Quill", "Ember", "Tallow", "Vellum", "Signet", "Wick", "Sable"];

/// The size that the host gave its table. A game that cannot have it does not make it forgotten.
#[derive(Clone, Debug, Default, PartialEq)]
pub(super) struct ChosenSize {
    seats: usize,
    /// The bots that such a game has no room for.
    spare_bots: Vec<Skill>,
}

/// The seconds of a clock, if they are whole and within the limit.
fn clock_seconds(clock: Option<Duration>) -> Result<Option<u16>, Notice> {
    let Some(clock) = clock else { return Ok(None) };
    match u16::try_from(clock.as_secs()) {
        Ok(seconds) if limits::CLOCK.contains(&seconds) && clock.subsec_nanos() == 0 => Ok(Some(seconds)),
        _ => Err(Notice::BadClock),
    }
}

impl ChosenSize {
    pub fn new(seats: usize) -> Self {
        Self { seats, spare_bots: Vec::new() }
    }
}

impl Hosting {
    /// Checks that its seats, bots, options, content and clock make a game.
    pub fn check(&self) -> Result<(), Notice> {
        self.game.info().check_table(self.seats, &self.options)?;
        if self.bots.len() >= self.seats {
            return Err(Notice::TooManyBots { seats: self.seats });
        }
        if let Some(content) = &self.content {
            self.game.check_content(content).map_err(SetupError::from)?;
        }
        clock_seconds(self.clock)?;
        Ok(())
    }
}

/// A number that is fresh like the host's nonce, so that a Ready for its last lobby does not count in the next.
fn first_edition(host: &Member) -> u32 {
    let hash = Sha256::digest(bytes::encode(host));
    u32::from_le_bytes(std::array::from_fn(|at| hash[at]))
}

impl LobbyState {
    /// A lobby whose host has the first seat, until its company says otherwise.
    pub fn new(hosting: &Hosting, title: Title, name: Name, member: Member) -> Result<Self, Notice> {
        let Hosting { game, seats, ref bots, ref options, ref content, strict, hints, .. } = *hosting;
        let info = game.info();
        hosting.check()?;
        let rules = HouseRules {
            edition: first_edition(&member),
            game: info.id.to_owned(),
            rules_version: info.rules_version,
            content: content.as_deref().unwrap_or(info.content).into(),
            options: Options::new(),
            strict,
            hints,
            clock: clock_seconds(hosting.clock)?,
        };
        let (key, chosen) = (member.key, ChosenSize::new(seats));
        let mut lobby =
            Self { title, rules, computers: Vec::new(), slots: Vec::new(), anybody_starts: false, chosen };
        lobby.resize(info, seats)?;
        lobby.admit(&name, member);
        lobby.seat_company(key, &Company::alone(&name));
        for (at, &skill) in (seats - bots.len()..).zip(bots) {
            lobby.seat_bot(at, skill);
        }
        for (key, value) in options {
            lobby.set_option(info, key, value)?;
        }
        Ok(lobby)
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

    fn change(&mut self, game: &Listing, change: &Arrangement) -> Result<(), Notice> {
        match change {
            Arrangement::Game(other) if other.info().id != game.info().id => {
                let info = other.info();
                self.fit(info)?;
                for slot in &mut self.slots {
                    slot.parts.clear();
                }
                (self.rules.game, self.rules.rules_version) = (info.id.to_owned(), info.rules_version);
                (self.rules.content, self.rules.options) = (info.content.into(), Options::new());
            }
            Arrangement::Seats(count) => {
                self.resize(game.info(), *count)?;
                self.chosen = ChosenSize::new(self.slots.len());
            }
            Arrangement::Bot(seat, skill) => self.seat_bot(seat.index(), *skill),
            Arrangement::Remove(seat) => {
                if let Some(slot) = self.slots.get_mut(seat.index()) {
                    slot.clear();
                }
            }
            Arrangement::Swap(one, other) => {
                if one.max(other).index() < self.slots.len() {
                    self.slots.swap(one.index(), other.index());
                }
            }
            Arrangement::Clock(clock) => self.rules.clock = clock_seconds(*clock)?,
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
            | Arrangement::Dismiss(_)
            | Arrangement::Lending(_)
            | Arrangement::Readmit(_)
            | Arrangement::Spectators(_) => {}
        }
        Ok(())
    }

    /// Gives the table the size that was chosen, or the nearest that the game allows.
    fn fit(&mut self, info: &Info) -> Result<(), SetupError> {
        let before = self.slots.len();
        let seats =
            self.chosen.seats.max(self.occupants().count()).clamp(*info.seats.start(), *info.seats.end());
        let dropped = self.resize(info, seats)?;
        self.chosen.spare_bots.extend(dropped);
        for at in before..self.slots.len() {
            if let Some(skill) = self.chosen.spare_bots.pop() {
                self.seat_bot(at, skill);
            }
        }
        Ok(())
    }

    /// Adds empty seats, or removes seats that no person has. Returns the bots that were removed.
    fn resize(&mut self, info: &Info, count: usize) -> Result<Vec<Skill>, SetupError> {
        info.check_table(count, &Options::new())?;
        let mut dropped = Vec::new();
        while self.slots.len() > count {
            let free = self.slots.iter().rposition(|slot| slot.name().is_none());
            let Some(spare) = free.or_else(|| self.slots.iter().rposition(|slot| slot.occupant().is_none()))
            else {
                // Nobody is sent away to make a table smaller.
                info.check_table(self.slots.len(), &Options::new())?;
                break;
            };
            if let Holder::Bot(_, skill) = self.slots.remove(spare).holder {
                dropped.push(skill);
            }
        }
        self.grow(count);
        Ok(dropped)
    }

    /// Adds empty seats until there are this many, each with the first colour that is unused.
    pub(super) fn grow(&mut self, count: usize) {
        for colour in Seat::all(Seat::MOST).map(|seat| Colour(seat.0)) {
            if self.slots.len() < count && self.slots.iter().all(|slot| slot.colour != colour) {
                self.slots.push(Slot { colour, ..Slot::default() });
            }
        }
    }

    pub(super) fn seat_bot(&mut self, at: usize, skill: Skill) {
        let free = BOT_NAMES
            .into_iter()
            .find(|name| !self.names().any(|taken| names::look_alike(taken.as_str(), name)));
        match (self.slots.get_mut(at).map(|slot| &mut slot.holder), free.map(Name::new)) {
            (Some(Holder::Bot(_, had)), _) => *had = skill,
            (Some(free @ (Holder::Empty | Holder::Kept(_))), Some(Ok(name))) => {
                *free = Holder::Bot(name, skill)
            }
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
    pub(super) fn ask(&mut self, part: &str, asks: bool) {
        if asks {
            self.parts.insert(part.to_owned());
        } else {
            self.parts.remove(part);
        }
    }
}
