//! The card that lies face up, and will end the round.

use super::{Scene, style};
use crate::panel::{Chip, Group, Line, Panel};
use crate::widgets::theme::{FADED, WAX, rgb};
use crate::widgets::{CardWidget, Glyph, Hotspot, Icon, icons};
use egui::{Color32, Vec2};
use waxseal_engine::games::judgement::{Coming, Deed, Measure, Target, TurnCard, TurnCardId};
use waxseal_engine::{Game, Text, text};

const SLATE: Color32 = rgb(0x3B3552);
const COMEBACK: Color32 = rgb(0x8A4A1C);

fn colour_of(card: &TurnCard) -> Color32 {
    if card.is_comeback() { COMEBACK } else { SLATE }
}

fn icon_of(card: &TurnCard) -> Icon {
    match card.to {
        Target::Most(of) | Target::Fewest(of) | Target::Reached { of, .. } => match of {
            Measure::Coins => style::COINS,
            Measure::Supporters => style::SUPPORTERS,
            Measure::Black | Measure::White | Measure::Answers => icons::QUILL,
            Measure::TurnCards => style::TURN_CARD,
        },
        Target::Did(Deed::Coin) => style::COINS,
        Target::Did(Deed::Bought) => style::SUPPORTERS,
        Target::Did(Deed::Black | Deed::White) => icons::QUILL,
        Target::Did(Deed::Power) => style::POWER,
    }
}

fn rule_of(card: &TurnCard) -> Text {
    text!("judgement-view-card-rule", to = card.explain(), then = card.then.describe())
}

/// Every turn card, for the page of help.
pub fn help(scene: &Scene<'_>) -> Vec<CardWidget> {
    let cards = scene.game().content().turn_cards.iter().map(|card| {
        CardWidget::new(scene.say(&card.name.text()), icon_of(card))
            .text(scene.say(&rule_of(card)))
            .colour(colour_of(card))
    });
    let last = CardWidget::new(scene.say(&text!("judgement-title")), style::GAVEL).colour(WAX);
    cards.chain([last.text(scene.say(&text!("judgement-view-final-rule")))]).collect()
}

pub fn compose(centre: &mut Panel<'_>, scene: &Scene<'_>) {
    let game = scene.game();
    let (name, colour, icon, rule, tip) = match game.coming() {
        Some(Coming::Card(id)) => {
            let card = game.turn_card(id);
            let tip = if card.is_comeback() { "judgement-tip-comeback" } else { "judgement-tip-turn-card" };
            let rule = text!("judgement-view-card-now", rule = rule_of(card), seats = game.fitted_by(id));
            (card.name.text(), colour_of(card), icon_of(card), rule, tip)
        }
        Some(Coming::Unseen) => {
            let (name, rule) = (text!("judgement-view-unseen"), text!("judgement-view-unseen-rule"));
            (name, SLATE, style::TURN_CARD, rule, "judgement-tip-turn-card")
        }
        Some(Coming::FinalJudgement) => {
            let (name, rule) = (text!("judgement-title"), text!("judgement-view-final-rule"));
            (name, WAX, style::GAVEL, rule, "judgement-tip-last-round")
        }
        None => return,
    };
    let hotspot = Hotspot::new("turn-card", scene.say(&name)).explain(scene.say(&rule)).focusable();
    let band = text!("judgement-view-after-round", round = game.round(), of = game.rounds(), card = name);
    let touched = centre.active_group(Group::row().paper().band(scene.say(&band), colour), hotspot, |row| {
        row.picture(Glyph::art(icon, colour), Vec2::splat(40.0), "");
        match game.coming() {
            Some(Coming::Card(id)) => face(row, scene, id),
            _ => row.line(Line::story(scene.say(&rule))),
        }
    });
    if game.round() > 1 {
        scene.tip(text!(tip), touched.key);
    }
}

/// Adds the card's rule and story, what it does, and whom it fits as things stand.
fn face(row: &mut Panel<'_>, scene: &Scene<'_>, id: TurnCardId) {
    let (game, card) = (scene.game(), scene.game().turn_card(id));
    row.group(Group::column().centred().grow(), |words| {
        words.line(Line::body(scene.say(&card.explain())));
        let remark = if card.is_comeback() && game.in_reach_of(card).next().is_none() {
            text!("judgement-trailing", count = 0, seats = "")
        } else {
            card.story.text()
        };
        words.line(Line::note(scene.say(&remark)));
    });
    row.group(Group::column().centred().width(140.0), |side| {
        side.group(Group::row().centred(), |tags| style::effect(tags, scene, card.then, card.then));
        let fitted = game.fitted_by(id);
        let keeper = game.keeper(&fitted);
        side.group(Group::row().centred(), |pawns| {
            // Those who are far enough behind for a comeback card, and have yet to earn it, are shown faintly.
            let hopeful = game.in_reach_of(card).filter(|seat| card.is_comeback() && !fitted.contains(seat));
            for seat in hopeful {
                let meaning = scene.say(&text!("judgement-trailing", count = 1, seats = seat));
                let chip = Chip::of([scene.pawn(seat).into()]).struck(true);
                pawns.active_chip(chip, Hotspot::captioned(("fits", seat), meaning));
            }
            if fitted.is_empty() && !card.is_comeback() {
                pawns.line(Line::note(scene.say(&text!("judgement-view-fits-nobody"))).centred());
            }
            for &seat in &fitted {
                let mut chip = Chip::of([scene.pawn(seat).into()]);
                if keeper == Some(seat) {
                    chip = chip.glyph(Glyph::art(style::TURN_CARD, FADED));
                }
                let meaning =
                    scene.say(&text!("judgement-view-fits", seat = seat, keeps = keeper == Some(seat)));
                pawns.active_chip(chip, Hotspot::captioned(("fits", seat), meaning));
            }
        });
    });
}
