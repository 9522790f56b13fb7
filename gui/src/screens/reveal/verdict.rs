//! The verdict in detail: what was checked, and how each player behaved.

use super::findings::{Findings, PlayerFindings, verdict_style};
use crate::panel::{Group, Line, Panel};
use crate::screens::parts::{entry, remark};
use crate::widgets::paint::{self, Cut};
use crate::widgets::theme::{EDGE, FADED, GOLD, INK, MUTED, PARCHMENT, SEPIA, WAX};
use crate::widgets::{Button, Glyph, Hotspot, Pawn, Say, TextLabel, form, icons, seal};
use egui::{Align2, Rect, Stroke, Ui, pos2, vec2};
use waxseal_engine::{GameStep, Seat, Text, text};

pub const WIDTH: f32 = 940.0;
const ROW: f32 = 36.0;

/// Who won, as the player in the seat `me` is told.
pub fn outcome(findings: &Findings, me: Option<Seat>) -> Text {
    match findings.winners[..] {
        _ if !findings.lies.is_empty() => text!("outcome-cheated"),
        _ if findings.why.is_none() => text!("outcome-unfinished"),
        [] => text!("outcome-nobody"),
        [winner] if Some(winner) == me => text!("outcome-you"),
        [winner] => text!("outcome-winner", name = winner),
        _ if me.is_some_and(|me| findings.winners.contains(&me)) => text!("outcome-you-too"),
        _ => text!("outcome-winners", count = findings.winners.len()),
    }
}

/// Adds the body of the page. Returns the position of a lie if the player asks to see it.
pub fn page(ui: &mut Ui, findings: &Findings, pawns: &[Pawn]) -> Option<GameStep> {
    let (_, letter) = ui.allocate_space(vec2(WIDTH, 116.0));
    certificate(ui, letter, findings);

    let mut wanted = None;
    let height =
        ROW * pawns.len() as f32 + 62.0 * findings.lies.len() as f32 + 26.0 * findings.notes.len() as f32;
    let (_, room) = ui.allocate_space(vec2(WIDTH, (height + 8.0).min(370.0)));
    form::column(ui, "verdicts", room, |ui| {
        ui.spacing_mut().item_spacing.y = 0.0;
        for (at, lie) in findings.lies.iter().enumerate() {
            let (_, line) = ui.allocate_space(vec2(WIDTH, 62.0));
            let mut line = line.with_max_y(line.bottom() - 6.0);
            ui.painter().rect_filled(line, 8, WAX.gamma_multiply(0.25));
            line = line.shrink2(vec2(10.0, 4.0));
            let button = Button::main(ui.word("show-the-lie")).key(("lie", at)).icon(icons::MAGNIFIER);
            if button.at(ui, line.cut_right(190.0, 12.0).shrink2(vec2(0.0, 6.0))).clicked() {
                wanted = Some(lie.position);
            }
            TextLabel::plain(ui.say(&lie.text), 16.0).left().put(ui, line);
        }
        for ((seat, player), pawn) in Seat::all(pawns.len()).zip(&findings.players).zip(pawns) {
            let (_, line) = ui.allocate_space(vec2(WIDTH, ROW));
            row(ui, line, seat, player, *pawn, findings.winners.contains(&seat));
        }
        for note in &findings.notes {
            ui.add_space(6.0);
            form::remark(ui, icons::QUILL, MUTED, ui.say(note));
        }
    });
    wanted
}

/// Adds the same to a browser's panel.
pub fn describe(panel: &mut Panel<'_>, findings: &Findings) {
    let ctx = panel.ctx();
    panel.group(Group::column().paper(), |letter| {
        letter.line(Line::title(ctx.say(&findings.title)));
        letter.line(Line::story(ctx.say(&findings.summary)));
        letter.line(Line::title(&findings.phrase).centred());
        letter.line(Line::note(ctx.word("check-phrase-means")));
    });
    for player in &findings.players {
        let (icon, colour, id) = player.conduct();
        let words = |words: &mut Panel<'_>| {
            words.line(Line::body(format!("{} · ", player.name)).then(ctx.word(id)).colour(colour));
            let print = text!("fingerprint", fingerprint = player.fingerprint.as_str());
            for note in [Some(print), average(player.dice)].into_iter().flatten() {
                words.line(Line::note(ctx.say(&note)));
            }
        };
        entry(panel, Glyph::art(icon, colour), words, |_| ());
    }
    for note in &findings.notes {
        remark(panel, icons::QUILL, MUTED, ctx.say(note));
    }
}

/// What a player's dice came to, if they threw any.
fn average(faces: [u32; 6]) -> Option<Text> {
    let thrown: u32 = faces.iter().sum();
    let pips: u32 = (1..).zip(faces).map(|(pips, count)| pips * count).sum();
    let tenths = (20 * pips + thrown).checked_div(2 * thrown)?;
    let average = text!("decimal", whole = tenths / 10, tenth = tenths % 10);
    Some(text!("dice-average", dice = thrown, average = average))
}

