//! Why a choice is not allowed, and what was false in an answer.

use super::secrets::{clues, true_answer};
use super::{Answer, Choice, Clue, Keeper, Manor, Phase, Ploy, Reply, Spot, Theory};
use crate::{Text, View, text};

pub(super) fn to_choice(view: View<'_, Manor>, picked: &[Choice], choice: Choice) -> Text {
    let game = view.game;
    let unheld = |keeper: Keeper| text!("manor-not-held", keeper = keeper.name());
    match (choice, game.phase()) {
        (Choice::Play(ploy), _) if !view.secrets.holds(ploy.keeper()) => unheld(ploy.keeper()),
        (Choice::Play(Ploy::ServantsStair(spot)), Phase::Start)
            if spot.is_place() && !game.may_enter(spot) =>
        {
            text!("manor-not-back")
        }
        (Choice::Play(ploy), _) => text!("manor-not-now", effect = game.effect(ploy.keeper())),
        (Choice::Use(feat), _) if game.power_of(view.seat) != Some(feat.power()) => text!("manor-no-power"),
        (Choice::Use(feat), _) => text!("manor-not-now", effect = feat.power().effect()),
        (Choice::Arm(_), Phase::Close) if picked == [Choice::EndTurn] => text!("manor-arm-held"),
        (Choice::Pawn(_), Phase::Cast(_)) => text!("manor-pawn-taken"),
        (Choice::Go(spot), Phase::Move(steps)) => game.obstacle(spot, steps),
        (Choice::Roll, Phase::Start) => text!("manor-no-step"),
        (Choice::Passage, Phase::Start) => {
            match game.here().room().and_then(|room| game.rules.board().passage(room)) {
                Some(_) => text!("manor-not-back"),
                None => text!("manor-no-passage"),
            }
        }
        (Choice::Stay | Choice::Wait, Phase::Start) => text!("manor-must-leave"),
        (Choice::Show(clue), Phase::Show(_)) if view.secrets.hand.contains(&clue) => {
            text!("manor-not-asked-for")
        }
        (Choice::Show(_), Phase::Show(_)) => text!("manor-not-yours"),
        (_, Phase::Show(_)) => text!("manor-must-show"),
        (_, Phase::Rumour { .. }) => text!("manor-must-rumour"),
        (_, Phase::Accuse) => text!("manor-name-three"),
        (Choice::Accuse | Choice::Name(_), _) => text!("manor-only-at-pool"),
        _ => text!("manor-not-wanted", wanted = game.headline_text()),
    }
}

impl Manor {
    /// Why a move of up to `steps` cannot end on `spot`.
    fn obstacle(&self, spot: Spot, steps: u8) -> Text {
        if spot == self.here() && !spot.is_place() {
            return text!("manor-must-move");
        }
        if !self.may_enter(spot) {
            return text!(if spot.is_place() { "manor-not-back" } else { "manor-square-taken" });
        }
        match (spot, self.route(self.here(), spot).len()) {
            (Spot::Square(square), _) if !self.rules.board().is_corridor(square) => text!("manor-no-floor"),
            (_, 0) => text!("manor-no-way"),
            (_, length) => text!("manor-too-far", needed = length - 1, steps = steps),
        }
    }
}

pub(super) fn to_answer(view: View<'_, Manor>, said: Answer) -> Text {
    let game = view.game;
    let rumour = game.asking.as_ref().map(|asking| asking.theory);
    let asked = || game.names(rumour.into_iter().flat_map(Theory::clues));
    let held: Vec<Clue> = rumour.into_iter().flat_map(|theory| view.secrets.against(theory)).collect();
    let unarmed = |keeper: Keeper| text!("manor-lie-unarmed", keeper = keeper.name());
    let unplayed = |keeper: Keeper| text!("manor-lie-unplayed", keeper = keeper.name());
    let lie = match (said, true_answer(view), game.phase()) {
        (Answer::Rumour(Reply::NoComment), Answer::Rumour(_), _) => unarmed(Keeper::NoComment),
        (Answer::Rumour(Reply::HoldsNone), Answer::Rumour(_), _) if !held.is_empty() => {
            text!("manor-lie-passed", asked = asked(), held = game.names(held))
        }
        (Answer::Rumour(_), Answer::Rumour(Reply::NoComment), _) => unplayed(Keeper::NoComment),
        (Answer::Rumour(_), Answer::Rumour(_), _) => text!("manor-lie-held", asked = asked()),
        (Answer::Keyhole(true), Answer::Keyhole(_), _) => unarmed(Keeper::Keyhole),
        (Answer::Keyhole(false), Answer::Keyhole(_), _) => unplayed(Keeper::Keyhole),
        (Answer::Clock(true), Answer::Clock(_), _) => text!("manor-foul-no-clock"),
        (Answer::Clock(false), Answer::Clock(_), _) => text!("manor-lie-hid-clock"),
        (Answer::Right(right), _, Phase::Verdict(accusation)) => {
            let truth = Theory::of(clues(view.faces, &game.envelope)).unwrap_or(accusation);
            let id = if right { "manor-lie-won" } else { "manor-lie-lost" };
            text!(id, said = game.say(accusation), truth = game.say(truth))
        }
        _ => text!("manor-foul-answer"),
    };
    text!("manor-lie", round = game.round, lie = lie)
}
