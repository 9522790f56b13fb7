//! What a lobby says and offers on every screen.

use crate::panel::{Chip, Group, Line, LineStyle, Panel};
use crate::screens::game_text;
use crate::screens::parts::{self, code, entry, remark};
use crate::widgets::theme::{BAD, GOLD, GOOD, MUTED, RAISED};
use crate::widgets::{Button, Glyph, Hotspot, Icon, Pawn, Say, icons};
use egui::{Color32, Context, Vec2};
use std::time::Duration;
use waxseal_engine::{Info, OptionKind, Seat, Text, text};
use waxseal_node::{
    Acquaintance, Action, Arrangement, Colour, Command, Discovery, LobbySeat, LobbyView, NetworkStatus,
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
        (false, _) => ("seat-away", icons::AWAY, BAD),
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

/// The times for a decision that are offered, each with its name.
pub fn clocks(ctx: &Context, lobby: &LobbyView) -> [(Option<Duration>, String); CLOCKS.len()] {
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

/// Adds a row for each seat.
pub fn seats(panel: &mut Panel<'_>, lobby: &LobbyView, info: &Info) {
    seats_with(panel, lobby, info, |row, _, occupant| state_chip(row, lobby, occupant));
}

/// Adds a row for each seat, which ends in what `after` adds.
pub fn seats_with(
    panel: &mut Panel<'_>,
    lobby: &LobbyView,
    info: &Info,
    mut after: impl FnMut(&mut Panel<'_>, Seat, &LobbySeat),
) {
    let ctx = panel.ctx();
    for (seat, occupant) in Seat::all(lobby.seats.len()).zip(&lobby.seats) {
        let (piece, is_mine) = (pawn(lobby, seat), lobby.seat == Some(seat));
        panel.group(Group::row().panel().tinted(is_mine.then_some(RAISED)).keyed(("chair", seat)), |row| {
            let is_free = matches!(occupant, LobbySeat::Empty | LobbySeat::Kept { .. });
            let tint = Color32::WHITE.gamma_multiply(if is_free { 0.3 } else { 1.0 });
            row.picture(Glyph::art(piece.icon(), tint), Vec2::splat(30.0), "");
            row.group(Group::column().width(120.0).grow().centred(), |words| match occupant {
                LobbySeat::Empty | LobbySeat::Kept { .. } => {
                    words.line(Line::note(ctx.say(&vacancy(occupant))))
                }
                LobbySeat::Bot { name, .. } | LobbySeat::Person { person: Person { name, .. }, .. } => {
                    words.line(Line::title(name).colour(piece.text_colour()));
                    if let Some(parts) = asks_for(lobby, info, seat) {
                        words.line(Line::note(ctx.say(&parts)).colour(GOLD));
                    }
                }
            });
            after(row, seat, occupant);
        });
    }
}

/// Adds a bot's skill, or whether a person is ready.
pub fn state_chip(row: &mut Panel<'_>, lobby: &LobbyView, occupant: &LobbySeat) {
    let (meaning, icon, colour) = match occupant {
        LobbySeat::Empty | LobbySeat::Kept { .. } => return,
        LobbySeat::Bot { skill, .. } => (text!("skill", skill = skill.to_string()), icons::BOT, MUTED),
        LobbySeat::Person { person, ready, present } => {
            let (id, icon, colour) = state(lobby, person, *ready, *present);
            (text!(id), icon, colour)
        }
    };
    row.chip(Chip::new(row.ctx().say(&meaning)).glyph(Glyph::art(icon, colour)).colour(colour));
}

/// Adds the pawns that the person in `seat` can choose from, and returns the one that they have just chosen.
pub fn colours(panel: &mut Panel<'_>, lobby: &LobbyView, seat: Seat) -> Option<Colour> {
    let (ctx, mut chosen) = (panel.ctx(), None);
    panel.group(Group::wrap().centred(), |row| {
        for (colour, piece) in (0..).map(Colour).zip(Pawn::ALL) {
            let owner = people(lobby).find(|&(other, _)| other != seat && pawn(lobby, other) == piece);
            let name = ctx.say(&text!("pawn-name", pawn = format!("{piece:?}").to_lowercase()));
            let mut hotspot = Hotspot::new(("colour", colour), name).unlit().legal(owner.is_none());
            if let Some((_, owner)) = owner {
                hotspot = hotspot.why_not(ctx.say(&text!("colour-taken", name = owner.name.as_str())));
            }
            let chip = Chip::of([piece.into()]).fill(RAISED).struck(owner.is_some());
            if row.active_chip(chip, hotspot.selected(pawn(lobby, seat) == piece)).clicked {
                chosen = Some(colour);
            }
        }
    });
    chosen
}

/// Adds the rules that the host has chosen, to be read.
pub fn house_rules(panel: &mut Panel<'_>, lobby: &LobbyView, info: &Info) {
    let ctx = panel.ctx();
    let setting = |name: Text, value: Text| text!("button-for-game", button = name, game = value);
    let mut rules = Vec::new();
    for option in info.options {
        match (option.kind, option.value(&lobby.options)) {
            (OptionKind::OneOf(_), Some(value)) => {
                rules.push(setting(option.name(info), option.name_of(info, value)))
            }
            (OptionKind::Volunteers, _) | (_, None) => {}
            (_, Some(value)) if value == option.values()[0] => {}
            _ => rules.push(option.name(info)),
        }
    }
    rules.push(setting(text!("clock"), clock_name(lobby.clock)));
    for (is_on, id) in [(lobby.hints, "allow-hints"), (lobby.strict, "strict")] {
        if is_on {
            rules.push(text!(id));
        }
    }
    for rule in rules {
        remark(panel, icons::DOT, GOLD, ctx.say(&rule));
    }
}

/// Adds what a TV shows of a lobby: the game, and the code to scan if there is a `link` and a free seat.
pub fn poster(
    panel: &mut Panel<'_>,
    lobby: &LobbyView,
    info: &Info,
    emblem: (Icon, Color32),
    link: Option<&str>,
) {
    let ctx = panel.ctx();
    panel.line(Line::new(LineStyle::Banner, ctx.say(&game_text(info, "title"))).centred());
    match link {
        Some(link) if lobby.free() > 0 => {
            code(panel, link, 340.0);
            panel.line(Line::new(LineStyle::Quote, ctx.word("phones-scan")).centred());
            panel.line(Line::note(ctx.word("phones-price")).centred());
            panel.line(Line::note(ctx.word("phones-advice")).centred());
        }
        _ => {
            panel.picture(Glyph::token(emblem.0, emblem.1), Vec2::splat(220.0), "");
            panel.line(Line::new(LineStyle::Quote, ctx.say(&game_text(info, "blurb"))).centred());
        }
    }
}

/// Adds a line for each person who is knocking. The host gets a button, and this returns whether it was pressed.
pub fn knocks(panel: &mut Panel<'_>, lobby: &LobbyView, info: &Info) -> bool {
    let (ctx, mut pressed) = (panel.ctx(), false);
    if lobby.knocking.is_empty() {
        return false;
    }
    let has_room = lobby.seats.len() < *info.seats.end();
    let sentence = text!(if has_room { "knocks" } else { "knocks-no-room" }, names = lobby.knocking.clone());
    entry(
        panel,
        Glyph::art(icons::BELL, GOLD),
        |words| words.line(Line::body(ctx.say(&sentence))),
        |row| {
            pressed = lobby.is_host
                && has_room
                && row.button(Button::main(ctx.word("let-in")).key(row.key())).clicked
        },
    );
    pressed
}
