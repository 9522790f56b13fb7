//! A finished game as one screen looks back on it: its story, and its replay.

use super::findings::{Findings, verdict_style};
use super::index::ReplayIndex;
use super::timeline::Timeline;
use super::verdict;
use crate::board::{Board, BoardInput};
use crate::language;
use crate::panel::{Group, Line, LineStyle, Panel};
use crate::platform::{Job, files};
use crate::screens::parts::{entry, remark};
use crate::screens::table::headline::Headline;
use crate::screens::table::log::GameLog;
use crate::screens::table::players::PlayerRow;
use crate::screens::table::sitting::Shown;
use crate::screens::tally;
use crate::widgets::theme::{BAD, GOLD, MUTED};
use crate::widgets::{Button, CardWidget, Glyph, Say, icons, relay, set_apart};
use egui::{Context, Rect, Ui};
use std::path::PathBuf;
use std::sync::Arc;
use waxseal_engine::lockstep::Lockstep;
use waxseal_engine::{GameStep, Seat, Text, text};
use waxseal_node::{Score, TableEvent, TableView};
use waxseal_protocol::{Audit, Verdict};

/// How many of the last moments the story tells.
const TOLD: usize = 3;

/// An audited game with its index and findings. They are slow to compute, so a background job does it.
pub struct PreparedReveal {
    audit: Arc<Audit>,
    record: Arc<Vec<u8>>,
    findings: Findings,
    index: Arc<ReplayIndex>,
}

impl PreparedReveal {
    pub fn new(audit: Arc<Audit>, record: Arc<Vec<u8>>) -> Self {
        let index = ReplayIndex::shared(&audit);
        Self { findings: Findings::of(&audit, &index), index, audit, record }
    }
}

/// Prepares the reveal of a file, or of a table once it has a record.
#[derive(Default)]
pub struct Preparation {
    job: Option<Job<Result<PreparedReveal, Text>>>,
    /// The verdict and the size of the record that was last begun. A fuller one can follow it.
    begun: Option<(Verdict, usize)>,
}

impl Preparation {
    /// Begins to audit that file.
    pub fn open(&mut self, ctx: &Context, path: PathBuf) {
        self.job = Some(Job::start(ctx, move || {
            files::record(&path).map(|(audit, record)| PreparedReveal::new(audit.into(), record.into()))
        }));
    }

    pub fn is_busy(&self) -> bool {
        self.job.is_some()
    }

    /// Follows the table, and returns a reveal that has just become ready.
    pub fn poll(&mut self, ctx: &Context, table: Option<&TableView>) -> Option<Result<Review, Text>> {
        if let Some(finish) = table.and_then(|table| table.finish.as_ref())
            && let record = Some((finish.audit.verdict, finish.record.len()))
            && self.begun != record
        {
            self.begun = record;
            let (audit, record) = (finish.audit.0.clone(), finish.record.0.clone());
            self.job = Some(Job::start(ctx, move || Ok(PreparedReveal::new(audit, record))));
        }
        let mut prepared = Job::finish(&mut self.job)?;
        if let (Ok(prepared), Some(table)) = (&mut prepared, table) {
            // The record has only the name of the bot whose seat a latecomer took.
            for (player, status) in prepared.findings.players.iter_mut().zip(&table.seats) {
                if let Some(name) = &status.played_by {
                    player.name.clone_from(name);
                }
            }
        }
        Some(prepared.and_then(Review::new))
    }
}

/// What the player has asked for in the story.
#[derive(Clone, Copy, PartialEq)]
pub enum StoryRequest {
    /// The detail of what was checked.
    Checks,
    /// The board, where the timeline has just been put.
    Board,
}

/// The state of a reveal, whatever screen shows it.
pub struct Review {
    audit: Arc<Audit>,
    pub record: Arc<Vec<u8>>,
    pub findings: Findings,
    pub index: Arc<ReplayIndex>,
    pub board: Box<dyn Board>,
    pub timeline: Timeline,
    /// The game at the timeline's position, with only the secrets that may be shown.
    pub play: Box<dyn Lockstep>,
    /// The position and the viewpoint of `play`.
    shown: (GameStep, Option<Seat>),
    pub log: GameLog,
}

impl Review {
    pub fn new(PreparedReveal { audit, record, findings, index }: PreparedReveal) -> Result<Self, Text> {
        let board = crate::games::board(audit.game.info().id).ok_or_else(|| text!("no-board"))?;
        let (timeline, play, shown) =
            (Timeline::at(index.length()), index.end.copy(), (index.length(), None));
        Ok(Self { audit, record, findings, index, board, timeline, play, shown, log: GameLog::default() })
    }

    /// Runs the board for one frame: over `stage` in the window, and otherwise for a browser.
    pub fn run(&mut self, ui: &mut Ui, stage: Option<Rect>, events: &[TableEvent]) -> Shown {
        language::name_seats(ui, self.findings.players.iter().map(|player| set_apart(&player.name)));
        self.timeline.tick(ui, &self.index);
        let Timeline { position, seat, .. } = self.timeline;
        if self.shown != (position, seat) {
            let open = self.index.at(&self.audit.replay, position);
            (self.play, self.shown) = (if seat.is_some() { open.only(seat) } else { open }, (position, seat));
        }
        let input =
            BoardInput { winners: &self.findings.winners, ..BoardInput::replay(self.play.as_ref(), seat) };
        let board = match stage {
            Some(stage) => self.board.show(ui, stage, input),
            None => self.board.compose(ui, input),
        };
        let events = &events[..events.partition_point(|event| event.step <= position)];
        self.log.follow(ui, self.play.as_ref(), events, self.findings.players.len());
        Shown { board, headline: self.headline(ui), players: self.rows(ui, self.play.as_ref(), seat) }
    }

