//! A lobby as one person sees it.

use super::{Holder, LobbyState, Slot, clock_time, volunteers};
use crate::api::{LobbySeat, LobbyView, Person, Screen, Who};
use waxseal_engine::Info;
use waxseal_protocol::Name;

impl LobbyState {
    /// The lobby as `viewer` sees it. `person` describes somebody, given their name, screen and computer's name.
    pub fn view(
        &self,
        info: &Info,
        viewer: Who,
        locked: bool,
        person: impl Fn(Who, &Name, Screen, &Name) -> Person,
    ) -> LobbyView {
        let computer = |key| self.computer(key).unwrap_or(self.host());
        let seat = |slot: &Slot| match &slot.holder {
            Holder::Empty => LobbySeat::Empty,
            Holder::Kept(key) => LobbySeat::Kept { lender: self.name_of(computer(*key)).to_string() },
            Holder::Bot(name, skill) => LobbySeat::Bot { name: name.to_string(), skill: *skill },
            Holder::Person(occupant) => {
                let computer = computer(occupant.who.computer);
                LobbySeat::Person {
                    person: person(occupant.who, &occupant.name, occupant.screen, self.name_of(computer)),
                    ready: occupant.ready,
                    present: computer.present && !occupant.is_away,
                }
            }
        };
        let waiting = self.computers.iter().flat_map(|computer| &computer.waiting);
        LobbyView {
            title: self.title.to_string(),
            game: self.rules.game.clone(),
            host: self.name_of(self.host()).to_string(),
            is_host: viewer == Who::owner(self.host().member.key),
            seats: self.slots.iter().map(seat).collect(),
            colours: self.slots.iter().map(|slot| slot.colour).collect(),
            knocking: waiting.map(|(_, name)| name.to_string()).collect(),
            seat: self.occupant(viewer).map(|(seat, _)| seat),
            options: self.rules.options.clone(),
            volunteers: volunteers(info, self.slots.iter()),
            own_content: !info.is_built_in(&self.rules.content, self.rules.rules_version),
            strict: self.rules.strict,
            hints: self.rules.hints,
            clock: clock_time(self.rules.clock),
            locked,
            can_start: self.can_start(info),
            may_start: self.as_started_by(info, viewer).is_some(),
        }
    }
}
