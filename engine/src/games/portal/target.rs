//! What a card can be used on.

use super::{Effect, Goods, Portal, Resource, STORE_LIMIT, Shop, Target, Workshop};
use crate::{Face, Seat};

impl Portal {
    /// All that a player could use a card on: a blue one, or a grey one marked S.
    pub fn targets(&self, seat: Seat, card: Face) -> Vec<Target> {
        let mut targets = Vec::with_capacity(32);
        self.any_target(seat, card, |target| {
            targets.push(target);
            false
        });
        targets
    }

    /// Whether he could use it on anything.
    pub(super) fn has_target(&self, seat: Seat, card: Face) -> bool {
        match self.rules.effect(card) {
            Effect::Stride { .. } => self.can_step(seat),
            _ => self.any_target(seat, card, |_| true),
        }
    }

    /// Visits the card's targets in order, and returns whether any is `wanted`.
    fn any_target(&self, seat: Seat, card: Face, mut wanted: impl FnMut(Target) -> bool) -> bool {
        let player = &self.players[seat];
        let shops = |range, fits: fn(&Workshop) -> bool| {
            let fitting = self.shops_within(seat, range).filter(move |(_, workshop)| fits(workshop));
            fitting.map(|(shop, _)| Target::Workshop(shop))
        };
        let near = |range| move |&cell: &_| self.distance(seat, cell) <= range;
        match self.rules.effect(card) {
            Effect::Stride { cells } => self.walks(seat, cells).map(Target::Cell).any(wanted),
            Effect::Toil { .. } => {
                self.workshop_of(seat).and_then(Workshop::working).is_some() && wanted(Target::Nothing)
            }
            Effect::Exchange { .. } => player.goods.kinds().any(|(give, _)| {
                Resource::ALL.into_iter().any(|take| take != give && wanted(Target::Exchange { give, take }))
            }),
            Effect::Give { range, .. } => self.any_trade(seat, range, true, false, wanted),
            Effect::Swap { range } => self.any_trade(seat, range, true, true, wanted),
            Effect::Steal { range } => self.any_trade(seat, range, false, true, wanted),
            Effect::Haul { .. } => {
                let far = self.workshops().filter(|&(shop, _)| Some(shop) != self.shop_of(seat));
                let stocks = |(workshop, far): (Shop, &Workshop)| {
                    far.store.kinds().map(move |(resource, _)| Target::Stock { workshop, resource })
                };
                self.room(seat) > 0
                    && far.filter(|(_, far)| far.store != Goods::NONE).flat_map(stocks).any(wanted)
            }
            Effect::Thrift { .. } => !self.turn.built && wanted(Target::Nothing),
            Effect::Mend { range } => shops(range, |workshop| workshop.damage().is_some()).any(wanted),
            Effect::Wall { range } => {
                let open = self.board.cells().filter(near(range)).filter(|&cell| self.is_open_road(cell));
                open.map(Target::Cell).any(wanted)
            }
            Effect::Breach { range } => {
                self.walls.iter().copied().filter(near(range)).map(Target::Cell).any(wanted)
            }
            Effect::Shatter { range } => shops(range, |workshop| workshop.working().is_some()).any(wanted),
            Effect::Sacrifice => shops(u8::MAX, |workshop| workshop.working().is_some()).any(wanted),
            Effect::Spoil { .. } => shops(u8::MAX, |workshop| workshop.store != Goods::NONE).any(wanted),
            Effect::Scout => shops(u8::MAX, |workshop| workshop.tokens.is_none()).any(wanted),
            Effect::Prospect { .. } => shops(u8::MAX, |workshop| !workshop.token_broken).any(wanted),
            Effect::Ward => !player.warded && wanted(Target::Nothing),
            Effect::Cure { .. } => self.plague > 0 && wanted(Target::Nothing),
            Effect::Summon => {
                self.saviour().is_some_and(|saviour| self.distance(saviour, player.cell) > 0)
                    && wanted(Target::Nothing)
            }
            Effect::Attack { .. } => self.bystanders(seat).map(Target::Player).any(wanted),
            Effect::Unmask | Effect::Favour { .. } => self.mortals().map(Target::Player).any(wanted),
            _ => wanted(Target::Nothing),
        }
    }

    fn any_trade(
        &self,
        seat: Seat,
        range: u8,
        gives: bool,
        takes: bool,
        mut wanted: impl FnMut(Target) -> bool,
    ) -> bool {
        let all = &Resource::ALL.map(Some);
        let offers = |owner: Seat, parts_with_one: bool| {
            let goods = self.players[owner].goods;
            let kinds = if parts_with_one { &all[..] } else { &[None] };
            kinds.iter().copied().filter(move |kind| kind.is_none_or(|kind| goods[kind] > 0))
        };
        let has_room = |seat: Seat| self.players[seat].goods.total() < self.hand_limit(seat);
        let fits = |&player: &Seat| gives == takes || has_room(if gives { player } else { seat });
        self.others_within(seat, range).filter(fits).any(|player| {
            offers(seat, gives).any(|give| {
                offers(player, takes).any(|take| take != give && wanted(Target::Trade { player, give, take }))
            })
        })
    }

    /// How many more resources fit in a player's hand and the store where he stands.
    fn room(&self, seat: Seat) -> u8 {
        let in_store = self.workshop_of(seat).map_or(0, |workshop| STORE_LIMIT - workshop.store.total());
        in_store + self.hand_limit(seat) - self.players[seat].goods.total()
    }
}
