//! The votes that a machine has seen, and what they add up to.

use super::seating::Seating;
use crate::format::message::{Message, MessageKind};
use crate::format::position::ChainPosition;
use crate::format::vote::Vote;
use crate::{MachineId, Motion};
use std::collections::BTreeMap;
use std::ops::Bound::{Excluded, Unbounded};
use std::time::Duration;

/// How many ballots a peer may open at once with a yes, and how many with a no. A game needs a handful.
const BURST: u32 = 256;
/// After a burst, a peer may open one more ballot of each kind in this time.
const REFILL: Duration = Duration::from_secs(1);

#[derive(Clone, Default)]
pub(crate) struct Votes {
    ballots: BTreeMap<(ChainPosition, u32), BallotBox>,
    /// When each machine may open a whole burst again. Noes count apart from yeses, because a liar can draw any
    /// number of noes from an honest machine.
    refilled_at: BTreeMap<(MachineId, bool), Duration>,
}

/// The votes in one ballot.
#[derive(Clone)]
pub(crate) struct BallotBox {
    pub number: u32,
    /// When the first vote arrived.
    pub opened: Duration,
    /// Whether this machine has stopped waiting for the ballot, although nobody has voted against it.
    pub is_given_up: bool,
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

    /// The motions that are in order, and that one of their own voters has said yes to.
    pub fn seconded(&self, seating: &Seating) -> impl Iterator<Item = Motion> {
        let yeses = self.votes.iter().filter_map(|(&by, (vote, _))| Some((by, vote.motion()?)));
        yeses.filter(|&(by, motion)| seating.is_voter(by, motion)).map(|(_, motion)| motion)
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
    /// Returns whether the message is a vote.
    pub fn add(&mut self, message: Message, now: Duration) -> bool {
        let header = message.header;
        let (MessageKind::Vote(number), Some(vote)) = (header.kind, message.decode()) else { return false };
        let ballot = self.ballots.entry((header.position, number));
        let ballot = ballot.or_insert_with(|| BallotBox {
            number,
            opened: now,
            is_given_up: false,
            votes: BTreeMap::new(),
        });
        ballot.votes.insert(header.by, (vote, message));
        true
    }

    /// Whether a peer's vote may be added. A vote in a known ballot always may, and any other is rate-limited.
    pub fn admits(&mut self, message: &Message, now: Duration) -> bool {
        let header = message.header;
        let MessageKind::Vote(number) = header.kind else { return false };
        if self.ballot(header.position, number).is_some() {
            return true;
        }
        let is_no = message.decode() == Some(Vote::No);
        let refilled_at = self.refilled_at.entry((header.by, is_no)).or_default();
        let has_room = *refilled_at < now + REFILL * BURST;
        if has_room {
            *refilled_at = now.max(*refilled_at) + REFILL;
        }
        has_room
    }

    pub fn give_up(&mut self, position: ChainPosition, number: u32) {
        if let Some(ballot) = self.ballots.get_mut(&(position, number)) {
            ballot.is_given_up = true;
        }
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

    /// Each position that has a ballot, in order.
    pub fn positions(&self) -> impl Iterator<Item = ChainPosition> {
        let next = |&position: &ChainPosition| {
            let mut later = self.ballots.range((Excluded((position, u32::MAX)), Unbounded));
            later.next().map(|((position, _), _)| *position)
        };
        std::iter::successors(self.ballots.keys().next().map(|(position, _)| *position), next)
    }

    pub fn all(&self) -> impl DoubleEndedIterator<Item = (ChainPosition, &BallotBox)> {
        self.ballots.iter().map(|((position, _), ballot)| (*position, ballot))
    }

    /// The carried ballot with the highest number at a position.
    pub fn carried(&self, position: ChainPosition, seating: &Seating) -> Option<Carried> {
        self.at(position).rev().find_map(|ballot| ballot.carried(seating))
    }
}
