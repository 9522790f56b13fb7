//! The board of Midnight Cloister.

mod building;
mod caught;
mod figures;
mod floor;
mod guard_choices;
mod hand;
mod history;
mod map;
mod orders;
mod plaques;
mod plot;
mod rounds;
mod secrets;
mod spaces;
mod style;
#[cfg(test)]
mod tests;
mod traces;

use crate::board::{BoardView, PlayerLine};
use crate::widgets::paint::{self, Cut};
use crate::widgets::theme::MUTED;
use crate::widgets::{CardWidget, Icon, TextLabel, art, seal};
use egui::{Color32, Painter, Rect, Ui};
use hand::{CARD, GAP, Hand};
use map::Map;
use orders::{Orders, PendingOrders};
use plot::{Plot, Plotter};
use rounds::Focus;
use spaces::Offer;
use waxseal_engine::games::cloister::{Cloister, Guard, Novice, Phase, Space};
use waxseal_engine::{GameStep, Seat, text};

type Scene<'a> = crate::board::Scene<'a, Cloister>;
type Draft<'a> = crate::board::Draft<'a, Cloister>;

/// The least width at which the grid of rounds is readable.
const ROUNDS_WIDTH: f32 = 280.0;

pub(super) fn visit(visitor: &mut impl super::ViewVisitor) {
    visitor.visit::<CloisterView>();
}

#[derive(Default)]
pub(crate) struct CloisterView {
    /// The step that was drawn last, and that `plot` and `orders` are for.
    step: GameStep,
    plot: Plot,
    orders: Orders,
    pending: Option<PendingOrders>,
    /// What was pointed at in the last frame, on the board and in the strip.
    pointed: Option<Space>,
    focus: Option<Focus>,
}

