//! The people at this window during one game. If there are several they take turns, with a curtain between.

use crate::language;
use crate::panel::{Group, Line, LineStyle, Panel};
use crate::screens::ScreenOutput;
use crate::screens::chat::ChatPanel;
use crate::screens::layout::TableLayout;
use crate::screens::parts::lay_out;
use crate::screens::question::commits;
use crate::screens::table::is_awaited;
use crate::screens::table::sitting::is_wanted;
use crate::screens::table::{TableScreen, is_person};
use crate::widgets::slips::Slips;
use crate::widgets::theme::Accessibility;
use crate::widgets::{Button, Glyph, Say, dialog, icons, paint};
use egui::{Color32, Context, Id, Rect, Ui, Vec2, vec2};
use std::collections::BTreeMap;
use waxseal_engine::{Seat, text};
use waxseal_node::{Action, Command, PersonId, PersonView, Snapshot, TableView};
use waxseal_protocol::TableId;

/// A screen for each person at the window, and for the room. They share nothing.
pub struct Turns {
    pub table: TableId,
    guided: bool,
    screens: BTreeMap<(PersonId, Option<Seat>), TableScreen>,
    /// Who has the window, if several share it. `None` is the curtain.
    holder: Option<PersonId>,
    /// Whether the table has wanted something of the holder since they took the window.
    was_wanted: bool,
    /// The screen that was shown last.
    shown: Option<(PersonId, Option<Seat>)>,
}

/// Each person at the window who has a seat in the game.
pub fn players(snapshot: &Snapshot) -> Vec<(&PersonView, &TableView)> {
    let at_a_table = snapshot.at_the_window().filter_map(|person| Some((&**person, person.table()?)));
    at_a_table.filter(|(_, table)| table.seat.is_some()).collect()
}

impl Turns {
    pub fn new(table: TableId, guided: bool) -> Self {
        Self { table, guided, screens: BTreeMap::new(), holder: None, was_wanted: false, shown: None }
    }

    /// The screen that was shown last.
    pub fn current(&self) -> Option<&TableScreen> {
        self.screens.get(&self.shown?)
    }

    /// Whether the board has yet to show the end of the game.
    pub fn is_in_finale(&self, ctx: &Context, table: &TableView) -> bool {
        self.current().is_some_and(|screen| screen.sitting.is_in_finale(ctx, table))
    }

    /// Whether a player here has put the tips away.
    pub fn is_unguided(&self) -> bool {
        self.screens.iter().any(|((_, seat), screen)| seat.is_some() && !screen.sitting.guide.on)
    }

    /// Draws the table for whoever has the window, or else what the whole room may see.
    pub fn show(
        &mut self,
        ui: &mut Ui,
        snapshot: &Snapshot,
        chat: &mut ChatPanel,
        notices: impl FnOnce(&mut Panel<'_>),
        out: &mut ScreenOutput,
    ) {
        let players = players(snapshot);
        let is_shared = players.len() > 1;
        let holder = players.iter().find(|(person, _)| !is_shared || Some(person.id) == self.holder);
        let public;
        let (id, person, table) =
            match (holder, players.first(), snapshot.owner.table(), snapshot.public.table()) {
                (Some(&(person, table)), ..) => (person.id, person, table),
                (None, None, Some(table), _) => (PersonId::OWNER, &*snapshot.owner, table),
                (None, Some(&(person, own)), _, Some(table)) => {
                    // The room can do what any of its players can about somebody who is away.
                    public = TableView {
                        seats: own.seats.clone(),
                        can_take_over: own.can_take_over,
                        ..table.clone()
                    };
                    (PersonId::PUBLIC, person, &public)
                }
                _ => return,
            };
        let key = (id, table.seat);
        if self.shown.replace(key).is_some_and(|before| before != key) {
            forget(ui);
            *chat = ChatPanel::default();
        }
        if !self.screens.contains_key(&key) {
            let Some(board) = crate::games::board(&table.game) else { return };
            self.screens
                .insert(key, TableScreen::new(board, &table.notes, self.guided && table.seat.is_some()));
        }

        let next = players.iter().find(|(other, table)| other.id != id && self.is_wanted(other, table));
        let (next, mut taker, mut is_done) = (next.map(|(person, _)| *person), None, false);
        let Some(screen) = self.screens.get_mut(&key) else { return };
        out.person = person.id;
        let add = |panel: &mut Panel<'_>| {
            notices(panel);
            if id == PersonId::PUBLIC {
                taker = askers(panel, &players);
            } else if is_shared {
                is_done = done(panel, person, next);
            }
        };
        screen.show(ui, (person, table), chat, add, out);
        let has_moment = screen.sitting.has_moment();

        if id == PersonId::PUBLIC {
            if let Some(next) = next.filter(|_| !has_moment)
                && curtain(ui, &next.name)
            {
                taker = Some(next.id);
            }
            if taker.is_some() {
                (self.holder, self.was_wanted) = (taker, false);
                ui.request_repaint();
            }
        } else if is_shared {
            let is_wanted = self.is_wanted(person, table);
            self.was_wanted |= is_wanted;
            let mut others = Seat::all(table.seats.len()).filter(|&seat| Some(seat) != table.seat);
            // While only bots move, the player stays to see what comes of their turn.
            let has_passed = next.is_some()
                || others.any(|seat| is_awaited(table, seat) && is_person(&table.seats[seat.index()]));
            let steps_away =
                out.commands.iter().any(|sent| matches!(sent, Command::Act(_, Action::PlayForMe(true))));
            if is_done || steps_away || (self.was_wanted && !is_wanted && !has_moment && has_passed) {
                self.holder = None;
                ui.request_repaint();
            }
        }
    }

