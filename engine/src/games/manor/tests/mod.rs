//! The manor's tests, and the table that they share.

mod balance;
mod bots;
mod cheats;
mod content;
mod ending;
mod intrigue;
mod moving;
mod powers;
mod rumours;
mod secrets;
mod setting_up;
mod sparring;

use super::cards::CLOCK;
use super::*;
use crate::deduction::Holder;
use crate::{Luck, Referee, Words};
use std::ops::{Deref, DerefMut};

const ANN: Seat = Seat(0);
const BEN: Seat = Seat(1);
const CAT: Seat = Seat(2);
const DAN: Seat = Seat(3);

const ORANGERY: Spot = Spot::Room(Room(0));
const MUSIC_ROOM: Spot = Spot::Room(Room(1));
const MAP_ROOM: Spot = Spot::Room(Room(2));
const WINE_CELLAR: Spot = Spot::Room(Room(4));
const CHAPEL: Spot = Spot::Room(Room(7));
const BOUDOIR: Spot = Spot::Room(Room(8));

/// What is in the envelope at every [`Table`].
const TRUTH: Theory = theory(5, 8, 8);

const fn theory(suspect: u8, weapon: u8, room: u8) -> Theory {
    Theory { suspect: Suspect(suspect), weapon: Weapon(weapon), room: Room(room) }
}

fn at(x: u8, y: u8) -> Spot {
    Spot::Square(Square { x, y })
}

fn said(text: &Text) -> String {
    Words::new("en", &[]).try_say(text).unwrap()
}

/// The newest rules in the house of the first release, which has 9 weapons and 9 rooms. The rules' tests are set there,
/// so that a change to the built-in house leaves them alone.
fn nine_rooms(seats: usize) -> Setup {
    Setup { content: Manor::INFO.built_in_content(1).to_owned(), ..Setup::plain::<Manor>(seats) }
}

/// A game of four in [`nine_rooms`], at Ann's first turn. Each seat plays the suspect of its number.
///
/// | holder | cards |
/// | --- | --- |
/// | Ann | suspects 0-4 |
/// | Ben | weapons 0-4 |
/// | Cat | weapons 5-7, rooms 0-1 |
/// | Dan | rooms 2-6 |
/// | the pool | room 7 |
#[derive(Clone)]
struct Table(Referee<Manor>);

impl Table {
    /// A table with every power spent, and these keepers on top of the intrigue deck.
    fn new() -> Self {
        Self::with_deck(Keeper::ALL.map(Keeper::face))
    }

    fn with_deck(top: impl IntoIterator<Item = Face>) -> Self {
        Self::dealt(&nine_rooms(4), TRUTH, top)
    }

    fn dealt(setup: &Setup, truth: Theory, top: impl IntoIterator<Item = Face>) -> Self {
        let mut luck = Luck::seeded(1);
        luck.will_roll([0]);
        for clue in truth.clues() {
            luck.will_shuffle([clue.face()]);
        }
        luck.will_shuffle(top).will_shuffle((0..CLOCK.0).map(Face));
        let mut table = Self(Referee::new(setup, luck).unwrap());
        for seat in Seat::all(setup.seats()).rev() {
            table.take(Choice::Pawn(Suspect(seat.0)));
        }
        table.arrange(|game| {
            for (_, player) in game.players.each_mut() {
                player.power_used = true;
            }
        });
        table
    }

    /// Ann plays the suspect with this power, and has not used it.
    fn with_power(power: Power) -> Self {
        let mut table = Self::new();
        table.arrange(|game| {
            let suspect = game.rules.suspects().find(|&suspect| game.rules.power(suspect) == power).unwrap();
            if let Some(other) = game.player_of(suspect) {
                game.players[other].suspect = Some(Suspect(0));
            }
            (game.players[ANN].suspect, game.players[ANN].power_used) = (Some(suspect), false);
        });
        table
    }

    /// Puts a pawn down, as if it had been there since before this turn.
    fn put(&mut self, seat: Seat, spot: Spot) -> &mut Self {
        self.arrange(|game| {
            game.pawns[game.players[seat].suspect.unwrap().index()] = spot;
            game.turn.began = game.here();
        });
        self
    }

