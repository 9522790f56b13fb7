//! The guards' player lays out a guard's move.

use super::hand::Hand;
use super::pending::PendingOrders;
use super::reach::Reach;
use super::spaces::{Offer, Sign, Target};
use super::{Scene, history, secrets, style};
use crate::board::Stage;
use crate::widgets::{ConfirmBar, Confirmation};
use std::collections::BTreeMap;
use waxseal_engine::games::cloister::{
    Advice, Blessing, Choice, Cloister, Guard, Pace, Patrol, Space, Spaces,
};
use waxseal_engine::{Game, Text, text};

/// The selection for the guard who is to move. Until a card is picked, she walks if she can.
#[derive(Clone, Default, PartialEq)]
pub(super) struct Orders {
    card: Option<Pace>,
    steps: Vec<Space>,
    /// Whether she will not listen, although she walked.
    skips_listening: bool,
    /// Whether she may take the extra step of the guards' blessing.
    blessed: bool,
}

/// The guard after one more step. A figure that comes into her sight frees her from her route.
fn advance(game: &Cloister, patrol: Patrol, to: Space) -> Patrol {
    let mut next = patrol.step(game.convent(), to);
    let mut figures = game.novices().iter().filter_map(|novice| novice.quarry());
    next.alert |= figures.any(|figure| next.sight(game.convent()).contains(figure));
    next
}

/// Whether she can go no further until she has taken her next route.
fn awaits_route(patrol: Patrol) -> bool {
    patrol.route.is_none() && !patrol.alert
}

impl Orders {
    /// The selection that follows the advice, for a guard who stands as `start`.
    pub fn of(start: Patrol, advice: &Advice) -> Self {
        let most = advice.pace.map_or(u8::MAX, |pace| *pace.guard_steps().end());
        Self {
            card: if start.pace.is_none() { advice.pace } else { None },
            steps: advice.steps.clone(),
            skips_listening: false,
            blessed: !advice.steps.is_empty() && usize::from(start.steps) + advice.steps.len() > most.into(),
        }
    }

    fn after(game: &Cloister, guard: Guard, steps: &[Space]) -> Patrol {
        steps.iter().fold(game.guards()[guard], |patrol, &to| advance(game, patrol, to))
    }

    fn most_steps(&self, pace: Pace) -> u8 {
        pace.guard_steps().end() + u8::from(self.blessed)
    }

    /// The card that a move needs to get as far as `patrol`.
    fn pace(&self, patrol: Patrol) -> Pace {
        let fitting = if patrol.steps <= self.most_steps(Pace::Walk) { Pace::Walk } else { Pace::Run };
        patrol.pace.or(self.card).unwrap_or(fitting)
    }

    fn limit(&self, patrol: Patrol) -> u8 {
        self.most_steps(patrol.pace.or(self.card).unwrap_or(Pace::Run))
    }

    /// The choice that ends the move at `patrol`, if it can end there.
    fn ending(&self, patrol: Patrol) -> Option<Choice> {
        let pace = self.pace(patrol);
        if patrol.steps < *pace.guard_steps().start() {
            return None;
        }
        Some(if pace == Pace::Walk && !self.skips_listening { Choice::Listen } else { Choice::Stop })
    }

    pub fn offer(&self, game: &Cloister, guard: Guard, advice: Option<&Advice>) -> Offer {
        let (convent, start) = (game.convent(), game.guards()[guard]);
        let path = |steps: &[Space]| [&[start.at], steps].concat();
        let mut offer = Offer { path: path(&self.steps), ..Offer::default() };
        if !self.steps.is_empty() {
            offer.sight = Self::after(game, guard, &self.steps).sight(convent);
        }
        let advised = advice.map(|advice| Self::of(start, advice)).filter(|advised| advised != self);
        if let Some(advised) = &advised {
            offer.hint = path(&advised.steps);
        }
        let mut aim = |space: Space, steps: &[Space]| {
            let patrol = Self::after(game, guard, steps);
            let prey = game.novices().iter().filter(|novice| novice.quarry() == Some(space));
            let sign = match self.ending(patrol) {
                _ if awaits_route(patrol) => Sign::Picture(style::ROUTE),
                Some(_) => Sign::Plain,
                None => Sign::Passing,
            };
            let catches = prey.map(|novice| text!("cloister-does-catch", seat = novice.seat));
            let does = if steps.len() < self.steps.len() && self.steps.last() == Some(&space) {
                vec![text!("cloister-does-take-back")]
            } else {
                [self.describe(guard, patrol)].into_iter().chain(catches).collect()
            };
            offer
                .targets
                .insert(space, Target { path: path(steps), sign, sight: patrol.sight(convent), does });
        };
        // A path that extends the current selection replaces one that starts afresh.
        for kept in [&[][..], &self.steps] {
            for (space, steps) in self.ways_on(game, guard, kept).into_iter() {
                aim(space, &steps);
            }
        }
        if let [before @ .., last] = &self.steps[..] {
            aim(*last, before);
        }

        if let Some(advised) = &advised {
            let end = Self::after(game, guard, &advised.steps);
            let (sight, does) = (end.sight(convent), vec![advised.describe(guard, end)]);
            offer.targets.insert(end.at, Target { path: offer.hint.clone(), sign: Sign::Plain, sight, does });
        }
        offer.reach =
            Some(Reach::Guard { patrol: start, left: self.limit(start).saturating_sub(start.steps) });
        offer
    }

