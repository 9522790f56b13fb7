//! Sitting down at a game, playing it, and getting up.

use super::hosting::Host;
use super::{Driver, Spot};
use crate::lobby::{self, Plan};
use crate::neighbours::Neighbours;
use crate::party::Party;
use crate::sitting::{Pacing, Sitting};
use crate::store::Notes;
use crate::wire::{Advert, Frame, Hello};
use crate::{GameRef, Hosting, Trouble};
use std::time::{Duration, Instant};
use waxseal_engine::{Listing, Seat};
use waxseal_protocol::{MachineKey, Terms, Verdict};

/// How long a finished game is kept open for a player who lacks some of its record. After that, its
/// journal is opened again when they turn up.
const RETIREMENT: Duration = Duration::from_secs(120);
/// How long a host waits for a guest to sign the terms.
const SIGNING: Duration = Duration::from_secs(30);

impl Driver {
    /// Signs the terms that a lobby has ended with.
    pub(super) fn sit(&mut self, terms: Terms, plan: Plan, alone: bool) -> Result<(), Trouble> {
        let notes = Notes {
            hints: plan.rules.hints || terms.machines.len() == 1,
            alone,
            password: self.party.password.as_ref().map(|password| password.as_str().to_owned()),
            port: self.neighbours.hello.port,
            addresses: Notes::addresses(&terms, &self.party.whereabouts),
            ..Notes::default()
        };
        let mut sitting = Sitting::start(&self.config, &self.identity, &self.profile.games, terms, notes)?;
        sitting.plan = Some(plan);
        self.take_place(sitting);
        Ok(())
    }

    pub(super) fn watch(&mut self, terms: Terms) -> Result<(), Trouble> {
        self.take_place(Sitting::watch(&self.config, terms)?);
        Ok(())
    }

    pub(super) fn resume(&mut self, id: GameRef) -> Result<(), Trouble> {
        if self.sittings().any(|sitting| sitting.id == id) {
            return Ok(());
        }
        let (sitting, torn) = Sitting::resume(&self.config, &self.identity, &self.profile.games, id)?;
        self.go_home();
        self.party = Party::new(sitting.notes.password.as_deref());
        self.party.whereabouts = sitting.whereabouts();
        self.take_place(sitting);
        torn.into_iter().for_each(|trouble| self.tell(trouble));
        Ok(())
    }

    fn take_place(&mut self, mut sitting: Box<Sitting>) {
        sitting.introduce(|name, key| self.person(name, key));
        let players: Vec<_> = sitting.players().map(|(key, ..)| key).collect();
        let met = sitting.players().filter(|&(key, ..)| key != self.identity.key() && !sitting.is_watched());
        self.profile.players.remember(met.map(|(key, _, name)| (name.as_str(), key)));
        self.move_to(Spot::Sitting(sitting));
        self.party.last_game.clear();
        for peer in players.into_iter().chain(self.party.spectators.keys().copied().collect::<Vec<_>>()) {
            self.take_attendance(peer);
        }
    }

    pub(super) fn abandon(&mut self, id: GameRef) -> Result<(), Trouble> {
        if self.sittings().any(|sitting| sitting.id == id) || !self.profile.games.is_unfinished(id) {
            return Ok(());
        }
        let resumed = Sitting::resume(&self.config, &self.identity, &self.profile.games, id);
        match resumed.and_then(|(mut sitting, _)| sitting.store_record(&mut self.profile.games)) {
            Ok(()) | Err(Trouble::JournalDamaged { .. } | Trouble::NoRecord(_)) => {}
            Err(trouble) => return Err(trouble),
        }
        self.profile.games.remove_journal(id);
        Ok(())
    }

    /// The games whose packets are read here.
    pub(super) fn sittings(&mut self) -> impl Iterator<Item = &mut Sitting> {
        let current = if let Spot::Sitting(sitting) = &mut self.spot { Some(&mut **sitting) } else { None };
        current.into_iter().chain(self.retired.as_mut().map(|(sitting, _)| &mut **sitting))
    }

    pub(super) fn at_table(
        &mut self,
        act: impl FnOnce(&mut Sitting) -> Result<(), Trouble>,
    ) -> Result<(), Trouble> {
        if let Spot::Sitting(sitting) = &mut self.spot { act(sitting) } else { Ok(()) }
    }

