//! The panel of a table's options.

use super::LobbyScreen;
use crate::screens::{ScreenOutput, UiAction, door, option_value};
use crate::widgets::paint::Cut;
use crate::widgets::{Button, Field, Say, Switch, form, icons};
use egui::{Rect, Ui, vec2};
use waxseal_engine::{Info, OptionKind, typed};
use waxseal_node::{Action, Arrangement, Command, GroupView, LobbyView};

impl LobbyScreen {
    pub(super) fn options(
        &mut self,
        ui: &mut Ui,
        rect: Rect,
        lobby: &LobbyView,
        group: &GroupView,
        info: &Info,
        out: &mut ScreenOutput,
    ) {
        let host = lobby.is_host;
        let mut changes = Vec::new();
        let (room, _) = form::titled_panel(ui, rect, icons::DICE, ui.word("options"));
        form::column(ui, "options", room, |ui| {
            ui.spacing_mut().item_spacing.y = 6.0;
            for option in info.options {
                let (key, name) = (option.key.to_owned(), ui.say(&option.name(info)));
                if option.kind == OptionKind::Volunteers {
                    let asks = |seat| {
                        lobby.volunteers.iter().any(|(part, seats)| *part == key && seats.contains(&seat))
                    };
                    let switch =
                        Switch::new(name, lobby.seat.is_some_and(asks)).explain(ui.word("volunteer-does"));
                    if let Some(on) = switch.enabled(lobby.seat.is_some()).show(ui) {
                        out.commands.push(Action::Volunteer(key, on).into());
                    }
                } else if let Some(value) = option_value::show(ui, info, option, &lobby.options, host) {
                    changes.push(Arrangement::Option(key, value.to_owned()));
                }
            }
            let hints = Switch::new(ui.word("allow-hints"), lobby.hints).explain(ui.word("allow-hints-does"));
            changes.extend(hints.enabled(host).show(ui).map(Arrangement::Hints));
            let strict = Switch::new(ui.word("strict"), lobby.strict).explain(ui.word("strict-does"));
            changes.extend(strict.enabled(host).show(ui).map(Arrangement::Strict));
            changes.extend(door::switch(ui, group, host));
            if !host {
                return;
            }

            let title = self
                .title
                .edit(&lobby.title, |typed| Field::new(ui.word("title-field"), typed, Field::TITLE).show(ui));
            changes.extend(title.map(Arrangement::Title));
            changes.extend(self.password(ui, lobby.locked, group.needs_password).map(Arrangement::Password));

            let (_, place) = ui.allocate_space(vec2(ui.available_width(), Button::HEIGHT));
            if lobby.own_content {
                let button = Button::plain(ui.word("content-built-in")).icon(icons::UNDO);
                if button.at(ui, place).clicked() {
                    changes.push(Arrangement::Content(None));
                }
            } else if Button::plain(ui.word("content-load"))
                .icon(icons::FOLDER)
                .explain(ui.word("content-load-does"))
                .at(ui, place)
                .clicked()
            {
                out.action = Some(UiAction::PickContent);
            }
        });
        out.commands.extend(changes.into_iter().map(Command::Arrange));
    }

    /// Returns the password if the host has just changed it. One that was set elsewhere can only be removed, and
    /// one that `is_forgotten` is asked for again.
    fn password(&mut self, ui: &mut Ui, locked: bool, is_forgotten: bool) -> Option<String> {
        let (_, mut place) = ui.allocate_space(vec2(ui.available_width(), Button::HEIGHT));
        let remove = Button::plain(ui.word("remove-password"));
        if is_forgotten {
            if remove.only_icon(icons::CLOSE).at(ui, place.cut_right(Button::HEIGHT, 6.0)).clicked() {
                return Some(String::new());
            }
        } else if locked && self.password_set.is_empty() {
            return remove.icon(icons::LOCK).at(ui, place).clicked().then(String::new);
        }
        let label = ui.word(if is_forgotten { "retype-password-field" } else { "set-password-field" });
        let field = |text: &mut String| Field::new(label, text, Field::PASSWORD).at(ui, place);
        let password = self.password.edit(&self.password_set, field)?;
        // The node refuses a blank password, so the field goes back to the one that holds.
        if password.is_empty() || !typed::appearance(&password).is_empty() {
            self.password_set.clone_from(&password);
        }
        Some(password)
    }
}