    /// Finds the shortest way to each space that she can reach after `kept`. Ties go to the way that sees
    /// most.
    fn ways_on(&self, game: &Cloister, guard: Guard, kept: &[Space]) -> BTreeMap<Space, Vec<Space>> {
        let (convent, start) = (game.convent(), Self::after(game, guard, kept));
        let mut ways = BTreeMap::new();
        let mut front = vec![(start, kept.to_vec(), Spaces::default())];
        for _ in start.steps..self.limit(start) {
            let mut reached: BTreeMap<Space, (Patrol, Vec<Space>, Spaces)> = BTreeMap::new();
            for (patrol, steps, seen) in &front {
                for to in patrol.ways(convent).filter(|to| *to != start.at && !ways.contains_key(to)) {
                    let next = advance(game, *patrol, to);
                    let seen = *seen | next.sight(convent);
                    if reached.get(&to).is_none_or(|(.., best)| seen.iter().count() > best.iter().count()) {
                        reached.insert(to, (next, [&steps[..], &[to]].concat(), seen));
                    }
                }
            }
            ways.extend(reached.iter().map(|(&to, (_, steps, _))| (to, steps.clone())));
            front = reached.into_values().collect();
        }
        ways
    }

    fn describe(&self, guard: Guard, patrol: Patrol) -> Text {
        let then = match self.ending(patrol) {
            _ if awaits_route(patrol) => "route",
            Some(Choice::Listen) => "listens",
            Some(_) => "stops",
            None => "goes-on",
        };
        let id = if self.pace(patrol) == Pace::Walk { "cloister-orders-walk" } else { "cloister-orders-run" };
        text!(id, guard = style::guard_name(guard), space = patrol.at, then = then)
    }

    pub fn choose(&mut self, target: &Target) {
        self.steps = target.path[1..].to_vec();
    }

    pub fn cards(&mut self, guard: Guard, hand: &mut Hand<'_, '_, '_>) {
        let (scene, game) = (hand.scene, hand.scene.game());
        let start = game.guards()[guard];
        match scene.me().map(|me| (me, me.secrets.blessing)) {
            Some((_, Some(blessing))) => {
                let touched = hand.card("blessing", style::blessing_card(scene, blessing), |card| {
                    let card = card.legal(blessing == Blessing::ExtraStep).selected(self.blessed);
                    card.why_not(scene.say(&text!("cloister-why-after-roll")))
                });
                self.blessed ^= touched.clicked;
            }
            Some((me, None)) => secrets::idle_cards(hand.row, scene, me),
            None => {}
        }
        let under_way = start.pace.is_some() || self.card.is_some() || !self.steps.is_empty();
        let pace = self.pace(Self::after(game, guard, &self.steps));
        for card in Pace::GUARDS {
            let touched = hand.optional_card(card, style::guard_pace_card(scene, card), |hotspot| {
                let hotspot = hotspot.legal(start.pace.is_none()).selected(under_way && pace == card);
                hotspot.why_not(scene.say(&text!("cloister-why-played")))
            });
            if touched.clicked {
                self.card = (self.card != Some(card)).then_some(card);
            }
        }
        let listens = under_way && pace == Pace::Walk;
        let touched = hand.optional_card(
            "listen",
            style::plain_card(scene, "cloister-card-listen", style::EAR),
            |card| {
                let card = card.legal(listens).why_not(scene.say(&text!("cloister-no-listening")));
                card.selected(listens && !self.skips_listening)
            },
        );
        self.skips_listening ^= touched.clicked;
        self.steps.truncate(self.limit(start).saturating_sub(start.steps).into());
    }

    /// Shows the bar, and returns the orders once they are confirmed.
    pub fn confirm(
        &mut self,
        stage: &mut Stage<'_>,
        scene: &Scene<'_>,
        guard: Guard,
        advice: Option<&Advice>,
    ) -> Option<PendingOrders> {
        let game = scene.game();
        let (start, end) = (game.guards()[guard], Self::after(game, guard, &self.steps));
        // With a new route in hand, the player may want the steps that she has left.
        let goes_on = awaits_route(end) && end.steps < self.most_steps(self.pace(end));
        let ending = if goes_on { None } else { self.ending(end) };
        let ready = !self.steps.is_empty() || self.card.is_some() || ending.is_some();
        let (name, left) = (style::guard_name(guard), self.limit(start).saturating_sub(start.steps));
        let summary = match self.steps[..] {
            [] if ending.is_some() => text!("cloister-ask-more", guard = name, left = left),
            [] if start.pace.is_some() => text!("cloister-ask-onward", guard = name, left = left),
            [] => text!("cloister-ask-orders", guard = name),
            _ => self.describe(guard, end),
        };
        let verb = match ending {
            Some(ending) if self.steps.is_empty() => game.label(&ending),
            _ => text!("cloister-go"),
        };
        let is_advised = advice.is_some_and(|advice| Self::of(start, advice) == *self);
        let bar = ConfirmBar::new(scene.say(&summary)).verb(scene.say(&verb)).ready(ready);
        match stage.confirm(bar.begun(*self != Self::default()).takes_focus(is_advised))? {
            Confirmation::TakenBack => {
                if self.steps.pop().is_none() {
                    *self = Self::default();
                }
                None
            }
            Confirmation::Confirmed => Some(PendingOrders {
                guard,
                round: game.round(),
                pace: self.pace(end),
                taken: start.steps,
                steps: self.steps.clone(),
                ending,
                sightings: history::sightings(scene),
            }),
        }
    }
}
