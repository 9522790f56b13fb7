//! The board of The Last Portal: a moor by night, with the Plague above it and your hand below.

mod camera;
mod gauges;
mod hand;
mod map;
mod night;
mod roster;
mod scores;
mod sheets;
mod sidebar;
mod style;
mod terrain;
#[cfg(test)]
mod tests;
mod tips;
mod trail;
mod tray;
mod workshops;

use crate::board::{BoardView, Draft, PlayerLine};
use crate::widgets::paint::Cut;
use crate::widgets::theme::rgb;
use crate::widgets::{CardWidget, ConfirmBar, Icon, Pawn};
use camera::Camera;
use egui::{Color32, Painter, Rect, Ui};
use night::NightPlayback;
use trail::{Chooser, Trail};
use waxseal_engine::games::portal::{Deck, Piece, Portal};
use waxseal_engine::{Game, Seat};

type Scene<'a> = crate::board::Scene<'a, Portal>;

const GAP: f32 = 6.0;

pub(super) fn visit(visitor: &mut impl super::ViewVisitor) {
    visitor.visit::<PortalView>();
}

#[derive(Default)]
struct PortalView {
    camera: Camera,
    trail: Trail,
    night: NightPlayback,
    scores_put_away: bool,
}

/// The areas of the stage.
struct Places {
    plague: Rect,
    parts: Rect,
    map: Rect,
    sidebar: Rect,
    tray: Rect,
    hand: Rect,
    confirm: Rect,
}

impl Places {
    fn on(mut stage: Rect) -> Self {
        let mut top = stage.cut_top(46.0, GAP);
        let mut hand = stage.cut_bottom(146.0, GAP);
        let tray = stage.cut_bottom(36.0, GAP);
        Self {
            plague: top.cut_left(top.width() * 0.36, GAP),
            parts: top,
            sidebar: stage.cut_right(146.0, GAP),
            map: stage,
            tray,
            confirm: hand.cut_right(ConfirmBar::SIZE.x, GAP),
            hand,
        }
    }
}

impl BoardView for PortalView {
    type Game = Portal;

    const ICON: Icon = style::PORTAL;
    const COLOUR: Color32 = rgb(0x1D3A40);

    fn show(&mut self, ui: &mut Ui, stage: Rect, scene: &Scene<'_>, draft: &mut Draft<'_, Portal>) {
        let places = Places::on(stage);
        let chooser = Chooser::new(scene, draft, &self.trail);
        gauges::plague(ui, places.plague, scene);
        gauges::parts(ui, places.parts, scene);
        map::show(ui, places.map, scene, &chooser, &mut self.camera);
        self.night.show(ui, places.map, scene, &chooser);
        sidebar::show(ui, places.sidebar, scene, self.night.turned());
        sheets::show(ui, places.map, scene, &chooser);

        let below = places.tray.union(places.confirm);
        if scene.game().ending().is_some() {
            scores::show(ui, places.map.union(places.sidebar), below, scene, &mut self.scores_put_away);
        } else {
            tray::show(ui, places.tray, scene, &chooser);
            hand::show(ui, places.hand, scene, &chooser);
            if !draft.is_asked() {
                hand::owner(ui, places.confirm, scene);
            }
            tips::offer(scene, &chooser, &places);
        }
        chooser.finish(ui, places.confirm, draft, &mut self.trail);
    }

    fn player_line(&self, scene: &Scene<'_>, seat: Seat) -> PlayerLine {
        roster::line(scene, seat)
    }

    fn cards(scene: &Scene<'_>) -> Vec<CardWidget> {
        let faces = Deck::ALL.into_iter().flat_map(|deck| scene.game().rules().faces(deck));
        let pieces = Piece::all().map(|piece| style::blueprint(scene, piece));
        pieces.chain(faces.map(|face| style::card(scene, face))).collect()
    }

    fn pawn(game: &Portal, seat: Seat) -> Option<Pawn> {
        // A player who has not picked a colour borrows one that is still free.
        let players = game.players();
        let taken = |pawn: &Pawn| players.iter().any(|player| player.colour.map(style::pawn) == Some(*pawn));
        let waiting_before =
            players.iter().take(seat.index()).filter(|player| player.colour.is_none()).count();
        let borrowed = || Pawn::ALL.into_iter().filter(|pawn| !taken(pawn)).nth(waiting_before);
        players[seat].colour.map(style::pawn).or_else(borrowed)
    }

    fn cover(painter: &Painter, rect: Rect) {
        terrain::cover(painter, rect);
    }
}
