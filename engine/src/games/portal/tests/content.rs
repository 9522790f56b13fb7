//! P40, and the check on content.

use super::*;
use crate::game::load::load;

#[test]
fn p40_the_decks_have_their_sizes_and_variety() {
    let rules = load::<Portal>(Portal::INFO.content).unwrap();
    let designs = |deck| rules.faces(deck).map(|face| rules.design(face));
    let copies = |deck, is_it: fn(&Design) -> bool| {
        designs(deck).filter(|design| is_it(design)).map(|design| design.copies).sum::<u8>()
    };
    assert_eq!(Deck::ALL.map(|deck| copies(deck, |_| true)), [60, 36, 12]);
    assert_eq!(Deck::ALL.map(|deck| designs(deck).count()), [19, 14, 6]);
    assert_eq!(Deck::ALL.map(|deck| designs(deck).filter(|design| design.saviour).count()), [4, 3, 0]);
    assert_eq!(copies(Deck::Blue, |design| design.binding), 8);
    assert_eq!(copies(Deck::Blue, |design| design.binding && design.effect.is_harmful()), 8);
    assert_eq!(copies(Deck::Blue, |design| design.effect == Effect::Unmask), 1);
    assert_eq!(copies(Deck::Grey, |design| design.effect == Effect::SaveUs), 3);
    let words = crate::Words::new("en", &[]);
    for design in Deck::ALL.into_iter().flat_map(designs) {
        assert!(words.try_say(&design.name.text()).is_ok());
        assert!(words.try_say(&design.effect.sentence()).unwrap().ends_with('.'));
    }
}

#[test]
fn content_that_could_not_be_played_is_refused() {
    for (good, bad, field) in [
        ("[12, 10,", "[12, 0,", "plague_track[1]"),
        ("toll = [2,", "toll = [3,", "toll[0]"),
        ("growth = [1, 3,", "growth = [1, 7,", "recipe_growth[1]"),
        ("stray_cards = [2,", "stray_cards = [4,", "stray_cards[0]"),
        ("relief = 1", "relief = 5", "recipe_relief"),
        ("weapons_kill_on = 5", "weapons_kill_on = 1", "weapons_kill_on"),
        ("cannon_load = 4", "cannon_load = 9", "cannon_load"),
        ("bomb_yield = 4", "bomb_yield = 9", "bomb_yield"),
        ("\"bell\"", "\"bell\"\nonce = true", "grey[0].once"),
        ("last_round = 30", "last_round = 200", "last_round"),
        ("[1, 2], [5, 6]", "[1, 1], [5, 6]", "values[0]"),
        ("[1, 2], [5, 6]", "[1, 2], [5, 7]", "values[1]"),
        ("[1, 2, 3], [4, 5, 6], [1, 3, 5], [2, 4, 6],", "", "values"),
        ("sun = 5", "sun = 0", "costs.sun"),
        ("stone = 4, iron = 2", "stone = 6", "recipes.keystone"),
        ("stone = 4, iron = 2", "stone = 255, iron = 255", "recipes.keystone"),
        ("card-second-shift", "card-long-stride", "blue[1].name"),
        ("\"boots\"", "\"../boots\"", "blue[0].icon"),
        ("copies = 7", "copies = 0", "blue[0].copies"),
        ("copies = 7", "copies = 200", "blue"),
        ("cells = 4", "cells = 40", "blue[0].effect.cells"),
        ("\"ward\"", "\"quake\"", "blue[11].effect"),
        ("\"stride\", cells = 4", "\"summon\"", "blue[0].saviour"),
        ("binding = true", "binding = true\nsaviour = true", "blue[8].binding"),
    ] {
        let error = load::<Portal>(&Portal::INFO.content.replacen(good, bad, 1)).err();
        assert_eq!(error.map(|error| error.field).as_deref(), Some(field), "{bad}");
    }
}
