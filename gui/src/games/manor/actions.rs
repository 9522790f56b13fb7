//! The buttons and the confirm bar. Between turns, the last card seen takes their place.

use super::Scene;
use super::moves::{Moves, Target, Tool};
use super::notes::Evidence;
use super::style::{self, ENVELOPE};
use crate::board::Stage;
use crate::panel::{Chip, Group, Line};
use crate::widgets::{Button, ConfirmBar, Confirmation, Hotspot, icons};
use waxseal_engine::games::manor::deduction::Holder;
use waxseal_engine::games::manor::{Choice, ClueKind, Event, Keeper, Manor, Phase, Power, Spot, Theory};
use waxseal_engine::{Game, Text, View, text};

pub fn compose(
    stage: &mut Stage<'_>,
    scene: &Scene<'_>,
    view: View<'_, Manor>,
    moves: &mut Moves<'_>,
    evidence: &Evidence,
) {
    if let Some(sentence) = headline(scene, view, moves) {
        stage.headline(scene.say(&sentence));
    }
    let buttons: Vec<Choice> =
        moves.in_reach().filter(|&(target, _)| target == Target::Button).map(|(_, choice)| choice).collect();
    if !moves.is_asked() {
        news(stage, scene, view);
    } else if buttons.is_empty() || moves.selected().is_some() {
        if scene.is_remote() && moves.selected().is_none() {
            places_in_reach(stage, scene, moves);
        }
        confirm(stage, scene, moves, evidence);
    } else {
        press(stage, scene, &buttons, moves);
    }
}

/// Lists the rooms in reach. A phone zooms in on the squares, and so shows few of the rooms.
fn places_in_reach(stage: &mut Stage<'_>, scene: &Scene<'_>, moves: &mut Moves<'_>) {
    let game = scene.game();
    stage.actions(Group::wrap().centred(), |panel| {
        for place in game.rules().board().places() {
            let target = Target::Spot(place);
            if moves.choice_at(target) == Some(Choice::Go(place)) {
                let name = scene.say(&game.spot_name(place));
                let hotspot = moves.light(Hotspot::new(("in-reach", place), &name), target);
                if panel.active_chip(Chip::new(name).fill(style::KINDS[ClueKind::Room]), hotspot).clicked {
                    moves.click(target);
                }
            }
        }
    });
}

fn press(stage: &mut Stage<'_>, scene: &Scene<'_>, buttons: &[Choice], moves: &mut Moves<'_>) {
    let button = |choice: Choice| Button::action(scene.say(&scene.game().label(&choice)));
    stage.actions(Group::column().centred(), |panel| {
        panel.line(Line::prompt(scene.say(&prompt(scene, moves))));
        if moves.can_take(Tool::Accusation) {
            let accuse = button(Choice::Accuse).icon(ENVELOPE).hinted(moves.is_tool_hinted(Tool::Accusation));
            if panel.button(accuse).clicked {
                moves.take(Tool::Accusation);
            }
        }
        for &choice in buttons {
            let button =
                if choice == Choice::Roll { button(choice).icon(icons::DICE) } else { button(choice) };
            let touched = panel.button(button.hinted(moves.is_hinted(choice)));
            if touched.clicked {
                moves.press(choice);
            }
            if choice == Choice::Roll {
                scene.tip(text!("manor-tip-roll"), touched.key);
            }
        }
    });
}

fn confirm(stage: &mut Stage<'_>, scene: &Scene<'_>, moves: &mut Moves<'_>, evidence: &Evidence) {
    let (game, decision) = (scene.game(), moves.decision());
    let warning = super::picker::warning(scene, moves, evidence);
    let verb = text!(if warning.is_some() { "manor-accuse-anyway" } else { "manor-accuse-verb" });
    let summary = match decision.as_deref() {
        Some(&[Choice::Accuse, Choice::Name(who), Choice::Name(what), Choice::Name(room)]) => {
            Theory::of([who, what, room]).map(|theory| text!("manor-accuse-final", theory = game.say(theory)))
        }
        Some(&[Choice::Go(to @ Spot::Square(_))]) => game.spot_of(game.turn().seat).map(|from| {
            let id =
                if game.rules().board().is_intrigue(to) { "manor-go-intrigue" } else { "manor-go-corridor" };
            text!(id, steps = game.route(from, to).len() - 1)
        }),
        Some([choice]) => Some(game.label(choice)),
        _ => None,
    };
    let mut bar = ConfirmBar::new(scene.say(&warning.or(summary).unwrap_or_else(|| prompt(scene, moves))));
    if moves.tool() == Some(Tool::Accusation) {
        bar = bar.verb(scene.say(&verb));
    }
    match stage.confirm(bar.ready(decision.is_some()).takes_focus(moves.is_settled()).begun(moves.is_begun()))
    {
        Some(Confirmation::Confirmed) => moves.confirm(),
        Some(Confirmation::TakenBack) => moves.take_back(),
        None => {}
    }
}

