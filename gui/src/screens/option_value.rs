//! The control for an option that takes one of a list of values.

use super::parts;
use crate::panel::Panel;
use crate::widgets::{Button, Say, Switch, form};
use egui::Ui;
use waxseal_engine::{Info, OptionKind, OptionSpec, Options};

/// Shows the option as a switch or a row of buttons. Returns the value that was just chosen.
pub(super) fn show(
    ui: &mut Ui,
    info: &Info,
    option: &OptionSpec,
    options: &Options,
    enabled: bool,
) -> Option<&'static str> {
    let (name, values, value) = (ui.say(&option.name(info)), option.values(), option.value(options)?);
    if let OptionKind::OneOf(_) = option.kind {
        let named: Vec<_> = values.iter().map(|&each| (each, ui.say(&option.name_of(info, each)))).collect();
        ui.add_enabled_ui(enabled, |ui| form::one_of(ui, name, &value, named)).inner
    } else {
        Switch::new(name, value != values[0]).enabled(enabled).show(ui).map(|on| values[usize::from(on)])
    }
}

/// Does the same in a panel.
pub fn describe(
    panel: &mut Panel<'_>,
    info: &Info,
    option: &OptionSpec,
    options: &Options,
) -> Option<&'static str> {
    let ctx = panel.ctx();
    let (name, values, value) = (ctx.say(&option.name(info)), option.values(), option.value(options)?);
    if let OptionKind::OneOf(_) = option.kind {
        let named = values.iter().map(|&each| (each, ctx.say(&option.name_of(info, each))));
        parts::one_of(panel, name, &value, named)
    } else {
        let is_on = value != values[0];
        panel.button(Button::plain(name).selected(is_on)).clicked.then(|| values[usize::from(!is_on)])
    }
}
