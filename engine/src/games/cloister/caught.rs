//! A caught novice's walk toward her cell.

use super::convent::{UNREACHABLE, distances_from};
use super::space::PerSpace;
use super::{Choice, Cloister, Convent, Event, Novice, Pace, Space};
use crate::Seat;

impl Convent {
    /// Every shortest way toward `cell` that a caught novice can walk in one move, each from where
    /// she stands. She passes a lock only to get out of a locked room, so nobody learns from her walk
    /// whether she has a key.
    fn ways_home(&self, from: Space, cell: Space) -> Vec<Vec<Space>> {
        let keyless: PerSpace<u8> = distances_from(&[cell], |space| self.exits(space, false));
        let outside: Vec<Space> = Space::all().filter(|&space| keyless[space] != UNREACHABLE).collect();
        let to_outside = distances_from(&outside, |space| self.exits(space, true));
        let left = |space: Space| (to_outside[space], keyless[space]);

        let mut ways = Vec::new();
        let mut growing = vec![vec![from]];
        while let Some(way) = growing.pop() {
            let (at, steps) = (way[way.len() - 1], way.len() as u8 - 1);
            if steps < *Pace::Walk.steps().end() {
                let nearer =
                    self.exits(at, keyless[at] == UNREACHABLE).iter().filter(|&&to| left(to) < left(at));
                growing.extend(nearer.map(|&to| [&way[..], &[to]].concat()));
            }
            let known = |other: &Vec<Space>| other.last() == Some(&at);
            if (at == cell || Pace::Walk.steps().contains(&steps)) && !ways.iter().any(known) {
                ways.push(way);
            }
        }
        ways.sort_by_key(|way| (way.len(), way.last().copied()));
        ways
    }
}

impl Cloister {
    /// The walks that a caught novice can choose from, each from where she stands.
    pub fn ways_home(&self, novice: &Novice) -> Vec<Vec<Space>> {
        novice.figure.map(|from| self.convent.ways_home(from, novice.cell)).unwrap_or_default()
    }

    pub(super) fn caught_menu(&self, novice: &Novice) -> Vec<Choice> {
        let mut menu = Vec::new();
        for to in self.ways_home(novice).iter().filter_map(|way| way.last().copied()) {
            if to == novice.cell || !self.watched().contains(to) {
                menu.push(Choice::GoHome { to, at_large: true });
            }
            menu.push(Choice::GoHome { to, at_large: false });
        }
        menu
    }

    pub(super) fn go_home(&mut self, seat: Seat, choice: Choice, log: &mut Vec<Event>) {
        let (Choice::GoHome { to, at_large }, Some(novice)) = (choice, self.novice(seat)) else {
            unreachable!("a caught novice's menu holds only walks home")
        };
        let path = self.ways_home(novice).into_iter().find(|way| way.last() == Some(&to));
        let novice = self.novice_mut(seat);
        (novice.caught, novice.figure) = (!at_large, (!at_large).then_some(to));
        if let Some(path) = path {
            log.push(Event::WentHome { seat, path, at_large });
        }
    }
}