    fn is_wanted(&self, person: &PersonView, table: &TableView) -> bool {
        match self.screens.get(&(person.id, table.seat)) {
            Some(screen) => screen.sitting.is_wanted(person, table),
            None => is_wanted(table),
        }
    }
}

/// Empties what the context remembers of the last person's screen: the focus, what was typed or scrolled to, and each
/// animation, which would otherwise start from where their secret piece stood.
fn forget(ctx: &Context) {
    let (words, accessibility, slips) =
        (language::current_words(ctx), Accessibility::of(ctx), Slips::of(ctx));
    ctx.clear_animations();
    ctx.memory_mut(|memory| {
        if let Some(id) = memory.focused() {
            memory.surrender_focus(id);
        }
        memory.data.clear();
        memory.data.insert_temp(Id::NULL, words);
        memory.data.insert_temp(Id::NULL, accessibility);
    });
    slips.store(ctx);
}

/// Adds a button for each player who may want to look at their cards, and returns whose was pressed.
fn askers(panel: &mut Panel<'_>, players: &[(&PersonView, &TableView)]) -> Option<PersonId> {
    let (ctx, mut asker) = (panel.ctx(), None);
    panel.line(Line::note(ctx.word("look-at-cards")));
    panel.group(Group::wrap(), |row| {
        for (person, _) in players {
            let name = ctx.say(&text!("look-as", name = person.name.as_str()));
            if commits(row, Button::plain(&person.name).named(name).key(("look", person.id))) {
                asker = Some(person.id);
            }
        }
    });
    asker
}

/// Adds the button with which the holder gives the window up, and returns whether it was pressed.
fn done(panel: &mut Panel<'_>, holder: &PersonView, next: Option<&PersonView>) -> bool {
    let ctx = panel.ctx();
    if let Some(next) = next {
        panel.line(Line::body(ctx.say(&text!("window-wanted-by", name = next.name.as_str()))));
    }
    let does = text!("window-held-by", name = holder.name.as_str());
    panel.button(Button::plain(ctx.word("draw-curtain")).icon(icons::HIDE).explain(ctx.say(&does))).clicked
}

/// Draws the curtain over the stage. Returns whether the person whom it names has taken the window.
fn curtain(ui: &mut Ui, name: &str) -> bool {
    const WIDTH: f32 = 520.0;
    let (ctx, stage, mut is_taken) = (ui.ctx().clone(), TableLayout::of(ui.max_rect()).stage, false);
    let card = Group::column().centred().fill(&ctx, "curtain", |panel| {
        panel.picture(Glyph::art(icons::SEAL, Color32::WHITE), Vec2::splat(84.0), "");
        panel.line(Line::new(LineStyle::Banner, ctx.say(&text!("curtain-next", name = name))).centred());
        panel.group(Group::column().centred().height(44.0), |room| {
            room.line(Line::story(ctx.word("curtain-means")).centred())
        });
        is_taken =
            commits(panel, Button::main(ctx.say(&text!("curtain-open", name = name))).icon(icons::EYE));
    });
    paint::dim(ui.painter(), stage, 0.6);
    let rect = Rect::from_center_size(stage.center(), vec2(WIDTH, card.natural_height(ui, WIDTH) + 12.0));
    dialog::sheet(ui, rect.expand(22.0));
    lay_out(ui, &card, rect);
    is_taken
}
