//! Opening a lobby, finding the group's next one, and turning one into a game.

use super::{Outcome, Transition};
use crate::api::{Hosting, Notice};
use crate::context::Context;
use crate::group::{Participant, Participants};
use crate::lobby::LobbyState;
use crate::names;
use crate::session::GameSession;
use crate::store::GameNotes;
use crate::wire::Advert;
use waxseal_engine::{Listing, text};
use waxseal_protocol::{MachineKey, TableId};

/// Makes a lobby with this player as its host.
pub(crate) fn new_lobby(cx: &mut Context, hosting: &Hosting) -> Result<LobbyState, Notice> {
    let usual = || cx.profile.settings.say(&text!("net-table-of", name = cx.name.as_str()));
    let title = names::title(&hosting.title.clone().unwrap_or_else(usual))?;
    LobbyState::new(hosting, title, cx.name.clone(), cx.new_member())
}

/// Signs the terms of a lobby, and starts its game. A game that is played `alone` is kept off the network.
pub(crate) fn start_session(cx: &mut Context, game: Listing, lobby: LobbyState, alone: bool) -> Outcome {
    let terms = lobby.terms(game.info());
    let mut notes = GameNotes::default();
    (notes.hints, notes.alone) = (lobby.rules.hints || terms.machines.len() == 1, alone);
    Ok(Transition::Play { session: GameSession::start(cx, terms, notes)?, lobby: Some(lobby) })
}

/// The people who have a seat in a lobby.
pub(super) fn seated_in(lobby: &LobbyState) -> Participants {
    lobby
        .guests()
        .map(|(seat, guest)| (guest.member.key, Participant { name: guest.name.clone(), seat: Some(seat) }))
        .collect()
}

/// The lobby that one of `players` has opened to follow the game `after`, with its host. Of several, it is the
/// lowest key's. Anybody else could advertise one, in order to lead the group to their own table.
pub(super) fn rematch_lobby(
    cx: &Context,
    players: impl Iterator<Item = MachineKey>,
    after: TableId,
) -> Option<(MachineKey, &Advert)> {
    let mut adverts = players
        .filter(|&key| !cx.group.door.has_removed(key))
        .filter_map(|key| Some((key, cx.peers.advert(key)?)));
    adverts.find(|(_, advert)| advert.after == Some(after))
}
