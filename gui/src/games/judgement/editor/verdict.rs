//! Finds the page of the editor that the content check complains of, and puts the complaint in a writer's words.

use super::Page;
use super::file::{File, Set, check};
use waxseal_engine::games::judgement::limits::LEAST_DIFFERENCES;
use waxseal_engine::{Text, text};

/// Why a file cannot be played yet.
pub struct Complaint {
    /// The set and the page of it, unless the mistake is outside the sets.
    pub place: Option<(usize, Page)>,
    pub why: Text,
}

/// The text for a table, or the first thing that the game's own check refuses.
pub fn of(file: &File) -> Result<String, Complaint> {
    let toml = file.write();
    check(&toml).map_err(|mistake| {
        let place = place(&toml, mistake.line);
        let known = place.and_then(|(set, page)| diagnose(&file.sets[set], page));
        let other =
            || text!("judgement-editor-refused", field = &*mistake.field, problem = mistake.problem.clone());
        Complaint { place, why: known.unwrap_or_else(other) }
    })
}

/// Counts the headings up to that line, of a file that the editor wrote.
fn place(toml: &str, line: usize) -> Option<(usize, Page)> {
    let (mut sets, mut figures, mut questions, mut place) = (0, 0, 0, None);
    for heading in toml.lines().take(line) {
        match heading {
            "[[sets]]" => (place, sets, figures, questions) = (Some(Page::Set), sets + 1, 0, 0),
            "[[sets.figures]]" => (place, figures) = (Some(Page::Figure(figures)), figures + 1),
            "[[sets.questions]]" => (place, questions) = (Some(Page::Question(questions)), questions + 1),
            "[[turn_cards]]" => return None,
            _ => {}
        }
    }
    place.map(|page| (sets - 1, page))
}

/// Names the usual mistakes on a page that the check has refused.
fn diagnose(set: &Set, page: Page) -> Option<Text> {
    let blank = |texts: [&String; 3]| texts.iter().any(|text| text.trim().is_empty());
    let empty = text!("judgement-editor-empty");
    match page {
        Page::Set => blank([&set.name, &set.blurb, &set.power.name]).then_some(empty),
        Page::Figure(at) => {
            let (figure, earlier) = (set.figures.get(at)?, set.figures.get(..at)?);
            if blank([&figure.name, &figure.epithet, &figure.portrait]) {
                return Some(empty);
            }
            if earlier.iter().any(|other| other.name.trim() == figure.name.trim()) {
                return Some(text!("judgement-editor-same-name"));
            }
            let twin = earlier.iter().find(|other| set.differences(figure, other) < LEAST_DIFFERENCES)?;
            Some(text!(
                "judgement-editor-too-alike",
                one = &*twin.name,
                other = &*figure.name,
                found = set.differences(figure, twin),
                least = LEAST_DIFFERENCES,
            ))
        }
        Page::Question(at) => {
            let question = set.questions.get(at)?;
            if blank([&question.text, &question.a.text, &question.b.text]) {
                return Some(empty);
            }
            if question.a.text.trim() == question.b.text.trim() {
                return Some(text!("judgement-editor-same-answers"));
            }
            let undecided = set.figures.iter().find(|figure| question.reply_of(figure).is_none())?;
            Some(text!("judgement-editor-undecided", figure = &*undecided.name))
        }
    }
}
