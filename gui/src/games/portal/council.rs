//! The sheet on which the table claims, talks and votes. Those who wait or watch see it too.

use super::chronicle::Chronicle;
use super::paper::Paper;
use super::{Scene, night, roster, style};
use crate::board::{Draft, Stage};
use crate::panel::{Chip, Group, Line, Panel};
use crate::widgets::theme::{BAD, RAISED};
use crate::widgets::{Button, Hotspot, Icon, icons};
use waxseal_engine::games::portal::{Ballot, Choice, Event, Portal, Role, Word};
use waxseal_engine::{Game, Seat, Text, text};

pub fn compose(
    stage: &mut Stage<'_>,
    scene: &Scene<'_>,
    draft: &mut Draft<'_, Portal>,
    chronicle: &Chronicle<'_>,
    ballot: &Ballot,
) {
    let (game, mut paper) = (scene.game(), Paper::new(scene, draft, ballot));
    let (title, tip) = match ballot {
        Ballot::Claims => (text!("portal-view-whose"), "portal-tip-claim"),
        Ballot::Talk if game.saviour().is_none() => {
            (text!("portal-view-first-talk"), "portal-tip-first-talk")
        }
        Ballot::Talk => (text!("portal-view-talk"), "portal-tip-talk"),
        Ballot::Election { .. } => (text!("portal-view-vote"), "portal-tip-vote"),
        Ballot::Confidence => (
            text!("portal-view-confidence", saviour = Vec::from_iter(game.saviour())),
            "portal-tip-confidence",
        ),
    };
    let key = ("portal-council", game.round(), title.id().to_owned());
    stage.sheet(Group::column().keyed(key).width(style::SHEET), None, |sheet| {
        if draft.is_asked() {
            scene.tip(text!(tip), sheet.key());
        }
        sheet.line(Line::title(scene.say(&title)).centred());
        match ballot {
            Ballot::Claims => claims(sheet, scene, &mut paper),
            Ballot::Talk => news(sheet, scene, chronicle),
            Ballot::Confidence => night::summary(sheet, scene, "portal-vote-omen"),
            Ballot::Election { .. } => {}
        }
        if *ballot != Ballot::Claims {
            reports(sheet, scene, &mut paper);
            players(sheet, scene, chronicle, &mut paper, ballot);
            sheet.group(Group::wrap().centred(), |wrap| {
                for ground in paper.grounds.clone() {
                    let choice = Choice::Because(ground);
                    let chip = Chip::new(scene.say(&ground.name())).fill(RAISED);
                    if wrap.active_chip(chip, hotspot(scene, &paper, choice).legal(true).unlit()).clicked {
                        paper.press(choice);
                    }
                }
            });
        }
    });
    stage.actions(Group::row().centred(), |row| buttons(row, scene, &mut paper));
    paper.finish(stage, scene, draft);
}

fn hotspot(scene: &Scene<'_>, paper: &Paper, choice: Choice) -> Hotspot {
    let hotspot =
        Hotspot::new(("portal-ballot", format!("{choice:?}")), scene.say(&scene.game().label(&choice)));
    hotspot
        .legal(paper.options.contains(&choice))
        .selected(paper.is_marked(choice))
        .hinted(paper.hinted() == Some(choice))
}

/// Shows the line. The first card of each kind stands for the claim to it.
fn claims(sheet: &mut Panel<'_>, scene: &Scene<'_>, paper: &mut Paper) {
    let slots = night::slots(scene);
    sheet.group(Group::shelf().centred(), |shelf| {
        for (at, slot) in slots.iter().enumerate() {
            let Some(face) = slot.face else { continue };
            let choice = Choice::Say(Word::Laid(face));
            let is_first = slots[..at].iter().all(|earlier| earlier.face != slot.face);
            let hotspot = slot.hotspot(scene, ("portal-omen", at)).legal(paper.options.contains(&choice));
            let hotspot =
                hotspot.selected(paper.is_marked(choice)).hinted(is_first && paper.hinted() == Some(choice));
            if shelf.card(slot.card(scene), hotspot).clicked {
                paper.press(choice);
            }
        }
    });
    let strays = scene.game().stray_cards();
    if strays > 0 {
        sheet.line(Line::note(scene.say(&text!("portal-view-strays", count = strays))).centred());
    }
}

/// Shows what tonight's claims have left to explain.
fn news(sheet: &mut Panel<'_>, scene: &Scene<'_>, chronicle: &Chronicle<'_>) {
    let game = scene.game();
    let Some(round) = chronicle.rounds.last().filter(|round| !round.line.is_empty()) else { return };
    for clash in round.clashes.iter().filter_map(|clash| game.tell(clash)) {
        sheet.line(Line::body(scene.say(&clash)).colour(BAD).centred());
    }
    let cards: Vec<Text> = round.unclaimed().into_iter().map(|card| game.card_name(card)).collect();
    if !cards.is_empty() {
        sheet.line(
            Line::note(scene.say(&text!(
                "portal-view-unclaimed",
                cards = cards,
                strays = game.stray_cards()
            )))
            .centred(),
        );
    }
}

