//! Asks before the computer leaves a table, whether by a button or by closing the window.

use crate::panel::Line;
use crate::screens::lobby::shared::people;
use crate::screens::question::{self, Question, commits};
use crate::widgets::{Button, Say, icons};
use egui::{Context, ViewportCommand};
use waxseal_engine::text;
use waxseal_node::{Action, Command, Location, PersonView, Snapshot, Standing, TablePhase, TableView};

/// What leaving would cost.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
enum Stake {
    Nothing,
    /// A place in a lobby or among the spectators, which nobody else depends on.
    Place,
    /// This computer's guests lose their places.
    Guests,
    /// The whole group loses its host.
    Group,
    /// A game waits for the seats on this computer.
    Game,
}

#[derive(Clone, Copy, PartialEq)]
enum Asking {
    Leave,
    End,
}

/// The question, and what is to become of the window once it is answered.
#[derive(Default)]
pub struct Leaving {
    asking: Option<Asking>,
    /// Whether the window closes once the computer has left the table.
    closes: bool,
}

/// Each of this computer's people who has a seat that it still holds.
fn seated(snapshot: &Snapshot) -> impl Iterator<Item = &PersonView> {
    let everybody = [&snapshot.owner].into_iter().chain(snapshot.guests.iter().map(|guest| &guest.view));
    let holds_it =
        |table: &TableView| table.seat.is_some_and(|seat| table.seats[seat.index()].held_by.is_none());
    everybody.map(|person| &**person).filter(move |person| person.table().is_some_and(holds_it))
}

fn stake(snapshot: &Snapshot) -> Stake {
    let has_guests = snapshot.guests.iter().any(|guest| guest.view.standing != Standing::Outside);
    let is_host = snapshot.owner.group.is_host;
    match &snapshot.owner.location {
        Location::Home | Location::Joining(_) => Stake::Nothing,
        Location::Lobby(lobby)
            if lobby.is_host && people(lobby).any(|(seat, _)| Some(seat) != lobby.seat) =>
        {
            Stake::Group
        }
        Location::Table(table)
            if table.phase != TablePhase::Finished && (is_host || seated(snapshot).next().is_some()) =>
        {
            Stake::Game
        }
        Location::Table(table) if is_host && has_other_computers(snapshot, table) => Stake::Group,
        _ if has_guests => Stake::Guests,
        Location::Table(table) if table.phase == TablePhase::Finished => Stake::Nothing,
        _ => Stake::Place,
    }
}

fn has_other_computers(snapshot: &Snapshot, table: &TableView) -> bool {
    table.seats.iter().any(|status| status.person.fingerprint != snapshot.fingerprint)
}

impl Leaving {
    /// Asks the question, or leaves at once if nothing is at stake.
    pub fn begin(&mut self, snapshot: &Snapshot, out: &mut Vec<Command>) {
        if stake(snapshot) == Stake::Nothing {
            out.push(Command::Leave);
        } else {
            *self = Self { asking: Some(Asking::Leave), closes: false };
        }
    }

    /// Asks the question, unless the program can end at once.
    pub fn quit(&mut self, snapshot: &Snapshot) {
        *self = Self { asking: (stake(snapshot) > Stake::Place).then_some(Asking::Leave), closes: true };
    }

    /// Whether the player has asked the program to end, and nobody depends on it any more.
    pub fn has_quit(&self, snapshot: &Snapshot) -> bool {
        self.closes && stake(snapshot) <= Stake::Place
    }

    /// Turns a request to close the window into the question, and brings a hidden window back to ask it. A second
    /// request closes the window.
    pub fn guard(&mut self, ctx: &Context, snapshot: &Snapshot) {
        let is_free = stake(snapshot) <= Stake::Place;
        if self.has_quit(snapshot) {
            ctx.send_viewport_cmd(ViewportCommand::Close);
        } else if !is_free && !self.closes && ctx.input(|input| input.viewport().close_requested()) {
            for command in
                [ViewportCommand::CancelClose, ViewportCommand::Minimized(false), ViewportCommand::Focus]
            {
                ctx.send_viewport_cmd(command);
            }
            self.quit(snapshot);
        }
    }

