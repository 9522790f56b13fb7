//! Calling for a ballot, and making up one's mind about a call.
//!
//! A ballot belongs to one head, and a table of bots passes many heads in a second. So a wish
//! travels in pulses, and whoever agrees with it opens a ballot at each head until one carries.

use super::{Ballot, Machine};
use crate::packet::{Call, Serial};
use crate::{MachineId, Motion};
use std::collections::BTreeMap;
use std::time::Duration;

/// How long a machine that is connected has, to say no to being left out.
const TIME_TO_OBJECT: Duration = Duration::from_secs(15);
/// A call that a player has not answered for this long is refused.
const TIME_TO_ANSWER: Duration = Duration::from_secs(60);
/// How long an ended game waits for a vote to stop, if the shares can open the seats that lack it.
const PATIENCE_AT_THE_END: Duration = Duration::from_secs(15);
/// The wait before a machine calls by itself again, after a refusal.
const PAUSE: Duration = Duration::from_secs(3);

/// The table cannot take that motion now.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the table cannot vote on that now: wait, or end the game")]
#[non_exhaustive]
pub struct OutOfOrder;

#[derive(Default)]
pub(super) struct Calls {
    /// Each machine's standing call, this one's among them.
    standing: BTreeMap<MachineId, Noted>,
    /// Whether a person is there to answer.
    attended: bool,
    takeover_after: Option<Duration>,
    /// Whether this machine has given its seats away or let them go, and so does not ask for them back.
    leaving: bool,
    /// Whether it made its standing call by itself, and when it may next do so.
    automatic: bool,
    quiet_until: Duration,
}

struct Noted {
    call: Call,
    since: Duration,
    /// What the player said. A no, for whatever reason, is final.
    answer: Option<bool>,
    carried: bool,
}

impl Calls {
    /// A machine that has just moved is not silent.
    pub fn note_move(&mut self, by: MachineId) {
        let against = self.standing.values_mut().filter(|noted| noted.call.motion.leaves_out() == Some(by));
        against.for_each(|noted| noted.answer = Some(false));
    }

    pub fn note_carried(&mut self, motion: Motion, me: Option<MachineId>, now: Duration) {
        // A player who was there to object, and did not, is idle: they come back when they say so.
        let saw_it_coming =
            |noted: &Noted| noted.call.motion == motion && now >= noted.since + TIME_TO_OBJECT / 2;
        self.leaving |=
            me.is_some() && motion.leaves_out() == me && self.standing.values().any(saw_it_coming);
        self.standing.values_mut().for_each(|noted| noted.carried |= noted.call.motion == motion);
    }

    /// Takes the call in a machine's latest pulse.
    pub fn note(&mut self, by: MachineId, call: Option<Call>, now: Duration) {
        if self.of(by) != call {
            self.standing.remove(&by);
            self.standing
                .extend(call.map(|call| (by, Noted { call, since: now, answer: None, carried: false })));
        }
    }

    pub fn of(&self, by: MachineId) -> Option<Call> {
        self.standing.get(&by).map(|noted| noted.call)
    }

    pub fn refusals(&self) -> Vec<(MachineId, Serial)> {
        let refused = self.standing.iter().filter(|(_, noted)| noted.answer == Some(false) && !noted.carried);
        refused.map(|(&by, noted)| (by, noted.call.serial)).collect()
    }
}

impl Machine {
    /// Says whether a person answers ballots with [`vote`](Self::vote). If not, this machine agrees to a
    /// stop, and to a takeover only after [`set_takeover_after`](Self::set_takeover_after).
    pub fn set_attended(&mut self, attended: bool) {
        self.calls.attended = attended;
    }

    /// Has this machine call, and vote, for the takeover of one that has been away that long.
    pub fn set_takeover_after(&mut self, after: Option<Duration>) {
        self.calls.takeover_after = after;
    }

