//! The tactics that play the protocol against itself. [`Trick`] says what each does.

use super::mail::{Mail, is_vote, is_yes};
use super::{Adversary, Time, Trick};
use crate::format::block;
use crate::format::evidence::Evidence;
use crate::format::message::{Message, MessageKind};
use crate::format::packet::{Proposal, Serial};
use crate::format::position::ChainPosition;
use crate::format::vote::Vote;
use crate::{MachineId, Motion, RecordStep};
use rand::RngExt;
use rand::seq::IndexedRandom;

/// Each flood is a little past the limit that `docs/contributing/protocol.md` states.
const FLOOD_OF_VOTES: u32 = 300;
const FLOOD_OF_EARLY_MESSAGES: u32 = 300;
const FLOOD_OF_ACCUSATIONS: u32 = 10;
/// Made-up ballots start at this number, so that they do not clash with the puppet's own votes.
const UNUSED_BALLOT: u32 = 100;
/// Random votes end after this long.
const RANDOM_VOTING: Time = 8_000;

impl Adversary {
    pub(super) fn play(&mut self, tactic: Trick, now: Time, mail: &mut Mail<'_>) {
        let is_due = now >= self.next_strike;
        let has_struck = match tactic {
            Trick::SecondLastVote if is_due => self.vote_again_after_the_stop(mail),
            Trick::ExtremeBallots if is_due => self.lure_into_extreme_ballots(mail),
            Trick::FloodOfNoes
            | Trick::FloodOfYeses
            | Trick::FloodOfEarlyMessages
            | Trick::FloodOfAccusations
                if is_due =>
            {
                self.flood(tactic, mail);
                true
            }
            Trick::EarlierStop => self.stop_earlier(now, is_due, mail),
            _ => false,
        };
        if has_struck {
            self.next_strike = Time::MAX;
        }
        match tactic {
            Trick::TwoFacedVotes => self.turn_yeses_to_noes(mail),
            Trick::LateVotes => self.delay_votes(now, mail),
            Trick::YesToEverybody => self.say_yes_to_everybody(mail),
            Trick::RandomVotes if now < self.scheme.strikes_at + RANDOM_VOTING => {
                self.vote_at_random(now, mail)
            }
            Trick::ExtremeStatus => self.claim_extremes(mail),
            _ => {}
        }
    }

    fn turn_yeses_to_noes(&self, mail: &mut Mail<'_>) {
        let (me, victim) = (mail.me, self.scheme.victim);
        for (_, yes) in mail.take(|to, message| to == victim && message.header.by == me && is_yes(message)) {
            let no = mail.sign(yes.header.kind, yes.header.position, &Vote::No);
            mail.send(victim, vec![no], Trick::TwoFacedVotes);
        }
    }

    fn vote_again_after_the_stop(&self, mail: &mut Mail<'_>) -> bool {
        let Some(stop) = mail.puppet.blocks().last().filter(|block| block.is_stop()) else { return false };
        let no = mail.sign(stop.kind, earlier_position(mail, 1), &Vote::No);
        let victim = self.scheme.victim;
        // The victim's record must still be open when the second vote comes.
        mail.take(|to, message| to == victim && message.header.kind == MessageKind::Reveal);
        mail.send(victim, vec![no], Trick::SecondLastVote);
        true
    }

    fn has_voted(&self, like: &Message) -> bool {
        let ballot = |vote: &Message| (vote.header.kind, vote.header.position);
        self.votes.iter().any(|(own, _)| ballot(own) == ballot(like))
    }

    fn delay_votes(&mut self, now: Time, mail: &mut Mail<'_>) {
        for (_, vote) in mail.take_own(is_vote) {
            if !self.has_voted(&vote) {
                let delay = *[1_000, 3_000, 6_000, 15_000].choose(&mut self.rng).unwrap();
                self.votes.push((vote, now + delay));
            }
        }
        for (vote, due) in self.votes.iter_mut().filter(|(_, due)| now >= *due) {
            mail.send(self.scheme.victim, vec![vote.clone()], Trick::LateVotes);
            *due = Time::MAX;
        }
    }

