//! What a browser shows, as JSON.

use serde_json::{Value, json};

/// The documents of one connection, by name.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Page(pub Value);

impl Page {
    pub fn apply(&mut self, part: &str) {
        let message: Value = serde_json::from_str(part).expect("a part is JSON");
        for (name, patch) in message.as_object().into_iter().flatten().filter(|(name, _)| *name != "art") {
            self.0[name] = patched(&self.0[name], patch);
        }
    }

    /// Every object in it, in order. A question hides all else.
    pub fn elements(&self) -> Vec<&Value> {
        let (question, mut found) = (&self.0["page"]["question"], Vec::new());
        collect(if question.is_null() { &self.0 } else { question }, &mut found);
        found
    }

    pub fn says(&self, text: &str) -> bool {
        let strings =
            self.elements().into_iter().flat_map(|element| element.as_object()).flat_map(|it| it.values());
        strings.filter_map(Value::as_str).any(|string| string.contains(text))
    }

    /// The buttons that are enabled and the hotspots that are legal.
    pub fn controls(&self) -> Vec<&Value> {
        let is_live = |it: &&Value| it["legal"] == true || it["type"] == "button" && it["enabled"] == true;
        self.elements().into_iter().filter(is_live).collect()
    }

    /// The first control whose label starts so.
    pub fn control(&self, label: &str) -> Option<&Value> {
        self.controls().into_iter().find(|control| Self::label(control).starts_with(label))
    }

    pub fn label(control: &Value) -> &str {
        control["name"].as_str().or(control["label"].as_str()).unwrap_or_default()
    }

    /// The input that presses a control.
    pub fn press(&self, control: &Value) -> Value {
        json!({ "type": "press", "key": control["key"], "epoch": self.0["page"]["epoch"] })
    }

    /// Whether the table waits for this person.
    pub fn is_my_turn(&self) -> bool {
        self.0["page"]["bar"]["urgent"] == true
    }

    /// The input that types `text` into the first field of a document, or of its question, and presses Enter.
    pub fn enter(&self, document: &str, text: &str) -> Option<Value> {
        let (question, mut elements) = (&self.0[document]["question"], Vec::new());
        collect(if question.is_null() { &self.0[document] } else { question }, &mut elements);
        let field = elements.into_iter().find(|element| element["type"] == "field")?;
        Some(json!({ "type": "typed", "key": field["key"], "text": text, "entered": true }))
    }
}

fn collect<'a>(value: &'a Value, found: &mut Vec<&'a Value>) {
    if let Some(fields) = value.as_object() {
        found.push(value);
        for field in fields.values() {
            collect(field, found);
        }
    }
    for item in value.as_array().into_iter().flatten() {
        collect(item, found);
    }
}

/// Applies a patch of `frame::patch`.
fn patched(old: &Value, patch: &Value) -> Value {
    let index = |number: &Value| number.as_u64().expect("an index") as usize;
    match (old, patch) {
        (_, Value::Array(replacement)) => replacement[0].clone(),
        (Value::Array(old), _) => {
            let mut items = Vec::new();
            for run in patch["runs"].as_array().expect("an array is patched by runs") {
                match run.as_array().map(Vec::as_slice) {
                    Some([item]) => items.push(item.clone()),
                    Some([start, count]) => items.extend_from_slice(&old[index(start)..][..index(count)]),
                    _ => items.push(patched(&old[index(&run["at"])], &run["patch"])),
                }
            }
            items.into()
        }
        _ => {
            let mut fields = old.as_object().expect("only an object has fields").clone();
            for (name, patch) in patch.as_object().expect("a patch") {
                let old = fields.remove(name).unwrap_or_default();
                if *patch != json!([]) {
                    fields.insert(name.clone(), patched(&old, patch));
                }
            }
            fields.into()
        }
    }
}
