//! Shows the computer in its own browser, in place of the window.

mod absence;
mod doorbell;

use crate::exit::{Exit, Outcome};
use crate::output::terminal;
use crate::output::words::say;
use absence::Absence;
use doorbell::Doorbell;
use std::io::{self, IsTerminal};
use std::path::Path;
use std::time::{Duration, Instant};
use waxseal_engine::text;
use waxseal_gui::{KeepAwake, Opening};
use waxseal_net::Runtime;
use waxseal_node::NodeHandle;
use waxseal_web::{OwnPage, Presence, Server};

/// How often the doorbell and the owner's absence are looked at.
const TICK: Duration = Duration::from_millis(500);

/// Runs until the owner quits, or stays away. `why` there is no window is `None` if none was wanted.
pub fn play(
    node: &Runtime,
    phones: &Server,
    opening: Opening,
    folder: &Path,
    why: Option<waxseal_gui::Error>,
) -> Outcome {
    let mut page = OwnPage::start()?;
    node.on_change(page.waker());
    let doorbell = Doorbell::claim(folder);
    if why.is_some() {
        terminal::warn(&format!("waxseal: {}", say(text!("cli-own-page-instead"))));
    }
    // After a double click there is no terminal, so nobody could read the link.
    if let (false, Some(why)) = (show(&page.new_link()) || io::stderr().is_terminal(), why) {
        return Err(format!("no browser could be opened, and {why}").into());
    }
    if let Some(record) = opening.begin(node) {
        page.open_record(record);
    }

    let (mut absence, mut keep_awake) = (Absence::default(), KeepAwake::default());
    loop {
        match page.serve(node, phones, TICK) {
            Presence::Quit => return Ok(Exit::Done),
            Presence::Here => absence = Absence::default(),
            Presence::Away => {}
        }
        if let Some(doorbell) = doorbell.as_ref().filter(|doorbell| doorbell.has_rung()) {
            doorbell.answer(&page.new_link());
            absence = Absence::default();
        }
        let snapshot = node.snapshot();
        keep_awake.set(waxseal_gui::is_needed(&snapshot));
        if absence.is_too_long(Instant::now(), &snapshot) {
            terminal::warn(&format!("waxseal: {}", say(text!("cli-own-page-closed"))));
            return Ok(Exit::Done);
        }
    }
}

/// Opens the page of a copy that already runs in a browser on this data folder. Returns whether there is one.
pub fn reopen(folder: &Path) -> bool {
    let Some(link) = doorbell::ring(folder) else { return false };
    show(&link);
    true
}

/// Prints the link, and opens it. Returns whether there was a browser to do so.
fn show(link: &str) -> bool {
    terminal::warn(&format!("waxseal: {}", say(text!("cli-own-page-link", link = link))));
    webbrowser::open(link).inspect_err(|error| terminal::warn(&format!("waxseal: {error}"))).is_ok()
}
