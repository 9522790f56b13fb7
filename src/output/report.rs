//! Lays out an audit's report and story for the terminal.

use super::sheet::Sheet;
use super::words::{WORDS, say};
use console::Style;
use std::iter::once;
use textwrap::core::display_width;
use waxseal_engine::text;
use waxseal_protocol::{Audit, Verdict};
use waxseal_report::story::{Kind, Sentence, Story};
use waxseal_report::{Finding, Player, Report, conduct_name, verdict_meaning, verdict_name};

/// Returns the full report on one file.
pub fn describe(finding: &Finding) -> Sheet {
    let mut sheet = Sheet::new();
    match finding {
        Finding::Audited(audit) => {
            let report = Report::of(audit, &WORDS);
            write_title(&report, &mut sheet);
            if let Some(outcome) = &report.outcome {
                sheet.line(outcome);
            }
            write_verdict(&report, &mut sheet);
            write_details(&report, &mut sheet);
        }
        Finding::Damaged(damage) => write_reasons(Verdict::Damaged, &[say(damage.text())], &mut sheet),
    }
    sheet
}

/// Writes the verdict, what it means, and why it was given.
fn write_reasons(verdict: Verdict, reasons: &[String], sheet: &mut Sheet) {
    sheet.gap();
    sheet.styled("", &say(text!("cli-verdict-is", verdict = verdict_name(verdict))), &colour(verdict).bold());
    sheet.item(&say(verdict_meaning(verdict)));
    for reason in reasons {
        sheet.item(reason);
    }
}

pub fn write_title(report: &Report, sheet: &mut Sheet) {
    sheet.heading(&report.game);
    sheet.line(&report.table);
}

pub fn write_verdict(report: &Report, sheet: &mut Sheet) {
    write_reasons(report.verdict, &report.reasons, sheet);
}

/// Writes the players, their dice, what was checked and the check phrase.
pub fn write_details(report: &Report, sheet: &mut Sheet) {
    sheet.heading(&say(text!("report-players")));
    let row = |(seat, player): (usize, &Player)| {
        let Player { name, fingerprint, conduct, notes, .. } = player;
        vec![
            seat.to_string(),
            name.clone(),
            fingerprint.clone(),
            say(conduct_name(*conduct)),
            notes.join(", "),
        ]
    };
    sheet.table(usize::MAX, report.players.iter().enumerate().map(row));
    sheet.item(&say(text!("report-fingerprints-mean")));

    if !report.remarks.is_empty() {
        sheet.heading(&say(text!("report-remarks")));
        for remark in &report.remarks {
            sheet.item(remark);
        }
    }

    sheet.heading(&say(text!("report-checked")));
    for (count, what) in &report.checked {
        sheet.styled(&format!("{count:>7} "), what, &Style::new());
    }
    write_dice(report, sheet);

    sheet.heading(&say(text!("cli-phrase-is", phrase = report.phrase.as_str())));
    sheet.item(&say(text!("report-phrase-means")));
}

fn write_dice(report: &Report, sheet: &mut Sheet) {
    let row = |Player { name, dice, .. }: &Player| {
        let figures = [format!("{:.1}", dice.chance()), format!("{:.2}", dice.average())];
        once(name.clone()).chain(dice.0.map(|count| count.to_string())).chain(figures).collect()
    };
    if report.rollers().next().is_some() {
        let labels = ["cli-dice-chance", "cli-dice-average"].map(|id| say(text!(id)));
        let top = [&["", "1", "2", "3", "4", "5", "6"].map(String::from)[..], &labels].concat();
        sheet.heading(&say(text!("report-dice")));
        sheet.table(1, once(top).chain(report.rollers().map(row)));
        sheet.item(&say(text!("cli-dice-mean")));
    }
}

pub fn write_story(audit: &Audit, sheet: &mut Sheet) {
    let secret = say(text!("story-secret"));
    let open = " ".repeat(display_width(&secret));
    sheet.heading(&say(text!("story")));
    sheet.line(&say(text!("cli-story-legend")));
    sheet.gap();
    for Sentence { text, kind, known_to } in &Story::of(audit, &WORDS).0 {
        let (mark, style) = match kind {
            Kind::Round => {
                sheet.heading(text);
                continue;
            }
            Kind::Lie => ('!', Style::new().red().bold()),
            Kind::Moment => ('*', Style::new().yellow()),
            Kind::Plain if known_to.is_empty() => (' ', Style::new()),
            Kind::Plain => (' ', Style::new().cyan()),
        };
        let secrecy = if known_to.is_empty() { &open } else { &secret };
        sheet.styled(&format!("{secrecy} {mark} "), text, &style);
    }
}

pub fn colour(verdict: Verdict) -> Style {
    match verdict {
        Verdict::Fair => Style::new().green(),
        Verdict::Cheated => Style::new().red(),
        Verdict::Incomplete | Verdict::Damaged => Style::new().yellow(),
    }
}
