//! Tests of the whole window. Most use hand-made snapshots, and one uses a real node.

mod evening;
mod home;
mod lobby;
mod table;

use super::{App, Backstage};
use crate::rehearsal::{Hands, Window};
use std::cell::RefCell;
use std::rc::Rc;
use std::sync::Arc;
use waxseal_net::{Acquaintance, Command, Person, Snapshot};

/// A node that returns a given snapshot and records the commands that it is sent.
#[derive(Clone, Default)]
struct Puppet(Rc<RefCell<(Arc<Snapshot>, Vec<Command>)>>);

impl Backstage for Puppet {
    fn snapshot(&self) -> Arc<Snapshot> {
        self.0.borrow().0.clone()
    }

    fn send(&self, command: Command) {
        self.0.borrow_mut().1.push(command);
    }
}

impl Puppet {
    fn change(&self, window: &mut Hands<App>, change: impl FnOnce(&mut Snapshot)) {
        change(Arc::make_mut(&mut self.0.borrow_mut().0));
        window.settle();
    }

    /// Takes the commands that were sent since the last call.
    fn sent(&self) -> Vec<Command> {
        std::mem::take(&mut self.0.borrow_mut().1)
    }

    /// Takes the same commands as [`Self::sent`], formatted as text.
    fn heard(&self) -> String {
        self.sent().iter().map(|command| format!("{command:?}")).collect::<Vec<_>>().join("; ")
    }
}

impl Window for App {
    fn frame(&mut self, ui: &mut egui::Ui) {
        self.show(ui);
    }
}

fn open(arrange: impl FnOnce(&mut Snapshot)) -> (Hands<App>, Puppet) {
    let mut snapshot =
        Snapshot { name: "Ann".into(), fingerprint: "3f2a 91c0 77de".into(), ..Snapshot::default() };
    (snapshot.settings.language, snapshot.settings.less_motion) = (Some("en".into()), true);
    arrange(&mut snapshot);
    let puppet = Puppet(Rc::new(RefCell::new((snapshot.into(), Vec::new()))));
    (Hands::on(App::new(puppet.clone())), puppet)
}

fn person(name: &str) -> Person {
    Person { name: name.into(), fingerprint: "3f2a 91c0 77de".into(), acquaintance: Acquaintance::Known }
}
