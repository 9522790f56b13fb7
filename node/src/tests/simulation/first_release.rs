//! A game that the first release began. It is the only way in which a node comes to play in format 1.

use super::decide_at_random;
use super::evening::Evening;
use crate::tests::*;
use waxseal_protocol::{Format, Machine, MachineId, Player, Terms};

impl Evening {
    /// Gives each player the journal and the notes of such a game, and starts their Waxseal again.
    pub fn upgrade_in_mid_game(&mut self) {
        self.note("format 1");
        let terms = self.first_terms();
        let (id, notes) = (terms.id(), self.first_notes(&terms));
        for (pc, journal) in self.players.clone().into_iter().zip(self.first_journals(&terms)) {
            self.lan.kill(pc);
            self.lan[pc].storage.replace(&path(&format!("games/{id}.journal")), &journal).unwrap();
            self.lan[pc].storage.replace(&path(&format!("games/{id}.toml")), notes.as_bytes()).unwrap();
            self.lan.boot(pc);
        }
        self.old_game = Some(id);
    }

    fn first_terms(&mut self) -> Terms {
        let (info, lan) = (self.scenario.game.info(), &mut self.lan);
        let machines = self.players.iter().map(|&pc| lan[pc].identity().member(lan.rng.random())).collect();
        let player =
            |name: &str, machine, bot| Player::new(names::name(name).unwrap(), MachineId(machine), bot);
        let people = self.players.iter().map(|&pc| player(&lan[pc].snapshot.owner.name, pc.0 as u8, None));
        let bots = (0..self.scenario.bots).map(|_| player("Quill", 0, Some(Skill::Random)));
        Terms {
            format: Format::FIRST,
            rules_version: info.oldest_rules_version,
            content: info.earlier_content.first().map_or(info.content, |earlier| earlier.text).to_owned(),
            strict: self.scenario.strict,
            ..Terms::new(info, names::title("Last week").unwrap(), machines, people.chain(bots).collect())
        }
    }

    /// That release stored the password, and no annex.
    fn first_notes(&self, terms: &Terms) -> String {
        let mut notes = format!("version = 1\ntitle = \"{}\"\ngame = \"{}\"\n", terms.title, terms.game);
        if let Some(password) = &self.scenario.password {
            notes += &format!("password = \"{password}\"\n");
        }
        notes += "[addresses]\n";
        for &pc in &self.players {
            notes += &format!("{} = [\"{}\"]\n", self.lan[pc].key(), self.lan[pc].address);
        }
        notes
    }

    /// Plays the first few steps in memory.
    fn first_journals(&mut self, terms: &Terms) -> Vec<Vec<u8>> {
        let (game, lan) = (self.scenario.game, &mut self.lan);
        let start = |&pc: &Pc| Machine::start(&[game], terms.clone(), &lan[pc].identity(), lan.rng.random());
        let mut machines: Vec<_> = self.players.iter().map(start).map(Result::unwrap).collect();
        for machine in &mut machines {
            for member in &terms.machines {
                machine.handle_link(member.key, true);
            }
        }
        let mut journals = vec![Vec::new(); machines.len()];
        for _ in 0..lan.rng.random_range(1..=4) {
            for (at, member) in terms.machines.iter().enumerate() {
                decide_at_random(&mut machines[at]);
                for packet in machines[at].flush(&mut journals[at]).unwrap() {
                    let to = terms.machine_with(packet.to).unwrap();
                    machines[to.index()].handle_packet(member.key, &packet.bytes);
                }
            }
        }
        journals
    }
}
