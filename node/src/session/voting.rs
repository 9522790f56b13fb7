//! Ballots, where one computer has several voters.
//!
//! The protocol gives each computer one vote. It is a yes once all of that computer's people have said yes, so a
//! proposal goes to the table only when they have. A latecomer's request for a bot's seat moves no secret, and is
//! settled by the reports alone.

mod request;
mod view;

use super::GameSession;
use super::seats::{OwnSeat, takes_part};
use crate::api::{BallotOutcome, Notice, PersonId, Proposal};
use crate::context::Context;
use crate::wire::SeatRequest;
use std::collections::BTreeSet;
use std::time::{Duration, Instant};
use waxseal_protocol::{MachineId, Motion, OpenBallot};

/// How long people have to answer a proposal that has not gone to the table, or a request for a seat.
const TIME_TO_ANSWER: Duration = Duration::from_secs(60);
/// A browser that has been away for this long is taken to have gone home.
const GONE_AFTER: Duration = Duration::from_secs(5 * 60);

#[derive(Default)]
pub(super) struct Voting {
    /// The table's open motion, and those here who have said yes to it.
    table: Option<(Motion, Yeses)>,
    /// A proposal from here, which waits for the rest of this computer's people.
    draft: Option<Poll<Motion>>,
    /// Who made the draft, or this computer's proposal.
    proposer: PersonId,
    /// The request for a seat that is open, on any computer.
    request: Option<Poll<(MachineId, SeatRequest)>>,
    /// The latecomer, if they are this computer's guest.
    claimant: Option<PersonId>,
    /// The serial of the last request that was closed here.
    closed: Option<u64>,
    pub answer: Option<(u64, bool)>,
    /// How the last draft or request came out.
    last: Option<BallotOutcome>,
}

type Yeses = BTreeSet<PersonId>;

struct Poll<T> {
    subject: T,
    deadline: Instant,
    yeses: Yeses,
}

impl<T> Poll<T> {
    fn new(subject: T, now: Instant) -> Self {
        Self { subject, deadline: now + TIME_TO_ANSWER, yeses: Yeses::new() }
    }
}

impl Voting {
    pub fn own_request(&self) -> Option<SeatRequest> {
        self.claimant.and(self.request.as_ref()).map(|poll| poll.subject.1.clone())
    }
}

impl GameSession {
    /// This computer's people who have a vote. A browser that is away keeps its vote until a bot has its seat, so
    /// that nobody can end a game while the others' phones are locked.
    ///
    /// While a computer is away no turn comes, at which a seat could go to a bot. So a browser that has gone home has
    /// no vote then.
    pub(super) fn voters(&self, cx: &Context) -> Yeses {
        let has_gone = |since: Instant| !self.status.away.is_empty() && cx.now >= since + GONE_AFTER;
        let has_vote = |own: &&OwnSeat| {
            cx.people.get(own.person).is_some_and(|person| {
                let is_there = if person.is_owner() {
                    cx.config.attended
                } else {
                    person.away.is_none_or(|since| !own.stand_in && !has_gone(since))
                };
                is_there && takes_part(cx, person)
            })
        };
        self.own_seats.values().filter(has_vote).map(|own| own.person).collect()
    }

    fn may_propose(&self, cx: &Context, person: PersonId) -> bool {
        person == PersonId::OWNER || self.voters(cx).contains(&person)
    }

    pub fn propose(&mut self, cx: &mut Context, person: PersonId, proposal: Proposal) -> Result<(), Notice> {
        let me = self.machine.id().filter(|_| self.may_propose(cx, person)).ok_or(Notice::NoBallot)?;
        let motion = match proposal {
            Proposal::TakeOver(seat) => {
                Motion::TakeOver(*self.status.holders.get(seat.index()).ok_or(Notice::NoBallot)?)
            }
            Proposal::HandOver => Motion::HandOver(me),
            Proposal::Return => Motion::Return(me),
            Proposal::Stop => Motion::Stop(None),
            Proposal::Admit(_) => return Err(Notice::NoBallot),
        };
        let needs_others = matches!(motion, Motion::TakeOver(_) | Motion::Stop(_))
            && self.voters(cx).iter().any(|&voter| voter != person);
        let open = self.status.ballot.map(|ballot| ballot.motion).or(self
            .voting
            .draft
            .as_ref()
            .map(|it| it.subject));
        if !needs_others {
            self.machine_at(cx.now).propose(motion).map_err(|_| Notice::NoBallot)?;
            (self.voting.proposer, self.handing_over) = (person, proposal == Proposal::HandOver);
        } else if open.is_some_and(|open| self.proposal(open) == self.proposal(motion)) {
            self.vote(cx, person, true);
        } else if open.is_none() && self.machine.may_propose(motion) {
            self.voting.draft = Some(Poll { yeses: [person].into(), ..Poll::new(motion, cx.now) });
            self.voting.proposer = person;
        } else {
            return Err(Notice::NoBallot);
        }
        cx.withdraw(person, |notice| *notice == Notice::NoBallot);
        Ok(())
    }

