//! What a browser shows before it has a place at a table.

use super::page::{Bar, Parts, Tab};
use super::{Request, Sight};
use crate::board::Board;
use crate::panel::{Group, Line, LineStyle, Panel};
use crate::screens::parts::remark;
use crate::screens::{board_of, game_text};
use crate::widgets::theme::{BAD, MUTED};
use crate::widgets::{Button, Field, Glyph, Say, icons};
use egui::{Color32, Context, Vec2};
use waxseal_engine::{text, typed};
use waxseal_node::{Action, Notice, PersonView, Standing};

/// Holds the name while it is typed.
#[derive(Default)]
pub struct Entrance {
    name: String,
    /// What a TV has last asked for by itself: to arrive, or else to sit.
    has_asked_to_arrive: Option<bool>,
}

/// Says which seat the person is asking for, with a button that stops asking.
pub fn claim(panel: &mut Panel<'_>, person: &PersonView, out: &mut Vec<Action>) {
    let ctx = panel.ctx();
    let Some(wanted) = person.claimable.iter().find(|seat| Some(seat.seat) == person.claim) else { return };
    // An open ballot on the claim says the same.
    if person.table().and_then(|table| table.ballot.as_ref()).is_some_and(|ballot| ballot.is_yours) {
        return;
    }
    let id = if wanted.is_bot { "claim-bot-waits" } else { "claim-own-waits" };
    panel.line(Line::story(ctx.say(&text!(id, name = wanted.name.as_str()))));
    if panel.button(Button::plain(ctx.word("cancel")).key("no-claim")).clicked {
        out.push(Action::Claim(None));
    }
}

/// Adds a field for a name, and a button. Returns the name once it is sent.
pub fn name_form(panel: &mut Panel<'_>, name: &mut String, verb: String) -> Option<String> {
    let entered = panel.field("name", panel.ctx().word("your-name"), name, Field::NAME).entered;
    // The button is never disabled, so that a tap right after the first letter is not lost.
    let pressed = panel.button(Button::main(verb).key("name")).clicked;
    ((entered || pressed) && !typed::appearance(name).is_empty()).then(|| name.clone())
}

fn screen(ctx: &Context, sight: Sight<'_>, bar: Bar, add: impl FnOnce(&mut Panel<'_>)) -> Parts {
    let title = sight.invitation.map(|table| table.title.clone()).unwrap_or_default();
    let content = Group::column().centred().fill(ctx, "entrance", |panel| {
        panel.picture(Glyph::art(icons::SEAL, Color32::WHITE), Vec2::splat(72.0), "");
        panel.line(Line::new(LineStyle::Banner, if title.is_empty() { "Waxseal" } else { &title }).centred());
        if sight.is_full && sight.person.is_none() {
            remark(panel, icons::WARNING, BAD, ctx.say(&Notice::TooManyGuests.text()));
        }
        add(panel);
    });
    let tabs = vec![Tab::new("entrance", ctx.word("welcome"), icons::PERSON, [content])];
    Parts { title, bar, tabs, ..Parts::default() }
}

impl Entrance {
    pub fn on_phone(
        &mut self,
        ctx: &Context,
        sight: Sight<'_>,
        boards: &[Box<dyn Board>],
        out: &mut Vec<Request>,
    ) -> Parts {
        let sentence = ctx.word(match (sight.person.map(|person| person.standing), sight.invitation) {
            (None, _) => "welcome-name",
            (_, None) => "no-table-yet",
            (Some(Standing::Outside), _) => "outside",
            (Some(Standing::Waiting), _) => "knocking",
            _ => "joining",
        });
        let board = sight.invitation.and_then(|table| board_of(boards, &table.game));
        let bar = match board {
            Some(board) => Bar {
                round: ctx.say(&game_text(board.info(), "title")),
                ..Bar::new(board.emblem(), sentence)
            },
            None => Bar { sentence, ..Bar::default() },
        };
        screen(ctx, sight, bar, |panel| match sight.person {
            None => {
                let name = name_form(panel, &mut self.name, ctx.word("join"));
                out.extend(name.filter(|_| !sight.is_full).map(Request::Arrive));
                if let Some(table) = sight.invitation {
                    remark(
                        panel,
                        icons::LOCK,
                        MUTED,
                        ctx.say(&text!("lender-holds", lender = table.lender.as_str())),
                    );
                }
            }
            Some(person) => {
                panel.line(Line::new(LineStyle::Quote, &person.name).centred());
                let can_sit = person.standing == Standing::Outside && sight.invitation.is_some();
                if can_sit && panel.button(Button::main(ctx.word("sit"))).clicked {
                    out.push(Request::Act(Action::Sit));
                }
            }
        })
    }

    /// Nobody presses anything on a TV, so it asks for its place by itself: once each time that it could have one.
    pub fn on_tv(&mut self, ctx: &Context, sight: Sight<'_>, out: &mut Vec<Request>) -> Parts {
        let wish = match sight.person {
            None if !sight.is_full => Some(true),
            Some(person) if person.standing == Standing::Outside && person.notices.is_empty() => {
                sight.invitation.map(|_| false)
            }
            _ => None,
        };
        if std::mem::replace(&mut self.has_asked_to_arrive, wish) != wish {
            out.extend(wish.map(|arrives| {
                if arrives { Request::Arrive("TV".to_owned()) } else { Request::Act(Action::Sit) }
            }));
        }
        let sentence = ctx.word(if sight.invitation.is_some() { "joining" } else { "no-table-yet" });
        screen(ctx, sight, Bar { sentence, ..Bar::default() }, |panel| {
            panel.line(Line::new(LineStyle::Quote, ctx.word("motto")).centred());
        })
    }

    /// Notes that the browser has a place, so that a TV asks again once it has lost that.
    pub fn leave(&mut self) {
        self.has_asked_to_arrive = None;
    }
}
