//! Puts an audit into words, for both the terminal and the page.

use super::sheet::Sheet;
use super::words::{at_table, say};
use crate::record::Finding;
use console::Style;
use std::iter::once;
use waxseal_engine::{Seat, Text, text};
use waxseal_protocol::{Audit, Checked, Conduct, Fault, MachineId, RecordStep, Tenure, Verdict};

pub struct Report {
    pub verdict: Verdict,
    /// The lies, or what an incomplete record lacks.
    pub reasons: Vec<String>,
    pub game: String,
    /// The table's title, and the game's size.
    pub table: String,
    /// Who won and why, if the game has a result.
    pub outcome: Option<String>,
    pub players: Vec<Player>,
    /// The seats that changed hands, and anything else that was unusual.
    pub remarks: Vec<String>,
    /// Each kind of thing that was checked, with its count.
    pub checked: Vec<(u32, String)>,
    pub phrase: String,
}

pub struct Player {
    pub name: String,
    pub fingerprint: String,
    pub conduct: Conduct,
    /// Whether they won, and whether they are a bot.
    pub notes: Vec<String>,
    pub dice: Dice,
}

/// How often each face came up, from 1 to 6.
#[derive(Clone, Copy)]
pub struct Dice(pub [u32; 6]);

impl Report {
    pub fn of(audit: &Audit) -> Self {
        let words = at_table(&audit.terms);
        let say_all = |texts: Vec<Text>| texts.iter().map(|text| words.say(text)).collect();
        let end = audit.replay.at(audit.replay.steps());
        let dice = end.dice();
        let players = dice.each().map(|(seat, &counts)| {
            let player = &audit.terms.seats[seat.index()];
            Player {
                name: player.name.to_string(),
                fingerprint: fingerprint(audit, player.machine),
                conduct: audit.conduct(seat),
                notes: say_all(notes(audit, seat)),
                dice: Dice(counts),
            }
        });
        let (title, seats) = (audit.terms.title.as_str(), dice.len());
        Self {
            verdict: audit.verdict,
            reasons: say_all(reasons(audit, end.round())),
            game: words.say(&audit.game.title()),
            table: say(text!(
                "cli-table",
                title = title,
                seats = seats,
                rounds = end.round(),
                steps = audit.steps
            )),
            outcome: outcome(audit).map(|outcome| words.say(&outcome)),
            players: players.collect(),
            remarks: say_all(remarks(audit)),
            checked: checked(audit),
            phrase: audit.head.long_phrase(),
        }
    }

    pub fn write_title(&self, sheet: &mut Sheet) {
        sheet.heading(&self.game);
        sheet.line(&self.table);
    }

    pub fn write_verdict(&self, sheet: &mut Sheet) {
        write_verdict(self.verdict, &self.reasons, sheet);
    }

    /// Writes the players, their dice, what was checked and the check phrase.
    pub fn write_details(&self, sheet: &mut Sheet) {
        sheet.heading(&say(text!("cli-players")));
        let row = |(seat, player): (usize, &Player)| {
            let Player { name, fingerprint, conduct, notes, .. } = player;
            vec![seat.to_string(), name.clone(), fingerprint.clone(), say_conduct(*conduct), notes.join(", ")]
        };
        sheet.table(usize::MAX, self.players.iter().enumerate().map(row));
        sheet.item(&say(text!("cli-fingerprints-mean")));

        if !self.remarks.is_empty() {
            sheet.heading(&say(text!("cli-remarks")));
            for remark in &self.remarks {
                sheet.item(remark);
            }
        }

        sheet.heading(&say(text!("cli-checked")));
        for (count, what) in &self.checked {
            sheet.styled(&format!("{count:>7} "), what, &Style::new());
        }
        self.write_dice(sheet);

        sheet.heading(&say(text!("cli-phrase-is", phrase = self.phrase.as_str())));
        sheet.item(&say(text!("cli-phrase-means")));
    }

    /// The players who rolled any dice.
    pub fn rollers(&self) -> impl Iterator<Item = &Player> {
        self.players.iter().filter(|player| player.dice.rolled() > 0)
    }

