//! The page that `verify --html` writes and the reveal saves. It needs no other file, no script and no network.

use crate::record::file_name;
use base64::prelude::{BASE64_STANDARD, Engine};
use maud::{DOCTYPE, Markup, PreEscaped, html};
use waxseal_engine::{Text, Words, text};
use waxseal_net::output::PAGE_POLICY;
use waxseal_protocol::Audit;
use waxseal_report::page::{STYLE, article};
use waxseal_report::{Finding, verdict_name};

/// Audits a record, and renders its page in the language with that tag.
pub fn of_record(record: &[u8], language: &str) -> Result<String, Text> {
    Ok(render(&Finding::of(record).map_err(|later| later.text())?, record, language))
}

/// Renders the page for a record file that holds these bytes, in the language with that tag.
pub fn render(finding: &Finding, record: &[u8], language: &str) -> String {
    let words = waxseal_report::words(language);
    let audit = match finding {
        Finding::Audited(audit) => Some(audit),
        Finding::Damaged(_) => None,
    };
    let game = audit.map_or(Text::plain("Waxseal"), |audit| audit.game.title());
    let page = html! {
        (DOCTYPE)
        html lang=(language) {
            head {
                meta charset="utf-8";
                // Even if some text did become markup, it could neither run nor fetch anything.
                meta http-equiv="Content-Security-Policy" content=(PAGE_POLICY);
                meta name="viewport" content="width=device-width, initial-scale=1";
                title { (words.say(&text!("page-title", game = game, verdict = verdict_name(finding.verdict())))) }
                style { (PreEscaped(STYLE.lines().collect::<Vec<_>>().join(" "))) }
            }
            body {
                main {
                    (article(finding, audit.and_then(|audit| board(audit, &words)), &words))
                    @if let Some(audit) = audit { (footer(audit, record, &words)) }
                }
            }
        }
    };
    page.into_string() + "\n"
}

/// Shows the board at the end, or just before the first lie, past which a cheat's secrets may not fit.
fn board(audit: &Audit, words: &Words) -> Option<Markup> {
    let names: Vec<_> = audit.terms.seats.iter().map(|player| player.name.as_str()).collect();
    let (step, caption) = match audit.faults.first() {
        Some(fault) => (fault.game_step.0, words.say(&text!("page-board-at-lie"))),
        None => (audit.replay.steps(), words.say(&text!("page-board"))),
    };
    let play = audit.replay.at(step);
    let png =
        waxseal_gui::picture(&audit.terms.game, play.as_ref(), &names, audit.winners(), words.language())?;
    Some(html! {
        section {
            h2 { (caption) }
            img alt=(caption) src={ "data:image/png;base64," (BASE64_STANDARD.encode(png)) };
        }
    })
}

/// The footer embeds the record, so that the page's reader can save it and check it.
fn footer(audit: &Audit, record: &[u8], words: &Words) -> Markup {
    let data = format!("data:application/octet-stream;base64,{}", BASE64_STANDARD.encode(record));
    html! {
        footer {
            h2 { (words.say(&text!("page-trust"))) }
            p { (words.say(&text!("page-trust-means"))) }
            p {
                a.save download=(file_name(audit)) href=(data) { (words.say(&text!("page-save"))) } " "
                code { "waxseal verify " (file_name(audit)) }
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_page_and_its_picture_are_in_the_language_that_is_asked_for() {
        let record = include_bytes!("../../protocol/records/format-2-cloister.waxseal");
        let [english, german] = ["en", "de"].map(|language| of_record(record, language).unwrap());
        for part in ["<html lang=\"de\">", "Das Urteil der Prüfung", "Runde 1", "Aufzeichnung speichern"] {
            assert!(german.contains(part), "{part}");
        }
        let picture =
            |page: &str| page.split("image/png").nth(1).unwrap().split('"').next().unwrap().to_owned();
        assert!(picture(&english) != picture(&german));
    }
}
