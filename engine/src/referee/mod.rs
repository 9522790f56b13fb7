//! Plays a game with no cryptography, holding every secret itself.

#[cfg(test)]
mod arrange;
pub(crate) mod luck;
pub(crate) mod simulation;

use crate::game::play::{PrivateResult, PrivateResults};
use crate::game::results::TypedResult;
use crate::{
    Card, Face, Faces, Foul, Game, Handle, Luck, PerSeat, Play, Request, Results, Seat, Setup, SetupError,
    Text, View,
};
use std::sync::Arc;

const KNOWS_ALL: &str = "the referee knows every seat";

/// A trusted dealer, for simulations and tests. It asks the seats of a step one after another,
/// and plays on by itself until the next decision.
#[derive(Clone)]
pub struct Referee<G: Game> {
    pub(crate) play: Play<G>,
    /// The face of every handle.
    pub(crate) deck: Vec<Face>,
    luck: Luck,
    /// Each seat's last sealed move.
    seals: PerSeat<Vec<G::Choice>>,
    /// Each seat's last complete decision.
    decisions: PerSeat<Vec<G::Choice>>,
    /// How many seats have decided in this step.
    decided: usize,
    /// The last step's public and private results. The next step reuses these buffers.
    pub(crate) results: Results<G>,
    pub(crate) private: PrivateResults<G>,
    prompt: Option<PendingChoice<G>>,
}

/// The choice that the referee is waiting for.
#[derive(Clone)]
pub struct PendingChoice<G: Game> {
    /// Who chooses.
    pub seat: Seat,
    /// The parts of its move so far, in a `Seal`.
    pub picked: Vec<G::Choice>,
    /// Its options. The list is never empty.
    pub options: Vec<G::Choice>,
}

impl<G: Game> Referee<G> {
    /// Starts a game, and plays up to its first decision.
    pub fn new(setup: &Setup, luck: Luck) -> Result<Self, SetupError> {
        let mut referee = Self::before_first_step(setup.rules::<G>()?, setup, luck);
        referee.play_on();
        Ok(referee)
    }

    pub(crate) fn before_first_step(rules: Arc<G::Rules>, setup: &Setup, luck: Luck) -> Self {
        Self {
            play: Play::new(rules, setup, |_| true),
            deck: Vec::with_capacity(512),
            luck,
            seals: PerSeat::new(setup.seats(), |_| Vec::new()),
            decisions: PerSeat::new(setup.seats(), |_| Vec::new()),
            decided: 0,
            results: Results(Vec::new()),
            private: Vec::new(),
            prompt: None,
        }
    }

    /// The game, with every seat's secrets.
    pub fn play(&self) -> &Play<G> {
        &self.play
    }

    /// A copy of the game in which the face of every card is known too, as at the reveal.
    pub fn laid_open(&self) -> Play<G> {
        let mut play = self.play.clone();
        play.all_faces = Some(self.all_faces());
        play
    }

    fn all_faces(&self) -> Arc<Faces> {
        let mut faces = Faces::default();
        for (number, &face) in (0..).zip(&self.deck) {
            faces.insert(Handle(number), face);
        }
        Arc::new(faces)
    }

    /// The public state.
    pub fn game(&self) -> &G {
        self.play.game()
    }

