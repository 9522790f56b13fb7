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

use crate::board::{Board, DrawnBoard};
use crate::panel::Panel;
use crate::screens::calls::Calls;
use crate::screens::notices::{self, Notices};
use crate::screens::table::sitting::is_wanted;
use crate::widgets::relay::{self, Typed};
use crate::widgets::theme::{self, Accessibility};
use crate::widgets::{Button, Say};
use chat::ChatBox;
use egui::{Context, Event, Id, OutputCommand, Pos2, RawInput, Rect, Ui, Vec2, ViewportId};
use entrance::Entrance;
use menu::{Dialog, Menu};
use owner::{Owner, OwnerPass};
use page::Parts;
use std::collections::BTreeSet;
use std::mem::discriminant;
use std::path::PathBuf;
use std::time::{Duration, Instant};
use table::RemoteTable;
use waxseal_node::{Action, Command, Invitation, Location, PersonView, Screen};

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

/// What the screen remembers between frames.
struct State {
    is_tv: bool,
    owner: Option<Owner>,
    /// One board for each game, for its emblem and its rules.
    boards: Vec<Box<dyn Board>>,
    entrance: Entrance,
    menu: Menu,
    notices: Notices,
    table: Option<RemoteTable>,
    /// The games that need no more tips.
    seen: BTreeSet<String>,
    chat: ChatBox,
    /// When to call the player, and how often they have been called.
    calls: (Calls, u32),
    /// The tab that was last brought to the front, with a hash of the reason.
    front: (Front, Option<Id>),
}

impl RemoteScreen {
    /// The screen of a browser that has yet to arrive. [`Screen::Window`] gives the owner's.
    pub fn new(screen: Screen) -> Self {
        let ctx = Context::default();
        relay::make_remote(&ctx);
        theme::install(&ctx, Accessibility::default());
        let state = State {
            is_tv: screen == Screen::Tv,
            owner: (screen == Screen::Window).then(Owner::default),
            boards: crate::games::boards(),
            entrance: Entrance::default(),
            menu: Menu::default(),
            notices: Notices::default(),
            table: None,
            seen: BTreeSet::new(),
            chat: ChatBox::default(),
            calls: Default::default(),
            front: (Front::default(), None),
        };
        Self {
            ctx,
            born: Instant::now(),
            inputs: Vec::new(),
            pointed: None,
            situation: (None, 0),
            copied: None,
            state,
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
        let place = sight.person.map(|person| {
            let game = match &person.location {
                Location::Lobby(lobby) => {
                    Some(Id::new((&lobby.game, &lobby.options, lobby.own_content, lobby.strict, lobby.clock)))
                }
                Location::Table(table) => {
                    let own = self.state.table.as_ref().filter(|own| own.is_for(person, table));
                    let ballot = table.ballot.as_ref().map(|ballot| format!("{:?}", ballot.proposal));
                    Some(Id::new((table.id.to_bytes(), ballot, own.map(|own| own.situation(person, table)))))
                }
                Location::Home | Location::Joining(_) => None,
            };
            (person.id, game)
        });
        let now =
            Some(Id::new((place, self.state.menu.dialog, self.state.owner.as_ref().map(Owner::situation))));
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
            language: self.state.menu.language.clone(),
            language_chosen: self.state.menu.has_chosen_language,
            muted: self.state.menu.is_muted,
            tv: self.state.is_tv,
            calls: self.state.calls.1,
            copied: self.copied.clone(),
            front: self.state.front.0.clone(),
            ..parts.into_page(&self.ctx)
        };
        let wait =
            output.viewport_output.get(&ViewportId::ROOT).map_or(Duration::MAX, |root| root.repaint_delay);
        (Frame { page, chat, board, ctx: self.ctx.clone() }, wait)
    }
}

