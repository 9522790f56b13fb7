//! Taking messages in, and moving on when a step is whole.

use super::Machine;
use crate::MachineId;
use crate::chain::Link;
use crate::course::{Taken, Trust};
use crate::evidence::{Complaint, Evidence};
use crate::insight::Finding;
use crate::journal::Entry;
use crate::ledger::{Listener, Stage};
use crate::message::{Kind, Message};
use crate::step::Ask;
use std::collections::VecDeque;

/// How far ahead a message may be, and how many messages and bytes of one signer are held back.
/// Whatever is dropped is sent again once this machine has come that far.
const STEPS_AHEAD: u32 = 64;
const HELD_MESSAGES: usize = 256;
const HELD_BYTES: usize = 2 << 20;

/// Where a message comes from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Origin {
    Peer(MachineId),
    Journal,
    /// It has just been signed here.
    Here,
}

/// Signed messages for places that this machine has not reached.
#[derive(Default)]
pub(super) struct HeldBack(Vec<(Message, Origin)>);

impl HeldBack {
    fn add(&mut self, message: Message, origin: Origin) {
        let of_signer =
            || self.0.iter().map(|(held, _)| held).filter(|held| held.header.by == message.header.by);
        let has_room = of_signer().count() < HELD_MESSAGES
            && of_signer().map(|held| held.body.len()).sum::<usize>() < HELD_BYTES;
        if has_room && !of_signer().any(|held| *held == message) {
            self.0.push((message, origin));
        }
    }
}

impl Machine {
    pub(super) fn receive(&mut self, message: Message, origin: Origin) {
        if self.knows(&message) || (origin != Origin::Here && !message.is_signed(&self.table)) {
            return;
        }
        let mut due = VecDeque::from([(message, origin)]);
        while let Some((message, origin)) = due.pop_front() {
            self.admit(message, origin);
            while self.move_on() {
                let step = self.place().step;
                due.extend(self.held_back.0.extract_if(.., |(held, _)| held.header.place.step <= step));
            }
        }
    }

    /// Whether it is in hand already, or can no longer matter, so that its signature needs no check.
    fn knows(&self, message: &Message) -> bool {
        // A vote still wants its no, or its voter would stay frozen and never catch up.
        let is_moot = self.is_complete() && !matches!(message.header.kind, Kind::Vote(_));
        is_moot || self.twin(message).is_some_and(|twin| twin.body == message.body)
    }

    /// The message in hand that has the same header.
    fn twin(&self, message: &Message) -> Option<Message> {
        let header = message.header;
        let twin = match header.kind {
            Kind::Move if header.place == self.place() => {
                self.pending.get(&header.seat).map(|taken| taken.message.clone())
            }
            Kind::Move => {
                self.history.link(header.place)?.messages(header.place).find(|one| one.header == header)
            }
            Kind::Vote(number) => self.votes.message(header.place, number, header.by).cloned(),
            _ => None,
        };
        twin.filter(|twin| twin.header == header)
    }

    fn admit(&mut self, message: Message, origin: Origin) {
        let header = message.header;
        if let Some(twin) = self.twin(&message) {
            if twin.body != message.body && Some(header.by) != self.id() {
                self.take_offence(Evidence::Twice([twin.stub(), message.stub()].into()));
            }
            return;
        }
        let accepted = match header.kind {
            Kind::Accusation => return self.admit_accusation(message, origin),
            Kind::Reveal if self.admit_reveal(&message) => true,
            Kind::Share if self.admit_share(&message) => true,
            Kind::Move if self.course.ledger.expects(&header) => self.admit_move(message.clone(), origin),
            Kind::Vote(_) if self.history.seating(header.place).is_some() => {
                self.votes.add(message.clone(), self.now)
            }
            Kind::Pulse => false,
            _ => {
                if (1..=STEPS_AHEAD).contains(&header.place.step.wrapping_sub(self.place().step)) {
                    self.held_back.add(message, origin);
                }
                return;
            }
        };
        if accepted {
            self.keep(&message, origin);
            if let Kind::Vote(_) = header.kind {
                self.yield_to_ballot(header.place);
            }
        }
    }

