//! Writes to standard output and standard error, with other people's text escaped.

use console::Style;
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};
use serde::Serialize;
use std::io::{self, Write};
use waxseal_engine::typed::{escape, is_harmless};

/// Prints trusted text as it is. A closed pipe is no error, so that the exit code still gives the verdict.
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
    print(&(escape(text) + "\n"))
}

/// Prints one line to standard error. A failure is ignored, because there is nowhere to report it.
pub fn warn(text: &str) {
    warn_in(&Style::new(), text);
}

/// Does the same as [`warn`], in colours.
pub fn warn_in(style: &Style, text: &str) {
    let _ = writeln!(io::stderr(), "{}", style.apply_to(escape(text)).for_stderr());
}

/// Encodes one line of JSON, and also escapes the harmful characters that JSON allows.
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

/// Shows a progress bar on standard error, if that is a terminal. The bar is erased at the end.
pub fn progress(total: u64) -> ProgressBar {
    let style = ProgressStyle::with_template("{bar:40} {human_pos}/{human_len}  {eta}");
    ProgressBar::new(total)
        .with_style(style.expect("the template is sound"))
        .with_finish(ProgressFinish::AndClear)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn json_holds_no_character_that_could_steer_a_terminal() {
        assert_eq!(json_line(&"Zīle\u{9b}\u{202e}").unwrap(), "\"Zīle\\u009b\\u202e\"\n");
    }
}
