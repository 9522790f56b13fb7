//! The ways in which a demonstration cheats at this game.

use super::{Colour, Declaration, Judgement, Phase};
use crate::{Cheat, Tampering, View};

pub(super) fn all() -> Vec<Cheat<Judgement>> {
    let other_colour = |view: View<'_, Judgement>| match Judgement::true_colour(view)? {
        Colour::Black => Some(Declaration::White),
        Colour::White => Some(Declaration::Black),
    };
    vec![Cheat::answer("false-colour", other_colour), Cheat::tamper("swapped-card", Tampering::SwappedCard)]
}

pub(super) fn rare() -> Vec<Cheat<Judgement>> {
    let other_name = |view: View<'_, Judgement>| {
        let named = Judgement::declaration(view).figure()?;
        let other = view.game.chosen_set(view.seat).figure_ids().find(|&figure| figure != named)?;
        Some(Declaration::Named(other))
    };
    vec![
        Cheat::tamper_when("changed-hand", Tampering::OtherMove, |game| game.phase == Phase::ShowHands),
        Cheat::tamper_when("changed-bet", Tampering::OtherMove, |game| {
            matches!(game.phase, Phase::Colour { .. })
        }),
        Cheat::answer("changed-name", other_name),
    ]
}
