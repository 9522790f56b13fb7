//! The records in `records/`, which every later release must audit alike.

use super::every_game;
use crate::demo::Demo;
use crate::{Audit, Format, Verdict, audit};
use serde_json::{Map, Value, json};
use std::fs;
use std::path::{Path, PathBuf};
use waxseal_engine::games;

fn folder() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("records")
}

fn verdicts() -> Map<String, Value> {
    serde_json::from_slice(&fs::read(folder().join("verdicts.json")).unwrap()).unwrap()
}

fn verdict(record: &[u8]) -> Value {
    let Audit { verdict, table, head, steps, faults, .. } =
        audit(&every_game().collect::<Vec<_>>(), record).unwrap();
    let faults: Vec<_> = faults
        .iter()
        .map(|fault| json!({"seat": fault.seat, "step": fault.step, "kind": fault.kind}))
        .collect();
    json!({"verdict": verdict, "table": table.to_string(), "head": head.to_string(), "steps": steps, "faults": faults})
}

/// With `WAXSEAL_STORE` set, this stores a record of the newest format if none has that name yet. A stored record is never replaced.
pub fn store(name: &str, record: &[u8]) {
    static ONE_AT_A_TIME: std::sync::Mutex<()> = std::sync::Mutex::new(());
    let (_guard, name) = (ONE_AT_A_TIME.lock().unwrap(), format!("format-{}-{name}.waxseal", Format::NEWEST));
    if std::env::var_os("WAXSEAL_STORE").is_some() && !folder().join(&name).exists() {
        let mut all = verdicts();
        all.insert(name.clone(), verdict(record));
        fs::write(folder().join(name), record).unwrap();
        fs::write(folder().join("verdicts.json"), format!("{:#}\n", Value::Object(all))).unwrap();
    }
}

#[test]
fn every_stored_record_keeps_its_verdict() {
    let verdicts = verdicts();
    for (name, expected) in &verdicts {
        assert_eq!(verdict(&fs::read(folder().join(name)).unwrap()), *expected, "{name}");
    }
    assert!(verdicts.contains_key("pocket-eventful.waxseal"));
}

#[test]
fn every_game_has_a_fair_stored_record_of_the_newest_format() {
    for game in games::all() {
        let name = format!("format-{}-{}.waxseal", Format::NEWEST, game.info().id);
        if !verdicts().contains_key(&name) {
            let demo = Demo::new(*game, *game.info().seats.start().max(&3), 1);
            store(game.info().id, &demo.play().unwrap().record);
        }
        assert_eq!(verdicts()[&name]["verdict"], json!(Verdict::Fair));
    }
}
