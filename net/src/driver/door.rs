//! Letting guests and spectators in, and asking to be let in.

use super::{Driver, Spot};
use crate::password::Share;
use crate::wire::{Frame, Knock, Refusal};
use crate::{Trouble, limits, typed};
use std::time::{Duration, Instant};
use waxseal_protocol::MachineKey;

const KNOCK_AGAIN: Duration = Duration::from_secs(2);
/// Each answer lets a false table try one password. A spectator answers every player.
const ANSWERS: usize = 16;

/// Somebody who knocks on one door until it opens.
#[derive(Clone)]
pub(super) struct Caller {
    pub door: MachineKey,
    pub knock: Knock,
    /// When to knock next, unless they are in.
    pub due: Option<Instant>,
}

impl Driver {
    fn caller(&mut self) -> Option<&mut Caller> {
        match &mut self.spot {
            Spot::Seeking(seeker) => seeker.caller.as_mut(),
            Spot::Visiting(visit) => Some(&mut visit.caller),
            _ => None,
        }
    }

    pub(super) fn knock(&mut self) {
        let now = Instant::now();
        let Some(Caller { door, knock, due }) = self.caller().cloned() else { return };
        if due.is_some_and(|due| due <= now) && self.neighbours.is_linked(door) {
            self.neighbours.send(door, &Frame::Knock(knock));
            self.caller().into_iter().for_each(|caller| caller.due = Some(now + KNOCK_AGAIN));
        }
    }

    /// How this player knocks on that peer's door, if they do.
    pub(super) fn knock_for(&mut self, peer: MachineKey) -> Option<Knock> {
        match &self.spot {
            Spot::Sitting(sitting) if sitting.is_watched() && sitting.is_player(peer) => {
                Some(Knock { name: self.name.clone(), member: None, answer: None })
            }
            _ => self.caller().filter(|caller| caller.door == peer).map(|caller| caller.knock.clone()),
        }
    }

    pub(super) fn answer_challenge(&mut self, peer: MachineKey, challenge: Share) -> Result<(), Trouble> {
        let Some(knock) = self.knock_for(peer) else { return Ok(()) };
        match (&self.party.password, &self.spot) {
            (Some(password), _) if self.party.answers.allows(ANSWERS) => {
                let answer = password.answer(peer, self.identity.key(), challenge);
                self.neighbours.send(peer, &Frame::Knock(Knock { answer, ..knock }));
            }
            (None, Spot::Seeking(seeker)) => return Err(Trouble::NeedsPassword(seeker.joining.clone())),
            (None, Spot::Visiting(_)) => return Err(Trouble::HostGone),
            _ => {}
        }
        Ok(())
    }

    pub(super) fn be_refused(&mut self, peer: MachineKey, refusal: Refusal) -> Result<(), Trouble> {
        if self.caller().is_none_or(|caller| caller.door != peer) {
            return Ok(());
        }
        Err(match (refusal, &self.spot) {
            (Refusal::Password, Spot::Seeking(seeker)) => Trouble::WrongPassword(seeker.joining.clone()),
            (Refusal::NoTable | Refusal::Password, _) => Trouble::HostGone,
            (Refusal::Full, _) => Trouble::TableFull,
            (Refusal::Started, _) => Trouble::TableStarted,
            (Refusal::SeatLost, _) => Trouble::SeatLost,
            (Refusal::Crowded, _) => Trouble::TooManySpectators,
            (Refusal::Removed, _) => Trouble::Removed,
        })
    }

    pub(super) fn answer_knock(&mut self, peer: MachineKey, knock: &Knock) {
        if self.neighbours.get_mut(peer).is_some_and(|neighbour| neighbour.knocks.allows(limits::KNOCKS))
            && let Err(refusal) = self.admit(peer, knock)
        {
            self.neighbours.send(peer, &Frame::Refusal(refusal));
        }
    }

    fn admit(&mut self, peer: MachineKey, knock: &Knock) -> Result<(), Refusal> {
        let seated = match &self.spot {
            Spot::Hosting(host) => host.plan.guest(peer).is_some(),
            Spot::Sitting(sitting) if sitting.advert().is_some() => sitting.is_player(peer),
            _ => return Err(Refusal::NoTable),
        };
        if self.party.removed.contains(&peer)
            || knock.member.as_ref().is_some_and(|member| member.key != peer)
        {
            return Err(Refusal::Removed);
        }
        if !seated && !self.party.spectators.contains_key(&peer) && !self.knows_password(peer, knock)? {
            return Ok(());
        }
        let welcome = match (&mut self.spot, &knock.member) {
            (Spot::Hosting(host), Some(member)) => {
                host.plan.seat(&knock.name, member.clone()).then_some(()).ok_or(Refusal::Full)?;
                self.party.spectators.remove(&peer);
                vec![Frame::Plan(host.plan.clone())]
            }
            (Spot::Hosting(host), None) => {
                host.plan.unseat(peer);
                vec![Frame::Plan(host.plan.clone())]
            }
            // A guest who missed the start still has the nonce that is in the terms.
            (Spot::Sitting(sitting), Some(member)) if sitting.terms().machines.contains(member) => {
                let plan = sitting.plan.iter().cloned().map(Frame::Plan);
                plan.chain([Frame::Start(sitting.terms().clone())]).collect()
            }
            (Spot::Sitting(_), _) if seated => return Err(Refusal::SeatLost),
            (Spot::Sitting(sitting), None) => vec![Frame::Start(sitting.terms().clone())],
            _ => return Err(Refusal::Started),
        };
        if knock.member.is_none() && !self.party.spectators.contains_key(&peer) {
            if self.party.spectators.len() >= limits::SPECTATORS {
                return Err(Refusal::Crowded);
            }
            let others = self.members().into_iter().filter(|(key, _)| *key != peer).collect::<Vec<_>>();
            let name = typed::unlike(&knock.name, others.iter().map(|(_, other)| &other.name));
            self.party.spectators.insert(peer, name);
            self.take_attendance(peer);
        }
        welcome.iter().for_each(|frame| self.neighbours.send(peer, frame));
        self.neighbours.send(peer, &Frame::Roster(self.party.roster.clone()));
        Ok(())
    }

    /// Whether a knock proves the password. If it has yet to, the peer is asked, or left to try again.
    fn knows_password(&mut self, peer: MachineKey, knock: &Knock) -> Result<bool, Refusal> {
        let Some(password) = &self.party.password else { return Ok(true) };
        let Some(neighbour) = self.neighbours.get_mut(peer) else { return Ok(false) };
        if !self.party.wrong_passwords.is_below(limits::WRONG_PASSWORDS) {
            return Ok(false);
        }
        let Some(answer) = &knock.answer else {
            let asked =
                neighbour.challenge.get_or_insert_with(|| password.challenge(self.identity.key(), peer));
            let challenge = Frame::Challenge(asked.share);
            self.neighbours.send(peer, &challenge);
            return Ok(false);
        };
        match neighbour
            .challenge
            .take_if(|asked| asked.share == answer.challenge)
            .map(|it| it.accepts(answer))
        {
            Some(false) => {
                self.party.wrong_passwords.count();
                Err(Refusal::Password)
            }
            accepted => Ok(accepted.is_some()),
        }
    }
}
