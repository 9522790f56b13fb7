//! `verify` and `replay`.

use crate::memory_table::MemoryTable;
use crate::shell::{Shell, assert_says};
use serde_json::{Value, json};
use std::process::Stdio;
use std::sync::LazyLock;
use waxseal_engine::games;
use waxseal_protocol::demo::Demo;
use waxseal_protocol::{MachineId, Motion, Phase, RECORD_LIMIT};

/// Records of one game, by their names.
static RECORDS: LazyLock<[(&str, Vec<u8>); 4]> = LazyLock::new(|| {
    let mut table = MemoryTable::new("cloister", &["Ann", "Bo", "Cy"], |_| ());
    let incomplete = table.play_until(|status| status.step.0 > 40);
    let fair = table.finish();
    let mut demo = Demo::new(games::find("cloister").unwrap(), 3, 1);
    demo.cheat = Some("other-move".to_owned());
    let (cheated, damaged) = (demo.play().unwrap().record, fair[..fair.len() / 2].to_vec());
    [("fair", fair), ("cheated", cheated), ("incomplete", incomplete), ("damaged", damaged)]
});

/// A shell with `fair.waxseal`, `cheated.waxseal`, `incomplete.waxseal` and `damaged.waxseal`.
pub fn with_records() -> Shell {
    let shell = Shell::new();
    for (name, bytes) in &*RECORDS {
        shell.write(&format!("{name}.waxseal"), bytes);
    }
    shell
}

#[test]
fn a_fair_game_is_explained_in_words_that_agree_with_the_json() {
    let shell = with_records();
    let (text, result) = (shell.run(0, "verify fair.waxseal"), shell.json(0, "verify fair.waxseal"));
    assert_eq!(json!([result["verdict"], result["game"], result["faults"]]), json!(["fair", "cloister", []]));
    assert_ne!(result["winners"], json!([]));
    let (bo, checked) = (&result["players"][1], &result["checked"]);
    assert_eq!(json!([bo["seat"], bo["name"]]), json!([1, "Bo"]));
    for hash in [&result["table"], &result["head"], &bo["key"]] {
        assert_eq!(hash.as_str().unwrap().len(), 64);
    }
    assert_says(
        &text,
        &[
            &format!("{} signed steps", result["steps"]),
            "Verdict: fair",
            &format!("Bo   {}  played fair", bo["fingerprint"].as_str().unwrap()),
            &format!("{} sealed moves", checked["seals"]),
            &format!("{} rolls", checked["rolls"]),
            &format!("{} shuffles", checked["shuffles"]),
            &format!("{} claims", checked["claims"]),
            "Dice beside chance",
            &format!("Check phrase: {}", result["long_phrase"].as_str().unwrap()),
        ],
    );
    assert!(!text.contains("Worth knowing"));
    let words: Vec<_> = result["long_phrase"].as_str().unwrap().split(' ').collect();
    assert_eq!((words.len(), json!(words[..5].join(" "))), (10, result["phrase"].clone()));
    assert_eq!(result["format"], waxseal_protocol::Format::NEWEST.0);

    let counts: Vec<f64> = serde_json::from_value(bo["dice"].clone()).unwrap();
    let row = text.lines().find_map(|line| line.strip_prefix("  Bo ")).unwrap();
    let shown: Vec<f64> = row.split_whitespace().map(|cell| cell.parse().unwrap()).collect();
    let (rolled, pips) =
        (counts.iter().sum::<f64>(), (1..).zip(&counts).map(|(face, n)| f64::from(face) * n).sum::<f64>());
    assert_eq!(shown[..6], counts);
    assert!((shown[6] - rolled / 6.0).abs() < 0.06 && (shown[7] - pips / rolled).abs() < 0.006, "{row}");
}

#[test]
fn an_incomplete_record_says_what_it_lacks_and_blames_nobody() {
    let shell = with_records();
    let text = shell.run(3, "verify incomplete.waxseal");
    assert_says(
        &text,
        &["Verdict: incomplete", "blames nobody", "stops in round", "of Ann, Bo and Cy were never opened"],
    );
    assert!(!text.contains("played fair") && !text.contains("against the truth"), "{text}");
    let result = shell.json(3, "verify incomplete.waxseal");
    assert_eq!(json!([result["ended"], result["unopened"], result["faults"]]), json!([false, [0, 1, 2], []]));
}

