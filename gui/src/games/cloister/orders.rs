//! The guards' player lays out a guard's move, and it is then played step by step.

use super::hand::Hand;
use super::spaces::{Offer, Sign, Target};
use super::{Draft, Scene, history, style};
use crate::widgets::Confirmation;
use std::collections::BTreeMap;
use waxseal_engine::games::cloister::{Blessing, Choice, Cloister, Guard, Pace, Patrol, Space, Spaces};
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

/// Orders that are confirmed, and not yet carried out. The game takes one step at a time, since
/// each may bring a novice into sight.
pub(super) struct PendingOrders {
    guard: Guard,
    round: u32,
    pace: Pace,
    /// How many steps she had taken before `steps`.
    taken: u8,
    steps: Vec<Space>,
    /// The choice that ends her move. `None` asks the player again.
    ending: Option<Choice>,
    sightings: usize,
}

impl PendingOrders {
    /// The next choice to send, or `None` if the player has something new to decide.
    pub fn next(&self, scene: &Scene<'_>, guard: Guard, options: &[Choice]) -> Option<Choice> {
        let patrol = scene.game().guards()[guard];
        let spotted = history::sightings(scene) != self.sightings;
        if (guard, scene.game().round()) != (self.guard, self.round)
            || (spotted && options.iter().any(|option| option.step().is_some()))
        {
            return None;
        }
        let step = self.steps.get(usize::from(patrol.steps.checked_sub(self.taken)?));
        options.iter().copied().find(|&option| match (patrol.pace, step) {
            (None, _) => option == Choice::Pace(self.pace),
            (_, Some(&to)) => option.step() == Some(to),
            (_, None) => Some(option) == self.ending,
        })
    }
}

/// The thing that the hint says to press next.
#[derive(Clone, Copy, PartialEq)]
enum Next {
    Card(Pace),
    Listen,
    Blessing,
    Space(Space),
    Go,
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

    fn next(&self, patrol: Patrol, hint: &[Choice]) -> Option<Next> {
        let &[hint] = hint else { return None };
        let stray = if self.steps[..] == *hint.step().as_slice() { None } else { self.steps.last() };
        Some(match (hint, stray) {
            (Choice::Pace(pace), _) if self.card != Some(pace) => Next::Card(pace),
            (Choice::Pace(_), _) => Next::Go,
            (_, Some(&last)) => Next::Space(last),
            (Choice::ExtraStep(_), _) if !self.blessed => Next::Blessing,
            (Choice::Step(to) | Choice::ExtraStep(to), _) if self.steps.is_empty() => Next::Space(to),
            (Choice::Listen | Choice::Stop, _) if self.ending(patrol) != Some(hint) => Next::Listen,
            _ => Next::Go,
        })
    }

    pub fn offer(&self, game: &Cloister, guard: Guard, draft: &Draft<'_>) -> Offer {
        let (convent, start) = (game.convent(), game.guards()[guard]);
        let path = |steps: &[Space]| [&[start.at], steps].concat();
        let mut offer = Offer { path: path(&self.steps), ..Offer::default() };
        if !self.steps.is_empty() {
            offer.sight = Self::after(game, guard, &self.steps).sight(convent);
        }
        if let Some(Next::Space(space)) = self.next(start, draft.hint()) {
            offer.hinted = Some(space);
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

        let (cells, left) = (convent.cells(), self.limit(start).saturating_sub(start.steps));
        let near: Spaces = Space::all().filter(|&space| convent.steps(start.at, space) <= left).collect();
        offer.refusal = Some(Box::new(move |space| match space {
            _ if cells.contains(space) => text!("cloister-no-cell"),
            _ if near.contains(space) && !start.alert => text!("cloister-no-leaving"),
            _ => text!("cloister-why-far", most = left),
        }));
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

    /// Shows the cards and the bar, and returns the orders once they are confirmed.
    pub fn hand(&mut self, guard: Guard, hand: &mut Hand<'_, '_>) -> Option<PendingOrders> {
        let (scene, game) = (hand.scene, hand.scene.game());
        let (start, hint) = (game.guards()[guard], hand.draft.hint());
        let (next, begun) = (self.next(start, hint), *self != Self::default());
        let under_way = start.pace.is_some() || self.card.is_some() || !self.steps.is_empty();
        let pace = self.pace(Self::after(game, guard, &self.steps));
        let places = hand.places(3);
        scene.tip(
            text!(if start.alert { "cloister-tip-alert" } else { "cloister-tip-patrol" }),
            places[0].union(places[2]),
        );
        for (card, &place) in Pace::GUARDS.into_iter().zip(&places) {
            if hand.card(&style::guard_pace_card(scene, card), place, |hotspot| {
                let hotspot =
                    hotspot.legal(start.pace.is_none()).why_not(scene.say(&text!("cloister-why-played")));
                hotspot.selected(under_way && pace == card).hinted(next == Some(Next::Card(card)))
            }) {
                self.card = (self.card != Some(card)).then_some(card);
            }
        }
        let listens = under_way && pace == Pace::Walk;
        self.skips_listening ^=
            hand.card(&style::plain_card(scene, "cloister-card-listen", style::EAR), places[2], |card| {
                let card = card.legal(listens).why_not(scene.say(&text!("cloister-no-listening")));
                card.selected(listens && !self.skips_listening).hinted(next == Some(Next::Listen))
            });
        if let Some(blessing) = scene.me().and_then(|me| me.secrets.blessing) {
            self.blessed ^= hand.card(&style::blessing_card(scene, blessing), hand.blessing, |card| {
                let card = card
                    .legal(blessing == Blessing::ExtraStep)
                    .why_not(scene.say(&text!("cloister-why-after-roll")));
                card.selected(self.blessed).hinted(next == Some(Next::Blessing))
            });
        }
        self.steps.truncate(self.limit(start).saturating_sub(start.steps).into());

        let end = Self::after(game, guard, &self.steps);
        // A hint is for one step, so following it must leave the rest of the move open.
        let follows_hint = next == Some(Next::Go) && !self.steps.is_empty();
        // With a new route in hand, the player may want the steps that she has left.
        let goes_on = awaits_route(end) && end.steps < self.most_steps(self.pace(end));
        let ending = if follows_hint || goes_on { None } else { self.ending(end) };
        let ready = !self.steps.is_empty() || self.card.is_some() || ending.is_some();
        let (name, left) = (style::guard_name(guard), self.limit(start).saturating_sub(start.steps));
        let summary = match self.steps[..] {
            [] if ending.is_some() => text!("cloister-ask-more", guard = name, left = left),
            [] if start.pace.is_some() => text!("cloister-ask-onward", guard = name, left = left),
            [] => text!("cloister-ask-orders", guard = name),
            [to] if follows_hint => game.label(&Choice::Step(to)),
            _ => self.describe(guard, end),
        };
        let verb = match ending {
            Some(ending) if self.steps.is_empty() => game.label(&ending),
            _ => text!("cloister-go"),
        };
        match hand.confirm(&[summary], verb, |bar| {
            bar.ready(ready).begun(begun).takes_focus(next == Some(Next::Go))
        })? {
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
