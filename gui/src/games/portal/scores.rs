//! The final scores: each role, each score term by term, and who laid which grey card.

use super::{GAP, Scene, roster, style};
use crate::widgets::paint::{self, Cut};
use crate::widgets::theme::{BAD, EDGE, GOLD, GOOD, MUTED, PANEL, PARCHMENT, RAISED, rgb};
use crate::widgets::{Button, Hotspot, Say, TextLabel, icons};
use egui::{Align2, Rect, Sense, Stroke, StrokeKind, Ui, vec2};
use waxseal_engine::games::portal::{Deck, Fate, Role};
use waxseal_engine::{Game, Seat, text};

pub fn show(ui: &Ui, over: Rect, mut below: Rect, scene: &Scene<'_>, put_away: &mut bool) {
    let game = scene.game();
    if let Some(madman) = game.madman()
        && game.ending().is_some()
        && !*put_away
    {
        ui.interact(over, ui.id().with("scores"), Sense::CLICK | Sense::DRAG);
        ui.painter().rect_filled(over, 10, PANEL.gamma_multiply(0.9));
        let count = game.players().len();
        let places = paint::row(over.shrink(GAP + 2.0), count, vec2(190.0, 340.0), GAP);
        for (seat, place) in Seat::all(count).zip(places) {
            column(ui, place, scene, seat, madman);
        }
    }
    paint::panel(ui.painter(), below);
    below = below.shrink2(vec2(10.0, 6.0));
    let mut heading = below.cut_top(28.0, 2.0);
    let switch =
        Button::plain(scene.say(&text!("portal-view-scores", shown = !*put_away))).key("portal-scores");
    *put_away ^= switch.at(ui, heading.cut_right(150.0, GAP)).clicked();
    TextLabel::title(ui.word("portal-view-ledger"), 17.0).colour(GOLD).left().put(ui, heading);
    laid_cards(ui, below, scene);
}

fn column(ui: &Ui, rect: Rect, scene: &Scene<'_>, seat: Seat, madman: Seat) {
    let (game, painter, has_won) = (scene.game(), ui.painter(), scene.has_won(seat));
    let ground = if seat == madman { rgb(0x4A2230) } else { RAISED };
    painter.rect(
        rect,
        9,
        ground,
        Stroke::new(if has_won { 2.0 } else { 1.0 }, if has_won { GOLD } else { EDGE }),
        StrokeKind::Inside,
    );
    let mut room = rect.shrink(7.0);
    let head = room.cut_top(44.0, 2.0);
    scene.pawn(seat).piece(painter, head.center(), 40.0, Some(roster::figure(scene, seat)));
    let fate = match game.players()[seat].fate {
        Fate::Dead => Some((style::TOMBSTONE, BAD)),
        Fate::Left => Some((style::PORTAL, style::ARCANE)),
        Fate::Playing => None,
    };
    for (sign, side) in [(has_won.then_some((icons::CROWN, GOLD)), -40.0), (fate, 40.0)] {
        if let Some((icon, colour)) = sign {
            icon.paint_at(painter, head.center() + vec2(side, 0.0), 24.0, colour);
        }
    }
    if has_won {
        Hotspot::new(("portal-won", seat), scene.say(&text!("outcome-winner", name = seat))).show(ui, head);
    }
    TextLabel::strong(scene.name(seat), 15.0)
        .colour(scene.pawn(seat).text_colour())
        .put(ui, room.cut_top(38.0, 0.0));
    let role = if seat == madman { Role::Madman } else { Role::Revenant };
    let part = text!("portal-view-part", role = role.name(), saviour = game.saviour() == Some(seat));
    TextLabel::serif(scene.say(&part), 15.0)
        .colour(if seat == madman { BAD } else { MUTED })
        .put(ui, room.cut_top(20.0, 4.0));

    let total = scene.say(&text!("portal-view-points", points = game.points(seat, madman)));
    TextLabel::title(total, 22.0)
        .colour(if has_won { GOLD } else { PARCHMENT })
        .put(ui, room.cut_bottom(30.0, 0.0));
    for term in game.score(seat, madman) {
        let mut line = room.cut_top(30.0, 0.0);
        painter.hline(line.x_range(), line.top(), Stroke::new(1.0, EDGE));
        let points = TextLabel::strong(format!("{:+}", term.points).replace('-', "−"), 15.0)
            .align(Align2::RIGHT_CENTER);
        points.colour(if term.points < 0 { BAD } else { GOOD }).put(ui, line.cut_right(26.0, 0.0));
        TextLabel::plain(scene.say(&term.reason), 13.0).left().put(ui, line);
    }
}

/// Shows a row for each player, with the grey card that they laid in each round.
fn laid_cards(ui: &Ui, mut room: Rect, scene: &Scene<'_>) {
    let (game, painter) = (scene.game(), ui.painter());
    let height = (room.height() / game.players().len() as f32).min(32.0);
    for seat in game.players().seats() {
        let mut row = room.cut_top(height, 0.0);
        scene.pawn(seat).mark(painter, row.cut_left(16.0, GAP).center(), 15.0);
        TextLabel::strong(scene.name(seat), 13.5)
            .colour(scene.pawn(seat).text_colour())
            .left()
            .fit(painter, row.cut_left(190.0, GAP));
        let Some(view) = scene.view(seat) else {
            TextLabel::plain(ui.word("portal-view-still-sealed"), 13.0)
                .colour(MUTED)
                .left()
                .fit(painter, row);
            continue;
        };
        let pitch = (row.width() / game.round() as f32).min(46.0);
        for &(round, face) in &view.secrets.laid {
            let place = Rect::from_min_size(
                row.min + vec2(pitch * (round as f32 - 2.0), 1.0),
                vec2(pitch - 2.0, height - 2.0),
            );
            let effect = game.rules().design(face).effect;
            style::miniature(
                painter,
                place,
                style::card_icon(scene, face),
                style::deck(if effect.is_harmful() { Deck::Red } else { Deck::Grey }),
            );
            let label = text!("portal-view-laid-in", seat = seat, card = game.card_name(face), round = round);
            Hotspot::new(("portal-ledger", seat, round), scene.say(&label))
                .explain(scene.say(&effect.sentence()))
                .focusable()
                .show(ui, place);
        }
    }
}
