//! The reveal: a game that is over, with its verdict and every secret laid open.

mod findings;
mod index;
mod picture;
#[cfg(test)]
mod tests;
mod timeline;
mod verdict;

pub use findings::verdict_style;
pub use picture::picture;

use crate::board::{Board, BoardInput};
use crate::screens::chat::ChatPanel;
use crate::screens::game_text;
use crate::screens::layout::{GAP, TIMELINE, TableLayout};
use crate::screens::rules::RulesPage;
use crate::screens::table::headline::Headline;
use crate::screens::table::log::GameLog;
use crate::screens::table::players::{self, PlayerRow};
use crate::screens::{ScreenOutput, UiAction};
use crate::widgets::paint::{self, Cut};
use crate::widgets::theme::{GOLD, MUTED, PARCHMENT, WAX};
use crate::widgets::{Button, Pawn, Say, TextLabel, dialog, icons, keyboard};
use egui::{Rect, Ui, vec2};
use findings::Findings;
use index::ReplayIndex;
use std::sync::Arc;
use timeline::Timeline;
use waxseal_engine::lockstep::Lockstep;
use waxseal_engine::{Seat, Text, text};
use waxseal_node::{Action, Command, GroupView, TableView};
use waxseal_protocol::Audit;

/// An audited game with its index and findings. They are slow to compute, so a background job does it.
pub struct PreparedReveal {
    audit: Arc<Audit>,
    findings: Findings,
    index: ReplayIndex,
}

impl PreparedReveal {
    pub fn new(audit: Arc<Audit>) -> Self {
        let index = ReplayIndex::of(&audit.replay);
        Self { findings: Findings::of(&audit, &index), index, audit }
    }
}

/// The table at which the game has just ended, with its group and chat.
pub struct LiveTable<'a> {
    pub table: &'a TableView,
    pub group: &'a GroupView,
    pub chat: &'a mut ChatPanel,
}

#[derive(Clone, Copy, PartialEq)]
enum RevealPage {
    Verdict,
    AnotherGame,
}

/// The state of the reveal.
pub struct RevealScreen {
    audit: Arc<Audit>,
    findings: Findings,
    index: ReplayIndex,
    board: Box<dyn Board>,
    timeline: Timeline,
    /// The game at the timeline's position, with only the secrets that may be shown.
    play: Box<dyn Lockstep>,
    log: GameLog,
    page: Option<RevealPage>,
    rules: Option<RulesPage>,
}

impl RevealScreen {
    pub fn new(PreparedReveal { audit, findings, index }: PreparedReveal) -> Result<Self, Text> {
        let board = crate::games::board(audit.game.info().id).ok_or_else(|| text!("no-board"))?;
        let (timeline, play) = (Timeline::at(index.length()), index.end.copy());
        Ok(Self {
            audit,
            findings,
            index,
            board,
            timeline,
            play,
            log: GameLog::default(),
            page: Some(RevealPage::Verdict),
            rules: None,
        })
    }