    /// One seat's view.
    ///
    /// # Panics
    /// If the table has no such seat.
    pub fn view(&self, seat: Seat) -> View<'_, G> {
        self.play.view(seat).expect(KNOWS_ALL)
    }

    /// The source of dice and shuffles, on which a test can fix what comes next.
    pub fn luck(&mut self) -> &mut Luck {
        &mut self.luck
    }

    /// The choice that the referee is waiting for, or `None` once the game has ended.
    pub fn prompt(&self) -> Option<&PendingChoice<G>> {
        self.prompt.as_ref()
    }

    /// Answers the prompt with this option, or says why it is not one.
    pub fn choose(&mut self, choice: G::Choice) -> Result<(), Text> {
        let prompt = self.prompt.as_ref().ok_or_else(|| Text::new("objection-move-is-whole"))?;
        match prompt.options.iter().position(|option| *option == choice) {
            Some(index) => {
                self.pick(index);
                Ok(())
            }
            None => Err(G::objection(self.view(prompt.seat), &prompt.picked, &choice)),
        }
    }

    /// Answers the prompt with the option at `index`.
    ///
    /// # Panics
    /// If there is no such option.
    pub fn pick(&mut self, index: usize) {
        let PendingChoice { seat, mut picked, mut options } =
            self.prompt.take().expect("the game has not ended");
        picked.push(options.swap_remove(index));
        let options = self.play.options(seat, &picked);
        if options.is_empty() {
            self.decisions[seat] = picked;
            self.decided += 1;
            self.play_on();
        } else {
            self.prompt = Some(PendingChoice { seat, picked, options });
        }
    }

    /// Plays every step that needs no decision.
    pub(crate) fn play_on(&mut self) {
        while !self.play.requests().is_empty() {
            if let Some(&seat) = self.play.requests().iter().flat_map(Request::deciders).nth(self.decided) {
                let options = self.play.options(seat, &[]);
                assert!(!options.is_empty(), "{} left seat {seat} with no option", G::INFO.id);
                let mut picked = std::mem::take(&mut self.decisions[seat]);
                picked.clear();
                self.prompt = Some(PendingChoice { seat, picked, options });
                return;
            }
            self.resolve();
            if let Err(foul) = self.advance() {
                panic!("{} called honest play a foul: {foul:?}", G::INFO.id);
            }
        }
    }

    /// Resolves the step's requests with these decisions, whether or not they are legal.
    pub(crate) fn resolve_with(&mut self, decisions: Vec<(Seat, Vec<G::Choice>)>) {
        for (seat, choices) in decisions {
            self.decisions[seat] = choices;
        }
        self.resolve();
    }

    /// Plays the step that has been resolved.
    pub(crate) fn advance(&mut self) -> Result<(), Foul> {
        self.decided = 0;
        self.play.advance(&mut self.results, &self.private)
    }

    /// Resolves the step's requests, once every seat that is asked has decided.
    fn resolve(&mut self) {
        let Self { play, deck, luck, seals, decisions, results: Results(outcomes), private, .. } = self;
        let mut handles = play.unused_handles();
        outcomes.clear();
        private.clear();
        for request in play.requests() {
            match request {
                Request::Choose { seat } => outcomes.push(TypedResult::Chosen(decisions[*seat][0].clone())),
                Request::Seal { seats, parts } => {
                    for &seat in seats {
                        let choices = &decisions[seat];
                        assert!(choices.len() <= usize::from(*parts), "{choices:?} overflows its seal");
                        seals[seat].clone_from(choices);
                        private.push((seat, PrivateResult::Sealed(choices.clone())));
                    }
                }
                Request::Open { seats, parts } => {
                    let part = |seat| seals[seat].iter().take(parts.end.into()).skip(parts.start.into());
                    let opened = seats.iter().map(|&seat| (seat, part(seat).cloned().collect()));
                    outcomes.push(TypedResult::Opened(opened.collect()));
                }
                Request::Roll { sides } => {
                    outcomes.push(TypedResult::Rolled(sides.iter().map(|&sides| luck.roll(sides)).collect()));
                }
                Request::Shuffle { cards } => {
                    let first = deck.len();
                    deck.reserve(cards.len());
                    for card in cards {
                        deck.push(match *card {
                            Card::Up(face) => face,
                            Card::Down(handle) => deck[handle.index()],
                        });
                    }
                    luck.shuffle(&mut deck[first..]);
                    outcomes.push(TypedResult::Shuffled(handles.by_ref().take(cards.len()).collect()));
                }
                Request::Look { seat, cards } => {
                    private.extend(
                        cards.iter().map(|&card| (*seat, PrivateResult::Saw(card, deck[card.index()]))),
                    );
                }
                &Request::Show { seat, ref to, .. } => {
                    let shown = play.showable(seat).find(|(shows, ..)| *shows == decisions[seat][0]);
                    if let Some((_, card, face)) = shown {
                        private.push((seat, PrivateResult::Showed(card, face)));
                        private.extend(
                            to.iter().map(|&viewer| (viewer, PrivateResult::Shown(seat, card, face))),
                        );
                    }
                }
                Request::TurnUp { cards } => {
                    outcomes
                        .push(TypedResult::TurnedUp(cards.iter().map(|card| deck[card.index()]).collect()));
                }
                Request::Claim { seats } => {
                    let answer = |&seat| (seat, G::answer(play.view(seat).expect(KNOWS_ALL)));
                    outcomes.push(TypedResult::Claimed(seats.iter().map(answer).collect()));
                }
            }
        }
    }
}
