//! A novice's path, one step at a time.

use super::{Convent, Space, Spaces};

/// A novice in the middle of her move.
#[derive(Clone, Copy, Debug)]
pub struct Stride {
    /// Where she has got to.
    pub at: Space,
    /// How many steps she has taken.
    pub steps: u8,
    /// Whether she has her key by now.
    pub has_key: bool,
    /// The spaces on which she takes a key.
    keys: Spaces,
    /// The guards' spaces, and those that she has been on in this move.
    barred: Spaces,
}

impl Stride {
    pub(super) fn new(at: Space, keys: Spaces, has_key: bool, guards: Spaces) -> Self {
        Self { at, steps: 0, has_key, keys, barred: guards.with(at) }
    }

    /// Returns the stride after one more step, whether or not the rules allow that step.
    pub fn step(self, to: Space) -> Self {
        Self {
            at: to,
            steps: self.steps + 1,
            has_key: self.has_key || self.keys.contains(to),
            keys: self.keys,
            barred: self.barred.with(to),
        }
    }

    /// The strides that one legal step leads to.
    pub fn onward(self, convent: &Convent) -> impl Iterator<Item = Self> {
        let open = convent.exits(self.at, self.has_key).iter().filter(move |&&to| !self.barred.contains(to));
        open.map(move |&to| self.step(to))
    }

    /// Whether she can go on until she has taken that many steps.
    pub(super) fn can_make(self, convent: &Convent, steps: u8) -> bool {
        self.steps >= steps || self.onward(convent).any(|next| next.can_make(convent, steps))
    }

    /// Visits this stride and every legal continuation of at most `most` steps in all. `visit` also receives
    /// the spaces that lead there from here.
    pub fn explore(self, convent: &Convent, most: u8, visit: &mut impl FnMut(Self, &[Space])) {
        self.explore_after(convent, most, &mut Vec::new(), visit);
    }

    fn explore_after(
        self,
        convent: &Convent,
        most: u8,
        path: &mut Vec<Space>,
        visit: &mut impl FnMut(Self, &[Space]),
    ) {
        visit(self, path);
        if self.steps < most {
            for next in self.onward(convent) {
                path.push(next.at);
                next.explore_after(convent, most, path, visit);
                path.pop();
            }
        }
    }
}