impl State {
    fn describe(&mut self, ui: &mut Ui, sight: Sight<'_>, requests: &mut Vec<Request>) -> Parts {
        let (ctx, mut actions) = (&ui.ctx().clone(), Vec::new());
        let place = sight.person.map(|person| (person, &person.location));
        let before = self.menu.dialog;
        let mut state = self.owner.take_if(|_| sight.computer.is_some());
        let mut owner = state.as_mut().zip(sight.computer).map(|(state, computer)| state.pass(computer));
        self.seen.extend(self.table.as_ref().and_then(RemoteTable::seen_game));
        if let Some(owner) = &mut owner {
            owner.keep_settings(ctx, &mut self.menu, &mut self.seen);
        }
        self.follow_table(sight.person, owner.as_mut());
        let mut parts = match (place, &mut self.table, &mut owner) {
            (Some((person, Location::Table(view))), Some(table), _) => {
                let link = sight.join_link.filter(|_| sight.invitation.is_some_and(|it| it.free > 0));
                table.describe(ui, (person, view), (self.is_tv, link), &mut actions)
            }
            (_, _, Some(owner)) => owner.describe(ui, &self.boards, &mut actions),
            (Some((person, Location::Lobby(view))), ..) => {
                let board = self.boards.iter().find(|board| board.info().id == view.game);
                let describe = |board: &dyn Board| match self.is_tv {
                    true => lobby::on_tv(ctx, person, view, board, sight.join_link),
                    false => lobby::on_phone(ctx, person, view, board, &mut actions),
                };
                board.map(AsRef::as_ref).map(describe).unwrap_or_default()
            }
            _ if self.is_tv => self.entrance.on_tv(ctx, sight, requests),
            _ => self.entrance.on_phone(ctx, sight, &self.boards, requests),
        };

        if let Some(person) = sight.person {
            let add_news = |panel: &mut Panel<'_>| {
                if let Some(owner) = &mut owner {
                    owner.news(panel);
                }
            };
            self.add_company(ctx, person, &mut parts, add_news, &mut actions);
        }
        if !self.is_tv {
            parts.bar.tools = Some(Group::row().fill(ctx, "tools", |row| {
                self.menu.tools(row, self.table.as_mut().zip(sight.person.and_then(PersonView::table)));
                if let Some(owner) = &mut owner {
                    owner.tools(row);
                }
            }));
            let table = self.table.as_mut();
            parts.question = self.menu.question(ctx, sight.person, table, &mut actions);
        }
        if let Some(owner) = owner {
            requests.extend(owner.finish(ctx, &mut self.menu, &mut parts, std::mem::take(&mut actions)));
            self.owner = state;
        }
        let reason = Some(Id::new((place.map(|(_, location)| discriminant(location)), parts.front)));
        if let Some(first) = parts.tabs.first()
            && self.front.1 != reason
        {
            let tab = parts.front.0.map_or_else(|| first.key.clone(), str::to_owned);
            self.front = (Front { tab, number: self.front.0.number.wrapping_add(1) }, reason);
        }
        if before != self.menu.dialog {
            ctx.request_repaint();
        }
        requests.extend(actions.into_iter().map(Request::Act));
        parts
    }

    /// Starts afresh at each new table, and in each new seat.
    fn follow_table(&mut self, person: Option<&PersonView>, owner: Option<&mut OwnerPass<'_>>) {
        let place = person.and_then(|person| Some((person, person.table()?)));
        if self.table.take_if(|own| place.is_none_or(|(person, table)| !own.is_for(person, table))).is_some()
        {
            self.menu.dialog = None;
        }
        if let (Some((person, table)), None) = (place, &self.table) {
            let guided = owner.and_then(OwnerPass::take_guided).unwrap_or(!self.seen.contains(&table.game));
            self.table = RemoteTable::new(person, table, guided);
            self.menu.dialog = None;
        }
    }

    /// Adds what every screen has once its person has arrived: the notices, the chat, and the calls for attention.
    fn add_company(
        &mut self,
        ctx: &Context,
        person: &PersonView,
        parts: &mut Parts,
        add_news: impl FnOnce(&mut Panel<'_>),
        out: &mut Vec<Action>,
    ) {
        let nudge = person.group.nudge.as_ref();
        parts.notices = notices::group(ctx, |panel| {
            if let (Some(own), Some(table)) = (&mut self.table, person.table()) {
                own.sitting.news(panel, table, table.seat.is_some(), out);
            }
            // Nobody can dismiss a notice on a TV, so it shows one only while it is kept out.
            if !self.is_tv || person.location == Location::Home {
                self.notices.describe(panel, person, nudge, out);
            }
            entrance::claim(panel, person, out);
            add_news(panel);
        });
        if matches!(person.location, Location::Lobby(_) | Location::Table(_)) {
            self.entrance.leave();
            parts.chat = Some(self.chat.describe(ctx, &person.group, &parts.pawns, !self.is_tv, out));
        }
        if !self.is_tv && !person.claimable.is_empty() && person.claim.is_none() {
            parts.dock.push(Group::row().fill(ctx, "claims", |row| {
                let button = Button::action(ctx.word("claim"));
                if row.button(button).clicked {
                    self.menu.dialog = Some(Dialog::Claim);
                }
            }));
        }
        let is_wanted = person.table().is_some_and(is_wanted);
        if self.calls.0.should_alert(is_wanted, nudge.map(|nudge| nudge.id), Instant::now()) {
            self.calls.1 = self.calls.1.wrapping_add(1);
        }
    }
}
