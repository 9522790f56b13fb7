//! One person's part in one game, whatever screen they look at.

use super::absence::{self, Absence, how_long, is_awaited, is_person};
use super::ballot;
use super::guide::{Guide, Hint};
use super::headline::Headline;
use super::log::GameLog;
use super::players::PlayerRow;
use crate::board::{Board, BoardInput, BoardOutput};
use crate::language;
use crate::panel::Panel;
use crate::screens::controls::Controls;
use crate::screens::parts::{self, seconds_until};
use crate::screens::question::{self, Question};
use crate::widgets::motion::has_lasted;
use crate::widgets::theme::{Accessibility, BAD, GOLD, MUTED};
use crate::widgets::{Button, CardWidget, Icon, Pawn, Say, icons, relay, set_apart, slips};
use egui::{Color32, Context, Event, Rect, Ui};
use std::time::{Duration, Instant};
use waxseal_engine::{GameStep, Seat, Text, text};
use waxseal_node::{
    Acquaintance, Action, Notice, PersonView, Proposal, Screen, SeatStatus, TablePhase, TableView,
};

/// How long a player may think before they can be nudged.
const NUDGE_AFTER: Duration = Duration::from_secs(10);
/// The most names that a browser's bar lists as awaited.
const MOST_NAMED: usize = 3;

/// All that one person has at a table: their board with its draft and notes, their log, tips and hint.
pub struct Sitting {
    pub board: Box<dyn Board>,
    pub log: GameLog,
    pub guide: Guide,
    pub hint: Hint,
    /// Whether the player has hidden their secrets.
    pub hidden: bool,
    /// Whether the player is being asked if they want to end the game.
    pub is_ending: bool,
    absence: Absence,
    /// The prompt that the player has answered, with the id of their latest notice then.
    answered: Option<(GameStep, Option<u64>)>,
    /// The time at which the board first showed the end of the game.
    ended: Option<f64>,
    has_moment: bool,
}

/// One frame of a board, with what is said round it.
pub struct Shown {
    pub board: BoardOutput,
    pub headline: Headline,
    pub players: Vec<PlayerRow>,
}

/// The name of whoever plays the seat.
pub fn name_of(status: &SeatStatus) -> &str {
    status.played_by.as_deref().unwrap_or(&status.person.name)
}

/// Whether the table needs a decision or a vote from its viewer.
pub fn is_wanted(table: &TableView) -> bool {
    must_decide(table, table.prompt) || table.ballot.as_ref().is_some_and(|ballot| ballot.asks_you)
}

fn must_decide(table: &TableView, prompt: Option<GameStep>) -> bool {
    prompt.is_some() && table.seat.is_some_and(|seat| !table.play.is_optional(seat))
}

/// Whether the viewer takes turns at a window with another player.
fn shares_a_window(table: &TableView) -> bool {
    let window = |status: &SeatStatus| {
        (status.bot.is_none() && status.person.screen == Screen::Window).then_some(status.person.who.computer)
    };
    let own = table.seat.and_then(|seat| window(&table.seats[seat.index()]));
    own.is_some() && table.seats.iter().filter(|status| window(status) == own).count() > 1
}

fn latest_notice(person: &PersonView) -> Option<u64> {
    person.notices.last().map(|posted| posted.id)
}

impl Sitting {
    /// `notes` are the player's, as the node has stored them.
    pub fn new(mut board: Box<dyn Board>, notes: &str, guided: bool) -> Self {
        board.set_notes(serde_json::from_str(notes).unwrap_or_default());
        let (log, hint, hidden, is_ending, absence, answered, ended, has_moment) = Default::default();
        let guide = Guide::new(guided);
        Self { board, log, guide, hint, hidden, is_ending, absence, answered, ended, has_moment }
    }

    /// The step at which the player can decide. They are asked again if a notice or a ballot follows their answer,
    /// since the node may have refused it.
    pub fn prompt(&self, person: &PersonView, table: &TableView) -> Option<GameStep> {
        let is_answered = self.answered.is_some_and(|(step, notice)| {
            table.prompt == Some(step) && latest_notice(person) <= notice && table.ballot.is_none()
        });
        if is_answered { None } else { table.prompt }
    }

    /// Whether the table needs a decision or a vote that the player has not given.
    pub fn is_wanted(&self, person: &PersonView, table: &TableView) -> bool {
        must_decide(table, self.prompt(person, table)) || table.ballot.as_ref().is_some_and(|it| it.asks_you)
    }

    /// Whether a big moment was shown in the last frame.
    pub fn has_moment(&self) -> bool {
        self.has_moment
    }

    /// Whether the board has yet to show the end of the game, with its last moments.
    pub fn is_in_finale(&self, ctx: &Context, table: &TableView) -> bool {
        let Some(ended) = self.ended else { return self.has_moment || table.play.ending().is_some() };
        let length = if Accessibility::of(ctx).less_motion { Duration::ZERO } else { self.board.finale() };
        let left = length.saturating_sub(Duration::from_secs_f64((ctx.time() - ended).max(0.0)));
        if !left.is_zero() {
            ctx.request_repaint_after(left);
        }
        self.has_moment || !left.is_zero()
    }

