//! Every word that a player sees is in every language. Only the command line is English alone.

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};
use std::{fs, io};
use syn::visit::{self, Visit};
use walkdir::WalkDir;
use waxseal_engine::{Text, Words, content, games};
use waxseal_node::Notice;

const ROOT: &str = env!("CARGO_MANIFEST_DIR");
const TRANSLATIONS: [&str; 4] = ["de", "lv", "pt", "ru"];
/// The folders whose words a player sees.
const FOLDERS: [&str; 7] = ["engine", "protocol", "report", "node", "net", "gui", "web"];

/// Each message's text, by its id.
type Messages = BTreeMap<String, String>;

/// The files under these folders whose names end so, other than tests and their tools.
fn files(folders: &[&str], ending: &str) -> Vec<PathBuf> {
    let is_product = |entry: &walkdir::DirEntry| {
        let stem = entry.path().file_stem().unwrap_or_default();
        ["tests", "testing", "harness", "examples", "node_modules", "pocket"].iter().all(|name| stem != *name)
    };
    let entries = folders
        .iter()
        .flat_map(|folder| WalkDir::new(Path::new(ROOT).join(folder)).into_iter().filter_entry(is_product));
    let files: Vec<_> = entries
        .map(|entry| entry.unwrap().into_path())
        .filter(|path| path.to_string_lossy().ends_with(ending))
        .collect();
    assert!(!files.is_empty(), "no file ends in {ending}");
    files
}

fn parse(source: &str) -> Messages {
    let (mut messages, mut current) = (Messages::new(), String::new());
    for line in source.lines().filter(|line| !line.starts_with('#')) {
        if let Some((id, text)) = line.split_once('=')
            && line.starts_with(|c: char| c.is_ascii_alphabetic())
        {
            current = id.trim().to_owned();
            assert!(messages.insert(current.clone(), text.to_owned()).is_none(), "{current} is there twice");
        } else if let Some(text) = messages.get_mut(&current) {
            *text += line;
        }
    }
    messages
}

fn messages(folders: &[&str], language: &str) -> Messages {
    let sources =
        files(folders, &format!("{language}.ftl")).into_iter().map(|path| fs::read_to_string(path).unwrap());
    parse(&sources.collect::<Vec<_>>().join("\n"))
}

fn variables(text: &str) -> BTreeSet<String> {
    let name = |rest: &str| rest.chars().take_while(|&c| c.is_ascii_alphanumeric() || c == '_').collect();
    text.split('$').skip(1).map(name).collect()
}

/// Whether two words in Latin letters stand side by side, as they do in English and in no list of keys.
fn has_latin_phrase(text: &str) -> bool {
    let is_word = |word: &str| !word.is_empty() && word.chars().all(|c| c.is_ascii_lowercase());
    text.split(' ')
        .collect::<Vec<_>>()
        .array_windows()
        .any(|[first, second]| is_word(first) && is_word(second.trim_end_matches([',', '.', ':'])))
}

/// Lists the ways in which a translation does not match the English.
fn faults(english: &Messages, other: &Messages) -> Vec<String> {
    let missing = english.keys().filter(|id| !other.contains_key(*id)).map(|id| format!("{id} is missing"));
    let wrong = other.iter().filter_map(|(id, text)| {
        let Some(original) = english.get(id) else { return Some(format!("{id} is not in English")) };
        if variables(text).contains("english") || (text == original && has_latin_phrase(text)) {
            return Some(format!("{id} is not translated"));
        }
        variables(text)
            .difference(&variables(original))
            .next()
            .map(|name| format!("{id} is not given ${name}"))
    });
    missing.chain(wrong).collect()
}

#[test]
fn every_language_has_every_message() {
    // The window loads the first folders' messages together, so no id may be in two of them.
    for folders in
        [&["engine", "protocol", "node", "gui"][..], &["engine", "protocol", "node", "report"], &["web"]]
    {
        let english = messages(folders, "en");
        for language in TRANSLATIONS {
            assert_eq!(faults(&english, &messages(folders, language)), [""; 0], "in {language}");
        }
    }
}

#[test]
fn a_faulty_translation_is_found() {
    let english = parse("a = { $x }\nb = B\nd = Not yet done.\ne = { $english }\nf = Waxseal");
    let found =
        faults(&english, &parse("a =\n  { $y }\nc = C\nd = Not yet done.\ne = ({ $english })\nf = Waxseal"));
    assert_eq!(
        found,
        [
            "b is missing",
            "a is not given $y",
            "c is not in English",
            "d is not translated",
            "e is not translated"
        ]
    );
}

/// A source file up to its tests, with no comments and no white space.
fn code(path: &Path) -> String {
    let source = fs::read_to_string(path).unwrap();
    let lines = source.split("#[cfg(test)]\nmod tests {").next().unwrap().lines();
    lines.filter(|line| !line.trim().starts_with("//")).flat_map(str::split_whitespace).collect()
}

#[test]
fn every_message_that_the_code_names_exists() {
    let english: Messages = ["engine", "protocol", "report", "node", "gui", "words"]
        .iter()
        .flat_map(|folder| messages(&[folder], "en"))
        .collect();
    for path in files(&[&FOLDERS[..], &["src"]].concat(), ".rs") {
        let code = code(&path);
        let calls = ["text!(", ".word(", "refusal("].into_iter().flat_map(|call| code.split(call).skip(1));
        for (id, _) in calls.filter_map(|rest| rest.strip_prefix('"')?.split_once('"')) {
            assert!(
                !id.starts_with(char::is_alphabetic) || english.contains_key(id),
                "{} says {id}",
                path.display()
            );
        }
    }
}

