//! How the bots talk, and how they answer a saboteur.

use super::super::moments::is_a_lie;
use super::*;
use crate::{BotRng, Simulation, Skills};
use rayon::iter::ParallelIterator;

/// Lets `hard` bots decide for everybody until the table is in that round.
fn play_until(table: &mut Table, round: u32) {
    let mut rng = BotRng::seeded(1);
    while let Some(prompt) = table.0.prompt()
        && table.round < round
    {
        let pick = Portal::bot(Skill::Hard).choose(
            table.0.view(prompt.seat),
            &prompt.picked,
            &prompt.options,
            &mut rng,
        );
        table.0.pick(pick);
    }
}

#[test]
fn the_table_watches_a_player_who_shoots_and_then_gives_him_to_the_plague() {
    let mut table = Table::with_madman(ANN);
    table
        .talks()
        .elects(BEN)
        .put(ANN, IN_EAST, Goods::NONE)
        .put(CAT, 9, Goods::NONE)
        .fit(EAST, Modification::Cannon);
    table.rolls([1]).does(Choice::Activate(Target::Player(CAT)));
    play_until(&mut table, 4);
    assert!(table.is_watched(ANN));
    let accusation = Event::Said { seat: DAN, word: Word::Accuse(ANN), ground: Some(Ground::Violence) };
    assert!(table.0.has_logged(&accusation));
    play_until(table.change(|game| game.deaths_due = 1), 5);
    assert_eq!(table.players[ANN].fate, Fate::Dead);
}

#[test]
fn only_the_madman_lies_and_voters_give_reasons() {
    let run = Simulation::new(Setup::plain::<Portal>(5), Skills::BySeat(vec![Skill::Hard]), 6);
    let counts = run.each::<Portal, _>(|referee, _| {
        let mut counts = [0; 3];
        for logged in referee.play().log() {
            match logged.event {
                Event::Said { seat, word, .. } if is_a_lie(referee.view(seat), logged.step, word) => {
                    counts[usize::from(Some(seat) == referee.game().madman())] += 1;
                }
                Event::Judged { ground: Some(_), .. } => counts[2] += 1,
                _ => {}
            }
        }
        counts
    });
    let counts: Vec<[u32; 3]> = counts.unwrap().collect();
    let [revenants_lies, madmans_lies, reasons] =
        [0, 1, 2].map(|at| counts.iter().map(|game| game[at]).sum::<u32>());
    assert!(revenants_lies == 0 && madmans_lies > 0 && reasons > 0, "{counts:?}");
}

#[test]
fn the_figures_count_idle_seats_cards_and_buildings() {
    let figures = |setup| {
        Simulation::new(setup, Skills::BySeat(vec![Skill::Hard]), 6).run::<Portal>(&|_| ()).unwrap().stats
    };
    let (house, first) = (figures(Setup::plain::<Portal>(7)), figures(Setup::of_version(Portal::INFO, 1, 7)));
    assert!(house.number("idle_rounds") < Some(0.1) && first.number("idle_rounds") > Some(0.1));
    assert!(house.number("last_part_at") > first.number("last_part_at"));
    assert_eq!(house.by_key("built").len(), 5);
    assert!((0.2..1.0).contains(&house.by_key("cards_played")["handcart"]));
}

#[test]
fn a_madman_in_hiding_votes_as_a_revenant_does() {
    let vote = |madman, ballot: Ballot| {
        let mut table = Table::with_madman(madman);
        // Ann's heavy load makes her a little suspect, so that she would not be the next Saviour.
        table.talks().elects(BEN).put(ANN, 0, stone(5)).change(|game| game.schedule([Task::Seal(ballot)]));
        let options = &table.0.prompt().unwrap().options;
        options[Portal::bot(Skill::Hard).choose(table.0.view(ANN), &[], options, &mut BotRng::seeded(1))]
    };
    let election = Ballot::Election { candidates: vec![ANN, CAT, DAN], is_second: false };
    assert_eq!(vote(ANN, election.clone()), vote(EVE, election));
    assert_eq!([ANN, EVE].map(|madman| vote(madman, Ballot::Confidence)), [Choice::Depose(false); 2]);
}
