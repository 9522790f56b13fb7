//! Draws a group in the window, and relays what the player does with it.

use super::element::{Element, Flow, Group, Surface};
use super::ink::Ink;
use super::measure::{BAND, SQUEEZE};
use crate::widgets::paint::{self, Cut};
use crate::widgets::relay::{self, Typed};
use crate::widgets::{Button, Field, HotspotResponse, TextLabel, WidgetKey, form};
use egui::{CornerRadius, Rect, Sense, Stroke, Ui, UiBuilder, Vec2, WidgetInfo, WidgetType, vec2};
use std::collections::HashMap;

/// Draws groups, and remembers where each keyed element came to lie.
#[derive(Default)]
pub struct Placed(HashMap<WidgetKey, Rect>);

impl Placed {
    /// Where the element with that key lies.
    pub fn of(&self, key: WidgetKey) -> Option<Rect> {
        self.0.get(&key).copied()
    }

    /// Draws `group` over `rect`.
    pub fn show(&mut self, ui: &mut Ui, group: &Group, rect: Rect) {
        self.group(ui, group, rect, Ink::ON_DARK);
    }

    /// Ends the frame. It asks for another if the groups' makers have yet to learn where the pointer is.
    pub fn finish(&self, ui: &Ui) {
        if relay::now(ui, |input| input.pointed) != relay::next(ui, |input| input.pointed) {
            ui.request_repaint();
        }
    }

    fn group(&mut self, ui: &mut Ui, group: &Group, rect: Rect, ink: Ink) {
        self.0.insert(group.key, rect);
        let (mut room, ink) = (rect, ink.on(group.surface));
        match group.surface {
            Surface::Bare => {}
            Surface::Panel => paint::panel(ui.painter(), rect),
            Surface::Paper => paint::parchment(ui.painter(), rect, 8.0),
        }
        if let Some(fill) = group.fill {
            ui.painter().rect_filled(rect, 8, fill);
        }
        if let Some(band) = &group.band {
            let strip = room.cut_top(BAND, 0.0).shrink(3.0).with_max_y(rect.top() + BAND);
            ui.painter().rect_filled(strip, CornerRadius { sw: 0, se: 0, ..6.into() }, band.colour);
            TextLabel::title(&band.title, 17.0).put(ui, strip.shrink2(vec2(4.0, 0.0)));
        }
        room = room.shrink2(group.padding());

        // The group's own hotspot comes first, so that those of its children get the pointer.
        if let Some(hotspot) = &group.hotspot {
            self.touched(ui, hotspot.key(), rect, &hotspot.clone().radius(8.0).show(ui, rect));
        }
        let scrolls = matches!(group.flow, Flow::Column | Flow::Table | Flow::Wrap) && room.height() > 80.0;
        let height = if scrolls { group.height_inside(ui, room.width()) } else { 0.0 };
        if height * SQUEEZE <= room.height() {
            return self.children(ui, group, room, ink);
        }
        let mut inside = ui.new_child(UiBuilder::new().id_salt(group.key).max_rect(room));
        form::scroll(&mut inside, |ui| {
            let width = ui.available_width();
            let (_, all) = ui.allocate_space(vec2(width, group.height_inside(ui, width)));
            self.children(ui, group, all, ink);
        });
    }

    fn children(&mut self, ui: &mut Ui, group: &Group, rect: Rect, ink: Ink) {
        let places = group.children.iter().zip(group.arrange(ui, rect));
        if group.flow != Flow::Table {
            for (child, place) in places {
                self.element(ui, child, place, ink, false);
            }
            return;
        }
        let widths = group.column_widths(ui, rect.width());
        for (row, mut place) in places {
            let Element::Group(row) = row else {
                self.element(ui, row, place, ink, true);
                continue;
            };
            self.0.insert(row.key, place);
            if let Some(fill) = row.fill {
                ui.painter().rect_filled(place, 2, fill);
            }
            let rule = Stroke::new(1.0, ink.rule);
            ui.painter().hline(place.x_range(), place.bottom(), rule);
            for (at, (cell, &width)) in row.children.iter().zip(&widths).enumerate() {
                if at > 0 {
                    ui.painter().vline(place.left(), place.y_range(), rule);
                }
                self.element(ui, cell, place.cut_left(width, 0.0), ink, true);
            }
        }
    }

    fn element(&mut self, ui: &mut Ui, element: &Element, rect: Rect, ink: Ink, in_table: bool) {
        let at_most = |height: f32| {
            Rect::from_center_size(rect.center(), vec2(rect.width(), rect.height().min(height)))
        };
        match element {
            Element::Line(line) => {
                line.label(ink).put(ui, rect);
            }
            Element::Picture { glyph, size, label } => {
                let place = paint::fitted(at_most(size[1]), Vec2::from(*size));
                glyph.paint(ui.painter(), place);
                let id = ui.id().with((label, place.min.x as i32, place.min.y as i32));
                if !label.is_empty() {
                    let response = ui.interact(place, id, Sense::hover());
                    response.widget_info(|| WidgetInfo::labeled(WidgetType::Image, true, label));
                }
            }
            Element::Chip { chip, hotspot } => {
                let place = at_most(48.0);
                chip.draw(ui, place, ink, in_table, hotspot.is_some());
                if let Some(hotspot) = hotspot {
                    let touch = hotspot.clone().radius(if in_table { 2.0 } else { 7.0 }).show(ui, place);
                    self.touched(ui, hotspot.key(), place, &touch);
                }
            }
            Element::Card { card, hotspot } => {
                self.touched(ui, hotspot.key(), rect, &card.show(ui, rect, hotspot.clone()));
            }
            Element::Button { key, button } => {
                let place = at_most(Button::HEIGHT + 6.0);
                let response = button.clone().at(ui, place);
                let touch =
                    HotspotResponse { clicked: response.clicked(), pointed: response.hovered(), response };
                self.touched(ui, *key, place, &touch);
            }
            Element::Field { key, label, text, limit, secret } => {
                let mut typed = text.clone();
                let field = Field::new(label.clone(), &mut typed, *limit);
                let response = if *secret { field.secret() } else { field }.at(ui, at_most(Button::HEIGHT));
                let entered = Field::entered(&response);
                if entered || typed != *text {
                    relay::next(ui, |input| input.typed = Some(Typed { key: *key, text: typed, entered }));
                    ui.request_repaint();
                }
            }
            Element::Group(group) => self.group(ui, group, rect, ink),
        }
    }

    fn touched(&mut self, ui: &Ui, key: WidgetKey, rect: Rect, touch: &HotspotResponse) {
        self.0.insert(key, rect);
        if touch.clicked {
            relay::press(ui, key);
        }
        if touch.pointed {
            relay::next(ui, |input| input.pointed = Some(key));
        }
    }
}
