//! `--help`, the manual pages, and the shells' completions.

use crate::shell::{Shell, assert_says};

#[test]
fn the_help_of_every_command_has_examples() {
    let shell = Shell::new();
    let help = shell.run(0, "--help");
    let listed = help.split_once("Commands:\n").unwrap().1.lines().take_while(|line| !line.is_empty());
    let commands: Vec<_> = listed.filter_map(|line| line.split_whitespace().next()).collect();
    assert!(commands.contains(&"verify"), "{help}");
    for command in commands.into_iter().filter(|&command| command != "help") {
        assert_says(
            &shell.run(0, &format!("{command} --help")),
            &["Examples:", &format!("waxseal {command}")],
        );
    }
}

#[test]
fn the_program_and_each_command_have_a_manual_page() {
    let shell = Shell::new();
    assert_says(&shell.run(0, "manual"), &[".TH waxseal 6", "data\\-dir", "waxseal\\-verify(6)"]);
    assert_says(&shell.run(0, "manual verify"), &[".TH waxseal-verify 6", "html"]);
    shell.refuses("manual dance", "no command 'dance'");
}

#[test]
fn every_shell_is_told_the_commands_and_their_flags() {
    let shell = Shell::new();
    for name in ["bash", "zsh", "fish", "powershell", "elvish"] {
        let output = shell.0.command(&format!("completions {name}"), &[]).output().unwrap();
        assert_says(&String::from_utf8(output.stdout).unwrap(), &["host", "takeover-after"]);
    }
    shell.refuses("completions dos", "bash");
}

#[cfg(target_os = "linux")]
#[test]
fn bash_completes_a_flag() {
    let ask = "source <($0 completions bash); COMP_WORDS=(waxseal verify --ht); COMP_CWORD=2; \
               _waxseal waxseal --ht verify; echo $COMPREPLY";
    let output =
        std::process::Command::new("bash").args(["-c", ask, env!("CARGO_BIN_EXE_waxseal")]).output().unwrap();
    assert_eq!(String::from_utf8(output.stdout).unwrap(), "--html\n");
}
