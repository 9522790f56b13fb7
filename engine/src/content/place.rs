//! Finds a field's place in a TOML file, and the field at a place.

use std::ops::Range;
use toml::Spanned;
use toml::de::{DeTable, DeValue};

/// One value of the file.
pub(super) struct Field<'a> {
    path: String,
    key: Range<usize>,
    pub value: &'a Spanned<DeValue<'a>>,
}

/// Every field of the file, outermost first.
pub(super) fn fields<'a>(root: &'a DeTable<'a>) -> Vec<Field<'a>> {
    fn table<'a>(path: &str, entries: &'a DeTable<'a>, found: &mut Vec<Field<'a>>) {
        for (key, inner) in entries {
            let dot = if path.is_empty() { "" } else { "." };
            value(format!("{path}{dot}{}", key.get_ref()), key.span(), inner, found);
        }
    }

    fn value<'a>(
        path: String,
        key: Range<usize>,
        spanned: &'a Spanned<DeValue<'a>>,
        found: &mut Vec<Field<'a>>,
    ) {
        found.push(Field { path: path.clone(), key, value: spanned });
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
    let innermost = fields(root).into_iter().rfind(|field| field.key == *span || field.value.span() == *span);
    innermost.map(|field| field.path).unwrap_or_default()
}

/// Where `field` starts or, if it is absent, the nearest field around it.
pub(super) fn offset_of(root: &DeTable<'_>, field: &str) -> usize {
    let encloses = |path: &str| {
        field.strip_prefix(path).is_some_and(|rest| rest.is_empty() || rest.starts_with(['.', '[']))
    };
    let nearest = fields(root).into_iter().rfind(|field| encloses(&field.path));
    nearest.map_or(0, |field| field.key.start)
}
