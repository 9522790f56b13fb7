//! Looks for leaks, by playing pairs of histories that differ only in a secret.
//!
//! The second history of a pair repeats the first, but for one sealed move or shown card of another
//! seat, or for two cards of one shuffle. For as long as the two announce the same events to the
//! observer, all else that reaches the observer must be the same too.

use crate::game::play::{PrivateResult, PrivateResults};
use crate::game::results::TypedResult;
use crate::{BotRng, Face, Game, Luck, Referee, Request, Results, Seat, Setup, bytes};
use rand::seq::IndexedRandom;

type Decisions<G> = Vec<(Seat, Vec<<G as Game>::Choice>)>;

/// Plays one history, and forks it about `forks` times. Returns the number of steps over which two
/// different histories looked alike, or describes a leak.
pub(super) fn search<G: Game>(setup: &Setup, seed: u64, forks: usize) -> Result<usize, String> {
    let mut rng = BotRng::seeded(seed);
    let rules = setup.rules::<G>().map_err(|error| error.to_string())?;
    let start = Referee::<G>::before_first_step(rules, setup, Luck::seeded(seed));

    let mut history = Vec::new();
    let mut secret_steps = Vec::new();
    let mut referee = start.clone();
    while let Some(request) = referee.play.requests().first() {
        if matches!(request, Request::Seal { .. } | Request::Show { .. } | Request::Shuffle { .. }) {
            secret_steps.push(history.len());
        }
        let deciders = referee.play.requests().iter().flat_map(Request::deciders);
        let decisions: Decisions<G> =
            deciders.map(|&seat| (seat, random_move(&referee, seat, &[], &mut rng))).collect();
        step(&mut referee, decisions.clone(), |_| ());
        history.push(decisions);
    }

    let mut chosen: Vec<usize> =
        (0..forks).filter_map(|_| secret_steps.choose(&mut rng.0).copied()).collect();
    chosen.sort();
    let (mut referee, mut alike) = (start, 0);
    for at in chosen {
        for decisions in &history[referee.play.steps().index()..at] {
            step(&mut referee, decisions.clone(), |_| ());
        }
        let observer = Seat(rng.random_range(0..setup.seats() as u8));
        alike += compare(&referee, &history[at..], observer, &mut rng)?;
    }
    Ok(alike)
}

/// How many steps after a fork are compared, at most.
const HORIZON: usize = 120;

fn compare<G: Game>(
    fork: &Referee<G>,
    future: &[Decisions<G>],
    observer: Seat,
    rng: &mut BotRng,
) -> Result<usize, String> {
    let (mut first, mut second) = (fork.clone(), fork.clone());
    let mut differ = false;
    let mut alike = 0;
    for (ahead, decisions) in future.iter().take(HORIZON).enumerate() {
        let mut others = Vec::new();
        for (seat, choices) in decisions {
            let secret =
                *seat != observer && !matches!(second.play.decision_of(*seat), Some(Request::Choose { .. }));
            let legal =
                second.play.picks(*seat, choices).is_some() && second.play.options(*seat, choices).is_empty();
            let choices = match (secret, legal) {
                (true, _) if ahead == 0 || !legal => {
                    let kept = rng.random_range(0..choices.len());
                    random_move(&second, *seat, &choices[..kept], rng)
                }
                (false, false) => return Ok(alike),
                _ => choices.clone(),
            };
            others.push((*seat, choices));
        }
        differ |= others != *decisions;

        let logged = log_lengths(&first, observer);
        let received = step(&mut first, decisions.clone(), |_| ());
        let other_received = step(&mut second, others, |shuffled| {
            if ahead == 0 && !shuffled.is_empty() {
                // The step's shuffles are concatenated, and a card must stay within its own shuffle.
                let Some(Request::Shuffle { cards }) = fork.play.requests().last() else { return };
                let pile = shuffled.len() - cards.len()..shuffled.len();
                let (one, other) = (rng.random_range(pile.clone()), rng.random_range(pile));
                differ |= shuffled[one] != shuffled[other];
                shuffled.swap(one, other);
            }
        });
        if !differ || announced(&first, observer, logged) != announced(&second, observer, logged) {
            return Ok(alike);
        }
        let [own, other_own] = [&received.1, &other_received.1].map(|news| for_seat::<G>(news, observer));
        if own != other_own {
            return Ok(alike);
        }

        let leak = |what: &str| {
            let (step, requests) = (first.play.steps().0 - 1, fork.play.requests());
            Err(format!(
                "seat {observer} can tell two histories apart by {what} at step {step}; they part at {requests:?}"
            ))
        };
        if describe(&received.0) != describe(&other_received.0) {
            return leak(&format!(
                "results that no event announces, {} and {},",
                describe(&received.0),
                describe(&other_received.0)
            ));
        }
        if first.play.requests() != second.play.requests() {
            return leak("the next requests");
        }
        let [view, other_view] = [&first, &second].map(|referee| referee.view(observer));
        if bytes::encode(&(view.game, view.secrets, view.faces))
            != bytes::encode(&(other_view.game, other_view.secrets, other_view.faces))
        {
            return leak("its view");
        }
        alike += 1;
    }
    Ok(alike)
}

/// Plays one step. `tamper` may reorder the faces that the step shuffled.
fn step<G: Game>(
    referee: &mut Referee<G>,
    decisions: Decisions<G>,
    tamper: impl FnOnce(&mut [Face]),
) -> (Results<G>, PrivateResults<G>) {
    let dealt = referee.deck.len();
    referee.resolve_with(decisions);
    tamper(&mut referee.deck[dealt..]);
    let received = (referee.results.clone(), referee.private.clone());
    referee.advance().expect("honest play is no foul");
    received
}

/// A random legal move that starts with as much of `wanted` as is legal.
pub(super) fn random_move<G: Game>(
    referee: &Referee<G>,
    seat: Seat,
    wanted: &[G::Choice],
    rng: &mut BotRng,
) -> Vec<G::Choice> {
    let mut picked = Vec::new();
    loop {
        let options = referee.play.options(seat, &picked);
        let kept = wanted.get(picked.len()).filter(|choice| options.contains(choice));
        match kept.or_else(|| options.choose(&mut rng.0)) {
            Some(choice) => picked.push(choice.clone()),
            None => return picked,
        }
    }
}

fn log_lengths<G: Game>(referee: &Referee<G>, observer: Seat) -> [usize; 2] {
    let view = referee.view(observer);
    [view.log.len(), view.private_log.len()]
}

fn announced<G: Game>(referee: &Referee<G>, observer: Seat, [public, private]: [usize; 2]) -> Vec<u8> {
    let view = referee.view(observer);
    bytes::encode(&(&view.log[public..], &view.private_log[private..]))
}

fn for_seat<G: Game>(news: &PrivateResults<G>, observer: Seat) -> Vec<&PrivateResult<Vec<G::Choice>>> {
    news.iter().filter(|(seat, _)| *seat == observer).map(|(_, news)| news).collect()
}

fn describe<G: Game>(results: &Results<G>) -> String {
    let one = |outcome: &TypedResult<G>| match outcome {
        TypedResult::Chosen(choice) => format!("{choice:?}"),
        TypedResult::Opened(moves) => format!("{moves:?}"),
        TypedResult::Rolled(numbers) => format!("{numbers:?}"),
        TypedResult::Shuffled(cards) => format!("{cards:?}"),
        TypedResult::TurnedUp(faces) => format!("{faces:?}"),
        TypedResult::Claimed(answers) => format!("{answers:?}"),
    };
    results.0.iter().map(one).collect()
}
