//! The states of a node: at home, joining a table, hosting a lobby, a guest in one, or playing.
//!
//! Each is a type that handles an input and returns a [`Transition`]. No state names another.

mod admission;
mod attempt;
mod guest;
mod host;
mod joining;
mod playing;
mod rematch;
mod tables;

pub(crate) use admission::{check_passwords, handle_request};
pub(crate) use attempt::JoinAttempt;
pub(crate) use guest::Guest;
pub(crate) use host::Host;
pub(crate) use joining::Joiner;
pub(crate) use playing::Playing;
pub(crate) use tables::{new_lobby, start_session};

use crate::api::{Action, Address, Arrangement, Location, Notice, PersonId, Search};
use crate::context::{Context, LocalPerson};
use crate::group::Participants;
use crate::lobby::LobbyState;
use crate::peers::Needs;
use crate::session::GameSession;
use crate::wire::{Advert, Frame, JoinRequest, Refusal};
use std::net::SocketAddr;
use std::time::Instant;
use waxseal_engine::Listing;
use waxseal_protocol::{MachineKey, TableId};

/// What a node does after a state has handled an input. The group stays together unless it says otherwise.
pub(crate) enum Transition {
    Stay,
    /// Leaves the group, and goes home.
    Leave,
    /// Leaves the group, and goes back to an unfinished game.
    Resume(TableId),
    /// Joins the lobby that a member of the group has opened.
    Follow {
        host: MachineKey,
        watch: bool,
    },
    /// Opens a lobby for the group.
    Host {
        game: Listing,
        lobby: LobbyState,
        origin: LobbyOrigin,
    },
    /// Enters the lobby that has accepted this player.
    Enter {
        attempt: Box<JoinAttempt>,
        game: Listing,
        lobby: LobbyState,
    },
    /// Plays or watches a game, which came from `lobby` if there is one.
    Play {
        session: Box<GameSession>,
        lobby: Option<LobbyState>,
    },
    /// Drops a game whose terms not everybody has signed, and then makes the other transition.
    CallOff(Box<Transition>),
}

/// Why a lobby was opened.
#[derive(Clone, Copy)]
pub(crate) enum LobbyOrigin {
    New,
    /// The group plays again after this game.
    Rematch(TableId),
    /// This game was called off.
    FalseStart(TableId),
}

/// A state's answer to an input. The error of a command is only shown. Any other error sends the player home.
pub(crate) type Outcome = Result<Transition, Notice>;

/// One state of a node. By default it ignores an input.
pub(crate) trait NodeState: Send {
    /// Does something for one of this computer's people.
    fn handle_action(&mut self, _cx: &mut Context, _person: PersonId, _action: Action) -> Outcome {
        Ok(Transition::Stay)
    }

    /// Makes a change for the host. One that concerns the door has been made already.
    fn arrange(&mut self, _cx: &mut Context, _change: &Arrangement) -> Result<(), Notice> {
        Ok(())
    }

    fn handle_frame(&mut self, _cx: &mut Context, _peer: MachineKey, _frame: Frame) -> Outcome {
        Ok(Transition::Stay)
    }

    /// Handles a peer's link that is new, or has ended.
    fn on_relink(&mut self, _cx: &mut Context, _peer: MachineKey) {}

    /// Takes the result of looking an address up.
    fn on_resolved(&mut self, _address: &Address, _found: &[SocketAddr]) -> Outcome {
        Ok(Transition::Stay)
    }

    /// Whether others can ask to join through this node.
    fn has_door(&self, _cx: &Context) -> bool {
        false
    }

    /// Lets in a peer that has passed the door, if there is a place for it.
    fn admit(&mut self, _cx: &mut Context, _peer: MachineKey, _request: &JoinRequest) -> Result<(), Refusal> {
        Err(Refusal::NoTable)
    }

    /// Runs when the node enters this state.
    fn on_enter(&mut self, _cx: &mut Context) {}

    /// Does what the inputs and the time have made due.
    fn advance(&mut self, _cx: &mut Context) -> Outcome {
        Ok(Transition::Stay)
    }

    /// Sends the members of the group what has changed.
    fn announce(&mut self, _cx: &mut Context, _members: &Participants) {}

    /// The time at which the state next has something to do.
    fn poll_timeout(&self, _cx: &Context) -> Option<Instant> {
        None
    }

    /// The computers that hold seats, or are in the lobby for them.
    fn seated(&self) -> Participants {
        Participants::new()
    }

    /// Adds what it needs of the transport besides the group's links.
    fn add_needs(&self, _cx: &Context, _needs: &mut Needs) {}

    /// The host that it has asked to join, before it is in that host's group.
    fn host(&self) -> Option<MachineKey> {
        None
    }

    fn advert(&self, _cx: &Context) -> Option<Advert> {
        None
    }

    /// Where one person is, if they may see that.
    fn view(&self, cx: &Context, viewer: &LocalPerson) -> Location;

    /// The lobby that the node is in.
    fn lobby(&self) -> Option<&LobbyState> {
        None
    }

    fn is_joining(&self) -> bool {
        false
    }

    fn session(&self) -> Option<&GameSession> {
        None
    }

    fn session_mut(&mut self) -> Option<&mut GameSession> {
        None
    }

    fn into_session(self: Box<Self>) -> Option<Box<GameSession>> {
        None
    }
}

/// The state of a player who is at no table.
pub(crate) struct Home;

impl NodeState for Home {
    fn add_needs(&self, _: &Context, needs: &mut Needs) {
        needs.search = Search::Active;
    }

    fn view(&self, _: &Context, _: &LocalPerson) -> Location {
        Location::Home
    }
}
