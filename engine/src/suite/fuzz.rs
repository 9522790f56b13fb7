//! The fuzz target for what a game reads from a peer: a pick from its menu, the parts of a sealed move, and an answer.
//!
//! The protocol passes these on as they were signed, so only the game's own rules stand between them and a panic.

use super::secrecy::random_move;
use super::tables;
use crate::game::results::TypedResult;
use crate::games::{self, Visitor};
use crate::lockstep::{Decision, Lockstep, SealedPart};
use crate::{BotRng, Game, Luck, Referee, Request, Seat, Setup, bytes};
use std::any::Any;
use std::cell::RefCell;
use std::collections::BTreeMap;
use std::sync::Arc;

/// A lie is a byte for how many chances to let pass, and then what is said.
const LIE: usize = 1 + SealedPart::SIZE;
/// A game is played for this many steps after the last lie.
const SEQUEL: usize = 60;

type AnyRules = Arc<dyn Any + Send + Sync>;

thread_local! {
    /// Each game's tables, with their rules. Reading content costs more than playing it.
    static TABLES: RefCell<BTreeMap<&'static str, Vec<(Setup, AnyRules)>>> = RefCell::default();
}

/// Plays a game at random, but for one seat's lies. The first four bytes give the game, its table, its luck and
/// the liar. Nothing may panic, and no other seat may be blamed or left without an option.
pub fn lies(input: &[u8]) {
    if let Some((&[game, table, luck, liar], lies)) = input.split_first_chunk() {
        let game = games::all()[usize::from(game) % games::all().len()].info().id;
        let script = Script { lies: lies.as_chunks().0, passed: 0 };
        games::visit_all(&mut Run { game, table, luck, liar, script });
    }
}

/// Inputs for [`lies`] to start from: an early and a late lie at some tables of each game.
pub fn lies_seeds() -> Vec<Vec<u8>> {
    let mut seeds = Vec::new();
    for game in 0..games::all().len() as u8 {
        for table in 0..16 {
            let mut lie = [0; LIE];
            lie[..3].copy_from_slice(&[table * table, table % 2, table / 2]);
            seeds.push([&[game, table, table, table / 4], &lie[..]].concat());
        }
    }
    seeds
}

/// The lies that are still to be told.
struct Script<'a> {
    lies: &'a [[u8; LIE]],
    /// How many chances have passed since the last one.
    passed: u8,
}

impl Script<'_> {
    /// What the liar says at this chance, unless it keeps to the truth.
    fn lie(&mut self) -> Option<[u8; SealedPart::SIZE]> {
        let ([wait, said @ ..], later) = self.lies.split_first()?;
        if self.passed < *wait {
            self.passed += 1;
            return None;
        }
        (self.lies, self.passed) = (later, 0);
        Some(*said)
    }
}

struct Run<'a> {
    game: &'static str,
    table: u8,
    luck: u8,
    liar: u8,
    script: Script<'a>,
}

impl Visitor for Run<'_> {
    fn visit<G: Game>(&mut self) {
        if G::INFO.id != self.game {
            return;
        }
        let (referee, seats) = self.start::<G>();
        let mut table = Table {
            referee,
            liar: Seat(self.liar % seats),
            rng: BotRng::seeded(self.luck.into()),
            is_honest_so_far: true,
        };
        let mut sequel = SEQUEL;
        while sequel > 0 && !table.referee.play.requests().is_empty() && table.step(&mut self.script) {
            sequel -= usize::from(self.script.lies.is_empty());
        }
        table.referee.play.forget(table.liar);
        table.referee.play.story(0);
        table.referee.play.moments();
    }
}

impl Run<'_> {
    /// The game before its first step, and its number of seats.
    fn start<G: Game>(&self) -> (Referee<G>, u8) {
        TABLES.with_borrow_mut(|known| {
            let with_rules = |setup: Setup| {
                let rules = setup.rules::<G>().expect("the built-in content can be played");
                (setup, rules as AnyRules)
            };
            let tables = known.entry(self.game).or_insert_with(|| tables::<G>().map(with_rules).collect());
            let (setup, rules) = &tables[usize::from(self.table) % tables.len()];
            let rules = rules.clone().downcast().expect("they are this game's rules");
            (Referee::before_first_step(rules, setup, Luck::seeded(self.luck.into())), setup.seats() as u8)
        })
    }
}

