//! Errors, warnings and nudges. They have a place of their own on each screen, and cover nothing.

use super::layout::{GAP, LEAST_CHAT, LEAST_LOG};
use super::parts::{entry, lay_out, remark};
use crate::panel::{Group, Line, Panel};
use crate::widgets::paint::Cut;
use crate::widgets::theme::{BAD, GOLD};
use crate::widgets::{Button, Glyph, Say, icons};
use egui::{Color32, Context, Rect, Ui};
use waxseal_engine::{Text, text};
use waxseal_node::{Action, Location, Notice, Nudge, PersonView, TablePhase};

/// The most notices that are shown at once.
const SHOWN: usize = 3;
/// How long a nudge is shown, in seconds.
const NUDGE_SHOWN: f64 = 4.0;

/// Shows what the node has to tell one screen.
#[derive(Default)]
pub struct Notices {
    /// The latest nudge's id, and the time at which it disappears.
    nudge: Option<(u64, f64)>,
}

/// The group that holds a screen's notices.
pub fn group(ctx: &Context, add: impl FnOnce(&mut Panel<'_>)) -> Option<Group> {
    let group = Group::column().panel().tinted(GOLD.gamma_multiply(0.14)).fill(ctx, "notices", add);
    Some(group).filter(|group| !group.is_empty())
}

/// Cuts room for the notices off the top of a game's side panel. The log and the chat keep theirs.
pub fn beside(ui: &mut Ui, side: &mut Rect, add: impl FnOnce(&mut Panel<'_>)) {
    if let Some(group) = group(&ui.ctx().clone(), add) {
        let most = (side.height() - LEAST_LOG - LEAST_CHAT - 2.0 * GAP).max(LEAST_LOG);
        let rect = side.cut_top(group.natural_height(ui, side.width()).min(most), GAP);
        lay_out(ui, &group, rect);
    }
}

/// Adds a sentence with a button that dismisses it, and returns whether that was pressed.
pub fn dismissed(panel: &mut Panel<'_>, key: Option<u64>, colour: Color32, text: &Text) -> bool {
    let (ctx, mut pressed) = (panel.ctx(), false);
    let button = Button::quiet(ctx.word("dismiss")).key(("dismiss", key)).only_icon(icons::CLOSE);
    entry(
        panel,
        Glyph::art(icons::WARNING, colour),
        |words| words.line(Line::body(ctx.say(text))),
        |row| pressed = row.button(button).clicked,
    );
    pressed
}

impl Notices {
    pub fn describe(
        &mut self,
        panel: &mut Panel<'_>,
        person: &PersonView,
        nudge: Option<&Nudge>,
        out: &mut Vec<Action>,
    ) {
        let ctx = panel.ctx();
        if let Some(nudge) = nudge
            && self.is_recent(ctx, nudge.id)
        {
            remark(panel, icons::BELL, GOLD, ctx.say(&text!("nudged", name = nudge.name.as_str())));
        }
        for posted in person.notices.iter().rev().take(SHOWN) {
            let colour = if posted.notice.is_warning() { GOLD } else { BAD };
            let is_done = match (&posted.notice, &person.location) {
                // These are told in a dialog.
                (Notice::NeedsPassword(_) | Notice::WrongPassword(_), _)
                | (Notice::TableFull, Location::Joining(_)) => false,
                // The lobby has shown this one already.
                (Notice::NameMended(_), Location::Table(_)) => true,
                (Notice::OutOfTime, Location::Table(table)) if table.phase != TablePhase::Playing => true,
                (notice, _) => dismissed(panel, Some(posted.id), colour, &notice.text()),
            };
            if is_done {
                out.push(Action::Dismiss(posted.id));
            }
        }
    }

    /// Whether that nudge is still to be shown. If so, it schedules the repaint that removes it.
    fn is_recent(&mut self, ctx: &Context, nudge: u64) -> bool {
        let until = match self.nudge {
            Some((id, until)) if id == nudge => until,
            _ => ctx.time() + NUDGE_SHOWN,
        };
        self.nudge = Some((nudge, until));
        let left = until - ctx.time();
        if left > 0.0 {
            ctx.request_repaint_after_secs(left as f32);
        }
        left > 0.0
    }
}
