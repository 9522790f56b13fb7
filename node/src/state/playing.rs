//! Playing or watching a game, and moving on to the next.

mod next;
mod storing;

use super::attempt::answer_challenge;
use super::{LobbyOrigin, NodeState, Outcome, Transition, admission};
use crate::api::{Action, Arrangement, Location, Notice, PersonId, Proposal, Search};
use crate::context::{Context, LocalPerson};
use crate::group::Participants;
use crate::lobby::LobbyState;
use crate::peers::Needs;
use crate::rate::Rate;
use crate::session::GameSession;
use crate::wire::{Advert, Door, Frame, JoinRequest, Refusal};
use std::collections::BTreeSet;
use std::time::{Duration, Instant};
use waxseal_engine::{Listing, Seat};
use waxseal_protocol::MachineKey;

/// How long a host waits for the guests to sign the terms.
const SIGNING_TIME: Duration = Duration::from_secs(30);

pub(crate) struct Playing {
    session: Box<GameSession>,
    /// The lobby that the game came from. A resumed game has none.
    lobby: Option<LobbyState>,
    notes_saves: Rate<10>,
    /// The players who have refused this spectator since it last asked them.
    refused_by: BTreeSet<MachineKey>,
    /// The game that is wanted next, and when to open a lobby for it here if none has appeared.
    next: Option<(Listing, Instant)>,
}

impl Playing {
    pub fn new(session: Box<GameSession>, lobby: Option<LobbyState>) -> Self {
        Self { session, lobby, notes_saves: Rate::default(), refused_by: BTreeSet::new(), next: None }
    }

    /// Whether a peer speaks for the door. A spectator may not hear a host who has no seat, and so takes it from
    /// the first player.
    fn keeps_the_door(&self, cx: &Context, peer: MachineKey) -> bool {
        let Some(host) = cx.group.door.host else { return false };
        let is_second_hand = self.session.is_spectating() && !cx.is_host() && !self.session.is_player(host);
        peer == host || is_second_hand && peer == self.session.terms().machines[0].key
    }

    /// Whether spectators can find the table here, and be let in.
    fn is_open(&self, cx: &Context) -> bool {
        !self.session.notes.alone && (!self.session.is_spectating() || cx.is_host())
    }

    /// Tells the game whether a peer is there for it. A spectator asks each player who comes to let it watch.
    fn update_attendance(&mut self, cx: &mut Context, peer: MachineKey) {
        if let Some(report) = cx.peers.report(peer) {
            self.session.read_report(cx.now, peer, report.clone());
        }
        let is_welcome = self.session.is_player(peer) || cx.group.spectators.contains_key(&peer);
        let attends = is_welcome && cx.peers.attends(peer, self.session.id);
        if self.session.set_attending(cx.now, peer, attends) && attends {
            if let Some(request) = self.request_to_watch(cx, peer) {
                self.refused_by.remove(&peer);
                cx.peers.send(peer, &Frame::Join(request));
            }
            admission::welcome(cx, peer, []);
        }
    }

    fn expel_spectators(&mut self, cx: &mut Context) {
        for peer in cx.group.expel_spectators(&mut cx.peers) {
            self.update_attendance(cx, peer);
        }
    }

    fn request_to_watch(&self, cx: &Context, peer: MachineKey) -> Option<JoinRequest> {
        let request = JoinRequest::new(cx.name().clone(), None);
        (self.session.is_spectating() && self.session.is_player(peer)).then_some(request)
    }

    /// The lobby to go back to, while this player is the host and somebody has yet to sign the terms.
    fn lobby_to_reopen(&self, cx: &Context) -> Option<&LobbyState> {
        if self.session.is_signing() && cx.is_host() { self.lobby.as_ref() } else { None }
    }

    /// Calls the game off, and reopens its lobby without `leaver`. Nothing was dealt, and its nonces are never
    /// used again.
    fn reopen_lobby(&self, cx: &mut Context, leaver: Option<MachineKey>) -> Transition {
        let Some(mut lobby) = self.lobby_to_reopen(cx).cloned() else { return Transition::Stay };
        for key in Vec::from_iter(lobby.computers.iter().map(|computer| computer.member.key)) {
            match lobby.computer_mut(key) {
                Some(own) if key == cx.me() => own.member = cx.new_member(),
                Some(_) if Some(key) == leaver => lobby.send_away(key),
                Some(guest) => guest.present = false,
                None => {}
            }
        }
        Transition::CallOff(
            Transition::Host {
                game: self.session.game,
                lobby,
                origin: LobbyOrigin::FalseStart(self.session.id),
            }
            .into(),
        )
    }

