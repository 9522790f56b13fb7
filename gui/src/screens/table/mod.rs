//! The table: a game being played or watched.

mod absence;
mod ballot;
mod guide;
pub mod headline;
pub mod log;
pub mod players;
#[cfg(test)]
mod tests;

use super::layout::{GAP, TableLayout};
use crate::board::{Board, BoardInput};
use crate::screens::chat::ChatPanel;
use crate::screens::rules::RulesPage;
use crate::widgets::motion::has_lasted;
use crate::widgets::paint::{self, Cut};
use crate::widgets::theme::{BAD, GOLD, MUTED};
use crate::widgets::{Button, Icon, Pawn, Say, TextLabel, icons, keyboard, seal};
use absence::{Absence, how_long, is_person};
use egui::{Key, Rect, Ui, vec2};
use guide::{Guide, Hint};
use headline::Headline;
use log::GameLog;
use players::PlayerRow;
use std::time::Duration;
use waxseal_engine::{GameStep, Seat, Text, text};
use waxseal_node::{Acquaintance, Action, Command, GroupView, SeatStatus, TablePhase, TableView};

/// How long a player may think before they can be nudged.
const NUDGE_AFTER: Duration = Duration::from_secs(10);

/// The state of the table screen.
pub struct TableScreen {
    board: Box<dyn Board>,
    log: GameLog,
    guide: Guide,
    hint: Hint,
    absence: Absence,
    rules: Option<RulesPage>,
    hidden: bool,
    /// The prompt that the player has answered. It is kept until the node moves on or refuses.
    answered: Option<GameStep>,
    /// The time at which the screen first saw that the game had ended.
    ended: Option<f64>,
    /// Whether the player is being asked what is to become of their seat.
    pub leaving: bool,
    /// Whether the player has asked for the settings.
    pub wants_settings: bool,
}

impl TableScreen {
    pub fn new(board: Box<dyn Board>, guided: bool) -> Self {
        let mut guide = Guide::default();
        guide.on = guided;
        Self {
            board,
            log: GameLog::default(),
            guide,
            hint: Hint::default(),
            absence: Absence::default(),
            rules: None,
            hidden: false,
            answered: None,
            ended: None,
            leaving: false,
            wants_settings: false,
        }
    }

    /// The board, with the marks that the player has made on it.
    pub fn into_board(self) -> Box<dyn Board> {
        self.board
    }

    /// Whether tips are being shown.
    pub fn is_guided(&self) -> bool {
        self.guide.on
    }

    /// Lets the player decide again, after the node has refused a decision.
    pub fn ask_again(&mut self) {
        self.answered = None;
    }

    /// Whether the board is still animating the end of the game.
    pub fn is_in_finale(&mut self, ctx: &egui::Context, table: &TableView) -> bool {
        if table.play.ending().is_none() || crate::widgets::theme::Accessibility::of(ctx).less_motion {
            return false;
        }
        let since = Duration::from_secs_f64((ctx.time() - *self.ended.get_or_insert(ctx.time())).max(0.0));
        let left = self.board.finale().saturating_sub(since);
        if !left.is_zero() {
            ctx.request_repaint_after(left);
        }
        !left.is_zero()
    }

