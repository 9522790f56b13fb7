//! What people do when they look at their screens. They are in one room, so each knows who is hosting.

use super::ENDED_APART;
use super::evening::Evening;
use crate::tests::*;

/// After this long with no fault and no game, everybody goes home and starts afresh.
const GIVE_UP: Duration = Duration::from_secs(100);

impl Evening {
    pub fn act(&mut self, pc: Pc) {
        let snapshot = self.lan[pc].snapshot.clone();
        for posted in &snapshot.owner.notices {
            self.check_notice(pc, &posted.notice);
            self.lan.send(pc, Action::Dismiss(posted.id).into());
        }
        if snapshot.owner.location != Location::Home && self.chance(30) {
            self.serial += 1;
            self.lan.send(pc, Action::Chat(self.serial.to_string()).into());
        }
        if !self.players.contains(&pc) {
            return self.visit(pc, &snapshot);
        }
        self.act_on_phones(pc);
        let snapshot = self.lan[pc].snapshot.clone();
        if !self.repairs.is_empty() {
            self.waiting_since = self.lan.now;
        } else if self.game.is_none() && self.lan.now > self.waiting_since + GIVE_UP {
            return self.start_afresh();
        }
        match &snapshot.owner.location {
            Location::Home => self.act_at_home(pc, &snapshot),
            Location::Joining(_) => {}
            Location::Lobby(lobby) if lobby.is_host => self.act_as_host(pc, lobby),
            Location::Lobby(lobby) => self.act_as_guest(pc, lobby),
            Location::Table(table) => self.act_at_table(pc, table),
        }
    }

    fn host(&self) -> Option<Pc> {
        self.players
            .iter()
            .copied()
            .find(|&pc| self.lan[pc].snapshot.lobby().is_some_and(|lobby| lobby.is_host))
    }

    fn join(&mut self, pc: Pc, host: Pc, watch: bool, password: Option<String>) {
        let target = match self.lan[host].snapshot.lobby() {
            Some(lobby) if self.scenario.mdns && pc.0 % 2 == 1 => Target::Title(lobby.title.clone()),
            _ => self.lan.joining(host).target,
        };
        self.lan.send(pc, Command::Join(Joining { watch, password, ..Joining::new(target) }));
    }

    /// The spectator and the intruder try to get in whenever they are at home.
    fn visit(&mut self, pc: Pc, snapshot: &Snapshot) {
        let is_stale = snapshot.table().is_some_and(|table| self.over.contains(&table.id));
        if !(snapshot.owner.location == Location::Home || is_stale) || !self.chance(4) {
            return;
        }
        let anybody = self.players[self.lan.rng.random_range(0..self.players.len())];
        match (self.host(), self.scenario.password.clone()) {
            (host, password) if Some(pc) == self.spectator => {
                self.join(pc, host.unwrap_or(anybody), true, password)
            }
            (host, Some(_)) => {
                let watch = self.chance(2);
                self.join(pc, host.unwrap_or(anybody), watch, Some("barn bats".to_owned()));
            }
            (Some(host), None) => self.join(pc, host, false, None),
            // Once removed, the intruder tries every other player's door.
            (None, None)
                if self.lan[anybody]
                    .snapshot
                    .table()
                    .is_some_and(|table| self.removed_from.contains(&table.title)) =>
            {
                self.join(pc, anybody, true, None)
            }
            (None, None) => {}
        }
    }

    fn act_at_home(&mut self, pc: Pc, snapshot: &Snapshot) {
        let is_at_new_table =
            |pc: &Pc| self.lan[*pc].snapshot.table().is_some_and(|it| !self.over.contains(&it.id));
        if let Some(game) = snapshot.unfinished.iter().find(|game| !self.over.contains(&game.id)) {
            self.note("a resume");
            self.lan.send(pc, Command::Resume(game.id));
        } else if self.game.is_some() || self.players.iter().any(is_at_new_table) {
            // They have the record already, or must wait for a start that they missed to be called off.
        } else if let Some(host) = self.host() {
            self.join(pc, host, false, self.scenario.password.clone());
        } else if pc == self.players[0] {
            self.serial += 1;
            let scenario = &self.scenario;
            let hosting = Hosting {
                bots: vec![Skill::Random; scenario.bots],
                title: Some(format!("Table {}", self.serial)),
                strict: scenario.strict,
                password: scenario.password.clone(),
                ..Hosting::new(scenario.game, scenario.players + scenario.phones.len() + scenario.bots)
            };
            self.lan.send(pc, Command::Host(hosting));
        }
    }

