//! A novice plots her move.

use super::hand::Hand;
use super::spaces::{Offer, Sign, Target};
use super::{Draft, Scene, style};
use crate::widgets::Confirmation;
use egui::Rect;
use waxseal_engine::games::cloister::{
    Blessing, Choice, Cloister, Errand, Guard, Pace, Space, Spaces, Stride,
};
use waxseal_engine::{Text, View, text};

/// A novice's selection. Until she picks a card, the quietest card that fits her path is used.
#[derive(Clone, Default, PartialEq)]
pub(super) struct Plot {
    card: Option<Pace>,
    steps: Vec<Space>,
    /// Whether she has selected her blessing.
    blessed: bool,
    /// The space of her false noise.
    pebble: Option<Space>,
    pub sealed: bool,
}

/// A novice at large, with her secrets.
#[derive(Clone, Copy)]
pub(super) struct Plotter<'a> {
    pub view: View<'a, Cloister>,
    pub errand: &'a Errand,
}

/// The thing that the hint says to press next.
#[derive(Clone, Copy, PartialEq)]
enum Next {
    Card(Pace),
    Blessing,
    Space(Space),
    Seal,
}

impl Plot {
    fn playing(&self, me: Plotter<'_>) -> Option<Blessing> {
        if self.blessed { me.view.secrets.blessing } else { None }
    }

    fn most_steps(&self, me: Plotter<'_>, pace: Pace) -> usize {
        usize::from(*pace.steps().end()) + usize::from(self.playing(me) == Some(Blessing::ExtraStep))
    }

    fn pace(&self, me: Plotter<'_>, steps: usize) -> Pace {
        let fitting = Pace::ALL.into_iter().find(|&pace| steps <= self.most_steps(me, pace));
        self.card.or(fitting).unwrap_or(Pace::Run)
    }

    fn is_aiming(&self, me: Plotter<'_>) -> bool {
        self.playing(me) == Some(Blessing::FalseNoise) && self.pebble.is_none()
    }

    /// The move as the engine takes it. It may not be legal yet.
    fn choices(&self, me: Plotter<'_>) -> Vec<Choice> {
        let pace = self.pace(me, self.steps.len());
        let (steps, extra) = self.steps.split_at(self.steps.len().min((*pace.steps().end()).into()));
        let ending = match (extra.first(), self.playing(me), self.pebble) {
            (Some(&space), ..) => Choice::ExtraStep(space),
            (_, Some(blessing), _) if blessing.is_for_a_die() => Choice::Arm,
            (_, Some(_), Some(toward)) => {
                Choice::FalseNoise { guard: hearer(me.view.game, toward).unwrap_or(Guard::Abbess), toward }
            }
            _ => Choice::Stop,
        };
        [Choice::Pace(pace)]
            .into_iter()
            .chain(steps.iter().copied().map(Choice::Step))
            .chain([ending])
            .collect()
    }

    fn next(&self, me: Plotter<'_>, hint: &[Choice]) -> Option<Next> {
        let (&Choice::Pace(pace), &ending) = (hint.first()?, hint.last()?) else { return None };
        let steps: Vec<Space> = hint.iter().filter_map(Choice::step).collect();
        let blessed_now = ending.step().is_some() || (ending != Choice::Stop && steps == self.steps);
        Some(match ending {
            _ if self.card != Some(pace) => Next::Card(pace),
            _ if self.blessed != blessed_now => Next::Blessing,
            _ if !steps.starts_with(&self.steps) => Next::Space(me.errand.at),
            _ if steps != self.steps => Next::Space(steps[self.steps.len()]),
            Choice::FalseNoise { toward, .. } if self.pebble.is_none() => Next::Space(toward),
            _ => Next::Seal,
        })
    }

    /// The path so far, from where she stands.
    pub fn path(&self, me: Plotter<'_>) -> Vec<Space> {
        [&[me.errand.at], &self.steps[..]].concat()
    }

