//! The page that `verify --html` writes. It needs no other file, no script and no network.

use super::report::{Player, Report, conduct_id, explain_verdict, say_conduct, say_verdict};
use super::story::{Kind, Sentence, Story};
use super::terminal::escape;
use super::words::{at_table, say};
use crate::record::{Finding, file_name};
use base64::prelude::{BASE64_STANDARD, Engine};
use maud::{DOCTYPE, Markup, PreEscaped, html};
use waxseal_engine::{Words, text};
use waxseal_net::output::PAGE_POLICY;
use waxseal_protocol::{Audit, Verdict};

const STYLE: &str = include_str!("page.css");

/// Renders the page for a record file that holds these bytes.
pub fn render(finding: &Finding, record: &[u8]) -> String {
    let verdict = finding.verdict();
    let (name, body) = match finding {
        Finding::Audited(audit) => (say(audit.game.title()), game(audit, record)),
        Finding::Damaged(damage) => (message("cli-page-product"), banner(verdict, html! { li { (damage) } })),
    };
    let page = html! {
        (DOCTYPE)
        html lang=(message("cli-page-language")) {
            head {
                meta charset="utf-8";
                // Even if some text did become markup, it could neither run nor fetch anything.
                meta http-equiv="Content-Security-Policy" content=(PAGE_POLICY);
                meta name="viewport" content="width=device-width, initial-scale=1";
                title { (say(text!("cli-page-title", game = name, verdict = say_verdict(verdict)))) }
                style { (PreEscaped(STYLE.lines().collect::<Vec<_>>().join(" "))) }
            }
            body class=(verdict) { main { (body) } }
        }
    };
    // `html!` escapes markup, but not control characters or direction marks.
    escape(&page.into_string()) + "\n"
}

fn message(id: &'static str) -> String {
    say(text!(id))
}

fn game(audit: &Audit, record: &[u8]) -> Markup {
    let (report, story) = (Report::of(audit), Story::of(audit));
    let remarks = html! { @for remark in &report.remarks { li { (remark) } } };
    let rolls = html! { @for player in report.rollers() { (dice(player)) } };
    let checked = html! { @for (count, what) in &report.checked { li { b { (count) } " " (what) } } };
    html! {
        header {
            p.product { (message("cli-page-product")) }
            h1 { (report.game) }
            p { (report.table) }
        }
        (banner(report.verdict, reasons(&report, &story)))
        p.phrase {
            span { (message("cli-page-phrase")) } " "
            b { (report.phrase) } " "
            small { (message("cli-phrase-means")) }
        }
        (section("cli-players", "tiles", players(&report), Some("cli-fingerprints-mean")))
        (section("cli-remarks", "remarks", remarks, None))
        (board(audit, &report))
        (section("cli-page-moments", "moments", moments(&story), None))
        (section("cli-checked", "checked", checked, None))
        (section("cli-dice", "tiles", rolls, Some("cli-page-dice-mean")))
        section {
            h2 { (message("cli-story")) }
            div.story { (sentences(&story, &at_table(&audit.terms))) }
        }
        (footer(audit, record))
    }
}

/// Renders a list under a heading, or nothing if the list is empty.
fn section(heading: &'static str, class: &str, items: Markup, note: Option<&'static str>) -> Markup {
    html! {
        @if !items.0.is_empty() {
            section {
                h2 { (message(heading)) }
                ul class=(class) { (items) }
                @if let Some(note) = note { p.note { (message(note)) } }
            }
        }
    }
}

fn banner(verdict: Verdict, reasons: Markup) -> Markup {
    let emblem = match verdict {
        Verdict::Fair => "M35 51l11 11l20-23",
        Verdict::Cheated => "M38 38l24 24M62 38L38 62",
        Verdict::Incomplete => "M36 50h.1M50 50h.1M64 50h.1",
        Verdict::Damaged => "M53 33l-9 14l12 6l-9 14",
    };
    html! {
        section.verdict {
            svg viewBox="0 0 100 100" aria-hidden="true" {
                circle.drip cx="50" cy="50" r="41" pathLength="14" {}
                circle.wax cx="50" cy="50" r="45" {}
                circle.rim cx="50" cy="50" r="33" {}
                path d=(emblem) {}
            }
            div {
                p.label { (message("cli-page-verdict")) }
                h2 { (say_verdict(verdict)) }
                p { (explain_verdict(verdict)) }
                ul { (reasons) }
            }
        }
    }
}

