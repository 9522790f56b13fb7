//! Cheats against the protocol itself, which need nothing of a game.

use super::DemoError;
use crate::format::block;
use crate::format::message::{Header, Message, MessageKind};
use crate::format::packet::Payload;
use crate::format::position::ChainPosition;
use crate::format::step::{StepRequest, StepResponse};
use crate::format::vote::Vote;
use crate::replica::Replica;
use crate::{Identity, Machine, MachineId, Motion, Packet, RecordStep};
use std::fmt;
use std::time::Duration;
use waxseal_engine::Seat;

/// How many votes a flood has.
const FLOOD: u32 = 4200;
/// The share of the first roll that a schemer picks for itself. Only its secret shows this lie.
const PICKED_SHARE: [u8; 32] = [6; 32];
/// How long the others wait for a schemer that stalls.
const TAKEOVER_AFTER: Duration = Duration::from_secs(5);

/// A cheat that every game has, at a table that suits it. Give its name as [`Demo::cheat`](super::Demo::cheat).
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ProtocolCheat {
    /// The cheater lies, floods one peer with votes, and never reveals.
    FloodVotes,
    /// The cheater lies, opens the ballot with the highest number, and stalls.
    LastBallot,
    /// The cheater plays to the end, and never reveals. By default it is a winner.
    HideAtEnd,
    /// At the end, the cheater signs a stop at an earlier step. By default it is a loser.
    EraseEnding,
}

impl ProtocolCheat {
    /// Every such cheat.
    pub const ALL: [Self; 4] = [Self::FloodVotes, Self::LastBallot, Self::HideAtEnd, Self::EraseEnding];

    /// Its name on the command line.
    pub fn name(self) -> &'static str {
        match self {
            Self::FloodVotes => "flood-votes",
            Self::LastBallot => "last-ballot",
            Self::HideAtEnd => "hide-at-end",
            Self::EraseEnding => "erase-ending",
        }
    }

    /// The cheat with exactly that name.
    pub fn named(name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|cheat| cheat.name() == name)
    }

    /// Checks that the cheat has a chance at such a table.
    pub fn check_table(self, seats: usize, strict: bool) -> Result<(), DemoError> {
        let has_shares = seats > 2 && !strict;
        let (suits, table) = match self {
            Self::FloodVotes | Self::LastBallot => {
                (has_shares, "a table of three or more that is not strict")
            }
            Self::HideAtEnd => (!has_shares, "a table of two, or a strict one"),
            Self::EraseEnding => (seats == 2, "a table of two"),
        };
        if suits { Ok(()) } else { Err(DemoError::NoChance { cheat: self, table }) }
    }

    fn begins_with_a_lie(self) -> bool {
        matches!(self, Self::FloodVotes | Self::LastBallot)
    }
}

impl fmt::Display for ProtocolCheat {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

/// Does one [`ProtocolCheat`] at a table where each seat has its own machine.
pub(super) struct Schemer {
    cheat: ProtocolCheat,
    /// This is `None` until the game's end decides it.
    seat: Option<Seat>,
    /// The step of the lie, or else of the cheat at the end.
    step: Option<RecordStep>,
    /// Whether it has sent its votes.
    has_voted: bool,
    /// Whether an honest machine has come to the game's end.
    has_ended: bool,
}

impl Schemer {
    pub fn new(cheat: ProtocolCheat, seat: Option<Seat>) -> Self {
        let seat = seat.or(cheat.begins_with_a_lie().then_some(Seat(0)));
        Self { cheat, seat, step: None, has_voted: false, has_ended: false }
    }

    pub fn cheated(&self) -> Option<(Seat, RecordStep)> {
        self.seat.zip(self.step)
    }

    pub fn runs(&self, machine: &Machine) -> bool {
        self.seat.is_some_and(|seat| machine.id() == Some(MachineId(seat.0)))
    }

    /// Plays any machine's part, and returns what it sends.
    pub fn flush(&mut self, machine: &mut Machine, identity: &Identity) -> Vec<Packet> {
        let is_asked = !machine.prompts().is_empty();
        let opens_last_ballot = self.cheat == ProtocolCheat::LastBallot && self.runs(machine) && is_asked;
        if self.cheat == ProtocolCheat::LastBallot {
            if self.runs(machine) && self.has_voted {
                return Vec::new();
            }
            self.vote_on_last_ballot(machine, opens_last_ballot);
        }
        if !opens_last_ballot {
            machine.play_bots();
        }
        let lies = self.runs(machine) && self.cheat.begins_with_a_lie();
        let mut hook = |replica: &Replica, seat: Seat, responses: &mut Vec<StepResponse>| {
            if lies {
                pick_first_dice_share(replica, seat, responses);
                self.step = Some(RecordStep::FIRST);
            }
        };
        let mut packets = machine.flush_with(&mut Vec::new(), &mut hook).expect("memory takes every write");
        self.watch_for_the_end(machine);
        if self.runs(machine) {
            for packet in &mut packets {
                self.withhold(packet, machine);
            }
            let votes = self.votes(machine, identity, opens_last_ballot);
            self.has_voted |= !votes.is_empty();
            if !votes.is_empty() {
                let first_other = usize::from(self.seat == Some(Seat(0)));
                let to = machine.terms().machines[first_other].key;
                packets
                    .push(Payload::Messages { messages: votes, more: false }.to_packet(to, machine.table()));
            }
        }
        packets
    }

