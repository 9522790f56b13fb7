//! A latecomer's request for a bot's seat, which every player must agree to.

use super::{Poll, Yeses};
use crate::api::{BallotOutcome, Notice, Proposal};
use crate::context::{Context, Intent};
use crate::session::GameSession;
use crate::session::seats::OwnSeat;
use crate::wire::SeatRequest;
use waxseal_protocol::MachineId;

impl GameSession {
    /// Opens, answers and closes a latecomer's request for a bot's seat.
    pub(super) fn settle_request(&mut self, cx: &mut Context, voters: &Yeses) {
        if self.voting.request.is_none() {
            self.open_request(cx);
        }
        let Some(Poll { subject: (lender, request), deadline, yeses }) = &self.voting.request else { return };
        let SeatRequest { serial, seat, .. } = *request;
        if voters.is_subset(yeses) && self.voting.answer.is_none_or(|(answered, _)| answered != serial) {
            self.voting.answer = Some((serial, true));
        }
        let carried = match self.voting.claimant {
            Some(claimant) => {
                let answer = |machine| match self.reports.latest.get(machine) {
                    _ if self.machine.id() == Some(*machine) => self.voting.answer,
                    report => report?.answer,
                };
                let is_asked = cx.people.get(claimant).is_some_and(|person| person.claim == Some(seat));
                let is_refused =
                    self.status.holders.iter().any(|machine| answer(machine) == Some((serial, false)));
                let is_agreed =
                    self.status.holders.iter().all(|machine| answer(machine) == Some((serial, true)));
                if is_asked && !is_refused && !is_agreed && cx.now < *deadline {
                    return;
                }
                let carried = is_asked && is_agreed && self.bots_seats().contains(&seat);
                if let Some(person) = cx.people.get_mut(claimant).filter(|_| is_asked) {
                    person.claim = None;
                    if carried {
                        person.intent = Intent::Play;
                        self.own_seats.insert(seat, OwnSeat::new(claimant));
                    } else {
                        cx.tell(claimant, Notice::ClaimRefused);
                    }
                }
                carried
            }
            None if self.reports.latest[lender].request.as_ref() == Some(request) && cx.now < *deadline => {
                return;
            }
            None => self.reports.of(seat).latecomer.is_some(),
        };
        (self.voting.request, self.voting.claimant, self.voting.closed) = (None, None, Some(serial));
        self.voting.last = Some(BallotOutcome { proposal: Proposal::Admit(seat), carried, at: cx.now });
        cx.changed = true;
        self.open_request(cx);
    }

    fn open_request(&mut self, cx: &mut Context) {
        let mut claims =
            cx.people.guests().iter().filter_map(|guest| Some((guest.id, guest.name.clone(), guest.claim?)));
        let own =
            claims.find(|(id, _, seat)| self.seat_of(*id).is_none() && self.bots_seats().contains(seat));
        let subject = if let Some(((claimant, name, seat), me)) = own.zip(self.machine.id()) {
            self.voting.claimant = Some(claimant);
            Some((me, SeatRequest { serial: cx.entropy.draw_number(), seat, name }))
        } else {
            let is_sound = |(machine, request): &(MachineId, SeatRequest)| {
                let player = self.terms().seats.get(request.seat.index());
                player.is_some_and(|player| player.machine == *machine && player.bot.is_some())
                    && Some(request.serial) != self.voting.closed
            };
            let reports = self.reports.latest.iter();
            reports.filter_map(|(&machine, report)| Some((machine, report.request.clone()?))).find(is_sound)
        };
        self.voting.request = subject.map(|subject| Poll::new(subject, cx.now));
        cx.changed |= self.voting.request.is_some();
    }
}
