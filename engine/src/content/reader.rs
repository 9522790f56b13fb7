//! Deserializes parsed TOML into a game's types, with errors for people who are not programmers.
//!
//! The `toml` crate's own reader drops the surplus of a list of fixed length, takes a list for a
//! table, and speaks of `u8` and variants. This one is strict, and names the field of each mistake.

use super::Mistake;
use crate::{Arg, Text, text};
use serde::de::value::StrDeserializer;
use serde::de::{self, DeserializeSeed, Deserializer, Expected, Unexpected, Visitor};
use std::fmt::Display;
use toml::Spanned;
use toml::de::{DeString, DeValue};

const NUMBER: Unexpected<'_> = Unexpected::Other("number");
const HUGE_NUMBER: Unexpected<'_> = Unexpected::Other("huge number");
const DATE: Unexpected<'_> = Unexpected::Other("date");

/// A value of the wrong type or range, with the path to it.
#[derive(Debug, thiserror::Error)]
#[error("{field}: {problem:?}")]
pub(super) struct ReadError {
    pub field: String,
    pub problem: Text,
}

impl ReadError {
    /// Puts the enclosing key or index in front of the path.
    fn inside(self, step: impl Display) -> Self {
        let dot = if self.field.is_empty() || self.field.starts_with('[') { "" } else { "." };
        Self { field: format!("{step}{dot}{}", self.field), ..self }
    }

    fn new(problem: Text) -> Self {
        Self { field: String::new(), problem }
    }

    fn expected(what: impl Into<Arg>, found: Unexpected<'_>) -> Self {
        let found = match found {
            Unexpected::Str(text) => Text::plain(format!("{text:?}")),
            Unexpected::Signed(number) => Text::plain(number.to_string()),
            Unexpected::Unsigned(number) => Text::plain(number.to_string()),
            Unexpected::Bool(truth) => Text::plain(truth.to_string()),
            Unexpected::Float(_) => text!("content-found-fraction"),
            Unexpected::Seq => text!("content-found-list"),
            Unexpected::Map => text!("content-found-table"),
            NUMBER => text!("content-found-number"),
            HUGE_NUMBER => text!("content-found-huge"),
            DATE => text!("content-found-date"),
            other => text!("content-other-value", english = other.to_string()),
        };
        Self::new(Mistake::new("", what).found(found).problem())
    }
}

/// Turns serde's name for a type into words that an author of content understands.
fn in_plain_words(expected: &dyn Expected) -> Text {
    match expected.to_string().as_str() {
        "u8" => text!("content-whole-number", least = u8::MIN, most = u8::MAX),
        "i8" => text!("content-whole-number", least = i8::MIN, most = i8::MAX),
        "u16" | "u32" | "usize" => text!("content-count"),
        "a boolean" => Text::one_of(&["true", "false"]),
        "a string" | "variant identifier" => text!("content-string"),
        "a character" => text!("content-character"),
        "a sequence" => text!("content-list"),
        table if table == "a map" || table.contains("struct ") || table.contains("enum ") => {
            text!("content-table")
        }
        other => text!("content-other-value", english = other),
    }
}

/// The error of a type that refuses a value as it is deserialized. Serde passes on only a string, so this
/// writes a message's id and its `$limit` in a form that the reader turns back into a message.
pub(crate) fn refusal(id: &str, limit: usize) -> String {
    format!("@{id} {limit}")
}

impl de::Error for ReadError {
    fn custom<T: Display>(problem: T) -> Self {
        let problem = problem.to_string();
        Self::new(match problem.strip_prefix('@').and_then(|refusal| refusal.split_once(' ')) {
            Some((id, limit)) => Mistake::new("", text!(id.to_owned(), limit = limit)).problem(),
            None => text!("content-other-problem", english = problem),
        })
    }

    fn invalid_type(found: Unexpected<'_>, expected: &dyn Expected) -> Self {
        Self::expected(in_plain_words(expected), found)
    }

