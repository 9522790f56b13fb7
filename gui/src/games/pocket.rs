//! The smallest view, of the engine's smallest game. The screens' tests play it.

use crate::board::{Badge, BoardView, Draft, PlayerLine, Regions, Scene, Stage};
use crate::panel::Group;
use crate::widgets::paint;
use crate::widgets::theme::{GOLD, rgb};
use crate::widgets::{CardWidget, ConfirmBar, Die, Icon, icons, seal};
use egui::{Color32, vec2};
use waxseal_engine::testing::Pocket;
use waxseal_engine::{Game, Seat, Text, text};

#[derive(Default)]
pub struct PocketView;

impl BoardView for PocketView {
    type Game = Pocket;
    const ICON: Icon = icons::DICE;
    const COLOUR: Color32 = rgb(0x2F5D50);

    fn regions(_: &Scene<'_, Pocket>) -> Regions {
        Regions { status: 64.0, hand: 150.0, ..Regions::default() }
    }

    fn compose(&mut self, stage: &mut Stage<'_>, scene: &Scene<'_, Pocket>, draft: &mut Draft<'_, Pocket>) {
        stage.board(vec2(900.0, 400.0), |ui, rect| {
            let (painter, unit) = (ui.painter(), rect.height() / 10.0);
            paint::parchment(painter, rect, 10.0);
            for (seat, place) in
                Seat::all(Seat::MOST).zip(paint::row(rect, Seat::MOST, vec2(unit, unit), unit))
            {
                scene.pawn(seat).piece(painter, place.center(), unit, Some(icons::PERSON));
            }
            Die::Pips(5).tumble(painter, 0, scene.game().round(), rect.lerp_inside(vec2(0.5, 0.8)), unit);
            if !draft.is_asked() {
                seal::stamp(painter, scene.play().steps(), rect.lerp_inside(vec2(0.5, 0.2)), 3.0 * unit);
            }
        });

        stage.status(Group::shelf().centred(), |shelf| {
            for (handle, face) in scene.views().flat_map(|view| view.faces.known()).take(2) {
                let card = CardWidget::new(format!("Suit {}", face.0), icons::STAR)
                    .text("A card that you have seen.");
                shelf.card(card.clone().wide(), card.hotspot(handle));
            }
        });

        let picked = draft.picked().to_vec();
        stage.hand(Group::shelf().centred(), |shelf| {
            for choice in draft.options_after(&picked[..picked.len() - usize::from(draft.is_whole())]) {
                let name = scene.say(&scene.game().label(&choice));
                let card = CardWidget::new(&name, icons::QUILL).text("Choose this.").corner("1");
                let hotspot = card.hotspot(&name).legal(true).selected(picked.contains(&choice));
                if shelf.card(card, hotspot.hinted(draft.is_hinted(&choice))).clicked {
                    draft.pick(choice);
                }
                scene.tip(text!("pocket-rules"), shelf.key());
            }
        });
        draft.offer(stage, ConfirmBar::new(scene.say(&Text::plain("Pick a card."))));
    }

    fn player_line(&self, scene: &Scene<'_, Pocket>, seat: Seat) -> PlayerLine {
        let seen = scene.view(seat).map(|view| view.faces.known().count());
        let badge = seen.map(|seen| Badge::new(icons::EYE, GOLD, seen, format!("Has seen {seen} cards")));
        PlayerLine { role: "Bidder".into(), badges: badge.into_iter().collect(), out: false }
    }
}
