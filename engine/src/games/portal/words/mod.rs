//! Words for the game's things, options and events.

mod labels;
mod story;

use super::choice::Purchase;
use super::task::{Ballot, Task};
use super::{Cell, Colour, Goods, Modification, Part, Piece, Portal, Resource, Role, Shop, Stage, Target};
use super::{Ground, Tokens, Value, Word};
use crate::{Face, Text, text};

impl Resource {
    /// Its name.
    pub fn name(self) -> Text {
        text!("portal-resource", kind = self.id())
    }

    fn id(self) -> &'static str {
        ["stone", "iron", "ember", "crystal"][self as usize]
    }
}

impl Goods {
    /// What there is, such as "2 stone and 1 iron".
    pub fn name(self) -> Text {
        let amount = |(kind, count): (Resource, u8)| text!("portal-amount", kind = kind.id(), count = count);
        match self.kinds().map(amount).collect::<Vec<_>>() {
            none if none.is_empty() => text!("portal-nothing"),
            amounts => text!("plain", text = amounts),
        }
    }
}

impl Piece {
    /// Its name.
    pub fn name(self) -> Text {
        text!(format!("portal-piece-{}", self.id()))
    }

    /// What it is for.
    fn sentence(self) -> Text {
        match self {
            Self::Workshop(_) => text!(format!("portal-piece-{}-does", self.id())),
            Self::Portal(_) => text!("portal-part-does"),
        }
    }

    pub(super) fn id(self) -> &'static str {
        match self {
            Self::Workshop(Modification::Warehouse) => "warehouse",
            Self::Workshop(Modification::Teleport) => "teleport",
            Self::Workshop(Modification::Sun) => "sun",
            Self::Workshop(Modification::Cannon) => "cannon",
            Self::Workshop(Modification::Bomb) => "bomb",
            Self::Portal(Part::Keystone) => "keystone",
            Self::Portal(Part::Chain) => "chain",
            Self::Portal(Part::Beacon) => "beacon",
            Self::Portal(Part::Lens) => "lens",
        }
    }
}

impl Shop {
    /// Its name.
    pub fn name(self) -> Text {
        text!("portal-workshop", number = self.0)
    }
}

impl Colour {
    /// Its name.
    pub fn name(self) -> Text {
        text!(
            "portal-colour",
            colour = ["white", "red", "sky", "green", "yellow", "blue", "pink"][self as usize]
        )
    }
}

impl Role {
    /// Its name.
    pub fn name(self) -> Text {
        text!("portal-role", mad = self == Self::Madman)
    }
}

impl Ground {
    /// The reason in a few words.
    pub fn name(self) -> Text {
        let ids = ["story", "nights", "deeds", "violence", "delay", "look", "record", "work", "rival"];
        text!("portal-ground", ground = ids[self as usize])
    }
}

impl Value {
    fn name(self) -> Text {
        text!("plain", text = self.faces().collect::<Vec<_>>())
    }
}

impl Tokens {
    /// What they produce, and on which faces.
    pub fn name(self) -> Text {
        text!("portal-tokens", resource = self.resource.name(), faces = self.value.name())
    }
}

impl Portal {
    /// The name of a card, whatever its face.
    pub fn card_name(&self, face: Face) -> Text {
        match self.rules.deck_of(face) {
            Some(_) => self.rules.design(face).name.text(),
            None => text!("portal-unknown-card"),
        }
    }

    /// The name of a cell, whatever its number.
    pub fn place_name(&self, cell: Cell) -> Text {
        match self.board.shop_at(cell) {
            Some(shop) => shop.name(),
            None if cell == Cell::PORTAL => text!("portal-the-portal"),
            None => self.road_name(cell),
        }
    }

    /// Each first road was laid outwards and ends at its workshop, so the cells' order tells the road.
    fn road_name(&self, cell: Cell) -> Text {
        let board = &self.board;
        if let Some(shop) = board.shops().find(|&shop| board.cell_of(shop) > cell) {
            text!("portal-road-cell", workshop = shop.name(), cells = board.cell_of(shop).0 - cell.0)
        } else if cell.index() < board.cells().len() {
            let shop = board.nearest_shop(cell);
            text!(
                "portal-new-road",
                workshop = shop.name(),
                cells = board.distance(cell, board.cell_of(shop))
            )
        } else {
            text!("portal-off-the-map")
        }
    }