    /// Gives the seat of a guest who keeps the table waiting to a bot, or asks their lender to.
    fn stand_in(&mut self, cx: &mut Context, seat: Seat) {
        let terms = self.session.terms();
        if let Some(player) = terms.seats.get(seat.index()) {
            cx.peers.send(terms.machines[player.machine.index()].key, &Frame::StandIn(self.session.id, seat));
            self.session.stand_in_if_overdue(cx, seat);
        }
    }
}

impl NodeState for Playing {
    fn on_enter(&mut self, cx: &mut Context) {
        cx.group.door.host.get_or_insert(self.session.terms().machines[0].key);
        cx.group.last_players.clear();
        cx.group.last_spectators.clear();
        self.expel_spectators(cx);
        self.export_record(cx);
        for peer in Vec::from_iter(self.seated().into_keys().chain(cx.group.spectators.keys().copied())) {
            self.update_attendance(cx, peer);
        }
    }

    fn handle_action(&mut self, cx: &mut Context, person: PersonId, action: Action) -> Outcome {
        let session = &mut self.session;
        match action {
            Action::Decide { step, picks } => session.decide(cx, person, step, &picks)?,
            Action::ProposeTakeOver(seat) => session.propose(cx, person, Proposal::TakeOver(seat))?,
            Action::ProposeStop => session.propose(cx, person, Proposal::Stop)?,
            Action::ProposeReturn => session.propose(cx, person, Proposal::Return)?,
            Action::Vote(yes) => session.vote(cx, person, yes),
            Action::PlayForMe(stand_in) => session.set_stand_in(person, stand_in),
            Action::Notes(notes) => session.set_notes(person, notes)?,
            Action::StandIn(seat) if person == PersonId::OWNER || session.seat_of(person).is_some() => {
                self.stand_in(cx, seat)
            }
            Action::Again(game) if session.is_finished() => {
                let game = game.unwrap_or(session.game);
                self.ask_for_next(cx, game);
                return self.go_on(cx);
            }
            _ => {}
        }
        Ok(Transition::Stay)
    }

    fn arrange(&mut self, cx: &mut Context, _: &Arrangement) -> Result<(), Notice> {
        self.expel_spectators(cx);
        Ok(())
    }

    fn handle_frame(&mut self, cx: &mut Context, peer: MachineKey, frame: Frame) -> Outcome {
        match frame {
            Frame::Hello(_) | Frame::Report(_) => self.update_attendance(cx, peer),
            Frame::CalledOff(game)
                if game == self.session.id
                    && Some(peer) == cx.group.door.host
                    && self.session.is_signing() =>
            {
                let follow = Transition::Follow { host: peer, watch: self.session.is_spectating() };
                return Ok(Transition::CallOff(follow.into()));
            }
            Frame::Challenge(challenge) => {
                if let Some(request) = self.request_to_watch(cx, peer) {
                    answer_challenge(cx, peer, &request, challenge);
                }
            }
            Frame::Roster(roster) if self.session.is_player(peer) || Some(peer) == cx.group.door.host => {
                cx.group.read_roster(peer, roster, &cx.peers)
            }
            Frame::StandIn(game, seat) if game == self.session.id && self.session.is_player(peer) => {
                self.session.stand_in_if_overdue(cx, seat)
            }
            Frame::Again(game, id)
                if game == self.session.id && cx.is_host() && self.session.is_attended_by(peer) =>
            {
                self.on_asked_for_next(cx, &id)
            }
            Frame::Door(door) if self.keeps_the_door(cx, peer) => {
                cx.group.door.replace(Door { host: cx.group.door.host, ..door });
                self.expel_spectators(cx);
            }
            Frame::Door(door) if self.session.is_player(peer) => cx.group.door.learn_password(door),
            Frame::Refusal(refusal @ (Refusal::Removed | Refusal::NoSpectators))
                if self.request_to_watch(cx, peer).is_some() =>
            {
                return Err(refusal.into());
            }
            // This answers a request for seats that crossed with the start.
            Frame::Refusal(Refusal::Started) => {}
            // A player could send this falsely, so it does not send anybody home.
            Frame::Refusal(Refusal::KeyInUse) if self.session.is_player(peer) => {
                cx.notify(Notice::KeyContested)
            }
            Frame::Refusal(refusal) if self.request_to_watch(cx, peer).is_some() => {
                self.refused_by.insert(peer);
                if self.refused_by.len() == self.session.terms().machines.len() && !self.session.is_finished()
                {
                    return Err(refusal.into());
                }
            }
            Frame::Leaving if self.session.is_player(peer) => {
                return Ok(self.reopen_lobby(cx, Some(peer)));
            }
            _ => {}
        }
        Ok(Transition::Stay)
    }

