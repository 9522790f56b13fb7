//! The actions other than answering: taking a coin, buying supporters and using a power.

use super::{Draft, Scene, is_legal, offering, style};
use crate::widgets::paint::{self, Cut};
use crate::widgets::theme::rgb;
use crate::widgets::{CardWidget, Hotspot, Icon, icons};
use egui::{Color32, Rect, Ui};
use waxseal_engine::games::judgement::{Choice, PowerCard};
use waxseal_engine::{Game, Text, text};

const COIN: Choice = Choice::Coin { buy: 0 };

pub fn show(ui: &Ui, mut rect: Rect, scene: &Scene<'_>, draft: &mut Draft<'_>) {
    let height = ((rect.height() - 2.0 * 7.0) / 3.0).min(72.0);
    let [bank, crowd, own] = [(); 3].map(|()| rect.cut_top(height, 7.0));
    coin(ui, bank, scene, draft);
    supporters(ui, crowd, scene, draft);
    power(ui, own, scene, draft);
}

fn card(scene: &Scene<'_>, icon: Icon, colour: Color32, title: &Text, words: &Text) -> (CardWidget, Hotspot) {
    let card = CardWidget::new(scene.say(title), icon).text(scene.say(words)).colour(colour);
    let hotspot = card.hotspot(("bank", icon.name));
    (card, hotspot)
}

/// Dims a card while the player is asked, unless its choice is legal.
fn dim_unless_legal(ui: &Ui, rect: Rect, draft: &Draft<'_>, choice: Choice) {
    if draft.is_asked() && !is_legal(draft, choice) {
        paint::dim(ui.painter(), rect, 0.8);
    }
}

fn coin(ui: &Ui, rect: Rect, scene: &Scene<'_>, draft: &mut Draft<'_>) {
    let (choice, icon, title) = if is_legal(draft, Choice::Pass) {
        (Choice::Pass, icons::HOURGLASS, text!("judgement-choice-pass"))
    } else {
        (COIN, style::COINS, text!("judgement-choice-coin", buy = 0))
    };
    let words = text!("judgement-view-bank", n = scene.game().bank());
    let (card, hotspot) = card(scene, icon, rgb(0x94691C), &title, &words);
    if card.show(ui, rect, offering(hotspot, scene, draft, choice)).clicked {
        draft.pick(choice);
    }
    dim_unless_legal(ui, rect, draft, choice);
    if is_legal(draft, COIN) && scene.game().round() > 2 {
        scene.tip(text!("judgement-tip-coin"), rect);
    }
}

fn bought(choices: &[Choice]) -> u8 {
    match *choices {
        [Choice::Coin { buy } | Choice::Buy(buy)] => buy,
        _ => 0,
    }
}

/// Shows the card that buys supporters. Each click adds one, and wraps to one when no more can be afforded.
fn supporters(ui: &Ui, rect: Rect, scene: &Scene<'_>, draft: &mut Draft<'_>) {
    let game = scene.game();
    let buying = |buy| if game.bank() > 1 { Choice::Coin { buy } } else { Choice::Buy(buy) };
    let (picked, hinted) = (bought(draft.picked()), bought(draft.hint()));
    let next = buying(if is_legal(draft, buying(picked + 1)) { picked + 1 } else { 1 });

    let price = game.content().numbers.supporter_price;
    let words = text!("judgement-view-pile", price = price, n = game.pile());
    let (mut card, hotspot) =
        card(scene, style::SUPPORTERS, rgb(0x2F5C7A), &text!("judgement-view-buy"), &words);
    if picked > 0 {
        card = card.corner(picked.to_string());
    }
    let hotspot = hotspot.explain(scene.say(&text!("judgement-view-buy-how", price = price)));
    let hotspot =
        offering(hotspot, scene, draft, next).selected(picked > 0).hinted(hinted > 0 && hinted != picked);
    if card.show(ui, rect, hotspot).clicked {
        draft.pick(next);
    }
    dim_unless_legal(ui, rect, draft, next);
    if is_legal(draft, next) && game.round() > 3 {
        scene.tip(text!("judgement-tip-buy", price = price), rect);
    }
}

/// Shows the viewer's own power. With everything open, it shows that of the seat whose turn it is.
fn power(ui: &Ui, rect: Rect, scene: &Scene<'_>, draft: &mut Draft<'_>) {
    let game = scene.game();
    let Some(owner) = scene.me().or_else(|| scene.view(game.turn()?)) else { return };
    let Some(set) = game.set_of(owner.seat) else { return };
    let state = game.players()[owner.seat].power;
    let poach =
        |choices: &[Choice]| choices.iter().copied().find(|choice| matches!(choice, Choice::Poach(_)));
    let aimed = poach(draft.picked()).or(poach(draft.hint())).or(poach(&draft.options_after(&[])));
    let choice = aimed.unwrap_or(Choice::Power);

    let (power, colour) = (&set.power, style::colour_of(set.emblem));
    let (card, hotspot) = card(scene, style::POWER, colour, &power.name.text(), &power.explain());
    let hotspot = hotspot.explain(scene.say(&text!("judgement-view-power-how", does = power.explain())));
    if card
        .crossed_out(state == PowerCard::FaceUp)
        .show(ui, rect, offering(hotspot, scene, draft, choice))
        .clicked
    {
        draft.pick(choice);
    }
    if state != PowerCard::FaceUp {
        dim_unless_legal(ui, rect, draft, choice);
    }
    if is_legal(draft, choice) && game.round() > 4 {
        scene.tip(text!("judgement-tip-power"), rect);
    }
}
