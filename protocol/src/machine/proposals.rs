//! Proposing a ballot, and deciding on the proposals of others.
//!
//! A ballot belongs to one head, and a table of bots passes many heads in a second. So a proposal travels in
//! heartbeats, and each machine that agrees opens a ballot at each head until one carries.

use super::Machine;
use crate::ballots::seating::Seating;
use crate::format::packet::{Proposal, Serial};
use crate::{MachineId, Motion};
use std::collections::BTreeMap;
use std::time::Duration;

/// How long a connected machine has to object to being left out.
const TIME_TO_OBJECT: Duration = Duration::from_secs(15);
/// A proposal that a player has not answered for this long is refused.
pub(super) const TIME_TO_ANSWER: Duration = Duration::from_secs(60);
/// How long an ended game waits for a machine's vote to stop, if the shares can open that machine's seats.
const LAST_VOTE_WAIT: Duration = Duration::from_secs(15);
/// How long a machine with no window waits for that vote, if the shares cannot open those seats.
const LAST_VOTE_WAIT_IF_SEALED: Duration = Duration::from_secs(60);
/// The wait between the end of one proposal and the next automatic one.
const RETRY_PAUSE: Duration = Duration::from_secs(3);

/// The table cannot vote on that motion now.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the table cannot vote on that now: wait, or end the game")]
pub struct OutOfOrder;

#[derive(Clone, Default)]
pub(super) struct Proposals {
    /// Each machine's current proposal, including this machine's.
    current: BTreeMap<MachineId, ProposalState>,
    /// Whether a person is there to answer.
    attended: bool,
    takeover_after: Option<Duration>,
    /// Whether this machine has handed over or was idle, and so does not ask for its seats back.
    leaving: bool,
    /// Whether this machine made its current proposal without its player.
    automatic: bool,
    /// This machine makes no automatic proposal before this time.
    paused_until: Duration,
}

#[derive(Clone)]
pub(super) struct ProposalState {
    pub proposal: Proposal,
    pub since: Duration,
    /// The player's answer. A refusal is final, whether or not the player made it.
    answer: Opinion,
    carried: bool,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Opinion {
    Undecided,
    Agree,
    Refuse,
}

impl Proposals {
    /// Refuses every proposal to leave out a machine that has just moved.
    pub fn on_move(&mut self, by: MachineId) {
        for state in self.current.values_mut() {
            if state.proposal.motion.leaves_out() == Some(by) {
                state.answer = Opinion::Refuse;
            }
        }
    }

    pub fn on_carried(&mut self, motion: Motion, me: Option<MachineId>, now: Duration) {
        let leaves_me_out = me.is_some() && motion.leaves_out() == me;
        for state in self.current.values_mut().filter(|state| state.proposal.motion == motion) {
            state.carried = true;
            // A player who had time to object, and did not, is idle. They come back only when they ask to.
            self.leaving |= leaves_me_out && now >= state.since + TIME_TO_OBJECT / 2;
        }
    }

    /// Stores the proposal in a machine's latest heartbeat.
    pub fn set(&mut self, by: MachineId, proposal: Option<Proposal>, now: Duration) {
        let Some(proposal) = proposal else {
            self.current.remove(&by);
            return;
        };
        if self.of(by) != Some(proposal) {
            let state = ProposalState { proposal, since: now, answer: Opinion::Undecided, carried: false };
            self.current.insert(by, state);
        }
    }

    pub fn of(&self, by: MachineId) -> Option<Proposal> {
        self.current.get(&by).map(|state| state.proposal)
    }

    pub fn refusals(&self) -> Vec<(MachineId, Serial)> {
        let refused =
            self.current.iter().filter(|(_, state)| state.answer == Opinion::Refuse && !state.carried);
        refused.map(|(&by, state)| (by, state.proposal.serial)).collect()
    }
}

impl Machine {
    /// Sets whether a person answers ballots with [`vote`](Self::vote). If not, this machine agrees to a stop
    /// that all vote on, and leaves a machine out only as [`set_takeover_after`](Self::set_takeover_after) says.
    pub fn set_attended(&mut self, attended: bool) {
        self.proposals.attended = attended;
    }

