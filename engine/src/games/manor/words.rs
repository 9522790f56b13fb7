//! The texts for the game's cards, phases, events and options.

use super::{
    Choice, Clue, Downfall, Event, Feat, Keeper, Manor, Phase, Ploy, Power, Reply, Spot, Theory, Way,
};
use crate::deduction::Holder;
use crate::{Game, Text, text};

impl Keeper {
    /// Its name in messages and icons.
    pub fn id(self) -> &'static str {
        match self {
            Self::SecondWind => "second-wind",
            Self::ServantsStair => "servants-stair",
            Self::Linger => "linger",
            Self::NoComment => "no-comment",
            Self::Keyhole => "keyhole",
            Self::Restless => "restless",
            Self::LightFingers => "light-fingers",
            Self::FalseErrand => "false-errand",
        }
    }

    /// The name on its card.
    pub fn name(self) -> Text {
        Text::new(format!("manor-{}", self.id()))
    }
}

impl Power {
    pub(super) fn id(self) -> &'static str {
        match self {
            Self::MoveTwice => "move-twice",
            Self::SecondRumour => "second-rumour",
            Self::Afar => "afar",
            Self::Glimpse => "glimpse",
            Self::Survey => "survey",
            Self::TwoAnswers => "two-answers",
        }
    }

    /// The name on its card.
    pub fn name(self) -> Text {
        Text::new(format!("manor-{}", self.id()))
    }

    /// When it is used, and what it does.
    pub fn effect(self) -> Text {
        Text::new(format!("manor-{}-effect", self.id()))
    }
}

impl Manor {
    /// When a keeper is played, and what it does.
    pub fn effect(&self, keeper: Keeper) -> Text {
        text!(format!("manor-{}-effect", keeper.id()), steps = self.rules.second_wind())
    }

    /// A theory as a phrase that names its suspect, weapon and room.
    pub fn say(&self, theory: Theory) -> Text {
        let [suspect, weapon, room] = theory.clues().map(|clue| self.rules.name(clue));
        text!("manor-theory", suspect = suspect, weapon = weapon, room = room)
    }

    /// The name of a room, the pool or a square.
    pub fn spot_name(&self, spot: Spot) -> Text {
        match spot {
            Spot::Room(room) => self.rules.name(room),
            Spot::Pool => text!("manor-pool"),
            Spot::Square(square) => {
                let id = if self.rules.board().is_intrigue(spot) {
                    "manor-intrigue-square"
                } else {
                    "manor-square"
                };
                text!(id, column = u16::from(square.x) + 1, row = u16::from(square.y) + 1)
            }
        }
    }

    pub(super) fn names(&self, cards: impl IntoIterator<Item = Clue>) -> Vec<Text> {
        cards.into_iter().map(|clue| self.rules.name(clue)).collect()
    }

    pub(super) fn headline_text(&self) -> Text {
        let player = self.turn.seat;
        let (id, seat) = match self.phase() {
            Phase::Lots => return text!("manor-now-lots"),
            Phase::Shuffle | Phase::Mix | Phase::Deal => return text!("manor-now-deal"),
            Phase::Restock { .. } => return text!("manor-now-restock"),
            Phase::Reveal(_) => return text!("manor-now-reveal"),
            Phase::Over => {
                return self.ending().map_or_else(|| text!("manor-now-reveal"), |ending| ending.why);
            }
            Phase::Move(steps) => return text!("manor-now-move", seat = player, steps = steps),
            Phase::Rumour { room, .. } => {
                return text!("manor-now-rumour", seat = player, room = self.rules.name(room));
            }
            Phase::Cast(seat) => ("manor-now-cast", seat),
            Phase::Start => ("manor-now-start", player),
            Phase::Roll => ("manor-now-roll", player),
            Phase::Ask(seat) => ("manor-now-ask", seat),
            Phase::Keyhole(seat) | Phase::Show(seat) => ("manor-now-show", seat),
            Phase::Offer(seat) => ("manor-now-offer", seat),
            Phase::Draw(seat) | Phase::Declare(seat) | Phase::Clock(seat) => ("manor-now-draw", seat),
            Phase::Fate(seat) => ("manor-now-fate", seat),
            Phase::LayOpen(seat) => ("manor-now-lay-open", seat),
            Phase::Fan(seat) | Phase::Glimpse(seat) => ("manor-now-glimpse", seat),
            Phase::Peer => ("manor-now-peer", player),
            Phase::Accuse | Phase::Accusing => ("manor-now-accuse", player),
            Phase::Check(_) | Phase::Verdict(_) => ("manor-now-check", player),
            Phase::Close | Phase::Closing => ("manor-now-close", player),
        };
        text!(id, seat = seat, player = player)
    }

