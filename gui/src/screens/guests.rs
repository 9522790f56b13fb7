//! The lender's dialog: the code that phones scan, the link for a TV, and this computer's guests.

use super::labels::copy_button;
use super::lobby::panels::knocks;
use super::parts::{code, entry, remark, screen_icon};
use super::question::{Question, commits};
use crate::panel::{Group, Line, Panel};
use crate::platform::{Phones, PhonesStatus};
use crate::widgets::theme::{BAD, GOLD, MUTED, RAISED};
use crate::widgets::{Button, Glyph, Icon, Say, icons};
use egui::Context;
use waxseal_engine::{games, text};
use waxseal_node::{Arrangement, Command, Guest, Lend, PersonId, Snapshot, Standing, TablePhase};

/// Asks the lender about each guest who claims a seat without its token.
pub fn claims(panel: &mut Panel<'_>, snapshot: &Snapshot, out: &mut Vec<Command>) {
    let ctx = panel.ctx();
    for guest in &snapshot.guests {
        let (id, Some(seat)) = (guest.view.id, guest.asks_for.as_deref()) else { continue };
        panel.line(Line::story(ctx.say(&text!("grant-asks", name = guest.view.name.as_str(), seat = seat))));
        panel.group(Group::wrap(), |row| {
            for (agrees, button) in
                [(false, Button::plain(ctx.word("ballot-no"))), (true, Button::main(ctx.word("grant")))]
            {
                if commits(row, button.key(("grant", id, agrees))) {
                    out.push(Command::Lend(Lend::Grant(id, agrees)));
                }
            }
        });
    }
}

/// The state of the dialog while it is open.
#[derive(Default)]
pub struct GuestsDialog {
    /// The guest whom the lender is asked about removing.
    removing: Option<PersonId>,
}

impl GuestsDialog {
    /// Shows the dialog in the window, and returns whether it was closed.
    pub fn show(
        &mut self,
        ctx: &Context,
        snapshot: &Snapshot,
        phones: &dyn Phones,
        out: &mut Vec<Command>,
    ) -> bool {
        let width = if self.removing.is_some() { 520.0 } else { 960.0 };
        let (question, is_closed) = self.question(ctx, snapshot, phones, out);
        question.show(ctx, width);
        is_closed
    }

    /// The dialog, and whether it was closed.
    pub fn question(
        &mut self,
        ctx: &Context,
        snapshot: &Snapshot,
        phones: &dyn Phones,
        out: &mut Vec<Command>,
    ) -> (Question, bool) {
        if let Some(guest) = self.removing.and_then(|id| snapshot.person(id)) {
            let title = ctx.say(&text!("remove-guest-title", name = guest.name.as_str()));
            let (question, answer) =
                Question::sure(ctx, title, ctx.word("remove-guest-means"), ctx.word("remove"));
            if answer == Some(true) {
                out.push(Command::Lend(Lend::Remove(guest.id)));
            }
            if answer.is_some() {
                self.removing = None;
            }
            return (question, false);
        }
        self.removing = None;
        let dialog = Question::new(ctx, ctx.word("phones"), |panel| {
            if snapshot.owner.group.bars_lending && !snapshot.owner.group.is_host {
                remark(panel, icons::WARNING, GOLD, ctx.word("lending-barred"));
            }
            links(panel, phones);
            claims(panel, snapshot, out);
            if let Some(lobby) = snapshot.owner.lobby()
                && games::find(&lobby.game).is_ok_and(|game| knocks(panel, lobby, game.info()))
            {
                out.push(Command::Arrange(Arrangement::Seats(lobby.seats.len() + 1)));
            }
            panel.group(Group::shelf().grow(), |shelf| {
                for guest in snapshot.guests.iter().filter(|guest| guest.view.standing != Standing::Outside) {
                    shelf.group(
                        Group::column().tinted(RAISED.gamma_multiply(0.5)).width(460.0).keyed(guest.view.id),
                        |row| self.guest(row, guest, out),
                    );
                }
            });
        });
        let is_closed = dialog.is_closed(ctx);
        (dialog, is_closed)
    }

    fn guest(&mut self, panel: &mut Panel<'_>, guest: &Guest, out: &mut Vec<Command>) {
        let (ctx, view) = (panel.ctx(), &guest.view);
        let seat = view.table().and_then(|table| {
            table.seat.map(|seat| &table.seats[seat.index()]).filter(|_| table.phase == TablePhase::Playing)
        });
        let state = match view.standing {
            _ if seat.is_some_and(|seat| seat.stand_in) => Some("guest-bot"),
            _ if guest.away.is_some() => Some("seat-away"),
            Standing::Asking | Standing::Waiting => Some("guest-waiting"),
            Standing::Watching => Some("you-watch"),
            Standing::Seated | Standing::Outside => None,
        };
        let mut line = Line::body(&view.name);
        if let Some(state) = state {
            line = line.then(format!(" · {}", ctx.word(state))).colour(MUTED);
        }
        let named = |id| Button::plain(ctx.say(&text!(id, name = view.name.as_str()))).key((id, view.id));
        entry(
            panel,
            Glyph::art(screen_icon(view.screen), GOLD),
            |words| words.line(line),
            |row| {
                let bot = named("bot-for-guest").only_icon(icons::BOT).explain(ctx.word("stand-in-does"));
                if seat.is_some_and(|seat| !seat.stand_in) && row.button(bot).clicked {
                    out.push(Command::Lend(Lend::StandIn(view.id)));
                }
                if row.button(named("remove-player").only_icon(icons::CLOSE)).clicked {
                    self.removing = Some(view.id);
                    ctx.request_repaint();
                }
            },
        );
    }
}

fn links(panel: &mut Panel<'_>, phones: &dyn Phones) {
    let ctx = panel.ctx();
    let (join, tv, reached) = match phones.status() {
        PhonesStatus::Open { join, tv, reached } => (join, tv, reached),
        PhonesStatus::Closed => return panel.line(Line::story(ctx.word("phones-opening"))),
        PhonesStatus::Failed(why) => {
            remark(panel, icons::WARNING, BAD, ctx.say(&why.text()));
            if panel.button(Button::plain(ctx.word("try-again"))).clicked {
                phones.open();
            }
            return;
        }
    };
    panel.row(|row| {
        row.group(Group::column().width(320.0), |column| code(column, &join, 320.0));
        row.group(Group::column().width(8.0).grow(), |_| ());
        row.group(Group::column().centred().width(610.0), |column| {
            column.line(Line::title(ctx.word("phones-scan")));
            remark(column, icons::LOCK, MUTED, ctx.word("phones-price"));
            remark(column, icons::HINT, if reached { MUTED } else { GOLD }, ctx.word("phones-advice"));
            link(column, icons::PHONE, &ctx.word("phones-link"), &join);
            link(column, icons::TV, &ctx.word("tv-link"), &tv);
            column.group(Group::wrap(), |row| {
                let renew =
                    Button::plain(ctx.word("renew")).icon(icons::UNDO).explain(ctx.word("renew-does"));
                if commits(row, renew) {
                    phones.renew();
                }
            });
        });
    });
}

fn link(panel: &mut Panel<'_>, icon: Icon, name: &str, link: &str) {
    let ctx = panel.ctx();
    let copy = copy_button(ctx, name);
    entry(
        panel,
        Glyph::art(icon, GOLD),
        |words| {
            words.line(Line::body(name));
            words.line(Line::note(link));
        },
        |row| {
            if row.button(copy).clicked {
                ctx.copy_text(link.to_owned());
            }
        },
    );
}
