//! The tools to think with: tracing one novice, shading where she could be, and one's own marks on the board.

use super::hand::Anchors;
use super::map::Map;
use super::{Scene, floor, style};
use crate::board::Stage;
use crate::panel::{Chip, Group, Panel};
use crate::widgets::theme::{HINT, INK, PARCHMENT, RAISED};
use crate::widgets::{Button, Glyph, Hotspot, TextLabel, icons};
use egui::{Stroke, vec2};
use std::collections::BTreeMap;
use waxseal_engine::games::cloister::{CouldBe, Deduction, Novice, Space};
use waxseal_engine::{Game, GameStep, Seat, Text, text};

/// The most novices whose names fit beside the buttons.
const NAMED: usize = 3;

/// The most novices who share one row of a phone with the buttons. With more, the buttons have room for words.
const IN_ONE_ROW: usize = 5;

/// The novice, and perhaps the round, whose traces the board shows.
#[derive(Clone, Copy, PartialEq)]
pub(super) struct Focus {
    pub seat: Seat,
    pub round: Option<u32>,
}

#[derive(Default)]
pub(super) struct Tools {
    /// The novice whom the player has picked to follow.
    pub traced: Option<Seat>,
    /// The entry of the trail that is pointed at.
    pub pointed: Option<Focus>,
    /// The switch for the shading, once it has been touched.
    shades: Option<bool>,
    is_marking: bool,
    /// The viewer, while she is a novice with nothing to decide. Her own shading is then shown unasked.
    waiting: Option<Seat>,
    deduction: Option<(GameStep, Deduction)>,
}

impl Tools {
    pub fn update(&mut self, scene: &Scene<'_>, has_no_task: bool) {
        let (game, step) = (scene.game(), scene.play().steps());
        let is_live = !scene.is_replay() && scene.play().ending().is_none() && game.round() > 0;
        let novice = scene.me().and_then(|me| game.novice(me.seat)).filter(|novice| !novice.caught);
        self.waiting = if has_no_task && is_live { novice.map(|novice| novice.seat) } else { None };
        self.is_marking &= can_mark(scene);
        // A replay can go backwards.
        self.deduction.take_if(|(read, _)| *read > step);
        if self.is_shading() && game.round() > 0 {
            let (read, deduction) = self.deduction.get_or_insert_with(|| (step, Deduction::new(game)));
            deduction.catch_up(game, scene.play().log());
            *read = step;
        }
    }

    pub fn focus(&self) -> Option<Focus> {
        self.pointed.or(self.traced.map(|seat| Focus { seat, round: None }))
    }

    pub fn is_marking(&self) -> bool {
        self.is_marking
    }

    fn is_shading(&self) -> bool {
        self.shades.unwrap_or(self.waiting.is_some())
    }

    /// The novices who are shaded, each with where she could be.
    pub fn shaded(&self, scene: &Scene<'_>) -> Vec<(Seat, CouldBe)> {
        let (true, Some((_, deduction))) = (self.is_shading(), &self.deduction) else { return Vec::new() };
        let one = self.traced.or(self.waiting);
        let novices = scene.game().novices().iter().filter(|novice| one.is_none_or(|one| one == novice.seat));
        novices.map(|novice| (novice.seat, deduction.could_be(novice.seat))).collect()
    }

    /// Tells a waiting novice how well she is hidden.
    pub fn outlook(&self, scene: &Scene<'_>) -> Option<Text> {
        let (me, &[(seat, could_be)]) = (self.waiting?, &self.shaded(scene)[..]) else { return None };
        let count = (could_be.plainly | could_be.by_a_pebble).iter().count();
        Some(text!(
            if seat == me { "cloister-outlook" } else { "cloister-outlook-other" },
            seat = seat,
            count = count
        ))
    }

