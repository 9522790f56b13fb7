//! Finds things in a TOML file.

use std::ops::Range;
use toml::de::DeValue;

/// Where `field` starts or, if it is absent, the nearest field around it.
pub(super) fn offset_of(root: &DeValue<'_>, field: &str) -> usize {
    let (mut value, mut way, mut offset) = (root, field, 0);
    while let Some((start, inner, rest)) = step(value, way) {
        (value, way, offset) = (inner, rest, start);
    }
    offset
}

/// Takes the first step of `way`, and gives where it starts, its value and the rest of the way.
fn step<'a, 'w>(value: &'a DeValue<'a>, way: &'w str) -> Option<(usize, &'a DeValue<'a>, &'w str)> {
    match value {
        DeValue::Table(table) if !way.is_empty() => table.iter().find_map(|(key, inner)| {
            let rest = way.strip_prefix('.').unwrap_or(way).strip_prefix(key.get_ref().as_ref())?;
            (rest.is_empty() || rest.starts_with(['.', '[']))
                .then(|| (key.span().start, inner.get_ref(), rest))
        }),
        DeValue::Array(items) => {
            let (index, rest) = way.strip_prefix('[')?.split_once(']')?;
            let item = items.get(index.parse::<usize>().ok()?)?;
            Some((item.span().start, item.get_ref(), rest))
        }
        _ => None,
    }
}

/// The key that is being given a value at `offset`, in a file that cannot be parsed.
pub(super) fn key_before(text: &str, offset: usize) -> &str {
    let line = text.get(..offset).unwrap_or_default().rsplit('\n').next().unwrap_or_default();
    let before = line.rsplit_once('=').map_or("", |(before, _)| before.trim_end());
    before.rsplit(|c: char| !c.is_ascii_alphanumeric() && !matches!(c, '_' | '.')).next().unwrap_or_default()
}

/// Every label that is a message's id, with its place, in the order of the file.
pub(super) fn message_ids<'a>(root: &'a DeValue<'a>) -> Vec<(Range<usize>, &'a str)> {
    let (mut ids, mut unread) = (Vec::new(), vec![(0..0, root)]);
    while let Some((span, value)) = unread.pop() {
        match value {
            DeValue::Table(table) => {
                unread.extend(table.values().map(|inner| (inner.span(), inner.get_ref())))
            }
            DeValue::Array(items) => unread.extend(items.iter().map(|inner| (inner.span(), inner.get_ref()))),
            DeValue::String(text) => ids.extend(super::label::message_id(text).map(|id| (span, id))),
            _ => {}
        }
    }
    ids.sort_by_key(|(span, _)| span.start);
    ids
}
