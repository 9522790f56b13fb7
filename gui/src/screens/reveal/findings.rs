//! Turns an audit into what the verdict page shows.

use crate::widgets::theme::{BAD, GOLD, GOOD, MUTED};
use crate::widgets::{Icon, icons};
use egui::Color32;
use waxseal_engine::{GameStep, Seat, Text, text};
use waxseal_protocol::{Audit, Checked, Conduct, RecordStep, Verdict};

/// An audit's results, as messages for players.
pub struct Findings {
    pub verdict: Verdict,
    pub title: Text,
    /// What was checked, or what could not be.
    pub summary: Text,
    pub phrase: String,
    pub players: Vec<PlayerFindings>,
    pub winners: Vec<Seat>,
    /// Why they won, or why nobody did. A game that has a cheat or no end has no such sentence.
    pub why: Option<Text>,
    pub lies: Vec<LieNote>,
    /// Notes on who did not open, on takeovers, and on content that is not built in.
    pub notes: Vec<Text>,
}

pub struct PlayerFindings {
    pub name: String,
    pub fingerprint: String,
    /// Whether the record holds the player's secrets. A cheat's may or may not be there.
    pub opened: bool,
    conduct: Conduct,
    /// How often each face came up.
    pub dice: [u32; 6],
}

pub struct LieNote {
    /// The number of the game's steps before the lie.
    pub position: GameStep,
    /// Who said what, and what was true.
    pub text: Text,
}

/// A verdict's icon, colour and message id.
pub fn verdict_style(verdict: Verdict) -> (Icon, Color32, &'static str) {
    match verdict {
        Verdict::Fair => (icons::TICK, GOOD, "verdict-fair"),
        Verdict::Cheated => (icons::WARNING, BAD, "verdict-cheated"),
        Verdict::Incomplete => (icons::HOURGLASS, GOLD, "verdict-incomplete"),
        Verdict::Damaged => (icons::CLOSE, MUTED, "verdict-damaged"),
    }
}

impl Findings {
    /// `index` must be that of the audit's own replay.
    pub fn of(audit: &Audit, index: &super::index::ReplayIndex) -> Self {
        let terms = &audit.terms;
        let dice = index.end.dice();
        let players = Seat::all(terms.seats.len()).zip(&terms.seats).map(|(seat, player)| PlayerFindings {
            name: player.name.as_str().to_owned(),
            fingerprint: terms.machines[player.machine.index()].key.fingerprint(),
            opened: !audit.unopened.contains(&seat),
            conduct: audit.conduct(seat),
            dice: dice[seat],
        });
        let lies = audit.faults.iter().map(|fault| LieNote {
            position: fault.game_step.min(index.length()),
            text: match terms.player_of(fault.machine).unwrap_or(fault.seat) {
                _ if audit.people_of(fault.machine).len() > 1 => {
                    text!("lie", name = audit.liar(fault.machine), lie = fault.text.clone())
                }
                name if name == fault.seat => text!("lie", name = name, lie = fault.text.clone()),
                name => text!("lie-for-another", name = name, seat = fault.seat, lie = fault.text.clone()),
            },
        });
        let (title, summary) = match audit.verdict {
            Verdict::Fair => (text!("verdict-fair-title"), checked(audit.checked)),
            Verdict::Cheated => {
                let title = match &audit.faults[..] {
                    [fault, others @ ..] if others.iter().all(|other| other.machine == fault.machine) => {
                        text!("verdict-cheated-title", name = audit.liar(fault.machine))
                    }
                    _ => text!("verdict-several-cheated-title"),
                };
                (title, text!("verdict-cheated-means"))
            }
            _ if audit.unopened.is_empty() => {
                (text!("verdict-incomplete-title"), text!("verdict-stopped-means"))
            }
            _ => (text!("verdict-incomplete-title"), text!("verdict-unopened-means")),
        };
        Self {
            verdict: audit.verdict,
            title,
            summary,
            phrase: audit.head.long_phrase(),
            players: players.collect(),
            winners: audit.winners().to_vec(),
            why: why(audit),
            lies: lies.collect(),
            notes: notes(audit),
        }
    }
}

impl PlayerFindings {
    /// The icon, colour and message id for the player's conduct.
    pub fn conduct(&self) -> (Icon, Color32, &'static str) {
        match self.conduct {
            Conduct::Cheated => (icons::WARNING, BAD, "conduct-cheated"),
            Conduct::OnALyingComputer => (icons::WARNING, BAD, "conduct-lying-computer"),
            Conduct::Fair => (icons::TICK, GOOD, "conduct-fair"),
            Conduct::Sealed => (icons::LOCK, MUTED, "conduct-unopened"),
        }
    }
}

/// The game's own sentence is used only if the audit lists every winner that it names.
fn why(audit: &Audit) -> Option<Text> {
    match &audit.ending {
        Some(_) if !audit.faults.is_empty() => None,
        Some(ending) if ending.winners == audit.winners() => Some(ending.why.clone()),
        Some(_) => Some(text!("outcome-unopened")),
        None => None,
    }
}

fn checked(checked: Checked) -> Text {
    let counts = [
        ("checked-seals", checked.seals),
        ("checked-rolls", checked.rolls),
        ("checked-shuffles", checked.shuffles),
        ("checked-cards", checked.cards),
        ("checked-claims", checked.claims),
    ];
    let things =
        counts.into_iter().filter(|&(_, count)| count > 0).map(|(id, count)| text!(id, count = count));
    text!("verdict-fair-means", things = things.collect::<Vec<_>>())
}

fn notes(audit: &Audit) -> Vec<Text> {
    let changes = audit.tenures.iter().filter(|tenure| tenure.step > RecordStep::FIRST).map(|tenure| {
        let holder = audit.terms.player_of(tenure.machine).unwrap_or(tenure.seat);
        let returned = audit.terms.seats[tenure.seat.index()].machine == tenure.machine;
        let id = if returned { "note-returned" } else { "note-taken-over" };
        text!(id, name = tenure.seat, holder = holder, round = tenure.round.max(1))
    });
    let mut notes: Vec<Text> = changes.collect();
    let sealed: Vec<Seat> = audit.did_not_open().into_iter().flat_map(|it| audit.people_of(it)).collect();
    if !sealed.is_empty() {
        notes.insert(0, text!("note-did-not-open", names = sealed));
    }
    if !audit.has_built_in_content() {
        notes.push(text!("note-own-content"));
    }
    notes
}
