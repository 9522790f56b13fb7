//! The bar under a replay: stepping, scrubbing, the moments, and the choice of viewpoint.

use super::film::Film;
use super::findings::Findings;
use crate::kit::paint::{self, Cut};
use crate::kit::theme::{BAD, EDGE, GOLD, INK, MUTED, PARCHMENT};
use crate::kit::{Button, Hotspot, Pawn, Say, icons, keyboard};
use egui::{Color32, EventFilter, Id, Key, Rect, Sense, Stroke, Ui, Vec2, WidgetInfo, pos2, vec2};
use waxseal_engine::{Seat, Text, text};

/// How long each stop is shown while playing, in seconds.
const BEAT: f64 = 0.7;
/// The width of a moment's icon.
const MARK: f32 = 16.0;
/// The most moments that one icon's tooltip lists.
const TOLD: usize = 5;

/// A moment or a lie on the timeline.
struct Mark<'a> {
    place: u32,
    is_lie: bool,
    text: &'a Text,
}

/// The position and the viewpoint of a replay.
#[derive(Clone, Copy, PartialEq)]
pub struct Timeline {
    pub place: u32,
    /// The viewer's seat. `None` shows everything open.
    pub seat: Option<Seat>,
    /// The time of the next automatic step, while the replay is playing.
    next_beat: Option<f64>,
}

impl Timeline {
    /// A timeline that is paused at that position, with everything open.
    pub fn at(place: u32) -> Self {
        Self { place, seat: None, next_beat: None }
    }

    pub fn show(&mut self, ui: &Ui, rect: Rect, film: &Film, findings: &Findings, pawns: &[Pawn]) {
        paint::panel(ui.painter(), rect);
        let mut room = rect.shrink2(vec2(8.0, 9.0));
        self.transport(ui, room.cut_left(5.0 * 36.0, 16.0), film);
        let eyes = room.cut_right(132.0 + 31.0 * pawns.len() as f32, 20.0);
        self.track(ui, room, film);

        self.marks(ui, room, film, findings);
        self.eyes(ui, eyes, findings, pawns);

        if let Some(beat) = self.next_beat {
            if ui.time() >= beat {
                self.place = film.after(self.place);
                let lingers = film.moments.iter().any(|moment| moment.step + 1 == self.place);
                self.next_beat = Some(ui.time() + if lingers { 4.0 * BEAT } else { BEAT })
                    .filter(|_| self.place < film.length());
            }
            ui.request_repaint_after_secs((beat - ui.time()).max(0.0) as f32);
        }
    }

    /// Draws a star for each moment and a warning for each lie. Marks that would overlap share one icon, and
    /// each click on it goes to the next of them.
    fn marks(&mut self, ui: &Ui, track: Rect, film: &Film, findings: &Findings) {
        let moments = film.moments.iter().map(|moment| Mark {
            place: moment.step + 1,
            is_lie: false,
            text: &moment.text,
        });
        let lies = findings.lies.iter().map(|lie| Mark { place: lie.place, is_lie: true, text: &lie.text });
        let mut marks: Vec<Mark<'_>> = moments.chain(lies).collect();
        marks.sort_by_key(|mark| (mark.place, !mark.is_lie));
        for (at, group) in groups(&marks, |mark| along(track, film, mark.place)).into_iter().enumerate() {
            let lie = group.iter().find(|mark| mark.is_lie);
            let (icon, colour, kind) =
                if lie.is_some() { (icons::WARNING, BAD, "the-lie") } else { (icons::STAR, GOLD, "moment") };
            let centre = pos2(along(track, film, group[0].place), track.top() + 3.0);
            let place = Rect::from_center_size(centre, Vec2::splat(MARK));
            icon.paint(ui.painter(), place.shrink(1.0), colour);

            let next = lie
                .filter(|lie| lie.place != self.place)
                .or(group.iter().find(|mark| mark.place > self.place));
            let next = next.unwrap_or(&group[0]);
            let mut lines: Vec<String> = group.iter().take(TOLD).map(|mark| ui.say(mark.text)).collect();
            lines.extend((group.len() > TOLD).then(|| "…".to_owned()));
            let hotspot = Hotspot::new(("mark", at), ui.word(kind)).explain(lines.join("\n"));
            if hotspot.unlit().legal(true).round().show(ui, place).clicked {
                self.go(next.place.min(film.length()));
            }
        }
    }

    fn go(&mut self, place: u32) {
        (self.place, self.next_beat) = (place, None);
    }

