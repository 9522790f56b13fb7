//! The public state, and what anybody may read from it.

use super::{
    Blessing, Convent, Dice, GUARDS, Guard, Marker, Pace, Patrol, Phase, RouteId, Space, Spaces, Variant,
};
use crate::{Handle, Seat, Setup};
use serde::Serialize;
use std::sync::Arc;

/// What everybody knows of a game of Midnight Cloister.
#[derive(Clone, Serialize)]
pub struct Cloister {
    #[serde(skip)]
    pub(super) convent: Arc<Convent>,
    pub(super) seats: u8,
    /// The seats among which lots are drawn for the guards.
    pub(super) volunteers: Vec<Seat>,
    pub(super) guards_seat: Option<Seat>,
    pub(super) round: u32,
    pub(super) phase: Phase,
    pub(super) guards: [Patrol; 2],
    /// The blessing that the guards have played.
    pub(super) blessed: Option<Blessing>,
    pub(super) used_routes: Vec<RouteId>,
    pub(super) novices: Vec<Novice>,
    /// The novices who sealed a move this round.
    pub(super) movers: Vec<Seat>,
    pub(super) markers: Vec<Marker>,
    /// The spaces that the guards have seen since the novices moved.
    pub(super) searched: Spaces,
    /// The wish cards, of which the novices hold the first.
    pub(super) wishes: Vec<Handle>,
    /// The blessings: the guards', then the novices', then the rest.
    pub(super) blessings: Vec<Handle>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) variant: Option<Variant>,
    /// Whether the novices will move a second time before the guards do.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) second_move: Option<bool>,
}

/// What everybody knows of a novice.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Novice {
    /// Who plays her.
    pub seat: Seat,
    /// Her own cell.
    pub cell: Space,
    /// Where her figure stands, if it is on the board.
    pub figure: Option<Space>,
    /// Whether she is caught now.
    pub caught: bool,
    /// How often she has been caught.
    pub catches: u8,
    /// The card that she has shown this round.
    pub pace: Option<Pace>,
    /// What she rolled with it.
    pub dice: Option<Dice>,
    /// The blessing that she has played in the open.
    pub blessed: Option<Blessing>,
    /// Whether she is in her cell with her wish.
    pub home: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) grace: Option<u8>,
    /// Whether she has spent grace on this move, so that nobody hears her.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) silent: Option<bool>,
}

impl Novice {
    pub(super) fn new(seat: Seat, cell: Space) -> Self {
        Self {
            seat,
            cell,
            figure: None,
            caught: false,
            catches: 0,
            pace: None,
            dice: None,
            blessed: None,
            home: false,
            grace: None,
            silent: None,
        }
    }

    /// On how many moves she may take one step past her card's limit, and make no sound.
    pub fn grace(&self) -> u8 {
        self.grace.unwrap_or(0)
    }

    /// Whether she has spent grace on this move, so that nobody hears her.
    pub fn is_silent(&self) -> bool {
        self.silent == Some(true)
    }

    /// The space on which a guard can catch her, if her figure is on the board and she is at large.
    pub fn quarry(&self) -> Option<Space> {
        if self.caught { None } else { self.figure }
    }
}

impl Cloister {
    pub(super) fn new(convent: Arc<Convent>, setup: &Setup) -> Self {
        let mut game = Self {
            seats: setup.seats() as u8,
            volunteers: setup.volunteers(GUARDS.0),
            guards_seat: None,
            round: 0,
            phase: Phase::Lots,
            guards: [Patrol::in_chamber(&convent); 2],
            blessed: None,
            used_routes: Vec::new(),
            novices: Vec::new(),
            movers: Vec::new(),
            markers: Vec::new(),
            searched: Spaces::default(),
            wishes: Vec::new(),
            blessings: Vec::new(),
            variant: convent.variant,
            second_move: convent.variant.map(|variant| variant.double_move),
            convent,
        };
        if let [only] = game.volunteers[..] {
            game.assign_sides(only);
            game.phase = Phase::Shuffle;
        }
        game
    }

    /// The board and the cards.
    pub fn convent(&self) -> &Convent {
        &self.convent
    }

    /// What the table is doing.
    pub fn phase(&self) -> Phase {
        self.phase
    }

    /// Who plays the guards, once lots are drawn.
    pub fn guards_seat(&self) -> Option<Seat> {
        self.guards_seat
    }

    /// Both guards.
    pub fn guards(&self) -> &[Patrol; 2] {
        &self.guards
    }

    /// The blessing that the guards have played.
    pub fn guards_blessed(&self) -> Option<Blessing> {
        self.blessed
    }

    /// The novices, in seat order.
    pub fn novices(&self) -> &[Novice] {
        &self.novices
    }

    /// The novice of a seat, unless it plays the guards.
    pub fn novice(&self, seat: Seat) -> Option<&Novice> {
        self.novices.iter().find(|novice| novice.seat == seat)
    }

    /// The markers on the board.
    pub fn markers(&self) -> &[Marker] {
        &self.markers
    }

    /// The spaces that a guard sees now.
    pub fn watched(&self) -> Spaces {
        self.guards[Guard::Abbess].sight(&self.convent) | self.guards[Guard::Prioress].sight(&self.convent)
    }

    /// How many catches the guards have made.
    pub fn catches(&self) -> u8 {
        self.novices.iter().map(|novice| novice.catches).sum()
    }

    /// How many catches win the night for them.
    pub fn catches_to_win(&self) -> u8 {
        self.convent.content.catches[usize::from(self.seats) - 2]
    }

    /// Whether blessings are dealt.
    pub fn has_blessings(&self) -> bool {
        !self.convent.is_classic()
    }

    /// Whether novices can hold grace.
    pub fn has_grace(&self) -> bool {
        self.variant.is_some_and(|variant| !variant.classic)
    }

    /// Whether the novices have yet to make the first move of a double move.
    pub fn moves_again(&self) -> bool {
        self.second_move == Some(true)
    }

    /// Whether the guards may still hold a blessing, for all that the table knows.
    pub(super) fn guards_may_bless(&self) -> bool {
        self.has_blessings() && self.blessed.is_none()
    }

    pub(super) fn novice_mut(&mut self, seat: Seat) -> &mut Novice {
        self.novices.iter_mut().find(|novice| novice.seat == seat).expect("only a novice is asked")
    }
}
