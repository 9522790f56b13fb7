//! Decides when a program whose page was closed ends by itself.

use crate::player::phones;
use crate::player::stopwatch::Stopwatch;
use std::time::{Duration, Instant};
use waxseal_engine::GameStep;
use waxseal_node::Snapshot;

/// How long it waits while nobody depends on it.
const AT_HOME: Duration = Duration::from_secs(5 * 60);
/// How long it waits in a lobby, or in a game that stands still.
const AT_A_TABLE: Duration = Duration::from_secs(30 * 60);

/// The time for which no browser has had the page open.
#[derive(Default)]
pub struct Absence {
    stopwatch: Stopwatch,
    /// How far the game had come when the stopwatch was started.
    step: Option<GameStep>,
}

impl Absence {
    /// The time counts afresh while the game goes on, or a phone is in use.
    pub fn is_too_long(&mut self, now: Instant, snapshot: &Snapshot) -> bool {
        let step = snapshot.owner.table().map(|table| table.play.steps());
        if step != self.step || phones::are_in_use(snapshot) {
            *self = Self { stopwatch: Stopwatch::default(), step };
        }
        self.stopwatch.read(now) >= if waxseal_gui::is_needed(snapshot) { AT_A_TABLE } else { AT_HOME }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use waxseal_engine::{Skill, games};
    use waxseal_node::testing::{LocalNode, MemoryStorage};
    use waxseal_node::{
        Action, Command, Guest, Hosting, Location, NodeHandle, PersonView, Screen, Settings, Standing,
    };

    /// The minute in which the program ends, within two hours, if the snapshot of each minute is as given.
    fn end(snapshot_at: impl Fn(u64) -> Snapshot) -> Option<u64> {
        let (mut absence, start) = (Absence::default(), Instant::now());
        (0..120).find(|&minute| {
            let snapshot = snapshot_at(minute);
            let mut times = (0..60).map(|second| start + Duration::from_secs(60 * minute + second));
            times.any(|now| absence.is_too_long(now, &snapshot))
        })
    }

    fn at(location: Location) -> Snapshot {
        Snapshot { owner: PersonView { location, ..PersonView::default() }.into(), ..Snapshot::default() }
    }

    #[test]
    fn it_ends_soon_at_home_late_at_a_table_and_not_while_others_play() {
        assert_eq!(end(|_| at(Location::Home)), Some(5));
        assert_eq!(end(|_| at(Location::Lobby(Box::default()))), Some(30));

        let node = LocalNode::start(MemoryStorage::default(), "data".as_ref(), Instant::now()).unwrap();
        node.send(Command::Configure(Settings { bot_pause: 0, ..Settings::default() }));
        node.send(Command::PlayAlone(Hosting::new(games::find("judgement").unwrap(), 2), Skill::Easy));
        let begun = node.snapshot();
        node.send(Action::PlayForMe(true).into());
        let ended = node.snapshot();
        assert_eq!(end(|_| Snapshot::clone(&begun)), Some(30));
        assert_eq!(end(|minute| Snapshot::clone(if minute < 20 { &begun } else { &ended })), Some(25));

        let with_guest = |screen| {
            let guest =
                Guest::new(PersonView { screen, standing: Standing::Seated, ..PersonView::default() });
            Snapshot { guests: vec![guest], ..at(Location::Lobby(Box::default())) }
        };
        assert_eq!(
            [Screen::Phone, Screen::Window].map(|screen| end(|_| with_guest(screen))),
            [None, Some(30)]
        );
    }
}
