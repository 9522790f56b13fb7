//! The ways in which a demonstration cheats. No honest code path reads them.

use super::novice::has_extra_step;
use super::{Answer, Choice, Cloister, Errand, Heading, Noise, Pace, Phase, Report, Space, Stride};
use crate::{Cheat, Game, Tampering, View};

/// The first round in which the cheat falsely claims the wish. It is late enough for some play to come first,
/// and before any honest novice can be home.
const BOLD_ROUND: u32 = 6;

pub(super) fn all() -> Vec<Cheat<Cloister>> {
    vec![
        Cheat::tamper("other-move", Tampering::OtherMove),
        Cheat::decide("through-wall", through_wall),
        Cheat::decide("through-lock", through_lock),
        Cheat::decide("too-many-steps", too_many_steps),
        Cheat::decide("unheld-blessing", unheld_blessing),
        Cheat::answer("false-unseen", false_unseen),
        Cheat::answer("false-unheard", false_unheard),
        Cheat::answer("unfetched-wish", unfetched_wish),
        Cheat::tamper("other-dice-share", Tampering::OtherDiceShare),
        Cheat::tamper("swapped-card", Tampering::SwappedCard),
        Cheat::tamper("false-share", Tampering::FalseShare),
        Cheat::tamper("two-messages", Tampering::TwoMessages),
    ]
}

/// The errand of a novice who is about to seal a move.
fn plotting<'a>(view: View<'a, Cloister>) -> Option<&'a Errand> {
    if view.game.novice(view.seat)?.caught { None } else { view.secrets.errand.as_ref() }
}

/// Builds a move from a legal path of at most `most` steps and the step that `illegal` finds at its end.
fn ending_in(
    view: View<'_, Cloister>,
    pace: Pace,
    most: u8,
    illegal: impl Fn(Stride) -> Option<Choice>,
) -> Option<Vec<Choice>> {
    let mut found = None;
    plotting(view)?.stride(view.game).explore(view.game.convent(), most, &mut |stride, path| {
        if let (None, Some(last)) = (&found, illegal(stride)) {
            let steps = path.iter().copied().map(Choice::Step);
            let stop = matches!(last, Choice::Step(_)).then_some(Choice::Stop);
            found = Some([Choice::Pace(pace)].into_iter().chain(steps).chain([last]).chain(stop).collect());
        }
    });
    found
}

fn through_wall(view: View<'_, Cloister>) -> Option<Vec<Choice>> {
    let (convent, plan) = (view.game.convent(), view.game.convent().plan());
    ending_in(view, Pace::Run, 4, |stride| {
        let beside =
            Heading::ALL.into_iter().filter_map(|side| plan.space_at(plan.spot(stride.at).toward(side)));
        let mut walled = beside.filter(|to| !convent.exits(stride.at, true).contains(to));
        walled.find(|&to| convent.steps(stride.at, to) > 3 && !convent.cells().contains(to)).map(Choice::Step)
    })
}

fn through_lock(view: View<'_, Cloister>) -> Option<Vec<Choice>> {
    let convent = view.game.convent();
    ending_in(view, Pace::Run, 4, |stride| {
        let locked = |to: &Space| !convent.exits(stride.at, stride.has_key).contains(to);
        convent.exits(stride.at, true).iter().copied().find(locked).map(Choice::Step)
    })
}

/// Takes three steps with the Sneak card, which allows two.
fn too_many_steps(view: View<'_, Cloister>) -> Option<Vec<Choice>> {
    let most = *Pace::Sneak.steps().end();
    ending_in(view, Pace::Sneak, most, |stride| {
        stride.onward(view.game.convent()).find(|next| next.steps > most).map(|next| Choice::Step(next.at))
    })
}

fn unheld_blessing(view: View<'_, Cloister>) -> Option<Vec<Choice>> {
    if view.game.novice(view.seat).is_none() {
        let unheld = view.game.menu(view.seat).into_iter().find(|choice| !Cloister::may_choose(view, choice));
        return unheld.map(|choice| vec![choice]);
    }
    let most = *Pace::Run.steps().end();
    ending_in(view, Pace::Run, most, |stride| {
        let next = stride.onward(view.game.convent()).find(|next| next.steps > most)?;
        (!has_extra_step(view)).then_some(Choice::ExtraStep(next.at))
    })
}

fn false_unseen(view: View<'_, Cloister>) -> Option<Answer> {
    match Cloister::answer(view) {
        Answer::Moved(truth) => Some(Answer::Moved(Report { glimpses: Vec::new(), ..truth })),
        Answer::InSight(_) => Some(Answer::InSight(None)),
        Answer::Listened(_) => None,
    }
}

fn false_unheard(view: View<'_, Cloister>) -> Option<Answer> {
    let silence = |truth: Noise| Noise { heard: [None; 2], ..truth };
    let feigned = matches!(view.secrets.errand.as_ref()?.last, Choice::FalseNoise { .. });
    match Cloister::answer(view) {
        Answer::Moved(truth) if !feigned => {
            Some(Answer::Moved(Report { noise: silence(truth.noise), ..truth }))
        }
        Answer::Listened(truth) => Some(Answer::Listened(silence(truth))),
        _ => None,
    }
}

fn unfetched_wish(view: View<'_, Cloister>) -> Option<Answer> {
    let due = view.game.phase == Phase::Report && view.game.round >= BOLD_ROUND;
    match Cloister::answer(view) {
        Answer::Moved(truth)
            if due && truth.glimpses.is_empty() && !view.secrets.errand.as_ref()?.has_wish =>
        {
            Some(Answer::Moved(Report { home: true, ..truth }))
        }
        _ => None,
    }
}
