//! Replays a record with the secrets that it opens, and collects every lie.

use super::decoded::{DecodedBlock, Responses, stretches};
use super::opened::Opened;
use super::{Checked, Tenure};
use crate::FaultKind::{IllegalMove, Malformed, TwoMessages};
use crate::fault::Lie;
use crate::format::block::Block;
use crate::format::evidence::Evidence;
use crate::format::key_chain::KeyChains;
use crate::format::message::{Header, Message, MessageKind, SignedHeader};
use crate::format::position::ChainPosition;
use crate::format::step::StepRequest;
use crate::format::terms::CheckedTable;
use crate::format::vote::Vote;
use crate::replica::deck::BatchVerifier;
use crate::replica::private::Keyring;
use crate::replica::{Replica, Trust, VerifiedMove};
use crate::{Fault, FileDamage, MachineId, Motion, RecordStep, TermsError};
use rayon::prelude::*;
use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;
use waxseal_engine::{Foul, GameStep, Replay, Seat};

pub(super) struct Auditor {
    pub replica: Replica,
    pub faults: Vec<Fault>,
    pub tenures: Vec<Tenure>,
    pub checked: Checked,
    pub replay: Replay,
    /// The accusations at each position, in the record's order.
    accusations: BTreeMap<ChainPosition, Vec<(Header, Evidence)>>,
    conflicts: Vec<[SignedHeader; 2]>,
    /// The game's step at each of the record's steps so far.
    game_steps: Vec<GameStep>,
    /// The seats whose secrets have become impossible to track since the game last advanced.
    lost: Vec<Seat>,
}

/// The machines whose lies an accusation proves by itself, in the game that `blocks` describe.
pub(crate) fn cheats_shown_by(
    table: Arc<CheckedTable>,
    blocks: &[Block],
    accusation: &Message,
) -> Vec<MachineId> {
    let (mut opened, accusations) = (Opened::default(), std::slice::from_ref(accusation));
    opened.add_evidence(&KeyChains::new(&table, blocks), accusations);
    let Ok(mut auditor) = Auditor::new(table, &opened.keyring, accusations) else {
        return Vec::new();
    };
    match auditor.run(blocks) {
        Ok(_) => auditor.faults.iter().map(|fault| fault.machine).collect(),
        Err(_) => Vec::new(),
    }
}

impl Auditor {
    pub fn new(
        table: Arc<CheckedTable>,
        secrets: &Keyring,
        accusations: &[Message],
    ) -> Result<Self, TermsError> {
        let first_tenure =
            |seat| Tenure { seat, machine: table.owner(seat), step: RecordStep::FIRST, round: 0 };
        let tenures = table.seats().map(first_tenure).collect();
        let (mut by_position, mut conflicts) = (BTreeMap::<_, Vec<_>>::new(), Vec::new());
        for message @ Message { header, .. } in accusations {
            match message.decode() {
                Some(Evidence::Conflict(both)) => conflicts.push(*both),
                Some(evidence) => by_position.entry(header.position).or_default().push((*header, evidence)),
                None => {}
            }
        }
        let replica = Replica::with_keyring(table, secrets, None)?;
        Ok(Self {
            replay: Replay::new(replica.public.play.copy()),
            replica,
            faults: Vec::new(),
            tenures,
            checked: Checked::default(),
            accusations: by_position,
            conflicts,
            game_steps: Vec::new(),
            lost: Vec::new(),
        })
    }

    /// The fast path, which checks proofs in batches. It needs the secret of every seat.
    ///
    /// It returns `None` as soon as anything is wrong. [`run`](Self::run) can then name the lie.
    pub fn run_batched(table: Arc<CheckedTable>, secrets: &Keyring, blocks: &[Block]) -> Option<Self> {
        if !table.seats().eq(secrets.first.keys().copied()) {
            return None;
        }
        let mut auditor = Self::new(table, secrets, &[]).ok()?;
        let verifier = Arc::new(BatchVerifier::default());
        auditor.replica.public.deck.batch = Some(verifier.clone());
        let (mut stretches, mut ready) = (stretches(blocks), Vec::new());
        loop {
            // One stretch is applied, while the one before it is checked and the one after it is decoded.
            let (batch, next) = (verifier.take(), stretches.next().unwrap_or_default());
            let is_last = ready.is_empty() && next.is_empty();
            let cores = if is_last { rayon::current_num_threads() } else { 1 };
            let apply = || ready.into_iter().all(|block| auditor.applies_cleanly(block, &verifier));
            let decode = || next.par_iter().map(DecodedBlock::new).collect();
            let (is_clean, (holds, decoded)) =
                rayon::join(apply, || rayon::join(|| batch.holds(cores), decode));
            if !is_clean || !holds {
                return None;
            }
            if is_last {
                return Some(auditor);
            }
            ready = decoded;
        }
    }

