//! What each player has, as a table, and the last answer that anybody gave.

use super::{Scene, may_read_power, named_by, style};
use crate::board::Stage;
use crate::panel::{Chip, Group, Line, Panel};
use crate::widgets::theme::{GOLD, GOOD, MUTED, PARCHMENT, RAISED};
use crate::widgets::{Glyph, Hotspot, icons};
use egui::Color32;
use waxseal_engine::games::judgement::{Colour, Event, PowerCard, Term};
use waxseal_engine::{Seat, Text, text};

const COUNTED: [Term; 5] = [Term::Coins, Term::Supporters, Term::Black, Term::White, Term::TurnCards];

pub fn compose(centre: &mut Panel<'_>, scene: &Scene<'_>) {
    let game = scene.game();
    centre.group(Group::table().panel().keyed("standings"), |table| {
        table.row(|row| {
            row.chip(Chip::new(scene.say(&text!("judgement-view-players"))).colour(MUTED));
            for term in COUNTED {
                explained(
                    row,
                    scene,
                    ("term", term as u8),
                    Chip::of([style::sign(term, PARCHMENT)]),
                    &style::name(term),
                );
            }
            if game.has_wagers() {
                let meaning =
                    text!("judgement-view-bets-how", needed = game.content().numbers.winning_streak);
                explained(row, scene, "bets", Chip::of([Glyph::art(icons::DICE, GOOD)]), &meaning);
            }
            let star = Chip::of([Glyph::art(icons::STAR, GOLD)]);
            explained(row, scene, "score", star, &text!("judgement-view-score-how"));
        });
        for seat in game.order() {
            let lit = (game.turn() == Some(seat)).then_some(RAISED);
            table.group(Group::row().tinted(lit).keyed(("standing", seat)), |row| standing(row, scene, seat));
        }
    });
    last_answer(centre, scene);
}

fn explained(
    row: &mut Panel<'_>,
    scene: &Scene<'_>,
    key: impl std::hash::Hash + std::fmt::Debug,
    chip: Chip,
    meaning: &Text,
) {
    row.active_chip(chip, Hotspot::captioned(("standings", key), scene.say(meaning)));
}

fn standing(row: &mut Panel<'_>, scene: &Scene<'_>, seat: Seat) {
    let (game, pawn) = (scene.game(), scene.pawn(seat));
    let player = &game.players()[seat];
    let mut name = Chip::new(scene.name(seat)).glyph(pawn).colour(pawn.text_colour());
    let marks = [
        (player.power == PowerCard::FaceDown, style::POWER, GOLD),
        (player.power == PowerCard::Staked, style::POWER, GOOD),
        (player.naming().is_some(), icons::SEAL, Color32::WHITE),
        (player.turns_to_miss > 0, icons::HOURGLASS, MUTED),
    ];
    for (_, icon, colour) in marks.into_iter().filter(|&(applies, ..)| applies) {
        name = name.glyph(Glyph::art(icon, colour));
    }
    let label = scene.say(&text!("judgement-view-standing", seat = seat));
    row.active_chip(name, Hotspot::new(("standing", seat), label).explain(summary(scene, seat)).focusable());
    for term in COUNTED {
        row.chip(Chip::new(term.count(player).to_string()));
    }
    if game.has_wagers() {
        row.chip(Chip::new(format!("{}/{}", player.streak(), game.content().numbers.winning_streak)));
    }
    row.chip(Chip::new(player.score().to_string()).colour(GOLD));
}

/// Tells all that a seat has, with its power and its name as far as the viewer may know them.
fn summary(scene: &Scene<'_>, seat: Seat) -> String {
    let game = scene.game();
    let (player, Some(set)) = (&game.players()[seat], game.set_of(seat)) else { return String::new() };
    let cards: Vec<_> = player.turn_cards.iter().map(|&card| &game.turn_card(card).name).collect();
    let holdings = text!(
        "judgement-view-summary",
        coins = player.coins,
        supporters = player.supporters,
        black = player.cards(Colour::Black),
        white = player.cards(Colour::White),
        cards = cards,
        misses = player.turns_to_miss,
    );
    let state = match player.power {
        PowerCard::FaceDown => "judgement-view-power-down",
        PowerCard::Staked => "judgement-view-power-staked",
        PowerCard::FaceUp => "judgement-view-power-up",
    };
    let power = match may_read_power(scene, seat) {
        true => text!("judgement-view-power-text", power = &set.power.name, does = set.power.explain()),
        false => text!("judgement-view-power-hidden"),
    };
    let mut lines = vec![holdings, text!(state, seat = seat), power];
    lines.extend(player.naming().map(|naming| text!("judgement-named", seat = seat, worth = naming.worth)));
    if let Some(named) = named_by(scene, seat) {
        lines.push(text!("judgement-sealed-name", seat = seat, figure = &set.figures[named.index()].name));
    }
    scene.say_lines(lines)
}

/// Shows the latest answer at the table, on its black or white card.
fn last_answer(centre: &mut Panel<'_>, scene: &Scene<'_>) {
    let game = scene.game();
    let said = scene.play().log().iter().rev().find_map(|logged| {
        let Event::Coloured { seat, question, colour } = logged.event else { return None };
        let reply = game.players()[seat].answers.get(usize::from(question))?.reply;
        Some((seat, &game.asked(seat, question.into())?[reply].text, colour))
    });
    let Some((seat, answer, colour)) = said else { return };
    let (fill, ink) = style::answer_colours(colour);
    centre.group(Group::column().tinted(fill).centred().keyed("last-answer"), |card| {
        let said = text!("judgement-view-said", seat = seat, answer = answer);
        card.line(Line::story(scene.say(&said)).colour(ink).centred());
    });
}

/// Keeps the player's own counts in sight on a phone, where the table is far down the page.
pub fn purse(stage: &mut Stage<'_>, scene: &Scene<'_>) {
    let (Some(seat), true) = (scene.player(), scene.is_remote()) else { return };
    let player = &scene.game().players()[seat];
    stage.status(Group::row().centred(), |row| {
        for term in [Term::Coins, Term::Supporters] {
            let chip = Chip::new(term.count(player).to_string()).glyph(style::sign(term, PARCHMENT));
            explained(row, scene, ("own", term as u8), chip, &style::name(term));
        }
        let score = Chip::new(player.score().to_string()).glyph(Glyph::art(icons::STAR, GOLD));
        explained(row, scene, "own-score", score, &text!("judgement-view-points", n = player.score()));
    });
}
