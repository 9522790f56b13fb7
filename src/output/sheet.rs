//! Lays out text for a person: paragraphs, headings and tables.

use super::terminal::print;
use comfy_table::{CellAlignment, Table, presets};
use console::{Style, Term};
use textwrap::WordSplitter;
use textwrap::core::display_width;
use waxseal_engine::typed::escape;

/// Longer lines are hard to read, however wide the terminal is.
const MAX_WIDTH: usize = 100;

/// Text for a person. In a terminal it is wrapped and coloured; elsewhere each paragraph is one line.
pub struct Sheet {
    text: String,
    width: usize,
}

impl Sheet {
    pub fn new() -> Self {
        let width = Term::stdout().size_checked().map(|(_, columns)| usize::from(columns).min(MAX_WIDTH));
        Self { text: String::new(), width: width.unwrap_or(usize::MAX) }
    }

    /// Adds a paragraph with a hanging indent. Its first line starts with `margin`.
    pub fn styled(&mut self, margin: &str, text: &str, style: &Style) {
        let margin = escape(margin);
        let indent = " ".repeat(display_width(&margin));
        // Paths and flags stay whole, so that they can be copied.
        let options =
            textwrap::Options::new(self.width).break_words(false).word_splitter(WordSplitter::NoHyphenation);
        for line in textwrap::wrap(&escape(text), options.initial_indent(&margin).subsequent_indent(&indent))
        {
            self.text += &format!("{}\n", style.apply_to(line));
        }
    }

    pub fn line(&mut self, text: &str) {
        self.styled("", text, &Style::new());
    }

    pub fn item(&mut self, text: &str) {
        self.styled("  ", text, &Style::new());
    }

    /// Adds a line that is never wrapped, so that a path or a command in it can be copied.
    pub fn unbroken(&mut self, text: &str) {
        self.text += &(escape(text) + "\n");
    }

    /// Adds an empty line, unless there is one already or nothing has been written.
    pub fn gap(&mut self) {
        if !self.text.is_empty() && !self.text.ends_with("\n\n") {
            self.text.push('\n');
        }
    }

    pub fn heading(&mut self, text: &str) {
        self.gap();
        self.styled("", text, &Style::new().bold());
    }

    /// Adds an indented table. The first `left_aligned` columns keep to the left, and the rest to the right.
    pub fn table(&mut self, left_aligned: usize, rows: impl IntoIterator<Item = Vec<String>>) {
        let mut table = Table::new();
        table.load_style(presets::NOTHING);
        for row in rows {
            table.add_row(row.iter().map(|cell| escape(cell)));
        }
        for (index, column) in table.column_iter_mut().enumerate() {
            column.set_padding((2, 0));
            if index >= left_aligned {
                column.set_cell_alignment(CellAlignment::Right);
            }
        }
        self.text += &(table.trim_fmt() + "\n");
    }

    pub fn print(self) -> Result<(), String> {
        print(&self.text)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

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
