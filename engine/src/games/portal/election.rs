//! Electing and deposing the Saviour (P20, P21).

use super::task::{Ballot, Log, Task};
use super::{Choice, Event, Goods, Office, Portal};
use crate::{Foul, Seat, text};

const CANCEL_TOKENS: u8 = 3;

impl Portal {
    pub(super) fn voters(&self, ballot: &Ballot) -> Vec<Seat> {
        match ballot {
            Ballot::Election { .. } => self.playing().collect(),
            Ballot::Confidence => self.mortals().collect(),
        }
    }

    pub(super) fn call_election(&mut self, barred: Option<Seat>, log: &mut Log) {
        let candidates: Vec<Seat> = self.playing().filter(|&seat| Some(seat) != barred).collect();
        match candidates[..] {
            [only] => self.enthrone(only, log),
            _ => self.next([Task::Seal(Ballot::Election { candidates, is_second: false })]),
        }
    }

    pub(super) fn call_confidence_vote(&mut self) {
        self.next([Task::Seal(Ballot::Confidence)]);
    }

    pub(super) fn count(
        &mut self,
        ballot: Ballot,
        opened: Vec<(Seat, Vec<Choice>)>,
        log: &mut Log,
    ) -> Result<(), Foul> {
        let options = ballot.options();
        let mut votes = Vec::new();
        for (seat, marked) in opened {
            log.push(match marked[..] {
                [vote @ Choice::Vote(candidate)] if options.contains(&vote) => {
                    Event::Voted { seat, candidate }
                }
                [vote @ Choice::Depose(depose)] if options.contains(&vote) => Event::Judged { seat, depose },
                _ => return Err(Foul { seat, text: text!("portal-foul-ballot") }),
            });
            votes.extend(marked);
        }
        let tally = |choice: Choice| votes.iter().filter(|&&vote| vote == choice).count();
        match ballot {
            Ballot::Confidence => {
                self.judge(tally(Choice::Depose(true)) >= tally(Choice::Depose(false)), log)
            }
            Ballot::Election { mut candidates, is_second } => {
                let most = options.into_iter().map(tally).max();
                candidates.retain(|&candidate| Some(tally(Choice::Vote(candidate))) == most);
                if let [winner] = candidates[..] {
                    self.enthrone(winner, log);
                    return Ok(());
                }
                log.push(Event::Tied { candidates: candidates.clone(), lots: is_second });
                self.next([match is_second {
                    true => Task::Lot(candidates),
                    false => Task::Seal(Ballot::Election { candidates, is_second: true }),
                }]);
            }
        }
        Ok(())
    }

    fn judge(&mut self, deposed: bool, log: &mut Log) {
        let Some(saviour) = self.saviour() else { return };
        log.push(Event::Verdict { saviour, deposed });
        if deposed {
            self.office = None;
            self.unload(saviour, Goods::NONE, log);
            self.next([Task::Elect { barred: Some(saviour) }]);
        }
    }

    pub(super) fn enthrone(&mut self, seat: Seat, log: &mut Log) {
        self.office = Some(Office { seat, tokens: CANCEL_TOKENS });
        log.push(Event::Elected(seat));
        let goods = self.players[seat].goods;
        self.unload(seat, goods.commonest(goods.total().saturating_sub(self.hand_limit(seat))), log);
    }
}
