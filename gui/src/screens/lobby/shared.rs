//! What a lobby says and offers on every screen.

use crate::screens::controls::Controls;
use crate::screens::{door, game_text, labels, parts};
use crate::widgets::theme::{GOLD, GOOD, MUTED};
use crate::widgets::{Button, Icon, Pawn, Say, icons};
use egui::{Color32, Context};
use std::time::Duration;
use waxseal_engine::{Info, Seat, Skill, Text, text};
use waxseal_node::{
    Acquaintance, Action, Arrangement, Command, Discovery, GroupView, LobbySeat, LobbyView, NetworkStatus,
    Person, PersonId,
};

/// The seconds for a decision that the host can choose from.
const CLOCKS: [Option<u64>; 5] = [None, Some(30), Some(60), Some(120), Some(300)];

pub fn pawn(lobby: &LobbyView, seat: Seat) -> Pawn {
    lobby.colours.get(seat.index()).map_or(Pawn::of(seat), |&colour| parts::pawn(colour))
}

/// Each person who has a seat.
pub fn people(lobby: &LobbyView) -> impl Iterator<Item = (Seat, &Person)> + Clone {
    (0..).map(Seat).zip(&lobby.seats).filter_map(|(seat, occupant)| match occupant {
        LobbySeat::Person { person, .. } => Some((seat, person)),
        _ => None,
    })
}

/// Whether the person in that seat has yet to say that they are ready.
pub fn is_unready(lobby: &LobbyView, seat: Option<Seat>) -> bool {
    matches!(
        seat.and_then(|seat| lobby.seats.get(seat.index())),
        Some(LobbySeat::Person { ready: false, .. })
    )
}

/// What the table is waiting for, as the person in `seat` is told.
pub fn sentence(lobby: &LobbyView, seat: Option<Seat>) -> Text {
    let waiting = lobby.seats.iter().filter_map(|occupant| match occupant {
        LobbySeat::Person { person, ready, present } if !(*ready && *present) => Some(person.name.as_str()),
        _ => None,
    });
    let waiting: Vec<&str> = waiting.collect();
    match waiting[..] {
        _ if is_unready(lobby, seat) => text!("lobby-say-ready"),
        [name] => text!("lobby-waiting-for", name = name),
        [_, ..] => text!("lobby-waiting-for-several", count = waiting.len()),
        [] if !lobby.can_start && !lobby.may_start => text!("lobby-too-few"),
        [] if lobby.may_start && lobby.free() > 0 => text!("lobby-can-start-short"),
        [] if lobby.may_start => text!("lobby-can-start"),
        [] if lobby.free() > 0 => text!("lobby-free", count = lobby.free()),
        [] => text!("lobby-host-starts"),
    }
}

/// Start for whoever can start the game, and Ready for anybody else who has a `seat`.
pub fn go_button(ctx: &Context, lobby: &LobbyView, seat: Option<Seat>) -> Option<(Button, Action)> {
    let (button, action) = if is_unready(lobby, seat) {
        (Button::main(ctx.word("ready")).icon(icons::TICK), Action::Ready(true))
    } else if lobby.is_host || lobby.may_start {
        (Button::main(ctx.word("start")).icon(icons::PLAY).enabled(lobby.may_start), Action::Start)
    } else {
        seat?;
        (Button::plain(ctx.word("not-ready")), Action::Ready(false))
    };
    // The key differs with the action, so that a press that was meant for one cannot do another.
    Some((button.key(format!("{action:?}")), action))
}

/// A seated person's state, with its icon and colour.
pub fn state(
    lobby: &LobbyView,
    person: &Person,
    ready: bool,
    present: bool,
) -> (&'static str, Icon, Color32) {
    match (present, ready) {
        (false, _) => ("seat-not-here", icons::LEAVE, GOLD),
        _ if person.lender.is_none() && person.name == lobby.host => ("seat-host", icons::CANDLE, GOLD),
        (true, true) => ("seat-ready", icons::TICK, GOOD),
        (true, false) => ("seat-not-ready", icons::HOURGLASS, MUTED),
    }
}

/// The parts that the seat has volunteered for, if it has.
pub fn asks_for(lobby: &LobbyView, info: &Info, seat: Seat) -> Option<Text> {
    let parts = lobby.volunteers.iter().filter(|(_, seats)| seats.contains(&seat));
    let parts: Vec<Text> = parts.map(|(key, _)| game_text(info, &format!("option-{key}"))).collect();
    (!parts.is_empty()).then(|| text!("asks-for", parts = parts))
}

pub fn has_volunteered(lobby: &LobbyView, part: &str, seat: Seat) -> bool {
    lobby.volunteers.iter().any(|(key, seats)| key == part && seats.contains(&seat))
}

/// What is written in a seat that nobody has.
pub fn vacancy(occupant: &LobbySeat) -> Text {
    match occupant {
        LobbySeat::Kept { lender } => text!("seat-kept", lender = lender.as_str()),
        _ => text!("seat-empty"),
    }
}

pub fn clock_name(clock: Option<Duration>) -> Text {
    match clock.map(|clock| clock.as_secs()) {
        None => text!("clock-none"),
        Some(seconds) if seconds.is_multiple_of(60) => text!("clock-minutes", minutes = seconds / 60),
        Some(seconds) => text!("clock-seconds", seconds = seconds),
    }
}