/// Whether code puts an error's English into a message, other than as `$english`, which no translation shows.
fn quotes_an_error(code: &str) -> bool {
    let code = code.replace("english=error.", "");
    ["error", "mistake", "why", "cause"].iter().any(|name| {
        let in_message =
            |call: &str| call.split(';').next().unwrap().contains(&format!("={name}.to_string()"));
        code.contains(&format!("Text::plain({name}")) || code.split("text!(").skip(1).any(in_message)
    })
}

#[test]
fn no_message_is_given_an_errors_english() {
    for path in files(&FOLDERS, ".rs") {
        assert!(!quotes_an_error(&code(&path)), "{}: use the error's text(), or `cause`", path.display());
    }
    assert!(
        quotes_an_error("text!(\"a\",cause=error.to_string())")
            && quotes_an_error("Text::plain(why.to_string())")
    );
}

/// Counts the places where a check of content says what it expected with a string, in place of a message.
#[derive(Default)]
struct PlainExpectations(usize);

impl PlainExpectations {
    fn of(source: &str) -> usize {
        let mut found = Self::default();
        found.visit_file(&syn::parse_file(source).unwrap());
        found.0
    }

    fn check(&mut self, expected: &syn::Expr) {
        match expected {
            syn::Expr::Lit(_) => self.0 += 1,
            syn::Expr::Macro(call) if call.mac.path.is_ident("format") => self.0 += 1,
            syn::Expr::Reference(reference) => self.check(&reference.expr),
            _ => {}
        }
    }
}

impl Visit<'_> for PlainExpectations {
    fn visit_expr_call(&mut self, call: &syn::ExprCall) {
        if matches!(&*call.func, syn::Expr::Path(function) if function.path.segments[0].ident == "Mistake") {
            self.check(call.args.last().unwrap());
        }
        visit::visit_expr_call(self, call);
    }

    fn visit_local(&mut self, local: &syn::Local) {
        if let (syn::Pat::Ident(name), Some(value)) = (&local.pat, &local.init)
            && name.ident == "expected"
        {
            self.check(&value.expr);
        }
        visit::visit_local(self, local);
    }
}

#[test]
fn every_built_in_check_of_content_speaks_in_messages() {
    for path in files(&["engine/src/games"], ".rs") {
        assert_eq!(PlainExpectations::of(&fs::read_to_string(&path).unwrap()), 0, "{}", path.display());
    }
    let source =
        r#"fn f() { let expected = format!("x"); Mistake::new("a", "x"); Mistake::new("a", text!("x")); }"#;
    assert_eq!(PlainExpectations::of(source), 2);
}

/// Says a text in every language, and checks that the Russian has no English in it.
struct Speakers([Words; 4]);

impl Speakers {
    fn new() -> Self {
        Self(TRANSLATIONS.map(|tag| Words::new(tag, &[waxseal_node::WORDS, waxseal_protocol::WORDS])))
    }

    #[track_caller]
    fn say(&self, text: &Text) -> String {
        let [.., russian] = self.0.each_ref().map(|words| words.try_say(text).unwrap());
        assert!(!has_latin_phrase(&russian), "{russian}");
        russian
    }
}

#[test]
fn whatever_is_done_to_a_content_file_its_mistake_is_translated() {
    let (speakers, mut problems) = (Speakers::new(), BTreeSet::new());
    for game in games::all() {
        let (file, mut keys) = (game.info().content, BTreeSet::new());
        for line in file.lines().filter(|line| !line.starts_with('#')) {
            let Some((key, _)) = line.split_once(" = ").filter(|(key, _)| keys.insert(*key)) else {
                continue;
            };
            let values =
                ["0", "99", "999", "1.5", "\"\"", "\"x\"", "“x”", "[]", "[0]", "{}", "true", "1999-12-31"];
            let changes = values.map(|value| format!("{key} = {value}"));
            let renamed = format!("x{line}");
            for changed in changes.iter().chain([&renamed, &String::new(), &line.replace(['1', '2'], "9")]) {
                let changed = file.replacen(&format!("\n{line}\n"), &format!("\n{changed}\n"), 1);
                if let Err(mistake) =
                    content::clean(changed.as_bytes()).and_then(|text| game.check_content(&text))
                {
                    speakers.say(&mistake.text());
                    problems.insert(speakers.say(&mistake.problem).replace(|c: char| c.is_ascii(), ""));
                }
            }
        }
    }
    assert!(problems.len() > 50, "only {} kinds of mistake were made", problems.len());
}

#[test]
fn every_error_of_the_system_is_translated() {
    let (speakers, address) = (Speakers::new(), "127.0.0.1:1".parse().unwrap());
    let errors = (1..200).map(io::Error::from_raw_os_error).chain([io::Error::other("in plain words")]);
    for error in errors {
        let cause = waxseal_node::cause(&error);
        assert!(!speakers.say(&cause).contains(|c: char| c.is_ascii_alphabetic()), "{error}");
        speakers.say(&Notice::disk(Path::new("1"), &error).text());
        speakers.say(&Notice::CannotServe { address, cause }.text());
        speakers.say(&Notice::no_network(error).text());
    }
    assert_eq!(speakers.say(&waxseal_node::cause(&io::ErrorKind::AddrInUse.into())), "адрес уже занят");
}