#[test]
fn it_shows_who_held_each_seat_and_when() {
    let (shell, mut table) = (Shell::new(), MemoryTable::new("judgement", &["Ann", "Bo", "Cy"], |_| ()));
    table.play_until(|status| status.step.0 > 30);
    table.propose(1, Motion::HandOver(MachineId(1)));
    table.play_until(|status| status.holders[1] == MachineId(2) && status.phase == Phase::Playing);
    table.propose(1, Motion::Return(MachineId(1)));
    shell.write("game.waxseal", table.finish());

    let result = shell.json(0, "verify game.waxseal");
    let [away, back] = &result["tenures"].as_array().unwrap()[3..] else { panic!("{result}") };
    let key = |seat: usize| &result["players"][seat]["key"];
    assert_eq!(json!([away["seat"], away["key"], back["seat"], back["key"]]), json!([1, key(2), 1, key(1)]));
    assert_says(
        &shell.run(0, "verify game.waxseal"),
        &[
            &format!("From step {} (round {}), ", away["step"], away["round"]),
            &format!("a bot on the computer of Cy (key {}) held the seat of Bo.", table.fingerprint(2)),
            &format!("From step {} ", back["step"]),
            "the seat of Bo was back on its own computer",
        ],
    );
}

#[test]
fn a_damaged_file_says_where() {
    let shell = with_records();
    let mut altered = shell.read("fair.waxseal");
    let middle = altered.len() * 3 / 4;
    // Only a byte of a hash, a signature or a body leaves the rest readable, and most bytes are such.
    let places = (middle..middle + 20).map(|at| {
        altered[at] ^= 1;
        shell.write("altered", &altered);
        altered[at] ^= 1;
        shell.run(4, "verify altered")
    });
    assert!(places.into_iter().any(|text| text.contains("altered at step ")));

    shell.write("empty", "");
    shell.write("letter", "Dear Ann,");
    for (file, problem) in
        [("empty", "is empty"), ("letter", "no Waxseal record"), ("damaged.waxseal", "cut short")]
    {
        for command in ["verify", "replay --text", "replay"] {
            assert_says(&shell.run(4, &format!("{command} {file}")), &["Verdict: damaged", problem]);
        }
        let result = shell.json(4, &format!("verify {file}"));
        assert_eq!(
            json!([result["verdict"], result["game"], result["faults"], result.get("format").unwrap()]),
            json!(["damaged", null, [], null])
        );
        assert_says(result["problem"].as_str().unwrap(), &[problem]);
    }
}

#[test]
fn a_file_past_the_limit_is_not_read_to_its_end() {
    let shell = Shell::new();
    shell.write("huge", "WAXSEAL\n");
    std::fs::File::options()
        .write(true)
        .open(shell.path("huge"))
        .unwrap()
        .set_len(RECORD_LIMIT as u64 + 1)
        .unwrap();
    assert_says(&shell.run(4, "verify huge"), &["larger than any record can be"]);
    if cfg!(unix) {
        assert_says(&shell.run(4, "verify /dev/zero"), &["no Waxseal record"]);
    }
}

#[test]
fn a_record_from_a_later_release_is_not_called_damaged() {
    // The format 65535 with no body, and then the SHA-256 of those ten bytes.
    const LATER: &[u8] = b"WAXSEAL\n\xff\xff\
        \x89\xe8\xc5\xfc\x77\x83\x48\x8f\xb7\xce\xbd\xef\x86\x93\x26\xa9\
        \x3e\x8a\x0c\x6c\xbe\x6f\x75\xb9\x73\x14\x7a\xc9\x45\x2a\xb2\x41";
    let shell = Shell::new();
    shell.write("later.waxseal", LATER);
    shell.refuses("verify later.waxseal --json", "update Waxseal");
    shell.refuses("replay later.waxseal --text", "update Waxseal");
}

