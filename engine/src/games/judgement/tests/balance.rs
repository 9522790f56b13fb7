//! How strong the bots are, and how even the game is. The long runs print their figures:
//! `cargo test -p waxseal-engine judgement::tests::balance -- --ignored --nocapture`.

use super::*;
use crate::{BotRng, Stats};

/// A way to play.
#[derive(Clone, Copy, Debug, PartialEq)]
enum Style {
    Bot(Skill),
    /// As `hard`, but never goes to the bank with a question left.
    AlwaysAnswers,
    /// As `hard`, but goes to the bank whenever it may.
    AlwaysTakesCoins,
    /// As `hard`, but never bets.
    NeverBets,
    /// As `hard`, but names a figure after just so many answers.
    NamesAfter(usize),
}

/// The seed of the first game.
const FIRST_SEED: u64 = 100_000;
const HARD: Style = Style::Bot(Skill::Hard);

impl Style {
    fn choose(self, table: &Table, rng: &mut BotRng) -> Choice {
        let prompt = table.prompt().unwrap();
        let is_answer = |choice: &Choice| matches!(choice, Choice::Answer(_));
        let is_coin = |choice: &Choice| matches!(choice, Choice::Coin { .. });
        let mut options = prompt.options.clone();
        match self {
            Self::AlwaysAnswers if options.iter().any(is_answer) => {
                options.retain(|choice| !is_coin(choice) && !matches!(choice, Choice::Buy(_)));
            }
            Self::AlwaysTakesCoins if options.iter().any(is_coin) => {
                options.retain(|choice| !is_answer(choice))
            }
            Self::NeverBets if options.contains(&Choice::NoBet) => return Choice::NoBet,
            Self::NamesAfter(answers) if options.contains(&Choice::Name) => {
                if player(table, prompt.seat).answers.len() >= answers {
                    return Choice::Name;
                }
                options.retain(|&choice| choice != Choice::Name);
            }
            _ => {}
        }
        let skill = if let Self::Bot(skill) = self { skill } else { Skill::Hard };
        options[skill.bot::<Judgement>().choose(table.view(prompt.seat), &[], &options, rng)]
    }
}

fn games(styles: &[Style], count: u64) -> impl Iterator<Item = Table> {
    (FIRST_SEED..FIRST_SEED + count).map(move |seed| {
        let (mut table, mut rng) = (random_table(styles.len(), seed), BotRng::seeded(!seed));
        while let Some(prompt) = table.prompt() {
            let choice = styles[prompt.seat.index()].choose(&table, &mut rng);
            pick(&mut table, &[choice]);
        }
        table
    })
}

fn winner(table: &Table) -> Seat {
    table.game().ending().unwrap().winners[0]
}

/// How often `hard` beats that style at two seats, in per cent.
fn hard_against(rival: Style, count: u64) -> f64 {
    100.0 * games(&[HARD, rival], count).filter(|table| winner(table) == ANN).count() as f64 / count as f64
}

fn bought_at_full_price(table: &Table) -> bool {
    table.play().log().iter().any(|logged| matches!(logged.event, Event::Bought { coins: 5.., .. }))
}

#[test]
fn hard_beats_random_and_sometimes_buys() {
    assert!(hard_against(Style::Bot(Skill::Random), 30) >= 80.0);
    assert!(games(&[HARD; 2], 10).any(|table| bought_at_full_price(&table)));
}

#[test]
#[ignore = "plays 8,000 games"]
fn hard_beats_every_simpler_style() {
    let bots = [(Style::Bot(Skill::Random), 80.0), (Style::Bot(Skill::Easy), 60.0)];
    let plans = [Style::AlwaysAnswers, Style::AlwaysTakesCoins, Style::NeverBets];
    let plans = plans.into_iter().chain([0, 2, 4].map(Style::NamesAfter)).map(|plan| (plan, 51.0));
    let results = bots.into_iter().chain(plans);
    let results = results.map(|(rival, least)| {
        let share = hard_against(rival, 1000);
        println!("hard beats {rival:?} in {share:.1}% of 1,000 games");
        share >= least
    });
    assert_eq!(results.collect::<Vec<_>>(), [true; 8]);
}

/// Plays `hard` bots, prints the figures, and checks that the game is even and its puzzle lasts.
fn check_balance(seats: usize, count: u64) {
    let mut stats = Stats::default();
    for table in games(&vec![HARD; seats], count) {
        let (game, won) = (table.game(), |seat| seat == winner(&table));
        Judgement::sample(table.play(), &mut stats);
        let by = |key: &dyn Fn(Seat) -> usize| {
            Vec::from_iter(game.order().map(|seat| (key(seat).to_string(), won(seat))))
        };
        stats.share_by("wins_by_place", by(&|seat| game.place_of(seat)));
        stats.share_by("wins_by_set", by(&|seat| game.players[seat].set.unwrap().index()));
        stats.share("somebody_buys", [bought_at_full_price(&table)]);
        stats.share("ends_on_the_last_coin", [game.spare_coins() == 0]);
        stats.mean("winning_score", [game.players[winner(&table)].score().into()]);
        let narrowing = |seat| {
            let answers = 0..game.identified_after(seat).unwrap_or(game.players[seat].answers.len());
            answers
                .map(move |at| game.suspects_after(seat, at + 1).len() < game.suspects_after(seat, at).len())
        };
        stats.share("answers_that_rule_somebody_out", game.order().flat_map(narrowing));
        stats.share("turns_with_no_question", turns_with_no_question(&table));
    }
    println!("{seats} seats, {count} games: {:#}", serde_json::to_value(&stats).unwrap());
    let range = |name| {
        let shares = stats.by_key(name).into_values();
        shares.fold((1.0, 0.0), |(least, most): (f64, f64), share| (least.min(share), most.max(share)))
    };
    let ((worst, best), (last, first)) = (range("wins_by_figure"), range("wins_by_place"));
    println!("the best figure wins {:.2} times as often as the worst", best / worst);
    assert!(stats.number("identified_after") >= Some(4.0));
    assert!(stats.number("answers_that_rule_somebody_out") >= Some(0.75));
    assert!(first - last <= 0.04);
    let (fair, (weakest, strongest)) = (1.0 / seats as f64, range("wins_by_set"));
    assert!(fair - weakest <= 0.06 && strongest - fair <= 0.06);
    // The figures are tuned for three and four seats.
    assert!(seats == 2 || best / worst <= 1.6);
}

/// For each action of the last three rounds, whether its player had no question left.
fn turns_with_no_question(table: &Table) -> Vec<bool> {
    let (mut answered, mut late, mut turns) = ([0; 4], false, Vec::new());
    for logged in table.play().log() {
        match logged.event {
            Event::RoundBegan { round, .. } => late = round + 3 > table.game().rounds(),
            Event::Answered { seat, .. } | Event::TookCoin { seat } | Event::Passed { seat } => {
                if late {
                    turns.push(answered[seat.index()] == CHAPTERS);
                }
                answered[seat.index()] += usize::from(matches!(logged.event, Event::Answered { .. }));
            }
            _ => {}
        }
    }
    turns
}

#[test]
#[ignore = "plays 4,000 games"]
fn the_game_is_even_at_two_seats() {
    check_balance(2, 4_000);
}

#[test]
#[ignore = "plays 20,000 games"]
fn the_game_is_even_at_three_seats() {
    check_balance(3, 20_000);
}

#[test]
#[ignore = "plays 20,000 games"]
fn the_game_is_even_at_four_seats() {
    check_balance(4, 20_000);
}
