//! A whole game between bots in one process, each its own machine, through the real protocol.
//!
//! A seed and a cheat exist only here. No table on a network has either.

pub(crate) mod liar;

#[doc(hidden)]
pub use liar::Liar;

use crate::crypto::secret::Source;
use crate::{Identity, Machine, MachineId, Name, Packet, Phase, Player, Terms, TermsError, Title};
use std::collections::VecDeque;
use std::time::Duration;
use waxseal_engine::{Listing, Options, Seat, Skill};

/// The most seconds, with nothing to send, that a demonstration waits for its end.
const PATIENCE: u32 = 120;

/// What to play.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Demo {
    /// The game.
    pub game: Listing,
    /// How many play.
    pub seats: usize,
    /// The table's options.
    pub options: Options,
    /// The content, as TOML.
    pub content: String,
    /// How well all play.
    pub skill: Skill,
    /// Whether no secret is split.
    pub strict: bool,
    /// The same seed gives the same record.
    pub seed: u64,
    /// One of the game's cheats, to be done once.
    pub cheat: Option<String>,
    /// The seat that does it; by default the first that has the chance.
    pub cheater: Option<Seat>,
}

/// How a demonstration went.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Outcome {
    /// The record of an honest machine.
    pub record: Vec<u8>,
    /// The seat that cheated and the record's step, if the cheat had its chance. The audit is not told.
    pub cheated: Option<(Seat, u32)>,
}

/// A table at the end of a demonstration.
pub(crate) struct Played {
    pub machines: Vec<Machine>,
    pub cheated: Option<(Seat, u32)>,
}

impl Demo {
    /// An honest game between `hard` bots, on the built-in content.
    pub fn new(game: Listing, seats: usize, seed: u64) -> Self {
        let (options, content) = (Options::new(), game.info().content.to_owned());
        Self {
            game,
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

    /// Plays it.
    pub fn play(&self) -> Result<Outcome, TermsError> {
        let Played { machines, cheated } = self.play_out(&mut |_| ())?;
        let honest = usize::from(cheated.is_some_and(|(seat, _)| seat == Seat(0)));
        Ok(Outcome { record: machines[honest].record(), cheated })
    }

    pub(crate) fn secret(&self, purpose: &str, machine: usize) -> [u8; 32] {
        Source::new(&self.seed.to_le_bytes()).bytes(purpose, &(machine as u8))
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
        let usual = Terms::new(info, title, machines.collect(), Seat::all(self.seats).map(player).collect());
        Ok(Terms {
            content: self.content.clone(),
            options: self.options.clone(),
            strict: self.strict,
            ..usual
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

    /// `overhear` gets each packet.
    pub(crate) fn play_out(&self, overhear: &mut dyn FnMut(&Packet)) -> Result<Played, TermsError> {
        let terms = self.terms()?;
        let keys: Vec<_> = terms.machines.iter().map(|member| member.key).collect();
        let mut machines = (0..self.seats).map(|at| self.start(&terms, at)).collect::<Result<Vec<_>, _>>()?;
        for machine in &mut machines {
            keys.iter().for_each(|&key| machine.handle_link(key, true));
        }
        let mut liar = Liar::new(self.cheat.clone(), self.cheater);
        let mut inboxes = vec![VecDeque::<(usize, Vec<u8>)>::new(); self.seats];
        let mut seconds = 0;
        while seconds < PATIENCE && machines.iter().any(|machine| machine.status().phase != Phase::Finished) {
            let mut is_busy = false;
            for (at, machine) in machines.iter_mut().enumerate() {
                machine.handle_time(Duration::from_secs(seconds.into()));
                inboxes[at].drain(..).for_each(|(from, bytes)| machine.handle_packet(keys[from], &bytes));
                is_busy |= machine.play_bots();
                let packets = liar
                    .flush(machine, &self.identity(at), &mut Vec::new())
                    .expect("memory takes every write");
                for packet in packets {
                    overhear(&packet);
                    let to = keys.iter().position(|&key| key == packet.to).expect("only these are linked");
                    inboxes[to].push_back((at, packet.bytes));
                    is_busy = true;
                }
            }
            seconds += u32::from(!is_busy);
        }
        Ok(Played { machines, cheated: liar.lie.map(|(header, _)| (header.seat, header.place.step)) })
    }
}
