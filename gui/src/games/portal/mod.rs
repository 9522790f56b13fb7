//! The board of The Last Portal: a moor by night, with the Plague above it and your hand below.

mod chooser;
mod chronicle;
mod council;
mod hand;
mod layout;
mod map;
mod moments;
mod night;
mod paper;
mod progress;
mod prompts;
mod record;
mod roster;
mod scores;
mod sheets;
mod status;
mod style;
mod terrain;
#[cfg(test)]
mod tests;
mod tray;
mod workshops;

use crate::board::{BoardView, Draft, Moment, PlayerLine, Regions, Stage};
use crate::widgets::theme::rgb;
use crate::widgets::{CardWidget, Icon, Pawn};
use chooser::{Chooser, Trail};
use chronicle::Chronicle;
use egui::{Color32, Painter, Rect};
use record::RecordPage;
use std::time::Duration;
use waxseal_engine::Seat;
use waxseal_engine::games::portal::{Deck, Event, Piece, Portal};

type Scene<'a> = crate::board::Scene<'a, Portal>;

#[derive(Default)]
pub(super) struct PortalView {
    trail: Trail,
    record: RecordPage,
}

impl BoardView for PortalView {
    type Game = Portal;

    const ICON: Icon = style::PORTAL;
    const COLOUR: Color32 = rgb(0x1D3A40);
    const FINALE: Duration = Duration::from_secs(5);

    fn regions(scene: &Scene<'_>) -> Regions {
        let has_hand = hand::holder(scene).is_some();
        let tray = if has_hand && !scene.is_replay() { 36.0 } else { 0.0 };
        Regions { status: 46.0, pages: 226.0, tray, hand: if has_hand { 156.0 } else { 0.0 } }
    }

    fn compose(&mut self, stage: &mut Stage<'_>, scene: &Scene<'_>, draft: &mut Draft<'_, Portal>) {
        let chronicle = Chronicle::of(scene);
        let chooser = Chooser::new(scene, draft, &self.trail);
        if draft.is_asked() {
            stage.headline(scene.say(&prompts::headline(scene, draft)));
        }
        // The tips come in this order.
        hand::compose(stage, scene, &chooser);
        progress::compose(stage, scene, &chooser);
        map::compose(stage, scene, &chooser);
        status::compose(stage, scene);
        if scene.game().madman().is_some() {
            scores::compose(stage, scene);
        } else if let Some(ballot) = scene.game().ballot() {
            council::compose(stage, scene, draft, &chronicle, ballot);
        } else {
            sheets::compose(stage, scene, &chooser, &chronicle);
            tray::compose(stage, scene, &chooser);
        }
        self.record.compose(stage, scene, &chronicle);
        chooser.finish(stage, draft, &mut self.trail);
    }

    fn moment(scene: &Scene<'_>, event: &Event) -> Option<Moment> {
        moments::of(scene, event)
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
