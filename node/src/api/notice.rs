//! The errors and warnings that a node gives its player.

use super::{Joining, Shared, cause};
use crate::limits;
use std::io;
use std::net::{IpAddr, SocketAddr};
use std::path::{Path, PathBuf};
use waxseal_engine::Catalogue;
use waxseal_engine::lockstep::PickError;
use waxseal_engine::{SetupError, Text, Words, text};
use waxseal_protocol::TermsError;

/// The words for a [`Notice`].
pub const WORDS: Catalogue = waxseal_engine::catalogue!("../../words/", "../../words/causes.");

/// An error or a warning. Each has a sentence that says what to do.
#[derive(Clone, Debug, PartialEq)]
pub enum Notice {
    /// The platform has no data folder.
    NoDataFolder,
    /// A file could not be read or written.
    Disk { path: PathBuf, kind: io::ErrorKind, cause: Text },
    /// The file with this computer's key holds no key.
    KeyDamaged(PathBuf),
    /// A game needs the key that was in this file, which is missing or holds another.
    KeyMissing(PathBuf),
    /// A game's journal is missing, or holds no game.
    JournalMissing(PathBuf),
    /// This file is of another kind than the one that would replace it.
    NotReplaced(PathBuf),
    /// A file of settings was unreadable, and was moved to `path`.
    SetAside { path: PathBuf, cause: Text },
    /// The latest game could not be resumed, for this reason, so an earlier one was.
    Skipped(Box<Notice>),
    /// A journal ended in the middle of a write, and that part was dropped.
    TornJournal,
    /// A journal cannot be played on from.
    JournalDamaged { path: PathBuf, cause: Text },
    /// No unfinished game has this title or id; none at all, if it is empty.
    NothingToResume(String),
    /// Another copy of the program is playing that game.
    AlreadyRunning,

    /// The network could not be used at all.
    NoNetwork(Text),
    /// Another program listens there.
    PortInUse(SocketAddr),
    /// Listening there failed for another reason.
    CannotListen { address: SocketAddr, cause: Text },
    /// The phones' page cannot be served there.
    CannotServe { address: SocketAddr, cause: Text },
    /// The computer at this address has a copy of this one's key.
    KeyCopied(IpAddr),
    /// Another computer with this key has this player's place at the table.
    KeyInUse,
    /// A player says that another computer with this key is at the table.
    KeyContested,
    /// No table appeared, but this computer was heard and could not be reached.
    Unreachable(SocketAddr),
    /// What was typed is no address.
    BadAddress(String),
    /// That host name has no address.
    UnknownHost(String),

    /// A name or a title is empty.
    EmptyName,
    /// A name was mended, and is now this.
    NameMended(String),
    /// The seats, options or content do not make a game.
    Setup(SetupError),
    /// The bots leave the host no seat.
    TooManyBots { seats: usize },
    /// The time for a decision is not within [`limits::CLOCK`].
    BadClock,

    /// No table appeared on the network.
    NoTable,
    /// No table with this title appeared.
    NoSuchTitle(String),
    /// No table appeared at this address.
    NoTableAt(String),
    /// Several tables fit: each one's title and address.
    SeveralTables(Vec<(String, SocketAddr)>),
    /// The table runs this release, which is too old to play with this one.
    HostMustUpdate(String),
    /// The table runs this release, which is too new for this one.
    YouMustUpdate(String),
    /// The table has a password: send this again with it.
    NeedsPassword(Shared<Joining>),
    /// The password was wrong: send this again with another.
    WrongPassword(Shared<Joining>),
    /// A password has nothing visible in it.
    BlankPassword,
    /// A password was given, but the table has none.
    NoPasswordNeeded,
    /// The table's password changed while this player was cut off.
    PasswordChanged,
    /// This lobby lets no newcomer in until its host types the password again.
    PasswordForgotten,
    /// The table did not prove that it knows the password.
    FalseTable,
    /// The table was too busy with wrong passwords to check this one.
    TableBusy,
    /// The computer that was asked has not known the password since it resumed.
    TableClosed,
    /// The host allows no spectators.
    NoSpectators,
    /// The host lets no other computer lend seats.
    NoLending,
    /// This computer has all the guests that it can take.
    TooManyGuests,
    /// The lender removed this guest.
    RemovedByLender,
    /// The lender gave this browser's seat to another.
    SeatMoved,
    /// The lender or a player did not agree to this guest's claim.
    ClaimRefused,
    /// The player asked to watch a game in which they have a seat.
    OwnGame,
    /// Every seat is taken.
    TableFull,
    /// The game has started.
    TableStarted,
    /// No more can watch.
    TooManySpectators,
    /// The player has a seat at that game, but not its journal.
    SeatLost,
    /// The host removed this player.
    Removed,
    /// The host closed the table, or stopped answering.
    HostGone,
    /// The host's table breaks the rules.
    BadTable(Text),
    /// The host has turned to a game, or a version of its rules, that is unknown here.
    UnknownGame,
    /// The host asked for terms other than those that its lobby showed.
    NotAsShown,
    /// A player left before the game began.
    FalseStart,

