use super::*;
use egui::Key;
use std::time::{Duration, Instant};
use waxseal_net::{Config, Node, Settings};

/// Draws frames until one of these is shown, and returns it.
#[track_caller]
fn await_any(window: &mut TestWindow<App>, any: &[&'static str]) -> &'static str {
    let deadline = Instant::now() + Duration::from_secs(120);
    loop {
        let labels = window.settle().labels();
        if let Some(shown) = any.iter().find(|words| labels.iter().any(|label| label.contains(**words))) {
            return shown;
        }
        assert!(Instant::now() < deadline, "{any:?} never came: {labels:#?}");
        std::thread::sleep(Duration::from_millis(10));
    }
}

#[test]
fn a_game_against_bots_is_left_resumed_finished_and_replayed_by_keyboard() {
    let folder = tempfile::tempdir().unwrap();
    let node = Node::start(Config::new(Some(folder.path().to_owned()), None), || ()).unwrap();
    let mut settings = Settings::default();
    (settings.language, settings.less_motion, settings.bot_pause) = (Some("en".into()), true, 0);
    node.send(Command::Configure(settings.clone()));
    while node.snapshot().settings != settings {
        std::thread::yield_now();
    }
    let window = &mut TestWindow::on(App::new(node));

    window.press("Play with bots: Final Judgement").press("2").press("Start the game");
    await_any(window, &["Your turn"]);
    window.press("Leave the table").press("Leave for now");
    await_any(window, &["Resume: Final Judgement"]);
    window.press("Resume: Final Judgement");
    let mut pressed = Vec::new();
    while await_any(window, &["The reveal", "Your turn"]) == "Your turn" {
        if window.key(Key::H).shows("Hint: ") {
            pressed.push(window.focused());
            window.key(Key::Enter);
        } else {
            pressed.push(None);
            std::thread::sleep(Duration::from_millis(50));
        }
        assert!(pressed.len() < 1000, "{:?} lead nowhere in {:?}", &pressed[990..], window.labels());
    }

    await_any(window, &["A fair game"]);
    window.key(Key::Escape).press("Go home");
    await_any(window, &["Replay: Final Judgement"]);
    assert!(window.shows("Fair") && window.press("Replay: Final Judgement").shows("A fair game"));
}
