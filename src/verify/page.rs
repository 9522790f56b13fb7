//! `verify --html`: one page that needs no other file, no script and no network.

use crate::record::{Finding, file_name};
use crate::report::{Dice, Player, Report, conduct_id, meaning, say_conduct, word};
use crate::story::{Kind, Sentence, Story};
use crate::terminal::harmless;
use crate::words::{at_table, say};
use base64::prelude::{BASE64_STANDARD, Engine};
use std::fmt;
use waxseal_engine::{Words, text};
use waxseal_protocol::{Audit, Verdict};

const STYLE: &str = include_str!("page.css");
/// Even if some text did become markup, it could neither run nor fetch anything.
const POLICY: &str = "default-src 'none'; img-src data:; style-src 'unsafe-inline'; form-action 'none'";

/// Markup. Text gets into it only through `html!`, which escapes it.
#[derive(Default)]
struct Html(String);

trait Content {
    fn markup(&self) -> String;
}

impl Content for Html {
    fn markup(&self) -> String {
        self.0.clone()
    }
}

impl<T: fmt::Display> Content for T {
    fn markup(&self) -> String {
        let text = harmless(&self.to_string());
        text.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;").replace('"', "&quot;")
    }
}

impl FromIterator<Html> for Html {
    fn from_iter<I: IntoIterator<Item = Html>>(pieces: I) -> Self {
        Self(pieces.into_iter().map(|piece| piece.0).collect())
    }
}

/// As `format!`, but each `{}` takes [`Content`]. The template cannot capture a variable.
macro_rules! html {
    ($template:literal $(, $content:expr)* $(,)?) => {
        Html(format!(concat!($template) $(, $content.markup())*))
    };
}

/// The page for a file that has these bytes.
pub fn of(finding: &Finding, record: &[u8]) -> String {
    let verdict = finding.verdict();
    let (name, body) = match finding {
        Finding::Audited(audit) => (say(audit.game.title()), game(audit, record)),
        Finding::Damaged(damage) => (said("cli-page-product"), banner(verdict, html!("<li>{}</li>", damage))),
    };
    let page = html!(
        r#"<!doctype html>
<html lang="{}">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="{}">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>{}</title>
<style>
{}</style>
</head>
<body class="{}">
<main>
{}</main>
</body>
</html>
"#,
        said("cli-page-language"),
        POLICY,
        say(text!("cli-page-title", game = name, verdict = word(verdict))),
        Html(STYLE.to_owned()),
        verdict,
        body
    );
    page.0
}

fn said(id: &'static str) -> String {
    say(text!(id))
}

fn game(audit: &Audit, record: &[u8]) -> Html {
    let (report, story) = (Report::of(audit), Story::of(audit));
    let checked = report.checked.iter().map(|(count, what)| html!("<li><b>{}</b> {}</li>", count, what));
    let pieces = [
        html!(
            "<header><p class=\"product\">{}</p><h1>{}</h1><p>{}</p></header>\n",
            said("cli-page-product"),
            report.game,
            report.table
        ),
        banner(report.verdict, reasons(&report, &story)),
        html!(
            "<p class=\"phrase\"><span>{}</span> <b>{}</b> <small>{}</small></p>\n",
            said("cli-page-phrase"),
            report.phrase,
            said("cli-phrase-means")
        ),
        section("cli-players", players(&report), "cli-fingerprints-mean"),
        list("cli-remarks", "remarks", report.remarks.iter().map(|remark| html!("<li>{}</li>", remark))),
        board(audit, &report),
        list("cli-page-moments", "moments", moments(&story)),
        list("cli-checked", "checked", checked),
        section("cli-dice", report.rollers().map(dice).collect(), "cli-page-dice-mean"),
        html!(
            "<section><h2>{}</h2><div class=\"story\">{}</div></section>\n",
            said("cli-story"),
            told(&story, &at_table(&audit.terms))
        ),
        footer(audit, record),
    ];
    pieces.into_iter().collect()
}

/// Tiles under a heading, with a note below; nothing, if there are none.
fn section(heading: &'static str, tiles: Html, note: &'static str) -> Html {
    if tiles.0.is_empty() {
        return tiles;
    }
    html!(
        "<section><h2>{}</h2><ul class=\"tiles\">{}</ul><p class=\"note\">{}</p></section>\n",
        said(heading),
        tiles,
        said(note)
    )
}

/// Items under a heading; nothing, if there are none.
fn list(heading: &'static str, class: &str, items: impl Iterator<Item = Html>) -> Html {
    match items.collect() {
        Html(none) if none.is_empty() => Html::default(),
        items => {
            html!("<section><h2>{}</h2><ul class=\"{}\">{}</ul></section>\n", said(heading), class, items)
        }
    }
}

fn banner(verdict: Verdict, reasons: Html) -> Html {
    let emblem = match verdict {
        Verdict::Fair => "M35 51l11 11l20-23",
        Verdict::Cheated => "M38 38l24 24M62 38L38 62",
        Verdict::Incomplete => "M36 50h.1M50 50h.1M64 50h.1",
        Verdict::Damaged => "M53 33l-9 14l12 6l-9 14",
    };
    html!(
        r#"<section class="verdict">
<svg viewBox="0 0 100 100" aria-hidden="true"><circle class="drip" cx="50" cy="50" r="41" pathLength="14"/><circle class="wax" cx="50" cy="50" r="45"/><circle class="rim" cx="50" cy="50" r="33"/><path d="{}"/></svg>
<div><p class="label">{}</p><h2>{}</h2><p>{}</p><ul>{}</ul></div>
</section>
"#,
        emblem,
        said("cli-page-verdict"),
        word(verdict),
        meaning(verdict),
        reasons
    )
}

