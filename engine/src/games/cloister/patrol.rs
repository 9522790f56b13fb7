//! One guard on the board, and where she may step.

use super::{Convent, Dice, Heading, Pace, RouteId, Space, Spaces};
use serde::Serialize;

/// One guard's position, and what she has done this round.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct Patrol {
    /// Where she stands.
    pub at: Space,
    /// The direction of her last step.
    pub facing: Heading,
    /// Her route card. She has none while she must pick the next.
    pub route: Option<RouteId>,
    /// Whether she may leave her route.
    pub alert: bool,
    /// The card that she has played this round.
    pub pace: Option<Pace>,
    /// How many steps she has taken this round.
    pub steps: u8,
    /// Whether she listens this round.
    pub listens: bool,
    /// What she rolled to listen.
    pub dice: Option<Dice>,
}

impl Patrol {
    pub(super) fn in_chamber(convent: &Convent) -> Self {
        let at = convent.content.chamber;
        let facing = convent.doors_of(at).next().expect("loading checked that the chamber has a door");
        Self { at, facing, route: None, alert: false, pace: None, steps: 0, listens: false, dice: None }
    }

    /// What she sees.
    pub fn sight(&self, convent: &Convent) -> Spaces {
        convent.sight(self.at, self.facing)
    }

    /// Where her next step may go: anywhere if she is alert, and else along her route or back to it.
    pub fn ways(self, convent: &Convent) -> impl Iterator<Item = Space> {
        let route = if self.alert { None } else { self.route };
        let ahead = route.and_then(|route| convent.route(route)?.ahead_of(self.at).get(1).copied());
        let leads_on = move |to: Space| match (ahead, route) {
            (Some(next), _) => to == next,
            (None, Some(route)) => convent.steps_to_route(to, route) < convent.steps_to_route(self.at, route),
            (None, None) => self.alert,
        };
        convent
            .exits(self.at, true)
            .iter()
            .copied()
            .filter(move |&to| !convent.cells().contains(to) && leads_on(to))
    }

    /// Returns the guard after a step to one of her [`Patrol::ways`]. She gives up her route card at the
    /// route's end.
    pub fn step(self, convent: &Convent, to: Space) -> Self {
        Self {
            at: to,
            facing: convent.facing_after(self.at, to),
            route: self.route.filter(|&route| convent.route(route).is_some_and(|route| route.end() != to)),
            steps: self.steps + 1,
            ..self
        }
    }
}
