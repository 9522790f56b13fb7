//! The strip below the board. It shows the player's cards, power and keepers, or everybody's to a spectator.

use super::Scene;
use super::moves::{Moves, Target, Tool};
use super::style::{self, BACK, KINDS, clue_icon, keeper_icon};
use crate::widgets::paint::{self, Cut};
use crate::widgets::theme::{EDGE, GOOD, MUTED, PARCHMENT};
use crate::widgets::{CardWidget, Hotspot, Icon, TextLabel, icons};
use egui::{Color32, Painter, Rect, Stroke, Ui, vec2};
use waxseal_engine::games::manor::{Choice, Clue, Keeper, Manor, Phase};
use waxseal_engine::{Seat, View, text};

/// The widest and the narrowest that an upright card is drawn.
const WIDEST: f32 = 80.0;
const NARROWEST: f32 = 66.0;
const GAP: f32 = 6.0;

/// Lays out `count` cards: upright in a row if they fit, and otherwise lying in columns.
pub fn shelf(rect: Rect, count: usize, gap: f32) -> Vec<Rect> {
    if count as f32 * (NARROWEST + gap) <= rect.width() + gap {
        return paint::row(rect, count, vec2(WIDEST, rect.height()), gap).collect();
    }
    let columns = ((rect.width() / 112.0) as usize).max(1);
    let rows = count.div_ceil(columns);
    let pitch = vec2((rect.width() + 4.0) / columns as f32, ((rect.height() + 4.0) / rows as f32).min(44.0));
    let place = |at: usize| {
        Rect::from_min_size(
            rect.min + pitch * vec2((at % columns) as f32, (at / columns) as f32),
            pitch - vec2(4.0, 4.0),
        )
    };
    (0..count).map(place).collect()
}

/// Draws a card that is too small for its name.
pub fn miniature(painter: &Painter, rect: Rect, icon: Icon, colour: Color32) {
    paint::shadow(painter, rect, 3.0, 2.0);
    painter.rect(rect, 3, PARCHMENT, Stroke::new(1.5, colour), egui::StrokeKind::Inside);
    icon.paint(painter, rect.shrink(2.5), colour);
}

pub fn own(ui: &Ui, mut rect: Rect, scene: &Scene<'_>, view: View<'_, Manor>, moves: &mut Moves<'_>) {
    let (game, hand) = (view.game, &view.secrets.hand);
    if hand.is_empty() {
        TextLabel::serif(scene.say(&text!("manor-no-hand")), 17.0).colour(MUTED).put(ui, rect);
        return;
    }
    let mut keepers = view.secrets.keepers.clone();
    keepers.sort();
    let keepers: Vec<&[Keeper]> = keepers.chunk_by(PartialEq::eq).collect();
    let share = (rect.width() - 14.0) / (hand.len() + keepers.len() + 1) as f32;
    let width = hand.len() as f32 * share.clamp(NARROWEST + GAP, WIDEST + GAP) - GAP;
    let held = rect.cut_left(width.clamp(0.0, rect.width() - 200.0), 20.0);

    for (&clue, place) in hand.iter().zip(shelf(held, hand.len(), GAP)) {
        let card = style::clue_card(scene, clue);
        let mut hotspot = card.hotspot(("hand", clue)).explain(scene.say(&super::notes::seen_by(view, clue)));
        if matches!(game.phase(), Phase::Show(_)) {
            hotspot = moves.light(hotspot, Target::Card(clue)).why_not(moves.objection(Choice::Show(clue)));
        }
        if card.show(ui, place, hotspot).clicked {
            moves.click(Target::Card(clue));
        }
    }
    ui.painter().vline(held.right() + 10.0, held.y_range(), Stroke::new(1.0, EDGE));
    let showing = moves.is_asked() && matches!(game.phase(), Phase::Show(_));
    scene.tip(text!(if showing { "manor-tip-show" } else { "manor-tip-hand" }), held);

    let count = keepers.len() + 1;
    let rect = rect.with_max_x(rect.right().min(rect.left() + count as f32 * (WIDEST + GAP) - GAP));
    let places = shelf(rect, count, GAP);
    power(ui, places[0], scene, view.seat, moves);
    for (copies, &place) in keepers.into_iter().zip(&places[1..]) {
        keeper(ui, place, scene, copies, moves);
    }
}

