//! Rules versions and content versions, shown on a game that has two of each.

use waxseal_engine::lockstep::{Decision, Lockstep, PrivateResult, PublicResult, Resolution};
use waxseal_engine::testing::{Gamble, Pocket};
use waxseal_engine::{Game, Info, Listing, Replay, Request, Seat, Setup, SetupError, Words};

const GAMBLE: Listing = Listing::of::<Gamble>();
const INFO: &Info = Gamble::INFO;
const SEATS: [Seat; 2] = [Seat(0), Seat(1)];

fn setup(version: u16) -> Setup {
    Setup::of_version(INFO, version, SEATS.len())
}

fn start(setup: &Setup) -> Box<dyn Lockstep> {
    GAMBLE.start(setup, &SEATS).unwrap()
}

/// Plays a game as the protocol does. Seat 0 takes its last option, seat 1 its first, and every die shows 1.
fn play(setup: &Setup) -> (Box<dyn Lockstep>, Vec<Resolution>) {
    let (mut game, mut steps, mut sealed) = (start(setup), Vec::new(), Vec::new());
    while let Some(request) = game.requests().first() {
        let mut step = Resolution::default();
        match request {
            Request::Seal { .. } => {
                for (seat, pick) in SEATS.into_iter().zip([game.offers(Seat(0), &[]).unwrap().len() - 1, 0]) {
                    let Ok(Decision::Parts(parts)) = game.decide(seat, &[pick]) else { panic!("no seal") };
                    sealed.push(parts.clone());
                    step.private.push((seat, PrivateResult::Sealed(parts)));
                }
                step.outcomes.push(PublicResult::Done);
            }
            Request::Open { .. } => step.outcomes.push(PublicResult::Opened(std::mem::take(&mut sealed))),
            _ => step.outcomes.push(PublicResult::Rolled(vec![0])),
        }
        game.advance(&step).unwrap();
        steps.push(step);
    }
    (game, steps)
}

fn replay(setup: &Setup, steps: Vec<Resolution>) -> Box<dyn Lockstep> {
    let mut replay = Replay::new(start(setup));
    for step in steps {
        replay.push(Vec::new(), step);
    }
    replay.at(replay.steps())
}

#[test]
fn each_version_plays_and_replays_by_its_own_rules() {
    let words = Words::new("en", &[INFO.words]);
    for (version, first_line, ending) in [
        (1, "Seat 0 names Number(6).", "Best score: Seat 1."),
        (2, "Seat 0 names Safe.", "Best score: Seat 0 and Seat 1."),
    ] {
        let (live, steps) = play(&setup(version));
        let replayed = replay(&setup(version), steps);
        assert_eq!((replayed.state(), replayed.story(0)), (live.state(), live.story(0)));
        assert_eq!(words.say(&replayed.story(0)[0].text), first_line);
        assert_eq!(words.say(&replayed.ending().unwrap().why), ending);
        assert!(replayed.typed::<Gamble>().is_some(), "a board can draw it");
    }
}

#[test]
fn a_new_choice_goes_last_and_is_a_foul_under_the_old_rules() {
    let choices = |version| -> Vec<_> {
        start(&setup(version)).offers(Seat(0), &[]).unwrap().into_iter().map(|offer| offer.choice).collect()
    };
    assert_eq!(choices(2), [choices(1), vec!["Safe".into()]].concat());

    let (mut old, (_, steps)) = (start(&setup(1)), play(&setup(2)));
    old.advance(&steps[0]).unwrap();
    assert_eq!(old.advance(&steps[1]).unwrap_err().seat, Seat(0));
}

#[test]
fn new_state_is_in_neither_the_hash_nor_the_json_of_the_old_rules() {
    let [old, new] = [1, 2].map(|version| start(&setup(version)));
    // The round, the phase, no stakes, and two scores. Version 2 adds `Some([true, true])`.
    assert_eq!(old.state(), [1, 0, 0, 2, 0, 0]);
    assert_eq!(new.state(), [1, 0, 1, 2, 1, 1, 0, 2, 0, 0]);
    let json = serde_json::json!({ "round": 1, "phase": "Seal", "stakes": [], "scores": [0, 0] });
    assert_eq!(old.view_json(Seat(0), &[])["game"], json);
    assert_eq!(new.view_json(Seat(0), &[])["game"]["may_play_safe"], serde_json::json!([true, true]));
}

#[test]
fn one_listing_serves_its_versions_and_refuses_the_others() {
    let games = [Listing::of::<Pocket>(), GAMBLE];
    let found = [0, 1, 2, 3].map(|version| Listing::find(&games, "gamble", version).is_some());
    assert_eq!(found, [false, true, true, false]);
    assert!(Listing::find(&games, "pocket", 2).is_none());
    assert_eq!(Setup::plain::<Gamble>(2), setup(2));
    for version in [0, 3] {
        let refusal = GAMBLE.start(&setup(version), &[]).err();
        assert_eq!(refusal, Some(SetupError::RulesVersion { game: "gamble", version }));
    }
}

#[test]
fn old_content_plays_under_new_rules_with_a_default_for_the_new_key() {
    let (game, _) = play(&Setup { content: INFO.built_in_content(1).to_owned(), ..setup(2) });
    assert_eq!(game.view_json(Seat(0), &[])["game"]["scores"], serde_json::json!([2, 2]));
    assert_eq!(GAMBLE.check_content(INFO.built_in_content(1)), Ok(()));
}

#[test]
fn each_game_has_its_own_content_version() {
    let refusal = |game: Listing, from, to| {
        game.check_content(&game.info().content.replace(from, to)).unwrap_err().to_string()
    };
    assert!(refusal(GAMBLE, "version = 2", "version = 3").starts_with("line 2, version: expected 1 to 2;"));
    assert!(refusal(GAMBLE, "version = 2", "version = 0").starts_with("line 2, version: expected 1 to 2;"));
    assert!(
        refusal(Listing::of::<Pocket>(), "version = 1", "version = 2")
            .starts_with("line 2, version: expected 1;")
    );
}

#[test]
fn a_stricter_check_refuses_a_new_table_but_not_a_record() {
    let short = INFO.built_in_content(1).replace("rounds = 2", "rounds = 1");
    assert_eq!(
        GAMBLE.check_content(&short).unwrap_err().to_string(),
        "line 3, rounds: expected 2 to 20 rounds"
    );
    let recorded = Setup { content: short, ..setup(1) };
    assert!(replay(&recorded, play(&recorded).1).ending().is_some());

    let unplayable = Setup { content: recorded.content.replace("rounds = 1", "rounds = 0"), ..recorded };
    assert!(matches!(GAMBLE.start(&unplayable, &[]), Err(SetupError::Content(_))));
}

#[test]
fn earlier_content_stays_built_in_and_a_rematch_gets_the_newest() {
    let (earlier, own) = (INFO.built_in_content(1), format!("# Ours\n{}", INFO.content));
    assert_ne!(earlier, INFO.content);
    assert!(INFO.is_built_in(earlier, 1) && INFO.is_built_in(INFO.content, 2));
    assert!(!INFO.is_built_in(earlier, 2) && !INFO.is_built_in(&own, 1));
    assert_eq!(INFO.rematch_content(earlier, 1), INFO.content);
    assert_eq!(INFO.rematch_content(&own, 1), own);
}