    /// Makes this machine propose, and vote for, the takeover of a machine that has been away that long.
    pub fn set_takeover_after(&mut self, after: Option<Duration>) {
        self.proposals.takeover_after = after;
    }

    /// Proposes a ballot. A stop that names nobody leaves out a machine that cannot vote on it: the only one that
    /// is away, or one that has stopped alone.
    ///
    /// A machine that has been replaced proposes its own return, unless it handed over or was idle.
    pub fn propose(&mut self, motion: Motion) -> Result<(), OutOfOrder> {
        let motion = match (motion, self.only_one_away().or_else(|| self.stopped_alone())) {
            (Motion::Stop(None), Some(away)) => Motion::Stop(Some(away)),
            _ => motion,
        };
        if !self.may_propose(motion) {
            return Err(OutOfOrder);
        }
        self.proposals.leaving = matches!(motion, Motion::HandOver(_));
        self.set_own_proposal(Some(motion), false);
        Ok(())
    }

    /// Whether [`propose`](Self::propose) would accept this motion now.
    pub fn may_propose(&self, motion: Motion) -> bool {
        !self.has_stopped() && self.id().is_some_and(|me| self.is_in_order(me, motion))
    }

    /// Answers the ballot in this machine's [`status`](Self::status). A no also withdraws this machine's own
    /// proposal, or objects to its being left out.
    pub fn vote(&mut self, yes: bool) {
        let Some(motion) = self.open_ballot().map(|ballot| ballot.motion) else { return };
        for state in self.proposals.current.values_mut() {
            if state.proposal.motion == motion && state.answer != Opinion::Refuse {
                state.answer = if yes { Opinion::Agree } else { Opinion::Refuse };
            }
        }
    }

    fn is_in_order(&self, by: MachineId, motion: Motion) -> bool {
        let seating = &self.replica.public.seating;
        let may_propose = match motion {
            Motion::HandOver(own) | Motion::Return(own) => own == by,
            Motion::TakeOver(_) | Motion::Stop(_) => {
                seating.is_present(by) && motion.leaves_out() != Some(by)
            }
        };
        may_propose && seating.voters(motion).is_some()
    }

    fn set_own_proposal(&mut self, motion: Option<Motion>, automatic: bool) {
        let Some(me) = self.id() else { return };
        let proposal = motion.map(|motion| Proposal { serial: self.peers.next_serial(), motion });
        self.proposals.set(me, proposal, self.now);
        self.proposals.automatic = automatic;
    }

    pub(crate) fn own_proposal(&self) -> Option<Proposal> {
        self.proposals.of(self.id()?)
    }

    pub(super) fn proposes(&self, motion: Motion) -> bool {
        self.own_proposal().is_some_and(|own| own.motion == motion)
    }

    /// The seatings that a proposal may refer to: the current one, and the one where others are frozen.
    pub(super) fn seatings_in_question(&self) -> impl Iterator<Item = &Seating> {
        std::iter::once(&self.replica.public.seating).chain(self.seating_of_frozen_others())
    }

    /// The proposals that are in order and that nobody has refused, by rising proposer.
    pub(super) fn open_proposals(&self) -> impl Iterator<Item = (MachineId, &ProposalState)> {
        let (seating, earlier_seating) = (&self.replica.public.seating, self.seating_of_frozen_others());
        self.proposals.current.iter().map(|(&by, state)| (by, state)).filter(move |&(by, state)| {
            let Proposal { serial, motion } = state.proposal;
            let is_refused = state.answer == Opinion::Refuse
                || self.peers.refusers(by, serial).any(|machine| seating.is_present(machine));
            let is_in_order = self.is_in_order(by, motion)
                || earlier_seating.is_some_and(|seating| seating.voters(motion).is_some());
            is_in_order && !is_refused && !state.carried && !self.has_stopped() && self.away_for(by).is_none()
        })
    }