#[test]
fn several_records_exit_with_the_worst_result() {
    let shell = with_records();
    for (code, files) in [
        (0, "fair fair"),
        (3, "incomplete fair"),
        (2, "incomplete absent"),
        (4, "damaged absent"),
        (1, "cheated damaged"),
    ] {
        let files = files.replace(' ', ".waxseal ") + ".waxseal";
        assert_says(&shell.run(code, &format!("verify {files}")), &["2 files: "]);
    }

    shell.write("older/more/copy.WAXSEAL", shell.read("incomplete.waxseal"));
    shell.write("older/notes.txt", "no record");
    #[cfg(unix)]
    std::os::unix::fs::symlink("..", shell.path("older/circle")).unwrap();
    let list = shell.json(1, "verify .");
    let verdicts: Value = list.as_array().unwrap().iter().map(|entry| entry["verdict"].clone()).collect();
    assert_eq!(verdicts, json!(["cheated", "damaged", "fair", "incomplete", "incomplete"]));
    assert_says(
        &shell.run(3, "verify older"),
        &[
            "incomplete  older",
            "copy.WAXSEAL",
            "Ann, Bo and Cy",
            "1 file: 0 fair, 0 cheated, 1 incomplete, 0 damaged",
        ],
    );
}

#[test]
fn a_replay_has_the_secrets_and_goes_as_far_as_its_record() {
    let shell = with_records();
    let replay = |name| shell.run(0, &format!("replay {name}.waxseal --text"));
    let (fair, incomplete) = (replay("fair"), replay("incomplete"));
    assert_says(
        &fair,
        &[
            "\nsecret   ",
            "has a wish",
            "\nRound 1 ",
            "\nsecret   ",
            " goes from ",
            " * ",
            " win",
            "Verdict: fair",
        ],
    );
    assert_says(
        &replay("cheated"),
        &["has a wish", "\nRound 1 ", "! Seat ", "other than the one", "Verdict: cheated"],
    );

    let in_the_open = |text: &str| -> Vec<String> {
        let story = text.split_once("\nRound 1 ").unwrap().1.split_once("\nVerdict").unwrap().0;
        story.lines().filter(|line| line.starts_with("         ")).map(String::from).collect()
    };
    let (whole, part) = (in_the_open(&fair), in_the_open(&incomplete));
    assert!(!part.is_empty() && part.len() < whole.len() && whole.starts_with(&part), "{incomplete}");
    assert!(!incomplete.contains("\nsecret"), "{incomplete}");
}

#[test]
fn a_closed_pipe_leaves_the_exit_code_alone() {
    let shell = with_records();
    for (code, words) in [
        (1, "verify cheated.waxseal"),
        (4, "verify damaged.waxseal incomplete.waxseal --json"),
        (0, "replay fair.waxseal --text"),
        (0, "demo --seats 2"),
        (0, "games"),
        (0, "content export portal"),
        (0, "simulate --game judgement --games 1"),
    ] {
        let (reader, writer) = std::io::pipe().unwrap();
        drop(reader);
        let mut command = shell.0.command(words, &[]);
        let output =
            command.current_dir(shell.0.folder()).stdout(writer).stderr(Stdio::piped()).output().unwrap();
        assert_eq!(
            (output.status.code(), String::from_utf8_lossy(&output.stderr)),
            (Some(code), "".into()),
            "{words}"
        );
    }
}

#[cfg(target_os = "linux")]
#[test]
fn a_full_disk_under_standard_output_is_no_success() {
    let full = std::fs::File::options().write(true).open("/dev/full").unwrap();
    let output = Shell::new().0.command("content export portal", &[]).stdout(full).output().unwrap();
    assert_eq!(output.status.code(), Some(2));
    assert_says(&String::from_utf8_lossy(&output.stderr), &["standard output cannot be written"]);
}

#[test]
fn what_cannot_be_checked_or_shown_says_what_to_do() {
    let shell = with_records();
    shell.write("bare/notes.txt", "no record");
    shell.refuses("verify", "<FILE>...; see `waxseal verify --help`");
    shell.refuses("verify absent.waxseal", "check its name");
    shell.refuses("verify bare", "there is no .waxseal file in bare");
    shell.refuses("replay absent.waxseal", "check its name");
    shell.refuses("replay bare --text", "bare cannot be read");
    if cfg!(target_os = "linux") {
        shell.refuses("replay fair.waxseal", "add --text");
    }
}
