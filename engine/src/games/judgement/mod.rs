//! Final Judgement: speak for a public figure without being told who it is.
//!
//! A player's figure is a face-down card that only another seat's computer looks at. That computer
//! declares the colour of each answer as a claim, which the audit checks.

mod bank;
mod bot;
mod content;
mod event;
mod look;
mod moments;
mod player;
mod power;
mod score;
mod tell;
#[cfg(test)]
mod tests;
mod turn;
mod turn_card;

pub use bank::Effect;
pub use content::{Answer, Content, Figure, FigureId, Numbers, Question, Reply, Set, SetId, TurnCardId};
pub use event::{Choice, Event};
pub use look::{Emblem, Hair, Look, Mood, Shade, Skin, Wear};
pub use player::{Colour, Kept, Player, PowerCard};
pub use power::{Power, PowerKind};
pub use score::{Decider, Hand, Term};
pub use turn_card::{Coming, Deed, Measure, Target, TurnCard};

use crate::content::Mistake;
use crate::{
    Bot, Cheat, Ending, Face, Faces, Foul, Game, Handle, Info, Moment, News, OptionKind, OptionSpec, PerSeat,
    Play, Request, Results, Seat, Setup, Skill, Tampering, Text, View,
};
use serde::Serialize;
use std::sync::Arc;

/// The public state of a game of Final Judgement.
#[derive(Clone, Serialize)]
pub struct Judgement {
    #[serde(skip)]
    content: Arc<Content>,
    phase: Phase,
    round: u32,
    first: Seat,
    /// How many actions are left in this turn.
    actions: u8,
    players: PerSeat<Player>,
    bank: u8,
    pile: u8,
    /// The turn cards of this game, from the top. The Final Judgement lies under them.
    deck: Vec<Handle>,
    /// The turn cards that have been turned up.
    drawn: Vec<TurnCardId>,
    /// Who is in the running: to start, and in the end to win.
    contenders: Vec<Seat>,
    throws: u8,
}

/// What the game is waiting for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
#[allow(missing_docs)]
pub enum Phase {
    /// Lots for who starts.
    Lots,
    /// This seat chooses a set.
    ChooseSet(Seat),
    /// The turn cards and each set's figures are shuffled.
    Shuffle,
    /// The holders look at the figures, and the first turn card is turned up.
    Deal,
    /// This seat takes its turn.
    Turn(Seat),
    /// The holder of this seat's figure declares the colour of its answer.
    Colour { seat: Seat, reply: Reply },
    /// The next turn card is turned up.
    Draw,
    /// The figures are turned up.
    Unmask,
    /// The tied seats seal rock, paper or scissors.
    Throw,
    /// They show their hands.
    ShowHands,
    /// Lots break a tie that hands would not.
    LastLots,
    /// The game has ended.
    Over { winner: Seat, by: Decider },
}

impl Judgement {
    /// All that is printed on the cards. A player is shown no question before its turn.
    pub fn content(&self) -> &Content {
        &self.content
    }

    /// What the game is waiting for.
    pub fn phase(&self) -> Phase {
        self.phase
    }

    /// What lies in front of each player.
    pub fn players(&self) -> &PerSeat<Player> {
        &self.players
    }

    /// The seat whose turn it is.
    pub fn turn(&self) -> Option<Seat> {
        match self.phase {
            Phase::Turn(seat) | Phase::Colour { seat, .. } => Some(seat),
            _ => None,
        }
    }

    /// How many rounds the game has: one for each turn card, and one for the Final Judgement.
    pub fn rounds(&self) -> u32 {
        u32::from(self.content.numbers.turn_cards_used) + 1
    }

    /// The seats, in the order of play.
    pub fn order(&self) -> impl Iterator<Item = Seat> + use<> {
        self.first.clockwise(self.players.len())
    }

    /// The seat's set, once it has chosen one.
    pub fn set_of(&self, seat: Seat) -> Option<&Set> {
        self.content.sets.get(self.players.get(seat)?.set?.index())
    }

    /// The seat's figure, if it has been unmasked or its card is among `faces`.
    pub fn figure_of(&self, seat: Seat, faces: &Faces) -> Option<FigureId> {
        let player = &self.players[seat];
        player.figure.or_else(|| Some(FigureId(faces.of(player.mask?)?.0 as u8)))
    }

    /// The set of a seat that is in play.
    fn career(&self, seat: Seat) -> &Set {
        self.set_of(seat).expect("every seat chooses a set before play")
    }