    fn opinion(&self, state: &ProposalState) -> Opinion {
        let (public, motion, age) = (&self.replica.public, state.proposal.motion, self.now - state.since);
        if matches!(motion, Motion::HandOver(_) | Motion::Return(_)) || public.has_ended() {
            return Opinion::Agree;
        }
        let mut silence = Duration::ZERO;
        if let Some(silent) = motion.leaves_out() {
            let is_awaited = || self.awaited().iter().any(|&seat| public.seating.holder(seat) == silent);
            silence = match self.away_for(silent) {
                _ if self.is_me(silent) => return Opinion::Undecided,
                Some(away) => away,
                None if !is_awaited() => return Opinion::Refuse,
                None if age < TIME_TO_OBJECT => return Opinion::Undecided,
                None => self.now - self.step_began,
            };
        }
        if self.proposes(motion) {
            return Opinion::Agree;
        } else if state.answer != Opinion::Undecided {
            return state.answer;
        }
        let is_unattended = !self.proposals.attended;
        match (motion, self.proposals.takeover_after) {
            (Motion::TakeOver(_), Some(after)) if silence >= after => Opinion::Agree,
            (Motion::Stop(Some(_)), Some(after)) if is_unattended && silence >= after => Opinion::Agree,
            (Motion::TakeOver(_) | Motion::Stop(Some(_)), None) if is_unattended => Opinion::Refuse,
            (Motion::Stop(None), _) if is_unattended => Opinion::Agree,
            _ if age >= TIME_TO_ANSWER => Opinion::Refuse,
            _ => Opinion::Undecided,
        }
    }

    /// The times at which an opinion, an automatic proposal or a wanted motion can change with no input.
    pub(super) fn proposal_deadlines(&self) -> Vec<Duration> {
        let Proposals { current, takeover_after, paused_until, .. } = &self.proposals;
        let mut deadlines = vec![*paused_until];
        for state in current.values() {
            deadlines.extend([state.since + TIME_TO_OBJECT, state.since + TIME_TO_ANSWER]);
            deadlines.extend(takeover_after.and_then(|after| self.step_began.checked_add(after)));
        }
        if let Some(after) = takeover_after {
            deadlines.extend(self.last_seen_times().filter_map(|seen| seen.checked_add(*after)));
        }
        if self.replica.public.has_ended() {
            deadlines.extend(self.last_vote().map(|(since, _)| since + LAST_VOTE_WAIT));
            deadlines.extend(self.sealed_vote_deadline());
        }
        deadlines
    }

    /// The motions that this machine would say yes to now, in the order in which it tries them.
    pub(super) fn wanted_motions(&self) -> Vec<Motion> {
        let agreed = self.open_proposals().filter(|(_, state)| self.opinion(state) == Opinion::Agree);
        let mut wanted: Vec<Motion> = agreed.map(|(_, state)| state.proposal.motion).collect();
        // A machine has one proposal at a time, so one that is handing over cannot propose a takeover.
        if self.id().is_some_and(|me| self.proposes(Motion::HandOver(me))) {
            wanted.extend(self.due_takeover());
        }
        if self.replica.public.has_ended() {
            wanted.extend(self.overdue_voter().map(|silent| Motion::Stop(Some(silent))));
            wanted.push(Motion::Stop(None));
        }
        wanted
    }

    /// Since when an ended game has waited for its last ballot, and the first machine whose yes that ballot lacks.
    fn last_vote(&self) -> Option<(Duration, MachineId)> {
        // A recovering machine can vote only where the one that it has not heard is left out.
        if let Some(&unheard) = self.unheard().first() {
            return Some((self.step_began, unheard));
        }
        let latest = || self.yeses(self.position()).max_by_key(|(ballot, _)| ballot.opened);
        let (ballot, motion) = self.live_yeses(self.position()).next_back().or_else(latest)?;
        // A liar can close every ballot that it has a vote in, so the wait for those starts with the game's end.
        let since = if motion.leaves_out().is_some() { ballot.opened } else { self.step_began };
        Some((since, *self.missing_voters(ballot, motion).first()?))
    }

    /// When a machine with no window stops an ended game without a machine whose seats then stay sealed.
    fn sealed_vote_deadline(&self) -> Option<Duration> {
        let wait = LAST_VOTE_WAIT_IF_SEALED.max(self.proposals.takeover_after.unwrap_or_default());
        if self.proposals.attended { None } else { self.step_began.checked_add(wait) }
    }

