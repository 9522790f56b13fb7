//! Making a snapshot, with a view for each person.

use super::Node;
use crate::api::{
    Attendee, GroupView, Guest, Invitation, Lending, Location, PersonId, PersonView, Screen, Shared,
    Snapshot, Standing, Who,
};
use crate::context::LocalPerson;
use crate::group::SeatHolder;
use crate::lobby::Holder;
use crate::wire::Lock;

impl Node {
    /// Makes all of a snapshot anew.
    pub(super) fn make_snapshot(&self) -> Snapshot {
        let (cx, games, holders) = (&self.cx, &self.cx.profile.games, self.seat_holders());
        let outline = Snapshot {
            has_name: cx.config.name.is_some() || cx.profile.settings.name.is_some(),
            fingerprint: cx.me().fingerprint(),
            settings: cx.profile.settings.get().clone(),
            network: cx.peers.status(),
            nearby: cx.peers.tables(cx.config.games, |id| games.is_unfinished(id)),
            unfinished: games.unfinished.clone(),
            past: games.past.clone(),
            wins: games.wins.clone(),
            lending: Lending {
                phones: cx.config.phones,
                is_full: self.has_no_room(&holders),
                server: cx.people.server.clone(),
                invitation: self.invitation(),
            },
            ..Snapshot::default()
        };
        self.with_people(outline, &self.group_view(&holders), &holders)
    }

    /// Makes a snapshot when only the game has changed. The network and the group are copied from the last one.
    pub(super) fn follow_game(&self) -> Snapshot {
        self.with_people(Snapshot::clone(&self.snapshot), &self.snapshot.public.group, &self.seat_holders())
    }

    fn with_people(&self, outline: Snapshot, group: &GroupView, holders: &[SeatHolder]) -> Snapshot {
        let (before, people) = (&self.snapshot, &self.cx.people);
        let view = |before, person: &LocalPerson| {
            Shared::following(before, self.person_view(person, group, holders))
        };
        let guest = |guest: &LocalPerson| Guest {
            view: view(before.person(guest.id), guest),
            away: guest.away,
            asks_for: self.claimed_guest(guest, holders).map(|holder| holder.name.to_string()),
            token: guest.token.clone(),
        };
        Snapshot {
            owner: view(Some(&before.owner), people.owner()),
            public: view(Some(&before.public), &people.public),
            guests: people.guests().iter().map(guest).collect(),
            ..outline
        }
    }

    /// Whether a person may see the table and its chat. The window always can, since the computer does.
    pub(super) fn may_see(&self, person: &LocalPerson) -> bool {
        match person.standing {
            _ if person.is_at_the_window() || person.id == PersonId::PUBLIC => true,
            Standing::Seated | Standing::Watching => true,
            Standing::Asking | Standing::Waiting => self.cx.group.door.allows_spectators,
            Standing::Outside => false,
        }
    }

    fn person_view(&self, person: &LocalPerson, group: &GroupView, holders: &[SeatHolder]) -> PersonView {
        let (cx, who) = (&self.cx, self.cx.who(person.id));
        let on_seat = holders.iter().find(|holder| holder.who == who && !person.is_owner());
        let notices = if person.is_at_the_window() { &cx.people.owner().notices } else { &person.notices };
        let mut view = PersonView {
            id: person.id,
            name: on_seat.map_or(&person.name, |holder| &holder.name).to_string(),
            screen: person.screen,
            standing: person.standing,
            notices: notices.clone(),
            claimable: self.claimable(person, holders),
            claim: person.claim,
            ..PersonView::default()
        };
        if self.may_see(person) {
            view.location = self.location(person);
            view.group = GroupView { nudge: person.nudge.clone(), ..group.clone() };
        } else {
            // An empty chat of its own would be a new value in every snapshot.
            view.group.chat = self.no_chat.clone();
        }
        if person.is_owner() {
            let removed = cx.group.door.removed.iter().map(|(who, name)| Attendee {
                who: *who,
                name: name.to_string(),
                screen: if who.is_owner() { Screen::Window } else { Screen::Phone },
                lender: None,
            });
            view.group.removed = removed.collect();
            view.group.needs_password = cx.group.door.lock == Lock::Forgotten;
            view.group.is_host = cx.is_host() && self.is_at_a_table();
        }
        view
    }

    /// Where a person is. They stay at the last game until they go on, and a TV stays while a player here does.
    fn location(&self, person: &LocalPerson) -> Location {
        let is_still_there = |other: &LocalPerson| {
            let has_seat = other.last_table.as_ref().is_some_and(|table| table.seat.is_some());
            has_seat && other.away.is_none() && other.standing != Standing::Outside
        };
        match &person.last_table {
            Some(table) if person.screen != Screen::Tv || self.cx.people.iter().any(is_still_there) => {
                let mut table = table.clone();
                if let Some(lobby) = self.state.lobby() {
                    table.next_host = Some(lobby.name_of(lobby.host()).to_string());
                }
                Location::Table(table)
            }
            _ => self.state.view(&self.cx, person),
        }
    }

    /// What every member of the group is shown of it.
    fn group_view(&self, holders: &[SeatHolder]) -> GroupView {
        let group = &self.cx.group;
        GroupView {
            spectators: self.spectators(holders),
            bars_spectators: !group.door.allows_spectators,
            bars_lending: !group.door.allows_lending,
            chat: group.chat.lines.clone(),
            tally: group.tally.scores(),
            ..GroupView::default()
        }
    }

    /// Everybody who sees the table and has no seat, on any computer.
    pub(super) fn spectators(&self, holders: &[SeatHolder]) -> Vec<Attendee> {
        let (cx, mut spectators) = (&self.cx, Vec::new());
        let watching = cx.group.all_spectators();
        for (computer, member) in self.members() {
            let is_own = computer == cx.me() && self.is_at_a_table();
            if !member.is_player && !is_own && !watching.contains_key(&computer) {
                continue;
            }
            let mut add = |person, name: String, screen| {
                let who = Who { computer, person };
                if holders.iter().all(|holder| holder.who != who) {
                    let lender = (!who.is_owner()).then(|| member.name.to_string());
                    spectators.push(Attendee { who, name, screen, lender });
                }
            };
            let company = cx.company_of(computer).unwrap_or_default();
            let owner = company.person(PersonId::OWNER);
            if owner.is_some() || watching.contains_key(&computer) {
                add(
                    PersonId::OWNER,
                    member.name.to_string(),
                    owner.map(|owner| owner.screen).unwrap_or_default(),
                );
            }
            for guest in
                company.people.iter().filter(|it| it.id != PersonId::OWNER && cx.group.door.allows_spectators)
            {
                add(guest.id, guest.name.to_string(), guest.screen);
            }
        }
        spectators
    }

    fn invitation(&self) -> Option<Invitation> {
        let (cx, lender) = (&self.cx, self.cx.name().to_string());
        if let Some(session) = self.state.session() {
            let (title, game) = (session.terms().title.to_string(), session.terms().game.clone());
            return Some(Invitation { title, game, lender, free: 0, has_started: true });
        }
        let lobby = self.state.lobby()?;
        let mut free = lobby.count(&Holder::Empty) + lobby.count(&Holder::Kept(cx.me()));
        if !cx.group.door.lets_lend(cx.me()) {
            free = 0;
        } else if cx.config.lends_only_kept_seats() {
            free = free.min(cx.company().kept.into());
        }
        let (title, game) = (lobby.title.to_string(), lobby.rules.game.clone());
        Some(Invitation { title, game, lender, free, has_started: false })
    }
}