    /// Calls for a ballot. A stop that names nobody leaves out the one machine that is away, if there is
    /// one. A machine that has been replaced calls for its return by itself, unless it handed over or
    /// was idle.
    pub fn propose(&mut self, motion: Motion) -> Result<(), OutOfOrder> {
        let motion = match (motion, self.only_one_away()) {
            (Motion::Stop(None), Some((away, _))) => Motion::Stop(Some(away)),
            _ => motion,
        };
        if !self.may_propose(motion) {
            return Err(OutOfOrder);
        }
        self.calls.leaving = matches!(motion, Motion::HandOver(_));
        self.call(Some(motion), false);
        Ok(())
    }

    /// Whether [`propose`](Self::propose) would take this motion now.
    pub fn may_propose(&self, motion: Motion) -> bool {
        !self.has_stopped() && self.id().is_some_and(|me| self.is_in_order(me, motion))
    }

    /// Answers the ballot in [`Status::ballot`](super::Status::ballot). A no also withdraws this
    /// machine's own call, or objects to its being left out.
    pub fn vote(&mut self, yes: bool) {
        let Some(Ballot { motion, .. }) = self.ballot() else { return };
        let open = self.calls.standing.values_mut().filter(|noted| noted.call.motion == motion);
        open.for_each(|noted| noted.answer = Some(yes && noted.answer != Some(false)));
    }

    fn is_in_order(&self, by: MachineId, motion: Motion) -> bool {
        let seating = &self.course.ledger.seating;
        let may_call = match motion {
            Motion::HandOver(own) | Motion::Return(own) => own == by,
            _ => seating.is_present(by) && motion.leaves_out() != Some(by),
        };
        may_call && seating.voters(motion).is_some()
    }

    fn call(&mut self, motion: Option<Motion>, automatic: bool) {
        let Some(me) = self.id() else { return };
        let call = motion.map(|motion| Call { serial: self.peers.next_serial(), motion });
        self.calls.note(me, call, self.now);
        self.calls.automatic = automatic;
    }

    /// The calls that are in order and that nobody has refused, the lowest proposer's first.
    fn open_calls(&self) -> impl Iterator<Item = (MachineId, &Noted)> {
        let (seating, stranded) = (&self.course.ledger.seating, self.seating_of_the_stranded());
        self.calls.standing.iter().map(|(&by, noted)| (by, noted)).filter(move |&(by, noted)| {
            let refused =
                self.peers.refusers(by, noted.call.serial).any(|machine| seating.is_present(machine));
            let closed = noted.carried || noted.answer == Some(false) || refused;
            !closed
                && !self.has_stopped()
                && self.away_for(by).is_none()
                && (self.is_in_order(by, noted.call.motion)
                    || stranded.is_some_and(|seating| seating.voters(noted.call.motion).is_some()))
        })
    }

    /// Nothing, while it is too soon to say or the player has not answered.
    fn opinion(&self, by: MachineId, noted: &Noted) -> Option<bool> {
        let (motion, age) = (noted.call.motion, self.now - noted.since);
        if matches!(motion, Motion::HandOver(_) | Motion::Return(_)) || self.course.ledger.has_ended() {
            return Some(true);
        }
        let mut silence = Duration::ZERO;
        if let Some(silent) = motion.leaves_out() {
            silence = match self.away_for(silent) {
                _ if Some(silent) == self.id() => return None,
                Some(away) => away,
                None if !self
                    .awaited()
                    .iter()
                    .any(|&seat| self.course.ledger.seating.holder(seat) == silent) =>
                {
                    return Some(false);
                }
                None if age < TIME_TO_OBJECT => return None,
                None => self.now - self.since,
            };
        }
        let by_rule = match (motion, self.calls.takeover_after) {
            (Motion::TakeOver(_), Some(after)) => (silence >= after).then_some(true),
            _ => (!self.calls.attended).then_some(motion.is_stop()),
        };
        let own = self.id().and_then(|me| self.calls.of(me)).is_some_and(|call| call.motion == motion);
        let as_proposer = (own || Some(by) == self.id()).then_some(true);
        as_proposer.or(noted.answer).or(by_rule).or((age >= TIME_TO_ANSWER).then_some(false))
    }

