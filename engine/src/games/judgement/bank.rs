//! The bank and the pile of supporters, and how cards change a player's share of them.

use super::{Effect, Event, Judgement};
use crate::Seat;

impl Judgement {
    /// The coins in the bank. There is always one.
    pub fn bank(&self) -> u8 {
        self.bank
    }

    /// The supporters that nobody has.
    pub fn pile(&self) -> u8 {
        self.pile
    }

    /// The coins that the bank can give: all but its last.
    pub(super) fn spare_coins(&self) -> u8 {
        self.bank - 1
    }

    /// How many supporters a player with `coins` could buy.
    pub(super) fn affordable(&self, coins: u8) -> u8 {
        (coins / self.content.numbers.supporter_price).min(self.pile)
    }

    /// What a printed effect would actually do to that seat now.
    ///
    /// A player who cannot meet a loss in full loses nothing, and so gains nothing in exchange. A
    /// gain is cut to what there is to give.
    pub fn consequence(&self, seat: Seat, printed: Effect) -> Effect {
        let player = &self.players[seat];
        let meets = |held: u8, change: i8| change >= 0 || change.unsigned_abs() <= held;
        if !meets(player.coins, printed.coins) || !meets(player.supporters, printed.supporters) {
            return Effect { coins: 0, supporters: 0, ..printed };
        }
        let cut = |change: i8, supply: u8| change.min(supply.try_into().unwrap_or(i8::MAX));
        Effect {
            coins: cut(printed.coins, self.spare_coins()),
            supporters: cut(printed.supporters, self.pile),
            ..printed
        }
    }

    pub(super) fn affect(&mut self, seat: Seat, printed: Effect, log: &mut Vec<Event>) {
        if printed.is_nothing() {
            return;
        }
        let effect = self.consequence(seat, printed);
        let player = &mut self.players[seat];
        player.coins = player.coins.saturating_add_signed(effect.coins);
        player.supporters = player.supporters.saturating_add_signed(effect.supporters);
        player.turns_to_miss += u8::from(effect.miss_turn);
        self.bank = self.bank.saturating_add_signed(-effect.coins);
        self.pile = self.pile.saturating_add_signed(-effect.supporters);
        log.push(Event::Affected { seat, effect });
    }

    pub(super) fn buy(&mut self, seat: Seat, supporters: u8, coins: u8, log: &mut Vec<Event>) {
        let player = &mut self.players[seat];
        player.coins -= coins;
        player.supporters += supporters;
        player.deeds.bought = true;
        self.bank += coins;
        self.pile -= supporters;
        log.push(Event::Bought { seat, supporters, coins });
    }
}
