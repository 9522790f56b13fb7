//! The cheats of Final Judgement, through the protocol and the audit.

use waxseal_engine::games::judgement::{Judgement, Phase};
use waxseal_engine::testing::level_judgement;
use waxseal_engine::{Seat, games};
use waxseal_protocol::demo::Demo;
use waxseal_protocol::{FaultKind, Verdict, audit};

/// Plays two rounds that end in a tie, and gives the verdict, with each fault's seat, kind and phase.
fn tied_game(cheat: Option<&str>) -> (Verdict, Vec<(Seat, FaultKind, Phase)>) {
    let mut demo = Demo::new(games::find("judgement").unwrap(), 2, 1);
    (demo.content, demo.cheat, demo.cheater) = (level_judgement(), cheat.map(str::to_owned), Some(Seat(1)));
    let audit = audit(games::all(), &demo.play().unwrap().record).unwrap();
    let phase = |step| audit.replay.at(step).typed::<Judgement>().unwrap().game().phase();
    (
        audit.verdict,
        audit.faults.iter().map(|fault| (fault.seat, fault.kind, phase(fault.game_step.0))).collect(),
    )
}

#[test]
fn a_hand_that_is_changed_after_sealing_is_named() {
    assert_eq!(tied_game(None), (Verdict::Fair, vec![]));
    let named = vec![(Seat(1), FaultKind::ChangedMove, Phase::ShowHands)];
    assert_eq!(tied_game(Some("changed-hand")), (Verdict::Cheated, named));
}

#[test]
fn a_bet_or_a_name_that_is_changed_after_sealing_is_named() {
    let faults = |cheat: &str| {
        let mut demo = Demo::new(games::find("judgement").unwrap(), 2, 1);
        (demo.cheat, demo.cheater) = (Some(cheat.to_owned()), Some(Seat(1)));
        let audit = audit(games::all(), &demo.play().unwrap().record).unwrap();
        let phase = |step| audit.replay.at(step).typed::<Judgement>().unwrap().game().phase();
        audit
            .faults
            .iter()
            .map(|fault| (fault.seat, fault.kind, phase(fault.game_step.0)))
            .collect::<Vec<_>>()
    };
    assert!(matches!(faults("changed-bet")[..], [(Seat(1), FaultKind::ChangedMove, Phase::Colour { .. })]));
    assert_eq!(faults("changed-name"), [(Seat(1), FaultKind::FalseClaim, Phase::DeclareNames)]);
}

#[test]
fn a_changed_hand_is_not_listed_since_few_games_end_in_a_tie() {
    assert_eq!(games::find("judgement").unwrap().cheats(), ["false-colour", "swapped-card"]);
}

#[test]
fn the_set_in_the_manual_can_be_pasted_into_an_export() {
    let manual = include_str!("../../docs/content.md");
    let set = manual.split("```toml\n").find(|block| block.starts_with("[[sets]]")).unwrap();
    let set = set.split("```").next().unwrap();
    let game = games::find("judgement").unwrap();
    let file = game.info().content;
    let (last_set, cards) = (file.rfind("[[sets]]").unwrap(), file.find("[[turn_cards]]").unwrap());
    assert_eq!(game.check_content(&[&file[..last_set], set, &file[cards..]].concat()), Ok(()));
}