    /// Runs the board for one frame: over `stage` in the window, and otherwise for a browser.
    pub fn run(
        &mut self,
        ui: &mut Ui,
        stage: Option<Rect>,
        person: &PersonView,
        table: &TableView,
        out: &mut Vec<Action>,
    ) -> Shown {
        language::name_seats(ui, table.seats.iter().map(name_of).map(set_apart));
        Pawn::hand_out(ui, table.seats.iter().map(|status| parts::pawn(status.colour)));
        let prompt = self.prompt(person, table);
        if prompt == table.prompt {
            self.answered = None;
        }
        if table.seat.is_some_and(|seat| table.seats[seat.index()].stand_in) && is_touched(ui) {
            out.push(Action::PlayForMe(false));
        }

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
        let mut board = match stage {
            Some(stage) => self.board.show(ui, stage, input),
            None => self.board.compose(ui, input),
        };
        if let (Some(step), Some(picks)) = (prompt, board.decision.take())
            && !slips::is_second_click(ui)
        {
            self.decide(person, step, picks, out);
        }
        if let Some(notes) = board.notes.take() {
            out.extend(serde_json::to_string(&notes).map(Action::Notes));
        }

        let is_first_of_the_end = self.ended.is_none() && table.play.ending().is_some();
        if is_first_of_the_end {
            self.ended = Some(ui.time());
        }
        if is_first_of_the_end || self.has_moment != board.moment.is_some() {
            self.has_moment = board.moment.is_some();
            ui.request_repaint();
        }
        self.log.follow(ui, input.play, &table.events, table.seats.len());
        let players = Seat::all(table.seats.len()).map(|seat| self.row(ui, table, input, seat)).collect();
        Shown { headline: self.headline(ui, table, prompt, &board), players, board }
    }

    fn decide(&mut self, person: &PersonView, step: GameStep, picks: Vec<usize>, out: &mut Vec<Action>) {
        out.push(Action::Decide { step, picks });
        self.answered = Some((step, latest_notice(person)));
        self.guide.mark_read();
        for posted in &person.notices {
            if matches!(posted.notice, Notice::Refused(_) | Notice::OutOfTime | Notice::NoBallot) {
                out.push(Action::Dismiss(posted.id));
            }
        }
    }

    fn headline(
        &self,
        ctx: &Context,
        table: &TableView,
        prompt: Option<GameStep>,
        board: &BoardOutput,
    ) -> Headline {
        let urgent = must_decide(table, prompt);
        let others = Seat::all(table.seats.len()).filter(|&seat| Some(seat) != table.seat);
        let awaited: Vec<Seat> = others.filter(|&seat| is_awaited(table, seat)).collect();
        let named = if relay::is_remote(ctx) { MOST_NAMED } else { 1 };
        let status: Option<(Icon, Text)> = match awaited.len() {
            _ if urgent => Some((icons::QUILL, text!("your-turn"))),
            0 => None,
            count if count <= named => Some((icons::HOURGLASS, text!("waiting-for", name = awaited.clone()))),
            count => Some((icons::HOURGLASS, text!("waiting-for-several", count = count))),
        };
        let deadline = match table.seat {
            _ if urgent => table.deadline,
            // A countdown would keep every waiting phone busy.
            Some(_) if relay::is_remote(ctx) => None,
            _ => awaited.iter().filter_map(|seat| table.seats[seat.index()].deadline).min(),
        };
        let timed = |status: Text| match deadline {
            Some(deadline) => {
                text!("with-clock", status = status, seconds = seconds_until(ctx, Instant::now(), deadline))
            }
            None => status,
        };
        let sentence = match table.phase {
            TablePhase::SettingUp => ctx.word("setting-up"),
            TablePhase::Playing => {
                board.panels.headline.clone().unwrap_or_else(|| ctx.say(&table.play.headline()))
            }
            TablePhase::Revealing | TablePhase::Finished => ctx.word("revealing"),
        };
        Headline {
            emblem: self.board.emblem(),
            round: table.play.round(),
            sentence,
            hint: if self.hidden { None } else { Hint::sentence(ctx, &board.hint) },
            status: status.map(|(icon, status)| (icon, ctx.say(&timed(status)))),
            urgent,
        }
    }

    fn row(&self, ctx: &Context, table: &TableView, input: BoardInput<'_>, seat: Seat) -> PlayerRow {
        let (status, looking) = (&table.seats[seat.index()], table.seat == Some(seat));
        let (pawn, line) = self.board.player(ctx, input, seat);
        let awaited = is_awaited(table, seat);
        let is_slow = !looking
            && awaited
            && is_person(status)
            && status.away.is_none()
            && status.awaited.is_some_and(|since| has_lasted(ctx, since, NUDGE_AFTER));
        PlayerRow {
            seat,
            name: name_of(status).to_owned(),
            pawn,
            line,
            looking,
            tag: looking.then(|| ctx.word("you")),
            awaited,
            about: ctx.say(&text!("fingerprint", fingerprint = status.person.fingerprint.as_str())),
            signs: signs(ctx, status, awaited),
            is_slow,
        }
    }