    pub fn show(&mut self, ui: &mut Ui, mut live: Option<LiveTable<'_>>, out: &mut ScreenOutput) {
        crate::language::name_seats(ui, self.findings.players.iter().map(|player| player.name.as_str()));
        let TableLayout { headline, tools, mut stage, mut side } = TableLayout::of(ui.max_rect());
        let before = self.timeline;
        let winners = &self.findings.winners;
        let input = BoardInput { winners, ..BoardInput::replay(self.play.as_ref(), self.timeline.seat) };
        let seats = Seat::all(self.findings.players.len());
        let rows: Vec<_> = seats.map(|seat| self.board.player(ui, input, seat)).collect();
        let pawns: Vec<Pawn> = rows.iter().map(|(pawn, _)| *pawn).collect();

        self.timeline.show(ui, stage.cut_bottom(TIMELINE, GAP), &self.index, &self.findings, &pawns);
        self.board.show(ui, stage, input);
        self.headline(ui).show(ui, headline);
        if verdict::summary(ui, side.cut_top(72.0, GAP), &self.findings) {
            self.page = Some(RevealPage::Verdict);
        }
        let places = players::panel(ui, &mut side, rows.len());
        for ((seat, (pawn, line)), place) in Seat::all(rows.len()).zip(rows).zip(places) {
            self.row(ui, seat, pawn, line).show(ui, place, 0.0);
        }
        if let Some(LiveTable { table, group, chat }) = &mut live {
            let (line, buttons) = (side.cut_bottom(38.0, GAP), rematch_buttons(ui, table));
            let places = paint::row(line, buttons.len(), line.size(), GAP);
            if self.page == Some(RevealPage::AnotherGame) && table.next_host.is_some() {
                self.page = None;
            }
            for ((button, command), place) in buttons.into_iter().zip(places) {
                if button.at(ui, place).clicked() {
                    self.rematch(command, out);
                }
            }
            out.commands.extend(chat.beside(ui, &mut side, table, group, &pawns));
        }
        self.lie_note(ui, &mut side);
        let names = self.findings.players.iter().map(|player| player.name.clone());
        let named_pawns: Vec<_> = names.zip(pawns.iter().copied()).collect();
        self.log.show(ui, side, self.play.as_ref(), &named_pawns);
        self.tools(ui, tools, out);

        match self.page {
            Some(RevealPage::Verdict) => self.verdict(ui, live.as_ref(), &pawns, out),
            Some(RevealPage::AnotherGame) => self.another_game(ui, out),
            None => {}
        }
        let input = BoardInput::replay(self.play.as_ref(), before.seat);
        RulesPage::show(&mut self.rules, ui, self.board.as_ref(), || self.board.cards(ui, input));

        if (before.position, before.seat) != (self.timeline.position, self.timeline.seat) {
            let open = self.index.at(&self.audit.replay, self.timeline.position);
            self.play = if self.timeline.seat.is_some() { open.only(self.timeline.seat) } else { open };
            ui.request_repaint();
        }
    }

    fn headline(&self, ui: &Ui) -> Headline {
        let position = self.play.steps();
        // A moment's text may hold a secret, so it is shown only with everything open.
        let moment = self
            .index
            .moments
            .iter()
            .find(|moment| moment.step.next() == position && self.timeline.seat.is_none());
        let ending = match self.play.ending() {
            Some(_) if !self.findings.lies.is_empty() => Some(self.findings.title.clone()),
            Some(_) if self.findings.why.is_some() => self.findings.why.clone(),
            _ => (position == self.index.length()).then(|| verdict::outcome(&self.findings, None)),
        };
        let marked = moment.is_some() && ending.is_none();
        let sentence =
            ending.or(moment.map(|moment| moment.text.clone())).unwrap_or_else(|| self.play.headline());
        let status = match self.timeline.seat {
            Some(seat) => Some((icons::EYE, ui.say(&text!("plain", text = seat)))),
            None => marked.then(|| (icons::STAR, ui.word("moment"))),
        };
        Headline {
            emblem: self.board.emblem(),
            round: self.play.round(),
            sentence: ui.say(&sentence),
            hint: None,
            status,
            urgent: marked,
        }
    }

    /// While the replay is at a lie, shows the claim and the truth in a note at the top of `side`.
    fn lie_note(&self, ui: &Ui, side: &mut Rect) {
        let Some(lie) = self.findings.lies.iter().find(|lie| lie.position == self.play.steps()) else {
            return;
        };
        let words = TextLabel::serif(ui.say(&lie.text), 17.0).left();
        let height = words.height(ui.painter(), side.width() - 58.0) + 20.0;
        let mut note = side.cut_top(height.min(side.height()), GAP);
        ui.painter().rect_filled(note, 10, paint::darker(WAX, 0.25));
        paint::glow(ui.painter(), note.shrink(2.0), 8.0, WAX);
        icons::WARNING.paint(ui.painter(), note.cut_left(48.0, 0.0).shrink(10.0), PARCHMENT);
        words.put(ui, note.shrink2(vec2(0.0, 8.0)).with_max_x(note.right() - 10.0));
    }

    fn row(&self, ui: &Ui, seat: Seat, pawn: Pawn, mut line: crate::board::PlayerLine) -> PlayerRow {
        let player = &self.findings.players[seat.index()];
        line.out &= self.play.ending().is_none();
        let (icon, colour, id) = player.conduct();
        let mut signs = vec![(icon, colour, ui.word(id))];
        if self.play.ending().is_some() && self.findings.winners.contains(&seat) {
            signs.push((icons::CROWN, GOLD, ui.say(&text!("outcome-winner", name = seat))));
        }
        let about = ui.say(&text!("fingerprint", fingerprint = player.fingerprint.as_str()));
        let looking = self.timeline.seat == Some(seat);
        PlayerRow {
            seat,
            name: player.name.clone(),
            pawn,
            line,
            looking,
            tag: None,
            awaited: false,
            about,
            signs,
        }
    }

