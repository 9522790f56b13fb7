//! A browser's screen, as data. It is built from one person's view of the node and nothing else, and it can ask
//! only for what that person can do. The one exception is the screen of the computer's owner, which takes the window's place.

mod chat;
mod entrance;
mod input;
mod lobby;
mod menu;
mod owner;
mod page;
mod reveal;
mod stage;
mod state;
mod table;
#[cfg(test)]
mod tests;

pub use crate::board::{Mood, StagedMoment};
pub use crate::panel::{Element, Group};
pub use crate::screens::question::Question;
pub use crate::widgets::theme::Typeface;
pub use crate::widgets::{Art, Glyph, Hotspot, Icon, PlacedHotspot, WidgetKey, all_icons};
pub use input::Input;
pub use owner::Computer;
pub use page::{Bar, BoardFrame, Chat, Frame, Front, Labels, Page, Tab, TipNote};

use crate::board::DrawnBoard;
use crate::widgets::relay::{self, Typed};
use crate::widgets::theme::{self, Accessibility};
use egui::{Context, Event, Id, OutputCommand, Pos2, RawInput, Rect, Vec2, ViewportId};
use page::Parts;
use state::State;
use std::path::PathBuf;
use std::time::{Duration, Instant};
use waxseal_node::{Action, Command, Invitation, PersonView, Screen};

/// The most inputs that wait for one run.
const MOST_INPUTS: usize = 64;
/// The most languages that a browser may list.
const MOST_LANGUAGES: usize = 16;
/// The room that a board is drawn in, in points. It is larger than any board.
const CANVAS: Vec2 = Vec2::splat(4096.0);

/// All that a screen may know.
#[derive(Clone, Copy, Default)]
pub struct Sight<'a> {
    /// The view of the browser's own person, once it has arrived.
    pub person: Option<&'a PersonView>,
    /// The table that a new browser would come to.
    pub invitation: Option<&'a Invitation>,
    /// Whether the lender has all the guests that it can take.
    pub is_full: bool,
    /// The link that opens a seat, for a TV's QR code.
    pub join_link: Option<&'a str>,
    /// The whole computer, for its owner's screen alone.
    pub computer: Option<Computer<'a>>,
}

/// What a screen asks of the node.
#[derive(Clone, Debug)]
pub enum Request {
    /// Adds this browser as a guest, with that name.
    Arrive(String),
    /// Does something for its person.
    Act(Action),
    /// Uses one of the computer's powers. Only the owner's screen asks for this.
    Command(Box<Command>),
    /// Ends the program. Only the owner's screen asks for this.
    Quit,
}

/// The result of a run.
pub struct Output {
    /// All that the browser shows.
    pub frame: Frame,
    /// What its user has asked for.
    pub requests: Vec<Request>,
    /// When to run again, even if nothing happens.
    pub again: Option<Duration>,
}

/// The screen of one phone or TV. It has an egui context of its own, so it shares no cache with another.
pub struct RemoteScreen {
    ctx: Context,
    born: Instant,
    inputs: Vec<Input>,
    /// What was tapped last.
    pointed: Option<WidgetKey>,
    /// A hash of all that gives a press its meaning, and how often that has changed.
    situation: (Option<Id>, u32),
    copied: Option<(String, u32)>,
    state: State,
}

impl RemoteScreen {
    /// The screen of a browser that has yet to arrive. [`Screen::Window`] gives the owner's.
    pub fn new(screen: Screen) -> Self {
        let ctx = Context::default();
        relay::make_remote(&ctx);
        theme::install(&ctx, Accessibility::default());
        Self {
            ctx,
            born: Instant::now(),
            inputs: Vec::new(),
            pointed: None,
            situation: (None, 0),
            copied: None,
            state: State::new(screen),
        }
    }

    /// Shows the replay of a record, if this is the owner's screen.
    pub fn open_record(&mut self, path: PathBuf) {
        if let Some(owner) = &mut self.state.owner {
            owner.open_record(&self.ctx, path);
        }
    }

