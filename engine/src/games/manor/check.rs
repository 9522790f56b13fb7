//! Checks the content's house and cards.

use super::board::LARGEST;
use super::content::{Content, Intrigue, Picture, RoomEntry, Rules, SEATS, SUSPECTS, SuspectEntry};
use super::{Board, Power, Room, Spot, Square, Tile};
use crate::content::Mistake;
use crate::{Text, text};
use std::collections::HashSet;
use std::ops::RangeInclusive;

/// How far from the pool anything may be, so that even an aimless player gets there.
const FARTHEST: u8 = 60;
/// How many weapons there are, and how many rooms.
const OF_A_KIND: RangeInclusive<usize> = 2..=12;
/// The most characters in the name of a card.
const LONGEST_NAME: usize = 24;

/// The icons that a card can have.
const ICONS: &str = "captain, dowager, medium, doctor, housekeeper, judge, paper-knife, blunderbuss, \
    nightshade, shears, mallet, crossbow, bust, skillet, cane, harpoon, icicle, horseshoe, orangery, \
    music-room, map-room, gallery, wine-cellar, scullery, trophy-room, chapel, boudoir, aviary, nursery, darkroom";

impl Content {
    pub(super) fn check(self) -> Result<Rules, Mistake> {
        Mistake::unless(self.suspects.len() == SUSPECTS, "suspects", text!("manor-wants-suspects"))?;
        Mistake::unless_within(self.weapons.len(), OF_A_KIND, "weapons", text!("manor-wants-weapons"))?;
        Mistake::unless_within(self.rooms.len(), OF_A_KIND, "rooms", text!("content-rooms"))?;
        self.check_weapons_in_play()?;
        self.intrigue.check()?;
        let powers: Vec<Power> = self.suspects.iter().map(|suspect| suspect.power).collect();
        Mistake::unless_distinct(&powers, "suspects", "power", text!("manor-wants-own-power"))?;
        let letters: Vec<char> = self.rooms.iter().map(|room| room.letter).collect();
        Mistake::unless_distinct(&letters, "rooms", "letter", text!("manor-wants-own-letter"))?;
        for (at, &letter) in letters.iter().enumerate() {
            let usable = letter.is_ascii_lowercase() && letter != 'v';
            Mistake::unless(usable, format!("rooms[{at}].letter"), text!("manor-wants-letter"))?;
        }

        let (size, tiles) = self.tiles(&letters)?;
        let board = Board::new(size, tiles, self.passages(&letters)?);
        check_house(&board)?;
        for (at, ends) in self.passages.iter().enumerate() {
            let corners = [self.map.first(), self.map.last()].into_iter().flatten();
            let in_corner =
                |&end: &char| corners.clone().any(|row| row.starts_with(end) || row.ends_with(end));
            Mistake::unless(
                ends.iter().all(in_corner),
                format!("passages[{at}]"),
                text!("manor-wants-corners"),
            )?;
        }
        let starts = ('1'..='6').map(|digit| self.start(&board, digit)).collect::<Result<_, _>>()?;

        let pictures: [Vec<Picture>; 3] = [
            self.suspects.into_iter().map(|SuspectEntry { name, icon, .. }| Picture { name, icon }).collect(),
            self.weapons,
            self.rooms.into_iter().map(|RoomEntry { name, icon, .. }| Picture { name, icon }).collect(),
        ];
        for (list, cards) in ["suspects", "weapons", "rooms"].into_iter().zip(&pictures) {
            let names = cards.iter().map(|card| &card.name);
            Mistake::unless_distinct(names, list, "name", text!("manor-wants-own-name"))?;
            for (at, Picture { name, icon }) in cards.iter().enumerate() {
                let is_short = name.plain().is_none_or(|name| name.chars().count() <= LONGEST_NAME);
                Mistake::unless(
                    is_short,
                    format!("{list}[{at}].name"),
                    text!("content-at-most-characters", most = LONGEST_NAME),
                )?;
                let is_known = icon.is_empty() || ICONS.split(", ").any(|known| known == icon);
                Mistake::unless(
                    is_known,
                    format!("{list}[{at}].icon"),
                    text!("manor-wants-icon", icons = ICONS),
                )?;
            }
        }
        Ok(Rules {
            board,
            pictures,
            powers,
            starts,
            weapons_in_play: self.weapons_in_play,
            intrigue: self.intrigue,
        })
    }

    fn check_weapons_in_play(&self) -> Result<(), Mistake> {
        let Some(counts) = &self.weapons_in_play else { return Ok(()) };
        Mistake::unless(counts.len() == SEATS.count(), "weapons_in_play", text!("manor-wants-each-table"))?;
        for (at, &count) in counts.iter().enumerate() {
            Mistake::unless_within(
                count,
                *OF_A_KIND.start()..=self.weapons.len(),
                format!("weapons_in_play[{at}]"),
                text!("manor-wants-weapons"),
            )?;
        }
        Ok(())
    }