    /// Applies a block, and returns whether nothing is wrong so far. Its proofs wait in the verifier.
    fn applies_cleanly(&mut self, block: DecodedBlock<'_>, verifier: &BatchVerifier) -> bool {
        self.apply_block(block) == Ok(true)
            && self.faults.is_empty()
            && self.lost.is_empty()
            && !verifier.has_conflict()
    }

    /// Checks each block in turn. Returns whether it reached the end, which a lie that fails a public check prevents.
    pub fn run(&mut self, blocks: &[Block]) -> Result<bool, FileDamage> {
        let mut blocks = blocks.iter();
        let reached_end = loop {
            self.game_steps.push(self.replica.public.play.steps());
            self.judge_accusations();
            let Some(block) = blocks.next() else { break true };
            if !self.apply_block(DecodedBlock::new(block))? {
                break false;
            }
        };
        self.judge_conflicts();
        self.faults.sort_by_key(|fault| (fault.step, fault.seat));
        let mut blamed = BTreeSet::new();
        self.faults.retain(|fault| blamed.insert(fault.seat));
        Ok(reached_end)
    }

    /// Returns whether the game can go on after this block.
    fn apply_block(&mut self, DecodedBlock { block, moves }: DecodedBlock<'_>) -> Result<bool, FileDamage> {
        let position = self.replica.public.position;
        let messages: Vec<Message> = block.messages(position).collect();
        let damage = FileDamage::Step(position.step);
        let expected = match block.ballot() {
            Some((number, motion)) => self.apply_ballot(number, motion, &messages).ok_or(damage)?,
            None if block.kind == MessageKind::Move && self.is_whole_step(&messages) => {
                let Some(expected) = self.apply_step(messages, moves) else { return Ok(false) };
                expected
            }
            None => return Err(damage),
        };
        if expected == *block { Ok(true) } else { Err(damage) }
    }

    fn is_whole_step(&self, messages: &[Message]) -> bool {
        let public = &self.replica.public;
        !messages.is_empty()
            && public.awaited().map(|seat| public.header(seat)).eq(messages.iter().map(|one| one.header))
    }

    /// Returns `None` if a move fails a public check or is a foul.
    fn apply_step(&mut self, messages: Vec<Message>, moves: Vec<Responses>) -> Option<Block> {
        let step = self.verify(messages, moves)?;
        self.count_checks();
        match self.replica.apply_step(&step) {
            Ok(applied) => {
                self.lost.extend(applied.lost);
                if let Some(resolution) = applied.resolution {
                    self.replay.push(std::mem::take(&mut self.lost), resolution);
                }
                Some(applied.block)
            }
            Err(foul) => {
                self.blame_foul(foul);
                None
            }
        }
    }

    /// Blames every lie in messages that this step expects. Returns the moves if they all pass the public checks.
    fn verify(&mut self, messages: Vec<Message>, moves: Vec<Responses>) -> Option<Vec<VerifiedMove>> {
        let verify = |message, responses: Responses| {
            self.replica.verify_composed(message, responses.ok_or(Malformed)?, Trust::NONE)
        };
        let all = messages.into_par_iter().zip_eq(moves);
        let results: Vec<_> = all.map(|(one, responses)| (one.header, verify(one, responses))).collect();
        for (header, result) in &results {
            let lie = match result {
                Ok(verified) => verified.private_check.finding.as_ref().map(|finding| &finding.lie),
                Err(lie) => Some(lie),
            };
            if let Some(lie) = lie {
                self.blame(*header, lie.clone());
            }
        }
        results.into_iter().map(|(_, result)| result.ok()).collect()
    }

