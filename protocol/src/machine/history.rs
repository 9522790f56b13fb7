//! The blocks that a machine has applied, and replaying them.

use super::{Machine, new_replica};
use crate::RecordStep;
use crate::ballots::seating::Seating;
use crate::format::block::Block;
use crate::format::evidence::Evidence;
use crate::format::message::Message;
use crate::format::position::ChainPosition;
use crate::replica::Trust;
use crate::replica::public::{PublicState, Recipient};

#[derive(Clone)]
pub(super) struct History {
    pub blocks: Vec<Block>,
    /// The position and the seating before each block, followed by the current ones.
    states: Vec<(ChainPosition, Seating)>,
}

impl History {
    pub fn new(public: &PublicState) -> Self {
        Self { blocks: Vec::new(), states: vec![(public.position, public.seating)] }
    }

    /// `public` is the state after the block.
    pub fn push(&mut self, block: Block, public: &PublicState) {
        self.blocks.push(block);
        self.states.push((public.position, public.seating));
    }

    pub fn position(&self, step: RecordStep) -> Option<ChainPosition> {
        self.states.get(step.index()).map(|(position, _)| *position)
    }

    /// The seating at a position, if that is on this machine's chain.
    pub fn seating(&self, position: ChainPosition) -> Option<&Seating> {
        let (own, seating) = self.states.get(position.step.index())?;
        (*own == position).then_some(seating)
    }

    pub fn contains(&self, position: ChainPosition) -> bool {
        self.seating(position).is_some()
    }

    /// The block at a position, if that is on this machine's chain.
    pub fn block(&self, position: ChainPosition) -> Option<&Block> {
        if self.contains(position) { self.blocks.get(position.step.index()) } else { None }
    }

    /// Each block from a step on, with its position.
    pub fn blocks_from(&self, step: RecordStep) -> impl Iterator<Item = (ChainPosition, &Block)> {
        self.states.iter().map(|(position, _)| *position).zip(&self.blocks).skip(step.index())
    }
}

impl Machine {
    /// Rebuilds the replica up to a step with the secrets that are known now, and drops all later blocks.
    ///
    /// An heir does this to audit the past of the seats that it inherits. It also rolls back an overruled branch.
    pub(super) fn replay_to(&mut self, step: RecordStep) {
        self.replica =
            new_replica(&self.table, self.me.as_ref(), &self.keyring).expect("the game started before");
        self.history.blocks.truncate(step.index());
        self.history.states.truncate(step.index() + 1);
        let mut findings = Vec::new();
        for (position, block) in self.history.blocks_from(RecordStep::FIRST) {
            let messages: Vec<Message> = block.messages(position).collect();
            if let Some((number, motion)) = block.ballot() {
                self.replica.public.apply_ballot(number, motion, &messages);
                continue;
            }
            let verify = |message: Message| {
                let trust = Trust { checked: true, own: self.is_me(message.header.by) };
                self.replica.verify(message, trust).expect("the message was verified before")
            };
            let step: Vec<_> = messages.into_iter().map(verify).collect();
            findings.extend(
                step.iter().filter_map(|one| Some((one.private_check.finding.clone()?, one.decoded.seat))),
            );
            self.replica.apply_step(&step).expect("the step was applied before");
        }
        self.pending.clear();
        self.moves = Default::default();
        let first = findings.iter().find(|(finding, liar)| self.may_publish(finding, *liar));
        if let Some(Recipient::Seat(seat)) = first.map(|(finding, _)| finding.witness)
            && let Some(secret) = self.replica.private.secret(seat)
        {
            self.on_evidence(Evidence::Secret(seat, secret.exposed(), None));
        }
    }
}