/// What the player is asked for.
#[derive(Clone, Copy)]
enum Task<'a> {
    Plot(Plotter<'a>),
    GoHome(&'a Novice),
    Route(Guard),
    Orders(Guard),
    Dice,
    /// The novice has sealed her move, and waits for the others.
    Sealed(Plotter<'a>),
    Watch,
}

impl CloisterView {
    fn task<'a>(&mut self, scene: &Scene<'a>, draft: &mut Draft<'_>) -> Task<'a> {
        let (game, Some(view)) = (scene.game(), scene.me()) else { return Task::Watch };
        match (game.novice(view.seat), &view.secrets.errand, game.phase()) {
            (_, Some(errand), _) if !draft.is_asked() && self.plot.sealed => {
                Task::Sealed(Plotter { view, errand })
            }
            _ if !draft.is_asked() => Task::Watch,
            (Some(novice), ..) if novice.caught => Task::GoHome(novice),
            (_, Some(errand), _) => Task::Plot(Plotter { view, errand }),
            (.., Phase::Patrol(guard)) if game.guards()[guard].route.is_none() => Task::Route(guard),
            (.., Phase::Patrol(guard)) if self.send_pending(scene, guard, draft) => Task::Watch,
            (.., Phase::Patrol(guard)) => Task::Orders(guard),
            _ => Task::Dice,
        }
    }

    /// Sends the next part of the confirmed orders, and returns whether there was one.
    fn send_pending(&mut self, scene: &Scene<'_>, guard: Guard, draft: &mut Draft<'_>) -> bool {
        match self.pending.as_ref().and_then(|pending| pending.next(scene, guard, &draft.options_after(&[])))
        {
            Some(choice) => draft.send(vec![choice]),
            None => self.pending = None,
        }
        self.pending.is_some()
    }

    /// Shows the spaces, and takes a click on one.
    fn spaces(
        &mut self,
        ui: &Ui,
        map: Map<'_>,
        scene: &Scene<'_>,
        draft: &mut Draft<'_>,
        task: Task<'_>,
    ) -> Offer {
        let offer = match task {
            Task::Plot(me) => self.plot.offer(me, draft),
            Task::Sealed(me) => Offer { path: self.plot.path(me), ..Offer::default() },
            Task::GoHome(novice) => caught::offer(scene, novice, draft),
            Task::Orders(guard) => self.orders.offer(scene.game(), guard, draft),
            Task::Route(_) | Task::Dice | Task::Watch => Offer::default(),
        };
        let touched = spaces::sense(ui, map, scene, &offer, self.pointed);
        if self.pointed != touched.pointed || touched.clicked.is_some() {
            self.pointed = touched.pointed;
            ui.request_repaint();
        }
        match (task, touched.clicked.and_then(|space| offer.targets.get_key_value(&space))) {
            (Task::Plot(me), Some((&space, target))) => self.plot.choose(me, space, target),
            (Task::GoHome(_), Some((&space, _))) => caught::choose(draft, space),
            (Task::Orders(_), Some((_, target))) => self.orders.choose(target),
            _ => {}
        }
        offer
    }

    /// Shows the seat's cards and actions. Returns the unused part of the strip.
    fn hand(
        &mut self,
        ui: &Ui,
        map: Map<'_>,
        mut strip: Rect,
        scene: &Scene<'_>,
        draft: &mut Draft<'_>,
        task: Task<'_>,
    ) -> Rect {
        let Some(me) = scene.me() else { return strip };
        if let Some(errand) = &me.secrets.errand {
            secrets::errand(ui, strip.cut_left(206.0, GAP), scene, me, errand);
        }
        let blessing = strip.cut_left(CARD.x + 8.0, GAP);
        if me.secrets.blessing.is_none() || !matches!(task, Task::Plot(_) | Task::Orders(_)) {
            secrets::blessing(ui, blessing, scene, me);
        }
        if matches!(task, Task::Watch) {
            return strip;
        }

        let (bar, before) = (strip.cut_right(236.0, GAP), (self.plot.clone(), self.orders.clone()));
        let mut hand = Hand { ui, scene, draft, blessing, room: strip, bar };
        match task {
            Task::Plot(me) => self.plot.hand(me, &mut hand),
            Task::GoHome(_) => caught::hand(&mut hand),
            Task::Route(guard) => guard_choices::routes(map, guard, &mut hand),
            Task::Dice => guard_choices::dice(map, &mut hand),
            Task::Orders(guard) => {
                self.pending = self.orders.hand(guard, &mut hand);
                self.send_pending(scene, guard, hand.draft);
            }
            Task::Sealed(_) | Task::Watch => {
                let mut bar = bar;
                seal::stamp(ui.painter(), scene.play().steps(), bar.cut_left(84.0, 4.0).center(), 76.0);
                TextLabel::serif(scene.say(&text!("cloister-sealed")), 15.0)
                    .colour(MUTED)
                    .left()
                    .put(ui, bar);
            }
        }
        if before != (self.plot.clone(), self.orders.clone()) {
            ui.request_repaint();
        }
        if me.secrets.blessing.is_some() {
            scene.tip(text!("cloister-tip-blessing"), blessing);
        }
        hand.room
    }
}

impl BoardView for CloisterView {
    type Game = Cloister;
    const ICON: Icon = style::NUN;
    const COLOUR: Color32 = style::NIGHT;

    fn show(&mut self, ui: &mut Ui, mut stage: Rect, scene: &Scene<'_>, draft: &mut Draft<'_>) {
        let since = std::mem::replace(&mut self.step, scene.play().steps());
        if since != self.step {
            (self.plot, self.orders) = Default::default();
        }
        let strip = stage.cut_bottom(if scene.is_replay() { 100.0 } else { CARD.y + 14.0 }, 4.0);
        let map = Map::new(scene.game().convent(), ui.painter(), stage);
        let (task, entries) = (self.task(scene, draft), history::entries(scene));

        floor::paint(map, scene);
        let offer = self.spaces(ui, map, scene, draft, task);
        if scene.play().ending().is_none() {
            traces::routes(map, scene);
        }
        traces::paths(map, scene, self.focus);

        paint::panel(ui.painter(), strip);
        let focus = match self.hand(ui, map, strip.shrink(7.0), scene, draft, task) {
            room if scene.is_open() => {
                secrets::laid_open(ui, room, scene).map(|seat| Focus { seat, round: None })
            }
            room if room.width() >= ROUNDS_WIDTH => rounds::show(ui, room, scene, &entries),
            _ => None,
        };
        if matches!(task, Task::Plot(_)) {
            plot::tips(scene, &offer, |space| map.square(space));
        }

        spaces::paint(map, scene, &offer, self.pointed);
        plaques::paint(map, scene);
        traces::markers(map, scene, &entries, self.focus);
        figures::paint(map, scene, since);
        if self.focus != focus {
            self.focus = focus;
            ui.request_repaint();
        }
    }

    fn player_line(&self, scene: &Scene<'_>, seat: Seat) -> PlayerLine {
        secrets::player_line(scene, seat)
    }

    fn cards(scene: &Scene<'_>) -> Vec<CardWidget> {
        style::all_cards(scene)
    }

    fn cover(painter: &Painter, rect: Rect) {
        let size = egui::vec2(290.0, 150.0);
        let filling = Rect::from_center_size(rect.center(), size * (rect.size() / size).max_elem());
        art(painter, filling, "cloister-cover", || include_str!("cover.svg").to_owned());
    }
}
