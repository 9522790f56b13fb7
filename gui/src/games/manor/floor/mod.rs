//! The board: its rooms, squares and stairs.

mod pieces;
mod trail;

use super::Scene;
use super::house::{self, MARGIN};
use super::moves::{Moves, Target};
use super::style::clue_icon;
use crate::widgets::paint::{self, lighter};
use crate::widgets::theme::{GOLD, INK, PARCHMENT, rgb};
use crate::widgets::{Hotspot, TextLabel, art, icon, keyboard};
use egui::{Painter, Pos2, Rect, Stroke, StrokeKind, Ui, Vec2, pos2, vec2};
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};
use waxseal_engine::games::manor::{Choice, Phase, Spot, Square};
use waxseal_engine::{Game, text};

/// The side of a square at the board's own size, in points.
const SQUARE: f32 = 26.0;

/// Maps the board to the screen. Positions in squares do not depend on the window's size.
pub struct Floor<'a> {
    scene: &'a Scene<'a>,
    origin: Pos2,
    square: f32,
    /// Each room and the pool, with its extent in squares.
    places: Vec<(Spot, Rect)>,
    pub rect: Rect,
}

impl<'a> Floor<'a> {
    /// The board's own size, in points.
    pub fn size(scene: &Scene<'_>) -> Vec2 {
        let squares = scene.game().rules().board().size();
        (vec2(squares.x.into(), squares.y.into()) + Vec2::splat(2.0 * MARGIN)) * SQUARE
    }

    pub fn new(scene: &'a Scene<'a>, rect: Rect) -> Self {
        let board = scene.game().rules().board();
        let square = SQUARE * rect.width() / Self::size(scene).x;
        let extent = |place| {
            let [x, y, width, height] = house::extent(board, place);
            (place, Rect::from_min_size(pos2(x, y), vec2(width, height)))
        };
        Self {
            scene,
            origin: rect.min + Vec2::splat(MARGIN * square),
            square,
            places: board.places().map(extent).collect(),
            rect,
        }
    }

    fn extent(&self, spot: Spot) -> Rect {
        match spot {
            Spot::Square(Square { x, y }) => Rect::from_min_size(pos2(x.into(), y.into()), Vec2::splat(1.0)),
            place => self
                .places
                .iter()
                .find(|(known, _)| *known == place)
                .map_or(Rect::ZERO, |&(_, extent)| extent),
        }
    }

    fn point(&self, at: Pos2) -> Pos2 {
        self.origin + at.to_vec2() * self.square
    }

    pub fn place(&self, spot: Spot) -> Rect {
        let extent = self.extent(spot);
        Rect::from_min_max(self.point(extent.min), self.point(extent.max))
    }

    pub fn show(&self, ui: &Ui, moves: &mut Moves<'_>) {
        let rules = self.scene.game().rules();
        let decor: Vec<&str> = rules.rooms().map(|room| rules.icon(room)).collect();
        let house = BuildHasherDefault::<DefaultHasher>::default().hash_one((rules.board(), decor));
        paint::shadow(ui.painter(), self.rect, 8.0, 5.0);
        art(ui.painter(), self.rect, ("manor", house), || house::draw(rules));
        for suspect in rules.suspects() {
            let start = self.place(rules.start(suspect));
            clue_icon(rules, suspect).paint(ui.painter(), start.shrink(self.square * 0.18), rgb(0xA8936A));
        }

        let in_a_place = self.places(ui, moves);
        let on_a_square = self.squares(ui, moves);
        let chosen = if let Some(Choice::Go(spot)) = moves.selected() { Some(spot) } else { None };
        self.trails(ui.painter(), moves, chosen, on_a_square.or(in_a_place));
        self.stairs(ui, moves);
        self.pool(ui, moves);
        self.weapons(ui);
        self.pawns(ui, moves);
    }

    /// Draws the rooms and the pool. Returns the one that is pointed at.
    fn places(&self, ui: &Ui, moves: &mut Moves<'_>) -> Option<Spot> {
        let (scene, game) = (self.scene, self.scene.game());
        let mut pointed = None;
        for &(place, _) in &self.places {
            let (rect, name) = (self.place(place), scene.say(&game.spot_name(place)));
            if let Spot::Room(room) = place {
                let size = (rect.size().min_elem() * 0.42).round();
                let faint = PARCHMENT.gamma_multiply(0.3);
                clue_icon(game.rules(), room).paint_at(
                    ui.painter(),
                    rect.center() + vec2(0.0, size * 0.2),
                    size,
                    faint,
                );
                self.plaque(ui.painter(), rect, &name);
            }
            let mut hotspot = Hotspot::new(("place", place), name).radius(4.0);
            if let Some(choice) = moves.choice_at(Target::Spot(place)) {
                if moves.selected().is_none_or(|selected| selected == choice) {
                    ui.painter().rect_filled(rect.shrink(2.0), 4, GOLD.gamma_multiply(0.2));
                }
                self.footsteps(ui.painter(), place);
                hotspot = hotspot.explain(scene.say(&match choice {
                    Choice::Go(Spot::Pool) => text!("manor-pool-does"),
                    Choice::Go(_) => text!("manor-room-does"),
                    choice => game.label(&choice),
                }));
            } else if moves.is_asked() && matches!(game.phase(), Phase::Move(_)) {
                ui.painter().rect_filled(rect.shrink(2.0), 4, INK.gamma_multiply(0.35));
                hotspot = hotspot.why_not(moves.objection(Choice::Go(place)));
            } else if moves.offers(Choice::Roll) {
                hotspot = hotspot.why_not(scene.say(&text!("manor-roll-first")));
            }
            let touch = moves.light(hotspot, Target::Spot(place)).show(ui, rect.shrink(2.0));
            if touch.clicked {
                moves.click(Target::Spot(place));
            }
            if touch.pointed {
                pointed.get_or_insert(place);
            }
        }
        pointed
    }

