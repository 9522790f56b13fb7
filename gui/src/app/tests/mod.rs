//! Tests of the whole window. Most use hand-made snapshots, and one uses a real node.

mod home;
mod lobby;
mod table;
mod whole_game;

use super::{App, NodeHandle};
use crate::harness::{TestWindow, WindowContent};
use std::cell::RefCell;
use std::rc::Rc;
use std::sync::Arc;
use waxseal_node::{Acquaintance, Attendee, Command, Person, Snapshot};
use waxseal_protocol::MachineKey;

/// A node that returns a given snapshot and records the commands that it is sent.
#[derive(Clone, Default)]
struct FakeNode(Rc<RefCell<(Arc<Snapshot>, Vec<Command>)>>);

impl NodeHandle for FakeNode {
    fn snapshot(&self) -> Arc<Snapshot> {
        self.0.borrow().0.clone()
    }

    fn send(&self, command: Command) {
        self.0.borrow_mut().1.push(command);
    }
}

impl FakeNode {
    fn change(&self, window: &mut TestWindow<App>, change: impl FnOnce(&mut Snapshot)) {
        change(Arc::make_mut(&mut self.0.borrow_mut().0));
        window.settle();
    }

    /// Takes the commands that were sent since the last call.
    fn sent(&self) -> Vec<Command> {
        std::mem::take(&mut self.0.borrow_mut().1)
    }

    /// Takes the same commands as [`Self::sent`], formatted as text.
    fn sent_text(&self) -> String {
        let text = |command: &Command| match command {
            Command::Act(_, action) => format!("{action:?}"),
            command => format!("{command:?}"),
        };
        self.sent().iter().map(text).collect::<Vec<_>>().join("; ")
    }
}

impl WindowContent for App {
    fn frame(&mut self, ui: &mut egui::Ui) {
        self.show(ui);
    }
}

fn open(arrange: impl FnOnce(&mut Snapshot)) -> (TestWindow<App>, FakeNode) {
    let mut snapshot = Snapshot { fingerprint: "3f2a 91c0 77de".into(), ..Snapshot::default() };
    snapshot.owner.name = "Ann".into();
    (snapshot.settings.language, snapshot.settings.less_motion) = (Some("en".into()), true);
    arrange(&mut snapshot);
    let node = FakeNode(Rc::new(RefCell::new((snapshot.into(), Vec::new()))));
    (TestWindow::on(App::new(node.clone())), node)
}

fn person(name: &str) -> Person {
    Person { fingerprint: "3f2a 91c0 77de".into(), acquaintance: Acquaintance::Known, ..Person::named(name) }
}

fn attendee(number: u8, name: &str) -> Attendee {
    Attendee {
        who: waxseal_node::Who::owner(MachineKey([number; 32])),
        name: name.into(),
        screen: Default::default(),
        lender: None,
    }
}