/// Draws the verdict as a letter with a broken seal.
fn certificate(ui: &Ui, rect: Rect, findings: &Findings) {
    paint::parchment(ui.painter(), rect, 8.0);
    let mut room = rect.shrink2(vec2(16.0, 10.0));
    seal::broken(ui.painter(), &findings.phrase, room.cut_left(104.0, 14.0).center(), 92.0);
    let mut phrase = room.cut_right(340.0, 28.0);
    ui.painter().vline(phrase.left() - 14.0, phrase.y_range(), Stroke::new(1.0, FADED.gamma_multiply(0.5)));
    TextLabel::plain(ui.word("check-phrase-means"), 13.5).colour(FADED).put(ui, phrase.cut_bottom(36.0, 0.0));
    TextLabel::title(&findings.phrase, 21.0).colour(WAX).put(ui, phrase);

    let title = TextLabel::title(ui.say(&findings.title), 26.0).colour(SEPIA);
    title.left().put(ui, room.cut_top(34.0, 0.0));
    TextLabel::serif(ui.say(&findings.summary), 16.5).colour(SEPIA).align(Align2::LEFT_TOP).put(ui, room);
}

fn row(ui: &Ui, mut rect: Rect, seat: Seat, player: &PlayerFindings, pawn: Pawn, won: bool) {
    let painter = ui.painter();
    painter.hline(rect.x_range(), rect.bottom(), Stroke::new(1.0, EDGE.gamma_multiply(0.6)));
    rect = rect.shrink2(vec2(0.0, 6.0));
    let crown = rect.cut_left(28.0, 4.0);
    if won {
        icons::CROWN.paint(painter, crown, GOLD);
        Hotspot::new(("won", seat), ui.say(&text!("outcome-winner", name = seat))).show(ui, crown);
    }
    pawn.mark(painter, rect.cut_left(24.0, 8.0).center(), 22.0);
    TextLabel::strong(&player.name, 16.5)
        .colour(pawn.text_colour())
        .left()
        .put(ui, rect.cut_left(230.0, 8.0));
    let mut print = rect.cut_left(172.0, 8.0);
    let named = ui.say(&text!("fingerprint", fingerprint = player.fingerprint.as_str()));
    Hotspot::new(("print", seat), named).explain(ui.word("fingerprint-means")).show(ui, print);
    icons::SEAL.paint(painter, print.cut_left(15.0, 5.0), egui::Color32::WHITE);
    TextLabel::plain(&player.fingerprint, 13.0).colour(MUTED).left().fit(painter, print);

    let (icon, colour, id) = player.conduct();
    let mut status = rect.cut_left(150.0, 8.0);
    icon.paint(painter, status.cut_left(18.0, 6.0), colour);
    TextLabel::strong(ui.word(id), 15.0).colour(colour).left().put(ui, status);
    dice(ui, rect, seat, player.dice);
}

/// Draws how often each face came up, with a line at the expected count.
fn dice(ui: &Ui, mut rect: Rect, seat: Seat, faces: [u32; 6]) {
    let thrown: u32 = faces.iter().sum();
    let Some(average) = average(faces) else { return };
    let chart = rect.cut_left(72.0, 10.0);
    let top =
        |count: f32| chart.bottom() - chart.height() * count / faces.into_iter().max().unwrap_or(1) as f32;
    for (count, bar) in faces.into_iter().zip(paint::row(chart, faces.len(), chart.size(), 3.0)) {
        ui.painter().rect_filled(bar, 2, INK);
        ui.painter().rect_filled(bar.with_min_y(top(count as f32)), 2, MUTED);
    }
    let even = top(thrown as f32 / 6.0);
    ui.painter().line_segment(
        [pos2(chart.left() - 3.0, even), pos2(chart.right() + 3.0, even)],
        Stroke::new(1.5, GOLD),
    );

    TextLabel::plain(ui.say(&average), 14.0).colour(PARCHMENT).left().fit(ui.painter(), rect);
    let chance = (10 * thrown + 3) / 6;
    let detail = text!(
        "dice-faces",
        counts = faces.to_vec(),
        chance = text!("decimal", whole = chance / 10, tenth = chance % 10)
    );
    Hotspot::new(("dice", seat), ui.say(&average))
        .explain(ui.say(&detail))
        .focusable()
        .show(ui, chart.union(rect));
}

/// Shows a summary of the verdict. Returns whether the player has clicked it to see the page.
pub fn summary(ui: &Ui, rect: Rect, findings: &Findings) -> bool {
    paint::parchment(ui.painter(), rect, 10.0);
    let mut room = rect.shrink2(vec2(8.0, 6.0));
    seal::broken(ui.painter(), &findings.phrase, room.cut_left(54.0, 8.0).center(), 48.0);
    let (_, _, id) = verdict_style(findings.verdict);
    TextLabel::title(ui.word(id), 20.0).colour(SEPIA).left().put(ui, room.cut_top(24.0, 0.0));
    TextLabel::strong(&findings.phrase, 13.5).colour(WAX).left().put(ui, room);
    let whole = Hotspot::new("verdict", ui.word("verdict")).explain(ui.word("verdict-does"));
    whole.unlit().legal(true).radius(10.0).show(ui, rect).clicked
}
