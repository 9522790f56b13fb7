//! What the guests do on their phones. Each keeps its token, and finds its lender again after a restart.

use super::evening::Evening;
use crate::tests::*;

impl Evening {
    /// How many people should have a seat.
    pub fn head_count(&self) -> usize {
        self.players.len() + self.scenario.phones.len()
    }

    pub fn act_on_phones(&mut self, pc: Pc) {
        for (number, lender) in (0..).zip(self.scenario.phones.clone()) {
            if lender == pc.0 {
                self.act_on_phone(pc, number);
            }
        }
    }

    fn act_on_phone(&mut self, pc: Pc, number: u8) {
        let (snapshot, name) = (self.lan[pc].snapshot.clone(), format!("Phone {number}"));
        let guest = snapshot.guest_with(&token(number));
        if let Some(table) = snapshot.public.table()
            && let Some(seat) = table.seats.iter().position(|status| status.person.name == name)
            && table.finish.is_none()
        {
            let opened = guest.and_then(|guest| guest.view.table()?.seat);
            assert_eq!(opened, Some(Seat(seat as u8)), "a token does not open its seat: {}", self.describe());
        }
        let Some(guest) = guest else {
            return self.lan.lend(pc, Lend::Arrive { token: token(number), name, screen: Screen::Phone });
        };
        let (id, view) = (guest.view.id, &guest.view);
        if view.table().is_some_and(|table| table.seat.is_some()) {
            self.note("a lent seat");
        }
        let is_asked = view.table().is_some_and(|table| table.prompt.is_some());
        if guest.away.is_some() {
            // Some stay away on their turn for long enough that a bot can stand in.
            if self.chance(if is_asked { 25 } else { 4 }) {
                if view.table().is_some_and(|table| table.seat.is_some()) {
                    self.note("a phone back in its seat");
                }
                self.lan.lend(pc, Lend::Back(id));
            }
            return;
        } else if self.chance(if is_asked { 3 } else { 12 }) {
            return self.lan.lend(pc, Lend::Away(id, self.lan.now));
        }
        let action = match &view.location {
            _ if view.standing == Standing::Outside => Action::Sit,
            Location::Lobby(lobby) => match lobby.seat.map(|seat| &lobby.seats[seat.index()]) {
                Some(LobbySeat::Person { ready: false, .. }) => Action::Ready(true),
                _ => return,
            },
            Location::Table(table) if self.over.contains(&table.id) => Action::Again(None),
            Location::Table(table) if table.ballot.as_ref().is_some_and(|ballot| ballot.asks_you) => {
                Action::Vote(true)
            }
            Location::Table(table) if table.seat.is_some_and(|seat| table.seats[seat.index()].stand_in) => {
                self.note("a stand-in");
                Action::PlayForMe(false)
            }
            _ => return,
        };
        self.lan.act(pc, id, action);
    }
}
