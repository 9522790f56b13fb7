//! A test for each rule, power and turn card.
//!
//! Most play the newest rules on the first release's content, whose cards never change and whose questions are
//! not drawn. Those that need more use the built-in content.

mod balance;
mod bots;
mod classic;
mod content;
mod ending;
mod powers;
mod questions;
mod turn_cards;
mod turns;
mod wagers;

use super::*;
use crate::{Face, Luck, PerSeat, Referee, Words};
use std::sync::LazyLock;

const ANN: Seat = Seat(0);
const BO: Seat = Seat(1);
const CY: Seat = Seat(2);

const BUSINESS: SetId = SetId(0);
const POLITICS: SetId = SetId(1);
const SPORT: SetId = SetId(2);
const STAGE: SetId = SetId(3);

const A: Choice = Choice::Answer(Reply::A);
const B: Choice = Choice::Answer(Reply::B);
const COIN: Choice = Choice::Coin { buy: 0 };

const FIRST_FILE: &str = Judgement::INFO.earlier_content[0].text;

static CONTENT: LazyLock<Arc<Content>> = LazyLock::new(|| rules(&Setup::plain::<Judgement>(2)));
static FIRST_CONTENT: LazyLock<Arc<Content>> =
    LazyLock::new(|| rules(&Setup { content: FIRST_FILE.to_owned(), ..Setup::plain::<Judgement>(2) }));
static WORDS: LazyLock<Words> = LazyLock::new(|| Words::new("en", &[]).naming(["Ann", "Bo", "Cy", "Di"]));

type Table = Referee<Judgement>;

/// Turn cards that fit nobody who has just started and only takes coins.
const QUIET: [&str; 5] = ["whip-round", "fan-club", "rose", "inquiry", "bandwagon"];

fn card(name: &str) -> TurnCardId {
    let id = format!("@judgement-card-{name}");
    TurnCardId(CONTENT.turn_cards.iter().position(|card| card.name.as_written() == id).unwrap() as u8)
}

fn rules(setup: &Setup) -> Arc<Content> {
    setup.rules::<Judgement>().unwrap()
}

fn unstarted(content: &Arc<Content>, setup: &Setup, luck: Luck) -> Table {
    let mut table = Table::before_first_step(content.clone(), setup, luck);
    table.play_on();
    table
}

/// Ann is to play, with these turn cards on top. Everybody speaks for the first figure of their set.
fn table_with(content: &Arc<Content>, sets: &[SetId], cards: &[&str]) -> Table {
    let mut luck = Luck::seeded(1);
    for _ in 0..=usize::from(content.numbers.comeback_cards_used > 0) {
        luck.will_shuffle(cards.iter().map(|name| Face(card(name).0.into())));
    }
    for _ in sets {
        luck.will_shuffle([Face(0)]);
    }
    let mut table = unstarted(content, &Setup::plain::<Judgement>(sets.len()).with("first", "0"), luck);
    for &set in sets {
        table.choose(Choice::Set(set)).unwrap();
    }
    table
}

fn table_under(sets: &[SetId], cards: &[&str]) -> Table {
    table_with(&FIRST_CONTENT, sets, cards)
}

fn table(sets: &[SetId]) -> Table {
    table_under(sets, &QUIET)
}

fn pair() -> Table {
    table(&[BUSINESS, POLITICS])
}

/// Makes these choices, and nobody bets.
fn play(table: &mut Table, choices: &[Choice]) {
    for &choice in choices {
        decline_bets(table);
        pick(table, &[choice]);
    }
    decline_bets(table);
}

/// Makes these choices. In a step with bets, the seats are asked in the order of their numbers.
fn pick(table: &mut Table, choices: &[Choice]) {
    for &choice in choices {
        table.choose(choice).unwrap_or_else(|why| panic!("{choice:?}: {}", say(&why)));
    }
}

fn decline_bets(table: &mut Table) {
    while let Some(pass) = table.prompt().and_then(|prompt| table.game().pass(prompt.seat)) {
        pick(table, &[pass]);
    }
}

fn say(text: &Text) -> String {
    WORDS.try_say(text).unwrap()
}

fn refusal(table: &mut Table, choice: Choice) -> String {
    say(&table.choose(choice).unwrap_err())
}

fn options(table: &Table) -> &[Choice] {
    &table.prompt().unwrap().options
}

fn player(table: &Table, seat: Seat) -> &Player {
    &table.game().players[seat]
}

/// A seat's coins and supporters.
fn purse(table: &Table, seat: Seat) -> (u8, u8) {
    (player(table, seat).coins, player(table, seat).supporters)
}

fn change(table: &mut Table, seat: Seat, how: impl FnOnce(&mut Player)) {
    table.arrange(|game| how(&mut game.players[seat]));
    decline_bets(table);
}

fn answers(black: usize, white: usize) -> Vec<Kept> {
    let kept = |colour, count| vec![Kept { reply: Reply::A, colour }; count];
    [kept(Colour::Black, black), kept(Colour::White, white)].concat()
}

/// Plays on at random, looking at each position.
fn play_out(table: &mut Table, seed: u64, mut look: impl FnMut(&Table)) {
    let mut luck = Luck::seeded(seed);
    while let Some(prompt) = table.prompt() {
        look(table);
        table.pick(luck.roll(prompt.options.len() as u32) as usize);
    }
}

fn random_table(seats: usize, seed: u64) -> Table {
    unstarted(&CONTENT, &Setup::plain::<Judgement>(seats), Luck::seeded(seed))
}

fn story(table: &Table) -> Vec<String> {
    crate::lockstep::Lockstep::story(table.play(), 0).iter().map(|line| say(&line.text)).collect()
}