    /// How many seats play before this one in a round.
    fn place_of(&self, seat: Seat) -> usize {
        (seat.index() + self.players.len() - self.first.index()) % self.players.len()
    }

    fn start_with(&mut self, seat: Seat, log: &mut Vec<Event>) {
        log.push(Event::Starts { seat });
        self.first = seat;
        self.contenders.clear();
        self.phase = Phase::ChooseSet(seat);
    }

    fn choose_set(&mut self, seat: Seat, set: SetId, log: &mut Vec<Event>) {
        self.players[seat].set = Some(set);
        log.push(Event::ChoseSet { seat, set });
        let next = seat.left(self.players.len());
        self.phase = if next == self.first { Phase::Shuffle } else { Phase::ChooseSet(next) };
    }

    fn shuffles(&self) -> Vec<Request> {
        let pack = |cards: usize| Request::shuffle((0..cards as u16).map(Face));
        let figures = self.players.seats().map(|seat| self.career(seat).figures.len());
        std::iter::once(self.content.turn_cards.len()).chain(figures).map(pack).collect()
    }

    fn cut_decks(&mut self, results: &mut Results<Self>, log: &mut Vec<Event>) {
        self.deck = results.shuffled();
        self.deck.truncate(self.content.numbers.turn_cards_used.into());
        for (seat, player) in self.players.each_mut() {
            player.mask = results.shuffled().first().copied();
            log.push(Event::Masked { seat, holder: player.holder });
        }
        self.phase = Phase::Deal;
    }

    fn next_turn_card(&self) -> Request {
        Request::TurnUp { cards: vec![self.deck[self.drawn.len()]] }
    }

    /// The true colour of the answer that is waiting for one, for the seat that holds the figure.
    fn true_colour(view: View<'_, Self>) -> Option<Colour> {
        let Phase::Colour { seat, reply } = view.game.phase else { return None };
        Some(view.game.question()?.colour(reply, view.game.figure_of(seat, view.faces)?))
    }
}

