//! The smallest view, of the engine's smallest game. The screens' tests play it.

use crate::board::{Badge, BoardView, Draft, PlayerLine, Scene};
use crate::widgets::paint::{self, Cut};
use crate::widgets::theme::{GOLD, rgb};
use crate::widgets::{CardWidget, ConfirmBar, Die, Icon, icons, seal};
use egui::{Color32, Rect, Ui, vec2};
use waxseal_engine::testing::Pocket;
use waxseal_engine::{Game, Seat, Text, text};

#[derive(Default)]
pub struct PocketView;

impl BoardView for PocketView {
    type Game = Pocket;
    const ICON: Icon = icons::DICE;
    const COLOUR: Color32 = rgb(0x2F5D50);

    fn show(
        &mut self,
        ui: &mut Ui,
        mut stage: Rect,
        scene: &Scene<'_, Pocket>,
        draft: &mut Draft<'_, Pocket>,
    ) {
        let mut strip = stage.cut_bottom(150.0, 8.0);
        let painter = ui.painter();
        paint::parchment(painter, stage, 10.0);
        paint::panel(painter, strip);
        let places = paint::row(stage, Seat::MOST, vec2(44.0, 44.0), 30.0);
        for (seat, place) in Seat::all(Seat::MOST).zip(places) {
            scene.pawn(seat).piece(painter, place.center(), 44.0, Some(icons::PERSON));
        }
        Die::Pips(5).tumble(painter, 0, scene.game().round(), stage.center() + vec2(0.0, 120.0), 48.0);
        if !draft.is_asked() {
            seal::stamp(painter, scene.play().steps(), stage.center() - vec2(0.0, 130.0), 120.0);
        }

        let known = scene.views().flat_map(|view| view.faces.known()).take(2);
        for ((handle, face), place) in
            known.zip(paint::row(stage.with_max_y(stage.top() + 90.0), 2, vec2(200.0, 64.0), 8.0))
        {
            let card =
                CardWidget::new(format!("Suit {}", face.0), icons::STAR).text("A card that you have seen.");
            card.show(ui, place, card.hotspot(handle));
        }

        strip = strip.shrink(10.0);
        let bar = strip.cut_right(ConfirmBar::SIZE.x, 10.0);
        let picked = draft.picked().to_vec();
        let offered = draft.options_after(&picked[..picked.len() - usize::from(draft.is_whole())]);
        for (choice, place) in offered.iter().zip(paint::row(strip, offered.len(), vec2(100.0, 130.0), 10.0))
        {
            let name = scene.say(&scene.game().label(choice));
            let card = CardWidget::new(&name, icons::QUILL).text("Choose this.").corner("1");
            let hotspot = card.hotspot(&name).legal(true).selected(picked.contains(choice));
            if card.show(ui, place, hotspot.hinted(draft.is_hinted(choice))).clicked {
                draft.pick(*choice);
            }
            scene.tip(text!("pocket-rules"), strip);
        }
        draft.confirm_bar(ui, bar, ConfirmBar::new(scene.say(&Text::plain("Pick a card."))));
    }

    fn player_line(&self, scene: &Scene<'_, Pocket>, seat: Seat) -> PlayerLine {
        let seen = scene.view(seat).map(|view| view.faces.known().count());
        let badge = seen.map(|seen| Badge::new(icons::EYE, GOLD, seen, format!("Has seen {seen} cards")));
        PlayerLine { role: "Bidder".into(), badges: badge.into_iter().collect(), out: false }
    }
}
