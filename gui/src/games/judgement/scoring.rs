//! The last judgement: the masks come off, and each score is counted line by line.

use super::{Scene, cameo, is_judged, style};
use crate::panel::{Chip, Group, Line, LineStyle, Panel};
use crate::widgets::theme::{Accessibility, FADED, GOLD, SEPIA, WAX};
use crate::widgets::{Glyph, Hotspot, icons};
use egui::Vec2;
use std::time::Duration;
use waxseal_engine::games::judgement::{Event, Phase, Term};
use waxseal_engine::{Seat, Text, text};

/// How long the count waits for the unmasking to be read, and how long each of its lines takes, in seconds.
const PAUSE: f64 = 4.0;
const BEAT: f64 = 0.6;

/// The state of the count.
#[derive(Clone, Copy, Default)]
pub enum Scoring {
    /// The game was already over when it was first shown, so nothing is animated.
    #[default]
    Counted,
    /// The game is still being played.
    Awaited,
    /// The masks came off at this time.
    Counting(f64),
}

/// One line of a score.
struct Item {
    sign: Glyph,
    /// The sum, in figures.
    sum: String,
    /// The same in words.
    meaning: Text,
    points: i16,
}

impl Scoring {
    /// Starts the count when the masks come off in a live game.
    pub fn follow(&mut self, scene: &Scene<'_>) {
        *self = match *self {
            _ if scene.is_replay() => Self::Counted,
            _ if !is_judged(scene.game()) => Self::Awaited,
            Self::Awaited => Self::Counting(scene.ctx().time()),
            state => state,
        };
    }

    pub fn compose(self, centre: &mut Panel<'_>, scene: &Scene<'_>) {
        let (ctx, game) = (scene.ctx(), scene.game());
        let lines = items(scene, Seat(0)).len();
        let mut counted = lines;
        if let Self::Counting(began) = self
            && !Accessibility::of(ctx).less_motion
        {
            let counting = ctx.time() - began - PAUSE;
            counted = ((counting / BEAT) as usize).min(lines);
            if counted < lines {
                ctx.request_repaint_after(Duration::from_secs_f64((counted + 1) as f64 * BEAT - counting));
            }
        }
        centre.group(Group::row().centred(), |row| {
            for seat in game.order() {
                sheet(row, scene, seat, counted);
            }
        });
    }
}

/// The lines of a seat's score, in the order of counting. The name comes last, since nobody knew it.
fn items(scene: &Scene<'_>, seat: Seat) -> Vec<Item> {
    let game = scene.game();
    let player = &game.players()[seat];
    let printed = Term::ALL.map(|term| Item {
        sign: style::sign(term, FADED),
        sum: format!("{} × {}", term.count(player), term.each()),
        meaning: style::name(term),
        points: term.points(player) as i16,
    });
    let mut items = Vec::from(printed);
    if game.has_wagers() {
        let meaning = text!("judgement-view-bets-how", needed = game.content().numbers.winning_streak);
        let sum = scene.say(&text!("judgement-view-bets"));
        items.push(Item {
            sign: Glyph::art(icons::DICE, FADED),
            sum,
            meaning,
            points: player.bet_points().into(),
        });
        let named = player.naming().and_then(|naming| naming.figure).zip(game.set_of(seat));
        let (outcome, meaning) = match named {
            Some((figure, set)) => (
                if Some(figure) == player.figure { "right" } else { "wrong" },
                text!("judgement-declared", seat = seat, figure = &set.figures[figure.index()].name),
            ),
            None => ("none", text!("judgement-view-naming", outcome = "none")),
        };
        let sum = scene.say(&text!("judgement-view-naming", outcome = outcome));
        items.push(Item { sign: style::seal(), sum, meaning, points: player.naming_points() });
    }
    items
}

fn sheet(row: &mut Panel<'_>, scene: &Scene<'_>, seat: Seat, counted: usize) {
    let game = scene.game();
    let Some((set, figure)) = game.set_of(seat).zip(game.players()[seat].figure) else { return };
    let (figure, colour, items) =
        (&set.figures[figure.index()], style::colour_of(set.emblem), items(scene, seat));
    let is_done = counted == items.len();
    let has_won = is_done && matches!(game.phase(), Phase::Over { winner, .. } if winner == seat);
    let label = scene.say(&text!("judgement-view-known", seat = seat, figure = &figure.name));
    let hotspot = Hotspot::new(("sheet", seat), label).explain(scene.say(&figure.portrait.text()));
    let paper = Group::column().paper().tinted(has_won.then(|| GOLD.gamma_multiply(0.3)));
    let width = if game.players().len() > 3 { 165.0 } else { 220.0 };
    row.active_group(paper.width(width), hotspot.focusable().selected(has_won), |sheet| {
        sheet.group(Group::row().height(40.0), |name| {
            name.picture(scene.pawn(seat).into(), style::SIGN, "");
            name.line(Line::body(scene.name(seat)));
        });
        sheet.picture(cameo::glyph(scene.ctx(), Some(&figure.look), colour), Vec2::splat(104.0), "");
        sheet.group(Group::column().centred().height(52.0), |name| {
            name.line(Line::title(scene.say(&figure.name.text())).colour(colour).centred());
        });
        sheet.group(Group::table(), |table| {
            for (at, item) in items.iter().enumerate() {
                table.row(|line| {
                    let (meaning, is_counted) = (scene.say(&item.meaning), at < counted);
                    let sum = Chip::new(if is_counted { &item.sum } else { "…" }).glyph(item.sign.clone());
                    line.active_chip(sum, Hotspot::captioned(("item", seat, at), meaning));
                    line.chip(Chip::new(if is_counted {
                        item.points.to_string().replace('-', "−")
                    } else {
                        "…".into()
                    }));
                });
            }
        });
        let total: i16 = items[..counted].iter().map(|item| item.points).sum();
        sheet.line(Line::new(LineStyle::Banner, total.max(0).to_string()).colour(SEPIA).centred());
        if is_done {
            outcome(sheet, scene, seat, has_won);
        }
    });
}

/// Adds the crown, or how the seat stands in a tie.
fn outcome(sheet: &mut Panel<'_>, scene: &Scene<'_>, seat: Seat, has_won: bool) {
    let game = scene.game();
    let thrown = scene.play().log().iter().rev().find_map(|logged| match logged.event {
        Event::Threw { seat: thrower, hand } if thrower == seat => Some(hand),
        _ => None,
    });
    sheet.group(Group::row().centred(), |row| {
        if has_won {
            row.picture(Glyph::art(icons::CROWN, WAX), Vec2::splat(32.0), "");
            row.line(Line::title(scene.say(&text!("judgement-view-winner"))));
        } else if game.contenders().contains(&seat) && game.contenders().len() > 1 {
            row.line(Line::title(scene.say(&text!("judgement-view-tied"))).colour(FADED));
        }
        if let Some(hand) = thrown {
            row.picture(Glyph::art(style::hand(hand), SEPIA), style::SIGN, scene.say(&hand.name()));
        }
    });
}
