//! The accusation, and the end.

use super::flow::foul;
use super::{Answer, Choice, Clue, Downfall, Event, Manor, Phase, Theory};
use crate::{Face, Foul, text};

impl Manor {
    pub(super) fn accuse(&mut self, opened: &[Choice], log: &mut Vec<Event>) -> Result<(), Foul> {
        let seat = self.turn.seat;
        let theory = match *opened {
            [Choice::Decline] => return Ok(()),
            [Choice::Accuse, Choice::Name(who), Choice::Name(what), Choice::Name(place)] => {
                Theory::of([who, what, place].into_iter().filter(|&clue| self.rules.has(clue)))
            }
            _ => None,
        };
        let theory = theory.ok_or_else(|| foul(seat, "manor-foul-accusation"))?;
        log.push(Event::Accused { seat, theory });
        self.schedule([Phase::Check(theory), Phase::Verdict(theory)]);
        Ok(())
    }

    pub(super) fn verdict(
        &mut self,
        theory: Theory,
        answer: Answer,
        log: &mut Vec<Event>,
    ) -> Result<(), Foul> {
        let seat = self.turn.seat;
        match answer {
            Answer::Right(true) => self.schedule([Phase::Reveal(Some(theory))]),
            Answer::Right(false) => {
                log.push(Event::Wrong { seat, theory });
                self.put_out(seat, Downfall::Accusation, log);
            }
            _ => return Err(foul(seat, "manor-foul-answer")),
        }
        Ok(())
    }

    pub(super) fn reveal(
        &mut self,
        claimed: Option<Theory>,
        faces: &[Face],
        log: &mut Vec<Event>,
    ) -> Result<(), Foul> {
        let seat = self.turn.seat;
        let theory = Theory::of(faces.iter().copied().filter_map(Clue::of))
            .expect("a proved shuffle leaves one card of each kind in the envelope");
        if let Some(said) = claimed.filter(|&said| said != theory) {
            let text = text!("manor-lie-won", said = self.say(said), truth = self.say(theory));
            return Err(Foul { seat, text });
        }
        self.winner = claimed.map(|_| seat);
        self.solution = Some(theory);
        self.agenda.clear();
        log.push(Event::Opened { theory });
        Ok(())
    }
}
