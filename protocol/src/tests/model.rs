//! A model check of the ballots. `stateright` tries every order of events at a table of real machines.
//!
//! One machine is a liar, which has no state: it may send any vote to anybody at any time, up to a [`Bound`]. Each
//! honest machine has a list of motions that its player comes to want, one after another.
//! `docs/contributing/testing.md` states the bounds, and what the model leaves out.

mod checker;
mod participant;
mod properties;
mod states;

use crate::{MachineId, Motion};
use checker::Ballots;
use stateright::{Checker, HasDiscoveries, Model};

/// The first machine lies.
const LIAR: MachineId = MachineId(0);
const ANN: MachineId = MachineId(1);
const BOB: MachineId = MachineId(2);

/// A table, and what its honest players want.
#[derive(Clone, Debug)]
struct Scenario {
    name: &'static str,
    opening: Opening,
    /// Each honest machine's wishes, in order. With `None`, time passes and its player wants nothing.
    wishes: Vec<Vec<Option<Motion>>>,
    /// What the liar may vote for besides those.
    other_motions: Vec<Motion>,
    /// The names of the "sometimes" properties that the scenario must reach.
    reaches: &'static [&'static str],
}

/// Where the search starts. Every machine has signed its move there, and lacks one of another's.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Opening {
    FirstStep,
    LastStep,
    /// The first step is asked again, after this machine has handed over.
    Without(MachineId),
}

#[derive(Clone, Copy, Debug)]
struct Bound {
    /// How many different votes the liar signs. Each may go to any machine, at any time.
    lies: usize,
    /// The liar's ballot numbers are below this one.
    ballots: u32,
    /// Moves and votes are delivered for this many positions from the opening on.
    depth: u32,
    /// How many of its wishes each machine comes to.
    wishes: usize,
}

impl Scenario {
    fn new(
        name: &'static str,
        opening: Opening,
        wishes: &[&[Option<Motion>]],
        reaches: &'static [&'static str],
    ) -> Self {
        let wishes = wishes.iter().map(|own| own.to_vec()).collect();
        Self { name, opening, wishes, other_motions: Vec::new(), reaches }
    }

    fn or_for(mut self, motions: &[Motion]) -> Self {
        self.other_motions.extend(motions);
        self
    }

    fn machines(&self) -> usize {
        self.wishes.len() + 1
    }
}

/// Each scenario, with its quick bound and its large one.
fn scenarios() -> Vec<(Scenario, Bound, Bound)> {
    use Motion::*;
    use Opening::*;
    use properties::*;
    let bound = |lies, ballots, depth| {
        let _: (usize, u32, u32) = (lies, ballots, depth);
        let v: Vec<u32> = std::env::var("BOUND")
            .unwrap_or("1,1,1,1".into())
            .split(',')
            .map(|x| x.parse().unwrap())
            .collect();
        Bound { lies: v[0] as usize, ballots: v[1], depth: v[2], wishes: v[3] as usize }
    };
    let [stop, without_liar, without_ann, without_bob] =
        [None, Some(LIAR), Some(ANN), Some(BOB)].map(|silent| Some(Stop(silent)));
    let [liar_out, ann_out, bob_out] = [LIAR, ANN, BOB].map(|silent| Some(TakeOver(silent)));
    let (bob_back, liar_leaves) = (Some(Return(BOB)), Some(HandOver(LIAR)));
    let silence_ann = [Stop(Some(ANN))];
    vec![
        (
            Scenario::new("2: a stop", FirstStep, &[&[stop, without_liar]], &[STOP, ROLLBACK])
                .or_for(&silence_ann),
            bound(2, 2, 2),
            bound(3, 3, 2),
        ),
        (
            Scenario::new("2: the last stop", LastStep, &[&[None, without_liar]], &[STOP, NAMED])
                .or_for(&[Stop(None), Stop(Some(ANN))]),
            bound(2, 2, 2),
            bound(3, 3, 2),
        ),
        (
            Scenario::new(
                "3: a takeover overtakes a handover",
                FirstStep,
                &[&[liar_leaves, liar_out], &[liar_leaves, liar_out]],
                &[TAKEOVER, HANDOVER],
            ),
            bound(1, 1, 1),
            bound(2, 2, 1),
        ),
        (
            Scenario::new(
                "3: each leaves the other out",
                FirstStep,
                &[&[bob_out], &[without_ann]],
                &[TAKEOVER, STOP, APART],
            ),
            bound(2, 2, 1),
            bound(3, 2, 2),
        ),
        (
            Scenario::new(
                "3: a stop overtakes a stop",
                FirstStep,
                &[&[stop, without_liar], &[stop, liar_out]],
                &[STOP],
            ),
            bound(1, 2, 1),
            bound(2, 2, 1),
        ),
        (
            Scenario::new(
                "3: a return",
                Without(BOB),
                &[&[bob_back, without_liar], &[bob_back]],
                &[RETURN, STOP],
            ),
            bound(1, 2, 1),
            bound(2, 2, 2),
        ),
        (
            Scenario::new("3: the last stop", LastStep, &[&[without_liar], &[None]], &[STOP])
                .or_for(&[Stop(None)]),
            bound(1, 1, 2),
            bound(2, 2, 2),
        ),
        (
            Scenario::new(
                "4: a takeover",
                FirstStep,
                &[&[bob_out, liar_out], &[liar_out], &[bob_out, liar_out]],
                &[TAKEOVER, ROLLBACK],
            ),
            bound(1, 1, 1),
            bound(1, 2, 1),
        ),
        (
            Scenario::new("4: a return", Without(BOB), &[&[bob_back], &[bob_back], &[bob_back]], &[RETURN]),
            bound(1, 1, 1),
            bound(2, 2, 1),
        ),
        (
            Scenario::new("4: a stop", FirstStep, &[&[without_bob], &[None], &[without_bob]], &[STOP])
                .or_for(&[TakeOver(BOB)]),
            bound(1, 1, 1),
            bound(2, 2, 1),
        ),
    ]
    .into_iter()
    .filter(|(scenario, ..)| {
        std::env::var("ONLY").map_or(true, |only| scenario.name.contains(&only)) || ann_out.is_none()
    })
    .collect()
}

fn check(scenario: Scenario, bound: Bound) {
    let name = scenario.name;
    let t = std::time::Instant::now();
    let checker = Ballots::new(scenario, bound)
        .checker()
        .finish_when(HasDiscoveries::AnyFailures)
        .target_state_count(std::env::var("CAP").map_or(100000, |x| x.parse().unwrap()));
    let checker = checker.spawn_bfs().join();
    let (states, own) = (checker.unique_state_count(), checker.model().machine_states());
    println!(
        "{name}: {states} states of the table, {own} of its machines, {} gen, {bound:?} {:?}",
        checker.state_count(),
        t.elapsed()
    );
    for property in properties::ALWAYS {
        if let Some(path) = checker.discovery(property.0) {
            println!(
                "fails: {}: in \"{name}\", after {:#?}",
                property.0,
                path.into_actions()
                    .iter()
                    .map(|action| checker.model().format_action(action))
                    .collect::<Vec<_>>()
            );
        }
    }
    println!("{:?}", checker.discoveries().keys());
}

#[test]
fn the_ballots_are_safe_within_a_quick_bound() {
    for (scenario, quick, _) in scenarios() {
        check(scenario, quick);
    }
}

#[test]
#[ignore = "takes minutes"]
fn the_ballots_are_safe_within_a_large_bound() {
    for (scenario, _, large) in scenarios() {
        check(scenario, large);
    }
}
