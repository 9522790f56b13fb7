//! Keeping a lobby, and starting its game.

use super::{Driver, Spot, say};
use crate::lobby::Plan;
use crate::party::Party;
use crate::password::Password;
use crate::wire::{Advert, Frame, Refusal};
use crate::{Arrangement, GameRef, Hosting, Trouble, typed};
use std::collections::BTreeMap;
use std::time::{Duration, Instant};
use waxseal_engine::{Listing, Skill, text};
use waxseal_protocol::MachineKey;

/// How long a seat is kept for a guest whose link has ended.
const GRACE: Duration = Duration::from_secs(10);

pub(super) struct Host {
    pub game: Listing,
    pub plan: Plan,
    /// The game whose group this lobby is for.
    pub after: Option<GameRef>,
    /// The plan that was last sent.
    told: Option<Plan>,
    missed: BTreeMap<MachineKey, Instant>,
}

impl Host {
    pub fn new(game: Listing, plan: Plan, after: Option<GameRef>) -> Box<Self> {
        Box::new(Self { game, plan, after, told: None, missed: BTreeMap::new() })
    }

    /// Counts a guest as absent until they knock again.
    pub fn miss(&mut self, peer: MachineKey) {
        if let Some(guest) = self.plan.guest_mut(peer).filter(|guest| guest.present) {
            guest.present = false;
            self.missed.insert(peer, Instant::now());
        }
    }

    pub fn advert(&self) -> Advert {
        Advert {
            title: self.plan.title.to_string(),
            host: self.plan.names().next().map(ToString::to_string).unwrap_or_default(),
            game: self.plan.rules.game.clone(),
            rules_version: self.plan.rules.rules_version,
            seats: self.plan.slots.len() as u8,
            free: self.plan.free() as u8,
            locked: self.plan.locked,
            playing: None,
            after: self.after,
        }
    }
}

impl Driver {
    pub(super) fn draw_plan(&self, hosting: &Hosting) -> Result<Plan, Trouble> {
        let usual = || say(&self.profile, &text!("net-table-of", name = self.name.as_str()));
        let title = typed::title(&hosting.title.clone().unwrap_or_else(usual))?;
        let plan = Plan::new(hosting, title, self.name.clone(), self.identity.member(crate::entropy()))?;
        Ok(Plan { locked: Password::new(hosting.password.as_deref()).is_some(), ..plan })
    }

    pub(super) fn host(&mut self, hosting: &Hosting) -> Result<(), Trouble> {
        let plan = self.draw_plan(hosting)?;
        if hosting.title.as_ref().is_some_and(|typed| typed::was_mended(typed, plan.title.as_str())) {
            self.tell(Trouble::NameMended(plan.title.to_string()));
        }
        self.go_home();
        self.party = Party::new(hosting.password.as_deref());
        self.move_to(Spot::Hosting(Host::new(hosting.game, plan, None)));
        Ok(())
    }

    pub(super) fn play_alone(&mut self, hosting: Hosting, skill: Skill) -> Result<(), Trouble> {
        hosting.game.info().check_table(hosting.seats, &hosting.options)?;
        let plan = self.draw_plan(&Hosting { bots: vec![skill; hosting.seats - 1], ..hosting.clone() })?;
        self.go_home();
        self.sit(plan.terms(hosting.game.info()), plan, true)
    }

    pub(super) fn arrange(&mut self, change: &Arrangement) -> Result<(), Trouble> {
        let Spot::Hosting(host) = &mut self.spot else { return Ok(()) };
        let before: Vec<_> = host.plan.guests().map(|(_, guest)| guest.member.key).collect();
        host.plan.arrange(&host.game, change)?;
        for removed in before.into_iter().filter(|&key| host.plan.guest(key).is_none()) {
            self.party.removed.insert(removed);
            self.party.last_game.remove(&removed);
            self.neighbours.send(removed, &Frame::Refusal(Refusal::Removed));
        }
        match change {
            Arrangement::Game(game) => host.game = *game,
            Arrangement::Password(typed) => {
                self.party.password = Password::new(Some(typed));
                host.plan.locked = self.party.password.is_some();
                self.neighbours.forget_challenges();
            }
            _ => {}
        }
        Ok(())
    }

    pub(super) fn note_ready(&mut self, peer: MachineKey, edition: Option<u32>) {
        if let Spot::Hosting(host) = &mut self.spot {
            let agreed = edition == Some(host.plan.rules.edition);
            host.plan.guest_mut(peer).into_iter().for_each(|guest| guest.ready = agreed);
        }
    }

    pub(super) fn note_volunteer(&mut self, key: MachineKey, part: &str, asks: bool) {
        if let Spot::Hosting(host) = &mut self.spot {
            host.plan.volunteer(host.game.info(), key, part, asks);
        }
    }

    /// Frees the seats of guests who have not come back, and gives way to a rival lobby.
    pub(super) fn mind_lobby(&mut self) -> Result<(), Trouble> {
        let Spot::Hosting(host) = &mut self.spot else { return Ok(()) };
        for (key, _) in host.missed.extract_if(.., |_, since| since.elapsed() > GRACE) {
            if host.plan.guest(key).is_some_and(|(_, guest)| !guest.present) {
                host.plan.unseat(key);
            }
        }
        // When two ask for the next game at once, the lower key hosts it.
        let after = host.after.filter(|_| host.plan.guests().count() == 1);
        let rival = after.and_then(|after| self.next_lobby(after)).map(|(rival, _)| rival);
        rival
            .filter(|&rival| rival < self.identity.key())
            .into_iter()
            .for_each(|rival| self.follow(rival, false));
        Ok(())
    }

    fn audience(&self, plan: &Plan) -> Vec<MachineKey> {
        plan.guests()
            .map(|(_, guest)| guest.member.key)
            .chain(self.party.spectators.keys().copied())
            .collect()
    }

    pub(super) fn send_plan(&mut self) {
        if let Spot::Hosting(host) = &mut self.spot
            && host.told.as_ref() != Some(&host.plan)
        {
            let plan = host.told.insert(host.plan.clone()).clone();
            self.neighbours.send_to(self.audience(&plan), &Frame::Plan(plan), &[]);
        }
    }

    pub(super) fn start(&mut self) -> Result<(), Trouble> {
        self.send_plan();
        let Spot::Hosting(host) = &self.spot else { return Ok(()) };
        if host.plan.can_start(host.game.info()) {
            let (terms, audience) = (host.plan.terms(host.game.info()), self.audience(&host.plan));
            self.sit(terms.clone(), host.plan.clone(), false)?;
            self.neighbours.send_to(audience, &Frame::Start(terms), &[]);
        }
        Ok(())
    }

    /// Goes back to the lobby of a game that this player hosted, if not everybody has signed its terms.
    pub(super) fn reopen_lobby(&mut self, without: Option<MachineKey>) {
        let me = self.identity.key();
        let Spot::Sitting(sitting) = &self.spot else { return };
        let hosted = |plan: &Plan| plan.guest(me).is_some_and(|(seat, _)| seat.index() == 0);
        let Some(plan) = sitting.plan.clone().filter(|plan| hosted(plan) && sitting.is_signing()) else {
            return;
        };
        let mut host = Host::new(sitting.game, plan, Some(sitting.id));
        sitting.players().filter(|&(key, ..)| key != me).for_each(|(key, ..)| host.miss(key));
        host.plan
            .guest_mut(me)
            .into_iter()
            .for_each(|own| own.member = self.identity.member(crate::entropy()));
        without.into_iter().for_each(|leaver| host.plan.unseat(leaver));
        self.call_off();
        self.move_to(Spot::Hosting(host));
    }
}
