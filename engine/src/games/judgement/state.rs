//! The public state, and what anybody may read from it.

use super::{Career, Content, FigureId, Numbers, Phase, Player, Set, TurnCardId, player};
use crate::{Faces, Handle, PerSeat, Seat, Setup};
use serde::Serialize;
use std::sync::Arc;

/// The public state of a game of Final Judgement.
#[derive(Clone, Serialize)]
pub struct Judgement {
    #[serde(skip)]
    pub(super) content: Arc<Content>,
    pub(super) phase: Phase,
    pub(super) round: u32,
    pub(super) first: Seat,
    /// How many actions are left in this turn.
    pub(super) actions: u8,
    pub(super) players: PerSeat<Player>,
    pub(super) bank: u8,
    pub(super) pile: u8,
    /// The turn cards of this game, from the top. The Final Judgement lies under them.
    pub(super) deck: Vec<Handle>,
    /// The turn cards that have been turned up.
    pub(super) drawn: Vec<TurnCardId>,
    /// The seats that may still start or, at the end, may still win.
    pub(super) contenders: Vec<Seat>,
    pub(super) throws: u8,
}

impl Judgement {
    pub(super) fn new(content: Arc<Content>, setup: &Setup) -> Self {
        let Numbers { coins, supporters, starting_coins, starting_supporters, .. } = content.numbers;
        let (seats, switches) = (setup.seats(), content.switches);
        let player = |seat| {
            let holder = player::holder_for(seat, &setup.computers, switches.holders_by_computer);
            Player::new(holder, starting_coins, starting_supporters, switches.careers.then(Career::default))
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
            Phase::DrawQuestion(seat)
            | Phase::Turn(seat)
            | Phase::ShowMove(seat)
            | Phase::Name(seat)
            | Phase::Colour { seat, .. } => Some(seat),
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
        player.figure.or_else(|| faces.of(player.mask?).map(FigureId::on))
    }

    /// The seat's set. This panics during set-up, before the seat has chosen.
    pub(super) fn chosen_set(&self, seat: Seat) -> &Set {
        self.set_of(seat).expect("every seat chooses a set before play")
    }

    /// The seat's career. This panics under the first rules, which have none.
    pub(super) fn career_mut(&mut self, seat: Seat) -> &mut Career {
        self.players[seat].career.as_mut().expect("only rules with careers draw questions or take wagers")
    }

    /// How many seats play before this one in a round.
    pub(super) fn place_of(&self, seat: Seat) -> usize {
        (seat.index() + self.players.len() - self.first.index()) % self.players.len()
    }
}
