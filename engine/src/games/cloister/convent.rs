//! The checked convent, with every distance and line of sight precomputed.

use super::content::{Content, Room, Route, Wish};
use super::plan::{Edge, Heading, Plan, Spot};
use super::space::{PerSpace, Space, Spaces};
use super::{Board, Pace, RouteId, Variant, WishId, sight};
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};

/// The distance to a space that cannot be reached.
pub(super) const UNREACHABLE: u8 = u8::MAX;

/// The exits of one space. Each list is in ascending order.
struct Exits {
    with_key: Vec<Space>,
    keyless: Vec<Space>,
}

/// The board, the cards and the house numbers.
pub struct Convent {
    pub(super) content: Content,
    plan: Plan,
    exits: PerSpace<Exits>,
    steps: PerSpace<PerSpace<u8>>,
    sight: PerSpace<[Spaces; 4]>,
    /// For each wish, the distances to its key for a novice who has no key.
    to_key: Vec<PerSpace<u8>>,
    /// For each route, the steps to its nearest space.
    to_route: Vec<PerSpace<u8>>,
    cells: Spaces,
    /// The second board, until the table has chosen one.
    pub(super) priory: Option<Box<Self>>,
    pub(super) variant: Option<Variant>,
}

impl Convent {
    /// Computes the tables. This must work on content that is not checked yet.
    pub(super) fn new(content: Content, plan: Plan) -> Self {
        let ways = |from: Space, passable: &[Edge]| {
            let spot = plan.spot(from);
            let open = Heading::ALL.into_iter().filter(|&side| passable.contains(&plan.edge(spot, side)));
            open.filter_map(|side| plan.space_at(spot.toward(side))).collect::<Spaces>().iter().collect()
        };
        let exits = PerSpace::new(|from| Exits {
            with_key: ways(from, &[Edge::Open, Edge::Door, Edge::Lock]),
            keyless: ways(from, &[Edge::Open, Edge::Door]),
        });
        let with_key = |from: &[Space]| distances_from(from, |space| &exits[space].with_key);
        let keyless = |from: &[Space]| distances_from(from, |space| &exits[space].keyless);
        Self {
            steps: PerSpace::new(|from| with_key(&[from])),
            sight: PerSpace::new(|from| sight::from(&plan, from, content.sight)),
            to_key: content.wishes.iter().map(|wish| keyless(&[wish.key])).collect(),
            to_route: content.routes.iter().map(|route| with_key(&route.spaces)).collect(),
            cells: content.cells.iter().copied().collect(),
            exits,
            plan,
            content,
            priory: None,
            variant: None,
        }
    }

    /// Becomes the board that the table has chosen, under its rules. `built_in` loads the built-in content.
    pub(super) fn choose(&mut self, variant: Variant, built_in: impl FnOnce() -> Option<Self>) {
        let own = self.priory.take();
        if variant.board == Board::Priory {
            *self = own.map_or_else(|| self.built_in_priory(built_in()), |priory| *priory);
        }
        self.variant = Some(variant);
    }

    /// The second board of a file that has none, with that file's numbers. A record of such a game does not
    /// hold the board, so this must always give the one of content version 2.
    fn built_in_priory(&self, built_in: Option<Self>) -> Self {
        let built_in = built_in.and_then(|convent| convent.priory);
        let Self { content, plan, .. } = *built_in.expect("the built-in content has a priory");
        let Content { rounds, sight, hush, grace, .. } = self.content;
        Self::new(Content { rounds, sight, hush, grace, ..content }, plan)
    }

    pub(super) fn is_classic(&self) -> bool {
        self.variant.is_some_and(|variant| variant.classic)
    }

    /// The floor plan.
    pub fn plan(&self) -> &Plan {
        &self.plan
    }

    /// A hash of all that affects how the convent is drawn.
    pub fn fingerprint(&self) -> u64 {
        let Content { plan, cells, rooms, .. } = &self.content;
        let floors: Vec<_> = rooms.iter().map(|room| (room.kind, &room.areas)).collect();
        BuildHasherDefault::<DefaultHasher>::new().hash_one((plan, cells, floors))
    }

