//! Translates between a game's own types and the protocol's indices and bytes.

use super::agent::SeatedBot;
use super::{
    Agent, CheatAction, Decision, LabelledChoice, Lockstep, PickError, PrivateResult, PublicResult,
    Resolution, SealedPart, StoryLine,
};
use crate::game::play::PrivateResults;
use crate::game::results::TypedResult;
use crate::{
    BotRng, CheatKind, Ending, Faces, Foul, Game, GameStep, Logged, Moment, PerSeat, Play, Request, Results,
    Seat, Skill, Text, bytes, text,
};
use std::sync::Arc;

type Choices<G> = Vec<<G as Game>::Choice>;

impl<G: Game> Play<G> {
    /// The choices that `picks` stand for, and the options after them.
    pub(super) fn follow(&self, seat: Seat, picks: &[usize]) -> Result<(Choices<G>, Choices<G>), PickError> {
        let mut picked = Vec::new();
        let mut options = self.options(seat, &picked);
        if options.is_empty() {
            return Err(PickError::NotAsked);
        }
        for &pick in picks {
            picked.push(options.get(pick).ok_or(PickError::NoSuchOption(options.len()))?.clone());
            options = self.options(seat, &picked);
        }
        Ok((picked, options))
    }

    fn encode(&self, seat: Seat, choices: &[G::Choice]) -> Option<Decision> {
        let first = choices.first()?;
        Some(match self.decision_of(seat)? {
            Request::Seal { parts, .. } => Decision::Parts(SealedPart::pack(choices, *parts)),
            Request::Show { .. } => Decision::Card(self.showable(seat).find(|(shows, ..)| shows == first)?.1),
            _ => Decision::Index(self.game.menu(seat).iter().position(|choice| choice == first)? as u32),
        })
    }

    fn chosen(&self, seat: Seat, index: u32) -> Result<G::Choice, Text> {
        self.game.menu(seat).into_iter().nth(index as usize).ok_or_else(|| text!("foul-no-such-option"))
    }

    fn results(&self, outcomes: &[PublicResult]) -> Result<Results<G>, Foul> {
        fn by_seat<T, U>(
            seats: &[Seat],
            said: &[T],
            read: impl Fn(&T) -> Result<U, Text>,
        ) -> Result<Vec<(Seat, U)>, Foul> {
            let one =
                |(&seat, said)| read(said).map(|value| (seat, value)).map_err(|text| Foul { seat, text });
            seats.iter().zip(said).map(one).collect()
        }

        let mut handles = self.unused_handles();
        let mut typed = Vec::new();
        for (request, outcome) in self.requests().iter().zip(outcomes) {
            typed.push(match (request, outcome) {
                (&Request::Choose { seat }, &PublicResult::Chosen(index)) => {
                    TypedResult::Chosen(self.chosen(seat, index).map_err(|text| Foul { seat, text })?)
                }
                (Request::Open { seats, .. }, PublicResult::Opened(moves)) => {
                    TypedResult::Opened(by_seat(seats, moves, |parts| read_move::<G>(parts))?)
                }
                (Request::Claim { seats }, PublicResult::Claimed(answers)) => {
                    TypedResult::Claimed(by_seat(seats, answers, |said| read_answer::<G>(said))?)
                }
                (Request::Shuffle { cards }, _) => {
                    TypedResult::Shuffled(handles.by_ref().take(cards.len()).collect())
                }
                (_, PublicResult::Rolled(numbers)) => TypedResult::Rolled(numbers.clone()),
                (_, PublicResult::TurnedUp(faces)) => TypedResult::TurnedUp(faces.clone()),
                _ => continue,
            });
        }
        Ok(Results(typed))
    }

