//! A type-erased game, as an entry in a list of games.

use crate::content::ContentError;
use crate::game::load::check_for_hosting;
use crate::lockstep::Lockstep;
use crate::{Game, Info, Play, Seat, Setup, SetupError, Simulation, Tally, Text};

type Progress<'a> = &'a (dyn Fn(u64) + Sync);
type Started = Result<Box<dyn Lockstep>, SetupError>;

/// A type-erased [`Game`].
#[derive(Clone, Copy)]
pub struct Listing {
    info: &'static Info,
    start: fn(&Setup, &[Seat]) -> Started,
    check: fn(&str) -> Result<(), ContentError>,
    simulate: fn(&Simulation, Progress<'_>) -> Result<Tally, SetupError>,
    cheats: fn() -> Vec<&'static str>,
}

impl Listing {
    /// The entry for `G`.
    pub const fn of<G: Game>() -> Self {
        Self {
            info: G::INFO,
            start: |setup, known| {
                Ok(Box::new(Play::<G>::new(setup.rules::<G>()?, setup, |seat| known.contains(&seat))))
            },
            check: check_for_hosting::<G>,
            simulate: |simulation, progress| simulation.run::<G>(progress),
            cheats: || G::cheats().iter().map(|cheat| cheat.name).collect(),
        }
    }

    /// The game's static metadata.
    pub fn info(&self) -> &'static Info {
        self.info
    }

    /// The game among `games` with that id, if it plays that rules version. Of several, the one whose own
    /// newest version is nearest is taken.
    pub fn find(games: &[Self], id: &str, rules_version: u16) -> Option<Self> {
        let able = games.iter().filter(|game| game.info.id == id && game.plays(rules_version));
        able.min_by_key(|game| game.info.rules_version).copied()
    }

    /// Whether the game plays that rules version.
    pub fn plays(&self, rules_version: u16) -> bool {
        self.info.plays(rules_version)
    }

    /// The game's title.
    pub fn title(&self) -> Text {
        Text::new(format!("{}-title", self.info.id))
    }

    /// Starts a game that tracks the secrets of the seats in `known`.
    pub fn start(&self, setup: &Setup, known: &[Seat]) -> Started {
        (self.start)(setup, known)
    }

    /// Makes the game's own checks of a new table's content.
    pub(crate) fn check_for_hosting(&self, text: &str) -> Result<(), ContentError> {
        (self.check)(text)
    }

    /// Plays bots under the referee, on every core. `progress` is called with each count of newly finished
    /// games.
    pub fn simulate(&self, simulation: &Simulation, progress: Progress<'_>) -> Result<Tally, SetupError> {
        (self.simulate)(simulation, progress)
    }

    /// The names of the cheats that a demonstration of the game can use.
    pub fn cheats(&self) -> Vec<&'static str> {
        (self.cheats)()
    }
}

impl std::fmt::Debug for Listing {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.write_str(self.info.id)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::Gamble;

    #[test]
    fn of_two_entries_for_a_game_each_plays_its_own_newest_version() {
        const OLD: &Info = &Info::new("gamble", 2..=4, 1..=1, "", &[]);
        let newer = Listing::of::<Gamble>();
        let games = [newer, Listing { info: OLD, ..newer }];
        for version in [1, 2] {
            assert_eq!(Listing::find(&games, "gamble", version).unwrap().info.rules_version, version);
        }
    }
}
