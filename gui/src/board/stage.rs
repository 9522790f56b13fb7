//! The stage: a drawn board, and the panels round it.

use super::camera::Camera;
use crate::panel::{Group, Line, Panel};
use crate::widgets::{Art, ConfirmBar, Confirmation, Hotspot, Icon, PlacedHotspot, relay};
use egui::{Context, Pos2, Rect, Ui, UiBuilder, Vec2};
use serde::Serialize;

/// All of a stage but its drawn board.
#[derive(Clone, Debug, Default, PartialEq, Serialize)]
pub struct Panels {
    /// What is wanted of the viewer, in place of the game's own headline.
    pub headline: Option<String>,
    /// Counters and gauges that stay in sight, above the board.
    pub status: Option<Group>,
    /// What lies where the board would, in a game that draws none.
    pub centre: Option<Group>,
    /// The art behind `centre`.
    pub backdrop: Option<Art>,
    /// Pages to look things up in: the window has them beside the board, and a phone as tabs.
    pub pages: Vec<SidePage>,
    /// The viewer's cards and other secrets, or everybody's for a spectator.
    pub hand: Option<Group>,
    /// The prompt and the buttons of the decision.
    pub actions: Option<Group>,
    /// The selection's summary, and then a row of Take back and Confirm.
    pub confirm: Option<Group>,
    /// What lies over the board until it is dealt with.
    pub sheet: Option<Sheet>,
}

/// A page beside the board.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct SidePage {
    pub name: String,
    pub icon: Icon,
    pub content: Group,
}

/// A panel over the board.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Sheet {
    pub content: Group,
    /// A point of the board that the window leaves in sight, if it can.
    #[serde(skip)]
    pub clear_of: Option<Pos2>,
}

/// A board that was drawn in this frame.
#[derive(Clone, Debug, PartialEq)]
pub struct DrawnBoard {
    /// The area that it covers. In a browser's frame, its corner is the origin.
    pub rect: Rect,
    pub hotspots: Vec<PlacedHotspot>,
    /// The part that matters most to the viewer.
    pub focus: Option<Rect>,
}

/// Where a stage's board goes.
pub(super) enum Canvas<'a> {
    /// Into a frame of the window, through a camera.
    Window(Rect, &'a mut Camera),
    /// To a browser, at its own size. The page pans and zooms it.
    Remote,
}

/// What a view composes a frame on. It adds each part at most once, in any order, except for its pages.
pub struct Stage<'a> {
    ctx: &'a Context,
    ui: &'a mut Ui,
    canvas: Canvas<'a>,
    panels: Panels,
    board: Option<DrawnBoard>,
    bar: Option<ConfirmBar>,
}

/// What a view has put on a [`Stage`].
#[derive(Default)]
pub(super) struct Composed {
    pub panels: Panels,
    pub board: Option<DrawnBoard>,
    /// The bar that `panels.confirm` describes.
    pub bar: Option<ConfirmBar>,
}

impl<'a> Stage<'a> {
    pub(super) fn new(ctx: &'a Context, ui: &'a mut Ui, canvas: Canvas<'a>) -> Self {
        Self { ctx, ui, canvas, panels: Panels::default(), board: None, bar: None }
    }

    pub(super) fn finish(self) -> Composed {
        Composed { panels: self.panels, board: self.board, bar: self.bar }
    }

    pub fn ctx(&self) -> &'a Context {
        self.ctx
    }

    /// Draws the board. `draw` is given a rectangle of the shape of `size`, and scales all that it draws to that.
    /// A browser is given `size` itself, so that should be about the board's size in a window of 1280×720.
    pub fn board(&mut self, size: Vec2, draw: impl FnOnce(&mut Ui, Rect)) {
        let (frame, rect) = match &mut self.canvas {
            Canvas::Window(frame, camera) => (*frame, camera.steer(self.ui, *frame, size)),
            Canvas::Remote => (Rect::EVERYTHING, Rect::from_min_size(Pos2::ZERO, size)),
        };
        let mut ui = self.ui.new_child(UiBuilder::new().id_salt("board").max_rect(rect));
        ui.set_clip_rect(frame.expand(3.0));
        let hotspots = Hotspot::record(self.ctx, || draw(&mut ui, rect));
        if let Canvas::Window(frame, camera) = &mut self.canvas {
            camera.finish(self.ui, *frame, &hotspots);
        }
        self.board = Some(DrawnBoard { rect, hotspots, focus: None });
    }

    /// Names the part of the drawn board that a phone shows when nothing glows, such as the viewer's own piece.
    pub fn focus(&mut self, rect: Rect) {
        if let Some(board) = &mut self.board {
            board.focus = Some(rect);
        }
    }

    /// Says what is wanted of the viewer, in the second person.
    pub fn headline(&mut self, sentence: String) {
        self.panels.headline = Some(sentence);
    }

    pub fn status(&mut self, group: Group, add: impl FnOnce(&mut Panel<'_>)) {
        self.panels.status = self.fill("status", group, add);
    }

    pub fn centre(&mut self, group: Group, backdrop: Option<Art>, add: impl FnOnce(&mut Panel<'_>)) {
        (self.panels.centre, self.panels.backdrop) = (self.fill("centre", group, add), backdrop);
    }

    pub fn page(&mut self, name: String, icon: Icon, group: Group, add: impl FnOnce(&mut Panel<'_>)) {
        let content = group.fill(self.ctx, ("page", icon.name), add);
        self.panels.pages.push(SidePage { name, icon, content });
    }

    pub fn hand(&mut self, group: Group, add: impl FnOnce(&mut Panel<'_>)) {
        self.panels.hand = self.fill("hand", group, add);
    }

    pub fn actions(&mut self, group: Group, add: impl FnOnce(&mut Panel<'_>)) {
        self.panels.actions = self.fill("actions", group, add);
    }

    /// Lays a sheet over the board. Give each kind of sheet a key of its own, with [`Group::keyed`].
    pub fn sheet(&mut self, group: Group, clear_of: Option<Pos2>, add: impl FnOnce(&mut Panel<'_>)) {
        self.panels.sheet = self.fill("sheet", group, add).map(|content| Sheet { content, clear_of });
    }

    /// Shows the confirm bar, and returns what the player did with it.
    pub fn confirm(&mut self, bar: ConfirmBar) -> Option<Confirmation> {
        let mut pressed = None;
        self.panels.confirm = self.fill("confirm", Group::column(), |panel| {
            panel.line(Line::body(bar.summary()).centred());
            panel.row(|row| {
                let presses = [Confirmation::TakenBack, Confirmation::Confirmed];
                for (button, press) in bar.buttons(row.ctx()).into_iter().zip(presses) {
                    if row.button(button).clicked {
                        pressed = Some(press);
                    }
                }
            });
        });
        self.bar = Some(bar);
        pressed
    }

    fn fill(&self, key: &str, group: Group, add: impl FnOnce(&mut Panel<'_>)) -> Option<Group> {
        Some(group.fill(self.ctx, key, add)).filter(|group| !group.is_empty())
    }
}

/// Shows the confirm bar in the window, and relays what the player does with it.
pub(super) fn show_bar(ui: &Ui, bar: &ConfirmBar, rect: Rect) {
    let [mut back, mut confirm] = bar.buttons(ui);
    match bar.show(ui, rect) {
        Some(Confirmation::Confirmed) => relay::press(ui, confirm.settle_key()),
        Some(Confirmation::TakenBack) => relay::press(ui, back.settle_key()),
        None => {}
    }
}
