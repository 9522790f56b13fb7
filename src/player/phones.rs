//! What a seat with no window does for the browsers that it serves.

use crate::output::terminal;
use crate::output::words::say;
use console::{Style, Term};
use qrcode::render::unicode::Dense1x2;
use qrcode::{EcLevel, QrCode};
use std::time::Duration;
use waxseal_engine::text;
use waxseal_node::{Screen, Snapshot, Standing};

/// After a game, how long a browser may be away and still be waited for. Phones lock while people talk.
const PATIENCE: Duration = Duration::from_secs(5 * 60);

/// Shows the links and the QR code on standard error, if that is a terminal.
pub fn show_links(join: &str, tv: &str) {
    if !Term::stderr().is_term() {
        return;
    }
    for line in picture(join).lines() {
        terminal::warn_in(&Style::new().white().bright().on_black(), line);
    }
    terminal::warn(&say(text!("cli-phones-scan", link = join)));
    terminal::warn(&say(text!("cli-phones-tv", link = tv)));
    terminal::warn(&say(text!("cli-phones-price")));
    terminal::warn(&say(text!("cli-phones-advice")));
}

/// The light squares are drawn, so that the code also scans on a dark terminal with no colours.
fn picture(link: &str) -> String {
    let code = QrCode::with_error_correction_level(link, EcLevel::L).expect("a link fits a QR code");
    code.render().dark_color(Dense1x2::Light).light_color(Dense1x2::Dark).build()
}

/// Whether some browser is still looking at the table, or may come back to it.
pub fn are_in_use(snapshot: &Snapshot) -> bool {
    let browsers = snapshot.guests.iter().filter(|guest| guest.view.screen != Screen::Window);
    let mut staying = browsers.filter(|guest| guest.view.standing != Standing::Outside);
    staying.any(|guest| guest.away.is_none_or(|since| since.elapsed() < PATIENCE))
}
