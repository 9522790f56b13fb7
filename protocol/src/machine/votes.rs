//! The votes that a machine has seen, and what they add up to.

use crate::message::{Kind, Message, Place};
use crate::seating::{Seating, Vote};
use crate::{MachineId, Motion};
use std::collections::BTreeMap;
use std::time::Duration;

/// The most votes that are kept of one machine. A game needs a handful.
const VOTES_OF_ONE: usize = 4096;

#[derive(Default)]
pub(super) struct Votes {
    ballots: BTreeMap<(Place, u32), BallotBox>,
    counts: BTreeMap<MachineId, usize>,
}

/// The votes in one ballot.
pub(super) struct BallotBox {
    pub number: u32,
    /// When its first vote came.
    pub opened: Duration,
    votes: BTreeMap<MachineId, (Vote, Message)>,
}

impl BallotBox {
    pub fn of(&self, machine: MachineId) -> Option<Vote> {
        self.votes.get(&machine).map(|(vote, _)| *vote)
    }

    /// The motions that somebody has said yes to.
    pub fn motions(&self) -> impl Iterator<Item = Motion> {
        self.votes.values().filter_map(|(vote, _)| *vote)
    }

    /// Whether no voter has voted for anything else.
    pub fn may_carry(&self, motion: Motion, seating: &Seating) -> bool {
        let willing = |&voter: &MachineId| self.of(voter).is_none_or(|vote| vote == Some(motion));
        seating.voters(motion).is_some_and(|voters| voters.iter().all(willing))
    }

    /// The yes of every voter, if there is one.
    pub fn carries(&self, motion: Motion, seating: &Seating) -> Option<Vec<Message>> {
        let yes = |voter| {
            self.votes
                .get(voter)
                .filter(|(vote, _)| *vote == Some(motion))
                .map(|(_, message)| message.clone())
        };
        seating.voters(motion)?.iter().map(yes).collect()
    }

    pub fn messages(&self) -> impl Iterator<Item = &Message> {
        self.votes.values().map(|(_, message)| message)
    }
}

impl Votes {
    /// Says whether it was kept.
    pub fn add(&mut self, message: Message, now: Duration) -> bool {
        let (Kind::Vote(number), Some(vote)) = (message.header.kind, message.read()) else { return false };
        let count = self.counts.entry(message.header.by).or_default();
        if *count >= VOTES_OF_ONE {
            return false;
        }
        *count += 1;
        let ballot = self.ballots.entry((message.header.place, number));
        let ballot = ballot.or_insert_with(|| BallotBox { number, opened: now, votes: BTreeMap::new() });
        ballot.votes.insert(message.header.by, (vote, message));
        true
    }

    /// Whether another vote of this machine would be kept, with `spare` to spare.
    pub fn has_room(&self, machine: MachineId, spare: usize) -> bool {
        self.counts.get(&machine).copied().unwrap_or(0) + spare < VOTES_OF_ONE
    }

    pub fn ballot(&self, place: Place, number: u32) -> Option<&BallotBox> {
        self.ballots.get(&(place, number))
    }

    pub fn message(&self, place: Place, number: u32, by: MachineId) -> Option<&Message> {
        self.ballot(place, number)?.votes.get(&by).map(|(_, message)| message)
    }

    /// The ballots at a place, by rising number.
    pub fn at(&self, place: Place) -> impl DoubleEndedIterator<Item = &BallotBox> {
        self.ballots.range((place, 0)..=(place, u32::MAX)).map(|(_, ballot)| ballot)
    }

    pub fn all(&self) -> impl Iterator<Item = (Place, &BallotBox)> {
        self.ballots.iter().map(|((place, _), ballot)| (*place, ballot))
    }

    /// The carried ballot with the highest number at a place, with its votes.
    pub fn carried(&self, place: Place, seating: &Seating) -> Option<(u32, Motion, Vec<Message>)> {
        let carried = |ballot: &BallotBox| {
            let each = ballot
                .motions()
                .filter_map(|motion| Some((ballot.number, motion, ballot.carries(motion, seating)?)));
            each.max_by_key(|(_, motion, _)| *motion)
        };
        self.at(place).rev().find_map(carried)
    }
}
