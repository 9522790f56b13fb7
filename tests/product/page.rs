//! `verify --html`, and other people's text in the page, the terminal and file names.

use crate::memory_table::MemoryTable;
use crate::shell::{Shell, assert_plain, assert_says};
use crate::verify::with_records;
use base64::prelude::{BASE64_STANDARD, Engine};
use waxseal_protocol::Title;

fn page(shell: &Shell, code: i32, record: &str) -> String {
    assert_says(
        &shell.run(code, &format!("verify {record} --html page.html")),
        &["Verdict: ", "Page: page.html"],
    );
    let page = String::from_utf8(shell.read("page.html")).unwrap();
    assert_plain(&page);
    page
}

/// Returns every value of an attribute in the page.
fn values<'a>(page: &'a str, attribute: &str) -> Vec<&'a str> {
    page.split(&format!(" {attribute}=\"")).skip(1).map(|rest| rest.split('"').next().unwrap()).collect()
}

fn decode(address: &str) -> Vec<u8> {
    BASE64_STANDARD.decode(address.split_once(";base64,").unwrap().1).unwrap()
}

#[test]
fn a_page_holds_the_whole_game_and_needs_nothing_else() {
    let shell = with_records();
    let (page, result) = (page(&shell, 0, "fair.waxseal"), shell.json(0, "verify fair.waxseal"));
    let [phrase, key] =
        [&result["long_phrase"], &result["players"][2]["fingerprint"]].map(|text| text.as_str().unwrap());
    assert_says(
        &page,
        &["<h2>fair</h2>", phrase, "Cy", key, "<img ", "Moments", "sealed moves", "averaging", "has a wish"],
    );

    let [picture] = values(&page, "src")[..] else { panic!("there is not just one picture") };
    assert!(decode(picture).starts_with(b"\x89PNG"));
    let links = values(&page, "href");
    let (record, moments) = links.split_last().unwrap();
    assert!(decode(record) == shell.read("fair.waxseal"));
    let places = values(&page, "id");
    assert!(!moments.is_empty() && moments.iter().all(|link| places.contains(&link.trim_start_matches('#'))));
    assert!(!page.contains("<script") && !page.contains("url(") && !page.contains("://"));
}

#[test]
fn every_verdict_has_a_page_and_a_lie_leads_to_its_place() {
    let shell = with_records();
    let cheated = page(&shell, 1, "cheated.waxseal");
    let place = values(&cheated, "href")[0].trim_start_matches('#');
    assert_says(
        &cheated,
        &["<h2>cheated</h2>", "cheated at step", &format!("id=\"{place}\" class=\"lie\">Seat ")],
    );
    assert_says(&cheated, &["The board just before the lie", "<img "]);
    assert_says(&page(&shell, 3, "incomplete.waxseal"), &["<h2>incomplete</h2>", "never opened", "Round 1"]);
    assert_says(&page(&shell, 4, "damaged.waxseal"), &["<h2>damaged</h2>", "cut short"]);
}

#[test]
fn a_page_never_replaces_a_record() {
    let shell = with_records();
    let record = shell.read("incomplete.waxseal");
    shell.write("renamed", &record);
    shell.refuses("verify --html incomplete.waxseal damaged.waxseal", "is another kind of file");
    shell.refuses("verify renamed --html renamed", "is the file to verify");
    assert!(shell.read("incomplete.waxseal") == record && shell.read("renamed") == record);
    shell.refuses("verify . --html page.html", "give --html a single record");
    shell.refuses("verify damaged.waxseal --html absent/page.html", "give --html another file");
}

#[test]
fn names_titles_options_and_content_stay_text() {
    let shell = Shell::new();
    let content = shell.run(0, "content export judgement").replace("\"Business\"", "\"<iframe src=x>\"");
    let names =
        ["<script>alert(1)</script", "../../up\n\u{1b}[2J\u{202e}", "\" onclick=\"x{ $n }", "&lt;שלום"];
    let mut table = MemoryTable::new("judgement", &names, |terms| {
        terms.title = Title::new("</title><iframe>../x").unwrap();
        terms.options.insert("first".to_owned(), "\r\n\u{85}\u{2028}1".to_owned());
        terms.content = content;
    });
    shell.write("game.waxseal", table.finish());

    let page = page(&shell, 0, "game.waxseal");
    for markup in ["<script", "<iframe", "\" onclick"] {
        assert!(!page.contains(markup), "{markup}");
    }
    assert_says(
        &page,
        &[
            "&lt;/title&gt;",
            "&lt;script&gt;",
            "&quot; onclick=&quot;x{ $n }",
            "&amp;lt;שלום",
            "&lt;iframe src=x&gt;",
        ],
    );
    let [name] = values(&page, "download")[..] else { panic!("there is not just one download") };
    assert!(name.chars().all(|c| c.is_ascii_alphanumeric() || "-.".contains(c)), "{name}");

    // The shell checks all that is printed for harmful characters.
    assert_says(&shell.run(0, "verify game.waxseal"), &["../../up [2J", r"first=\r\n\u{85}\u{2028}1"]);
    assert_says(&shell.run(0, "replay game.waxseal --text"), &["<iframe src=x>"]);
    assert_eq!(shell.json(0, "verify game.waxseal")["options"]["first"], "\r\n\u{85}\u{2028}1");
}

#[cfg(unix)]
#[test]
fn a_file_name_or_an_argument_cannot_steer_the_terminal() {
    const NAME: &str = "a\nfair \u{1b}[2J\u{9b}\u{202e}.waxseal";
    const SHOWN: &str = r"a\nfair \u{1b}[2J\u{9b}\u{202e}.waxseal";
    let shell = Shell::new();
    assert_says(&shell.run_with("verify", &[NAME]).err, &[SHOWN, "cannot be read"]);
    for words in
        ["", "demo --seats", "demo --game", "demo --cheat", "content check", "simulate --game portal --skill"]
    {
        let output = shell.run_with(words, &[NAME]);
        assert_eq!((output.code, output.err.lines().count()), (2, 1), "{words}: {}", output.err);
    }
    shell.write(NAME, "");
    assert_says(&shell.run(4, "verify ."), &["damaged", SHOWN]);
    assert_eq!(shell.json(4, "verify .")[0]["file"], format!("./{NAME}"));
}