    /// Shows the novices to pick from, and the switches.
    pub fn compose(
        &mut self,
        stage: &mut Stage<'_>,
        scene: &Scene<'_>,
        is_novices_turn: bool,
        anchors: &mut Anchors,
    ) {
        let word = |id: &'static str| scene.say(&text!(id));
        let button = |id: &'static str, icon| {
            let button = Button::plain(word(id)).explain(scene.say(&text!(format!("{id}-does"))));
            if scene.is_remote() && scene.game().novices().len() <= IN_ONE_ROW {
                button.only_icon(icon)
            } else {
                button.icon(icon)
            }
        };
        // A phone needs the room for a novice's move, and nobody can press anything on the TV.
        let is_idle = self.traced.is_none() && !self.is_shading() && !self.is_marking;
        let needs_room = is_novices_turn || !(can_mark(scene) || scene.is_replay());
        if scene.game().novices().is_empty() || (scene.is_remote() && is_idle && needs_room) {
            return;
        }
        stage.status(Group::row().centred(), |row| {
            row.row(|novices| {
                anchors.novices = Some(novices.key());
                for novice in scene.game().novices() {
                    self.novice(novices, scene, novice);
                }
            });
            let shade = row.button(button("cloister-shade", icons::RADAR).selected(self.is_shading()));
            anchors.shade = Some(shade.key);
            if shade.clicked {
                self.shades = Some(!self.is_shading());
            }
            if can_mark(scene) {
                let mark = row.button(button("cloister-mark", icons::QUILL).selected(self.is_marking));
                anchors.mark = Some(mark.key);
                self.is_marking ^= mark.clicked;
            }
            if self.is_marking {
                let has_marks = !marks(scene, self.traced).is_empty();
                if row.button(button("cloister-wipe", icons::CLOSE).enabled(has_marks)).clicked {
                    scene.set_note(note_key(self.traced), "");
                }
            }
        });
    }

    fn novice(&mut self, row: &mut Panel<'_>, scene: &Scene<'_>, novice: &Novice) {
        let (seat, is_few) = (novice.seat, scene.game().novices().len() <= NAMED);
        let name =
            if is_few && !scene.is_remote() && !self.is_marking { scene.name(seat) } else { String::new() };
        let mut chip = Chip::new(name).glyph(scene.pawn(seat)).fill(RAISED);
        if let Some(pace) = novice.pace
            && (is_few || !scene.is_remote())
        {
            chip = chip.glyph(Glyph::art(style::pace_icon(pace), PARCHMENT));
        }
        let hotspot = Hotspot::new(("trace", seat), scene.say(&text!("cloister-ledger-row", seat = seat)));
        let hotspot = hotspot.explain(scene.say(&text!("cloister-ledger-row-does"))).legal(true).unlit();
        if row.active_chip(chip, hotspot.selected(self.traced == Some(seat))).clicked {
            self.traced = (self.traced != Some(seat)).then_some(seat);
        }
    }

    /// Shades the spaces on which she could be, and darkens the rest. With several novices, a space is brighter for
    /// each who could.
    pub fn shade(&self, map: Map<'_>, scene: &Scene<'_>) {
        let shaded = self.shaded(scene);
        if shaded.is_empty() {
            return;
        }
        let colour = if let [(seat, _)] = shaded[..] { scene.pawn(seat).text_colour() } else { HINT };
        for space in Space::all() {
            let weight = |(_, could_be): &(Seat, CouldBe)| {
                f32::from(could_be.plainly.contains(space))
                    + 0.3 * f32::from(could_be.by_a_pebble.contains(space))
            };
            let share = shaded.iter().map(weight).sum::<f32>() / shaded.len() as f32;
            if share > 0.0 {
                map.painter.rect_filled(map.square(space), 0, colour.gamma_multiply(0.26 * share));
            } else {
                map.painter.rect_filled(map.square(space), 0, INK.gamma_multiply(0.6));
            }
        }
        if let [(_, could_be)] = shaded[..] {
            floor::outline(map, could_be.plainly, Stroke::new(1.5, colour));
        }
    }

    /// Puts the traced novice's mark on a space, or takes it off.
    pub fn mark(&self, scene: &Scene<'_>, space: Space) {
        let mut marks = marks(scene, self.traced);
        if marks.remove(&space).is_none() {
            marks.insert(space, scene.game().round());
        }
        let written: Vec<String> = marks.iter().map(|(space, round)| format!("{space}:{round}")).collect();
        scene.set_note(note_key(self.traced), written.join(" "));
    }
}

fn can_mark(scene: &Scene<'_>) -> bool {
    scene.player().is_some()
}

/// The note that holds the marks for a novice, or for nobody in particular. Its value is like `45:3 67:4`: each
/// space, with the round in which it was marked.
fn note_key(novice: Option<Seat>) -> String {
    novice.map_or_else(|| "marks".to_owned(), |seat| format!("marks-{}", seat.index()))
}

fn marks(scene: &Scene<'_>, novice: Option<Seat>) -> BTreeMap<Space, u32> {
    let read = |mark: &str| {
        let (space, round) = mark.split_once(':')?;
        Some((Space::new(space.parse().ok()?)?, round.parse().ok()?))
    };
    scene.note(&note_key(novice)).split(' ').filter_map(read).collect()
}

/// Every mark, by its space: whose it is, and its round.
pub(super) fn all_marks(scene: &Scene<'_>) -> BTreeMap<Space, Vec<(Option<Seat>, u32)>> {
    let mut all = BTreeMap::<_, Vec<_>>::new();
    for novice in scene.game().novices().iter().map(|novice| Some(novice.seat)).chain([None]) {
        for (space, round) in marks(scene, novice) {
            all.entry(space).or_default().push((novice, round));
        }
    }
    all
}

/// Draws each mark as a slip of paper, along the foot of its space.
pub(super) fn paint_marks(map: Map<'_>, scene: &Scene<'_>) {
    for (space, marks) in all_marks(scene) {
        for (at, &(novice, round)) in marks.iter().enumerate() {
            let centre =
                map.centre(space) + vec2(-0.14 + 0.5 * at as f32 / marks.len() as f32, 0.27) * map.tile;
            let slip = egui::Rect::from_center_size(centre, vec2(0.66, 0.38) * map.tile);
            map.painter.rect(slip, 3, PARCHMENT, Stroke::new(1.0, INK), egui::StrokeKind::Outside);
            let (sign, size) = (centre - vec2(0.16, 0.0) * map.tile, 0.3 * map.tile);
            match novice {
                Some(seat) => scene.pawn(seat).mark(map.painter, sign, size),
                None => icons::QUILL.paint_at(map.painter, sign, size, INK),
            }
            let number = TextLabel::strong(round.to_string(), (0.26 * map.tile).round()).colour(INK);
            number.at(map.painter, centre + vec2(0.15, 0.0) * map.tile);
        }
    }
}
