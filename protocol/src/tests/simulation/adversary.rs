//! A liar. It runs a real machine as its puppet, and changes, drops and adds to what that machine sends.

mod mail;
mod tactics;

use super::Coverage;
use super::plan::Time;
use crate::crypto::secret::Secret;
use crate::demo::Liar;
use crate::format::message::{Header, Message, MessageKind};
use crate::format::packet::{Payload, SyncStatus};
use crate::format::step::StepResponse;
use crate::replica::Replica;
use crate::replica::public::Stage;
use crate::{Identity, Journal, Machine, MachineId, Motion, Packet};
use mail::Mail;
use rand::SeedableRng;
use rand_chacha::ChaCha8Rng;
use std::io;
use waxseal_engine::{Seat, bytes};

/// What one liar sets out to do.
#[derive(Clone, Debug)]
pub struct Scheme {
    pub lie: Option<Lie>,
    /// One of [`Trick::TACTICS`] or [`Trick::FLOODS`].
    pub tactic: Option<Trick>,
    /// Whether it withholds its secrets and its shares at the end.
    pub hides: bool,
    /// The honest machine that the tactic singles out.
    pub victim: MachineId,
    /// When the tactic starts.
    pub strikes_at: Time,
    /// Two liars with the same seed make the same choices.
    pub seed: u64,
}

/// A lie in a move.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Lie {
    /// One of the game's own cheats.
    Cheat(String),
    /// Its dice shares are its own choice. Only its secret shows that.
    LoadedDice,
    /// It sends a share under the key of another machine's share, so that a complaint would open that one.
    BorrowedKey,
    /// After its return, its new secret does not unlock the old one.
    FalseLock,
}

/// Something that a liar does. A run counts it once it has reached an honest machine, or has been kept from one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Trick {
    Cheat,
    LoadedDice,
    BorrowedKey,
    FalseLock,
    HiddenSecret,
    /// It sends the victim a no for each yes.
    TwoFacedVotes,
    /// Once the game has stopped, it sends the victim a second vote in the last ballot.
    SecondLastVote,
    /// Its votes go only to the victim, and seconds late.
    LateVotes,
    /// It says yes to whoever asks, tells nobody else, and relays nothing.
    YesToEverybody,
    /// It sends random votes and proposals to random peers.
    RandomVotes,
    /// It lures the victim into ballots with huge numbers, makes them fail, and walks out.
    ExtremeBallots,
    /// Its sync status and heartbeats claim extreme steps and serials, and messages that it does not have.
    ExtremeStatus,
    /// At the game's end it withholds its vote, and signs a stop at an earlier step that leaves the victim out.
    EarlierStop,
    /// It runs two puppets with one key. One talks to the victim, and the other to the rest.
    Twins,
    /// It sends more empty accusations than a peer keeps.
    FloodOfAccusations,
    /// It sends the victim more noes than a peer keeps.
    FloodOfNoes,
    /// It opens more ballots than the victim can answer.
    FloodOfYeses,
    /// It sends more messages for later steps than a peer holds back.
    FloodOfEarlyMessages,
}

impl Trick {
    pub const TACTICS: [Self; 10] = [
        Self::TwoFacedVotes,
        Self::SecondLastVote,
        Self::LateVotes,
        Self::YesToEverybody,
        Self::RandomVotes,
        Self::ExtremeBallots,
        Self::ExtremeStatus,
        Self::EarlierStop,
        Self::Twins,
        Self::FloodOfAccusations,
    ];
    pub const FLOODS: [Self; 3] = [Self::FloodOfNoes, Self::FloodOfYeses, Self::FloodOfEarlyMessages];

    pub fn all() -> Vec<Self> {
        let lies = [Self::Cheat, Self::LoadedDice, Self::BorrowedKey, Self::FalseLock, Self::HiddenSecret];
        [&lies[..], &Self::TACTICS, &Self::FLOODS].concat()
    }

