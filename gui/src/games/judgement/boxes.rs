//! Each player's box: their mask, their belongings, and the last thing that they did.

use super::{Draft, GAP, Scene, cameo, figure_of, may_read_power, offering, style};
use crate::widgets::paint::{self, Cut};
use crate::widgets::theme::{EDGE, GOLD, INK, MUTED, PANEL, PARCHMENT, RAISED};
use crate::widgets::{CardWidget, Hotspot, Icon, TextLabel, icons, motion};
use egui::{Color32, Painter, Rect, Stroke, StrokeKind, Ui, vec2};
use waxseal_engine::games::judgement::{Choice, Colour, Event, Judgement, PowerCard};
use waxseal_engine::{Seat, Text, text};

pub const HEIGHT: f32 = 112.0;

/// Where each seat's box is, in the order of play.
pub fn places(within: Rect, game: &Judgement) -> Vec<(Seat, Rect)> {
    game.order().zip(paint::row(within, game.players().len(), vec2(300.0, HEIGHT), GAP)).collect()
}

/// Shows the seat's box, and returns whether the player asked to visit it.
pub fn show(
    ui: &Ui,
    rect: Rect,
    scene: &Scene<'_>,
    draft: &mut Draft<'_>,
    seat: Seat,
    visited: bool,
) -> bool {
    let (painter, game) = (ui.painter(), scene.game());
    let (player, set, pawn) = (&game.players()[seat], game.set_of(seat), scene.pawn(seat));
    let edge =
        if game.turn() == Some(seat) { Stroke::new(2.0, pawn.colour()) } else { Stroke::new(1.0, EDGE) };
    paint::shadow(painter, rect, 9.0, 4.0);
    painter.rect(rect, 9, if visited { RAISED } else { PANEL }, edge, StrokeKind::Inside);

    let mut room = rect.shrink(6.0);
    last_deed(painter, room.cut_bottom(31.0, 4.0), scene, seat);
    let look = set.zip(figure_of(scene, seat)).map(|(set, figure)| &set.figures[figure.index()].look);
    let ground = set.map_or(CardWidget::PLUM, |set| style::colour_of(set.emblem));
    cameo::unmask(painter, seat, room.cut_left(54.0, 6.0), look, ground);
    let mut heading = room.cut_top(22.0, 1.0);
    pawn.mark(painter, heading.cut_left(14.0, 4.0).center(), 14.0);
    TextLabel::strong(scene.name(seat), 16.0).colour(pawn.text_colour()).left().fit(painter, heading);
    answers(painter, room.cut_bottom(15.0, 2.0), scene, seat);

    let poaching = matches!(draft.picked(), [Choice::Poach(_)]) && game.turn() != Some(seat);
    let touch = if poaching {
        let hotspot = Hotspot::new(("box", seat), scene.say(&text!("judgement-view-poach", seat = seat)));
        offering(hotspot, scene, draft, Choice::Poach(seat)).radius(9.0).show(ui, rect)
    } else {
        let hotspot = Hotspot::new(("box", seat), scene.say(&text!("judgement-view-visit", seat = seat)));
        hotspot
            .explain(scene.say(&summary(game, seat)))
            .legal(set.is_some())
            .unlit()
            .radius(9.0)
            .show(ui, rect)
    };

    let counts = [
        (style::COINS, GOLD, player.coins),
        (style::SUPPORTERS, style::CROWD, player.supporters),
        (style::TURN_CARD, PARCHMENT, player.turn_cards.len() as u8),
    ];
    power(ui, room.cut_right(20.0, 2.0), scene, seat);
    for (place, (icon, colour, count)) in paint::row(room, 3, vec2(room.width(), 24.0), 2.0).zip(counts) {
        tally(painter, place, seat, icon, colour, count);
    }
    if poaching && touch.clicked {
        draft.pick(Choice::Poach(seat));
    }
    touch.clicked && !poaching
}

fn summary(game: &Judgement, seat: Seat) -> Text {
    let player = &game.players()[seat];
    let cards: Vec<_> = player.turn_cards.iter().map(|&card| &game.turn_card(card).name).collect();
    text!(
        "judgement-view-summary",
        coins = player.coins,
        supporters = player.supporters,
        black = player.cards(Colour::Black),
        white = player.cards(Colour::White),
        cards = cards,
        misses = player.turns_to_miss,
    )
}