    fn tiles(&self, letters: &[char]) -> Result<(Square, Vec<Tile>), Mistake> {
        let (width, height) = (self.map.first().map_or(0, |row| row.chars().count()), self.map.len());
        let fits = (1..=LARGEST.x.into()).contains(&width) && height <= LARGEST.y.into();
        Mistake::unless(fits, "map", text!("manor-wants-size", rows = LARGEST.y, squares = LARGEST.x))?;
        let mut tiles = Vec::new();
        for (y, row) in (0..).zip(&self.map) {
            let field = format!("map[{y}]");
            Mistake::unless(row.chars().count() == width, &field, text!("manor-wants-width", width = width))?;
            for (x, sign) in (0..).zip(row.chars()) {
                let door = |way| Tile::Doorway(Square { x, y }.towards(way).unwrap_or(LARGEST));
                tiles.push(match sign {
                    '#' => Tile::Outside,
                    '.' | '1'..='6' => Tile::Corridor,
                    '?' => Tile::Intrigue,
                    '~' => Tile::Inside(Spot::Pool),
                    '^' => door((0, -1)),
                    'v' => door((0, 1)),
                    '<' => door((-1, 0)),
                    '>' => door((1, 0)),
                    letter => {
                        Tile::Inside(Spot::Room(room_of(letters, letter).ok_or_else(|| {
                            Mistake::new(&field, text!("manor-wants-sign", column = x + 1))
                        })?))
                    }
                });
            }
        }
        Ok((Square { x: width as u8, y: height as u8 }, tiles))
    }

    fn passages(&self, letters: &[char]) -> Result<Vec<Option<Room>>, Mistake> {
        let mut passages = vec![None; letters.len()];
        for (at, ends) in self.passages.iter().enumerate() {
            let unjoined = |letter| room_of(letters, letter).filter(|room| passages[room.index()].is_none());
            match ends.map(unjoined) {
                [Some(one), Some(other)] if one != other => {
                    passages[one.index()] = Some(other);
                    passages[other.index()] = Some(one);
                }
                _ => {
                    let expected = text!("manor-wants-passage");
                    return Err(Mistake::new(format!("passages[{at}]"), expected));
                }
            }
        }
        Ok(passages)
    }

    fn start(&self, board: &Board, digit: char) -> Result<Square, Mistake> {
        let signs = board.squares().zip(self.map.iter().flat_map(|row| row.chars()));
        match signs.filter(|&(_, sign)| sign == digit).collect::<Vec<_>>()[..] {
            [(square, _)] => Ok(square),
            _ => Err(Mistake::new("map", text!("manor-wants-start", digit = digit.to_string()))),
        }
    }
}

impl Intrigue {
    fn check(&self) -> Result<(), Mistake> {
        Mistake::unless_within(self.clocks, 0..=12, "intrigue.clocks", text!("manor-wants-clocks"))?;
        Mistake::unless(
            (1..=12).contains(&self.second_wind_steps),
            "intrigue.second_wind_steps",
            text!("content-number", least = 1, most = 12),
        )?;
        let few = self.keepers.values().all(|&copies| copies <= 4);
        Mistake::unless(few, "intrigue.keepers", text!("manor-wants-few-keepers"))?;
        let any = self.clocks > 0 || self.keepers.values().any(|&copies| copies > 0);
        Mistake::unless(any, "intrigue", text!("manor-wants-intrigue"))
    }
}

fn room_of(letters: &[char], letter: char) -> Option<Room> {
    letters.iter().position(|&known| known == letter).map(|at| Room(at as u8))
}

/// Checks that every room is a rectangle with a door, and that one corridor joins them all.
fn check_house(board: &Board) -> Result<(), Mistake> {
    let at = |square: Square, expected: Text| {
        Mistake::new(
            format!("map[{}]", square.y),
            text!("manor-wants-in-column", expected = expected, column = square.x + 1),
        )
    };
    for square in board.squares() {
        if matches!(board.tile(square), Tile::Doorway(to) if !matches!(board.tile(to), Tile::Inside(_))) {
            return Err(at(square, text!("manor-wants-arrow")));
        }
    }
    for place in board.places() {
        let Some([first, last]) = board.corners(place) else {
            return Err(match place {
                Spot::Room(room) => {
                    Mistake::new(format!("rooms[{}].letter", room.0), text!("manor-wants-mapped-letter"))
                }
                _ => Mistake::new("map", text!("manor-wants-pool")),
            });
        };
        let within =
            |square: Square| (first.x..=last.x).contains(&square.x) && (first.y..=last.y).contains(&square.y);
        if let Some(stray) = board.squares().find(|&s| within(s) != (board.tile(s) == Tile::Inside(place))) {
            return Err(at(stray, text!("manor-wants-rectangle")));
        }
        if board.neighbours(place).is_empty() {
            return Err(at(first, text!("manor-wants-door")));
        }
    }
    let (mut joined, mut unvisited) = (HashSet::new(), vec![board.neighbours(Spot::Pool)[0]]);
    while let Some(spot) = unvisited.pop() {
        if !spot.is_place() && joined.insert(spot) {
            unvisited.extend(board.neighbours(spot));
        }
    }
    for square in board.squares().filter(|&square| board.is_corridor(square)) {
        if !joined.contains(&Spot::Square(square)) {
            return Err(at(square, text!("manor-wants-joined")));
        }
        if board.distance(Spot::Square(square), Spot::Pool) > FARTHEST {
            return Err(at(square, text!("manor-wants-near", steps = FARTHEST)));
        }
    }
    Ok(())
}
