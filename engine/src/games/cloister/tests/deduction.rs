//! Where a novice could be, by the public facts.

use super::*;
use crate::BotRng;

fn could_be(night: &Night) -> (Vec<u8>, Vec<u8>) {
    let mut deduction = Deduction::new(night.game());
    deduction.catch_up(night.game(), night.0.play().log());
    let CouldBe { plainly, by_a_pebble } = deduction.could_be(ANN);
    (numbers(plainly.iter()), numbers(by_a_pebble.iter()))
}

/// The first round of a real game: nothing is arranged that the log does not tell.
fn first_round() -> Night {
    let mut night = Night(dealt(&Setup::plain::<Cloister>(2).with("guards", "0"), 1));
    night.pass();
    night
}

#[test]
fn her_card_bounds_where_she_could_be() {
    assert_eq!(could_be(&first_round()), (vec![154], vec![]));
    assert_eq!(could_be(first_round().go(Still, &[])), (vec![154], vec![]));
    assert_eq!(could_be(first_round().go(Sneak, &[146])), (vec![127, 145, 146, 147], vec![]));
    assert!(!could_be(first_round().go(Walk, &[146, 127, 112])).0.contains(&146), "no path doubles back");
}

#[test]
fn a_noise_from_out_of_earshot_can_only_be_a_pebble() {
    let mut night = first_round();
    night.bless(ANN, Blessing::FalseNoise).begin(Still, &[]);
    night.choose(&[Choice::FalseNoise { guard: Abbess, toward: at(88) }]);
    assert_eq!(could_be(&night), (vec![], vec![154]));
}

/// Checks every decision of whole games. Returns the mean number of spaces on which a novice could be.
fn follow(setup: &Setup, skill: Skill, seed: u64) -> usize {
    let mut referee = Referee::<Cloister>::new(setup, Luck::seeded(seed)).unwrap();
    let (mut deduction, mut rng) = (Deduction::new(referee.game()), BotRng::seeded(seed));
    let mut bots: Vec<_> = Seat::all(setup.seats()).map(|_| skill.bot::<Cloister>()).collect();
    let mut sizes = Vec::new();
    while let Some(prompt) = referee.prompt() {
        let (game, view) = (referee.game(), referee.view(prompt.seat));
        deduction.catch_up(game, view.log);
        for novice in &game.novices {
            let secrets = referee.view(novice.seat);
            let has_thrown =
                secrets.private_log.iter().any(|told| matches!(told.event, Event::Feigned { .. }));
            let CouldBe { plainly, by_a_pebble } = deduction.could_be(novice.seat);
            let all = plainly | by_a_pebble;
            let at = secrets.secrets.errand.as_ref().unwrap().at;
            assert!(if has_thrown { all } else { plainly }.contains(at), "seed {seed}: {:?}", view.log);
            match novice.figure {
                Some(figure) => assert_eq!(numbers(all.iter()), [figure.number()]),
                None => assert!(game.phase == Phase::Plot || (all & game.searched).is_empty()),
            }
            sizes.push(all.iter().count());
        }
        let pick = bots[prompt.seat.index()].choose(view, &prompt.picked, &prompt.options, &mut rng);
        referee.pick(pick);
    }
    sizes.iter().sum::<usize>() / sizes.len()
}

#[test]
fn she_is_always_where_she_could_be_and_that_is_far_from_everywhere() {
    let table = Setup::plain::<Cloister>(5);
    let tables = [
        table.clone(),
        table.clone().with("board", "priory").with("double-move", "on"),
        table.with("rules", "classic"),
        Setup::of_version(Cloister::INFO, 1, 5),
    ];
    for setup in &tables {
        for (seed, skill) in (0..).zip([Skill::Hard, Skill::Easy, Skill::Easy, Skill::Random, Skill::Random])
        {
            assert!(follow(setup, skill, seed) < 80);
        }
    }
}