    pub fn name(self) -> &'static str {
        match self {
            Self::Cheat => "liar: a cheat of the game",
            Self::LoadedDice => "liar: loaded dice",
            Self::BorrowedKey => "liar: a borrowed key",
            Self::FalseLock => "liar: a false lock",
            Self::HiddenSecret => "liar: a withheld reveal",
            Self::TwoFacedVotes => "liar: two-faced votes",
            Self::SecondLastVote => "liar: a second last vote",
            Self::LateVotes => "liar: late votes",
            Self::YesToEverybody => "liar: yes to everybody",
            Self::RandomVotes => "liar: random votes",
            Self::ExtremeBallots => "liar: extreme ballots",
            Self::ExtremeStatus => "liar: an extreme status",
            Self::EarlierStop => "liar: an earlier stop",
            Self::Twins => "liar: twins",
            Self::FloodOfAccusations => "liar: a flood of accusations",
            Self::FloodOfNoes => "liar: a flood of noes",
            Self::FloodOfYeses => "liar: a flood of yeses",
            Self::FloodOfEarlyMessages => "liar: a flood of early messages",
        }
    }
}

/// A packet, with the trick that it plays if there is one.
pub type Outgoing = (Packet, Option<Trick>);

pub struct Adversary {
    pub scheme: Scheme,
    /// Whether it has strayed from the protocol, even if nobody has heard of that yet.
    pub has_acted: bool,
    /// Whether it leaves for good once its packets are out.
    pub walks_out: bool,
    /// The moves that are lies in themselves, with their bodies.
    pub lies: Vec<(Header, Vec<u8>)>,
    identity: Identity,
    liar: Liar,
    rng: ChaCha8Rng,
    /// The puppet's latest sync status, from which false ones are made.
    status: Option<SyncStatus>,
    /// When the tactic acts next. It is `Time::MAX` once a single strike is over.
    next_strike: Time,
    /// When the puppet saw the game end.
    ended_at: Option<Time>,
    /// The votes that it has made up or held, each with the time at which it is due to go to the victim.
    votes: Vec<(Message, Time)>,
    /// The yeses of others that it has received since the last flush.
    asked: Vec<Message>,
    /// The proposal that it shows only to the victim.
    proposal: Option<Motion>,
}

impl Adversary {
    pub fn new(scheme: Scheme, identity: Identity) -> Self {
        let cheat = if let Some(Lie::Cheat(cheat)) = &scheme.lie { Some(cheat.clone()) } else { None };
        Self {
            // Twins may vote differently from the start.
            has_acted: scheme.tactic == Some(Trick::Twins),
            walks_out: false,
            lies: Vec::new(),
            identity,
            liar: Liar::new(cheat, None),
            rng: ChaCha8Rng::seed_from_u64(scheme.seed),
            status: None,
            next_strike: scheme.strikes_at,
            ended_at: None,
            votes: Vec::new(),
            asked: Vec::new(),
            proposal: None,
            scheme,
        }
    }

    /// Reads a packet, and returns what the puppet is given. The puppet must not notice that its key is misused.
    pub fn receive(&mut self, puppet: &Machine, packet: &[u8]) -> Vec<u8> {
        let mut payload = Payload::decode(packet, puppet.table()).expect("every simulated packet decodes");
        let is_another = |message: &Message| Some(message.header.by) != puppet.id();
        match &mut payload {
            Payload::SyncStatus(status) => status.heartbeats.retain(is_another),
            Payload::Messages { messages, .. } => {
                if self.scheme.tactic == Some(Trick::Twins) {
                    messages.retain(is_another);
                }
                self.asked
                    .extend(messages.iter().filter(|one| is_another(one) && mail::is_yes(one)).cloned());
            }
        }
        payload.to_packet(self.identity.key(), puppet.table()).bytes
    }

