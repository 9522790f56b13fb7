//! Taking guests in, sending them away, and moving a seat to a browser that lacks its token.

use super::Node;
use crate::api::{Claimable, Lend, Notice, PersonId, Screen, Standing, Token};
use crate::context::{Intent, LocalPerson};
use crate::group::SeatHolder;
use crate::{limits, names};
use std::time::{Duration, Instant};
use waxseal_engine::{Seat, text};
use waxseal_protocol::Name;

/// How long a lobby's seat waits for its browser while another wants one, if the lender has no window.
const SEAT_WAITS: Duration = Duration::from_secs(60);

impl Node {
    pub(super) fn lend(&mut self, change: Lend) -> Result<(), Notice> {
        let people = &mut self.cx.people;
        match change {
            Lend::Share(typed) => {
                let name = names::name(&typed)?;
                self.add_guest(name, Screen::Window).ok_or(Notice::TooManyGuests)?;
            }
            Lend::Arrive { token, name, screen } => self.arrive(&token, &name, screen)?,
            Lend::Away(id, since) => {
                if let Some(guest) = people.guest_mut(id).filter(|guest| !guest.is_at_the_window()) {
                    guest.away.get_or_insert(since);
                }
            }
            Lend::Back(id) => {
                if let Some(guest) = people.guest_mut(id) {
                    guest.away = None;
                }
            }
            Lend::Keep(phones) => self.cx.config.phones = phones,
            Lend::Remove(id) => match people.guest_mut(id) {
                Some(guest) if guest.shares_the_window() => guest.intent = Intent::Watch,
                Some(guest) => guest.is_removed = true,
                None => {}
            },
            Lend::StandIn(id) => {
                if let Some(session) = self.state.session_mut() {
                    session.set_stand_in(id, true);
                }
            }
            Lend::Grant(id, is_granted) => self.answer_claim(id, is_granted),
            Lend::Remember(Some(state)) if state.0.len() > limits::SERVER_STATE => {
                return Err(Notice::ServerStateTooLong);
            }
            Lend::Remember(state) => people.server = state,
        }
        Ok(())
    }

    fn arrive(&mut self, token: &Token, typed: &str, screen: Screen) -> Result<(), Notice> {
        let token = Some(token.hash());
        if self.cx.people.iter().any(|person| person.token == token) {
            return Ok(());
        }
        let typed_name = names::name(typed);
        let name = typed_name
            .clone()
            .or_else(|_| names::name(&self.cx.profile.settings.say(&text!("net-player"))))?;
        let screen = if screen == Screen::Tv { Screen::Tv } else { Screen::Phone };
        let Some(guest) = self.add_guest(name, screen) else { return Ok(()) };
        guest.token = token;
        let notice = match typed_name {
            Ok(name) => names::mended(typed, name.as_str()),
            Err(notice) => {
                guest.intent = Intent::StayOut;
                Some(notice)
            }
        };
        if let Some(notice) = notice {
            let id = guest.id;
            self.cx.tell(id, notice);
        }
        Ok(())
    }

    /// Adds a guest, if there is room or room can be made.
    fn add_guest(&mut self, name: Name, screen: Screen) -> Option<&mut LocalPerson> {
        if self.cx.people.guests().len() >= limits::GUESTS {
            let spare = self.spare_guest(&self.seat_holders())?;
            self.cx.people.remove(spare);
        }
        let mut id = PersonId::OWNER;
        while id == PersonId::PUBLIC || self.cx.people.get(id).is_some() {
            id = PersonId(self.cx.entropy.draw_number() as u32);
        }
        self.cx.people.add(LocalPerson::new(id, name, screen));
        self.cx.people.get_mut(id)
    }

    /// The guest who would be forgotten to make room: one with no seat, who is outside or else away.
    fn spare_guest(&self, holders: &[SeatHolder]) -> Option<PersonId> {
        let is_spare = |guest: &&LocalPerson| {
            (guest.standing == Standing::Outside || guest.away.is_some())
                && holders.iter().all(|holder| holder.who != self.cx.who(guest.id))
        };
        let spare = self.cx.people.guests().iter().filter(is_spare);
        spare.min_by_key(|guest| guest.standing != Standing::Outside).map(|guest| guest.id)
    }

