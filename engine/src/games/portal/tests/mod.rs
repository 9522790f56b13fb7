//! A test for every rule and every kind of card, on a small board of three straight roads.

mod balance;
mod blue;
mod bots;
mod building;
mod classic;
mod content;
mod ending;
mod exploits;
mod house;
mod night;
mod saviour;
mod secrecy;
mod set_up;
mod shortcuts;
mod talk;
mod turn;

use super::task::Task;
use super::*;
use crate::{Face, Handle, Luck, Referee};
use Resource::{Crystal, Ember, Iron, Stone};
use std::ops::Deref;

const ANN: Seat = Seat(0);
const BEN: Seat = Seat(1);
const CAT: Seat = Seat(2);
const DAN: Seat = Seat(3);
/// The Madman.
const EVE: Seat = Seat(4);

/// Cells 1 to 11 run east to this workshop, so each one's number is its distance. It yields stone.
const EAST: Shop = Shop(0);
/// Cells 12 to 17 run west to this one. It yields iron.
const WEST: Shop = Shop(1);
/// Cells 18 to 23 run south-east to this one, which is face down.
const SOUTH: Shop = Shop(2);
const IN_EAST: u8 = 11;
const IN_WEST: u8 = 17;
const IN_SOUTH: u8 = 23;

fn goods(resources: &[Resource]) -> Goods {
    resources.iter().copied().collect()
}

fn stone(count: u8) -> Goods {
    Goods::of(Stone, count)
}

fn build(modification: Modification, carry: bool) -> Choice {
    Choice::Build { piece: Piece::Workshop(modification), carry }
}

/// Five seats under rules version 1.
fn released() -> Setup {
    Setup::of_version(Portal::INFO, 1, 5)
}

/// Whether a test makes the claims, the talk and the reasons for votes itself.
#[derive(Clone, Copy, PartialEq)]
enum Talk {
    Played,
    Skipped,
}

#[derive(Clone)]
struct Table(Referee<Portal>, Talk);

impl Deref for Table {
    type Target = Portal;

    fn deref(&self) -> &Portal {
        self.0.game()
    }
}

impl Table {
    /// Five players in Ann's first turn, on the Portal with no resources. Value tokens show 4, 5 and 6.
    fn new() -> Self {
        Self::with_madman(EVE)
    }

    /// The newest rules are played with the first content and no stray cards, so that tuning moves no test.
    fn with_madman(madman: Seat) -> Self {
        let content = released().content.replace("last_round", "stray_cards = [0, 0, 0, 0]\nlast_round");
        Self::of(Setup { content, ..Setup::plain::<Portal>(5) }, madman)
    }

    fn of(setup: Setup, madman: Seat) -> Self {
        let mut luck = Luck::seeded(1);
        luck.will_roll([0, 0, 0]);
        luck.will_shuffle(
            Seat::all(5).map(|seat| if seat == madman { Role::Madman } else { Role::Revenant }.face()),
        );
        let mut table = Self(Referee::new(&setup, luck).unwrap(), Talk::Skipped);
        for &colour in &Colour::ALL[..5] {
            table.does(Choice::Colour(colour));
        }
        table.change(|game| {
            let mut board = Board::bare();
            for (heading, length) in [(0, 11), (3, 6), (1, 6)] {
                let onward = |site: &Site| site.towards(heading).or(site.towards(heading + 2));
                let sites: Vec<Site> =
                    std::iter::successors(Some(Site::CENTRE), onward).skip(1).take(length).collect();
                let end = board.extend(Cell::PORTAL, &sites);
                board.found_workshop(end);
            }
            board.measure();
            game.board = Arc::new(board);
            game.workshops.truncate(3);
            for (shop, resource) in [(EAST, Stone), (WEST, Iron)] {
                game.workshop_mut(shop).tokens =
                    Some(Tokens { value: Value::showing(&[4, 5, 6]).unwrap(), resource });
            }
            for (_, player) in game.players.each_mut() {
                player.goods = Goods::NONE;
            }
        });
        table
    }

    /// Ann's turn in round 3, with this Saviour.
    fn under(saviour: Seat) -> Self {
        let mut table = Self::new();
        table.elects(saviour);
        table
    }

    /// Ann's first turn, as if building were allowed already.
    fn at_work() -> Self {
        let mut table = Self::new();
        table.change(|game| game.round = 2);
        table
    }

    fn elects(&mut self, saviour: Seat) -> &mut Self {
        self.change(|game| {
            game.enthrone(saviour, &mut Vec::new());
            (game.round, game.agenda) = (2, vec![Task::BeginRound]);
        })
    }

    fn talks(&mut self) -> &mut Self {
        self.1 = Talk::Played;
        self
    }

    fn skip_talk(&mut self) -> &mut Self {
        while self.1 == Talk::Skipped && self.0.choose(Choice::Pass).is_ok() {}
        self
    }

    fn change(&mut self, change: impl FnOnce(&mut Portal)) -> &mut Self {
        self.0.arrange(|game| {
            change(game);
            game.settle(&mut Vec::new()).unwrap();
        });
        self.skip_talk()
    }

    fn put(&mut self, seat: Seat, cell: u8, goods: Goods) -> &mut Self {
        self.change(|game| (game.players[seat].cell, game.players[seat].goods) = (Cell(cell), goods))
    }

