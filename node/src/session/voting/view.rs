//! A ballot as one person sees it. It counts people, and tells nobody's vote.

use super::Yeses;
use crate::api::{BallotOutcome, BallotView, PersonId, Proposal};
use crate::context::Context;
use crate::session::{GameSession, seat_of};
use crate::wire::Report;
use waxseal_protocol::{MachineId, Motion, Status};

impl GameSession {
    pub(in crate::session) fn proposal(&self, motion: Motion) -> Proposal {
        match motion {
            Motion::TakeOver(machine) => Proposal::TakeOver(seat_of(self.terms(), machine)),
            Motion::HandOver(_) => Proposal::HandOver,
            Motion::Return(_) => Proposal::Return,
            Motion::Stop(_) => Proposal::Stop,
        }
    }

    pub(in crate::session) fn ballot_view(
        &self,
        cx: &Context,
        status: &Status,
        viewer: PersonId,
    ) -> Option<BallotView> {
        let is_asked = |yeses: &Yeses| self.voters(cx).contains(&viewer) && !yeses.contains(&viewer);
        let is_proposer = self.voting.proposer == viewer;
        // Sums a number over the reports of the machines that have a vote.
        let total = |left_out: Option<MachineId>, number: &dyn Fn(&Report) -> u8| -> usize {
            let reports = self.reports.latest.iter();
            let voting = reports
                .filter(|(machine, _)| status.holders.contains(machine) && Some(**machine) != left_out);
            voting.map(|(_, report)| usize::from(number(report))).sum()
        };
        let further_voters =
            |motion: Motion| total(motion.leaves_out(), &|report| report.voters.saturating_sub(1));
        if let Some(ballot) = status.ballot {
            let voters = ballot.voters + further_voters(ballot.motion);
            let yeses = self.voting.table.as_ref().filter(|(motion, _)| *motion == ballot.motion);
            return Some(BallotView {
                proposal: self.proposal(ballot.motion),
                proposer: match ballot.motion {
                    Motion::HandOver(machine) | Motion::Return(machine) => {
                        Some(seat_of(self.terms(), machine))
                    }
                    Motion::TakeOver(_) | Motion::Stop(_) => None,
                },
                newcomer: None,
                is_yours: ballot.is_yours && is_proposer,
                yes: voters.min(ballot.yeses + total(ballot.motion.leaves_out(), &|report| report.yeses)),
                voters,
                deadline: self.opened + ballot.deadline,
                asks_you: ballot.asks_you && is_asked(yeses.map_or(&Yeses::new(), |(_, yeses)| yeses)),
            });
        }
        if let Some(draft) = &self.voting.draft {
            let mut machines = status.holders.clone();
            machines.retain(|&machine| Some(machine) != draft.subject.leaves_out());
            machines.sort();
            machines.dedup();
            return Some(BallotView {
                proposal: self.proposal(draft.subject),
                proposer: None,
                newcomer: None,
                is_yours: is_proposer,
                yes: draft.yeses.intersection(&self.voters(cx)).count(),
                voters: machines.len() + further_voters(draft.subject),
                deadline: draft.deadline,
                asks_you: is_asked(&draft.yeses),
            });
        }
        let poll = self.voting.request.as_ref()?;
        let (request, voters) = (&poll.subject.1, total(None, &|report| report.voters));
        Some(BallotView {
            proposal: Proposal::Admit(request.seat),
            proposer: None,
            newcomer: Some(request.name.to_string()),
            is_yours: self.voting.claimant == Some(viewer),
            yes: voters.min(total(None, &|report| report.yeses)),
            voters,
            deadline: poll.deadline,
            asks_you: is_asked(&poll.yeses) && self.voting.answer != Some((request.serial, false)),
        })
    }

    pub(in crate::session) fn last_ballot(&self, status: &Status) -> Option<BallotOutcome> {
        let of_the_table = status.last_ballot.map(|result| BallotOutcome {
            proposal: self.proposal(result.motion),
            carried: result.carried,
            at: self.opened + result.at,
        });
        self.voting.last.clone().into_iter().chain(of_the_table).max_by_key(|outcome| outcome.at)
    }
}
