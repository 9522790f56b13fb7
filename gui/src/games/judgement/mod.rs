//! Final Judgement: a theatre, with the players in their boxes above the stage and the portraits below.

mod bank;
mod boxes;
mod cameo;
mod dilemma;
mod gallery;
mod scoring;
mod sets;
mod style;
#[cfg(test)]
mod tests;
mod theatre;
mod turn_card;

use crate::board::{Badge, BoardView, PlayerLine};
use crate::widgets::paint::{self, Cut};
use crate::widgets::theme::{GOLD, PARCHMENT, rgb};
use crate::widgets::{CardWidget, ConfirmBar, Hotspot, Icon, icons};
use egui::{Color32, Painter, Rect, Ui};
use std::time::Duration;
use waxseal_engine::games::judgement::{Choice, FigureId, Judgement, Phase, PowerCard};
use waxseal_engine::{Game, Seat, text};

type Scene<'a> = crate::board::Scene<'a, Judgement>;
type Draft<'a> = crate::board::Draft<'a, Judgement>;

const GAP: f32 = 8.0;

pub(super) fn visit(visitor: &mut impl super::ViewVisitor) {
    visitor.visit::<JudgementView>();
}

#[derive(Default)]
pub struct JudgementView {
    /// Whose portraits and answers are shown, if the player has picked a box.
    visited: Option<Seat>,
    /// Whether the player was asked in the last frame.
    was_asked: bool,
    gallery: gallery::Gallery,
    scoring: scoring::Scoring,
}

impl BoardView for JudgementView {
    type Game = Judgement;
    const ICON: Icon = style::SCALES;
    const COLOUR: Color32 = rgb(0x6A2433);
    const FINALE: Duration = Duration::from_secs(9);

    fn show(&mut self, ui: &mut Ui, mut stage: Rect, scene: &Scene<'_>, draft: &mut Draft<'_>) {
        let game = scene.game();
        if draft.is_asked() && !self.was_asked {
            self.visited = None;
        }
        self.was_asked = draft.is_asked();
        let judged = game.players().iter().all(|player| player.figure.is_some());
        let me = scene.me().map(|view| view.seat);
        let shown = self.visited.or(me).or(game.turn()).or(game.order().next()).unwrap_or(Seat(0));

        let below = stage.cut_bottom(if judged { scoring::FOOT } else { gallery::HEIGHT }, GAP);
        theatre::paint(ui.painter(), stage);
        stage = stage.shrink(GAP + 2.0);
        let boxes = boxes::places(stage.cut_top(boxes::HEIGHT, GAP + 2.0), game);
        for &(seat, place) in &boxes {
            if boxes::show(ui, place, scene, draft, seat, seat == shown) {
                self.visited = Some(seat);
            }
        }

        if judged {
            self.scoring.show(ui, stage, &boxes, scene);
            scoring::foot(ui, below, scene, draft, shown);
            return;
        }
        self.scoring = scoring::Scoring::Awaited;
        if game.round() == 0 {
            let set = sets::show(ui, stage, scene, draft);
            gallery::preview(ui, below, scene, set);
            return;
        }
        let (left, mut right) = (stage.cut_left(176.0, 12.0), stage.cut_right(224.0, 12.0));
        let bar = draft.is_asked().then(|| right.cut_bottom(90.0, 6.0));
        if draft.is_asked() {
            scene.tip(text!("judgement-tip-portraits"), below);
        }
        dilemma::show(ui, stage, scene, draft);
        bank::show(ui, right, scene, draft);
        turn_card::show(ui, left, scene);
        self.gallery.show(ui, below, scene, shown);
        if let Some(bar) = bar {
            confirm(ui, bar, scene, draft);
        }
    }

    fn player_line(&self, scene: &Scene<'_>, seat: Seat) -> PlayerLine {
        let player = &scene.game().players()[seat];
        let badge =
            |icon, colour, count: u16, id| Badge::new(icon, colour, count, scene.say(&text!(id, n = count)));
        PlayerLine {
            role: scene.game().set_of(seat).map(|set| scene.say(&set.name.text())).unwrap_or_default(),
            badges: vec![badge(icons::STAR, GOLD, player.score(), "judgement-view-points")],
            out: false,
        }
    }

    /// The turn cards, and the powers that may be read.
    fn cards(scene: &Scene<'_>) -> Vec<CardWidget> {
        let game = scene.game();
        let powers = game.order().filter(|&seat| may_read_power(scene, seat)).filter_map(|seat| {
            let set = game.set_of(seat)?;
            let card = CardWidget::new(scene.say(&set.power.name.text()), style::POWER);
            Some(card.text(scene.say(&set.power.explain())).colour(style::colour_of(set.emblem)))
        });
        powers.chain(turn_card::help(scene)).collect()
    }

    fn cover(painter: &Painter, rect: Rect) {
        theatre::cover(painter, rect);
        style::SCALES.paint_at(
            painter,
            rect.lerp_inside(egui::vec2(0.5, 0.17)),
            rect.height() * 0.2,
            PARCHMENT,
        );
    }
}

/// A seat's figure, if it may be drawn. A figure that this computer only holds for a rival is not drawn.
fn figure_of(scene: &Scene<'_>, seat: Seat) -> Option<FigureId> {
    let player = &scene.game().players()[seat];
    if player.figure.is_some() || !scene.is_open() {
        return player.figure;
    }
    Some(FigureId(scene.face(player.mask?)?.0 as u8))
}

/// Only its owner may read a power until it is used.
fn may_read_power(scene: &Scene<'_>, seat: Seat) -> bool {
    scene.view(seat).is_some() || scene.game().players()[seat].power != PowerCard::FaceDown
}

/// Explains why the player cannot pick `choice`. It is empty if they can, or have no seat.
fn why_not(scene: &Scene<'_>, draft: &Draft<'_>, choice: Choice) -> String {
    match scene.me() {
        Some(me) if !scene.is_replay() && !is_legal(draft, choice) => {
            scene.say(&scene.game().why_not(me.seat, choice))
        }
        _ => String::new(),
    }
}

fn is_legal(draft: &Draft<'_>, choice: Choice) -> bool {
    draft.options_after(&[]).contains(&choice)
}

/// Makes a hotspot legal, selected and hinted to match `choice`.
fn offering(hotspot: Hotspot, scene: &Scene<'_>, draft: &Draft<'_>, choice: Choice) -> Hotspot {
    hotspot
        .legal(is_legal(draft, choice))
        .selected(draft.picked() == [choice])
        .hinted(draft.is_hinted(&choice))
        .why_not(why_not(scene, draft, choice))
}

fn confirm(ui: &Ui, rect: Rect, scene: &Scene<'_>, draft: &mut Draft<'_>) {
    let game = scene.game();
    let summary = match (draft.picked().first(), game.phase()) {
        (Some(Choice::Answer(_)), _) => text!("judgement-view-confirm-answer"),
        (Some(choice), _) => game.label(choice),
        (None, Phase::ChooseSet(_)) => text!("judgement-view-pick-set"),
        (None, Phase::Throw) => text!("judgement-view-pick-hand"),
        (None, _) if game.question().is_none() => text!("judgement-view-pick-bank"),
        (None, Phase::Turn(seat)) if game.must_answer(seat) => text!("judgement-view-pick-answer"),
        (None, _) => text!("judgement-view-pick-action"),
    };
    paint::panel(ui.painter(), rect);
    draft.confirm_bar(ui, rect.shrink(6.0), ConfirmBar::new(scene.say(&summary)));
}