    fn on_relink(&mut self, cx: &mut Context, peer: MachineKey) {
        self.session.report_again();
        self.update_attendance(cx, peer);
    }

    /// A finished game is not advertised, but a spectator who lost its link near the end must get back in.
    fn has_door(&self, cx: &Context) -> bool {
        self.is_open(cx)
    }

    fn admit(&mut self, cx: &mut Context, peer: MachineKey, request: &JoinRequest) -> Result<(), Refusal> {
        let mut frames = Vec::new();
        match &request.member {
            // A guest who missed the start still has the nonce that is in the terms.
            Some(member) if self.session.terms().machines.contains(member) => {
                frames.extend(self.lobby.clone().map(Frame::Lobby))
            }
            _ if self.session.is_player(peer) => return Err(Refusal::SeatLost),
            Some(_) => return Err(Refusal::Started),
            None => {
                admission::add_spectator(cx, peer, request, self.seated())?;
                self.update_attendance(cx, peer);
            }
        }
        frames.push(Frame::Start(self.session.terms().clone(), self.session.annex.clone().into()));
        admission::welcome(cx, peer, frames);
        Ok(())
    }

    fn advance(&mut self, cx: &mut Context) -> Outcome {
        // The record is stored one pass after the game finishes, so that the others do not wait for the audit.
        if self.session.needs_storing() {
            self.store_record(cx)?;
        }
        self.session.count_votes(cx);
        self.session.advance(cx)?;
        self.session.update_reports(cx);
        if self.session.notes_unsaved && self.notes_saves.allows(cx.now) {
            self.session.save_notes();
        }
        if self.session.seats_unsaved && self.notes_saves.allows(cx.now) {
            self.session.save_seats();
        }
        Ok(if self.session.has_handed_over() && !self.session.needs_storing() {
            Transition::Leave
        } else if cx.now >= self.session.opened + SIGNING_TIME && self.session.is_signing() {
            self.reopen_lobby(cx, None)
        } else {
            self.go_on(cx)?
        })
    }

    fn announce(&mut self, cx: &mut Context, members: &Participants) {
        cx.group.announce(members, &mut cx.peers);
        self.session.send_report(&mut cx.peers);
        self.session.note_seats(cx);
        self.update_notes(cx);
    }

    fn poll_timeout(&self, cx: &Context) -> Option<Instant> {
        let signing = self.lobby_to_reopen(cx).map(|_| self.session.opened + SIGNING_TIME);
        let notes = (self.session.notes_unsaved || self.session.seats_unsaved)
            .then(|| self.notes_saves.next_allowed(cx.now));
        let next = if self.session.is_finished() { self.next.map(|(_, deadline)| deadline) } else { None };
        [self.session.poll_timeout(cx), self.session.next_count(cx), signing, notes, next]
            .into_iter()
            .flatten()
            .min()
    }

    fn seated(&self) -> Participants {
        self.session.players()
    }

    fn add_needs(&self, cx: &Context, needs: &mut Needs) {
        if self.session.notes.alone {
            needs.search = Search::Off;
        } else if !self.session.is_finished() && self.session.misses_a_player(&cx.peers) {
            needs.search = Search::Active;
        }
    }

    fn advert(&self, cx: &Context) -> Option<Advert> {
        if self.is_open(cx) { self.session.advert(cx.group.door.is_locked()) } else { None }
    }

    fn view(&self, cx: &Context, viewer: &LocalPerson) -> Location {
        let next_host = self.next_lobby(cx).map(|(_, advert)| advert.host.clone());
        Location::Table(self.session.view(cx, viewer, next_host).into())
    }

    fn session(&self) -> Option<&GameSession> {
        Some(&self.session)
    }

    fn session_mut(&mut self) -> Option<&mut GameSession> {
        Some(&mut self.session)
    }

    fn into_session(self: Box<Self>) -> Option<Box<GameSession>> {
        Some(self.session)
    }
}