    fn tools(&mut self, ui: &Ui, mut rect: Rect, out: &mut ScreenOutput) {
        paint::panel(ui.painter(), rect);
        rect = rect.shrink(3.0);
        let mut tool =
            |id, icon| Button::quiet(ui.word(id)).only_icon(icon).at(ui, rect.cut_right(40.0, 2.0)).clicked();
        if tool("go-home", icons::LEAVE) {
            out.action = Some(UiAction::Home);
        }
        if tool("settings", icons::SETTINGS) {
            out.action = Some(UiAction::Settings);
        }
        if tool("rules", icons::RULES) || RulesPage::shortcut_pressed(ui) {
            self.rules = Some(RulesPage::default());
        }
        TextLabel::title(ui.word("reveal"), 19.0)
            .colour(MUTED)
            .left()
            .put(ui, rect.with_min_x(rect.left() + 9.0));
    }

    fn verdict(&mut self, ui: &Ui, live: Option<&LiveTable<'_>>, pawns: &[Pawn], out: &mut ScreenOutput) {
        let title = verdict::outcome(&self.findings, live.and_then(|live| live.table.seat));
        let closed = dialog::modal(ui, ui.say(&title), verdict::WIDTH, |ui| {
            if let Some(position) = verdict::page(ui, &self.findings, pawns) {
                (self.timeline, self.page) = (Timeline::at(position), None);
            }
            if let Some(live) = live.filter(|live| live.group.tally.iter().any(|score| score.games > 1)) {
                TextLabel::plain(ui.say(&crate::screens::tally::sentence(&live.group.tally)), 15.0)
                    .colour(GOLD)
                    .show(ui);
            }
            dialog::buttons(ui, |ui| {
                let secrets = Button::action(ui.word("see-secrets")).icon(icons::EYE).show(ui);
                keyboard::focus_when(&secrets, true);
                if secrets.clicked() {
                    self.page = None;
                }
                let Some(live) = live else { return };
                for (button, command) in rematch_buttons(ui, live.table) {
                    if button.show(ui).clicked() {
                        self.rematch(command, out);
                    }
                }
            });
        });
        if closed {
            self.page = None;
        }
    }

    /// Sends a rematch button's command. A button with none opens the page of games.
    fn rematch(&mut self, command: Option<Command>, out: &mut ScreenOutput) {
        if let Some(command) = command {
            out.commands.push(command);
            self.page = None;
        } else {
            self.page = Some(RevealPage::AnotherGame);
        }
    }

    fn another_game(&mut self, ui: &Ui, out: &mut ScreenOutput) {
        const WIDTH: f32 = 1100.0;
        let boards = crate::games::boards();
        let closed = dialog::modal(ui, ui.word("another-game"), WIDTH, |ui| {
            let (_, shelf) = ui.allocate_space(vec2(WIDTH, 226.0));
            for (board, mut place) in
                boards.iter().zip(paint::row(shelf, boards.len(), vec2(290.0, 226.0), 14.0))
            {
                let info = board.info();
                let clicked = crate::screens::cover(ui, place.cut_top(150.0, 10.0), board.as_ref()).clicked();
                let button = Button::main(ui.say(&game_text(info, "title")))
                    .explain(ui.say(&game_text(info, "blurb")));
                if button.at(ui, place.cut_top(40.0, 4.0)).clicked() || clicked {
                    out.commands.push(Action::Again(Some(board.listing())).into());
                    self.page = None;
                }
                let seats = text!("game-seats", least = *info.seats.start(), most = *info.seats.end());
                TextLabel::plain(ui.say(&seats), 14.5).colour(MUTED).put(ui, place);
            }
        });
        if closed {
            self.page = None;
        }
    }
}

/// The buttons for the group's next game. A button has no command if a game must be chosen first.
fn rematch_buttons(ui: &Ui, table: &TableView) -> Vec<(Button, Option<Command>)> {
    let again = Some(Action::Again(None).into());
    match &table.next_host {
        Some(host) => {
            let why = ui.say(&text!("next-game-open", name = host.as_str()));
            vec![(Button::main(ui.word("join-next-game")).explain(why), again)]
        }
        None => {
            vec![(Button::main(ui.word("play-again")), again), (Button::plain(ui.word("another-game")), None)]
        }
    }
}
