//! The votes that a machine has seen, and what they add up to.

use super::seating::Seating;
use crate::format::message::{Message, MessageKind};
use crate::format::position::ChainPosition;
use crate::format::vote::Vote;
use crate::{MachineId, Motion};
use std::collections::BTreeMap;
use std::time::Duration;

/// The most votes that are kept from one machine. A game needs a handful.
const VOTES_PER_MACHINE: usize = 4096;

#[derive(Default)]
pub(crate) struct Votes {
    ballots: BTreeMap<(ChainPosition, u32), BallotBox>,
    counts: BTreeMap<MachineId, usize>,
}

/// The votes in one ballot.
pub(crate) struct BallotBox {
    pub number: u32,
    /// When the first vote arrived.
    pub opened: Duration,
    votes: BTreeMap<MachineId, (Vote, Message)>,
}

/// A ballot in which every voter has said yes to the same motion.
pub(crate) struct Carried {
    pub number: u32,
    pub motion: Motion,
    pub votes: Vec<Message>,
}

impl BallotBox {
    /// Returns `None` if the machine has not voted yet.
    pub fn vote_of(&self, machine: MachineId) -> Option<Vote> {
        self.votes.get(&machine).map(|(vote, _)| *vote)
    }

    pub fn has_yes(&self, machine: MachineId, motion: Motion) -> bool {
        self.vote_of(machine) == Some(Vote::Yes(motion))
    }

    /// The motions that somebody has said yes to.
    pub fn motions(&self) -> impl Iterator<Item = Motion> {
        self.votes.values().filter_map(|(vote, _)| vote.motion())
    }

    /// Whether the motion is in order, and none of its voters has voted for anything else.
    pub fn may_carry(&self, motion: Motion, seating: &Seating) -> bool {
        let may_agree = |&voter: &MachineId| self.vote_of(voter).is_none_or(|vote| vote == Vote::Yes(motion));
        seating.voters(motion).is_some_and(|voters| voters.iter().all(may_agree))
    }

    /// If several motions have carried in this ballot, the greatest counts.
    fn carried(&self, seating: &Seating) -> Option<Carried> {
        let carried = |motion| {
            let yes = |voter| self.has_yes(voter, motion).then(|| self.votes[&voter].1.clone());
            let votes = seating.voters(motion)?.into_iter().map(yes).collect::<Option<_>>()?;
            Some(Carried { number: self.number, motion, votes })
        };
        self.motions().filter_map(carried).max_by_key(|carried| carried.motion)
    }

    pub fn messages(&self) -> impl Iterator<Item = &Message> {
        self.votes.values().map(|(_, message)| message)
    }
}

impl Votes {
    /// Returns whether the vote was kept.
    pub fn add(&mut self, message: Message, now: Duration) -> bool {
        let header = message.header;
        let (MessageKind::Vote(number), Some(vote)) = (header.kind, message.decode()) else { return false };
        let count = self.counts.entry(header.by).or_default();
        if *count >= VOTES_PER_MACHINE {
            return false;
        }
        *count += 1;
        let ballot = self.ballots.entry((header.position, number));
        let ballot = ballot.or_insert_with(|| BallotBox { number, opened: now, votes: BTreeMap::new() });
        ballot.votes.insert(header.by, (vote, message));
        true
    }

    /// Whether another vote of this machine would be kept, and leave room for `reserve` more.
    pub fn has_room(&self, machine: MachineId, reserve: usize) -> bool {
        self.counts.get(&machine).copied().unwrap_or(0) + reserve < VOTES_PER_MACHINE
    }

    pub fn ballot(&self, position: ChainPosition, number: u32) -> Option<&BallotBox> {
        self.ballots.get(&(position, number))
    }

    pub fn message(&self, position: ChainPosition, number: u32, by: MachineId) -> Option<&Message> {
        self.ballot(position, number)?.votes.get(&by).map(|(_, message)| message)
    }

    /// The ballots at a position, by rising number.
    pub fn at(&self, position: ChainPosition) -> impl DoubleEndedIterator<Item = &BallotBox> {
        self.ballots.range((position, 0)..=(position, u32::MAX)).map(|(_, ballot)| ballot)
    }

    pub fn all(&self) -> impl Iterator<Item = (ChainPosition, &BallotBox)> {
        self.ballots.iter().map(|((position, _), ballot)| (*position, ballot))
    }

    /// The carried ballot with the highest number at a position.
    pub fn carried(&self, position: ChainPosition, seating: &Seating) -> Option<Carried> {
        self.at(position).rev().find_map(|ballot| ballot.carried(seating))
    }
}
