//! What each question to an outside program holds of the game's logs.

use serde_json::Value;

/// The fields of a view that only grow, each with the field that says where its entries begin.
const FIELDS: [(&str, &str); 2] = [("log", "log_from"), ("private_log", "private_log_from")];

pub enum Logs {
    /// All of them, every time.
    Whole,
    /// Only what is new. These are the logs as the program has them.
    Once([Vec<Value>; FIELDS.len()]),
}

impl Logs {
    pub fn once() -> Self {
        Self::Once(Default::default())
    }

    /// Takes out of a view the entries that the program is not to get again.
    pub fn trim(&mut self, mut view: Value) -> Value {
        let Self::Once(logs) = self else { return view };
        for (known, (field, from_field)) in logs.iter_mut().zip(FIELDS) {
            let Some(entries) = view[field].as_array_mut() else { continue };
            // The log of the next game does not go on from the last one's.
            let from = known.iter().zip(&*entries).take_while(|(old, new)| old == new).count();
            entries.drain(..from);
            known.truncate(from);
            known.extend_from_slice(entries);
            view[from_field] = from.into();
        }
        view
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use serde_json::json;

    #[test]
    fn each_entry_is_given_once_and_another_game_begins_afresh() {
        let mut logs = Logs::once();
        let mut trim = |log: &[u8]| {
            let view = logs.trim(json!({ "log": log, "private_log": [7] }));
            json!([view["log_from"], view["log"], view["private_log_from"], view["private_log"]])
        };
        assert_eq!(trim(&[1, 2]), json!([0, [1, 2], 0, [7]]));
        assert_eq!(trim(&[1, 2]), json!([2, [], 1, []]));
        assert_eq!(trim(&[1, 2, 3]), json!([2, [3], 1, []]));
        assert_eq!(trim(&[4]), json!([0, [4], 1, []]));
        assert_eq!(Logs::Whole.trim(json!({ "log": [1] })), json!({ "log": [1] }));
    }
}