    /// Queues an input for the next run. A TV takes only its language and its wish for less motion.
    pub fn input(&mut self, input: Input) {
        let is_setting = matches!(input, Input::Languages { .. } | Input::LessMotion);
        if self.inputs.len() < MOST_INPUTS && (is_setting || !self.state.is_tv) {
            self.inputs.push(input);
        }
    }

    /// Applies the inputs, and describes the whole screen.
    pub fn run(&mut self, sight: Sight<'_>) -> Output {
        self.run_at(sight, self.born.elapsed())
    }

    fn run_at(&mut self, sight: Sight<'_>, time: Duration) -> Output {
        let mut requests = Vec::new();
        for input in std::mem::take(&mut self.inputs) {
            let (mut relayed, mut events) = (relay::Input::default(), Vec::new());
            match input {
                Input::Languages { tags } => {
                    self.state.menu.suggest_language(&self.ctx, tags.into_iter().take(MOST_LANGUAGES));
                    continue;
                }
                Input::LessMotion => {
                    theme::restyle(
                        &self.ctx,
                        Accessibility { less_motion: true, ..Accessibility::default() },
                    );
                    continue;
                }
                Input::Muted => {
                    self.state.menu.is_muted = true;
                    continue;
                }
                Input::Press { key, epoch } if epoch == self.epoch(sight) => {
                    (relayed.pressed, self.pointed) = (Some(key), Some(key));
                    events.push(Event::PointerGone);
                }
                Input::Point { at } if Rect::from_min_size(Pos2::ZERO, CANVAS).contains(at.into()) => {
                    self.pointed = None;
                    events.push(Event::PointerMoved(at.into()));
                }
                Input::Typed { key, text, entered } => relayed.typed = Some(Typed { key, text, entered }),
                Input::Press { .. } | Input::Point { .. } => continue,
            }
            // What this pass describes is partly from before the input, so it is not sent.
            self.pass(sight, time, (relayed, events), &mut requests);
        }
        let (frame, wait) = self.pass(sight, time, Default::default(), &mut requests);
        Output { frame, requests, again: (wait != Duration::MAX).then_some(wait) }
    }

    /// The number of the situation that a press must have been made in.
    fn epoch(&mut self, sight: Sight<'_>) -> u32 {
        let now = Some(self.state.situation(sight.person));
        if now != self.situation.0 {
            (self.situation, self.pointed) = ((now, self.situation.1.wrapping_add(1)), None);
        }
        self.situation.1
    }

    fn pass(
        &mut self,
        sight: Sight<'_>,
        time: Duration,
        (relayed, events): (relay::Input, Vec<Event>),
        requests: &mut Vec<Request>,
    ) -> (Frame, Duration) {
        self.epoch(sight);
        let screen_rect = Some(Rect::from_min_size(Pos2::ZERO, CANVAS));
        // egui would subtract the expected length of a frame from each delay, and so wake the screen too early.
        let input = RawInput {
            screen_rect,
            time: Some(time.as_secs_f64()),
            predicted_dt: 0.0,
            events,
            ..RawInput::default()
        };
        let (mut relayed, mut parts) =
            (Some(relay::Input { pointed: self.pointed, ..relayed }), Parts::default());
        let output = self.ctx.run_ui(input, |ui| {
            if let Some(relayed) = relayed.take() {
                relay::now(ui, |input| *input = relayed);
            }
            parts = self.state.describe(ui, sight, requests);
        });
        for command in output.platform_output.commands {
            if let OutputCommand::CopyText(text) = command {
                self.copied =
                    Some((text, self.copied.as_ref().map_or(0, |(_, number)| number.wrapping_add(1))));
            }
        }
        let board = parts.board.take().map(|DrawnBoard { rect, hotspots, focus }| BoardFrame {
            size: rect.size(),
            shapes: output.shapes,
            hotspots,
            focus,
        });
        let chat = parts.chat.take();
        let page = Page {
            epoch: self.epoch(sight),
            copied: self.copied.clone(),
            ..self.state.page(&self.ctx, parts)
        };
        let wait =
            output.viewport_output.get(&ViewportId::ROOT).map_or(Duration::MAX, |root| root.repaint_delay);
        (Frame { page, chat, board, ctx: self.ctx.clone() }, wait)
    }
}
