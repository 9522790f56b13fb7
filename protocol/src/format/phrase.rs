//! The check phrase. Players compare it to see that they all hold the same game.

use super::position::Head;

/// One word for each value of a byte. No two begin with the same four letters.
const WORDS: &str = "\
    abbey acorn almond amber anchor anvil apple apron arrow attic autumn badger bamboo banner barley basket \
    beacon beetle bell berry birch bishop blanket boat bonnet border bottle branch bread bridge brook bucket \
    butter cabin camel candle canoe carpet castle cedar cellar chalk cherry chimney cider circle cliff clock \
    clover cobweb comet copper coral cotton cradle crane cricket crown crystal curtain daisy dancer desert \
    diamond dolphin donkey dragon drum eagle easel echo elbow elm ember engine fable falcon feather fennel \
    ferry fiddle fig flag flint flute forest fossil fountain fox frost galley garden garlic gate giant ginger \
    glacier glove goat goblet goose granite grape gull hammer harbour harvest hazel hedge helmet heron honey \
    horse icicle igloo ink iron island ivory jacket jasmine jelly jewel jug jungle kettle kingdom kite kitten \
    knight ladder lagoon lantern lark lemon letter lily linen lion lizard lobster lodge magnet mantle maple \
    marble meadow melon mirror mitten monkey moon mosaic mountain mule mustard napkin needle nest nutmeg oak \
    ocean olive onion orange orchard otter oven owl oyster paddle palace paper parrot peach pebble pencil \
    pepper piano pigeon pillow pine planet plum pocket pony poppy puzzle quail quartz queen quilt rabbit \
    radish rain raven ribbon river robin rocket rope ruby saddle saffron sailor salmon satin scarf shadow \
    shell silver sledge snail sparrow spider spoon squirrel stable stone sugar summer swan table temple \
    thimble thunder tiger timber torch tower trumpet tulip tunnel turnip umbrella valley velvet village \
    violin wagon walnut wasp water weasel whale wheat willow window winter wizard wolf wren yarn yew zebra zinc";

impl Head {
    /// The check phrase, with a word for each of the first ten bytes. The words are the same in every language.
    pub fn long_phrase(&self) -> String {
        self.words(10)
    }

    /// The first five words of the check phrase. They name a game, but are too few to show that nobody forged it.
    pub fn phrase(&self) -> String {
        self.words(5)
    }

    fn words(&self, count: usize) -> String {
        let words: Vec<&str> = WORDS.split(' ').collect();
        self.0.0[..count].iter().map(|&byte| words[usize::from(byte)]).collect::<Vec<_>>().join(" ")
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::crypto::hash::Digest;

    #[test]
    fn every_byte_has_a_word_of_its_own() {
        let starts: Vec<&str> = WORDS.split(' ').map(|word| &word[..word.len().min(4)]).collect();
        assert_eq!(starts.len(), 256);
        assert!(starts.is_sorted_by(|one, next| one < next), "{starts:?}");
    }

    #[test]
    fn a_phrase_spells_the_start_of_the_head() {
        let mut head = [9; 32];
        head[..5].copy_from_slice(&[0, 1, 255, 2, 0]);
        assert_eq!(Head(Digest(head)).phrase(), "abbey acorn zinc almond abbey");
    }

    #[test]
    fn the_long_phrase_tells_apart_two_heads_that_share_their_first_five_words() {
        let [one, other] =
            [0, 1].map(|tenth| Head(Digest(std::array::from_fn(|at| if at == 9 { tenth } else { 2 }))));
        assert_eq!(one.phrase(), other.phrase());
        assert_eq!(one.long_phrase(), format!("{} almond almond almond almond abbey", one.phrase()));
        assert_ne!(one.long_phrase(), other.long_phrase());
    }
}
