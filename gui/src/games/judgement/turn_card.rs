//! The card that lies face up, and will end the round.

use super::{Scene, style};
use crate::widgets::paint::{self, Cut};
use crate::widgets::theme::{FADED, PARCHMENT, SEPIA, WAX, rgb};
use crate::widgets::{CardWidget, Hotspot, Icon, TextLabel, icons, motion};
use egui::{Color32, CornerRadius, Painter, Rect, Stroke, StrokeKind, Ui, vec2};
use waxseal_engine::games::judgement::{Coming, Deed, Measure, Target, TurnCard};
use waxseal_engine::{Game, Text, text};

const SLATE: Color32 = rgb(0x3B3552);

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
    text!("judgement-view-card-rule", to = card.to.explain(), then = card.then.describe())
}

/// Every turn card, for the page of help.
pub fn help(scene: &Scene<'_>) -> Vec<CardWidget> {
    let cards = scene.game().content().turn_cards.iter().map(|card| {
        CardWidget::new(scene.say(&card.name.text()), icon_of(card))
            .text(scene.say(&rule_of(card)))
            .colour(SLATE)
    });
    let last = CardWidget::new(scene.say(&text!("judgement-title")), style::GAVEL).colour(WAX);
    cards.chain([last.text(scene.say(&text!("judgement-view-final-rule")))]).collect()
}

pub fn show(ui: &Ui, mut rect: Rect, scene: &Scene<'_>) {
    let game = scene.game();
    let Some(coming) = game.coming() else { return };
    rect.max.y = rect.max.y.min(rect.min.y + 340.0);
    rect.min += vec2(4.0, 0.0);
    rect.max.y -= 4.0;
    let to_come = game.rounds() - game.round();
    for under in (1..=to_come.min(2)).rev() {
        CardWidget::back(ui.painter(), rect.translate(vec2(-2.5, 2.5) * under as f32), SLATE);
    }

    let turned = motion::since_change(ui, "judgement-turn-card", game.round());
    let edge_on = Rect::from_center_size(rect.center(), rect.size() * vec2(turned, 1.0));
    let painter = ui.painter().with_clip_rect(edge_on.expand(8.0));
    let (name, rule) = match coming {
        Coming::Card(id) => {
            let card = game.turn_card(id);
            let mut room = frame(&painter, rect, scene, &card.name.text(), SLATE);
            let fitted = game.fitted_by(id);
            let now = room.cut_bottom(22.0, 0.0);
            if fitted.is_empty() {
                TextLabel::plain(scene.say(&text!("judgement-view-fits-nobody")), 13.0)
                    .colour(FADED)
                    .fit(&painter, now);
            } else {
                let mut now = now.shrink2(vec2(4.0, 0.0));
                for &seat in fitted.iter().rev() {
                    scene.pawn(seat).mark(&painter, now.cut_right(17.0, 1.0).center(), 17.0);
                }
                TextLabel::plain(scene.say(&text!("judgement-view-fits")), 13.0)
                    .colour(FADED)
                    .left()
                    .fit(&painter, now);
            }
            style::effect(&painter, room.cut_bottom(32.0, 0.0), scene, card.then, card.then);
            TextLabel::strong(scene.say(&card.to.explain()), 15.0)
                .colour(SEPIA)
                .fit(&painter, room.cut_bottom(54.0, 0.0));
            // On a low stage the picture is dropped first, and then the story.
            let mut story = room;
            if room.height() >= 76.0 {
                icon_of(card).paint(&painter, story.cut_top(room.height() - 50.0, 0.0).shrink(2.0), SLATE);
            }
            if room.height() >= 36.0 {
                TextLabel::serif(scene.say(&card.story.text()), 14.0).colour(FADED).fit(&painter, story);
            } else {
                icon_of(card).paint(&painter, room, SLATE);
            }
            (card.name.text(), text!("judgement-view-card-now", rule = rule_of(card), seats = fitted))
        }
        Coming::FinalJudgement => {
            let (name, rule) = (text!("judgement-title"), text!("judgement-view-final-rule"));
            let mut room = frame(&painter, rect, scene, &name, WAX);
            TextLabel::serif(scene.say(&rule), 16.0).colour(SEPIA).fit(&painter, room.cut_bottom(90.0, 0.0));
            style::GAVEL.paint(&painter, room.shrink(10.0), WAX);
            (name, rule)
        }
    };
    Hotspot::new("turn-card", scene.say(&name))
        .explain(scene.say(&rule))
        .focusable()
        .radius(10.0)
        .show(ui, rect);
    if coming == Coming::FinalJudgement {
        scene.tip(text!("judgement-tip-last-round"), rect);
    } else if game.round() > 1 {
        scene.tip(text!("judgement-tip-turn-card"), rect);
    }
}

/// Paints the card's paper and its heading, and returns the room that is left.
fn frame(painter: &Painter, rect: Rect, scene: &Scene<'_>, name: &Text, colour: Color32) -> Rect {
    paint::parchment(painter, rect, 10.0);
    let mut room = rect.shrink(5.0);
    painter.rect_stroke(room, 6, Stroke::new(1.0, colour), StrokeKind::Inside);
    let mut band = room.cut_top(60.0, 2.0);
    painter.rect_filled(band, CornerRadius { sw: 0, se: 0, ..6.into() }, colour);
    let when = text!("judgement-view-after-round", round = scene.game().round(), of = scene.game().rounds());
    TextLabel::plain(scene.say(&when), 12.5)
        .colour(PARCHMENT.gamma_multiply(0.8))
        .fit(painter, band.cut_top(20.0, -2.0));
    TextLabel::title(scene.say(name), 17.0).fit(painter, band.shrink2(vec2(3.0, 0.0)));
    room.shrink(3.0)
}
