//! What a player is told before he confirms a choice, or when he cannot make it.

use super::choice::Purchase;
use super::plague::FOR_A_KILLING;
use super::task::Task;
use super::turn::{Refusal, TOO_MANY};
use super::{Choice, Effect, Modification, Piece, Portal, Stage, Target, Workshop};
use crate::{Text, View, text};

/// How far a choice advances the Plague.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Risk {
    /// The steps that the Plague advances whatever the dice show.
    pub certain: u8,
    /// The further steps for a bad roll, or for each killing.
    pub possible: u8,
}

impl Risk {
    /// Whether the Plague could advance.
    pub fn feeds(self) -> bool {
        self != Self::default()
    }

    /// The risk in one sentence.
    pub fn sentence(self) -> Text {
        match (self.certain, self.possible) {
            (0, 0) => text!("portal-risk-none"),
            (steps, 0) => text!("portal-risk-certain", steps = steps),
            (0, steps) => text!("portal-risk-possible", steps = steps),
            (steps, more) => text!("portal-risk-both", steps = steps, more = more),
        }
    }
}

/// What a choice would bring about.
#[derive(Clone, Debug, PartialEq)]
pub struct Forecast {
    /// How many resources it costs.
    pub cost: u8,
    /// Whether it feeds the Plague.
    pub plague: Risk,
    /// What the player gives up for the rest of the turn by this choice.
    pub forgoes: Option<Text>,
}

impl Portal {
    /// What one of the present options would bring about.
    pub fn forecast(&self, choice: Choice) -> Forecast {
        let cost = match choice {
            Choice::Pay(goods) => goods.total(),
            _ => choice.purchase().map_or(0, |purchase| self.price(purchase)),
        };
        Forecast { cost, plague: self.risk(choice), forgoes: self.forgone(choice).map(Text::new) }
    }

    pub(super) fn risk(&self, choice: Choice) -> Risk {
        let seat = self.turn.seat;
        let far = u8::from(!self.in_reach(self.players[seat].cell));
        let (certain, possible) = match choice {
            Choice::EndTurn if !self.turn.used_cards() => (self.excess().is_some().into(), 0),
            Choice::Discard(_) if self.task() != Some(&Task::Turn) => (0, 0),
            Choice::Discard(_) => ((self.turn.discarded + 1 == TOO_MANY).into(), 0),
            Choice::Play { face, .. } => {
                let haste = u8::from(self.turn.played + 1 == TOO_MANY);
                match self.rules.effect(face) {
                    _ if self.is_watched(seat) => (haste, 0),
                    Effect::Plague { steps } => (haste + steps, 0),
                    Effect::Attack { .. } => (haste, FOR_A_KILLING),
                    _ => (haste, 0),
                }
            }
            Choice::Produce(_) => (0, self.is_saviour(seat).into()),
            Choice::Build { piece: Piece::Workshop(Modification::Cannon), .. } => (far, 0),
            Choice::Activate(Target::Delivery { .. }) => (0, 0),
            Choice::Activate(_) => match self.workshop_of(seat).and_then(Workshop::usable) {
                Some(Modification::Warehouse) => (0, far),
                Some(Modification::Cannon) => (0, FOR_A_KILLING),
                Some(Modification::Bomb) if self.bystanders(seat).next().is_some() => (far, FOR_A_KILLING),
                _ => (far, 0),
            },
            Choice::Agree | Choice::Refuse => match (self.task(), choice) {
                (Some(&Task::Pay(Purchase::Tithe { steps, .. })), _) => (steps, 0),
                (Some(&Task::Consent { card, .. }), Choice::Agree) => match self.rules.effect(card) {
                    Effect::Plague { steps } => (steps, 0),
                    Effect::Attack { .. } => (0, FOR_A_KILLING),
                    _ => (0, 0),
                },
                _ => (0, 0),
            },
            _ => (0, 0),
        };
        Risk { certain, possible }
    }

    fn forgone(&self, choice: Choice) -> Option<&'static str> {
        if self.task() != Some(&Task::Turn) {
            return None;
        }
        let turn = &self.turn;
        let after = turn.stage_after(choice);
        let could_produce = self.permit(Choice::Produce(super::Destination::Store)).is_ok();
        if turn.stage == Stage::Movement && after > Stage::Production {
            Some("portal-forgoes-move")
        } else if could_produce && after > Stage::Production && !matches!(choice, Choice::Produce(_)) {
            Some("portal-forgoes-production")
        } else {
            (after == Stage::Closed && choice != Choice::EndTurn).then_some("portal-forgoes-cards")
        }
    }

    /// Explains why a choice is not among a seat's options. It may be any value of its type.
    pub(super) fn refusal(view: View<'_, Self>, choice: Choice) -> Refusal {
        let game = view.game;
        let verdict = match game.task() {
            Some(Task::Turn) if game.turn.seat == view.seat => {
                game.permit(choice).and_then(|()| Self::require_fitting_card(view, choice))
            }
            Some(Task::Turn) => Err("portal-no-turn"),
            Some(Task::Trim(_)) if matches!(choice, Choice::Discard(_)) => {
                Self::require_fitting_card(view, choice)
            }
            Some(Task::Lay) if matches!(choice, Choice::Lay(_)) => Self::require_fitting_card(view, choice),
            task => Err(match (task, choice) {
                (Some(Task::Colour(_)), Choice::Colour(_)) => "portal-no-such-colour",
                (Some(Task::Aim(_) | Task::Decree(_)), Choice::Aim(_)) => "portal-no-such-target",
                (Some(Task::Pay(_)), Choice::Pay(_)) => "portal-no-such-payment",
                (Some(Task::Cancel), Choice::Cancel(_)) => "portal-no-cancelling",
                (Some(Task::Condemn), Choice::Condemn(_)) => "portal-no-such-victim",
                (Some(Task::Seal(_)), Choice::Vote(seat))
                    if game.playing().any(|other| other == seat && game.is_watched(seat)) =>
                {
                    "portal-no-watched-candidate"
                }
                (Some(Task::Seal(_)), Choice::Vote(_)) => "portal-no-such-candidate",
                _ => "portal-no-such-choice",
            }),
        };
        verdict.err().unwrap_or(match choice {
            Choice::Move(_) => "portal-no-way-there",
            Choice::Road { .. } => "portal-no-such-road",
            _ => "portal-no-such-target",
        })
    }
}
