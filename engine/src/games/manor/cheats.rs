//! The ways in which a demonstration cheats at the manor.

use super::{Answer, Choice, ClueKind, Manor, Phase, Reply, Spot};
use crate::{Cheat, CheatKind, Game, Tampering, View};

pub(super) fn all() -> Vec<Cheat<Manor>> {
    let false_pass = |view: View<'_, Manor>| {
        (Manor::answer(view) == Answer::Rumour(Reply::HoldsOne)).then_some(Answer::Rumour(Reply::HoldsNone))
    };
    let hidden_clock =
        |view: View<'_, Manor>| (Manor::answer(view) == Answer::Clock(true)).then_some(Answer::Clock(false));
    let false_win =
        |view: View<'_, Manor>| (Manor::answer(view) == Answer::Right(false)).then_some(Answer::Right(true));
    vec![
        Cheat::answer("false-pass", false_pass),
        Cheat::tamper("unasked-card", Tampering::UnaskedCard),
        Cheat::tamper("foreign-card", Tampering::ForeignCard),
        Cheat::answer("hidden-clock", hidden_clock),
        Cheat::decide("unheld-keeper", unheld_keeper),
        Cheat { name: "false-win", kind: CheatKind::Plot { lead_up: accuse_blindly, lie: false_win } },
        Cheat::tamper("own-shuffle", Tampering::OwnShuffle),
    ]
}

fn unheld_keeper(view: View<'_, Manor>) -> Option<Vec<Choice>> {
    let unheld = view.game.menu(view.seat).into_iter().find(|choice| !Manor::may_choose(view, choice))?;
    Some(vec![unheld])
}

/// Walks straight to the pool, and there names one of the cheat's own cards, so that the accusation is wrong.
fn accuse_blindly(view: View<'_, Manor>) -> Option<Vec<Choice>> {
    let game = view.game;
    match game.phase() {
        Phase::Start => game.can_step().then(|| vec![Choice::Roll]),
        Phase::Move(steps) => {
            let spots = game.reach(steps).into_iter().skip(1).map(|reached| reached.spot);
            Some(vec![Choice::Go(spots.min_by_key(|&spot| game.rules.board().distance(spot, Spot::Pool))?)])
        }
        Phase::Accuse => {
            let name = |kind| game.rules.kind(kind).max_by_key(|clue| view.secrets.hand.contains(clue));
            let names = ClueKind::ALL.into_iter().filter_map(name).map(Choice::Name);
            Some([Choice::Accuse].into_iter().chain(names).collect())
        }
        _ => None,
    }
}