    /// Marks a place that can be chosen, for those who cannot tell it by its colour.
    fn footsteps(&self, painter: &Painter, place: Spot) {
        let rect = self.place(place);
        // Pawns stand along the top of the pool.
        let centre = match place {
            Spot::Pool => rect.left_center() + vec2(self.square * 0.9, 0.0),
            _ => rect.center_top() + vec2(0.0, self.square * 0.3),
        };
        painter.circle_filled(centre, self.square * 0.58, INK);
        paint::token(painter, centre, self.square, icon!("manor/move-twice"), lighter(GOLD, 0.6));
    }

    fn plaque(&self, painter: &Painter, room: Rect, name: &str) {
        let name = TextLabel::title(name, (self.square * 0.54).round());
        let size = vec2((name.width(painter) + 12.0).min(room.width() - 6.0), self.square * 0.72);
        let plaque = Rect::from_center_size(
            room.lerp_inside(vec2(0.5, 0.5)) - vec2(0.0, (self.square * 0.85).min(room.height() * 0.3)),
            size,
        );
        painter.rect(
            plaque,
            4,
            INK.gamma_multiply(0.8),
            Stroke::new(1.0, GOLD.gamma_multiply(0.5)),
            StrokeKind::Inside,
        );
        name.fit(painter, plaque);
    }

    /// Lights the squares in reach, and returns the one that is pointed at.
    fn squares(&self, ui: &Ui, moves: &mut Moves<'_>) -> Option<Spot> {
        let (scene, game) = (self.scene, self.scene.game());
        let board = game.rules().board();
        let moving = moves.is_asked() && matches!(game.phase(), Phase::Move(_));
        let lit: Vec<Target> = moves.in_reach().map(|(target, _)| target).collect();
        let pointer = ui.pointer_hover_pos();
        let mut pointed = None;
        for spot in board.squares().filter(|&square| board.is_corridor(square)).map(Spot::Square) {
            let rect = self.place(spot);
            let in_reach = moving && lit.contains(&Target::Spot(spot));
            let hovered = pointer.is_some_and(|pointer| rect.contains(pointer));
            if !(in_reach || hovered && (moving || board.is_intrigue(spot))) {
                continue;
            }
            let mut hotspot =
                Hotspot::new(("square", spot), scene.say(&game.spot_name(spot))).unlit().radius(4.0);
            if board.is_intrigue(spot) {
                hotspot = hotspot.explain(scene.say(&text!("manor-intrigue-does")));
            }
            if in_reach {
                let fill = rgb(0xFFC23D).gamma_multiply(if board.is_intrigue(spot) { 0.15 } else { 0.55 });
                ui.painter().rect(
                    rect.shrink(1.5),
                    4,
                    fill,
                    Stroke::new(1.5, rgb(0xC98A12)),
                    StrokeKind::Inside,
                );
            } else if moving {
                hotspot = hotspot.why_not(moves.objection(Choice::Go(spot)));
            }
            let touch = moves.light(hotspot, Target::Spot(spot)).show(ui, rect);
            if in_reach {
                keyboard::focus_if_free(&touch.response);
            }
            if touch.clicked {
                moves.click(Target::Spot(spot));
            }
            if touch.pointed {
                pointed.get_or_insert(spot);
            }
        }
        pointed
    }

    fn stairs(&self, ui: &Ui, moves: &mut Moves<'_>) {
        let (scene, rules) = (self.scene, self.scene.game().rules());
        for room in rules.rooms() {
            let (Some(at), Some(far)) = (house::stairs(rules.board(), room), rules.board().passage(room))
            else {
                continue;
            };
            let rect = Rect::from_center_size(self.point(at.into()), Vec2::splat(self.square * 1.1));
            if moves.choice_at(Target::Stairs(room)).is_some() {
                paint::halo(ui.painter(), rect.center(), self.square * 1.6, lighter(GOLD, 0.2));
                scene.tip(text!("manor-tip-passage"), rect);
            }
            clue_icon(rules, far).paint(ui.painter(), rect.shrink(self.square * 0.2), PARCHMENT);
            let hotspot =
                Hotspot::new(("stairs", room), scene.say(&text!("manor-passage-to", room = rules.name(far))));
            let hotspot = hotspot.explain(scene.say(&text!("manor-passage-does"))).radius(3.0);
            if moves.light(hotspot, Target::Stairs(room)).show(ui, rect).clicked {
                moves.click(Target::Stairs(room));
            }
        }
    }
}
