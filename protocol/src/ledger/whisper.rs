//! The parts of a message that only their sender and one listener can read.
//!
//! The listener, the audit and the judge of a complaint all read one here, from the point that the
//! two ends share.

use super::{Ledger, Said};
use crate::FaultKind::{FalseShare, FalseShow, FalseSplit};
use crate::MachineId;
use crate::crypto::cipher::{Key, Locked};
use crate::crypto::group::Point;
use crate::crypto::hash::Digest;
use crate::crypto::proof::Product;
use crate::deck::DatedShare;
use crate::fault::Lie;
use crate::show::Shown;
use crate::split::Parcel;
use crate::step::{Ask, Context, Item};
use waxseal_engine::{Face, Handle, Seat};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Listener {
    Seat(Seat),
    /// A machine, by its keeping key.
    Keeper(MachineId),
}

pub(crate) struct Whisper<'a> {
    pub to: Listener,
    pub context: Context,
    subject: Subject<'a>,
}

enum Subject<'a> {
    Look { viewer: Seat, locked: &'a Locked, cards: &'a [Handle] },
    Show { viewer: Seat, locked: &'a Locked, commitment: Digest, among: &'a [Handle], wanted: &'a [Face] },
    Parcel(u32, &'a Parcel),
}

/// What a sound whisper holds.
#[derive(Clone, Debug)]
pub(crate) enum Heard {
    /// The sender's share of each card that is looked at.
    Shares(Vec<DatedShare>),
    /// A card, with every seat's share of it.
    Card(Handle, Face, Vec<DatedShare>),
    Parcel,
}

/// The key of what the seat of `context` whispers there to `viewer`.
pub(crate) fn whisper_key(shared: &Point, context: Context, viewer: Seat) -> Key {
    Key::agreed(shared, "whisper", &(context, viewer))
}

impl Ledger {
    /// Every whisper of a message, in the order in which they stand.
    pub fn whispers<'a>(&'a self, said: &'a Said) -> Vec<Whisper<'a>> {
        let mut whispers = Vec::new();
        for (context, ask, item) in self.answers(said) {
            let mut add = |to, subject| whispers.push(Whisper { to, context, subject });
            match (ask, item) {
                (Ask::Look { seat, cards }, Item::Look(locked)) => {
                    add(Listener::Seat(*seat), Subject::Look { viewer: *seat, locked, cards });
                }
                (Ask::Show { to, among, wanted, .. }, Item::Show(show)) => {
                    for (&viewer, locked) in to.iter().zip(&show.whispers) {
                        let commitment = show.commitment;
                        add(
                            Listener::Seat(viewer),
                            Subject::Show { viewer, locked, commitment, among, wanted },
                        );
                    }
                }
                (_, Item::Split(parcels) | Item::Bequest(parcels)) => {
                    for ((index, parcel), (_, keeper)) in
                        (0..).zip(parcels).zip(self.addressees(said.seat, ask))
                    {
                        add(Listener::Keeper(keeper), Subject::Parcel(index, parcel));
                    }
                }
                _ => {}
            }
        }
        whispers
    }

    /// For each parcel that the seat sends: whose secret it is a share of, and who gets it.
    pub fn addressees(&self, seat: Seat, ask: &Ask) -> Vec<(Seat, MachineId)> {
        match ask {
            Ask::Split { keepers } => {
                self.keepers_of(seat, keepers).into_iter().map(|to| (seat, to)).collect()
            }
            Ask::Bequest { estate, heir, .. } => estate.iter().map(|&of| (of, *heir)).collect(),
            _ => Vec::new(),
        }
    }
}

impl Whisper<'_> {
    /// The point that, times the listener's secret, is the shared one.
    pub fn sender_key(&self, ledger: &Ledger) -> Point {
        match self.subject {
            Subject::Parcel(_, parcel) => parcel.one_time_key,
            _ => *ledger.key(self.context.seat),
        }
    }

    /// The listener's public key, and the machine that may complain for it.
    pub fn listener(&self, ledger: &Ledger) -> (Point, MachineId) {
        match self.to {
            Listener::Seat(seat) => (*ledger.key(seat), ledger.seating.holder(seat)),
            Listener::Keeper(machine) => (ledger.table.member(machine).keeping_key, machine),
        }
    }

    pub fn read(&self, ledger: &Ledger, shared: &Point) -> Result<Heard, Lie> {
        let Self { context, .. } = *self;
        match self.subject {
            Subject::Parcel(index, parcel) => {
                parcel.open((context, index), shared).ok_or(FalseSplit)?;
                Ok(Heard::Parcel)
            }
            Subject::Look { viewer, locked, cards } => {
                let shares: Vec<Product> =
                    whisper_key(shared, context, viewer).unlock(locked).ok_or(FalseShare)?;
                let shares: Vec<_> =
                    shares.into_iter().map(|share| DatedShare::new(context.place.step, share)).collect();
                let each = cards.iter().zip(&shares).map(|(&card, &share)| (context.seat, card, share));
                FalseShare.unless(shares.len() == cards.len() && ledger.deck.accepts(each))?;
                Ok(Heard::Shares(shares))
            }
            Subject::Show { viewer, locked, commitment, among, wanted } => {
                let shown: Shown = whisper_key(shared, context, viewer).unlock(locked).ok_or(FalseShow)?;
                let card = shown.card();
                FalseShow.unless(shown.commitment(context) == commitment && among.contains(&card))?;
                let each = ledger.table.seats().zip(&shown.shares).map(|(seat, &share)| (seat, card, share));
                FalseShare
                    .unless(shown.shares.len() == ledger.deck.keys().len() && ledger.deck.accepts(each))?;
                let face = ledger.deck.face(card, shown.shares.iter().map(|dated| dated.share.point));
                Ok(Heard::Card(
                    card,
                    face.filter(|face| wanted.contains(face)).ok_or(FalseShow)?,
                    shown.shares,
                ))
            }
        }
    }
}
