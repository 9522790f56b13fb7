//! Putting a seat's choices to the program at the other end of standard input and output.

use super::events::Event;
use super::headless::Wake;
use std::hash::{BuildHasher, RandomState};
use std::io::{self, BufRead, Read};
use std::sync::mpsc;
use waxseal_engine::lockstep::Lockstep;
use waxseal_engine::{Seat, Skill, Words};
use waxseal_net::{Command, Motion, Node, Table};

/// How much of a line is looked at.
const LONGEST_LINE: u64 = 256;

/// Each `choose` takes exactly one line.
enum Turn {
    Idle,
    /// A question about this step is out.
    Asked(u32),
    Answered(u32, String),
    Decided(u32),
}

pub struct Program {
    requests: mpsc::Sender<()>,
    turn: Turn,
    picks: Vec<usize>,
    words: Words,
}

impl Program {
    /// Lines are read on another thread, so that a game can end while a question is out.
    pub fn new(wakes: mpsc::SyncSender<Wake>) -> Self {
        let (requests, asked) = mpsc::channel();
        std::thread::spawn(move || asked.iter().try_for_each(|()| wakes.send(Wake::Line(read_line()))));
        Self { requests, turn: Turn::Idle, picks: Vec::new(), words: Words::new("en", &[]) }
    }

    pub fn hear(&mut self, line: Option<String>) -> Result<(), &'static str> {
        let line = line.ok_or("standard input has ended in mid-game: go on with `waxseal resume`")?;
        if let Turn::Asked(step) = self.turn {
            self.turn = Turn::Answered(step, line);
        }
        Ok(())
    }

    /// Takes the answer that has come, and then asks the next question or makes the decision.
    pub fn play(&mut self, table: &Table, node: &Node) -> io::Result<()> {
        // A program that was replaced for being slow wants its seat back, now that it has answered.
        let replaced = table.seat.is_some_and(|seat| table.seats[seat.index()].held_by.is_some());
        if replaced && matches!(self.turn, Turn::Answered(..)) {
            self.turn = Turn::Idle;
            node.send(Command::Propose(Motion::Return));
        }
        let (Some(seat), Some(step)) = (table.seat, table.prompt) else { return Ok(()) };
        match &self.turn {
            Turn::Asked(_) => return Ok(()),
            Turn::Decided(decided) if *decided == step => return Ok(()),
            Turn::Answered(asked, line) if *asked == step => match self.pick(&*table.play, seat, line) {
                Ok(pick) => self.picks.push(pick),
                Err(message) => Event::Error { message }.print()?,
            },
            _ => self.picks.clear(),
        }
        let offers = table.play.offers(seat, &self.picks).map_err(io::Error::other)?;
        if offers.is_empty() {
            self.turn = Turn::Decided(step);
            node.send(Command::Decide { step, picks: std::mem::take(&mut self.picks) });
            return Ok(());
        }
        let words = self.words.naming(table.seats.iter().map(|sitter| &sitter.person.name));
        let (labels, options) =
            offers.into_iter().map(|offer| (words.say(&offer.label), offer.choice)).unzip();
        Event::Choose { step, view: table.play.view_json(seat, &self.picks), options, labels }.print()?;
        self.turn = Turn::Asked(step);
        self.requests.send(()).map_err(io::Error::other)
    }

    fn pick(&self, play: &dyn Lockstep, seat: Seat, line: &str) -> Result<usize, String> {
        let count = play.offers(seat, &self.picks).map_err(|error| error.to_string())?.len();
        let line = line.trim_start_matches('\u{feff}').trim();
        let pick = if line.eq_ignore_ascii_case("auto") {
            let whims = RandomState::new();
            let seed = std::array::from_fn(|at| whims.hash_one(at) as u8);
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
    input.by_ref().take(LONGEST_LINE).read_until(b'\n', &mut line).ok().filter(|&read| read > 0)?;
    if line.len() as u64 == LONGEST_LINE && !line.ends_with(b"\n") {
        input.skip_until(b'\n').ok()?;
        line.extend(b"...");
    }
    Some(String::from_utf8_lossy(&line).into_owned())
}
