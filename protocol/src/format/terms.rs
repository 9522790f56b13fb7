//! What every machine agrees to before a game.

use super::Format;
use super::identity::{MachineKey, Member, Verifier};
use super::name::{Name, Title};
use crate::crypto::hash::{Digest, hash};
use crate::words::english;
use serde::{Deserialize, Serialize};
use std::fmt;
use std::sync::Arc;
use waxseal_engine::lockstep::Lockstep;
use waxseal_engine::{Info, Listing, Options, Seat, Setup, SetupError, Skill, Text, text};

/// A machine's index in [`Terms::machines`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct MachineId(pub u8);

/// The hash of a table's terms.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct TableId(Digest);

/// Who sits in one seat.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Player {
    /// The player's name.
    pub name: Name,
    /// The machine that the seat belongs to.
    pub machine: MachineId,
    /// The bot's skill, if a bot has the seat from the start.
    pub bot: Option<Skill>,
}

/// A table's terms. Every message is signed over their hash, so a machine accepts them with its first message.
///
/// Their serialised form includes the format, so they can be sent to a peer as they are.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Terms {
    /// The format of the table's messages, journal and record.
    pub format: Format,
    /// The game's id.
    pub game: String,
    /// The version of the game's rules.
    pub rules_version: u16,
    /// The game's content, as TOML.
    pub content: String,
    /// The game's options.
    pub options: Options,
    /// The table's title.
    pub title: Title,
    /// At a strict table no secret is split into shares, so no seat can be taken over or opened by others.
    pub strict: bool,
    /// The machines, each with at least one seat.
    pub machines: Vec<Member>,
    /// The seats.
    pub seats: Vec<Player>,
}

/// The encoding of [`Terms`] in a record or a journal. It omits the format, which the file's header gives.
#[derive(Serialize, Deserialize)]
#[serde(remote = "Terms")]
pub(crate) struct StoredTerms {
    #[serde(skip, default = "StoredTerms::format_until_the_header_is_applied")]
    format: Format,
    game: String,
    rules_version: u16,
    content: String,
    options: Options,
    title: Title,
    strict: bool,
    machines: Vec<Member>,
    seats: Vec<Player>,
}

impl StoredTerms {
    /// No table has format 0, so a reader that forgets the header fails at once.
    fn format_until_the_header_is_applied() -> Format {
        Format(0)
    }
}

/// Why no game can be played on some terms.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", english(&self.text()))]
pub enum TermsError {
    /// This release lacks the table's format.
    UnknownFormat(Format),
    /// This release lacks the game, or that version of its rules.
    UnknownRules {
        /// The game's id.
        game: String,
        /// The version of its rules.
        version: u16,
    },
    /// The seats, the options or the content do not suit the game.
    Setup(#[from] SetupError),
    /// A seat has no machine, or a machine has no seat.
    Seating,
    /// A key is invalid, or two machines have the same one.
    Key,
    /// The terms do not have this machine with the keys that it joined with.
    NotSeated,
}

impl TermsError {
    /// The cause and the remedy, as a clause from [`WORDS`](crate::WORDS).
    pub fn text(&self) -> Text {
        match self {
            Self::UnknownFormat(format) => text!("terms-unknown-format", version = format.0),
            Self::UnknownRules { game, version } => {
                text!("terms-unknown-rules", game = format!("{game:?}"), version = *version)
            }
            Self::Setup(error) => error.text(),
            Self::Seating => text!("terms-seating"),
            Self::Key => text!("terms-key"),
            Self::NotSeated => text!("terms-not-seated"),
        }
    }
}

impl MachineId {
    /// Its number, for indexing.
    pub fn index(self) -> usize {
        usize::from(self.0)
    }
}

impl TableId {
    /// The id with this hash.
    pub fn from_bytes(hash: [u8; 32]) -> Self {
        Self(Digest(hash))
    }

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
    /// A player on that machine. `bot` is `None` for a person.
    pub fn new(name: Name, machine: MachineId, bot: Option<Skill>) -> Self {
        Self { name, machine, bot }
    }
}

impl Terms {
    /// Terms with the newest format and rules, the built-in content and the default options. They are not strict.
    pub fn new(info: &Info, title: Title, machines: Vec<Member>, seats: Vec<Player>) -> Self {
        Self {
            format: Format::NEWEST,
            game: info.id.to_owned(),
            rules_version: info.rules_version,
            content: info.content.to_owned(),
            options: Options::new(),
            title,
            strict: false,
            machines,
            seats,
        }
    }

