//! The turn cards, one of which is followed at the end of each round.

use super::player::Deeds;
use super::{Colour, Deed, Event, Judgement, Measure, Phase, Player, Target, TurnCard, TurnCardId};
use crate::{Seat, Text, text};
use std::cmp::Reverse;

/// The card that ends the round being played.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Coming {
    /// A turn card.
    Card(TurnCardId),
    /// A turn card that stays face down until all have played.
    Unseen,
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

    fn fits<'a>(self, player: &Player, mut all: impl Iterator<Item = &'a Player>) -> bool {
        match self {
            Self::Most(measure) => {
                let own = measure.of(player);
                own > 0 && all.all(|other| measure.of(other) <= own)
            }
            Self::Fewest(measure) => all.all(|other| measure.of(other) >= measure.of(player)),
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
    /// The card that will end this round.
    pub fn coming(&self) -> Option<Coming> {
        let card = self.drawn.get(self.round.checked_sub(1)? as usize);
        Some(match card {
            Some(&card) => Coming::Card(card),
            None if self.round < self.rounds() => Coming::Unseen,
            None => Coming::FinalJudgement,
        })
    }

    /// What is printed on a turn card.
    pub fn turn_card(&self, card: TurnCardId) -> &TurnCard {
        &self.content.turn_cards[card.index()]
    }

    /// Whom a turn card would fit as things stand, in the order of play.
    pub fn fitted_by(&self, card: TurnCardId) -> Vec<Seat> {
        let card = self.turn_card(card);
        let fits = |&seat: &Seat| {
            card.to.fits(&self.players[seat], self.in_reach_of(card).map(|other| &self.players[other]))
        };
        self.in_reach_of(card).filter(fits).collect()
    }

    /// The seats that are far enough behind for the card, in the order of play. For most cards that is all.
    pub fn in_reach_of(&self, card: &TurnCard) -> impl Iterator<Item = Seat> {
        let least = u16::from(card.behind);
        self.order().filter(move |&seat| self.players[seat].behind() >= least)
    }

    /// Who would keep a card that fitted these seats, which are in the order of play.
    pub fn keeper(&self, seats: &[Seat]) -> Option<Seat> {
        if seats.len() > 1 && !self.content.switches.shared_cards_are_kept {
            return None;
        }
        seats.iter().copied().min_by_key(|&seat| Reverse(self.players[seat].behind()))
    }

    /// Takes a card that has just been turned up. Under the classic rules it ends the round, and else it
    /// begins one.
    pub(super) fn turn_up(&mut self, card: TurnCardId, log: &mut Vec<Event>) {
        if self.content.switches.cards_unseen {
            self.drawn.push(card);
            self.follow(card, log);
            self.begin_round(None, log);
        } else {
            self.begin_round(Some(card), log);
        }
    }

    pub(super) fn begin_round(&mut self, card: Option<TurnCardId>, log: &mut Vec<Event>) {
        self.round += 1;
        self.drawn.extend(card);
        let best = self.players.iter().map(Player::score).max().unwrap_or(0);
        for (_, player) in self.players.each_mut() {
            let behind = best - player.score();
            player.deeds = Deeds::default();
            if let Some(career) = &mut player.career {
                career.behind = behind;
            }
        }
        log.push(match self.coming() {
            Some(Coming::Unseen) => Event::RoundBeganUnseen { round: self.round },
            _ => Event::RoundBegan { round: self.round, card },
        });
        if let Some(card) = card.map(|card| self.turn_card(card)).filter(|card| card.is_comeback()) {
            log.push(Event::Trailing { seats: self.in_reach_of(card).collect() });
        }
        self.play_from(0, log);
    }

    pub(super) fn end_round(&mut self, log: &mut Vec<Event>) {
        match self.coming() {
            Some(Coming::Card(card)) => {
                self.follow(card, log);
                if self.drawn.len() < self.deck.len() {
                    self.phase = Phase::Draw;
                } else {
                    self.begin_round(None, log);
                }
            }
            Some(Coming::Unseen) => self.phase = Phase::Draw,
            _ => {
                log.push(Event::FinalJudgement);
                self.phase = if self.namers().is_empty() { Phase::Unmask } else { Phase::DeclareNames };
            }
        }
    }

    pub(super) fn follow(&mut self, card: TurnCardId, log: &mut Vec<Event>) {
        let seats = self.fitted_by(card);
        log.push(Event::Followed { card, seats: seats.clone() });
        if let Some(seat) = self.keeper(&seats) {
            self.players[seat].turn_cards.push(card);
            if seats.len() > 1 {
                log.push(Event::KeptCard { seat, card });
            }
        }
        for seat in seats {
            self.affect(seat, self.turn_card(card).then, log);
        }
    }
}
