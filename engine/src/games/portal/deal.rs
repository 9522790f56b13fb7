//! Setting up, and drawing cards (P1 to P5).

use super::cards::Pile;
use super::generator::generate;
use super::player::Standing;
use super::task::{Log, Task};
use super::{Board, Choice, Colour, Deck, Event, Night, Player, Portal, Progress, Resource, Role, Rules};
use super::{Turn, Workshop};
use crate::{Face, Handle, PerSeat, Request, Results, Seat};
use std::sync::Arc;

pub(super) const BLUE_HAND: u8 = 4;
pub(super) const GREY_HAND: u8 = 2;
const FIRST_RESOURCES: usize = 3;
const MORE_WORKSHOPS_THAN_PLAYERS: usize = 3;

impl Portal {
    pub(super) fn new(rules: Arc<Rules>, seats: usize) -> Self {
        let standings = rules.switches.late_extras.then(|| PerSeat::new(seats, |_| Standing::default()));
        Self {
            rules,
            board: Arc::new(Board::bare()),
            walls: Vec::new(),
            workshops: Vec::new(),
            parts: [Progress::Wanted; 4],
            players: PerSeat::new(seats, |_| Player::new()),
            office: None,
            spare_value: None,
            piles: Default::default(),
            unseen: Vec::new(),
            night: Night::default(),
            plague: 0,
            deaths_due: 0,
            weather: [0; 2],
            round: 0,
            lonely_until: None,
            turn: Turn::of(Seat(0)),
            agenda: vec![Task::BeginRound, Task::Survey],
            madman: None,
            standings,
        }
    }

    /// Requests the opening roll: two numbers for the board, one for who picks a colour first, and each
    /// player's resources.
    pub(super) fn dice_to_start(&self) -> Request {
        let seats = self.players.len();
        let resources = std::iter::repeat_n(Resource::ALL.len() as u32, FIRST_RESOURCES * seats);
        Request::Roll { sides: [1 << 31, 1 << 31, seats as u32].into_iter().chain(resources).collect() }
    }

    pub(super) fn lay_out(&mut self, numbers: &[u32], log: &mut Log) {
        let seats = self.players.len();
        let workshops = seats + MORE_WORKSHOPS_THAN_PLAYERS;
        self.board = Arc::new(generate(u64::from(numbers[0]) << 31 | u64::from(numbers[1]), workshops));
        log.push(Event::Surveyed { workshops: workshops as u8 });
        for (seat, rolled) in self.players.seats().zip(numbers[3..].chunks(FIRST_RESOURCES)) {
            self.bestow(seat, rolled, log);
        }
        self.agenda.extend(Seat(numbers[2] as u8).clockwise(seats).rev().map(Task::Colour));
        self.schedule([Task::Deal]);
    }

    /// Requests the shuffles of the roles, the Value tokens, the Resource tokens and the three decks.
    pub(super) fn piles_to_deal(&self) -> Vec<Request> {
        let role = |seat: Seat| if seat == Seat(0) { Role::Madman } else { Role::Revenant }.face();
        let tokens: [Vec<Face>; 3] = [
            self.players.seats().map(role).collect(),
            (0..self.rules.values.len() as u16).map(Face).collect(),
            self.board.shops().map(|shop| Face((shop.index() % Resource::ALL.len()) as u16)).collect(),
        ];
        let decks = Deck::ALL.map(|deck| self.rules.cards(deck));
        tokens.into_iter().chain(decks).map(Request::shuffle).collect()
    }

    pub(super) fn deal(&mut self, results: &mut Results<Self>) {
        let (roles, values, resources) = (results.shuffled(), results.shuffled(), results.shuffled());
        self.spare_value = values.get(resources.len()).copied();
        self.workshops = values.into_iter().zip(resources).map(|dealt| Workshop::new(dealt.into())).collect();
        for deck in Deck::ALL {
            self.restack(deck, results.shuffled());
        }
        self.schedule([Task::Look]);
        for (seat, role) in self.players.seats().zip(roles) {
            self.players[seat].role = Some(role);
            self.unseen.push((seat, role));
            self.draw(seat, Deck::Blue, BLUE_HAND);
            self.draw(seat, Deck::Grey, GREY_HAND);
        }
    }

    /// The last to pick must take white if nobody has.
    pub(super) fn free_colours(&self) -> Vec<Choice> {
        let is_free = |colour| self.players.iter().all(|player| player.colour != Some(colour));
        let is_last = self.players.iter().filter(|player| player.colour.is_none()).count() == 1;
        if is_last && is_free(Colour::White) {
            return vec![Choice::Colour(Colour::White)];
        }
        Colour::ALL.into_iter().filter(|&colour| is_free(colour)).map(Choice::Colour).collect()
    }

    pub(super) fn wear(&mut self, seat: Seat, colour: Colour, log: &mut Log) {
        self.players[seat].colour = Some(colour);
        log.push(Event::Coloured { seat, colour });
    }

    pub(super) fn restack(&mut self, deck: Deck, mut cards: Vec<Handle>) {
        cards.reverse();
        *self.pile_mut(deck) = Pile { cards, discards: Vec::new() };
    }

    /// Fills a hand. A [`Task::Look`] must follow.
    pub(super) fn draw(&mut self, seat: Seat, deck: Deck, up_to: u8) {
        let (player, pile) = (&mut self.players[seat], &mut self.piles[deck as usize]);
        let hand = if deck == Deck::Blue { &mut player.blue } else { &mut player.grey };
        while hand.len() < usize::from(up_to) {
            let Some(card) = pile.cards.pop() else {
                if !pile.discards.is_empty() {
                    self.schedule([Task::Reshuffle(deck), Task::Draw { seat, deck, up_to }]);
                }
                return;
            };
            hand.push(card);
            self.unseen.push((seat, card));
        }
    }

    pub(super) fn looks(&self) -> Vec<Request> {
        let look = |seat| {
            let own = self.unseen.iter().filter(|&&(owner, _)| owner == seat);
            let cards: Vec<Handle> = own.map(|&(_, card)| card).collect();
            if cards.is_empty() { None } else { Some(Request::Look { seat, cards }) }
        };
        self.players.seats().filter_map(look).collect()
    }
}
