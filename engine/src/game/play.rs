//! A game in progress: its public state, and the secrets of the seats that are known here.

use crate::game::request::fit_one_step;
use crate::game::results::TypedResult;
use crate::{
    Ending, Face, Faces, Foul, Game, GameStep, Handle, Logged, News, PerSeat, Request, Results, Seat, Setup,
    View,
};
use std::sync::Arc;

/// A game in progress. A live machine knows its own seats; the referee and the audit know all.
#[derive(Clone)]
pub struct Play<G: Game> {
    pub(crate) game: G,
    pub(crate) known: PerSeat<Option<Knowledge<G>>>,
    pub(crate) all_faces: Option<Arc<Faces>>,
    requests: Vec<Request>,
    log: Vec<Logged<G::Event>>,
    /// A buffer for one step's events, which is reused so that a step need not allocate.
    events: Vec<G::Event>,
    steps: GameStep,
    handles: u32,
}

#[derive(Clone)]
pub(crate) struct Knowledge<G: Game> {
    pub secrets: G::Secrets,
    pub faces: Faces,
    log: Vec<Logged<G::Event>>,
}

/// A result of a step that only one seat receives.
#[derive(Clone, Debug, PartialEq)]
pub enum PrivateResult<Move> {
    /// The seat sealed this move.
    Sealed(Move),
    /// The seat looked at a card.
    Saw(Handle, Face),
    /// The given seat showed this one a card.
    Shown(Seat, Handle, Face),
    /// The seat showed a card.
    Showed(Handle, Face),
}

/// A step's private results, each with the seat that receives it.
pub(crate) type PrivateResults<G> = Vec<(Seat, PrivateResult<Vec<<G as Game>::Choice>>)>;

impl<G: Game> Play<G> {
    pub(crate) fn new(rules: Arc<G::Rules>, setup: &Setup, knows: impl Fn(Seat) -> bool) -> Self {
        let blank = || Knowledge {
            secrets: G::Secrets::default(),
            faces: Faces::default(),
            log: Vec::with_capacity(16),
        };
        let mut play = Self {
            game: G::start(rules, setup),
            known: PerSeat::new(setup.seats(), |seat| knows(seat).then(blank)),
            all_faces: None,
            requests: Vec::new(),
            log: Vec::with_capacity(512),
            events: Vec::new(),
            steps: GameStep(0),
            handles: 0,
        };
        play.ask();
        play
    }

    /// The public state.
    pub fn game(&self) -> &G {
        &self.game
    }

    /// What the next step asks for.
    pub fn requests(&self) -> &[Request] {
        &self.requests
    }

    /// The public events so far.
    pub fn log(&self) -> &[Logged<G::Event>] {
        &self.log
    }

    /// How many of the game's steps have been played.
    pub fn steps(&self) -> GameStep {
        self.steps
    }

    /// The result, once the game has ended.
    pub fn ending(&self) -> Option<Ending> {
        self.game.ending()
    }

    /// The face of every card, in a replay with every seat open.
    pub fn all_faces(&self) -> Option<&Faces> {
        self.all_faces.as_deref()
    }

