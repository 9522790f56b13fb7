//! A disk that fills up, and one that cannot be written.

use super::lan::run;
use crate::process::{CHEAPEST, Computer, Throttle, computers, finish, start_game};
use std::io::Write;
use std::path::Path;
use waxseal_net::output::{self, FileKind};

/// A small file system over a computer's data folder.
struct Disk<'a>(&'a Path);

impl<'a> Disk<'a> {
    fn mount(computer: &'a Computer, options: &str) -> Self {
        run(&format!("mount -t tmpfs -o {options} waxseal {}", computer.folder().display()));
        Self(computer.folder())
    }
}

impl Drop for Disk<'_> {
    fn drop(&mut self) {
        let _ = std::process::Command::new("umount").arg("--lazy").arg(self.0).status();
    }
}

#[test]
#[ignore = "needs root"]
fn a_full_disk_stops_a_player_who_then_resumes() {
    let (computers, throttle) = (computers::<3>(), Throttle::new(10));
    let _disk = Disk::mount(&computers[1], "size=4m");
    let mut players = start_game(&computers, &format!("--game {CHEAPEST}"), "", &throttle);
    throttle.wait_until_used_up();
    let ballast = computers[1].folder().join("ballast");
    assert!(std::fs::File::create(&ballast).unwrap().write_all(&vec![0; 4 << 20]).is_err());
    throttle.open();
    assert!(players[1].refusal().contains("The disk is full"));

    // Had it sent a move that it did not store, the one that it makes now could name it a cheat.
    std::fs::remove_file(ballast).unwrap();
    players[1] = computers[1].bot("resume");
    finish(&mut players);
}

#[test]
#[ignore = "needs root"]
fn a_read_only_data_folder_is_named() {
    let computer = Computer::new();
    let _disk = Disk::mount(&computer, "ro");
    let refusal = computer.bot(&format!("host --game {CHEAPEST} --seats 2")).refusal();
    assert!(refusal.contains("may not write") && refusal.contains("--data-dir"), "{refusal}");
    assert!(computer.output("doctor", &[]).contains("PROBLEM Data folder"));
}

#[test]
#[ignore = "needs root"]
fn a_full_disk_leaves_the_old_file_whole() {
    let computer = Computer::new();
    let _disk = Disk::mount(&computer, "size=64k");
    let (path, large) = (computer.folder().join("out"), b"WAXSEAL\n".repeat(100_000));
    for old in ["", "WAXSEAL\nold"] {
        std::fs::write(&path, old).unwrap();
        assert!(output::write(&path, FileKind::Record, &large).unwrap_err().to_string().contains("is full"));
        assert_eq!(std::fs::read_to_string(&path).unwrap(), old);
        assert_eq!(std::fs::read_dir(computer.folder()).unwrap().count(), 1);
    }
    assert!(std::fs::write(computer.folder().join("ballast"), large).is_err());
    assert!(output::check(&path, FileKind::Record).is_err());
}

#[test]
#[ignore = "needs root"]
fn a_file_that_is_mounted_by_itself_is_refused_beforehand() {
    let computer = Computer::new();
    let path = computer.folder().join("out");
    std::fs::write(&path, "WAXSEAL\nold").unwrap();
    run(&format!("mount --bind {0} {0}", path.display()));
    let _mount = Disk(&path);
    assert!(output::check(&path, FileKind::Record).is_err());
}
