//! The checks that every game must pass under the referee, for its tests to call.
//!
//! Each plays that many `games` under every rules version and at every seat count, on the built-in
//! content and from fixed seeds. The newest rules are also played with each value of each option.
//! Each panics, and says why, if the game fails it.

pub(crate) mod fuzz;
mod secrecy;

use crate::game::results::TypedResult;
use crate::lockstep::{Lockstep, SealedPart};
use crate::{BotRng, Game, Luck, Referee, Request, Seat, Setup, Skill, Text, Words, bytes, text};
use rand::seq::IndexedRandom;
use secrecy::random_move;

/// A game that takes this many decisions is taken to be endless.
const DECISION_LIMIT: usize = 200_000;

fn tables<G: Game>() -> impl Iterator<Item = Setup> {
    let tables_of =
        |version| G::INFO.seats.clone().map(move |seats| Setup::of_version(G::INFO, version, seats));
    G::INFO.rules_versions().flat_map(tables_of).chain(tables_with_options::<G>())
}

/// The newest rules with each value of each option but its default, at the fewest and the most seats.
fn tables_with_options<G: Game>() -> Vec<Setup> {
    let mut tables = Vec::new();
    for option in G::INFO.options {
        for value in option.values().iter().skip(1) {
            let seats = [*G::INFO.seats.start(), *G::INFO.seats.end()];
            tables.extend(seats.map(|seats| Setup::plain::<G>(seats).with(option.key, value)));
        }
    }
    tables
}

fn seeded_tables<G: Game>(games: u64) -> impl Iterator<Item = (Setup, u64)> {
    tables::<G>().flat_map(move |setup| (0..games).map(move |seed| (setup.clone(), seed)))
}

/// Returns a function that panics on a text that the English catalogues cannot say.
fn words_checker<G: Game>() -> impl Fn(&Text) {
    let words = Words::new("en", &[G::INFO.words]);
    move |text| assert_eq!(words.try_say(text).err(), None, "{} lacks words", G::INFO.id)
}

/// Checks that the game ends at every seat count and skill, accepts every option that it offers, and has
/// words for all of it. A bot that joins in mid-game must be able to make any decision.
pub fn plays_to_the_end<G: Game>(games: u64) {
    let say = words_checker::<G>();
    for name in ["title", "blurb", "rules"] {
        say(&text!(format!("{}-{name}", G::INFO.id)));
    }
    for option in G::INFO.options {
        say(&option.name(G::INFO));
        if let crate::OptionKind::OneOf(values) = option.kind {
            for value in values {
                say(&option.name_of(G::INFO, value));
            }
        }
    }
    for (setup, seed) in seeded_tables::<G>(games) {
        let mut rng = BotRng::seeded(seed);
        let mut referee = Referee::<G>::new(&setup, Luck::seeded(seed)).unwrap();
        let skill = |seat: Seat| if seed == 0 { Skill::ALL[2 - seat.index() % 3] } else { Skill::Random };
        let mut bots: Vec<_> = Seat::all(setup.seats()).map(|seat| skill(seat).bot::<G>()).collect();
        for decision in 0.. {
            let Some(prompt) = referee.prompt() else { break };
            assert!(decision < DECISION_LIMIT && referee.game().ending().is_none());
            let (view, bot) = (referee.view(prompt.seat), &mut bots[prompt.seat.index()]);
            if decision % 61 == 0 {
                assert!(
                    Skill::Hard.bot::<G>().choose(view, &prompt.picked, &prompt.options, &mut rng)
                        < prompt.options.len()
                );
                every_option_is_accepted(&referee, &say);
            }
            if let Some(Request::Choose { .. }) = referee.play.decision_of(prompt.seat) {
                let mut menu = referee.game().menu(prompt.seat);
                menu.retain(|choice| G::may_choose(view, choice));
                assert_eq!(prompt.options, menu, "`allowed` differs from the menu");
            }
            say(&referee.game().headline());
            referee.pick(bot.choose(view, &prompt.picked, &prompt.options, &mut rng));
        }
        say(&referee.game().ending().expect("a game that asks for nothing has ended").why);
        say(&referee.game().headline());
        for line in referee.play().story(0) {
            say(&line.text);
        }
        assert!(referee.play().view_json(Seat(0), &[]).is_object());
    }
}

fn every_option_is_accepted<G: Game>(referee: &Referee<G>, say: &impl Fn(&Text)) {
    let Some(prompt) = referee.prompt() else { return };
    for (index, option) in prompt.options.iter().enumerate() {
        assert!(!prompt.options[..index].contains(option), "{option:?} is offered twice");
        say(&referee.game().label(option));
        if let Some(Request::Seal { .. }) = referee.play.decision_of(prompt.seat) {
            assert_eq!(SealedPart::unpack(&SealedPart::pack(&[option], 1)), Ok(vec![option.clone()]));
        }
        assert_eq!(referee.clone().choose(option.clone()), Ok(()));
    }
}

/// Checks that a seat cannot tell apart two histories that announce the same events to it.
///
/// It also fails a game that has no secret to keep.
pub fn keeps_its_secrets<G: Game>(games: u64) {
    for setup in tables::<G>() {
        let alike: Result<usize, String> =
            (0..games).map(|seed| secrecy::search::<G>(&setup, seed, 24)).sum();
        let alike = alike.unwrap_or_else(|leak| panic!("{}: {leak}", G::INFO.id));
        assert!(alike > 0, "{}: no two histories looked alike at {} seats", G::INFO.id, setup.seats());
    }
}

