//! A novice plots her move.

use super::hand::Hand;
use super::reach::Reach;
use super::risk::Move;
use super::spaces::{Offer, Sign, Target};
use super::{Draft, Scene, style};
use crate::board::Stage;
use crate::widgets::{ConfirmBar, Confirmation};
use waxseal_engine::games::cloister::{Blessing, Choice, Cloister, Errand, Guard, Pace, Space, Spaces};
use waxseal_engine::{View, text};

/// A novice's selection. Until she picks a card, the quietest card that fits her path is used.
#[derive(Clone, Default, PartialEq)]
pub(super) struct Plot {
    card: Option<Pace>,
    steps: Vec<Space>,
    aid: Option<Aid>,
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

/// What a novice can play with a move. She plays one at most.
#[derive(Clone, Copy, PartialEq)]
enum Aid {
    Blessing,
    Grace,
}

impl Plotter<'_> {
    fn grace(self) -> u8 {
        self.view.game.novice(self.view.seat).map_or(0, |novice| novice.grace())
    }
}

impl Plot {
    /// The selection that makes this move.
    pub fn of(me: Plotter<'_>, choices: &[Choice]) -> Self {
        let mut plot = Self { steps: choices.iter().filter_map(Choice::step).collect(), ..Self::default() };
        for &choice in choices {
            match choice {
                Choice::Pace(pace) => plot.card = Some(pace),
                Choice::ExtraStep(_) if me.grace() > 0 => plot.aid = Some(Aid::Grace),
                Choice::ExtraStep(_) | Choice::Arm => plot.aid = Some(Aid::Blessing),
                Choice::FalseNoise { toward, .. } => {
                    (plot.aid, plot.pebble) = (Some(Aid::Blessing), Some(toward))
                }
                _ => {}
            }
        }
        plot
    }

    fn playing(&self, me: Plotter<'_>) -> Option<Blessing> {
        if self.aid == Some(Aid::Blessing) { me.view.secrets.blessing } else { None }
    }

    fn most_steps(&self, me: Plotter<'_>, pace: Pace) -> usize {
        let has_extra = self.aid == Some(Aid::Grace) || self.playing(me) == Some(Blessing::ExtraStep);
        usize::from(*pace.steps().end()) + usize::from(has_extra)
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

    /// The path so far, from where she stands.
    pub fn path(&self, me: Plotter<'_>) -> Vec<Space> {
        [&[me.errand.at], &self.steps[..]].concat()
    }

    pub fn offer(&self, me: Plotter<'_>, draft: &Draft<'_>) -> Offer {
        let (game, convent) = (me.view.game, me.view.game.convent());
        let mut offer = Offer { path: self.path(me), ..Offer::default() };
        let advised = Self::of(me, draft.hint());
        if !draft.hint().is_empty() && advised != *self {
            offer.hint = advised.path(me);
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
            offer.reach = Some(Reach::Fixed(text!("cloister-no-beside")));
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

        if let Some(end) = offer.hinted() {
            offer.targets.insert(end, advised.target(me, advised.steps.clone()));
        }
        offer.reach =
            Some(Reach::Novice { from: me.errand.at, has_key: me.errand.has_key, most: most as u8 });
        offer
    }

    fn target(&self, me: Plotter<'_>, steps: Vec<Space>) -> Target {
        let planned = Self { steps, ..self.clone() }.planned(me);
        Target {
            sign: planned.sign(),
            sight: Spaces::default(),
            does: planned.prospects(),
            path: planned.path,
        }
    }

    fn planned<'a>(&self, me: Plotter<'a>) -> Move<'a> {
        let (game, pace) = (me.view.game, self.pace(me, self.steps.len()));
        let is_silent = self.aid == Some(Aid::Grace) && self.steps.len() > usize::from(*pace.steps().end());
        let cell = game.novice(me.view.seat).map(|novice| novice.cell);
        Move { game, errand: me.errand, cell, path: self.path(me), pace, is_silent }
    }

    pub fn choose(&mut self, me: Plotter<'_>, space: Space, target: &Target) {
        if self.is_aiming(me) {
            self.pebble = Some(space);
        } else if self.pebble == Some(space) {
            (self.pebble, self.aid) = (None, None);
        } else if space == me.errand.at && self.steps.is_empty() {
            self.card = (self.card != Some(Pace::Still)).then_some(Pace::Still);
        } else {
            self.steps = target.path[1..].to_vec();
        }
    }

    pub fn cards(&mut self, me: Plotter<'_>, hand: &mut Hand<'_, '_, '_>) {
        let (scene, playable) = (hand.scene, hand.draft.options_after(&[]));
        if let Some(blessing) = me.view.secrets.blessing {
            let is_playable = blessing != Blessing::ExtraStep || me.grace() == 0;
            let touched = hand.card("blessing", style::blessing_card(scene, blessing), |card| {
                let card = card.legal(is_playable).why_not(scene.say(&text!("cloister-why-grace-first")));
                card.selected(self.aid == Some(Aid::Blessing))
            });
            hand.anchors.blessing = Some(touched.key);
            if touched.clicked {
                self.toggle(Aid::Blessing);
            }
        }
        if me.grace() > 0 {
            let card = style::grace_card(scene).corner(me.grace().to_string());
            let touched =
                hand.card("grace", card, |card| card.legal(true).selected(self.aid == Some(Aid::Grace)));
            hand.anchors.grace = Some(touched.key);
            if touched.clicked {
                self.toggle(Aid::Grace);
            }
        }
        let fitting =
            (self.card.is_some() || !self.steps.is_empty()).then(|| self.pace(me, self.steps.len()));
        for pace in Pace::ALL {
            let touched = hand.optional_card(pace, style::pace_card(scene, pace), |card| {
                let card = card.legal(playable.contains(&Choice::Pace(pace)));
                card.why_not(scene.objection(&Choice::Pace(pace))).selected(fitting == Some(pace))
            });
            hand.anchors.card = Some(touched.key);
            if touched.clicked {
                self.card = (self.card != Some(pace)).then_some(pace);
            }
        }
        self.steps.truncate(self.most_steps(me, self.card.unwrap_or(Pace::Run)));
    }

    fn toggle(&mut self, aid: Aid) {
        (self.aid, self.pebble) = ((self.aid != Some(aid)).then_some(aid), None);
    }

    pub fn confirm(
        &mut self,
        stage: &mut Stage<'_>,
        scene: &Scene<'_>,
        me: Plotter<'_>,
        draft: &mut Draft<'_>,
    ) {
        let choices = self.choices(me);
        let moves = self.card.is_some() || !self.steps.is_empty();
        let ready = moves && !self.is_aiming(me) && scene.play().picks(me.view.seat, &choices).is_some();
        let summary = if self.is_aiming(me) {
            vec![text!("cloister-ask-pebble")]
        } else if moves {
            self.planned(me).prospects()
        } else {
            vec![text!("cloister-ask-plot")]
        };
        let summary: Vec<String> = summary.iter().map(|sentence| scene.say(sentence)).collect();
        let bar = ConfirmBar::new(summary.join(" ")).verb(scene.say(&text!("cloister-seal"))).ready(ready);
        match stage
            .confirm(bar.begun(*self != Self::default()).takes_focus(*self == Self::of(me, draft.hint())))
        {
            Some(Confirmation::Confirmed) => {
                self.sealed = true;
                draft.send(choices);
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
