//! Finding the table that a player has asked for, and asking to join it.

use super::attempt::{JoinAttempt, answer_challenge};
use super::{NodeState, Outcome, Transition};
use crate::api::{
    Address, Compatibility, Joining, Location, NearbyTable, Notice, Search, Shared, TableStage, Target, Trust,
};
use crate::context::{Context, LocalPerson};
use crate::group::Participants;
use crate::limits;
use crate::peers::Needs;
use crate::session::GameSession;
use crate::wire::{Frame, JoinRequest, PasswordShare, PasswordTag, Refusal};
use std::net::SocketAddr;
use std::time::{Duration, Instant};
use waxseal_engine::typed;
use waxseal_protocol::MachineKey;

/// How long after a node's start every table has had time to answer. Only then is a title known to be unique.
const DISCOVERY_TIME: Duration = Duration::from_millis(1500);
/// How long a table that was found has to answer.
const ANSWER_TIME: Duration = Duration::from_secs(20);
/// How long a proof of the password may wait in a table's queue, behind wrong ones.
const QUEUE_TIME: Duration = Duration::from_secs(60);

pub(crate) struct Joiner {
    joining: Shared<Joining>,
    /// The address that was typed, if one was.
    address: Option<Address>,
    resolved: Vec<SocketAddr>,
    /// The request to join, once the table is found.
    attempt: Option<JoinAttempt>,
    /// When to give up looking for the table, or waiting for its answer.
    deadline: Option<Instant>,
    /// The table's challenges for the password, and the tags that would prove that it knows it too.
    challenges: Vec<PasswordShare>,
    expected: Vec<PasswordTag>,
    is_confirmed: bool,
    /// What to tell the player if the table has not let them in by the deadline.
    on_timeout: Notice,
    /// Whether the table has sent its door, and that has been accepted.
    has_door: bool,
    /// Whether the table is full, and the player waits for a seat.
    is_knocking: bool,
}

impl Joiner {
    pub fn new(cx: &mut Context, joining: Joining) -> Result<Self, Notice> {
        let mut address = None;
        if let Target::Address(typed) = &joining.target {
            cx.peers.resolve(address.insert(Address::parse(typed)?).clone());
        }
        let deadline = cx.now.checked_add(joining.patience);
        Ok(Self {
            joining: joining.into(),
            address,
            resolved: Vec::new(),
            attempt: None,
            deadline,
            challenges: Vec::new(),
            expected: Vec::new(),
            is_confirmed: false,
            on_timeout: Notice::HostGone,
            has_door: false,
            is_knocking: false,
        })
    }

    fn is_overdue(&self, cx: &Context) -> bool {
        self.deadline.is_some_and(|deadline| cx.now >= deadline)
    }

    /// The table that the player means, unless it is too early to say.
    fn choose(&self, cx: &Context) -> Result<Option<NearbyTable>, Notice> {
        let Joining { target, watch, .. } = &*self.joining;
        let (games, has_seat) = (cx.config.games, |id| cx.profile.games.is_unfinished(id));
        let table = |peer| cx.peers.table(peer, games, has_seat);
        let is_overdue = self.is_overdue(cx);
        let mut tables = match target {
            Target::Nearby(host) => Vec::from_iter(table(*host)),
            Target::Address(_) => {
                Vec::from_iter(self.resolved.iter().find_map(|&at| table(cx.peers.at(at)?)))
            }
            _ if cx.now < cx.started + DISCOVERY_TIME && !is_overdue => Vec::new(),
            Target::Title(_) | Target::Only => cx.peers.tables(games, has_seat),
        };
        match target {
            Target::Title(title) => {
                tables.retain(|table| typed::folded(&table.title) == typed::folded(title))
            }
            // Somebody else's game is no reason to stop waiting for a lobby.
            Target::Only if !watch && !is_overdue => {
                tables.retain(|table| table.stage != TableStage::Playing)
            }
            _ => {}
        }
        let has_room = |table: &NearbyTable| *watch || table.stage == TableStage::Yours || table.free > 0;
        let open: Vec<_> = tables
            .iter()
            .filter(|table| table.compatibility == Compatibility::Same && has_room(table))
            .collect();
        match (open.as_slice(), tables.first()) {
            ([], None) if is_overdue => Err(self.not_found(cx)),
            // A table that is not open is still asked, so that it can give its reason.
            ([], closed) => Ok(closed.cloned()),
            ([only], _) => Ok(Some((*only).clone())),
            _ => Err(Notice::SeveralTables(
                open.iter().map(|table| (table.title.clone(), table.address)).collect(),
            )),
        }
    }

    fn not_found(&self, cx: &Context) -> Notice {
        let unreachable = cx.peers.status().unreachable;
        match (&self.joining.target, &self.address) {
            (_, Some(address)) => Notice::NoTableAt(address.to_string()),
            (Target::Title(_) | Target::Only, _) if !unreachable.is_empty() => {
                Notice::Unreachable(unreachable[0])
            }
            (Target::Title(title), _) => Notice::NoSuchTitle(typed::line(title, 80)),
            (Target::Nearby(_), _) => Notice::HostGone,
            _ => Notice::NoTable,
        }
    }
}