    fn transport(&mut self, ui: &Ui, mut rect: Rect, film: &Film) {
        let (place, playing) = (self.place, self.next_beat.is_some());
        let buttons = [
            ("to-start", icons::FIRST, Key::Home, Some(0)),
            ("step-back", icons::PREVIOUS, Key::Comma, Some(film.before(place))),
            if playing {
                ("pause", icons::PAUSE, Key::P, Some(place))
            } else {
                ("play", icons::PLAY, Key::P, None)
            },
            ("step-on", icons::NEXT, Key::Period, Some(film.after(place))),
            ("to-end", icons::LAST, Key::End, Some(film.length())),
        ];
        for (id, icon, key, goal) in buttons {
            let button = if key == Key::P { Button::main } else { Button::quiet }(ui.word(id));
            if button.key(key).only_icon(icon).at(ui, rect.cut_left(34.0, 2.0)).clicked()
                || keyboard::shortcut(ui, key)
            {
                self.go(goal.unwrap_or(if place == film.length() { 0 } else { place }));
                self.next_beat = goal.is_none().then(|| ui.time() + BEAT / 2.0);
            }
        }
    }

    fn track(&mut self, ui: &Ui, rect: Rect, film: &Film) {
        let response =
            ui.interact(rect.expand2(vec2(8.0, 0.0)), Id::new("timeline"), Sense::click_and_drag());
        let label = ui.word("timeline");
        response.widget_info(|| WidgetInfo::slider(true, self.place.into(), &label));
        if let Some(pointer) = response.interact_pointer_pos() {
            let share = ((pointer.x - rect.left()) / rect.width()).clamp(0.0, 1.0);
            self.go((share * film.length() as f32).round() as u32);
        }
        keyboard::catch_focus(&response);
        if response.has_focus() {
            let arrows = EventFilter { horizontal_arrows: true, ..Default::default() };
            ui.memory_mut(|memory| memory.set_focus_lock_filter(response.id, arrows));
            for (key, goal) in
                [(Key::ArrowLeft, film.before(self.place)), (Key::ArrowRight, film.after(self.place))]
            {
                if keyboard::shortcut(ui, key) {
                    self.go(goal);
                }
            }
        }

        let painter = ui.painter();
        let rail = Rect::from_x_y_ranges(rect.x_range(), rect.bottom() - 15.0..=rect.bottom() - 9.0);
        let knob = pos2(along(rect, film, self.place), rail.center().y);
        painter.rect_filled(rail, 3, EDGE);
        painter.rect_filled(rail.with_max_x(knob.x), 3, GOLD);
        for &round in &film.rounds {
            painter.vline(
                along(rect, film, round),
                rail.bottom() + 3.0..=rail.bottom() + 7.0,
                Stroke::new(1.0, MUTED),
            );
        }
        let ring = if response.has_focus() || response.hovered() { Color32::WHITE } else { INK };
        painter.circle(knob, 8.0, PARCHMENT, Stroke::new(2.0, ring));
    }

    fn eyes(&mut self, ui: &Ui, mut rect: Rect, findings: &Findings, pawns: &[Pawn]) {
        let open = Button::plain(ui.word("all-open")).icon(icons::EYE).explain(ui.word("all-open-does"));
        if open.selected(self.seat.is_none()).at(ui, rect.cut_left(128.0, 6.0)).clicked() {
            self.seat = None;
        }
        for ((seat, pawn), player) in Seat::all(pawns.len()).zip(pawns).zip(&findings.players) {
            let place = rect.cut_left(29.0, 2.0);
            pawn.mark(ui.painter(), place.center(), if player.opened { 21.0 } else { 13.0 });
            let label = ui.say(&text!("seen-as", name = seat));
            let eye =
                Hotspot::new(("eyes", seat), &label).explain(&label).why_not(ui.word("seat-not-opened"));
            if eye.unlit().legal(player.opened).selected(self.seat == Some(seat)).show(ui, place).clicked {
                self.seat = Some(seat);
            }
        }
    }
}

fn along(track: Rect, film: &Film, place: u32) -> f32 {
    egui::lerp(track.x_range(), (place as f32 / film.length().max(1) as f32).min(1.0))
}

/// Groups items that are sorted along the track, so that the groups start at least an icon's width apart.
fn groups<T>(mut all: &[T], x: impl Fn(&T) -> f32) -> Vec<&[T]> {
    let mut groups = Vec::new();
    while let Some(first) = all.first() {
        let (group, rest) = all.split_at(all.partition_point(|other| x(other) < x(first) + MARK));
        groups.push(group);
        all = rest;
    }
    groups
}

#[cfg(test)]
mod tests {
    #[test]
    fn signs_that_would_overlap_are_shared() {
        let groups = super::groups(&[0.0, 0.0, 15.0, 16.0, 31.0, 90.0], |&x| x);
        assert_eq!(groups, [&[0.0, 0.0, 15.0][..], &[16.0, 31.0], &[90.0]]);
    }
}