/// What is wanted of the viewer or is being done for them, in the second person.
fn headline(scene: &Scene<'_>, view: View<'_, Manor>, moves: &Moves<'_>) -> Option<Text> {
    let (game, player) = (scene.game(), scene.game().turn().seat);
    Some(match game.phase() {
        Phase::Keyhole(seat) | Phase::Show(seat) if player == view.seat && !scene.is_replay() => {
            text!("manor-you-are-shown", seat = seat)
        }
        _ if !moves.is_asked() => return None,
        Phase::Cast(_) => text!("manor-you-cast"),
        Phase::Move(steps) => text!("manor-you-move", steps = steps),
        Phase::Rumour { room, .. } => text!("manor-you-rumour", room = game.rules().name(room)),
        Phase::Show(_) => text!("manor-you-show", seat = player),
        Phase::Offer(_) => text!("manor-you-draw", seat = player),
        Phase::Accuse => text!("manor-you-accuse"),
        Phase::Close => text!("manor-you-close"),
        _ => text!("manor-you-start"),
    })
}

/// The sentence that tells the player what to do next.
fn prompt(scene: &Scene<'_>, moves: &Moves<'_>) -> Text {
    let game = scene.game();
    match (moves.tool(), game.phase()) {
        (Some(Tool::Accusation), _) => text!("manor-pick-accusation"),
        (Some(Tool::Keeper(Keeper::FalseErrand)), _) => text!("manor-pick-errand"),
        (Some(Tool::Keeper(_)), _) => text!("manor-pick-place"),
        (Some(Tool::Power), _) => match game.power_of(game.turn().seat) {
            Some(Power::Afar) => text!("manor-pick-afar"),
            Some(Power::Glimpse) => text!("manor-pick-player"),
            _ => text!("manor-pick-survey"),
        },
        (None, Phase::Cast(_)) => text!("manor-pick-pawn"),
        (None, Phase::Move(steps)) => text!("manor-pick-square", steps = steps),
        (None, Phase::Rumour { .. }) => text!("manor-pick-rumour"),
        (None, Phase::Show(_)) => text!("manor-pick-show", seat = game.turn().seat),
        (None, Phase::Offer(_)) => text!("manor-pick-draw"),
        (None, Phase::Accuse) => text!("manor-pick-accuse"),
        (None, Phase::Close) if moves.can_only_end() => text!("manor-pick-end"),
        (None, Phase::Close) => text!("manor-pick-close"),
        (None, _) if moves.offers(Choice::Passage) && !moves.offers(Choice::Roll) => {
            text!("manor-pick-only-passage")
        }
        (None, _) if moves.offers(Choice::Passage) => text!("manor-pick-passage"),
        (None, _) => text!("manor-pick-start"),
    }
}

/// Shows the card that the player saw last.
fn news(stage: &mut Stage<'_>, scene: &Scene<'_>, view: View<'_, Manor>) {
    let seen = view.private_log.iter().rev().find_map(|logged| match logged.event {
        Event::Saw { holder: Holder::Seat(holder), ref cards, .. } if holder != view.seat => {
            Some((holder, *cards.first()?))
        }
        _ => None,
    });
    let Some((holder, clue)) = seen else { return };
    let said = text!("manor-last-seen", seat = holder, card = view.game.rules().name(clue));
    stage.actions(Group::row(), |row| {
        row.group(Group::column().centred().grow().width(140.0), |words| {
            words.line(Line::note(scene.say(&said)))
        });
        let card = style::clue_card(scene, clue);
        row.group(Group::shelf().width(80.0), |shelf| {
            shelf.card(card.clone(), card.hotspot("news"));
        });
    });
}
