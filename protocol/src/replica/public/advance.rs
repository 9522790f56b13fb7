//! Moving from one head to the next, by a whole step or a carried ballot.

use super::{DecodedMove, LaterKey, PublicState, Stage};
use crate::ballots::seating::Agenda;
use crate::crypto::hash::checksum;
use crate::format::block::Block;
use crate::format::message::{Message, MessageKind};
use crate::format::seal::StoredSeal;
use crate::format::step::{StepRequest, StepResponse};
use crate::{Format, Motion};
use waxseal_engine::lockstep::{PrivateResult, PublicResult, Resolution, SealedPart};
use waxseal_engine::{Foul, Request, Seat};

/// With fewer machines than this, a share would be the whole secret.
const FEWEST_TO_SPLIT: usize = 3;

impl PublicState {
    /// Applies the verified move of each awaited seat. A foul leaves the state unchanged.
    ///
    /// Returns the new block, and what the game was given if the step advanced it.
    pub fn apply_step(
        &mut self,
        messages: &[Message],
        moves: &[&DecodedMove],
        private: Vec<(Seat, PrivateResult<Vec<SealedPart>>)>,
    ) -> Result<(Block, Option<Resolution>), Foul> {
        let has_more_turns = self.is_shuffling() && usize::from(self.turn) + 1 < self.table.terms.seats.len();
        let resolution = (self.stage == Stage::Play && !has_more_turns)
            .then(|| Resolution { outcomes: self.results(moves), private });
        if let Some(resolution) = &resolution {
            self.play.advance(resolution)?;
            self.state = checksum(&self.play.state());
        }
        self.store(moves);
        if resolution.is_some() {
            for pile in self.piles.drain(..) {
                self.deck.deal(pile);
            }
        }
        self.advance_stage(moves);
        Ok((self.finish_block(MessageKind::Move, messages), resolution))
    }

    /// Applies a ballot that has carried. The step that it interrupts will start again.
    pub fn apply_ballot(&mut self, number: u32, motion: Motion, votes: &[Message]) -> Block {
        let before = self.seating;
        self.seating.apply(motion);
        self.stage = match motion {
            Motion::TakeOver(from) | Motion::HandOver(from) => {
                let inherited: Vec<Seat> = before.held_by(from).collect();
                let heir = self.seating.holder(inherited[0]);
                Stage::ShareTransfer(inherited, heir)
            }
            Motion::Return(_) if self.table.terms.format == Format::FIRST => self.split_or_play(),
            Motion::Return(machine) => Stage::Rekey(self.seating.held_by(machine).collect()),
            Motion::Stop(_) => Stage::Stopped,
        };
        self.finish_block(MessageKind::Vote(number), votes)
    }

    /// The foul that the game would find in a whole step. The step is not applied.
    pub fn foul(&self, moves: &[&DecodedMove]) -> Option<Foul> {
        if self.stage != Stage::Play {
            return None;
        }
        let resolution = Resolution { outcomes: self.results(moves), private: Vec::new() };
        self.play.only(None).advance(&resolution).err()
    }

    fn results(&self, moves: &[&DecodedMove]) -> Vec<PublicResult> {
        (0..).zip(&self.requests).map(|(at, request)| self.result(at, request, moves)).collect()
    }

    fn result(&self, at: u32, request: &StepRequest, moves: &[&DecodedMove]) -> PublicResult {
        /// Takes a value from every seat's response to this request, in seat order.
        macro_rules! each {
            ($pattern:pat => $value:expr) => {
                self.responses_to(at, moves)
                    .filter_map(|response| if let $pattern = response { Some($value) } else { None })
            };
        }
        match request {
            StepRequest::Choose { .. } => {
                PublicResult::Chosen(each!(StepResponse::Choose(index) => *index).sum())
            }
            StepRequest::Open { .. } => PublicResult::Opened(
                each!(StepResponse::Open(all) => all.iter().map(|one| one.part).collect()).collect(),
            ),
            StepRequest::Roll { sides } => {
                let shares: Vec<_> = each!(StepResponse::Roll(dice) => dice.share).collect();
                PublicResult::Rolled(self.roll(at).numbers(&shares, sides))
            }
            StepRequest::TurnUp { cards } => {
                let face = |(nth, &card): (usize, _)| {
                    self.deck.face(card, each!(StepResponse::TurnUp(all) => all[nth].point))
                };
                let faces = cards.iter().enumerate().map(face).collect::<Option<_>>();
                PublicResult::TurnedUp(faces.expect("proved shares of a proved shuffle give a face"))
            }
            StepRequest::Claim { .. } => {
                PublicResult::Claimed(each!(StepResponse::Claim(answer) => answer.clone()).collect())
            }
            StepRequest::Key
            | StepRequest::Split { .. }
            | StepRequest::Receipt { .. }
            | StepRequest::ShareTransfer { .. }
            | StepRequest::Rekey { .. }
            | StepRequest::Seal { .. }
            | StepRequest::Shuffle { .. }
            | StepRequest::Look { .. }
            | StepRequest::Show { .. } => PublicResult::Done,
        }
    }

