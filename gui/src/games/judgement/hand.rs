//! The moves other than answering: a coin, supporters, the power, a name, and the hands that break a tie.

use super::{Draft, Scene, is_legal, named_by, offering, style};
use crate::board::Stage;
use crate::panel::{Group, Panel, Touched};
use crate::widgets::theme::{WAX, rgb};
use crate::widgets::{CardWidget, Hotspot, icons};
use waxseal_engine::games::judgement::{Choice, Hand, PowerCard};
use waxseal_engine::{Game, Seat, text};

const COIN: Choice = Choice::Coin { buy: 0 };

pub fn compose(stage: &mut Stage<'_>, scene: &Scene<'_>, draft: &mut Draft<'_>) {
    let Some(seat) = scene.player() else { return };
    stage.hand(Group::row(), |row| {
        coin(row, scene, draft);
        supporters(row, scene, draft);
        power(row, scene, draft, seat);
        if scene.game().has_wagers() {
            name(row, scene, draft, seat);
        }
    });
}

/// Adds a card that stands for `choice`. It is dimmed in the player's own turn, unless that is legal.
fn offer(
    row: &mut Panel<'_>,
    scene: &Scene<'_>,
    draft: &mut Draft<'_>,
    choice: Choice,
    (card, hotspot): (CardWidget, Hotspot),
) -> Touched {
    let is_barred = draft.is_asked() && scene.game().turn() == scene.player() && !is_legal(draft, choice);
    let touched = row.card(card.wide().dimmed(is_barred), hotspot);
    if touched.clicked {
        draft.pick(choice);
    }
    touched
}

fn coin(row: &mut Panel<'_>, scene: &Scene<'_>, draft: &mut Draft<'_>) {
    let game = scene.game();
    let (choice, icon) =
        if is_legal(draft, Choice::Pass) { (Choice::Pass, icons::HOURGLASS) } else { (COIN, style::COINS) };
    let card = CardWidget::new(scene.say(&game.label(&choice)), icon).colour(rgb(0x94691C));
    let card = card.text(scene.say(&text!("judgement-view-bank", n = game.bank())));
    let hotspot = offering(card.hotspot("coin"), scene, draft, choice);
    let touched = offer(row, scene, draft, choice, (card, hotspot));
    if is_legal(draft, COIN) && game.round() > 2 {
        scene.tip(text!("judgement-tip-coin"), touched.key);
    }
}

fn bought(choices: &[Choice]) -> u8 {
    match *choices {
        [Choice::Coin { buy } | Choice::Buy(buy)] => buy,
        _ => 0,
    }
}

/// Each press adds one supporter, and wraps to one when no more can be afforded.
fn supporters(row: &mut Panel<'_>, scene: &Scene<'_>, draft: &mut Draft<'_>) {
    let game = scene.game();
    let buying = |buy| if game.bank() > 1 { Choice::Coin { buy } } else { Choice::Buy(buy) };
    let (picked, hinted) = (bought(draft.picked()), bought(draft.hint()));
    let next = buying(if is_legal(draft, buying(picked + 1)) { picked + 1 } else { 1 });

    let price = game.content().numbers.supporter_price;
    let mut card = CardWidget::new(scene.say(&text!("judgement-view-buy")), style::SUPPORTERS)
        .text(scene.say(&text!("judgement-view-pile", price = price, n = game.pile())))
        .colour(rgb(0x2F5C7A));
    if picked > 0 {
        card = card.corner(picked.to_string());
    }
    let hotspot =
        card.hotspot("supporters").explain(scene.say(&text!("judgement-view-buy-how", price = price)));
    let hotspot =
        offering(hotspot, scene, draft, next).selected(picked > 0).hinted(hinted > 0 && hinted != picked);
    let touched = offer(row, scene, draft, next, (card, hotspot));
    if is_legal(draft, next) && game.round() > 3 {
        scene.tip(text!("judgement-tip-buy", price = price), touched.key);
    }
}

fn power(row: &mut Panel<'_>, scene: &Scene<'_>, draft: &mut Draft<'_>, seat: Seat) {
    let game = scene.game();
    let Some(set) = game.set_of(seat) else { return };
    let poach =
        |choices: &[Choice]| choices.iter().copied().find(|choice| matches!(choice, Choice::Poach(_)));
    let aimed = poach(draft.picked()).or(poach(draft.hint())).or(poach(&draft.options_after(&[])));
    let choice = aimed.unwrap_or(Choice::Power);

    let card = style::power(scene, set).crossed_out(game.players()[seat].power == PowerCard::FaceUp);
    let how = text!("judgement-view-power-how", does = set.power.explain());
    let hotspot = offering(card.hotspot("power").explain(scene.say(&how)), scene, draft, choice);
    let touched = offer(row, scene, draft, choice, (card, hotspot));
    if is_legal(draft, choice) && game.round() > 4 {
        scene.tip(text!("judgement-tip-power"), touched.key);
    }
}

/// Shows what a name is worth now, or the name that the player has sealed.
fn name(row: &mut Panel<'_>, scene: &Scene<'_>, draft: &mut Draft<'_>, seat: Seat) {
    let game = scene.game();
    let (player, Some(set)) = (&game.players()[seat], game.set_of(seat)) else { return };
    let (answers, cost) = (player.answers.len(), game.content().numbers.wrong_name_costs);
    let worth = player.naming().map_or(game.name_worth(seat, answers), |naming| naming.worth);
    let stakes = scene.say(&text!("judgement-view-stakes", worth = worth, cost = cost));
    let (title, how) = match named_by(scene, seat) {
        Some(named) => (set.figures[named.index()].name.text(), text!("judgement-view-name-sealed")),
        None => {
            let next = game.name_worth(seat, answers + 1);
            (text!("judgement-choice-name"), text!("judgement-view-name-how", worth = worth, next = next))
        }
    };
    let card = CardWidget::new(scene.say(&title), icons::SEAL).text(stakes).colour(WAX);
    let hotspot = offering(card.hotspot("name").explain(scene.say(&how)), scene, draft, Choice::Name);
    let touched = offer(row, scene, draft, Choice::Name, (card, hotspot));
    if is_legal(draft, Choice::Name) && answers > 1 {
        scene.tip(text!("judgement-tip-name", worth = worth, cost = cost), touched.key);
    }
}

/// Offers rock, paper and scissors to a player who is in a tie.
pub fn throws(stage: &mut Stage<'_>, scene: &Scene<'_>, draft: &mut Draft<'_>) {
    if !draft.is_asked() {
        return;
    }
    stage.hand(Group::row().centred(), |row| {
        scene.tip(text!("judgement-tip-tie"), row.key());
        for hand in Hand::ALL {
            let card = CardWidget::new(scene.say(&hand.name()), style::hand(hand)).wide();
            let hotspot = offering(card.hotspot(hand.name().id()), scene, draft, Choice::Hand(hand));
            if row.card(card, hotspot).clicked {
                draft.pick(Choice::Hand(hand));
            }
        }
    });
}
