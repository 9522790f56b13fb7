//! The pages beside the stage: portraits, which a player can cross out, and the answers that are the clues.

use super::{Draft, Scene, cameo, figure_of, is_legal, named_by, style};
use crate::board::Stage;
use crate::panel::{Chip, Group, Line, Panel};
use crate::widgets::theme::RAISED;
use crate::widgets::{Hotspot, icons};
use egui::Vec2;
use waxseal_engine::games::judgement::{Choice, Figure, FigureId, Reply, Set};
use waxseal_engine::{Seat, text};

#[derive(Default)]
pub struct Gallery {
    /// The seat that the viewer has asked to see, and whose turn it was then.
    visited: Option<(Seat, Option<Seat>)>,
    /// The last seat but the viewer's to have had a turn.
    last_mover: Option<Seat>,
}

/// The key of a cross in the viewer's notes. It is stored with the game.
fn cross(seat: Seat, figure: FigureId) -> String {
    format!("out/{}/{}", seat.0, figure.0)
}

pub fn is_crossed_out(scene: &Scene<'_>, seat: Seat, figure: FigureId) -> bool {
    !scene.note(&cross(seat, figure)).is_empty()
}

impl Gallery {
    pub fn compose(&mut self, stage: &mut Stage<'_>, scene: &Scene<'_>, draft: &Draft<'_>) {
        let own = scene.me().map(|view| view.seat);
        if let Some(seat) = own {
            let page = Group::column().panel();
            stage.page(scene.say(&text!("judgement-view-page-figures")), style::MASKS, page, |page| {
                let answers = scene.game().players()[seat].answers.len();
                if is_legal(draft, Choice::Answer(Reply::A)) {
                    scene.tip(text!("judgement-tip-portraits"), page.key());
                }
                if answers > 0 {
                    scene.tip(text!("judgement-tip-colour"), page.key());
                }
                heading(page, scene, seat);
                clues(page, scene, seat, "last", answers.saturating_sub(1));
                portraits(page, scene, seat);
            });
            let page = Group::column().panel();
            stage.page(scene.say(&text!("judgement-view-page-answers")), icons::QUILL, page, |page| {
                page.line(Line::note(scene.say(&text!("judgement-view-key"))));
                clues(page, scene, seat, "all", 0);
            });
        }
        let name = if own.is_some() { "judgement-view-page-rivals" } else { "judgement-view-page-figures" };
        stage.page(scene.say(&text!(name)), icons::MAGNIFIER, Group::column().panel(), |page| {
            let seat = self.choose(page, scene, own);
            heading(page, scene, seat);
            if own.is_some() {
                clues(page, scene, seat, "rival", 0);
                portraits(page, scene, seat);
            } else {
                // Nobody scrolls a TV, so a spectator's page is kept short.
                faces(page, scene, seat, "page");
                clues(
                    page,
                    scene,
                    seat,
                    "rival",
                    scene.game().players()[seat].answers.len().saturating_sub(3),
                );
            }
        });
    }

    /// Shows a seat's answers once the masks are off, with who would have given each.
    pub fn judged(&mut self, stage: &mut Stage<'_>, scene: &Scene<'_>) {
        self.last_mover = scene.me().map(|view| view.seat).or(self.last_mover);
        let name = scene.say(&text!("judgement-view-page-answers"));
        stage.page(name, icons::QUILL, Group::column().panel(), |page| {
            scene.tip(text!("judgement-tip-judged"), page.key());
            let seat = self.choose(page, scene, None);
            clues(page, scene, seat, "all", 0);
        });
    }

    /// Adds a button for each seat but `own`. Returns the one to show, which follows the turn.
    fn choose(&mut self, page: &mut Panel<'_>, scene: &Scene<'_>, own: Option<Seat>) -> Seat {
        let game = scene.game();
        let seats: Vec<Seat> = game.order().filter(|&seat| Some(seat) != own).collect();
        self.last_mover = game.turn().filter(|seat| seats.contains(seat)).or(self.last_mover);
        let visited = self.visited.filter(|&(_, turn)| turn == game.turn()).map(|(seat, _)| seat);
        let shown = visited.or(self.last_mover).filter(|seat| seats.contains(seat)).unwrap_or(seats[0]);
        page.group(Group::row().centred(), |row| {
            for &seat in &seats {
                let label = scene.say(&text!("judgement-view-visit", seat = seat));
                let hotspot = Hotspot::captioned(("visit", seat), label).legal(true).unlit();
                let chip = Chip::of([scene.pawn(seat).into()]).fill(RAISED);
                if row.active_chip(chip, hotspot.selected(seat == shown)).clicked {
                    self.visited = Some((seat, game.turn()));
                }
            }
        });
        shown
    }
}

