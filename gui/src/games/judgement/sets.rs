//! The set-up screen, on which each player chooses a set.

use super::{Draft, GAP, Scene, cameo, confirm, offering, style};
use crate::widgets::CardWidget;
use crate::widgets::paint::{self, Cut};
use egui::{Rect, Ui, vec2};
use waxseal_engine::games::judgement::{Choice, SetId};
use waxseal_engine::text;

/// Shows the sets. Returns the one whose portraits are to be previewed.
pub fn show(ui: &Ui, mut rect: Rect, scene: &Scene<'_>, draft: &mut Draft<'_>) -> SetId {
    let game = scene.game();
    let bar = rect.cut_bottom(52.0, GAP + 2.0);
    let sets = &game.content().sets;
    let mut pointed = None;
    for ((id, set), place) in
        (0..).map(SetId).zip(sets).zip(paint::row(rect, sets.len(), vec2(186.0, 260.0), 18.0))
    {
        let colour = style::colour_of(set.emblem);
        let card = CardWidget::new(scene.say(&set.name.text()), style::icon_of(set.emblem));
        let card = card.colour(colour);
        let mut place = place;
        let faces = place.cut_bottom(52.0, 4.0);
        let touch =
            card.show(ui, place, offering(card.hotspot(("set", id.0)), scene, draft, Choice::Set(id)));
        for (figure, oval) in
            set.figures.iter().zip(paint::row(faces, set.figures.len(), vec2(44.0, 52.0), 5.0))
        {
            cameo::paint(ui.painter(), oval, Some(&figure.look), colour);
        }
        if let Some((owner, _)) = game.players().each().find(|(_, player)| player.set == Some(id)) {
            paint::dim(ui.painter(), place, 0.8);
            scene.pawn(owner).piece(ui.painter(), place.center(), 52.0, None);
        }
        if touch.pointed {
            pointed.get_or_insert(id);
        }
        if touch.clicked {
            draft.pick(Choice::Set(id));
        }
    }
    if draft.is_asked() {
        scene.tip(text!("judgement-tip-set"), rect);
        confirm(ui, Rect::from_center_size(bar.center(), vec2(520.0, bar.height())), scene, draft);
    }
    let picked = match *draft.picked() {
        [Choice::Set(id)] => Some(id),
        _ => scene.me().and_then(|me| game.players()[me.seat].set),
    };
    let free = (0..sets.len() as u8)
        .map(SetId)
        .find(|&id| game.players().iter().all(|player| player.set != Some(id)));
    pointed.or(picked).or(free).unwrap_or(SetId(0))
}
