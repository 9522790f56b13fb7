//! Voting, and following a ballot that has carried.
//!
//! Five rules keep honest machines on one chain:
//!
//! 1. A machine votes once in a ballot. It says yes only at its own place, and only in a ballot with
//!    a higher number than its last yes there.
//! 2. While one of its yeses may still carry, it neither signs nor plays the step.
//! 3. It follows a carried ballot unless a later yes of its own may still carry. So a ballot that
//!    waits for a silent machine can be overtaken by one that leaves that machine out.
//! 4. A machine that had no vote in a carried ballot drops what it did in its place.
//! 5. Others may be frozen by a ballot that left this machine out and lacks one vote, while it went
//!    on alone. Then it may still say yes there to leaving that voter out, and goes back if it carries.

use super::Machine;
use super::votes::BallotBox;
use crate::message::{Kind, Message, Place};
use crate::seating::{Seating, Vote};
use crate::{MachineId, Motion};
use std::time::Duration;

/// How long a yes waits for the call behind it to arrive, before it is answered with a no.
const CALL_DELAY: Duration = Duration::from_secs(2);
/// The wait before opening another ballot at one place, which doubles five times at most.
const FIRST_RETRY: Duration = Duration::from_millis(250);
/// Votes that a flood of others' ballots cannot use up, so that the game can always be stopped.
const SPARE_VOTES: usize = 1024;

impl Machine {
    /// This machine's yeses at a place, by rising number.
    pub(super) fn yeses(&self, place: Place) -> impl DoubleEndedIterator<Item = (&BallotBox, Motion)> {
        self.votes.at(place).filter_map(|ballot| Some((ballot, ballot.of(self.id()?)??)))
    }

    /// Those that may still carry.
    pub(super) fn live_yeses(&self, place: Place) -> impl DoubleEndedIterator<Item = (&BallotBox, Motion)> {
        let seating = self.history.seating(place);
        self.yeses(place)
            .filter(move |(ballot, motion)| seating.is_some_and(|seating| ballot.may_carry(*motion, seating)))
    }

    pub(super) fn is_frozen(&self) -> bool {
        self.live_yeses(self.anchor()).next().is_some()
    }

    /// The earlier place where it has said yes by rule 5 in a ballot that may still carry; or else its own.
    pub(super) fn anchor(&self) -> Place {
        let may_go_back = |&place: &Place| {
            let followed = self.history.link(place).map(|link| link.ballot().map(|(number, _)| number));
            followed.is_some_and(|followed| {
                self.live_yeses(place).any(|(ballot, _)| Some(ballot.number) > followed)
            })
        };
        self.votes.all().map(|(place, _)| place).find(may_go_back).unwrap_or(self.place())
    }

    /// The ballot that has carried at a place, unless a later yes of this machine may still carry.
    fn ballot_to_follow(&self, place: Place) -> Option<(u32, Motion, Vec<Message>)> {
        let carried = self.votes.carried(place, self.history.seating(place)?);
        carried.filter(|(number, ..)| self.live_yeses(place).all(|(ballot, _)| ballot.number <= *number))
    }

    /// Follows a ballot that has carried at this place, and says whether it did.
    pub(super) fn follow_ballot(&mut self) -> bool {
        let Some((number, motion, votes)) =
            self.ballot_to_follow(self.place()).filter(|_| self.anchor() == self.place())
        else {
            return false;
        };
        let link = self.course.ledger.follow(number, motion, &votes);
        self.arrive(link);
        self.calls.note_carried(motion, self.id(), self.now);
        true
    }

    /// Goes back to an earlier place, if a ballot has carried there that overrules what was done.
    pub(super) fn yield_to_ballot(&mut self, place: Place) {
        let (Some(link), Some((number, motion, votes))) =
            (self.history.link(place), self.ballot_to_follow(place))
        else {
            return;
        };
        let is_later = link.ballot().is_none_or(|followed| followed < (number, motion));
        // Voters who all played on never meant it, and would only be undoing what they signed since.
        let was_meant = votes.iter().any(|vote| !self.signers_after(place).any(|by| by == vote.header.by));
        // Secrets that have been revealed cannot be played on.
        let is_too_late =
            self.has_evidence() || self.is_complete() || (self.has_stopped() && !motion.is_stop());
        if is_later && was_meant && !is_too_late {
            self.retrace(place.step);
            self.ending.start_again();
        }
    }

    /// The signer of each message in the links that follow the one at a place.
    fn signers_after(&self, place: Place) -> impl Iterator<Item = MachineId> {
        self.history.links[place.step as usize + 1..]
            .iter()
            .flat_map(|link| &link.entries)
            .map(|entry| entry.by)
    }