    /// Returns `None` unless `votes` are exactly the yeses that the motion needs here.
    fn apply_ballot(&mut self, number: u32, motion: Motion, votes: &[Message]) -> Option<Block> {
        let public = &mut self.replica.public;
        let before = public.seating;
        let needed = before.voters(motion)?.into_iter().map(|voter| (voter, Some(Vote::Yes(motion))));
        if !needed.eq(votes.iter().map(|vote| (vote.header.by, vote.decode()))) {
            return None;
        }
        let block = public.apply_ballot(number, motion, votes);
        for seat in public.table.seats() {
            let machine = public.seating.holder(seat);
            if machine != before.holder(seat) {
                self.tenures.push(Tenure {
                    seat,
                    machine,
                    step: public.position.step,
                    round: public.play.round(),
                });
            }
        }
        Some(block)
    }

    /// Judges the accusations that were made at the current position.
    fn judge_accusations(&mut self) {
        for (header, evidence) in self.accusations.remove(&self.replica.public.position).unwrap_or_default() {
            match evidence {
                Evidence::Failed(messages) => self.judge_messages(messages),
                Evidence::Secret(_, _, Some(message)) => self.judge_messages(vec![*message]),
                Evidence::Complaint(complaint) => {
                    let (liar, lie) = complaint.judge(&self.replica.public, header);
                    self.blame(liar, lie);
                }
                Evidence::Secret(_, _, None) | Evidence::Conflict(_) => {}
            }
        }
    }

    fn judge_messages(&mut self, mut messages: Vec<Message>) {
        let public = &self.replica.public;
        messages.truncate(Seat::MOST);
        messages.retain(|message| public.expects(&message.header) && message.is_signed(&public.table));
        let is_whole = self.is_whole_step(&messages);
        let responses = messages.iter().map(Message::decode).collect();
        let Some(step) = self.verify(messages, responses) else { return };
        let moves: Vec<_> = step.iter().map(|one| &one.decoded).collect();
        if is_whole && let Some(foul) = self.replica.public.foul(&moves) {
            self.blame_foul(foul);
        }
    }

    /// Two messages that conflict prove a cheat at any position, even one that is not in the record.
    fn judge_conflicts(&mut self) {
        for [first, second] in std::mem::take(&mut self.conflicts) {
            let table = &self.replica.public.table;
            if first.conflicts_with(&second) && first.is_signed(table) && second.is_signed(table) {
                self.blame(first.header, TwoMessages.into());
            }
        }
    }

    fn blame_foul(&mut self, Foul { seat, text }: Foul) {
        self.blame(self.replica.public.header(seat), Lie { kind: IllegalMove, text });
    }

    fn blame(&mut self, Header { position, seat, by, .. }: Header, Lie { kind, text }: Lie) {
        let table = &self.replica.public.table;
        let seat = if table.owner(seat) == by { seat } else { table.first_seat(by) };
        let game_step = self.game_steps.get(position.step.index()).or(self.game_steps.last());
        let game_step = game_step.copied().unwrap_or_default();
        self.faults.push(Fault { machine: by, seat, step: position.step, game_step, kind, text });
    }

    fn count_checks(&mut self) {
        let checked = &mut self.checked;
        for request in &self.replica.public.requests {
            match request {
                StepRequest::Seal { seats, .. } => checked.seals += seats.len() as u32,
                StepRequest::Roll { sides } => checked.rolls += sides.len() as u32,
                StepRequest::Shuffle { .. } => checked.shuffles += 1,
                StepRequest::Look { cards, .. } | StepRequest::TurnUp { cards } => {
                    checked.cards += cards.len() as u32;
                }
                StepRequest::Show { .. } => checked.cards += 1,
                StepRequest::Claim { seats } => checked.claims += seats.len() as u32,
                StepRequest::Key
                | StepRequest::Split { .. }
                | StepRequest::Receipt { .. }
                | StepRequest::ShareTransfer { .. }
                | StepRequest::Rekey { .. }
                | StepRequest::Choose { .. }
                | StepRequest::Open { .. } => {}
            }
        }
    }
}
