//! Opening a lobby, showing one, and turning one into a game.

use super::{Outcome, Transition};
use crate::api::{Hosting, LobbyView, Notice, PersonId};
use crate::context::Context;
use crate::group::{Participant, Participants};
use crate::lobby::LobbyState;
use crate::names;
use crate::session::GameSession;
use crate::store::GameNotes;
use waxseal_engine::{Listing, text};

/// Makes a lobby with this player as its host.
pub(crate) fn new_lobby(cx: &mut Context, hosting: &Hosting) -> Result<LobbyState, Notice> {
    let usual = || cx.profile.settings.say(&text!("net-table-of", name = cx.name().as_str()));
    let title = names::title(&hosting.title.clone().unwrap_or_else(usual))?;
    LobbyState::new(hosting, title, cx.name().clone(), cx.new_member())
}

/// Signs the terms of a lobby and starts its game, or watches that if this computer holds no seat. A game that is
/// played `alone` is kept off the network.
pub(crate) fn start_session(cx: &mut Context, game: Listing, lobby: LobbyState, alone: bool) -> Outcome {
    let terms = lobby.terms(game.info());
    for person in cx.people.iter_mut() {
        person.has_lost_a_seat = false;
    }
    let session = if lobby.holds_a_seat(cx.me()) {
        let mut notes = GameNotes::default();
        (notes.hints, notes.alone) = (lobby.rules.hints || lobby.occupants().count() == 1, alone);
        notes.annex = Some(lobby.annex());
        GameSession::start(cx, terms, notes)?
    } else {
        let mut session = GameSession::watch(cx, terms, lobby.annex())?;
        session.notes.hints = lobby.rules.hints;
        session
    };
    for computer in lobby.computers.iter().filter(|computer| computer.present) {
        let key = computer.member.key;
        if !session.is_player(key) && key != cx.me() && (cx.is_host() || cx.group.door.host == Some(key)) {
            cx.group.spectators.insert(key, computer.name.clone());
        }
    }
    Ok(Transition::Play { session, lobby: Some(lobby) })
}

/// The computers that are in a lobby for its seats.
pub(super) fn seated_in(lobby: &LobbyState) -> Participants {
    let computers = lobby.computers.iter();
    computers
        .map(|it| (it.member.key, Participant { name: lobby.name_of(it).clone(), is_player: true }))
        .collect()
}

/// A lobby as one of this computer's people sees it.
pub(super) fn lobby_view(cx: &Context, game: Listing, lobby: &LobbyState, viewer: PersonId) -> LobbyView {
    let person = |who, name: &_, screen, owner: &_| cx.person(who, name, screen, owner);
    lobby.view(game.info(), cx.who(viewer), cx.group.door.is_locked(), person)
}
