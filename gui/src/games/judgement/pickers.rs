//! The sheets on which a player picks a figure to name, or a rival to take a supporter from.

use super::{Draft, Scene, cameo, gallery, offering, style};
use crate::board::Stage;
use crate::panel::{Chip, Group, Line};
use crate::widgets::Hotspot;
use crate::widgets::theme::RAISED;
use waxseal_engine::games::judgement::{Choice, Phase};
use waxseal_engine::{Seat, text};

pub fn compose(stage: &mut Stage<'_>, scene: &Scene<'_>, draft: &mut Draft<'_>) {
    match (scene.game().phase(), draft.picked()) {
        (Phase::Name(seat), _) if draft.is_asked() => figures(stage, scene, draft, seat),
        (Phase::Turn(seat), [Choice::Poach(_)]) => rivals(stage, scene, draft, seat),
        _ => {}
    }
}

fn figures(stage: &mut Stage<'_>, scene: &Scene<'_>, draft: &mut Draft<'_>, seat: Seat) {
    let Some(set) = scene.game().set_of(seat) else { return };
    stage.sheet(Group::column().keyed("name").width(540.0), None, |sheet| {
        sheet
            .line(Line::title(scene.say(&text!("judgement-view-clues", mine = true, seat = seat))).centred());
        sheet.group(Group::shelf().centred(), |shelf| {
            for (id, figure) in set.figure_ids().zip(&set.figures) {
                let (name, choice) = (scene.say(&figure.name.text()), Choice::Figure(id));
                let label = scene.say(&text!("judgement-view-i-am", figure = &figure.name));
                let hotspot = Hotspot::new(("name", id.0), label).explain(scene.say(&figure.portrait.text()));
                let face = cameo::glyph(scene.ctx(), Some(&figure.look), style::colour_of(set.emblem));
                let chip = Chip::new(name).glyph(face).detail(scene.say(&figure.epithet.text()));
                let tile = Group::column().tinted(RAISED).width(264.0);
                let touched = shelf.active_group(tile, offering(hotspot, scene, draft, choice), |tile| {
                    tile.chip(chip.struck(gallery::is_crossed_out(scene, seat, id)));
                });
                if touched.clicked {
                    draft.pick(choice);
                }
            }
        });
    });
}

fn rivals(stage: &mut Stage<'_>, scene: &Scene<'_>, draft: &mut Draft<'_>, seat: Seat) {
    let game = scene.game();
    stage.sheet(Group::column().keyed("poach").width(380.0), None, |sheet| {
        sheet.line(Line::title(scene.say(&text!("judgement-view-from-whom"))).centred());
        for rival in game.order().filter(|&rival| rival != seat) {
            let (player, choice) = (&game.players()[rival], Choice::Poach(rival));
            let standing =
                text!("judgement-view-rival", supporters = player.supporters, score = player.score());
            let chip = Chip::new(scene.name(rival)).glyph(scene.pawn(rival)).detail(scene.say(&standing));
            let hotspot =
                Hotspot::new(("poach", rival), scene.say(&text!("judgement-view-poach", seat = rival)));
            if sheet.active_chip(chip.fill(RAISED), offering(hotspot, scene, draft, choice)).clicked {
                draft.pick(choice);
            }
        }
    });
}
