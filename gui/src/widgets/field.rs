//! Text fields.

use egui::{Align, Id, Key, Margin, Rect, Response, TextEdit, Ui, UiBuilder, vec2};

/// A single-line text field. Its label is its placeholder, and its name for screen readers.
#[must_use]
pub struct Field<'a> {
    label: String,
    text: &'a mut String,
    limit: usize,
    secret: bool,
}

impl<'a> Field<'a> {
    /// The most characters in a player's name.
    pub const NAME: usize = waxseal_protocol::Name::LIMIT;
    /// The most characters in a table's title.
    pub const TITLE: usize = waxseal_protocol::Title::LIMIT;
    /// The most characters in a password.
    pub const PASSWORD: usize = 100;

    /// A field that takes at most `limit` characters.
    pub fn new(label: String, text: &'a mut String, limit: usize) -> Self {
        Self { label, text, limit, secret: false }
    }

    /// Shows dots in place of what is typed.
    pub fn secret(self) -> Self {
        Self { secret: true, ..self }
    }

    /// Adds the field to a layout, at the full width.
    pub fn show(self, ui: &mut Ui) -> Response {
        let (_, rect) = ui.allocate_space(vec2(ui.available_width(), super::Button::HEIGHT));
        self.at(ui, rect)
    }

    /// Shows the field over `rect`.
    pub fn at(self, ui: &mut Ui, rect: Rect) -> Response {
        let edit = TextEdit::singleline(self.text)
            .id(Id::new(("field", &self.label)))
            .hint_text(self.label.clone())
            .char_limit(self.limit)
            .password(self.secret)
            .margin(Margin::symmetric(10, 2))
            .vertical_align(Align::Center);
        let response = ui.new_child(UiBuilder::new().max_rect(rect)).put(rect, edit);
        ui.accesskit_node_builder(response.id, |node| node.set_label(self.label));
        response
    }

    /// Whether Enter was just pressed in the field that gave this response.
    pub fn entered(response: &Response) -> bool {
        response.lost_focus()
            && response.ctx.input_mut(|input| input.consume_key(Default::default(), Key::Enter))
    }
}

/// Holds the text that is being edited, for a value that is stored elsewhere.
#[derive(Default)]
pub struct EditBuffer(Option<String>);

impl EditBuffer {
    /// Shows a field for `value`. Returns the new value when the player has finished changing it.
    pub fn edit(&mut self, value: &str, field: impl FnOnce(&mut String) -> Response) -> Option<String> {
        let mut typed = self.0.take().unwrap_or_else(|| value.to_owned());
        let response = field(&mut typed);
        if response.ctx.memory(|memory| memory.has_focus(response.id)) {
            self.0 = Some(typed);
            return None;
        }
        (typed != value).then_some(typed)
    }
}
