use super::file::{File, check};
use super::{Editor, Page};
use crate::board::{ContentEditor, EditorExit};
use crate::harness::{TestWindow, WindowContent};
use egui::{Event, Key, Modifiers, Ui};
use waxseal_engine::games::judgement::{Choice, Hair, Judgement, SetId, Wear};
use waxseal_engine::{Game, Luck, Referee, Setup};

#[derive(Default)]
struct Desk {
    editor: Editor,
    exit: Option<EditorExit>,
}

impl WindowContent for Desk {
    fn frame(&mut self, ui: &mut Ui) {
        if self.exit.is_none() {
            self.exit = self.editor.show(ui);
        }
    }
}

type Window = TestWindow<Desk>;

fn blank() -> Window {
    let mut window = Window::on(Desk::default());
    window.settle();
    window
}

fn write(window: &mut Window, texts: &[(&str, &str)]) {
    for (label, text) in texts {
        window.click(label).harness().key_press_modifiers(Modifiers::COMMAND, Key::A);
        window.harness().event(Event::Text((*text).to_owned()));
        window.settle();
    }
}

/// A window in which Business has been copied, to be changed.
fn adapted() -> Window {
    let mut window = blank();
    window.click("Put the built-in set back").click("Change its words");
    window
}

#[test]
fn a_set_is_written_from_nothing_by_following_the_check_and_then_played() {
    let mut window = blank();
    assert!(window.shows("still empty") && !window.usable().contains(&"Play with it".to_owned()));
    write(
        &mut window,
        &[
            ("The set’s name", "Flat 4B"),
            ("One line about it", "One bathroom."),
            ("Its power’s name", "Rota"),
        ],
    );
    for name in ["Ilze", "Tom"] {
        write(
            window.click("Show me"),
            &[("Name", name), ("Nickname", "The Tenant"), ("Portrait", "Has views.")],
        );
    }
    window.click("Hair: afro").click("Wears: glasses");
    for number in 0..4 {
        let question = format!("Yoghurt {number} is not yours.");
        write(
            window.click("Show me"),
            &[("What has happened", &question), ("Answer A", "Leave it."), ("Answer B", "Eat it.")],
        );
    }
    for _ in 0..4 {
        if window.usable().contains(&"Show me".to_owned()) {
            window.click("Show me");
        }
        assert!(window.shows("Say which answer Ilze would give."));
        window.click("Ilze would say A").click("Tom would say B");
    }
    assert!(window.click("More: Coins (B)").shows("It can be played"));
    assert!(window.click("Tom would say A").shows("Ilze and Tom answer differently on 3"));
    window.click("Tom would say B").click("Play with it").click("Go on without saving");

    let Some(EditorExit::Play(content)) = &window.window().exit else { panic!("it was not played") };
    let setup = Setup { content: content.clone(), ..Setup::plain::<Judgement>(2) };
    let mut referee = Referee::<Judgement>::new(&setup, Luck::seeded(1)).unwrap();
    let tom = &referee.game().content().sets[0].figures[1].look;
    assert_eq!((tom.hair, &tom.wears[..]), (Hair::Afro, &[Wear::Glasses][..]));
    referee.choose(Choice::Set(SetId(0))).unwrap();
    while referee.prompt().is_some() {
        referee.pick(0);
    }
    assert!(referee.game().ending().is_some());
}

#[test]
fn an_unfinished_set_is_saved_and_opened_again_whole() {
    let (mut window, folder) = (blank(), tempfile::tempdir().unwrap());
    let path = folder.path().join("ours.toml");
    write(&mut window, &[("The set’s name", "Bière \"и\" квас")]);
    window.click("Add a figure").window_mut().editor.save(&path);
    let mut other = blank();
    other.drop_file(&path);
    assert!(other.window().editor.file == window.window().editor.file);
    assert!(other.shows("Figure 3"));
    assert!(matches!(other.key(Key::Escape).window().exit, Some(EditorExit::Closed)));
}

#[test]
fn content_of_every_version_opens_and_is_written_as_a_file_that_the_check_accepts() {
    for text in [Judgement::INFO.content, Judgement::INFO.earlier_content[0].text] {
        let file = File::read(text.as_bytes()).unwrap();
        assert!(File::read(check(&file.write()).unwrap().as_bytes()).unwrap() == file);
    }
}

#[test]
fn a_file_that_is_not_this_games_is_refused_with_the_cause_and_nothing_is_lost() {
    let (mut window, folder) = (adapted(), tempfile::tempdir().unwrap());
    let (path, before) = (folder.path().join("other.toml"), window.window().editor.file.clone());
    let content = Judgement::INFO.content;
    for (text, cause) in [
        (content.replace("game = \"judgement\"", "game = \"manor\""), "game: expected"),
        (content.replace("version = 2", "version = 9"), "update Waxseal"),
        (content.replacen("emblem", "emblme", 1), "unknown key"),
    ] {
        std::fs::write(&path, text).unwrap();
        assert!(window.drop_file(&path).shows(cause), "{cause}");
        assert!(window.window().editor.file == before);
    }
    window.window_mut().editor.save(&folder.path().join("gone/ours.toml"));
    assert!(window.settle().shows("ours.toml") && window.window().editor.saved != before);
}

#[test]
fn closing_with_unsaved_changes_asks_first() {
    let mut window = adapted();
    assert!(window.key(Key::Escape).shows("Not saved yet") && window.window().exit.is_none());
    assert!(!window.key(Key::Escape).shows("Not saved yet") && window.window().exit.is_none());
    window.key(Key::Escape).click("Go on without saving");
    assert!(matches!(window.window().exit, Some(EditorExit::Closed)));
}

#[test]
fn a_removal_can_be_undone_and_a_question_moved() {
    let mut window = adapted();
    let before = window.window().editor.file.clone();
    assert!(!window.click("Dash Kowalczyk").click("Remove this figure").shows("Dash Kowalczyk"));
    write(&mut window, &[("The set’s name", "Pickles")]);
    assert!(!window.click("Undo").shows("Pickles") && !window.shows("Dash Kowalczyk"));
    assert!(window.shows("It can be played") && window.click("Undo").window().editor.file == before);
    window.window_mut().editor.page = Page::Question(0);
    window.settle().click("Later");
    let [moved, first] = [&window.window().editor.file.sets[0].questions[1], &before.sets[0].questions[0]];
    assert!(moved == first);
    assert_eq!(window.click("Remove this question").window().editor.file.sets[0].questions.len(), 21);
}

#[test]
fn each_usual_mistake_is_told_in_a_writers_words_and_any_other_as_the_check_has_it() {
    let mut window = adapted();
    write(window.click("Dash Kowalczyk"), &[("Name", "Odile Marchbanks")]);
    assert!(window.shows("Two figures have the same name."));
    write(&mut window, &[("Name", "Odile M\u{430}rchbanks")]);
    assert!(window.shows("cannot be mistaken for"));
    write(&mut window, &[("Name", "Dash")]);
    window.window_mut().editor.page = Page::Question(0);
    write(window.settle(), &[("Answer B", "Send it back unopened.")]);
    assert!(window.shows("The two answers are the same."));
    assert_eq!(window.cut_off(), Vec::<String>::new());
}
