//! The fuzz target for a content file.

use waxseal_engine::{Listing, Setup, Simulation, Skill, Skills, Words, authoring, content, games};

/// Content that a new table accepts must play to an end. A record may hold more than that, under any version of the
/// rules, and none of it may cause a panic.
pub fn run(input: &[u8]) {
    let Ok(text) = content::clean(input) else { return };
    let Ok(game) = authoring::game_of(&text) else { return };
    let (info, is_accepted) = (game.info(), game.check_content(&text).is_ok());
    let seats = info.seats.clone().cycle().nth(text.len() % 12).unwrap_or_default();
    let version = if text.len() % 5 == 0 { info.oldest_rules_version } else { info.rules_version };
    let setup = Setup { content: text, ..Setup::of_version(info, version, seats) };
    let simulation = Simulation::new(setup, Skills::BySeat(vec![Skill::Easy, Skill::Random]), 1);
    let unfinished = game.simulate(&simulation, &|_| ()).map(|tally| tally.unfinished);
    if is_accepted && version == info.rules_version {
        assert_eq!(unfinished, Ok(0));
    }
}

/// Each game's content of today, exported and of earlier releases. Comments are left out, since a change to
/// one finds nothing.
pub fn seeds() -> Vec<Vec<u8>> {
    let words = Words::new("en", &[]);
    let versions = |game: &Listing| {
        let earlier = game.info().earlier_content.iter().map(|earlier| earlier.text.to_owned());
        [game.info().content.to_owned(), authoring::export(game.info(), &words)].into_iter().chain(earlier)
    };
    let bare =
        |text: String| text.split_inclusive('\n').filter(|line| !line.starts_with("# ")).collect::<String>();
    let mut seeds: Vec<_> =
        games::all().iter().flat_map(versions).map(|text| bare(text).into_bytes()).collect();
    let accents = "\u{feff}game = \"manor\"\r\nname = \"\"\"Zi\\u0304le\r\n\\\"\"\"\"\r\n";
    seeds.extend([accents.into(), accents.encode_utf16().flat_map(u16::to_le_bytes).collect()]);
    seeds
}

/// The content of the one game that has an editor.
pub fn draft_seeds() -> Vec<Vec<u8>> {
    seeds()
        .into_iter()
        .filter(|seed| String::from_utf8_lossy(seed).contains("game = \"judgement\""))
        .collect()
}
