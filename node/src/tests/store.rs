use super::*;
use crate::testing::{MemoryStorage, key, seeded_entropy};
use std::path::Path;
use std::sync::Arc;

fn open(storage: &MemoryStorage, seed: u64) -> Result<Profile, Notice> {
    Profile::open(Arc::new(storage.clone()), Path::new(ROOT), &mut seeded_entropy(seed))
}

#[test]
fn a_second_copy_gets_a_key_of_its_own_and_keeps_it() {
    let storage = MemoryStorage::default();
    let (first, second) = (open(&storage, 1).unwrap(), open(&storage, 2).unwrap());
    assert_eq!([&first, &second].map(|profile| profile.preferred_ports(true)), [vec![DEFAULT_PORT], vec![]]);
    let seed = second.key.seed;
    assert_ne!(first.key.seed, seed);
    drop(second);
    assert_eq!(open(&storage, 3).unwrap().key.seed, seed);
}

#[test]
fn corrupt_settings_are_set_aside_and_the_key_stays() {
    let storage = MemoryStorage::default();
    let seed = open(&storage, 0).unwrap().key.seed;
    for number in 1..=2 {
        let text = format!("name = 'Ann'\ntext_size = '{number}'\nmuted = true").into_bytes();
        storage.replace(&path("settings.toml"), &text).unwrap();
        let (profile, aside) =
            (open(&storage, number).unwrap(), path(&format!("settings.toml.corrupt-{number}")));
        assert_eq!(storage.files()[&aside], text);
        let line = format!("text_size = '{number}'");
        let english = format!("invalid type: string \"{number}\", expected u16");
        let cause = waxseal_engine::text!("cause-bad-line", number = 2, line = line, english = english);
        assert_eq!(
            (profile.key.seed, profile.notices),
            (seed, vec![Notice::SetAside { path: aside, cause }])
        );
    }
}

#[test]
fn a_damaged_key_is_never_overwritten() {
    let storage = MemoryStorage::default();
    storage.replace(&path("key"), b"waxseal-key-1 12").unwrap();
    assert_eq!(open(&storage, 1).err(), Some(Notice::KeyDamaged(path("key"))));
    assert_eq!(storage.files()[&path("key")], b"waxseal-key-1 12");
}

#[test]
fn settings_from_notepad_or_a_later_release_are_read_within_bounds() {
    let storage = MemoryStorage::default();
    let text = "\u{feff}version = 2\r\nname = \"Zane\"\r\ntext_size = 0\r\nmuted = true\r\nnew = 1\r\n";
    storage.replace(&path("settings.toml"), text.as_bytes()).unwrap();
    open(&storage, 1).unwrap().save_settings().unwrap();
    let again = open(&storage, 1).unwrap();
    assert_eq!(*again.settings.get(), Settings { text_size: 50, muted: true, ..Settings::default() });
    assert_eq!((again.settings.name.as_deref(), &again.notices), (Some("Zane"), &vec![]));
}

#[test]
fn a_known_name_with_another_key_is_noticed() {
    let storage = MemoryStorage::default();
    let mut first = open(&storage, 1).unwrap();
    assert!(first.players.remember([("Ann", key(1)), ("Bo", key(2))].into_iter()));
    first.save_players().unwrap();
    drop(first);
    let players = open(&storage, 1).unwrap().players;
    assert_eq!(players.recognise("ANN", key(1)), Acquaintance::Known);
    assert_eq!(players.recognise("Annie", key(1)), Acquaintance::Known);
    assert_eq!(players.recognise("Ann", key(2)), Acquaintance::NewKey);
    assert_eq!(players.recognise("ann", key(3)), Acquaintance::NewKey);
    assert_eq!(players.recognise("Cy", key(3)), Acquaintance::New);
}

