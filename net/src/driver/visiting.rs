//! Being in somebody else's lobby, and holding its host to what was agreed.

use super::door::Caller;
use super::{Driver, Spot};
use crate::Trouble;
use crate::lobby::{HouseRules, Plan};
use crate::wire::Frame;
use std::time::{Duration, Instant};
use waxseal_engine::Listing;
use waxseal_protocol::{MachineKey, Terms};

/// How long a host whose link has ended is waited for.
const GRACE: Duration = Duration::from_secs(20);

pub(super) struct Visit {
    pub caller: Caller,
    pub game: Listing,
    pub plan: Plan,
    /// The last rules that this player was ready for. Taking that back may cross with the start.
    agreed: Option<HouseRules>,
    ready: bool,
    missed: Option<Instant>,
}

impl Visit {
    /// Knocks again once there is a link, if the peer is the host.
    pub fn miss(&mut self, peer: MachineKey) {
        if peer == self.caller.door {
            self.caller.due = Some(*self.missed.get_or_insert_with(Instant::now));
        }
    }

    fn readiness(&self) -> Option<u32> {
        (self.ready && self.agreed.as_ref() == Some(&self.plan.rules)).then_some(self.plan.rules.edition)
    }

    /// Whether these are the terms of the lobby that was shown, with the rules that were agreed to.
    fn accepts(&self, terms: &Terms) -> bool {
        let agreed =
            |member| terms.machines.contains(member) && self.agreed.as_ref() == Some(&self.plan.rules);
        *terms == self.plan.terms(self.game.info()) && self.caller.knock.member.as_ref().is_none_or(agreed)
    }
}

impl Driver {
    pub(super) fn read_plan(&mut self, peer: MachineKey, plan: Plan) -> Result<(), Trouble> {
        let (caller, before) = match &self.spot {
            Spot::Seeking(seeker) => (seeker.caller.as_ref(), None),
            Spot::Visiting(visit) => (Some(&visit.caller), Some(visit)),
            _ => (None, None),
        };
        let Some(caller) = caller.filter(|caller| caller.door == peer) else { return Ok(()) };
        let own = plan.guest(self.identity.key()).map(|(_, own)| own.clone());
        if own.as_ref().map(|own| &own.member) != caller.knock.member.as_ref() {
            // It was sent before the knock was answered.
            return Ok(());
        }
        let game = plan.check(self.config.games, peer, before.map(|visit| &visit.plan))?;
        let (agreed, ready) = before.map_or((None, false), |visit| (visit.agreed.clone(), visit.ready));
        let relinked = before.is_some_and(|visit| visit.missed.is_some());
        let renamed = own.map(|own| own.name).filter(|name| before.is_none() && *name != self.name);
        let visit =
            Visit { caller: Caller { due: None, ..caller.clone() }, game, plan, agreed, ready, missed: None };
        if relinked {
            self.neighbours.send(peer, &Frame::Ready(visit.readiness()));
        }
        self.move_to(Spot::Visiting(Box::new(visit)));
        renamed.into_iter().for_each(|name| self.tell(Trouble::NameMended(name.to_string())));
        Ok(())
    }

    pub(super) fn be_ready(&mut self, ready: bool) {
        if let Spot::Visiting(visit) = &mut self.spot {
            visit.ready = ready;
            if ready {
                visit.agreed = Some(visit.plan.rules.clone());
            }
            self.neighbours.send(visit.caller.door, &Frame::Ready(visit.readiness()));
        }
    }

    pub(super) fn volunteer(&mut self, part: String, asks: bool) {
        match &self.spot {
            Spot::Visiting(visit) => self.neighbours.send(visit.caller.door, &Frame::Volunteer(part, asks)),
            _ => self.note_volunteer(self.identity.key(), &part, asks),
        }
    }

    pub(super) fn mind_host(&mut self) -> Result<(), Trouble> {
        match &self.spot {
            Spot::Visiting(visit) if visit.missed.is_some_and(|since| since.elapsed() > GRACE) => {
                Err(Trouble::HostGone)
            }
            _ => Ok(()),
        }
    }

    pub(super) fn read_terms(&mut self, peer: MachineKey, terms: Terms) -> Result<(), Trouble> {
        let watching = |caller: &Caller| caller.door == peer && caller.knock.member.is_none();
        match &self.spot {
            Spot::Seeking(seeker) if seeker.caller.as_ref().is_some_and(watching) => self.watch(terms),
            Spot::Visiting(visit) if visit.caller.door == peer => match visit.accepts(&terms) {
                _ if watching(&visit.caller) => self.watch(terms),
                true => self.sit(terms, visit.plan.clone(), false),
                false => Err(Trouble::NotAsShown),
            },
            _ => Ok(()),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::{POCKET, key};
    use crate::wire::Knock;
    use crate::{Arrangement, Hosting, typed};
    use waxseal_engine::Skill;
    use waxseal_protocol::Identity;

    #[test]
    fn a_guest_signs_only_the_lobby_that_it_agreed_to() {
        let member = |number, nonce| Identity::from_seed([number; 32]).member([nonce; 32]);
        let (name, title) = (typed::name("Ann").unwrap(), typed::title("T").unwrap());
        let mut plan = Plan::new(&Hosting::new(POCKET, 3), title, name.clone(), member(1, 0)).unwrap();
        assert!(plan.seat(&name, member(2, 0)));
        let caller = Caller {
            door: key(1),
            knock: Knock { name, member: Some(member(2, 0)), answer: None },
            due: None,
        };
        let terms = plan.terms(POCKET.info());
        let mut visit = Visit { caller, game: POCKET, plan, agreed: None, ready: true, missed: None };
        assert!(!visit.accepts(&terms));
        visit.agreed = Some(visit.plan.rules.clone());
        assert!(visit.accepts(&terms));

        let swaps: [fn(&mut Terms); 4] = [
            |terms| terms.content.push('#'),
            |terms| terms.strict = true,
            |terms| terms.seats[1].bot = Some(Skill::Random),
            |terms| terms.machines.swap(0, 1),
        ];
        for swap in swaps {
            let mut other = terms.clone();
            swap(&mut other);
            assert!(!visit.accepts(&other));
        }

        // Nor does it help the host to show the change first, or to use an earlier table's nonce.
        let agreed = visit.plan.clone();
        visit.plan.arrange(&POCKET, &Arrangement::Strict(true)).unwrap();
        assert!(!visit.accepts(&visit.plan.terms(POCKET.info())));
        visit.plan = agreed;
        visit.plan.guest_mut(key(2)).unwrap().member = member(2, 1);
        assert!(!visit.accepts(&visit.plan.terms(POCKET.info())));
    }
}
