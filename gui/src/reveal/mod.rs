//! The reveal: a game that is over, with its verdict and every secret laid open.

mod film;
mod findings;
mod picture;
#[cfg(test)]
mod tests;
mod timeline;
mod verdict;

pub use findings::look;
pub use picture::picture;

use crate::app::{Requests, Wish};
use crate::board::{Board, Showing};
use crate::chat::Chat;
use crate::kit::paint::{self, Cut};
use crate::kit::theme::{GOLD, MUTED, PARCHMENT, WAX};
use crate::kit::{Button, Pawn, Say, Write, dialog, icons, keyboard};
use crate::rules::{Rules, about};
use crate::table::headline::Headline;
use crate::table::layout::{GAP, Layout, TIMELINE};
use crate::table::players::{self, PlayerRow};
use crate::table::story::Story;
use egui::{Rect, Ui, vec2};
use film::Film;
use findings::Findings;
use std::sync::Arc;
use timeline::Timeline;
use waxseal_engine::lockstep::Lockstep;
use waxseal_engine::{Seat, Text, text};
use waxseal_net::{Command, Company, Table};
use waxseal_protocol::Audit;

/// An audited game with its index and findings. They are slow to compute, so a background job does it.
pub struct Prepared {
    audit: Arc<Audit>,
    findings: Findings,
    film: Film,
}

impl Prepared {
    pub fn new(audit: Arc<Audit>) -> Self {
        let film = Film::of(&audit.replay);
        Self { findings: Findings::of(&audit, &film), film, audit }
    }
}

/// The table at which the game has just ended, with its group and chat.
pub struct Party<'a> {
    pub table: &'a Table,
    pub company: &'a Company,
    pub chat: &'a mut Chat,
}

#[derive(Clone, Copy, PartialEq)]
enum Page {
    Verdict,
    AnotherGame,
}

/// The state of the reveal.
pub struct Reveal {
    audit: Arc<Audit>,
    findings: Findings,
    film: Film,
    board: Box<dyn Board>,
    timeline: Timeline,
    /// The game at the timeline's position, with only the secrets that may be shown.
    play: Box<dyn Lockstep>,
    story: Story,
    page: Option<Page>,
    rules: Option<Rules>,
}

impl Reveal {
    pub fn new(Prepared { audit, findings, film }: Prepared) -> Result<Self, Text> {
        let board = crate::games::board(audit.game.info().id).ok_or_else(|| text!("no-board"))?;
        let (timeline, play) = (Timeline::at(film.length()), film.end.copy());
        Ok(Self {
            audit,
            findings,
            film,
            board,
            timeline,
            play,
            story: Story::default(),
            page: Some(Page::Verdict),
            rules: None,
        })
    }

    pub fn show(&mut self, ui: &mut Ui, mut party: Option<Party<'_>>, out: &mut Requests) {
        crate::language::name_seats(ui, self.findings.players.iter().map(|player| player.name.as_str()));
        let Layout { headline, tools, mut stage, mut side } = Layout::of(ui.max_rect());
        let before = self.timeline;
        let showing = Showing::replay(self.play.as_ref(), self.timeline.seat);
        let seats = Seat::all(self.findings.players.len());
        let rows: Vec<_> = seats.map(|seat| self.board.player(ui, showing, seat)).collect();
        let pawns: Vec<Pawn> = rows.iter().map(|(pawn, _)| *pawn).collect();

        self.timeline.show(ui, stage.cut_bottom(TIMELINE, GAP), &self.film, &self.findings, &pawns);
        self.board.show(ui, stage, showing);
        self.headline(ui).show(ui, headline);
        if verdict::summary(ui, side.cut_top(62.0, GAP), &self.findings) {
            self.page = Some(Page::Verdict);
        }
        let places = players::panel(ui, &mut side, rows.len());
        for ((seat, (pawn, line)), place) in Seat::all(rows.len()).zip(rows).zip(places) {
            self.row(ui, seat, pawn, line).show(ui, place, 0.0);
        }
        if let Some(Party { table, company, chat }) = &mut party {
            let (line, buttons) = (side.cut_bottom(38.0, GAP), encore(ui, table));
            let places = paint::row(line, buttons.len(), line.size(), GAP);
            self.page.take_if(|page| *page == Page::AnotherGame && table.next_host.is_some());
            for ((button, command), place) in buttons.into_iter().zip(places) {
                if button.at(ui, place).clicked() {
                    self.page = command.is_none().then_some(Page::AnotherGame);
                    out.commands.extend(command);
                }
            }
            out.commands.extend(chat.beside(ui, &mut side, table, company, &pawns));
        }
        self.accuse(ui, &mut side);
        let names = self.findings.players.iter().map(|player| player.name.clone());
        let cast: Vec<_> = names.zip(pawns.iter().copied()).collect();
        self.story.show(ui, side, self.play.as_ref(), &cast);
        self.tools(ui, tools, out);

        match self.page {
            Some(Page::Verdict) => self.verdict(ui, party.as_ref(), &pawns, out),
            Some(Page::AnotherGame) => self.another_game(ui, out),
            None => {}
        }
        let showing = Showing::replay(self.play.as_ref(), before.seat);
        Rules::show(&mut self.rules, ui, self.board.as_ref(), || self.board.cards(ui, showing));

        if (before.place, before.seat) != (self.timeline.place, self.timeline.seat) {
            let open = self.film.at(&self.audit.replay, self.timeline.place);
            self.play = if self.timeline.seat.is_some() { open.only(self.timeline.seat) } else { open };
            ui.request_repaint();
        }
    }