    fn review_choices(&self, seat: Seat, choices: &[G::Choice]) -> Option<Text> {
        let view = self.view(seat)?;
        for (at, choice) in choices.iter().enumerate() {
            let options = self.options(seat, &choices[..at]);
            if !options.contains(choice) {
                let objection = match options.as_slice() {
                    [] => text!("objection-move-is-whole"),
                    _ => G::objection(view, &choices[..at], choice),
                };
                let (choice, round) = (self.game.label(choice), self.game.round());
                return Some(text!(
                    "foul-illegal-choice",
                    choice = choice,
                    round = round,
                    objection = objection
                ));
            }
        }
        (!self.options(seat, choices).is_empty()).then(|| text!("foul-unfinished-move"))
    }
}

fn read_move<G: Game>(parts: &[SealedPart]) -> Result<Choices<G>, Text> {
    SealedPart::unpack(parts).map_err(|_| text!("foul-unreadable-move"))
}

fn read_answer<G: Game>(said: &[u8]) -> Result<G::Answer, Text> {
    bytes::decode(said).map_err(|_| text!("foul-unreadable-answer"))
}

fn read_private<G: Game>(private: &[(Seat, PrivateResult<Vec<SealedPart>>)]) -> PrivateResults<G> {
    let read = |(seat, news): &(Seat, PrivateResult<Vec<SealedPart>>)| {
        let news = match *news {
            PrivateResult::Sealed(ref parts) => PrivateResult::Sealed(read_move::<G>(parts).ok()?),
            PrivateResult::Saw(card, face) => PrivateResult::Saw(card, face),
            PrivateResult::Shown(by, card, face) => PrivateResult::Shown(by, card, face),
            PrivateResult::Showed(card, face) => PrivateResult::Showed(card, face),
        };
        Some((*seat, news))
    };
    private.iter().filter_map(read).collect()
}

fn json(value: impl serde::Serialize) -> serde_json::Value {
    serde_json::to_value(value).expect("a game's types have text or numbers as keys")
}

impl<G: Game> Lockstep for Play<G> {
    fn requests(&self) -> &[Request] {
        Play::requests(self)
    }

    fn menu_len(&self, seat: Seat) -> u32 {
        self.game.menu(seat).len() as u32
    }

    fn state(&self) -> Vec<u8> {
        bytes::encode(&self.game)
    }

    fn advance(&mut self, resolution: &Resolution) -> Result<(), Foul> {
        let mut results = self.results(&resolution.outcomes)?;
        let before = self.game.clone();
        let played = Play::advance(self, &mut results, &read_private::<G>(&resolution.private));
        if played.is_err() {
            self.game = before;
        }
        played
    }

    fn offers(&self, seat: Seat, picks: &[usize]) -> Result<Vec<LabelledChoice>, PickError> {
        let (_, options) = self.follow(seat, picks)?;
        let Some(view) = self.view(seat) else { return Ok(Vec::new()) };
        let labelled = |choice| LabelledChoice { choice: json(choice), label: G::own_label(view, choice) };
        Ok(options.iter().map(labelled).collect())
    }

    fn decide(&self, seat: Seat, picks: &[usize]) -> Result<Decision, PickError> {
        let (picked, options) = self.follow(seat, picks)?;
        if !options.is_empty() {
            return Err(PickError::Unfinished);
        }
        self.encode(seat, &picked).ok_or(PickError::Unfinished)
    }

    fn is_optional(&self, seat: Seat) -> bool {
        self.decision_of(seat).is_some() && self.game.pass(seat).is_some()
    }

    fn pass(&self, seat: Seat) -> Option<Vec<usize>> {
        self.picks(seat, &[self.game.pass(seat)?])
    }

    fn answer(&self, seat: Seat) -> Option<Vec<u8>> {
        Some(bytes::encode(&G::answer(self.view(seat)?)))
    }

    fn agent(&self, seat: Seat, skill: Skill, seed: [u8; 32]) -> Box<dyn Agent> {
        Box::new(SeatedBot::<G> { seat, bot: skill.bot(), rng: BotRng::from_bytes(seed) })
    }