    /// A fault in this program has stopped the node.
    Crashed,
    /// A decision was refused.
    Refused(PickError),
    /// The clock has made a decision for this player.
    OutOfTime,
    /// Notes were longer than [`limits::NOTES`], and were not stored.
    NotesTooLong,
    /// The web server's state was longer than [`limits::SERVER_STATE`], and was not stored.
    ServerStateTooLong,
    /// A ballot could not be opened.
    NoBallot,
    /// What there is of a game does not make a record.
    NoRecord(Text),
    /// The record is stored, but its copy could not be written.
    NoCopy { record: PathBuf, cause: Box<Notice> },
}

impl Notice {
    /// An error in reading or writing `path`.
    pub fn disk(path: &Path, error: &io::Error) -> Self {
        Self::Disk { path: path.to_owned(), kind: error.kind(), cause: cause(error) }
    }

    /// An error that leaves this computer with no network.
    pub fn no_network(error: io::Error) -> Self {
        Self::NoNetwork(cause(&error))
    }

    /// The cause may quote the host, so it is cut short and made harmless.
    pub(crate) fn bad_table(error: impl Into<TermsError>) -> Self {
        Self::BadTable(error.into().text().with_excerpts(300))
    }

    /// Whether the command succeeded in spite of it.
    pub fn is_warning(&self) -> bool {
        matches!(
            self,
            Self::SetAside { .. }
                | Self::Skipped(_)
                | Self::KeyCopied(_)
                | Self::KeyContested
                | Self::NoPasswordNeeded
                | Self::PasswordForgotten
                | Self::TornJournal
                | Self::NameMended(_)
                | Self::FalseStart
                | Self::NoBallot
                | Self::OutOfTime
        )
    }

    /// Whether it means nothing once its game has been left.
    pub(crate) fn is_about_a_game(&self) -> bool {
        matches!(
            self,
            Self::Refused(_) | Self::NoBallot | Self::OutOfTime | Self::NotesTooLong | Self::ClaimRefused
        )
    }

    /// Whether it is about this computer itself, and so still holds at another table.
    pub(crate) fn outlasts_a_table(&self) -> bool {
        matches!(
            self,
            Self::SetAside { .. }
                | Self::KeyCopied(_)
                | Self::NoNetwork(_)
                | Self::NoCopy { .. }
                | Self::NameMended(_)
        )
    }

