//! The event phase: the line of grey cards, turned up one by one, and the red card after them.

use super::trail::{Chooser, Spot};
use super::{Scene, sheets, style};
use crate::widgets::paint::{self, Cut};
use crate::widgets::theme::{Accessibility, MUTED};
use crate::widgets::{Button, CardWidget, Hotspot, Say, TextLabel, icons, seal};
use egui::{Rect, Ui, Vec2, vec2};
use waxseal_engine::games::portal::{Deck, Portal};
use waxseal_engine::{Face, Game, Seat, View, text};

/// The seconds between two cards, and the seconds that the line stays after the last card.
const BEAT: f64 = 0.9;
const LINGER: f64 = 2.5;

/// One position in the line. The last holds the red card.
struct Slot {
    deck: Deck,
    face: Option<Face>,
    cancelled: bool,
    /// The player who laid the card, if that may be shown.
    layer: Option<Seat>,
}

/// The line, with no more than `turned` cards face up unless everything is open.
fn slots(scene: &Scene<'_>, turned: usize) -> Vec<Slot> {
    let night = scene.game().night();
    let laid = |view: View<'_, Portal>| {
        view.secrets.laid.iter().find(|(round, _)| *round == night.round).map(|&(_, face)| (view.seat, face))
    };
    let mut layers: Vec<(Seat, Face)> = scene.views().filter_map(laid).collect();
    let mut slots = Vec::new();
    for (place, omen) in night.line.iter().enumerate() {
        let face = if scene.is_open() {
            scene.face(omen.card).or(omen.face)
        } else if place < turned {
            omen.face
        } else {
            None
        };
        let layer = layers.iter().position(|&(_, laid)| Some(laid) == face).map(|at| layers.remove(at).0);
        slots.push(Slot { deck: Deck::Grey, face, cancelled: omen.cancelled, layer });
    }
    let is_over = turned > night.line.len();
    let is_spared = night.quiet && turned >= night.line.len();
    if !night.line.is_empty() && !is_spared {
        slots.push(Slot {
            deck: Deck::Red,
            face: if is_over { night.red } else { None },
            cancelled: false,
            layer: None,
        });
    }
    slots
}

impl Slot {
    fn hotspot(&self, scene: &Scene<'_>, key: (&str, usize)) -> (Hotspot, String) {
        let game = scene.game();
        let name = match self.face {
            Some(face) => text!(
                "portal-view-omen",
                number = key.1 + 1,
                card = game.card_name(face),
                red = self.deck == Deck::Red
            ),
            None => text!("portal-view-omen-down", number = key.1 + 1, red = self.deck == Deck::Red),
        };
        let lines = [
            self.face.map(|face| game.rules().design(face).effect.sentence()),
            self.cancelled.then(|| text!("portal-view-cancelled")),
            self.layer.map(|seat| text!("portal-view-laid-by", seat = seat)),
        ];
        let about = lines.iter().flatten().map(|line| scene.say(line)).collect::<Vec<_>>().join("\n");
        (Hotspot::new(key, scene.say(&name)).explain(&about).focusable(), about)
    }
}

/// Turns the night's cards up at a readable pace. The game itself turns them as fast as the network allows.
#[derive(Default)]
pub struct NightPlayback {
    /// The round whose night is being watched.
    round: Option<u32>,
    turned: usize,
    /// The time at which the next card may turn, or the line may be cleared.
    due: f64,
    is_over: bool,
}

impl NightPlayback {
    /// How many of the night's cards the player has been shown.
    pub fn turned(&self) -> usize {
        self.turned
    }

