//! The novices' move: what each may seal, what she must report of it, and how the report changes the board.

use super::choice::Glimpse;
use super::pieces::BEST_SPEED;
use super::{
    Blessing, Choice, Cloister, Dice, Errand, Event, Guard, Marker, Noise, Novice, Pace, Report, Spaces,
    Stride, Trace,
};
use crate::{Foul, Seat, View, text};

/// The number of parts in the longest move: a card, its steps, and an ending.
pub(super) const PARTS: u8 = BEST_SPEED + 2;

/// The card and the position of a move that is not complete yet.
pub(super) fn so_far(game: &Cloister, errand: &Errand, picked: &[Choice]) -> Option<(Pace, Stride)> {
    let [Choice::Pace(pace), steps @ ..] = picked else { return None };
    let step = |stride: Stride, choice: &Choice| match *choice {
        Choice::Step(to) => Some(stride.step(to)),
        _ => None,
    };
    Some((*pace, steps.iter().try_fold(errand.stride(game), step)?))
}

/// Whether the seat may take a step past its card's limit, by grace or by its blessing.
pub(super) fn has_extra_step(view: View<'_, Cloister>) -> bool {
    view.secrets.blessing == Some(Blessing::ExtraStep)
        || view.game.novice(view.seat).is_some_and(|novice| novice.grace() > 0)
}

pub(super) fn options(view: View<'_, Cloister>, picked: &[Choice]) -> Vec<Choice> {
    let (game, convent) = (view.game, view.game.convent());
    let Some(errand) = &view.secrets.errand else { return Vec::new() };
    if picked.is_empty() {
        let playable = |pace: &Pace| errand.stride(game).can_make(convent, *pace.steps().start());
        return Pace::ALL.into_iter().filter(playable).map(Choice::Pace).collect();
    }
    let Some((pace, stride)) = so_far(game, errand, picked) else { return Vec::new() };
    let (least, most) = pace.steps().into_inner();

    let mut options = Vec::with_capacity(8);
    if stride.steps < most {
        let onward = stride.onward(convent).filter(|next| next.can_make(convent, least));
        options.extend(onward.map(|next| Choice::Step(next.at)));
    }
    if stride.steps >= least {
        options.push(Choice::Stop);
        if stride.steps == most && has_extra_step(view) {
            options.extend(stride.onward(convent).map(|next| Choice::ExtraStep(next.at)));
        }
        match view.secrets.blessing {
            Some(Blessing::Reroll | Blessing::Nudge) => options.push(Choice::Arm),
            Some(Blessing::FalseNoise) => options.extend(Guard::BOTH.into_iter().flat_map(|guard| {
                let beside = convent.exits(game.guards[guard].at, true);
                beside.iter().map(move |&toward| Choice::FalseNoise { guard, toward })
            })),
            _ => {}
        }
    }
    options
}

/// The true report on the move whose card she has just shown.
pub(super) fn report(view: View<'_, Cloister>, novice: &Novice, errand: &Errand) -> Report {
    let watched = view.game.watched();
    let mut glimpses: Vec<Glimpse> = Vec::new();
    for &space in &errand.path {
        match (glimpses.last_mut().filter(|glimpse| !glimpse.vanished), watched.contains(space)) {
            (Some(glimpse), true) => glimpse.spaces.push(space),
            (Some(glimpse), false) => glimpse.vanished = true,
            (None, true) => glimpses.push(Glimpse { spaces: vec![space], vanished: false }),
            (None, false) => {}
        }
    }
    let extra_step = matches!(errand.last, Choice::ExtraStep(_));
    let is_silent = extra_step && novice.grace() > 0;
    Report {
        extra_step,
        glimpses,
        noise: if is_silent { Noise::default() } else { super::hearing::of_move(view, novice, errand) },
        home: errand.has_wish && errand.at == novice.cell,
    }
}

impl Cloister {
    pub(super) fn show_card(
        &mut self,
        seat: Seat,
        opened: &[Choice],
        dice: Dice,
        log: &mut Vec<Event>,
    ) -> Result<(), Foul> {
        let &[Choice::Pace(pace)] = opened else {
            return Err(Foul { seat, text: text!("cloister-foul-card", round = self.round) });
        };
        let novice = self.novice_mut(seat);
        (novice.pace, novice.dice) = (Some(pace), Some(dice));
        log.push(Event::Played { seat, pace, pips: dice.pips });
        Ok(())
    }

    pub(super) fn take_report(
        &mut self,
        seat: Seat,
        report: Report,
        log: &mut Vec<Event>,
    ) -> Result<(), Foul> {
        if !self.could_be_seen(&report.glimpses) {
            return Err(Foul { seat, text: text!("cloister-foul-sight", round = self.round) });
        }
        if report.extra_step {
            // Grace is spent first, so that her blessing stays secret.
            let novice = self.novice_mut(seat);
            if let Some(left) = novice.grace().checked_sub(1) {
                (novice.grace, novice.silent) = (Some(left), Some(true));
                log.push(Event::Graced { seat, left });
            } else {
                self.bless_novice(seat, Blessing::ExtraStep, log)?;
            }
        }
        self.novice_mut(seat).figure = None;
        for Glimpse { spaces, vanished } in report.glimpses {
            self.alert_who_sees(spaces.iter().copied().collect());
            let space = spaces[spaces.len() - 1];
            log.push(Event::Glimpsed { seat, spaces });
            if vanished {
                self.markers.push(Marker { seat, space, trace: Trace::Vanished });
                log.push(Event::Vanished { seat, space });
            } else {
                self.novice_mut(seat).figure = Some(space);
            }
        }
        let listeners: &[Guard] = if self.novice_mut(seat).is_silent() { &[] } else { &Guard::BOTH };
        self.take_noise(seat, report.noise, listeners, log)?;
        if report.home {
            let novice = self.novice_mut(seat);
            (novice.home, novice.figure) = (true, Some(novice.cell));
            log.push(Event::Home { seat });
        }
        Ok(())
    }

    /// Whether these glimpses are possible, judged only by the public state.
    fn could_be_seen(&self, glimpses: &[Glimpse]) -> bool {
        let open = self.watched() - self.guards.iter().map(|patrol| patrol.at).collect::<Spaces>();
        let mut spaces = glimpses.iter().flat_map(|glimpse| &glimpse.spaces);
        spaces.clone().count() <= PARTS.into()
            && spaces.all(|&space| open.contains(space))
            && glimpses.iter().all(|glimpse| !glimpse.spaces.is_empty())
            && glimpses.iter().rev().skip(1).all(|glimpse| glimpse.vanished)
    }

    pub(super) fn bless_novice(
        &mut self,
        seat: Seat,
        blessing: Blessing,
        log: &mut Vec<Event>,
    ) -> Result<(), Foul> {
        if !self.has_blessings() {
            return Err(Foul { seat, text: text!("cloister-foul-classic", round = self.round) });
        }
        if self.novice_mut(seat).blessed.replace(blessing).is_some() {
            return Err(Foul { seat, text: text!("cloister-foul-blessing", round = self.round) });
        }
        log.push(Event::Blessed { seat, blessing });
        Ok(())
    }
}
