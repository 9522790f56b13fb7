//! The bar under a replay: stepping, scrubbing, the moments, and the choice of viewpoint.

use super::findings::Findings;
use super::index::ReplayIndex;
use crate::widgets::paint::{self, Cut};
use crate::widgets::theme::{BAD, EDGE, GOLD, INK, MUTED, PARCHMENT};
use crate::widgets::{Button, Hotspot, Pawn, Say, icons, keyboard};
use egui::{Color32, Context, EventFilter, Id, Key, Rect, Sense, Stroke, Ui, Vec2, WidgetInfo, pos2, vec2};
use waxseal_engine::{GameStep, Seat, Text, text};

/// How long each stop is shown while playing, in seconds.
const STEP_TIME: f64 = 0.7;
/// The speeds of a replay. Its button goes from each to the next.
const SPEEDS: [(f64, &str); 4] = [(1.0, "1×"), (2.0, "2×"), (4.0, "4×"), (0.5, "½×")];
/// How long a tour shows the story before it begins, and then each moment, in seconds.
const TOUR_TIMES: (f64, f64) = (14.0, 5.0);
/// The most moments on a tour. They are the last of the game.
const TOUR_STOPS: usize = 12;
/// The width of a moment's icon.
const MARK: f32 = 16.0;
/// The most moments that one icon's tooltip lists.
const MOST_LISTED: usize = 5;

/// A moment or a lie on the timeline.
struct TimelineMark<'a> {
    position: GameStep,
    is_lie: bool,
    text: &'a Text,
}

/// The position and the viewpoint of a replay.
#[derive(Clone, Copy, PartialEq)]
pub struct Timeline {
    pub position: GameStep,
    /// The viewer's seat. `None` shows everything open.
    pub seat: Option<Seat>,
    /// The time of the next automatic step, while the replay is playing.
    next_step: Option<f64>,
    /// An index into the speeds.
    speed: usize,
    /// Whether it plays only the moments.
    is_tour: bool,
}

impl Timeline {
    /// A timeline that is paused at that position, with everything open.
    pub fn at(position: GameStep) -> Self {
        Self { position, seat: None, next_step: None, speed: 0, is_tour: false }
    }

    /// Stays at the end for a while, and then plays the game's moments.
    pub fn start_tour(&mut self, ctx: &Context) {
        (self.is_tour, self.next_step) = (true, Some(ctx.time() + TOUR_TIMES.0));
    }

    pub fn is_at_end(&self, index: &ReplayIndex) -> bool {
        self.position == index.length()
    }

    /// Takes the next step, if the replay is playing and that is due.
    pub fn tick(&mut self, ctx: &Context, index: &ReplayIndex) {
        if self.next_step.is_some_and(|due| ctx.time() >= due) {
            let mut moments = index.moments.iter().map(|moment| moment.step.next());
            let pause = if self.is_tour {
                let from = if self.is_at_end(index) { GameStep(0) } else { self.position };
                let next = moments.skip(index.moments.len().saturating_sub(TOUR_STOPS)).find(|&at| at > from);
                self.position = next.unwrap_or(index.length()).min(index.length());
                TOUR_TIMES.1
            } else {
                self.position = index.after(self.position);
                let lingers = moments.any(|moment| moment == self.position);
                (if lingers { 4.0 * STEP_TIME } else { STEP_TIME }) / SPEEDS[self.speed].0
            };
            self.next_step = (!self.is_at_end(index)).then(|| ctx.time() + pause);
        }
        if let Some(due) = self.next_step {
            ctx.request_repaint_after_secs((due - ctx.time()).max(0.0) as f32);
        }
    }

    pub fn show(&mut self, ui: &Ui, rect: Rect, index: &ReplayIndex, findings: &Findings, pawns: &[Pawn]) {
        paint::panel(ui.painter(), rect);
        let mut room = rect.shrink2(vec2(8.0, 9.0));
        let mut buttons = room.cut_left(6.0 * 36.0, 16.0);
        self.transport(ui, index, |button, key| {
            button.at(ui, buttons.cut_left(34.0, 2.0)).clicked()
                || key.is_some_and(|key| keyboard::shortcut(ui, key))
        });
        let viewpoints = room.cut_right(132.0 + 31.0 * pawns.len() as f32, 20.0);
        self.track(ui, room, index);

        self.marks(ui, room, index, findings);
        self.viewpoints(ui, viewpoints, findings, pawns);
    }

