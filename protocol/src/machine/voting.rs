//! Casting votes, and following a ballot that has carried.
//!
//! Five rules keep honest machines on one chain:
//!
//! 1. A machine votes once in a ballot. It says yes only at its own position, and only in a ballot with a higher
//!    number than each of its yeses there that may still carry.
//! 2. While one of its yeses may still carry, it is frozen: it neither signs nor applies the step.
//! 3. It follows a carried ballot unless a later yes of its own may still carry. So a ballot that waits for a
//!    silent machine can be overtaken by one that leaves that machine out. A machine that the carried ballot
//!    leaves out gives up its later yeses once the others cannot come back for them.
//! 4. A machine that had no vote in a carried ballot rolls back what it did from that position on. No single
//!    voter can make it roll back the game's end.
//! 5. A ballot that left this machine out and lacks one vote can freeze the others, while this machine goes on
//!    alone. It may then still say yes there to leaving that voter out, and it rolls back if that carries.

use super::Machine;
use crate::ballots::seating::Seating;
use crate::ballots::tally::{BallotBox, Carried};
use crate::format::block::Block;
use crate::format::message::{Message, MessageKind};
use crate::format::position::ChainPosition;
use crate::format::vote::Vote;
use crate::{MachineId, Motion};
use std::time::Duration;

/// How long a machine waits for the proposal behind another's yes, before it answers with a no.
const PROPOSAL_WAIT: Duration = Duration::from_secs(2);
/// The wait before a machine opens another ballot at the same position. It doubles five times at most.
const FIRST_RETRY: Duration = Duration::from_millis(250);
/// A machine says yes only in a ballot whose number is below this, times one more than its votes at that position.
/// So there is always a higher number left to overtake with.
const NUMBERS_PER_VOTE: u64 = 1 << 16;

/// The number of the ballot that a block is. A step has none, and so compares below every ballot.
fn ballot_number(block: &Block) -> Option<u32> {
    block.ballot().map(|(number, _)| number)
}

impl Machine {
    /// This machine's yeses at a position, by rising number.
    pub(super) fn yeses(
        &self,
        position: ChainPosition,
    ) -> impl DoubleEndedIterator<Item = (&BallotBox, Motion)> {
        self.votes.at(position).filter_map(|ballot| Some((ballot, ballot.vote_of(self.id()?)?.motion()?)))
    }

    /// This machine's yeses at a position that may still carry.
    pub(super) fn live_yeses(
        &self,
        position: ChainPosition,
    ) -> impl DoubleEndedIterator<Item = (&BallotBox, Motion)> {
        let seating = self.history.seating(position);
        self.yeses(position).filter(move |(ballot, motion)| {
            !ballot.is_given_up && seating.is_some_and(|seating| ballot.may_carry(*motion, seating))
        })
    }

    pub(super) fn is_frozen(&self) -> bool {
        self.live_yeses(self.voting_position()).next().is_some()
    }

    /// The motion of each ballot that freezes this machine, with the voters whose yes it lacks.
    #[cfg(test)]
    pub(crate) fn frozen_by(&self) -> Vec<(Motion, Vec<MachineId>)> {
        let yeses = self.live_yeses(self.voting_position());
        yeses.map(|(ballot, motion)| (motion, self.missing_voters(ballot, motion))).collect()
    }

    /// The voters whose yes a ballot at the voting position lacks.
    pub(super) fn missing_voters(&self, ballot: &BallotBox, motion: Motion) -> Vec<MachineId> {
        let seating = self.history.seating(self.voting_position());
        let mut voters = seating.and_then(|seating| seating.voters(motion)).unwrap_or_default();
        voters.retain(|&voter| !ballot.has_yes(voter, motion));
        voters
    }

    /// The earliest position at which a yes by rule 5 may still carry, or else the current position.
    pub(super) fn voting_position(&self) -> ChainPosition {
        let may_roll_back = |&position: &ChainPosition| {
            self.history.block(position).map(ballot_number).is_some_and(|followed| {
                self.live_yeses(position).any(|(ballot, _)| Some(ballot.number) > followed)
            })
        };
        self.votes.positions().find(may_roll_back).unwrap_or(self.position())
    }

    /// The ballot that has carried at a position, unless a later yes of this machine may still carry.
    fn ballot_to_follow(&self, position: ChainPosition) -> Option<Carried> {
        let carried = self.votes.carried(position, self.history.seating(position)?)?;
        self.live_yeses(position).all(|(ballot, _)| ballot.number <= carried.number).then_some(carried)
    }

