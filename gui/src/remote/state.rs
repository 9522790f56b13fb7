//! What a browser's screen remembers between frames, and which of its parts a frame is made of.

use super::chat::ChatBox;
use super::entrance::{self, Entrance};
use super::menu::{Dialog, Menu};
use super::owner::{Owner, OwnerPass};
use super::page::{Front, Page, Parts};
use super::table::RemoteTable;
use super::{Request, Sight, lobby};
use crate::board::Board;
use crate::panel::{Group, Panel};
use crate::screens::board_of;
use crate::screens::calls::Calls;
use crate::screens::notices::{self, Notices};
use crate::screens::table::sitting::is_wanted;
use crate::widgets::{Button, Say};
use egui::{Context, Id, Ui};
use std::collections::BTreeSet;
use std::mem::discriminant;
use std::time::Instant;
use waxseal_node::{Action, Location, PersonView, Screen};

pub struct State {
    pub is_tv: bool,
    pub owner: Option<Owner>,
    /// One board for each game, for its emblem and its rules.
    boards: Vec<Box<dyn Board>>,
    entrance: Entrance,
    pub menu: Menu,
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

impl State {
    pub fn new(screen: Screen) -> Self {
        Self {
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
        }
    }

    /// A hash of all that gives a press its meaning.
    pub fn situation(&self, person: Option<&PersonView>) -> Id {
        let place = person.map(|person| {
            let game = match &person.location {
                Location::Lobby(lobby) => {
                    Some(Id::new((&lobby.game, &lobby.options, lobby.own_content, lobby.strict, lobby.clock)))
                }
                // A press in the menu means the same however the game goes on behind it.
                Location::Table(table) if self.menu.dialog.is_some() => Some(Id::new(table.id.to_bytes())),
                Location::Table(table) => {
                    let own = self.table.as_ref().filter(|own| own.is_for(person, table));
                    let ballot = table.ballot.as_ref().map(|ballot| format!("{:?}", ballot.proposal));
                    Some(Id::new((table.id.to_bytes(), ballot, own.map(|own| own.situation(person, table)))))
                }
                Location::Home | Location::Joining(_) => None,
            };
            (person.id, game)
        });
        Id::new((place, self.menu.dialog, self.owner.as_ref().map(Owner::situation)))
    }

    /// The page of those parts, with the screen's settings.
    pub fn page(&self, ctx: &Context, parts: Parts) -> Page {
        Page {
            language: self.menu.language.clone(),
            language_chosen: self.menu.has_chosen_language,
            muted: self.menu.is_muted,
            tv: self.is_tv,
            calls: self.calls.1,
            front: self.front.0.clone(),
            ..parts.into_page(ctx)
        }
    }

    pub fn describe(&mut self, ui: &mut Ui, sight: Sight<'_>, requests: &mut Vec<Request>) -> Parts {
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
                let board = board_of(&self.boards, &view.game);
                let describe = |board: &dyn Board| match self.is_tv {
                    true => lobby::on_tv(ctx, person, view, board, sight.join_link),
                    false => lobby::on_phone(ctx, person, view, board, &mut actions),
                };
                board.map(describe).unwrap_or_default()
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