    /// Describes the open ballot, or else a seat that its player is not playing. The viewer is asked what to do about
    /// another's if they `have_a_say`.
    pub fn news(
        &mut self,
        panel: &mut Panel<'_>,
        table: &TableView,
        have_a_say: bool,
        out: &mut Vec<Action>,
    ) {
        // A changed program could ask for seats without end, so such a request hides nothing.
        let latest =
            table.ballot.as_ref().map(|it| it.proposal).or(table.last_ballot.as_ref().map(|it| it.proposal));
        let is_voting = ballot::describe(panel, table, out) && !matches!(latest, Some(Proposal::Admit(_)));
        if !is_voting && !absence::own(panel, table, out) {
            self.is_ending |= self.absence.describe(panel, table, have_a_say, out);
        }
    }

    /// The question that the player must answer before the end of the game is proposed, while they are asked.
    pub fn question(&mut self, ctx: &Context, out: &mut Vec<Action>) -> Option<Question> {
        if !self.is_ending {
            return None;
        }
        let (question, answer) = question::end_game(ctx);
        if answer == Some(true) {
            out.push(Action::ProposeStop);
        }
        self.is_ending = answer.is_none();
        Some(question)
    }

    pub fn hint_button(&self, ctx: &Context, table: &TableView) -> Button {
        let why = match table.hints {
            true if relay::is_remote(ctx) => ctx.word("hint-does"),
            true => format!("{} {}", ctx.word("hint-does"), ctx.word("hint-key")),
            false => ctx.word("hint-not-allowed"),
        };
        let is_possible = table.hints && table.prompt.is_some() && !self.hidden;
        Button::quiet(ctx.word("hint")).icon(icons::HINT).explain(why).enabled(is_possible)
    }

    pub fn play_for_me_button(ctx: &Context, table: &TableView, kind: fn(String) -> Button) -> Button {
        let is_possible = table.phase == TablePhase::Playing
            && table.seat.is_some_and(|seat| is_person(&table.seats[seat.index()]));
        let button = kind(ctx.word("play-for-me")).icon(icons::BOT);
        button.explain(ctx.word("play-for-me-does")).enabled(is_possible)
    }

    /// Adds what a player's menu has on every screen. Returns whether that closes the menu.
    pub fn menu(&mut self, panel: &mut Panel<'_>, table: &TableView, out: &mut Vec<Action>) -> bool {
        let ctx = panel.ctx();
        if table.seat.is_none() || table.phase == TablePhase::Finished {
            return false;
        }
        // A curtain that lifted by itself would tell the room that there was only one legal answer.
        if !shares_a_window(table) {
            let skips = panel.setting("skip-forced", "skip-forced-does", table.skips_forced);
            out.extend(skips.map(Action::SkipForced));
        }
        self.is_ending = panel.button(Button::plain(ctx.word("end-game")).key("menu-end")).clicked;
        self.is_ending
    }

    /// Every kind of card, for the page of help.
    pub fn cards(&self, ctx: &Context, table: &TableView) -> Vec<CardWidget> {
        self.board.cards(ctx, BoardInput::replay(&*table.play.only(None), None))
    }
}

/// Whether the player has just pressed anything at all.
fn is_touched(ctx: &Context) -> bool {
    if relay::is_remote(ctx) {
        return relay::now(ctx, |input| input.pressed.is_some());
    }
    let has_key =
        |event: &Event| matches!(event, Event::Key { pressed: true, modifiers, .. } if modifiers.is_none());
    ctx.input(|input| input.pointer.any_click() || input.events.iter().any(has_key))
        && !slips::is_second_click(ctx)
}

fn signs(ctx: &Context, status: &SeatStatus, is_awaited: bool) -> Vec<(Icon, Color32, String)> {
    let name = name_of(status);
    let lent = if status.person.screen == Screen::Phone { icons::PHONE } else { icons::FRIENDS };
    let signs = [
        status.away.map(|since| match status.person.screen {
            // A phone locks itself, which matters to nobody until its turn comes.
            Screen::Phone if !is_awaited => (icons::AWAY, MUTED, text!("seat-away")),
            _ => (icons::AWAY, BAD, text!("is-away", name = name, time = how_long(ctx, since))),
        }),
        status.held_by.map(|holder| (icons::BOT, GOLD, text!("held-by", holder = holder))),
        status.stand_in.then(|| (icons::BOT, GOLD, text!("stands-in", name = name))),
        match (status.bot, &status.played_by) {
            (Some(skill), None) => {
                Some((icons::BOT, MUTED, text!("bot-of-skill", skill = skill.to_string())))
            }
            _ => {
                status.person.lender.as_deref().map(|lender| (lent, MUTED, text!("lent-by", lender = lender)))
            }
        },
        (status.person.acquaintance == Acquaintance::NewKey)
            .then(|| (icons::WARNING, GOLD, text!("new-key", name = name))),
    ];
    signs.into_iter().flatten().map(|(icon, colour, meaning)| (icon, colour, ctx.say(&meaning))).collect()
}
