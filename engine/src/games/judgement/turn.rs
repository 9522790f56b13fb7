//! A turn: answer a question, or go to the bank.

use super::{Choice, Colour, Event, Judgement, Kept, Phase, Reply};
use crate::{Foul, Seat, View, text};

/// After this many turns in a row at the bank, a player must answer.
const LONGEST_BANK_RUN: u8 = 2;

impl Judgement {
    /// Whether the seat has been to the bank so often that it must answer.
    pub fn must_answer(&self, seat: Seat) -> bool {
        self.players[seat].bank_run >= LONGEST_BANK_RUN && self.questions_left(seat) > 0
    }

    pub(super) fn turn_menu(&self, seat: Seat) -> Vec<Choice> {
        let mut menu = Vec::with_capacity(8);
        let has_question = self.questions_left(seat) > 0;
        if has_question {
            menu.extend(Reply::BOTH.map(Choice::Answer));
        }
        if !self.must_answer(seat) {
            let coins = self.players[seat].coins;
            if self.spare_coins() > 0 {
                menu.extend((0..=self.affordable(coins + 1)).map(|buy| Choice::Coin { buy }));
            } else {
                menu.extend((1..=self.affordable(coins)).map(Choice::Buy));
                if !has_question {
                    menu.push(Choice::Pass);
                }
            }
        }
        self.offer_power(seat, &mut menu);
        if self.may_name(seat) {
            menu.push(Choice::Name);
        }
        menu
    }

    /// Plays a pick from the seat's menu, and goes on to whatever follows it.
    pub(super) fn take_turn(&mut self, seat: Seat, choice: Choice, log: &mut Vec<Event>) {
        self.phase = Phase::Turn(seat);
        self.act(seat, choice, log);
        if self.phase == Phase::Turn(seat) {
            self.carry_on(seat, log);
        }
    }

    /// Plays the move that the seat sealed while its rivals bet.
    pub(super) fn show_move(
        &mut self,
        seat: Seat,
        opened: &[Choice],
        log: &mut Vec<Event>,
    ) -> Result<(), Foul> {
        match *opened {
            [choice] if self.turn_menu(seat).contains(&choice) => self.take_turn(seat, choice, log),
            _ => return Err(Foul { seat, text: text!("judgement-foul-no-move") }),
        }
        Ok(())
    }

    /// Does what the seat picked from its menu. An answer then waits for its colour.
    pub(super) fn act(&mut self, seat: Seat, choice: Choice, log: &mut Vec<Event>) {
        match choice {
            Choice::Answer(reply) => {
                log.push(Event::Answered { seat, question: self.players[seat].answers.len() as u8, reply });
                self.phase = Phase::Colour { seat, reply };
            }
            Choice::Coin { buy } => {
                self.bank -= 1;
                self.players[seat].coins += 1;
                self.players[seat].deeds.coin = true;
                log.push(Event::TookCoin { seat });
                self.leave_bank(seat, buy, log);
            }
            Choice::Buy(supporters) => self.leave_bank(seat, supporters, log),
            Choice::Pass => {
                log.push(Event::Passed { seat });
                self.actions -= 1;
            }
            Choice::Power => self.use_power(seat, None, log),
            Choice::Poach(rival) => self.use_power(seat, Some(rival), log),
            Choice::Name => {
                log.push(Event::Dared { seat });
                self.phase = Phase::Name(seat);
            }
            Choice::Set(_) | Choice::Hand(_) | Choice::Figure(_) | Choice::NoBet | Choice::Bet(_) => {
                unreachable!("a turn's menu has none of these")
            }
        }
    }

    fn leave_bank(&mut self, seat: Seat, supporters: u8, log: &mut Vec<Event>) {
        if supporters > 0 {
            self.buy(seat, supporters, supporters * self.content.numbers.supporter_price, log);
        }
        self.players[seat].bank_run += 1;
        self.actions -= 1;
    }

    /// The true colour of the answer that is waiting for one, for the seat that holds the figure.
    pub(super) fn true_colour(view: View<'_, Self>) -> Option<Colour> {
        let Phase::Colour { seat, reply } = view.game.phase else { return None };
        Some(view.game.question()?.colour(reply, view.game.figure_of(seat, view.faces)?))
    }

    /// The seat keeps its answer, in the colour declared, and takes the consequence.
    pub(super) fn keep(&mut self, seat: Seat, kept: Kept, log: &mut Vec<Event>) {
        let question = self.players[seat].answers.len();
        let consequence = self.next_question(seat).map(|asked| asked[kept.reply].then).unwrap_or_default();
        self.players[seat].keep(kept);
        log.push(Event::Coloured { seat, question: question as u8, colour: kept.colour });
        self.affect(seat, consequence, log);
        self.settle_encore(seat, kept.colour == Colour::Black, log);
        self.actions -= 1;
    }

    /// Goes on with the seat's turn if it has an action left, and with the round if not.
    pub(super) fn carry_on(&mut self, seat: Seat, log: &mut Vec<Event>) {
        if self.actions > 0 {
            self.call_on(seat);
        } else {
            self.clear_bets(seat);
            self.play_from(self.place_of(seat) + 1, log);
        }
    }

    /// Gives the turn to the first seat, from that place in the order on, that does not miss it.
    pub(super) fn play_from(&mut self, place: usize, log: &mut Vec<Event>) {
        for seat in self.order().skip(place) {
            let player = &mut self.players[seat];
            if player.turns_to_miss == 0 {
                self.actions = 1;
                self.call_on(seat);
                return;
            }
            player.turns_to_miss -= 1;
            player.bank_run = 0;
            log.push(Event::MissedTurn { seat });
        }
        self.end_round(log);
    }
}
