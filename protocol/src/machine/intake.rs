//! Receiving messages, and advancing when a step is whole.

use super::Machine;
use crate::MachineId;
use crate::format::block::Block;
use crate::format::evidence::{Complaint, Evidence};
use crate::format::journal::JournalEntry;
use crate::format::key_chain::KeyChains;
use crate::format::message::{Message, MessageKind};
use crate::format::step::StepResponse;
use crate::replica::private::Finding;
use crate::replica::public::{Recipient, Stage};
use crate::replica::{Trust, VerifiedMove};
use std::collections::VecDeque;
use waxseal_engine::Seat;

/// A message is held back if it is at most this many steps ahead. Peers send a dropped one again later.
const STEPS_AHEAD: u32 = 64;
/// The most messages of one signer that are held back.
const HELD_MESSAGES: usize = 256;
/// The most bytes of one signer that are held back.
const HELD_BYTES: usize = 2 << 20;

/// Where a message comes from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Origin {
    Peer(MachineId),
    /// The message is from the journal, and its signature has been checked.
    Journal,
    /// This machine has just signed the message.
    Here,
}

/// The work on a move that was done before it is received.
pub(super) struct Prepared {
    /// What its body decodes to.
    pub responses: Vec<StepResponse>,
    /// Whether it needs no public checks here.
    pub checked: bool,
}

/// Signed messages for positions that this machine has not reached.
#[derive(Clone, Default)]
pub(super) struct HeldBack(Vec<(Message, Origin)>);

impl HeldBack {
    pub fn messages(&self) -> impl Iterator<Item = &Message> {
        self.0.iter().map(|(message, _)| message)
    }

    /// A machine's `own` messages have no limit, because it would sign another in place of one that it dropped.
    fn add(&mut self, message: Message, origin: Origin, own: bool) {
        let of_signer = || self.messages().filter(|held| held.header.by == message.header.by);
        let has_room = of_signer().count() < HELD_MESSAGES
            && of_signer().map(|held| held.body.len()).sum::<usize>() < HELD_BYTES;
        if (has_room || own) && !of_signer().any(|held| *held == message) {
            self.0.push((message, origin));
        }
    }
}

impl Machine {
    pub(super) fn receive(&mut self, message: Message, origin: Origin) {
        self.receive_prepared(message, origin, None);
    }

    pub(super) fn receive_prepared(
        &mut self,
        message: Message,
        origin: Origin,
        mut prepared: Option<Prepared>,
    ) {
        if self.is_redundant(&message)
            || (matches!(origin, Origin::Peer(_)) && !message.is_signed(&self.table))
        {
            return;
        }
        if self.is_me(message.header.by) {
            self.note_own(&message);
        }
        let mut due = VecDeque::from([(message, origin)]);
        while let Some((message, origin)) = due.pop_front() {
            self.admit(message, origin, prepared.take());
            while self.advance() {
                let step = self.position().step;
                due.extend(self.held_back.0.extract_if(.., |(held, _)| held.header.position.step <= step));
            }
        }
    }

    /// Whether this machine has the message already, or cannot use it. Its signature then needs no check.
    fn is_redundant(&self, message: &Message) -> bool {
        // A complete record can still gain evidence, and a late vote still needs its no.
        let is_too_late =
            matches!(message.header.kind, MessageKind::Reveal | MessageKind::Share) && self.is_complete();
        is_too_late || self.with_same_header(message).is_some_and(|known| known.body == message.body)
    }

    /// The move or vote with the same header that this machine has accepted.
    fn with_same_header(&self, message: &Message) -> Option<Message> {
        let header = message.header;
        let known = match header.kind {
            MessageKind::Move if header.position == self.position() => {
                self.pending.get(&header.seat)?.message.clone()
            }
            MessageKind::Move => self
                .history
                .block(header.position)?
                .messages(header.position)
                .find(|one| one.header == header)?,
            MessageKind::Vote(number) => self.votes.message(header.position, number, header.by)?.clone(),
            MessageKind::Accusation | MessageKind::Reveal | MessageKind::Share | MessageKind::Heartbeat => {
                return None;
            }
        };
        (known.header == header).then_some(known)
    }

    fn admit(&mut self, message: Message, origin: Origin, prepared: Option<Prepared>) {
        let (header, own) = (message.header, self.is_me(message.header.by));
        if let Some(known) = self.with_same_header(&message) {
            if known.body != message.body && !own {
                self.on_evidence(Evidence::Conflict([known.signed_header(), message.signed_header()].into()));
            }
            return;
        }
        let is_accepted = match header.kind {
            MessageKind::Accusation => return self.admit_accusation(message, origin),
            MessageKind::Reveal if self.admit_reveal(&message) => true,
            MessageKind::Share if self.admit_share(&message) => true,
            MessageKind::Move if self.replica.public.expects(&header) => {
                self.admit_move(message.clone(), prepared)
            }
            MessageKind::Vote(_) if self.history.contains(header.position) => {
                let has_room = own || origin == Origin::Journal || self.votes.admits(&message, self.now);
                has_room && self.votes.add(message.clone(), self.now)
            }
            MessageKind::Heartbeat => false,
            MessageKind::Reveal | MessageKind::Share | MessageKind::Move | MessageKind::Vote(_) => {
                let ahead = header.position.step.0.saturating_sub(self.position().step.0);
                if (1..=STEPS_AHEAD).contains(&ahead) || (own && !self.history.contains(header.position)) {
                    self.held_back.add(message, origin, own);
                }
                return;
            }
        };
        if is_accepted {
            self.store_and_relay(&message, origin);
            if let MessageKind::Vote(_) = header.kind {
                self.roll_back_if_overruled(header.position);
            }
        }
    }