    /// Draws a star for each moment and a warning for each lie. Marks that would overlap share one icon, and
    /// each click on it goes to the next of them.
    fn marks(&mut self, ui: &Ui, track: Rect, index: &ReplayIndex, findings: &Findings) {
        let moments = index.moments.iter().map(|moment| TimelineMark {
            position: moment.step.next(),
            is_lie: false,
            text: &moment.text,
        });
        let lies = findings.lies.iter().map(|lie| TimelineMark {
            position: lie.position,
            is_lie: true,
            text: &lie.text,
        });
        let mut marks: Vec<TimelineMark<'_>> = moments.chain(lies).collect();
        marks.sort_by_key(|mark| (mark.position, !mark.is_lie));
        for (at, group) in groups(&marks, |mark| along(track, index, mark.position)).into_iter().enumerate() {
            let lie = group.iter().find(|mark| mark.is_lie);
            let (icon, colour, kind) =
                if lie.is_some() { (icons::WARNING, BAD, "the-lie") } else { (icons::STAR, GOLD, "moment") };
            let centre = pos2(along(track, index, group[0].position), track.top() + 3.0);
            let place = Rect::from_center_size(centre, Vec2::splat(MARK));
            icon.paint(ui.painter(), place.shrink(1.0), colour);

            let next = lie
                .filter(|lie| lie.position != self.position)
                .or(group.iter().find(|mark| mark.position > self.position));
            let next = next.unwrap_or(&group[0]);
            let mut lines: Vec<String> =
                group.iter().take(MOST_LISTED).map(|mark| ui.say(mark.text)).collect();
            if group.len() > MOST_LISTED {
                lines.push("…".to_owned());
            }
            let hotspot = Hotspot::new(("mark", at), ui.word(kind)).explain(lines.join("\n"));
            if hotspot.unlit().legal(true).round().show(ui, place).clicked {
                self.go(next.position.min(index.length()));
            }
        }
    }

    /// Pauses at that position.
    pub fn go(&mut self, position: GameStep) {
        (self.position, self.next_step, self.is_tour) = (position, None, false);
    }

    /// Gives `pressed` each button that steps or plays, with its shortcut, and does what is pressed.
    pub fn transport(
        &mut self,
        ctx: &Context,
        index: &ReplayIndex,
        mut pressed: impl FnMut(Button, Option<Key>) -> bool,
    ) {
        let (position, playing) = (self.position, self.next_step.is_some());
        let buttons = [
            ("to-start", icons::FIRST, Key::Home, Some(GameStep(0))),
            ("step-back", icons::PREVIOUS, Key::Comma, Some(index.before(position))),
            if playing {
                ("pause", icons::PAUSE, Key::P, Some(position))
            } else {
                ("play", icons::PLAY, Key::P, None)
            },
            ("step-on", icons::NEXT, Key::Period, Some(index.after(position))),
            ("to-end", icons::LAST, Key::End, Some(index.length())),
        ];
        for (id, icon, key, goal) in buttons {
            let button = if key == Key::P { Button::action } else { Button::quiet }(ctx.word(id));
            if pressed(button.key(key).only_icon(icon), Some(key)) {
                self.go(goal.unwrap_or(if position == index.length() { GameStep(0) } else { position }));
                self.next_step = goal.is_none().then(|| ctx.time() + STEP_TIME / 2.0);
                ctx.request_repaint();
            }
        }
        let speed = SPEEDS[self.speed].1;
        let name = ctx.say(&text!("speed", speed = speed));
        if pressed(Button::quiet(speed).named(&name).explain(name).key("speed"), None) {
            self.speed = (self.speed + 1) % SPEEDS.len();
        }
    }

    fn track(&mut self, ui: &Ui, rect: Rect, index: &ReplayIndex) {
        let response =
            ui.interact(rect.expand2(vec2(8.0, 0.0)), Id::new("timeline"), Sense::click_and_drag());
        let label = ui.word("timeline");
        response.widget_info(|| WidgetInfo::slider(true, self.position.0.into(), &label));
        if let Some(pointer) = response.interact_pointer_pos() {
            let share = ((pointer.x - rect.left()) / rect.width()).clamp(0.0, 1.0);
            self.go(GameStep((share * index.length().0 as f32).round() as u32));
        }
        keyboard::focus_if_free(&response);
        if response.has_focus() {
            let arrows = EventFilter { horizontal_arrows: true, ..Default::default() };
            ui.memory_mut(|memory| memory.set_focus_lock_filter(response.id, arrows));
            for (key, goal) in
                [(Key::ArrowLeft, index.before(self.position)), (Key::ArrowRight, index.after(self.position))]
            {
                if keyboard::shortcut(ui, key) {
                    self.go(goal);
                }
            }
        }

        let painter = ui.painter();
        let rail = Rect::from_x_y_ranges(rect.x_range(), rect.bottom() - 15.0..=rect.bottom() - 9.0);
        let knob = pos2(along(rect, index, self.position), rail.center().y);
        painter.rect_filled(rail, 3, EDGE);
        painter.rect_filled(rail.with_max_x(knob.x), 3, GOLD);
        for &round in &index.rounds {
            painter.vline(
                along(rect, index, round),
                rail.bottom() + 3.0..=rail.bottom() + 7.0,
                Stroke::new(1.0, MUTED),
            );
        }
        let ring = if response.has_focus() || response.hovered() { Color32::WHITE } else { INK };
        painter.circle(knob, 8.0, PARCHMENT, Stroke::new(2.0, ring));
    }

    fn viewpoints(&mut self, ui: &Ui, mut rect: Rect, findings: &Findings, pawns: &[Pawn]) {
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

fn along(track: Rect, index: &ReplayIndex, position: GameStep) -> f32 {
    egui::lerp(track.x_range(), (position.0 as f32 / index.length().0.max(1) as f32).min(1.0))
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