fn heading(page: &mut Panel<'_>, scene: &Scene<'_>, seat: Seat) {
    let heading = match figure_of(scene, seat).zip(scene.game().set_of(seat)) {
        Some((figure, set)) => {
            text!("judgement-view-known", seat = seat, figure = &set.figures[figure.index()].name)
        }
        None => text!("judgement-view-clues", mine = scene.player() == Some(seat), seat = seat),
    };
    page.line(Line::title(scene.say(&heading)).centred());
}

/// Fills a card with a figure's picture, name and character.
pub fn portrait(card: &mut Panel<'_>, scene: &Scene<'_>, set: &Set, figure: &Figure) {
    card.row(|row| {
        let colour = style::colour_of(set.emblem);
        row.picture(cameo::glyph(scene.ctx(), Some(&figure.look), colour), Vec2::splat(48.0), "");
        let epithet = scene.say(&figure.epithet.text());
        row.chip(Chip::new(scene.say(&figure.name.text())).colour(colour).detail(epithet));
    });
    card.line(Line::body(scene.say(&figure.portrait.text())));
}

/// Lists a seat's portraits. One that is crossed out shrinks to a line, so the list gets shorter as the puzzle does.
fn portraits(page: &mut Panel<'_>, scene: &Scene<'_>, seat: Seat) {
    let Some(set) = scene.game().set_of(seat) else { return };
    for (id, figure) in set.figure_ids().zip(&set.figures) {
        let (name, is_out) = (scene.say(&figure.name.text()), is_crossed_out(scene, seat, id));
        let mut hotspot = Hotspot::new(("portrait", seat, id.0), &name).focusable();
        if scene.player().is_some() {
            let how = if is_out { "judgement-view-bring-back" } else { "judgement-view-cross-out" };
            hotspot = hotspot.explain(scene.say(&text!(how))).legal(true).unlit();
        }
        let touched = if is_out {
            let face = cameo::glyph(scene.ctx(), Some(&figure.look), style::colour_of(set.emblem));
            page.active_chip(Chip::new(name).glyph(face).fill(RAISED).struck(true), hotspot)
        } else {
            page.active_group(Group::column().paper(), hotspot, |card| {
                portrait(card, scene, set, figure);
            })
        };
        if touched.clicked {
            scene.set_note(cross(seat, id), if is_out { "" } else { "x" });
        }
    }
}

/// Lists a seat's figures by picture and name alone. A replay marks the true one, and the one that was named.
pub fn faces(page: &mut Panel<'_>, scene: &Scene<'_>, seat: Seat, list: &str) {
    let Some(set) = scene.game().set_of(seat) else { return };
    page.group(Group::shelf().centred(), |shelf| {
        for (id, figure) in set.figure_ids().zip(&set.figures) {
            let name = scene.say(&figure.name.text());
            let hotspot =
                Hotspot::new(("face", list, seat, id.0), &name).explain(scene.say(&figure.portrait.text()));
            let hotspot = hotspot.focusable().selected(figure_of(scene, seat) == Some(id));
            shelf.active_group(Group::row().paper().width(176.0), hotspot, |card| {
                let colour = style::colour_of(set.emblem);
                card.picture(cameo::glyph(scene.ctx(), Some(&figure.look), colour), Vec2::splat(42.0), "");
                card.line(Line::body(name).colour(colour));
                if named_by(scene, seat) == Some(id) {
                    let label = scene.say(&text!("judgement-view-name-sealed"));
                    card.picture(style::seal(), style::SIGN, label);
                }
            });
        }
    });
}

/// Lists a seat's answers from the one with that number on, the latest first, each on its black or white card.
fn clues(page: &mut Panel<'_>, scene: &Scene<'_>, seat: Seat, list: &str, from: usize) {
    let game = scene.game();
    let (player, Some(set)) = (&game.players()[seat], game.set_of(seat)) else { return };
    for (at, kept) in player.answers.iter().enumerate().skip(from).rev() {
        let Some(question) = game.asked(seat, at) else { continue };
        let mut told =
            text!("judgement-view-clue", question = &question.text, answer = &question[kept.reply].text);
        if player.figure.is_some() {
            let agreeing = set.figure_ids().filter(|&figure| question.reply_of(figure) == kept.reply);
            let names: Vec<_> = agreeing.map(|figure| &set.figures[figure.index()].name).collect();
            told = text!("judgement-view-clue-solved", clue = told, figures = names);
        }
        let label = scene.say(&text!("judgement-view-clue-name", number = at + 1, colour = kept.colour));
        let hotspot = Hotspot::new(("clue", list, seat, at), &label).explain(scene.say(&told)).focusable();
        let (fill, ink) = style::answer_colours(kept.colour);
        page.active_group(Group::column().tinted(fill), hotspot, |card| {
            let (label, asked) = (format!("{label}. "), scene.say(&question.text.text()));
            card.line(Line::note(label).colour(ink).then(asked).colour(ink.lerp_to_gamma(fill, 0.25)));
            card.line(Line::story(scene.say(&question[kept.reply].text.text())).colour(ink));
        });
    }
}