    /// Gives up the yeses that keep this machine from a carried ballot that leaves it out or hands its seats over, if
    /// the others cannot come back. They cannot once they have played a step after it, nor from a stop to anything but a stop.
    ///
    /// This machine then holds no seat, or has stopped. So it can still roll back if such a yes carries after all.
    fn give_up_hopeless_yeses(&mut self) {
        let position = self.position();
        let unseats_me = |motion: &Motion| match *motion {
            Motion::HandOver(machine) => self.is_me(machine),
            _ => motion.leaves_out().is_some_and(|out| self.is_me(out)),
        };
        let carried =
            self.votes.carried(position, &self.replica.public.seating).map(|carried| carried.motion);
        let Some(carried) = carried.filter(unseats_me) else {
            return;
        };
        let have_played_on =
            self.held_back.messages().any(|one| one.header.position.step > position.step.next());
        let hopeless = self.live_yeses(position).filter(|(_, own)| match carried {
            Motion::Stop(_) => !own.is_stop(),
            // This machine voted for its handover, so it takes more: the one that it would leave out wants to stop.
            Motion::HandOver(_) => {
                have_played_on && own.leaves_out().is_some_and(|out| self.has_voted_to_stop_later(out))
            }
            _ => have_played_on,
        });
        for number in hopeless.map(|(ballot, _)| ballot.number).collect::<Vec<_>>() {
            self.votes.give_up(position, number);
        }
    }

    /// Whether a machine has said yes to a stop at a step that this one has not reached.
    fn has_voted_to_stop_later(&self, by: MachineId) -> bool {
        self.later_yeses(by).any(|(_, motion)| motion.is_stop())
    }

    /// A machine's yeses that are held back, each with its position.
    fn later_yeses(&self, by: MachineId) -> impl Iterator<Item = (ChainPosition, Motion)> {
        let is_its_vote =
            move |one: &&Message| one.header.by == by && matches!(one.header.kind, MessageKind::Vote(_));
        let votes = self.held_back.messages().filter(is_its_vote);
        votes.filter_map(|one| Some((one.header.position, one.decode::<Vote>()?.motion()?)))
    }

    /// Gives up each yes to leaving a machine out whose missing voter has gone on with that very machine, and has
    /// voted with it to leave this one out. An honest voter that has done so can only say no.
    fn give_up_deserted_yeses(&mut self) {
        let position = self.position();
        let leaves_me_out = |motion: Motion| motion.leaves_out().is_some_and(|out| self.is_me(out));
        let voted_me_out_at =
            |by| self.later_yeses(by).filter(|(_, motion)| leaves_me_out(*motion)).map(|(at, _)| at);
        let is_deserted = |(ballot, motion): &(&BallotBox, Motion)| {
            let Some(left_out) = motion.leaves_out() else { return false };
            let mut positions = self.missing_voters(ballot, *motion).into_iter().flat_map(voted_me_out_at);
            positions.any(|later| voted_me_out_at(left_out).any(|its| its == later))
        };
        let deserted: Vec<_> =
            self.live_yeses(position).filter(is_deserted).map(|(ballot, _)| ballot.number).collect();
        for number in deserted {
            self.votes.give_up(position, number);
        }
    }

    /// Follows a ballot that has carried at the current position. Returns whether there was one.
    pub(super) fn follow_ballot(&mut self) -> bool {
        self.give_up_hopeless_yeses();
        self.give_up_deserted_yeses();
        let Some(Carried { number, motion, votes }) = self.ballot_to_follow(self.position()) else {
            return false;
        };
        if self.voting_position() != self.position() {
            return false;
        }
        let block = self.replica.public.apply_ballot(number, motion, &votes);
        self.append_block(block);
        self.proposals.on_carried(motion, self.id(), self.now);
        if !self.replica.public.has_ended() {
            self.ballot_log.on_carried(motion, self.now);
        }
        true
    }

    /// Rolls back to an earlier position, if a ballot has carried there that overrules this machine's block.
    pub(super) fn roll_back_if_overruled(&mut self, position: ChainPosition) {
        let (Some(block), Some(Carried { number, motion, votes })) =
            (self.history.block(position), self.ballot_to_follow(position))
        else {
            return;
        };
        let is_later = block.ballot().is_none_or(|followed| followed < (number, motion));
        // Ignore the ballot if every voter has signed a later block, since they would only undo their own moves.
        let is_stale = votes.iter().all(|vote| self.signers_after(position).any(|by| by == vote.header.by));
        // The game cannot go on once secrets may have been revealed.
        let is_too_late =
            self.has_evidence() || self.is_complete() || (self.has_stopped() && !motion.is_stop());
        // One voter may not undo the game's end, nor keep a machine from finishing by repeating its stop.
        let is_repeat = block.ballot().is_some_and(|(_, followed)| followed == motion);
        let is_by_a_loser = votes.len() == 1 && (is_repeat || self.would_undo_the_end(position));
        if is_later && !is_stale && !is_too_late && !is_by_a_loser {
            self.replay_to(position.step);
            self.ending.on_rolled_back();
        }
    }

