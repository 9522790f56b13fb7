use super::*;
use crate::testing::{MemoryStorage, key, seeded_entropy};
use std::path::{Path, PathBuf};
use std::sync::Arc;

fn open(storage: &MemoryStorage, seed: u64) -> Result<Profile, Notice> {
    Profile::open(Arc::new(storage.clone()), Path::new(ROOT), &mut seeded_entropy(seed))
}

fn path(name: &str) -> PathBuf {
    Path::new(ROOT).join(name)
}

#[test]
fn a_second_copy_gets_a_key_of_its_own_and_keeps_it() {
    let storage = MemoryStorage::default();
    let (first, second) = (open(&storage, 1).unwrap(), open(&storage, 2).unwrap());
    assert_eq!([&first, &second].map(|profile| profile.preferred_ports(true)), [vec![DEFAULT_PORT], vec![]]);
    let seed = second.seed();
    assert_ne!(first.seed(), seed);
    drop(second);
    assert_eq!(open(&storage, 3).unwrap().seed(), seed);
}

#[test]
fn corrupt_settings_are_set_aside_and_the_key_stays() {
    let storage = MemoryStorage::default();
    let seed = open(&storage, 0).unwrap().seed();
    for number in 1..=2 {
        let text = format!("name = [{number}").into_bytes();
        storage.replace(&path("settings.toml"), &text).unwrap();
        let (profile, aside) =
            (open(&storage, number).unwrap(), path(&format!("settings.toml.corrupt-{number}")));
        assert_eq!(storage.files()[&aside], text);
        assert_eq!((profile.seed(), profile.notices), (seed, vec![Notice::SetAside(aside)]));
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
