//! From one head to the next, by a whole step or a carried ballot.

use super::{Ledger, Said, Stage};
use crate::Motion;
use crate::chain::Link;
use crate::crypto::hash::checksum;
use crate::message::{Kind, Message};
use crate::seal::Sealed;
use crate::seating::Agenda;
use crate::split::Kept;
use crate::step::{Ask, Item};
use waxseal_engine::lockstep::{Outcome, Part, Private, Resolution};
use waxseal_engine::{Foul, Request, Seat};

/// With fewer machines than this, a share would be the whole secret.
const FEWEST_TO_SPLIT: usize = 3;

impl Ledger {
    /// Plays a step whose messages, one for each awaited seat, have all been checked. Gives its link,
    /// and what it gave the game if that has moved on. After a foul, nothing has changed.
    pub fn advance(
        &mut self,
        messages: &[Message],
        all: &[&Said],
        private: Vec<(Seat, Private<Vec<Part>>)>,
    ) -> Result<(Link, Option<Resolution>), Foul> {
        let shuffling = !self.piles.is_empty() && usize::from(self.turn) + 1 < self.table.terms.seats.len();
        let resolution = (self.stage == Stage::Play && !shuffling)
            .then(|| Resolution { outcomes: self.outcomes(all), private });
        if let Some(resolution) = &resolution {
            self.play.advance(resolution)?;
            self.state = checksum(&self.play.state());
        }
        self.keep(all);
        if resolution.is_some() {
            std::mem::take(&mut self.piles).into_iter().for_each(|pile| self.deck.deal(pile));
        }
        self.stage = self.stage_after(all);
        Ok((self.close(Kind::Move, messages), resolution))
    }

    /// Follows a ballot that every voter has said yes to. The unfinished step will start again.
    pub fn follow(&mut self, number: u32, motion: Motion, votes: &[Message]) -> Link {
        let before = self.seating;
        self.seating.follow(motion);
        self.stage = match motion {
            Motion::TakeOver(from) | Motion::HandOver(from) => {
                let estate: Vec<Seat> = before.held_by(from).collect();
                let heir = self.seating.holder(estate[0]);
                Stage::Bequest(estate, heir)
            }
            Motion::Return(_) => self.split_or_play(),
            Motion::Stop(_) => Stage::Stopped,
        };
        self.close(Kind::Vote(number), votes)
    }

    /// What the game would find against the rules in a whole step, without playing it.
    pub fn foul(&self, all: &[&Said]) -> Option<Foul> {
        let resolution = Resolution { outcomes: self.outcomes(all), private: Vec::new() };
        (self.stage == Stage::Play).then(|| self.play.only(None).advance(&resolution).err()).flatten()
    }

    fn outcomes(&self, all: &[&Said]) -> Vec<Outcome> {
        (0..).zip(&self.asks).map(|(at, ask)| self.outcome(at, ask, all)).collect()
    }

    fn outcome(&self, at: u32, ask: &Ask, all: &[&Said]) -> Outcome {
        /// What every answer to this ask holds, in seat order.
        macro_rules! each {
            ($pattern:pat => $value:expr) => {
                self.answers_to(at, all)
                    .filter_map(|item| if let $pattern = item { Some($value) } else { None })
            };
        }
        match ask {
            Ask::Choose { .. } => Outcome::Chosen(each!(Item::Choose(index) => *index).sum()),
            Ask::Open { .. } => {
                Outcome::Opened(each!(Item::Open(all) => all.iter().map(|one| one.part).collect()).collect())
            }
            Ask::Roll { sides } => {
                let shares: Vec<_> = each!(Item::Roll(dice) => dice.share).collect();
                Outcome::Rolled(self.roll(at).numbers(&shares, sides))
            }
            Ask::TurnUp { cards } => {
                let face = |(nth, &card): (usize, _)| {
                    self.deck.face(card, each!(Item::TurnUp(all) => all[nth].point))
                };
                let faces = cards.iter().enumerate().map(face).collect::<Option<_>>();
                Outcome::TurnedUp(faces.expect("proved shares of a proved shuffle give a face"))
            }
            Ask::Claim { .. } => Outcome::Claimed(each!(Item::Claim(answer) => answer.clone()).collect()),
            _ => Outcome::Done,
        }
    }

