//! Finds a field's place in a TOML file, and the field at a place.

use std::ops::Range;
use toml::Spanned;
use toml::de::{DeTable, DeValue};

/// Every field of the file, outermost first, with the spans of its key and its value.
fn fields(root: &DeTable<'_>) -> Vec<(String, [Range<usize>; 2])> {
    type Found = Vec<(String, [Range<usize>; 2])>;

    fn table(path: &str, entries: &DeTable<'_>, found: &mut Found) {
        for (key, inner) in entries {
            let dot = if path.is_empty() { "" } else { "." };
            value(format!("{path}{dot}{}", key.get_ref()), key.span(), inner, found);
        }
    }

    fn value(path: String, key: Range<usize>, spanned: &Spanned<DeValue<'_>>, found: &mut Found) {
        found.push((path.clone(), [key, spanned.span()]));
        match spanned.get_ref() {
            DeValue::Table(entries) => table(&path, entries, found),
            DeValue::Array(items) => {
                for (index, item) in items.iter().enumerate() {
                    value(format!("{path}[{index}]"), item.span(), item, found);
                }
            }
            _ => {}
        }
    }

    let mut found = Vec::new();
    table("", root, &mut found);
    found
}

/// The innermost field whose key or value is exactly `span`.
pub(super) fn field_at(root: &DeTable<'_>, span: &Range<usize>) -> String {
    let innermost = fields(root).into_iter().rfind(|(_, spans)| spans.contains(span));
    innermost.map(|(path, _)| path).unwrap_or_default()
}

/// Where `field` starts or, if it is absent, the nearest field around it.
pub(super) fn offset_of(root: &DeTable<'_>, field: &str) -> usize {
    let encloses = |path: &str| {
        field.strip_prefix(path).is_some_and(|rest| rest.is_empty() || rest.starts_with(['.', '[']))
    };
    let nearest = fields(root).into_iter().rfind(|(path, _)| encloses(path));
    nearest.map_or(0, |(_, [key, _])| key.start)
}