    /// Stores what later steps are checked against.
    fn store(&mut self, moves: &[&DecodedMove]) {
        if let Stage::Split | Stage::ShareTransfer(..) = self.stage {
            let exchanges = moves.iter().flat_map(|decoded| self.exchanges(decoded));
            self.delivered = exchanges.flat_map(|(context, one)| self.delivered_by(context, one)).collect();
        }
        let mut keys = Vec::new();
        for &&DecodedMove { seat, ref responses } in moves {
            let contexts: Vec<_> = self.requests_to(seat).map(|(context, _)| context).collect();
            for (context, response) in contexts.into_iter().zip(responses) {
                match response {
                    StepResponse::Key(key, dice) => {
                        keys.push(key.point);
                        self.dice_commitments.push(*dice);
                    }
                    StepResponse::Rekey(rekey) => {
                        let (step, first_roll) =
                            (self.position.step, self.next_roll.number + self.interrupted_rolls());
                        self.later_keys.push(LaterKey { seat, key: rekey.key.point, step, first_roll });
                        self.dice_commitments[seat.index()] = rekey.dice;
                    }
                    StepResponse::Seal(seal) => {
                        self.seals.insert(seat, StoredSeal { seal: seal.clone(), context });
                    }
                    StepResponse::Roll(dice) => self.dice_commitments[seat.index()] = dice.next,
                    StepResponse::Shuffle(shuffle) => {
                        self.piles[context.request as usize].clone_from(&shuffle.cards);
                    }
                    StepResponse::Split(_)
                    | StepResponse::Receipt(_)
                    | StepResponse::ShareTransfer(_)
                    | StepResponse::Choose(_)
                    | StepResponse::Open(_)
                    | StepResponse::Look(_)
                    | StepResponse::Show(_)
                    | StepResponse::TurnUp(_)
                    | StepResponse::Claim(_) => {}
                }
            }
        }
        self.next_roll = self.roll(self.requests.len() as u32);
        if self.stage == Stage::Keys {
            self.deck.set_keys(keys);
        } else if self.is_shuffling() {
            self.turn += 1;
        }
    }

    fn advance_stage(&mut self, moves: &[&DecodedMove]) {
        let refuses = |decoded: &&DecodedMove| decoded.responses == [StepResponse::Receipt(false)];
        self.stage = match self.stage {
            Stage::Keys | Stage::ShareTransfer(..) | Stage::Rekey(_) => self.split_or_play(),
            Stage::Split => Stage::Receipts,
            Stage::Receipts if moves.iter().any(refuses) => Stage::Refused,
            Stage::Receipts => {
                self.shares = std::mem::take(&mut self.delivered);
                Stage::Play
            }
            Stage::Play | Stage::Refused | Stage::Stopped => return,
        };
    }

    fn splits_secrets(&self) -> bool {
        !self.table.terms.strict && self.seating.present().len() >= FEWEST_TO_SPLIT
    }

    fn split_or_play(&self) -> Stage {
        if self.splits_secrets() { Stage::Split } else { Stage::Play }
    }

    /// Works out the next step's requests, and moves to the new head.
    fn finish_block(&mut self, kind: MessageKind, messages: &[Message]) -> Block {
        self.started |= self.stage == Stage::Play;
        let present = self.seating.present();
        let first_seats = |except| {
            let machines = present.iter().filter(|&&machine| Some(machine) != except);
            let mut seats: Vec<Seat> = machines.map(|&machine| self.table.first_seat(machine)).collect();
            seats.sort();
            seats
        };
        self.requests = match self.stage.clone() {
            Stage::Keys => vec![StepRequest::Key],
            Stage::ShareTransfer(inherited, heir) => {
                vec![StepRequest::ShareTransfer { seats: first_seats(Some(heir)), inherited, heir }]
            }
            Stage::Rekey(seats) => vec![StepRequest::Rekey { seats }],
            Stage::Split => vec![StepRequest::Split { keepers: present }],
            Stage::Receipts => vec![StepRequest::Receipt { seats: first_seats(None) }],
            Stage::Play => self.game_requests(),
            Stage::Refused | Stage::Stopped => Vec::new(),
        };
        self.seating.agenda = match self.stage {
            Stage::Refused | Stage::Stopped => Agenda::Nothing,
            Stage::Play if self.has_ended() => Agenda::Stop,
            Stage::Play if self.splits_secrets() => Agenda::Anything,
            Stage::Play => Agenda::ReturnOrStop,
            Stage::Keys | Stage::ShareTransfer(..) | Stage::Rekey(_) | Stage::Split | Stage::Receipts => {
                Agenda::Stop
            }
        };
        let block = Block::new(kind, messages, self.state, self.requests.clone());
        self.position = block.after(self.position);
        block
    }

    fn game_requests(&mut self) -> Vec<StepRequest> {
        let requests = self.play.requests().to_vec();
        if self.piles.is_empty() {
            self.turn = 0;
            for request in &requests {
                if let Request::Shuffle { cards } = request {
                    self.piles.push(self.deck.gather(cards));
                }
            }
        }
        let convert = |(at, request): (usize, Request)| match request {
            Request::Choose { seat } => StepRequest::Choose { seat, options: self.play.menu_len(seat) },
            Request::Seal { seats, parts } => StepRequest::Seal { seats, parts },
            Request::Open { seats, parts } => StepRequest::Open { seats, parts },
            Request::Roll { sides } => StepRequest::Roll { sides },
            // Each pile starts with a different seat, so that the machines work in parallel.
            Request::Shuffle { cards } => {
                let seat = Seat(((at + usize::from(self.turn)) % self.table.terms.seats.len()) as u8);
                StepRequest::Shuffle { seat, turn: self.turn, cards }
            }
            Request::Look { seat, cards } => StepRequest::Look { seat, cards },
            Request::Show { seat, to, among, wanted } => StepRequest::Show { seat, to, among, wanted },
            Request::TurnUp { cards } => StepRequest::TurnUp { cards },
            Request::Claim { seats } => StepRequest::Claim { seats },
        };
        requests.into_iter().enumerate().map(convert).collect()
    }
}
