use super::*;
use crate::harness::{TestWindow, WindowContent};
use crate::widgets::icons;
use egui::{Pos2, Rect, Ui};
use serde_json::json;

/// A column of buttons, cards and a field, which counts what is done to them.
#[derive(Default)]
struct Form {
    cards: usize,
    presses: usize,
    chosen: Vec<usize>,
    words: String,
}

const FRAME: Rect = Rect::from_min_max(Pos2::new(20.0, 20.0), Pos2::new(520.0, 320.0));

impl Form {
    fn describe(&mut self, ctx: &Context) -> Group {
        Group::column().fill(ctx, "form", |panel| {
            self.presses += usize::from(panel.button(Button::plain("Press")).clicked);
            self.presses += usize::from(panel.button(Button::plain("Barred").enabled(false)).clicked);
            panel.shelf(|shelf| {
                for at in 0..self.cards {
                    let card = CardWidget::new(format!("Card {at}"), icons::STAR);
                    if shelf.card(card.clone(), card.hotspot(at).legal(at > 0)).clicked {
                        self.chosen.push(at);
                    }
                }
            });
            panel.field("words", "Words".into(), &mut self.words, 5);
        })
    }
}

impl WindowContent for Form {
    fn frame(&mut self, ui: &mut Ui) {
        let (group, mut placed) = (self.describe(ui), Placed::default());
        placed.show(ui, &group, FRAME);
        placed.finish(ui);
    }
}

#[test]
fn each_click_in_the_window_reaches_the_maker_once() {
    let mut window = TestWindow::on(Form { cards: 3, ..Form::default() });
    window.click("Press").click("Barred").click("Card 0").click("Card 2").enter("Words", "abc");
    let form = window.window();
    assert_eq!((form.presses, &form.chosen[..], &form.words[..]), (1, &[2][..], "abc"));
}

#[test]
fn cards_stay_inside_their_panel_and_apart_however_many_there_are() {
    for cards in [1, 5, 7, 12, 20] {
        let window = TestWindow::on(Form { cards, ..Form::default() });
        let places: Vec<Rect> = (0..cards).map(|at| window.place_of(&format!("Card {at}"))).collect();
        for (at, place) in places.iter().enumerate() {
            assert!(
                FRAME.x_range().contains(place.right() - 0.5) && place.height() >= 24.0,
                "{cards}: {place:?}"
            );
            assert!(
                places[..at].iter().all(|other| !other.shrink(0.5).intersects(*place)),
                "{cards}: {places:?}"
            );
        }
    }
}

#[test]
fn a_browser_can_press_only_what_is_offered_and_type_only_what_fits() {
    let (ctx, mut form) = (Context::default(), Form { cards: 2, ..Form::default() });
    let mut run = |input: relay::Input| {
        let mut data = json!(null);
        let _ = ctx.run_ui(Default::default(), |ui| {
            relay::now(ui, |now| *now = input.clone());
            data = json!(form.describe(ui));
        });
        data
    };
    let data = run(relay::Input::default());
    let key = |pointer: &str| serde_json::from_value(data.pointer(pointer).unwrap().clone()).unwrap();
    for pressed in ["/children/0/key", "/children/1/key", "/children/2/children/0/hotspot/key"] {
        run(relay::Input { pressed: Some(key(pressed)), ..Default::default() });
    }
    let typed = relay::Typed { key: key("/children/3/key"), text: "a\u{1b}bcdefg".into(), entered: false };
    run(relay::Input { typed: Some(typed), ..Default::default() });
    assert_eq!((form.presses, form.chosen.len(), &form.words[..]), (1, 0, "abcde"));
}

#[test]
fn a_face_down_card_says_nothing_of_its_face() {
    let card = CardWidget::new("The Madman", icons::CROWN).text("Kill them all.");
    let data = json!(card.turned_down()).to_string();
    assert!(
        !data.contains("Madman") && !data.contains("Kill") && !data.contains(icons::CROWN.name),
        "{data}"
    );
}