    /// Whether others may be frozen at an earlier place, by a ballot that left this machine out.
    fn has_stranded_others(&self, place: Place) -> bool {
        let (Some(seating), Some(link)) = (self.history.seating(place), self.history.link(place)) else {
            return false;
        };
        let waits_without_me = |ballot: &BallotBox| {
            let holds_them =
                |motion: Motion| motion.leaves_out() == self.id() && ballot.may_carry(motion, seating);
            Some(ballot.number) > link.ballot().map(|(number, _)| number) && ballot.motions().any(holds_them)
        };
        self.id().is_some() && self.votes.at(place).any(waits_without_me)
    }

    /// Who held the seats where others are stranded, if this machine went on alone. Their calls go by that.
    pub(super) fn seating_of_the_stranded(&self) -> Option<&Seating> {
        let is_alone = |place| self.signers_after(place).all(|by| Some(by) == self.id());
        let (place, _) =
            self.votes.all().find(|&(place, _)| self.has_stranded_others(place) && is_alone(place))?;
        self.history.seating(place)
    }

    /// Whether rule 5 lets this machine say yes at an earlier place.
    fn went_on_alone(&self, me: MachineId, place: Place, motion: Motion) -> bool {
        let [first, rest @ ..] = &self.history.links[place.step as usize..] else { return false };
        // What follows a ballot may have passed secrets on, so only the same motion can take its place.
        let can_be_undone = rest.iter().all(|link| link.kind == Kind::Move)
            && (rest.is_empty() || first.ballot().is_none_or(|(_, followed)| followed == motion));
        let is_alone = |silent| self.signers_after(place).all(|by| by == me || by == silent);
        self.has_stranded_others(place) && can_be_undone && motion.leaves_out().is_some_and(is_alone)
    }

    /// Casts one vote, and says whether it did.
    pub(super) fn vote_once(&mut self) -> bool {
        let Some(me) = self.id().filter(|&me| self.votes.has_room(me, 0)) else {
            return false;
        };
        let unanswered = self.votes.all().filter(|(_, ballot)| ballot.of(me).is_none());
        let mut answers = unanswered
            .filter_map(|(place, ballot)| Some((place, ballot.number, self.answer_to(me, place, ballot)?)));
        let answer = answers.find(|(.., vote)| vote.is_some() || self.votes.has_room(me, SPARE_VOTES));
        drop(answers);
        answer
            .or_else(|| self.new_ballot(me))
            .is_some_and(|(place, number, vote)| self.say(Kind::Vote(number), place, None, &vote))
    }

    /// Nothing, while this machine has no vote in it or has not made up its mind.
    fn answer_to(&self, me: MachineId, place: Place, ballot: &BallotBox) -> Option<Vote> {
        let seating = self.history.seating(place)?;
        let has_a_vote = |&motion: &Motion| seating.voters(motion).is_some_and(|voters| voters.contains(&me));
        let mut motions: Vec<Motion> = ballot.motions().filter(has_a_vote).collect();
        if motions.is_empty() {
            return None;
        }
        motions.retain(|&motion| place == self.place() || self.went_on_alone(me, place, motion));
        if motions.is_empty() || self.has_evidence() || self.is_complete() {
            return Some(None);
        }
        let is_late = self.yeses(place).any(|(own, _)| own.number > ballot.number);
        match motions.iter().copied().find(|&motion| self.agrees_to(motion)) {
            Some(motion) => {
                Some(Some(motion).filter(|&motion| !is_late && self.may_overtake_with(place, motion)))
            }
            None if motions.iter().any(|&motion| self.is_pondering(motion)) => None,
            None => (self.now >= ballot.opened + CALL_DELAY).then_some(None),
        }
    }

    /// Somebody may have followed a stop and revealed, so only another stop may overtake one.
    fn may_overtake_with(&self, place: Place, motion: Motion) -> bool {
        motion.is_stop() || !self.live_yeses(place).any(|(_, own)| own.is_stop())
    }

    fn new_ballot(&self, me: MachineId) -> Option<(Place, u32, Vote)> {
        let (place, seating) = (self.place(), &self.course.ledger.seating);
        let last = self.yeses(place).next_back().map(|(ballot, _)| ballot);
        // Machines wait for different times, so that of rival ballots the lowest proposer's goes first.
        let wait = FIRST_RETRY * (1 << self.yeses(place).count().saturating_sub(1).min(5))
            + FIRST_RETRY * me.0.into();
        if self.has_evidence() || last.is_some_and(|last| self.now < last.opened + wait) {
            return None;
        }
        let can_open = |&motion: &Motion| {
            seating.voters(motion).is_some_and(|voters| voters.contains(&me))
                && self.may_overtake_with(place, motion)
                && self.live_yeses(place).all(|(_, own)| own != motion && motion.leaves_out().is_some())
        };
        let motion = self.wanted().into_iter().find(can_open)?;
        let is_free = |&number: &u32| {
            self.votes
                .ballot(place, number)
                .is_none_or(|ballot| ballot.of(me).is_none() && ballot.may_carry(motion, seating))
        };
        let first = last.map_or(Some(0), |last| last.number.checked_add(1))?;
        Some((place, (first..=u32::MAX).find(is_free)?, Some(motion)))
    }
}
