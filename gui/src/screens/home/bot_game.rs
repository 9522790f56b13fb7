//! The dialog that sets up a game against bots.

use crate::screens::controls::{Controls, InWindow};
use crate::screens::question::Question;
use crate::screens::{ScreenOutput, UiAction, game_text, labels};
use crate::widgets::{Button, Say, dialog, icons, keyboard, slips};
use egui::Context;
use waxseal_engine::{OptionKind, Skill};
use waxseal_node::{Command, Hosting, Settings};

/// Who can take a part that volunteers get: the option's value, and the id of its name.
const TAKERS: [(&str, &str); 3] = [("0", "part-me"), ("1", "part-bot"), ("lots", "part-lots")];

pub struct BotGameDialog {
    hosting: Hosting,
    skill: Skill,
    guided: bool,
}

impl BotGameDialog {
    pub fn new(hosting: Hosting, settings: &Settings) -> Self {
        let guided = !settings.seen.contains(hosting.game.info().id);
        Self { hosting, skill: settings.skill, guided }
    }

    /// Shows the dialog. Returns whether it was closed or the game was started.
    pub fn show(&mut self, ctx: &Context, settings: &Settings, out: &mut ScreenOutput) -> bool {
        let info = self.hosting.game.info();
        let mut started = false;
        let closed = dialog::modal(ctx, ctx.say(&game_text(info, "title")), 460.0, |ui| {
            self.form(&mut InWindow { ui, enabled: true });
            let start = dialog::buttons(ui, |ui| Button::main(ui.word("start")).icon(icons::PLAY).show(ui));
            keyboard::focus_when(&start, true);
            started = start.clicked() && !slips::is_second_click(ui);
        });
        if started {
            self.start(settings, out);
        }
        started || closed
    }

    /// The same dialog for a browser, and whether it was closed or the game was started.
    pub fn question(
        &mut self,
        ctx: &Context,
        settings: &Settings,
        out: &mut ScreenOutput,
    ) -> (Question, bool) {
        let info = self.hosting.game.info();
        let question = Question::new(ctx, ctx.say(&game_text(info, "title")), |panel| self.form(panel));
        let mut started = false;
        let question = question.buttons(ctx, |row| {
            started = row.button(Button::main(ctx.word("start")).icon(icons::PLAY)).clicked;
        });
        if started {
            self.start(settings, out);
        }
        let is_over = started || question.is_closed(ctx);
        (question, is_over)
    }

    fn form(&mut self, form: &mut impl Controls) {
        let (ctx, info) = (form.context(), self.hosting.game.info());
        let counts = info.seats.clone().map(|seats| (seats, seats.to_string()));
        let Hosting { seats, options, .. } = &mut self.hosting;
        *seats = form.one_of(ctx.word("alone-seats"), seats, counts).unwrap_or(*seats);
        let skills = Skill::ALL.map(|skill| (skill, ctx.say(&labels::skill(skill))));
        self.skill = form.one_of(ctx.word("alone-skill"), &self.skill, skills).unwrap_or(self.skill);
        for option in info.options {
            let chosen = if option.kind == OptionKind::Volunteers {
                let value = options.get(option.key).map_or("lots", String::as_str);
                let takers = TAKERS.map(|(value, id)| (value, ctx.word(id)));
                form.one_of(ctx.say(&option.name(info)), &value, takers).map(str::to_owned)
            } else {
                form.option(info, option, options).map(str::to_owned)
            };
            options.extend(chosen.map(|value| (option.key.to_owned(), value)));
        }
        self.guided = form.switch(ctx.word("alone-tips"), String::new(), self.guided).unwrap_or(self.guided);
    }

    fn start(&self, settings: &Settings, out: &mut ScreenOutput) {
        let settings = Settings { skill: self.skill, ..settings.clone() };
        out.commands
            .extend([Command::Configure(settings), Command::PlayAlone(self.hosting.clone(), self.skill)]);
        out.action = Some(UiAction::Guide(self.guided));
    }
}
