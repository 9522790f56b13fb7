//! One game type plays every version of its rules through the real protocol.

use super::table::TestTable;
use crate::demo::Demo;
use crate::{TermsError, Verdict};
use waxseal_engine::testing::Gamble;
use waxseal_engine::{Listing, Seat};

const GAMBLE: Listing = Listing::of::<Gamble>();

fn demo(rules_version: u16) -> Demo {
    let content = GAMBLE.info().built_in_content(rules_version).to_owned();
    Demo { rules_version, content, ..Demo::new(GAMBLE, 3, 1) }
}

#[test]
fn each_rules_version_plays_resumes_audits_and_replays_under_its_own_rules() {
    for (version, choices, rounds) in [(1, 6, 2), (2, 7, 3)] {
        let offered =
            |play: &dyn waxseal_engine::lockstep::Lockstep| play.offers(Seat(0), &[]).unwrap().len();
        let mut table = TestTable::of(demo(version), |_| ());
        table.set_playing(false);
        table.wait(1);
        table.resume(0);
        assert_eq!(offered(table.machine(0).play()), choices);

        let audit = table.finish(0);
        assert_eq!((audit.verdict, audit.terms.rules_version), (Verdict::Fair, version));
        assert!(audit.has_built_in_content());
        assert_eq!(offered(audit.replay.at(0).as_ref()), choices);
        let (end, live) = (audit.replay.at(audit.replay.steps()), table.machine(0).play());
        assert_eq!((end.round(), end.state(), end.ending()), (rounds, live.state(), live.ending()));
        assert!(end.typed::<Gamble>().is_some() && !end.story(0).is_empty());
    }
}

#[test]
fn a_rules_version_that_the_game_lacks_is_refused() {
    let unknown = TermsError::UnknownRules { game: "gamble".to_owned(), version: 3 };
    assert_eq!(Demo { rules_version: 3, ..demo(2) }.play().err(), Some(unknown.into()));
}