/// Adds the settings that a table has whatever its game, and returns those that the host has just changed.
pub fn settings(form: &mut impl Controls, lobby: &LobbyView, group: &GroupView) -> Vec<Arrangement> {
    let ctx = form.context();
    let changes = [
        form.one_of(ctx.word("clock"), &lobby.clock, clocks(&ctx, lobby)).map(Arrangement::Clock),
        form.setting("allow-hints", "allow-hints-does", lobby.hints).map(Arrangement::Hints),
        form.setting("strict", "strict-does", lobby.strict).map(Arrangement::Strict),
        door::switches(form, group),
    ];
    changes.into_iter().flatten().collect()
}

/// The times for a decision that are offered, each with its name.
fn clocks(ctx: &Context, lobby: &LobbyView) -> [(Option<Duration>, String); CLOCKS.len()] {
    let mut clocks = CLOCKS.map(|seconds| seconds.map(Duration::from_secs));
    // A time that was given on the command line takes the last one's place.
    if !clocks.contains(&lobby.clock) {
        clocks[CLOCKS.len() - 1] = lobby.clock;
    }
    clocks.map(|clock| (clock, ctx.say(&clock_name(clock))))
}

/// How friends can come to this computer's table. Its addresses follow.
pub fn invitation(network: &NetworkStatus) -> Text {
    match network.discovery {
        _ if network.addresses.is_empty() => text!("invite-no-network"),
        Discovery::On => text!("invite-found"),
        _ => text!("invite-by-address"),
    }
}

/// The host's button that adds a seat.
pub fn add_seat(ctx: &Context, lobby: &LobbyView, info: &Info) -> Button {
    Button::plain(ctx.word("add-seat")).icon(icons::PLUS).enabled(lobby.seats.len() < *info.seats.end())
}

/// The host's button that puts a bot in an empty seat.
pub fn add_bot(ctx: &Context, seat: Seat) -> Button {
    let name = ctx.say(&text!("add-bot-at", seat = seat.index() + 1));
    Button::plain(ctx.word("add-bot")).named(name).icon(icons::BOT)
}

/// The host's buttons that set the skill of the bot with that name.
pub fn skills(ctx: &Context, name: &str, current: Skill) -> [(Button, Skill); Skill::ALL.len()] {
    Skill::ALL.map(|skill| {
        let full_name = ctx.say(&text!("skill-of", skill = labels::skill(skill), name = name));
        (Button::plain(ctx.say(&labels::skill(skill))).named(full_name).selected(skill == current), skill)
    })
}

/// The host's button that moves a seat up.
pub fn swap(ctx: &Context, lobby: &LobbyView, seat: Seat) -> Option<(Button, Arrangement)> {
    let before = Seat(seat.0.checked_sub(1).filter(|_| lobby.is_host)?);
    let button = Button::quiet(ctx.say(&text!("move-up", seat = seat.index() + 1))).only_icon(icons::UP);
    Some((button, Arrangement::Swap(before, seat)))
}

/// The button that empties or removes a seat, if this computer may. `local` has the seat, and is at this window.
pub fn removal(
    ctx: &Context,
    lobby: &LobbyView,
    info: &Info,
    seat: Seat,
    local: Option<PersonId>,
) -> Option<(Button, Command)> {
    let (seats, occupant) = (lobby.seats.len(), lobby.seats.get(seat.index())?);
    let named = |name: &String| text!("remove-player", name = name.as_str());
    let (label, command) = match (occupant, local) {
        (_, Some(PersonId::OWNER)) => (text!("give-up-seat"), Action::Leave.into()),
        (LobbySeat::Person { person, .. }, Some(id)) => {
            (named(&person.name), Command::Act(id, Action::Leave))
        }
        _ if !lobby.is_host => return None,
        (LobbySeat::Empty, _) if seats <= *info.seats.start() => return None,
        (LobbySeat::Empty | LobbySeat::Kept { .. }, _) => {
            let is_kept = *occupant != LobbySeat::Empty;
            let change = if is_kept { Arrangement::Remove(seat) } else { Arrangement::Seats(seats - 1) };
            (text!("remove-seat", seat = seat.index() + 1), Command::Arrange(change))
        }
        (LobbySeat::Bot { name, .. } | LobbySeat::Person { person: Person { name, .. }, .. }, _) => {
            (named(name), Command::Arrange(Arrangement::Remove(seat)))
        }
    };
    Some((Button::quiet(ctx.say(&label)).only_icon(icons::CLOSE), command))
}

/// The remarks that a player should read before they agree to this table, each with its icon and colour.
pub fn remarks(lobby: &LobbyView) -> Vec<(Icon, Color32, Text)> {
    let people = people(lobby).map(|(_, person)| person);
    let strangers = people.clone().filter(|person| person.acquaintance == Acquaintance::NewKey);
    let mut warnings: Vec<_> =
        strangers.map(|person| text!("new-key", name = person.name.as_str())).collect();
    if lobby.own_content {
        warnings.push(text!("promise-own-content"));
    }
    let mut limits = Vec::new();
    if lobby.seats.iter().any(|occupant| matches!(occupant, LobbySeat::Bot { .. })) {
        limits.push(text!("promise-bots"));
    }
    if people.clone().any(|person| person.lender.is_some()) {
        limits.push(text!("promise-lent"));
    }
    let computers: std::collections::BTreeSet<_> = people.map(|person| person.who.computer).collect();
    match computers.len() {
        ..=1 => {}
        2 => limits.push(text!("promise-two")),
        _ if lobby.strict => limits.push(text!("promise-strict")),
        _ => limits.push(text!("promise-shares")),
    }
    let warnings = warnings.into_iter().map(|text| (icons::WARNING, GOLD, text));
    warnings.chain(limits.into_iter().map(|text| (icons::LOCK, MUTED, text))).collect()
}
