//! Checks the content's board, wishes and routes.

use super::content::{Content, RoomKind};
use super::convent::{Convent, UNREACHABLE, distances_from};
use super::pieces::BEST_SPEED;
use super::space::{PerSpace, Space, Spaces};
use super::stride::Stride;
use super::{Plan, WishId};
use crate::content::Mistake;
use crate::text;
use std::ops::RangeInclusive;

/// How many rounds a wish's round trip takes at best speed.
const ROUND_TRIP: RangeInclusive<u8> = 9..=10;
const ROUTES: RangeInclusive<usize> = 14..=64;
const END_POINTS: usize = 5;
const MOST_ROOMS: usize = 64;
const MOST_AREAS: usize = 16;
const MOST_GRACE: u8 = 9;

pub(super) fn check(mut content: Content) -> Result<Convent, Mistake> {
    let priory = content.priory.take().map(|priory| content.on(priory));
    let mut convent = one_board(content)?;
    if let Some(priory) = priory {
        let within = |Mistake { field, expected }| Mistake::new(format!("priory.{field}"), expected);
        convent.priory = Some(Box::new(one_board(priory).map_err(within)?));
    }
    Ok(convent)
}

fn one_board(content: Content) -> Result<Convent, Mistake> {
    numbers(&content)?;
    let plan = Plan::read(&content.plan)?;
    let convent = Convent::new(content, plan);
    rooms(&convent)?;
    board(&convent)?;
    wishes(&convent)?;
    routes(&convent)?;
    Ok(convent)
}

fn numbers(content: &Content) -> Result<(), Mistake> {
    Mistake::unless_within(content.rounds, *ROUND_TRIP.end()..=30, "rounds", text!("content-rounds"))?;
    Mistake::unless_within(content.sight, 1..=12, "sight", text!("content-spaces"))?;
    for (at, &catches) in content.catches.iter().enumerate() {
        Mistake::unless_within(catches, 1..=20, format!("catches[{at}]"), text!("cloister-wants-catches"))?;
    }
    Mistake::unless_within(content.grace, 0..=MOST_GRACE, "grace", text!("cloister-wants-steps"))?;
    for (at, by_cell) in content.head_start.iter().enumerate() {
        let expected = text!("cloister-wants-head-starts", novices = at + 1);
        Mistake::unless([0, at + 1].contains(&by_cell.len()), format!("head_start[{at}]"), expected)?;
        for (cell, &grace) in by_cell.iter().enumerate() {
            Mistake::unless_within(
                grace,
                0..=MOST_GRACE,
                format!("head_start[{at}][{cell}]"),
                text!("cloister-wants-steps"),
            )?;
        }
    }
    let hush = &content.hush;
    for (card, value) in
        [("still", hush.still), ("sneak", hush.sneak), ("walk", hush.walk), ("run", hush.run)]
    {
        Mistake::unless_within(value, 0..=6, format!("hush.{card}"), text!("content-pips"))?;
    }
    Mistake::unless(
        content.wishes.len() == WishId::COUNT,
        "wishes",
        text!("cloister-wants-wishes", count = WishId::COUNT),
    )?;
    Mistake::unless_within(content.routes.len(), ROUTES, "routes", text!("cloister-wants-routes"))?;
    Mistake::unless_within(content.rooms.len(), 1..=MOST_ROOMS, "rooms", text!("content-rooms"))
}

fn rooms(convent: &Convent) -> Result<(), Mistake> {
    let plan = convent.plan();
    for (at, room) in convent.rooms().iter().enumerate() {
        Mistake::unless_within(
            room.areas.len(),
            1..=MOST_AREAS,
            format!("rooms[{at}].areas"),
            text!("cloister-wants-areas"),
        )?;
        for (place, area) in room.areas.iter().enumerate() {
            let fits = area.contains(area.first) && area.last.x < plan.width() && area.last.y < plan.height();
            Mistake::unless(fits, format!("rooms[{at}].areas[{place}]"), text!("cloister-wants-tiles"))?;
        }
    }
    if let Some(space) = Space::all().find(|&space| convent.room_at(plan.spot(space)).is_none()) {
        return Err(Mistake::new("rooms", text!("cloister-wants-room", space = space)));
    }
    let kinds = [RoomKind::Corridor, RoomKind::Garden, RoomKind::Chapel, RoomKind::Room];
    let has = |kind| convent.rooms().iter().any(|room| room.kind == kind);
    Mistake::unless(kinds.into_iter().all(has), "rooms", text!("cloister-wants-room-kinds"))
}

fn board(convent: &Convent) -> Result<(), Mistake> {
    let (plan, Content { cells, chamber, .. }) = (convent.plan(), &convent.content);
    if let Some(space) = Space::all().find(|&space| convent.steps(*chamber, space) == UNREACHABLE) {
        return Err(Mistake::new("plan", text!("cloister-wants-path", space = space)));
    }
    for (at, &cell) in cells.iter().enumerate() {
        let (field, spot) = (format!("cells[{at}]"), plan.spot(cell));
        Mistake::unless(!cells[..at].contains(&cell), &field, text!("cloister-wants-own-cell"))?;
        let on_edge = spot.x == plan.width() - 1 || spot.y == plan.height() - 1;
        let lower_right = 2 * spot.x >= plan.width() && 2 * spot.y >= plan.height();
        Mistake::unless(on_edge && lower_right, &field, text!("cloister-wants-edge"))?;
        let closed = convent.exits(cell, true).len() == 1 && convent.doors_of(cell).count() == 1;
        Mistake::unless(closed, &field, text!("cloister-wants-one-door"))?;
    }
    let faces_a_door = convent.doors_of(*chamber).count() == 1 && !cells.contains(chamber);
    Mistake::unless(faces_a_door, "chamber", text!("cloister-wants-chamber"))
}

