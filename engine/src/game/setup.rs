//! The settings with which a game starts.

use super::load::load;
use crate::game::option::{parse_flag, parse_seats};
use crate::{Game, Info, OptionSpec, Options, Seat, SetupError};
use std::sync::Arc;

/// All that a game needs to start.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Setup {
    /// Which version of the game's rules is played.
    pub rules_version: u16,
    /// For each seat, a number that it shares with the seats on the same computer.
    pub computers: Vec<u8>,
    /// The table's options.
    pub options: Options,
    /// The content, as TOML.
    pub content: String,
}

impl Setup {
    /// The newest rules, the built-in content and default options, with each seat on a computer of its own.
    pub fn plain<G: Game>(seats: usize) -> Self {
        Self::of(G::INFO, seats)
    }

    /// As [`Setup::plain`], for a game that is known only by its [`Info`].
    pub fn of(info: &Info, seats: usize) -> Self {
        Self::of_version(info, info.rules_version, seats)
    }

    /// As [`Setup::of`], under that rules version and with its built-in content.
    pub fn of_version(info: &Info, rules_version: u16, seats: usize) -> Self {
        Self {
            rules_version,
            computers: (0..=u8::MAX).take(seats).collect(),
            options: Options::new(),
            content: info.built_in_content(rules_version).to_owned(),
        }
    }

    /// Sets one option.
    pub fn with(mut self, key: &str, value: &str) -> Self {
        self.options.insert(key.to_owned(), value.to_owned());
        self
    }

    /// How many seats there are.
    pub fn seats(&self) -> usize {
        self.computers.len()
    }

    /// Whether a [`Flag`](crate::OptionKind::Flag) option is on.
    pub fn flag(&self, key: &str) -> bool {
        self.options.get(key).and_then(|value| parse_flag(value)).unwrap_or(false)
    }

    /// Whether the table plays without the house rules, by [`OptionSpec::RULES`].
    pub fn classic(&self) -> bool {
        self.one_of(&OptionSpec::RULES) == "classic"
    }

    /// The value of a [`OneOf`](crate::OptionKind::OneOf) option. It is empty if the table's is not in the list.
    pub fn one_of(&self, option: &OptionSpec) -> &'static str {
        option.value(&self.options).unwrap_or_default()
    }

    /// The seats named by a [`Volunteers`](crate::OptionKind::Volunteers) option, or every seat if it names
    /// none.
    pub fn volunteers(&self, key: &str) -> Vec<Seat> {
        self.options
            .get(key)
            .and_then(|value| parse_seats(value, self.seats()))
            .filter(|seats| !seats.is_empty())
            .unwrap_or_else(|| Seat::all(self.seats()).collect())
    }

    /// Checks the version, the table and the content, and returns the rules to start `G` with.
    pub(crate) fn rules<G: Game>(&self) -> Result<Arc<G::Rules>, SetupError> {
        if !G::INFO.plays(self.rules_version) {
            return Err(SetupError::RulesVersion { game: G::INFO.id, version: self.rules_version });
        }
        G::INFO.check_table(self.seats(), &self.options)?;
        let mut rules = load::<G>(&self.content)?;
        G::configure(&mut rules, self);
        Ok(Arc::new(rules))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::Pocket;

    fn refusal(setup: Setup) -> String {
        setup.rules::<Pocket>().err().map(|error| error.to_string()).unwrap_or_default()
    }

    #[test]
    fn a_wrong_table_is_told_what_to_choose() {
        let table = Setup::plain::<Pocket>;
        assert_eq!(refusal(table(8)), "pocket cannot be played with 8 seats: choose 2 to 7");
        assert_eq!(refusal(table(3).with("x", "1")), "pocket has no option \"x\": use first or long");
        assert_eq!(refusal(table(3).with("long", "2")), "the option long cannot be \"2\": give on or off");
        assert!(refusal(table(3).with("first", "3")).contains("seats from 0 to 2"));
    }

    #[test]
    fn an_option_with_a_list_of_values_has_the_first_by_default_and_refuses_others() {
        const BOARD: OptionSpec =
            OptionSpec { key: "board", kind: crate::OptionKind::OneOf(&["old", "new"]) };
        let plain = Setup::plain::<Pocket>(3);
        assert_eq!((plain.classic(), plain.one_of(&BOARD)), (false, "old"));
        let chosen = plain.with("rules", " Classic").with("board", "new");
        assert_eq!((chosen.classic(), chosen.one_of(&BOARD)), (true, "new"));

        let refusal =
            |option: &OptionSpec, value| option.check(value, 3).err().map(|error| error.to_string());
        assert_eq!((refusal(&BOARD, "NEW"), refusal(&OptionSpec::RULES, "house")), (None, None));
        assert_eq!(refusal(&BOARD, "on").unwrap(), "the option board cannot be \"on\": give old or new");
        assert!(refusal(&OptionSpec::RULES, "").unwrap().ends_with("give house or classic"));
    }

    #[test]
    fn with_no_volunteer_everybody_is_one() {
        let setup = Setup::plain::<Pocket>(3);
        assert_eq!(setup.volunteers("first"), [Seat(0), Seat(1), Seat(2)]);
        assert_eq!(setup.with("first", "2, 0,2").volunteers("first"), [Seat(0), Seat(2)]);
    }
}
