//! The board of Murder at the Manor.

mod actions;
mod asking;
mod clocks;
mod envelope;
mod floor;
mod house;
mod moves;
mod notes;
mod picker;
mod strip;
mod style;
#[cfg(test)]
mod tests;

use crate::board::{Badge, BoardView, Draft, PlayerLine};
use crate::widgets::paint::{self, Cut};
use crate::widgets::theme::{BAD, GOLD, MUTED, rgb};
use crate::widgets::{CardWidget, ConfirmBar, Hotspot, Icon, art, icons, seal};
use egui::{Color32, Painter, Rect, Ui, vec2};
use floor::Floor;
use moves::{Moves, Selection};
use notes::{Evidence, Notes};
use std::fmt::Debug;
use std::hash::Hash;
use waxseal_engine::games::manor::{Downfall, Keeper, Manor, Phase};
use waxseal_engine::{Seat, text};

type Scene<'a> = crate::board::Scene<'a, Manor>;

pub(super) fn visit(visitor: &mut impl super::ViewVisitor) {
    visitor.visit::<ManorView>();
}

#[derive(Default)]
struct ManorView {
    selection: Selection,
    notes: Notes,
    evidence: Evidence,
}

impl BoardView for ManorView {
    type Game = Manor;
    const ICON: Icon = icons::MAGNIFIER;
    const COLOUR: Color32 = rgb(0x5A2A30);

    fn show(&mut self, ui: &mut Ui, mut stage: Rect, scene: &Scene<'_>, draft: &mut Draft<'_, Manor>) {
        const GAP: f32 = 6.0;
        let game = scene.game();
        let strip = stage.cut_bottom(124.0, GAP);
        let sheet = stage.cut_right(266.0, GAP);
        let asking = stage.cut_top(44.0, GAP);
        let over = stage;
        let clocks = stage.cut_left(46.0, GAP);
        self.evidence.update(scene);
        let mut moves = Moves::new(scene, draft, &self.selection);

        let floor = Floor::new(scene, stage);
        floor.show(ui, &mut moves);
        asking::show(ui, asking, scene, &self.evidence);
        clocks::show(ui, clocks, scene);
        match (game.phase(), game.solution()) {
            (_, Some(theory)) => {
                envelope::opened(ui, stage.with_min_x(over.left()), scene, theory, &self.evidence.insights)
            }
            (Phase::Cast(_), _) => picker::cast(ui, over, scene, &mut moves),
            (Phase::Move(_), _) if moves.is_asked() => scene.tip(text!("manor-tip-move"), floor.rect),
            _ if moves.kinds_to_name() > 0 => {
                picker::theory(ui, over, &floor, scene, &mut moves, &self.evidence)
            }
            _ => {}
        }

        paint::panel(ui.painter(), strip);
        let mut strip = strip.shrink(10.0);
        match scene.me() {
            Some(view) => {
                let corner = strip.cut_right(ConfirmBar::SIZE.x, 12.0);
                strip::own(ui, strip, scene, view, &mut moves);
                actions::show(ui, corner, scene, view, &mut moves);
            }
            None => strip::everybody(ui, strip, scene),
        }
        self.notes.show(ui, sheet, scene, &self.evidence);

        let (selection, decision) = moves.finish();
        if let Some(selection) = selection.filter(|selection| *selection != self.selection) {
            self.selection = selection;
            ui.request_repaint();
        }
        if let Some(decision) = decision {
            draft.send(decision);
        }
    }

    fn player_line(&self, scene: &Scene<'_>, seat: Seat) -> PlayerLine {
        let (game, player) = (scene.game(), &scene.game().players()[seat]);
        let badge = |icon, colour, count: &str, meaning| Badge::new(icon, colour, count, scene.say(&meaning));
        let power = if player.out.is_none() { game.power_of(seat) } else { None };
        let power = power.map(|power| {
            let meaning = text!("manor-personality", power = power.name(), effect = power.effect());
            badge(style::power_icon(power), GOLD, "", meaning)
        });
        let keepers = (player.keepers > 0).then(|| {
            let meaning = text!("manor-has-keepers", count = player.keepers);
            badge(icons::FLEUR, paint::lighter(CardWidget::PLUM, 0.5), &player.keepers.to_string(), meaning)
        });
        let pool = player.seen_pool.then(|| badge(style::POOL, MUTED, "", text!("manor-has-seen-pool")));
        let out = player.out.map(|by| match by {
            Downfall::Clock => badge(style::CLOCK, BAD, "", text!("manor-is-out-clock")),
            Downfall::Accusation => badge(style::ENVELOPE, BAD, "", text!("manor-is-out-accusation")),
        });
        PlayerLine {
            role: player.suspect.map(|suspect| scene.say(&game.rules().name(suspect))).unwrap_or_default(),
            badges: [power, keepers, pool, out].into_iter().flatten().collect(),
            out: player.out.is_some(),
        }
    }

    fn cards(scene: &Scene<'_>) -> Vec<CardWidget> {
        let game = scene.game();
        let clock = CardWidget::new(scene.say(&text!("manor-clock-card")), style::CLOCK)
            .text(scene.say(&text!("manor-clocks-do")));
        let keepers =
            Keeper::ALL.map(|keeper| style::keeper_card(scene, keeper).text(scene.say(&game.effect(keeper))));
        game.rules()
            .suspects()
            .map(|suspect| style::personality(scene, suspect))
            .chain([clock])
            .chain(keepers)
            .collect()
    }

    fn cover(painter: &Painter, rect: Rect) {
        art(painter, rect, "manor-cover", || include_str!("cover.svg").to_owned());
        let letter =
            Rect::from_center_size(rect.lerp_inside(vec2(0.84, 0.76)), vec2(0.46, 0.3) * rect.height());
        envelope::paint(painter, letter);
        seal::whole(painter, letter.lerp_inside(vec2(0.5, 0.56)), letter.height() * 0.62);
    }
}

/// Names a piece for a screen reader, and for whoever points at it. Clicks go through it.
fn caption(ui: &Ui, key: impl Hash + Debug, rect: Rect, label: String) {
    Hotspot::new(key, &label).explain(label).show(ui, rect);
}