    pub(super) fn greet(&mut self, peer: MachineKey, hello: &Hello) {
        let unsettled = hello.attending.iter().find(|&&id| self.profile.games.is_unsettled(id));
        if let Some(&id) = unsettled.filter(|_| self.retired.is_none())
            && !self.sittings().any(|sitting| sitting.id == id)
            && self.revivals.allows(1)
            && let Ok((sitting, _)) = Sitting::resume(&self.config, &self.identity, &self.profile.games, id)
        {
            self.retired = Some((sitting, Instant::now()));
        }
        self.take_attendance(peer);
        let Spot::Sitting(sitting) = &self.spot else { return };
        let reopened = hello.advert.as_ref().is_some_and(|advert| advert.after == Some(sitting.id));
        if reopened && sitting.is_signing() && sitting.terms().machines[0].key == peer {
            let watch = sitting.is_watched();
            self.call_off();
            self.follow(peer, watch);
        }
    }

    /// Tells each game whether a peer is there for it. A spectator knocks on each player who comes.
    pub(super) fn take_attendance(&mut self, peer: MachineKey) {
        if let Some((retired, _)) = &mut self.retired {
            retired.link(peer, retired.is_player(peer) && self.neighbours.attends(peer, retired.id));
        }
        let Spot::Sitting(sitting) = &mut self.spot else { return };
        let welcome = sitting.is_player(peer) || self.party.spectators.contains_key(&peer);
        let there = welcome && self.neighbours.attends(peer, sitting.id);
        if sitting.link(peer, there) && there {
            self.knock_for(peer)
                .into_iter()
                .for_each(|knock| self.neighbours.send(peer, &Frame::Knock(knock)));
            self.neighbours.send(peer, &Frame::Roster(self.party.roster.clone()));
        }
    }

    pub(super) fn pacing(&self) -> Pacing {
        let pause = if self.config.paced { self.profile.remembered.settings().bot_pause } else { 0 };
        Pacing { pause: Duration::from_millis(pause.into()), autoplay: self.config.autoplay }
    }

    pub(super) fn play(&mut self) -> Result<(), Trouble> {
        let pacing = self.pacing();
        let Spot::Sitting(sitting) = &mut self.spot else { return Ok(()) };
        sitting.advance(pacing)?;
        if sitting.needs_storing() {
            // The others need not wait for this computer's audit, nor for its disk.
            send_outbox(sitting, &self.neighbours);
            self.minded = None;
            let first = sitting.finish().is_none();
            sitting.store_record(&mut self.profile.games)?;
            if first && sitting.notes.verdict == Some(Verdict::Fair) {
                for (seat, player) in Seat::all(Seat::MOST).zip(&sitting.terms().seats) {
                    let key = player.bot.is_none().then(|| sitting.key_of(player.machine));
                    self.party.score(key, player.name.as_str(), sitting.notes.winners.contains(&seat));
                }
            }
            if let Some((path, finish)) = self.config.record_copy.as_ref().zip(sitting.finish())
                && let Err(error) = std::fs::write(path, &*finish.record)
            {
                self.tell(Trouble::NoCopy { record: finish.path, cause: error.to_string() });
            }
        } else if sitting.has_handed_over() {
            self.send_packets();
            self.go_home();
        } else if sitting.age() > SIGNING {
            self.reopen_lobby(None);
        }
        Ok(())
    }

    pub(super) fn note_whereabouts(&mut self) {
        let Spot::Sitting(sitting) = &mut self.spot else { return };
        let port = self.neighbours.hello.port;
        if let Err(trouble) = sitting.note_whereabouts(&self.profile.games, port, &self.party.whereabouts) {
            self.go_home();
            self.tell(trouble);
        }
    }

    pub(super) fn send_packets(&mut self) {
        if let Spot::Sitting(sitting) = &mut self.spot {
            send_outbox(sitting, &self.neighbours);
        }
        self.retired.iter_mut().for_each(|(sitting, _)| send_outbox(sitting, &self.neighbours));
    }

    /// Drops a game whose terms not everybody has signed. Nothing was dealt, and its nonces are never used again.
    pub(super) fn call_off(&mut self) {
        if let Spot::Sitting(sitting) = std::mem::take(&mut self.spot) {
            let id = sitting.id;
            drop(sitting);
            self.profile.games.remove_journal(id);
            self.tell(Trouble::FalseStart);
        }
    }

