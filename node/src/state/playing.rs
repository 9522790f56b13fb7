//! Playing or watching a game, and moving on to the next.

use super::attempt::answer_challenge;
use super::tables::{new_lobby, rematch_lobby, start_session};
use super::{LobbyOrigin, NodeState, Outcome, Transition, admission};
use crate::api::{Command, Hosting, Location, Notice, Search};
use crate::context::Context;
use crate::group::Participants;
use crate::lobby::{self, LobbyState};
use crate::peers::Needs;
use crate::rate::Rate;
use crate::session::GameSession;
use crate::wire::{Advert, Frame, JoinRequest, Refusal};
use std::collections::BTreeSet;
use std::time::{Duration, Instant};
use waxseal_engine::{Listing, Seat};
use waxseal_protocol::{MachineKey, Verdict};

/// How long a host waits for the guests to sign the terms.
const SIGNING_TIME: Duration = Duration::from_secs(30);

pub(crate) struct Playing {
    session: Box<GameSession>,
    /// The lobby that the game came from. A resumed game has none.
    lobby: Option<LobbyState>,
    notes_saves: Rate<10>,
    /// The players who have refused this spectator since it last asked them.
    refused_by: BTreeSet<MachineKey>,
}

impl Playing {
    pub fn new(session: Box<GameSession>, lobby: Option<LobbyState>) -> Self {
        Self { session, lobby, notes_saves: Rate::default(), refused_by: BTreeSet::new() }
    }

    fn host_key(&self) -> MachineKey {
        self.session.terms().machines[0].key
    }

    /// Tells the game whether a peer is there for it. A spectator asks each player who comes to let it watch.
    fn update_attendance(&mut self, cx: &mut Context, peer: MachineKey) {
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
        let request = JoinRequest::new(cx.name.clone(), None);
        (self.session.is_spectating() && self.session.is_player(peer)).then_some(request)
    }

    /// The lobby to go back to, while this player is the host and somebody has yet to sign the terms.
    fn lobby_to_reopen(&self, cx: &Context) -> Option<&LobbyState> {
        let is_host = |lobby: &LobbyState| lobby.guest(cx.me()).is_some_and(|(seat, _)| seat == Seat(0));
        self.lobby.as_ref().filter(|lobby| self.session.is_signing() && is_host(lobby))
    }