    /// The table's id, which covers the format too.
    pub fn id(&self) -> TableId {
        TableId(hash("terms", self))
    }

    /// The machine with that key.
    pub fn machine_with(&self, key: MachineKey) -> Option<MachineId> {
        self.machine_ids().find(|machine| self.machines[machine.index()].key == key)
    }

    /// The seats that belong to a machine.
    pub fn seats_of(&self, machine: MachineId) -> impl Iterator<Item = Seat> {
        Seat::all(self.seats.len()).filter(move |seat| self.seats[seat.index()].machine == machine)
    }

    /// The seat whose name is shown for a machine. It is its first person's seat, or else its first bot's.
    pub fn player_of(&self, machine: MachineId) -> Option<Seat> {
        self.seats_of(machine).min_by_key(|seat| self.seats[seat.index()].bot.is_some())
    }

    /// The game among `games` that plays these terms' rules.
    pub fn listing(&self, games: &[Listing]) -> Result<Listing, TermsError> {
        Listing::find(games, &self.game, self.rules_version).ok_or_else(|| TermsError::UnknownRules {
            game: self.game.chars().take(Name::LIMIT).collect(),
            version: self.rules_version,
        })
    }

    /// What the game starts from.
    pub fn setup(&self) -> Setup {
        let computers = self.seats.iter().map(|player| player.machine.0).collect();
        Setup {
            rules_version: self.rules_version,
            computers,
            options: self.options.clone(),
            content: self.content.clone(),
        }
    }

    pub(crate) fn machine_ids(&self) -> impl Iterator<Item = MachineId> + Clone + use<> {
        (0..=u8::MAX).take(self.machines.len()).map(MachineId)
    }
}

/// Terms whose seats and keys have been checked, with the values that are derived from them.
#[derive(Debug)]
pub(crate) struct CheckedTable {
    pub terms: Terms,
    pub id: TableId,
    /// An unknown game is reported only when the game starts, so that the audit can check signatures first.
    /// Altered terms then count as damage, and not as a game from a later release.
    game: Result<Listing, TermsError>,
    verifiers: Vec<Verifier>,
}

impl CheckedTable {
    pub fn new(games: &[Listing], terms: Terms) -> Result<Arc<Self>, TermsError> {
        if !terms.format.is_supported() {
            return Err(TermsError::UnknownFormat(terms.format));
        }
        let is_seated = (terms.machines.len()..=Seat::MOST).contains(&terms.seats.len())
            && terms.seats.iter().all(|player| player.machine.index() < terms.machines.len())
            && terms.machine_ids().all(|machine| terms.seats_of(machine).next().is_some());
        if !is_seated {
            return Err(TermsError::Seating);
        }
        let mut verifiers = Vec::new();
        for (at, member) in terms.machines.iter().enumerate() {
            let is_duplicate = terms.machines[..at].iter().any(|earlier| earlier.key == member.key);
            if is_duplicate || member.keeping_key.is_identity() {
                return Err(TermsError::Key);
            }
            verifiers.push(member.key.verifier().ok_or(TermsError::Key)?);
        }
        Ok(Arc::new(Self { id: terms.id(), game: terms.listing(games), verifiers, terms }))
    }

    /// Starts the game. It tracks the secrets of the seats in `known`.
    pub fn start(&self, known: &[Seat]) -> Result<Box<dyn Lockstep>, TermsError> {
        Ok(self.game.clone()?.start(&self.terms.setup(), known)?)
    }

    pub fn seats(&self) -> impl Iterator<Item = Seat> + Clone + use<> {
        Seat::all(self.terms.seats.len())
    }

    pub fn owner(&self, seat: Seat) -> MachineId {
        self.terms.seats[seat.index()].machine
    }

    /// The seat that a machine gives in a message that it sends for itself, such as a vote.
    pub fn first_seat(&self, machine: MachineId) -> Seat {
        self.terms.seats_of(machine).next().expect("every machine has a seat")
    }

    pub fn member(&self, machine: MachineId) -> &Member {
        &self.terms.machines[machine.index()]
    }

    pub fn verifier(&self, machine: MachineId) -> Option<&Verifier> {
        self.verifiers.get(machine.index())
    }
}
