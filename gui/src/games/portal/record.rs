//! The page of nights: each one's cards, and what each player claimed, said and voted.

use super::chronicle::{Chronicle, Round};
use super::style::told;
use super::{Scene, roster, style};
use crate::board::Stage;
use crate::panel::{Chip, Group, Line, Panel};
use crate::widgets::theme::{BAD, GOOD, MUTED};
use crate::widgets::{Button, Glyph, Hotspot, Icon, icons};
use waxseal_engine::games::portal::Event;
use waxseal_engine::{Seat, Text, text};

/// What the table's cells show.
#[derive(Clone, Copy, Debug, Hash, PartialEq)]
enum Topic {
    Claims,
    Talk,
    Votes,
    Cards,
    /// The cards that were really laid, as far as the viewer knows them.
    Truth,
}

impl Topic {
    fn look(self) -> (Icon, Text) {
        match self {
            Self::Claims => (icons::QUILL, text!("portal-view-topic-claims")),
            Self::Talk => (icons::SPEECH, text!("portal-view-topic-talk")),
            Self::Votes => (icons::HAND, text!("portal-view-topic-votes")),
            Self::Cards => (style::DRAW, text!("portal-view-topic-cards")),
            Self::Truth => (icons::EYE, text!("portal-view-ledger")),
        }
    }
}

#[derive(Default)]
pub struct RecordPage {
    topic: Option<Topic>,
}

impl RecordPage {
    pub fn compose(&mut self, stage: &mut Stage<'_>, scene: &Scene<'_>, chronicle: &Chronicle<'_>) {
        let talks = scene.game().rules().switches().talk;
        let topics = [
            (Topic::Truth, scene.is_open()),
            (Topic::Claims, talks),
            (Topic::Talk, talks),
            (Topic::Cards, true),
            (Topic::Votes, true),
        ];
        let topics: Vec<Topic> =
            topics.into_iter().filter(|&(_, exists)| exists).map(|(topic, _)| topic).collect();
        let topic = self.topic.filter(|topic| topics.contains(topic)).unwrap_or(topics[0]);
        stage.page(scene.say(&text!("portal-view-nights")), style::MOON, Group::column().panel(), |page| {
            page.group(Group::row().centred(), |row| {
                for &other in &topics {
                    let (icon, name) = other.look();
                    let button =
                        Button::plain(scene.say(&name)).only_icon(icon).key(other).selected(other == topic);
                    if row.button(button).clicked {
                        self.topic = Some(other);
                    }
                }
            });
            page.line(Line::note(scene.say(&topic.look().1)).centred());
            page.group(Group::table().grow(), |table| {
                if topic != Topic::Cards {
                    heading(table, scene, chronicle);
                }
                for round in chronicle
                    .rounds
                    .iter()
                    .rev()
                    .filter(|round| round.number > 1 || matches!(topic, Topic::Talk | Topic::Votes))
                {
                    table.group(Group::row().keyed(("portal-night", round.number)), |row| {
                        cells(row, scene, round, topic)
                    });
                }
            });
        });
    }
}

fn heading(table: &mut Panel<'_>, scene: &Scene<'_>, chronicle: &Chronicle<'_>) {
    table.row(|row| {
        row.chip(Chip::of([Glyph::art(style::MOON, MUTED)]));
        for seat in scene.game().players().seats() {
            let hotspot = Hotspot::new(
                ("portal-dossier", seat),
                scene.say(&text!("portal-view-record-of", seat = seat)),
            );
            row.active_chip(
                Chip::of([scene.pawn(seat).into()]),
                hotspot.explain(roster::dossier(scene, chronicle, seat)).focusable(),
            );
        }
    });
}

fn cells(row: &mut Panel<'_>, scene: &Scene<'_>, round: &Round<'_>, topic: Topic) {
    let name = scene.say(&text!("portal-view-night", round = round.number));
    let about = told(scene, &[&round.clashes[..], &round.outcomes[..]].concat());
    row.active_chip(
        Chip::new(round.number.to_string()),
        Hotspot::new(("portal-round", round.number), name).explain(about),
    );
    if topic == Topic::Cards {
        let cards: Vec<_> = round.line.iter().copied().chain(round.red.map(|card| (card, false))).collect();
        let names: Vec<Text> = cards
            .iter()
            .map(|&(card, cancelled)| {
                text!("portal-view-omen-in-list", card = scene.game().card_name(card), cancelled = cancelled)
            })
            .collect();
        let glyphs = cards.iter().map(|&(card, cancelled)| {
            if cancelled {
                Glyph::art(style::card_icon(scene, card), MUTED)
            } else {
                style::omen(scene, card)
            }
        });
        row.active_chip(
            Chip::of(glyphs),
            Hotspot::captioned(("portal-line", round.number), scene.say(&text!("plain", text = names))),
        );
        return;
    }
    for seat in round.entries.seats() {
        match cell(scene, round, seat, topic) {
            Some((chip, label)) => {
                row.active_chip(chip, Hotspot::captioned(("portal-entry", round.number, seat), label));
            }
            None => row.chip(Chip::default()),
        }
    }
}

fn cell(scene: &Scene<'_>, round: &Round<'_>, seat: Seat, topic: Topic) -> Option<(Chip, String)> {
    let (game, entry) = (scene.game(), &round.entries[seat]);
    let alarm = |is_alarming: bool| is_alarming.then(|| BAD.gamma_multiply(0.8));
    let about =
        |id, card| scene.say(&text!(id, seat = seat, card = game.card_name(card), round = round.number));
    Some(match topic {
        Topic::Claims => {
            let card = entry.claim?;
            (
                Chip::of([style::omen(scene, card)]).fill(alarm(entry.clashed)),
                about("portal-view-claimed-in", card),
            )
        }
        Topic::Truth => {
            let &(_, card) =
                scene.view(seat)?.secrets.laid.iter().find(|(number, _)| *number == round.number)?;
            let has_lied = entry.claim.is_some_and(|claim| claim != card);
            let lie = entry.claim.filter(|_| has_lied).map(|claim| about("portal-view-claimed-in", claim));
            let label = [Some(about("portal-view-laid-in", card)), lie]
                .into_iter()
                .flatten()
                .collect::<Vec<_>>()
                .join("\n");
            (Chip::of([style::omen(scene, card)]).fill(alarm(has_lied)), label)
        }
        Topic::Talk => {
            let chip = roster::stance(scene, entry.remarks.last()?)
                .unwrap_or_else(|| Chip::of([Glyph::art(icons::EYE, MUTED)]));
            (chip, told(scene, &entry.remarks))
        }
        _ => {
            let is_deposing =
                entry.votes.iter().any(|vote| matches!(vote, Event::Judged { depose: true, .. }));
            let glyph = match **entry.votes.last()? {
                Event::Voted { candidate, .. } => scene.pawn(candidate).into(),
                Event::Judged { depose: true, .. } => Glyph::art(icons::CLOSE, egui::Color32::WHITE),
                _ => Glyph::art(icons::TICK, GOOD),
            };
            (Chip::of([glyph]).fill(alarm(is_deposing)), told(scene, &entry.votes))
        }
    })
}
