//! This machine's own part in each step.

use super::{Conduct, Machine};
use crate::course::Taken;
use crate::message::{Kind, Place};
use std::collections::BTreeMap;
use waxseal_engine::lockstep::{Agent, Decision, PickError};
use waxseal_engine::{Seat, Skill};

/// A decision that the table wants from one of this machine's seats.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Prompt {
    /// Who decides.
    pub seat: Seat,
    /// How many of the game's steps came before. It stays the same over a ballot.
    pub step: u32,
    /// The skill of the bot that plays the seat, unless this machine's player does.
    pub bot: Option<Skill>,
}

#[derive(Default)]
pub(super) struct Moves {
    /// What each seat has decided in the game's present step. A ballot does not undo it.
    decisions: BTreeMap<Seat, Decision>,
    /// Where each seat last signed.
    signed: BTreeMap<Seat, Place>,
    bots: BTreeMap<Seat, (Skill, Box<dyn Agent>)>,
}

impl Moves {
    /// So that a decision that was signed before a crash stands after it.
    pub fn note(&mut self, taken: &Taken, own: bool) {
        if let Some(decision) = taken.examined.decision.as_ref().filter(|_| own) {
            self.decisions.insert(taken.said.seat, decision.clone());
        }
    }

    pub fn forget_decisions(&mut self) {
        self.decisions.clear();
    }
}

impl Machine {
    /// The decisions that are wanted of this machine now.
    pub fn prompts(&self) -> Vec<Prompt> {
        let ledger = &self.course.ledger;
        if !ledger.started || self.has_stopped() || !self.has_caught_up() {
            return Vec::new();
        }
        let deciders = ledger.play.requests().iter().flat_map(|request| request.deciders()).copied();
        let due = |seat: &Seat| {
            self.holds(*seat) && ledger.play.knows(*seat) && !self.moves.decisions.contains_key(seat)
        };
        let prompt = |seat: Seat| {
            let inherited = Some(self.table.owner(seat)) != self.id();
            let bot = self.table.terms.seats[seat.index()].bot.or(inherited.then_some(Skill::Hard));
            Prompt { seat, step: ledger.play.steps(), bot }
        };
        deciders.filter(due).map(prompt).collect()
    }

    /// Answers a prompt. Each pick is an index into the options that the picks before it leave.
    pub fn decide(&mut self, prompt: &Prompt, picks: &[usize]) -> Result<(), PickError> {
        if !self.prompts().contains(prompt) {
            return Err(PickError::NotAsked);
        }
        let decision = self.play().decide(prompt.seat, picks)?;
        self.moves.decisions.insert(prompt.seat, decision);
        Ok(())
    }

    /// What a bot would pick next for a seat of this machine; nothing if the decision is whole.
    pub fn bot_pick(&mut self, seat: Seat, skill: Skill, picks: &[usize]) -> Option<usize> {
        let (play, bots) = (self.course.ledger.play.as_ref(), &mut self.moves.bots);
        if bots.get(&seat).is_none_or(|(had, _)| *had != skill) {
            let seed = self.secrets.get(&seat)?.derive().bytes("bot", &play.steps());
            bots.insert(seat, (skill, play.agent(seat, skill, seed)));
        }
        bots.get_mut(&seat)?.1.pick(play, picks)
    }

    /// All the picks of a bot's decision for a seat of this machine.
    pub fn bot_picks(&mut self, seat: Seat, skill: Skill) -> Vec<usize> {
        let mut picks = Vec::new();
        while let Some(pick) = self.bot_pick(seat, skill, &picks) {
            picks.push(pick);
        }
        picks
    }

    /// Answers every prompt that is a bot's, and says whether there was one.
    pub fn play_bots(&mut self) -> bool {
        let mut any = false;
        for prompt in self.prompts() {
            if let Some(skill) = prompt.bot {
                let picks = self.bot_picks(prompt.seat, skill);
                any |= self.decide(&prompt, &picks).is_ok();
            }
        }
        any
    }

    /// Signs one message for this step, and says whether it did.
    pub(super) fn move_once(&mut self, conduct: Conduct<'_>) -> bool {
        let (place, ledger) = (self.place(), &self.course.ledger);
        if self.has_stopped() || self.is_frozen() {
            return false;
        }
        let due = |seat: &Seat| {
            self.holds(*seat)
                && !self.pending.contains_key(seat)
                && self.moves.signed.get(seat) != Some(&place)
        };
        let compose =
            |seat| Some((seat, self.course.insight.compose(ledger, seat, self.moves.decisions.get(&seat))?));
        let Some((seat, mut items)) = ledger.awaited().filter(due).find_map(compose) else { return false };
        conduct(&self.course, seat, &mut items);
        self.moves.signed.insert(seat, place);
        self.say(Kind::Move, place, Some(seat), &items)
    }
}
