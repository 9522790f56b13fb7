//! Plays a record again, with the secrets that it opens, and notes every lie.

use super::{Checked, Damage, Tenure, opened};
use crate::FaultKind::{IllegalMove, TwoMessages};
use crate::chain::Link;
use crate::course::{Course, Taken, Trust};
use crate::deck::Hindsight;
use crate::evidence::Evidence;
use crate::fault::Lie;
use crate::insight::Secrets;
use crate::message::{Header, Kind, Message, Place, Stub};
use crate::step::Ask;
use crate::terms::Table;
use crate::{Fault, Motion, TermsError};
use rayon::prelude::*;
use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;
use waxseal_engine::{Foul, Replay, Seat};

pub(super) struct Walk {
    pub course: Course,
    pub faults: Vec<Fault>,
    pub tenures: Vec<Tenure>,
    pub checked: Checked,
    pub replay: Replay,
    /// By where they were made, and there in the record's order.
    accusations: BTreeMap<Place, Vec<(Header, Evidence)>>,
    conflicts: Vec<[Stub; 2]>,
    /// For each step so far, how many of the game's steps came before it.
    game_steps: Vec<u32>,
    /// The seats that have been lost since the game last moved on.
    lost: Vec<Seat>,
}

/// Whether an accusation, by itself, shows a lie in a game that has gone as `links` say.
pub(crate) fn proves_a_cheat(table: Arc<Table>, links: &[Link], accusation: &Message) -> bool {
    let secrets = opened::in_evidence(links, accusation).into_iter().collect();
    let Ok(mut walk) = Walk::new(table, &secrets, std::slice::from_ref(accusation)) else { return false };
    walk.follow(links).is_ok() && !walk.faults.is_empty()
}

impl Walk {
    pub fn new(table: Arc<Table>, secrets: &Secrets, accusations: &[Message]) -> Result<Self, TermsError> {
        let tenures = table
            .seats()
            .map(|seat| Tenure { seat, machine: table.owner(seat), step: 0, round: 0 })
            .collect();
        let (mut by_place, mut conflicts) = (BTreeMap::<_, Vec<_>>::new(), Vec::new());
        for (header, evidence) in accusations.iter().filter_map(|one| Some((one.header, one.read()?))) {
            match evidence {
                Evidence::Twice(both) => conflicts.push(*both),
                _ => by_place.entry(header.place).or_default().push((header, evidence)),
            }
        }
        let course = Course::new(table, secrets, None)?;
        Ok(Self {
            replay: Replay::new(course.ledger.play.copy()),
            course,
            faults: Vec::new(),
            tenures,
            checked: Checked::default(),
            accusations: by_place,
            conflicts,
            game_steps: Vec::new(),
            lost: Vec::new(),
        })
    }

    /// The quick way through links in which nobody lied, given the secret of every seat. It gives up at the first
    /// thing that is wrong, and leaves that to be named by a walk that checks each proof in its turn.
    pub fn in_hindsight(table: Arc<Table>, secrets: &Secrets, links: &[Link]) -> Option<Self> {
        if !table.seats().eq(secrets.keys().copied()) {
            return None;
        }
        let mut walk = Self::new(table, secrets, &[]).ok()?;
        walk.course.ledger.deck.hindsight = Some(Hindsight::default());
        for link in links {
            let is_clean = walk.follow_one(link) == Ok(true) && walk.faults.is_empty();
            if !is_clean || !walk.course.ledger.deck.hindsight.as_ref()?.holds_so_far() {
                return None;
            }
        }
        walk.course.ledger.deck.hindsight.as_ref()?.holds().then_some(walk)
    }

    /// Says whether it came to the end: a lie that everybody could see leaves no game to follow.
    pub fn follow(&mut self, links: &[Link]) -> Result<bool, Damage> {
        let mut links = links.iter();
        let whole = loop {
            self.game_steps.push(self.course.ledger.play.steps());
            self.hear_accusations();
            let Some(link) = links.next() else { break true };
            if !self.follow_one(link)? {
                break false;
            }
        };
        self.hear_conflicts();
        self.faults.sort_by_key(|fault| (fault.step, fault.seat));
        let mut named = BTreeSet::new();
        self.faults.retain(|fault| named.insert(fault.seat));
        Ok(whole)
    }

    /// Says whether the game goes on.
    fn follow_one(&mut self, link: &Link) -> Result<bool, Damage> {
        let place = self.course.ledger.place;
        let (messages, damage): (Vec<Message>, _) =
            (link.messages(place).collect(), Damage::Step(place.step));
        let made = match link.ballot() {
            Some(ballot) => Some(self.ballot(ballot, &messages).ok_or(damage)?),
            None if link.kind == Kind::Move && self.is_whole(&messages) => self.step(messages),
            None => return Err(damage),
        };
        match made {
            Some(made) if made != *link => Err(damage),
            made => Ok(made.is_some()),
        }
    }

