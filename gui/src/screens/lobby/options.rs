//! The panel of a table's options.

use super::{LobbyScreen, seated_here, shared};
use crate::board::Board;
use crate::screens::controls::{Controls, InWindow};
use crate::screens::{ScreenOutput, UiAction};
use crate::widgets::paint::Cut;
use crate::widgets::{Button, Field, Say, Switch, form, icons};
use egui::{Rect, Ui, vec2};
use waxseal_engine::{OptionKind, typed};
use waxseal_node::{Action, Arrangement, Command, LobbyView, Snapshot};

impl LobbyScreen {
    pub(super) fn options(
        &mut self,
        ui: &mut Ui,
        rect: Rect,
        lobby: &LobbyView,
        snapshot: &Snapshot,
        board: &dyn Board,
        out: &mut ScreenOutput,
    ) {
        let (host, group, info) = (lobby.is_host, &snapshot.owner.group, board.info());
        let here = seated_here(snapshot);
        let mut changes = Vec::new();
        let (room, _) = form::titled_panel(ui, rect, icons::DICE, ui.word("options"));
        form::column(ui, "options", room, |ui| {
            ui.spacing_mut().item_spacing.y = 6.0;
            if let Some((label, _)) = board.editor()
                && host
            {
                let (_, place) = ui.allocate_space(vec2(ui.available_width(), Button::HEIGHT));
                if Button::plain(ui.say(&label)).icon(icons::QUILL).at(ui, place).clicked() {
                    out.action = Some(UiAction::Edit(board.listing()));
                }
            }
            for option in info.options {
                let (key, name) = (option.key.to_owned(), ui.say(&option.name(info)));
                if option.kind == OptionKind::Volunteers {
                    for &(person, seat, who) in &here {
                        let label = if here.len() > 1 { format!("{who}: {name}") } else { name.clone() };
                        let switch = Switch::new(label, shared::has_volunteered(lobby, &key, seat));
                        if let Some(on) = switch.explain(ui.word("volunteer-does")).show(ui) {
                            out.commands.push(Command::Act(person, Action::Volunteer(key.clone(), on)));
                        }
                    }
                } else if let Some(value) =
                    (InWindow { ui, enabled: host }).option(info, option, &lobby.options)
                {
                    changes.push(Arrangement::Option(key, value.to_owned()));
                }
            }
            changes.extend(shared::settings(&mut InWindow { ui, enabled: host }, lobby, group));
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
