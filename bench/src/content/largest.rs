//! Grows a game's built-in content until the check allows no more of anything: tiles, rooms, routes, cards, figures,
//! questions or rounds.
//!
//! No text is made longer, since that would add to the size and hardly to the cost.

use crate::Outcome;
use serde_json::{Value, json};
use std::cmp::Reverse;
use waxseal_engine::games::cloister::{Cloister, Convent, Space, Spaces};
use waxseal_engine::games::judgement::Wear;
use waxseal_engine::{BotRng, Listing, Luck, Referee, Setup};

/// A content file that passes the check.
pub struct Content {
    game: Listing,
    file: Value,
}

impl Content {
    pub fn usual(game: Listing) -> Outcome<Self> {
        Ok(Self { game, file: toml::from_str(game.info().content)? })
    }

    pub fn largest(game: Listing) -> Outcome<Self> {
        let mut content = Self::usual(game)?;
        match game.info().id {
            "cloister" => content.cloister()?,
            "manor" => content.manor(),
            "portal" => content.portal(),
            "judgement" => content.judgement(),
            other => return Err(format!("the largest content of {other} is not known").into()),
        }
        game.check_content(&content.text())?;
        Ok(content)
    }

    /// The file, with no comments and always in the same layout.
    pub fn text(&self) -> String {
        toml::to_string(&self.file).expect("it came from TOML")
    }

    /// The value at a JSON pointer.
    fn at(&mut self, pointer: &str) -> &mut Value {
        self.file.pointer_mut(pointer).expect("the built-in content has it")
    }

    /// Repeats a change to a value as often as the check allows, by binary search.
    fn grow(&mut self, pointer: &str, mut change: impl FnMut(&mut Value)) {
        for times in [128, 64, 32, 16, 8, 4, 2, 1] {
            let mut larger = Self { game: self.game, file: self.file.clone() };
            for _ in 0..times {
                change(larger.at(pointer));
            }
            if self.game.check_content(&larger.text()).is_ok() {
                *self = larger;
            }
        }
    }

    /// Raises a number to its limit, or every number of a list or a table.
    fn raise(&mut self, pointer: &str) {
        let keys: Vec<String> = match self.at(pointer) {
            Value::Array(numbers) => (0..numbers.len()).map(|at| at.to_string()).collect(),
            Value::Object(numbers) => numbers.keys().cloned().collect(),
            _ => return self.grow(pointer, increment),
        };
        for key in keys {
            self.raise(&format!("{pointer}/{key}"));
        }
    }

    fn cloister(&mut self) -> Outcome<()> {
        self.raise("/sight");
        self.raise("/rounds");
        for (name, board) in [("convent", ""), ("priory", "/priory")] {
            self.raise(&format!("{board}/catches"));
            // The cells must stay in the lower right corner, so a garden grows to the north and the west.
            self.grow(board, |board| {
                let plan = string(&board["plan"]);
                let columns = plan.lines().map(|line| line.len() / 4).max().unwrap_or(0);
                board["plan"] = format!("\n{}\n{plan}", " flw".repeat(columns)).into();
                areas(board).for_each(|area| increment(&mut area[1]));
            });
            self.grow(board, |board| {
                let lines = string(&board["plan"]).lines().zip(["    ", " flw"].into_iter().cycle());
                board["plan"] =
                    lines.map(|(line, tile)| format!("{tile}{line}\n")).collect::<String>().into();
                areas(board).for_each(|area| increment(&mut area[0]));
            });
            // A space's room is looked for from the top of the list, and a room's name is placed by a search of
            // its first area. So new rooms cost most at the top, and as large as the garden.
            self.grow(&format!("{board}/rooms"), |rooms| {
                let name = format!("Bed {}", list(rooms).len());
                list(rooms).insert(0, json!({"name": name, "kind": "garden", "areas": [[0, 0, 32, 21]]}));
            });
            self.grow(&format!("{board}/rooms"), |rooms| {
                let fewest = list(rooms).iter_mut().map(|room| list(&mut room["areas"]).len()).min();
                for areas in list(rooms).iter_mut().map(|room| list(&mut room["areas"])) {
                    if Some(areas.len()) == fewest {
                        areas.push(areas[0].clone());
                    }
                }
            });
            self.lengthen_routes(name, &format!("{board}/routes"))?;
        }
        Ok(())
    }