    fn give(&mut self, seat: Seat, keeper: Keeper) -> &mut Self {
        self.arrange(|game| game.players[seat].keepers += 1);
        self.arrange_secrets(seat, |secrets| secrets.keepers.push(keeper));
        self
    }

    /// Skips to the start of this seat's turn.
    fn turn_of(&mut self, seat: Seat) -> &mut Self {
        self.arrange(|game| {
            game.agenda.clear();
            game.begin_turn(seat, &mut Vec::new());
        });
        self
    }

    #[track_caller]
    fn take(&mut self, choice: Choice) -> &mut Self {
        if let Err(objection) = self.choose(choice) {
            panic!("{choice:?} was refused: {}", said(&objection));
        }
        self
    }

    /// The id of the reason for which the choice is refused.
    #[track_caller]
    fn refusal(&mut self, choice: Choice) -> String {
        let objection = self.choose(choice).expect_err("it was allowed");
        said(&objection);
        objection.id().to_owned()
    }

    /// Rolls these pips. A 1 on the marked die is its "?".
    fn roll(&mut self, plain: u32, marked: u32) -> &mut Self {
        self.luck().will_roll([plain - 1, marked - 1]);
        self.take(Choice::Roll)
    }

    /// Has the player whose turn it is walk into a place from its doorway.
    fn enter(&mut self, place: Spot) -> &mut Self {
        let (seat, doorway) = (self.game().turn.seat, self.game().rules.board().neighbours(place)[0]);
        self.put(seat, doorway).roll(1, 2).take(Choice::Go(place))
    }

    /// Has the player whose turn it is take a step in an empty corridor.
    fn stroll(&mut self) -> &mut Self {
        let seat = self.game().turn.seat;
        self.put(seat, at(4 + 2 * seat.0, 11)).roll(1, 2).take(Choice::Go(at(5 + 2 * seat.0, 11)))
    }

    fn name(&mut self, suspect: u8, weapon: u8) -> &mut Self {
        self.take(Choice::Rumour { suspect: Suspect(suspect), weapon: Weapon(weapon) })
    }

    fn show(&mut self, clue: impl Into<Clue>) -> &mut Self {
        self.take(Choice::Show(clue.into()))
    }

    fn accuse(&mut self, theory: Theory) -> &mut Self {
        self.enter(Spot::Pool).take(Choice::Accuse);
        theory.clues().into_iter().fold(self, |table, clue| table.take(Choice::Name(clue)))
    }

    fn options(&self) -> &[Choice] {
        &self.prompt().unwrap().options
    }

    /// Who is being asked, and in which phase.
    fn now(&self) -> (Seat, Phase) {
        (self.prompt().unwrap().seat, self.game().phase())
    }

    fn spot(&self, seat: Seat) -> Spot {
        self.game().spot_of(seat).unwrap()
    }

    fn replies(&self) -> &[(Seat, Reply)] {
        &self.game().asking().unwrap().replies
    }

    /// The cards that a seat has seen, other than its own, and where.
    fn seen_by(&self, seat: Seat) -> Vec<(Holder, Clue)> {
        let sightings = self.view(seat).private_log.iter().flat_map(|logged| match logged.event {
            Event::Saw { holder, ref cards, .. } if holder != Holder::Seat(seat) => {
                cards.iter().map(|&card| (holder, card)).collect()
            }
            _ => Vec::new(),
        });
        sightings.collect()
    }
}

impl Deref for Table {
    type Target = Referee<Manor>;

    fn deref(&self) -> &Referee<Manor> {
        &self.0
    }
}

impl DerefMut for Table {
    fn deref_mut(&mut self) -> &mut Referee<Manor> {
        &mut self.0
    }
}

/// Where each card of a game really is.
fn truth(referee: &Referee<Manor>) -> Vec<(Holder, Clue)> {
    let game = referee.game();
    let face_down = |holder, cards: &[Handle]| -> Vec<(Holder, Clue)> {
        cards.iter().map(|&card| (holder, Clue::of(referee.face_of(card)).unwrap())).collect()
    };
    let mut truth =
        [face_down(Holder::Envelope, &game.envelope), face_down(Holder::Pool, &game.pool)].concat();
    for (seat, player) in game.players.each() {
        truth.extend(face_down(Holder::Seat(seat), &player.hand));
        truth.extend(player.face_up.iter().map(|&clue| (Holder::Seat(seat), clue)));
    }
    truth
}