    /// Calls the game off, and reopens its lobby without `leaver`. Nothing was dealt, and its nonces are never
    /// used again.
    fn reopen_lobby(&self, cx: &mut Context, leaver: Option<MachineKey>) -> Transition {
        let Some(mut lobby) = self.lobby_to_reopen(cx).cloned() else { return Transition::Stay };
        for key in self.seated().into_keys() {
            match lobby.guest_mut(key) {
                Some(own) if key == cx.me() => own.member = cx.new_member(),
                Some(_) if Some(key) == leaver => lobby.unseat(key),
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

    fn store_record(&mut self, cx: &mut Context) -> Result<(), Notice> {
        let is_first = !self.session.is_finished();
        let finish = self.session.store_record(&mut cx.profile.games)?;
        cx.changed = true;
        if is_first && finish.audit.verdict == Verdict::Fair {
            let terms = self.session.terms();
            for (seat, player) in Seat::all(Seat::MOST).zip(&terms.seats) {
                let key = player.bot.is_none().then(|| terms.machines[player.machine.index()].key);
                cx.group.tally.count(key, player.name.as_str(), finish.audit.winners().contains(&seat));
            }
        }
        self.export_record(cx);
        Ok(())
    }

    /// Writes the copy of the record that was asked for, if there is a record.
    fn export_record(&self, cx: &mut Context) {
        if let Some(path) = &cx.config.record_copy
            && let Some(finish) = self.session.finish()
            && let Err(cause) = self.session.files.export(path, &finish.record)
        {
            cx.notify(Notice::NoCopy { record: finish.path, cause: cause.into() });
        }
    }

    /// Notes the door, and how the players can find each other again after a crash.
    fn update_notes(&mut self, cx: &Context) {
        if self.session.is_spectating() || self.session.notes.alone {
            return;
        }
        let mut notes = self.session.notes.clone();
        (notes.port, notes.addresses) =
            (cx.peers.port(), self.session.addresses_to_note(&cx.group.addresses));
        notes.set_door(&cx.group.door);
        self.session.notes_unsaved |= notes != self.session.notes;
        self.session.notes = notes;
    }

    /// Opens the next lobby for the group, or joins the one that somebody has opened.
    fn rematch(&self, cx: &mut Context, game: Listing) -> Outcome {
        let session = &self.session;
        if !session.is_finished() {
            return Ok(Transition::Stay);
        }
        if let Some((host, advert)) = rematch_lobby(cx, self.seated().into_keys(), session.id) {
            return Ok(Transition::Follow { host, watch: advert.free == 0 });
        }
        let lobby = new_lobby(cx, &self.next_table(cx, game))?;
        if session.notes.alone {
            return start_session(cx, game, lobby, true);
        }
        Ok(Transition::Host { game, lobby, origin: LobbyOrigin::Rematch(session.id) })
    }

    /// A table like this one, with a seat for each member of the group as far as the game has room.
    fn next_table(&self, cx: &Context, game: Listing) -> Hosting {
        let (terms, notes, info) = (self.session.terms(), &self.session.notes, game.info());
        let mut bots: Vec<_> = terms.seats.iter().filter_map(|player| player.bot).collect();
        let people = cx.members(self.seated()).len();
        let seats = (people + bots.len()).clamp(*info.seats.start(), *info.seats.end());
        match bots.last() {
            Some(&skill) if notes.alone => bots.resize(seats - 1, skill),
            _ => bots.truncate(seats.saturating_sub(people)),
        }
        let mut hosting = Hosting {
            bots,
            title: Some(terms.title.to_string()),
            strict: terms.strict,
            hints: notes.hints,
            ..Hosting::new(game, seats)
        };
        if info.id == terms.game {
            hosting.content = Some(info.rematch_content(&terms.content, terms.rules_version).to_owned());
            hosting.options = terms.options.clone();
            // The seats are taken afresh, so only a player who is alone keeps their part.
            hosting.options.retain(|key, _| notes.alone || lobby::parts(info).all(|part| part != key));
        }
        hosting
    }
}

impl NodeState for Playing {
    fn on_enter(&mut self, cx: &mut Context) {
        cx.group.last_players.clear();
        cx.group.last_spectators.clear();
        self.export_record(cx);
        for peer in Vec::from_iter(self.seated().into_keys().chain(cx.group.spectators.keys().copied())) {
            self.update_attendance(cx, peer);
        }
    }

    fn handle_command(&mut self, cx: &mut Context, command: Command) -> Outcome {
        match command {
            Command::Decide { seat, step, picks } => self.session.decide(seat, step, &picks)?,
            Command::Propose(proposal) => self.session.propose(cx.now, proposal)?,
            Command::Vote(yes) => self.session.vote(cx.now, yes),
            Command::Arrange(change) if cx.me() == self.host_key() => {
                cx.group.arrange(&change);
                self.expel_spectators(cx);
            }
            Command::Again(game) => return self.rematch(cx, game.unwrap_or(self.session.game)),
            _ => {}
        }
        Ok(Transition::Stay)
    }

    fn handle_frame(&mut self, cx: &mut Context, peer: MachineKey, frame: Frame) -> Outcome {
        match frame {
            Frame::Hello(_) => self.update_attendance(cx, peer),
            Frame::CalledOff(game)
                if game == self.session.id && peer == self.host_key() && self.session.is_signing() =>
            {
                let follow = Transition::Follow { host: peer, watch: self.session.is_spectating() };
                return Ok(Transition::CallOff(follow.into()));
            }
            Frame::Challenge(challenge) => {
                if let Some(request) = self.request_to_watch(cx, peer) {
                    answer_challenge(cx, peer, &request, challenge);
                }
            }
            Frame::Roster(roster) if self.session.is_player(peer) => {
                cx.group.read_roster(peer, roster, &cx.peers)
            }
            Frame::Door(door) if peer == self.host_key() => {
                cx.group.door.replace(door);
                self.expel_spectators(cx);
            }
            Frame::Door(door) if self.session.is_player(peer) => cx.group.door.learn_password(door),
            Frame::Refusal(refusal @ (Refusal::Removed | Refusal::NoSpectators))
                if self.request_to_watch(cx, peer).is_some() =>
            {
                return Err(refusal.into());
            }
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
            Frame::Leaving if self.session.is_player(peer) => return Ok(self.reopen_lobby(cx, Some(peer))),
            _ => {}
        }
        Ok(Transition::Stay)
    }

    fn on_relink(&mut self, cx: &mut Context, peer: MachineKey) {
        self.update_attendance(cx, peer);
    }

    /// A finished game is not advertised, but a spectator who lost its link near the end must get back in.
    fn has_door(&self) -> bool {
        !self.session.is_spectating() && !self.session.notes.alone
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
        frames.push(Frame::Start(self.session.terms().clone()));
        admission::welcome(cx, peer, frames);
        Ok(())
    }

    fn advance(&mut self, cx: &mut Context) -> Outcome {
        // The record is stored one pass after the game finishes, so that the others do not wait for the audit.
        if self.session.needs_storing() {
            self.store_record(cx)?;
        }
        self.session.advance(cx)?;
        if self.session.notes_unsaved && self.notes_saves.allows(cx.now) {
            self.session.save_notes();
        }
        Ok(if self.session.has_handed_over() && !self.session.needs_storing() {
            Transition::Leave
        } else if cx.now >= self.session.opened + SIGNING_TIME {
            self.reopen_lobby(cx, None)
        } else {
            Transition::Stay
        })
    }

    fn announce(&mut self, cx: &mut Context, members: &Participants) {
        cx.group.announce(members, &mut cx.peers);
        self.update_notes(cx);
    }

    fn poll_timeout(&self, cx: &Context) -> Option<Instant> {
        let signing = self.lobby_to_reopen(cx).map(|_| self.session.opened + SIGNING_TIME);
        let notes = self.session.notes_unsaved.then(|| self.notes_saves.next_allowed(cx.now));
        [self.session.poll_timeout(cx), signing, notes].into_iter().flatten().min()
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
        self.session.advert(cx.group.door.is_locked())
    }

    fn view(&self, cx: &Context) -> Location {
        let rematch = if self.session.is_finished() {
            rematch_lobby(cx, self.seated().into_keys(), self.session.id)
        } else {
            None
        };
        Location::Table(self.session.view(rematch.map(|(_, advert)| advert.host.clone())).into())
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