    /// Every route takes a long way. The new ones start in the chamber, so that the guards are offered them all at once.
    fn lengthen_routes(&mut self, board: &str, pointer: &str) -> Outcome<()> {
        let referee =
            Referee::<Cloister>::new(&Setup::plain::<Cloister>(2).with("board", board), Luck::seeded(0))?;
        let (convent, chamber) = (referee.game().convent(), referee.game().guards()[0].at);
        let long = |from, to| json!(long_way(convent, from, to, &mut Spaces::default()));
        let usual = convent.routes().map(|(_, route)| route);
        for (entry, route) in list(self.at(pointer)).iter_mut().zip(usual.clone()) {
            entry["spaces"] = long(route.start(), route.end());
        }
        let mut ends = usual.map(|route| route.end()).filter(|&end| end != chamber).cycle();
        self.grow(pointer, |routes| {
            repeat(routes)["spaces"] = long(chamber, ends.next().expect("a route leaves the chamber"));
        });
        Ok(())
    }

    /// The built-in content has the most rooms and weapons already. This house is nearly all corridor, so that a roll
    /// reaches as many squares as it can.
    fn manor(&mut self) {
        let mut map = vec![vec!['.'; 32]; 24];
        let corners = [('a', 0, 0), ('c', 31, 0), ('e', 31, 23), ('h', 0, 23)];
        let walls = [('b', 10, 0), ('j', 21, 0), ('f', 21, 23), ('g', 10, 23)];
        let sides = [('i', 0, 8), ('l', 0, 15), ('d', 31, 8), ('k', 31, 15)];
        for (letter, x, y) in [corners, walls, sides].concat().into_iter().chain([('~', 15, 11)]) {
            let (doorway, arrow) = if x < 31 { (x + 1, '<') } else { (x - 1, '>') };
            (map[y][x], map[y][doorway]) = (letter, arrow);
        }
        for (start, x) in ('1'..='6').zip(13..) {
            map[13][x] = start;
        }
        self.file["map"] = map.into_iter().map(String::from_iter).collect();
        self.raise("/weapons_in_play");
        self.raise("/intrigue");
    }

    /// Each deck keeps its mix of effects.
    fn portal(&mut self) {
        for numbers in ["/plague_track", "/last_round", "/toll", "/recipe_growth", "/stray_cards"] {
            self.raise(numbers);
        }
        let copies = |card: &Value| card["copies"].as_u64().unwrap_or(0);
        self.grow("/values", |tokens| _ = repeat(tokens));
        for deck in ["/blue", "/grey", "/red"] {
            let usual: Vec<u64> = list(self.at(deck)).iter().map(copies).collect();
            self.grow(deck, |deck| {
                let cards = list(deck).iter_mut().zip(&usual);
                let rarest = cards.min_by_key(|(card, usual)| 100 * copies(card) / **usual);
                increment(&mut rarest.expect("a deck has cards").0["copies"]);
            });
            self.grow(deck, |deck| {
                let commonest =
                    list(deck).iter_mut().max_by_key(|card| copies(card)).expect("a deck has cards");
                let (mut half, all) = (commonest.clone(), copies(commonest));
                (commonest["copies"], half["copies"]) = ((all - all / 2).into(), (all / 2).into());
                add(deck, half);
            });
        }
    }

    fn judgement(&mut self) {
        let mut rng = BotRng::seeded(1);
        for set in 0..list(self.at("/sets")).len() {
            self.grow(&format!("/sets/{set}/questions"), |questions| _ = repeat(questions));
            self.grow(&format!("/sets/{set}"), |set| {
                let key = json!(format!("new-{}", list(&mut set["figures"]).len()));
                repeat(&mut set["figures"])["key"] = key.clone();
                for question in list(&mut set["questions"]) {
                    list(&mut question[["a", "b"][rng.below(2)]]["said_by"]).push(key.clone());
                }
            });
            for figure in list(self.at(&format!("/sets/{set}/figures"))) {
                figure["look"]["wears"] = json!(Wear::ALL);
            }
        }
        self.grow("/turn_cards", |cards| _ = repeat(cards));
        for number in ["turn_cards_used", "coins", "supporters", "starting_coins"] {
            self.raise(&format!("/numbers/{number}"));
        }
        // The cheapest supporters make the longest menu.
        self.file["numbers"]["supporter_price"] = 1.into();
    }
}

