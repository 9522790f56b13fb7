//! Messages that are not yet translated.

use crate::Seat;
use crate::typed::excerpt;
use std::borrow::Cow;

/// Fluent sources, each with its language tag. Other languages fall back on English.
pub type Catalogue = &'static [(&'static str, &'static str)];

/// Makes a [`Catalogue`] of every language's file: `catalogue!("words/")` has `words/en.ftl` and the rest.
#[macro_export]
macro_rules! catalogue {
    ($($start:literal),+) => {
        &[$(
            ("en", include_str!(concat!($start, "en.ftl"))),
            ("de", include_str!(concat!($start, "de.ftl"))),
            ("lv", include_str!(concat!($start, "lv.ftl"))),
            ("pt", include_str!(concat!($start, "pt.ftl"))),
            ("ru", include_str!(concat!($start, "ru.ftl"))),
        )+]
    };
}

/// A message's id and its arguments. [`Words`](crate::Words) renders it in a language.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Text {
    id: Cow<'static, str>,
    pub(crate) args: Vec<(&'static str, Arg)>,
}

/// A value inside a [`Text`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Arg {
    /// A number, which can select a plural.
    Number(i64),
    /// A seat, which is rendered as its player's name.
    Seat(Seat),
    /// A string that is not translated.
    Plain(String),
    /// A nested message.
    Text(Text),
    /// A list, which is rendered as "one, two and three".
    List(Vec<Arg>),
}

/// Makes a [`Text`]: `text!("cloister-caught", novice = seat, round = 4)`.
#[macro_export]
macro_rules! text {
    ($id:expr $(, $name:ident = $value:expr)* $(,)?) => {
        $crate::Text::new($id)$(.with(stringify!($name), $value))*
    };
}

impl Text {
    /// The message with this id.
    pub fn new(id: impl Into<Cow<'static, str>>) -> Self {
        Self { id: id.into(), args: Vec::new() }
    }

    /// Text that is the same in every language.
    pub fn plain(text: impl Into<String>) -> Self {
        Self::new("plain").with("text", text.into())
    }

    /// A choice between words that are the same in every language: "one, two or three".
    pub(crate) fn one_of(names: &[&str]) -> Self {
        match names {
            [] => text!("list-empty"),
            [only] => Self::plain(*only),
            [others @ .., last] => text!("list-or", first = others.join(", "), last = *last),
        }
    }

    /// Adds an argument.
    pub fn with(mut self, name: &'static str, value: impl Into<Arg>) -> Self {
        self.args.push((name, value.into()));
        self
    }

    /// The message's id.
    pub fn id(&self) -> &str {
        &self.id
    }

    /// Makes each string inside it harmless, and no longer than `most` characters. It is for a message that
    /// quotes a file or a peer.
    pub fn with_excerpts(mut self, most: usize) -> Self {
        self.args = self.args.into_iter().map(|(name, arg)| (name, arg.with_excerpts(most))).collect();
        self
    }
}

impl Arg {
    fn with_excerpts(self, most: usize) -> Self {
        match self {
            Self::Number(_) | Self::Seat(_) => self,
            Self::Plain(text) => Self::Plain(excerpt(&text, most)),
            Self::Text(text) => Self::Text(text.with_excerpts(most)),
            Self::List(items) => Self::List(items.into_iter().map(|item| item.with_excerpts(most)).collect()),
        }
    }
}

macro_rules! arg_from {
    ($($type:ty => |$value:ident| $arg:expr,)*) => {$(
        impl From<$type> for Arg {
            fn from($value: $type) -> Self {
                $arg
            }
        }
    )*};
}

arg_from! {
    u8 => |number| Arg::Number(number.into()),
    u16 => |number| Arg::Number(number.into()),
    u32 => |number| Arg::Number(number.into()),
    i8 => |number| Arg::Number(number.into()),
    i16 => |number| Arg::Number(number.into()),
    i32 => |number| Arg::Number(number.into()),
    u64 => |number| Arg::Number(number as i64),
    usize => |number| Arg::Number(number as i64),
    bool => |yes| Arg::Plain(if yes { "yes" } else { "no" }.to_owned()),
    Seat => |seat| Arg::Seat(seat),
    String => |text| Arg::Plain(text),
    &str => |text| Arg::Plain(text.to_owned()),
    Text => |text| Arg::Text(text),
}

impl<T: Into<Arg>> From<Vec<T>> for Arg {
    fn from(items: Vec<T>) -> Self {
        Arg::List(items.into_iter().map(Into::into).collect())
    }
}

#[cfg(test)]
mod tests {
    #[test]
    fn every_quotation_is_cut_short_and_made_harmless() {
        let quoting = |quoted: &str| text!("a", list = vec![text!("b", quoted = quoted)], number = 12345);
        assert_eq!(quoting("\u{1b}[2J and more").with_excerpts(4), quoting("\u{fffd}[2J…"));
    }
}
