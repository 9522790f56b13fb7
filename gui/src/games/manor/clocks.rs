//! The column beside the board, with the intrigue deck, the drawn clocks and the dice.

use super::Scene;
use super::style::CLOCK;
use crate::widgets::paint::{self, Cut};
use crate::widgets::theme::{BAD, EDGE, GOLD, WAX};
use crate::widgets::{CardWidget, Die, Hotspot, TextLabel, motion};
use egui::{Rect, Ui, vec2};
use waxseal_engine::games::manor::Event;
use waxseal_engine::{Game, text};

pub fn show(ui: &Ui, rect: Rect, scene: &Scene<'_>) {
    let (game, painter) = (scene.game(), ui.painter());
    paint::panel(painter, rect);
    let mut room = rect.shrink(6.0);
    let deck = room.cut_top(48.0, 6.0);
    CardWidget::back(painter, deck, CardWidget::PLUM);
    painter.circle_filled(deck.center(), 11.0, CardWidget::PLUM);
    TextLabel::title("?", 22.0).at(painter, deck.center());
    super::caption(ui, "deck", deck, scene.say(&text!("manor-deck", cards = game.deck_size())));
    dice(ui, room.cut_bottom(76.0, 6.0), scene);

    let (drawn, total) = (game.clocks(), game.rules().clocks());
    let pitch = (room.height() / f32::from(total.max(1))).min(38.0);
    let struck = motion::since_change(ui, "clocks", drawn);
    for number in 1..=total {
        let centre = room.center_top() + vec2(0.0, pitch * (f32::from(number) - 0.5));
        let size = (pitch - 5.0).min(30.0);
        if number <= drawn {
            let swell = if number == drawn { 1.0 + (1.0 - struck) * 0.8 } else { 1.0 };
            paint::token(painter, centre, size * swell, CLOCK, if number == total { WAX } else { GOLD });
        } else {
            CLOCK.paint_at(
                painter,
                centre,
                size * 0.8,
                if number == total { BAD.gamma_multiply(0.55) } else { EDGE },
            );
        }
    }
    if total > 0 {
        let label = scene.say(&text!("manor-clocks", drawn = drawn, total = total));
        let danger = scene.say(&text!(if drawn < total { "manor-clocks-do" } else { "manor-clocks-struck" }));
        Hotspot::new("clocks", label).explain(danger).focusable().show(ui, room);
    }
    if drawn > 0 {
        scene.tip(text!("manor-tip-clocks"), room);
    }
}

fn dice(ui: &Ui, rect: Rect, scene: &Scene<'_>) {
    let latest = scene.play().log().iter().rev().find_map(|logged| match logged.event {
        Event::Rolled { dice, .. } => {
            let marked = if dice.intrigue() { Die::Sign('?') } else { Die::Pips(dice.1) };
            Some((logged, vec![Die::Pips(dice.0), marked]))
        }
        Event::Fate { pips, .. } => Some((logged, vec![Die::Pips(pips)])),
        _ => None,
    });
    let Some((logged, dice)) = latest else { return };
    for (at, die) in dice.into_iter().enumerate() {
        die.tumble(
            ui.painter(),
            at,
            logged.step,
            rect.center_top() + vec2(0.0, 18.0 + 38.0 * at as f32),
            31.0,
        );
    }
    if let Some(said) = scene.game().tell(&logged.event) {
        super::caption(ui, "dice", rect, scene.say(&said));
    }
}