    fn follow(&mut self, ui: &Ui, scene: &Scene<'_>) {
        let (game, now) = (scene.game(), ui.time());
        let night = game.night();
        let known =
            night.line.iter().filter(|omen| omen.face.is_some()).count() + usize::from(night.red.is_some());
        let has_ended = night.line.is_empty() || night.round != game.round() || game.ending().is_some();
        let was_watching = self.round.is_some();
        if self.round != Some(night.round) {
            self.round = Some(night.round);
            (self.turned, self.due, self.is_over) = (0, now + BEAT / 2.0, false);
        }
        if !was_watching || self.is_over || scene.is_replay() || Accessibility::of(ui).less_motion {
            (self.turned, self.is_over) = (known, has_ended);
            return;
        }
        if now >= self.due && self.turned < known {
            self.turned += 1;
            self.due = now + if self.turned == known && has_ended { LINGER } else { BEAT };
        } else if now >= self.due {
            self.is_over = has_ended;
        }
        if now < self.due {
            ui.request_repaint_after_secs((self.due - now) as f32);
        }
    }

    pub fn show(&mut self, ui: &Ui, map: Rect, scene: &Scene<'_>, chooser: &Chooser<'_>) {
        self.follow(ui, scene);
        if self.is_over {
            return;
        }
        let (painter, night) = (ui.painter(), scene.game().night());
        let slots = slots(scene, self.turned);
        let size = vec2(((night.line.len() + 1) as f32 * 118.0 + 14.0).min(map.width() - 8.0), 190.0);
        let frame = Rect::from_center_size(map.center_top() + vec2(0.0, size.y / 2.0 + 4.0), size);
        let room = sheets::sheet(ui, frame, scene.say(&text!("portal-view-night", round = night.round)));
        let places = paint::row(room, night.line.len() + 1, vec2(112.0, room.height()), 6.0);
        for (at, (slot, place)) in slots.iter().zip(places).enumerate() {
            let card = slot.face.map(|face| style::card(scene, face).crossed_out(slot.cancelled));
            CardWidget::flip(
                painter,
                ("portal-omen", night.round, at),
                place,
                card.as_ref(),
                style::deck(slot.deck),
            );
            if slot.cancelled {
                seal::stamp(
                    painter,
                    ("portal-cancel", night.round, at),
                    place.center() - vec2(0.0, 14.0),
                    38.0,
                );
            }
            if let Some(seat) = slot.layer {
                scene.pawn(seat).mark(painter, place.right_top() + vec2(-5.0, 3.0), 20.0);
            }
            let (spot, (hotspot, about)) = (Spot::Omen(at as u8), slot.hotspot(scene, ("omen", at)));
            chooser.press(spot, chooser.configure(hotspot, spot, &about).show(ui, place).clicked);
        }
        if night.round != scene.game().round() {
            let close = Button::quiet(ui.word("portal-view-skip")).only_icon(icons::CLOSE);
            self.is_over = close
                .at(ui, Rect::from_min_size(frame.right_top() + vec2(-32.0, 3.0), Vec2::splat(26.0)))
                .clicked();
        }
    }
}

/// Shows the latest line in miniature, for reference during the next round.
pub fn recap(ui: &Ui, mut room: Rect, scene: &Scene<'_>, turned: usize) {
    let (painter, slots) = (ui.painter(), slots(scene, turned));
    if slots.is_empty() {
        return;
    }
    let title = scene.say(&text!("portal-view-night", round = scene.game().night().round));
    TextLabel::title(title, 13.5).colour(MUTED).fit(painter, room.cut_top(18.0, 2.0));
    let places: Vec<Rect> =
        (0..2).flat_map(|_| paint::row(room.cut_top(36.0, 4.0), 4, vec2(30.0, 36.0), 4.0)).collect();
    for (at, (slot, place)) in slots.iter().zip(places).enumerate() {
        let colour = style::deck(slot.deck);
        match slot.face {
            Some(face) => style::miniature(painter, place, style::card_icon(scene, face), colour),
            None => CardWidget::back(painter, place, colour),
        }
        if slot.cancelled {
            seal::whole(painter, place.center(), 18.0);
        }
        if let Some(seat) = slot.layer {
            scene.pawn(seat).mark(painter, place.right_bottom() - Vec2::splat(4.0), 13.0);
        }
        slot.hotspot(scene, ("recap", at)).0.show(ui, place);
    }
}
