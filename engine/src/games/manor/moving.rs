//! Moving about the house.

use super::board::Reached;
use super::{Dice, Event, Manor, Phase, Room, Spot, Way};

impl Manor {
    /// The spots that the moving pawn may not enter: other players' squares, and where it began.
    fn shut(&self) -> impl Iterator<Item = Spot> {
        let others = self.turn.seat.others(self.players.len()).filter(|&seat| self.is_in(seat));
        let taken = others.filter_map(|seat| self.spot_of(seat)).filter(|spot| !spot.is_place());
        taken.chain(Some(self.turn.began).filter(|began| began.is_place()))
    }

    pub(super) fn may_enter(&self, spot: Spot) -> bool {
        spot != self.here() && self.shut().all(|shut| shut != spot)
    }

    pub(super) fn can_step(&self) -> bool {
        self.rules.board().neighbours(self.here()).iter().any(|&spot| self.may_enter(spot))
    }

    /// Where the moving pawn can get with that many steps, after the spot that it stands on.
    pub(super) fn reach(&self, steps: u8) -> Vec<Reached> {
        self.rules.board().walk(self.here(), steps, self.shut())
    }

    /// A shortest way on foot for the pawn whose turn it is, with both ends; empty if there is none.
    pub fn route(&self, from: Spot, to: Spot) -> Vec<Spot> {
        let reached = self.rules.board().walk(from, u8::MAX, self.shut());
        let end = reached.iter().find(|reached| reached.spot == to);
        let back = std::iter::successors(end, |at| (at.steps > 0).then(|| &reached[usize::from(at.after)]));
        let mut route: Vec<Spot> = back.map(|reached| reached.spot).collect();
        route.reverse();
        route
    }

    /// Where the moving pawn may go by secret passage.
    pub(super) fn open_passage(&self) -> Option<Room> {
        self.rules.board().passage(self.here().room()?).filter(|&far| self.may_enter(Spot::Room(far)))
    }

    pub(super) fn roll(&mut self, numbers: &[u32], log: &mut Vec<Event>) {
        let (seat, dice) = (self.turn.seat, Dice::rolled(numbers[0], numbers[1]));
        self.turn.dice = Some(dice);
        log.push(Event::Rolled { seat, dice });
        self.schedule([Phase::Move(dice.steps())]);
        if dice.intrigue() {
            self.schedule([Phase::Draw(seat)]);
        }
    }

    pub(super) fn take_passage(&mut self, log: &mut Vec<Event>) {
        if let Some(far) = self.open_passage() {
            self.arrive(Spot::Room(far), Way::Passage, log);
        }
    }

    pub(super) fn stay(&mut self, log: &mut Vec<Event>) {
        log.push(Event::Stayed { seat: self.turn.seat });
        self.end_move();
    }

    pub(super) fn arrive(&mut self, to: Spot, by: Way, log: &mut Vec<Event>) {
        let seat = self.turn.seat;
        log.push(Event::Moved { seat, from: self.here(), to, by });
        if let Some(suspect) = self.players[seat].suspect {
            self.pawns[suspect.index()] = to;
        }
        self.end_move();
    }

    fn end_move(&mut self) {
        let seat = self.turn.seat;
        self.players[seat].summoned = false;
        match self.here() {
            Spot::Room(room) => self.schedule([Phase::Rumour { room, answers: 1 }]),
            Spot::Pool => self.schedule([Phase::Peer, Phase::Accuse]),
            square if self.rules.board().is_intrigue(square) => self.schedule([Phase::Draw(seat)]),
            _ => {}
        }
    }
}
