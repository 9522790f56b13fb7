//! Lays a stage's panels out in the window.

use super::stage::{Composed, Sheet, SidePage, show_bar};
use crate::panel::{Group, Placed};
use crate::widgets::paint::{self, Cut};
use crate::widgets::{Button, ConfirmBar, Say, WidgetKey, dialog, icons};
use egui::{Align2, Color32, Rect, Ui, Vec2, vec2};

const GAP: f32 = 6.0;
/// The margin inside the strip below the board, and inside a sheet.
const MARGIN: f32 = 10.0;

/// The room that the window keeps for each panel, in points, so that the board does not move when one comes or goes.
#[derive(Clone, Copy, Debug, Default)]
pub struct Regions {
    /// The height of the status.
    pub status: f32,
    /// The width of the pages.
    pub pages: f32,
    /// The height of a tray for the actions, above the hand. Without one they share the confirm bar's corner.
    pub tray: f32,
    /// The height of the strip that holds the hand and the confirm bar.
    pub hand: f32,
}

/// The areas of a stage in the window.
pub(super) struct Areas {
    pub board: Rect,
    status: Rect,
    pages: Rect,
    tray: Option<Rect>,
    strip: Option<Rect>,
}

impl Regions {
    pub(super) fn cut(self, mut stage: Rect) -> Areas {
        let gap = |length: f32| if length > 0.0 { GAP } else { 0.0 };
        let strip = (self.hand > 0.0).then(|| stage.cut_bottom(self.hand, GAP));
        let tray = (self.tray > 0.0).then(|| stage.cut_bottom(self.tray, GAP));
        let pages = stage.cut_right(self.pages, gap(self.pages));
        let status = stage.cut_top(self.status, gap(self.status));
        Areas { board: stage, status, pages, tray, strip }
    }
}

/// What the player has done with the window's panels.
#[derive(Default)]
pub(super) struct WindowPanels {
    page: usize,
    /// The sheet that was put aside for a look at the board.
    folded: Option<WidgetKey>,
}

impl WindowPanels {
    /// Draws the panels. `can_act` says whether the strip keeps a corner for the confirm bar.
    pub fn show(&mut self, ui: &mut Ui, areas: &Areas, stage: &Composed, can_act: bool) -> Placed {
        let (panels, mut placed) = (&stage.panels, Placed::default());
        if let Some(backdrop) = panels.backdrop {
            backdrop.paint(ui.painter(), areas.board, Color32::WHITE);
        }
        let inset = if panels.backdrop.is_some() { MARGIN } else { 0.0 };
        for (group, rect) in [(&panels.status, areas.status), (&panels.centre, areas.board.shrink(inset))] {
            if let Some(group) = group {
                placed.show(ui, group, rect);
            }
        }
        match &panels.sheet {
            Some(sheet) => self.sheet(ui, sheet, areas.board, &mut placed),
            None => self.folded = None,
        }
        if let (Some(actions), Some(tray)) = (&panels.actions, areas.tray) {
            placed.show(ui, actions, tray);
        }
        if let Some(strip) = areas.strip {
            paint::panel(ui.painter(), strip);
            let mut room = strip.shrink(MARGIN);
            let corner = can_act.then(|| room.cut_right(ConfirmBar::SIZE.x, 12.0));
            if let Some(hand) = &panels.hand {
                placed.show(ui, hand, room);
            }
            if let Some(corner) = corner {
                let actions = if areas.tray.is_none() { panels.actions.as_ref() } else { None };
                Self::corner(ui, corner, actions, stage.bar.as_ref(), &mut placed);
            }
        }
        self.pages(ui, &panels.pages, areas.pages, &mut placed);
        placed.finish(ui);
        placed
    }

    fn corner(
        ui: &mut Ui,
        mut rect: Rect,
        actions: Option<&Group>,
        bar: Option<&ConfirmBar>,
        placed: &mut Placed,
    ) {
        if let Some(actions) = actions {
            let place = if bar.is_some() {
                rect.cut_top(Button::HEIGHT - 4.0, 2.0)
            } else {
                rect.expand2(vec2(0.0, 4.0))
            };
            placed.show(ui, actions, place);
        }
        if let Some(bar) = bar {
            show_bar(ui, bar, rect);
        }
    }

    fn pages(&mut self, ui: &mut Ui, pages: &[SidePage], mut rect: Rect, placed: &mut Placed) {
        if pages.len() > 1 {
            let tabs = rect.cut_top(26.0, 4.0);
            for (at, (page, place)) in
                pages.iter().zip(paint::row(tabs, pages.len(), tabs.size(), 4.0)).enumerate()
            {
                let tab = Button::plain(&page.name).key(("page", at)).selected(at == self.page);
                let tab = if tab.width(ui) > place.width() + 16.0 { tab.only_icon(page.icon) } else { tab };
                if tab.at(ui, place).clicked() {
                    self.page = at;
                    ui.request_repaint();
                }
            }
        }
        if let Some(page) = pages.get(self.page).or(pages.first()) {
            placed.show(ui, &page.content, rect);
        }
    }

    fn sheet(&mut self, ui: &mut Ui, sheet: &Sheet, over: Rect, placed: &mut Placed) {
        let key = sheet.content.key();
        let toggle = |id| Button::plain(ui.word(id)).key("fold-sheet");
        if self.folded == Some(key) {
            let button = toggle("sheet-unfold").icon(icons::UNDO);
            let size = vec2(button.width(ui), Button::HEIGHT);
            if button.at(ui, Align2::CENTER_BOTTOM.align_size_within_rect(size, over)).clicked() {
                self.folded = None;
                ui.request_repaint();
            }
            return;
        }
        let fold = toggle("sheet-fold").only_icon(icons::EYE);

        let room = over.size() - Vec2::splat(2.0 * MARGIN);
        let width = sheet.content.preferred_width(ui).clamp(280.0_f32.min(room.x), room.x);
        let size = vec2(width, sheet.content.natural_height(ui, width).min(room.y));
        let align = match sheet.clear_of {
            Some(point) if point.y > over.center().y + 20.0 => Align2::CENTER_TOP,
            Some(_) => Align2::CENTER_BOTTOM,
            None => Align2::CENTER_CENTER,
        };
        let rect = align.align_size_within_rect(size + Vec2::splat(2.0 * MARGIN), over);
        dialog::sheet(ui, rect);
        placed.show(ui, &sheet.content, rect.shrink(MARGIN));
        if fold.at(ui, Rect::from_min_size(rect.right_top() + vec2(-31.0, 5.0), Vec2::splat(26.0))).clicked()
        {
            self.folded = Some(key);
            ui.request_repaint();
        }
    }
}