    /// Answers the ballot that is shown: the table's, or else the draft, or else the request for a seat.
    pub fn vote(&mut self, cx: &mut Context, person: PersonId, yes: bool) {
        let (is_voter, is_proposer) = (self.voters(cx).contains(&person), self.voting.proposer == person);
        if let Some(ballot) = self.machine_at(cx.now).status().ballot {
            let may_refuse = match ballot.motion {
                Motion::HandOver(_) | Motion::Return(_) if ballot.is_yours => is_proposer,
                _ => is_voter || ballot.is_yours && is_proposer,
            };
            if yes && is_voter {
                self.yeses_to(ballot.motion).insert(person);
            } else if !yes && may_refuse {
                self.machine.vote(false);
            }
        } else if let Some(draft) = &mut self.voting.draft {
            if yes && is_voter {
                draft.yeses.insert(person);
            } else if !yes && (is_voter || is_proposer) {
                self.close_draft(cx);
            }
        } else if let Some(poll) = &mut self.voting.request {
            if yes && is_voter {
                poll.yeses.insert(person);
            } else if !yes && (is_voter || self.voting.claimant == Some(person)) {
                self.voting.answer = Some((poll.subject.1.serial, false));
            }
        }
    }

    fn yeses_to(&mut self, motion: Motion) -> &mut Yeses {
        self.voting.table.take_if(|(known, _)| *known != motion);
        &mut self.voting.table.get_or_insert((motion, Yeses::new())).1
    }

    fn close_draft(&mut self, cx: &mut Context) {
        if let Some(draft) = self.voting.draft.take() {
            self.voting.last =
                Some(BallotOutcome { proposal: self.proposal(draft.subject), carried: false, at: cx.now });
            cx.changed = true;
        }
    }

    /// Casts this computer's vote once its people have all answered, and closes what has run out of time.
    pub fn count_votes(&mut self, cx: &mut Context) {
        let (voters, me) = (self.voters(cx), self.machine.id());
        let is_attended = cx.config.attended || !voters.is_empty();
        self.machine_at(cx.now).set_attended(is_attended);
        let ballot = self.machine.status().ballot;
        if let Some(OpenBallot { motion, deadline, is_yours, asks_you, .. }) = ballot {
            if asks_you && is_attended && motion.leaves_out() != me && voters.is_subset(self.yeses_to(motion))
            {
                self.machine.vote(true);
            } else if is_yours && matches!(motion, Motion::HandOver(_)) && cx.now >= self.opened + deadline {
                // The protocol lets a handover wait for ever for a computer that is away.
                self.machine.vote(false);
            }
        } else {
            self.voting.table = None;
        }

        if let Some(Poll { subject, deadline, yeses }) = &self.voting.draft {
            let (motion, is_agreed) = (*subject, voters.is_subset(yeses));
            if ballot.is_some_and(|open| self.proposal(open.motion) == self.proposal(motion)) {
                // Another computer has proposed the same.
                self.voting.table =
                    ballot.map(|open| open.motion).zip(self.voting.draft.take().map(|it| it.yeses));
            } else if cx.now >= *deadline || !self.machine.may_propose(motion) {
                self.close_draft(cx);
            } else if is_agreed && self.machine.propose(motion).is_ok() {
                (self.voting.draft, self.handing_over) = (None, false);
            }
        }
        self.settle_request(cx, &voters);
    }

    /// When [`Self::count_votes`] next has something to do, besides the protocol's own deadlines.
    pub fn next_count(&self, cx: &Context) -> Option<Instant> {
        let voters = self.voters(cx);
        let request = self.voting.request.as_ref().map(|poll| {
            let is_unanswered = self.voting.answer.is_none_or(|(serial, _)| serial != poll.subject.1.serial);
            if is_unanswered && voters.is_subset(&poll.yeses) { cx.now } else { poll.deadline }
        });
        self.voting.draft.as_ref().map(|poll| poll.deadline).into_iter().chain(request).min()
    }

    /// The yeses of this computer's people that the protocol's count, or the answer to a request, leaves out.
    pub(super) fn uncounted_yeses(&self, cx: &Context) -> usize {
        let voters = self.voters(cx);
        match (self.status.ballot, &self.voting.table, &self.voting.request) {
            (Some(ballot), ..) if !ballot.asks_you => voters.len().saturating_sub(1),
            (Some(_), Some((_, yeses)), _) | (None, _, Some(Poll { yeses, .. })) => {
                yeses.intersection(&voters).count()
            }
            _ => 0,
        }
    }
}
