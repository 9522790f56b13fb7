//! A caught novice chooses her walk toward her cell.

use super::hand::Hand;
use super::reach::Reach;
use super::spaces::{Offer, Sign, Target};
use super::{Draft, Scene, style};
use waxseal_engine::games::cloister::{Choice, Novice, Space, Spaces};
use waxseal_engine::{Game, text};

fn chosen(choices: &[Choice]) -> Option<(Space, bool)> {
    match *choices {
        [Choice::GoHome { to, at_large }] => Some((to, at_large)),
        _ => None,
    }
}

/// The choice that walks to `to`. She slips away if that is legal.
fn walk_to(draft: &Draft<'_>, to: Space) -> Choice {
    let at_large = draft.options_after(&[]).contains(&Choice::GoHome { to, at_large: true });
    Choice::GoHome { to, at_large }
}

pub(super) fn offer(scene: &Scene<'_>, novice: &Novice, draft: &Draft<'_>) -> Offer {
    let selected = chosen(draft.picked()).map(|(to, _)| to);
    let hinted = chosen(draft.hint()).map(|(to, _)| to).filter(|&to| Some(to) != selected);
    let mut offer = Offer { reach: Some(Reach::Fixed(text!("cloister-no-caught"))), ..Offer::default() };
    for path in scene.game().ways_home(novice) {
        let to = path[path.len() - 1];
        if selected == Some(to) {
            offer.path.clone_from(&path);
        }
        if hinted == Some(to) {
            offer.hint.clone_from(&path);
        }
        let sign = if scene.game().watched().contains(to) { Sign::Seen } else { Sign::Plain };
        let does = vec![scene.game().label(&walk_to(draft, to))];
        offer.targets.insert(to, Target { path, sign, sight: Spaces::default(), does });
    }
    offer
}

pub(super) fn choose(draft: &mut Draft<'_>, to: Space) {
    draft.set(vec![walk_to(draft, to)]);
}

pub(super) fn cards(hand: &mut Hand<'_, '_, '_>) {
    let (scene, selected) = (hand.scene, chosen(hand.draft.picked()));
    let cards =
        [("cloister-card-stay-caught", style::BED, false), ("cloister-card-slip-away", style::NUN, true)];
    for (id, icon, at_large) in cards {
        let choice = selected.map(|(to, _)| Choice::GoHome { to, at_large });
        let legal = choice.filter(|choice| hand.draft.options_after(&[]).contains(choice));
        let why_not = text!(if selected.is_some() { "cloister-why-watched" } else { "cloister-ask-home" });
        let is = |choices: &[Choice]| choice.is_some_and(|choice| choices == [choice]);
        let (picked, hinted) = (is(hand.draft.picked()), is(hand.draft.hint()));
        let touched = hand.card(id, style::plain_card(scene, id, icon), |card| {
            card.legal(legal.is_some())
                .why_not(scene.say(&why_not))
                .selected(picked)
                .hinted(hinted && !picked)
        });
        hand.anchors.card = Some(touched.key);
        if touched.clicked {
            hand.draft.set(legal.into_iter().collect());
        }
    }
}