    /// Journals a peer's accepted message, and relays it to the peers that cannot hear its signer.
    pub(super) fn store_and_relay(&mut self, message: &Message, origin: Origin) {
        if let (Origin::Peer(from), Some(me)) = (origin, self.id()) {
            self.writer.push(&JournalEntry::Message(message.clone()));
            if message.header.by != me {
                self.peers.relay(message, from);
            }
        }
    }

    fn admit_move(&mut self, message: Message, prepared: Option<Prepared>) -> bool {
        let (header, own) = (message.header, self.is_me(message.header.by));
        if self.has_evidence() {
            return false;
        }
        let verified = match prepared {
            Some(Prepared { responses, checked }) => {
                self.replica.verify_composed(message.clone(), responses, Trust { checked, own })
            }
            None => self.replica.verify(message.clone(), Trust { checked: false, own }),
        };
        let evidence = match verified {
            Err(_) => Evidence::Failed(vec![message]),
            Ok(verified) => match &verified.private_check.finding {
                Some(finding) if self.may_publish(finding, header.seat) => {
                    self.evidence_of(finding, &verified)
                }
                _ => {
                    if own {
                        self.moves.restore_decision(&verified);
                    }
                    self.proposals.on_move(header.by);
                    self.pending.insert(header.seat, verified);
                    return true;
                }
            },
        };
        if !own {
            self.on_evidence(evidence);
        }
        false
    }

    /// Whether this machine may prove a lie in a seat's move. It may not with the secret of a player who has
    /// returned, and is left to complain for themselves.
    pub(super) fn may_publish(&self, finding: &Finding, liar: Seat) -> bool {
        match finding.witness {
            Recipient::Seat(witness) => witness == liar || self.holds(witness),
            Recipient::Keeper(_) => true,
        }
    }

    /// Proves a lie with a complaint where this machine may make one, and else with the witness's secret.
    fn evidence_of(&self, finding: &Finding, verified: &VerifiedMove) -> Evidence {
        let Finding { witness, whisper, .. } = *finding;
        let secret = self.replica.private.secret_of(witness).expect("a known secret showed the lie");
        let message = verified.message.clone();
        if let Recipient::Seat(seat) = witness
            && (whisper.is_none() || !self.holds(seat))
        {
            return Evidence::Secret(seat, secret.exposed(), Some(message.into()));
        }
        let (public, index) = (&self.replica.public, whisper.unwrap_or(0));
        Evidence::Complaint(Complaint::new(public, message, &verified.decoded, index, secret).into())
    }

    /// Applies a carried ballot or a whole step. Returns whether there was one.
    fn advance(&mut self) -> bool {
        self.judge_accusations();
        !self.has_evidence() && (self.follow_ballot() || (!self.is_frozen() && self.apply_pending()))
    }

    fn apply_pending(&mut self) -> bool {
        if self.pending.is_empty() || !self.replica.public.awaited().eq(self.pending.keys().copied()) {
            return false;
        }
        let stage = self.replica.public.stage.clone();
        let step: Vec<VerifiedMove> = std::mem::take(&mut self.pending).into_values().collect();
        match self.replica.apply_step(&step) {
            Ok(applied) => {
                if applied.resolution.is_some() {
                    self.moves.forget_decisions();
                }
                self.append_block(applied.block);
                match stage {
                    Stage::ShareTransfer(seats, heir) if self.is_me(heir) => self.inherit(&seats),
                    Stage::Rekey(_) => self.moves.forget_bots(),
                    _ => {}
                }
                true
            }
            Err(foul) => {
                if !self.holds(foul.seat) {
                    self.on_evidence(Evidence::Failed(step.iter().map(|one| one.message.clone()).collect()));
                }
                self.pending.extend(step.into_iter().map(|one| (one.decoded.seat, one)));
                false
            }
        }
    }

    /// Joins the shares that have just been transferred, and replays the game with the new secrets.
    fn inherit(&mut self, seats: &[Seat]) {
        let chains = KeyChains::new(&self.table, &self.history.blocks);
        for &seat in seats {
            if let Some(secret) = self.replica.private.inherited_secret(&self.replica.public, seat)
                && let Some(unlocked) = chains.unlock(seat, secret.clone())
            {
                if unlocked.first.is_none() {
                    self.on_evidence(Evidence::Secret(seat, secret.exposed(), None));
                }
                self.keyring.add(seat, unlocked);
            }
        }
        let moves = std::mem::take(&mut self.moves);
        self.replay_to(self.position().step);
        self.moves = moves;
    }

    /// Adds the block that the replica has just made to the history, and starts the next step.
    pub(super) fn append_block(&mut self, block: Block) {
        self.history.push(block, &self.replica.public);
        self.pending.clear();
        self.step_began = self.now;
    }
}
