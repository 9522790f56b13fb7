//! The long runs behind the figures in `docs/performance.md`. `GAMES` sets the size of each.

use crate::games::portal::{Deck, Event, Fate, MADMAN, Modification, Piece, Portal, REVENANTS};
use crate::{Game, Setup, Simulation, Skill, Skills};
use rayon::iter::ParallelIterator;

fn simulation(seats: usize, skills: Skills, games: u64) -> Simulation {
    let games = std::env::var("GAMES").ok().and_then(|count| count.parse().ok()).unwrap_or(games);
    Simulation { setup: Setup::plain::<Portal>(seats), skills, games, seed: 1 }
}

fn percent(count: usize, games: usize) -> f64 {
    100.0 * count as f64 / games as f64
}

#[test]
#[ignore = "a long run"]
fn random_games_all_finish() {
    for seats in Portal::INFO.seats.clone() {
        let tally =
            simulation(seats, Skills::BySeat(vec![Skill::Random]), 5000).run::<Portal>(&|_| ()).unwrap();
        println!(
            "{seats} seats: {} games, {} unfinished, {} decisions",
            tally.games, tally.unfinished, tally.decisions
        );
        assert_eq!(tally.unfinished, 0);
    }
}

#[test]
#[ignore = "a long run"]
fn hard_bots_make_a_close_game_and_use_everything() {
    let mut misses = Vec::new();
    for seats in Portal::INFO.seats.clone() {
        let run = simulation(seats, Skills::BySeat(vec![Skill::Hard]), 1000);
        let games = run.each::<Portal, _>(|referee, decisions| {
            let log = referee.play().log().iter().map(|logged| &logged.event);
            let is_use = |event: &&Event| {
                use Event::*;
                matches!(
                    event,
                    Played { .. }
                        | Omen { cancelled: false, .. }
                        | Destruction { .. }
                        | Activated { .. }
                        | Paved { .. }
                        | Revalued { .. }
                )
            };
            (referee.game().clone(), log.filter(is_use).cloned().collect::<Vec<_>>(), decisions)
        });
        let games: Vec<_> = games.unwrap().collect();
        let share = |holds: &dyn Fn(&Portal) -> bool| {
            percent(games.iter().filter(|(game, ..)| holds(game)).count(), games.len())
        };
        let won = share(&|game| game.ending().unwrap().side == Some(MADMAN));
        let opened = share(&Portal::is_open);
        let died = share(&|game| game.players[game.madman.unwrap()].fate == Fate::Dead);
        let ruled = share(&|game| game.saviour() == game.madman);
        let mut rounds: Vec<u32> = games.iter().map(|(game, ..)| game.round).collect();
        rounds.sort();
        let median = rounds[rounds.len() / 2];
        let decisions = games.iter().map(|(.., decisions)| decisions).sum::<u64>() / games.len() as u64;
        println!(
            "{seats} seats: the Madman wins {won:.1}%, dies in {died:.1}% and ends as the Saviour in {ruled:.1}%; \
             the Portal opens in {opened:.1}%; median {median} rounds; {decisions} decisions a game"
        );
        if !(25.0..=45.0).contains(&won) || opened <= 50.0 || !(8..=16).contains(&median) {
            misses.push(format!("the balance at {seats} seats"));
        }

        let mut expect = |what: String, is_it: &dyn Fn(&Event) -> bool| {
            if !games.iter().flat_map(|(_, uses, _)| uses).any(is_it) {
                misses.push(format!("{what} at {seats} seats"));
            }
        };
        let rules = &games[0].0.rules;
        for face in Deck::ALL.into_iter().flat_map(|deck| rules.faces(deck)) {
            expect(
                rules.design(face).name.as_written().to_owned(),
                &|event| matches!(*event, Event::Played { card, .. } | Event::Omen { card, .. } | Event::Destruction { card, .. } if card == face),
            );
        }
        for kind in Modification::ALL {
            let name = Piece::Workshop(kind).id().to_owned();
            expect(
                name,
                &|event| matches!(*event, Event::Activated { modification, .. } if modification == kind),
            );
        }
        expect("a new road".to_owned(), &|event| matches!(event, Event::Paved { .. }));
        expect("a new Value token".to_owned(), &|event| matches!(event, Event::Revalued { .. }));
    }
    assert_eq!(misses, Vec::<String>::new());
}

#[test]
#[ignore = "a long run"]
fn either_side_does_better_when_hard() {
    let mut gaps = Vec::new();
    for seats in Portal::INFO.seats.clone() {
        let madman_wins = |madman, revenants| {
            let skills = Skills::BySide(vec![(MADMAN, madman), (REVENANTS, revenants)]);
            let tally = simulation(seats, skills, 1000).run::<Portal>(&|_| ()).unwrap();
            percent(tally.sides[&MADMAN] as usize, tally.games as usize)
        };
        let (even, easy_madman) =
            (madman_wins(Skill::Hard, Skill::Hard), madman_wins(Skill::Easy, Skill::Hard));
        let easy_revenants = madman_wins(Skill::Hard, Skill::Easy);
        println!(
            "{seats} seats: the Madman wins {even:.1}% with all hard, {easy_madman:.1}% when he is easy, \
             and {easy_revenants:.1}% when the Revenants are"
        );
        gaps.extend([even - easy_madman, easy_revenants - even]);
    }
    assert!(gaps.iter().all(|&gap| gap >= 10.0), "{gaps:?}");
}