    pub fn offer(&self, me: Plotter<'_>, draft: &Draft<'_>) -> Offer {
        let (game, convent) = (me.view.game, me.view.game.convent());
        let mut offer = Offer { path: self.path(me), ..Offer::default() };
        if let Some(Next::Space(space)) = self.next(me, draft.hint()) {
            offer.hinted = Some(space);
        }
        let pebble = |does: &'static str| Target {
            path: self.path(me),
            sign: Sign::Picture(style::blessing_icon(Blessing::FalseNoise)),
            sight: Spaces::default(),
            does: vec![text!(does)],
        };
        if self.is_aiming(me) {
            let beside = Space::all().filter(|&space| hearer(game, space).is_some());
            offer.targets.extend(beside.map(|space| (space, pebble("cloister-does-pebble"))));
            offer.refusal = Some(Box::new(|_| text!("cloister-no-beside")));
            return offer;
        }

        let most = self.most_steps(me, self.card.unwrap_or(Pace::Run));
        // A path that extends the current selection replaces one that starts afresh.
        for kept in [&[][..], &self.steps] {
            let from = kept.iter().fold(me.errand.stride(game), |stride, &to| stride.step(to));
            let mut best = std::collections::BTreeMap::new();
            from.explore(convent, most as u8, &mut |stride, more| {
                let seen = more.iter().filter(|&&space| game.watched().contains(space)).count();
                let rank = (more.len() > 1, !stride.has_key, seen, more.len());
                if best.get(&stride.at).is_none_or(|(best, _)| rank < *best) {
                    best.insert(stride.at, (rank, [kept, more].concat()));
                }
            });
            offer.targets.extend(best.into_iter().map(|(space, (_, steps))| (space, self.target(me, steps))));
        }
        for kept in 0..self.steps.len() {
            offer.targets.insert(offer.path[kept], self.target(me, self.steps[..kept].to_vec()));
        }
        if let Some(space) = self.pebble {
            offer.targets.insert(space, pebble("cloister-does-unpebble"));
        }

