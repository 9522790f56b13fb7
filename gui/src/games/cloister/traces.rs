//! Draws the guards' routes, the novices' true paths, and the markers of recent rounds.

use super::Scene;
use super::history::{self, Entry, Leg};
use super::map::Map;
use super::style::{self, CAUGHT, EAR, VANISHED};
use super::tools::Focus;
use crate::widgets::theme::INK;
use crate::widgets::{Icon, TextLabel, icons, paint};
use egui::{Painter, Stroke, Vec2, vec2};
use waxseal_engine::games::cloister::{Event, Guard, Marker, Space, Spaces, Trace};
use waxseal_engine::{Game, Seat};

/// The number of rounds for which a cleared marker is still drawn, faded.
const PAST_ROUNDS: u32 = 3;

/// Draws the rest of each guard's route, and her shortest ways back to it if she has left it.
pub(super) fn routes(map: Map<'_>, scene: &Scene<'_>) {
    for guard in Guard::BOTH {
        let patrol = scene.game().guards()[guard];
        let Some(route) = patrol.route.and_then(|route| map.convent.route(route)) else { continue };
        let colour = style::colour_of(guard).gamma_multiply(if patrol.alert { 0.45 } else { 0.95 });
        let lane = [-0.07, 0.07][guard];
        let (mut ahead, mut passed, mut open): (&[Space], _, _) = (&[], Spaces::default(), vec![patrol.at]);
        while let Some(at) = open.pop() {
            let mut calm = patrol;
            (calm.at, calm.alert) = (at, false);
            let rest = route.ahead_of(at);
            ahead = std::cmp::max_by_key(ahead, rest, |spaces| spaces.len());
            if !rest.is_empty() {
                continue;
            }
            for back in calm.ways(map.convent) {
                map.dots(&[at, back], lane, 0.032, colour);
                if !passed.contains(back) {
                    open.push(back);
                }
                passed = passed.with(back);
            }
        }
        map.dots(ahead, lane, 0.045, colour);
        map.arrow(ahead, lane, 0.15, colour);
    }
}

/// Draws the true path of each novice whose secrets may be drawn, with the end of each round's move.
pub(super) fn paths(map: Map<'_>, scene: &Scene<'_>, focus: Option<Focus>) {
    let known: Vec<Seat> =
        scene.views().filter(|view| view.secrets.errand.is_some()).map(|view| view.seat).collect();
    let mut stops = Vec::new();
    for (at, &seat) in known.iter().enumerate() {
        let lane = (at as f32 - (known.len() - 1) as f32 / 2.0) * 0.6 / known.len().max(3) as f32;
        let faint = focus.map_or(!scene.is_replay(), |focus| focus.seat != seat);
        let colour =
            paint::lighter(scene.pawn(seat).colour(), 0.15).gamma_multiply(if faint { 0.4 } else { 1.0 });
        let legs = history::legs(scene, seat);
        for leg in &legs {
            if leg.caught {
                map.dots(leg.path, lane, 0.035, colour)
            } else {
                map.line(leg.path, lane, if faint { 0.05 } else { 0.07 }, colour)
            }
        }
        let end = |leg: &Leg<'_>| map.at(map.place(leg.path[leg.path.len() - 1]) + Vec2::splat(lane));
        if !faint {
            stops.extend(
                legs.iter().map(|leg| (end(leg), history::round_of(scene, leg.step), scene.pawn(seat))),
            );
        }
    }
    for (centre, round, pawn) in stops {
        map.painter.circle(centre, 0.17 * map.tile, INK, Stroke::new(1.5, pawn.colour()));
        TextLabel::strong(round.to_string(), (0.24 * map.tile).round())
            .colour(pawn.text_colour())
            .at(map.painter, centre);
    }
}

/// A marker as it is drawn.
#[derive(Clone, Copy, PartialEq)]
struct Token {
    seat: Seat,
    space: Space,
    icon: Icon,
    /// The space of the guard who heard the noise.
    ear: Option<Space>,
}

impl Token {
    fn of_marker(&Marker { seat, space, trace, .. }: &Marker) -> Self {
        match trace {
            Trace::Noise(ear) => Self { seat, space, icon: EAR, ear: Some(ear) },
            Trace::Vanished => Self { seat, space, icon: VANISHED, ear: None },
        }
    }

