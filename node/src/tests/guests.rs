//! Driving a computer's guests, as its web server and its window would.

use super::*;

pub fn token(number: u8) -> Token {
    Token([number; 32])
}

impl Lan {
    /// Adds a computer whose owner takes no seat, and which has no window.
    pub fn add_lender(&mut self, name: &str, phones: usize) -> Pc {
        let pc = self.plug_in(name);
        self[pc].config = NodeConfig { role: Role::None, attended: false, phones, ..self[pc].config.clone() };
        self.boot(pc);
        pc
    }

    pub fn act(&mut self, pc: Pc, person: PersonId, action: Action) {
        self.send(pc, Command::Act(person, action));
    }

    pub fn lend(&mut self, pc: Pc, change: Lend) {
        self.send(pc, Command::Lend(change));
    }

    pub fn arrange(&mut self, pc: Pc, change: Arrangement) {
        self.send(pc, Command::Arrange(change));
    }

    #[track_caller]
    pub fn browser(&mut self, pc: Pc, number: u8, name: &str, screen: Screen) -> PersonId {
        self.lend(pc, Lend::Arrive { token: token(number), name: name.to_owned(), screen });
        self[pc].snapshot.guest_with(&token(number)).expect("the browser is known").view.id
    }

    /// Adds a phone with the token of this number, and waits until the host has answered it.
    #[track_caller]
    pub fn phone(&mut self, pc: Pc, number: u8, name: &str) -> PersonId {
        let id = self.browser(pc, number, name, Screen::Phone);
        self.view(pc, id, |view| view.standing != Standing::Asking).id
    }

    #[track_caller]
    pub fn share(&mut self, pc: Pc, name: &str) -> PersonId {
        self.lend(pc, Lend::Share(name.to_owned()));
        let id = self[pc].snapshot.guests.last().unwrap().view.id;
        self.view(pc, id, |view| view.standing == Standing::Seated).id
    }

    #[track_caller]
    pub fn view(&mut self, pc: Pc, person: PersonId, holds: impl Fn(&PersonView) -> bool) -> PersonView {
        self.until(pc, |snapshot| {
            snapshot.person(person).filter(|view| holds(view)).map(|view| (**view).clone())
        })
    }

    #[track_caller]
    pub fn table_of(&mut self, pc: Pc, person: PersonId, holds: impl Fn(&TableView) -> bool) -> TableView {
        self.view(pc, person, |view| view.table().is_some_and(&holds)).table().unwrap().clone()
    }

    pub fn notices_of(&self, pc: Pc, person: PersonId) -> Vec<Notice> {
        self[pc].snapshot.person(person).unwrap().notices.iter().map(|posted| posted.notice.clone()).collect()
    }

    /// Gets everybody on these computers ready, and starts the first one's game.
    #[track_caller]
    pub fn start_all(&mut self, pcs: &[Pc]) {
        self.run_for(seconds(1));
        for &pc in pcs {
            let snapshot = self[pc].snapshot.clone();
            for view in [&snapshot.owner].into_iter().chain(snapshot.guests.iter().map(|guest| &guest.view)) {
                self.act(pc, view.id, Action::Ready(true));
            }
        }
        self.run_for(seconds(1));
        self.send(pcs[0], Action::Start.into());
        for &pc in pcs {
            self.table(pc, |table| table.phase != TablePhase::SettingUp);
        }
    }
}
