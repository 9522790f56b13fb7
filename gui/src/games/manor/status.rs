//! The status: the latest rumour and its replies, the clocks and the dice.

use super::Scene;
use super::notes::Evidence;
use super::style::{self, BACK, CLOCK, KINDS, clue_icon, keeper_icon};
use crate::board::Stage;
use crate::panel::{Chip, Group, Line, Panel};
use crate::widgets::theme::{GOLD, MUTED, PARCHMENT, WAX};
use crate::widgets::{CardWidget, Die, Glyph, Hotspot, icons};
use waxseal_engine::games::manor::{Asking, Event, Keeper, Phase, Reply};
use waxseal_engine::{Game, Seat, text};

pub fn compose(stage: &mut Stage<'_>, scene: &Scene<'_>, evidence: &Evidence) {
    stage.status(Group::row(), |row| {
        row.group(Group::column().panel().centred().grow(), |panel| match scene.game().asking() {
            Some(asking) => rumour(panel, scene, asking, evidence),
            None => panel.line(Line::story(scene.say(&text!("manor-no-rumour"))).colour(MUTED).centred()),
        });
        row.group(Group::row().panel().centred().width(216.0), |panel| {
            clocks(panel, scene);
            dice(panel, scene);
        });
    });
}

fn rumour(panel: &mut Panel<'_>, scene: &Scene<'_>, asking: &Asking, evidence: &Evidence) {
    let game = scene.game();
    scene.tip(text!("manor-tip-asking"), panel.key());
    let said = text!("manor-rumour", seat = asking.asker, theory = game.say(asking.theory));
    panel.active_group(Group::row().centred(), Hotspot::captioned("rumour", scene.say(&said)), |row| {
        row.chip(Chip::of([scene.pawn(asking.asker).into()]));
        for clue in asking.theory.clues() {
            let chip = Chip::new(scene.say(&game.rules().name(clue))).fill(KINDS[clue.kind()]);
            let holder = evidence.holder_of(clue).map(|holder| style::holder_mark(scene, holder));
            row.chip(
                chip.glyph(holder.unwrap_or_else(|| Glyph::art(clue_icon(game.rules(), clue), PARCHMENT))),
            );
        }
    });
    panel.group(Group::row().centred(), |row| {
        for seat in asking.asker.others(game.players().len()) {
            reply(row, scene, asking, seat);
        }
    });
}

fn reply(row: &mut Panel<'_>, scene: &Scene<'_>, asking: &Asking, seat: Seat) {
    let reply = asking.replies.iter().find(|&&(by, _)| by == seat).map(|&(_, reply)| reply);
    let is_asked = matches!(scene.game().phase(), Phase::Ask(asked) | Phase::Keyhole(asked) | Phase::Show(asked) if asked == seat);
    let keeper = |keeper| Glyph::token(keeper_icon(keeper), CardWidget::PLUM);
    let (sign, said) = match reply {
        Some(Reply::HoldsNone) => (Some(Glyph::art(icons::CLOSE, MUTED)), "manor-reply-none"),
        Some(Reply::HoldsOne) => (Some(Glyph::Back { colour: BACK }), "manor-reply-one"),
        Some(Reply::NoComment) => (Some(keeper(Keeper::NoComment)), "manor-reply-no-comment"),
        None => (is_asked.then(|| Glyph::art(icons::HOURGLASS, GOLD)), "manor-reply-unasked"),
    };
    let peeks = asking.viewers.contains(&seat).then(|| keeper(Keeper::Keyhole));
    let chip = Chip::of([Some(scene.pawn(seat).into()), sign, peeks].into_iter().flatten());
    let chip = chip.fill(is_asked.then(|| GOLD.gamma_multiply(0.3))).struck(reply.is_none() && !is_asked);
    row.active_chip(chip, Hotspot::captioned(("reply", seat), scene.say(&text!(said, seat = seat))));
}

fn clocks(panel: &mut Panel<'_>, scene: &Scene<'_>) {
    let game = scene.game();
    let (drawn, total) = (game.clocks(), game.rules().clocks());
    if total == 0 {
        return;
    }
    let colour = if drawn + 1 >= total { WAX } else { GOLD };
    let chip = Chip::new(format!("{drawn}/{total}")).glyph(Glyph::token(CLOCK, colour));
    let danger = scene.say(&text!(if drawn < total { "manor-clocks-do" } else { "manor-clocks-struck" }));
    let deck = scene.say(&text!("manor-deck", cards = game.deck_size()));
    let hotspot = Hotspot::new("clocks", scene.say(&text!("manor-clocks", drawn = drawn, total = total)));
    let hotspot = hotspot.explain(format!("{danger}\n{deck}")).focusable();
    let touched = panel.active_chip(chip.meter(drawn.into(), total.into(), colour), hotspot);
    if drawn > 0 {
        scene.tip(text!("manor-tip-clocks"), touched.key);
    }
}

fn dice(panel: &mut Panel<'_>, scene: &Scene<'_>) {
    let latest = scene.play().log().iter().rev().find_map(|logged| match logged.event {
        Event::Rolled { dice, .. } => {
            let marked = if dice.intrigue() { Die::Sign('?') } else { Die::Pips(dice.1) };
            Some((logged, vec![Die::Pips(dice.0), marked]))
        }
        Event::Fate { pips, .. } => Some((logged, vec![Die::Pips(pips)])),
        _ => None,
    });
    let Some((logged, dice)) = latest else { return };
    let said = scene.game().tell(&logged.event).map(|said| scene.say(&said)).unwrap_or_default();
    panel.active_group(Group::row().width(66.0).centred(), Hotspot::captioned("dice", said), |row| {
        for (at, die) in dice.into_iter().enumerate() {
            row.picture(Glyph::thrown(die, (at, logged.step)), egui::Vec2::splat(30.0), "");
        }
    });
}
