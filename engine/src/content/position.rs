//! Finds the position of a field or a value in a TOML file.

use std::ops::Range;
use toml::Spanned;
use toml::de::DeValue;

/// The byte at which `field` starts. For a missing field, this is the start of the nearest enclosing one.
pub(super) fn offset_of(root: &DeValue<'_>, field: &str) -> usize {
    let (mut value, mut path, mut offset) = (root, field, 0);
    while let Some((start, inner, rest)) = step(value, path) {
        (value, path, offset) = (inner, rest, start);
    }
    offset
}

/// Follows the first segment of `path`. Returns that segment's offset, its value and the rest of the path.
fn step<'a, 'w>(value: &'a DeValue<'a>, path: &'w str) -> Option<(usize, &'a DeValue<'a>, &'w str)> {
    match value {
        DeValue::Table(table) if !path.is_empty() => table.iter().find_map(|(key, inner)| {
            let rest = path.strip_prefix('.').unwrap_or(path).strip_prefix(key.get_ref().as_ref())?;
            (rest.is_empty() || rest.starts_with(['.', '[']))
                .then(|| (key.span().start, inner.get_ref(), rest))
        }),
        DeValue::Array(items) => {
            let (index, rest) = path.strip_prefix('[')?.split_once(']')?;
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

/// The root and every value under it, each with its span.
pub(super) fn values<'a>(root: &'a DeValue<'a>) -> Vec<(Range<usize>, &'a DeValue<'a>)> {
    let (mut values, mut unread) = (Vec::new(), vec![(0..0, root)]);
    while let Some((span, value)) = unread.pop() {
        unread.extend(children(value).into_iter().map(|child| (child.span(), child.get_ref())));
        values.push((span, value));
    }
    values.sort_by_key(|(span, _)| span.start);
    values
}

/// The items of a list, or the values of a table.
pub(super) fn children<'a>(value: &'a DeValue<'a>) -> Vec<&'a Spanned<DeValue<'a>>> {
    match value {
        DeValue::Table(table) => table.values().collect(),
        DeValue::Array(items) => items.iter().collect(),
        _ => Vec::new(),
    }
}

/// Every string with its span, in the order of the file.
pub(super) fn strings<'a>(root: &'a DeValue<'a>) -> Vec<(Range<usize>, &'a str)> {
    values(root).into_iter().filter_map(|(span, value)| Some((span, value.as_str()?))).collect()
}