    fn invalid_value(found: Unexpected<'_>, expected: &dyn Expected) -> Self {
        Self::expected(in_plain_words(expected), found)
    }

    fn unknown_variant(found: &str, known: &'static [&'static str]) -> Self {
        Self::expected(Text::one_of(known), Unexpected::Str(found))
    }

    fn unknown_field(key: &str, known: &'static [&'static str]) -> Self {
        Self::new(text!("content-unknown-key", known = Text::one_of(known))).inside(key)
    }

    fn missing_field(key: &'static str) -> Self {
        Self::new(text!("content-missing-key")).inside(key)
    }
}

/// A deserializer for one value of the file.
#[derive(Clone, Copy)]
pub(super) struct Reader<'a>(pub &'a DeValue<'a>);

type Entry<'a> = (&'a Spanned<DeString<'a>>, &'a Spanned<DeValue<'a>>);

impl Reader<'_> {
    fn found(&self) -> Unexpected<'_> {
        match self.0 {
            DeValue::String(text) => Unexpected::Str(text),
            DeValue::Array(_) => Unexpected::Seq,
            DeValue::Table(_) => Unexpected::Map,
            DeValue::Boolean(truth) => Unexpected::Bool(*truth),
            DeValue::Integer(_) | DeValue::Float(_) => NUMBER,
            DeValue::Datetime(_) => DATE,
        }
    }
}

impl<'de> Deserializer<'de> for Reader<'_> {
    type Error = ReadError;

    fn deserialize_any<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, ReadError> {
        match self.0 {
            DeValue::String(text) => visitor.visit_str(text),
            DeValue::Boolean(truth) => visitor.visit_bool(*truth),
            DeValue::Integer(number) => match i64::from_str_radix(number.as_str(), number.radix()) {
                Ok(number) => visitor.visit_i64(number),
                Err(_) => Err(de::Error::invalid_value(HUGE_NUMBER, &visitor)),
            },
            DeValue::Float(_) => Err(de::Error::invalid_type(Unexpected::Float(0.0), &visitor)),
            DeValue::Datetime(_) => Err(de::Error::invalid_type(self.found(), &visitor)),
            DeValue::Array(items) => visitor.visit_seq(Items(items.iter().enumerate())),
            DeValue::Table(table) => visitor.visit_map(Entries { rest: table.iter(), current: None }),
        }
    }

    fn deserialize_option<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, ReadError> {
        visitor.visit_some(self)
    }

    fn deserialize_newtype_struct<V: Visitor<'de>>(self, _: &str, visitor: V) -> Result<V::Value, ReadError> {
        visitor.visit_newtype_struct(self)
    }

    fn deserialize_tuple<V: Visitor<'de>>(self, length: usize, visitor: V) -> Result<V::Value, ReadError> {
        let wanted = text!("content-list-of", length = length);
        match self.0 {
            DeValue::Array(items) if items.len() == length => self.deserialize_any(visitor),
            DeValue::Array(items) => {
                Err(ReadError::expected(wanted, Unexpected::Unsigned(items.len() as u64)))
            }
            _ => Err(ReadError::expected(wanted, self.found())),
        }
    }

    fn deserialize_struct<V: Visitor<'de>>(
        self,
        _: &str,
        _: &[&str],
        visitor: V,
    ) -> Result<V::Value, ReadError> {
        match self.0 {
            DeValue::Table(_) => self.deserialize_any(visitor),
            _ => Err(de::Error::invalid_type(self.found(), &visitor)),
        }
    }

    fn deserialize_enum<V: Visitor<'de>>(
        self,
        _: &str,
        names: &[&str],
        visitor: V,
    ) -> Result<V::Value, ReadError> {
        match self.0 {
            DeValue::String(name) => visitor.visit_enum(Variant { name, value: None }),
            DeValue::Table(table) => match table.iter().collect::<Vec<_>>()[..] {
                [(name, value)] => {
                    visitor.visit_enum(Variant { name: name.get_ref(), value: Some(Reader(value.get_ref())) })
                }
                _ => Err(ReadError::new(text!("content-just-one", names = Text::one_of(names)))),
            },
            _ => Err(ReadError::expected(Text::one_of(names), self.found())),
        }
    }

    fn deserialize_ignored_any<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, ReadError> {
        visitor.visit_unit()
    }

    serde::forward_to_deserialize_any! {
        bool i8 i16 i32 i64 u8 u16 u32 u64 f32 f64 char str string bytes byte_buf unit unit_struct seq
        tuple_struct map identifier
    }
}

