use super::*;
use crate::{Simulation, Skills};

fn refusal(from: &str, to: &str) -> String {
    refusal_of(Manor::INFO.built_in_content(1), from, to)
}

fn refusal_of(content: &str, from: &str, to: &str) -> String {
    assert!(content.contains(from), "{from}");
    let error = crate::game::load::load::<Manor>(&content.replacen(from, to, 1)).err().expect(to);
    format!("{}: {}", error.field, crate::words::english(&error.problem))
}

#[test]
fn the_weapons_in_play_are_a_possible_number_for_each_table() {
    for (counts, expected) in [
        ("[11, 12, 12]", "weapons_in_play: expected a number each for 3, 4, 5 and 6 players"),
        ("[11, 13, 12, 11]", "weapons_in_play[1]: expected 2 to 12 weapons"),
        ("[11, 12, 12, 1]", "weapons_in_play[3]: expected 2 to 12 weapons"),
    ] {
        assert_eq!(refusal_of(Manor::INFO.content, "[11, 12, 12, 11]", counts), expected);
    }
}

#[test]
fn each_mistake_is_refused_with_its_place() {
    for (from, to, expected) in [
        (
            "{ name = \"@manor-judge\", icon = \"judge\", power = \"two_answers\" },",
            "",
            "suspects: expected 6",
        ),
        ("\"two_answers\"", "\"afar\"", "suspects[5].power: expected a power that no other"),
        (
            "weapons = [",
            &format!("weapons = [{}", "{ name = \"x\" },".repeat(4)),
            "weapons: expected 2 to 12",
        ),
        (
            "rooms = [",
            &format!("rooms = [{}", "{ letter = \"x\", name = \"x\" },".repeat(4)),
            "rooms: expected 2 to 12",
        ),
        (
            "rooms = [",
            "rooms = [{ letter = \"x\", name = \"x\" },",
            "rooms[0].letter: expected a letter that is on",
        ),
        ("@manor-cane", "@manor-bust", "weapons[8].name: expected a name that no other"),
        ("@manor-cane", &"x".repeat(25), "weapons[8].name: expected at most 24"),
        ("\"captain\"", "\"captian\"", "suspects[0].icon: expected no icon, or one of captain, dowager"),
        ("letter = \"i\"", "letter = \"a\"", "rooms[8].letter: expected a letter that no other"),
        ("letter = \"i\"", "letter = \"v\"", "rooms[8].letter: expected a letter from a to z"),
        ("aaaaaa#1bb", &"#".repeat(20), "map: expected 1 to 24 rows of 1 to 32"),
        ("#...^.", "#..^.", "map[5]: expected 25 squares"),
        ("#...^.", "#.é.^.", "map[5]: expected one of . ? # ~"),
        ("#...^.", "#...v.", "map[5]: expected an arrow that points into a room or the pool, in column 5"),
        ("6.?...", "<.?...", "map[6]: expected an arrow"),
        ("#...^.", "#.....", "map[0]: expected a door"),
        ("#...^.", "#a..^.", "map[0]: expected each room and the pool to be one rectangle"),
        ("6.?...", "..?...", "map: expected one square marked 6"),
        ("6.?...", "6#?...", "map[6]: expected corridor that is joined to the rest, in column 1"),
        ("[\"c\", \"h\"]", "[\"c\", \"a\"]", "passages[1]: expected the letters of two rooms"),
        ("[\"c\", \"h\"]", "[\"c\", \"b\"]", "passages[1]: expected two corner rooms"),
        ("clocks = 8", "clocks = 13", "intrigue.clocks: expected 0 to 12"),
        ("steps = 6", "steps = 0", "intrigue.second_wind_steps: expected a number from 1 to 12"),
        ("linger = 2", "linger = 5", "intrigue.keepers: expected at most 4"),
    ] {
        let refusal = refusal(from, to);
        assert!(refusal.starts_with(expected), "{refusal}");
    }
}

/// The smallest content that is allowed, with this map.
fn cottage(map: &str, intrigue: &str) -> Setup {
    let suspects = Manor::INFO.content.lines().filter(|line| line.contains("power = ")).collect::<String>();
    let content = format!(
        "game = 'manor'\nversion = 1\nmap = {map}\nsuspects = [{suspects}]\n\
         weapons = [{{ name = 'Axe' }}, {{ name = 'Rope' }}]\n\
         rooms = [{{ letter = 'a', name = 'Attic' }}, {{ letter = 'b', name = 'Barn' }}]\n\
         intrigue = {{ second_wind_steps = 1, {intrigue} }}\n"
    );
    Setup { content, ..Setup::plain::<Manor>(6) }
}

#[test]
fn a_house_that_could_not_be_played_in_is_refused() {
    let refusal = |setup: Setup| setup.rules::<Manor>().err().unwrap().to_string();
    assert!(refusal(cottage("['a<123456>b']", "clocks = 1, keepers = {}")).contains("a pool"));
    assert!(
        refusal(cottage("['a<123456v>b', '########~##']", "clocks = 0, keepers = {}"))
            .contains("at least one")
    );
    let far = "['a<123456v???????????????>b', '########~#################']";
    assert!(refusal(cottage(far, "clocks = 1, keepers = {}")).contains("within 60 steps"));
}

#[test]
fn the_smallest_house_is_played_to_the_end() {
    for intrigue in ["clocks = 1, keepers = {}", "clocks = 0, keepers = { linger = 1 }"] {
        for skill in Skill::ALL {
            let setup = cottage("['a<123v456?>b', '#####~######']", intrigue);
            let simulation = Simulation { setup, skills: Skills::BySeat(vec![skill]), games: 10, seed: 0 };
            assert_eq!(simulation.run::<Manor>(&|_| ()).unwrap().unfinished, 0, "{skill}, {intrigue}");
        }
    }
}
