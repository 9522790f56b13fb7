//! Random keys and clicks on every screen.

use super::*;
use egui::{Event, Id, Key, pos2};
use waxseal_engine::{Skill, games};
use waxseal_node::{Action, Hosting, Lend};

/// The labels that open the system's file dialog, or leave English.
const AVOIDED: [&str; 4] = ["Open a record…", "Load your own content…", "Save as a page", "Settings"];
/// The titles of the questions that come before leaving or ending.
const QUESTIONS: [&str; 4] =
    ["Leave this game?", "Leave this table?", "Close this table?", "End the game for everybody?"];

/// A real node that notes whether it was told to leave an unfinished table, or to end a game.
struct Witness(Arc<LocalNode>, Rc<Cell<bool>>);

impl NodeHandle for Witness {
    fn snapshot(&self) -> Arc<Snapshot> {
        self.0.snapshot()
    }

    fn send(&self, command: Command) {
        let owner = &self.snapshot().owner;
        let is_at_stake =
            owner.lobby().is_some() || owner.table().is_some_and(|table| table.finish.is_none());
        if is_at_stake
            && matches!(command, Command::Leave | Command::HandOver | Command::Act(_, Action::ProposeStop))
        {
            self.1.set(true);
        }
        self.0.send(command);
    }
}

fn romp(seed: u32, arrange: impl FnOnce(&LocalNode)) {
    let (node, has_left) = (real_node(), Rc::new(Cell::new(false)));
    arrange(&node);
    let mut window = TestWindow::on(app(Witness(node, has_left.clone())));
    for turn in 0..60 {
        let luck = |what: &str, below: usize| Id::new((seed, turn, what)).value() as usize % below;
        let (labels, usable) = (window.labels(), window.usable());
        let is_asked = labels.iter().any(|label| QUESTIONS.contains(&label.as_str()));
        let label = &usable[luck("label", usable.len())];
        let place = match luck("aim", 3) {
            0 => pos2(luck("x", 1280) as f32, luck("y", 720) as f32),
            _ => window.place_of(label).center(),
        };
        let is_under =
            |label: &&str| labels.iter().any(|it| it == label) && window.place_of(label).contains(place);
        match luck("deed", 5) {
            0 => {
                let texts = ["ok coming\n", "cool ", " \n", "щи 💥<b>\u{202e}\n", "hrst g"];
                window.write(texts[luck("text", texts.len())]);
            }
            1 => window.harness().input_mut().events.push(Event::Key {
                key: [Key::Escape, Key::Backspace, Key::Home][luck("key", 3)],
                physical_key: None,
                pressed: true,
                repeat: false,
                modifiers: Default::default(),
            }),
            _ if AVOIDED.iter().any(is_under) => {}
            _ => {
                window.click_at(place, 1 + luck("clicks", 2));
            }
        }
        window.harness().run_steps(3);
        assert!(!has_left.take() || is_asked, "seed {seed} left without the question, from {labels:?}");
    }
}

#[test]
fn a_monkey_causes_no_panic_and_never_leaves_or_ends_without_the_question() {
    let table = |game| Hosting { hints: true, ..Hosting::new(games::find(game).unwrap(), 4) };
    romp(0, |_| ());
    romp(1, |node| node.send(Command::Host(table("manor"))));
    for (seed, game) in (2..).zip(games::all()) {
        romp(seed, |node| node.send(Command::PlayAlone(table(game.info().id), Skill::Random)));
    }
    romp(10, |node| {
        node.send(Command::Host(table("judgement")));
        node.send(Command::Lend(Lend::Share("Bo".into())));
        node.send(Action::Start.into());
    });
    romp(11, |node| {
        node.send(Command::PlayAlone(table("judgement"), Skill::Easy));
        node.send(Action::PlayForMe(true).into());
    });
}