    fn is_whole(&self, messages: &[Message]) -> bool {
        let ledger = &self.course.ledger;
        !messages.is_empty()
            && ledger.awaited().map(|seat| ledger.header(seat)).eq(messages.iter().map(|one| one.header))
    }

    fn step(&mut self, messages: Vec<Message>) -> Option<Link> {
        let step = self.take(messages)?;
        self.count();
        match self.course.play(&step) {
            Ok(played) => {
                self.lost.extend(played.lost);
                if let Some(resolution) = played.resolution {
                    self.replay.push(std::mem::take(&mut self.lost), resolution);
                }
                Some(played.link)
            }
            Err(foul) => {
                self.name_foul(foul);
                None
            }
        }
    }

    /// Names every lie in messages that this step expects. Gives them, if all pass the public checks.
    fn take(&mut self, messages: Vec<Message>) -> Option<Vec<Taken>> {
        let course = &self.course;
        let results: Vec<_> =
            messages.into_par_iter().map(|one| (one.header, course.take(one, Trust::NONE))).collect();
        for (header, result) in &results {
            match result {
                Ok(taken) => {
                    taken.examined.finding.iter().for_each(|found| self.name(*header, found.lie.clone()))
                }
                Err(lie) => self.name(*header, lie.clone()),
            }
        }
        results.into_iter().map(|(_, result)| result.ok()).collect()
    }

    fn ballot(&mut self, (number, motion): (u32, Motion), votes: &[Message]) -> Option<Link> {
        let ledger = &mut self.course.ledger;
        let before = ledger.seating;
        let yeses = votes.iter().map(|vote| (vote.header.by, vote.read()));
        if !before.voters(motion)?.into_iter().map(|voter| (voter, Some(Some(motion)))).eq(yeses) {
            return None;
        }
        let link = ledger.follow(number, motion, votes);
        for seat in ledger.table.seats().filter(|&seat| ledger.seating.holder(seat) != before.holder(seat)) {
            let (machine, step, round) =
                (ledger.seating.holder(seat), ledger.place.step, ledger.play.round());
            self.tenures.push(Tenure { seat, machine, step, round });
        }
        Some(link)
    }

    /// Judges the accusations that were made at this place.
    fn hear_accusations(&mut self) {
        for (header, evidence) in self.accusations.remove(&self.course.ledger.place).unwrap_or_default() {
            match evidence {
                Evidence::Failed(messages) => self.hear(messages),
                Evidence::Secret(_, _, message) => self.hear(message.into_iter().map(|one| *one).collect()),
                Evidence::Complaint(complaint) => {
                    let (liar, lie) = complaint.judge(&self.course.ledger, header);
                    self.name(liar, lie);
                }
                Evidence::Twice(_) => {}
            }
        }
    }

    fn hear(&mut self, mut messages: Vec<Message>) {
        let ledger = &self.course.ledger;
        messages.truncate(Seat::MOST);
        messages.retain(|message| ledger.expects(&message.header) && message.is_signed(&ledger.table));
        let whole = self.is_whole(&messages);
        if let Some(step) = self.take(messages).filter(|_| whole) {
            let said: Vec<_> = step.iter().map(|taken| &taken.said).collect();
            self.course.ledger.foul(&said).into_iter().for_each(|foul| self.name_foul(foul));
        }
    }

    /// Two messages that conflict prove a cheat wherever they stand.
    fn hear_conflicts(&mut self) {
        for both in std::mem::take(&mut self.conflicts) {
            if both[0].conflicts_with(&both[1])
                && both.iter().all(|stub| stub.is_signed(&self.course.ledger.table))
            {
                self.name(both[0].header, TwoMessages.into());
            }
        }
    }

    fn name_foul(&mut self, Foul { seat, text }: Foul) {
        self.name(self.course.ledger.header(seat), Lie { kind: IllegalMove, text });
    }

    fn name(&mut self, Header { place, seat, by, .. }: Header, Lie { kind, text }: Lie) {
        let table = &self.course.ledger.table;
        let seat = if table.owner(seat) == by { seat } else { table.chair(by) };
        let game_step =
            self.game_steps.get(place.step as usize).or(self.game_steps.last()).copied().unwrap_or(0);
        self.faults.push(Fault { machine: by, seat, step: place.step, game_step, kind, text });
    }

    fn count(&mut self) {
        let Checked { seals, rolls, shuffles, cards, claims, .. } = &mut self.checked;
        for ask in &self.course.ledger.asks {
            match ask {
                Ask::Seal { seats, .. } => *seals += seats.len() as u32,
                Ask::Roll { sides } => *rolls += sides.len() as u32,
                Ask::Shuffle { .. } => *shuffles += 1,
                Ask::Look { cards: seen, .. } | Ask::TurnUp { cards: seen } => *cards += seen.len() as u32,
                Ask::Show { .. } => *cards += 1,
                Ask::Claim { seats } => *claims += seats.len() as u32,
                _ => {}
            }
        }
    }
}