/// The outcome, or what is wrong. A lie leads to its place in the story.
fn reasons(report: &Report, story: &Story) -> Html {
    let item = |reason: &String| match story
        .0
        .iter()
        .position(|said| said.kind == Kind::Lie && said.text == *reason)
    {
        Some(at) => html!("<li><a href=\"#line-{}\">{}</a></li>", at, reason),
        None => html!("<li>{}</li>", reason),
    };
    report.reasons.iter().chain(&report.outcome).map(item).collect()
}

fn players(report: &Report) -> Html {
    let tile = |Player { name, fingerprint, conduct, notes, .. }: &Player| {
        html!(
            "<li class=\"player {}\"><h3><bdi>{}</bdi></h3><code>{}</code><p><b>{}</b>{}</p></li>",
            conduct_id(*conduct),
            name,
            fingerprint,
            say_conduct(*conduct),
            notes.iter().map(|note| html!(" <span>{}</span>", note)).collect::<Html>()
        )
    };
    report.players.iter().map(tile).collect()
}

/// A cheat's secrets cannot be followed past the lie, so that is where its board is shown.
fn board(audit: &Audit, report: &Report) -> Html {
    let names: Vec<_> = report.players.iter().map(|player| &player.name).collect();
    let (step, caption) = match audit.faults.first() {
        Some(fault) => (fault.game_step, said("cli-page-board-at-lie")),
        None => (audit.replay.steps(), said("cli-page-board")),
    };
    let play = audit.replay.at(step);
    waxseal_gui::picture(&audit.terms.game, play.as_ref(), &names).map_or_else(Html::default, |png| {
        let source = Html(BASE64_STANDARD.encode(png));
        html!(
            "<section><h2>{}</h2><img alt=\"{}\" src=\"data:image/png;base64,{}\"></section>\n",
            caption,
            caption,
            source
        )
    })
}

fn moments(story: &Story) -> impl Iterator<Item = Html> {
    let mut round = 0_u32;
    story.0.iter().enumerate().filter_map(move |(at, Sentence { text, kind, .. })| {
        round += u32::from(*kind == Kind::Round);
        matches!(kind, Kind::Moment | Kind::Lie).then(|| {
            let when =
                say(text!(if round == 0 { "cli-page-set-up" } else { "cli-story-round" }, round = round));
            html!(
                "<li class=\"{}\"><a href=\"#line-{}\"><span>{}</span> {}</a></li>",
                class(*kind),
                at,
                when,
                text
            )
        })
    })
}

fn dice(Player { name, dice, .. }: &Player) -> Html {
    let Dice(counts) = *dice;
    let highest = f64::from(counts.into_iter().max().unwrap_or(1));
    let height = |count: f64| (100.0 * count / highest).round();
    let bars =
        counts.map(|count| html!("<i style=\"height:{}%\"><b>{}</b></i>", height(count.into()), count));
    let faces = (1..=6).map(|face| html!("<i>{}</i>", face));
    html!(
        "<li><h3><bdi>{}</bdi></h3><div class=\"bars\">{}<hr style=\"bottom:{}%\"></div><div class=\"faces\">{}</div><p>{}</p></li>",
        name,
        bars.into_iter().collect::<Html>(),
        height(dice.chance()),
        faces.collect::<Html>(),
        say(text!("cli-page-dice", dice = dice.rolled(), average = format!("{:.2}", dice.average())))
    )
}

fn told(story: &Story, words: &Words) -> Html {
    let line = |(at, Sentence { text, kind, known_to }): (usize, &Sentence)| {
        let tag = (!known_to.is_empty()).then(|| {
            let who = words.say(&text!("cli-page-known-to", names = known_to.clone()));
            html!("<em title=\"{}\">{}</em> ", who, said("cli-story-secret"))
        });
        match kind {
            Kind::Round => html!("<h3>{}</h3>\n", text),
            _ => html!(
                "<p id=\"line-{}\" class=\"{}\">{}{}</p>\n",
                at,
                class(*kind),
                tag.unwrap_or_default(),
                text
            ),
        }
    };
    let is_setting_up = story.0.first().is_some_and(|first| first.kind != Kind::Round);
    let heading = is_setting_up.then(|| html!("<h3>{}</h3>\n", said("cli-page-set-up")));
    heading.into_iter().chain(story.0.iter().enumerate().map(line)).collect()
}

fn class(kind: Kind) -> &'static str {
    match kind {
        Kind::Plain | Kind::Round => "plain",
        Kind::Moment => "moment",
        Kind::Lie => "lie",
    }
}

/// The record itself travels with the page, so that its reader can check it.
fn footer(audit: &Audit, record: &[u8]) -> Html {
    html!(
        r#"<footer><h2>{}</h2><p>{}</p>
<p><a class="save" download="{}" href="data:application/octet-stream;base64,{}">{}</a> <code>waxseal verify {}</code></p>
</footer>
"#,
        said("cli-page-trust"),
        said("cli-page-trust-means"),
        file_name(audit),
        Html(BASE64_STANDARD.encode(record)),
        said("cli-page-save"),
        file_name(audit)
    )
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn text_is_escaped_and_markup_is_not() {
        let inner = html!("<b>{}</b>", "<i x=\"&\">\u{202e}");
        assert_eq!(html!("<p>{}</p>", inner).0, r"<p><b>&lt;i x=&quot;&amp;&quot;&gt;\u{202e}</b></p>");
    }
}
