//! What the audit says of each cheat, and what the table refuses at once.

use super::super::choice::Glimpse;
use super::*;
use crate::game::results::TypedResult;
use crate::lockstep::{CheatAction, Lockstep};

/// The game at the step after Ann has sealed her move and shown its card.
fn before_the_report(mut night: Night, pace: Pace, path: &[u8], pips: u32) -> Referee<Cloister> {
    night.will_roll(&[pips, 1]);
    let choices =
        [Choice::Pace(pace)].into_iter().chain(path.iter().map(|&space| Step(at(space)))).chain([Stop]);
    for decided in [vec![(ANN, choices.collect())], vec![]] {
        night.0.resolve_with(decided);
        night.0.advance().unwrap();
    }
    night.0
}

fn verdict(referee: &Referee<Cloister>, seat: Seat, cheat: &str) -> Option<String> {
    let play = referee.play();
    let lie = match play.cheat_action(seat, cheat)? {
        CheatAction::Decide(decision) => play.review_decision(seat, &decision),
        CheatAction::Answer(said) => play.review_answer(seat, &said),
        _ => None,
    };
    Some(say(&lie.expect("the cheat broke no rule")))
}

#[test]
fn an_illegal_path_is_named() {
    let verdict = |from, cheat| verdict(&Night::in_the_cloister(from).0, ANN, cheat).unwrap();
    assert_eq!(
        verdict(73, "through-wall"),
        "Chose “Step to 32” in round 1. A wall stands between 46 and 32."
    );
    assert_eq!(
        verdict(73, "through-lock"),
        "Chose “Step to 59” in round 1. The door from 73 to 59 is locked, and takes a key."
    );
    assert_eq!(
        verdict(154, "too-many-steps"),
        "Chose “Step to 112” in round 1. Sneak allows at most 2 steps."
    );
    assert!(verdict(154, "unheld-blessing").ends_with("That takes the blessing Swift feet, unused."));
}

#[test]
fn a_false_claim_is_named_and_a_true_one_gives_no_chance() {
    let report = |from, path: &[u8], pips| before_the_report(Night::in_the_cloister(from), Run, path, pips);
    let seen = verdict(&report(65, &[64, 52], 1), ANN, "false-unseen").unwrap();
    assert!(seen.starts_with("Said she was out of sight in round 1, but was in plain view on"), "{seen}");
    assert_eq!(
        verdict(&report(20, &[19], 6), ANN, "false-unheard").unwrap(),
        "Said the Abbess did not hear her in round 1, but stood within earshot on 19."
    );
    for cheat in ["false-unseen", "false-unheard", "unfetched-wish"] {
        assert_eq!(verdict(&report(20, &[19], 1), ANN, cheat), None);
    }
    let mut late = Night::new(2);
    late.0.arrange(|game| game.round = 6);
    assert_eq!(
        verdict(&before_the_report(late, Run, &[146], 1), ANN, "unfetched-wish").unwrap(),
        "Said she was home with her wish in round 6, but had not fetched it, and stood on 146."
    );
}

#[test]
fn an_impossible_claim_is_a_foul_at_once() {
    let foul = |answer| {
        let mut referee = before_the_report(Night::in_the_cloister(154), Still, &[], 1);
        let mut results = Results(vec![TypedResult::Claimed(vec![(ANN, answer)])]);
        let foul = referee.play.advance(&mut results, &Vec::new()).expect_err("the claim is accepted");
        assert_eq!(foul.seat, ANN);
        foul.text.id().to_owned()
    };
    let seen = |stretches: &[&[u8]]| {
        let glimpse =
            |spaces: &&[u8]| Glimpse { spaces: spaces.iter().copied().map(at).collect(), vanished: false };
        Answer::Moved(Report { glimpses: stretches.iter().map(glimpse).collect(), ..Report::default() })
    };
    let impossible: [&[&[u8]]; 5] = [&[&[48]], &[&[49]], &[&[]], &[&[50; 8]], &[&[50], &[52]]];
    for stretches in impossible {
        assert_eq!(foul(seen(stretches)), "cloister-foul-sight", "{stretches:?}");
    }
    let noisy = |extra_step, heard, blessing| {
        Answer::Moved(Report { extra_step, noise: Noise { heard, blessing }, ..Report::default() })
    };
    assert_eq!(foul(noisy(false, [Some(at(51)), None], None)), "cloister-foul-noise");
    assert_eq!(foul(noisy(false, [None; 2], Some(Blessing::FalseNoise))), "cloister-foul-noise");
    assert_eq!(foul(noisy(true, [None; 2], Some(Blessing::Nudge))), "cloister-foul-blessing");
    assert_eq!(foul(Answer::InSight(None)), "cloister-foul-answer");
}

#[test]
fn a_card_that_is_none_and_a_sighting_out_of_sight_are_fouls() {
    let mut game = Night::in_the_cloister(154).game().clone();
    let dice = Dice { pips: 1, spare: 1 };
    assert_eq!(
        game.show_card(ANN, &[Stop], dice, &mut Vec::new()).unwrap_err().text.id(),
        "cloister-foul-card"
    );
    assert_eq!(game.spot(Abbess, ANN, at(48), &mut Vec::new()).unwrap_err().text.id(), "cloister-foul-sight");
    let unasked = Noise { heard: [Some(at(50)), None], blessing: None };
    assert_eq!(
        game.take_noise(ANN, unasked, &[Prioress], &mut Vec::new()).unwrap_err().text.id(),
        "cloister-foul-noise"
    );
}