    fn say_yes_to_everybody(&mut self, mail: &mut Mail<'_>) {
        let me = mail.me;
        mail.take(|_, message| message.header.by != me || is_vote(message.header.kind));
        for asked in std::mem::take(&mut self.asked) {
            // Two votes in one ballot would name it, so it answers a second asker with a ballot of its own.
            let (position, vote) = (asked.header.position, asked.decode::<Vote>().unwrap());
            let same = self.votes.iter().find(|(own, _)| {
                (own.header.kind, own.header.position, &own.body)
                    == (asked.header.kind, position, &asked.body)
            });
            let yes = match same {
                Some((own, _)) => own.clone(),
                None if self.has_voted(&asked) => {
                    mail.vote(position, UNUSED_BALLOT + self.votes.len() as u32, vote)
                }
                None => mail.sign(asked.header.kind, position, &vote),
            };
            if self.votes.len() < UNUSED_BALLOT as usize {
                self.votes.push((yes.clone(), Time::MAX));
                mail.send(asked.header.by, vec![yes], Trick::YesToEverybody);
            }
        }
    }

    fn vote_at_random(&mut self, now: Time, mail: &mut Mail<'_>) {
        let victim = self.scheme.victim;
        if now >= self.next_strike {
            self.next_strike = now + self.rng.random_range(100..1_500);
            let machines = mail.puppet.terms().machines.len() as u8;
            let anybody = MachineId(self.rng.random_range(0..machines));
            let motions = [
                Motion::TakeOver(victim),
                Motion::TakeOver(anybody),
                Motion::HandOver(mail.me),
                Motion::Return(anybody),
                Motion::Stop(Some(victim)),
                Motion::Stop(Some(anybody)),
                Motion::Stop(None),
            ];
            let motion = *motions.choose(&mut self.rng).unwrap();
            self.proposal = self.rng.random_ratio(1, 2).then_some(motion);
            let number = *[0, 1, 2, 3, 4, UNUSED_BALLOT, 65_000, u32::MAX].choose(&mut self.rng).unwrap();
            let position = earlier_position(mail, *[0, 0, 0, 1, 2].choose(&mut self.rng).unwrap());
            let vote = if self.rng.random_ratio(1, 5) { Vote::No } else { Vote::Yes(motion) };
            let vote = mail.vote(position, number, vote);
            let addressees: Vec<_> = mail.peers().into_iter().filter(|_| self.rng.random()).collect();
            if !self.has_voted(&vote) {
                for to in addressees {
                    mail.send(to, vec![vote.clone()], Trick::RandomVotes);
                }
                self.votes.push((vote, Time::MAX));
            }
        }
        if let Some(motion) = self.proposal
            && let Some(status) = mail.take_status(victim)
        {
            let proposal = Proposal { serial: Serial { run: 0, count: self.next_strike }, motion };
            let status = mail.with_heartbeat(status, |heartbeat, _| heartbeat.proposal = Some(proposal));
            mail.send_status(victim, status, Trick::RandomVotes);
        }
    }

    /// Only the victim sees the proposal, so the others say no. The liar waits until the table needs its move.
    fn lure_into_extreme_ballots(&mut self, mail: &mut Mail<'_>) -> bool {
        let Some(status) = self.status.clone() else { return false };
        if mail.puppet.prompts().is_empty() {
            return false;
        }
        let handover = Motion::HandOver(mail.me);
        let motion = if mail.puppet.may_propose(handover) { handover } else { Motion::Stop(None) };
        // A ladder climbs in strides that a limit on each stride would allow.
        let ladder = |stride: u32| (1..=4).map(|rung| rung * stride).collect();
        let choices: [Vec<u32>; 6] =
            [vec![u32::MAX], vec![u32::MAX], vec![u32::MAX - 1], ladder(65_535), ladder(1_000), ladder(60)];
        let numbers = choices.choose(&mut self.rng).unwrap();
        let yeses = numbers.iter().map(|&number| mail.vote(mail.position(), number, Vote::Yes(motion)));
        mail.send(self.scheme.victim, yeses.collect(), Trick::ExtremeBallots);
        for to in mail.peers() {
            let is_victim = to == self.scheme.victim;
            let status = mail.with_heartbeat(status.clone(), |heartbeat, _| {
                heartbeat.serial.count += if is_victim { 1 } else { 2 };
                heartbeat.proposal = is_victim.then_some(Proposal { serial: heartbeat.serial, motion });
            });
            mail.send_status(to, status, Trick::ExtremeBallots);
        }
        self.walks_out = true;
        true
    }

