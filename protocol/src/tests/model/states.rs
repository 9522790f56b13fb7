//! The states that each honest machine can reach. Each is stored once, and each transition is run once.

use super::participant::{Participant, Table};
use super::{Bound, LIAR, Scenario};
use crate::format::message::{Header, Message, MessageKind};
use crate::format::position::ChainPosition;
use crate::format::vote::Vote;
use crate::{MachineId, Motion};
use std::collections::{BTreeMap, BTreeSet, HashMap};
use std::sync::Arc;

/// An index into [`States::messages`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct MessageId(u32);

/// One state of one honest machine.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct StateId(u32);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Input {
    Deliver(MessageId),
    /// Time passes, and the player comes to their next wish.
    Wish,
}

/// What a machine has done since the opening. Two machines with the same summary count as the same.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Summary {
    pub id: MachineId,
    /// How many wishes have come, which is also the machine's clock.
    pub wishes: usize,
    /// Each message that it has signed or accepted.
    pub journal: BTreeSet<MessageId>,
    /// The clock at which it first saw each ballot, since its timers count from then.
    ballots: BTreeMap<(ChainPosition, MessageKind), usize>,
    pub chain: Vec<Link>,
    /// The position at which it saw the game end.
    pub ending: Option<ChainPosition>,
    pub has_rolled_back: bool,
    pub is_frozen: bool,
}

/// A block that a machine has applied since the opening.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Link {
    /// The position after the block.
    pub next: ChainPosition,
    pub ballot: Option<(u32, Motion)>,
    pub signers: Vec<MachineId>,
    /// The ballots in which the machine had voted at this position, when it applied the block.
    pub had_voted: Vec<u32>,
    clock: usize,
}

pub struct States {
    table: Table,
    scenario: Scenario,
    bound: Bound,
    pub opening: ChainPosition,
    pub first: Vec<StateId>,
    /// The moves that were signed at the opening.
    pub moves: Vec<MessageId>,
    messages: Vec<Message>,
    message_ids: HashMap<Vec<u8>, MessageId>,
    /// The votes that the liar may sign at each position.
    forged: BTreeMap<ChainPosition, Vec<MessageId>>,
    states: Vec<(Arc<Summary>, Participant)>,
    state_ids: BTreeMap<Arc<Summary>, StateId>,
    transitions: HashMap<(StateId, Input), Option<StateId>>,
}

impl States {
    pub fn new(scenario: Scenario, bound: Bound) -> Self {
        let table = Table::new(scenario.machines());
        let (honest, moves) = table.open(&scenario);
        let opening = moves[0].header.position;
        let (first, messages, states) = Default::default();
        let (message_ids, forged, state_ids, transitions) = Default::default();
        let mut all = Self {
            table,
            scenario,
            bound,
            opening,
            first,
            moves: Vec::new(),
            messages,
            message_ids,
            forged,
            states,
            state_ids,
            transitions,
        };
        all.moves = moves.into_iter().map(|message| all.intern(message)).collect();
        for participant in honest {
            let summary = Summary {
                id: participant.machine.id().unwrap(),
                wishes: 0,
                journal: BTreeSet::new(),
                ballots: BTreeMap::new(),
                chain: Vec::new(),
                ending: None,
                has_rolled_back: false,
                is_frozen: false,
            };
            let state = all.store(summary, participant);
            let hasty = if bound.is_hasty { all.next(state, Input::Wish) } else { None };
            all.first.push(hasty.unwrap_or(state));
        }
        all
    }

    pub fn len(&self) -> usize {
        self.states.len()
    }

    pub fn summary(&self, state: StateId) -> &Summary {
        &self.states[state.0 as usize].0
    }

    pub fn message(&self, id: MessageId) -> &Message {
        &self.messages[id.0 as usize]
    }

    fn intern(&mut self, message: Message) -> MessageId {
        *self.message_ids.entry(waxseal_engine::bytes::encode(&message)).or_insert_with(|| {
            self.messages.push(message);
            MessageId(self.messages.len() as u32 - 1)
        })
    }

    fn store(&mut self, summary: Summary, participant: Participant) -> StateId {
        let summary = Arc::new(summary);
        *self.state_ids.entry(summary.clone()).or_insert_with(|| {
            self.states.push((summary, participant));
            StateId(self.states.len() as u32 - 1)
        })
    }

    /// The positions on a machine's chain that are within the bound.
    fn positions(&self, state: StateId) -> impl Iterator<Item = ChainPosition> {
        let later = self.summary(state).chain.iter().map(|link| link.next);
        [self.opening].into_iter().chain(later).take(self.bound.depth as usize)
    }

