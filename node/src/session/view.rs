//! A game as its player, and the network, get to see it.

use super::{GameSession, seat_of};
use crate::api::{Finish, PersonId, Screen, SeatStatus, Shared, Standing, TablePhase, TableView};
use crate::context::{Context, LocalPerson};
use crate::lobby::clock_time;
use crate::wire::Advert;
use std::collections::BTreeMap;
use std::path::PathBuf;
use std::time::Instant;
use waxseal_engine::lockstep::Lockstep;
use waxseal_engine::{GameStep, Seat};
use waxseal_protocol::{Machine, Motion, Phase, Status};

/// The game as it was last shown. This can run ahead of the last flush, so that another player's move is on
/// the screen before this machine works on the next step.
pub(super) struct Shown {
    status: Status,
    /// The game with only one seat's secrets, for each seat of this computer's people.
    plays: BTreeMap<Seat, Shared<dyn Lockstep>>,
    /// The game with no secret.
    public: Shared<dyn Lockstep>,
    /// The step at which each of those seats must decide, and since when it has been asked.
    prompts: BTreeMap<Seat, (GameStep, Option<Instant>)>,
}

impl Shown {
    pub fn new(machine: &Machine) -> Self {
        Self {
            status: machine.status(),
            plays: BTreeMap::new(),
            public: only(machine, None),
            prompts: BTreeMap::new(),
        }
    }
}

fn only(machine: &Machine, seat: Option<Seat>) -> Shared<dyn Lockstep> {
    Shared(machine.play().only(seat).into())
}

impl GameSession {
    /// The table as it is offered to spectators. It is offered until it has ended.
    pub fn advert(&self, locked: bool) -> Option<Advert> {
        if self.is_finished() {
            return None;
        }
        let terms = self.terms();
        Some(Advert {
            title: terms.title.to_string(),
            host: self.annex.host.to_string(),
            game: terms.game.clone(),
            rules_version: terms.rules_version,
            seats: terms.seats.len() as u8,
            free: 0,
            locked,
            playing: Some(self.id),
            after: None,
        })
    }

    /// Brings what is shown up to date with the machine. Returns whether that was a change.
    pub fn refresh_view(&mut self) -> bool {
        let own_prompts =
            self.machine.prompts().into_iter().filter(|prompt| self.own_seats.contains_key(&prompt.seat));
        let prompts =
            own_prompts.map(|it| (it.seat, (it.step, self.timing.asked_since(it.seat, it.step)))).collect();
        let status = self.machine.status();
        if status.head != self.shown.status.head {
            self.shown.public = only(&self.machine, None);
            self.shown.plays.clear();
        }
        for &seat in self.own_seats.keys() {
            self.shown.plays.entry(seat).or_insert_with(|| only(&self.machine, Some(seat)));
        }
        let changed = status != self.shown.status || prompts != self.shown.prompts;
        (self.shown.status, self.shown.prompts) = (status, prompts);
        changed
    }

    /// The game as one person sees it, as of the last [`Self::refresh_view`].
    pub fn view(&self, cx: &Context, viewer: &LocalPerson, next_host: Option<String>) -> TableView {
        let (terms, status) = (self.terms(), &self.shown.status);
        let may_sit = viewer.screen != Screen::Tv && viewer.standing != Standing::Outside;
        let seat = if may_sit { self.seat_of(viewer.id) } else { None };
        let prompt = seat.and_then(|seat| self.player_of(cx, seat).and(self.shown.prompts.get(&seat)));
        let may_act = seat.is_some() || viewer.is_owner() && !self.is_spectating();
        let finish = self.finish();
        TableView {
            id: self.id,
            title: terms.title.to_string(),
            game: terms.game.clone(),
            seats: Seat::all(terms.seats.len()).map(|seat| self.seat_status(cx, seat, may_act)).collect(),
            seat,
            phase: match status.phase {
                _ if self.is_finished() => TablePhase::Finished,
                Phase::SettingUp => TablePhase::SettingUp,
                Phase::Playing | Phase::Reseating => TablePhase::Playing,
                Phase::Ended | Phase::Revealing | Phase::Finished => TablePhase::Revealing,
            },
            play: seat.and_then(|seat| self.shown.plays.get(&seat)).unwrap_or(&self.shown.public).clone(),
            prompt: prompt.map(|(step, _)| *step),
            deadline: prompt.and_then(|(_, since)| self.deadline(viewer, (*since)?)),
            clock: clock_time(self.annex.clock),
            skips_forced: viewer.skips_forced,
            notes: seat.map(|seat| self.own_seats[&seat].notes.clone()).unwrap_or_default(),
            events: self.reports.events.clone(),
            hints: self.notes.hints,
            own_content: self.own_content,
            can_take_over: may_act
                && status.holders.iter().any(|&holder| self.machine.may_propose(Motion::TakeOver(holder))),
            ballot: self.ballot_view(cx, status, viewer.id),
            last_ballot: self.last_ballot(status),
            finish: if viewer.is_owner() {
                finish
            } else {
                finish.map(|it| Finish { path: PathBuf::new(), ..it })
            },
            next_host,
        }
    }

    fn seat_status(&self, cx: &Context, seat: Seat, may_act: bool) -> SeatStatus {
        let (status, player) = (&self.shown.status, &self.terms().seats[seat.index()]);
        let (holder, news) = (status.holders[seat.index()], self.reports.of(seat));
        let is_at_home = holder == player.machine;
        let computer_away = status.away.iter().find(|(machine, _)| *machine == holder);
        let guest = self.own_seats.get(&seat).and_then(|own| cx.people.get(own.person));
        let guest_away = if is_at_home { guest.map_or(news.away, |guest| guest.away) } else { None };
        // A player who leaves a finished game is not shown as away.
        let away = if self.is_finished() {
            None
        } else {
            computer_away.map(|(_, at)| self.opened + *at).or(guest_away)
        };

        // A decision that its player may decline holds nobody up, until it is all that is missing.
        let is_optional = |seat| self.shown.public.is_optional(seat);
        let is_awaited = status.awaited.contains(&seat)
            && (!is_optional(seat) || status.awaited.iter().all(|&other| is_optional(other)));
        let awaited = is_awaited.then(|| self.opened + status.since);
        let has_person = is_at_home && !news.stand_in && (player.bot.is_none() || news.latecomer.is_some());
        let is_lent = self.annex.seats[seat.index()].person != Some(PersonId::OWNER);
        let is_deciding =
            self.shown.public.requests().iter().any(|request| request.deciders().contains(&seat));
        let deadline = match (guest, self.shown.prompts.get(&seat)) {
            _ if !is_awaited || !is_deciding || !has_person || status.phase != Phase::Playing => None,
            (Some(guest), Some((_, Some(since)))) => self.deadline(guest, *since),
            _ => awaited.zip(clock_time(self.annex.clock)).map(|(since, clock)| since + clock),
        };
        SeatStatus {
            person: self.people[seat.index()].clone(),
            bot: player.bot,
            held_by: (!is_at_home).then(|| seat_of(self.terms(), holder)),
            awaited,
            away,
            deadline,
            // The bot is away with its computer, and the table waits for that.
            stand_in: is_at_home && news.stand_in && (computer_away.is_none() || self.is_finished()),
            can_stand_in: may_act && has_person && is_lent && computer_away.is_none(),
            played_by: news.latecomer.as_ref().map(|(_, name)| name.to_string()),
            colour: self.annex.seats[seat.index()].colour,
        }
    }
}
