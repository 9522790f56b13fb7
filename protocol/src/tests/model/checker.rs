//! The model that `stateright` explores. A state of the table is one state of each honest machine.
//!
//! The network needs no state of its own. Whatever is in an honest machine's journal can reach any other at any
//! time, or never, because machines resend and relay.

use super::properties;
use super::states::{Input, MessageId, StateId, States};
use super::{Bound, Scenario};
use crate::format::message::{Message, MessageKind};
use crate::format::vote::Vote;
use stateright::{Model, Property};
use std::collections::BTreeSet;
use std::sync::{Mutex, MutexGuard};

pub struct Ballots {
    states: Mutex<States>,
    lies: usize,
    reaches: &'static [&'static str],
}

/// An input to the honest machine at this index.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Action(usize, Input);

impl Ballots {
    pub fn new(scenario: Scenario, bound: Bound, reaches: &'static [&'static str]) -> Self {
        Self { lies: bound.lies, reaches, states: Mutex::new(States::new(scenario, bound)) }
    }

    pub fn states(&self) -> MutexGuard<'_, States> {
        self.states.lock().unwrap()
    }

    pub fn machine_states(&self) -> usize {
        self.states().len()
    }
}

/// Every message that some honest machine holds.
pub fn in_circulation(states: &States, table: &[StateId]) -> BTreeSet<MessageId> {
    table.iter().flat_map(|&state| &states.summary(state).journal).chain(&states.moves).copied().collect()
}

impl Model for Ballots {
    type State = Vec<StateId>;
    type Action = Action;

    fn init_states(&self) -> Vec<Self::State> {
        vec![self.states().first.clone()]
    }

    fn actions(&self, table: &Self::State, actions: &mut Vec<Action>) {
        let mut states = self.states();
        let held = in_circulation(&states, table);
        let lies = held.iter().filter(|&&id| states.shows_a_lie(id)).count();
        for (at, &state) in table.iter().enumerate() {
            let mut messages: Vec<_> = held.iter().copied().collect();
            if lies < self.lies {
                messages.extend(states.liars_votes(state).into_iter().filter(|id| !held.contains(id)));
            }
            messages.retain(|&id| states.is_deliverable(id, state));
            actions.extend(
                messages.into_iter().map(Input::Deliver).chain([Input::Wish]).map(|input| Action(at, input)),
            );
        }
    }

    fn next_state(&self, table: &Self::State, Action(at, input): Action) -> Option<Self::State> {
        let next = self.states().next(table[at], input)?;
        let mut table = table.clone();
        table[at] = next;
        Some(table)
    }

    fn format_action(&self, &Action(at, input): &Action) -> String {
        let Input::Deliver(id) = input else { return format!("machine {} comes to its next wish", at + 1) };
        let states = self.states();
        let message @ Message { header, .. } = states.message(id);
        let vote = if let MessageKind::Vote(_) = header.kind { message.decode::<Vote>() } else { None };
        let (step, head) = (header.position.step, header.position.head);
        format!(
            "machine {} gets {:?} {vote:?} of machine {} at {step} {head:.4}",
            at + 1,
            header.kind,
            header.by.0
        )
    }

    fn properties(&self) -> Vec<Property<Self>> {
        let always = properties::ALWAYS.map(|(name, condition)| Property::always(name, condition));
        let sometimes = properties::SOMETIMES.into_iter().filter(|(name, _)| self.reaches.contains(name));
        always
            .into_iter()
            .chain(sometimes.map(|(name, condition)| Property::sometimes(name, condition)))
            .collect()
    }
}
