//! Why a space is out of reach, and the way to it.

use std::collections::{BTreeMap, VecDeque};
use waxseal_engine::games::cloister::{Cloister, Convent, Pace, Patrol, Space};
use waxseal_engine::{Text, text};

/// How far the piece in hand can go.
pub(super) enum Reach {
    Novice {
        from: Space,
        has_key: bool,
        most: u8,
    },
    Guard {
        patrol: Patrol,
        left: u8,
    },
    /// Every other space is refused for this one reason.
    Fixed(Text),
}

impl Reach {
    pub fn refusal(&self, game: &Cloister, space: Space) -> Text {
        let steps = self.way(game.convent(), space).len().saturating_sub(1);
        let far = |speed: u8| text!("cloister-why-way", steps = steps, moves = steps.div_ceil(speed.into()));
        match *self {
            Self::Fixed(ref reason) => reason.clone(),
            Self::Novice { .. } if game.guards().iter().any(|patrol| patrol.at == space) => {
                text!("cloister-no-guard", to = space)
            }
            Self::Novice { .. } if steps == 0 => text!("cloister-why-locked"),
            Self::Novice { most, .. } if steps <= most.into() => text!("cloister-why-blocked"),
            Self::Novice { .. } => far(*Pace::Run.steps().end()),
            Self::Guard { .. } if game.convent().cells().contains(space) => text!("cloister-no-cell"),
            Self::Guard { patrol, .. } if !patrol.alert && !is_ahead(game.convent(), patrol, space) => {
                text!("cloister-no-leaving")
            }
            Self::Guard { left, .. } if steps <= left.into() => text!("cloister-why-far", most = left),
            Self::Guard { .. } => far(*Pace::Run.guard_steps().end()),
        }
    }

    /// A shortest way to `space`, from where the piece stands. It is empty if the piece may not go there at all.
    pub fn way(&self, convent: &Convent, space: Space) -> Vec<Space> {
        match *self {
            Self::Novice { from, has_key, .. } => shortest(convent, from, space, has_key),
            Self::Guard { .. } if convent.cells().contains(space) => Vec::new(),
            Self::Guard { patrol, .. } if patrol.alert => shortest(convent, patrol.at, space, true),
            Self::Guard { patrol, .. } => {
                let ahead = ahead(convent, patrol);
                ahead.iter().position(|&on| on == space).map_or(Vec::new(), |at| ahead[..=at].to_vec())
            }
            Self::Fixed(_) => Vec::new(),
        }
    }
}

/// The rest of a guard's route.
fn ahead(convent: &Convent, patrol: Patrol) -> &[Space] {
    patrol.route.and_then(|route| convent.route(route)).map_or(&[], |route| route.ahead_of(patrol.at))
}

fn is_ahead(convent: &Convent, patrol: Patrol, space: Space) -> bool {
    ahead(convent, patrol).contains(&space)
}

fn shortest(convent: &Convent, from: Space, to: Space, has_key: bool) -> Vec<Space> {
    // The search starts at the goal, so that each space knows the next one on the way.
    let (mut next, mut open) = (BTreeMap::from([(to, None)]), VecDeque::from([to]));
    while let Some(at) = open.pop_front() {
        for &before in convent.exits(at, has_key) {
            next.entry(before).or_insert_with(|| {
                open.push_back(before);
                Some(at)
            });
        }
    }
    std::iter::successors(next.contains_key(&from).then_some(from), |at| next[at]).collect()
}
