//! How strong the bots are, and how even the game is. The long runs print their figures:
//! `cargo test -p waxseal-engine judgement::tests::balance -- --ignored --nocapture`.

use super::*;
use crate::BotRng;

/// A way to play.
#[derive(Clone, Copy, Debug, PartialEq)]
enum Style {
    Bot(Skill),
    /// As `hard`, but never goes to the bank with a question left.
    AlwaysAnswers,
    /// As `hard`, but goes to the bank whenever it may.
    AlwaysTakesCoins,
}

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
            _ => {}
        }
        let skill = if let Self::Bot(skill) = self { skill } else { Skill::Hard };
        options[skill.bot::<Judgement>().choose(table.view(prompt.seat), &[], &options, rng)]
    }
}

fn games(styles: &[Style], count: u64) -> impl Iterator<Item = Table> {
    (0..count).map(move |seed| {
        let (mut table, mut rng) = (random_table(styles.len(), seed), BotRng::seeded(!seed));
        while let Some(prompt) = table.prompt() {
            let choice = styles[prompt.seat.index()].choose(&table, &mut rng);
            play(&mut table, &[choice]);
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
#[ignore = "plays 4,000 games"]
fn hard_beats_every_simpler_style() {
    let bots = [(Style::Bot(Skill::Random), 80.0), (Style::Bot(Skill::Easy), 60.0)];
    let results = bots.into_iter().chain([(Style::AlwaysAnswers, 53.0), (Style::AlwaysTakesCoins, 53.0)]);
    let results = results.map(|(rival, least)| {
        let share = hard_against(rival, 1000);
        println!("hard beats {rival:?} in {share:.1}% of 1,000 games");
        share >= least
    });
    assert_eq!(results.collect::<Vec<_>>(), [true; 4]);
}

#[test]
#[ignore = "plays 30,000 games"]
fn no_seat_set_or_place_in_the_order_is_far_from_its_share() {
    const GAMES: u64 = 10_000;
    let mut furthest: f64 = 0.0;
    for seats in 2..=4 {
        // Games won and played, by seat, by set and by place in the order of play.
        let mut tallies = [[(0u32, 0u32); 4]; 3];
        let (mut buying, mut dry, mut points) = (0, 0, 0);
        for table in games(&vec![HARD; seats], GAMES) {
            let game = table.game();
            for (seat, player) in game.players.each() {
                let kinds = [seat.index(), player.set.unwrap().index(), game.place_of(seat)];
                for (tally, kind) in tallies.iter_mut().zip(kinds) {
                    tally[kind] = (tally[kind].0 + u32::from(seat == winner(&table)), tally[kind].1 + 1);
                }
            }
            buying += u64::from(bought_at_full_price(&table));
            dry += u64::from(game.spare_coins() == 0);
            points += u64::from(game.players[winner(&table)].score());
        }
        println!(
            "{seats} seats: somebody buys in {}% of games, {}% end on the last coin, the winner scores {}",
            100 * buying / GAMES,
            100 * dry / GAMES,
            points / GAMES
        );
        for (name, tally) in ["seat", "set", "place"].into_iter().zip(tallies) {
            let played = tally.into_iter().filter(|&(_, played)| played > 0);
            let shares: Vec<_> =
                played.map(|(won, played)| 100.0 * f64::from(won) / f64::from(played)).collect();
            println!("  wins by {name}: {shares:.1?}");
            furthest =
                shares.iter().map(|share| (share - 100.0 / seats as f64).abs()).fold(furthest, f64::max);
        }
    }
    assert!(furthest <= 6.0, "{furthest:.1} points from a fair share");
}