/// Draws a count, which flashes when it changes.
fn tally(painter: &Painter, mut rect: Rect, seat: Seat, icon: Icon, colour: Color32, count: u8) {
    let flare = 1.0 - motion::since_change(painter.ctx(), ("tally", seat, icon.name), count);
    let sign = rect.cut_left(19.0, 3.0);
    paint::halo(painter, sign.center(), 26.0, colour.gamma_multiply(flare));
    icon.paint(painter, sign, colour);
    TextLabel::strong(count.to_string(), 17.0).left().fit(painter, rect);
}

fn power(ui: &Ui, rect: Rect, scene: &Scene<'_>, seat: Seat) {
    let Some(set) = scene.game().set_of(seat) else { return };
    let (state, card) = (scene.game().players()[seat].power, paint::fitted(rect, vec2(3.0, 4.0)));
    let (fill, ink, id) = match state {
        PowerCard::FaceDown => (style::colour_of(set.emblem), GOLD, "judgement-view-power-down"),
        PowerCard::Staked => (GOLD, INK, "judgement-view-power-staked"),
        PowerCard::FaceUp => (INK, MUTED.gamma_multiply(0.6), "judgement-view-power-up"),
    };
    ui.painter().rect(card, 3, fill, Stroke::new(1.0, ink), StrokeKind::Inside);
    style::POWER.paint(ui.painter(), card.shrink(2.0), ink);
    let explanation = if may_read_power(scene, seat) {
        text!("judgement-view-power-text", power = &set.power.name, does = set.power.explain())
    } else {
        text!("judgement-view-power-hidden")
    };
    let hotspot = Hotspot::new(("power", seat), scene.say(&text!(id, seat = seat)));
    hotspot.explain(scene.say(&explanation)).focusable().radius(3.0).show(ui, card);
}

/// Draws a small card for each answer, and an empty place for each question to come.
fn answers(painter: &Painter, rect: Rect, scene: &Scene<'_>, seat: Seat) {
    let Some(set) = scene.game().set_of(seat) else { return };
    let kept = &scene.game().players()[seat].answers;
    for (number, place) in paint::row(rect, set.questions.len(), rect.size(), 3.0).enumerate() {
        if let Some(kept) = kept.get(number) {
            style::answer_card(painter, place, kept.colour);
        } else {
            painter.rect_filled(place.shrink2(vec2(0.0, 6.0)), 1, EDGE);
        }
    }
}

/// Draws the seat's latest action. An answer is shown on its black or white card.
fn last_deed(painter: &Painter, rect: Rect, scene: &Scene<'_>, seat: Seat) {
    let game = scene.game();
    let deed = scene.play().log().iter().rev().find_map(|logged| {
        let (doer, words, colour) = match logged.event {
            Event::Coloured { seat, question, colour } => {
                let reply = game.players()[seat].answers[usize::from(question)].reply;
                (seat, game.set_of(seat)?.questions[usize::from(question)][reply].text.text(), Some(colour))
            }
            Event::TookCoin { seat } => (seat, text!("judgement-view-did-coin"), None),
            Event::Bought { seat, supporters, .. } => {
                (seat, text!("judgement-view-did-buy", n = supporters), None)
            }
            Event::Passed { seat } => (seat, text!("judgement-view-did-pass"), None),
            Event::MissedTurn { seat } => (seat, text!("judgement-view-did-miss"), None),
            Event::ChoseSet { seat, .. } => (seat, game.set_of(seat)?.blurb.text(), None),
            _ => return None,
        };
        (doer == seat).then_some((logged.step, words, colour))
    });
    let turned = motion::since_change(painter.ctx(), ("deed", seat), deed.as_ref().map(|(step, ..)| step));
    let Some((_, words, colour)) = deed else { return };
    let card = Rect::from_center_size(rect.center(), rect.size() * vec2(1.0, turned));
    let ink = colour.map_or(MUTED, |colour| style::answer_card(painter, card, colour));
    let mut room = rect.shrink2(vec2(4.0, 0.0));
    if game.players()[seat].turns_to_miss > 0 {
        icons::HOURGLASS.paint(painter, room.cut_right(16.0, 0.0), ink);
    }
    TextLabel::serif(scene.say(&words), 14.0).colour(ink).fit(&painter.with_clip_rect(card), room);
}
