//! The public state, and what anybody may read from it.

use super::cards::Pile;
use super::player::Standing;
use super::task::Task;
use super::{Ballot, Board, Cell, Colour, Deck, Part, Player, Progress, Rules, Shop, Turn, Workshop};
use crate::{Face, Handle, PerSeat, Seat};
use serde::Serialize;
use std::sync::Arc;

/// The range of the Saviour's influence (P9, P11, P28, P30).
pub const REACH: u8 = 7;

/// The Saviour's term.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct Office {
    /// Who holds it.
    pub seat: Seat,
    /// How many grey cards he can still cancel.
    pub tokens: u8,
}

/// A grey card in the line.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct Omen {
    /// The card, since the line was shuffled.
    pub card: Handle,
    /// Whether a cancel token lies on it.
    pub cancelled: bool,
    /// Its face, once it is turned up.
    pub face: Option<Face>,
}

/// The latest event phase.
#[derive(Clone, Debug, Default, Serialize)]
pub struct Night {
    /// The round that it ends.
    pub round: u32,
    /// Its grey cards.
    pub line: Vec<Omen>,
    /// Whether it is spared its red card.
    pub quiet: bool,
    /// Its red card, once that is drawn.
    pub red: Option<Face>,
}

/// The Last Portal.
#[derive(Clone, Serialize)]
pub struct Portal {
    #[serde(skip)]
    pub(super) rules: Arc<Rules>,
    pub(super) board: Arc<Board>,
    pub(super) walls: Vec<Cell>,
    pub(super) workshops: Vec<Workshop>,
    pub(super) parts: [Progress; 4],
    pub(super) players: PerSeat<Player>,
    pub(super) office: Option<Office>,
    /// The Value token that a Saviour may draw, until one has.
    pub(super) spare_value: Option<Handle>,
    pub(super) piles: [Pile; 3],
    /// Cards that are in a hand, but that its owner has yet to look at.
    pub(super) unseen: Vec<(Seat, Handle)>,
    pub(super) night: Night,
    pub(super) plague: u8,
    pub(super) deaths_due: u8,
    /// Cells added to each move in this round, and in the next.
    pub(super) weather: [i8; 2],
    pub(super) round: u32,
    /// The round after which a Saviour who is alone can wait no longer.
    pub(super) lonely_until: Option<u32>,
    pub(super) turn: Turn,
    /// The tasks still to do, with the next one last.
    pub(super) agenda: Vec<Task>,
    /// The Madman's seat, once the game has ended.
    pub(super) madman: Option<Seat>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) standings: Option<PerSeat<Standing>>,
}

impl Portal {
    /// The decks and the house numbers.
    pub fn rules(&self) -> &Rules {
        &self.rules
    }

    /// The map.
    pub fn board(&self) -> &Board {
        &self.board
    }

    /// The cells with a wall.
    pub fn walls(&self) -> &[Cell] {
        &self.walls
    }

    /// Every workshop, once its tokens are dealt.
    pub fn workshops(&self) -> impl Iterator<Item = (Shop, &Workshop)> + Clone {
        self.board.shops().zip(&self.workshops)
    }

    /// One workshop.
    pub fn workshop(&self, shop: Shop) -> &Workshop {
        &self.workshops[shop.index()]
    }

    /// How far a Portal modification has come.
    pub fn progress(&self, part: Part) -> Progress {
        self.parts[part as usize]
    }

    /// Whether all four Portal modifications are in place.
    pub fn is_open(&self) -> bool {
        self.parts == [Progress::Set; 4]
    }

    /// The players.
    pub fn players(&self) -> &PerSeat<Player> {
        &self.players
    }

    /// The Saviour's term, if there is a Saviour.
    pub fn office(&self) -> Option<Office> {
        self.office
    }

    /// The Saviour, if there is one.
    pub fn saviour(&self) -> Option<Seat> {
        self.office.map(|office| office.seat)
    }

    /// Whether a cell is within [`REACH`] of the Saviour.
    pub fn in_reach(&self, cell: Cell) -> bool {
        self.saviour().is_some_and(|saviour| self.distance(saviour, cell) <= REACH)
    }

