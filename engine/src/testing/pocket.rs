//! Pocket: the smallest game that makes all nine requests.
//!
//! Each seat holds two cards. In a round, all seal a bid and a hunch, and open the bid. A die
//! picks who asks the next seat for a suit, and that seat shows one if it can. Then a card is
//! turned up, and whoever had a hunch of its suit scores their bid.

use crate::content::{Label, Mistake};
use crate::*;
use serde::{Deserialize, Serialize};
use std::sync::Arc;

/// The game. With `FLAWED`, it has two mistakes for the suite to find: a claim gives the whole
/// hunch away, and `allowed` forgets `may_choose`.
#[derive(Clone, Serialize)]
pub struct Pocket<const FLAWED: bool = false> {
    #[serde(skip)]
    suits: Arc<Vec<Label>>,
    askers: Vec<Seat>,
    rounds: u32,
    round: u32,
    phase: Phase,
    hands: PerSeat<Vec<Handle>>,
    pile: Vec<Handle>,
    bids: PerSeat<u8>,
    scores: PerSeat<u32>,
}

#[derive(Clone, Copy, Serialize)]
enum Phase {
    Shuffle,
    Deal,
    Seal,
    Open,
    Roll,
    Ask(Seat),
    Answer(Seat, Face),
    Show(Seat, Face),
    TurnUp,
    Score(Face),
    Over,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Content {
    suits: Vec<Suit>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Suit {
    name: Label,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Choice {
    Bid(u8),
    Hunch(Face),
    /// Only for a suit that the asker holds.
    Ask(Face),
    Show(Handle),
}

#[derive(Clone, Debug, PartialEq, Serialize)]
pub enum Event {
    Bid(Seat, u8),
    Asker(Seat),
    Asked(Seat, Face),
    Said(Seat, bool),
    Saw(Seat, Handle, Face),
    TurnedUp(Face),
}

const MOST_BID: u8 = 3;

impl<const FLAWED: bool> Pocket<FLAWED> {
    fn faces(&self) -> impl Iterator<Item = Face> + Clone {
        (0..self.suits.len() as u16).map(Face)
    }

    fn holds(view: View<'_, Self>, face: Face) -> bool {
        view.game.hands[view.seat].iter().any(|&card| view.faces.of(card) == Some(face))
    }
}

impl<const FLAWED: bool> Game for Pocket<FLAWED> {
    const INFO: &'static Info = &Info {
        id: "pocket",
        rules_version: 1,
        oldest_rules_version: 1,
        seats: 2..=7,
        minutes: 1..=2,
        sides: &[],
        options: &[
            OptionSpec { key: "first", kind: OptionKind::Volunteers },
            OptionSpec { key: "long", kind: OptionKind::Flag },
        ],
        content: "game = \"pocket\"\nversion = 1\nsuits = [{ name = \"Cups\" }, { name = \"Coins\" }, { name = \"Swords\" }]\n",
        content_version: 1,
        earlier_content: &[],
        words: &[("en", include_str!("pocket.ftl"))],
    };

    type Content = Content;
    type Rules = Vec<Label>;
    /// The seat's hunch.
    type Secrets = Option<Face>;
    type Choice = Choice;
    type Answer = (bool, Option<Face>);
    type Event = Event;

    fn check(content: Content) -> Result<Vec<Label>, Mistake> {
        let names: Vec<Label> = content.suits.into_iter().map(|suit| suit.name).collect();
        Mistake::unless_within(names.len(), 2..=9, "suits", "suits")?;
        Mistake::unless_distinct(&names, "suits", "name", "a name that no other suit has")?;
        Ok(names)
    }

    fn start(suits: Arc<Vec<Label>>, setup: &Setup) -> Self {
        Self {
            suits,
            askers: setup.volunteers("first"),
            rounds: if setup.flag("long") { 6 } else { 2 },
            round: 0,
            phase: Phase::Shuffle,
            hands: PerSeat::new(setup.seats(), |_| Vec::new()),
            pile: Vec::new(),
            bids: PerSeat::new(setup.seats(), |_| 0),
            scores: PerSeat::new(setup.seats(), |_| 0),
        }
    }

    fn requests(&self) -> Vec<Request> {
        let seats: Vec<Seat> = self.hands.seats().collect();
        let count = seats.len();
        vec![match self.phase {
            Phase::Shuffle => {
                let cards = self.faces().cycle().take(2 * count + self.rounds as usize);
                Request::shuffle(cards)
            }
            Phase::Deal => {
                return self
                    .hands
                    .each()
                    .map(|(seat, hand)| Request::Look { seat, cards: hand.clone() })
                    .collect();
            }
            Phase::Seal => Request::Seal { seats, parts: 3 },
            Phase::Open => Request::Open { seats, parts: 0..1 },
            Phase::Roll => Request::Roll { sides: vec![self.askers.len() as u32] },
            Phase::Ask(seat) => Request::Choose { seat },
            Phase::Answer(seat, _) => Request::Claim { seats: vec![seat] },
            Phase::Show(seat, face) => Request::Show {
                seat,
                to: vec![seat.right(count)],
                among: self.hands[seat].clone(),
                wanted: vec![face],
            },
            Phase::TurnUp => Request::TurnUp { cards: vec![self.pile[self.round as usize - 1]] },
            Phase::Score(_) => Request::Claim { seats },
            Phase::Over => return Vec::new(),
        }]
    }

    fn apply(&mut self, results: &mut Results<Self>, log: &mut Vec<Event>) -> Result<(), Foul> {
        self.phase = match self.phase {
            Phase::Shuffle => {
                self.pile = results.shuffled();
                for (_, hand) in self.hands.each_mut() {
                    hand.extend(self.pile.drain(..2));
                }
                self.round = 1;
                Phase::Deal
            }
            Phase::Deal => Phase::Seal,
            Phase::Seal => Phase::Open,
            Phase::Open => {
                for (seat, opened) in results.opened() {
                    let [Choice::Bid(bid @ 1..=MOST_BID)] = opened[..] else {
                        return Err(Foul { seat, text: text!("pocket-no-bid") });
                    };
                    self.bids[seat] = bid;
                    log.push(Event::Bid(seat, bid));
                }
                Phase::Roll
            }
            Phase::Roll => {
                let asker = self.askers[results.rolled()[0] as usize];
                log.push(Event::Asker(asker));
                Phase::Ask(asker)
            }
            Phase::Ask(seat) => {
                let Choice::Ask(face) = results.chosen() else { unreachable!("the menu holds only suits") };
                log.push(Event::Asked(seat, face));
                Phase::Answer(seat.left(self.hands.len()), face)
            }
            Phase::Answer(seat, face) => {
                let (_, (holds, _)) = results.claimed()[0];
                log.push(Event::Said(seat, holds));
                if holds { Phase::Show(seat, face) } else { Phase::TurnUp }
            }
            Phase::Show(..) => Phase::TurnUp,
            Phase::TurnUp => {
                let face = results.turned_up()[0];
                log.push(Event::TurnedUp(face));
                Phase::Score(face)
            }
            Phase::Score(_) | Phase::Over => {
                for (seat, (right, _)) in results.claimed() {
                    self.scores[seat] += u32::from(self.bids[seat]) * u32::from(right);
                    log.push(Event::Said(seat, right));
                }
                if self.round == self.rounds {
                    Phase::Over
                } else {
                    self.round += 1;
                    Phase::Seal
                }
            }
        };
        Ok(())
    }

    fn learn(
        &self,
        seat: Seat,
        hunch: &mut Option<Face>,
        _: &Faces,
        news: News<'_, Self>,
        log: &mut Vec<Event>,
    ) {
        match news {
            News::Sealed(&[_, Choice::Hunch(face)]) => *hunch = Some(face),
            News::Saw(card, face) | News::Shown(_, card, face) => log.push(Event::Saw(seat, card, face)),
            _ => {}
        }
    }

    fn menu(&self, _: Seat) -> Vec<Choice> {
        self.faces().map(Choice::Ask).collect()
    }

    fn may_choose(view: View<'_, Self>, choice: &Choice) -> bool {
        matches!(*choice, Choice::Ask(face) if Self::holds(view, face))
    }

    fn allowed(view: View<'_, Self>) -> Vec<Choice> {
        view.game.faces().filter(|&face| FLAWED || Self::holds(view, face)).map(Choice::Ask).collect()
    }

    fn seal_options(view: View<'_, Self>, picked: &[Choice]) -> Vec<Choice> {
        match picked.len() {
            0 => (1..=MOST_BID).map(Choice::Bid).collect(),
            1 => view.game.faces().map(Choice::Hunch).collect(),
            _ => Vec::new(),
        }
    }

    fn showing(card: Handle, _: Face) -> Option<Choice> {
        Some(Choice::Show(card))
    }

    fn answer(view: View<'_, Self>) -> (bool, Option<Face>) {
        let yes = match view.game.phase {
            Phase::Answer(_, face) => Self::holds(view, face),
            Phase::Score(face) => *view.secrets == Some(face),
            _ => false,
        };
        (yes, if FLAWED { *view.secrets } else { None })
    }

    fn round(&self) -> u32 {
        self.round
    }

    fn ending(&self) -> Option<Ending> {
        let Phase::Over = self.phase else { return None };
        let best = self.scores.iter().max()?;
        let winners: Vec<Seat> = self.scores.seats().filter(|&seat| self.scores[seat] == *best).collect();
        Some(Ending::new(winners.clone(), text!("pocket-won", winners = winners)))
    }

    fn cheats() -> Vec<Cheat<Self>> {
        vec![
            Cheat::decide("high-bid", |view| {
                matches!(view.game.phase, Phase::Seal).then(|| vec![Choice::Bid(9), Choice::Hunch(Face(0))])
            }),
            Cheat::decide("no-hunch", |view| {
                matches!(view.game.phase, Phase::Seal).then(|| vec![Choice::Bid(1)])
            }),
            Cheat::decide("unheld-suit", |view| {
                let unheld = view.game.faces().find(|&face| !Self::holds(view, face))?;
                matches!(view.game.phase, Phase::Ask(_)).then(|| vec![Choice::Ask(unheld)])
            }),
            Cheat::answer("false-hunch", |view| {
                matches!(view.game.phase, Phase::Score(_)).then_some((true, None))
            }),
            Cheat::tamper("other-move", Tampering::OtherMove),
            Cheat::tamper("other-dice-share", Tampering::OtherDiceShare),
            Cheat::tamper("swapped-card", Tampering::SwappedCard),
            Cheat::tamper("own-shuffle", Tampering::OwnShuffle),
            Cheat::tamper("false-share", Tampering::FalseShare),
            Cheat::tamper_when("false-open-share", Tampering::FalseShare, |game| {
                matches!(game.phase, Phase::TurnUp)
            }),
            Cheat::tamper("unasked-card", Tampering::UnaskedCard),
            Cheat::tamper("foreign-card", Tampering::ForeignCard),
            Cheat::tamper("two-messages", Tampering::TwoMessages),
        ]
    }

    fn headline(&self) -> Text {
        text!("pocket-round", round = self.round)
    }

    fn tell(&self, event: &Event) -> Option<Text> {
        let suit = |face: Face| &self.suits[face.index()];
        Some(match *event {
            Event::Bid(seat, bid) => text!("pocket-bid", seat = seat, bid = bid),
            Event::Asker(_) => return None,
            Event::Asked(seat, face) => text!("pocket-asked", seat = seat, suit = suit(face)),
            Event::Said(seat, yes) => text!("pocket-said", seat = seat, yes = yes),
            Event::Saw(seat, _, face) => text!("pocket-saw", seat = seat, suit = suit(face)),
            Event::TurnedUp(face) => text!("pocket-turned-up", suit = suit(face)),
        })
    }

    fn label(&self, choice: &Choice) -> Text {
        Text::plain(format!("{choice:?}"))
    }

    fn objection(_: View<'_, Self>, _: &[Choice], _: &Choice) -> Text {
        text!("pocket-objection")
    }

    fn lie(_: View<'_, Self>, said: &Self::Answer) -> Text {
        text!("pocket-lie", yes = said.0)
    }
}
