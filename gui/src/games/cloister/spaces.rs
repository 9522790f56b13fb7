//! Makes the spaces clickable, and draws the choices on them.

use super::figures::place_of;
use super::map::Map;
use super::reach::Reach;
use super::tools::{self, Tools};
use super::{Scene, floor, style};
use crate::widgets::theme::{BAD, GOLD, HINT, INK, PARCHMENT, WAX};
use crate::widgets::{Hotspot, Icon, TextLabel, icons, paint};
use egui::{Color32, Rect, Stroke, Ui, Vec2};
use std::collections::BTreeMap;
use waxseal_engine::games::cloister::{Cloister, Guard, Space, Spaces, Trace, WishId};
use waxseal_engine::{Seat, Text, text};

/// What the player may do on the board now.
#[derive(Default)]
pub(super) struct Offer {
    pub targets: BTreeMap<Space, Target>,
    /// The path that is selected, from where it starts.
    pub path: Vec<Space>,
    /// The spaces that the guard would see from the end of the path.
    pub sight: Spaces,
    /// The path that the hint advises, from where it starts, until it is selected.
    pub hint: Vec<Space>,
    pub reach: Option<Reach>,
}

impl Offer {
    /// The space on which a click selects the hint's whole move.
    pub fn hinted(&self) -> Option<Space> {
        self.hint.last().copied()
    }

    /// Why a space cannot be chosen, if the player is choosing one.
    pub fn refusal(&self, game: &Cloister, space: Space) -> Option<Text> {
        if self.targets.contains_key(&space) { None } else { Some(self.reach.as_ref()?.refusal(game, space)) }
    }
}

/// What choosing one space would do.
pub(super) struct Target {
    /// The whole path that would then be selected, from where it starts.
    pub path: Vec<Space>,
    pub sign: Sign,
    /// The spaces that the guard would see from there.
    pub sight: Spaces,
    pub does: Vec<Text>,
}

/// The sign on a space that can be chosen.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Sign {
    /// A move can end here safely.
    Plain,
    /// A move can only pass here.
    Passing,
    /// A guard would hear her on this many faces of the die.
    Heard(u8),
    Seen,
    Picture(Icon),
}

/// What the player did to the spaces in this frame.
#[derive(Default)]
pub(super) struct Touched {
    pub clicked: Option<Space>,
    pub pointed: Option<Space>,
    /// A space that was clicked, and cannot be chosen.
    pub refused: Option<Space>,
}

/// Adds a hotspot for each space. Only `last_pointed`, which was pointed at in the last frame, gets a
/// reason why it cannot be chosen.
pub(super) fn sense(
    ui: &Ui,
    map: Map<'_>,
    scene: &Scene<'_>,
    offer: &Offer,
    tools: &Tools,
    last_pointed: Option<Space>,
) -> Touched {
    let mut touched = Touched::default();
    let (shaded, marks) = (tools.shaded(scene), tools::all_marks(scene));
    // A browser does not tell a tap from pointing, so there it counts only until a path is selected.
    let is_click = match scene.is_remote() {
        true => offer.path.len() <= 1,
        false => ui.input(|input| input.pointer.primary_clicked()),
    };
    for space in Space::all() {
        let label =
            scene.say(&text!("cloister-space", space = space, room = &map.convent.room_of(space).name));
        let (target, mut here) = (offer.targets.get(&space), things_on(scene, space));
        let could: Vec<Seat> = shaded
            .iter()
            .filter(|(_, could_be)| could_be.plainly.contains(space))
            .map(|&(seat, _)| seat)
            .collect();
        if !could.is_empty() {
            here.push(text!("cloister-here-could-be", seats = could));
        }
        here.extend(marks.get(&space).into_iter().flatten().map(|&(novice, round)| match novice {
            Some(seat) => text!("cloister-here-mark-for", seat = seat, round = round),
            None => text!("cloister-here-mark", round = round),
        }));
        // A phone shows this beside the confirm bar, which already describes the selected move.
        let is_described = scene.is_remote() && offer.path.len() > 1 && offer.path.last() == Some(&space);
        if let (Some(target), false) = (target, is_described) {
            here.extend(target.does.iter().cloned());
        }
        let lines: Vec<String> = here.iter().map(|line| scene.say(line)).collect();
        let is_legal = target.is_some() || tools.is_marking();
        let mut hotspot = Hotspot::new(space, label).legal(is_legal).hinted(offer.hinted() == Some(space));
        if last_pointed == Some(space)
            && let Some(refusal) = offer.refusal(scene.game(), space)
        {
            hotspot = hotspot.why_not(scene.say(&refusal));
        }
        let touch = hotspot.explain(lines.join("\n")).unlit().show(ui, map.square(space).shrink(1.0));
        if touch.clicked {
            touched.clicked.get_or_insert(space);
        }
        if touch.pointed {
            touched.pointed.get_or_insert(space);
            if is_click && !is_legal {
                touched.refused.get_or_insert(space);
            }
        }
    }
    touched
}