    /// Draws the screen, and adds what the player asks for to `out`.
    pub fn show(
        &mut self,
        ui: &mut Ui,
        table: &TableView,
        group: &GroupView,
        chat: &mut ChatPanel,
        out: &mut Vec<Command>,
    ) {
        crate::language::name_seats(ui, table.seats.iter().map(|status| status.person.name.as_str()));
        let TableLayout { headline, tools, stage, mut side } = TableLayout::of(ui.max_rect());
        if self.answered != table.prompt || table.ballot.is_some() {
            self.answered = None;
        }
        let prompt = if self.answered.is_none() { table.prompt } else { None };

        // Hiding takes the secrets out of the game, so a view cannot show them by mistake.
        let public = self.hidden.then(|| table.play.only(None));
        let hint = self.hint.picks(ui, prompt).to_vec();
        let input = BoardInput {
            play: public.as_deref().unwrap_or(&*table.play),
            seat: if self.hidden { None } else { table.seat },
            asked: prompt.is_some(),
            replay: false,
            hint: &hint,
            winners: table.finish.as_ref().map_or(&[], |finish| finish.audit.winners()),
        };
        let shown = self.board.show(ui, stage, input);
        if let (Some(step), Some(picks)) = (prompt, shown.decision) {
            out.push(Action::Decide { step, picks }.into());
            self.answered = prompt;
            self.guide.mark_read();
        }

        let hint = if self.hidden { None } else { Hint::sentence(ui, &shown.hint) };
        Headline { hint, ..self.headline(ui, table) }.show(ui, headline);
        self.tools(ui, tools, table, out);
        let named_pawns = self.players(ui, &mut side, table, input, out);
        if self.hidden {
            self.hidden_notice(ui, side.cut_top(92.0, GAP));
        } else {
            self.guide.show(ui, &mut side, shown.tips, prompt.is_some());
        }
        let pawns: Vec<Pawn> = named_pawns.iter().map(|(_, pawn)| *pawn).collect();
        out.extend(chat.beside(ui, &mut side, table, group, &pawns));
        self.log.show(ui, side, input.play, &named_pawns);

        let top = stage.center_top() + vec2(0.0, GAP);
        if !ballot::show(ui, top, table, out) {
            self.absence.show(ui, top, table, out);
        }
        RulesPage::show(&mut self.rules, ui, self.board.as_ref(), || self.board.cards(ui, input));
        if self.leaving {
            self.leaving = !absence::ask_on_leaving(ui, table, out);
        }
    }

    /// Whether the player may leave without being asked about their seat.
    pub fn is_free_to_go(table: &TableView) -> bool {
        table.phase == TablePhase::Finished
            || table.seat.is_none_or(|seat| table.seats[seat.index()].held_by.is_some())
    }

    fn headline(&self, ui: &Ui, table: &TableView) -> Headline {
        let awaited = |seat: &Seat| table.seats[seat.index()].awaited.is_some() && Some(*seat) != table.seat;
        let awaited: Vec<Seat> = Seat::all(table.seats.len()).filter(awaited).collect();
        let status: Option<(Icon, Text)> = match awaited[..] {
            _ if table.prompt.is_some() => Some((icons::QUILL, text!("your-turn"))),
            [] => None,
            [seat] => Some((icons::HOURGLASS, text!("waiting-for", name = seat))),
            _ => Some((icons::HOURGLASS, text!("waiting-for-several", count = awaited.len()))),
        };
        let sentence = match table.phase {
            TablePhase::SettingUp => text!("setting-up"),
            TablePhase::Playing => table.play.headline(),
            TablePhase::Revealing | TablePhase::Finished => text!("revealing"),
        };
        Headline {
            emblem: self.board.emblem(),
            round: table.play.round(),
            sentence: ui.say(&sentence),
            hint: None,
            status: status.map(|(icon, text)| (icon, ui.say(&text))),
            urgent: table.prompt.is_some(),
        }
    }

    fn tools(&mut self, ui: &Ui, mut rect: Rect, table: &TableView, out: &mut Vec<Command>) {
        paint::panel(ui.painter(), rect);
        rect = rect.shrink(3.0);
        let mut places = paint::row(rect.cut_right(4.0 * 42.0, 0.0), 4, vec2(40.0, 34.0), 2.0);
        if table.seat.is_some() {
            let enabled = table.hints && table.prompt.is_some() && !self.hidden;
            let why = ui.word(if table.hints { "hint-does" } else { "hint-not-allowed" });
            let hint = Button::quiet(ui.word("hint")).icon(icons::HINT).explain(why);
            if hint.enabled(enabled).at(ui, rect).clicked() || (enabled && keyboard::shortcut(ui, Key::H)) {
                self.hint.ask(ui, table);
            }
        } else {
            icons::EYE.paint(ui.painter(), rect.cut_left(30.0, 0.0).shrink(6.0), MUTED);
            let watching = TextLabel::strong(ui.word("you-watch"), 15.0).colour(MUTED).left().put(ui, rect);
            watching.on_hover_text(ui.word("lobby-watching"));
        }
        let mut pressed = |button: Button| places.next().is_some_and(|place| button.at(ui, place).clicked());
        let tool = |id, icon| Button::quiet(ui.word(id)).only_icon(icon);
        let hide =
            tool("hide-secrets", icons::HIDE).explain(ui.word("hide-secrets-does")).selected(self.hidden);
        if pressed(hide.enabled(table.seat.is_some()))
            || (table.seat.is_some() && keyboard::shortcut(ui, Key::S))
        {
            self.hidden = !self.hidden;
            // The focus would give away what the player was about to choose.
            if let Some(id) = ui.memory(|memory| memory.focused()) {
                ui.memory_mut(|memory| memory.surrender_focus(id));
            }
            ui.request_repaint();
        }
        if pressed(tool("rules", icons::RULES)) || RulesPage::shortcut_pressed(ui) {
            self.rules = Some(RulesPage::default());
        }
        self.wants_settings |= pressed(tool("settings", icons::SETTINGS));
        if pressed(tool("leave-table", icons::LEAVE)) {
            self.leaving = !Self::is_free_to_go(table);
            if !self.leaving {
                out.push(Command::Leave);
            }
        }
    }

