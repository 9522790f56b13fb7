//! Standard output and standard error. Other people's text stays text there, and a reader may leave early.

use console::{Style, Term, measure_text_width};
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};
use serde::Serialize;
use std::io::{self, Write};
use waxseal_engine::content::is_harmless;

/// Longer lines are hard to read, however wide the terminal is.
const WIDEST: usize = 100;

/// Shows as an escape, such as `\n`, whatever could steer a terminal or reorder the text around it.
pub fn harmless(text: &str) -> String {
    let mut shown = String::with_capacity(text.len());
    for c in text.chars() {
        if is_harmless(c) { shown.push(c) } else { shown.extend(c.escape_default()) }
    }
    shown
}

/// Prints text of our own. A closed pipe is no error, so that the exit code still gives the verdict.
pub fn print(text: &str) -> Result<(), String> {
    let mut output = io::stdout().lock();
    match output.write_all(text.as_bytes()).and_then(|()| output.flush()) {
        Err(error) if error.kind() != io::ErrorKind::BrokenPipe => {
            Err(format!("standard output cannot be written ({error}): send it somewhere else"))
        }
        _ => Ok(()),
    }
}

/// Prints one line, which may hold other people's text.
pub fn print_line(text: &str) -> Result<(), String> {
    print(&(harmless(text) + "\n"))
}

/// Says one line on standard error. With that closed, the exit code is all that can be said.
pub fn warn(text: &str) {
    let _ = writeln!(io::stderr(), "{}", harmless(text));
}

/// One line of JSON, with escapes also for the harmful characters that JSON allows.
pub fn json_line(value: &impl Serialize) -> serde_json::Result<String> {
    let mut line = String::new();
    for c in serde_json::to_string(value)?.chars() {
        if is_harmless(c) { line.push(c) } else { line += &format!("\\u{:04x}", u32::from(c)) }
    }
    Ok(line + "\n")
}

pub fn print_json(value: &impl Serialize) -> Result<(), String> {
    print(&json_line(value).map_err(|error| error.to_string())?)
}

/// A bar on standard error, if that is a terminal. It leaves no trace.
pub fn progress(total: u64) -> ProgressBar {
    let style = ProgressStyle::with_template("{bar:40} {human_pos}/{human_len}  {eta}");
    ProgressBar::new(total)
        .with_style(style.expect("the template is sound"))
        .with_finish(ProgressFinish::AndClear)
}

/// Text for a person. In a terminal it is wrapped and coloured; elsewhere each paragraph is one line.
pub struct Sheet {
    text: String,
    width: usize,
}

impl Sheet {
    pub fn new() -> Self {
        let width = Term::stdout().size_checked().map(|(_, columns)| usize::from(columns).min(WIDEST));
        Self { text: String::new(), width: width.unwrap_or(usize::MAX) }
    }

    /// A paragraph that hangs behind `margin`.
    pub fn styled(&mut self, margin: &str, text: &str, style: &Style) {
        let (mut margin, indent) = (harmless(margin), measure_text_width(margin));
        for line in wrap(&harmless(text), self.width.saturating_sub(indent)) {
            self.text += &format!("{}\n", style.apply_to(margin + &line));
            margin = " ".repeat(indent);
        }
    }

    pub fn line(&mut self, text: &str) {
        self.styled("", text, &Style::new());
    }

    pub fn item(&mut self, text: &str) {
        self.styled("  ", text, &Style::new());
    }

    /// A line that must stay whole to be copied, such as a path or a command.
    pub fn unbroken(&mut self, text: &str) {
        self.text += &(harmless(text) + "\n");
    }

    /// An empty line, unless there is one already or nothing has been written.
    pub fn gap(&mut self) {
        if !self.text.is_empty() && !self.text.ends_with("\n\n") {
            self.text.push('\n');
        }
    }

    pub fn heading(&mut self, text: &str) {
        self.gap();
        self.styled("", text, &Style::new().bold());
    }

    /// Indented columns. The first `words` of them keep to the left, and the rest, numbers, to the right.
    pub fn table(&mut self, words: usize, rows: impl IntoIterator<Item = Vec<String>>) {
        let rows: Vec<Vec<String>> =
            rows.into_iter().map(|row| row.iter().map(|cell| harmless(cell)).collect()).collect();
        let width =
            |column| rows.iter().filter_map(|row| Some(measure_text_width(row.get::<usize>(column)?))).max();
        for row in &rows {
            let mut line = String::new();
            for (column, cell) in row.iter().enumerate() {
                let side = if column < words { console::Alignment::Left } else { console::Alignment::Right };
                line += &format!("  {}", console::pad_str(cell, width(column).unwrap_or(0), side, None));
            }
            self.unbroken(line.trim_end());
        }
    }

    pub fn print(self) -> Result<(), String> {
        print(&self.text)
    }
}

/// Breaks lines at spaces. A word that is wider than `width` gets a line of its own.
fn wrap(text: &str, width: usize) -> Vec<String> {
    let mut lines: Vec<String> = Vec::new();
    let mut used = 0;
    for word in text.split(' ') {
        let wide = measure_text_width(word);
        match lines.last_mut() {
            Some(line) if used + 1 + wide <= width => {
                line.extend([" ", word]);
                used += 1 + wide;
            }
            _ => {
                lines.push(word.to_owned());
                used = wide;
            }
        }
    }
    lines
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn what_could_steer_a_terminal_is_shown_as_an_escape() {
        assert_eq!(harmless("Zīle\n\u{1b}[2J\u{9b}\u{202e}"), r"Zīle\n\u{1b}[2J\u{9b}\u{202e}");
    }

    #[test]
    fn json_holds_no_character_that_could_steer_a_terminal() {
        assert_eq!(json_line(&"Zīle\u{9b}\u{202e}").unwrap(), "\"Zīle\\u009b\\u202e\"\n");
    }

    #[test]
    fn a_paragraph_hangs_behind_its_margin() {
        let mut sheet = Sheet { text: String::new(), width: 11 };
        sheet.styled("* ", "один two three unbreakable 漢字漢字 a", &Style::new());
        assert_eq!(sheet.text, "* один two\n  three\n  unbreakable\n  漢字漢字\n  a\n");
    }

    #[test]
    fn columns_line_up_by_the_room_that_letters_take() {
        let mut sheet = Sheet { text: String::new(), width: 80 };
        sheet.table(1, [["漢字", "7"], ["Ann", "12"]].map(|row| row.map(String::from).to_vec()));
        assert_eq!(sheet.text, "  漢字   7\n  Ann   12\n");
    }
}