struct Table<G: Game> {
    referee: Referee<G>,
    liar: Seat,
    rng: BotRng,
    /// The audit reviews a seat's moves up to its first lie.
    is_honest_so_far: bool,
}

impl<G: Game> Table<G> {
    /// Plays one step. Returns whether the game can go on.
    fn step(&mut self, script: &mut Script<'_>) -> bool {
        let Some(decisions) = self.decide(script) else { return false };
        self.referee.resolve_with(decisions);
        self.falsify_results(script);
        let played = self.referee.advance();
        if let Err(foul) = &played {
            assert_eq!(foul.seat, self.liar, "an honest seat was blamed: {foul:?}");
        }
        played.is_ok()
    }

    /// Returns `None` if its lies have left the liar with no option.
    fn decide(&mut self, script: &mut Script<'_>) -> Option<Vec<(Seat, Vec<G::Choice>)>> {
        let (play, mut decisions) = (&self.referee.play, Vec::new());
        for &seat in play.requests().iter().flat_map(Request::deciders) {
            let mut choices = random_move(&self.referee, seat, &[], &mut self.rng);
            assert!(seat == self.liar || !choices.is_empty(), "a lie left seat {seat} with no option");
            if seat == self.liar
                && let Some(said) = script.lie()
            {
                match play.decision_of(seat)? {
                    Request::Choose { .. } => {
                        let menu = play.game().menu(seat);
                        let index =
                            usize::from(u16::from_le_bytes([said[0], said[1]])).checked_rem(menu.len())?;
                        let decision = Decision::Index(index as u32);
                        self.is_honest_so_far =
                            self.is_honest_so_far && play.review_decision(seat, &decision).is_none();
                        choices = vec![menu[index].clone()];
                    }
                    // The false part is only reviewed here. It is played if it is said again at the opening.
                    Request::Seal { .. } if self.is_honest_so_far => {
                        let kept = self.rng.random_range(0..=choices.len());
                        let parts = [SealedPart::pack(&choices, kept as u8), vec![SealedPart(said)]].concat();
                        play.review_decision(seat, &Decision::Parts(parts));
                    }
                    _ => {}
                }
            }
            if choices.is_empty() {
                return None;
            }
            decisions.push((seat, choices));
        }
        Some(decisions)
    }

    fn falsify_results(&mut self, script: &mut Script<'_>) {
        let Referee { play, results, .. } = &mut self.referee;
        let mut widths = play.requests().iter().filter_map(|request| match request {
            Request::Open { parts, .. } => Some(parts.len()),
            _ => None,
        });
        for outcome in &mut results.0 {
            match outcome {
                TypedResult::Claimed(answers) => {
                    for (seat, answer) in answers.iter_mut().filter(|(seat, _)| *seat == self.liar) {
                        if let Some(Ok((said, _))) =
                            script.lie().as_ref().map(|said| bytes::decode_front(said))
                        {
                            *answer = said;
                            self.is_honest_so_far = self.is_honest_so_far
                                && play.review_answer(*seat, &bytes::encode(answer)).is_none();
                        }
                    }
                }
                TypedResult::Opened(moves) => {
                    let width = widths.next().expect("each result has its request");
                    for (_, choices) in moves.iter_mut().filter(|(seat, _)| *seat == self.liar) {
                        let honest = SealedPart::pack(choices, width as u8);
                        let parts: Vec<_> =
                            honest.iter().map(|&part| script.lie().map_or(part, SealedPart)).collect();
                        if let Ok(said) = SealedPart::unpack(&parts) {
                            *choices = said;
                            self.is_honest_so_far &= parts == honest;
                        }
                    }
                }
                _ => {}
            }
        }
    }
}
