//! The corner with the buttons and the confirm bar. Between turns it shows the last card seen.

use super::Scene;
use super::moves::{Moves, Target, Tool};
use super::style::{self, BACK, ENVELOPE};
use crate::widgets::paint::Cut;
use crate::widgets::theme::{GOLD, MUTED};
use crate::widgets::{Button, CardWidget, ConfirmBar, Confirmation, TextLabel, icons};
use egui::{Rect, Ui};
use waxseal_engine::games::manor::deduction::Holder;
use waxseal_engine::games::manor::{Choice, Event, Keeper, Manor, Phase, Power, Theory};
use waxseal_engine::{Game, Text, View, text};

pub fn show(ui: &Ui, rect: Rect, scene: &Scene<'_>, view: View<'_, Manor>, moves: &mut Moves<'_>) {
    let buttons: Vec<Choice> =
        moves.in_reach().filter(|&(target, _)| target == Target::Button).map(|(_, choice)| choice).collect();
    if !moves.is_asked() {
        news(ui, rect, scene, view);
    } else if buttons.is_empty() || moves.selected().is_some() {
        confirm(ui, rect, scene, moves);
    } else {
        press(ui, rect, scene, &buttons, moves);
    }
}

fn press(ui: &Ui, mut rect: Rect, scene: &Scene<'_>, buttons: &[Choice], moves: &mut Moves<'_>) {
    let accuses = moves.can_take(Tool::Accusation);
    let count = buttons.len() + usize::from(accuses);
    let height = if count == 1 { 42.0 } else { 30.0 };
    let mut stack = rect.cut_bottom(count as f32 * (height + 5.0) - 5.0, 3.0);
    TextLabel::plain(scene.say(&prompt(scene, moves)), 15.0).colour(GOLD).put(ui, rect);
    if accuses {
        let button = Button::action(scene.say(&scene.game().label(&Choice::Accuse))).icon(ENVELOPE);
        if button.hinted(moves.is_tool_hinted(Tool::Accusation)).at(ui, stack.cut_top(height, 5.0)).clicked()
        {
            moves.take(Tool::Accusation);
        }
    }
    for &choice in buttons {
        let (place, button) =
            (stack.cut_top(height, 5.0), Button::action(scene.say(&scene.game().label(&choice))));
        let button = if choice == Choice::Roll { button.icon(icons::DICE) } else { button };
        if button.hinted(moves.is_hinted(choice)).at(ui, place).clicked() {
            moves.press(choice);
        }
        if choice == Choice::Roll {
            scene.tip(text!("manor-tip-roll"), place);
        }
    }
}

fn confirm(ui: &Ui, rect: Rect, scene: &Scene<'_>, moves: &mut Moves<'_>) {
    let (game, decision) = (scene.game(), moves.decision());
    let summary = match decision.as_deref() {
        Some(&[Choice::Accuse, Choice::Name(who), Choice::Name(what), Choice::Name(room)]) => {
            Theory::of([who, what, room]).map(|theory| text!("manor-accuse-final", theory = game.say(theory)))
        }
        Some([choice]) => Some(game.label(choice)),
        _ => None,
    };
    let mut bar = ConfirmBar::new(scene.say(&summary.unwrap_or_else(|| prompt(scene, moves))));
    if moves.tool() == Some(Tool::Accusation) {
        bar = bar.verb(scene.say(&text!("manor-accuse-verb")));
    }
    match bar.ready(decision.is_some()).takes_focus(moves.is_settled()).begun(moves.is_begun()).show(ui, rect)
    {
        Some(Confirmation::Confirmed) => moves.confirm(),
        Some(Confirmation::TakenBack) => moves.take_back(),
        None => {}
    }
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
        (None, Phase::Close) => text!("manor-pick-close"),
        (None, _) if moves.offers(Choice::Passage) && !moves.offers(Choice::Roll) => {
            text!("manor-pick-only-passage")
        }
        (None, _) if moves.offers(Choice::Passage) => text!("manor-pick-passage"),
        (None, _) => text!("manor-pick-start"),
    }
}

/// Shows the card that the player saw last.
fn news(ui: &Ui, mut rect: Rect, scene: &Scene<'_>, view: View<'_, Manor>) {
    let seen = view.private_log.iter().rev().find_map(|logged| match logged.event {
        Event::Saw { holder: Holder::Seat(holder), ref cards, .. } if holder != view.seat => {
            Some((holder, *cards.first()?))
        }
        _ => None,
    });
    let Some((holder, clue)) = seen else { return };
    let card = style::clue_card(scene, clue);
    CardWidget::flip(ui.painter(), "news", rect.cut_right(80.0, 8.0), Some(&card), BACK);
    let said = text!("manor-last-seen", seat = holder, card = view.game.rules().name(clue));
    TextLabel::plain(scene.say(&said), 14.5).colour(MUTED).align(egui::Align2::RIGHT_CENTER).put(ui, rect);
}
