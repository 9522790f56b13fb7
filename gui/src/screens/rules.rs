//! The page of rules, cards and keys that is one click from every table.

use super::game_text;
use crate::board::{Board, BoardInput};
use crate::panel::{Group, Line, Panel};
use crate::widgets::paint::{self, Cut};
use crate::widgets::theme::{GOLD, MUTED, SEPIA};
use crate::widgets::{Button, CardWidget, Say, TextLabel, dialog, form, keyboard, seal};
use egui::{Align2, Context, Key, Rect, Ui, vec2};
use waxseal_engine::{Info, Setup, Text};

const WIDTH: f32 = 1000.0;
const HEIGHT: f32 = 520.0;

#[derive(Clone, Copy, Default, PartialEq)]
enum RulesTab {
    #[default]
    HowToPlay,
    Cards,
    Keys,
}

/// The state of the page while it is open.
#[derive(Default)]
pub struct RulesPage {
    tab: RulesTab,
    cards: Option<Vec<CardWidget>>,
}

/// The cards of a game's built-in content, for screens on which no game is being played.
pub fn built_in_cards(ctx: &Context, board: &dyn Board) -> Vec<CardWidget> {
    let play = board.listing().start(&Setup::of(board.info(), *board.info().seats.end()), &[]);
    play.map(|play| board.cards(ctx, BoardInput::replay(play.as_ref(), None))).unwrap_or_default()
}

impl RulesPage {
    /// Whether a key that opens the page was pressed.
    pub fn shortcut_pressed(ctx: &Context) -> bool {
        keyboard::shortcut(ctx, Key::R) || keyboard::shortcut(ctx, Key::F1)
    }

    /// Shows the page in `slot`, if there is one, and empties the slot when it is closed.
    pub fn show(
        slot: &mut Option<Self>,
        ctx: &Context,
        board: &dyn Board,
        cards: impl FnOnce() -> Vec<CardWidget>,
    ) {
        let Some(Self { tab, cards: known }) = slot else { return };
        let cards = known.get_or_insert_with(cards);
        let closed = dialog::modal(ctx, ctx.say(&game_text(board.info(), "title")), WIDTH, |ui| {
            let tabs = [
                (RulesTab::HowToPlay, "rules-how"),
                (RulesTab::Cards, "rules-cards"),
                (RulesTab::Keys, "rules-keys"),
            ];
            ui.horizontal(|ui| {
                for (each, id) in
                    tabs.into_iter().filter(|(each, _)| *each != RulesTab::Cards || !cards.is_empty())
                {
                    let button = Button::plain(ui.word(id)).selected(*tab == each).show(ui);
                    keyboard::focus_when(&button, *tab == each);
                    if button.clicked() {
                        *tab = each;
                    }
                }
            });
            let (_, page) = ui.allocate_space(vec2(WIDTH, HEIGHT));
            match tab {
                RulesTab::HowToPlay => how_to_play(ui, page, board),
                RulesTab::Cards => scroll_page(ui, "cards", page, |ui| gallery(ui, cards)),
                RulesTab::Keys => scroll_page(ui, "keys", page, keys),
            }
        });
        if closed {
            *slot = None;
        }
    }
}

/// Adds a column that Page Up and Page Down scroll.
fn scroll_page(ui: &mut Ui, key: &str, rect: Rect, add: impl FnOnce(&mut Ui)) {
    form::column(ui, key, rect, |ui| {
        for (key, way) in [(Key::PageDown, -0.8), (Key::PageUp, 0.8)] {
            if ui.input(|input| input.key_pressed(key)) {
                ui.scroll_with_delta(vec2(0.0, way * rect.height()));
            }
        }
        add(ui);
    });
}

fn how_to_play(ui: &mut Ui, mut page: Rect, board: &dyn Board) {
    let info = board.info();
    let mut margin = page.cut_left(280.0, 20.0);
    super::cover(ui, margin.cut_top(150.0, 10.0), board);
    TextLabel::serif(ui.say(&game_text(info, "blurb")), 20.0)
        .colour(GOLD)
        .put(ui, margin.cut_top(120.0, 16.0));
    seal::whole(ui.painter(), margin.cut_top(64.0, 10.0).center(), 64.0);
    TextLabel::plain(ui.word("rules-fairness"), 15.0).colour(MUTED).align(Align2::CENTER_TOP).put(ui, margin);

    paint::parchment(ui.painter(), page, 8.0);
    scroll_page(ui, info.id, page.shrink2(vec2(26.0, 16.0)), |ui| {
        ui.spacing_mut().item_spacing.y = 10.0;
        for paragraph in paragraphs(ui, info) {
            TextLabel::serif(paragraph, 18.0).colour(SEPIA).show(ui);
        }
    });
}

/// Adds the game's rules to a browser's panel.
pub fn describe(panel: &mut Panel<'_>, info: &Info) {
    let ctx = panel.ctx();
    panel.group(Group::column().paper(), |page| {
        page.line(Line::title(ctx.say(&game_text(info, "blurb"))));
        for paragraph in paragraphs(ctx, info) {
            page.line(Line::story(paragraph));
        }
    });
    panel.line(Line::note(ctx.word("rules-fairness")));
}

/// The game's rules, a paragraph at a time.
fn paragraphs(ctx: &Context, info: &Info) -> Vec<String> {
    ctx.say(&game_text(info, "rules")).split("\n\n").map(flow).collect()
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

fn gallery(ui: &mut Ui, cards: &[CardWidget]) {
    const ACROSS: usize = 3;
    for (row, cards) in cards.chunks(ACROSS).enumerate() {
        let (_, line) = ui.allocate_space(vec2(WIDTH - 4.0, 134.0));
        let places = paint::row(line.shrink(4.0), ACROSS, vec2(WIDTH, 126.0), 12.0);
        for (at, (card, place)) in cards.iter().zip(places).enumerate() {
            card.show(ui, place, card.hotspot(("help", row, at)));
        }
    }
}

fn keys(ui: &mut Ui) {
    for id in ["move", "use", "confirm", "back", "hide", "hint", "rules", "chat", "replay", "size", "full"] {
        let (_, line) = ui.allocate_space(vec2(WIDTH, 40.0));
        let (key, meaning) = line.split_left_right_at_fraction(0.26);
        TextLabel::strong(ui.say(&Text::new(format!("key-{id}"))), 17.0).colour(GOLD).left().put(ui, key);
        TextLabel::plain(ui.say(&Text::new(format!("key-{id}-does"))), 17.0).left().put(ui, meaning);
    }
}
