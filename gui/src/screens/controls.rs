//! Switches and rows of choices. A form that is written with these serves both the window and a browser.

use crate::panel::{Group, Line, Panel};
use crate::widgets::{Button, Say, Switch, form};
use egui::{Context, Ui};
use waxseal_engine::{Info, OptionKind, OptionSpec, Options, text};

/// What a form is added to: a [`Panel`], or a layout [`InWindow`].
pub trait Controls {
    fn context(&self) -> Context;

    /// Adds a labelled switch, and returns its new state if it was toggled. The explanation may be empty.
    fn switch(&mut self, label: String, explanation: String, on: bool) -> Option<bool>;

    /// Adds a labelled row of choices, and returns the one that has just been chosen.
    fn one_of<T: PartialEq>(
        &mut self,
        label: String,
        current: &T,
        choices: impl IntoIterator<Item = (T, String)>,
    ) -> Option<T>;

    /// Adds the switch whose label and explanation are the messages with those ids.
    fn setting(&mut self, id: &'static str, does: &'static str, on: bool) -> Option<bool> {
        let ctx = self.context();
        self.switch(ctx.word(id), ctx.word(does), on)
    }

    /// Adds an option of a game as a switch or a row of choices, and returns the value that has just been chosen.
    fn option(&mut self, info: &Info, option: &OptionSpec, options: &Options) -> Option<&'static str> {
        let ctx = self.context();
        let (name, values, value) = (ctx.say(&option.name(info)), option.values(), option.value(options)?);
        if let OptionKind::OneOf(_) = option.kind {
            self.one_of(name, &value, values.iter().map(|&each| (each, ctx.say(&option.name_of(info, each)))))
        } else {
            self.switch(name, String::new(), value != values[0]).map(|on| values[usize::from(on)])
        }
    }
}

/// A layout of the window.
pub struct InWindow<'a> {
    pub ui: &'a mut Ui,
    /// Whether the viewer may change what the controls show.
    pub enabled: bool,
}

impl Controls for InWindow<'_> {
    fn context(&self) -> Context {
        self.ui.ctx().clone()
    }

    fn switch(&mut self, label: String, explanation: String, on: bool) -> Option<bool> {
        Switch::new(label, on).explain(explanation).enabled(self.enabled).show(self.ui)
    }

    fn one_of<T: PartialEq>(
        &mut self,
        label: String,
        current: &T,
        choices: impl IntoIterator<Item = (T, String)>,
    ) -> Option<T> {
        self.ui.add_enabled_ui(self.enabled, |ui| form::one_of(ui, label, current, choices)).inner
    }
}

impl Controls for Panel<'_> {
    fn context(&self) -> Context {
        self.ctx().clone()
    }

    fn switch(&mut self, label: String, explanation: String, on: bool) -> Option<bool> {
        let pressed = self.button(Button::plain(label).selected(on)).clicked;
        if !explanation.is_empty() {
            self.line(Line::note(explanation));
        }
        pressed.then_some(!on)
    }

    fn one_of<T: PartialEq>(
        &mut self,
        label: String,
        current: &T,
        choices: impl IntoIterator<Item = (T, String)>,
    ) -> Option<T> {
        let (ctx, mut chosen) = (self.ctx(), None);
        self.line(Line::body(&label));
        self.group(Group::wrap(), |row| {
            for (value, name) in choices {
                let full_name = text!("button-for-game", button = label.as_str(), game = name.as_str());
                let is_current = value == *current;
                let button = Button::plain(name).named(ctx.say(&full_name)).selected(is_current);
                if row.button(button).clicked && !is_current {
                    chosen = Some(value);
                }
            }
        });
        chosen
    }
}
