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
    /// Whether each machine comes to its first wish at the opening, before any message reaches it.
    is_hasty: bool,
}

/// A search, and the "sometimes" properties that it must reach.
type Search = (Scenario, Bound, &'static [&'static str]);

impl Scenario {
    fn new(
        name: &'static str,
        opening: Opening,
        wishes: &[&[Option<Motion>]],
        other_motions: &[Motion],
    ) -> Self {
        let wishes = wishes.iter().map(|own| own.to_vec()).collect();
        Self { name, opening, wishes, other_motions: other_motions.to_vec() }
    }

    fn machines(&self) -> usize {
        self.wishes.len() + 1
    }
}

impl Bound {
    fn new(lies: usize, ballots: u32, depth: u32, wishes: usize) -> Self {
        Self { lies, ballots, depth, wishes, is_hasty: false }
    }

    fn hasty(self) -> Self {
        Self { is_hasty: true, ..self }
    }
}

/// The quick searches, and the large ones.
fn searches() -> (Vec<Search>, Vec<Search>) {
    use Motion::{HandOver, Return, Stop, TakeOver};
    use Opening::{FirstStep, LastStep, Without};
    use properties::{APART, HANDOVER, NAMED, RETURN, ROLLBACK, STOP, TAKEOVER};

    let [stop, without_liar, without_ann, without_bob] =
        [None, Some(LIAR), Some(ANN), Some(BOB)].map(|silent| Some(Stop(silent)));
    let [liar_out, bob_out] = [LIAR, BOB].map(|silent| Some(TakeOver(silent)));
    let (bob_back, liar_leaves) = (Some(Return(BOB)), Some(HandOver(LIAR)));
    let table = Scenario::new;

    let stop_2 = table("a stop", FirstStep, &[&[stop, without_liar]], &[Stop(Some(ANN))]);
    let end_2 = table("the last stop", LastStep, &[&[None, without_liar]], &[Stop(None), Stop(Some(ANN))]);
    let handover_3 = table("a handover, then a takeover", FirstStep, &[&[liar_leaves, liar_out][..]; 2], &[]);
    let fork_3 = table("each leaves the other out", FirstStep, &[&[bob_out], &[without_ann]], &[]);
    let stop_3 = table("a stop, then another", FirstStep, &[&[stop, without_liar], &[stop, liar_out]], &[]);
    let return_3 =
        table("a return, then a stop", Without(BOB), &[&[bob_back, without_liar], &[bob_back]], &[]);
    let end_3 = table("the last stop", LastStep, &[&[without_liar], &[None]], &[Stop(None), Stop(Some(ANN))]);
    let takeover_4 = table("a takeover", FirstStep, &[&[bob_out], &[liar_out], &[bob_out]], &[]);
    let return_4 = table("a return", Without(BOB), &[&[bob_back][..]; 3], &[]);
    let stop_4 = table("a stop", FirstStep, &[&[without_bob], &[], &[without_bob]], &[TakeOver(BOB)]);

    let bound = Bound::new;
    let quick: Vec<Search> = vec![
        (stop_2.clone(), bound(2, 1, 1, 2), &[STOP, ROLLBACK, NAMED]),
        (end_2.clone(), bound(1, 2, 2, 2), &[STOP]),
        (handover_3.clone(), bound(1, 1, 1, 1), &[HANDOVER]),
        (fork_3.clone(), bound(1, 1, 1, 1), &[TAKEOVER, STOP, ROLLBACK]),
        (stop_3.clone(), bound(1, 1, 1, 1), &[STOP]),
        (return_3.clone(), bound(1, 1, 1, 2), &[RETURN, STOP]),
        (takeover_4.clone(), bound(1, 1, 1, 1).hasty(), &[TAKEOVER]),
        (return_4.clone(), bound(1, 1, 1, 1).hasty(), &[RETURN]),
        (stop_4.clone(), bound(1, 1, 1, 1).hasty(), &[STOP]),
    ];
    let large: Vec<Search> = vec![
        (stop_2, bound(2, 2, 2, 2), &[STOP, ROLLBACK, NAMED]),
        (end_2, bound(2, 3, 2, 2), &[STOP, NAMED]),
        (handover_3, bound(1, 1, 1, 2), &[HANDOVER, TAKEOVER]),
        (fork_3, bound(2, 2, 1, 1), &[TAKEOVER, STOP, ROLLBACK, NAMED, APART]),
        (stop_3, bound(1, 2, 1, 2), &[STOP]),
        (return_3, bound(2, 2, 1, 2), &[RETURN, STOP, NAMED]),
        (end_3, bound(1, 2, 2, 1), &[STOP]),
        (return_4, bound(1, 1, 1, 1), &[RETURN]),
        (stop_4, bound(1, 2, 1, 1), &[STOP, ROLLBACK]),
        (takeover_4, bound(1, 2, 1, 1).hasty(), &[TAKEOVER]),
    ];
    (quick, large)
}

fn check((scenario, bound, reaches): Search) {
    let name = format!("{} at {} machines", scenario.name, scenario.machines());
    let checker = Ballots::new(scenario, bound, reaches).checker().finish_when(HasDiscoveries::AnyFailures);
    let checker = checker.spawn_bfs().join();
    let (model, states) = (checker.model(), checker.unique_state_count());
    println!("{name}: {states} states of the table, {} of its machines, {bound:?}", model.machine_states());
    for (property, _) in properties::ALWAYS {
        if let Some(path) = checker.discovery(property) {
            let actions: Vec<_> =
                path.into_actions().iter().map(|action| model.format_action(action)).collect();
            panic!("fails: {property}: in {name}, after {actions:#?}");
        }
    }
    checker.assert_properties();
}

#[test]
fn the_ballots_are_safe_within_a_quick_bound() {
    for search in searches().0 {
        check(search);
    }
}

#[test]
#[ignore = "takes a minute of one core"]
fn the_ballots_are_safe_within_a_large_bound() {
    for search in searches().1 {
        check(search);
    }
}
