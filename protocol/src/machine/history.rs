//! The links that a machine has followed, and following them again with other secrets.

use super::Machine;
use crate::chain::Link;
use crate::course::Trust;
use crate::evidence::Evidence;
use crate::ledger::{Ledger, Listener};
use crate::message::{Message, Place};
use crate::seating::Seating;

pub(super) struct History {
    pub links: Vec<Link>,
    /// Where each link stands and who held the seats there, and then the same of the present.
    stations: Vec<(Place, Seating)>,
}

impl History {
    pub fn new(ledger: &Ledger) -> Self {
        Self { links: Vec::new(), stations: vec![(ledger.place, ledger.seating)] }
    }

    /// `ledger` is as the link left it.
    pub fn push(&mut self, link: Link, ledger: &Ledger) {
        self.links.push(link);
        self.stations.push((ledger.place, ledger.seating));
    }

    pub fn place(&self, step: u32) -> Option<Place> {
        self.stations.get(step as usize).map(|(place, _)| *place)
    }

    /// Who held the seats at a place, if this machine has been there.
    pub fn seating(&self, place: Place) -> Option<&Seating> {
        self.stations.get(place.step as usize).filter(|(own, _)| *own == place).map(|(_, seating)| seating)
    }

    /// The link that stands at a place.
    pub fn link(&self, place: Place) -> Option<&Link> {
        self.seating(place).and(self.links.get(place.step as usize))
    }

    /// The messages of each link from a step on.
    pub fn since(&self, step: u32) -> impl Iterator<Item = Vec<Message>> {
        let links = self.links.iter().zip(&self.stations).skip(step as usize);
        links.map(|(link, (place, _))| link.messages(*place).collect())
    }
}

impl Machine {
    /// Follows the first `steps` links again, with the secrets that are known now. So it audits the
    /// past of a seat that has just been inherited, and drops a branch that a ballot has overruled.
    pub(super) fn retrace(&mut self, steps: u32) {
        self.course =
            super::course(&self.table, self.me.as_ref(), &self.secrets).expect("the game started before");
        self.history.links.truncate(steps as usize);
        self.history.stations.truncate(steps as usize + 1);
        let mut witness = None;
        for (link, messages) in self.history.links.iter().zip(self.history.since(0)) {
            if let Some((number, motion)) = link.ballot() {
                self.course.ledger.follow(number, motion, &messages);
                continue;
            }
            let take = |message: Message| {
                let own = Some(message.header.by) == self.id();
                self.course.take(message, Trust { checked: true, own }).expect("the message was read before")
            };
            let step: Vec<_> = messages.into_iter().map(take).collect();
            witness =
                witness.or(step.iter().find_map(|taken| Some(taken.examined.finding.as_ref()?.witness)));
            self.course.play(&step).expect("the step was played before");
        }
        self.pending.clear();
        self.moves = Default::default();
        if let Some(Listener::Seat(seat)) = witness {
            self.take_offence(Evidence::Secret(seat, self.secrets[&seat].exposed(), None));
        }
    }
}
