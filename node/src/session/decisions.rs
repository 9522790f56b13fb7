//! Who makes each decision of this computer's seats, and when: its person, a bot, or the clock.

use super::GameSession;
use crate::api::{Notice, PersonId, Screen};
use crate::context::{Context, LocalPerson};
use crate::lobby::clock_time;
use std::collections::BTreeMap;
use std::time::{Duration, Instant};
use waxseal_engine::lockstep::Lockstep;
use waxseal_engine::{GameStep, Seat, Skill};
use waxseal_protocol::SeatPrompt;

/// How long a person has for an optional decision, even if the others have made theirs.
const TIME_TO_OPT_IN: Duration = Duration::from_secs(6);
/// How long a browser that is away has for a decision, before another player can give its seat to a bot.
const TIME_TO_UNLOCK: Duration = Duration::from_secs(10);
/// How long any other guest has. A screen offers this after two minutes, by a clock that may have started sooner.
const TIME_TO_THINK: Duration = Duration::from_secs(110);
/// How many of a person's thinking times are kept, and the one to go by before they have any.
const THINKING_TIMES: usize = 16;
const USUAL_THINKING_TIME: Duration = Duration::from_secs(4);
/// The bot that plays for a person.
const STAND_IN: Skill = Skill::Hard;

pub(super) struct Timing {
    /// The step of the bots' latest pause, and when that ends.
    pause: (GameStep, Instant),
    /// The decisions that are wanted of people.
    asked: BTreeMap<Seat, Asked>,
    /// When somebody at the window last decided. They take it in turns, so that restarts the others' clocks.
    window_passed: Instant,
}

struct Asked {
    step: GameStep,
    since: Instant,
    /// When to give its only legal answer, if it has only one. It is `None` unless such an answer is wanted.
    forced_at: Option<Option<Instant>>,
}

/// A way to make a decision without a person.
#[derive(Clone, Copy, PartialEq)]
enum Automatic {
    Bot(Skill),
    /// Declines an optional decision.
    Pass,
    Forced,
    Clock(PersonId),
}

impl Timing {
    pub fn new(now: Instant) -> Self {
        Self { pause: (GameStep::default(), now), asked: BTreeMap::new(), window_passed: now }
    }

    /// Since when a seat's person has been asked for the decision of this step.
    pub fn asked_since(&self, seat: Seat, step: GameStep) -> Option<Instant> {
        self.asked.get(&seat).filter(|asked| asked.step == step).map(|asked| asked.since)
    }
}

/// The picks of a decision that has only one legal answer.
fn only_answer(play: &dyn Lockstep, seat: Seat) -> Option<Vec<usize>> {
    let mut picks = Vec::new();
    loop {
        match play.offers(seat, &picks).ok()?.len() {
            0 => return Some(picks),
            1 => picks.push(0),
            _ => return None,
        }
    }
}

/// A time like those that a person has taken, so that nobody can tell a forced decision by its speed.
fn likely_thinking_time(person: &LocalPerson, random: u64) -> Duration {
    let times = &person.thinking_times;
    let sample = times.get(random as u16 as usize % times.len().max(1)).unwrap_or(&USUAL_THINKING_TIME);
    *sample * (750 + (random >> 16) as u32 % 500) / 1000
}

impl GameSession {
    /// Makes a person's decision. One for a prompt that has passed is dropped, since they could not have known.
    pub fn decide(
        &mut self,
        cx: &mut Context,
        person: PersonId,
        step: GameStep,
        picks: &[usize],
    ) -> Result<(), Notice> {
        let is_theirs = |prompt: &SeatPrompt| {
            prompt.step == step && self.player_of(cx, prompt.seat).is_some_and(|player| player.id == person)
        };
        let Some(prompt) = self.machine.prompts().into_iter().find(is_theirs) else { return Ok(()) };
        self.machine.decide(&prompt, picks).map_err(Notice::Refused)?;
        cx.withdraw(person, |notice| matches!(notice, Notice::Refused(_) | Notice::OutOfTime));
        if let Some(person) = cx.people.get_mut(person) {
            if let Some(since) = self.timing.asked_since(prompt.seat, step) {
                person.thinking_times.push_front(cx.now - since);
                person.thinking_times.truncate(THINKING_TIMES);
            }
            if person.screen == Screen::Window {
                self.timing.window_passed = cx.now;
            }
        }
        Ok(())
    }

    /// Notes which people are being asked, and since when.
    pub(super) fn note_prompts(&mut self, cx: &mut Context) {
        let mut asked = BTreeMap::new();
        for SeatPrompt { seat, step, .. } in self.machine.prompts() {
            // The time runs while a bot stands in, or a moment of that would restart the clock.
            let Some(person) = self.own_seats.get(&seat).map(|own| own.person) else { continue };
            let known = self.timing.asked.remove(&seat).filter(|known| known.step == step);
            let mut entry = known.unwrap_or(Asked { step, since: cx.now, forced_at: None });
            if !self.skips_forced(cx, seat) {
                entry.forced_at = None;
            } else if entry.forced_at.is_none() {
                let random = cx.entropy.draw_number();
                let person =
                    cx.people.get(person).filter(|_| only_answer(self.machine.play(), seat).is_some());
                entry.forced_at = Some(person.map(|person| cx.now + likely_thinking_time(person, random)));
            }
            asked.insert(seat, entry);
        }
        self.timing.asked = asked;
    }