    /// The seat's view, if its secrets are known here.
    pub fn view(&self, seat: Seat) -> Option<View<'_, G>> {
        let Knowledge { secrets, faces, log } = self.known.get(seat)?.as_ref()?;
        Some(View { seat, game: &self.game, secrets, faces, log: &self.log, private_log: log })
    }

    /// The seat's options after `picked`. The list is empty once the decision is complete, and if the seat is
    /// not asked or its secrets are not known here.
    pub fn options(&self, seat: Seat, picked: &[G::Choice]) -> Vec<G::Choice> {
        let (Some(view), Some(request)) = (self.view(seat), self.decision_of(seat)) else {
            return Vec::new();
        };
        match request {
            Request::Seal { .. } => G::seal_options(view, picked),
            _ if !picked.is_empty() => Vec::new(),
            Request::Show { .. } => self.showable(seat).map(|(choice, ..)| choice).collect(),
            _ => G::allowed(view),
        }
    }

    /// The index of each of `choices` among the options before it, if all are legal.
    pub fn picks(&self, seat: Seat, choices: &[G::Choice]) -> Option<Vec<usize>> {
        let place = |at: usize| self.options(seat, &choices[..at]).iter().position(|c| *c == choices[at]);
        (0..choices.len()).map(place).collect()
    }

    /// Returns a copy without the secrets of any seat but `seat`.
    pub fn only(&self, seat: Option<Seat>) -> Self {
        let kept = |other| if Some(other) == seat { self.known[other].clone() } else { None };
        Self {
            game: self.game.clone(),
            known: PerSeat::new(self.known.len(), kept),
            all_faces: None,
            requests: self.requests.clone(),
            log: self.log.clone(),
            events: Vec::new(),
            ..*self
        }
    }

    /// The request that waits for this seat's player.
    pub(crate) fn decision_of(&self, seat: Seat) -> Option<&Request> {
        self.requests.iter().find(|request| request.deciders().contains(&seat))
    }

    /// The cards with which the seat can answer a `Show`, each with its option.
    pub(crate) fn showable(&self, seat: Seat) -> impl Iterator<Item = (G::Choice, Handle, Face)> {
        let (among, wanted): (&[Handle], &[Face]) = match self.decision_of(seat) {
            Some(Request::Show { among, wanted, .. }) => (among, wanted),
            _ => (&[], &[]),
        };
        among.iter().filter_map(move |&card| {
            let face = self.view(seat)?.faces.of(card).filter(|face| wanted.contains(face))?;
            Some((G::showing(card, face)?, card, face))
        })
    }

    /// The handles that this step's shuffles hand out, in order.
    pub(crate) fn unused_handles(&self) -> impl Iterator<Item = Handle> + use<G> {
        (self.handles..).map(Handle)
    }

    /// Plays one step. After a foul, the public state may be half changed.
    pub(crate) fn advance(
        &mut self,
        results: &mut Results<G>,
        private: &PrivateResults<G>,
    ) -> Result<(), Foul> {
        let turned_up = self.turned_up(results);
        let Self { game, known, log, events, steps, .. } = self;
        events.clear();
        game.apply(results, events)?;

        let logged = |event| Logged { step: *steps, event };
        let mut told = Vec::new();
        for (seat, knowledge) in known.each_mut() {
            let Some(Knowledge { secrets, faces, log }) = knowledge else { continue };
            let own = || private.iter().filter(|(to, _)| *to == seat).map(|(_, news)| news);
            for (card, face) in own().filter_map(PrivateResult::card) {
                faces.insert(card, face);
            }
            for &(card, face) in &turned_up {
                faces.insert(card, face);
            }
            for news in own() {
                game.learn(seat, secrets, faces, news.news(), &mut told);
            }
            for event in &*events {
                game.learn(seat, secrets, faces, News::Public(event), &mut told);
            }
            if !told.is_empty() {
                log.extend(told.drain(..).map(logged));
            }
        }
        log.extend(events.drain(..).map(logged));

        for request in &self.requests {
            if let Request::Shuffle { cards } = request {
                self.handles += cards.len() as u32;
            }
        }
        self.steps = self.steps.next();
        self.ask();
        Ok(())
    }

    /// Asks the game what it needs next.
    pub(crate) fn ask(&mut self) {
        self.requests = self.game.requests();
        debug_assert!(fit_one_step(&self.requests), "{} asked for {:?}", G::INFO.id, self.requests);
    }

    fn turned_up(&self, results: &Results<G>) -> Vec<(Handle, Face)> {
        let mut shown = results.0.iter().filter_map(|outcome| match outcome {
            TypedResult::TurnedUp(faces) => Some(faces),
            _ => None,
        });
        let mut turned_up = Vec::new();
        for request in &self.requests {
            if let Request::TurnUp { cards } = request
                && let Some(faces) = shown.next()
            {
                turned_up.extend(cards.iter().copied().zip(faces.iter().copied()));
            }
        }
        turned_up
    }
}

impl<Choice> PrivateResult<Vec<Choice>> {
    fn card(&self) -> Option<(Handle, Face)> {
        match *self {
            Self::Sealed(_) => None,
            Self::Saw(card, face) | Self::Shown(_, card, face) | Self::Showed(card, face) => {
                Some((card, face))
            }
        }
    }

    fn news<G: Game<Choice = Choice>>(&self) -> News<'_, G> {
        match *self {
            Self::Sealed(ref choices) => News::Sealed(choices),
            Self::Saw(card, face) => News::Saw(card, face),
            Self::Shown(by, card, face) => News::Shown(by, card, face),
            Self::Showed(card, face) => News::Showed(card, face),
        }
    }
}
