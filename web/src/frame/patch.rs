//! The difference between two JSON values. `page/patch.js` applies it.
//!
//! | patch | meaning |
//! | --- | --- |
//! | `[value]` | replace the old value |
//! | `{field: patch}` | patch those fields of an object. The patch `[]` removes its field |
//! | `{"runs": [run]}` | build an array from runs |
//!
//! | run | meaning |
//! | --- | --- |
//! | `[value]` | a new item |
//! | `[start, count]` | old items, as they were |
//! | `{"at": index, "patch": patch}` | an old item, patched |

use serde::Serialize;
use serde_json::{Map, Value, json};
use std::cell::LazyCell;
use std::collections::HashMap;

#[derive(Serialize)]
#[serde(untagged)]
enum Run<'a> {
    New([&'a Value; 1]),
    Kept(usize, usize),
    Patched { at: usize, patch: Value },
}

/// The patch that turns `old` into `new`, or `None` if they are equal.
pub(super) fn between(old: &Value, new: &Value) -> Option<Value> {
    (old != new).then(|| patch(old, new))
}

fn patch(old: &Value, new: &Value) -> Value {
    match (old, new) {
        (Value::Object(old), Value::Object(new)) => Value::Object(fields(old, new)),
        (Value::Array(old), Value::Array(new)) if new.first().is_some_and(Value::is_object) => {
            json!({ "runs": runs(old, new) })
        }
        _ => json!([new]),
    }
}

fn fields(old: &Map<String, Value>, new: &Map<String, Value>) -> Map<String, Value> {
    let removed = old.keys().filter(|name| !new.contains_key(*name));
    let mut patches: Map<_, _> = removed.map(|name| (name.clone(), json!([]))).collect();
    for (name, value) in new {
        let patch = match old.get(name) {
            Some(old) => between(old, value),
            None => Some(json!([value])),
        };
        patches.extend(patch.map(|patch| (name.clone(), patch)));
    }
    patches
}

fn runs<'a>(old: &[Value], new: &'a [Value]) -> Vec<Run<'a>> {
    // Most arrays keep their order, and then these indices are never built.
    let by_value = LazyCell::new(|| old.iter().zip(0..).collect::<HashMap<_, usize>>());
    let by_key = LazyCell::new(|| {
        old.iter().zip(0..).filter_map(|(item, at)| Some((key(item)?, at))).collect::<HashMap<_, usize>>()
    });
    let (mut runs, mut next) = (Vec::new(), 0);
    for item in new {
        let found = match (old.get(next), key(item)) {
            (Some(expected), _) if expected == item => Some(next),
            (Some(expected), Some(wanted)) if key(expected) == Some(wanted) => Some(next),
            (_, Some(wanted)) => by_key.get(wanted).copied(),
            (_, None) => by_value.get(item).copied(),
        };
        let is_alike = |at: &usize| old.get(*at).is_some_and(|old| old.get("type") == item.get("type"));
        let Some(at) = found.or(Some(next).filter(is_alike)) else {
            runs.push(Run::New([item]));
            continue;
        };
        match (between(&old[at], item), runs.last_mut()) {
            (Some(patch), _) => runs.push(Run::Patched { at, patch }),
            (None, Some(Run::Kept(start, count))) if *start + *count == at => *count += 1,
            (None, _) => runs.push(Run::Kept(at, 1)),
        }
        next = at + 1;
    }
    runs
}

/// What identifies an element, a tab or a hotspot from frame to frame.
fn key(item: &Value) -> Option<&str> {
    item.get("key").or_else(|| item.get("hotspot")?.get("key"))?.as_str()
}
