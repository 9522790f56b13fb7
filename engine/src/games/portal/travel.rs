//! Moving, arriving and walls (P7, P8, P15).

use super::task::{Log, Task};
use super::{Cell, Event, Piece, Player, Portal, Progress, Shop};
use crate::{Face, Seat};

pub(super) const LIGHT_LOAD: u8 = 3;
const FULL_PACE: u8 = 10;
const LADEN_PACE: u8 = 5;

impl Portal {
    /// How many cells a player could move with what he carries now (P7, P23).
    pub fn pace(&self, seat: Seat) -> u8 {
        if self.is_saviour(seat) {
            return FULL_PACE;
        }
        let player = &self.players[seat];
        let is_laden = player.goods.total() > LIGHT_LOAD || player.load.is_some();
        let pace = if is_laden { LADEN_PACE } else { FULL_PACE };
        pace.saturating_add_signed(self.weather()).max(1)
    }

    /// Every other cell that a player can walk to in `steps`.
    pub(super) fn walks(&self, seat: Seat, steps: u8) -> impl Iterator<Item = Cell> + use<> {
        let reached = self.board.walk(self.players[seat].cell, steps, &self.walls);
        self.board.cells().filter(move |&cell| reached.to(cell).is_some_and(|steps| steps > 0))
    }

    /// Whether walls leave a player any way out.
    pub(super) fn can_step(&self, seat: Seat) -> bool {
        self.board.neighbours(self.players[seat].cell).iter().any(|cell| !self.walls.contains(cell))
    }

    pub(super) fn walk(&mut self, seat: Seat, to: Cell, log: &mut Log) {
        log.push(Event::Walked { seat, from: self.players[seat].cell, to });
        self.arrive(seat, to, log);
    }

    pub(super) fn fly(&mut self, seat: Seat, to: Cell, log: &mut Log) {
        log.push(Event::Flew { seat, to });
        self.arrive(seat, to, log);
    }

    fn arrive(&mut self, seat: Seat, cell: Cell, log: &mut Log) {
        self.players[seat].cell = cell;
        self.bless();
        if let Some(shop) = self.board.shop_at(cell).filter(|&shop| self.workshop(shop).tokens.is_none()) {
            self.schedule([Task::Explore(shop)]);
        }
        if let (Cell::PORTAL, Some(Piece::Portal(part))) = (cell, self.players[seat].load) {
            self.players[seat].load = None;
            self.parts[part as usize] = Progress::Set;
            log.push(Event::Set { seat, part });
            if self.is_open() {
                log.push(Event::Opened);
            }
        }
    }

    pub(super) fn explore(&mut self, workshop: Shop, faces: &[Face], log: &mut Log) {
        let tokens = self.rules.tokens([faces[0], faces[1]]);
        self.workshop_mut(workshop).tokens = Some(tokens);
        log.push(Event::Explored { workshop, tokens });
    }

    /// Whether a wall could rise there: plain road with nobody on it.
    pub(super) fn is_open_road(&self, cell: Cell) -> bool {
        let is_road = cell != Cell::PORTAL && self.board.shop_at(cell).is_none();
        let stands_there = |player: &Player| player.cell == cell && player.is_playing();
        is_road && !self.walls.contains(&cell) && !self.players.iter().any(stands_there)
    }

    pub(super) fn raise_wall(&mut self, cell: Cell, log: &mut Log) {
        self.walls.push(cell);
        log.push(Event::WallRaised(cell));
    }

    pub(super) fn fell_wall(&mut self, cell: Cell, log: &mut Log) {
        self.walls.retain(|&wall| wall != cell);
        log.push(Event::WallFell(cell));
    }
}
