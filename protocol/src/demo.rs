//! Bots play a whole game through the real protocol, in one process. Each bot has its own machine.
//!
//! A seed and a cheat exist only here. No table on a network has either.

pub(crate) mod liar;

pub use liar::Liar;

use crate::crypto::secret::Kdf;
use crate::{
    Identity, Machine, MachineId, Name, Packet, Phase, Player, RecordStep, Terms, TermsError, Title,
};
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
    /// The name of one of the game's cheats, which is done once.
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
    pub fn play(&self) -> Result<DemoResult, TermsError> {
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

    /// Plays the game, and shows each packet to `observe`.
    pub(crate) fn play_out(&self, observe: &mut dyn FnMut(&Packet)) -> Result<FinishedTable, TermsError> {
        let terms = self.terms()?;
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
        while seconds < TIME_LIMIT && machines.iter().any(|machine| machine.status().phase != Phase::Finished)
        {
            let mut is_busy = false;
            for (at, machine) in machines.iter_mut().enumerate() {
                machine.handle_time(Duration::from_secs(seconds.into()));
                for (from, bytes) in inboxes[at].drain(..) {
                    machine.handle_packet(keys[from], &bytes);
                }
                is_busy |= machine.play_bots();
                let packets = liar
                    .flush(machine, &self.identity(at), &mut Vec::new())
                    .expect("memory takes every write");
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
        Ok(FinishedTable {
            machines,
            cheated: liar.lie.map(|(header, _)| (header.seat, header.position.step)),
        })
    }
}
