//! Bots play a whole game through the real protocol, in one process. Each bot has its own machine.
//!
//! A seed and a cheat exist only here. No table on a network has either.

pub(crate) mod liar;
mod schemer;

pub use liar::Liar;
pub use schemer::ProtocolCheat;

use crate::crypto::secret::Kdf;
use crate::{
    Identity, Machine, MachineId, Name, Packet, Phase, Player, RecordStep, Terms, TermsError, Title,
};
use schemer::Schemer;
use std::time::Duration;
use waxseal_engine::{Listing, Options, Seat, Skill};

/// A demonstration gives up after this many simulated seconds. Time passes only while nothing is sent.
const TIME_LIMIT: u32 = 120;

/// The settings of a demonstration.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Demo {
    /// The game.
    pub game: Listing,
    /// The version of the game's rules.
    pub rules_version: u16,
    /// The number of seats.
    pub seats: usize,
    /// The table's options.
    pub options: Options,
    /// The content, as TOML.
    pub content: String,
    /// The skill of every bot.
    pub skill: Skill,
    /// Whether the table is strict, so that no secret is split.
    pub strict: bool,
    /// The same seed gives the same record.
    pub seed: u64,
    /// The name of one of the game's cheats or of a [`ProtocolCheat`], which is done once.
    pub cheat: Option<String>,
    /// The seat that cheats. By default it is the first that has the chance.
    pub cheater: Option<Seat>,
}

/// The result of a demonstration.
#[derive(Clone, Debug)]
pub struct DemoResult {
    /// The record of an honest machine.
    pub record: Vec<u8>,
    /// The seat that cheated and the record's step, if the cheat had its chance. The audit is not told.
    pub cheated: Option<(Seat, RecordStep)>,
}

/// Why a demonstration cannot be played.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum DemoError {
    /// No game can be played on its settings.
    #[error(transparent)]
    Terms(#[from] TermsError),
    /// The cheat needs another kind of table.
    #[error("the cheat {cheat} has no chance at this table: it needs {table}")]
    NoChance {
        /// The cheat.
        cheat: ProtocolCheat,
        /// The table that it needs, in English.
        table: &'static str,
    },
}

/// A table at the end of a demonstration.
pub(crate) struct FinishedTable {
    pub machines: Vec<Machine>,
    pub cheated: Option<(Seat, RecordStep)>,
}

impl Demo {
    /// An honest game between `hard` bots, with the newest rules and the built-in content.
    pub fn new(game: Listing, seats: usize, seed: u64) -> Self {
        let (options, content) = (Options::new(), game.info().content.to_owned());
        Self {
            game,
            rules_version: game.info().rules_version,
            seats,
            options,
            content,
            skill: Skill::Hard,
            strict: false,
            seed,
            cheat: None,
            cheater: None,
        }
    }

    /// Plays the game to its end.
    pub fn play(&self) -> Result<DemoResult, DemoError> {
        let FinishedTable { machines, cheated } = self.play_out(&mut |_| ())?;
        let honest = usize::from(cheated.is_some_and(|(seat, _)| seat == Seat(0)));
        Ok(DemoResult { record: machines[honest].record(), cheated })
    }

    pub(crate) fn secret(&self, purpose: &str, machine: usize) -> [u8; 32] {
        Kdf::new(&self.seed.to_le_bytes()).bytes(purpose, &(machine as u8))
    }

    pub(crate) fn identity(&self, machine: usize) -> Identity {
        Identity::from_seed(self.secret("demo identity", machine))
    }

    pub(crate) fn terms(&self) -> Result<Terms, TermsError> {
        let info = self.game.info();
        info.check_table(self.seats, &self.options)?;
        let player = |seat: Seat| Player {
            name: Name::new(&format!("Seat {seat}")).expect("the name is short"),
            machine: MachineId(seat.0),
            bot: Some(self.skill),
        };
        let machines = (0..self.seats).map(|at| self.identity(at).member(self.secret("demo nonce", at)));
        let title = Title::new("Demo").expect("the title is short");
        let defaults =
            Terms::new(info, title, machines.collect(), Seat::all(self.seats).map(player).collect());
        Ok(Terms {
            rules_version: self.rules_version,
            content: self.content.clone(),
            options: self.options.clone(),
            strict: self.strict,
            ..defaults
        })
    }

    pub(crate) fn start(&self, terms: &Terms, machine: usize) -> Result<Machine, TermsError> {
        Machine::start(
            &[self.game],
            terms.clone(),
            &self.identity(machine),
            self.secret("demo entropy", machine),
        )
    }

    /// The schemer, if the cheat is one against the protocol. A game's own cheat of the same name comes first.
    fn schemer(&self) -> Result<Option<Schemer>, DemoError> {
        let name = self.cheat.as_deref().filter(|name| !self.game.cheats().contains(name));
        let Some(cheat) = name.and_then(ProtocolCheat::named) else { return Ok(None) };
        cheat.check_table(self.seats, self.strict)?;
        Ok(Some(Schemer::new(cheat, self.cheater)))
    }

    /// Plays the game, and shows each packet to `observe`.
    pub(crate) fn play_out(&self, observe: &mut dyn FnMut(&Packet)) -> Result<FinishedTable, DemoError> {
        let terms = self.terms()?;
        let mut schemer = self.schemer()?;
        let keys: Vec<_> = terms.machines.iter().map(|member| member.key).collect();
        let mut machines = (0..self.seats).map(|at| self.start(&terms, at)).collect::<Result<Vec<_>, _>>()?;
        for machine in &mut machines {
            for &key in &keys {
                machine.handle_link(key, true);
            }
        }
        let mut liar = Liar::new(self.cheat.clone(), self.cheater);
        let mut inboxes = vec![Vec::<(usize, Vec<u8>)>::new(); self.seats];
        let mut seconds = 0;
        let is_over = |machine: &Machine, schemer: &Option<Schemer>| {
            machine.status().phase == Phase::Finished || schemer.as_ref().is_some_and(|one| one.runs(machine))
        };
        while seconds < TIME_LIMIT && !machines.iter().all(|machine| is_over(machine, &schemer)) {
            let mut is_busy = false;
            for (at, machine) in machines.iter_mut().enumerate() {
                machine.handle_time(Duration::from_secs(seconds.into()));
                for (from, bytes) in inboxes[at].drain(..) {
                    machine.handle_packet(keys[from], &bytes);
                }
                let packets = if let Some(schemer) = &mut schemer {
                    schemer.flush(machine, &self.identity(at))
                } else {
                    is_busy |= machine.play_bots();
                    liar.flush(machine, &self.identity(at), &mut Vec::new())
                        .expect("memory takes every write")
                };
                for packet in packets {
                    observe(&packet);
                    let to = keys.iter().position(|&key| key == packet.to).expect("only these are linked");
                    inboxes[to].push((at, packet.bytes));
                    is_busy = true;
                }
            }
            if !is_busy {
                seconds += 1;
            }
        }
        let lie = liar.lie.map(|(header, _)| (header.seat, header.position.step));
        Ok(FinishedTable { machines, cheated: schemer.map_or(lie, |schemer| schemer.cheated()) })
    }
}