/// Lists what is wrong, and the outcome. A lie links to its place in the story.
fn reasons(report: &Report, story: &Story) -> Markup {
    html! {
        @for reason in report.reasons.iter().chain(&report.outcome) {
            @match story.0.iter().position(|line| line.kind == Kind::Lie && line.text == *reason) {
                Some(index) => li { a href={ "#line-" (index) } { (reason) } },
                None => li { (reason) },
            }
        }
    }
}

fn players(report: &Report) -> Markup {
    html! {
        @for player in &report.players {
            li class={ "player " (conduct_id(player.conduct)) } {
                h3 { bdi { (player.name) } }
                code { (player.fingerprint) }
                p {
                    b { (say_conduct(player.conduct)) }
                    @for note in &player.notes { " " span { (note) } }
                }
            }
        }
    }
}

/// Shows the board at the end, or just before the first lie, past which a cheat's secrets may not fit.
fn board(audit: &Audit, report: &Report) -> Markup {
    let names: Vec<_> = report.players.iter().map(|player| &player.name).collect();
    let (step, caption) = match audit.faults.first() {
        Some(fault) => (fault.game_step.0, message("cli-page-board-at-lie")),
        None => (audit.replay.steps(), message("cli-page-board")),
    };
    let picture =
        waxseal_gui::picture(&audit.terms.game, audit.replay.at(step).as_ref(), &names, audit.winners());
    html! {
        @if let Some(png) = picture {
            section {
                h2 { (caption) }
                img alt=(caption) src={ "data:image/png;base64," (BASE64_STANDARD.encode(png)) };
            }
        }
    }
}

fn moments(story: &Story) -> Markup {
    let (mut round, mut moments) = (0_u32, Vec::new());
    for (index, sentence) in story.0.iter().enumerate() {
        match sentence.kind {
            Kind::Round => round += 1,
            Kind::Moment | Kind::Lie => moments.push((index, round, sentence)),
            Kind::Plain => {}
        }
    }
    html! {
        @for (index, round, Sentence { text, kind, .. }) in moments {
            @let when = if round == 0 { "cli-page-set-up" } else { "cli-story-round" };
            li class=(class(*kind)) {
                a href={ "#line-" (index) } { span { (say(text!(when, round = round))) } " " (text) }
            }
        }
    }
}

fn dice(Player { name, dice, .. }: &Player) -> Markup {
    let highest = f64::from(dice.0.into_iter().max().unwrap_or(1));
    let height = |count: f64| (100.0 * count / highest).round();
    let average = format!("{:.2}", dice.average());
    html! {
        li {
            h3 { bdi { (name) } }
            div.bars {
                @for count in dice.0 { i style={ "height:" (height(count.into())) "%" } { b { (count) } } }
                hr style={ "bottom:" (height(dice.chance())) "%" };
            }
            div.faces { @for face in 1..=6 { i { (face) } } }
            p { (say(text!("cli-page-dice", dice = dice.rolled(), average = average))) }
        }
    }
}

fn sentences(story: &Story, words: &Words) -> Markup {
    html! {
        @if story.0.first().is_some_and(|first| first.kind != Kind::Round) {
            h3 { (message("cli-page-set-up")) }
        }
        @for (index, Sentence { text, kind, known_to }) in story.0.iter().enumerate() {
            @if *kind == Kind::Round {
                h3 { (text) }
            } @else {
                p id={ "line-" (index) } class=(class(*kind)) {
                    @if !known_to.is_empty() {
                        @let who = words.say(&text!("cli-page-known-to", names = known_to.clone()));
                        em title=(who) { (message("cli-story-secret")) } " "
                    }
                    (text)
                }
            }
        }
    }
}

fn class(kind: Kind) -> &'static str {
    match kind {
        Kind::Plain | Kind::Round => "plain",
        Kind::Moment => "moment",
        Kind::Lie => "lie",
    }
}

/// The footer embeds the record, so that the page's reader can save it and check it.
fn footer(audit: &Audit, record: &[u8]) -> Markup {
    let data = format!("data:application/octet-stream;base64,{}", BASE64_STANDARD.encode(record));
    html! {
        footer {
            h2 { (message("cli-page-trust")) }
            p { (message("cli-page-trust-means")) }
            p {
                a.save download=(file_name(audit)) href=(data) { (message("cli-page-save")) } " "
                code { "waxseal verify " (file_name(audit)) }
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn text_is_escaped_and_markup_is_not() {
        let page = render(&Finding::Damaged("<i x=\"&\">\u{202e}".to_owned()), &[]);
        assert!(page.contains(r"<li>&lt;i x=&quot;&amp;&quot;&gt;\u{202e}</li>"), "{page}");
    }
}