fn wishes(convent: &Convent) -> Result<(), Mistake> {
    let cells = convent.content.cells;
    let keyless = cells.map(|cell| distances_from(&[cell], |space| convent.exits(space, false)));
    let mut taken = convent.cells();
    for id in WishId::all() {
        let (wish, field) = (convent.wish(id), |name| format!("wishes[{}].{name}", id.index()));
        for (name, goal) in [("key", wish.key), ("space", wish.space)] {
            Mistake::unless(!taken.contains(goal), field(name), text!("cloister-wants-free-space"))?;
            taken = taken.with(goal);
        }
        let free = keyless.iter().all(|steps| steps[wish.key] != UNREACHABLE);
        Mistake::unless(free, field("key"), text!("cloister-wants-open-space"))?;
        let barred = keyless.iter().all(|steps| steps[wish.space] == UNREACHABLE);
        Mistake::unless(barred, field("space"), text!("cloister-wants-locked-space"))?;
        for (name, goal, has_key) in [("key", wish.key, false), ("space", wish.space, true)] {
            if let Some(space) = bottleneck(convent, goal, has_key) {
                let expected = text!("cloister-wants-approaches", space = space);
                return Err(Mistake::new(field(name), expected));
            }
        }
        for (cell, steps) in cells.into_iter().zip(&keyless) {
            let rounds =
                rounds_to_wish(convent, id, steps) + convent.steps(wish.space, cell).div_ceil(BEST_SPEED);
            let expected = text!("cloister-wants-round-trip", cell = cell, rounds = rounds);
            Mistake::unless(ROUND_TRIP.contains(&rounds), format!("wishes[{}]", id.index()), expected)?;
        }
    }
    Ok(())
}

/// Finds a space on which one guard could block every path from the cells' doorsteps to `goal`.
fn bottleneck(convent: &Convent, goal: Space, has_key: bool) -> Option<Space> {
    let doorsteps: Spaces = convent.cells().iter().map(|cell| convent.exits(cell, true)[0]).collect();
    let steps = distances_from(&[goal], |space| convent.exits(space, has_key));
    // Such a space lies on every path, so only those of one shortest path need to be tried.
    let nearer =
        |&from: &Space| convent.exits(from, has_key).iter().copied().find(|&to| steps[to] < steps[from]);
    std::iter::successors(doorsteps.iter().next(), nearer).filter(|&space| space != goal).find(|&barred| {
        let around =
            distances_from(
                &[goal],
                |space| if space == barred { &[] } else { convent.exits(space, has_key) },
            );
        doorsteps.iter().all(|doorstep| doorstep == barred || around[doorstep] == UNREACHABLE)
    })
}

/// The fewest moves that take the key and then end on the wish. `keyless` counts steps from a cell.
fn rounds_to_wish(convent: &Convent, id: WishId, keyless: &PerSpace<u8>) -> u8 {
    let wish = convent.wish(id);
    let mut fewest = UNREACHABLE;
    // No path may double back, so the move that takes the key is tried in every way.
    for start in Space::all().filter(|&start| (1..=BEST_SPEED).contains(&convent.steps_to_key(start, id))) {
        let before = keyless[start].div_ceil(BEST_SPEED);
        Stride::new(start, Spaces::default().with(wish.key), false, Spaces::default()).explore(
            convent,
            BEST_SPEED,
            &mut |stride, _| {
                if stride.has_key {
                    fewest =
                        fewest.min(before + 1 + convent.steps(stride.at, wish.space).div_ceil(BEST_SPEED));
                }
            },
        );
    }
    fewest
}

fn routes(convent: &Convent) -> Result<(), Mistake> {
    let mut watched = Spaces::default();
    for (at, route) in convent.content.routes.iter().enumerate() {
        Mistake::unless_within(
            route.spaces.len(),
            2..=Space::COUNT.into(),
            format!("routes[{at}].spaces"),
            text!("content-spaces"),
        )?;
        for (place, &space) in route.spaces.iter().enumerate() {
            let mistake = |expected| Err(Mistake::new(format!("routes[{at}].spaces[{place}]"), expected));
            if convent.cells().contains(space) || route.spaces[..place].contains(&space) {
                return mistake(text!("cloister-wants-new-space"));
            }
            if let Some(&before) = route.spaces[..place].last() {
                if !convent.exits(before, true).contains(&space) {
                    return mistake(text!("cloister-wants-next-space", before = before));
                }
                watched |= convent.sight(space, convent.facing_after(before, space));
            }
        }
    }

    let routes = || convent.routes().map(|(_, route)| route);
    let ends: Spaces = routes().flat_map(|route| [route.start(), route.end()]).collect();
    let count = ends.iter().count();
    Mistake::unless(
        count == END_POINTS,
        "routes",
        text!("cloister-wants-end-points", wanted = END_POINTS, count = count),
    )?;
    Mistake::unless(ends.contains(convent.content.chamber), "chamber", text!("cloister-wants-end-point"))?;
    for start in ends.iter() {
        let onward = |from: Spaces| routes().filter(move |route| from.contains(route.start()));
        let reached = ends.iter().fold(Spaces::default().with(start), |reached, _| {
            reached | onward(reached).map(|route| route.end()).collect()
        });
        if let Some(end) = (ends - reached).iter().next() {
            return Err(Mistake::new("routes", text!("cloister-wants-connection", start = start, end = end)));
        }
    }
    let goals: Spaces = convent.content.wishes.iter().flat_map(|wish| [wish.key, wish.space]).collect();
    match (goals - watched).iter().next() {
        Some(goal) => Err(Mistake::new("routes", text!("cloister-wants-sight", goal = goal))),
        None => Ok(()),
    }
}
