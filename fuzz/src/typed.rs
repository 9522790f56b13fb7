//! The fuzz target for what a person types: an address, a name, a title, a skill or an option.

use waxseal_engine::{Options, Skill, games, typed};
use waxseal_node::Address;
use waxseal_protocol::{Name, Title};

/// Gives the text to each parser. What one accepts must be safe to show, and read the same when it is typed again.
pub fn run(input: &[u8]) {
    let text = &*String::from_utf8_lossy(input);
    if let Ok(address) = Address::parse(text) {
        assert_eq!(Address::parse(&address.to_string()), Ok(address));
    }
    if let Ok(name) = text.parse::<Name>() {
        assert_eq!(name.as_str().parse(), Ok(name));
    }
    if let Ok(skill) = text.parse::<Skill>() {
        assert_eq!(skill.to_string().parse(), Ok(skill));
    }
    let line = typed::line(text, Title::LIMIT);
    assert!(line.is_empty() || Title::new(&line).is_ok());
    for shown in [line, typed::escape(text), typed::folded(text)] {
        assert!(shown.chars().all(typed::is_harmless));
    }
    for info in games::all().iter().map(|game| game.info()) {
        for option in info.options {
            let options = Options::from([(option.key.to_owned(), text.to_owned())]);
            let is_accepted = info.check_table(*info.seats.end(), &options).is_ok();
            assert!(!is_accepted || option.values().is_empty() || option.value(&options).is_some());
        }
    }
}

pub fn seeds() -> Vec<Vec<u8>> {
    let addresses = ["192.0.2.1 : 4000", "[fd00::1]:80", "fe80::1", "Anns-Laptop.local"];
    let others = [" Zi\u{304}le \u{202e}\t O", "Hard", "0, 2,2", "lots", "yes", "classic"];
    addresses.into_iter().chain(others).map(Vec::from).collect()
}