fn list(value: &mut Value) -> &mut Vec<Value> {
    value.as_array_mut().expect("it is a list")
}

fn string(value: &Value) -> &str {
    value.as_str().expect("it is a string")
}

fn increment(number: &mut Value) {
    *number = (number.as_u64().expect("it is a number") + 1).into();
}

/// Adds a copy of the entry in the middle of a list, and returns it.
fn repeat(entries: &mut Value) -> &mut Value {
    let middle = list(entries).len() / 2;
    let entry = entries[middle].clone();
    add(entries, entry)
}

/// Adds an entry to a list, under a name of its own if it has a name.
fn add(entries: &mut Value, mut entry: Value) -> &mut Value {
    let at = list(entries).len();
    if let Some(name) = entry.get_mut("name") {
        *name = format!("Entry number {at}").into();
    }
    list(entries).push(entry);
    &mut entries[at]
}

fn areas(board: &mut Value) -> impl Iterator<Item = &mut Value> {
    list(&mut board["rooms"]).iter_mut().flat_map(|room| list(&mut room["areas"]))
}

/// A path that leads away from its end for as long as it can, by depth-first search.
fn long_way(convent: &Convent, from: Space, to: Space, visited: &mut Spaces) -> Option<Vec<Space>> {
    *visited = visited.with(from);
    if from == to {
        return Some(vec![to]);
    }
    let mut exits = convent.exits(from, true).to_vec();
    exits.sort_by_key(|&next| Reverse(convent.steps(next, to)));
    let onward = |next| if visited.contains(next) { None } else { long_way(convent, next, to, visited) };
    Some([vec![from], exits.into_iter().find_map(onward)?].concat())
}

#[cfg(test)]
mod tests {
    use super::*;
    use waxseal_engine::games;

    fn largest(game: &str) -> Content {
        Content::largest(games::find(game).unwrap()).unwrap()
    }

    fn len(entries: &Value) -> usize {
        entries.as_array().unwrap().len()
    }

    #[test]
    fn the_cloister_reaches_its_documented_limits() {
        let file = largest("cloister").file;
        assert_eq!([&file["rounds"], &file["sight"]], [30, 12]);
        for board in [&file, &file["priory"]] {
            let plan = string(&board["plan"]).lines();
            assert_eq!((plan.clone().count() / 2, plan.map(|line| line.len() / 4).max()), (32, Some(32)));
            assert_eq!(
                [&board["rooms"], &board["rooms"][63]["areas"], &board["routes"]].map(len),
                [64, 16, 64]
            );
            assert_eq!(board["catches"][5], 20);
        }
    }

    #[test]
    fn the_manor_reaches_its_documented_limits() {
        let mut content = largest("manor");
        let before = content.text();
        content.grow("/map", |map| list(map).insert(1, ".".repeat(32).into()));
        content.grow("/map", |map| {
            for row in list(map) {
                *row = format!("{}.{}", &string(row)[..5], &string(row)[5..]).into();
            }
        });
        assert_eq!(content.text(), before, "the check allows a larger map");
        let file = content.file;
        assert_eq!([&file["map"], &file["rooms"], &file["weapons"]].map(len), [24, 12, 12]);
        assert_eq!([&file["weapons_in_play"][3], &file["intrigue"]["clocks"]], [12, 12]);
        assert_eq!(file["intrigue"]["keepers"]["keyhole"], 4);
    }

    #[test]
    fn the_portal_reaches_its_documented_limits() {
        let mut file = largest("portal").file;
        assert_eq!([&file["plague_track"][3], &file["last_round"], &file["toll"][3]], [30, 60, 5]);
        assert_eq!(len(&file["values"]), 40);
        for deck in ["blue", "grey", "red"] {
            let cards: Option<u64> = list(&mut file[deck]).iter().map(|card| card["copies"].as_u64()).sum();
            assert_eq!((len(&file[deck]), cards), (40, Some(120)));
        }
    }

    #[test]
    fn the_judgement_reaches_its_documented_limits() {
        let file = largest("judgement").file;
        let (set, numbers) = (&file["sets"][3], &file["numbers"]);
        assert_eq!([&set["figures"], &set["questions"], &file["turn_cards"]].map(len), [12, 44, 60]);
        assert_eq!([&numbers["turn_cards_used"], &numbers["coins"], &numbers["supporters"]], [20, 200, 60]);
    }
}
