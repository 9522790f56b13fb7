//! The control for an option that takes one of a list of values.

use crate::widgets::{Say, Switch, form};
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