    /// Stores a message that has been accepted, and passes it on to those who cannot hear its signer.
    pub(super) fn keep(&mut self, message: &Message, origin: Origin) {
        if let (Origin::Peer(from), Some(me)) = (origin, self.id()) {
            self.pen.note(&Entry::Message(message.clone()));
            if message.header.by != me {
                self.peers.pass_on(message, from);
            }
        }
    }

    fn admit_move(&mut self, message: Message, origin: Origin) -> bool {
        let (header, own) = (message.header, Some(message.header.by) == self.id());
        if self.has_evidence() {
            return false;
        }
        // Checking a shuffle takes half as long as making it, and the whole table waits for both.
        let checked = origin == Origin::Here && matches!(self.course.ledger.asks[0], Ask::Shuffle { .. });
        let evidence = match self.course.take(message.clone(), Trust { checked, own }) {
            Err(_) => Evidence::Failed(vec![message]),
            Ok(taken) => match &taken.examined.finding {
                Some(finding) => self.evidence_of(finding, &taken),
                None => {
                    self.moves.note(&taken, own);
                    self.calls.note_move(header.by);
                    self.pending.insert(header.seat, taken);
                    return true;
                }
            },
        };
        if !own {
            self.take_offence(evidence);
        }
        false
    }

    fn evidence_of(&self, finding: &Finding, taken: &Taken) -> Evidence {
        let secret = self.course.insight.secret_of(finding.witness).expect("a known secret showed the lie");
        let message = taken.message.clone();
        match (finding.witness, finding.whisper) {
            (Listener::Seat(seat), whisper) if whisper.is_none() || !self.holds(seat) => {
                Evidence::Secret(seat, secret.exposed(), Some(message.into()))
            }
            (_, whisper) => {
                let complaint =
                    Complaint::new(&self.course.ledger, message, &taken.said, whisper.unwrap_or(0), secret);
                Evidence::Complaint(complaint.into())
            }
        }
    }

    /// Follows a carried ballot or a whole step, and says whether it did.
    fn move_on(&mut self) -> bool {
        self.judge_accusations();
        !self.has_evidence() && (self.follow_ballot() || (!self.is_frozen() && self.play_step()))
    }

    fn play_step(&mut self) -> bool {
        if self.pending.is_empty() || !self.course.ledger.awaited().eq(self.pending.keys().copied()) {
            return false;
        }
        let stage = self.course.ledger.stage.clone();
        let step: Vec<Taken> = std::mem::take(&mut self.pending).into_values().collect();
        match self.course.play(&step) {
            Ok(played) => {
                if played.resolution.is_some() {
                    self.moves.forget_decisions();
                }
                self.arrive(played.link);
                if let Stage::Bequest(estate, heir) = stage
                    && Some(heir) == self.id()
                {
                    let inherit =
                        |seat| Some((seat, self.course.insight.inheritance(&self.course.ledger, seat)?));
                    self.secrets.extend(estate.into_iter().filter_map(inherit).collect::<Vec<_>>());
                    let moves = std::mem::take(&mut self.moves);
                    self.retrace(self.place().step);
                    self.moves = moves;
                }
                true
            }
            Err(foul) => {
                if !self.holds(foul.seat) {
                    self.take_offence(Evidence::Failed(
                        step.iter().map(|taken| taken.message.clone()).collect(),
                    ));
                }
                self.pending.extend(step.into_iter().map(|taken| (taken.said.seat, taken)));
                false
            }
        }
    }

    /// The ledger has just made this link.
    pub(super) fn arrive(&mut self, link: Link) {
        self.history.push(link, &self.course.ledger);
        self.pending.clear();
        self.since = self.now;
    }
}
