//! The page of rules, cards and keys that is one click from every table.

use crate::kit::theme::{GOLD, MUTED};
use crate::kit::{Button, Card, Hotspot, Say, Write, dialog, keyboard, paint};
use egui::{Context, Key, ScrollArea, Ui, vec2};
use waxseal_engine::{Info, Text};

const WIDTH: f32 = 860.0;
const HEIGHT: f32 = 500.0;

/// The page, while it is open.
#[derive(Clone, Copy, Default, PartialEq)]
pub enum Rules {
    #[default]
    HowToPlay,
    Cards,
    Keys,
}

/// One of a game's own messages, such as its `title`.
pub fn about(info: &Info, what: &str) -> Text {
    Text::new(format!("{}-{what}", info.id))
}

impl Rules {
    /// Shows the page in `slot`, if there is one, and empties the slot when it is closed.
    pub fn show(slot: &mut Option<Self>, ctx: &Context, info: &Info, cards: impl FnOnce() -> Vec<Card>) {
        let Some(tab) = slot else { return };
        let cards = cards();
        let closed = dialog::modal(ctx, ctx.say(&about(info, "title")), WIDTH, |ui| {
            ui.horizontal(|ui| {
                for (each, id) in
                    [(Self::HowToPlay, "rules-how"), (Self::Cards, "rules-cards"), (Self::Keys, "rules-keys")]
                {
                    if each != Self::Cards || !cards.is_empty() {
                        let button = Button::plain(ui.word(id)).selected(*tab == each).show(ui);
                        keyboard::draw_focus(&button, *tab == each);
                        if button.clicked() {
                            *tab = each;
                        }
                    }
                }
            });
            let scroll = ScrollArea::vertical().id_salt(*tab as u8).auto_shrink(false);
            scroll.max_height(HEIGHT).min_scrolled_height(HEIGHT).show(ui, |ui| {
                for (key, way) in [(Key::PageDown, -0.8), (Key::PageUp, 0.8)] {
                    if ui.input(|input| input.key_pressed(key)) {
                        ui.scroll_with_delta(vec2(0.0, way * HEIGHT));
                    }
                }
                match tab {
                    Self::HowToPlay => how_to_play(ui, info),
                    Self::Cards => gallery(ui, &cards),
                    Self::Keys => keys(ui),
                }
            });
        });
        if closed {
            *slot = None;
        }
    }
}

fn how_to_play(ui: &mut Ui, info: &Info) {
    ui.set_max_width(WIDTH - 24.0);
    Write::serif(ui.say(&about(info, "blurb")), 20.0).colour(GOLD).show(ui);
    for paragraph in ui.say(&about(info, "rules")).split("\n\n") {
        Write::serif(flow(paragraph), 18.0).show(ui);
    }
    Write::plain(ui.word("rules-fairness"), 15.0).colour(MUTED).show(ui);
}

/// Joins the lines that a catalogue broke in mid-sentence.
fn flow(paragraph: &str) -> String {
    let mut flowed = String::new();
    for line in paragraph.lines() {
        if !flowed.is_empty() {
            flowed.push(if flowed.ends_with(['.', '!', '?']) { '\n' } else { ' ' });
        }
        flowed.push_str(line.trim());
    }
    flowed
}

fn gallery(ui: &mut Ui, cards: &[Card]) {
    const ACROSS: usize = 3;
    for (row, cards) in cards.chunks(ACROSS).enumerate() {
        let (_, line) = ui.allocate_space(vec2(WIDTH - 12.0, 112.0));
        let places = paint::row(line.shrink(4.0), ACROSS, vec2(WIDTH, 104.0), 12.0);
        for (at, (card, place)) in cards.iter().zip(places).enumerate() {
            let hotspot: Hotspot = card.hotspot(("help", row, at));
            card.show(ui, place, hotspot);
        }
    }
}

fn keys(ui: &mut Ui) {
    for id in ["move", "use", "confirm", "back", "hide", "hint", "rules", "chat", "replay"] {
        let (_, line) = ui.allocate_space(vec2(WIDTH, 40.0));
        let (key, meaning) = line.split_left_right_at_fraction(0.26);
        Write::strong(ui.say(&Text::new(format!("key-{id}"))), 17.0).colour(GOLD).left().label(ui, key);
        Write::plain(ui.say(&Text::new(format!("key-{id}-does"))), 17.0).left().label(ui, meaning);
    }
}
