//! The board: its rooms and squares, and the pieces on them.

use super::house::{self, MARGIN};
use super::moves::{Moves, Target};
use super::pictures::{self, BACK, clue_icon};
use super::{Stage, envelope};
use crate::kit::paint::{self, lighter};
use crate::kit::theme::{GOLD, INK, PARCHMENT, WAX, rgb};
use crate::kit::{Card, Hotspot, Write, art, keyboard, motion};
use egui::{Color32, Painter, Pos2, Rect, Stroke, StrokeKind, Ui, Vec2, pos2, vec2};
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};
use waxseal_engine::games::manor::{Choice, Clue, Event, Phase, Spot, Square, Suspect, Way};
use waxseal_engine::{Game, text};

/// The map on the screen. What is given in squares does not change with the window's size.
pub struct Floor<'a> {
    scene: &'a Stage<'a>,
    origin: Pos2,
    square: f32,
    /// Each room and the pool, with its extent in squares.
    places: Vec<(Spot, Rect)>,
    pub rect: Rect,
}

impl<'a> Floor<'a> {
    pub fn new(scene: &'a Stage<'a>, within: Rect) -> Self {
        let board = scene.game().rules().board();
        let size = vec2(board.size().x.into(), board.size().y.into()) + Vec2::splat(2.0 * MARGIN);
        let rect = paint::fitted(within, size);
        let square = rect.width() / size.x;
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
        if let Some(to) = on_a_square.or(in_a_place).filter(|&to| moves.offers(Choice::Go(to))).or(chosen) {
            self.trail(ui.painter(), to);
        }
        self.stairs(ui, moves);
        self.pool(ui);
        self.weapons(ui);
        self.pawns(ui, moves);
    }

