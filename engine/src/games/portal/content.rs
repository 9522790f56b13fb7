//! The decks and the house numbers, and their check.

use super::{
    Deck, Design, Effect, Goods, Modification, Part, Piece, Resource, STORE_LIMIT, Switches, Tokens, Value,
};
use crate::Face;
use crate::content::Mistake;
use crate::text;
use serde::Deserialize;
use std::cmp::Reverse;
use std::ops::Range;

/// The most cards in a deck.
const MOST_CARDS: usize = 120;

/// The least roll with which a Cannon or a Bomb kills, unless the content says otherwise.
const KILLS_ON: u8 = 4;

/// The content file as written.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Content {
    plague_track: [u8; 4],
    last_round: u8,
    #[serde(default)]
    recipe_growth: [u8; 4],
    #[serde(default = "one_each")]
    stray_cards: [u8; 4],
    toll: Option<[u8; 4]>,
    #[serde(default)]
    recipe_relief: u8,
    weapons_kill_on: Option<u8>,
    #[serde(default)]
    cannon_load: u8,
    #[serde(default)]
    bomb_yield: u8,
    values: Vec<Vec<u8>>,
    costs: Costs,
    recipes: Recipes,
    blue: Vec<Design>,
    grey: Vec<Design>,
    red: Vec<Design>,
}

