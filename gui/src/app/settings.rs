//! The settings dialog.

use crate::language;
use crate::screens::labels;
use crate::widgets::theme::MUTED;
use crate::widgets::{Say, Switch, TextLabel, dialog, form};
use egui::Context;
use waxseal_engine::text;
use waxseal_node::Settings;

/// The sizes of text that can be chosen, in percent.
const TEXT_SIZES: [u16; 4] = [100, 115, 130, 150];

/// The pauses of a bot that can be chosen, in milliseconds, each with the id of its name.
pub const PACES: [(u16, &str); 4] =
    [(1400, "pace-slow"), (700, "pace-steady"), (250, "pace-quick"), (0, "pace-instant")];

/// Shows the dialog, and returns whether it was closed.
pub fn show(ctx: &Context, settings: &mut Settings, fingerprint: &str) -> bool {
    fn keep<T>(setting: &mut T, chosen: Option<T>) {
        if let Some(chosen) = chosen {
            *setting = chosen;
        }
    }

    dialog::modal(ctx, ctx.word("settings"), 640.0, |ui| {
        let named = language::names().map(|(tag, name)| (Some(tag.to_owned()), name.to_owned()));
        let languages = [(None, ui.word("language-system"))].into_iter().chain(named);
        let chosen = form::one_of(ui, ui.word("language"), &settings.language, languages);
        keep(&mut settings.language, chosen);

        let sizes = TEXT_SIZES.map(|size| (size, ui.say(&text!("percent", percent = size))));
        let chosen = form::one_of(ui, ui.word("text-size"), &settings.text_size, sizes);
        keep(&mut settings.text_size, chosen);

        let chosen = form::one_of(
            ui,
            ui.word("pace"),
            &settings.bot_pause,
            PACES.map(|(pause, id)| (pause, ui.word(id))),
        );
        keep(&mut settings.bot_pause, chosen);

        ui.add_space(6.0);
        let chosen = Switch::new(ui.word("less-motion"), settings.less_motion).show(ui);
        keep(&mut settings.less_motion, chosen);
        let chosen = Switch::new(ui.word("chime"), !settings.muted).show(ui);
        keep(&mut settings.muted, chosen.map(|on| !on));

        ui.separator();
        TextLabel::plain(ui.say(&labels::about(fingerprint)), 13.5).colour(MUTED).show(ui);
    })
}
