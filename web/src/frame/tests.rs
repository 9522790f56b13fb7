use super::*;
use egui::epaint::{ClippedShape, Mesh};
use egui::{Color32, Painter, Rect, pos2, vec2};
use waxseal_gui::remote::{RemoteScreen, Sight};
use waxseal_node::Screen;

/// Pairs of documents with the patch between them. `tests/patch.test.mjs` checks the page against the same file.
#[test]
fn patches_are_those_that_the_page_is_tested_with() {
    let cases: Vec<Value> = serde_json::from_str(include_str!("../../tests/patches.json")).unwrap();
    assert!(!cases.is_empty());
    for case in cases {
        assert_eq!(
            patch::between(&case["old"], &case["new"]).as_ref(),
            Some(&case["patch"]),
            "{}",
            case["name"]
        );
        assert_eq!(patch::between(&case["new"], &case["new"]), None);
    }
}

#[test]
fn a_screen_at_rest_sends_nothing() {
    let (mut screen, mut encoder) = (RemoteScreen::new(Screen::Phone), Encoder::default());
    assert!(!encoder.encode(&screen.run(Sight::default()).frame).is_empty());
    assert_eq!(encoder.encode(&screen.run(Sight::default()).frame), Vec::<String>::new());
}

#[test]
fn the_chat_is_a_message_of_its_own() {
    let documents = [("page", json!({"card": "Knife"})), ("chat", json!({"line": "Hello"}))];
    let messages = Encoder::default().update(&Context::default(), documents);
    assert_eq!(messages, [r#"{"page":[{"card":"Knife"}]}"#, r#"{"chat":[{"line":"Hello"}]}"#]);
}

#[test]
fn generated_art_is_sent_once_and_only_where_art_is_named() {
    let (ctx, mut encoder) = (Context::default(), Encoder::default());
    let [shown, other] =
        ["<svg>shown</svg>", "<svg>other</svg>"].map(|svg| Art::generated(&ctx, svg, || svg.into()));
    let mut send = |page| encoder.update(&ctx, [("page", page)]).concat();
    let first = send(json!([{"art": shown, "text": other}]));
    assert!(first.contains("<svg>shown") && !first.contains("<svg>other"), "{first}");
    send(json!([]));
    assert!(!send(json!([{"art": shown}])).contains("<svg>"));
}

#[test]
fn the_icons_are_all_in_one_file() {
    let icons: BTreeMap<String, String> = serde_json::from_str(&icons()).unwrap();
    assert_eq!(icons.len(), all_icons().count());
    assert!(icons.values().all(|svg| svg.contains("viewBox")), "the page stretches art by its viewBox");
}

/// The shapes that `draw` paints in a browser's context, as the page gets them.
fn drawn(draw: impl Fn(&Painter)) -> Value {
    let ctx = RemoteScreen::new(Screen::Phone).run(Sight::default()).frame.ctx;
    let shapes: Vec<ClippedShape> = ctx.run_ui(Default::default(), |ui| draw(ui.painter())).shapes;
    json!(shapes::convert(&shapes, &ctx))
}

#[test]
fn turned_art_keeps_its_place_and_its_tint() {
    let icon = all_icons().next().unwrap();
    let square = Rect::from_min_size(pos2(10.0, 20.0), vec2(40.0, 40.0));
    let shapes =
        drawn(|painter| icon.paint_turned(painter, square, Color32::RED, std::f32::consts::FRAC_PI_2));
    assert_eq!(shapes[0]["art"], icon.name);
    assert_eq!(shapes[0]["transform"], json!([0, 40, -40, 0, 50, 20]));
    assert_eq!((&shapes[0]["tint"], &shapes[0]["cut"]), (&json!("#ff0000ff"), &Value::Null));
}

#[test]
fn text_is_sent_as_text_line_by_line() {
    let font = waxseal_gui::remote::Typeface::Title.font(20.0);
    let shapes = drawn(|painter| {
        painter.text(
            pos2(5.0, 5.0),
            egui::Align2::LEFT_TOP,
            "Wine Cellar\nПогреб",
            font.clone(),
            Color32::BLUE,
        );
    });
    let (shape, runs) = (&shapes[0], &shapes[0]["runs"]);
    assert_eq!((&shape["font"], &shape["size"]), (&json!("title"), &json!(20)));
    assert_eq!((&runs[0]["text"], &runs[1]["text"]), (&json!("Wine Cellar"), &json!("Погреб")));
    assert_eq!(runs[1]["colour"], "#0000ffff");
    assert!(runs[1]["at"][1].as_f64() > runs[0]["at"][1].as_f64());
}

#[test]
fn a_shaded_rectangle_becomes_a_gradient_and_what_is_clipped_away_is_left_out() {
    let area = Rect::from_min_size(pos2(0.0, 0.0), vec2(10.0, 10.0));
    let shapes = drawn(|painter| {
        let mut mesh = Mesh::default();
        mesh.add_colored_rect(area, Color32::WHITE);
        (mesh.vertices[1].color, mesh.vertices[3].color) = (Color32::TRANSPARENT, Color32::TRANSPARENT);
        painter.add(mesh);
        painter.with_clip_rect(area).circle_filled(pos2(50.0, 50.0), 5.0, Color32::RED);
    });
    let whole = [0, 0, 10, 10];
    let (from, to) = ([255; 4], [0; 4]);
    assert_eq!(
        shapes,
        json!([{"type": "gradient", "area": whole, "bounds": whole, "across": true, "from": from, "to": to}])
    );
}