    fn of_event(event: &Event) -> Option<Self> {
        let (space, icon, ear) = match *event {
            Event::Heard { from, toward, .. } => (toward, EAR, Some(from)),
            Event::Vanished { space, .. } => (space, VANISHED, None),
            Event::Glimpsed { ref spaces, .. } => (*spaces.last()?, icons::EYE, None),
            Event::WentHome { ref path, at_large: true, .. } => (*path.last()?, VANISHED, None),
            Event::Spotted { space, .. } => (space, icons::EYE, None),
            Event::Caught { space, .. } => (space, CAUGHT, None),
            _ => return None,
        };
        Some(Self { seat: event.seat()?, space, icon, ear })
    }

    fn paint(
        self,
        map: Map<'_>,
        scene: &Scene<'_>,
        painter: &Painter,
        offset: Vec2,
        size: f32,
        round: Option<u32>,
    ) {
        let (pawn, centre) = (scene.pawn(self.seat), map.centre(self.space) + offset * map.tile);
        if let Some(ear) = self.ear {
            let onward = (map.place(self.space) - map.place(ear)).normalized();
            Map { painter, ..map }.wedge(
                centre + onward * size * 0.66 * map.tile,
                onward,
                size * 0.24,
                pawn.colour(),
            );
        }
        pawn.piece(painter, centre, size * map.tile, Some(self.icon));
        if let Some(round) = round {
            let tag = centre + vec2(0.45, 0.42) * size * map.tile;
            map.painter.circle_filled(tag, 0.14 * map.tile, INK);
            TextLabel::strong(round.to_string(), (0.21 * map.tile).round()).at(map.painter, tag);
        }
    }
}

/// Draws the current markers over the past ones. Those are the last few rounds', or the ones in `focus`.
pub(super) fn markers(map: Map<'_>, scene: &Scene<'_>, entries: &[Entry<'_>], focus: Option<Focus>) {
    let game = scene.game();
    let mut live: Vec<Token> = Vec::new();
    for token in game.markers().iter().map(Token::of_marker) {
        if !live.contains(&token) {
            live.push(token);
        }
    }
    let shown = |entry: &&Entry<'_>| match focus {
        Some(focus) => focus.seat == entry.seat && focus.round.is_none_or(|round| round == entry.round),
        None if scene.is_open() => true,
        None => entry.round + PAST_ROUNDS >= game.round(),
    };
    let mut past: Vec<(Token, u32)> = Vec::new();
    for entry in entries.iter().filter(shown) {
        for token in entry.events.iter().copied().filter_map(Token::of_event) {
            // A later event on the same space, such as a catch, replaces the sighting.
            past.retain(|(old, _)| (old.seat, old.space, old.ear) != (token.seat, token.space, token.ear));
            past.push((token, entry.round));
        }
    }
    let on_show =
        |token: &Token| game.novice(token.seat).is_some_and(|novice| novice.figure == Some(token.space));
    let told_by_paths = |token: &Token| scene.is_open() && focus.is_none() && token.icon != CAUGHT;
    past.retain(|(token, _)| !live.contains(token) && !on_show(token) && !told_by_paths(token));

    let mut faded = map.painter.clone();
    faded.multiply_opacity(if focus.is_some() || scene.is_open() { 1.0 } else { 0.75 });
    // A past marker is drawn in its space's corner, so that the centre stays free.
    for ((token, round), offset) in
        past.iter().zip(fan(&past.iter().map(|(token, _)| token.space).collect::<Vec<_>>()))
    {
        token.paint(map, scene, &faded, vec2(0.2, -0.22) + 0.7 * offset, 0.42, Some(*round));
    }
    for (token, offset) in live.iter().zip(fan(&live.iter().map(|token| token.space).collect::<Vec<_>>())) {
        token.paint(map, scene, map.painter, offset, 0.58, None);
    }
}

/// Returns an offset in tiles for each item, so that items on the same space are all visible.
pub(super) fn fan(spaces: &[Space]) -> Vec<Vec2> {
    let offset = |(at, space): (usize, &Space)| {
        let here = |spaces: &[Space]| spaces.iter().filter(|&other| other == space).count() as f32;
        let turn = std::f32::consts::TAU * (here(&spaces[..at]) / here(spaces) + 0.58);
        if here(spaces) > 1.0 { Vec2::angled(turn) * 0.25 } else { Vec2::ZERO }
    };
    spaces.iter().enumerate().map(offset).collect()
}