    pub(super) fn sentence(&self, event: &Event) -> Option<Text> {
        let about = |id, seat| text!(id, seat = seat);
        Some(match *event {
            Event::First { seat } => about("manor-first", seat),
            Event::Cast { seat, suspect } => {
                about("manor-cast", seat).with("suspect", self.rules.name(suspect))
            }
            Event::Round { round } => text!("manor-round", round = round),
            Event::Dealt { each, pool } => text!("manor-dealt", each = each, pool = pool),
            Event::Rolled { seat, dice } if dice.intrigue() => {
                about("manor-rolled-intrigue", seat).with("steps", dice.steps())
            }
            Event::Rolled { seat, dice } => about("manor-rolled", seat).with("steps", dice.steps()),
            Event::Moved { seat, to, by, .. } => {
                let id = match (to, by) {
                    (Spot::Room(_), Way::Passage) => "manor-took-passage",
                    (Spot::Room(_), _) => "manor-entered",
                    (Spot::Pool, _) => "manor-reached-pool",
                    _ if self.rules.board().is_intrigue(to) => "manor-stopped-on-intrigue",
                    _ => "manor-walked",
                };
                about(id, seat).with("room", self.spot_name(to))
            }
            Event::Stayed { seat } => about("manor-stayed", seat),
            Event::ShutIn { seat } => about("manor-shut-in", seat),
            Event::Rumour { seat, theory } => about("manor-rumour", seat).with("theory", self.say(theory)),
            Event::Replied { seat, reply: Reply::HoldsNone, .. } => about("manor-holds-none", seat),
            Event::Showed { seat, ref to } => about("manor-showed", seat).with("to", to.clone()),
            Event::Unanswered { seat, .. } => about("manor-unanswered", seat),
            Event::Peered { seat } => about("manor-peered", seat),
            Event::Glimpsed { seat, of } => about("manor-glimpsed", seat).with("of", of),
            Event::Kept { seat } => about("manor-kept", seat),
            Event::Clock { seat, again: true, .. } => about("manor-clock-again", seat),
            Event::Clock { seat, number, .. } => {
                about("manor-clock", seat).with("number", number).with("of", self.rules.clocks())
            }
            Event::Fate { seat, pips } => about("manor-fate", seat).with("pips", pips),
            Event::Restocked => text!("manor-restocked"),
            Event::Played { seat, keeper } => about("manor-played", seat).with("keeper", keeper.name()),
            Event::SentBack { suspect } => text!("manor-sent-back", suspect = self.rules.name(suspect)),
            Event::Used { seat, power } => about("manor-used", seat).with("power", power.name()),
            Event::Accused { seat, theory } => about("manor-accused", seat).with("theory", self.say(theory)),
            Event::Checked { seat } => about("manor-checked", seat),
            Event::Out { seat, by: Downfall::Clock } => about("manor-out-clock", seat),
            Event::Out { seat, by: Downfall::Accusation } => about("manor-out-accusation", seat),
            Event::LaidOpen { seat, ref cards } => {
                about("manor-laid-open", seat).with("cards", self.names(cards.clone()))
            }
            Event::Opened { theory } => text!("manor-opened", theory = self.say(theory)),
            Event::Saw { seat, holder, ref cards } => {
                let seen = match holder {
                    Holder::Seat(holder) if holder == seat => about("manor-saw-hand", seat),
                    Holder::Seat(holder) => about("manor-saw-card", holder),
                    Holder::Pool => about("manor-saw-pool", seat),
                    Holder::Envelope => about("manor-saw-envelope", seat),
                };
                seen.with("cards", self.names(cards.clone()))
            }
            Event::Exposed { seat, card, .. } => {
                about("manor-saw-card", seat).with("cards", self.names([card]))
            }
            Event::Drew { seat, keeper } => about("manor-drew", seat).with("keeper", keeper.name()),
            Event::Armed { seat, armed } => about("manor-armed", seat).with("keepers", armed.names()),
            Event::Turn { .. } | Event::Replied { .. } | Event::Wrong { .. } => return None,
        })
    }

    pub(super) fn choice_label(&self, choice: Choice) -> Text {
        let card = |id, clue: Clue| text!(id, card = self.rules.name(clue));
        match choice {
            Choice::Pawn(suspect) => card("manor-do-pawn", suspect.into()),
            Choice::Roll => text!("manor-do-roll"),
            Choice::Passage => text!("manor-do-passage"),
            Choice::Stay => text!("manor-do-stay"),
            Choice::Wait => text!("manor-do-wait"),
            Choice::Go(spot) => text!("manor-do-go", spot = self.spot_name(spot)),
            Choice::Rumour { suspect, weapon } => {
                text!("manor-do-rumour", suspect = self.rules.name(suspect), weapon = self.rules.name(weapon))
            }
            Choice::Show(clue) => card("manor-do-show", clue),
            Choice::Draw => text!("manor-do-draw"),
            Choice::Accuse => text!("manor-do-accuse"),
            Choice::Name(clue) => card("manor-do-name", clue),
            Choice::Decline if self.phase() == Phase::Accuse => text!("manor-do-not-accuse"),
            Choice::Decline => text!("manor-do-not-draw"),
            Choice::EndTurn => text!("manor-do-end-turn"),
            Choice::Arm(armed) => text!("manor-do-arm", keepers = armed.names()),
            Choice::Play(Ploy::ServantsStair(spot)) => text!("manor-do-stair", spot = self.spot_name(spot)),
            Choice::Play(Ploy::FalseErrand(suspect)) => card("manor-do-errand", suspect.into()),
            Choice::Play(ploy) => text!("manor-do-play", keeper = ploy.keeper().name()),
            Choice::Use(Feat::Afar(room)) => card("manor-do-afar", room.into()),
            Choice::Use(Feat::Glimpse(seat)) => text!("manor-do-glimpse", seat = seat),
            Choice::Use(Feat::Survey { draw }) => text!("manor-do-survey", draw = draw),
            Choice::Use(feat) => text!("manor-do-use", power = feat.power().name()),
        }
    }
}

impl super::Armed {
    fn names(self) -> Vec<Text> {
        Keeper::ALL.into_iter().filter(|&keeper| self.has(keeper)).map(Keeper::name).collect()
    }
}