struct Items<I>(I);

impl<'de, 'a, I: Iterator<Item = (usize, &'a Spanned<DeValue<'a>>)>> de::SeqAccess<'de> for Items<I> {
    type Error = ReadError;

    fn next_element_seed<S: DeserializeSeed<'de>>(&mut self, seed: S) -> Result<Option<S::Value>, ReadError> {
        let Some((index, item)) = self.0.next() else { return Ok(None) };
        seed.deserialize(Reader(item.get_ref()))
            .map(Some)
            .map_err(|error| error.inside(format_args!("[{index}]")))
    }
}

struct Entries<'a, I> {
    rest: I,
    current: Option<Entry<'a>>,
}

impl<'de, 'a, I: Iterator<Item = Entry<'a>>> de::MapAccess<'de> for Entries<'a, I> {
    type Error = ReadError;

    fn next_key_seed<S: DeserializeSeed<'de>>(&mut self, seed: S) -> Result<Option<S::Value>, ReadError> {
        self.current = self.rest.next();
        let Some((key, _)) = self.current else { return Ok(None) };
        let read = seed.deserialize(StrDeserializer::<ReadError>::new(key.get_ref()));
        read.map(Some).map_err(|error| ReadError { field: key.get_ref().to_string(), ..error })
    }

    fn next_value_seed<S: DeserializeSeed<'de>>(&mut self, seed: S) -> Result<S::Value, ReadError> {
        let (key, value) = self.current.take().expect("serde asks for a key before its value");
        seed.deserialize(Reader(value.get_ref())).map_err(|error| error.inside(key.get_ref()))
    }
}

/// An enum's variant, written as `"name"` or `{ name = value }`.
struct Variant<'a> {
    name: &'a str,
    value: Option<Reader<'a>>,
}

impl<'a> Variant<'a> {
    fn read<T>(self, read: impl FnOnce(Reader<'a>) -> Result<T, ReadError>) -> Result<T, ReadError> {
        let lacking = || ReadError::expected(format!("{{ {} = … }}", self.name), Unexpected::Str(self.name));
        read(self.value.ok_or_else(lacking)?).map_err(|error| error.inside(self.name))
    }
}

impl<'de> de::EnumAccess<'de> for Variant<'_> {
    type Error = ReadError;
    type Variant = Self;

    fn variant_seed<S: DeserializeSeed<'de>>(self, seed: S) -> Result<(S::Value, Self), ReadError> {
        Ok((seed.deserialize(StrDeserializer::<ReadError>::new(self.name))?, self))
    }
}

impl<'de> de::VariantAccess<'de> for Variant<'_> {
    type Error = ReadError;

    fn unit_variant(self) -> Result<(), ReadError> {
        match self.value {
            None => Ok(()),
            Some(_) => Err(ReadError::expected(format!("{:?}", self.name), Unexpected::Map)),
        }
    }

    fn newtype_variant_seed<S: DeserializeSeed<'de>>(self, seed: S) -> Result<S::Value, ReadError> {
        self.read(|value| seed.deserialize(value))
    }

    fn tuple_variant<V: Visitor<'de>>(self, length: usize, visitor: V) -> Result<V::Value, ReadError> {
        self.read(|value| value.deserialize_tuple(length, visitor))
    }

    fn struct_variant<V: Visitor<'de>>(
        self,
        keys: &'static [&'static str],
        visitor: V,
    ) -> Result<V::Value, ReadError> {
        self.read(|value| value.deserialize_struct("", keys, visitor))
    }
}
