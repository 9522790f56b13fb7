//! The board of Midnight Cloister.

mod building;
mod caught;
mod figures;
mod floor;
mod guard_choices;
mod hand;
mod history;
mod map;
mod moments;
mod orders;
mod pending;
mod plaques;
mod players;
mod plot;
mod reach;
mod risk;
mod secrets;
mod spaces;
mod style;
mod task;
#[cfg(test)]
mod tests;
mod tips;
mod tools;
mod traces;
mod trail;

use crate::board::{BoardView, Moment, PlayerLine, Regions, Stage};
use crate::panel::{Group, Line};
use crate::widgets::{CardWidget, ConfirmBar, Icon, art};
use egui::{Color32, Painter, Rect, Ui};
use hand::{Anchors, Hand};
use map::Map;
use orders::Orders;
use pending::PendingOrders;
use plot::{Plot, Plotter};
use spaces::Offer;
use task::Task;
use tools::Tools;
use waxseal_engine::games::cloister::{Advice, Choice, Cloister, Event, Guard, Phase, RouteId, Space};
use waxseal_engine::{Game, GameStep, Seat, Text, text};

type Scene<'a> = crate::board::Scene<'a, Cloister>;
type Draft<'a> = crate::board::Draft<'a, Cloister>;

#[derive(Default)]
pub(super) struct CloisterView {
    /// The step that was drawn last, and that `selection` is for.
    step: GameStep,
    selection: Selection,
    pending: Option<PendingOrders>,
    /// The guard's whole move, once a hint for this step has been asked for.
    advice: Option<Advice>,
    tools: Tools,
}

/// What the player has done with the step in hand.
#[derive(Clone, Default, PartialEq)]
struct Selection {
    plot: Plot,
    orders: Orders,
    /// The space that was pointed at in the last frame.
    pointed: Option<Space>,
    /// The space that the player has just tried, and cannot choose.
    refused: Option<Space>,
}

