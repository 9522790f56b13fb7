//! The board of Murder at the Manor.

mod actions;
mod envelope;
mod floor;
mod hand;
mod house;
mod moments;
mod moves;
mod notes;
mod picker;
mod status;
mod style;
#[cfg(test)]
mod tests;

use crate::board::{Badge, BoardView, Draft, Moment, PlayerLine, Regions, Stage};
use crate::widgets::paint;
use crate::widgets::theme::{BAD, GOLD, MUTED, rgb};
use crate::widgets::{CardWidget, Hotspot, Icon, art, icons, seal};
use egui::{Color32, Painter, Rect, Ui, vec2};
use floor::Floor;
use moves::{Moves, Selection};
use notes::{Evidence, NoteSheet};
use std::fmt::Debug;
use std::hash::Hash;
use std::time::Duration;
use waxseal_engine::games::manor::{Choice, Downfall, Event, Keeper, Manor, Phase, Spot};
use waxseal_engine::{Game, Seat, Text, text};

type Scene<'a> = crate::board::Scene<'a, Manor>;

#[derive(Default)]
pub(super) struct ManorView {
    selection: Selection,
    notes: NoteSheet,
    evidence: Evidence,
}

impl BoardView for ManorView {
    type Game = Manor;
    const ICON: Icon = icons::MAGNIFIER;
    const COLOUR: Color32 = rgb(0x5A2A30);
    const FINALE: Duration = Duration::from_secs(8);

    fn regions(_: &Scene<'_>) -> Regions {
        Regions { status: 68.0, pages: 300.0, tray: 0.0, hand: 124.0 }
    }

    fn compose(&mut self, stage: &mut Stage<'_>, scene: &Scene<'_>, draft: &mut Draft<'_, Manor>) {
        let game = scene.game();
        self.evidence.update(scene);
        let mut moves = Moves::new(scene, draft, &self.selection);

        status::compose(stage, scene, &self.evidence);
        let own_spot = scene.me().and_then(|view| game.spot_of(view.seat));
        let (mut own_place, mut rumour_room) = (None, None);
        stage.board(Floor::size(scene), |ui, rect| {
            let floor = Floor::new(scene, rect);
            floor.show(ui, &mut moves);
            own_place = own_spot.map(|spot| floor.place(spot));
            match game.phase() {
                Phase::Move(_) if moves.is_asked() => scene.tip(text!("manor-tip-move"), rect),
                Phase::Rumour { room, .. } => rumour_room = Some(floor.place(Spot::Room(room)).center()),
                _ => {}
            }
        });
        if let Some(place) = own_place {
            stage.focus(place);
        }
        match (game.phase(), game.solution()) {
            (_, Some(theory)) => envelope::opened(stage, scene, theory, &self.evidence.insights),
            (Phase::Cast(_), _) => picker::cast(stage, scene, &mut moves),
            _ if moves.kinds_to_name() > 0 => {
                picker::theory(stage, rumour_room, scene, &mut moves, &self.evidence)
            }
            _ => {}
        }
        match scene.me() {
            Some(view) => {
                hand::own(stage, scene, view, &mut moves);
                actions::compose(stage, scene, view, &mut moves, &self.evidence);
            }
            None => hand::everybody(stage, scene),
        }
        self.notes.compose(stage, scene, &self.evidence);
        notes::rumours::compose(stage, scene, &self.evidence.rumours);

        let (selection, decision) = moves.finish();
        if let Some(selection) = selection.filter(|selection| *selection != self.selection) {
            self.selection = selection;
            scene.ctx().request_repaint();
        }
        if let Some(decision) = decision {
            draft.send(decision);
        }
    }

    fn moment(scene: &Scene<'_>, event: &Event) -> Option<Moment> {
        moments::of(scene, event)
    }

    fn hint_name(scene: &Scene<'_>, choice: &Choice) -> Text {
        match choice {
            Choice::Go(Spot::Square(_)) => text!("manor-hint-square"),
            _ => scene.game().label(choice),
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
    Hotspot::captioned(key, label).show(ui, rect);
}