/// Checks that whatever one seat claims, opens or picks from a menu, nothing panics, no other seat is blamed
/// or left without an option, and there are words for the lie.
pub fn survives_a_liar<G: Game>(games: u64) {
    let say = words_checker::<G>();
    for (setup, seed) in seeded_tables::<G>(games) {
        let mut rng = BotRng::seeded(seed);
        let liar = Seat(rng.random_range(0..setup.seats() as u8));
        let rules = setup.rules::<G>().unwrap();
        let mut referee = Referee::<G>::before_first_step(rules, &setup, Luck::seeded(seed));
        let mut heard = Vec::new();
        let mut honest_so_far = true;
        while !referee.play.requests().is_empty() {
            assert!(referee.play.steps().index() < DECISION_LIMIT);
            let lies = rng.random_ratio(1, 8);
            let mut decisions = Vec::new();
            for &seat in referee.play.requests().iter().flat_map(Request::deciders) {
                let mut choices = random_move(&referee, seat, &[], &mut rng);
                if seat == liar {
                    if let Some(choice) = choices.first()
                        && let Some(mutated) = mutate(choice, &mut rng)
                        && honest_so_far
                    {
                        say(&referee.game().label(&mutated));
                        if !referee.play.options(seat, &[]).contains(&mutated) {
                            say(&G::objection(referee.view(seat), &[], &mutated));
                        }
                    }
                    if lies && matches!(referee.play.decision_of(seat), Some(Request::Choose { .. })) {
                        choices = referee.game().menu(seat).choose(&mut rng.0).cloned().into_iter().collect();
                        honest_so_far &= G::may_choose(referee.view(seat), &choices[0]);
                    }
                }
                assert!(seat == liar || !choices.is_empty(), "a lie left seat {seat} with no option");
                decisions.push((seat, choices));
            }
            if decisions.iter().any(|(_, choices)| choices.is_empty()) {
                break;
            }

            referee.resolve_with(decisions);
            for outcome in &mut referee.results.0 {
                match outcome {
                    TypedResult::Claimed(answers) => {
                        heard.extend(answers.iter().map(|(_, answer)| answer.clone()));
                        for (_, answer) in answers.iter_mut().filter(|(seat, _)| lies && *seat == liar) {
                            let other = heard.choose(&mut rng.0).unwrap_or(answer).clone();
                            let said = match mutate(&other, &mut rng) {
                                Some(mutated) if rng.random() => mutated,
                                _ => other,
                            };
                            if said != *answer && std::mem::take(&mut honest_so_far) {
                                say(&G::lie(referee.play.view(liar).unwrap(), &said));
                            }
                            *answer = said;
                        }
                    }
                    TypedResult::Opened(moves) => {
                        for (_, choices) in moves.iter_mut().filter(|(seat, _)| lies && *seat == liar) {
                            *choices = choices.iter().filter_map(|choice| mutate(choice, &mut rng)).collect();
                            honest_so_far = false;
                        }
                    }
                    _ => {}
                }
            }
            if let Err(foul) = referee.advance() {
                assert_eq!(foul.seat, liar, "an honest seat was blamed: {foul:?}");
                say(&foul.text);
                break;
            }
        }
        referee.play.forget(liar);
        for line in referee.play.story(0) {
            say(&line.text);
        }
    }
}

/// Makes another value of the same type, by changing a byte of its encoding.
fn mutate<T: serde::Serialize + serde::de::DeserializeOwned>(value: &T, rng: &mut BotRng) -> Option<T> {
    (0..8).find_map(|_| {
        let mut encoded = bytes::encode(value);
        let at = rng.random_range(0..encoded.len().max(1));
        encoded.extend([0; 24]);
        encoded[at] = if rng.random() { rng.random() } else { rng.random_range(0..8) };
        bytes::decode_front(&encoded).ok().map(|(value, _)| value)
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::{Visitor, visit_all};
    use crate::testing::{Gamble, Pocket};

    /// Makes a test that runs a check on every game.
    macro_rules! for_every_game {
        ($test:ident, $check:ident, $games:expr) => {
            #[test]
            fn $test() {
                struct Check;
                impl Visitor for Check {
                    fn visit<G: Game>(&mut self) {
                        $check::<G>($games);
                    }
                }
                Check.visit::<Pocket>();
                Check.visit::<Gamble>();
                visit_all(&mut Check);
            }
        };
    }

    for_every_game!(every_game_plays_to_the_end, plays_to_the_end, 4);
    for_every_game!(every_game_keeps_its_secrets, keeps_its_secrets, 4);
    for_every_game!(every_game_survives_a_liar, survives_a_liar, 40);

    #[test]
    fn every_rules_version_is_checked_at_every_seat_count() {
        let checked: Vec<_> = tables::<Gamble>().map(|setup| (setup.rules_version, setup.seats())).collect();
        assert_eq!(checked, [(1, 2), (1, 3), (1, 4), (2, 2), (2, 3), (2, 4)]);
        let optional = tables::<Pocket>().filter(|setup| setup.flag("long")).map(|setup| setup.seats());
        assert_eq!(optional.collect::<Vec<_>>(), [2, 7]);
    }

    #[test]
    #[should_panic(expected = "results that no event announces")]
    fn a_planted_leak_is_found() {
        keeps_its_secrets::<Pocket<true>>(4);
    }

    #[test]
    #[should_panic(expected = "`allowed` differs from the menu")]
    fn a_shortcut_past_the_menu_is_found() {
        plays_to_the_end::<Pocket<true>>(4);
    }
}