impl CloisterView {
    fn task<'a>(&mut self, scene: &Scene<'a>, draft: &mut Draft<'_>) -> Task<'a> {
        let (game, Some(view)) = (scene.game(), scene.me()) else { return Task::Watch };
        match (game.novice(view.seat), &view.secrets.errand, game.phase()) {
            (_, Some(errand), _) if !draft.is_asked() && self.selection.plot.sealed => {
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

    /// Shows the seat's secrets and cards. Returns the route whose card is pointed at.
    fn hand(&mut self, hand: &mut Hand<'_, '_, '_>, task: Task<'_>) -> Option<RouteId> {
        let Some(me) = hand.scene.me() else {
            secrets::everybody(hand.row, hand.scene);
            return None;
        };
        if let Task::Route(guard) = task {
            return guard_choices::route_cards(guard, hand);
        }
        hand.anchors.role = Some(secrets::role(hand.row, hand.scene, me));
        match task {
            Task::Plot(me) => self.selection.plot.cards(me, hand),
            Task::Orders(guard) => self.selection.orders.cards(guard, hand),
            Task::Dice => guard_choices::dice_cards(hand),
            Task::GoHome(_) => caught::cards(hand),
            Task::Route(_) | Task::Sealed(_) | Task::Watch => secrets::idle_cards(hand.row, hand.scene, me),
        }
        None
    }

    fn offer(&self, scene: &Scene<'_>, draft: &Draft<'_>, task: Task<'_>) -> Offer {
        match task {
            Task::Plot(me) => self.selection.plot.offer(me, draft),
            Task::Sealed(me) => Offer { path: self.selection.plot.path(me), ..Offer::default() },
            Task::GoHome(novice) => caught::offer(scene, novice, draft),
            Task::Orders(guard) => self.selection.orders.offer(scene.game(), guard, self.advice.as_ref()),
            Task::Route(_) | Task::Dice | Task::Watch => Offer::default(),
        }
    }

    /// Takes a click on a space.
    fn touch(&mut self, ui: &Ui, map: Map<'_>, scene: &Scene<'_>, offer: &Offer) -> Option<Space> {
        let touched = spaces::sense(ui, map, scene, offer, &self.tools, self.selection.pointed);
        self.selection.pointed = touched.pointed;
        if touched.clicked.is_some() || touched.refused.is_some() {
            self.selection.refused = touched.refused;
        }
        touched.clicked
    }

    fn choose(&mut self, scene: &Scene<'_>, draft: &mut Draft<'_>, task: Task<'_>, offer: &Offer, at: Space) {
        let Selection { plot, orders, .. } = &mut self.selection;
        match (task, offer.targets.get(&at), &self.advice) {
            _ if self.tools.is_marking() => self.tools.mark(scene, at),
            (Task::Plot(me), ..) if offer.hinted() == Some(at) => *plot = Plot::of(me, draft.hint()),
            (Task::Plot(me), Some(target), _) => plot.choose(me, at, target),
            (Task::GoHome(_), ..) => caught::choose(draft, at),
            (Task::Orders(guard), _, Some(advice)) if offer.hinted() == Some(at) => {
                *orders = Orders::of(scene.game().guards()[guard], advice);
            }
            (Task::Orders(_), Some(target), _) => orders.choose(target),
            _ => {}
        }
    }

    fn confirm(&mut self, stage: &mut Stage<'_>, scene: &Scene<'_>, draft: &mut Draft<'_>, task: Task<'_>) {
        match task {
            Task::Plot(me) => self.selection.plot.confirm(stage, scene, me, draft),
            Task::GoHome(_) => confirm_choice(stage, scene, draft, "cloister-ask-home", "cloister-go"),
            Task::Route(_) => {
                confirm_choice(stage, scene, draft, "cloister-ask-route", "cloister-take-route")
            }
            Task::Dice => guard_choices::confirm_dice(stage, scene, draft),
            Task::Orders(guard) => {
                self.pending = self.selection.orders.confirm(stage, scene, guard, self.advice.as_ref());
                self.send_pending(scene, guard, draft);
            }
            Task::Sealed(_) | Task::Watch => {
                if let Some(outlook) = self.tools.outlook(scene) {
                    stage.actions(Group::column().centred(), |panel| {
                        panel.line(Line::body(scene.say(&outlook)).centred());
                    });
                }
            }
        }
    }
}

/// Offers to confirm a decision of one choice. `ask` is the message that stands there until one is picked.
fn confirm_choice(
    stage: &mut Stage<'_>,
    scene: &Scene<'_>,
    draft: &mut Draft<'_>,
    ask: &'static str,
    verb: &'static str,
) {
    let summary = draft.picked().first().map_or(text!(ask), |choice| scene.game().label(choice));
    draft.offer(stage, ConfirmBar::new(scene.say(&summary)).verb(scene.say(&text!(verb))));
}

impl BoardView for CloisterView {
    type Game = Cloister;
    const ICON: Icon = style::NUN;
    const COLOUR: Color32 = style::NIGHT;

    fn regions(_: &Scene<'_>) -> Regions {
        Regions { status: 36.0, pages: 178.0, tray: 0.0, hand: 138.0 }
    }

    fn compose(&mut self, stage: &mut Stage<'_>, scene: &Scene<'_>, draft: &mut Draft<'_>) {
        let since = std::mem::replace(&mut self.step, scene.play().steps());
        if since != self.step {
            (self.selection, self.advice) = Default::default();
        }
        let (task, entries) = (self.task(scene, draft), history::entries(scene));
        if let (Task::Orders(_), Some(me), &[first]) = (task, scene.me(), draft.hint()) {
            self.advice.get_or_insert_with(|| Advice::after(me, first));
        }
        let (before, focused) = (self.selection.clone(), self.tools.focus());
        let (mut anchors, mut route) = (Anchors::default(), None);

        self.tools.update(scene, matches!(task, Task::Sealed(_) | Task::Watch));
        self.tools.compose(stage, scene, matches!(task, Task::Plot(_) | Task::GoHome(_)), &mut anchors);
        trail::compose(stage, scene, &entries, &mut self.tools);
        stage.hand(Group::row(), |row| {
            route = self.hand(&mut Hand { row, scene, draft, anchors: &mut anchors }, task);
        });

        let offer = if self.tools.is_marking() { Offer::default() } else { self.offer(scene, draft, task) };
        let (mut clicked, mut in_view) = (None, None);
        stage.board(Map::size(scene.game().convent()), |ui, rect| {
            let map = Map::new(scene.game().convent(), ui.painter(), rect);
            floor::paint(map, scene, || self.tools.shade(map, scene));
            clicked = self.touch(ui, map, scene, &offer);
            if scene.play().ending().is_none() {
                traces::routes(map, scene);
            }
            traces::paths(map, scene, self.tools.focus());
            match task {
                Task::Route(_) => guard_choices::paint_routes(map, draft, route),
                Task::Dice => guard_choices::paint_earshot(map, scene, draft),
                _ => {}
            }
            spaces::paint(map, scene, &offer, self.selection.pointed, self.selection.refused);
            plaques::paint(map, scene);
            traces::markers(map, scene, &entries, self.tools.focus());
            tools::paint_marks(map, scene);
            figures::paint(map, scene, since);
            tips::offer(map, scene, task, &offer, &anchors);
            in_view = task.in_view(map, scene, &offer);
        });
        if let Some(rect) = in_view {
            stage.focus(rect);
        }
        if let Some(space) = clicked {
            self.choose(scene, draft, task, &offer, space);
        }

        let refusal = self.selection.refused.and_then(|space| offer.refusal(scene.game(), space));
        let marking = self.tools.is_marking().then(|| text!("cloister-you-mark"));
        if let Some(headline) = marking.or(refusal).or_else(|| task.headline(scene)) {
            stage.headline(scene.say(&headline));
        }
        self.confirm(stage, scene, draft, task);
        if before != self.selection || focused != self.tools.focus() {
            scene.ctx().request_repaint();
        }
    }

    fn moment(scene: &Scene<'_>, event: &Event) -> Option<Moment> {
        moments::of(scene, event)
    }

    fn hint_name(scene: &Scene<'_>, choice: &Choice) -> Text {
        match choice {
            Choice::Route(_) | Choice::Keep | Choice::Reroll(_) | Choice::Raise(_) => {
                scene.game().label(choice)
            }
            _ => text!("cloister-hint-move"),
        }
    }

    fn player_line(&self, scene: &Scene<'_>, seat: Seat) -> PlayerLine {
        players::line(scene, seat)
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
