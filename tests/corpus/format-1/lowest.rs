//! Lowest: a whole game in one file, with fair play and the audit for nothing.
//!
//! Each player is dealt a secret card with a number from 1 to 5. All then seal a number at once: any
//! but the one on their card. The lowest number that only one player picked wins.
//!
//! `cargo run -p waxseal-protocol --example lowest` plays an honest game, and one with a cheat.

use serde::{Deserialize, Serialize};
use std::error::Error;
use std::sync::Arc;
use waxseal_engine::content::Mistake;
use waxseal_engine::{
    Cheat, Ending, Face, Foul, Game, Handle, Info, Listing, Request, Results, Seat, Setup, Tampering, Text,
    View, Words, text,
};
use waxseal_protocol::demo::Demo;
use waxseal_protocol::{Audit, audit};

const CONTENT: &str = r#"
game = "lowest"
version = 1
highest = 5
"#;

const ENGLISH: &str = "
lowest-title = Lowest
lowest-blurb = Pick the lowest number that nobody else does.
lowest-rules = Seal any number but the one on your card. The lowest that only one player picked wins.
lowest-pick = Everybody picks a number.
lowest-picked = { $seat } picked { $number }.
lowest-won = The winner: { $winners }.
lowest-objection = Pick one number from 1 to { $highest }, and not the one on your card.
";

/// The content file, without its `game` and `version`.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Rules {
    highest: u16,
}

/// The public state. It holds handles of cards, and never a secret.
#[derive(Clone, Serialize)]
struct Lowest {
    #[serde(skip)]
    rules: Arc<Rules>,
    phase: Phase,
    seats: Vec<Seat>,
    /// The shuffled deck. Each seat's card lies at that seat's index.
    deck: Vec<Handle>,
    picks: Vec<Picked>,
}

#[derive(Clone, Copy, PartialEq, Serialize)]
enum Phase {
    Shuffle,
    Deal,
    Seal,
    Open,
    Over,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
struct Number(u16);

#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
struct Picked(Seat, Number);

impl Lowest {
    /// The number on the seat's own card.
    fn barred(view: View<'_, Self>) -> Option<Number> {
        let card = view.game.deck.get(view.seat.index())?;
        view.faces.of(*card).map(|face| Number(face.0))
    }

    fn rule(&self) -> Text {
        text!("lowest-objection", highest = self.rules.highest)
    }
}

impl Game for Lowest {
    const INFO: &'static Info = &Info::new("lowest", 3..=5, 1..=1, CONTENT, &[("en", ENGLISH)]);

    type Content = Rules;
    type Rules = Rules;
    /// A seat knows nothing but its card, and the engine remembers that.
    type Secrets = ();
    type Choice = Number;
    /// The game asks for no claim.
    type Answer = ();
    type Event = Picked;

    fn check(rules: Rules) -> Result<Rules, Mistake> {
        Mistake::unless_within(rules.highest, 5..=20, "highest", "numbers")?;
        Ok(rules)
    }

    fn start(rules: Arc<Rules>, setup: &Setup) -> Self {
        let seats = Seat::all(setup.seats()).collect();
        Self { rules, phase: Phase::Shuffle, seats, deck: Vec::new(), picks: Vec::new() }
    }

    fn requests(&self) -> Vec<Request> {
        let look = |&seat: &Seat| Request::Look { seat, cards: vec![self.deck[seat.index()]] };
        match self.phase {
            Phase::Shuffle => vec![Request::shuffle((1..=self.rules.highest).map(Face))],
            Phase::Deal => self.seats.iter().map(look).collect(),
            Phase::Seal => vec![Request::Seal { seats: self.seats.clone(), parts: 1 }],
            Phase::Open => vec![Request::Open { seats: self.seats.clone(), parts: 0..1 }],
            Phase::Over => Vec::new(),
        }
    }

    fn apply(&mut self, results: &mut Results<Self>, log: &mut Vec<Picked>) -> Result<(), Foul> {
        self.phase = match self.phase {
            Phase::Shuffle => {
                self.deck = results.shuffled();
                Phase::Deal
            }
            Phase::Deal => Phase::Seal,
            Phase::Seal => Phase::Open,
            Phase::Open | Phase::Over => {
                // A cheat may have sealed anything. What all can see to be wrong is a foul at once.
                for (seat, opened) in results.opened() {
                    match opened[..] {
                        [number] if (1..=self.rules.highest).contains(&number.0) => {
                            self.picks.push(Picked(seat, number));
                        }
                        _ => return Err(Foul { seat, text: self.rule() }),
                    }
                }
                log.extend(&self.picks);
                Phase::Over
            }
        };
        Ok(())
    }

    /// The audit holds each sealed move to this list, once the cards are open.
    fn seal_options(view: View<'_, Self>, picked: &[Number]) -> Vec<Number> {
        let numbers = (1..=view.game.rules.highest).map(Number);
        numbers.filter(|&number| picked.is_empty() && Some(number) != Self::barred(view)).collect()
    }

