use super::*;
use egui::Key;
use waxseal_node::Settings;

#[test]
fn a_game_against_bots_is_left_resumed_finished_and_replayed_by_keyboard() {
    let folder = tempfile::tempdir().unwrap();
    let storage = MemoryStorage::default();
    let node = LocalNode::start(storage.clone(), folder.path(), tomorrow()).unwrap();
    node.send(Command::Configure(Settings {
        language: Some("en".into()),
        less_motion: true,
        ..Settings::default()
    }));
    let window = &mut TestWindow::on(app(node));

    window.enter("A name", "Ann").press("Play with bots: Final Judgement").press("2").press("Start the game");
    assert!(window.shows("Your turn"));
    window.press("Leave the table").press("Leave for now").press("Resume: Final Judgement");
    let mut pressed = Vec::new();
    while !window.read_on().shows("The reveal") {
        assert!(window.key(Key::H).shows("Hint: "), "{:?}", window.labels());
        pressed.push(window.focused());
        window.key(Key::Enter);
        assert!(pressed.len() < 1000, "{:?} lead nowhere in {:?}", &pressed[990..], window.labels());
    }

    assert!(window.shows("A fair game"));
    window.key(Key::Escape).press("Go home");

    // The window opens a record by its path, so the node's files must be on the disk.
    for (path, bytes) in storage.files() {
        std::fs::create_dir_all(path.parent().unwrap()).unwrap();
        std::fs::write(path, bytes).unwrap();
    }
    assert!(window.shows("Fair") && window.press("Replay: Final Judgement").shows("A fair game"));
}