    /// The guest whose seat in a lobby goes to a browser that waits for one, and when. At a lender with no window
    /// nobody can remove a guest, so a page that was closed would keep the game from starting.
    pub(super) fn deserted_seat(&self) -> Option<(Instant, PersonId)> {
        let players = || self.cx.people.guests().iter().filter(|guest| guest.intent == Intent::Play);
        let is_wanted = players().any(|guest| guest.standing == Standing::Waiting && guest.away.is_none());
        if self.cx.config.attended || self.state.lobby().is_none() || !is_wanted {
            return None;
        }
        let seated = players().filter(|guest| guest.standing == Standing::Seated);
        seated.filter_map(|guest| Some((guest.away? + SEAT_WAITS, guest.id))).min()
    }

    pub(super) fn free_deserted_seat(&mut self) {
        if let Some((due, id)) = self.deserted_seat()
            && due <= self.cx.now
            && let Some(guest) = self.cx.people.guest_mut(id)
        {
            guest.intent = Intent::StayOut;
        }
    }

    pub(super) fn has_no_room(&self, holders: &[SeatHolder]) -> bool {
        self.cx.people.guests().len() >= limits::GUESTS && self.spare_guest(holders).is_none()
    }

    /// The seats that a guest could ask for. Somebody who has had a seat in this game can ask for no bot's, since
    /// they would then know the secrets of two.
    pub(super) fn claimable(&self, guest: &LocalPerson, holders: &[SeatHolder]) -> Vec<Claimable> {
        let (cx, door, who) = (&self.cx, &self.cx.group.door, self.cx.who(guest.id));
        let is_kept_out = guest.is_removed || door.has_removed(who);
        if guest.is_owner()
            || guest.screen == Screen::Tv
            || is_kept_out
            || holders.iter().any(|it| it.who == who)
        {
            return Vec::new();
        }
        let mut seats = Vec::new();
        if guest.screen == Screen::Phone && cx.config.attended {
            let lent = holders.iter().filter(|holder| self.is_lent_to_a_phone(holder));
            seats.extend(lent.map(|it| Claimable {
                seat: it.seat,
                name: it.name.to_string(),
                is_bot: false,
            }));
        }
        if let Some(session) = self.state.session()
            && !guest.has_lost_a_seat
            && door.lets_lend(cx.me())
        {
            let name = |seat: Seat| session.terms().seats[seat.index()].name.to_string();
            seats.extend(session.bots_seats().into_iter().map(|seat| Claimable {
                seat,
                name: name(seat),
                is_bot: true,
            }));
        }
        seats
    }

    fn is_lent_to_a_phone(&self, holder: &SeatHolder) -> bool {
        holder.who.computer == self.cx.me()
            && self.cx.people.get(holder.who.person).is_some_and(|person| person.screen == Screen::Phone)
            && !self.cx.group.door.has_removed(holder.who)
    }

    /// The browser whose seat a guest is asking for.
    pub(super) fn claimed_guest<'a>(
        &self,
        guest: &LocalPerson,
        holders: &'a [SeatHolder],
    ) -> Option<&'a SeatHolder> {
        holders.iter().find(|holder| Some(holder.seat) == guest.claim && self.is_lent_to_a_phone(holder))
    }

    /// Grants a claim by swapping the two browsers' tokens, so the old one learns that it has lost the seat.
    fn answer_claim(&mut self, id: PersonId, is_granted: bool) {
        let holders = self.seat_holders();
        let Some(holder) = self.cx.people.get(id).and_then(|guest| self.claimed_guest(guest, &holders))
        else {
            return;
        };
        let Some([claimant, seated]) = self.cx.people.pair_mut(id, holder.who.person) else { return };
        claimant.claim = None;
        if !is_granted {
            return self.cx.tell(id, Notice::ClaimRefused);
        }
        std::mem::swap(&mut claimant.token, &mut seated.token);
        std::mem::swap(&mut claimant.away, &mut seated.away);
        std::mem::swap(&mut claimant.is_removed, &mut seated.is_removed);
        (claimant.name, claimant.intent, claimant.has_lost_a_seat) =
            (seated.name.clone(), Intent::StayOut, true);
        claimant.notices.clear();
        seated.intent = Intent::Play;
        self.cx.tell(id, Notice::SeatMoved);
        if let Some(session) = self.state.session_mut() {
            session.set_stand_in(holder.who.person, false);
        }
    }
}
