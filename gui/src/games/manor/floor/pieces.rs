//! Draws the pieces on the board: the envelope, the weapons and the suspects.

use super::super::moves::{Moves, Target};
use super::super::style::{self, BACK, clue_icon};
use super::super::{caption, envelope};
use super::Floor;
use crate::widgets::paint::{self, lighter};
use crate::widgets::theme::{GOLD, PARCHMENT, rgb};
use crate::widgets::{Hotspot, Icon, motion};
use egui::{Color32, Painter, Pos2, Rect, Stroke, Ui, Vec2, vec2};
use waxseal_engine::games::manor::{Choice, Clue, Event, Spot, Suspect, Way};
use waxseal_engine::{Game, text};

impl Floor<'_> {
    /// Draws the envelope and the leftover cards.
    pub(super) fn pool(&self, ui: &Ui, moves: &Moves<'_>) {
        let (scene, game) = (self.scene, self.scene.game());
        if game.round() == 0 {
            return;
        }
        let pool = self.place(Spot::Pool);

        let middle = pool.lerp_inside(vec2(0.5, 0.45));
        let shift = vec2(if game.pool().is_empty() { 0.0 } else { self.square * 0.75 }, 0.0);
        let sealed = Rect::from_center_size(middle - shift, vec2(2.0, 1.3) * self.square);
        envelope::lying(ui, sealed, scene);
        // The tip waits while the picker covers the envelope.
        if moves.kinds_to_name() == 0 {
            scene.tip(text!("manor-tip-goal"), sealed);
        }
        for (at, &card) in game.pool().iter().enumerate() {
            let centre = middle + vec2(0.9 + 0.55 * at as f32, 0.0) * self.square;
            let rect = Rect::from_center_size(centre, vec2(0.85, 1.2) * self.square);
            let clue = scene.face(card).and_then(Clue::of);
            match clue {
                Some(clue) => {
                    miniature(ui.painter(), rect, clue_icon(game.rules(), clue), style::KINDS[clue.kind()])
                }
                None => paint::card_back(ui.painter(), rect, BACK),
            }
            let label = clue.map_or(text!("manor-pool-card"), |clue| {
                text!("manor-pool-card-seen", card = game.rules().name(clue))
            });
            caption(ui, ("pool", card), rect, scene.say(&label));
            if clue.is_none() && moves.offers(Choice::Go(Spot::Pool)) {
                scene.tip(text!("manor-tip-pool"), pool);
            }
        }
    }

    /// The position, in squares, of piece `at` in a row of `count`. `down` is the row's relative height in
    /// the spot.
    fn slot(&self, spot: Spot, at: usize, count: usize, down: f32, pitch: f32) -> Pos2 {
        let extent = self.extent(spot);
        let (down, room) = if spot.is_place() { (down, (extent.width() - 1.0).max(0.5)) } else { (0.5, 0.8) };
        let across = (at as f32 - (count as f32 - 1.0) / 2.0) * pitch.min(room / count as f32);
        extent.lerp_inside(vec2(0.5, down)) + vec2(across, 0.0)
    }

    pub(super) fn weapons(&self, ui: &Ui) {
        let (game, rules) = (self.scene.game(), self.scene.game().rules());
        for weapon in rules.weapons() {
            let spot = game.token(weapon);
            let beside = rules.weapons().filter(|&other| game.token(other) == spot);
            let slot = self.slot(
                spot,
                beside.clone().filter(|&other| other < weapon).count(),
                beside.count(),
                0.8,
                0.74,
            );
            let rect = Rect::from_center_size(
                self.point(motion::slide(ui, ("weapon", weapon), slot)),
                Vec2::splat(self.square * 0.7),
            );
            paint::token(ui.painter(), rect.center(), rect.width(), clue_icon(rules, weapon), rgb(0xC9CED6));
            let label = text!("manor-piece", piece = rules.name(weapon), spot = game.spot_name(spot));
            caption(ui, ("weapon", weapon), rect, self.scene.say(&label));
        }
    }

    pub(super) fn pawns(&self, ui: &Ui, moves: &mut Moves<'_>) {
        let (scene, game) = (self.scene, self.scene.game());
        for suspect in game.rules().suspects() {
            let (spot, seat) = (game.pawn(suspect), game.player_of(suspect));
            let centre = self.point(motion::slide_along(
                ui,
                ("pawn", suspect),
                &self.last_walk(suspect),
                self.stand(suspect),
            ));
            let rect = Rect::from_center_size(centre, Vec2::splat(self.square * 1.1));
            let (figure, name) = (clue_icon(game.rules(), suspect), game.rules().name(suspect));
            match seat.filter(|&seat| game.players()[seat].out.is_none()) {
                Some(seat) => {
                    if game.round() > 0 && game.turn().seat == seat {
                        paint::halo(ui.painter(), centre, self.square * 1.25, lighter(GOLD, 0.4));
                        ui.painter().circle_stroke(
                            centre,
                            self.square * 0.68,
                            Stroke::new(1.5, Color32::WHITE),
                        );
                    }
                    scene.pawn(seat).piece(ui.painter(), centre, rect.width(), Some(figure));
                }
                None => paint::token(ui.painter(), centre, self.square * 0.82, figure, rgb(0x5B5566)),
            }
            let piece =
                seat.map_or(name.clone(), |seat| text!("manor-played-by", suspect = name, seat = seat));
            let label = scene.say(&text!("manor-piece", piece = piece, spot = game.spot_name(spot)));
            match moves.choice_at(Target::Pawn(suspect)) {
                Some(choice) => {
                    let hotspot = Hotspot::new(("pawn", suspect), label)
                        .round()
                        .explain(scene.say(&game.label(&choice)));
                    if moves.light(hotspot, Target::Pawn(suspect)).show(ui, rect).clicked {
                        moves.click(Target::Pawn(suspect));
                    }
                }
                None => caption(ui, ("pawn", suspect), rect, label),
            }
        }
    }

    fn stand(&self, suspect: Suspect) -> Pos2 {
        let game = self.scene.game();
        let spot = game.pawn(suspect);
        let beside = game.rules().suspects().filter(|&other| game.pawn(other) == spot);
        // Pawns at the pool stand on its rim, clear of the envelope.
        let down = if spot == Spot::Pool { 0.08 } else { 0.58 };
        self.slot(spot, beside.clone().filter(|&other| other < suspect).count(), beside.count(), down, 1.1)
    }

    /// The path that the pawn has just walked. It is empty if a later move has happened.
    fn last_walk(&self, suspect: Suspect) -> Vec<Pos2> {
        let latest = self.scene.play().log().iter().rev().take(4).find_map(|logged| match logged.event {
            Event::Moved { seat, from, to, by } => Some((seat, from, to, by)),
            _ => None,
        });
        let game = self.scene.game();
        match latest {
            Some((seat, from, to, Way::Foot))
                if game.player_of(suspect) == Some(seat) && game.pawn(suspect) == to =>
            {
                self.waypoints(from, to)
            }
            _ => Vec::new(),
        }
    }
}

/// Draws a card that is too small for its name.
fn miniature(painter: &Painter, rect: Rect, icon: Icon, colour: Color32) {
    paint::shadow(painter, rect, 3.0, 2.0);
    painter.rect(rect, 3, PARCHMENT, Stroke::new(1.5, colour), egui::StrokeKind::Inside);
    icon.paint(painter, rect.shrink(2.5), colour);
}
