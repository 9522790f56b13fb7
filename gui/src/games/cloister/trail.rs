//! The page of the novices' trails: each round's card, and what was heard and seen of it.

use super::Scene;
use super::history::Entry;
use super::style::{self, CAUGHT, EAR, GRACE, LAMPLIGHT};
use super::tools::{Focus, Tools};
use crate::board::Stage;
use crate::panel::{Chip, Group, Line, Panel};
use crate::widgets::theme::{GOLD, INK, MUTED, PARCHMENT, RAISED, WAX};
use crate::widgets::{Glyph, Hotspot, Icon, icons};
use egui::Color32;
use waxseal_engine::games::cloister::{Event, Pace};
use waxseal_engine::{Game, Seat, Text, text};

/// The most novices for whom the window's table has room for both the card and a sign.
const ROOMY: usize = 3;

/// Shows everybody's rounds as a table, or the traced novice's in words.
pub(super) fn compose(stage: &mut Stage<'_>, scene: &Scene<'_>, entries: &[Entry<'_>], tools: &mut Tools) {
    let name = scene.say(&text!("cloister-ledger"));
    tools.pointed = None;
    stage.page(name.clone(), style::pace_icon(Pace::Sneak), Group::column().panel(), |page| {
        match tools.traced {
            Some(seat) => page.chip(Chip::new(scene.name(seat)).glyph(scene.pawn(seat)).colour(GOLD)),
            None => page.line(Line::story(name).colour(GOLD).centred()),
        }
        if !entries.iter().any(|entry| entry.round > 0) {
            return page.line(Line::note(scene.say(&text!("cloister-ledger-empty"))));
        }
        tools.pointed = match tools.traced {
            Some(seat) => story(page, scene, entries, seat),
            None => table(page, scene, entries),
        };
    });
}

fn table(page: &mut Panel<'_>, scene: &Scene<'_>, entries: &[Entry<'_>]) -> Option<Focus> {
    let (game, mut pointed) = (scene.game(), None);
    let is_roomy = scene.is_remote() || game.novices().len() <= ROOMY;
    page.group(Group::table(), |table| {
        table.row(|heading| {
            heading.chip(Chip::default());
            for novice in game.novices() {
                heading.chip(Chip::of([scene.pawn(novice.seat).into()]));
            }
        });
        for round in 1..=game.round() {
            table.row(|row| {
                row.chip(Chip::of([Glyph::tile(round, if round == game.round() { GOLD } else { RAISED })]));
                for seat in game.novices().iter().map(|novice| novice.seat) {
                    let Some(entry) = entries.iter().find(|entry| (entry.seat, entry.round) == (seat, round))
                    else {
                        row.chip(Chip::default());
                        continue;
                    };
                    let (ground, ink, sign) = gave_away(entry);
                    let shown = cards(entry).last().into_iter().chain(sign);
                    let shown: Vec<Icon> = if is_roomy { shown.collect() } else { shown.take(1).collect() };
                    let chip = Chip::of(shown.into_iter().map(|icon| Glyph::art(icon, ink))).fill(ground);
                    if row.active_chip(chip, hotspot(scene, entry)).pointed {
                        pointed = Some(Focus { seat, round: Some(round) });
                    }
                }
            });
        }
    });
    pointed
}

/// Lists one novice's rounds, the latest first.
fn story(page: &mut Panel<'_>, scene: &Scene<'_>, entries: &[Entry<'_>], seat: Seat) -> Option<Focus> {
    let mut pointed = None;
    for entry in entries.iter().rev().filter(|entry| entry.seat == seat && entry.round > 0) {
        let lines = entry.events.iter().filter_map(|event| brief(scene, event));
        let mut lines: Vec<String> = lines.map(|line| scene.say(&line)).collect();
        lines.dedup();
        let (ground, ..) = gave_away(entry);
        let group = Group::column().tinted(ground.gamma_multiply(if ground == RAISED { 0.6 } else { 0.2 }));
        let touched = page.active_group(group, hotspot(scene, entry), |group| {
            let round = Line::note(format!("{}  ", entry.round)).colour(GOLD);
            group.line(round.then(lines.join(" · ")).colour(PARCHMENT));
        });
        if touched.pointed {
            pointed = Some(Focus { seat, round: Some(entry.round) });
        }
    }
    pointed
}

/// A few words on an event, for a list that is all about one novice.
fn brief(scene: &Scene<'_>, event: &Event) -> Option<Text> {
    let room = |space| &scene.game().convent().room_of(space).name;
    Some(match *event {
        Event::Played { pace, .. } => pace.name(),
        Event::Graced { .. } => text!("cloister-card-grace"),
        Event::Blessed { blessing, .. } => blessing.name(),
        Event::Heard { toward, .. } => text!("cloister-brief-heard", room = room(toward)),
        Event::Glimpsed { ref spaces, .. } => text!("cloister-brief-seen", room = room(*spaces.last()?)),
        Event::Spotted { space, .. } => text!("cloister-brief-seen", room = room(space)),
        Event::Caught { .. } | Event::WentHome { at_large: false, .. } => text!("cloister-role-caught"),
        Event::WentHome { ref path, .. } => text!("cloister-brief-slipped", room = room(*path.last()?)),
        Event::Home { .. } => text!("cloister-role-home"),
        _ => return None,
    })
}

fn cards<'a>(entry: &'a Entry<'_>) -> impl Iterator<Item = Icon> + 'a {
    entry.events.iter().filter_map(|event| match event {
        Event::Played { pace, .. } => Some(style::pace_icon(*pace)),
        Event::WentHome { .. } => Some(style::BED),
        _ => None,
    })
}

/// The ground, the ink and the sign for how much she gave away in a round. The grounds differ in brightness too.
fn gave_away(entry: &Entry<'_>) -> (Color32, Color32, Option<Icon>) {
    let had = |wanted: fn(&Event) -> bool| entry.events.iter().copied().any(wanted);
    if had(|event| matches!(event, Event::Caught { .. })) {
        (WAX, PARCHMENT, Some(CAUGHT))
    } else if had(|event| matches!(event, Event::Glimpsed { .. } | Event::Spotted { .. })) {
        (LAMPLIGHT, INK, Some(icons::EYE))
    } else if had(|event| matches!(event, Event::Heard { .. })) {
        (PARCHMENT, INK, Some(EAR))
    } else {
        (RAISED, MUTED, had(|event| matches!(event, Event::Graced { .. })).then_some(GRACE))
    }
}

fn hotspot(scene: &Scene<'_>, entry: &Entry<'_>) -> Hotspot {
    let story = scene.say_lines(entry.events.iter().filter_map(|event| scene.game().tell(event)));
    let label = scene.say(&text!("cloister-ledger-cell", seat = entry.seat, round = entry.round));
    Hotspot::new(("ledger", entry.seat, entry.round), label).explain(story)
}