fn tool_spot(card: &CardWidget, tool: Tool, effect: String, moves: &Moves<'_>) -> Hotspot {
    let hotspot = card.hotspot(("tool", tool)).explain(effect).legal(moves.can_take(tool));
    hotspot.selected(moves.tool() == Some(tool)).hinted(moves.is_tool_hinted(tool))
}

fn power(ui: &Ui, place: Rect, scene: &Scene<'_>, seat: Seat, moves: &mut Moves<'_>) {
    let player = &scene.game().players()[seat];
    let Some(power) = player.suspect.map(|suspect| scene.game().rules().power(suspect)) else { return };
    let card = style::power_card(scene, power).crossed_out(player.power_used);
    let hotspot = tool_spot(&card, Tool::Power, scene.say(&power.effect()), moves);
    let why_not =
        scene.say(&text!(if player.power_used { "manor-power-spent" } else { "manor-not-its-moment" }));
    if card.show(ui, place, hotspot.why_not(why_not)).clicked {
        moves.take(Tool::Power);
    }
    if moves.can_take(Tool::Power) {
        scene.tip(text!("manor-tip-power"), place);
    }
}

fn keeper(ui: &Ui, place: Rect, scene: &Scene<'_>, copies: &[Keeper], moves: &mut Moves<'_>) {
    let (keeper, tool) = (copies[0], Tool::Keeper(copies[0]));
    let armed = moves.armed().has(keeper);
    let card = style::keeper_card(scene, keeper).corner(if copies.len() > 1 {
        copies.len().to_string()
    } else {
        String::new()
    });
    let effect = scene.game().effect(keeper);
    let effect = scene.say(&if armed { text!("manor-is-armed", effect = effect) } else { effect });
    let mut hotspot =
        tool_spot(&card, tool, effect, moves).why_not(scene.say(&text!("manor-not-its-moment")));
    if moves.can_arm(keeper) {
        hotspot = hotspot.legal(true).selected(armed).hinted(moves.hinted_arming() == Some(keeper));
    }
    if card.show(ui, place, hotspot).clicked {
        if moves.can_arm(keeper) {
            moves.toggle(keeper);
        } else {
            moves.take(tool);
        }
    }
    if armed {
        paint::token(ui.painter(), place.right_bottom() - vec2(9.0, 11.0), 20.0, icons::TICK, GOOD);
    }
    scene.tip(text!(if moves.can_arm(keeper) { "manor-tip-arm" } else { "manor-tip-keeper" }), place);
}

/// Shows each player's cards and keepers. Those that may be drawn are face up.
pub fn everybody(ui: &Ui, rect: Rect, scene: &Scene<'_>) {
    let (game, painter) = (scene.game(), ui.painter());
    let columns = paint::row(rect, game.players().len(), rect.size(), 12.0);
    for ((seat, player), mut room) in game.players().each().zip(columns) {
        let mut heading = room.cut_top(22.0, 3.0);
        scene.pawn(seat).mark(painter, heading.cut_left(18.0, 3.0).center(), 17.0);
        TextLabel::strong(scene.name(seat), 14.0).left().fit(painter, heading);

        let secrets = scene.view(seat).map(|view| view.secrets);
        let clues = secrets.map_or(&player.face_up, |secrets| &secrets.hand);
        let clue =
            |&clue: &Clue| (clue_icon(game.rules(), clue), KINDS[clue.kind()], game.rules().name(clue));
        let keepers = secrets.iter().flat_map(|secrets| &secrets.keepers);
        let keepers = keepers.map(|&keeper| (keeper_icon(keeper), CardWidget::PLUM, keeper.name()));
        let rows: [(Vec<_>, usize, Color32, f32); 2] = [
            (clues.iter().map(clue).collect(), player.hand.len().max(clues.len()), BACK, 46.0),
            (keepers.collect(), player.keepers.into(), CardWidget::PLUM, 32.0),
        ];
        for (faces, count, back, height) in rows {
            let row = room.cut_top(height, 4.0);
            let row = row.with_max_x(row.right().min(row.left() + count as f32 * height * 0.82));
            for (at, place) in paint::row(row, count, row.size(), 3.0).enumerate() {
                match faces.get(at) {
                    Some((icon, colour, name)) => {
                        miniature(painter, place, *icon, *colour);
                        let label = text!("manor-held-by", card = name.clone(), seat = seat);
                        super::caption(ui, ("open", seat, back, at), place, scene.say(&label));
                    }
                    None => CardWidget::back(painter, place, back),
                }
            }
        }
    }
}