    /// The latest event phase.
    pub fn night(&self) -> &Night {
        &self.night
    }

    /// How many spaces the Plague has climbed.
    pub fn plague(&self) -> u8 {
        self.plague
    }

    /// How many spaces its track has.
    pub fn plague_track(&self) -> u8 {
        self.rules.plague_track(self.players.len())
    }

    /// The cells that the weather adds to a move in this round, or takes from it.
    pub fn weather(&self) -> i8 {
        self.weather[0]
    }

    /// The turn that is being played.
    pub fn turn(&self) -> Option<&Turn> {
        self.agenda.contains(&Task::Turn).then_some(&self.turn)
    }

    /// The Madman, once the game has ended.
    pub fn madman(&self) -> Option<Seat> {
        self.madman
    }

    /// The workshop in which a player stands.
    pub fn shop_of(&self, seat: Seat) -> Option<Shop> {
        self.board.shop_at(self.players[seat].cell)
    }

    /// The most resources that a player's hand can hold (P9, P23).
    pub fn hand_limit(&self, seat: Seat) -> u8 {
        if self.is_saviour(seat) { 3 } else { 8 }
    }

    /// Every seat in the order of play, from white on.
    pub fn order(&self) -> impl DoubleEndedIterator<Item = Seat> + Clone + use<> {
        let white = self.players.each().find(|(_, player)| player.colour == Some(Colour::White));
        white.map_or(Seat(0), |(seat, _)| seat).clockwise(self.players.len())
    }

    /// What is being sealed or counted now.
    pub fn ballot(&self) -> Option<&Ballot> {
        if let Task::Seal(ballot) | Task::Count(ballot) = self.task()? { Some(ballot) } else { None }
    }

    /// A player's standing, which is blank under rules that keep none.
    pub(super) fn standing(&self, seat: Seat) -> Standing {
        self.standings.as_ref().map_or_else(Standing::default, |standings| standings[seat])
    }

    /// Does nothing under rules that keep no standings.
    pub(super) fn change_standing(&mut self, seat: Seat, change: impl FnOnce(&mut Standing)) {
        if let Some(standings) = &mut self.standings {
            change(&mut standings[seat]);
        }
    }

    pub(super) fn is_saviour(&self, seat: Seat) -> bool {
        self.saviour() == Some(seat)
    }

    /// The players on the board.
    pub(super) fn playing(&self) -> impl Iterator<Item = Seat> + Clone {
        self.players.each().filter(|(_, player)| player.is_playing()).map(|(seat, _)| seat)
    }

    /// The players on the board, except the Saviour.
    pub(super) fn mortals(&self) -> impl Iterator<Item = Seat> + Clone {
        self.playing().filter(|&seat| !self.is_saviour(seat))
    }

    /// The others on the board within `range` of a player.
    pub(super) fn others_within(&self, seat: Seat, range: u8) -> impl Iterator<Item = Seat> + Clone {
        self.playing()
            .filter(move |&other| other != seat && self.distance(seat, self.players[other].cell) <= range)
    }

    /// The workshops within `range` of a player.
    pub(super) fn shops_within(&self, seat: Seat, range: u8) -> impl Iterator<Item = (Shop, &Workshop)> {
        let from = self.players[seat].cell;
        self.workshops()
            .filter(move |&(shop, _)| self.board.distance(from, self.board.cell_of(shop)) <= range)
    }

    pub(super) fn distance(&self, seat: Seat, cell: Cell) -> u8 {
        self.board.distance(self.players[seat].cell, cell)
    }

    pub(super) fn workshop_of(&self, seat: Seat) -> Option<&Workshop> {
        self.shop_of(seat).map(|shop| self.workshop(shop))
    }

    pub(super) fn workshop_mut(&mut self, shop: Shop) -> &mut Workshop {
        &mut self.workshops[shop.index()]
    }

    pub(super) fn pile(&self, deck: Deck) -> &Pile {
        &self.piles[deck as usize]
    }

    pub(super) fn pile_mut(&mut self, deck: Deck) -> &mut Pile {
        &mut self.piles[deck as usize]
    }
}
