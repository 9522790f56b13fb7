//! Finding the table that a player has asked for.

use super::door::Caller;
use super::{Driver, Input, Spot};
use crate::address::Typed;
use crate::party::Party;
use crate::wire::Knock;
use crate::{Fit, HostRef, Joining, Nearby, Shared, Stage, Target, Trouble, typed};
use std::net::SocketAddr;
use std::time::{Duration, Instant};
use waxseal_protocol::MachineKey;

/// How long after starting every table has had time to answer, so that a title is known to be one table's.
const ROLL_CALL: Duration = Duration::from_millis(1500);
/// How long a table that was found has to open its door. It may be waiting out a run of wrong passwords.
const DOORSTEP: Duration = Duration::from_secs(20);

pub(super) struct Seeker {
    pub joining: Shared<Joining>,
    /// What a typed address stands for.
    pub addresses: Vec<SocketAddr>,
    /// Once the table is found.
    pub caller: Option<Caller>,
    typed: Option<Typed>,
    since: Instant,
}

impl Seeker {
    fn new(joining: Joining, typed: Option<Typed>) -> Box<Self> {
        Box::new(Self {
            joining: joining.into(),
            addresses: Vec::new(),
            caller: None,
            typed,
            since: Instant::now(),
        })
    }

    fn not_found(&self) -> Trouble {
        match (&self.joining.target, &self.typed) {
            (_, Some(typed)) => Trouble::NoTableAt(typed.to_string()),
            (Target::Title(title), _) => Trouble::NoSuchTitle(typed::line(title, 80)),
            (Target::Nearby(_), _) => Trouble::HostGone,
            _ => Trouble::NoTable,
        }
    }
}

impl Driver {
    pub(super) fn join(&mut self, joining: Joining) -> Result<(), Trouble> {
        let typed =
            if let Target::Address(typed) = &joining.target { Some(Typed::parse(typed)?) } else { None };
        if let Some(typed) = typed.clone() {
            let inputs = self.inputs.clone();
            let look_up = move || drop(inputs.send(Input::Resolved(typed.clone(), typed.resolve())));
            std::thread::Builder::new()
                .spawn(look_up)
                .map_err(|error| Trouble::NoNetwork(error.to_string()))?;
        }
        self.go_home();
        self.party = Party::new(joining.password.as_deref());
        self.move_to(Spot::Seeking(Seeker::new(joining, typed)));
        Ok(())
    }

    /// Goes with the party to the lobby that one of them has opened.
    pub(super) fn follow(&mut self, host: MachineKey, watch: bool) {
        let joining = Joining { watch, ..Joining::new(Target::Nearby(HostRef(host.0))) };
        self.move_to(Spot::Seeking(Seeker::new(joining, None)));
    }

    pub(super) fn resolved(
        &mut self,
        typed: &Typed,
        found: Result<Vec<SocketAddr>, Trouble>,
    ) -> Result<(), Trouble> {
        if let Spot::Seeking(seeker) = &mut self.spot
            && seeker.typed.as_ref() == Some(typed)
        {
            match found {
                Ok(addresses) => seeker.addresses = addresses,
                failed => return failed.map(drop).inspect_err(|_| self.go_home()),
            }
        }
        Ok(())
    }

    pub(super) fn seek(&mut self) -> Result<(), Trouble> {
        let Spot::Seeking(seeker) = &self.spot else { return Ok(()) };
        if seeker.caller.is_some() {
            return if seeker.since.elapsed() > DOORSTEP { Err(Trouble::HostGone) } else { Ok(()) };
        }
        let Some(table) = self.choose(seeker)? else { return Ok(()) };
        let door = MachineKey(table.id.0);
        if table.fit != Fit::Same {
            return Err(Trouble::OtherVersion { version: table.version, fit: table.fit });
        }
        if let Some(game) = self.neighbours.advert(door).and_then(|advert| advert.playing)
            && table.stage == Stage::Yours
        {
            return self.resume(game);
        }
        if let Spot::Seeking(seeker) = &mut self.spot {
            let member = (!seeker.joining.watch).then(|| self.identity.member(crate::entropy()));
            let knock = Knock { name: self.name.clone(), member, answer: None };
            seeker.since = Instant::now();
            seeker.caller = Some(Caller { door, knock, due: Some(seeker.since) });
        }
        Ok(())
    }

    /// The table that is meant, unless it is too early to say.
    fn choose(&self, seeker: &Seeker) -> Result<Option<Nearby>, Trouble> {
        let Joining { target, watch, patience, .. } = &*seeker.joining;
        let (games, yours) = (self.config.games, |id| self.profile.games.is_unfinished(id));
        let table = |peer| self.neighbours.table(peer, games, yours);
        let out_of_time = seeker.since.elapsed() >= *patience;
        let mut tables = match target {
            Target::Nearby(host) => Vec::from_iter(table(MachineKey(host.0))),
            Target::Address(_) => {
                Vec::from_iter(seeker.addresses.iter().find_map(|&at| table(self.neighbours.at(at)?)))
            }
            _ if self.started.elapsed() < ROLL_CALL && !out_of_time => Vec::new(),
            Target::Title(_) | Target::Only => self.neighbours.tables(games, yours),
        };
        match target {
            Target::Title(title) => {
                tables.retain(|table| typed::folded(&table.title) == typed::folded(title))
            }
            // Somebody else's game is no reason to stop waiting for a lobby.
            Target::Only if !watch && !out_of_time => tables.retain(|table| table.stage != Stage::Playing),
            _ => {}
        }
        let has_room = |table: &Nearby| *watch || table.stage == Stage::Yours || table.free > 0;
        let open: Vec<_> = tables.iter().filter(|table| table.fit == Fit::Same && has_room(table)).collect();
        // A table that is not open is still asked, for the sake of the reason that it gives.
        match (open.as_slice(), tables.first()) {
            ([], None) if out_of_time => Err(seeker.not_found()),
            ([], closed) => Ok(closed.cloned()),
            ([only], _) => Ok(Some((*only).clone())),
            _ => Err(Trouble::SeveralTables(open.iter().map(|it| (it.title.clone(), it.address)).collect())),
        }
    }
}