    /// Whether a seat's decisions with one legal answer are made for its person. They are not while the others could
    /// tell that nobody made them: when the browser is away, or the curtain of a shared window stays drawn.
    fn skips_forced(&self, cx: &Context, seat: Seat) -> bool {
        let Some(person) = self.player_of(cx, seat).filter(|person| person.skips_forced) else {
            return false;
        };
        let seated_there = cx.people.sharing_with(person.id).into_iter().filter_map(|id| self.seat_of(id));
        person.away.is_none() && seated_there.count() == 1
    }

    /// Gives the seat of one of this computer's guests to a bot, if they have kept the table waiting. Any player can
    /// ask for this, and would otherwise take the vote of each phone that had locked itself.
    pub fn stand_in_if_overdue(&mut self, cx: &Context, seat: Seat) {
        if let Some(guest) = self.player_of(cx, seat).filter(|person| !person.is_owner())
            && let Some(asked) = self.timing.asked.get(&seat)
            && cx.now >= asked.since + if guest.away.is_some() { TIME_TO_UNLOCK } else { TIME_TO_THINK }
        {
            self.set_stand_in(guest.id, true);
        }
    }

    /// When the clock makes the decision that a person has been asked for since `since`.
    pub(super) fn deadline(&self, person: &LocalPerson, since: Instant) -> Option<Instant> {
        let start =
            if person.screen == Screen::Window { since.max(self.timing.window_passed) } else { since };
        Some(start + clock_time(self.annex.clock)?)
    }

    /// When and how a decision is made, if no person makes it first.
    fn automatic(&self, cx: &Context, prompt: &SeatPrompt) -> Option<(Instant, Automatic)> {
        let bot = |skill| Some((self.timing.pause.1, Automatic::Bot(skill)));
        let person = match (self.player_of(cx, prompt.seat), cx.config.autoplay) {
            (None, _) => return bot(prompt.bot.unwrap_or(STAND_IN)),
            (Some(person), Some(skill)) if person.is_owner() => return bot(skill),
            (Some(person), _) => person,
        };
        let (asked, play) = (self.timing.asked.get(&prompt.seat)?, self.machine.play());
        // A program that has been asked will answer, and that answer must not be taken for the next question's.
        let is_program = person.is_owner() && !cx.config.attended;
        let pass_at = if !play.is_optional(prompt.seat) || is_program {
            None
        } else if person.away.is_some() {
            Some(asked.since)
        } else if self.status.awaited.iter().all(|&seat| play.is_optional(seat)) {
            Some(asked.since + TIME_TO_OPT_IN)
        } else {
            None
        };
        let on_time =
            if play.is_optional(prompt.seat) { Automatic::Pass } else { Automatic::Clock(person.id) };
        let ways = [
            (pass_at, Automatic::Pass),
            (asked.forced_at.flatten(), Automatic::Forced),
            (self.deadline(person, asked.since), on_time),
        ];
        ways.into_iter().filter_map(|(time, way)| Some((time?, way))).min_by_key(|(time, _)| *time)
    }

    /// When the next decision is made without a person.
    pub(super) fn next_decision(&self, cx: &Context) -> Option<Instant> {
        self.machine
            .prompts()
            .iter()
            .filter_map(|prompt| self.automatic(cx, prompt))
            .map(|(time, _)| time)
            .min()
    }

    pub(super) fn make_due_decisions(&mut self, cx: &mut Context) -> Result<(), Notice> {
        self.note_prompts(cx);
        for prompt in self.machine.prompts() {
            if matches!(self.automatic(cx, &prompt), Some((_, Automatic::Bot(_)))) {
                self.pause_bots(cx);
            }
            let Some((_, way)) = self.automatic(cx, &prompt).filter(|(time, _)| *time <= cx.now) else {
                continue;
            };
            let (picks, skill) = match way {
                Automatic::Bot(skill) => (None, skill),
                Automatic::Pass => (self.machine.play().pass(prompt.seat), STAND_IN),
                Automatic::Forced => (only_answer(self.machine.play(), prompt.seat), STAND_IN),
                Automatic::Clock(person) => {
                    cx.tell(person, Notice::OutOfTime);
                    (None, STAND_IN)
                }
            };
            let picks = picks.unwrap_or_else(|| self.machine.bot_picks(prompt.seat, skill));
            self.machine.decide(&prompt, &picks).map_err(Notice::Refused)?;
        }
        Ok(())
    }

    /// Starts the bots' pause for a new step. They pause only when the table has had public news since their last
    /// pause, so their timing depends on nothing secret.
    fn pause_bots(&mut self, cx: &Context) {
        let (play, length, (step, _)) =
            (self.machine.play(), cx.profile.settings.get().bot_pause, self.timing.pause);
        let has_phone = |seat: Seat| {
            self.annex.seats[seat.index()].screen == Screen::Phone
                || self.reports.of(seat).latecomer.is_some()
        };
        let is_paced = cx.config.paced || Seat::all(self.annex.seats.len()).any(has_phone);
        if is_paced && length > 0 && play.steps() != step {
            let has_news = play.story(step.0).iter().any(|line| line.secret_of.is_none());
            let length = Duration::from_millis(if has_news { length.into() } else { 0 });
            self.timing.pause = (play.steps(), cx.now + length);
        }
    }
}
