//! The player's cards, power and keepers, or everybody's for a spectator.

use super::Scene;
use super::moves::{Moves, Target, Tool};
use super::style::{self, BACK, KINDS, clue_icon, keeper_icon};
use crate::board::Stage;
use crate::panel::{Chip, Group, Line, Panel};
use crate::widgets::theme::{GOOD, MUTED};
use crate::widgets::{CardWidget, Glyph, Hotspot, icons};
use waxseal_engine::games::manor::{Choice, Clue, Keeper, Manor, Phase};
use waxseal_engine::{Seat, View, text};

pub fn own(stage: &mut Stage<'_>, scene: &Scene<'_>, view: View<'_, Manor>, moves: &mut Moves<'_>) {
    if view.secrets.hand.is_empty() {
        let waiting = Line::story(scene.say(&text!("manor-no-hand"))).colour(MUTED).centred();
        return stage.hand(Group::column().centred(), |panel| panel.line(waiting));
    }
    let mut keepers = view.secrets.keepers.clone();
    keepers.sort();
    stage.hand(Group::row(), |row| {
        row.shelf(|shelf| clues(shelf, scene, view, moves));
        row.shelf(|shelf| {
            power(shelf, scene, view.seat, moves);
            for copies in keepers.chunk_by(PartialEq::eq) {
                keeper(shelf, scene, copies, moves);
            }
        });
    });
}

fn clues(shelf: &mut Panel<'_>, scene: &Scene<'_>, view: View<'_, Manor>, moves: &mut Moves<'_>) {
    let is_shown = matches!(view.game.phase(), Phase::Show(_));
    for &clue in &view.secrets.hand {
        let card = style::clue_card(scene, clue);
        let mut hotspot = card.hotspot(("hand", clue)).explain(scene.say(&super::notes::seen_by(view, clue)));
        if is_shown {
            hotspot = moves.light(hotspot, Target::Card(clue)).why_not(moves.objection(Choice::Show(clue)));
        }
        if shelf.card(card, hotspot).clicked {
            moves.click(Target::Card(clue));
        }
    }
    scene.tip(
        text!(if is_shown && moves.is_asked() { "manor-tip-show" } else { "manor-tip-hand" }),
        shelf.key(),
    );
}

fn tool_spot(card: &CardWidget, tool: Tool, effect: String, moves: &Moves<'_>) -> Hotspot {
    let hotspot = card.hotspot(("tool", tool)).explain(effect).legal(moves.can_take(tool));
    hotspot.selected(moves.tool() == Some(tool)).hinted(moves.is_tool_hinted(tool))
}

fn power(shelf: &mut Panel<'_>, scene: &Scene<'_>, seat: Seat, moves: &mut Moves<'_>) {
    let player = &scene.game().players()[seat];
    let Some(power) = player.suspect.map(|suspect| scene.game().rules().power(suspect)) else { return };
    let card = style::power_card(scene, power).crossed_out(player.power_used);
    let hotspot = tool_spot(&card, Tool::Power, scene.say(&power.effect()), moves);
    let why_not =
        scene.say(&text!(if player.power_used { "manor-power-spent" } else { "manor-not-its-moment" }));
    let touched = shelf.card(card, hotspot.why_not(why_not));
    if touched.clicked {
        moves.take(Tool::Power);
    }
    if moves.can_take(Tool::Power) {
        scene.tip(text!("manor-tip-power"), touched.key);
    }
}

fn keeper(shelf: &mut Panel<'_>, scene: &Scene<'_>, copies: &[Keeper], moves: &mut Moves<'_>) {
    let (keeper, tool) = (copies[0], Tool::Keeper(copies[0]));
    let armed = moves.armed().has(keeper);
    let count = if copies.len() > 1 { copies.len().to_string() } else { String::new() };
    let card =
        style::keeper_card(scene, keeper).corner(count).mark(armed.then(|| Glyph::token(icons::TICK, GOOD)));
    let effect = scene.game().effect(keeper);
    let effect = scene.say(&if armed { text!("manor-is-armed", effect = effect) } else { effect });
    let mut hotspot =
        tool_spot(&card, tool, effect, moves).why_not(scene.say(&text!("manor-not-its-moment")));
    if moves.can_arm(keeper) {
        hotspot = hotspot.legal(true).selected(armed).hinted(moves.hinted_arming() == Some(keeper));
    }
    let touched = shelf.card(card, hotspot);
    if touched.clicked && moves.can_arm(keeper) {
        moves.toggle(keeper);
    } else if touched.clicked {
        moves.take(tool);
    }
    scene.tip(text!(if moves.can_arm(keeper) { "manor-tip-arm" } else { "manor-tip-keeper" }), touched.key);
}

/// Shows each player's cards and keepers. Those that may be drawn are face up.
pub fn everybody(stage: &mut Stage<'_>, scene: &Scene<'_>) {
    let players = scene.game().players();
    // A browser leaves out the hands that are all face down, which gives its board more room.
    let is_shown =
        |&seat: &Seat| !scene.is_remote() || scene.view(seat).is_some() || !players[seat].face_up.is_empty();
    let seats: Vec<Seat> = players.seats().filter(is_shown).collect();
    if seats.is_empty() {
        return;
    }
    stage.hand(Group::shelf().grow(), |shelf| {
        for seat in seats {
            shelf.group(Group::column().width(150.0), |column| {
                column.chip(Chip::new(scene.name(seat)).glyph(scene.pawn(seat)));
                column.group(Group::wrap(), |cards| held(cards, scene, seat));
            });
        }
    });
}

fn held(cards: &mut Panel<'_>, scene: &Scene<'_>, seat: Seat) {
    let (rules, player) = (scene.game().rules(), &scene.game().players()[seat]);
    let secrets = scene.view(seat).map(|view| view.secrets);
    let clue = |&clue: &Clue| (Glyph::token(clue_icon(rules, clue), KINDS[clue.kind()]), rules.name(clue));
    let keeper = |&keeper: &Keeper| (Glyph::token(keeper_icon(keeper), CardWidget::PLUM), keeper.name());
    let clues: Vec<_> = secrets.map_or(&player.face_up, |secrets| &secrets.hand).iter().map(clue).collect();
    let keepers: Vec<_> = secrets.iter().flat_map(|secrets| &secrets.keepers).map(keeper).collect();
    for (faces, count, colour) in
        [(clues, player.hand.len(), BACK), (keepers, player.keepers.into(), CardWidget::PLUM)]
    {
        let face_down = count.saturating_sub(faces.len());
        for (at, (glyph, name)) in faces.into_iter().enumerate() {
            let label = scene.say(&text!("manor-held-by", card = name, seat = seat));
            cards.active_chip(Chip::of([glyph]), Hotspot::captioned(("open", seat, colour, at), label));
        }
        if face_down > 0 {
            cards.chip(Chip::of(vec![Glyph::Back { colour }; face_down]));
        }
    }
}
