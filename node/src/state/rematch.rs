//! Finding the lobby that follows a game, or making it.

use super::tables::{new_lobby, start_session};
use super::{LobbyOrigin, Outcome, Transition};
use crate::api::{Colour, Hosting, Role, Screen, Who};
use crate::context::Context;
use crate::lobby::{self, Company, Place, clock_time};
use crate::session::GameSession;
use crate::wire::Advert;
use std::collections::BTreeMap;
use waxseal_engine::{Listing, Seat};
use waxseal_protocol::{MachineKey, Player, TableId};

/// Orders those who could host the next lobby: the last host comes first, and then the lowest key.
pub(super) fn rank(last_host: Option<MachineKey>, key: MachineKey) -> impl Ord {
    (last_host != Some(key), key)
}

/// The lobby that the last host or one of `players` has opened to follow the game `after`, with its host. Anybody
/// else could advertise one, in order to lead the group to their own table.
pub(super) fn find_lobby(
    cx: &Context,
    last_host: Option<MachineKey>,
    players: impl Iterator<Item = MachineKey>,
    after: TableId,
) -> Option<(MachineKey, &Advert)> {
    let hosts = players.chain(last_host).filter(|&key| !cx.group.door.has_removed(Who::owner(key)));
    let adverts = hosts.filter_map(|key| Some((key, cx.peers.advert(key)?)));
    adverts.filter(|(_, advert)| advert.after == Some(after)).min_by_key(|(key, _)| rank(last_host, *key))
}

/// The same, for a node that has left that game.
pub(super) fn find_rival(cx: &Context, after: TableId) -> Option<MachineKey> {
    find_lobby(cx, cx.group.last_host, cx.group.last_players.keys().copied(), after).map(|(host, _)| host)
}

/// Opens the next lobby for the group. A player who is alone with their bots starts the next game at once.
pub(super) fn open_lobby(cx: &mut Context, session: &GameSession, game: Listing) -> Outcome {
    let (terms, info) = (session.terms(), game.info());
    let seats = terms.seats.len().clamp(*info.seats.start(), *info.seats.end());
    let is_alone = session.notes.alone && cx.company() == Company::alone(cx.name());
    let mut hosting = Hosting {
        title: Some(terms.title.to_string()),
        strict: terms.strict,
        hints: session.notes.hints,
        clock: clock_time(session.annex.clock),
        ..Hosting::new(game, seats)
    };
    if info.id == terms.game {
        hosting.content = Some(info.rematch_content(&terms.content, terms.rules_version).to_owned());
        hosting.options = terms.options.clone();
        // The parts are asked for afresh, so only a player who is alone keeps theirs.
        hosting.options.retain(|key, _| is_alone || lobby::parts(info).all(|part| part != key));
    }
    if is_alone {
        hosting.bots = terms.seats.iter().filter_map(|player| player.bot).collect();
        hosting
            .bots
            .resize(seats - 1, hosting.bots.last().copied().unwrap_or(cx.profile.settings.get().skill));
        let lobby = new_lobby(cx, &hosting)?;
        return start_session(cx, game, lobby, true);
    }

    let mut lobby = new_lobby(cx, &hosting)?;
    lobby.anybody_starts = !cx.config.attended || cx.config.role != Role::Player;
    let mut companies = BTreeMap::from([(cx.me(), cx.company())]);
    for (member, name) in terms.machines.iter().zip(&session.annex.owners) {
        if let Some(company) = cx.company_of(member.key).filter(|_| member.key != cx.me()) {
            lobby.expect(name, member.clone());
            companies.insert(member.key, company);
        }
    }
    lobby.reseat(info, places(session, &companies), newcomers(cx, session, &companies));
    Ok(Transition::Host { game, lobby, origin: LobbyOrigin::Rematch(session.id) })
}

/// The last game's seats, in their order. A guest who has gone loses theirs, and an owner's stays empty.
fn places<'a>(
    session: &GameSession,
    companies: &'a BTreeMap<MachineKey, Company>,
) -> Vec<(Place<'a>, Colour)> {
    let holders = session.seat_holders();
    let place = |(seat, player): (Seat, &Player)| {
        let place = match holders.iter().find(|holder| holder.seat == seat).map(|holder| holder.who) {
            None => Place::Bot(player.name.clone(), player.bot?),
            Some(who) => match companies.get(&who.computer) {
                Some(company) => {
                    Place::Person(who.computer, company.players().find(|it| it.id == who.person)?)
                }
                None if who.is_owner() => Place::Empty,
                None => return None,
            },
        };
        Some((place, session.annex.seats[seat.index()].colour))
    };
    Seat::all(Seat::MOST).zip(&session.terms().seats).filter_map(place).collect()
}

/// How many people had no seat in the last game, and may want one in the next.
fn newcomers(cx: &Context, session: &GameSession, companies: &BTreeMap<MachineKey, Company>) -> usize {
    let (holders, mut count) = (session.seat_holders(), 0);
    for (&computer, company) in companies {
        let is_new = |person| holders.iter().all(|holder| holder.who != Who { computer, person });
        count += company.players().filter(|person| is_new(person.id)).count();
    }
    for key in cx.group.all_spectators().into_keys().filter(|key| !companies.contains_key(key)) {
        let can_sit =
            |company: Company| company.people.iter().filter(|person| person.screen != Screen::Tv).count();
        count += cx.company_of(key).map_or(1, can_sit);
    }
    count
}