    /// Shows the question in the window, if it is open.
    pub fn show(&mut self, ctx: &Context, snapshot: &Snapshot, out: &mut Vec<Command>) {
        if let Some(question) = self.question(ctx, snapshot, out) {
            question.show(ctx, 660.0);
        }
    }

    /// The question, if it is open. `out` holds this frame's commands so far.
    pub fn question(
        &mut self,
        ctx: &Context,
        snapshot: &Snapshot,
        out: &mut Vec<Command>,
    ) -> Option<Question> {
        let (before, sent) = (self.asking, out.len());
        let sure = |title, means, verb| Question::sure(ctx, ctx.word(title), ctx.word(means), ctx.word(verb));
        let ((question, answer), command) = match (self.asking, stake(snapshot), snapshot.owner.table()) {
            (None, ..) => {
                // Somebody who plays on after a handover has failed no longer means to go.
                self.closes &= !out.iter().any(|sent| matches!(sent, Command::Act(_, Action::Decide { .. })));
                return None;
            }
            (_, Stake::Nothing, _) => {
                self.asking = None;
                return None;
            }
            (Some(Asking::Leave), Stake::Game, Some(table)) => {
                ((self.in_a_game(ctx, snapshot, table, out), None), Command::Leave)
            }
            (Some(Asking::End), Stake::Game, _) => {
                let proposer = seated(snapshot).next().unwrap_or(&snapshot.owner);
                (question::end_game(ctx), Command::Act(proposer.id, Action::ProposeStop))
            }
            (_, Stake::Group, _) => (sure("close-title", "close-means", "close-sure"), Command::Leave),
            (_, Stake::Guests, _) => (sure("go-title", "go-guests", "go-sure"), Command::Leave),
            _ => (sure("go-title", "go-means", "go-sure"), Command::Leave),
        };
        if answer == Some(true) {
            out.push(command);
        }
        if answer.is_some() || question.is_closed(ctx) || out.len() > sent {
            self.asking = None;
            self.closes &= matches!(out[sent..], [Command::Leave | Command::HandOver]);
        }
        if self.asking != before {
            ctx.request_repaint();
        }
        Some(question)
    }

    /// Asks what is to become of this computer's seats.
    fn in_a_game(
        &mut self,
        ctx: &Context,
        snapshot: &Snapshot,
        table: &TableView,
        out: &mut Vec<Command>,
    ) -> Question {
        let alone = !has_other_computers(snapshot, table);
        let guests = seated(snapshot).filter(|person| person.id != snapshot.owner.id);
        let guests: Vec<&str> = guests.map(|person| person.name.as_str()).collect();
        let question = Question::new(ctx, ctx.word("leave-title"), |panel| {
            panel.line(Line::story(ctx.word(if alone { "leave-alone" } else { "leave-others" })));
            if !guests.is_empty() {
                panel.line(Line::story(ctx.say(&text!("leave-guests", names = guests))));
            }
        });
        question.buttons(ctx, |row| {
            let end = Button::plain(ctx.word("end-game")).key("leave-end").explain(ctx.word("end-game-does"));
            if seated(snapshot).next().is_some() && row.button(end).clicked {
                self.asking = Some(Asking::End);
            }
            if commits(row, if alone { Button::main } else { Button::plain }(ctx.word("leave-for-now"))) {
                out.push(Command::Leave);
            }
            let why = ctx.word(if table.can_take_over { "hand-over-does" } else { "hand-to-bot-cannot" });
            let bot = Button::main(ctx.word("hand-over")).icon(icons::BOT).explain(why);
            if !alone && commits(row, bot.enabled(table.can_take_over)) {
                out.push(Command::HandOver);
            }
        })
    }
}
