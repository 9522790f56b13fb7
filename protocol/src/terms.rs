//! What every machine agrees to before a game.

use crate::crypto::group::Point;
use crate::crypto::hash::{Digest, hash};
use crate::identity::Verifier;
use crate::{FORMAT, MachineKey, Name, Title};
use serde::{Deserialize, Serialize};
use std::fmt;
use std::sync::Arc;
use waxseal_engine::lockstep::Lockstep;
use waxseal_engine::{Info, Listing, Options, Seat, Setup, SetupError, Skill};

/// A machine's place in [`Terms::machines`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct MachineId(pub u8);

/// The hash of a table's terms.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct TableId(Digest);

/// One machine at a table.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Member {
    /// What it signs with.
    pub key: MachineKey,
    /// What the shares that it keeps are encrypted to.
    pub(crate) keeping_key: Point,
    pub(crate) nonce: [u8; 32],
}

/// Who sits in one seat.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Player {
    /// What they are called.
    pub name: Name,
    /// The machine that the seat belongs to.
    pub machine: MachineId,
    /// Its skill, if it is a bot from the start.
    pub bot: Option<Skill>,
}

/// A table's terms. A machine signs them with its first message, which is signed over their hash.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Terms {
    /// The game's id.
    pub game: String,
    /// The version of its rules.
    pub rules_version: u16,
    /// Its content, as TOML.
    pub content: String,
    /// Its options.
    pub options: Options,
    /// The table's title.
    pub title: Title,
    /// Whether no secret is split into shares, so that no seat can be taken over or opened.
    pub strict: bool,
    /// The machines, each with at least one seat.
    pub machines: Vec<Member>,
    /// The seats.
    pub seats: Vec<Player>,
}

/// Why no game can be played on some terms.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum TermsError {
    /// This release lacks the game, or that version of its rules.
    #[error("this Waxseal does not know version {version} of the game {game:?}: update Waxseal")]
    UnknownRules {
        /// The game's id.
        game: String,
        /// The version of its rules.
        version: u16,
    },
    /// The seats, the options or the content do not suit the game.
    #[error(transparent)]
    Setup(#[from] SetupError),
    /// A seat has no machine, or a machine no seat.
    #[error("the table's seats do not match its computers: open a new table")]
    Seating,
    /// A key is no key, or stands twice.
    #[error("a computer at the table has a key that cannot be used: open a new table")]
    Key,
    /// The terms lack this machine, as it joined.
    #[error("this computer has no seat at that table: join it again")]
    NotSeated,
}

impl MachineId {
    /// Its number, for indexing.
    pub fn index(self) -> usize {
        usize::from(self.0)
    }
}

impl TableId {
    /// The hash itself.
    pub fn to_bytes(self) -> [u8; 32] {
        self.0.0
    }
}

impl fmt::Display for TableId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

impl Player {
    #[doc(hidden)]
    pub fn new(name: Name, machine: MachineId, bot: Option<Skill>) -> Self {
        Self { name, machine, bot }
    }
}

impl Terms {
    /// With the game's built-in content and default options, and with shares.
    #[doc(hidden)]
    pub fn new(info: &Info, title: Title, machines: Vec<Member>, seats: Vec<Player>) -> Self {
        let (game, rules_version, content) =
            (info.id.to_owned(), info.rules_version, info.content.to_owned());
        Self { game, rules_version, content, options: Options::new(), title, strict: false, machines, seats }
    }

    /// The table's id.
    pub fn id(&self) -> TableId {
        TableId(hash("terms", &(FORMAT, self)))
    }

    /// The machine with that key.
    pub fn machine_with(&self, key: MachineKey) -> Option<MachineId> {
        self.machine_ids().find(|machine| self.machines[machine.index()].key == key)
    }

    /// The seats that belong to a machine.
    pub fn seats_of(&self, machine: MachineId) -> impl Iterator<Item = Seat> {
        Seat::all(self.seats.len()).filter(move |seat| self.seats[seat.index()].machine == machine)
    }

    /// The seat by whose name a machine goes: its person's, or else its first bot's.
    pub fn player_of(&self, machine: MachineId) -> Option<Seat> {
        self.seats_of(machine).min_by_key(|seat| self.seats[seat.index()].bot.is_some())
    }

    /// The game among `games` that the terms name.
    pub fn listing(&self, games: &[Listing]) -> Result<Listing, TermsError> {
        let named =
            |game: &&Listing| game.info().id == self.game && game.info().rules_version == self.rules_version;
        let unknown = || TermsError::UnknownRules {
            game: self.game.chars().take(Name::LIMIT).collect(),
            version: self.rules_version,
        };
        games.iter().find(named).copied().ok_or_else(unknown)
    }

    /// What the game starts from.
    pub fn setup(&self) -> Setup {
        let computers = self.seats.iter().map(|player| player.machine.0).collect();
        Setup::new(computers, self.options.clone(), self.content.clone())
    }

    pub(crate) fn machine_ids(&self) -> impl Iterator<Item = MachineId> + Clone + use<> {
        (0..=u8::MAX).take(self.machines.len()).map(MachineId)
    }
}

/// Terms that have been checked, with what is worked out from them.
#[derive(Debug)]
pub(crate) struct Table {
    pub terms: Terms,
    pub id: TableId,
    /// An error here comes to light only when the game starts, so that signatures can be checked
    /// first: altered terms are damage, and not a game from a later release.
    game: Result<Listing, TermsError>,
    verifiers: Vec<Verifier>,
}

impl Table {
    pub fn new(games: &[Listing], terms: Terms) -> Result<Arc<Self>, TermsError> {
        let game = terms.listing(games);
        let seated = (terms.machines.len()..=Seat::MOST).contains(&terms.seats.len())
            && terms.seats.iter().all(|player| player.machine.index() < terms.machines.len());
        if !seated || terms.machine_ids().any(|machine| terms.seats_of(machine).next().is_none()) {
            return Err(TermsError::Seating);
        }
        let verifier = |(at, member): (usize, &Member)| {
            let fresh = terms.machines[..at].iter().all(|earlier| earlier.key != member.key);
            member.key.verifier().filter(|_| fresh && !member.keeping_key.is_identity())
        };
        let verifiers = terms.machines.iter().enumerate().map(verifier).collect::<Option<_>>();
        Ok(Arc::new(Self { verifiers: verifiers.ok_or(TermsError::Key)?, id: terms.id(), game, terms }))
    }

    /// The game before its first step, following the secrets of `known`.
    pub fn start(&self, known: &[Seat]) -> Result<Box<dyn Lockstep>, TermsError> {
        Ok(self.game.clone()?.start(&self.terms.setup(), known)?)
    }

    pub fn seats(&self) -> impl Iterator<Item = Seat> + Clone + use<> {
        Seat::all(self.terms.seats.len())
    }

    pub fn owner(&self, seat: Seat) -> MachineId {
        self.terms.seats[seat.index()].machine
    }

    /// A machine's first seat, in whose name it speaks for itself.
    pub fn chair(&self, machine: MachineId) -> Seat {
        self.terms.seats_of(machine).next().expect("every machine has a seat")
    }

    pub fn member(&self, machine: MachineId) -> &Member {
        &self.terms.machines[machine.index()]
    }

    pub fn verifier(&self, machine: MachineId) -> Option<&Verifier> {
        self.verifiers.get(machine.index())
    }
}
