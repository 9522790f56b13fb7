//! The public state.

use super::content::SUSPECTS;
use super::{Clue, Dice, Downfall, Keeper, Phase, Power, Reply, Rules, Spot, Suspect, Theory, Weapon};
use crate::{Handle, PerSeat, Seat, Setup};
use serde::Serialize;
use std::sync::Arc;

/// Murder at the Manor: all that everybody can see.
#[derive(Clone, Serialize)]
pub struct Manor {
    #[serde(skip)]
    pub(super) rules: Arc<Rules>,
    pub(super) assisted: bool,
    pub(super) first: Seat,
    pub(super) round: u32,
    /// What is still to be done, with the present phase last.
    pub(super) agenda: Vec<Phase>,
    pub(super) turn: Turn,
    pub(super) asking: Option<Asking>,
    pub(super) players: PerSeat<Player>,
    pub(super) pawns: [Spot; SUSPECTS],
    pub(super) weapons: Vec<Spot>,
    pub(super) envelope: Vec<Handle>,
    pub(super) pool: Vec<Handle>,
    /// The intrigue deck, with its top card last.
    pub(super) deck: Vec<Handle>,
    pub(super) used: Vec<Keeper>,
    pub(super) clocks: u8,
    pub(super) solution: Option<Theory>,
    pub(super) winner: Option<Seat>,
}

/// What everybody can see of one player.
#[derive(Clone, Debug, Default, Serialize)]
pub struct Player {
    /// Their pawn, once chosen.
    pub suspect: Option<Suspect>,
    /// Their face-down cards.
    pub hand: Vec<Handle>,
    /// Their cards, once a clock has turned them up.
    pub face_up: Vec<Clue>,
    /// How many keepers they hold.
    pub keepers: u8,
    /// Whether they have used their power.
    pub power_used: bool,
    /// Whether an opponent's rumour put their pawn where it is.
    pub summoned: bool,
    /// Whether they have looked at the pool's cards.
    pub seen_pool: bool,
    /// Why they are out, if they are.
    pub out: Option<Downfall>,
}

/// The turn being played.
#[derive(Clone, Copy, Debug, Serialize)]
pub struct Turn {
    /// Whose it is.
    pub seat: Seat,
    /// Where their pawn began it.
    pub began: Spot,
    /// What they last rolled in it.
    pub dice: Option<Dice>,
    /// Whether they have started a rumour in it.
    pub rumoured: bool,
}

/// The latest rumour, and how far round the table it has gone.
#[derive(Clone, Debug, Serialize)]
pub struct Asking {
    /// Who started it.
    pub asker: Seat,
    /// What it says.
    pub theory: Theory,
    /// The replies so far, in order.
    pub replies: Vec<(Seat, Reply)>,
    /// How many more cards are to be shown.
    pub wanted: u8,
    /// Who sees the latest card: the asker, and then those at the keyhole.
    pub viewers: Vec<Seat>,
}

impl Manor {
    pub(super) fn new(rules: Arc<Rules>, setup: &Setup) -> Self {
        Self {
            assisted: setup.flag("deduce"),
            first: Seat(0),
            round: 0,
            agenda: vec![Phase::Deal, Phase::Mix, Phase::Shuffle, Phase::Lots],
            turn: Turn { seat: Seat(0), began: Spot::Pool, dice: None, rumoured: false },
            asking: None,
            players: PerSeat::new(setup.seats(), |_| Player::default()),
            pawns: std::array::from_fn(|suspect| rules.start(Suspect(suspect as u8))),
            weapons: rules.weapons().map(|_| Spot::Pool).collect(),
            envelope: Vec::new(),
            pool: Vec::new(),
            deck: Vec::new(),
            used: Vec::new(),
            clocks: 0,
            solution: None,
            winner: None,
            rules,
        }
    }

    /// The board and the cards.
    pub fn rules(&self) -> &Rules {
        &self.rules
    }

    /// Whether the table lets note sheets fill in what follows.
    pub fn assisted(&self) -> bool {
        self.assisted
    }

    /// What is being done now.
    pub fn phase(&self) -> Phase {
        self.agenda.last().copied().unwrap_or(Phase::Over)
    }

    /// The turn being played, from round 1 on.
    pub fn turn(&self) -> &Turn {
        &self.turn
    }

    /// The latest rumour.
    pub fn asking(&self) -> Option<&Asking> {
        self.asking.as_ref()
    }

    /// The players.
    pub fn players(&self) -> &PerSeat<Player> {
        &self.players
    }

    /// Where a suspect's pawn stands.
    pub fn pawn(&self, suspect: Suspect) -> Spot {
        self.pawns[suspect.index()]
    }

    /// Where a weapon's token lies.
    pub fn token(&self, weapon: Weapon) -> Spot {
        self.weapons[weapon.index()]
    }

    /// Who plays a suspect.
    pub fn player_of(&self, suspect: Suspect) -> Option<Seat> {
        self.players.seats().find(|&seat| self.players[seat].suspect == Some(suspect))
    }

    /// Where a player's pawn stands, once they have one.
    pub fn spot_of(&self, seat: Seat) -> Option<Spot> {
        self.players[seat].suspect.map(|suspect| self.pawn(suspect))
    }

    /// A player's power, while it is unused.
    pub fn power_of(&self, seat: Seat) -> Option<Power> {
        let player = &self.players[seat];
        if player.power_used { None } else { Some(self.rules.power(player.suspect?)) }
    }

    /// The envelope's cards: the suspect, the weapon and the room.
    pub fn envelope(&self) -> &[Handle] {
        &self.envelope
    }

    /// The cards that lie face down at the pool.
    pub fn pool(&self) -> &[Handle] {
        &self.pool
    }

    /// How many cards the intrigue deck has left.
    pub fn deck_size(&self) -> usize {
        self.deck.len()
    }

    /// How many of the clocks have been drawn.
    pub fn clocks(&self) -> u8 {
        self.clocks
    }

    /// What was in the envelope, once the game has ended.
    pub fn solution(&self) -> Option<Theory> {
        self.solution
    }

    /// Where the pawn whose turn it is stands.
    pub(super) fn here(&self) -> Spot {
        self.spot_of(self.turn.seat).unwrap_or(Spot::Pool)
    }

    pub(super) fn is_in(&self, seat: Seat) -> bool {
        self.players[seat].out.is_none()
    }

    /// The other players whose cards are face down, clockwise from `seat`.
    pub(super) fn hidden_hands(&self, seat: Seat) -> impl Iterator<Item = Seat> {
        seat.others(self.players.len()).filter(|&other| !self.players[other].hand.is_empty())
    }
}