/// Once a player has begun a report on a hand, it offers the other cards that he could name.
fn reports(sheet: &mut Panel<'_>, scene: &Scene<'_>, paper: &mut Paper) {
    if paper.marks.held.is_none() {
        return;
    }
    sheet.group(Group::wrap().centred(), |wrap| {
        for choice in paper.options.clone() {
            if let Choice::Say(Word::Held { card, .. }) = choice {
                let name = scene.say(&scene.game().card_name(card));
                let chip = Chip::new(if paper.is_marked(choice) { name.as_str() } else { "" })
                    .glyph(style::omen(scene, card));
                if wrap.active_chip(chip, hotspot(scene, paper, choice).explain(name).unlit()).clicked {
                    paper.press(choice);
                }
            }
        }
    });
}

/// The stance that a press on a player takes. Before the first election there is nobody to accuse yet.
fn stance_on(scene: &Scene<'_>, paper: &Paper, seat: Seat) -> Choice {
    match paper.marks.main {
        Some(main @ Choice::Say(Word::Accuse(named) | Word::Trust(named))) if named == seat => main,
        _ if scene.game().saviour().is_none() => Choice::Say(Word::Trust(seat)),
        _ => Choice::Say(Word::Accuse(seat)),
    }
}

/// The player whom a choice accuses or trusts.
fn subject(choice: Choice) -> Option<Seat> {
    if let Choice::Say(Word::Accuse(seat) | Word::Trust(seat)) = choice { Some(seat) } else { None }
}

fn players(
    sheet: &mut Panel<'_>,
    scene: &Scene<'_>,
    chronicle: &Chronicle<'_>,
    paper: &mut Paper,
    ballot: &Ballot,
) {
    sheet.group(Group::shelf().centred(), |shelf| {
        for seat in scene.game().players().seats() {
            let choice =
                if *ballot == Ballot::Talk { stance_on(scene, paper, seat) } else { Choice::Vote(seat) };
            let is_legal = paper.options.contains(&choice);
            let label = if is_legal { scene.game().label(&choice) } else { text!("plain", text = seat) };
            let is_hinted = paper.hinted().is_some_and(|hint| {
                hint == choice || (subject(hint) == Some(seat) && !paper.is_marked(choice))
            });
            let mut hotspot = Hotspot::new(("portal-player", seat), scene.say(&label))
                .legal(is_legal)
                .selected(paper.is_marked(choice))
                .hinted(is_hinted);
            if matches!(ballot, Ballot::Election { .. }) && !paper.options.is_empty() {
                hotspot = hotspot.why_not(scene.objection(&choice));
            }
            if roster::tile(shelf, scene, chronicle, seat, hotspot).clicked {
                paper.press(choice);
            }
        }
    });
}

fn buttons(row: &mut Panel<'_>, scene: &Scene<'_>, paper: &mut Paper) {
    let mut offers: Vec<(Choice, Icon, Text)> = Vec::new();
    for &choice in &paper.options {
        match choice {
            Choice::Depose(depose) => offers.push((
                choice,
                if depose { icons::CLOSE } else { style::HALO },
                scene.game().label(&choice),
            )),
            Choice::Say(Word::Is { player, role }) => {
                let icon = if role == Role::Madman { style::MADMAN } else { style::REVENANT };
                offers.push((
                    choice,
                    icon,
                    text!("portal-view-report-role", player = player, role = role.name()),
                ));
            }
            _ => {}
        }
    }
    let gazed =
        paper.marks.held.or_else(|| true_report(scene).filter(|report| paper.options.contains(report)));
    offers.extend(gazed.map(|report| (report, icons::EYE, text!("portal-view-report-gaze"))));
    if let Some(seat) = paper.marks.main.and_then(subject) {
        offers.push((Choice::Say(Word::Accuse(seat)), icons::WARNING, text!("portal-view-accuse")));
        offers.push((Choice::Say(Word::Trust(seat)), icons::FRIENDS, text!("portal-view-trust")));
    }
    for (choice, icon, label) in offers {
        let is_hinted = match (choice, paper.hinted()) {
            (Choice::Say(Word::Held { .. }), Some(Choice::Say(Word::Held { .. }))) => {
                paper.marks.held.is_none()
            }
            (_, hint) => hint == Some(choice) && !(subject(choice).is_some() && paper.is_marked(choice)),
        };
        let button =
            Button::action(scene.say(&label)).icon(icon).selected(paper.is_marked(choice)).hinted(is_hinted);
        if row.button(button).clicked {
            paper.press(choice);
        }
    }
}

/// The report of what the viewer last saw in another's hand.
fn true_report(scene: &Scene<'_>) -> Option<Choice> {
    let me = scene.me()?;
    me.private_log.iter().rev().find_map(|logged| match logged.event {
        Event::Glimpsed { of, card, .. } if of != me.seat => {
            Some(Choice::Say(Word::Held { player: of, card }))
        }
        _ => None,
    })
}