#[test]
fn a_game_is_resumed_by_its_title_or_the_start_of_its_id() {
    let (mut lan, [ann]) = friends(["Ann"]);
    let ids = ["Owls", "Bats"].map(|title| {
        let hosting = Hosting { title: Some(title.to_owned()), ..Hosting::new(POCKET, 2) };
        lan.send(ann, Command::PlayAlone(hosting, Skill::Easy));
        lan.table(ann, |table| table.prompt.is_some()).id
    });
    for (wanted, id) in [("", ids[1]), (" owls", ids[0]), (&ids[1].to_string()[..6], ids[1])] {
        lan.kill(ann);
        lan.try_boot(ann, Some(wanted)).unwrap();
        assert_eq!(lan.table(ann, |_| true).id, id);
    }
    lan.kill(ann);
    assert_eq!(lan.try_boot(ann, Some("Rats")), Err(Notice::NothingToResume("Rats".to_owned())));
}

/// A game against a bot that was killed at its first prompt, and its journal.
fn killed_game() -> (Lan, Pc, std::path::PathBuf) {
    let (mut lan, [ann]) = friends(["Ann"]);
    lan.send(ann, Command::PlayAlone(Hosting::new(POCKET, 2), Skill::Easy));
    let journal = path(&format!("games/{}.journal", lan.table(ann, |table| table.prompt.is_some()).id));
    lan.kill(ann);
    (lan, ann, journal)
}

#[test]
fn resuming_with_no_key_or_an_empty_journal_says_what_is_missing_and_changes_nothing() {
    for lacks_key in [true, false] {
        let (mut lan, ann, journal) = killed_game();
        let expected = if lacks_key {
            lan[ann].storage.remove(&path("key")).unwrap();
            Notice::KeyMissing(path("key"))
        } else {
            lan[ann].storage.replace(&journal, b"").unwrap();
            Notice::JournalMissing(journal)
        };
        let before = lan[ann].storage.files();
        assert_eq!(lan.try_boot(ann, Some("")), Err(expected));
        assert!(lan[ann].storage.files() == before);
    }
}

#[test]
fn a_game_waits_for_its_key_to_be_restored() {
    let (mut lan, ann, _) = killed_game();
    let key = lan[ann].storage.files()[&path("key")].clone();
    lan[ann].storage.remove(&path("key")).unwrap();
    lan.boot(ann);
    lan.send(ann, Command::Resume(lan[ann].snapshot.unfinished[0].id));
    assert_eq!(lan.notice(ann), Notice::KeyMissing(path("key")));
    lan[ann].storage.replace(&path("key"), &key).unwrap();
    lan.send(ann, Command::Resume(lan[ann].snapshot.unfinished[0].id));
    assert_eq!(lan.play_out(&[ann]).audit.verdict, Verdict::Fair);
}

#[test]
fn a_game_that_never_began_hides_no_real_one() {
    let (mut lan, ann, journal) = killed_game();
    lan.boot(ann);
    let before = lan[ann].storage.files();
    lan[ann].storage.set_full(true);
    lan.send(ann, Command::PlayAlone(Hosting::new(POCKET, 2), Skill::Easy));
    assert!(matches!(lan.notice(ann), Notice::Disk { .. }) && lan[ann].storage.files() == before);
    lan[ann].storage.set_full(false);

    // A power cut can still leave the first bytes of one.
    lan.kill(ann);
    let dead = path(&format!("games/{}.journal", "0".repeat(64)));
    lan[ann].storage.replace(&dead, &before[&journal][..40]).unwrap();
    lan.try_boot(ann, Some("")).unwrap();
    assert_eq!(lan.notice(ann), Notice::Skipped(Notice::JournalMissing(dead).into()));
    assert_eq!(lan.play_out(&[ann]).audit.verdict, Verdict::Fair);
}

#[test]
fn a_fair_record_outlives_a_journal_that_has_lost_its_tail() {
    let (mut lan, all @ [ann, bo]) = friends(["Ann", "Bo"]);
    lan.sit_down(&all);
    let finish = lan.play_out(&all);
    lan.kill(bo);
    lan.kill(ann);
    let journal = path(&format!("games/{}.journal", finish.audit.table));
    let bytes = lan[ann].storage.files()[&journal].clone();
    lan[ann].config.record_copy = Some("/copy".into());
    for lost in [100, 500] {
        lan[ann].storage.replace(&journal, &bytes[..bytes.len() - lost]).unwrap();
        lan.try_boot(ann, Some("")).unwrap();
        assert_eq!(lan.table(ann, |_| true).finish.unwrap().audit.verdict, Verdict::Fair);
        assert!(lan[ann].storage.files()[Path::new("/copy")] == *finish.record);
        lan.send(ann, Action::ProposeStop.into());
        lan.run_for(seconds(200));
        lan.quit(ann);
        assert!(lan[ann].storage.files()[&finish.path] == *finish.record);
    }
}

