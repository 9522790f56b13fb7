//! The turn cards, one of which is followed at the end of each round.

use super::player::Deeds;
use super::{Colour, Deed, Event, Judgement, Measure, Phase, Player, Target, TurnCard, TurnCardId};
use crate::{Seat, Text, text};

/// The card that ends the round being played.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Coming {
    /// A turn card.
    Card(TurnCardId),
    /// The Final Judgement.
    FinalJudgement,
}

impl Measure {
    /// How many the player has.
    pub fn of(self, player: &Player) -> u8 {
        match self {
            Self::Coins => player.coins,
            Self::Supporters => player.supporters,
            Self::Black => player.cards(Colour::Black),
            Self::White => player.cards(Colour::White),
            Self::Answers => player.answers.len() as u8,
            Self::TurnCards => player.turn_cards.len() as u8,
        }
    }

    fn key(self) -> &'static str {
        match self {
            Self::Coins => "coins",
            Self::Supporters => "supporters",
            Self::Black => "black",
            Self::White => "white",
            Self::Answers => "answers",
            Self::TurnCards => "turn-cards",
        }
    }
}

impl Target {
    /// Whom it fits, in a sentence.
    pub fn explain(self) -> Text {
        match self {
            Self::Most(measure) => text!("judgement-to-most", of = measure.key()),
            Self::Fewest(measure) => text!("judgement-to-fewest", of = measure.key()),
            Self::Reached { count, of } => text!("judgement-to-reached", count = count, of = of.key()),
            Self::Did(Deed::Coin) => text!("judgement-to-coin"),
            Self::Did(Deed::Bought) => text!("judgement-to-bought"),
            Self::Did(Deed::Black) => text!("judgement-to-black"),
            Self::Did(Deed::White) => text!("judgement-to-white"),
            Self::Did(Deed::Power) => text!("judgement-to-power"),
        }
    }

    fn fits(self, player: &Player, all: &[Player]) -> bool {
        match self {
            Self::Most(measure) => {
                let own = measure.of(player);
                own > 0 && all.iter().all(|other| measure.of(other) <= own)
            }
            Self::Fewest(measure) => all.iter().all(|other| measure.of(other) >= measure.of(player)),
            Self::Reached { count, of } => of.of(player) >= count,
            Self::Did(Deed::Coin) => player.deeds.coin,
            Self::Did(Deed::Bought) => player.deeds.bought,
            Self::Did(Deed::Black) => player.deeds.black,
            Self::Did(Deed::White) => player.deeds.white,
            Self::Did(Deed::Power) => player.deeds.power,
        }
    }
}

impl Judgement {
    /// The card that lies face up, and will end this round.
    pub fn coming(&self) -> Option<Coming> {
        let card = self.drawn.get(self.round.checked_sub(1)? as usize);
        Some(card.map_or(Coming::FinalJudgement, |&card| Coming::Card(card)))
    }

    /// What is printed on a turn card.
    pub fn turn_card(&self, card: TurnCardId) -> &TurnCard {
        &self.content.turn_cards[card.index()]
    }

    /// Whom a turn card would fit as things stand, in the order of play.
    pub fn fitted_by(&self, card: TurnCardId) -> Vec<Seat> {
        let target = self.turn_card(card).to;
        self.order().filter(|&seat| target.fits(&self.players[seat], &self.players)).collect()
    }

    pub(super) fn begin_round(&mut self, card: Option<TurnCardId>, log: &mut Vec<Event>) {
        self.round += 1;
        self.drawn.extend(card);
        for (_, player) in self.players.each_mut() {
            player.deeds = Deeds::default();
        }
        log.push(Event::RoundBegan { round: self.round, card });
        self.play_from(0, log);
    }

    pub(super) fn end_round(&mut self, log: &mut Vec<Event>) {
        let Some(Coming::Card(card)) = self.coming() else {
            log.push(Event::FinalJudgement);
            self.phase = Phase::Unmask;
            return;
        };
        self.follow(card, log);
        if self.drawn.len() < self.deck.len() {
            self.phase = Phase::Draw;
        } else {
            self.begin_round(None, log);
        }
    }

    pub(super) fn follow(&mut self, card: TurnCardId, log: &mut Vec<Event>) {
        let seats = self.fitted_by(card);
        if let [only] = seats[..] {
            self.players[only].turn_cards.push(card);
        }
        log.push(Event::Followed { card, seats: seats.clone() });
        for seat in seats {
            self.affect(seat, self.turn_card(card).then, log);
        }
    }
}