    /// Whether the game has ended here, and had not at that position.
    fn would_undo_the_end(&self, position: ChainPosition) -> bool {
        let mut later = self.history.blocks_from(position.step);
        self.replica.public.has_ended() && later.any(|(_, block)| block.kind == MessageKind::Move)
    }

    /// The signer of each message in the blocks that follow the one at a position.
    fn signers_after(&self, position: ChainPosition) -> impl Iterator<Item = MachineId> {
        let later = &self.history.blocks[position.step.index() + 1..];
        later.iter().flat_map(|block| &block.entries).map(|entry| entry.by)
    }

    /// Whether a ballot that left this machine out may have frozen others at an earlier position.
    fn may_have_frozen_others(&self, position: ChainPosition) -> bool {
        let (Some(me), Some(seating), Some(block)) =
            (self.id(), self.history.seating(position), self.history.block(position))
        else {
            return false;
        };
        self.votes.at(position).any(|ballot| {
            let freezes =
                |motion: Motion| motion.leaves_out() == Some(me) && ballot.may_carry(motion, seating);
            Some(ballot.number) > ballot_number(block) && ballot.motions().any(freezes)
        })
    }

    /// The seating where others are frozen, if this machine went on from there with nobody who is still here. Their
    /// proposals refer to it.
    pub(super) fn seating_of_frozen_others(&self) -> Option<&Seating> {
        let is_alone =
            |position| self.signers_after(position).all(|by| self.is_me(by) || self.away_for(by).is_some());
        self.history
            .seating(self.votes.positions().find(|&at| self.may_have_frozen_others(at) && is_alone(at))?)
    }

    /// Whether rule 5 lets this machine say yes at an earlier position.
    fn went_on_alone(&self, me: MachineId, position: ChainPosition, motion: Motion) -> bool {
        let [first, rest @ ..] = &self.history.blocks[position.step.index()..] else { return false };
        // The steps after a ballot may have passed secrets on. So only a motion with its effect can replace it, or a
        // stop, after which no secret matters.
        let may_replace = |(_, followed): (u32, Motion)| motion.is_stop() || followed.has_effect_of(motion);
        let can_roll_back = rest.iter().all(|block| block.kind == MessageKind::Move)
            && (rest.is_empty() || first.ballot().is_none_or(may_replace));
        let is_alone = |silent| self.signers_after(position).all(|by| by == me || by == silent);
        let may_leave_out = |silent| {
            is_alone(silent) && (!self.would_undo_the_end(position) || self.is_due_for_takeover(silent))
        };
        self.may_have_frozen_others(position)
            && can_roll_back
            && motion.leaves_out().is_some_and(may_leave_out)
    }

    /// Casts one vote. Returns whether one was due.
    pub(super) fn vote_once(&mut self) -> bool {
        let Some(me) = self.id() else { return false };
        let Some((position, number, vote)) = self.due_answer(me).or_else(|| self.new_ballot(me)) else {
            return false;
        };
        self.publish(MessageKind::Vote(number), position, None, &vote)
    }

    /// The times at which a vote can become due with no input.
    pub(super) fn vote_deadlines(&self) -> Vec<Duration> {
        let Some(me) = self.id() else { return Vec::new() };
        self.unanswered(me)
            .map(|(_, ballot)| ballot.opened + PROPOSAL_WAIT)
            .chain(self.retry_time(me))
            .collect()
    }

    fn unanswered(&self, me: MachineId) -> impl Iterator<Item = (ChainPosition, &BallotBox)> {
        self.votes.all().filter(move |(_, ballot)| ballot.vote_of(me).is_none())
    }

    /// The first ballot of another machine that this one is ready to answer.
    fn due_answer(&self, me: MachineId) -> Option<(ChainPosition, u32, Vote)> {
        for (position, ballot) in self.unanswered(me) {
            if let Some(vote) = self.answer_to(me, position, ballot)
                && self.may_answer(position, ballot, vote)
            {
                return Some((position, ballot.number, vote));
            }
        }
        None
    }