    fn cheat_action(&self, seat: Seat, cheat: &str) -> Option<CheatAction> {
        let view = self.view(seat)?;
        match G::cheats().into_iter().chain(G::rare_cheats()).find(|known| known.name == cheat)?.kind {
            CheatKind::Decide(illegal) => {
                self.decision_of(seat)?;
                self.encode(seat, &illegal(view)?).map(CheatAction::Decide)
            }
            CheatKind::Plot { lead_up, .. } if self.decision_of(seat).is_some() => {
                self.encode(seat, &lead_up(view)?).map(CheatAction::LeadUp)
            }
            CheatKind::Answer(lie) | CheatKind::Plot { lie, .. } => {
                let asked =
                    |request: &Request| matches!(request, Request::Claim { seats } if seats.contains(&seat));
                if !self.requests().iter().any(asked) {
                    return None;
                }
                let said = lie(view).filter(|said| *said != G::answer(view))?;
                Some(CheatAction::Answer(bytes::encode(&said)))
            }
            CheatKind::Tamper(how, when) => when(&self.game).then_some(CheatAction::Tamper(how)),
        }
    }

    fn review_decision(&self, seat: Seat, decision: &Decision) -> Option<Text> {
        let choices = match decision {
            Decision::Index(index) => self.chosen(seat, *index).map(|choice| vec![choice]),
            Decision::Parts(parts) => read_move::<G>(parts),
            // The request says all that a shown card must be, and the protocol holds it to that.
            Decision::Card(_) => return None,
        };
        match choices {
            Ok(choices) => self.review_choices(seat, &choices),
            Err(unreadable) => Some(unreadable),
        }
    }

    fn review_answer(&self, seat: Seat, said: &[u8]) -> Option<Text> {
        let view = self.view(seat)?;
        match read_answer::<G>(said) {
            Ok(said) if said == G::answer(view) => None,
            Ok(said) => Some(G::lie(view, &said)),
            Err(unreadable) => Some(unreadable),
        }
    }

    fn knows(&self, seat: Seat) -> bool {
        self.view(seat).is_some()
    }

    fn forget(&mut self, seat: Seat) {
        self.known[seat] = None;
    }

    fn lay_open(&mut self, faces: Arc<Faces>) {
        self.all_faces = Some(faces);
    }

    fn steps(&self) -> GameStep {
        Play::steps(self)
    }

    fn round(&self) -> u32 {
        self.game.round()
    }

    fn headline(&self) -> Text {
        self.game.headline()
    }

    fn ending(&self) -> Option<Ending> {
        self.game.ending()
    }

    fn story(&self, from: u32) -> Vec<StoryLine> {
        let views = self.known.seats().filter_map(|seat| self.view(seat));
        let logs =
            [(None, self.log())].into_iter().chain(views.map(|view| (Some(view.seat), view.private_log)));
        let mut lines = Vec::new();
        for (secret_of, log) in logs {
            for Logged { step, event } in &log[log.partition_point(|logged| logged.step < GameStep(from))..] {
                if let Some(text) = self.game.tell(event) {
                    lines.push(StoryLine { step: *step, secret_of, text });
                }
            }
        }
        lines.sort_by_key(|line| line.step);
        lines
    }

    fn moments(&self) -> Vec<Moment> {
        G::moments(self)
    }

    fn dice(&self) -> PerSeat<[u32; 6]> {
        let mut counts = PerSeat::new(self.known.len(), |_| [0; 6]);
        for (seat, face) in self.log().iter().flat_map(|logged| G::dice(&logged.event)) {
            counts[seat][usize::from(face) - 1] += 1;
        }
        counts
    }

    fn view_json(&self, seat: Seat, picks: &[usize]) -> serde_json::Value {
        let mut view = json(self.view(seat));
        if let Some(fields) = view.as_object_mut() {
            let picked = self.follow(seat, picks).map(|(picked, _)| picked).unwrap_or_default();
            fields.insert("picked".to_owned(), json(picked));
        }
        view
    }

    fn copy(&self) -> Box<dyn Lockstep> {
        Box::new(self.clone())
    }

    fn only(&self, seat: Option<Seat>) -> Box<dyn Lockstep> {
        Box::new(Play::only(self, seat))
    }
}