/// A sentence on each thing that stands or lies on a space.
fn things_on(scene: &Scene<'_>, space: Space) -> Vec<Text> {
    let (game, convent) = (scene.game(), scene.game().convent());
    let mut things = Vec::new();
    for guard in Guard::BOTH.into_iter().filter(|&guard| game.guards()[guard].at == space) {
        things.push(text!(
            "cloister-here-guard",
            guard = style::guard_name(guard),
            alert = game.guards()[guard].alert
        ));
    }
    for novice in game.novices() {
        if place_of(scene, novice) == Some(space) {
            things.push(text!("cloister-here-novice", seat = novice.seat, caught = novice.caught));
        }
        if novice.cell == space {
            things.push(text!("cloister-here-cell", seat = novice.seat));
        }
    }
    for marker in game.markers().iter().filter(|marker| marker.space == space) {
        things.push(match marker.trace {
            Trace::Noise(ear) => text!("cloister-here-noise", seat = marker.seat, space = ear),
            Trace::Vanished => text!("cloister-here-vanished", seat = marker.seat),
        });
    }
    for wish in WishId::all().map(|wish| convent.wish(wish)) {
        if wish.key == space {
            things.push(text!("cloister-here-key", wish = &wish.name));
        }
        if wish.space == space {
            things.push(text!("cloister-here-wish", wish = &wish.name));
        }
    }
    if game.watched().contains(space) {
        things.push(text!("cloister-here-watched"));
    }
    things
}

/// Paints the selected path, the one that pointing would give, and a sign on each space that can be chosen.
/// A `refused` space gets a dotted line, which shows the way to it.
pub(super) fn paint(
    map: Map<'_>,
    scene: &Scene<'_>,
    offer: &Offer,
    pointed: Option<Space>,
    refused: Option<Space>,
) {
    if let (Some(reach), Some(space)) = (&offer.reach, refused.filter(|at| !offer.targets.contains_key(at))) {
        let way = reach.way(map.convent, space);
        map.dots(&way, 0.0, 0.06, PARCHMENT);
        map.arrow(&way, 0.0, 0.2, PARCHMENT);
    }
    map.line(&offer.hint, 0.0, 0.16, HINT);
    map.arrow(&offer.hint, 0.0, 0.3, HINT);
    // The pointer is still on the space that was just chosen, so taking that step back is not previewed.
    let pointed =
        pointed.filter(|space| offer.path.last() != Some(space)).and_then(|space| offer.targets.get(&space));
    let sight = pointed.map_or(offer.sight, |target| target.sight);
    for space in sight.iter() {
        map.painter.rect_filled(map.square(space), 0, Color32::from_white_alpha(22));
    }
    floor::outline(map, sight, Stroke::new(1.5, PARCHMENT.gamma_multiply(0.8)));
    if let Some(target) = pointed.filter(|target| target.path != offer.hint) {
        map.line(&target.path, 0.0, 0.07, PARCHMENT.gamma_multiply(0.75));
    }
    map.line(&offer.path, 0.0, 0.13, GOLD);
    let figures = scene.game().novices().iter().filter_map(|novice| novice.figure);
    let markers = scene.game().markers().iter().map(|marker| marker.space);
    let taken: Spaces = scene.views().flat_map(floor::goals_of).chain(figures).chain(markers).collect();
    for (&space, target) in offer.targets.iter().filter(|(space, _)| !offer.path.contains(space)) {
        sign(map, space, target.sign, taken.contains(space));
    }
    for (steps, &space) in offer.path.iter().enumerate().skip(1) {
        let (centre, last) = (map.centre(space), steps + 1 == offer.path.len());
        let radius = map.tile * if last { 0.27 } else { 0.17 };
        if last {
            paint::halo(map.painter, centre, 2.6 * radius, GOLD.gamma_multiply(0.8));
        }
        map.painter.circle(centre, radius, paint::lighter(GOLD, 0.25), Stroke::new(1.5, INK));
        TextLabel::strong(steps.to_string(), (1.35 * radius).round()).colour(INK).at(map.painter, centre);
    }
}

/// Draws a space's sign. If a goal, a figure or a marker has `taken` the space, the sign is a ring around it.
fn sign(map: Map<'_>, space: Space, sign: Sign, taken: bool) {
    let (painter, centre) = (map.painter, map.centre(space));
    let disc = |radius: f32, fill: Color32, edge: Color32| {
        let radius = radius * map.tile;
        paint::halo(painter, centre, 2.4 * radius, edge.gamma_multiply(0.45));
        painter.circle(centre, radius, fill, Stroke::new(1.5, edge));
    };
    match sign {
        _ if taken => {
            let ring = Rect::from_center_size(centre, Vec2::splat(0.9 * map.tile));
            let risky = matches!(sign, Sign::Heard(_) | Sign::Seen);
            paint::glow(painter, ring, ring.width() / 2.0, if risky { BAD } else { GOLD });
        }
        Sign::Plain => {
            paint::halo(painter, centre, 0.36 * map.tile, GOLD.gamma_multiply(0.6));
            painter.circle(centre, 0.115 * map.tile, paint::lighter(GOLD, 0.25), Stroke::new(1.2, INK));
        }
        Sign::Passing => disc(0.075, INK, GOLD),
        Sign::Heard(faces) => {
            disc(0.29, INK, GOLD);
            TextLabel::strong(format!("{faces}/6"), (0.29 * map.tile).round())
                .colour(BAD)
                .at(painter, centre);
        }
        Sign::Seen => {
            disc(0.2, WAX, GOLD);
            icons::EYE.paint_at(painter, centre, 0.3 * map.tile, PARCHMENT);
        }
        Sign::Picture(icon) => {
            disc(0.27, INK, GOLD);
            icon.paint_at(painter, centre, 0.36 * map.tile, GOLD);
        }
    }
}