    /// Draws the players, and returns each one's name and pawn.
    fn players(
        &self,
        ui: &Ui,
        side: &mut Rect,
        table: &TableView,
        input: BoardInput<'_>,
        out: &mut Vec<Command>,
    ) -> Vec<(String, Pawn)> {
        let places = players::panel(ui, side, table.seats.len());
        let mut named_pawns = Vec::new();
        for ((seat, status), place) in Seat::all(places.len()).zip(&table.seats).zip(places) {
            let (pawn, line) = self.board.player(ui, input, seat);
            let (name, looking) = (status.person.name.clone(), table.seat == Some(seat));
            let slow = !looking
                && is_person(status)
                && status.away.is_none()
                && status.awaited.is_some_and(|since| has_lasted(ui, since, NUDGE_AFTER));
            named_pawns.push((name.clone(), pawn));
            let about = ui.say(&text!("fingerprint", fingerprint = status.person.fingerprint.as_str()));
            let awaited = status.awaited.is_some();
            let tag = looking.then(|| ui.word("you"));
            let row =
                PlayerRow { seat, name, pawn, line, looking, tag, awaited, about, signs: signs(ui, status) };
            row.show(ui, place, if slow { 26.0 } else { 0.0 });
            let nudge = || Button::plain(ui.say(&text!("nudge", name = seat))).only_icon(icons::BELL);
            let corner = Rect::from_min_max(place.max - vec2(26.0, 22.0), place.max);
            if slow && nudge().at(ui, corner).clicked() {
                out.push(Action::Nudge(seat).into());
            }
        }
        named_pawns
    }

    /// Says that the secrets are hidden, with a button that shows them again.
    fn hidden_notice(&mut self, ui: &Ui, rect: Rect) {
        paint::panel(ui.painter(), rect);
        let mut room = rect.shrink(10.0);
        seal::whole(ui.painter(), room.cut_left(64.0, 10.0).center(), 64.0);
        let button = room.cut_bottom(Button::HEIGHT, 4.0);
        TextLabel::serif(ui.word("secrets-hidden"), 18.0).put(ui, room);
        if Button::action(ui.word("show-secrets")).icon(icons::EYE).at(ui, button).clicked() {
            self.hidden = false;
        }
    }
}

fn signs(ui: &Ui, status: &SeatStatus) -> Vec<(Icon, egui::Color32, String)> {
    let name = status.person.name.as_str();
    let signs = [
        status
            .away
            .map(|since| (icons::AWAY, BAD, text!("is-away", name = name, time = how_long(ui, since)))),
        status.held_by.map(|holder| (icons::BOT, GOLD, text!("held-by", holder = holder))),
        status.bot.map(|skill| (icons::BOT, MUTED, text!("bot-of-skill", skill = skill.to_string()))),
        (status.person.acquaintance == Acquaintance::NewKey)
            .then(|| (icons::WARNING, GOLD, text!("new-key", name = name))),
    ];
    signs.into_iter().flatten().map(|(icon, colour, meaning)| (icon, colour, ui.say(&meaning))).collect()
}
