//! What a content file says of pictures. None of it affects play.

use serde::{Deserialize, Serialize};
use std::collections::HashSet;

/// Declares a choice of pictures, whose first is the default.
macro_rules! pictures {
    ($(#[$doc:meta])* $name:ident: $first:ident $(, $other:ident)*) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
        #[serde(rename_all = "kebab-case")]
        pub enum $name {
            #[default]
            $first,
            $($other),*
        }

        impl $name {
            /// Every one, with the default first.
            pub const ALL: &[Self] = &[Self::$first, $(Self::$other),*];
        }
    };
}

pictures! {
    /// The picture on a set.
    Emblem: Laurels, Factory, Capitol, Ball, Masks
}
pictures! {
    /// The colour of a face.
    Skin: Tan, Fair, Light, Brown, Dark
}
pictures! {
    /// A haircut.
    Hair: Short, Bald, Quiff, Spikes, Bob, Long, Bun, Ponytail, Curls, Afro
}
pictures! {
    /// The colour of hair.
    Shade: Brown, Black, Blond, Red, Grey, Pink
}
pictures! {
    /// An expression.
    Mood: Calm, Beaming, Stern, Sly, Worried
}
pictures! {
    /// Something on a face, a head or a neck.
    Wear: Glasses, Sunglasses, Moustache, Beard, Plaster, Earrings, TopHat, Tiara, Pearls, Tie, BowTie, Scarf, Medal
}

/// How to paint a figure.
#[derive(Clone, Debug, Default, PartialEq, Hash, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Look {
    pub skin: Skin,
    pub hair: Hair,
    pub shade: Shade,
    pub mood: Mood,
    pub wears: Vec<Wear>,
}

impl Look {
    /// Keeps each thing that is worn once. A file may list it thousands of times, and each would be drawn.
    pub(super) fn drop_repeats(&mut self) {
        let mut worn = HashSet::new();
        self.wears.retain(|&wear| worn.insert(wear));
    }
}