    /// Keeps what later steps are checked against.
    fn keep(&mut self, all: &[&Said]) {
        let (mut keys, mut delivered) = (Vec::new(), Vec::new());
        for said in all {
            let asks: Vec<_> = self
                .asks_of(said.seat)
                .map(|(context, ask)| (context, self.addressees(said.seat, ask)))
                .collect();
            for ((context, addressees), item) in asks.into_iter().zip(&said.items) {
                match item {
                    Item::Key(key, dice) => {
                        keys.push(key.point);
                        self.dice.push(*dice);
                    }
                    Item::Split(parcels) | Item::Bequest(parcels) => {
                        for ((index, parcel), (of, keeper)) in (0..).zip(parcels).zip(addressees) {
                            delivered.push(Kept {
                                of,
                                keeper,
                                label: (context, index),
                                parcel: parcel.clone(),
                            });
                        }
                    }
                    Item::Seal(seal) => {
                        drop(self.seals.insert(said.seat, Sealed { seal: seal.clone(), context }))
                    }
                    Item::Roll(dice) => self.dice[said.seat.index()] = dice.next,
                    Item::Shuffle(shuffle) => self.piles[context.ask as usize].clone_from(&shuffle.cards),
                    _ => {}
                }
            }
        }
        self.roll = self.roll(self.asks.len() as u32);
        match self.stage {
            Stage::Keys => self.deck.set_keys(keys),
            Stage::Split | Stage::Bequest(..) => self.delivered = delivered,
            Stage::Play if !self.piles.is_empty() => self.turn += 1,
            _ => {}
        }
    }

    fn stage_after(&mut self, all: &[&Said]) -> Stage {
        match self.stage {
            Stage::Keys | Stage::Bequest(..) => self.split_or_play(),
            Stage::Split => Stage::Receipts,
            Stage::Receipts if all.iter().any(|said| said.items == [Item::Receipt(false)]) => Stage::Refused,
            Stage::Receipts => {
                self.shares = std::mem::take(&mut self.delivered);
                Stage::Play
            }
            _ => Stage::Play,
        }
    }

    fn splits(&self) -> bool {
        !self.table.terms.strict && self.seating.present().len() >= FEWEST_TO_SPLIT
    }

    fn split_or_play(&self) -> Stage {
        if self.splits() { Stage::Split } else { Stage::Play }
    }

    /// Asks what comes next, and makes the new head.
    fn close(&mut self, kind: Kind, messages: &[Message]) -> Link {
        self.started |= self.stage == Stage::Play;
        let present = self.seating.present();
        let chairs = |except| {
            let machines = present.iter().filter(|&&machine| Some(machine) != except);
            let mut chairs: Vec<Seat> = machines.map(|&machine| self.table.chair(machine)).collect();
            chairs.sort();
            chairs
        };
        self.asks = match self.stage.clone() {
            Stage::Keys => vec![Ask::Key],
            Stage::Bequest(estate, heir) => vec![Ask::Bequest { seats: chairs(Some(heir)), estate, heir }],
            Stage::Split => vec![Ask::Split { keepers: present }],
            Stage::Receipts => vec![Ask::Receipt { seats: chairs(None) }],
            Stage::Play => self.game_asks(),
            Stage::Refused | Stage::Stopped => Vec::new(),
        };
        self.seating.agenda = match self.stage {
            Stage::Refused | Stage::Stopped => Agenda::Nothing,
            Stage::Play if !self.has_ended() && self.splits() => Agenda::Anything,
            Stage::Play if !self.has_ended() => Agenda::ReturnOrStop,
            _ => Agenda::Stop,
        };
        let link = Link::new(kind, messages, self.state, self.asks.clone());
        self.place = link.after(self.place);
        link
    }

    fn game_asks(&mut self) -> Vec<Ask> {
        let requests = self.play.requests().to_vec();
        if self.piles.is_empty() {
            self.turn = 0;
            for request in &requests {
                if let Request::Shuffle { cards } = request {
                    self.piles.push(self.deck.gather(cards));
                }
            }
        }
        let ask = |(at, request): (usize, Request)| match request {
            Request::Choose { seat } => Ask::Choose { seat, options: self.play.menu_len(seat) },
            Request::Seal { seats, parts } => Ask::Seal { seats, parts },
            Request::Open { seats, parts } => Ask::Open { seats, parts },
            Request::Roll { sides } => Ask::Roll { sides },
            // Each pile starts with another seat, so that the machines work at the same time.
            Request::Shuffle { cards } => {
                let seat = Seat(((at + usize::from(self.turn)) % self.table.terms.seats.len()) as u8);
                Ask::Shuffle { seat, turn: self.turn, cards }
            }
            Request::Look { seat, cards } => Ask::Look { seat, cards },
            Request::Show { seat, to, among, wanted } => Ask::Show { seat, to, among, wanted },
            Request::TurnUp { cards } => Ask::TurnUp { cards },
            Request::Claim { seats } => Ask::Claim { seats },
            other => unreachable!("the protocol has no message for {other:?}"),
        };
        requests.into_iter().enumerate().map(ask).collect()
    }
}
