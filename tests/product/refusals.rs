//! What cannot be done at a table gets one sentence that says what to do, and loses nothing.

use crate::process::{CHEAPEST, Computer, finish};
use std::net::TcpListener;
use std::time::Duration;

#[test]
fn a_table_that_cannot_be_opened_says_why() {
    let computer = Computer::new();
    let wrong = computer.folder().join("wrong.toml");
    std::fs::write(&wrong, format!("game = \"{CHEAPEST}\"\nversion = 1\ncolour = 1\n")).unwrap();
    let taken = TcpListener::bind("127.0.0.1:0").unwrap();
    let busy = format!("--seats 3 --listen {}", taken.local_addr().unwrap());
    for (words, more, advice) in [
        ("--seats 99", &[][..], "with 99 seats: choose"),
        ("--seats 0", &[], "with 0 seats: choose"),
        ("--seats 3 --bots 3", &[], "at most 2 bots"),
        ("--seats 3 --option colour=red", &[], "no option \"colour\""),
        ("--seats 3 --content", &[wrong.to_str().unwrap()], "wrong.toml, line 3"),
        ("--seats 3 --content absent.toml", &[], "absent.toml cannot be read"),
        ("--seats 3 --out absent/game.waxseal", &[], "give --out another file"),
        ("--seats 3 --name", &[" \n"], "needs at least one letter"),
        ("--seats 3 --table", &[""], "needs at least one letter"),
        (&busy, &[], "Another program is using 127.0.0.1"),
    ] {
        let refusal = computer.refusal(&format!("host --player bot --game {CHEAPEST} {words}"), more);
        assert!(refusal.contains(advice), "{words}: {refusal}");
    }
    assert!(computer.refusal("host --game chess --seats 2", &[]).contains(CHEAPEST));
}

#[test]
fn two_copies_do_not_share_a_port() {
    let (computer, words) = (Computer::new(), format!("host --game {CHEAPEST} --seats 3"));
    let mut first = computer.bot(&words);
    let refusal = computer.bot(&format!("{words} --listen {}", first.address())).refusal();
    assert!(refusal.contains("choose another port"), "{refusal}");
}

#[test]
fn a_table_that_cannot_be_joined_says_why() {
    let computer = Computer::new();
    let silent = TcpListener::bind("127.0.0.1:0").unwrap();
    let silent = format!("--wait 0.3 --address {}", silent.local_addr().unwrap());
    for (words, advice) in [
        ("--address 1.2.3", "is no address"),
        ("--address 127.0.0.1:99999", "is no address"),
        (silent.as_str(), "No table answers at 127.0.0.1"),
        ("Friday", "give its --address"),
    ] {
        let refusal = computer.refusal(&format!("join --player bot {words}"), &[]);
        assert!(refusal.contains(advice), "{words}: {refusal}");
    }
    assert!(
        computer.refusal("resume --player bot Friday", &[]).contains("No unfinished game is called “Friday”")
    );
}

#[test]
fn a_table_of_another_release_says_who_must_update() {
    for (newer, advice) in
        [(true, "99.0.0, which is too new for this one: you must"), (false, "its host must update")]
    {
        let (ports, port) = std::sync::mpsc::channel();
        std::thread::spawn(move || {
            let (network, time) = (waxseal_net::NetworkConfig::loopback(), Duration::from_secs(60));
            waxseal_net::testing::other_release(&network, newer, time, |port| ports.send(port).unwrap())
                .unwrap();
        });
        let words = format!("join --player bot --address 127.0.0.1:{}", port.recv().unwrap());
        assert!(Computer::new().refusal(&words, &[]).contains(advice));
    }
}

#[test]
#[cfg(target_os = "linux")]
fn with_no_display_the_demo_is_suggested() {
    let computer = Computer::new();
    for words in [String::new(), format!("host --game {CHEAPEST} --seats 3")] {
        assert!(computer.refusal(&words, &[]).contains("waxseal demo"));
    }
    let findings = computer.output("doctor", &[]);
    for line in ["ok      Data folder", "PROBLEM Display", "ok      Port", "note    mDNS"] {
        assert!(findings.contains(line), "{findings}");
    }
}

#[test]
#[cfg(target_os = "linux")]
fn doctor_tries_the_display_that_is_named() {
    let computer = Computer::new();
    let doctor =
        computer.command("doctor", &[]).env("WAYLAND_DISPLAY", computer.folder().join("none")).output();
    let findings = String::from_utf8(doctor.unwrap().stdout).unwrap();
    assert!(findings.contains("PROBLEM Display      the window could not connect"), "{findings}");
}

#[test]
#[cfg(target_os = "linux")]
#[ignore = "needs Xvfb and Mesa"]
fn doctor_calls_a_display_fine_only_if_it_has_opengl() {
    use crate::process::Process;
    let computer = Computer::new();
    let findings = |has_opengl: bool| {
        let mut xvfb = computer.program("Xvfb");
        xvfb.args(["-displayfd", "1", "-nolisten", "tcp", "-nolisten", "unix", "-nolock", "-noreset"]);
        let mut doctor = computer.command("doctor", &[]);
        doctor.env("BROWSER", "true");
        if !has_opengl {
            xvfb.args(["-extension", "GLX"]);
            doctor.env("__EGL_VENDOR_LIBRARY_FILENAMES", computer.folder().join("none"));
        }
        let mut server = Process::start(xvfb, None);
        let display = format!(":{}", server.next(|_| true));
        String::from_utf8(doctor.env("DISPLAY", display).output().unwrap().stdout).unwrap()
    };
    let (with, without) = (findings(true), findings(false));
    assert!(with.contains("ok      Display"), "{with}");
    assert!(without.contains("PROBLEM Display      the window could not start OpenGL"), "{without}");
    assert!(
        without.contains("ok      Browser      Waxseal opens in") && !with.contains("opens in"),
        "{without}"
    );
}

#[test]
fn corrupt_settings_are_set_aside_and_the_key_and_records_stay() {
    let (computer, words) = (Computer::new(), format!("host --game {CHEAPEST} --seats 2 --bots 1"));
    let mut first = [computer.bot(&words)];
    let (record, key) = (finish(&mut first), std::fs::read(computer.folder().join("key")).unwrap());
    std::fs::write(computer.folder().join("settings.toml"), b"\0\xffname").unwrap();
    let mut second = computer.bot(&words.replace("--bots 1", ""));
    second.next(|event| event["event"] == "lobby");
    assert!(second.complaints().contains("set aside as"));
    assert_eq!(std::fs::read(computer.folder().join("settings.toml.corrupt-1")).unwrap(), b"\0\xffname");
    assert_eq!((first[0].record(), std::fs::read(computer.folder().join("key")).unwrap()), (record, key));
}

#[test]
fn a_data_folder_that_is_a_file_is_named() {
    let (computer, file) = (Computer::new(), tempfile::NamedTempFile::new().unwrap());
    let mut command = computer.program(crate::process::BINARY);
    command.args(["host", "--game", CHEAPEST, "--seats", "2", "--player", "bot", "--listen", "127.0.0.1:0"]);
    command.arg("--data-dir").arg(file.path());
    assert!(crate::process::Process::start(command, None).refusal().contains(file.path().to_str().unwrap()));
}