    fn claim_extremes(&mut self, mail: &mut Mail<'_>) {
        for to in mail.peers() {
            let Some(mut status) = mail.take_status(to) else { continue };
            let step = RecordStep(*[0, mail.position().step.0 + 1, u32::MAX].choose(&mut self.rng).unwrap());
            status.locator.insert(0, ChainPosition { step, ..mail.position() });
            status.holds.push(u64::MAX);
            status.hears = vec![MachineId(u8::MAX)];
            let is_last = self.rng.random_ratio(1, 4);
            let status = mail.with_heartbeat(status, |heartbeat, position| {
                (position.step, heartbeat.done, heartbeat.is_recovering) = (step, true, true);
                // It claims to hold a message of each machine that is recovering, and never sends it.
                for held in &mut heartbeat.holds {
                    held.ids.push(u64::MAX);
                }
                if is_last {
                    heartbeat.serial = Serial { run: u32::MAX, count: u64::MAX };
                }
            });
            mail.send_status(to, status, Trick::ExtremeStatus);
        }
    }

    fn stop_earlier(&mut self, now: Time, is_due: bool, mail: &mut Mail<'_>) -> bool {
        let Some(ended_at) = self.ended_at else { return false };
        mail.take_own(is_vote);
        // The victim needs a moment to see the end.
        if !is_due || now < ended_at + 500 {
            return false;
        }
        let has_stopped = mail.puppet.blocks().last().is_some_and(|block| block.is_stop());
        let position = earlier_position(mail, usize::from(has_stopped) + self.rng.random_range(1..=2));
        let yes = mail.vote(position, UNUSED_BALLOT, Vote::Yes(Motion::Stop(Some(self.scheme.victim))));
        for to in mail.peers() {
            mail.send(to, vec![yes.clone()], Trick::EarlierStop);
        }
        true
    }

    fn flood(&mut self, flood: Trick, mail: &mut Mail<'_>) {
        let (here, victim) = (mail.position(), self.scheme.victim);
        let ahead = |steps: u32| ChainPosition { step: RecordStep(here.step.0 + steps), ..here };
        let position = earlier_position(mail, self.rng.random_range(0..2));
        let votes =
            |vote| (0..FLOOD_OF_VOTES).map(|at| mail.vote(position, UNUSED_BALLOT + at, vote)).collect();
        let accusation = |at| mail.sign(MessageKind::Accusation, ahead(at), &Evidence::Failed(Vec::new()));
        let messages = match flood {
            Trick::FloodOfNoes => votes(Vote::No),
            Trick::FloodOfYeses => votes(Vote::Yes(Motion::Stop(None))),
            Trick::FloodOfAccusations => (0..FLOOD_OF_ACCUSATIONS).map(accusation).collect(),
            _ => (0..FLOOD_OF_EARLY_MESSAGES).map(|at| mail.vote(ahead(1 + at % 64), at, Vote::No)).collect(),
        };
        mail.send(victim, messages, flood);
    }
}

/// The puppet's position that many blocks ago, or the first.
fn earlier_position(mail: &Mail<'_>, blocks: usize) -> ChainPosition {
    let positions = block::positions(mail.puppet.table(), mail.puppet.blocks());
    positions[positions.len().saturating_sub(blocks + 1)]
}