impl NodeState for Joiner {
    fn handle_frame(&mut self, cx: &mut Context, peer: MachineKey, frame: Frame) -> Outcome {
        let Some(attempt) = self.attempt.as_ref().filter(|attempt| attempt.host == peer) else {
            return Ok(Transition::Stay);
        };
        match frame {
            Frame::Challenge(_) if cx.group.door.password().is_none() => {
                return Err(Notice::NeedsPassword(self.joining.clone()));
            }
            Frame::Challenge(challenge) => {
                if !self.challenges.contains(&challenge) {
                    self.challenges.push(challenge);
                }
                if self.challenges.len() > limits::PASSWORD_TRIES {
                    return Err(Notice::FalseTable);
                }
                self.expected.extend(answer_challenge(cx, peer, &attempt.request, challenge));
            }
            Frame::Wait if self.on_timeout == Notice::HostGone => {
                (self.on_timeout, self.deadline) = (Notice::TableBusy, Some(cx.now + QUEUE_TIME))
            }
            Frame::Confirmation(tag) => self.is_confirmed |= self.expected.contains(&tag),
            Frame::Door(door) => {
                if attempt.request.wants_proof && !self.is_confirmed {
                    if door.is_locked() || !self.challenges.is_empty() {
                        // A true table that still keeps this player's seat may send its door early, and prove it later.
                        self.on_timeout = Notice::FalseTable;
                        return Ok(Transition::Stay);
                    }
                    cx.notify(Notice::NoPasswordNeeded);
                }
                cx.group.door.replace(door);
                self.has_door = true;
            }
            Frame::Refusal(Refusal::Password) => return Err(Notice::WrongPassword(self.joining.clone())),
            Frame::Refusal(Refusal::Full) if self.joining.knock => {
                if !std::mem::replace(&mut self.is_knocking, true) {
                    cx.notify(Notice::TableFull);
                }
                self.deadline = Some(cx.now + ANSWER_TIME);
            }
            Frame::Refusal(refusal) => return Err(refusal.into()),
            Frame::Lobby(lobby) if self.has_door && attempt.is_accepted_in(&lobby, cx.me()) => {
                let game = lobby.check(cx.config.games, peer, None)?;
                return Ok(Transition::Enter { attempt: attempt.clone().into(), game, lobby });
            }
            Frame::Start(terms, annex) if self.has_door && attempt.is_to_watch() => {
                return Ok(Transition::Play { session: GameSession::watch(cx, terms, *annex)?, lobby: None });
            }
            _ => {}
        }
        Ok(Transition::Stay)
    }

    fn on_resolved(&mut self, address: &Address, found: &[SocketAddr]) -> Outcome {
        if self.address.as_ref() == Some(address) {
            self.resolved = address.check_found(found.to_vec())?;
        }
        Ok(Transition::Stay)
    }

    fn advance(&mut self, cx: &mut Context) -> Outcome {
        if self.attempt.is_some() {
            return if self.is_overdue(cx) { Err(self.on_timeout.clone()) } else { Ok(Transition::Stay) };
        }
        let Some(table) = self.choose(cx)? else { return Ok(Transition::Stay) };
        match table.compatibility {
            Compatibility::Older => return Err(Notice::HostMustUpdate(table.version)),
            Compatibility::Newer => return Err(Notice::YouMustUpdate(table.version)),
            Compatibility::Same => {}
        }
        if table.stage == TableStage::Yours
            && let Some(game) = cx.peers.advert_on(table.id).and_then(|advert| advert.playing)
        {
            return if self.joining.watch { Err(Notice::OwnGame) } else { Ok(Transition::Resume(game)) };
        }
        let host = cx.peers.join(cx.now, table.id).ok_or(Notice::HostGone)?;
        if host == cx.me() {
            return Err(Notice::KeyInUse);
        }
        let member = (!self.joining.watch).then(|| cx.new_member());
        let wants_proof = self.joining.password.is_some() && cx.group.door.is_locked();
        let request = JoinRequest { wants_proof, ..JoinRequest::new(cx.name().clone(), member) };
        self.attempt = Some(JoinAttempt { host, request, retry_at: Some(cx.now) });
        self.deadline = Some(cx.now + ANSWER_TIME);
        Ok(Transition::Stay)
    }

    fn announce(&mut self, cx: &mut Context, _: &Participants) {
        if let Some(attempt) = &mut self.attempt {
            attempt.send_if_due(cx);
        }
    }

    fn poll_timeout(&self, cx: &Context) -> Option<Instant> {
        let next = match &self.attempt {
            Some(attempt) => attempt.poll_timeout(cx),
            None => Some(cx.started + DISCOVERY_TIME).filter(|&time| time > cx.now),
        };
        next.into_iter().chain(self.deadline).min()
    }

    fn add_needs(&self, _: &Context, needs: &mut Needs) {
        needs.search = Search::Active;
        needs.addresses.extend(self.resolved.iter().map(|&address| (address, None)));
        needs.trusted.extend(self.host().map(|host| (host, Trust::Player)));
    }

    fn host(&self) -> Option<MachineKey> {
        self.attempt.as_ref().map(|attempt| attempt.host)
    }

    fn view(&self, _: &Context, viewer: &LocalPerson) -> Location {
        if viewer.is_owner() { Location::Joining(self.joining.clone()) } else { Location::Home }
    }

    fn is_joining(&self) -> bool {
        true
    }
}
