//! What one player has witnessed, as facts for the solver.

use super::{Clue, Event, Manor, Reply, Theory};
use crate::deduction::{Cards, Conclusions, Contradiction, Fact, Holder, Odds, Solver};
use crate::{BotRng, GameStep, Logged, Seat, View};

/// One player's evidence. It reads the logs incrementally, so it serves only one seat of one game.
#[derive(Clone, Debug)]
pub struct Casebook {
    facts: Vec<Fact>,
    solver: Solver,
    /// How many public and private events have been read.
    read: [usize; 2],
}

/// The moment from which a player could have known the answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Insight {
    /// The step that brought the last fact that was needed.
    pub step: GameStep,
    /// The round of that step.
    pub round: u32,
    /// Whose turn it was.
    pub turn: Seat,
}

impl Casebook {
    /// An empty casebook.
    pub fn new(game: &Manor) -> Self {
        let hands = vec![game.hand_size(); game.players.len()];
        let solver =
            Solver::new(&game.rules.kinds(), &hands).expect("checked content is within the solver's limits");
        Self { facts: Vec::new(), solver, read: [0; 2] }
    }

    /// Enters the events that are new in the public and the private log. Returns whether any was evidence.
    pub fn read(&mut self, public: &[Logged<Event>], private: &[Logged<Event>]) -> bool {
        let known = self.facts.len();
        for logged in public.iter().skip(self.read[0]).chain(private.iter().skip(self.read[1])) {
            self.enter(&logged.event);
        }
        self.read = [public.len(), private.len()];
        self.facts.len() > known
    }

    /// What was witnessed.
    pub fn facts(&self) -> &[Fact] {
        &self.facts
    }

    /// Draws every conclusion from the facts. They contradict each other only if somebody has lied.
    pub fn conclude(&mut self) -> Result<Conclusions, Contradiction> {
        self.solver.conclude()
    }

    pub(super) fn odds(&mut self, samples: u32, rng: &mut BotRng) -> Result<Odds, Contradiction> {
        self.solver.odds(samples, rng)
    }

    /// A copy of the solver, to which guesses can be added.
    pub(super) fn solver(&self) -> Solver {
        self.solver.clone()
    }

    fn enter(&mut self, event: &Event) {
        let known = self.facts.len();
        let holds = |holder| move |card: &Clue| Fact::Holds(holder, card.face());
        match *event {
            Event::Replied { seat, theory, reply: Reply::HoldsNone } => {
                self.facts.push(Fact::HoldsNone(Holder::Seat(seat), theory.cards()));
            }
            Event::Replied { seat, theory, reply: Reply::HoldsOne } => {
                self.facts.push(Fact::HoldsAny(Holder::Seat(seat), theory.cards()));
            }
            Event::Wrong { theory, .. } => self.facts.push(Fact::NotTheAnswer(theory.cards())),
            Event::LaidOpen { seat, ref cards } => {
                self.facts.extend(cards.iter().map(holds(Holder::Seat(seat))))
            }
            Event::Saw { holder, ref cards, .. } => self.facts.extend(cards.iter().map(holds(holder))),
            _ => {}
        }
        for &fact in self.facts[known..].iter() {
            self.solver.add(fact);
        }
    }
}

impl Insight {
    /// When the answer first followed from what this seat had witnessed, if that was before it
    /// accused or was put out.
    pub fn of(view: View<'_, Manor>) -> Option<Self> {
        let ends = |event: &Event| matches!(*event, Event::Accused { seat, .. } | Event::Out { seat, .. } if seat == view.seat);
        let mut events: Vec<_> = view.log.iter().chain(view.private_log).collect();
        events.sort_by_key(|logged| logged.step);
        events.truncate(events.iter().take_while(|logged| !ends(&logged.event)).count());
        let mut book = Casebook::new(view.game);
        let (mut round, mut turn) = (1, view.game.first);
        for step in events.chunk_by(|one, other| one.step == other.step) {
            let known = book.facts.len();
            for logged in step {
                book.enter(&logged.event);
            }
            if book.facts.len() > known && book.conclude().ok()?.answer().is_some() {
                return Some(Self { step: step[0].step, round, turn });
            }
            for logged in step {
                match logged.event {
                    Event::Round { round: now } => round = now,
                    Event::Turn { seat } => turn = seat,
                    _ => {}
                }
            }
        }
        None
    }
}

impl Theory {
    pub(super) fn cards(self) -> Cards {
        self.clues().map(Clue::face).into()
    }

    /// The answer, if it follows.
    pub fn deduced(conclusions: &Conclusions) -> Option<Self> {
        Self::of(conclusions.answer()?.into_iter().filter_map(Clue::of))
    }
}