fn one_each() -> [u8; 4] {
    [1; 4]
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Costs {
    warehouse: u8,
    teleport: u8,
    sun: u8,
    cannon: u8,
    bomb: u8,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Recipes {
    keystone: Goods,
    chain: Goods,
    beacon: Goods,
    lens: Goods,
}

/// The content, checked. A card's face is its place among the kinds: blue, then grey, then red.
pub struct Rules {
    pub(super) switches: Switches,
    recipe_growth: [u8; 4],
    stray_cards: [u8; 4],
    toll: Option<[u8; 4]>,
    pub(super) recipe_relief: u8,
    pub(super) weapons_kill_on: u8,
    pub(super) cannon_load: u8,
    pub(super) bomb_yield: u8,
    plague_track: [u8; 4],
    pub(super) last_round: u32,
    pub(super) values: Vec<Value>,
    costs: [u8; 5],
    recipes: [Goods; 4],
    designs: Vec<Design>,
    decks: [Range<u16>; 3],
}

impl Rules {
    pub(super) fn check(content: Content) -> Result<Self, Mistake> {
        let Content { plague_track, last_round, values, costs, recipes, blue, grey, red, .. } = content;
        let Content { recipe_growth, recipe_relief, stray_cards, toll, cannon_load, bomb_yield, .. } =
            content;
        for (at, &cards) in stray_cards.iter().enumerate() {
            Mistake::unless_within(cards, 0..=3, format!("stray_cards[{at}]"), text!("portal-wants-cards"))?;
        }
        for (at, &dead) in toll.iter().flatten().enumerate() {
            Mistake::unless_within(
                dead,
                1..=at as u8 + 2,
                format!("toll[{at}]"),
                text!("portal-wants-revenants"),
            )?;
        }
        Mistake::unless_within(recipe_relief, 0..=4, "recipe_relief", text!("portal-wants-resources"))?;
        let weapons_kill_on = content.weapons_kill_on.unwrap_or(KILLS_ON);
        Mistake::unless_within(weapons_kill_on, 2..=6, "weapons_kill_on", text!("content-pips"))?;
        Mistake::unless_within(cannon_load, 0..=8, "cannon_load", text!("portal-wants-resources"))?;
        Mistake::unless_within(bomb_yield, 0..=8, "bomb_yield", text!("portal-wants-resources"))?;
        for (at, &spaces) in plague_track.iter().enumerate() {
            Mistake::unless_within(spaces, 3..=30, format!("plague_track[{at}]"), text!("content-spaces"))?;
        }
        Mistake::unless_within(last_round, 2..=60, "last_round", text!("content-rounds"))?;

        // The largest table needs ten tokens for its workshops, and a spare for the Saviour.
        Mistake::unless_within(values.len(), 11..=40, "values", text!("portal-wants-tokens"))?;
        let token = |(at, faces): (usize, &Vec<u8>)| {
            let wrong = || Mistake::new(format!("values[{at}]"), text!("portal-wants-faces"));
            Value::showing(faces).ok_or_else(wrong)
        };
        let values = values.iter().enumerate().map(token).collect::<Result<_, _>>()?;

        let costs = [costs.warehouse, costs.teleport, costs.sun, costs.cannon, costs.bomb];
        for (modification, cost) in Modification::ALL.into_iter().zip(costs) {
            Mistake::unless_within(
                cost,
                1..=8,
                format!("costs.{}", Piece::Workshop(modification).id()),
                text!("portal-wants-resources"),
            )?;
        }
        let recipes = [recipes.keystone, recipes.chain, recipes.beacon, recipes.lens];
        for (part, recipe) in Part::ALL.into_iter().zip(recipes) {
            let field = format!("recipes.{}", Piece::Portal(part).id());
            Mistake::unless_within(recipe.total(), 2..=12, &field, text!("portal-wants-resources"))?;
            Mistake::unless(recipe.kinds().count() >= 2, field, text!("portal-wants-two-kinds"))?;
        }

        let room = STORE_LIMIT - recipes.iter().map(|recipe| recipe.total()).max().unwrap_or(0);
        for (at, &more) in recipe_growth.iter().enumerate() {
            Mistake::unless_within(
                more,
                0..=room,
                format!("recipe_growth[{at}]"),
                text!("portal-wants-resources"),
            )
            .map_err(|mistake| mistake.because(text!("portal-wants-room-in-store")))?;
        }

        // The minimum sizes fill every hand at a table of seven.
        check_deck(Deck::Blue, "blue", &blue, 42)?;
        check_deck(Deck::Grey, "grey", &grey, 21)?;
        check_deck(Deck::Red, "red", &red, 1)?;
        let [blues, greys, reds] = [&blue, &grey, &red].map(|deck| deck.len() as u16);
        let decks = [0..blues, blues..blues + greys, blues + greys..blues + greys + reds];
        let designs = [blue, grey, red].concat();
        Ok(Self {
            switches: Switches::default(),
            recipe_growth,
            recipe_relief,
            weapons_kill_on,
            stray_cards,
            toll,
            cannon_load,
            bomb_yield,
            plague_track,
            last_round: last_round.into(),
            values,
            costs,
            recipes,
            designs,
            decks,
        })
    }

    /// Fits the content to a table's rules and size.
    pub(super) fn configure(&mut self, switches: Switches, seats: usize) {
        self.switches = switches;
        if switches.slow_opening {
            let growth = for_table(self.recipe_growth, seats);
            self.recipes = self.recipes.map(|recipe| grown(recipe, growth));
        } else {
            self.recipe_relief = 0;
        }
        if !switches.working_weapons {
            (self.cannon_load, self.bomb_yield, self.weapons_kill_on) = (0, 0, KILLS_ON);
        }
        if !switches.toll {
            self.toll = None;
        }
        if switches.free_discards {
            for design in &mut self.designs {
                (design.binding, design.once) = (false, false);
            }
        }
    }

    /// The rules that this table plays.
    pub fn switches(&self) -> Switches {
        self.switches
    }

    /// The kinds of card in a deck.
    pub fn faces(&self, deck: Deck) -> impl Iterator<Item = Face> + Clone + use<> {
        self.decks[deck as usize].clone().map(Face)
    }

    /// Every card of a deck.
    pub(super) fn cards(&self, deck: Deck) -> Vec<Face> {
        let mut cards = Vec::with_capacity(MOST_CARDS);
        for face in self.faces(deck) {
            cards.extend(std::iter::repeat_n(face, self.design(face).copies.into()));
        }
        cards
    }

    /// The kind of card with this face.
    ///
    /// # Panics
    /// If no card has it.
    pub fn design(&self, face: Face) -> &Design {
        &self.designs[face.index()]
    }

    /// The deck that holds cards with this face.
    pub fn deck_of(&self, face: Face) -> Option<Deck> {
        Deck::ALL.into_iter().find(|&deck| self.decks[deck as usize].contains(&face.0))
    }

    /// What a Portal modification is made of while nobody is dead.
    pub(super) fn recipe(&self, part: Part) -> Goods {
        self.recipes[part as usize]
    }

    pub(super) fn cost(&self, modification: Modification) -> u8 {
        self.costs[modification as usize]
    }

    /// What the faces of a workshop's two dealt tokens mean.
    pub fn tokens(&self, [value, resource]: [Face; 2]) -> Tokens {
        Tokens { value: self.values[value.index()], resource: Resource::ALL[resource.index()] }
    }

    pub(super) fn effect(&self, face: Face) -> Effect {
        self.design(face).effect
    }

    pub(super) fn plague_track(&self, seats: usize) -> u8 {
        for_table(self.plague_track, seats)
    }

    pub(super) fn stray_cards(&self, seats: usize) -> u8 {
        for_table(self.stray_cards, seats)
    }

    pub(super) fn toll(&self, seats: usize) -> Option<u8> {
        self.toll.map(|toll| for_table(toll, seats))
    }
}

/// Picks a table's number from those for 4, 5, 6 and 7 seats.
fn for_table(numbers: [u8; 4], seats: usize) -> u8 {
    numbers[seats - 4]
}

/// A recipe with `more` resources, which go in turn to its two commonest kinds.
fn grown(recipe: Goods, more: u8) -> Goods {
    let mut kinds: Vec<(Resource, u8)> = recipe.kinds().collect();
    kinds.sort_by_key(|&(_, count)| Reverse(count));
    recipe + kinds[..2].iter().map(|&(kind, _)| kind).cycle().take(more.into()).collect()
}

fn check_deck(deck: Deck, name: &str, designs: &[Design], least: usize) -> Result<(), Mistake> {
    Mistake::unless_within(designs.len(), 1..=40, name, text!("portal-wants-designs"))?;
    Mistake::unless_within(
        designs.iter().map(|design| usize::from(design.copies)).sum::<usize>(),
        least..=MOST_CARDS,
        name,
        text!("portal-wants-cards"),
    )?;
    let names = designs.iter().map(|design| &design.name);
    Mistake::unless_distinct(names, name, "name", text!("portal-wants-own-name"))?;
    for (at, design) in designs.iter().enumerate() {
        let field = |key: &str| format!("{name}[{at}].{key}");
        let &Design { copies, saviour, binding, once, effect, .. } = design;
        let icons = text!("content-one-of", names = Design::ICONS.join(", "));
        Mistake::unless(Design::ICONS.contains(&design.icon.as_str()), field("icon"), icons)?;
        Mistake::unless(copies > 0, field("copies"), text!("portal-wants-copy"))?;
        Mistake::unless(effect.suits(deck), field("effect"), text!("portal-wants-effect", name = name))?;
        for (key, value, range) in effect.outline().1 {
            let expected = text!("content-number", least = *range.start(), most = *range.end());
            Mistake::unless(range.contains(&value), field(&format!("effect.{key}")), expected)?;
        }
        let marked_rightly = saviour == effect.needs_saviour() || (saviour && deck == Deck::Blue);
        Mistake::unless(
            marked_rightly,
            field("saviour"),
            text!("portal-wants-mark", value = (!saviour).to_string()),
        )?;
        Mistake::unless(!once || deck == Deck::Blue, field("once"), text!("portal-wants-blue"))?;
        // A card that can be neither played nor discarded could keep a turn from ending.
        let can_be_shed = !binding || (deck == Deck::Blue && !saviour);
        Mistake::unless(can_be_shed, field("binding"), text!("portal-wants-blue-unmarked"))?;
    }
    Ok(())
}
