//! The last judgement: the scores, and the breaking of a tie.

use super::effect::{COIN_POINTS, SUPPORTER_POINTS};
use super::{Choice, Colour, Decider, Event, FigureId, Judgement, Phase, Player, PowerCard};
use crate::{Face, Foul, Seat, text};

/// After this many throws with no winner, lots are drawn, so that stubborn players still finish.
pub(super) const MOST_THROWS: u8 = 10;

/// One line of a score.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Term {
    Coins,
    Black,
    White,
    Supporters,
    TurnCards,
    Power,
}

impl Term {
    /// Every term, in the order of counting.
    pub const ALL: [Self; 6] =
        [Self::Coins, Self::Black, Self::White, Self::Supporters, Self::TurnCards, Self::Power];

    /// What each one scores.
    pub fn each(self) -> u8 {
        match self {
            Self::Coins => COIN_POINTS,
            Self::White | Self::Power => 1,
            Self::Black | Self::TurnCards => 2,
            Self::Supporters => SUPPORTER_POINTS,
        }
    }

    /// How many the player has.
    pub fn count(self, player: &Player) -> u8 {
        match self {
            Self::Coins => player.coins,
            Self::Black => player.cards(Colour::Black),
            Self::White => player.cards(Colour::White),
            Self::Supporters => player.supporters,
            Self::TurnCards => player.turn_cards.len() as u8,
            Self::Power => u8::from(player.power != PowerCard::FaceDown),
        }
    }

    /// What the player scores for it.
    pub fn points(self, player: &Player) -> u16 {
        u16::from(self.count(player)) * u16::from(self.each())
    }
}

impl Player {
    /// What they would score if the game ended now. A name counts only once they are unmasked.
    pub fn score(&self) -> u16 {
        let printed: u16 = Term::ALL.iter().map(|term| term.points(self)).sum();
        (printed + u16::from(self.bet_points())).saturating_add_signed(self.naming_points())
    }

    /// The points that their bets have scored.
    pub fn bet_points(&self) -> u8 {
        self.career.as_ref().map_or(0, |career| career.bet_points)
    }
}

impl Judgement {
    /// Who can still win, once the scores are counted.
    pub fn contenders(&self) -> &[Seat] {
        &self.contenders
    }

    pub(super) fn unmask(&mut self, faces: Vec<Face>, log: &mut Vec<Event>) {
        for ((seat, player), face) in self.players.each_mut().zip(faces) {
            let figure = FigureId::on(face);
            player.figure = Some(figure);
            log.push(Event::Unmasked { seat, figure, score: player.score() });
        }
        self.contenders = self.players.seats().collect();
        self.keep_best(Player::score);
        if self.settle(Decider::Points) {
            return;
        }
        self.keep_best(|player| player.answers.len() as u16);
        if !self.settle(Decider::Answers) {
            log.push(Event::Tied { seats: self.contenders.clone() });
            self.phase = Phase::Throw;
        }
    }

    fn keep_best(&mut self, by: fn(&Player) -> u16) {
        let best = self.contenders.iter().map(|&seat| by(&self.players[seat])).max();
        self.contenders.retain(|&seat| Some(by(&self.players[seat])) == best);
    }

    /// Ends the game if one contender is left.
    fn settle(&mut self, by: Decider) -> bool {
        if let [winner] = self.contenders[..] {
            self.phase = Phase::Over { winner, by };
        }
        self.contenders.len() == 1
    }

    /// Resolves a throw. Every beaten player drops out, unless all are beaten.
    pub(super) fn show_hands(
        &mut self,
        opened: Vec<(Seat, Vec<Choice>)>,
        log: &mut Vec<Event>,
    ) -> Result<(), Foul> {
        let mut hands = Vec::new();
        for (seat, choices) in opened {
            let [Choice::Hand(hand)] = choices[..] else {
                return Err(Foul { seat, text: text!("judgement-foul-no-hand") });
            };
            hands.push((seat, hand));
            log.push(Event::Threw { seat, hand });
        }
        let unbeaten = hands.iter().filter(|(_, own)| !hands.iter().any(|(_, other)| other.beats(*own)));
        let unbeaten: Vec<Seat> = unbeaten.map(|&(seat, _)| seat).collect();
        if !unbeaten.is_empty() {
            self.contenders = unbeaten;
        }
        self.throws += 1;
        if !self.settle(Decider::Hands) {
            log.push(Event::Tied { seats: self.contenders.clone() });
            self.phase = if self.throws < MOST_THROWS { Phase::Throw } else { Phase::LastLots };
        }
        Ok(())
    }
}