    /// Flushes the puppet, and returns what the liar sends. It adds what it withholds to `coverage`.
    pub fn flush(
        &mut self,
        now: Time,
        puppet: &mut Machine,
        journal: &mut dyn Journal,
        coverage: &mut Coverage,
    ) -> io::Result<Vec<Outgoing>> {
        let (packets, lie) = self.flush_with_lies(puppet, journal)?;
        let identity = self.identity.clone();
        let mut mail = Mail::new(puppet, &identity, packets, lie);
        self.status = mail.last_status().or(self.status.take());
        if puppet.play().ending().is_some() {
            self.ended_at.get_or_insert(now);
        }
        if let Some(tactic) = self.scheme.tactic
            && now >= self.scheme.strikes_at
        {
            self.play(tactic, now, &mut mail);
        }
        self.asked.clear();
        let is_secret = |kind| matches!(kind, MessageKind::Reveal | MessageKind::Share);
        if self.scheme.hides && !mail.take_own(is_secret).is_empty() {
            coverage.insert(Trick::HiddenSecret.name());
        }
        self.has_acted |= mail.is_tampered || !self.lies.is_empty();
        Ok(mail.into_packets())
    }

    /// Also returns the kind of lie, if the puppet has just signed one.
    fn flush_with_lies(
        &mut self,
        puppet: &mut Machine,
        journal: &mut dyn Journal,
    ) -> io::Result<(Vec<Packet>, Option<Trick>)> {
        let (trick, change): (_, fn(&Replica, Seat, &mut StepResponse)) = match &self.scheme.lie {
            None => return Ok((puppet.flush(journal)?, None)),
            Some(Lie::LoadedDice) => (Trick::LoadedDice, load_dice),
            Some(Lie::BorrowedKey) => (Trick::BorrowedKey, borrow_key),
            Some(Lie::FalseLock) => (Trick::FalseLock, spoil_lock),
            Some(Lie::Cheat(cheat)) => {
                let had_lied = self.liar.lie.is_some();
                let packets = self.liar.flush(puppet, &self.identity, journal);
                let lie = if had_lied { None } else { self.liar.lie.as_ref() };
                // Either of two messages is legal by itself.
                if let Some((header, responses)) = lie
                    && cheat != "two-messages"
                {
                    self.lies.push((*header, bytes::encode(responses)));
                }
                return Ok((packets?, lie.map(|_| Trick::Cheat)));
            }
        };
        let before = self.lies.len();
        let packets = puppet.flush_with(journal, &mut |replica, seat, responses| {
            let honest = responses.clone();
            if replica.public.table.owner(seat) == replica.public.seating.holder(seat) {
                for response in responses.iter_mut() {
                    change(replica, seat, response);
                }
            }
            if *responses != honest {
                self.lies.push((replica.public.header(seat), bytes::encode(responses)));
            }
        })?;
        Ok((packets, (self.lies.len() > before).then_some(trick)))
    }
}

/// Takes every dice share from another secret than the seat's.
fn load_dice(Replica { public, .. }: &Replica, seat: Seat, response: &mut StepResponse) {
    let loaded = Secret::numbered(0);
    match response {
        StepResponse::Key(_, commitment) => *commitment = public.roll(0).commit(&loaded, seat),
        StepResponse::Rekey(rekey) => rekey.dice = public.roll(0).commit(&loaded, seat),
        StepResponse::Roll(dice) => {
            dice.share = public.roll(0).share(&loaded, seat);
            dice.next = public.roll(0).next().commit(&loaded, seat);
        }
        _ => {}
    }
}

fn spoil_lock(_: &Replica, _: Seat, response: &mut StepResponse) {
    if let StepResponse::Rekey(rekey) = response {
        rekey.previous.0[0] ^= 1;
    }
}

/// Gives the first share the key of an earlier share that another seat sent to the same keeper.
fn borrow_key(Replica { public, .. }: &Replica, seat: Seat, response: &mut StepResponse) {
    let (keeper, shares) = match (&public.stage, response) {
        (_, StepResponse::Split(shares)) => (public.keepers_of(seat, &public.seating.present())[0], shares),
        (Stage::ShareTransfer(_, heir), StepResponse::ShareTransfer(shares)) => (*heir, shares),
        _ => return,
    };
    let is_worth_opening = |of: Seat| public.seating.holder(of) != keeper && of != seat;
    if let Some(held) = public.shares.iter().find(|held| held.keeper == keeper && is_worth_opening(held.of)) {
        shares[0].sender_key = held.encrypted.sender_key;
    }
}