    /// The schemer proposes a stop. One honest player refuses it, so that the first has said yes in vain.
    fn vote_on_last_ballot(&self, machine: &mut Machine, proposes: bool) {
        machine.set_takeover_after(Some(TAKEOVER_AFTER));
        if proposes {
            machine.propose(Motion::Stop(None)).expect("a game in play can be stopped");
        }
        let second_other = MachineId(if self.seat > Some(Seat(1)) { 1 } else { 2 });
        if machine.id() == Some(second_other) {
            machine.set_attended(true);
            if machine.status().ballot.is_some_and(|ballot| ballot.motion.is_stop()) {
                machine.vote(false);
            }
        }
    }

    fn watch_for_the_end(&mut self, machine: &Machine) {
        let Some(ending) = machine.play().ending() else { return };
        let wants_winner = self.cheat == ProtocolCheat::HideAtEnd;
        let fits = |seat: &Seat| ending.winners.contains(seat) == wants_winner;
        self.seat.get_or_insert_with(|| Seat::all(machine.terms().seats.len()).find(fits).unwrap_or(Seat(0)));
        self.step.get_or_insert(machine.status().step);
        self.has_ended |= !self.runs(machine);
    }

    /// Takes out of a packet what the schemer never sends.
    fn withhold(&self, packet: &mut Packet, machine: &Machine) {
        let Some(Payload::Messages { mut messages, more }) = Payload::decode(&packet.bytes, machine.table())
        else {
            return;
        };
        let sends_votes = matches!(self.cheat, ProtocolCheat::FloodVotes | ProtocolCheat::HideAtEnd);
        messages.retain(|Message { header, .. }| match header.kind {
            _ if Some(header.by) != machine.id() => true,
            MessageKind::Vote(_) => sends_votes,
            kind => kind == MessageKind::Move,
        });
        *packet = Payload::Messages { messages, more }.to_packet(packet.to, machine.table());
    }

    /// The votes that the schemer forges, if their time has come.
    fn votes(&self, machine: &Machine, identity: &Identity, opens_last_ballot: bool) -> Vec<Message> {
        let (Some(seat), Some(by), false) = (self.seat, machine.id(), self.has_voted) else {
            return Vec::new();
        };
        let sign = |position: ChainPosition, number, vote: Vote| {
            let header = Header { kind: MessageKind::Vote(number), position, seat, by };
            Message::sign(identity, machine.table(), header, &vote)
        };
        let positions = || block::positions(machine.table(), machine.blocks());
        match self.cheat {
            ProtocolCheat::FloodVotes => (0..FLOOD)
                .map(|number| sign(ChainPosition::first(machine.table()), number, Vote::No))
                .collect(),
            ProtocolCheat::LastBallot if opens_last_ballot => {
                vec![sign(positions()[machine.blocks().len()], u32::MAX, Vote::Yes(Motion::Stop(None)))]
            }
            ProtocolCheat::EraseEnding if self.has_ended => {
                let is_own_move = |block: &block::Block| {
                    block.kind == MessageKind::Move && block.entries.iter().any(|entry| entry.by == by)
                };
                let step = machine.blocks().iter().rposition(is_own_move).unwrap_or_default();
                vec![sign(positions()[step], 0, Vote::Yes(Motion::Stop(Some(MachineId(1 - by.0)))))]
            }
            _ => Vec::new(),
        }
    }
}

/// Commits to a share of the first roll that is not derived from the seat's secret, and gives that share.
fn pick_first_dice_share(replica: &Replica, seat: Seat, responses: &mut [StepResponse]) {
    for ((context, request), response) in replica.public.requests_to(seat).zip(responses) {
        let roll = replica.public.roll(context.request);
        match (request, response) {
            (_, StepResponse::Key(_, dice)) => *dice = roll.commitment(seat, &PICKED_SHARE),
            (StepRequest::Roll { .. }, StepResponse::Roll(dice)) if roll.number == 0 => {
                dice.share = PICKED_SHARE
            }
            _ => {}
        }
    }
}