    fn headline(&self, ui: &Ui) -> Headline {
        let place = self.play.steps();
        // A moment's text may hold a secret, so it is shown only with everything open.
        let moment =
            self.film.moments.iter().find(|moment| moment.step + 1 == place && self.timeline.seat.is_none());
        let ending = self.play.ending().map(|ending| {
            if self.findings.lies.is_empty() { ending.why } else { self.findings.title.clone() }
        });
        let ending =
            ending.or((place == self.film.length()).then(|| verdict::outcome(&self.findings, None, None)));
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
    fn accuse(&self, ui: &Ui, side: &mut Rect) {
        let Some(lie) = self.findings.lies.iter().find(|lie| lie.place == self.play.steps()) else { return };
        let words = Write::serif(ui.say(&lie.text), 17.0).left();
        let height = words.height(ui.painter(), side.width() - 58.0) + 20.0;
        let mut note = side.cut_top(height.min(side.height()), GAP);
        ui.painter().rect_filled(note, 10, paint::darker(WAX, 0.25));
        paint::glow(ui.painter(), note.shrink(2.0), 8.0, WAX);
        icons::WARNING.paint(ui.painter(), note.cut_left(48.0, 0.0).shrink(10.0), PARCHMENT);
        words.label(ui, note.shrink2(vec2(0.0, 8.0)).with_max_x(note.right() - 10.0));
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

    fn tools(&mut self, ui: &Ui, mut rect: Rect, out: &mut Requests) {
        paint::panel(ui.painter(), rect);
        rect = rect.shrink(3.0);
        let mut tool =
            |id, icon| Button::quiet(ui.word(id)).only_icon(icon).at(ui, rect.cut_right(40.0, 2.0)).clicked();
        if tool("go-home", icons::LEAVE) {
            out.wish = Some(Wish::Home);
        }
        if tool("settings", icons::SETTINGS) {
            out.wish = Some(Wish::Settings);
        }
        if tool("rules", icons::RULES) || Rules::is_called_for(ui) {
            self.rules = Some(Rules::default());
        }
        Write::title(ui.word("reveal"), 19.0)
            .colour(MUTED)
            .left()
            .label(ui, rect.with_min_x(rect.left() + 9.0));
    }

    fn verdict(&mut self, ui: &Ui, party: Option<&Party<'_>>, pawns: &[Pawn], out: &mut Requests) {
        let ending = self.audit.ending.as_ref().filter(|_| self.findings.lies.is_empty());
        let title = verdict::outcome(&self.findings, ending, party.and_then(|party| party.table.seat));
        let closed = dialog::modal(ui, ui.say(&title), verdict::WIDTH, |ui| {
            if let Some(place) = verdict::page(ui, &self.findings, ending, pawns) {
                (self.timeline, self.page) = (Timeline::at(place), None);
            }
            if let Some(party) = party.filter(|party| party.company.tally.iter().any(|score| score.games > 1))
            {
                Write::plain(ui.say(&crate::tally::sentence(&party.company.tally)), 15.0)
                    .colour(GOLD)
                    .show(ui);
            }
            dialog::buttons(ui, |ui| {
                let secrets = Button::action(ui.word("see-secrets")).icon(icons::EYE).show(ui);
                keyboard::draw_focus(&secrets, true);
                self.page.take_if(|_| secrets.clicked());
                for (button, command) in
                    party.into_iter().flat_map(|party| encore(ui, party.table)).collect::<Vec<_>>()
                {
                    if button.show(ui).clicked() {
                        self.page = command.is_none().then_some(Page::AnotherGame);
                        out.commands.extend(command);
                    }
                }
            });
        });
        self.page.take_if(|_| closed);
    }

    fn another_game(&mut self, ui: &Ui, out: &mut Requests) {
        const WIDTH: f32 = 1100.0;
        let boards = crate::games::boards();
        let closed = dialog::modal(ui, ui.word("another-game"), WIDTH, |ui| {
            let (_, shelf) = ui.allocate_space(vec2(WIDTH, 226.0));
            for (board, mut place) in
                boards.iter().zip(paint::row(shelf, boards.len(), vec2(290.0, 226.0), 14.0))
            {
                let info = board.info();
                let clicked = crate::home::cover(ui, place.cut_top(150.0, 10.0), board.as_ref()).clicked();
                let button =
                    Button::main(ui.say(&about(info, "title"))).explain(ui.say(&about(info, "blurb")));
                if button.at(ui, place.cut_top(40.0, 4.0)).clicked() || clicked {
                    out.commands.push(Command::Again(Some(board.listing())));
                    self.page = None;
                }
                let seats = text!("game-seats", least = *info.seats.start(), most = *info.seats.end());
                Write::plain(ui.say(&seats), 14.5).colour(MUTED).label(ui, place);
            }
        });
        self.page.take_if(|_| closed);
    }
}

/// The buttons for the group's next game. A button has no command if a game must be chosen first.
fn encore(ui: &Ui, table: &Table) -> Vec<(Button, Option<Command>)> {
    let again = Some(Command::Again(None));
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
