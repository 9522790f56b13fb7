//! Tells a game in sentences, with its secrets, moments and lies, as far as its record goes.

use crate::at_table;
use crate::report::{lie, outcome};
use waxseal_engine::lockstep::Lockstep;
use waxseal_engine::{Seat, Text, Words, text};
use waxseal_protocol::Audit;

pub struct Story(pub Vec<Sentence>);

pub struct Sentence {
    pub text: String,
    pub kind: Kind,
    /// The only seats that knew it at the time. The list is empty if it was public.
    pub known_to: Vec<Seat>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Kind {
    Plain,
    /// The heading of a round.
    Round,
    /// A highlight of the game.
    Moment,
    /// A lie that the audit found.
    Lie,
}

impl Story {
    pub fn of(audit: &Audit, words: &Words) -> Self {
        let words = at_table(words, &audit.terms);
        // Each step is told as it is played, since a cheat's secrets may not be followed to the end.
        let mut play = audit.replay.at(0);
        let mut steps: Vec<Vec<Sentence>> = Vec::new();
        let mut rounds = vec![play.round()];
        let mut followed: Vec<_> =
            Seat::all(audit.terms.seats.len()).filter(|&seat| play.knows(seat)).collect();
        let mut lost = Vec::new();
        while audit.replay.step(play.as_mut()) {
            for seat in followed.extract_if(.., |seat| !play.knows(*seat)) {
                lost.push((steps.len(), seat));
            }
            steps.push(last_step(play.as_ref(), &words));
            rounds.push(play.round());
        }
        if !steps.iter().flatten().any(|sentence| sentence.kind == Kind::Round) {
            add_round_headings(&mut steps, &rounds, &words);
        }

        // A lie that stops the game is in a step that was never played.
        let last = steps.len();
        steps.push(Vec::new());
        for moment in play.moments() {
            mark(&mut steps[last.min(moment.step.index())], words.say(&moment.text), Kind::Moment);
        }
        for fault in &audit.faults {
            mark(&mut steps[last.min(fault.game_step.index())], words.say(&lie(audit, fault)), Kind::Lie);
        }
        for (step, seat) in lost {
            mark(&mut steps[step], words.say(&text!("story-lost", name = seat)), Kind::Plain);
        }
        if let Some(outcome) = outcome(audit) {
            mark(&mut steps[last], words.say(&outcome), Kind::Moment);
        }
        Self(steps.into_iter().flatten().collect())
    }
}

impl Kind {
    fn of(text: &Text) -> Self {
        match text.id().split_once('-') {
            Some((_game, "round" | "last-round")) => Self::Round,
            _ => Self::Plain,
        }
    }
}

/// Tells the step that has just been played. A secret that several seats learned appears once.
fn last_step(play: &dyn Lockstep, words: &Words) -> Vec<Sentence> {
    let mut sentences: Vec<Sentence> = Vec::new();
    for line in play.story(play.steps().0 - 1) {
        let (text, kind) = (words.say(&line.text), Kind::of(&line.text));
        let shared =
            sentences.iter_mut().find(|sentence| sentence.text == text && !sentence.known_to.is_empty());
        match (line.secret_of, shared) {
            (Some(seat), Some(sentence)) if !sentence.known_to.contains(&seat) => {
                sentence.known_to.push(seat)
            }
            (seat, _) => sentences.push(Sentence { text, kind, known_to: Vec::from_iter(seat) }),
        }
    }
    sentences
}

/// Adds headings to a game that has none. `rounds` holds the round before each step, and after the last.
fn add_round_headings(steps: &mut [Vec<Sentence>], rounds: &[u32], words: &Words) {
    for (step, &[before, round]) in steps.iter_mut().zip(rounds.array_windows()) {
        if round != before {
            let text = words.say(&text!("story-round", round = round));
            step.push(Sentence { text, kind: Kind::Round, known_to: Vec::new() });
        }
    }
}

/// Sets the kind of a step's sentence. A sentence that is missing is inserted before any round's heading.
fn mark(step: &mut Vec<Sentence>, text: String, kind: Kind) {
    match step.iter_mut().find(|sentence| sentence.text == text) {
        Some(sentence) if sentence.kind == Kind::Round => {}
        Some(sentence) => sentence.kind = kind,
        None => {
            let at = step.iter().position(|sentence| sentence.kind == Kind::Round).unwrap_or(step.len());
            step.insert(at, Sentence { text, kind, known_to: Vec::new() });
        }
    }
}