    /// What a piece is for, under this table's rules.
    pub fn purpose(&self, piece: Piece) -> Text {
        let plain = piece.sentence().with("kills_on", self.rules.weapons_kill_on);
        match (piece, self.rules.cannon_load, self.rules.bomb_yield) {
            (Piece::Workshop(Modification::Cannon), count @ 1.., _) => {
                text!("portal-cannon-also", does = plain, count = count)
            }
            (Piece::Workshop(Modification::Bomb), _, count @ 1..) => {
                text!("portal-bomb-also", does = plain, count = count)
            }
            _ => plain,
        }
    }

    /// What a player says, in his own words.
    pub fn quote(&self, word: Word) -> Text {
        match word {
            Word::Laid(card) => text!("portal-word-laid", card = self.card_name(card)),
            Word::Held { player, card } => {
                text!("portal-word-held", player = player, card = self.card_name(card))
            }
            Word::Is { player, role } => text!("portal-word-is", player = player, mad = role == Role::Madman),
            Word::Accuse(player) => text!("portal-word-accuse", player = player),
            Word::Trust(player) => text!("portal-word-trust", player = player),
        }
    }

    fn target_name(&self, target: Target) -> Text {
        match target {
            Target::Nothing => text!("portal-nothing"),
            Target::Exchange { take, .. } => take.name(),
            Target::Cell(cell) => self.place_name(cell),
            Target::Workshop(shop) => shop.name(),
            Target::Player(player) | Target::Trade { player, .. } => text!("plain", text = player),
            Target::Stock { workshop, .. } | Target::Delivery { workshop, .. } => workshop.name(),
        }
    }

    pub(super) fn headline_text(&self) -> Text {
        let Some(task) = self.task() else {
            return self.outcome().map_or_else(|| text!("portal-wants-deal"), |ending| ending.why);
        };
        let about = |id, card| text!(id, card = self.card_name(card));
        let text = match *task {
            Task::Colour(_) => text!("portal-wants-colour"),
            Task::Turn => text!(match self.turn.stage {
                Stage::Movement => "portal-wants-move",
                Stage::Production
                    if self.permit(super::Choice::Produce(super::Destination::Store)).is_ok() =>
                {
                    "portal-wants-production"
                }
                Stage::Production | Stage::Actions if !self.is_saviour(self.turn.seat) =>
                    "portal-wants-actions",
                _ => "portal-wants-end",
            }),
            Task::Aim(card) | Task::Decree(card) => about("portal-wants-aim", card),
            Task::Consent { card, target } => about("portal-wants-consent", card)
                .with("player", self.turn.seat)
                .with("aimed", target != Target::Nothing)
                .with("target", self.target_name(target)),
            Task::Pay(Purchase::Tithe { count, steps }) => {
                text!("portal-wants-tithe", count = count, steps = steps)
            }
            Task::Pay(purchase) => text!("portal-wants-payment", count = self.price(purchase)),
            Task::Lay => text!("portal-wants-grey"),
            Task::Cancel => text!("portal-wants-cancel"),
            Task::Doom => text!("portal-wants-red"),
            Task::Condemn => text!("portal-wants-victim"),
            Task::Seal(Ballot::Election { is_second, .. }) => {
                text!("portal-wants-election", again = is_second)
            }
            Task::Seal(Ballot::Confidence) => {
                text!("portal-wants-confidence", saviour = Vec::from_iter(self.saviour()))
            }
            Task::Seal(Ballot::Claims) | Task::Count(Ballot::Claims) => text!("portal-wants-claims"),
            Task::Seal(Ballot::Talk) | Task::Count(Ballot::Talk) => {
                text!("portal-wants-talk", vote = self.is_vote_ahead())
            }
            Task::Trim(_) => text!("portal-wants-trim"),
            Task::Count(_) | Task::Lot(_) => text!("portal-wants-count"),
            Task::Unveil => text!("portal-wants-roles"),
            _ if self.round == 0 => text!("portal-wants-deal"),
            _ if self.turn().is_some() => text!("portal-wants-turn", seat = self.turn.seat),
            _ if self.agenda.contains(&Task::Dusk) || self.round == 1 => text!("portal-wants-draw"),
            _ => text!("portal-wants-night"),
        };
        match self.decider() {
            Some(seat) => text.with("seat", seat),
            None => text,
        }
    }
}
