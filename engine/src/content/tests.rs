use super::*;
use crate::authoring::{export, game_of};
use crate::game::load::load;
use crate::testing::Pocket;
use crate::words::english;
use crate::{Listing, Words, games};
use unicode_normalization::UnicodeNormalization;

const GOOD: &str =
    "game = \"pocket\"\nversion = 1\n[[suits]]\nname = \"Zīle\"\n[[suits]]\nname = \"Кубок\"\n";

fn refusal(text: &str) -> String {
    load::<Pocket>(text).err().map(|error| error.to_string()).unwrap_or_default()
}

#[test]
fn a_file_gives_the_same_text_however_it_was_saved() {
    let windows = format!("\u{feff}{}", GOOD.replace('\n', "\r\n"));
    let little: Vec<u8> = windows.encode_utf16().flat_map(u16::to_le_bytes).collect();
    let big: Vec<u8> = windows.encode_utf16().flat_map(u16::to_be_bytes).collect();
    let decomposed: String = GOOD.nfd().collect();
    for file in [windows.as_bytes(), &little, &big, decomposed.trim_end().as_bytes()] {
        assert_eq!(clean(file).as_deref(), Ok(GOOD));
    }
}

#[test]
fn a_file_that_is_not_unicode_is_refused_with_its_line() {
    let refusal = |file: &[u8]| clean(file).unwrap_err().to_string();
    assert_eq!(refusal(b"ab\n\xe9t\xe9"), "line 2: expected Unicode text: save the file as UTF-8");
    assert_eq!(refusal(b"\xff\xfea\0b"), "line 1: expected Unicode text: save the file as UTF-8");
    let unmarked: Vec<u8> = "a = 1".encode_utf16().flat_map(u16::to_le_bytes).collect();
    assert!(Document::parse(&clean(&unmarked).unwrap()).is_err(), "UTF-16 needs its byte order mark");
}

#[test]
fn a_mistake_gets_its_line_and_field() {
    assert_eq!(refusal(GOOD), "");
    assert_eq!(
        refusal(&format!("{GOOD}colour = 1\n")),
        "line 7, suits[1].colour: unknown key; expected name"
    );
    assert_eq!(
        refusal(&GOOD.replace("\"Кубок\"", "3")),
        "line 6, suits[1].name: expected text in quotes, not 3"
    );
    assert_eq!(
        refusal(&GOOD.replace("Кубок", "Zīle")),
        "line 6, suits[1].name: expected a name that no other suit has"
    );
    assert_eq!(refusal(&GOOD.replace("pocket", "chess")), "line 1, game: expected \"pocket\"");
    assert!(refusal(&GOOD.replace("= 1", "= 2")).ends_with("update Waxseal"));
    assert!(refusal(&GOOD.replace("Кубок", "\\u001b[2J")).starts_with("line 6, suits[1].name"));
    assert!(refusal(&GOOD.replace("\"Zīle\"", "\"Zīle")).starts_with("line 4"));
}

#[test]
fn content_past_the_limit_is_refused() {
    assert_eq!(refusal(&"#".repeat(LIMIT + 1)), "line 1: expected at most 256 KiB of content");
    assert!(clean(&vec![b'#'; 4 * LIMIT + 1]).is_err());
}

/// Checks a game's exported file with the first `from` changed to `to`, and returns the error. The error
/// must name the line that was changed.
#[track_caller]
fn complaint(game: &str, from: &str, to: &str) -> String {
    let words = Words::new("en", &[]);
    let file = export(games::find(game).unwrap().info(), &words);
    let changed = 1 + file[..file.find(from).unwrap()].matches('\n').count();
    let text = clean(file.replacen(from, to, 1).as_bytes()).unwrap();
    let error = game_of(&text).and_then(|game| game.check_content(&text)).unwrap_err();
    assert_eq!(error.line, changed, "{error}");
    format!("{}: {}", error.field, english(&error.problem))
}

#[test]
fn nothing_in_a_file_is_dropped_in_silence() {
    assert_eq!(
        complaint("cloister", "catches = [", "catches = [1, "),
        "catches: expected a list of 6, not 7"
    );
    assert_eq!(
        complaint("manor", "passages = [[", "passages = [[\"b\", "),
        "passages[0]: expected a list of 2, not 3"
    );
    assert_eq!(
        complaint("judgement", "then = { coins = 3 }\n\n[[turn_cards]]", "then = [3, 0]\n\n[[turn_cards]]"),
        "turn_cards[0].then: expected a table in { }, not a list"
    );
    let surplus = complaint("portal", "kind = \"ward\"", "kind = \"ward\", range = 3");
    assert!(surplus.ends_with("effect.range: unknown key; expected kind"), "{surplus}");
}

#[test]
fn a_wrong_value_is_explained_in_a_writers_words() {
    let coins = |to: &str| complaint("judgement", "coins = 48", &format!("coins = {to}"));
    for (written, found) in [
        ("300", "300"),
        ("\"48\"", "\"48\""),
        ("48.0", "a number with a decimal point"),
        ("99999999999999999999", "so large a number"),
        ("1999-12-31", "a date or a time"),
    ] {
        assert_eq!(
            coins(written),
            format!("numbers.coins: expected a whole number from 0 to 255, not {found}")
        );
    }
    let to = |to: &str| complaint("judgement", "{ most = \"supporters\" }", to).replace("turn_cards[0].", "");
    assert_eq!(to("\"best\""), "to: expected most, fewest, reached or did, not \"best\"");
    assert_eq!(to("\"most\""), "to: expected { most = … }, not \"most\"");
    assert_eq!(
        to("{ most = \"coins\", did = \"coin\" }"),
        "to: expected just one of most, fewest, reached or did"
    );
    assert_eq!(to("{ reached = { count = 2 } }"), "to.reached.of: expected this key, but it is missing");
    assert_eq!(to("{ did = { coin = 1 } }"), "to.did: expected \"coin\", not a table");
}

