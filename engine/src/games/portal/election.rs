//! Sealed ballots, and electing and deposing the Saviour (P20, P21).

use super::talk::ground_of;
use super::task::{Ballot, Log, Task};
use super::{Choice, Event, Goods, Office, Portal};
use crate::{Foul, Seat, text};

pub(super) const CANCEL_TOKENS: u8 = 3;

impl Portal {
    /// A watched player has no vote, and cannot stand.
    pub(super) fn voters(&self, ballot: &Ballot) -> Vec<Seat> {
        let is_free = |&seat: &Seat| !self.is_watched(seat);
        match ballot {
            Ballot::Election { .. } => self.playing().filter(is_free).collect(),
            Ballot::Confidence => self.mortals().filter(is_free).collect(),
            Ballot::Claims => self.layers().collect(),
            Ballot::Talk => self.players.seats().collect(),
        }
    }

    /// The most choices that one player's ballot holds.
    pub(super) fn parts_of(&self, ballot: &Ballot) -> u8 {
        match ballot {
            Ballot::Election { .. } | Ballot::Confidence => 1 + u8::from(self.rules.switches.talk),
            Ballot::Claims => 1,
            // Two looks are reported, and then a player is named with a reason.
            Ballot::Talk => 4,
        }
    }

    /// The options for the next part of a ballot. There are none once it is complete.
    pub(super) fn ballot_options(&self, ballot: &Ballot, seat: Seat, picked: &[Choice]) -> Vec<Choice> {
        match (ballot, picked.last()) {
            (Ballot::Talk, _) => self.remarks(seat, picked),
            (_, Some(&last)) => self.reasons(last),
            (Ballot::Election { candidates, .. }, None) => {
                candidates.iter().copied().map(Choice::Vote).collect()
            }
            (Ballot::Confidence, None) => vec![Choice::Depose(false), Choice::Depose(true)],
            (Ballot::Claims, None) => self.claims(),
        }
    }

    pub(super) fn call_election(&mut self, barred: Option<Seat>, log: &mut Log) {
        let stands = |&seat: &Seat| Some(seat) != barred && !self.is_watched(seat);
        let candidates: Vec<Seat> = self.playing().filter(stands).collect();
        match candidates[..] {
            [only] => self.enthrone(only, log),
            _ => self.schedule([Task::Seal(Ballot::Election { candidates, is_second: false })]),
        }
    }

    pub(super) fn call_confidence_vote(&mut self) {
        self.schedule([Task::Seal(Ballot::Confidence)]);
    }

    pub(super) fn count(
        &mut self,
        ballot: Ballot,
        opened: Vec<(Seat, Vec<Choice>)>,
        log: &mut Log,
    ) -> Result<(), Foul> {
        for &(seat, ref parts) in &opened {
            let options = |count: usize| self.ballot_options(&ballot, seat, &parts[..count]);
            let is_legal = (0..parts.len()).all(|at| options(at).contains(&parts[at]));
            if !is_legal || !options(parts.len()).is_empty() {
                return Err(Foul { seat, text: text!("portal-foul-ballot") });
            }
            let ground = ground_of(parts);
            match parts[0] {
                Choice::Vote(candidate) => log.push(Event::Voted { seat, candidate, ground }),
                Choice::Depose(depose) => log.push(Event::Judged { seat, depose, ground }),
                _ => {}
            }
        }
        let tally = |choice: Choice| opened.iter().filter(|(_, parts)| parts[0] == choice).count();
        match ballot {
            Ballot::Claims => self.hear_claims(&opened, log),
            Ballot::Talk => self.hear_talk(&opened, log),
            Ballot::Confidence => {
                self.judge(tally(Choice::Depose(true)) >= tally(Choice::Depose(false)), log)
            }
            Ballot::Election { mut candidates, is_second } => {
                let most = candidates.iter().map(|&candidate| tally(Choice::Vote(candidate))).max();
                candidates.retain(|&candidate| Some(tally(Choice::Vote(candidate))) == most);
                if let [winner] = candidates[..] {
                    self.enthrone(winner, log);
                    return Ok(());
                }
                log.push(Event::Tied { candidates: candidates.clone(), lots: is_second });
                self.schedule([match is_second {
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
            self.schedule([Task::Elect { barred: Some(saviour) }]);
        }
    }

    pub(super) fn enthrone(&mut self, seat: Seat, log: &mut Log) {
        self.office = Some(Office { seat, tokens: CANCEL_TOKENS });
        log.push(Event::Elected(seat));
        let goods = self.players[seat].goods;
        self.unload(seat, goods.commonest(goods.total().saturating_sub(self.hand_limit(seat))), log);
    }
}