    fn act_as_host(&mut self, pc: Pc, lobby: &LobbyView) {
        let names = seat_names(lobby);
        if let Some(seat) = names.iter().position(|&name| name == "Eve") {
            self.note("a removal");
            self.lan.send(pc, Command::Arrange(Arrangement::Remove(Seat(seat as u8))));
            self.removed_from.insert(lobby.title.clone());
        } else if self.lan[pc].snapshot.owner.group.needs_password {
            let password = self.scenario.password.clone().unwrap_or_default();
            self.lan.send(pc, Command::Arrange(Arrangement::Password(password)));
        } else if lobby.can_start && people(lobby) == self.head_count() {
            let mut commands = vec![Action::Start.into()];
            if self.chance(6) {
                // A change just before the start must hold it up.
                self.note("a change of rules");
                commands.insert(0, Command::Arrange(Arrangement::Hints(!lobby.hints)));
            }
            self.lan.send_all(pc, commands);
        } else if people(lobby) < self.head_count() && lobby.free() == 0 {
            let seats = self.head_count() + self.scenario.bots;
            self.lan.send(pc, Command::Arrange(Arrangement::Seats(seats)));
        }
    }

    fn act_as_guest(&mut self, pc: Pc, lobby: &LobbyView) {
        let Some(seat) = lobby.seat else { return };
        if let LobbySeat::Person { ready: false, .. } = lobby.seats[seat.index()] {
            self.agreed.entry(pc).or_default().insert(lobby.hints);
            self.lan.send(pc, Action::Ready(true).into());
        } else if self.chance(20) {
            self.lan.send(pc, Action::Ready(false).into());
        }
    }

    fn act_at_table(&mut self, pc: Pc, table: &TableView) {
        if self.over.contains(&table.id) {
            self.note("a rematch");
            return self
                .lan
                .send(pc, if table.finish.is_some() { Action::Again(None).into() } else { Command::Leave });
        }
        self.lan.decide(pc);
        let is_lost = |status: &SeatStatus| {
            let is_here = |&pc: &Pc| self.lan[pc].key() == status.person.who.computer;
            status.bot.is_none() && status.away.is_some() && !self.players.iter().any(is_here)
        };
        let lost = table.seats.iter().position(is_lost).map(|at| Seat(at as u8));
        let away = table.seats.iter().position(|status| status.away.is_some()).map(|at| Seat(at as u8));
        match (&table.ballot, lost, away) {
            (Some(ballot), ..) if ballot.asks_you => {
                let yes = table.seat.is_some_and(|own| ballot.proposal != Proposal::TakeOver(own));
                self.lan.send(pc, Action::Vote(yes).into());
            }
            (_, Some(seat), _) if table.phase != TablePhase::Finished && self.chance(3) => {
                let proposal = if table.can_take_over && !self.chance(8) {
                    Proposal::TakeOver(seat)
                } else {
                    Proposal::Stop
                };
                self.note(if proposal == Proposal::Stop { "a stop" } else { "a takeover" });
                let action = if proposal == Proposal::Stop {
                    Action::ProposeStop
                } else {
                    Action::ProposeTakeOver(seat)
                };
                self.lan.send(pc, action.into());
            }
            (None, None, None) if self.waits_for_one_who_has_finished(table) => {
                self.note(ENDED_APART);
                self.lan.send(pc, Action::ProposeStop.into());
            }
            (None, None, Some(seat)) if table.seats[seat.index()].can_stand_in => {
                self.lan.send(pc, Action::StandIn(seat).into())
            }
            (None, None, Some(seat)) if table.can_take_over && self.chance(20) => {
                self.note("a hasty takeover");
                self.lan.send(pc, Action::ProposeTakeOver(seat).into());
            }
            (None, ..)
                if table.seat.is_some_and(|own| table.seats[own.index()].held_by.is_some())
                    && self.leaver != Some(pc) =>
            {
                self.lan.send(pc, Action::ProposeReturn.into());
            }
            _ => {}
        }
    }

    /// Whether a table of two computers has long waited for the other, who has stopped the game alone.
    fn waits_for_one_who_has_finished(&self, table: &TableView) -> bool {
        let has_finished = |status: &SeatStatus| {
            let mut players = self.players.iter().map(|&pc| &self.lan[pc]);
            let its_own =
                players.find(|it| it.key() == status.person.who.computer).and_then(|it| it.snapshot.table());
            its_own
                .and_then(|it| it.last_ballot.as_ref())
                .is_some_and(|it| it.carried && it.proposal == Proposal::Stop)
        };
        let is_overdue =
            |status: &&SeatStatus| status.awaited.is_some_and(|since| self.lan.now > since + GIVE_UP);
        self.players.len() == 2
            && table.phase == TablePhase::Playing
            && table.seats.iter().filter(is_overdue).any(has_finished)
    }

    /// Crashes and partitions can leave two lobbies, or a game that cannot be set up. Lost frames alone cannot.
    fn start_afresh(&mut self) {
        assert!(!self.scenario.is_mild, "lost frames keep them from gathering: {}", self.describe());
        self.note("a fresh start");
        self.waiting_since = self.lan.now;
        for pc in self.players.clone() {
            self.lan.send(pc, Command::Leave);
            let home = self.lan[pc].snapshot.clone();
            for game in home.unfinished.iter() {
                self.lan.send(pc, Command::Abandon(game.id));
                self.over.insert(game.id);
            }
        }
    }
}