    /// Returns `None` if this machine has no vote in the ballot, or has not decided yet.
    fn answer_to(&self, me: MachineId, position: ChainPosition, ballot: &BallotBox) -> Option<Vote> {
        let seating = self.history.seating(position)?;
        let mut motions: Vec<Motion> =
            ballot.seconded(seating).filter(|&motion| seating.is_voter(me, motion)).collect();
        if motions.is_empty() {
            return None;
        }
        motions.retain(|&motion| position == self.position() || self.went_on_alone(me, position, motion));
        if motions.is_empty() || self.has_evidence() || self.is_complete() {
            return Some(Vote::No);
        }
        let is_late = self.live_yeses(position).any(|(own, _)| own.number > ballot.number);
        let votes_here = self.votes.at(position).filter(|ballot| ballot.vote_of(me).is_some()).count();
        let is_too_high = u64::from(ballot.number) >= NUMBERS_PER_VOTE * (votes_here as u64 + 1);
        let carried = self.votes.carried(position, seating).map(|carried| carried.motion);
        match motions.iter().copied().find(|&motion| carried == Some(motion) || self.agrees_to(motion)) {
            Some(motion) if !is_late && !is_too_high && self.may_overtake_with(position, motion) => {
                Some(Vote::Yes(motion))
            }
            Some(_) => Some(Vote::No),
            None if motions.iter().any(|&motion| self.is_undecided_on(motion)) => None,
            None => (self.now >= ballot.opened + PROPOSAL_WAIT).then_some(Vote::No),
        }
    }

    /// Only a stop may overtake a stop, because somebody may have followed the first one and revealed.
    fn may_overtake_with(&self, position: ChainPosition, motion: Motion) -> bool {
        motion.is_stop() || !self.live_yeses(position).any(|(_, own)| own.is_stop())
    }

    /// When this machine may open another ballot at the current position, if it has said yes there before.
    fn retry_time(&self, me: MachineId) -> Option<Duration> {
        let last = self.yeses(self.position()).map(|(ballot, _)| ballot.opened).max()?;
        let retries = self.yeses(self.position()).count() - 1;
        // Each machine waits for a different time, so that the lowest proposer's ballot goes first.
        Some(last + FIRST_RETRY * (1 << retries.min(5)) + FIRST_RETRY * me.0.into())
    }

    /// A motion that has carried, but that this machine cannot follow, because a later yes of its own waits for the
    /// very machine that the motion leaves out. Carrying it again, in a higher ballot, ends that wait.
    fn blocked_motion(&self) -> Option<Motion> {
        let carried = self.votes.carried(self.position(), &self.replica.public.seating)?;
        let (last, motion) = self.live_yeses(self.position()).next_back()?;
        let is_blocked = last.number > carried.number
            && self.missing_voters(last, motion).contains(&carried.motion.leaves_out()?);
        is_blocked.then_some(carried.motion)
    }

    /// Whether a voter that a ballot lacks has said yes to its motion in a higher one. A recovering machine does
    /// that, and never answers the lower.
    fn is_passed_over(&self, ballot: &BallotBox, motion: Motion) -> bool {
        let missing = self.missing_voters(ballot, motion);
        let mut higher = self.votes.at(self.position()).filter(|other| other.number > ballot.number);
        higher.any(|other| missing.iter().any(|&voter| other.has_yes(voter, motion)))
    }

    /// The yes with which this machine opens a ballot, if it wants one.
    fn new_ballot(&self, me: MachineId) -> Option<(ChainPosition, u32, Vote)> {
        let (position, seating) = (self.position(), &self.replica.public.seating);
        if self.has_evidence() || self.retry_time(me).is_some_and(|time| self.now < time) {
            return None;
        }
        let may_open = |&motion: &Motion| {
            seating.is_voter(me, motion)
                && self.may_overtake_with(position, motion)
                && self.has_heard_voters(position, motion)
        };
        let is_new = |&motion: &Motion| {
            self.live_yeses(position).all(|(ballot, own)| {
                motion.leaves_out().is_some() && (own != motion || self.is_passed_over(ballot, motion))
            })
        };
        let wanted = self.wanted_motions().into_iter().filter(is_new);
        let motion = self.blocked_motion().into_iter().chain(wanted).find(may_open)?;
        let is_free = |&number: &u32| {
            self.votes
                .ballot(position, number)
                .is_none_or(|ballot| ballot.vote_of(me).is_none() && ballot.may_carry(motion, seating))
        };
        let lowest = match self.live_yeses(position).next_back() {
            Some((last, _)) => last.number.checked_add(1)?,
            None => 0,
        };
        let first = lowest.checked_add(self.numbers_to_skip(motion))?;
        Some((position, (first..=u32::MAX).find(is_free)?, Vote::Yes(motion)))
    }
}
