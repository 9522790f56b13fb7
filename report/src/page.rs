//! Lays out a finding as an HTML `article`, for both the page that a friend is sent and the verifier in a browser.

use crate::report::conduct_id;
use crate::story::{Kind, Sentence, Story};
use crate::{Finding, Player, Report, at_table, conduct_name, verdict_meaning, verdict_name};
use maud::{Markup, PreEscaped, html};
use waxseal_engine::typed::escape;
use waxseal_engine::{Words, text};
use waxseal_protocol::{Audit, Unreadable, Verdict};

/// The style sheet of a page that holds an article.
pub const STYLE: &str = include_str!("page.css");

/// Renders a finding. `board` is a section with a picture, which only the window's crate can draw.
pub fn article(finding: &Finding, board: Option<Markup>, words: &Words) -> Markup {
    match finding {
        Finding::Audited(audit) => wrap(Some(audit.verdict), game(audit, board, words)),
        Finding::Damaged(damage) => unreadable(damage, words),
    }
}

/// Renders why a file gives no audit.
pub fn unreadable(why: &Unreadable, words: &Words) -> Markup {
    let verdict = matches!(why, Unreadable::Damaged(_)).then_some(Verdict::Damaged);
    wrap(verdict, banner(verdict, html! { li { (words.say(&why.text())) } }, words))
}

/// The article's class is its verdict.
fn wrap(verdict: Option<Verdict>, content: Markup) -> Markup {
    let class = verdict.map_or("unread".to_owned(), |verdict| verdict.to_string());
    // `html!` escapes markup, but not control characters or direction marks.
    PreEscaped(escape(&html! { article class=(class) { (content) } }.into_string()))
}

fn game(audit: &Audit, board: Option<Markup>, words: &Words) -> Markup {
    let (report, story) = (Report::of(audit, words), Story::of(audit, words));
    let remarks = html! { @for remark in &report.remarks { li { (remark) } } };
    let rolls = html! { @for player in report.rollers() { (dice(player, words)) } };
    let checked = html! { @for (count, what) in &report.checked { li { b { (count) } " " (what) } } };
    html! {
        header {
            p.product { "Waxseal" }
            h1 { (report.game) }
            p { (report.table) }
        }
        (banner(Some(report.verdict), reasons(&report, &story), words))
        p.phrase {
            span { (words.say(&text!("page-phrase"))) } " "
            b { (report.phrase) } " "
            small { (words.say(&text!("report-phrase-means"))) }
        }
        (section("report-players", "tiles", players(&report, words), Some("report-fingerprints-mean"), words))
        (section("report-remarks", "remarks", remarks, None, words))
        @if let Some(board) = board { (board) }
        (section("page-moments", "moments", moments(&story, words), None, words))
        (section("report-checked", "checked", checked, None, words))
        (section("report-dice", "tiles", rolls, Some("page-dice-mean"), words))
        section {
            h2 { (words.say(&text!("story"))) }
            div.story { (sentences(&story, &at_table(words, &audit.terms))) }
        }
    }
}

/// Renders a list under a heading, or nothing if the list is empty.
fn section(
    heading: &'static str,
    class: &str,
    items: Markup,
    note: Option<&'static str>,
    words: &Words,
) -> Markup {
    html! {
        @if !items.0.is_empty() {
            section {
                h2 { (words.say(&text!(heading))) }
                ul class=(class) { (items) }
                @if let Some(note) = note { p.note { (words.say(&text!(note))) } }
            }
        }
    }
}

/// Shows the verdict under a seal. A file that only a later release can read has none.
fn banner(verdict: Option<Verdict>, reasons: Markup, words: &Words) -> Markup {
    let emblem = match verdict {
        Some(Verdict::Fair) => "M35 51l11 11l20-23",
        Some(Verdict::Cheated) => "M38 38l24 24M62 38L38 62",
        Some(Verdict::Incomplete) => "M36 50h.1M50 50h.1M64 50h.1",
        Some(Verdict::Damaged) => "M53 33l-9 14l12 6l-9 14",
        None => "M41 42a9 9 0 1 1 9 9v4M50 66h.1",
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
                p.label { (words.say(&text!("page-verdict"))) }
                h2 { (words.say(&verdict.map_or(text!("page-unread"), verdict_name))) }
                @if let Some(verdict) = verdict { p { (words.say(&verdict_meaning(verdict))) } }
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

fn players(report: &Report, words: &Words) -> Markup {
    html! {
        @for player in &report.players {
            li class={ "player " (conduct_id(player.conduct)) } {
                h3 { bdi { (player.name) } }
                code { (player.fingerprint) }
                p {
                    b { (words.say(&conduct_name(player.conduct))) }
                    @for note in &player.notes { " " span { (note) } }
                }
            }
        }
    }
}

fn moments(story: &Story, words: &Words) -> Markup {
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
            @let when = if round == 0 { "page-set-up" } else { "story-round" };
            li class=(class(*kind)) {
                a href={ "#line-" (index) } { span { (words.say(&text!(when, round = round))) } " " (text) }
            }
        }
    }
}

fn dice(Player { name, dice, .. }: &Player, words: &Words) -> Markup {
    let highest = f64::from(dice.0.into_iter().max().unwrap_or(1));
    let height = |count: f64| (100.0 * count / highest).round();
    let average = format!("{:.2}", dice.average());
    let (whole, fraction) = average.split_once('.').unwrap_or_default();
    let average = text!("page-decimal", whole = whole, fraction = fraction);
    html! {
        li {
            h3 { bdi { (name) } }
            div.bars {
                @for count in dice.0 { i style={ "height:" (height(count.into())) "%" } { b { (count) } } }
                hr style={ "bottom:" (height(dice.chance())) "%" };
            }
            div.faces { @for face in 1..=6 { i { (face) } } }
            p { (words.say(&text!("page-dice", dice = dice.rolled(), average = average))) }
        }
    }
}

fn sentences(story: &Story, words: &Words) -> Markup {
    html! {
        @if story.0.first().is_some_and(|first| first.kind != Kind::Round) {
            h3 { (words.say(&text!("page-set-up"))) }
        }
        @for (index, Sentence { text, kind, known_to }) in story.0.iter().enumerate() {
            @if *kind == Kind::Round {
                h3 { (text) }
            } @else {
                p id={ "line-" (index) } class=(class(*kind)) {
                    @if !known_to.is_empty() {
                        @let who = words.say(&text!("page-known-to", names = known_to.clone()));
                        em title=(who) { (words.say(&text!("story-secret"))) } " "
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

#[cfg(test)]
mod tests;