    /// The sentence for it, in the catalogue [`WORDS`]. Its cause may be in the protocol's.
    pub fn text(&self) -> Text {
        let shown = |path: &Path| path.display().to_string();
        match self {
            Self::NoDataFolder => text!("net-no-data-folder"),
            Self::Disk { path, kind, cause } => {
                let id = match kind {
                    io::ErrorKind::StorageFull | io::ErrorKind::QuotaExceeded => "net-disk-full",
                    io::ErrorKind::ReadOnlyFilesystem | io::ErrorKind::PermissionDenied => "net-read-only",
                    _ => "net-disk",
                };
                text!(id, path = shown(path), cause = cause.clone())
            }
            Self::KeyDamaged(path) => text!("net-key-damaged", path = shown(path)),
            Self::SetAside { path, cause } => {
                text!("net-set-aside", path = shown(path), cause = cause.clone())
            }
            Self::Skipped(cause) => text!("net-skipped", cause = cause.text()),
            Self::KeyMissing(path) => text!("net-key-missing", path = shown(path)),
            Self::JournalMissing(path) => text!("net-journal-missing", path = shown(path)),
            Self::NotReplaced(path) => text!("net-not-replaced", path = shown(path)),
            Self::KeyCopied(address) => text!("net-key-copied", address = address.to_string()),
            Self::KeyInUse | Self::KeyContested => text!("net-key-in-use"),
            Self::Unreachable(address) => text!("net-unreachable", address = address.ip().to_string()),
            Self::BlankPassword => text!("net-blank-password"),
            Self::NoPasswordNeeded => text!("net-no-password-needed"),
            Self::PasswordChanged => text!("net-password-changed"),
            Self::PasswordForgotten => text!("net-password-forgotten"),
            Self::FalseTable => text!("net-false-table"),
            Self::TableBusy => text!("net-table-busy"),
            Self::TableClosed => text!("net-table-closed"),
            Self::NoSpectators => text!("net-no-spectators"),
            Self::NoLending => text!("net-no-lending"),
            Self::TooManyGuests => text!("net-too-many-guests", most = limits::GUESTS),
            Self::RemovedByLender => text!("net-removed-by-lender"),
            Self::SeatMoved => text!("net-seat-moved"),
            Self::ClaimRefused => text!("net-claim-refused"),
            Self::OutOfTime => text!("net-out-of-time"),
            Self::NotesTooLong => text!("net-notes-too-long"),
            Self::ServerStateTooLong => text!("net-server-state-too-long"),
            Self::BadClock => text!("net-bad-clock", most = usize::from(*limits::CLOCK.end())),
            Self::OwnGame => text!("net-own-game"),

            Self::TornJournal => text!("net-torn-journal"),
            Self::JournalDamaged { path, cause } => {
                text!("net-journal-damaged", path = shown(path), cause = cause.clone())
            }
            Self::NothingToResume(wanted) if wanted.is_empty() => text!("net-nothing-to-resume"),
            Self::NothingToResume(wanted) => text!("net-no-such-game", title = wanted.as_str()),
            Self::AlreadyRunning => text!("net-already-running"),
            Self::NoNetwork(cause) => text!("net-no-network", cause = cause.clone()),
            Self::PortInUse(address) => text!("net-port-in-use", address = address.to_string()),
            Self::CannotListen { address, cause } => {
                text!("net-cannot-listen", address = address.to_string(), cause = cause.clone())
            }
            Self::CannotServe { address, cause } => {
                text!("net-cannot-serve", address = address.to_string(), cause = cause.clone())
            }
            Self::BadAddress(typed) => text!("net-bad-address", address = typed.as_str()),
            Self::UnknownHost(host) => text!("net-unknown-host", host = host.as_str()),
            Self::EmptyName => text!("net-empty-name"),
            Self::NameMended(name) => text!("net-name-mended", name = name.as_str()),
            Self::Setup(error) => text!("net-setup", cause = error.text()),
            Self::TooManyBots { seats } => text!("net-too-many-bots", seats = *seats, most = seats - 1),
            Self::NoTable => text!("net-no-table"),
            Self::NoSuchTitle(title) => text!("net-no-such-title", title = title.as_str()),
            Self::NoTableAt(address) => text!("net-no-table-at", address = address.as_str()),
            Self::SeveralTables(tables) => {
                let one = |(title, address): &(String, SocketAddr)| {
                    text!("net-table-at", title = title.as_str(), address = address.to_string())
                };
                text!("net-several-tables", tables = tables.iter().map(one).collect::<Vec<_>>())
            }
            Self::HostMustUpdate(version) => text!("net-host-must-update", version = version.as_str()),
            Self::YouMustUpdate(version) => text!("net-you-must-update", version = version.as_str()),
            Self::NeedsPassword(_) => text!("net-needs-password"),
            Self::WrongPassword(_) => text!("net-wrong-password"),
            Self::TableFull => text!("net-table-full"),
            Self::TableStarted => text!("net-table-started"),
            Self::TooManySpectators => text!("net-too-many-spectators"),
            Self::SeatLost => text!("net-seat-lost"),
            Self::Removed => text!("net-removed"),
            Self::HostGone => text!("net-host-gone"),
            Self::BadTable(cause) => text!("net-bad-table", cause = cause.clone()),
            Self::UnknownGame => text!("net-unknown-game"),
            Self::NotAsShown => text!("net-not-as-shown"),
            Self::FalseStart => text!("net-false-start"),
            Self::Crashed => text!("net-crashed"),
            Self::Refused(error) => {
                let cause = match error {
                    PickError::NotAsked => text!("net-cause-not-asked"),
                    PickError::NoSuchOption(count) => text!("net-cause-no-such-option", count = *count),
                    PickError::Unfinished => text!("net-cause-unfinished"),
                };
                text!("net-refused", cause = cause)
            }
            Self::NoBallot => text!("net-no-ballot"),
            Self::NoRecord(cause) => text!("net-no-record", cause = cause.clone()),
            Self::NoCopy { record, cause } => {
                text!("net-no-copy", path = shown(record), cause = cause.text())
            }
        }
    }
}

impl std::fmt::Display for Notice {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.write_str(&Words::new("en", &[WORDS, waxseal_protocol::WORDS]).say(&self.text()))
    }
}

impl std::error::Error for Notice {}

impl From<SetupError> for Notice {
    fn from(error: SetupError) -> Self {
        Self::Setup(error)
    }
}