#[test]
fn a_stored_record_is_not_replaced_by_a_shorter_one() {
    let (mut lan, ann, journal) = killed_game();
    let early = lan[ann].storage.files()[&journal].clone();
    lan.try_boot(ann, Some("")).unwrap();
    lan.decide(ann);
    lan.run_for(seconds(1));
    lan.send(ann, Action::ProposeStop.into());
    let finish = lan.table(ann, |table| table.finish.is_some()).finish.unwrap();
    lan.kill(ann);
    lan[ann].storage.replace(&journal, &early).unwrap();
    lan.try_boot(ann, Some("")).unwrap();
    // A record that cannot be read may be fuller too.
    lan[ann].storage.set_held(Some("waxseal"));
    lan.send(ann, Action::ProposeStop.into());
    assert!(matches!(lan.notice(ann), Notice::Disk { .. }));
    lan[ann].storage.set_held(None);
    lan.send(ann, Command::Resume(finish.audit.table));
    lan.table(ann, |table| table.finish.is_some());
    assert!(lan[ann].storage.files()[&finish.path] == *finish.record);
}

#[test]
fn notes_that_cannot_be_written_send_nobody_home_and_are_written_later() {
    let (mut lan, all @ [ann, _]) = friends(["Ann", "Bo"]);
    lan.run_for(seconds(1));
    lan[ann].storage.set_held(Some("toml"));
    lan.sit_down(&all);
    assert_eq!(lan.play_out(&all).audit.verdict, Verdict::Fair);
    lan[ann].storage.set_held(None);
    lan.run_for(seconds(11));
    lan.send(ann, Command::Leave);
    assert_eq!(
        (lan[ann].snapshot.past[0].verdict, &lan[ann].snapshot.owner.notices),
        (Some(Verdict::Fair), &vec![])
    );
}

#[test]
fn a_rematch_is_not_taken_for_a_false_start_by_a_journal_that_is_far_behind() {
    let (mut lan, all @ [ann, bo]) = friends(["Ann", "Bo"]);
    lan.send(ann, Command::Host(Hosting::new(POCKET, 2)));
    lan.join(bo, ann);
    lan.send(bo, Action::Ready(true).into());
    lan.lobby(ann, |lobby| lobby.can_start);
    lan.send(ann, Action::Start.into());
    let journal = path(&format!("games/{}.journal", lan.table(bo, |_| true).id));
    let backup = lan[bo].storage.files();
    lan.play_out(&all);
    lan.kill(bo);
    lan.send(ann, Action::Again(None).into());
    lan[bo].storage = MemoryStorage::default();
    for (path, bytes) in backup {
        lan[bo].storage.replace(&path, &bytes).unwrap();
    }
    lan.try_boot(bo, Some("")).unwrap();
    lan.run_for(seconds(5));
    assert!(lan[bo].snapshot.owner.notices.is_empty() && lan[bo].storage.files().contains_key(&journal));
}

#[test]
fn a_games_notes_are_read_again_only_if_they_have_changed_or_were_unreadable() {
    let storage = MemoryStorage::default();
    let mut profile = open(&storage, 1).unwrap();
    let files = profile.key.game(waxseal_protocol::TableId::from_bytes([1; 32]));
    let save = |title: &str| {
        let mut notes = crate::store::GameNotes::default();
        notes.title = title.to_owned();
        files.save_notes(&notes).unwrap();
    };
    let mut title = |held| {
        storage.set_held(held);
        profile.games.refresh();
        storage.set_held(None);
        profile.games.past[0].title.clone()
    };
    files.save_record(b"a record").unwrap();
    save("One");
    assert_eq!([Some("toml"), None, Some("toml")].map(&mut title), ["", "One", "One"]);
    save("Two");
    assert_eq!(title(None), "Two");
}