    fn write_dice(&self, sheet: &mut Sheet) {
        let row = |Player { name, dice, .. }: &Player| {
            let figures = [format!("{:.1}", dice.chance()), format!("{:.2}", dice.average())];
            once(name.clone()).chain(dice.0.map(|count| count.to_string())).chain(figures).collect()
        };
        if self.rollers().next().is_some() {
            let labels = ["cli-dice-chance", "cli-dice-average"].map(|id| say(text!(id)));
            let top = [&["", "1", "2", "3", "4", "5", "6"].map(String::from)[..], &labels].concat();
            sheet.heading(&say(text!("cli-dice")));
            sheet.table(1, once(top).chain(self.rollers().map(row)));
            sheet.item(&say(text!("cli-dice-mean")));
        }
    }
}

/// Returns the full report on one file.
pub fn describe(finding: &Finding) -> Sheet {
    let mut sheet = Sheet::new();
    match finding {
        Finding::Audited(audit) => {
            let report = Report::of(audit);
            report.write_title(&mut sheet);
            if let Some(outcome) = &report.outcome {
                sheet.line(outcome);
            }
            report.write_verdict(&mut sheet);
            report.write_details(&mut sheet);
        }
        Finding::Damaged(damage) => write_verdict(Verdict::Damaged, std::slice::from_ref(damage), &mut sheet),
    }
    sheet
}

/// Writes the verdict, what it means, and why it was given.
fn write_verdict(verdict: Verdict, reasons: &[String], sheet: &mut Sheet) {
    sheet.gap();
    sheet.styled("", &say(text!("cli-verdict-is", verdict = say_verdict(verdict))), &colour(verdict).bold());
    sheet.item(&explain_verdict(verdict));
    for reason in reasons {
        sheet.item(reason);
    }
}

pub fn say_verdict(verdict: Verdict) -> String {
    say(text!(format!("cli-{verdict}")))
}

pub fn explain_verdict(verdict: Verdict) -> String {
    say(text!(format!("cli-{verdict}-means")))
}

pub fn conduct_id(conduct: Conduct) -> &'static str {
    match conduct {
        Conduct::Fair => "fair",
        Conduct::Cheated => "cheated",
        Conduct::OnALyingComputer => "shared",
        Conduct::Sealed => "sealed",
    }
}

pub fn say_conduct(conduct: Conduct) -> String {
    say(text!(format!("cli-conduct-{}", conduct_id(conduct))))
}

pub fn colour(verdict: Verdict) -> Style {
    match verdict {
        Verdict::Fair => Style::new().green(),
        Verdict::Cheated => Style::new().red(),
        Verdict::Incomplete | Verdict::Damaged => Style::new().yellow(),
    }
}

/// Says who won and why. A game with a cheat has no winner, and the game's own sentence is used only if the
/// audit lists every winner that it names.
pub fn outcome(audit: &Audit) -> Option<Text> {
    let (Some(ending), []) = (&audit.ending, audit.faults.as_slice()) else { return None };
    Some(match audit.winners() {
        winners if winners == ending.winners => ending.why.clone(),
        [] => text!("cli-nobody-wins"),
        winners => text!("cli-opened-winners", names = winners.to_vec(), count = winners.len()),
    })
}

/// Says who lied and when, and what was said beside what was true.
pub fn lie(audit: &Audit, fault: &Fault) -> Text {
    let (key, what) = (fingerprint(audit, fault.machine), fault.text.clone());
    let lie = text!("cli-lie", key = key, step = fault.step.0, what = what);
    if audit.people_of(fault.machine).len() > 1 {
        lie.with("name", audit.liar(fault.machine))
    } else {
        lie.with("name", fault.seat)
    }
}

fn fingerprint(audit: &Audit, machine: MachineId) -> String {
    audit.terms.machines[machine.index()].key.fingerprint()
}

/// The machine's first seat, whose name stands for the machine.
fn first_seat(audit: &Audit, machine: MachineId) -> Seat {
    audit.terms.player_of(machine).expect("every machine of an audited table has a seat")
}