    /// The motions that this machine would say yes to now, in the order in which it tries them.
    pub(super) fn wanted(&self) -> Vec<Motion> {
        let agreed = self.open_calls().filter(|&(by, noted)| self.opinion(by, noted) == Some(true));
        let mut wanted: Vec<Motion> = agreed.map(|(_, noted)| noted.call.motion).collect();
        if self.course.ledger.has_ended() {
            wanted.extend(self.holdout().map(|silent| Motion::Stop(Some(silent))));
            wanted.push(Motion::Stop(None));
        }
        wanted
    }

    /// The machine whose vote an ended game has waited for long enough.
    fn holdout(&self) -> Option<MachineId> {
        let (ledger, waited) = (&self.course.ledger, self.now - self.since);
        let (first, motion) = self.yeses(self.place()).find(|(_, motion)| *motion == Motion::Stop(None))?;
        let given_up = |&machine: &MachineId| {
            let is_gone =
                self.calls.takeover_after.is_some_and(|after| self.away_for(machine) >= Some(after));
            is_gone || (waited >= PATIENCE_AT_THE_END && ledger.can_open(machine))
        };
        ledger
            .seating
            .present()
            .into_iter()
            .find(|&machine| first.of(machine) != Some(Some(motion)))
            .filter(given_up)
    }

    pub(super) fn agrees_to(&self, motion: Motion) -> bool {
        (motion.is_stop() && self.course.ledger.has_ended()) || self.wanted().contains(&motion)
    }

    pub(super) fn is_pondering(&self, motion: Motion) -> bool {
        self.open_calls().any(|(by, noted)| noted.call.motion == motion && self.opinion(by, noted).is_none())
    }

    /// The call that the table is deciding.
    pub(super) fn ballot(&self) -> Option<Ballot> {
        let (proposer, noted) = self.open_calls().next()?;
        let has_a_say = self.id().is_some_and(|me| self.course.ledger.seating.is_present(me));
        let is_own =
            self.id().and_then(|me| self.calls.of(me)).is_some_and(|call| call.motion == noted.call.motion);
        let asks_you =
            has_a_say && !is_own && noted.answer.is_none() && self.opinion(proposer, noted).is_none();
        Some(Ballot { motion: noted.call.motion, proposer, since: noted.since, asks_you })
    }

    /// Makes refusals final, withdraws a call that is over, and makes the calls that need no player.
    pub(super) fn review_calls(&mut self) {
        let Some(me) = self.id() else { return };
        let refused = self.open_calls().filter(|&(by, noted)| self.opinion(by, noted) == Some(false));
        for by in refused.map(|(by, _)| by).collect::<Vec<_>>() {
            self.calls.standing.entry(by).and_modify(|noted| noted.answer = Some(false));
        }

        let due = self.due_call(me);
        if let Some(own) = self.calls.of(me) {
            let is_open = self.open_calls().any(|(by, _)| by == me);
            if !is_open || (self.calls.automatic && due != Some(own.motion)) {
                self.calls.quiet_until = self.now + PAUSE;
                self.call(None, false);
            }
        } else if due.is_some() && self.now >= self.calls.quiet_until {
            self.call(due, true);
        }
    }

    fn due_call(&self, me: MachineId) -> Option<Motion> {
        let overdue = self
            .only_one_away()
            .filter(|(_, away)| self.calls.takeover_after.is_some_and(|after| *away >= after));
        let coming_back = (!self.calls.leaving).then_some(Motion::Return(me));
        coming_back
            .into_iter()
            .chain(overdue.map(|(machine, _)| Motion::TakeOver(machine)))
            .find(|&motion| self.may_propose(motion))
    }

    fn only_one_away(&self) -> Option<(MachineId, Duration)> {
        let present = self.course.ledger.seating.present().into_iter();
        let away: Vec<_> = present.filter_map(|machine| Some((machine, self.away_for(machine)?))).collect();
        away.first().copied().filter(|_| away.len() == 1)
    }
}
