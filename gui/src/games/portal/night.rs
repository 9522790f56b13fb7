//! The line of grey cards, and the red card after it.

use super::chooser::{Chooser, Spot};
use super::{Scene, style};
use crate::board::Stage;
use crate::panel::{Chip, Group, Line, Panel};
use crate::widgets::theme::MUTED;
use crate::widgets::{CardWidget, Glyph, Hotspot, icons};
use egui::Color32;
use waxseal_engine::games::portal::{Choice, Deck, Portal};
use waxseal_engine::{Face, Game, Seat, View, text};

/// One position in the line, or the red card.
pub struct Slot {
    pub face: Option<Face>,
    place: usize,
    deck: Deck,
    cancelled: bool,
    /// The player who laid such a card, if that may be shown.
    layer: Option<Seat>,
}

pub fn slots(scene: &Scene<'_>) -> Vec<Slot> {
    let night = scene.game().night();
    let laid = |view: View<'_, Portal>| {
        view.secrets.laid.iter().find(|(round, _)| *round == night.round).map(|&(_, face)| (view.seat, face))
    };
    let mut layers: Vec<(Seat, Face)> = scene.views().filter_map(laid).collect();
    let mut slots = Vec::new();
    for (place, omen) in night.line.iter().enumerate() {
        let face = omen.face.or_else(|| scene.face(omen.card));
        let layer = layers.iter().position(|&(_, laid)| Some(laid) == face).map(|at| layers.remove(at).0);
        slots.push(Slot { face, place, deck: Deck::Grey, cancelled: omen.cancelled, layer });
    }
    if night.red.is_some() {
        slots.push(Slot {
            face: night.red,
            place: slots.len(),
            deck: Deck::Red,
            cancelled: false,
            layer: None,
        });
    }
    slots
}

impl Slot {
    /// The card without its text, which its hotspot gives.
    pub fn card(&self, scene: &Scene<'_>) -> CardWidget {
        let card = match self.face {
            Some(face) => style::card(scene, face).text("").crossed_out(self.cancelled),
            None => CardWidget::face_down(style::deck(self.deck)),
        };
        card.mark(self.cancelled.then(|| Glyph::art(icons::SEAL, Color32::WHITE)))
            .mark(self.layer.map(|seat| scene.pawn(seat).into()))
    }

    pub fn hotspot(&self, scene: &Scene<'_>, key: (&str, usize)) -> Hotspot {
        let game = scene.game();
        let name = match self.face {
            Some(face) => {
                text!("portal-view-omen", card = game.card_name(face), red = self.deck == Deck::Red)
            }
            None => text!("portal-view-omen-down", number = self.place + 1),
        };
        Hotspot::new((key, game.night().round), scene.say(&name)).explain(self.about(scene)).focusable()
    }

    fn about(&self, scene: &Scene<'_>) -> String {
        let lines = [
            self.face.map(|face| scene.game().rules().design(face).effect.sentence()),
            self.cancelled.then(|| text!("portal-view-cancelled")),
            self.layer.map(|seat| text!("portal-view-laid-by", seat = seat)),
        ];
        scene.say_lines(lines.into_iter().flatten())
    }
}

/// Whether tonight's line lies on the table.
pub fn is_on(scene: &Scene<'_>) -> bool {
    let game = scene.game();
    !game.night().line.is_empty() && game.night().round == game.round()
}

pub fn compose(stage: &mut Stage<'_>, scene: &Scene<'_>, chooser: &Chooser<'_>) {
    let round = scene.game().night().round;
    stage.sheet(Group::column().keyed(("portal-line", round)), None, |sheet| {
        if chooser.has(|choice| matches!(choice, Choice::Cancel(_))) {
            scene.tip(text!("portal-tip-cancel"), sheet.key());
        }
        sheet.line(Line::title(scene.say(&text!("portal-view-night", round = round))).centred());
        sheet.group(Group::shelf().centred(), |shelf| {
            for slot in slots(scene) {
                let (spot, hotspot) =
                    (Spot::Omen(slot.place as u8), slot.hotspot(scene, ("portal-omen", slot.place)));
                let hotspot = chooser.configure(hotspot, spot, &slot.about(scene));
                chooser.press(spot, shelf.card(slot.card(scene), hotspot).clicked);
            }
        });
    });
}

/// Shows the cards of the latest line that are turned up, in miniature.
pub fn summary(panel: &mut Panel<'_>, scene: &Scene<'_>, key: &str) {
    panel.group(Group::wrap().centred(), |wrap| {
        for slot in slots(scene) {
            if let Some(face) = slot.face {
                let glyph = if slot.cancelled {
                    Glyph::art(style::card_icon(scene, face), MUTED)
                } else {
                    style::omen(scene, face)
                };
                wrap.active_chip(Chip::of([glyph]), slot.hotspot(scene, (key, slot.place)));
            }
        }
    });
}
