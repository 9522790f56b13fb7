//! The dialog that sets up a game against bots.

use crate::app::{Requests, Wish};
use crate::kit::{Button, Say, Switch, dialog, form, icons, keyboard};
use crate::rules::about;
use egui::Context;
use waxseal_engine::{OptionKind, Skill, text};
use waxseal_net::{Command, Hosting, Settings};

pub struct Alone {
    hosting: Hosting,
    skill: Skill,
    guided: bool,
}

impl Alone {
    pub fn new(hosting: Hosting, settings: &Settings) -> Self {
        let guided = !settings.seen.contains(hosting.game.info().id);
        Self { hosting, skill: settings.skill, guided }
    }

    /// Shows the dialog. Returns whether it was closed or the game was started.
    pub fn show(&mut self, ctx: &Context, settings: &Settings, out: &mut Requests) -> bool {
        let info = self.hosting.game.info();
        let mut started = false;
        let closed = dialog::modal(ctx, ctx.say(&about(info, "title")), 460.0, |ui| {
            let counts = info.seats.clone().map(|seats| (seats, seats.to_string()));
            let Hosting { seats, options, .. } = &mut self.hosting;
            *seats = form::one_of(ui, ui.word("alone-seats"), seats, counts).unwrap_or(*seats);
            let skills = Skill::ALL.map(|skill| (skill, ui.say(&text!("skill", skill = skill.to_string()))));
            self.skill = form::one_of(ui, ui.word("alone-skill"), &self.skill, skills).unwrap_or(self.skill);

            for option in info.options {
                let name = ui.say(&about(info, &format!("option-{}", option.key)));
                let value = options.get(option.key).map(String::as_str);
                let chosen = if option.kind == OptionKind::Volunteers {
                    let takers = [("0", "part-me"), ("1", "part-bot"), ("lots", "part-lots")];
                    form::one_of(
                        ui,
                        name,
                        &value.unwrap_or("lots"),
                        takers.map(|(value, id)| (value, ui.word(id))),
                    )
                } else {
                    Switch::new(name, value == Some("on")).show(ui).map(|on| if on { "on" } else { "off" })
                };
                options.extend(chosen.map(str::to_owned).map(|value| (option.key.to_owned(), value)));
            }
            ui.add_space(4.0);
            self.guided = Switch::new(ui.word("alone-tips"), self.guided).show(ui).unwrap_or(self.guided);
            let start = dialog::buttons(ui, |ui| Button::main(ui.word("start")).icon(icons::PLAY).show(ui));
            keyboard::draw_focus(&start, true);
            started = start.clicked();
        });
        if started {
            let mut settings = settings.clone();
            settings.skill = self.skill;
            out.commands
                .extend([Command::Configure(settings), Command::PlayAlone(self.hosting.clone(), self.skill)]);
            out.wish = Some(Wish::Guide(self.guided));
        }
        started || closed
    }
}