    /// Whether the timeline has moved since the board was last run.
    pub fn is_stale(&self) -> bool {
        self.shown != (self.timeline.position, self.timeline.seat)
    }

    pub fn cards(&self, ctx: &Context) -> Vec<CardWidget> {
        self.board.cards(ctx, BoardInput::replay(self.play.as_ref(), self.shown.1))
    }

    /// The lie that the replay is at.
    pub fn lie(&self) -> Option<&Text> {
        self.findings.lies.iter().find(|lie| lie.position == self.play.steps()).map(|lie| &lie.text)
    }

    fn headline(&self, ctx: &Context) -> Headline {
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
            Some(seat) => Some((icons::EYE, ctx.say(&text!("plain", text = seat)))),
            None => marked.then(|| (icons::STAR, ctx.word("moment"))),
        };
        Headline {
            emblem: self.board.emblem(),
            round: self.play.round(),
            sentence: ctx.say(&sentence),
            hint: None,
            status,
            urgent: marked,
        }
    }

    fn rows(&self, ctx: &Context, play: &dyn Lockstep, viewer: Option<Seat>) -> Vec<PlayerRow> {
        let input = BoardInput { winners: &self.findings.winners, ..BoardInput::replay(play, viewer) };
        let has_ended = play.ending().is_some();
        let players = Seat::all(self.findings.players.len()).zip(&self.findings.players);
        let rows = players.map(|(seat, player)| {
            let (pawn, mut line) = self.board.player(ctx, input, seat);
            line.out &= !has_ended;
            let (icon, colour, id) = player.conduct();
            let mut signs = vec![(icon, colour, ctx.word(id))];
            if has_ended && self.findings.winners.contains(&seat) {
                signs.push((icons::CROWN, GOLD, ctx.say(&text!("outcome-winner", name = seat))));
            }
            PlayerRow {
                seat,
                name: player.name.clone(),
                pawn,
                line,
                looking: viewer == Some(seat),
                tag: None,
                awaited: false,
                about: ctx.say(&text!("fingerprint", fingerprint = player.fingerprint.as_str())),
                signs,
                is_slow: false,
            }
        });
        rows.collect()
    }

    /// Adds who won and why, who was who, and the last moments. Fairness takes one line. The viewer had the seat
    /// `me`, and gets buttons if they `can_ask`.
    pub fn story(
        &mut self,
        panel: &mut Panel<'_>,
        me: Option<Seat>,
        tally: &[Score],
        can_ask: bool,
    ) -> Option<StoryRequest> {
        let (ctx, findings, mut request) = (panel.ctx(), &self.findings, None);
        panel.line(Line::new(LineStyle::Banner, ctx.say(&verdict::outcome(findings, me))).centred());
        if let Some(why) = &findings.why {
            panel.line(Line::new(LineStyle::Quote, ctx.say(why)).centred());
        }
        for (at, lie) in findings.lies.iter().enumerate() {
            remark(panel, icons::WARNING, BAD, ctx.say(&lie.text));
            let button = Button::main(ctx.word("show-the-lie")).key(("lie", at)).icon(icons::MAGNIFIER);
            if can_ask && panel.button(button).clicked {
                (self.timeline, request) = (Timeline::at(lie.position), Some(StoryRequest::Board));
            }
        }

        let mut rows = self.rows(ctx, self.index.end.as_ref(), None);
        rows.sort_by_key(|row| !findings.winners.contains(&row.seat));
        panel.group(Group::shelf().grow(), |shelf| {
            for mut row in rows {
                row.awaited = findings.winners.contains(&row.seat);
                row.signs.retain(|(icon, ..)| *icon != icons::TICK);
                // Scores and fates belong to the story, and unused powers do not.
                row.line.badges.retain(|badge| !badge.count.is_empty() || badge.colour == BAD);
                row.describe(shelf, None);
            }
        });
        // A phone lists every moment under the story.
        let told = if can_ask && relay::is_remote(ctx) { 0 } else { TOLD };
        for moment in &self.index.moments[self.index.moments.len().saturating_sub(told)..] {
            remark(panel, icons::STAR, GOLD, ctx.say(&self.index.dated(moment)));
        }
        if tally.iter().any(|score| score.games > 1) {
            remark(panel, icons::CROWN, GOLD, ctx.say(&tally::sentence(tally)));
        }
        if findings.verdict != Verdict::Fair {
            for note in &findings.notes {
                remark(panel, icons::QUILL, MUTED, ctx.say(note));
            }
        }

        let (icon, colour, _) = verdict_style(findings.verdict);
        entry(
            panel,
            Glyph::art(icon, colour),
            |words| words.line(Line::body(ctx.say(&findings.title)).colour(colour)),
            |row| {
                if can_ask && row.button(Button::quiet(ctx.word("checks")).icon(icons::MAGNIFIER)).clicked {
                    request = Some(StoryRequest::Checks);
                }
            },
        );
        request
    }
}