impl Game for Judgement {
    const INFO: &'static Info = &Info {
        id: "judgement",
        rules_version: 1,
        seats: 2..=4,
        minutes: 15..=30,
        sides: &[],
        options: &[OptionSpec { key: "first", kind: OptionKind::Volunteers }],
        content: include_str!("content.toml"),
        words: crate::catalogue!("", "cards."),
    };

    type Content = Content;
    type Rules = Content;
    /// The hand that the seat has sealed, until it is shown.
    type Secrets = Option<Hand>;
    type Choice = Choice;
    type Answer = Colour;
    type Event = Event;

    fn check(content: Content) -> Result<Content, Mistake> {
        content.checked()
    }

    fn start(content: Arc<Content>, setup: &Setup) -> Self {
        let Numbers { coins, supporters, starting_coins, starting_supporters, .. } = content.numbers;
        let seats = setup.seats();
        let player = |seat| {
            Player::new(player::holder_for(seat, &setup.computers), starting_coins, starting_supporters)
        };
        Self {
            content,
            phase: Phase::Lots,
            round: 0,
            first: Seat(0),
            actions: 0,
            players: PerSeat::new(seats, player),
            bank: coins - seats as u8 * starting_coins,
            pile: supporters - seats as u8 * starting_supporters,
            deck: Vec::new(),
            drawn: Vec::new(),
            contenders: setup.volunteers("first"),
            throws: 0,
        }
    }

    fn requests(&self) -> Vec<Request> {
        vec![match self.phase {
            Phase::Lots | Phase::LastLots => Request::Roll { sides: vec![self.contenders.len() as u32] },
            Phase::ChooseSet(seat) | Phase::Turn(seat) => Request::Choose { seat },
            Phase::Shuffle => return self.shuffles(),
            Phase::Deal => {
                let look = |player: &Player| Request::Look {
                    seat: player.holder,
                    cards: Vec::from_iter(player.mask),
                };
                return self.players.iter().map(look).chain([self.next_turn_card()]).collect();
            }
            Phase::Colour { seat, .. } => Request::Claim { seats: vec![self.players[seat].holder] },
            Phase::Draw => self.next_turn_card(),
            Phase::Unmask => {
                Request::TurnUp { cards: self.players.iter().filter_map(|player| player.mask).collect() }
            }
            Phase::Throw => Request::Seal { seats: self.contenders.clone(), parts: 1 },
            Phase::ShowHands => Request::Open { seats: self.contenders.clone(), parts: 0..1 },
            Phase::Over { .. } => return Vec::new(),
        }]
    }

    fn apply(&mut self, results: &mut Results<Self>, log: &mut Vec<Event>) -> Result<(), Foul> {
        match self.phase {
            Phase::Lots => self.start_with(self.contenders[results.rolled()[0] as usize], log),
            Phase::ChooseSet(seat) => {
                let Choice::Set(set) = results.chosen() else { unreachable!("the menu holds only sets") };
                self.choose_set(seat, set, log);
            }
            Phase::Shuffle => self.cut_decks(results, log),
            Phase::Deal | Phase::Draw => {
                self.begin_round(Some(TurnCardId(results.turned_up()[0].0 as u8)), log)
            }
            Phase::Turn(seat) => {
                self.act(seat, results.chosen(), log);
                if self.phase == Phase::Turn(seat) {
                    self.carry_on(seat, log);
                }
            }
            Phase::Colour { seat, reply } => {
                self.keep(seat, Kept { reply, colour: results.claimed()[0].1 }, log);
                self.carry_on(seat, log);
            }
            Phase::Unmask => self.unmask(results.turned_up(), log),
            Phase::Throw => self.phase = Phase::ShowHands,
            Phase::ShowHands => self.show_hands(results.opened(), log)?,
            Phase::LastLots => {
                let winner = self.contenders[results.rolled()[0] as usize];
                log.push(Event::WonLots { seat: winner });
                self.phase = Phase::Over { winner, by: Decider::Lots };
            }
            Phase::Over { .. } => {}
        }
        Ok(())
    }

    /// A holder's look at a figure goes in no log: it is the computer's to know, not the player's.
    fn learn(
        &self,
        seat: Seat,
        sealed: &mut Option<Hand>,
        _: &Faces,
        news: News<'_, Self>,
        log: &mut Vec<Event>,
    ) {
        match news {
            News::Sealed(&[Choice::Hand(hand)]) => {
                *sealed = Some(hand);
                log.push(Event::Sealed { seat, hand });
            }
            News::Public(Event::Threw { .. }) => *sealed = None,
            _ => {}
        }
    }

    fn menu(&self, seat: Seat) -> Vec<Choice> {
        if let Phase::ChooseSet(_) = self.phase {
            let free = |&set: &SetId| self.players.iter().all(|player| player.set != Some(set));
            return (0..self.content.sets.len() as u8).map(SetId).filter(free).map(Choice::Set).collect();
        }
        self.turn_menu(seat)
    }

    fn seal_options(_: View<'_, Self>, picked: &[Choice]) -> Vec<Choice> {
        if picked.is_empty() { Hand::ALL.map(Choice::Hand).into() } else { Vec::new() }
    }

    fn answer(view: View<'_, Self>) -> Colour {
        Self::true_colour(view).unwrap_or(Colour::White)
    }

    fn round(&self) -> u32 {
        self.round
    }

    fn ending(&self) -> Option<Ending> {
        let Phase::Over { winner, by } = self.phase else { return None };
        Some(Ending::new(vec![winner], tell::victory(self, winner, by)))
    }

    fn bot(skill: Skill) -> Box<dyn Bot<Self>> {
        if skill == Skill::Hard { Box::new(bot::Hard) } else { Box::new(bot::Easy) }
    }

    fn cheats() -> Vec<Cheat<Self>> {
        let other_colour = |view: View<'_, Self>| match Self::true_colour(view)? {
            Colour::Black => Some(Colour::White),
            Colour::White => Some(Colour::Black),
        };
        vec![
            Cheat::answer("false-colour", other_colour),
            Cheat::tamper("swapped-card", Tampering::SwappedCard),
        ]
    }

    fn rare_cheats() -> Vec<Cheat<Self>> {
        vec![Cheat::tamper("changed-hand", Tampering::OtherMove)]
    }

    fn headline(&self) -> Text {
        tell::headline(self)
    }

    fn tell(&self, event: &Event) -> Option<Text> {
        tell::event(self, event)
    }

    fn moments(play: &Play<Self>) -> Vec<Moment> {
        moments::of(play)
    }

    fn label(&self, choice: &Choice) -> Text {
        tell::label(self, *choice)
    }

    fn objection(view: View<'_, Self>, _: &[Choice], choice: &Choice) -> Text {
        view.game.why_not(view.seat, *choice)
    }

    fn lie(view: View<'_, Self>, said: &Colour) -> Text {
        tell::lie(view, *said)
    }
}
