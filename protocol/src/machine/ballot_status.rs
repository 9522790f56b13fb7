//! What a player is shown of the voting.
//!
//! In a game with a traitor, a vote on a stop or a takeover shows which side the voter is on. So nothing here
//! tells who proposed one, or how anybody voted.

use super::Machine;
use super::proposals::TIME_TO_ANSWER;
use crate::ballots::tally::BallotBox;
use crate::{MachineId, Motion};
use std::time::Duration;
use waxseal_engine::Seat;

/// Every honest machine has answered a ballot after this long. A vote that is still missing then shows no opinion.
const SECRET_FOR: Duration = TIME_TO_ANSWER.saturating_add(Duration::from_secs(5));

/// A motion that the table is deciding. It carries only if every voter says yes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct OpenBallot {
    /// What is proposed.
    pub motion: Motion,
    /// How many voters have said yes so far.
    pub yeses: usize,
    /// How many machines have a vote.
    pub voters: usize,
    /// When a player who has not answered counts as a no, and a player's proposal of a takeover or a stop lapses.
    pub deadline: Duration,
    /// Whether this machine proposed it. Its player can then withdraw it with [`Machine::vote`].
    pub is_yours: bool,
    /// Whether this machine's player may still answer with [`Machine::vote`]. A player who would be left out
    /// can only object.
    pub asks_you: bool,
}

/// How a ballot came out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct BallotResult {
    /// What was proposed.
    pub motion: Motion,
    /// Whether it carried. If not, it was refused or withdrawn.
    pub carried: bool,
    /// When this machine learned the result.
    pub at: Duration,
}

#[derive(Clone, Default)]
pub(super) struct BallotLog {
    /// The motion of the ballot that was open at the last flush.
    open: Option<Motion>,
    pub last: Option<BallotResult>,
}

impl BallotLog {
    pub fn on_carried(&mut self, motion: Motion, at: Duration) {
        *self = Self { open: None, last: Some(BallotResult { motion, carried: true, at }) };
    }
}

impl Machine {
    /// The oldest open proposal. A handover or a return asks nobody, so it never hides one that does.
    pub(super) fn open_ballot(&self) -> Option<OpenBallot> {
        let (_, state) = self.open_proposals().min_by_key(|(_, state)| {
            (!state.proposal.motion.is_secret(), state.since, state.proposal.motion)
        })?;
        let motion = state.proposal.motion;
        let voters =
            self.seatings_in_question().find_map(|seating| seating.voters(motion)).unwrap_or_default();
        let has_agreed = |&&voter: &&MachineId| {
            self.open_proposals().any(|(by, state)| by == voter && state.proposal.motion == motion)
                || self
                    .undecided_ballots()
                    .any(|(ballot, own)| own == motion && ballot.has_yes(voter, motion))
        };
        Some(OpenBallot {
            motion,
            yeses: voters.iter().filter(has_agreed).count(),
            voters: voters.len(),
            deadline: state.since + TIME_TO_ANSWER,
            is_yours: self.proposes(motion),
            asks_you: self.asks_player(state),
        })
    }

    /// Notes the result of a proposal that has ended without a ballot that carried.
    pub(super) fn review_ballot_log(&mut self) {
        if let Some(motion) = self.ballot_log.open
            && !self.open_proposals().any(|(_, state)| state.proposal.motion == motion)
            && !self.replica.public.has_ended()
        {
            self.ballot_log.last = Some(BallotResult { motion, carried: false, at: self.now });
        }
        self.ballot_log.open = self.open_ballot().map(|ballot| ballot.motion);
    }

    /// Each ballot at the voting position that may still carry, with its motion.
    fn undecided_ballots(&self) -> impl Iterator<Item = (&BallotBox, Motion)> {
        let position = self.voting_position();
        let seating = self.history.seating(position).expect("the voting position is on this chain");
        self.votes.at(position).filter_map(move |ballot| {
            Some((ballot, ballot.seconded(seating).find(|&motion| ballot.may_carry(motion, seating))?))
        })
    }

    /// The time until which each ballot that may still carry hides who has voted.
    pub(super) fn secrecy_deadlines(&self) -> Vec<Duration> {
        let secret = self.undecided_ballots().filter(|(_, motion)| motion.is_secret());
        secret.map(|(ballot, _)| ballot.opened + SECRET_FOR).collect()
    }

    /// The seats that a player is told the table waits for.
    ///
    /// A yes freezes its voter, so during a secret ballot even a missing move would show a vote.
    pub(super) fn shown_as_awaited(&self) -> Vec<Seat> {
        let public = &self.replica.public;
        let is_secret = self.open_proposals().any(|(_, state)| state.proposal.motion.is_secret())
            || self.secrecy_deadlines().iter().any(|&deadline| self.now < deadline);
        if !is_secret || self.has_stopped() || public.has_ended() {
            return self.awaited();
        }
        let left_out = self.open_ballot().and_then(|ballot| ballot.motion.leaves_out());
        let is_shown = |seat: &Seat| {
            let holder = public.seating.holder(*seat);
            let shows_no_vote =
                self.is_me(holder) || Some(holder) == left_out || self.away_for(holder).is_some();
            shows_no_vote && !self.pending.contains_key(seat)
        };
        public.awaited().filter(is_shown).collect()
    }
}
