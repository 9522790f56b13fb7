//! Working out what place each of this computer's people has, and telling them why.

use super::Node;
use crate::api::{Notice, PersonId, Standing};
use crate::context::{Intent, LocalPerson};
use crate::group::SeatHolder;
use crate::store::Scorer;

impl Node {
    /// A person's standing, with the reason if they wanted a better one.
    fn standing(&self, person: &LocalPerson, has_seat: bool) -> (Standing, Option<Notice>) {
        let (cx, door, is_guest) = (&self.cx, &self.cx.group.door, !person.is_owner());
        let refused = |notice| (Standing::Outside, Some(notice));
        if person.is_removed {
            refused(Notice::RemovedByLender)
        } else if person.intent == Intent::StayOut {
            (Standing::Outside, None)
        } else if !self.is_at_a_table() {
            (if self.state.is_joining() { Standing::Asking } else { Standing::Outside }, None)
        } else if is_guest && door.has_removed(cx.who(person.id)) {
            refused(Notice::Removed)
        } else if has_seat {
            (Standing::Seated, None)
        } else if is_guest && !door.lets_lend(cx.me()) {
            refused(Notice::NoLending)
        } else if let Some(lobby) = self.state.lobby()
            && person.intent == Intent::Play
        {
            let waiting = lobby.computer(cx.me()).map_or(&[][..], |own| &own.waiting);
            let is_asked_for = cx.company().players().any(|player| player.id == person.id);
            if is_asked_for && waiting.iter().all(|(id, _)| *id != person.id) {
                (Standing::Asking, None)
            } else {
                (Standing::Waiting, Some(Notice::TableFull))
            }
        } else if is_guest && !door.allows_spectators {
            refused(Notice::NoSpectators)
        } else {
            (Standing::Watching, None)
        }
    }

    /// Brings everybody's standing up to date, with the notices that go with it.
    pub(super) fn update_standings(&mut self) {
        let holders = self.seat_holders();
        for id in Vec::from_iter(self.cx.people.iter().map(|person| person.id)) {
            self.update_standing(id, &holders);
        }
        self.cx.people.public.standing =
            if self.is_at_a_table() { Standing::Watching } else { Standing::Outside };
    }

    fn update_standing(&mut self, id: PersonId, holders: &[SeatHolder]) {
        let Some(person) = self.cx.people.get(id) else { return };
        let holder = holders.iter().find(|holder| holder.who == self.cx.who(id));
        let (standing, refusal) = self.standing(person, holder.is_some());
        let is_newly_seated = self.state.lobby().is_some() && person.standing != Standing::Seated;
        let numbered = holder.filter(|holder| is_newly_seated && holder.name != person.name);
        let may_claim = self.claimable(person, holders).iter().any(|it| Some(it.seat) == person.claim);
        let is_gone = person.shares_the_window()
            && holder.is_none()
            && (standing == Standing::Outside || person.intent != Intent::Play);

        let Some(person) = self.cx.people.get_mut(id) else { return };
        person.standing = standing;
        if !may_claim {
            person.claim = None;
        }
        let before = std::mem::replace(&mut person.refusal, refusal.clone());
        if before != refusal {
            self.cx.withdraw(id, |notice| Some(notice) == before.as_ref());
            if let Some(refusal) = refusal {
                self.cx.tell(id, refusal);
            }
        }
        if let Some(holder) = numbered {
            self.cx.tell(id, Notice::NameMended(holder.name.to_string()));
        }
        if is_gone {
            self.cx.people.remove(id);
        }
    }

    /// Goes on with the stored tally, once a new group turns out to have somebody else from that evening in it.
    pub(super) fn take_up_tally(&mut self) {
        let cx = &self.cx;
        let is_known = |holder: &SeatHolder| {
            let scorer = Scorer::new(Some(holder.who), holder.name.as_str());
            holder.who != cx.who(PersonId::OWNER) && cx.profile.evening.goes_on_with(cx.time(), &scorer)
        };
        if cx.group.tally.is_empty() && self.seat_holders().iter().any(is_known) {
            self.cx.group.tally = self.cx.profile.evening.clone();
        }
    }
}
