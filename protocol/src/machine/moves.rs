//! This machine's own moves in each step.

use super::intake::Prepared;
use super::{Machine, MoveHook};
use crate::format::message::MessageKind;
use crate::format::position::ChainPosition;
use crate::replica::VerifiedMove;
use std::collections::BTreeMap;
use waxseal_engine::lockstep::{Agent, Decision, PickError};
use waxseal_engine::{GameStep, Seat, Skill};

/// A decision that the table wants from one of this machine's seats.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct SeatPrompt {
    /// The seat that decides.
    pub seat: Seat,
    /// The game's step, which a ballot does not change.
    pub step: GameStep,
    /// The skill of the bot that plays the seat, or `None` if a person does.
    pub bot: Option<Skill>,
}

#[derive(Default)]
pub(super) struct OwnMoves {
    /// What each seat has decided in the game's current step. A ballot does not undo a decision.
    decisions: BTreeMap<Seat, Decision>,
    /// The position of each seat's last signed move.
    signed: BTreeMap<Seat, ChainPosition>,
    bots: BTreeMap<Seat, (Skill, Box<dyn Agent>)>,
}

/// A copy makes its bots anew.
impl Clone for OwnMoves {
    fn clone(&self) -> Self {
        Self { decisions: self.decisions.clone(), signed: self.signed.clone(), bots: BTreeMap::new() }
    }
}

impl OwnMoves {
    /// Takes the decision from one of this machine's own moves, so that it still holds after a crash.
    pub fn restore_decision(&mut self, own: &VerifiedMove) {
        if let Some(decision) = &own.private_check.decision {
            self.decisions.insert(own.decoded.seat, decision.clone());
        }
    }

    /// A bot is seeded from its seat's secret, so an heir could foresee one that was made before a new key.
    pub fn forget_bots(&mut self) {
        self.bots.clear();
    }

    pub fn forget_decisions(&mut self) {
        self.decisions.clear();
    }
}

impl Machine {
    /// The decisions that the table wants from this machine now.
    pub fn prompts(&self) -> Vec<SeatPrompt> {
        let play = self.play();
        if !self.replica.public.started || self.has_stopped() || !self.may_move() {
            return Vec::new();
        }
        let deciders = play.requests().iter().flat_map(|request| request.deciders()).copied();
        let is_due =
            |&seat: &Seat| self.holds(seat) && play.knows(seat) && !self.moves.decisions.contains_key(&seat);
        let prompt = |seat: Seat| {
            let is_inherited = !self.is_me(self.table.owner(seat));
            let bot = self.table.terms.seats[seat.index()].bot.or(is_inherited.then_some(Skill::Hard));
            SeatPrompt { seat, step: play.steps(), bot }
        };
        deciders.filter(is_due).map(prompt).collect()
    }

    /// Answers a prompt. Each pick is an index into the options that the picks before it leave.
    pub fn decide(&mut self, prompt: &SeatPrompt, picks: &[usize]) -> Result<(), PickError> {
        if !self.prompts().contains(prompt) {
            return Err(PickError::NotAsked);
        }
        let decision = self.play().decide(prompt.seat, picks)?;
        self.moves.decisions.insert(prompt.seat, decision);
        Ok(())
    }

    /// The picks that a bot would make for a seat of this machine.
    pub fn bot_picks(&mut self, seat: Seat, skill: Skill) -> Vec<usize> {
        let (play, bots) = (self.replica.public.play.as_ref(), &mut self.moves.bots);
        let Some(secret) = self.replica.private.secret(seat) else { return Vec::new() };
        if bots.get(&seat).is_some_and(|(known, _)| *known != skill) {
            bots.remove(&seat);
        }
        let new_bot = || (skill, play.agent(seat, skill, secret.kdf().bytes("bot", &play.steps())));
        let (_, bot) = bots.entry(seat).or_insert_with(new_bot);
        bot.decide(play)
    }

    /// Answers every prompt that is a bot's. Returns whether there was one.
    pub fn play_bots(&mut self) -> bool {
        let mut has_played = false;
        for prompt in self.prompts() {
            if let Some(skill) = prompt.bot {
                let picks = self.bot_picks(prompt.seat, skill);
                has_played |= self.decide(&prompt, &picks).is_ok();
            }
        }
        has_played
    }

    /// Signs one move for the current step. Returns whether one was due.
    pub(super) fn move_once(&mut self, hook: MoveHook<'_>) -> bool {
        let (position, public) = (self.position(), &self.replica.public);
        if self.has_stopped() || self.is_frozen() || !self.may_move() {
            return false;
        }
        let is_due = |seat: &Seat| {
            self.holds(*seat)
                && !self.pending.contains_key(seat)
                && self.moves.signed.get(seat) != Some(&position)
        };
        let compose =
            |seat| Some((seat, self.replica.private.compose(public, seat, self.moves.decisions.get(&seat))?));
        let Some((seat, mut responses)) = public.awaited().filter(is_due).find_map(compose) else {
            return false;
        };
        hook(&self.replica, seat, &mut responses);
        self.moves.signed.insert(seat, position);
        let Some(message) = self.sign(MessageKind::Move, position, Some(seat), &responses) else {
            return false;
        };
        // Checking a shuffle takes half as long as making it, and the whole table would wait for both.
        let checked = self.replica.public.is_shuffling();
        self.publish_signed(message, Some(Prepared { responses, checked }));
        true
    }
}