    /// Whether to try a message on a machine. One for a position that it has not reached can be delivered later.
    pub fn is_deliverable(&self, id: MessageId, to: StateId) -> bool {
        let Header { kind, position, .. } = self.message(id).header;
        let is_in_reach = match kind {
            MessageKind::Move | MessageKind::Vote(_) => self.positions(to).any(|own| own == position),
            _ => kind == MessageKind::Accusation,
        };
        is_in_reach && !self.summary(to).journal.contains(&id)
    }

    /// Whether a message shows one of the liar's votes. A second vote in a ballot is kept only in an accusation.
    pub fn shows_a_lie(&self, id: MessageId) -> bool {
        let Header { kind, by, .. } = self.message(id).header;
        matches!((kind, by), (MessageKind::Vote(_), LIAR) | (MessageKind::Accusation, _))
    }

    /// Every vote that the liar may sign for a machine.
    pub fn liars_votes(&mut self, to: StateId) -> Vec<MessageId> {
        let mut all = Vec::new();
        for position in self.positions(to).collect::<Vec<_>>() {
            if !self.forged.contains_key(&position) {
                let wished =
                    self.scenario.wishes.iter().flat_map(|own| own.iter().take(self.bound.wishes)).flatten();
                let motions: BTreeSet<Motion> = wished.chain(&self.scenario.other_motions).copied().collect();
                let mut ids = Vec::new();
                for number in 0..self.bound.ballots {
                    for vote in motions.iter().map(|&motion| Vote::Yes(motion)).chain([Vote::No]) {
                        ids.push(self.intern(self.table.forge_vote(position, number, vote)));
                    }
                }
                self.forged.insert(position, ids);
            }
            all.extend(&self.forged[&position]);
        }
        all
    }

    /// Returns `None` if the input changes nothing.
    pub fn next(&mut self, state: StateId, input: Input) -> Option<StateId> {
        if let Some(&known) = self.transitions.get(&(state, input)) {
            return known;
        }
        let next = self.run(state, input).filter(|&next| next != state);
        self.transitions.insert((state, input), next);
        next
    }

    fn run(&mut self, state: StateId, input: Input) -> Option<StateId> {
        let (before, participant) = &self.states[state.0 as usize];
        let (mut summary, mut participant) = (Summary::clone(before), participant.clone());
        let journaled = match input {
            Input::Deliver(id) => participant.receive(&self.table, self.message(id)),
            Input::Wish => {
                let mut wishes = self.scenario.wishes[summary.id.index() - 1].iter().take(self.bound.wishes);
                let wish = *wishes.nth(summary.wishes)?;
                summary.wishes += 1;
                participant.wish(&self.table, wish)
            }
        };
        for message in journaled {
            if let Header { kind: kind @ MessageKind::Vote(_), position, .. } = message.header {
                summary.ballots.entry((position, kind)).or_insert(summary.wishes);
            }
            summary.journal.insert(self.intern(message));
        }
        self.follow_chain(&mut summary, &participant);
        Some(self.store(summary, participant))
    }

    fn follow_chain(&self, summary: &mut Summary, Participant { machine, .. }: &Participant) {
        let (old, mut position) = (std::mem::take(&mut summary.chain), self.opening);
        for (at, block) in machine.blocks()[self.opening.step.index()..].iter().enumerate() {
            let own = summary.journal.iter().map(|&id| self.message(id).header);
            let own = own.filter(|header| header.by == summary.id && header.position == position);
            let had_voted =
                own.filter_map(|header| if let MessageKind::Vote(n) = header.kind { Some(n) } else { None });
            let link = Link {
                next: block.after(position),
                ballot: block.ballot(),
                signers: block.entries.iter().map(|entry| entry.by).collect(),
                had_voted: had_voted.collect(),
                clock: summary.wishes,
            };
            position = link.next;
            summary.chain.push(old.get(at).filter(|old| old.next == link.next).cloned().unwrap_or(link));
        }
        summary.has_rolled_back |= !summary.chain.starts_with(&old);
        summary.is_frozen = !machine.frozen_by().is_empty();
        if machine.replica().public.has_ended() {
            // A stop may follow the end in the same transition.
            let before_stop = summary.chain.iter().rfind(|link| link.ballot.is_none());
            summary.ending = summary.ending.or(before_stop.map(|link| link.next));
        }
    }
}
