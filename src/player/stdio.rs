//! Asks an outside program for a seat's choices, over standard output and standard input.

use super::events::Event;
use super::logs::Logs;
use std::io::{self, BufRead, Read};
use std::sync::mpsc;
use waxseal_engine::lockstep::Lockstep;
use waxseal_engine::{GameStep, Seat, Skill, Words};
use waxseal_node::{Action, NodeHandle, TableView};

/// The most bytes of a line that are kept.
const MAX_LINE: u64 = 256;

/// Where the exchange with the program stands. Each `choose` event takes exactly one line.
enum State {
    Idle,
    /// A question about this step awaits its answer.
    Asked(GameStep),
    Answered(GameStep, String),
    Decided(GameStep),
}

pub struct Program {
    requests: mpsc::Sender<()>,
    state: State,
    picks: Vec<usize>,
    words: Words,
    logs: Logs,
}

impl Program {
    /// Lines are read on another thread, so that a game can end while a question is unanswered.
    /// That thread passes each line to `on_line`, or `None` when the input ends.
    pub fn new(logs: Logs, on_line: impl Fn(Option<String>) + Send + 'static) -> Self {
        let (requests, asked) = mpsc::channel();
        std::thread::spawn(move || {
            for () in asked {
                on_line(read_line());
            }
        });
        Self { requests, state: State::Idle, picks: Vec::new(), words: Words::new("en", &[]), logs }
    }

    pub fn handle_line(&mut self, line: Option<String>) -> Result<(), &'static str> {
        let line = line.ok_or("standard input has ended in mid-game: go on with `waxseal resume`")?;
        if let State::Asked(step) = self.state {
            self.state = State::Answered(step, line);
        }
        Ok(())
    }

    /// Takes the answer that has come, and then asks the next question or makes the decision.
    pub fn play(&mut self, table: &TableView, node: &impl NodeHandle) -> io::Result<()> {
        // A program that was replaced for being slow wants its seat back, now that it has answered.
        let replaced = table.seat.is_some_and(|seat| table.seats[seat.index()].held_by.is_some());
        if replaced && matches!(self.state, State::Answered(..)) {
            self.state = State::Idle;
            node.send(Action::ProposeReturn.into());
        }
        let (Some(seat), Some(step)) = (table.seat, table.prompt) else { return Ok(()) };
        match &self.state {
            State::Asked(_) => return Ok(()),
            State::Decided(decided) if *decided == step => return Ok(()),
            State::Answered(asked, line) if *asked == step => match self.pick(&*table.play, seat, line) {
                Ok(pick) => self.picks.push(pick),
                Err(message) => Event::Error { message }.print()?,
            },
            _ => self.picks.clear(),
        }
        let offers = table.play.offers(seat, &self.picks).map_err(io::Error::other)?;
        if offers.is_empty() {
            self.state = State::Decided(step);
            node.send(Action::Decide { step, picks: std::mem::take(&mut self.picks) }.into());
            return Ok(());
        }
        let words = self.words.naming(table.seats.iter().map(|status| &status.person.name));
        let (labels, options) =
            offers.into_iter().map(|offer| (words.say(&offer.label), offer.choice)).unzip();
        let view = self.logs.trim(table.play.view_json(seat, &self.picks));
        Event::Choose { step, view, options, labels }.print()?;
        self.state = State::Asked(step);
        self.requests.send(()).map_err(io::Error::other)
    }

    fn pick(&self, play: &dyn Lockstep, seat: Seat, line: &str) -> Result<usize, String> {
        let count = play.offers(seat, &self.picks).map_err(|error| error.to_string())?.len();
        let line = line.trim_start_matches('\u{feff}').trim();
        let pick = if line.eq_ignore_ascii_case("auto") {
            let mut seed = [0; 32];
            getrandom::fill(&mut seed).map_err(|error| error.to_string())?;
            play.agent(seat, Skill::Hard, seed).pick(play, &self.picks)
        } else {
            line.parse().ok().filter(|&pick| pick < count)
        };
        pick.ok_or_else(|| {
            format!("{line:?} is no option: answer with a number from 0 to {}, or auto", count - 1)
        })
    }
}

fn read_line() -> Option<String> {
    let (mut input, mut line) = (io::stdin().lock(), Vec::new());
    if input.by_ref().take(MAX_LINE).read_until(b'\n', &mut line).ok()? == 0 {
        return None;
    }
    if line.len() as u64 == MAX_LINE && !line.ends_with(b"\n") {
        input.skip_until(b'\n').ok()?;
        line.extend(b"...");
    }
    Some(String::from_utf8_lossy(&line).into_owned())
}
