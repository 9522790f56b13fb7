//! The intrigue deck's clocks and keepers, and the personalities' powers.

use super::cards::CLOCK;
use super::flow::foul;
use super::{Answer, Clue, Downfall, Event, Feat, Keeper, Manor, Phase, Ploy, Way};
use crate::{Face, Foul, Handle, Seat};

impl Manor {
    /// The first card of a shuffle is the top of the deck.
    pub(super) fn take_deck(&mut self, shuffled: Vec<Handle>) {
        self.deck = shuffled;
        self.deck.reverse();
    }

    pub(super) fn restock(&mut self, shuffled: Vec<Handle>, log: &mut Vec<Event>) {
        self.take_deck(shuffled);
        self.used.clear();
        log.push(Event::Restocked);
    }

    pub(super) fn declare(&mut self, seat: Seat, answer: Answer, log: &mut Vec<Event>) -> Result<(), Foul> {
        match answer {
            Answer::Clock(true) => self.schedule([Phase::Clock(seat)]),
            Answer::Clock(false) => {
                self.deck.pop();
                self.players[seat].keepers += 1;
                log.push(Event::Kept { seat });
            }
            _ => return Err(foul(seat, "manor-foul-answer")),
        }
        Ok(())
    }

    pub(super) fn strike(&mut self, seat: Seat, face: Face, log: &mut Vec<Event>) -> Result<(), Foul> {
        if face != CLOCK {
            return Err(foul(seat, "manor-foul-no-clock"));
        }
        self.deck.pop();
        let again = self.clocks == self.rules.clocks();
        self.clocks += u8::from(!again);
        log.push(Event::Clock { seat, number: self.clocks, again });
        if self.clocks == self.rules.clocks() {
            self.schedule([Phase::Restock { clock: true }]);
            if again { self.schedule([Phase::Fate(seat)]) } else { self.put_out(seat, Downfall::Clock, log) }
        }
        Ok(())
    }

    pub(super) fn roll_for_clock(&mut self, seat: Seat, pips: u8, log: &mut Vec<Event>) {
        log.push(Event::Fate { seat, pips });
        if pips == 1 {
            self.put_out(seat, Downfall::Clock, log);
        }
    }

    /// The player's keepers leave the game unseen.
    pub(super) fn put_out(&mut self, seat: Seat, by: Downfall, log: &mut Vec<Event>) {
        let player = &mut self.players[seat];
        (player.out, player.keepers, player.summoned) = (Some(by), 0, false);
        log.push(Event::Out { seat, by });
        if by == Downfall::Clock {
            self.schedule([Phase::LayOpen(seat)]);
        }
    }

    pub(super) fn lay_open(&mut self, seat: Seat, faces: &[Face], log: &mut Vec<Event>) {
        let player = &mut self.players[seat];
        player.hand.clear();
        player.face_up = faces.iter().copied().filter_map(Clue::of).collect();
        log.push(Event::LaidOpen { seat, cards: player.face_up.clone() });
    }

    /// Discards a played keeper. Only the audit checks that the player held it: turning the card up would
    /// show when it was drawn, and so give away something about the player's other keepers.
    fn spend(&mut self, seat: Seat, keeper: Keeper, log: &mut Vec<Event>) {
        self.players[seat].keepers -= 1;
        self.used.push(keeper);
        log.push(Event::Played { seat, keeper });
    }

    pub(super) fn play_armed(
        &mut self,
        seat: Seat,
        keeper: Keeper,
        log: &mut Vec<Event>,
    ) -> Result<(), Foul> {
        if self.players[seat].keepers == 0 {
            return Err(foul(seat, "manor-foul-no-keeper"));
        }
        self.spend(seat, keeper, log);
        Ok(())
    }

    /// The player whom Light fingers would rob: the nearest on the right with cards face down.
    pub(super) fn on_the_right(&self) -> Option<Seat> {
        self.hidden_hands(self.turn.seat).last()
    }

    pub(super) fn play_keeper(&mut self, ploy: Ploy, phase: Phase, log: &mut Vec<Event>) {
        let seat = self.turn.seat;
        self.spend(seat, ploy.keeper(), log);
        match ploy {
            Ploy::SecondWind => {
                if let Phase::Move(steps) = phase {
                    self.schedule([Phase::Move(steps.saturating_add(self.rules.second_wind()))]);
                }
            }
            Ploy::ServantsStair(place) => self.arrive(place, Way::Stair, log),
            Ploy::Linger => self.stay(log),
            Ploy::Restless => self.begin_turn(seat, log),
            Ploy::LightFingers => {
                if let Some(of) = self.on_the_right() {
                    self.schedule([Phase::Fan(of), Phase::Glimpse(of), phase]);
                }
            }
            Ploy::FalseErrand(suspect) => {
                self.pawns[suspect.index()] = self.rules.start(suspect);
                if let Some(sent) = self.player_of(suspect) {
                    self.players[sent].summoned = false;
                }
                log.push(Event::SentBack { suspect });
                self.schedule([phase]);
            }
        }
    }

    pub(super) fn use_power(&mut self, feat: Feat, phase: Phase, log: &mut Vec<Event>) {
        let seat = self.turn.seat;
        self.players[seat].power_used = true;
        log.push(Event::Used { seat, power: feat.power() });
        // A power replaces a pending rumour. Any other phase is asked again afterwards.
        if !matches!(phase, Phase::Rumour { .. }) {
            self.schedule([phase]);
        }
        let here = self.here().room();
        match feat {
            Feat::MoveTwice => self.schedule([Phase::Start]),
            Feat::SecondRumour => self.agenda.extend(here.map(|room| Phase::Rumour { room, answers: 1 })),
            Feat::TwoAnswers => self.agenda.extend(here.map(|room| Phase::Rumour { room, answers: 2 })),
            Feat::Afar(room) => self.schedule([Phase::Rumour { room, answers: 1 }]),
            Feat::Glimpse(of) => self.schedule([Phase::Fan(of), Phase::Glimpse(of)]),
            Feat::Survey { draw: true } => self.schedule([Phase::Peer, Phase::Draw(seat)]),
            Feat::Survey { draw: false } => self.schedule([Phase::Peer]),
        }
    }
}