    /// Every room.
    pub fn rooms(&self) -> &[Room] {
        &self.content.rooms
    }

    /// The room that a tile belongs to.
    pub fn room_at(&self, spot: Spot) -> Option<&Room> {
        self.rooms().iter().find(|room| room.areas.iter().any(|area| area.contains(spot)))
    }

    /// The room that a space lies in.
    pub fn room_of(&self, space: Space) -> &Room {
        self.room_at(self.plan.spot(space)).expect("loading checked that every space has a room")
    }

    /// The novices' cells, with or without a novice.
    pub fn cells(&self) -> Spaces {
        self.cells
    }

    /// A wish card.
    pub fn wish(&self, wish: WishId) -> &Wish {
        &self.content.wishes[wish.index()]
    }

    /// The route card with that id, if there is one.
    pub fn route(&self, route: RouteId) -> Option<&Route> {
        self.content.routes.get(usize::from(route.0))
    }

    /// Every route card.
    pub fn routes(&self) -> impl Iterator<Item = (RouteId, &Route)> + Clone {
        (0..).map(RouteId).zip(&self.content.routes)
    }

    /// The last round of the night.
    pub fn rounds(&self) -> u32 {
        self.content.rounds.into()
    }

    /// What a movement card takes off a hearing die.
    pub fn hush(&self, pace: Pace) -> u8 {
        let hush = &self.content.hush;
        [hush.still, hush.sneak, hush.walk, hush.run][pace as usize]
    }

    /// How much grace a novice has after she is caught.
    pub fn grace(&self) -> u8 {
        self.content.grace
    }

    /// The spaces one step away, in ascending order, for somebody with or without a key.
    pub fn exits(&self, from: Space, has_key: bool) -> &[Space] {
        let exits = &self.exits[from];
        if has_key { &exits.with_key } else { &exits.keyless }
    }

    /// The length of the shortest path, through any door.
    pub fn steps(&self, from: Space, to: Space) -> u8 {
        self.steps[from][to]
    }

    /// What a guard sees who stands there and faces that way.
    pub fn sight(&self, from: Space, facing: Heading) -> Spaces {
        let seen = &self.sight[from];
        if self.is_classic() {
            seen[Heading::North as usize] | seen[Heading::South as usize]
        } else {
            seen[facing as usize]
        }
    }

    /// The way that a guard faces after a step.
    pub(super) fn facing_after(&self, from: Space, to: Space) -> Heading {
        self.plan.heading(from, to).expect("a guard steps to a space that touches hers")
    }

    /// The sides of a space that have a door.
    pub(super) fn doors_of(&self, space: Space) -> impl Iterator<Item = Heading> {
        let spot = self.plan.spot(space);
        Heading::ALL
            .into_iter()
            .filter(move |&side| matches!(self.plan.edge(spot, side), Edge::Door | Edge::Lock))
    }

    /// The first step of a shortest path, through any door. The lowest-numbered space wins a tie.
    pub(super) fn first_step(&self, from: Space, to: Space) -> Option<Space> {
        self.exits(from, true).iter().copied().find(|&next| self.steps(next, to) < self.steps(from, to))
    }

    /// The length of the shortest path to a wish's key that passes no lock, or [`UNREACHABLE`].
    pub(super) fn steps_to_key(&self, from: Space, wish: WishId) -> u8 {
        self.to_key[wish.index()][from]
    }

    pub(super) fn steps_to_route(&self, from: Space, route: RouteId) -> u8 {
        self.to_route[usize::from(route.0)][from]
    }
}

/// Finds the distance from the nearest of `sources` to every space, by breadth-first search.
pub(super) fn distances_from<'a>(sources: &[Space], exits: impl Fn(Space) -> &'a [Space]) -> PerSpace<u8> {
    let mut steps = PerSpace::filled(UNREACHABLE);
    for &source in sources {
        steps[source] = 0;
    }
    let mut queue = std::collections::VecDeque::from(sources.to_vec());
    while let Some(from) = queue.pop_front() {
        for &to in exits(from) {
            if steps[to] == UNREACHABLE {
                steps[to] = steps[from] + 1;
                queue.push_back(to);
            }
        }
    }
    steps
}