fn reasons(audit: &Audit, round: u32) -> Vec<Text> {
    let mut reasons: Vec<_> = audit.faults.iter().map(|fault| lie(audit, fault)).collect();
    if audit.verdict == Verdict::Incomplete && audit.ending.is_none() {
        reasons.push(text!("cli-unfinished", round = round));
    }
    if !audit.unopened.is_empty() {
        reasons.push(text!("cli-unopened", names = audit.unopened.clone()));
        if audit.ending.is_some() {
            let names: Vec<_> = audit.did_not_open().into_iter().map(|it| first_seat(audit, it)).collect();
            reasons.push(text!("cli-did-not-open", count = names.len(), names = names));
        }
    }
    if audit.verdict == Verdict::Incomplete && reasons.is_empty() {
        reasons.push(text!("cli-unproved"));
    }
    reasons
}

fn notes(audit: &Audit, seat: Seat) -> Vec<Text> {
    let player = &audit.terms.seats[seat.index()];
    let keeper = first_seat(audit, player.machine);
    let mut notes = Vec::new();
    if audit.winners().contains(&seat) {
        notes.push(text!("cli-winner"));
    }
    if let Some(skill) = player.bot {
        let id = if keeper == seat { "cli-bot" } else { "cli-bot-of" };
        notes.push(text!(id, skill = skill.to_string(), keeper = keeper));
    }
    notes
}

fn remarks(audit: &Audit) -> Vec<Text> {
    let change = |&Tenure { seat, machine, step, round, .. }: &Tenure| {
        let id = if audit.terms.seats[seat.index()].machine == machine {
            "cli-returned"
        } else {
            "cli-taken-over"
        };
        let (keeper, key) = (first_seat(audit, machine), fingerprint(audit, machine));
        text!(id, name = seat, keeper = keeper, key = key, step = step.0, round = round)
    };
    let mut remarks: Vec<_> =
        audit.tenures.iter().filter(|tenure| tenure.step > RecordStep::FIRST).map(change).collect();
    if !audit.has_built_in_content() {
        remarks.push(text!("cli-own-content"));
    }
    if audit.terms.strict {
        remarks.push(text!("cli-strict"));
    }
    let options: Vec<_> = audit.terms.options.iter().map(|(key, value)| format!("{key}={value}")).collect();
    if !options.is_empty() {
        remarks.push(text!("cli-options", options = options));
    }
    remarks
}

fn checked(audit: &Audit) -> Vec<(u32, String)> {
    let Checked { signatures, seals, rolls, shuffles, cards, claims, .. } = audit.checked;
    let all_open = audit.unopened.is_empty();
    let counts = [
        (signatures, "cli-checked-signatures"),
        (seals, if all_open { "cli-checked-seals" } else { "cli-checked-open-seals" }),
        (rolls, "cli-checked-rolls"),
        (shuffles, "cli-checked-shuffles"),
        (cards, "cli-checked-cards"),
        (claims, if all_open { "cli-checked-claims" } else { "cli-checked-open-claims" }),
    ];
    counts
        .into_iter()
        .filter(|&(count, _)| count > 0)
        .map(|(count, id)| (count, say(text!(id, count = count))))
        .collect()
}

impl Dice {
    pub fn rolled(self) -> u32 {
        self.0.iter().sum()
    }

    /// How often chance would give each face.
    pub fn chance(self) -> f64 {
        f64::from(self.rolled()) / 6.0
    }

    pub fn average(self) -> f64 {
        f64::from((1..).zip(self.0).map(|(face, count)| face * count).sum::<u32>()) / f64::from(self.rolled())
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use waxseal_engine::games;
    use waxseal_protocol::demo::Demo;

    #[test]
    fn a_lie_from_a_computer_with_several_people_is_held_against_the_computer() {
        let mut demo = Demo::new(games::find("cloister").unwrap(), 3, 1);
        (demo.cheat, demo.cheater) = (Some("through-wall".to_owned()), Some(Seat(2)));
        let mut audit = waxseal_protocol::audit(games::all(), &demo.play().unwrap().record).unwrap();
        assert!(Report::of(&audit).reasons[0].starts_with("Seat 2 (key "));

        for player in &mut audit.terms.seats[1..] {
            (player.machine, player.bot) = (audit.faults[0].machine, None);
        }
        let report = Report::of(&audit);
        assert!(report.reasons[0].starts_with("The computer that held the seats of Seat 1 and Seat 2 (key "));
        let conduct: Vec<_> = report.players.iter().map(|player| say_conduct(player.conduct)).collect();
        assert_eq!(conduct, ["played fair", "on a computer that lied", "on a computer that lied"]);
    }
}