    /// Gives the place that is pointed at.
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
                hotspot = hotspot.explain(scene.say(&match choice {
                    Choice::Go(Spot::Pool) => text!("manor-pool-does"),
                    Choice::Go(_) => text!("manor-room-does"),
                    choice => game.label(&choice),
                }));
            } else if matches!(game.phase(), Phase::Move(_)) && ui.rect_contains_pointer(rect) {
                hotspot = hotspot.why_not(moves.objection(Choice::Go(place)));
            }
            let touch = moves.light(hotspot, Target::Spot(place)).show(ui, rect.shrink(2.0));
            if touch.clicked {
                moves.click(Target::Spot(place));
            }
            pointed = pointed.or(touch.pointed.then_some(place));
        }
        pointed
    }

    fn plaque(&self, painter: &Painter, room: Rect, name: &str) {
        let name = Write::title(name, (self.square * 0.54).round());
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

    /// Lights the squares in reach, and gives the one that is pointed at.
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
                keyboard::catch_focus(&touch.response);
            }
            if touch.clicked {
                moves.click(Target::Spot(spot));
            }
            pointed = pointed.or(touch.pointed.then_some(spot));
        }
        pointed
    }

    /// The squares of a way on foot, and the thresholds of the rooms at its ends.
    fn waypoints(&self, from: Spot, to: Spot) -> Vec<Pos2> {
        let route = self.scene.game().route(from, to);
        let point = |at: usize| {
            let beside = route[if at == 0 { route.len().min(2) - 1 } else { at - 1 }];
            self.extent(route[at]).shrink(0.5).clamp(self.extent(beside).center())
        };
        (0..route.len()).map(point).collect()
    }

    fn trail(&self, painter: &Painter, to: Spot) {
        let game = self.scene.game();
        let Some(from) = game.spot_of(game.turn().seat) else { return };
        let points: Vec<Pos2> = self.waypoints(from, to).into_iter().map(|at| self.point(at)).collect();
        painter.line(points.clone(), Stroke::new(3.0, WAX.gamma_multiply(0.8)));
        for &point in points.iter().skip(1) {
            painter.circle(point, 3.5, WAX, Stroke::new(1.0, PARCHMENT));
        }
        if let Some(&end) = points.last() {
            painter.circle(end, self.square * 0.36, WAX, Stroke::new(1.5, PARCHMENT));
            Write::strong((points.len() - 1).to_string(), 13.0).at(painter, end);
        }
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

    /// The envelope, and the cards left over.
    fn pool(&self, ui: &Ui) {
        let (scene, game) = (self.scene, self.scene.game());
        let pool = self.place(Spot::Pool);
        let dealt = game.round() > 0;
        let middle = pool.lerp_inside(vec2(0.5, 0.36));
        let shift = vec2(if dealt && !game.pool().is_empty() { self.square * 0.75 } else { 0.0 }, 0.0);
        let sealed = Rect::from_center_size(middle - shift, vec2(2.0, 1.3) * self.square);
        if dealt {
            envelope::lying(ui, sealed, scene);
            scene.tip(text!("manor-tip-goal"), sealed);
        }
        for (at, &card) in game.pool().iter().enumerate().filter(|_| dealt) {
            let centre = middle + vec2(0.9 + 0.55 * at as f32, 0.0) * self.square;
            let rect = Rect::from_center_size(centre, vec2(0.85, 1.2) * self.square);
            let clue = scene.face(card).and_then(Clue::of);
            match clue {
                Some(clue) => super::strip::miniature(
                    ui.painter(),
                    rect,
                    clue_icon(game.rules(), clue),
                    pictures::KINDS[clue.kind()],
                ),
                None => Card::back(ui.painter(), rect, BACK),
            }
            let label = clue.map_or(text!("manor-pool-card"), |clue| {
                text!("manor-pool-card-seen", card = game.rules().name(clue))
            });
            super::caption(ui, ("pool", card), rect, scene.say(&label));
        }
    }

    /// The place, in squares, of one of `count` pieces in a row, `down` of the way through a spot.
    fn slot(&self, spot: Spot, at: usize, count: usize, down: f32, pitch: f32) -> Pos2 {
        let extent = self.extent(spot);
        let (down, room) = if spot.is_place() { (down, (extent.width() - 1.0).max(0.5)) } else { (0.5, 0.8) };
        let across = (at as f32 - (count as f32 - 1.0) / 2.0) * pitch.min(room / count as f32);
        extent.lerp_inside(vec2(0.5, down)) + vec2(across, 0.0)
    }

    fn weapons(&self, ui: &Ui) {
        let (game, rules) = (self.scene.game(), self.scene.game().rules());
        for weapon in rules.weapons() {
            let spot = game.token(weapon);
            let beside = rules.weapons().filter(|&other| game.token(other) == spot);
            let slot = self.slot(
                spot,
                beside.clone().filter(|&other| other < weapon).count(),
                beside.count(),
                0.8,
                0.74,
            );
            let rect = Rect::from_center_size(
                self.point(motion::slide(ui, ("weapon", weapon), slot)),
                Vec2::splat(self.square * 0.7),
            );
            pictures::token(
                ui.painter(),
                rect.center(),
                rect.width(),
                clue_icon(rules, weapon),
                rgb(0xC9CED6),
            );
            let label = text!("manor-piece", piece = rules.name(weapon), spot = game.spot_name(spot));
            super::caption(ui, ("weapon", weapon), rect, self.scene.say(&label));
        }
    }

    fn pawns(&self, ui: &Ui, moves: &mut Moves<'_>) {
        let (scene, game) = (self.scene, self.scene.game());
        for suspect in game.rules().suspects() {
            let (spot, seat) = (game.pawn(suspect), game.player_of(suspect));
            let centre = self.point(motion::slide_along(
                ui,
                ("pawn", suspect),
                &self.last_walk(suspect),
                self.stand(suspect),
            ));
            let rect = Rect::from_center_size(centre, Vec2::splat(self.square * 1.1));
            let (figure, name) = (clue_icon(game.rules(), suspect), game.rules().name(suspect));
            match seat.filter(|&seat| game.players()[seat].out.is_none()) {
                Some(seat) => {
                    if game.round() > 0 && game.turn().seat == seat {
                        paint::halo(ui.painter(), centre, self.square * 1.25, lighter(GOLD, 0.4));
                        ui.painter().circle_stroke(
                            centre,
                            self.square * 0.68,
                            Stroke::new(1.5, Color32::WHITE),
                        );
                    }
                    scene.pawn(seat).piece(ui.painter(), centre, rect.width(), Some(figure));
                }
                None => pictures::token(ui.painter(), centre, self.square * 0.82, figure, rgb(0x5B5566)),
            }
            let piece =
                seat.map_or(name.clone(), |seat| text!("manor-played-by", suspect = name, seat = seat));
            let label = scene.say(&text!("manor-piece", piece = piece, spot = game.spot_name(spot)));
            match moves.choice_at(Target::Pawn(suspect)) {
                Some(choice) => {
                    let hotspot = Hotspot::new(("pawn", suspect), label)
                        .round()
                        .explain(scene.say(&game.label(&choice)));
                    if moves.light(hotspot, Target::Pawn(suspect)).show(ui, rect).clicked {
                        moves.click(Target::Pawn(suspect));
                    }
                }
                None => super::caption(ui, ("pawn", suspect), rect, label),
            }
        }
    }

    fn stand(&self, suspect: Suspect) -> Pos2 {
        let game = self.scene.game();
        let spot = game.pawn(suspect);
        let beside = game.rules().suspects().filter(|&other| game.pawn(other) == spot);
        let down = if spot == Spot::Pool { 0.62 } else { 0.58 };
        self.slot(spot, beside.clone().filter(|&other| other < suspect).count(), beside.count(), down, 1.1)
    }

    /// The way that the pawn has just walked, if that is the latest thing to have happened.
    fn last_walk(&self, suspect: Suspect) -> Vec<Pos2> {
        let latest = self.scene.play().log().iter().rev().take(4).find_map(|logged| match logged.event {
            Event::Moved { seat, from, to, by } => Some((seat, from, to, by)),
            _ => None,
        });
        let game = self.scene.game();
        match latest {
            Some((seat, from, to, Way::Foot))
                if game.player_of(suspect) == Some(seat) && game.pawn(suspect) == to =>
            {
                self.waypoints(from, to)
            }
            _ => Vec::new(),
        }
    }
}