    /// The machine whose vote to stop an ended game has waited for long enough.
    fn overdue_voter(&self) -> Option<MachineId> {
        let (since, voter) = self.last_vote()?;
        let may_go_without = self.replica.public.can_open(voter)
            || self.sealed_vote_deadline().is_some_and(|deadline| self.now >= deadline);
        let has_waited = self.now >= since + LAST_VOTE_WAIT && may_go_without;
        (has_waited || self.is_due_for_takeover(voter)).then_some(voter)
    }

    pub(super) fn is_due_for_takeover(&self, machine: MachineId) -> bool {
        self.proposals.takeover_after.is_some_and(|after| self.away_for(machine) >= Some(after))
    }

    pub(super) fn agrees_to(&self, motion: Motion) -> bool {
        // Machines that are handing over open a takeover with no proposal.
        let is_overdue = matches!(motion, Motion::TakeOver(away) if self.is_due_for_takeover(away));
        is_overdue
            || (motion.is_stop() && self.replica.public.has_ended())
            || self.wanted_motions().contains(&motion)
    }

    pub(super) fn is_undecided_on(&self, motion: Motion) -> bool {
        self.open_proposals()
            .any(|(_, state)| state.proposal.motion == motion && self.opinion(state) == Opinion::Undecided)
    }

    /// Whether this machine's player may still answer the proposal.
    pub(super) fn asks_player(&self, state: &ProposalState) -> bool {
        self.id().is_some_and(|me| self.seatings_in_question().any(|seating| seating.is_present(me)))
            && !self.proposes(state.proposal.motion)
            && state.answer == Opinion::Undecided
            && self.opinion(state) == Opinion::Undecided
    }

    /// Makes refusals final, withdraws a proposal that is over, and makes the proposals that need no player.
    /// Returns whether it changed anything.
    pub(super) fn review_proposals(&mut self) -> bool {
        let Some(me) = self.id() else { return false };
        let refused = self.open_proposals().filter(|(_, state)| self.opinion(state) == Opinion::Refuse);
        let refused: Vec<MachineId> = refused.map(|(by, _)| by).collect();
        for (by, state) in &mut self.proposals.current {
            if refused.contains(by) {
                state.answer = Opinion::Refuse;
            }
        }

        let (before, due) = (self.own_proposal(), self.automatic_motion(me));
        if let Some(own) = before {
            let is_open = self.open_proposals().any(|(by, _)| by == me);
            let is_over = match self.proposals.automatic {
                true => due != Some(own.motion),
                false => {
                    own.motion.is_secret() && self.now >= self.proposals.current[&me].since + TIME_TO_ANSWER
                }
            };
            if !is_open || is_over {
                self.proposals.paused_until = self.now + RETRY_PAUSE;
                self.set_own_proposal(None, false);
            }
        } else if due.is_some() && self.now >= self.proposals.paused_until {
            self.set_own_proposal(due, true);
        }
        !refused.is_empty() || self.own_proposal() != before
    }

    /// The motion that this machine proposes without its player: its own return, or an overdue takeover.
    fn automatic_motion(&self, me: MachineId) -> Option<Motion> {
        if !self.proposals.leaving && self.may_propose(Motion::Return(me)) {
            return Some(Motion::Return(me));
        }
        self.due_takeover()
    }

    fn due_takeover(&self) -> Option<Motion> {
        let away = self.only_one_away()?;
        let takeover = Motion::TakeOver(away);
        (self.is_due_for_takeover(away) && self.may_propose(takeover)).then_some(takeover)
    }

    /// The machine that has stopped the game by its own vote, at a step that this one does not roll back to.
    fn stopped_alone(&self) -> Option<MachineId> {
        self.votes.positions().find_map(|position| {
            let carried = self.votes.carried(position, self.history.seating(position)?)?;
            let [only] = &carried.votes[..] else { return None };
            let voter = only.header.by;
            let is_opponent = Some(voter) != self.id() && self.replica.public.seating.is_present(voter);
            (carried.motion.is_stop() && is_opponent).then_some(voter)
        })
    }

    fn only_one_away(&self) -> Option<MachineId> {
        let mut away = self.replica.public.seating.present();
        away.retain(|&machine| self.away_for(machine).is_some());
        if let [only] = away[..] { Some(only) } else { None }
    }
}