        let reach = reachable(me, most);
        offer.refusal = Some(Box::new(move |space| match space {
            _ if reach.guards.contains(space) => text!("cloister-no-guard", to = space),
            _ if reach.with_key.contains(space) => text!("cloister-why-locked"),
            _ => text!("cloister-why-far", most = most),
        }));
        offer
    }

    fn target(&self, me: Plotter<'_>, steps: Vec<Space>) -> Target {
        let plot = Self { steps, ..self.clone() };
        let (path, pace) = (plot.path(me), plot.pace(me, plot.steps.len()));
        let sign = match me.view.game.faces_heard(path[path.len() - 1], pace) {
            _ if plot.steps.len() < usize::from(*pace.steps().start()) => Sign::Passing,
            _ if plot.steps.iter().any(|&space| me.view.game.watched().contains(space)) => Sign::Seen,
            0 => Sign::Plain,
            faces => Sign::Heard(faces),
        };
        Target { path, sign, sight: Spaces::default(), does: plot.prospects(me) }
    }

    /// Describes the move, what it gains and what it risks.
    fn prospects(&self, me: Plotter<'_>) -> Vec<Text> {
        let (game, errand) = (me.view.game, me.errand);
        let (path, pace) = (self.path(me), self.pace(me, self.steps.len()));
        if self.steps.len() < usize::from(*pace.steps().start()) {
            return vec![text!("cloister-no-fewer-steps", pace = pace.name(), least = *pace.steps().start())];
        }
        let (end, wish) = (path[path.len() - 1], game.convent().wish(errand.wish));
        let takes_key = !errand.has_key && path.contains(&wish.key);
        let gain = match end {
            _ if errand.has_wish && game.novice(me.view.seat).is_some_and(|novice| novice.cell == end) => {
                Some("home")
            }
            _ if !errand.has_wish && (errand.has_key || takes_key) && end == wish.space => Some("wish"),
            _ => takes_key.then_some("key"),
        };
        let sight = match game.watched() {
            watched if watched.contains(end) => "stays",
            watched if path.iter().any(|&space| watched.contains(space)) => "passes",
            _ => "hidden",
        };
        let heard = text!("cloister-plot-heard", faces = game.faces_heard(end, pace));
        [text!("cloister-plot-move", pace = pace.key(), space = end)]
            .into_iter()
            .chain(gain.map(|gain| text!("cloister-plot-gain", gain = gain)))
            .chain([text!("cloister-plot-sight", sight = sight), heard])
            .collect()
    }

    pub fn choose(&mut self, me: Plotter<'_>, space: Space, target: &Target) {
        if self.is_aiming(me) {
            self.pebble = Some(space);
        } else if self.pebble == Some(space) {
            (self.pebble, self.blessed) = (None, false);
        } else {
            self.steps = target.path[1..].to_vec();
        }
    }

    pub fn hand(&mut self, me: Plotter<'_>, hand: &mut Hand<'_, '_>) {
        let (scene, next) = (hand.scene, self.next(me, hand.draft.hint()));
        let begun = *self != Self::default();
        let playable = hand.draft.options_after(&[]);
        let places = hand.places(Pace::ALL.len());
        scene.tip(text!("cloister-tip-cards"), places[0].union(places[3]));
        for (pace, place) in Pace::ALL.into_iter().zip(places) {
            let objection = scene.objection(&Choice::Pace(pace));
            let selected = begun && self.pace(me, self.steps.len()) == pace;
            if hand.card(&style::pace_card(scene, pace), place, |card| {
                let card = card.legal(playable.contains(&Choice::Pace(pace))).why_not(objection);
                card.selected(selected).hinted(next == Some(Next::Card(pace)))
            }) {
                self.card = (self.card != Some(pace)).then_some(pace);
            }
        }
        if let Some(blessing) = me.view.secrets.blessing {
            let card = style::blessing_card(scene, blessing);
            if hand.card(&card, hand.blessing, |card| {
                card.legal(true).selected(self.blessed).hinted(next == Some(Next::Blessing))
            }) {
                (self.blessed, self.pebble) = (!self.blessed, None);
            }
        }
        self.steps.truncate(self.most_steps(me, self.card.unwrap_or(Pace::Run)));

        let choices = self.choices(me);
        let moves = self.card.is_some() || !self.steps.is_empty();
        let ready = moves && !self.is_aiming(me) && scene.play().picks(me.view.seat, &choices).is_some();
        let summary = if self.is_aiming(me) {
            vec![text!("cloister-ask-pebble")]
        } else if moves {
            self.prospects(me)
        } else {
            vec![text!("cloister-ask-plot")]
        };
        match hand.confirm(&summary, text!("cloister-seal"), |bar| {
            bar.ready(ready).begun(begun).takes_focus(next == Some(Next::Seal))
        }) {
            Some(Confirmation::Confirmed) => {
                self.sealed = true;
                hand.draft.send(choices);
            }
            Some(Confirmation::TakenBack) if self.steps.pop().is_none() => *self = Self::default(),
            _ => {}
        }
    }
}

/// The guard who stands next to `space`.
fn hearer(game: &Cloister, space: Space) -> Option<Guard> {
    Guard::BOTH
        .into_iter()
        .find(|&guard| game.convent().exits(game.guards()[guard].at, true).contains(&space))
}

/// The obstacles that explain why a nearby space cannot be reached.
struct Reach {
    guards: Spaces,
    with_key: Spaces,
}

fn reachable(me: Plotter<'_>, most: usize) -> Reach {
    let game = me.view.game;
    let mut stride: Stride = me.errand.stride(game);
    stride.has_key = true;
    let mut with_key = Spaces::default();
    stride.explore(game.convent(), most as u8, &mut |stride, _| with_key = with_key.with(stride.at));
    Reach { guards: game.guards().iter().map(|patrol| patrol.at).collect(), with_key }
}

/// Offers the tips of a novice's turn, in the order in which she needs them.
pub(super) fn tips(scene: &Scene<'_>, offer: &Offer, square: impl Fn(Space) -> Rect) {
    if let Some(&start) = offer.path.first() {
        scene.tip(text!("cloister-tip-plot"), square(start));
    }
    for (&space, target) in &offer.targets {
        match target.sign {
            Sign::Seen => scene.tip(text!("cloister-tip-sight"), square(space)),
            Sign::Heard(_) => scene.tip(text!("cloister-tip-noise"), square(space)),
            _ => {}
        }
    }
}
