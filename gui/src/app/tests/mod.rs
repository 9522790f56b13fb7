//! Tests of the whole window. Most use hand-made snapshots, and some a real node.

mod evening;
mod guests;
mod home;
mod lobby;
mod monkey;
mod table;
mod whole_game;

use super::{App, NodeHandle};
use crate::harness::{TestWindow, WindowContent};
use crate::platform::chime::Chime;
use crate::platform::{Phones, PhonesStatus};
use crate::widgets::Say;
use egui::{UserAttentionType, ViewportCommand, ViewportId};
use std::cell::{Cell, RefCell};
use std::rc::Rc;
use std::sync::Arc;
use waxseal_node::testing::{LocalNode, MemoryStorage};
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
        if !matches!(command, Command::Speak(_)) {
            self.0.borrow_mut().1.push(command);
        }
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
        self.watch(ui);
        self.show(ui);
    }
}

const ATTENTION: ViewportCommand = ViewportCommand::RequestUserAttention(UserAttentionType::Informational);

/// A web server that counts its links. It is closed while it has made none.
#[derive(Default)]
struct FakePhones(Cell<u32>);

impl Phones for FakePhones {
    fn open(&self) {
        self.0.set(self.0.get().max(1));
    }

    fn renew(&self) {
        self.0.set(self.0.get() + 1);
    }

    fn status(&self) -> PhonesStatus {
        let link = |path| format!("http://192.168.100.200:7530/{path}#{}{}", self.0.get(), "x".repeat(64));
        match self.0.get() {
            0 => PhonesStatus::Closed,
            _ => PhonesStatus::Open { join: link(""), tv: link("tv"), reached: false },
        }
    }
}

fn app(node: impl NodeHandle + 'static) -> App {
    App::new(node, FakePhones::default(), |_, _| Ok(String::new()))
}

/// A time for a node's clock, so that no wait at its table grows long while a test runs.
fn tomorrow() -> std::time::Instant {
    std::time::Instant::now() + std::time::Duration::from_secs(86_400)
}

/// Ann's node, which has seen every game.
fn real_node() -> Arc<LocalNode> {
    let node = LocalNode::start(MemoryStorage::default(), "data".as_ref(), tomorrow()).unwrap();
    let seen = waxseal_engine::games::all().iter().map(|game| game.info().id.to_owned()).collect();
    let (language, less_motion) = (Some("en".into()), true);
    node.send(Command::Configure(waxseal_node::Settings {
        language,
        less_motion,
        seen,
        ..Default::default()
    }));
    node.send(waxseal_node::Action::Rename("Ann".into()).into());
    node.into()
}

fn open_real() -> (TestWindow<App>, Arc<LocalNode>) {
    let node = real_node();
    (TestWindow::on(app(node.clone())), node)
}

fn open(arrange: impl FnOnce(&mut Snapshot)) -> (TestWindow<App>, FakeNode) {
    let mut snapshot =
        Snapshot { has_name: true, fingerprint: "3f2a 91c0 77de".into(), ..Snapshot::default() };
    snapshot.owner.name = "Ann".into();
    (snapshot.settings.language, snapshot.settings.less_motion) = (Some("en".into()), true);
    arrange(&mut snapshot);
    let node = FakeNode(Rc::new(RefCell::new((snapshot.into(), Vec::new()))));
    (TestWindow::on(app(node.clone())), node)
}

fn person(name: &str) -> Person {
    let who = waxseal_node::Who::owner(MachineKey([name.as_bytes()[0]; 32]));
    Person {
        who,
        fingerprint: "3f2a 91c0 77de".into(),
        acquaintance: Acquaintance::Known,
        ..Person::named(name)
    }
}

fn attendee(number: u8, name: &str) -> Attendee {
    Attendee {
        who: waxseal_node::Who::owner(MachineKey([number; 32])),
        name: name.into(),
        screen: Default::default(),
        lender: None,
    }
}
