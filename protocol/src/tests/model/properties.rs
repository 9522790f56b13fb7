//! What must hold in every state of the table, and what some state must show.

use super::LIAR;
use super::checker::{Ballots, in_circulation};
use super::states::{Input, Link, StateId, States, Summary};
use crate::Motion;
use crate::format::evidence::Evidence;
use crate::format::message::{Message, MessageKind};

type Condition = fn(&Ballots, &Vec<StateId>) -> bool;

pub const ALWAYS: [(&str, Condition); 5] = [
    ("no honest machine is named", |model, table| each(model, table, names_only_the_liar)),
    ("no secret is out before a stop", |model, table| each(model, table, keeps_its_secrets)),
    ("one voter cannot erase an ending", |model, table| each(model, table, keeps_its_ending)),
    ("the voters of a ballot agree", |model, table| voters_agree(&model.states(), table)),
    ("honest machines come together", |model, table| come_together(&mut model.states(), table)),
];

pub const TAKEOVER: &str = "all follow a takeover";
pub const HANDOVER: &str = "all follow a handover";
pub const RETURN: &str = "all follow a return";
pub const STOP: &str = "all follow a stop";
pub const ROLLBACK: &str = "a machine rolls back";
pub const NAMED: &str = "the liar is named";
pub const APART: &str = "the liar sides with each of two";

pub const SOMETIMES: [(&str, Condition); 7] = [
    (TAKEOVER, |model, table| all_follow(model, table, |motion| matches!(motion, Motion::TakeOver(_)))),
    (HANDOVER, |model, table| all_follow(model, table, |motion| matches!(motion, Motion::HandOver(_)))),
    (RETURN, |model, table| all_follow(model, table, |motion| matches!(motion, Motion::Return(_)))),
    (STOP, |model, table| all_follow(model, table, Motion::is_stop)),
    (ROLLBACK, |model, table| !each(model, table, |_, one| !one.has_rolled_back)),
    (NAMED, |model, table| !each(model, table, |states, one| !has_evidence(states, one))),
    (APART, |model, table| forks(&model.states(), table).iter().any(Fork::is_mutual)),
];

fn each(model: &Ballots, table: &[StateId], holds: impl Fn(&States, &Summary) -> bool) -> bool {
    let states = model.states();
    table.iter().all(|&state| holds(&states, states.summary(state)))
}

fn motions(one: &Summary) -> impl Iterator<Item = Motion> {
    one.chain.iter().filter_map(|link| Some(link.ballot?.1))
}

fn all_follow(model: &Ballots, table: &[StateId], is_wanted: fn(Motion) -> bool) -> bool {
    each(model, table, |_, one| motions(one).any(is_wanted))
}

fn journal<'a>(states: &'a States, one: &'a Summary) -> impl Iterator<Item = &'a Message> {
    one.journal.iter().map(|&id| states.message(id))
}

fn accusations<'a>(states: &'a States, one: &'a Summary) -> impl Iterator<Item = &'a Message> {
    journal(states, one).filter(|message| message.header.kind == MessageKind::Accusation)
}

fn has_evidence(states: &States, one: &Summary) -> bool {
    accusations(states, one).next().is_some()
}

/// The liar's moves are honest, so the only true accusation is of two votes.
fn names_only_the_liar(states: &States, one: &Summary) -> bool {
    accusations(states, one).all(
        |message| matches!(message.decode(), Some(Evidence::Conflict(both)) if both[0].header.by == LIAR),
    )
}

/// A machine that has published a secret or a share stays stopped.
fn keeps_its_secrets(states: &States, one: &Summary) -> bool {
    journal(states, one).filter(|message| message.header.by == one.id).all(|message| {
        match message.header.kind {
            MessageKind::Reveal | MessageKind::Share => {
                has_evidence(states, one) || motions(one).any(Motion::is_stop)
            }
            _ => true,
        }
    })
}

fn keeps_its_ending(_: &States, one: &Summary) -> bool {
    one.ending.is_none_or(|ending| one.chain.iter().any(|link| link.next == ending))
        || one.chain.iter().any(|link| link.ballot.is_some() && link.signers.len() > 1)
}

/// Two machines, with the first blocks in which they differ.
struct Fork<'a>([(&'a Summary, &'a Link); 2]);

fn forks<'a>(states: &'a States, table: &[StateId]) -> Vec<Fork<'a>> {
    let mut forks = Vec::new();
    for (at, &one) in table.iter().enumerate() {
        for &other in &table[..at] {
            let (one, other) = (states.summary(one), states.summary(other));
            let differing = one.chain.iter().zip(&other.chain).find(|(own, others)| own.next != others.next);
            forks.extend(differing.map(|(own, others)| Fork([(one, own), (other, others)])));
        }
    }
    forks
}

impl Fork<'_> {
    fn either(&self, holds: impl Fn((&Summary, &Link), (&Summary, &Link)) -> bool) -> bool {
        let [one, other] = self.0;
        holds(one, other) || holds(other, one)
    }

    /// Whether one of the two ballots leaves out one of the two machines, and the other ballot the other.
    fn is_mutual(&self) -> bool {
        let [(one, own), (other, others)] = self.0;
        let left_out = [own, others].map(|link| link.ballot?.1.leaves_out());
        left_out.contains(&Some(one.id)) && left_out.contains(&Some(other.id))
    }

    /// Whether one block is a ballot that the other machine had not voted in when it applied its own. A machine
    /// that follows a ballot against itself may have given up its later yeses.
    fn is_settled(&self) -> bool {
        self.either(|(_, own), (other, others)| {
            own.ballot.is_some_and(|(number, _)| {
                let is_left_out =
                    others.ballot.is_some_and(|(_, motion)| motion.leaves_out() == Some(other.id));
                let voted_later =
                    others.ballot < own.ballot && (is_left_out || !others.had_voted.contains(&number));
                !own.signers.contains(&other.id) || voted_later
            })
        })
    }
}

fn liar_has_signed_twice(states: &States, table: &[StateId]) -> bool {
    let held: Vec<_> = in_circulation(states, table).into_iter().map(|id| states.message(id)).collect();
    let is_twice = |(at, one): (usize, &&Message)| {
        held[..at].iter().any(|other| other.header == one.header && one.header.by == LIAR)
    };
    held.iter().enumerate().any(is_twice)
        || table.iter().any(|&state| has_evidence(states, states.summary(state)))
}

fn voters_agree(states: &States, table: &[StateId]) -> bool {
    forks(states, table).iter().all(Fork::is_settled) || liar_has_signed_twice(states, table)
}

/// Once every machine has all that the others hold, they are on one chain, unless the docs say why not.
fn come_together(states: &mut States, table: &[StateId]) -> bool {
    let is_stated = |fork: &Fork<'_>| {
        // One of them waits for the liar's vote in a ballot that would bring them together, or else the liar has
        // sided with each, and one has revealed.
        fork.either(|(one, _), _| one.is_frozen || has_evidence(states, one))
            || (fork.is_mutual() && fork.either(|(one, _), _| motions(one).any(Motion::is_stop)))
    };
    if forks(states, table).iter().all(is_stated) {
        return true;
    }
    let held = in_circulation(states, table);
    table.iter().any(|&state| {
        held.iter()
            .any(|&id| states.is_deliverable(id, state) && states.next(state, Input::Deliver(id)).is_some())
    })
}