#[test]
fn a_word_processors_marks_are_refused_with_their_line() {
    let name = |to| complaint("judgement", "name = \"Business\"", to);
    assert!(name("name = “Business”").starts_with("name: string values must be quoted"));
    assert!(name("name\u{a0}= \"Business\"").contains("invalid unquoted key"));
    assert!(complaint("judgement", "coins = -3", "coins = −3").starts_with("coins: "));
}

#[test]
fn a_file_names_its_game_and_an_unknown_game_or_message_is_refused() {
    let words = Words::new("en", &[]);
    let manor = games::find("manor").unwrap().info().content.replacen("\"manor\"", "\"Manor\"", 1);
    assert_eq!(game_of(&manor).unwrap().info().id, "manor");
    assert!(
        complaint("manor", "\"manor\"", "\"chess\"").starts_with("game: expected one of cloister, manor")
    );
    for unknown in ["\"@judgement-busyness\"", "\" @judgement-busyness \""] {
        assert_eq!(
            complaint("judgement", "\"Business\"", unknown),
            "name: expected your own words or a built-in message, but there is no @judgement-busyness"
        );
    }
    assert_eq!(words.say(&Label::try_from("@dave".to_owned()).unwrap().text()), "@dave");
}

#[test]
fn a_long_key_over_a_long_list_costs_little_and_is_quoted_briefly() {
    let file = format!("{GOOD}{} = [{}]", "k".repeat(LIMIT / 2), "1,".repeat(LIMIT / 5));
    let refusal = refusal(&file);
    assert!(refusal.starts_with("line 7, suits[1].kkk") && refusal.len() < 200, "{}", refusal.len());
}

/// Cleans and loads a file whose second suit is written so, and returns that suit's name.
fn second_suit(written: &str) -> Result<String, String> {
    let text = clean(GOOD.replace("\"Кубок\"", written).as_bytes()).unwrap();
    let suits = load::<Pocket>(&text).map_err(|error| error.to_string())?;
    Ok(suits[1].as_written().to_owned())
}

#[test]
fn a_string_is_composed_once_it_is_parsed() {
    assert_eq!(second_suit(r#""Ka\u0304rs \"\\ \t1""#).unwrap(), "Kārs \"\\ 1");
    assert_eq!(second_suit("'Ka\u{304}rs \\u0304'").unwrap(), "Kārs \\u0304");
    assert_eq!(second_suit("\"a\\n\u{303}b\"").unwrap(), "a \u{303}b");
    assert!(second_suit(r#""Zi\u0304le""#).unwrap_err().ends_with("a name that no other suit has"));
}

#[test]
fn composing_a_long_string_moves_no_line() {
    let long = "\"\"\"\nKa\u{304}rs\n  un \\\n  Ko\"\"\"";
    assert_eq!(second_suit(long).unwrap(), "Kārs un Ko");
    assert!(second_suit(&format!("{long}\ncolour = 1")).unwrap_err().starts_with("line 10, suits[1].colour"));
}

#[test]
fn a_name_that_cannot_be_seen_or_told_apart_is_refused_for_a_new_table_and_loads_in_a_record() {
    let invisible = "line 6, name: expected text that can be seen, not only invisible characters";
    let alike = "line 6, name: expected a name that cannot be mistaken for \"Zīle\"";
    for (name, refused) in [
        ("\u{200b}", invisible),
        ("\u{3164} \u{ad}", invisible),
        ("\u{2800}", invisible),
        ("Zīl\u{435}", alike),
        ("Zī1e", alike),
        ("Zī\u{200d}le", alike),
        ("Zi\\u0304le", alike),
    ] {
        let text = GOOD.replace("Кубок", name);
        assert_eq!(
            Listing::of::<Pocket>().check_content(&text).unwrap_err().to_string(),
            refused,
            "{name:?}"
        );
        assert_eq!(refusal(&text), "", "{name:?}");
    }
    for name in ["Zile", "ZĪLE", "👩\u{200d}🍳"] {
        assert_eq!(Listing::of::<Pocket>().check_content(&GOOD.replace("Кубок", name)), Ok(()), "{name}");
    }
}

#[test]
fn answers_and_built_in_names_have_look_alikes_too_but_a_repeat_is_for_the_game_to_judge() {
    let check = |game: &str, changes: &[(&str, &str)]| {
        let game = games::find(game).unwrap();
        let mut text = game.info().content.to_owned();
        for (from, to) in changes {
            assert!(text.contains(from), "{from}");
            text = text.replacen(from, to, 1);
        }
        game.check_content(&text).map_err(|error| english(&error.problem))
    };
    assert_eq!(check("cloister", &[("@cloister-room-belfry", "@cloister-room-library")]), Ok(()));
    assert_eq!(
        check("cloister", &[("@cloister-room-belfry", "Libr\u{430}ry")]).unwrap_err(),
        "expected a name that cannot be mistaken for \"@cloister-room-library\""
    );
    let answers = [("@judgement-business-1a", "Yes"), ("@judgement-business-1b", "Y\u{435}s")];
    assert_eq!(
        check("judgement", &answers).unwrap_err(),
        "expected a text that cannot be mistaken for \"Yes\""
    );
}