    pub(super) fn rise_from(&mut self, sitting: Box<Sitting>) {
        let spectators = std::mem::take(&mut self.party.spectators);
        self.party.last_game = sitting.players().map(|(key, _, name)| (key, name.clone())).collect();
        self.party.last_game.extend(spectators);
        self.party.vouched.clear();
        if sitting.finish().is_some_and(|finish| !finish.settled) && !sitting.is_watched() {
            self.close_retired();
            self.retired = Some((sitting, Instant::now()));
        } else {
            self.close(sitting);
        }
    }

    fn close(&mut self, sitting: Box<Sitting>) {
        let (id, settled) = (sitting.id, sitting.finish().is_some_and(|finish| finish.settled));
        drop(sitting);
        if settled { self.profile.games.remove_journal(id) } else { self.profile.games.keep_journal() }
    }

    pub(super) fn close_retired(&mut self) {
        self.send_packets();
        self.retired.take().into_iter().for_each(|(sitting, _)| self.close(sitting));
    }

    pub(super) fn serve_retired(&mut self) {
        let Some((sitting, since)) = &mut self.retired else { return };
        let mut served = sitting.advance(Pacing::default());
        if served.is_ok() && sitting.needs_storing() {
            served = sitting.store_record(&mut self.profile.games);
        }
        if served.is_err()
            || since.elapsed() > RETIREMENT
            || sitting.finish().is_some_and(|finish| finish.settled)
        {
            self.close_retired();
        }
        served.unwrap_or_else(|trouble| self.tell(trouble));
    }

    /// The lobby that one of the party has opened to follow a game.
    pub(super) fn next_lobby(&self, after: GameRef) -> Option<(MachineKey, &Advert)> {
        let adverts = self.members().into_keys().filter_map(|key| Some((key, self.neighbours.advert(key)?)));
        adverts.into_iter().find(|(_, advert)| advert.after == Some(after))
    }

    pub(super) fn again(&mut self, other: Option<Listing>) -> Result<(), Trouble> {
        let Spot::Sitting(sitting) = &self.spot else { return Ok(()) };
        if sitting.finish().is_none() {
            return Ok(());
        }
        if let Some((host, advert)) = self.next_lobby(sitting.id) {
            self.follow(host, advert.free == 0);
            return Ok(());
        }
        let hosting = self.sequel(sitting, other.unwrap_or(sitting.game));
        let plan = self.draw_plan(&hosting)?;
        if sitting.notes.alone {
            return self.sit(plan.terms(hosting.game.info()), plan, true);
        }
        self.move_to(Spot::Hosting(Host::new(hosting.game, plan, Some(sitting.id))));
        Ok(())
    }

    /// A table like the last, with a seat for each of the party as far as the game has room.
    fn sequel(&self, sitting: &Sitting, game: Listing) -> Hosting {
        let (terms, info) = (sitting.terms(), game.info());
        let mut bots: Vec<_> = terms.seats.iter().filter_map(|player| player.bot).collect();
        let people = self.members().len();
        let seats = (people + bots.len()).clamp(*info.seats.start(), *info.seats.end());
        match bots.last() {
            Some(&skill) if sitting.notes.alone => bots.resize(seats - 1, skill),
            _ => bots.truncate(seats.saturating_sub(people)),
        }
        let mut hosting = Hosting {
            bots,
            title: Some(terms.title.to_string()),
            strict: terms.strict,
            hints: sitting.notes.hints,
            password: self.party.password.as_ref().map(|password| password.as_str().to_owned()),
            ..Hosting::new(game, seats)
        };
        if info.id == terms.game {
            hosting.content = Some(terms.content.clone());
            hosting.options = terms.options.clone();
            // The seats are taken afresh, so only a player who is alone keeps their part.
            hosting
                .options
                .retain(|key, _| sitting.notes.alone || lobby::parts(info).all(|part| part != key));
        }
        hosting
    }
}

fn send_outbox(sitting: &mut Sitting, neighbours: &Neighbours) {
    for packet in sitting.take_outbox() {
        neighbours.send_to([packet.to], &Frame::Packet(sitting.id), &packet.bytes);
    }
}