    fn stock(&mut self, shop: Shop, goods: Goods) -> &mut Self {
        self.change(|game| game.workshop_mut(shop).store = goods)
    }

    fn fit(&mut self, shop: Shop, modification: Modification) -> &mut Self {
        self.change(|game| game.workshop_mut(shop).modification = Some(modification))
    }

    fn wall(&mut self, cell: u8) -> &mut Self {
        self.change(|game| game.walls.push(Cell(cell)))
    }

    fn open(&mut self) -> &mut Self {
        self.change(|game| game.parts = [Progress::Set; 4])
    }

    /// Starts this player's turn afresh, in place of the present one.
    fn turn_of(&mut self, seat: Seat) -> &mut Self {
        self.change(|game| game.turn = Turn::of(seat))
    }

    /// Skips the rest of the turns. The red card will do nothing.
    fn skip_turns(&mut self) -> &mut Self {
        self.0.arrange_card(*self.pile(Deck::Red).cards.last().unwrap(), self.face("lightning"), None);
        self.change(|game| game.agenda.retain(|task| !matches!(task, Task::Turn | Task::BeginTurn(_))))
    }

    /// Skips to the event phase, in which everybody lays this card.
    fn all_lay(&mut self, name: &str) -> &mut Self {
        self.skip_turns();
        for seat in self.layers().collect::<Vec<_>>() {
            self.0.arrange_card(self.players[seat].grey[0], self.face(name), Some(seat));
        }
        for seat in self.layers().collect::<Vec<_>>() {
            self.does(Choice::Lay(self.players[seat].grey[0]));
        }
        self
    }

    /// Lets one grey or red card take effect, in the middle of the present turn.
    fn suffers(&mut self, name: &str) -> &mut Self {
        let face = self.face(name);
        let deck = self.rules.deck_of(face).unwrap();
        let card = *self.pile(deck).cards.last().unwrap();
        self.0.arrange_card(card, face, None);
        self.change(|game| match deck {
            Deck::Red => game.draw_red(false),
            _ => {
                game.pile_mut(deck).cards.pop();
                game.night.line = vec![Omen { card, cancelled: false, face: None }];
                game.schedule([Task::Omen(0)]);
            }
        })
    }

    fn face(&self, name: &str) -> Face {
        let mut faces = Deck::ALL.into_iter().flat_map(|deck| self.rules.faces(deck));
        faces
            .find(|&face| self.rules.design(face).name.as_written() == format!("@portal-card-{name}"))
            .unwrap()
    }

    /// Makes the first blue card of the player whose turn it is one of this kind.
    fn holding(&mut self, name: &str) -> (Handle, Face) {
        let (seat, face) = (self.turn.seat, self.face(name));
        let card = self.players[seat].blue[0];
        self.0.arrange_card(card, face, Some(seat));
        (card, face)
    }

    fn card(&mut self, name: &str) -> Choice {
        let (card, face) = self.holding(name);
        Choice::Play { card, face }
    }

    #[track_caller]
    fn plays(&mut self, name: &str) -> &mut Self {
        let choice = self.card(name);
        self.does(choice)
    }

    #[track_caller]
    fn cannot_play(&mut self, name: &str, why: &str) -> &mut Self {
        let choice = self.card(name);
        self.refuses(choice, why)
    }

    #[track_caller]
    fn discards(&mut self, count: usize) -> &mut Self {
        for _ in 0..count {
            let (card, _) = self.holding("gift");
            self.does(Choice::Discard(card));
        }
        self
    }

    fn rolls<const N: usize>(&mut self, pips: [u32; N]) -> &mut Self {
        self.0.luck().will_roll(pips.map(|pips| pips - 1));
        self
    }

    #[track_caller]
    fn does(&mut self, choice: Choice) -> &mut Self {
        assert_eq!(self.0.choose(choice), Ok(()), "{choice:?}");
        self.skip_talk()
    }

    #[track_caller]
    fn all_do(&mut self, choices: impl IntoIterator<Item = Choice>) -> &mut Self {
        choices.into_iter().fold(self, |table, choice| table.does(choice))
    }

    #[track_caller]
    fn refuses(&mut self, choice: Choice, why: &str) -> &mut Self {
        let refusal = self.0.choose(choice).expect_err("it was allowed");
        assert_eq!(refusal.id(), format!("portal-no-{why}"));
        assert!(crate::Words::new("en", &[]).try_say(&refusal).is_ok());
        self
    }

    fn asked(&self) -> Seat {
        self.0.prompt().unwrap().seat
    }

    fn events(&self) -> impl DoubleEndedIterator<Item = &Event> {
        self.0.play().log().iter().map(|logged| &logged.event)
    }

    fn told(&self, seat: Seat) -> Vec<Event> {
        self.0.view(seat).private_log.iter().map(|logged| logged.event.clone()).collect()
    }

    fn last_dice(&self) -> usize {
        let dice =
            |event: &Event| if let Event::Produced { dice, .. } = event { Some(dice.len()) } else { None };
        self.events().rev().find_map(dice).unwrap()
    }

    fn hand(&self, seat: Seat) -> Goods {
        self.players[seat].goods
    }

    fn store(&self, shop: Shop) -> Goods {
        self.workshop(shop).store
    }
}
