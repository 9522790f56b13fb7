//! Leaving, the end, and the scores (P34 to P39).

use super::task::{Log, Task};
use super::turn::{Refusal, require};
use super::{Cell, Death, Event, Fate, Goods, MADMAN, Portal, REVENANTS, Role};
use crate::{Ending, Face, Seat, Text, text};

/// How many more rounds a Saviour who is alone has to reach the open Portal.
const GRACE: u32 = 3;

/// One line of a score.
#[derive(Clone, Debug, PartialEq)]
pub struct Term {
    /// What it is for.
    pub reason: Text,
    /// What it is worth.
    pub points: i16,
}

impl Portal {
    pub(super) fn may_leave(&self, seat: Seat) -> Result<(), Refusal> {
        require(self.is_open(), "portal-no-way-out")?;
        require(self.players[seat].cell == Cell::PORTAL, "portal-no-leaving-from-afar")?;
        require(!self.is_saviour(seat) || self.mortals().next().is_none(), "portal-no-leaving-first")
    }

    pub(super) fn leave(&mut self, seat: Seat, log: &mut Log) {
        log.push(Event::Left(seat));
        self.retire(seat, Fate::Left);
        (self.players[seat].goods, self.players[seat].load) = (Goods::NONE, None);
        if self.is_saviour(seat) {
            self.end();
        }
    }

    /// Sends a player through the open Portal if he must leave, and returns whether it did.
    pub(super) fn force_an_exit(&mut self, log: &mut Log) -> bool {
        if self.rules.switches.forced_exit
            && let Some(seat) =
                self.order().find(|&seat| self.players[seat].is_playing() && self.may_leave(seat).is_ok())
        {
            self.leave(seat, log);
            return true;
        }
        false
    }

    /// How many dead Revenants win the game for the Madman, if any number does.
    pub fn toll(&self) -> Option<u8> {
        self.rules.toll(self.players.len())
    }

    /// The players who have died.
    pub fn dead(&self) -> impl Iterator<Item = Seat> {
        self.players.each().filter(|(_, player)| player.fate == Fate::Dead).map(|(seat, _)| seat)
    }

    /// Whether the toll is reached, if that seat is the Madman.
    pub(super) fn is_toll_paid(&self, madman: Seat) -> bool {
        self.toll().is_some_and(|toll| self.dead().filter(|&seat| seat != madman).count() >= toll.into())
    }

    /// Ends the game if the Saviour is alone at a shut Portal, or if the toll is reached whoever the Madman
    /// is. Returns whether it did.
    pub(super) fn end_if_lost(&mut self) -> bool {
        if self.toll().is_some_and(|toll| self.dead().count() > toll.into()) {
            self.end();
            return true;
        }
        if self.office.is_none() || self.mortals().next().is_some() {
            return false;
        }
        if self.is_open() {
            self.lonely_until.get_or_insert(self.round + GRACE);
            return false;
        }
        self.end();
        true
    }

    pub(super) fn end_round(&mut self, log: &mut Log) {
        let overfull = self.order().find(|&seat| self.has_extra_blue(seat));
        if let Some(seat) = overfull {
            self.schedule([Task::Trim(seat), Task::EndRound]);
        } else if self.round >= self.rules.last_round || self.lonely_until == Some(self.round) {
            for seat in self.mortals().collect::<Vec<_>>() {
                self.die(seat, Death::Time, log);
            }
            self.end();
        } else {
            self.schedule([Task::BeginRound]);
        }
    }

    fn end(&mut self) {
        self.agenda = vec![Task::Unveil];
    }

    pub(super) fn unveil(&mut self, roles: &[Face], log: &mut Log) {
        let mut dealt = self.players.seats().zip(roles);
        let (madman, _) =
            dealt.find(|&(_, &face)| Role::on(face) == Role::Madman).expect("one is the Madman");
        self.madman = Some(madman);
        log.push(Event::Unveiled { madman });
        log.extend(
            self.players.seats().map(|seat| Event::Scored { seat, points: self.points(seat, madman) }),
        );
    }

    /// A player's score, term by term, if the game ended now and that seat were the Madman.
    pub fn score(&self, seat: Seat, madman: Seat) -> Vec<Term> {
        let player = &self.players[seat];
        let others =
            |fate| self.players.each().filter(|&(other, p)| other != seat && p.fate == fate).count() as u8;
        let left = player.fate == Fate::Left;
        let madmans_fate = self.players[madman].fate;
        let building = [("modifications", player.modifications_built, 1), ("parts", player.parts_built, 2)];
        let terms = if seat == madman {
            vec![
                ("left", left.into(), 4),
                ("dead", others(Fate::Dead), 2),
                ("saved", others(Fate::Left), -2),
                ("left-as-saviour", (left && self.is_saviour(seat)).into(), 6),
            ]
        } else if self.is_saviour(seat) {
            let office = [
                ("left", left.into(), 1),
                ("saved", others(Fate::Left), 2),
                ("dead", others(Fate::Dead), -2),
                ("madman-died", (madmans_fate == Fate::Dead).into(), 5),
            ];
            [&office[..], if self.rules.switches.unpaid_saviour { &[] } else { &building }].concat()
        } else {
            let escape =
                [("left", left.into(), 3), ("madman-left", (left && madmans_fate == Fate::Left).into(), -2)];
            [escape, building].concat()
        };
        let term = |(name, count, each): (&str, u8, i16)| Term {
            reason: text!(format!("portal-score-{name}"), count = count),
            points: i16::from(count) * each,
        };
        terms.into_iter().filter(|&(_, count, _)| count > 0).map(term).collect()
    }

    /// The sum of [`Portal::score`].
    pub fn points(&self, seat: Seat, madman: Seat) -> i16 {
        self.score(seat, madman).iter().map(|term| term.points).sum()
    }

    pub(super) fn outcome(&self) -> Option<Ending> {
        let madman = self.madman?;
        let revenants: Vec<Seat> = self.players.seats().filter(|&seat| seat != madman).collect();
        let points = self.points(madman, madman);
        let best = revenants.iter().map(|&seat| self.points(seat, madman)).max()?;
        let (side, winners, why) = match self.is_open() || self.rules.switches.points_alone {
            _ if self.is_toll_paid(madman) => (MADMAN, vec![madman], "portal-end-toll"),
            false => (MADMAN, vec![madman], "portal-end-shut"),
            true if points > best => (MADMAN, vec![madman], "portal-end-madman"),
            true => (REVENANTS, revenants, "portal-end-revenants"),
        };
        Some(Ending {
            winners,
            side: Some(side),
            why: text!(why, madman = madman, points = points, best = best, toll = self.toll().unwrap_or(0)),
        })
    }
}
