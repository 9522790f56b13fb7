//! What the players' computers tell each other about their people, and the lines that the log gets from it.

use super::GameSession;
use crate::api::{PersonId, Shared, TableEvent};
use crate::context::Context;
use crate::peers::Peers;
use crate::wire::{Frame, Report, SeatReport};
use crate::{limits, names};
use std::collections::BTreeMap;
use std::time::Instant;
use waxseal_engine::{Seat, Text, text};
use waxseal_protocol::{MachineId, MachineKey, Motion, Name};

pub(super) struct Reports {
    /// Each machine's latest report, this one's too, without its seats.
    pub latest: BTreeMap<MachineId, Report>,
    own: Option<Report>,
    /// Whether this machine's own has gone to everybody who attends.
    is_sent: bool,
    seats: Vec<SeatNews>,
    /// The holders, as the log has told of them.
    holders: Vec<MachineId>,
    has_told_of_stop: bool,
    pub events: Shared<Vec<TableEvent>>,
}

/// What is known of who plays a seat on its own computer.
#[derive(Clone, Default)]
pub(super) struct SeatNews {
    pub stand_in: bool,
    /// Since when its browser has been away.
    pub away: Option<Instant>,
    pub latecomer: Option<(PersonId, Name)>,
}

impl Reports {
    pub fn new(holders: Vec<MachineId>) -> Self {
        Self {
            latest: BTreeMap::new(),
            own: None,
            is_sent: false,
            seats: vec![SeatNews::default(); holders.len()],
            holders,
            has_told_of_stop: false,
            events: Shared::default(),
        }
    }

    pub fn of(&self, seat: Seat) -> &SeatNews {
        &self.seats[seat.index()]
    }
}

impl GameSession {
    /// Takes a player's report. It counts only for that computer's own seats.
    pub fn read_report(&mut self, now: Instant, peer: MachineKey, mut report: Report) {
        let Some(machine) = self.terms().machine_with(peer).filter(|_| report.table == self.id) else {
            return;
        };
        let is_first = !self.reports.latest.contains_key(&machine);
        for seat in Vec::from_iter(self.terms().seats_of(machine)) {
            let Some(told) = report.seats.iter().find(|told| told.seat == seat) else { continue };
            let (before, player) = (self.reports.of(seat).clone(), &self.terms().seats[seat.index()]);
            let latecomer = if player.bot.is_some() { told.latecomer.as_ref() } else { None };
            let news = SeatNews {
                stand_in: told.stand_in,
                away: told.is_away.then(|| before.away.unwrap_or(now)),
                latecomer: latecomer.map(|(person, name)| (*person, self.free_name(seat, name))),
            };
            let (bot, name) =
                (player.name.as_str(), news.latecomer.as_ref().map_or(&player.name, |(_, name)| name));
            let line = match (before.stand_in, news.stand_in) {
                _ if before.latecomer.is_none() && news.latecomer.is_some() => {
                    Some(text!("net-log-latecomer", name = name.as_str(), bot = bot))
                }
                (false, true) => Some(text!("net-log-stand-in", name = name.as_str())),
                (true, false) => Some(text!("net-log-back", name = name.as_str())),
                _ => None,
            };
            self.reports.seats[seat.index()] = news;
            // A first report tells how things stand, and not what has just happened.
            if let Some(line) = line
                && !is_first
            {
                self.log(line);
            }
        }
        report.seats.clear();
        report.voters = report.voters.min(self.terms().seats_of(machine).count() as u8);
        self.reports.latest.insert(machine, report);
    }

    /// The name that a latecomer gets in a seat, which is like no other seat's.
    fn free_name(&self, seat: Seat, wanted: &Name) -> Name {
        let mut taken = Vec::new();
        for (other, player) in Seat::all(Seat::MOST).zip(&self.terms().seats).filter(|(it, _)| *it != seat) {
            taken.push(&player.name);
            // Only the later of two latecomers' seats gives way, so that every computer shows the same names.
            if let Some((_, name)) = &self.reports.of(other).latecomer
                && other < seat
            {
                taken.push(name);
            }
        }
        names::unique(wanted, taken.into_iter())
    }

    /// Brings this computer's own report and the log up to date.
    pub fn update_reports(&mut self, cx: &mut Context) {
        if let Some(report) = self.own_report(cx)
            && Some(&report) != self.reports.own.as_ref()
        {
            self.read_report(cx.now, cx.me(), report.clone());
            (self.reports.own, self.reports.is_sent, cx.changed) = (Some(report), false, true);
        }
        let logged = self.reports.events.clone();
        self.log_ballots();
        cx.changed |= logged != self.reports.events;
    }

    fn own_report(&self, cx: &Context) -> Option<Report> {
        self.machine.id()?;
        let seats = self.own_seats.iter().map(|(&seat, own)| {
            let person = cx.people.get(own.person);
            let was_a_bots = self.terms().seats[seat.index()].bot.is_some();
            SeatReport {
                seat,
                stand_in: self.player_of(cx, seat).is_none(),
                is_away: person.is_some_and(|person| person.away.is_some()),
                latecomer: if was_a_bots {
                    person.map(|person| (person.id, person.name.clone()))
                } else {
                    None
                },
            }
        });
        Some(Report {
            table: self.id,
            seats: seats.collect(),
            voters: self.voters(cx).len() as u8,
            yeses: self.uncounted_yeses(cx) as u8,
            request: self.voting.own_request(),
            answer: self.voting.answer,
        })
    }

    /// Makes the next [`Self::send_report`] send it, although it has not changed.
    pub fn report_again(&mut self) {
        self.reports.is_sent = false;
    }

    pub fn send_report(&mut self, peers: &mut Peers) {
        if let Some(report) = &self.reports.own
            && !std::mem::replace(&mut self.reports.is_sent, true)
        {
            peers.send_to(self.linked.iter().copied(), &Frame::Report(report.clone()), &[]);
        }
    }

    /// Logs the seats that a ballot has moved, and a ballot that has ended the game early.
    fn log_ballots(&mut self) {
        for seat in Seat::all(self.status.holders.len()) {
            let (holder, player) =
                (self.status.holders[seat.index()], &self.machine.terms().seats[seat.index()]);
            if std::mem::replace(&mut self.reports.holders[seat.index()], holder) == holder {
                continue;
            }
            let name = player.name.as_str();
            self.log(if holder == player.machine {
                text!("net-log-back", name = name)
            } else {
                text!("net-log-taken-over", name = name, heir = self.annex.owners[holder.index()].as_str())
            });
        }
        let was_stopped = self
            .status
            .last_ballot
            .is_some_and(|last| last.carried && matches!(last.motion, Motion::Stop(_)));
        if was_stopped && self.machine.play().ending().is_none() && !self.reports.has_told_of_stop {
            self.reports.has_told_of_stop = true;
            self.log(text!("net-log-stopped"));
        }
    }

    fn log(&mut self, text: Text) {
        let mut events = self.reports.events.to_vec();
        events.push(TableEvent { step: self.machine.play().steps(), text });
        events.drain(..events.len().saturating_sub(limits::TABLE_EVENTS));
        self.reports.events = events.into();
    }
}