    fn round(&self) -> u32 {
        1
    }

    fn ending(&self) -> Option<Ending> {
        let is_alone = |own: &&Picked| self.picks.iter().filter(|other| other.1 == own.1).count() == 1;
        let lowest = self.picks.iter().filter(is_alone).min_by_key(|Picked(_, number)| number.0);
        let winners: Vec<Seat> = lowest.map(|&Picked(seat, _)| seat).into_iter().collect();
        (self.phase == Phase::Over)
            .then(|| Ending::new(winners.clone(), text!("lowest-won", winners = winners)))
    }

    fn cheats() -> Vec<Cheat<Self>> {
        vec![
            Cheat::decide("barred-number", |view| Some(vec![Self::barred(view)?])),
            Cheat::tamper("changed-number", Tampering::OtherMove),
        ]
    }

    fn headline(&self) -> Text {
        text!("lowest-pick")
    }

    fn tell(&self, &Picked(seat, number): &Picked) -> Option<Text> {
        Some(text!("lowest-picked", seat = seat, number = number.0))
    }

    fn label(&self, number: &Number) -> Text {
        Text::plain(number.0.to_string())
    }

    fn objection(view: View<'_, Self>, _: &[Number], _: &Number) -> Text {
        view.game.rule()
    }

    fn answer(_: View<'_, Self>) {}

    fn lie(view: View<'_, Self>, (): &()) -> Text {
        view.game.rule()
    }
}

/// Has three machines play through the real protocol, and audits their record.
fn play(cheat: Option<&str>) -> Result<Audit, Box<dyn Error>> {
    let game = Listing::of::<Lowest>();
    let mut demo = Demo::new(game, 3, 7);
    (demo.cheat, demo.cheater) = (cheat.map(str::to_owned), Some(Seat(1)));
    Ok(audit(&[game], &demo.play()?.record)?)
}

/// The story, the verdict and each lie, a line each.
fn report(audit: &Audit) -> Vec<String> {
    let words = Words::new("en", &[Lowest::INFO.words, waxseal_protocol::WORDS]);
    let story = audit.replay.at(audit.replay.steps()).story(0);
    let mut lines: Vec<String> = story.iter().map(|line| words.say(&line.text)).collect();
    let fair_ending = audit.ending.iter().filter(|_| audit.faults.is_empty());
    lines.extend(fair_ending.map(|ending| words.say(&ending.why)));
    lines.push(format!("The verdict: {:?}.", audit.verdict));
    lines.extend(audit.faults.iter().map(|fault| format!("Seat {}: {}", fault.seat, words.say(&fault.text))));
    lines
}

fn main() -> Result<(), Box<dyn Error>> {
    let [honest, cheated] =
        [play(None)?, play(Some("barred-number"))?].map(|audit| report(&audit).join("\n"));
    println!("{honest}\n\n{cheated}");
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;
    use waxseal_engine::{Luck, Referee, suite};
    use waxseal_protocol::{FaultKind, Verdict};

    #[test]
    fn it_passes_the_checks_of_every_game() {
        suite::plays_to_the_end::<Lowest>(10);
        suite::keeps_its_secrets::<Lowest>(10);
        suite::survives_a_liar::<Lowest>(100);
    }

    #[test]
    fn the_lowest_number_that_stands_alone_wins() {
        let mut luck = Luck::seeded(0);
        luck.will_shuffle([5, 4, 3].map(Face));
        let mut referee = Referee::<Lowest>::new(&Setup::plain::<Lowest>(3), luck).unwrap();
        assert!(referee.choose(Number(5)).is_err(), "it is on seat 0's card");
        [1, 2, 1].into_iter().for_each(|number| referee.choose(Number(number)).unwrap());
        assert_eq!(referee.game().ending().unwrap().winners, [Seat(1)]);
    }

    #[test]
    fn the_audit_passes_honest_play_and_names_each_cheat() {
        let found = |cheat| {
            let audit = play(cheat).unwrap();
            (audit.verdict, audit.faults.iter().map(|fault| (fault.seat, fault.kind)).collect::<Vec<_>>())
        };
        assert_eq!(found(None), (Verdict::Fair, vec![]));
        assert_eq!(found(Some("barred-number")), (Verdict::Cheated, vec![(Seat(1), FaultKind::IllegalMove)]));
        assert_eq!(
            found(Some("changed-number")),
            (Verdict::Cheated, vec![(Seat(1), FaultKind::ChangedMove)])
        );
    }

    #[test]
    fn the_manual_shows_what_it_prints() {
        let manual = include_str!("../../docs/adding-a-game.md");
        for cheat in [None, Some("barred-number")] {
            let printed = report(&play(cheat).unwrap()).join("\n");
            assert!(manual.contains(&printed), "the manual lacks:\n{printed}");
        }
    }
}
