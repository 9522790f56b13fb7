//! A player who goes on with a changed program. It cheats in the game, sends frames out of turn, and walks out.

use super::decide_at_random;
use super::evening::Evening;
use crate::tests::*;
use crate::wire::{Hello, Refusal, Report, SeatReport, SeatRequest};
use rand::seq::IndexedRandom;
use std::time::Instant;
use waxseal_protocol::{Machine, TableId, demo};

pub struct Liar {
    pub pc: Pc,
    machine: Machine,
    began: Instant,
    walks_out_at: Instant,
}

impl Evening {
    /// Ends a player's Waxseal, and starts the changed program on its journal.
    pub fn turn_liar(&mut self, pc: Pc, game: TableId) {
        self.note("a liar");
        self.lan.kill(pc);
        self.lan[pc].link = LinkId(self.lan.rng.random());
        self.lan.script(pc);
        let journal = &self.lan[pc].storage.files()[&path(&format!("games/{game}.journal"))];
        let (mut machine, _) =
            Machine::resume(&[self.scenario.game], &self.lan[pc].identity(), journal).unwrap();
        machine.set_nonce(self.lan.rng.random());
        let (began, stay) = (self.lan.now, seconds(self.lan.rng.random_range(2..40)));
        self.liar = Some(Liar { pc, machine, began, walks_out_at: began + stay });
    }

    /// Lets the changed program answer all that it has received.
    pub fn run_liar(&mut self) {
        let Some(mut liar) = self.liar.take() else { return };
        if self.lan.now >= liar.walks_out_at && self.lan[liar.pc].is_on() {
            self.note("a liar walks out");
            self.lan.kill(liar.pc);
        }
        if self.lan[liar.pc].is_on() {
            liar.machine.handle_time(self.lan.now - liar.began);
            self.link_liar(&mut liar);
            self.read_frames(&mut liar);
            self.cheat(&mut liar);
            if self.chance(3) {
                let frame = self.false_frame(&liar.machine);
                let to = self.anybody();
                self.lan.say(liar.pc, to, &frame);
            }
        }
        self.liar = Some(liar);
    }

    fn link_liar(&mut self, liar: &mut Liar) {
        let hello = Hello { attending: vec![liar.machine.table()], ..Hello::new(Endpoint::default()) };
        for &peer in &self.players {
            if self.lan[peer].is_on() && !self.lan.is_linked(liar.pc, peer) {
                self.lan.link(liar.pc, peer);
                self.lan.say_hello(liar.pc, peer, &hello);
                liar.machine.handle_link(self.lan[peer].key(), true);
            }
        }
    }

    /// Gives each packet to the machine. It passes any other frame off as its own.
    fn read_frames(&mut self, liar: &mut Liar) {
        for (link, bytes) in self.lan.take_frames(liar.pc) {
            let Some(from) = self.lan.all().find(|&pc| self.lan[pc].link == link) else { continue };
            match Frame::decode(&bytes).unwrap() {
                (Frame::Packet(_), packet) => liar.machine.handle_packet(self.lan[from].key(), packet),
                // Another's hello would only take its own claim away.
                (Frame::Hello(_), _) => {}
                _ => {
                    let to = self.anybody();
                    self.lan.transmit(liar.pc, to, bytes.into());
                }
            }
        }
    }

    /// Tries another cheat each time, since most have only a few chances in a game.
    fn cheat(&mut self, Liar { pc, machine, .. }: &mut Liar) {
        let cheat = self.scenario.game.cheats().choose(&mut self.lan.rng).map(|&cheat| cheat.to_owned());
        let mut cheat = demo::Liar::new(cheat, None);
        decide_at_random(machine);
        for packet in cheat.flush(machine, &self.lan[*pc].identity(), &mut Vec::new()).unwrap() {
            if let Some(to) = self.lan.all().find(|&peer| self.lan[peer].key() == packet.to) {
                self.lan.transmit(*pc, to, Frame::Packet(machine.table()).encode(&packet.bytes));
            }
        }
    }

    /// A frame that is well formed, and that no honest node would send now. Its seat may not exist.
    fn false_frame(&mut self, machine: &Machine) -> Frame {
        let (table, rng) = (machine.table(), &mut self.lan.rng);
        let (seat, name) = (Seat(rng.random_range(0..6)), names::name("Ann").unwrap());
        let refusals = [Refusal::Removed, Refusal::SeatLost, Refusal::KeyInUse, Refusal::NoTable];
        let latecomer = Some((PersonId::OWNER, name.clone()));
        let report = Report {
            table,
            seats: vec![SeatReport { seat, stand_in: true, is_away: false, latecomer }],
            voters: rng.random(),
            yeses: rng.random(),
            request: Some(SeatRequest { serial: rng.random(), seat, name }),
            answer: Some((0, true)),
        };
        let frames = [
            Frame::Report(report),
            Frame::CalledOff(table),
            Frame::Refusal(*refusals.choose(rng).unwrap()),
            Frame::StandIn(table, seat),
            Frame::Nudge(PersonId(rng.random()), seat),
            Frame::Leaving,
        ];
        frames.choose(rng).unwrap().clone()
    }
}
