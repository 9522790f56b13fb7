//! Rumours, and the asking round the table.

use super::flow::foul;
use super::{Answer, Asking, Clue, Event, Keeper, Manor, Phase, Reply, Spot, Theory};
use crate::{Foul, Request, Seat};

impl Manor {
    pub(super) fn start_rumour(&mut self, theory: Theory, wanted: u8, log: &mut Vec<Event>) {
        let (asker, room) = (self.turn.seat, Spot::Room(theory.room));
        log.push(Event::Rumour { seat: asker, theory });
        self.turn.rumoured = true;
        self.weapons[theory.weapon.index()] = room;
        let moved = std::mem::replace(&mut self.pawns[theory.suspect.index()], room) != room;
        if moved
            && let Some(seat) = self.player_of(theory.suspect)
            && seat != asker
            && self.is_in(seat)
        {
            self.players[seat].summoned = true;
            self.schedule([Phase::Offer(seat)]);
        }
        self.asking = Some(Asking { asker, theory, replies: Vec::new(), wanted, viewers: Vec::new() });
        self.ask_next(log);
    }

    fn ask_next(&mut self, log: &mut Vec<Event>) {
        let Some(asking) = self.asking.as_ref().filter(|asking| asking.wanted > 0) else { return };
        let next = self.hidden_hands(asking.asker).nth(asking.replies.len());
        match next {
            Some(seat) => self.schedule([Phase::Ask(seat)]),
            None if asking.viewers.is_empty() => {
                log.push(Event::Unanswered { seat: asking.asker, theory: asking.theory });
            }
            None => {}
        }
    }

    pub(super) fn reply(&mut self, seat: Seat, answer: Answer, log: &mut Vec<Event>) -> Result<(), Foul> {
        let (Answer::Rumour(reply), Some(asking)) = (answer, &mut self.asking) else {
            return Err(foul(seat, "manor-foul-answer"));
        };
        asking.replies.push((seat, reply));
        log.push(Event::Replied { seat, theory: asking.theory, reply });
        match reply {
            Reply::HoldsOne => {
                asking.viewers = vec![asking.asker];
                self.schedule([Phase::Keyhole(seat), Phase::Show(seat)]);
                return Ok(());
            }
            Reply::NoComment => self.play_armed(seat, Keeper::NoComment, log)?,
            Reply::HoldsNone => {}
        }
        self.ask_next(log);
        Ok(())
    }

    /// Everybody who might have a Keyhole armed. All are asked, so that being asked says nothing.
    pub(super) fn eavesdroppers(&self, shower: Seat) -> impl Iterator<Item = Seat> {
        let onlookers = self.players.seats().filter(move |&seat| seat != shower && seat != self.turn.seat);
        onlookers.filter(|&seat| self.players[seat].keepers > 0)
    }

    pub(super) fn come_to_keyhole(
        &mut self,
        answers: &[(Seat, Answer)],
        log: &mut Vec<Event>,
    ) -> Result<(), Foul> {
        for &(seat, answer) in answers {
            let Answer::Keyhole(plays) = answer else { return Err(foul(seat, "manor-foul-answer")) };
            if plays && let Some(asking) = &mut self.asking {
                asking.viewers.push(seat);
                self.play_armed(seat, Keeper::Keyhole, log)?;
            }
        }
        Ok(())
    }

    pub(super) fn show(&self, seat: Seat) -> Request {
        let mut to: Vec<Seat> = self.asking.iter().flat_map(|asking| &asking.viewers).copied().collect();
        to.sort();
        let wanted = self.asking.iter().flat_map(|asking| asking.theory.clues()).map(Clue::face).collect();
        Request::Show { seat, to, among: self.players[seat].hand.clone(), wanted }
    }

    pub(super) fn shown(&mut self, seat: Seat, log: &mut Vec<Event>) {
        if let Some(asking) = &mut self.asking {
            asking.wanted -= 1;
            log.push(Event::Showed { seat, to: asking.viewers.clone() });
        }
        self.ask_next(log);
    }
}
