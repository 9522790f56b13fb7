//! Simulates a player's mouse and keyboard, on a window that needs no display.

use crate::platform::SoftwareRenderer;
use crate::widgets::theme::{self, Accessibility, WINDOW};
use egui::{
    Event, Key, Modifiers, PointerButton, Pos2, TexturesDelta, Ui, UiBuilder, ViewportCommand, ViewportId,
};
use egui_kittest::kittest::{NodeT, Queryable};
use egui_kittest::{Harness, Node, TestRenderer};
use std::cell::RefCell;
use std::path::Path;
use std::rc::Rc;

/// The content of a [`TestWindow`].
pub trait WindowContent: 'static {
    fn frame(&mut self, ui: &mut Ui);
}

/// A window that tests drive by its accessibility labels. Nothing in it is animated.
pub struct TestWindow<W> {
    harness: Harness<'static, W>,
    renderer: Rc<RefCell<SoftwareRenderer>>,
}

struct TextureSink(Rc<RefCell<SoftwareRenderer>>);

impl TestRenderer for TextureSink {
    fn handle_delta(&mut self, delta: &TexturesDelta) {
        self.0.borrow_mut().update(delta);
    }
}

fn name(node: &Node<'_>) -> Option<String> {
    let node = node.accesskit_node();
    match node.label() {
        None if node.role() == egui::accesskit::Role::Label => node.value(),
        label => label,
    }
}

impl<W: WindowContent> TestWindow<W> {
    pub fn on(window: W) -> Self {
        let renderer = Rc::<RefCell<SoftwareRenderer>>::default();
        let builder =
            Harness::builder().with_size(WINDOW).with_max_steps(12).renderer(TextureSink(renderer.clone()));
        let frame = |ui: &mut Ui, window: &mut W| {
            if ui.cumulative_pass_nr() == 0 {
                theme::install(ui, Accessibility { less_motion: true, ..Accessibility::default() });
                ui.request_repaint();
            } else {
                let mut ui = ui.new_child(UiBuilder::new().max_rect(ui.content_rect()));
                ui.set_clip_rect(ui.max_rect());
                window.frame(&mut ui);
            }
        };
        Self { harness: builder.build_ui_state(frame, window), renderer }
    }

    pub fn window(&self) -> &W {
        self.harness.state()
    }

    pub fn window_mut(&mut self) -> &mut W {
        self.harness.state_mut()
    }

    pub fn into_window(self) -> W {
        self.harness.into_state()
    }

    /// The underlying harness, for anything that the other methods do not cover.
    pub fn harness(&mut self) -> &mut Harness<'static, W> {
        &mut self.harness
    }

    /// Draws frames until nothing moves. It panics if the window never comes to rest.
    pub fn settle(&mut self) -> &mut Self {
        self.harness.run();
        self
    }

    fn nodes(&self) -> impl Iterator<Item = Node<'_>> {
        self.harness.query_all_by(|_| true)
    }

    /// Lets time pass, until every big moment has been shown.
    pub fn read_on(&mut self) -> &mut Self {
        for _ in 0..8 {
            self.after(9.0, Vec::new());
        }
        self.settle()
    }

    /// Draws a frame with these events, that many seconds after the last.
    fn after(&mut self, seconds: f64, events: Vec<Event>) {
        let time = self.harness.ctx.time() + seconds;
        self.harness.input_mut().time = Some(time);
        self.harness.input_mut().events.extend(events);
        self.harness.step();
        self.harness.input_mut().time = None;
    }

    /// Draws one frame, and returns whether it gave the desktop that command.
    pub fn asks(&mut self, command: &ViewportCommand) -> bool {
        self.harness.step();
        self.harness.output().viewport_output[&ViewportId::ROOT].commands.contains(command)
    }

    /// Finds the widget with that label. If there are several, it prefers a usable one, and then one in a dialog.
    #[track_caller]
    fn find(&self, label: &str) -> Node<'_> {
        let found = self.nodes().filter(|node| name(node).as_deref() == Some(label));
        // A dialog is drawn last.
        let found = match self.harness.ctx.memory(|memory| memory.top_modal_layer()) {
            Some(_) => found.max_by_key(is_usable),
            None => found.min_by_key(|node| !is_usable(node)),
        };
        found.unwrap_or_else(|| panic!("nothing is labelled {label:?} among {:#?}", self.labels()))
    }

    /// The label of everything in the window.
    pub fn labels(&self) -> Vec<String> {
        self.nodes().filter_map(|node| name(&node)).collect()
    }

    /// The label of everything that can be used now.
    pub fn usable(&self) -> Vec<String> {
        self.nodes().filter(is_usable).filter_map(|node| name(&node)).collect()
    }

    /// Whether any label contains these words.
    pub fn shows(&self, words: &str) -> bool {
        self.labels().iter().any(|label| label.contains(words))
    }

    /// The tooltip of the widget with that label.
    #[track_caller]
    pub fn explanation(&self, label: &str) -> String {
        self.find(label).accesskit_node().description().unwrap_or_default()
    }

    /// The rectangle of the widget with that label.
    #[track_caller]
    pub fn place_of(&self, label: &str) -> egui::Rect {
        self.find(label).rect()
    }

    /// The label of the widget that has the keyboard's focus.
    pub fn focused(&self) -> Option<String> {
        self.nodes().find(Node::is_focused).and_then(|node| name(&node))
    }

    /// Every text that has had to end in an ellipsis.
    pub fn cut_off(&self) -> Vec<String> {
        crate::widgets::cut_off(&self.harness.ctx)
    }

    /// Moves the pointer to the middle of the thing with that label.
    #[track_caller]
    pub fn point_at(&mut self, label: &str) -> &mut Self {
        self.find(label).hover();
        self.harness.run_steps(3);
        self.settle()
    }

    /// Clicks in the middle of the thing with that label, and takes the pointer away.
    #[track_caller]
    pub fn click(&mut self, label: &str) -> &mut Self {
        let pos = self.find(label).rect().center();
        let button = |pressed| Event::PointerButton {
            pos,
            button: PointerButton::Primary,
            pressed,
            modifiers: Modifiers::NONE,
        };
        for events in
            [vec![Event::PointerMoved(pos), button(true)], vec![button(false)], vec![Event::PointerGone]]
        {
            self.harness.input_mut().events.extend(events);
            self.harness.step();
        }
        self.settle()
    }

    /// Clicks there that many times in quick succession.
    pub fn click_at(&mut self, pos: Pos2, times: usize) -> &mut Self {
        for _ in 0..times {
            for pressed in [true, false] {
                let button = Event::PointerButton {
                    pos,
                    button: PointerButton::Primary,
                    pressed,
                    modifiers: Modifiers::NONE,
                };
                self.after(0.02, vec![Event::PointerMoved(pos), button]);
            }
            for _ in 0..4 {
                self.after(0.02, Vec::new());
            }
        }
        self
    }

    /// Clicks there twice, and lets the screen change in between.
    pub fn double_click_across(&mut self, pos: Pos2, change: impl FnOnce(&mut Self)) -> &mut Self {
        change(self.click_at(pos, 1));
        for _ in 0..3 {
            self.after(0.02, Vec::new());
        }
        self.click_at(pos, 1).settle()
    }

    /// Types text as a person does, a key at a time, wherever the focus is.
    pub fn write(&mut self, text: &str) -> &mut Self {
        for letter in text.chars() {
            let key = if letter == '\n' { Some(Key::Enter) } else { Key::from_name(&letter.to_string()) };
            let mut events: Vec<Event> =
                key.into_iter().flat_map(|key| [stroke(key, true), stroke(key, false)]).collect();
            if letter != '\n' {
                events.push(Event::Text(letter.into()));
            }
            self.after(0.1, events);
            self.after(0.1, Vec::new());
        }
        self
    }

    /// Holds a key down until it has repeated several times.
    pub fn hold(&mut self, key: Key) -> &mut Self {
        for _ in 0..20 {
            self.after(0.05, vec![stroke(key, true)]);
        }
        self.after(0.05, vec![stroke(key, false)]);
        self.settle()
    }

    /// Presses a key.
    pub fn key(&mut self, key: Key) -> &mut Self {
        self.harness.input_mut().events.extend([stroke(key, true), stroke(key, false)]);
        self.settle()
    }

    /// Presses Tab until the thing with that label has the focus, and then Enter.
    #[track_caller]
    pub fn press(&mut self, label: &str) -> &mut Self {
        for _ in 0..400 {
            if self.focused().as_deref() == Some(label) {
                return self.key(Key::Enter);
            }
            self.key(Key::Tab);
        }
        panic!("Tab never reaches {label:?} among {:#?}", self.usable());
    }

    /// Turns the wheel over one widget, until the column that holds it is at its end.
    #[track_caller]
    pub fn scroll_down_at(&mut self, label: &str) -> &mut Self {
        let (unit, delta) = (egui::MouseWheelUnit::Point, egui::vec2(0.0, -2000.0));
        let wheel =
            Event::MouseWheel { unit, delta, phase: egui::TouchPhase::Move, modifiers: Modifiers::NONE };
        self.point_at(label).after(0.1, vec![wheel]);
        self.read_on()
    }

    /// Types into the field with that label, in place of what it holds, and presses Enter.
    #[track_caller]
    pub fn enter(&mut self, label: &str, text: &str) -> &mut Self {
        self.click(label);
        self.harness.key_press_modifiers(Modifiers::COMMAND, Key::A);
        self.harness.event(Event::Text(text.to_owned()));
        self.settle().key(Key::Enter)
    }

    /// Drops a file on the window.
    pub fn drop_file(&mut self, path: &Path) -> &mut Self {
        let file = egui::DroppedFile { path: Some(path.to_owned()), ..Default::default() };
        self.harness.input_mut().dropped_files.push(file);
        self.harness.run_steps(2);
        self.settle()
    }

    /// Saves what the window shows as a PNG file.
    pub fn save_png(&mut self, path: impl AsRef<Path>) {
        self.settle();
        let (ctx, shapes) = (&self.harness.ctx, self.harness.output().shapes.clone());
        let png = self.renderer.borrow().png(ctx, shapes, ctx.content_rect().size());
        std::fs::write(path, png.unwrap()).unwrap();
    }
}

fn stroke(key: Key, pressed: bool) -> Event {
    Event::Key { key, physical_key: None, pressed, repeat: false, modifiers: Modifiers::NONE }
}

fn is_usable(node: &Node<'_>) -> bool {
    let node = node.accesskit_node();
    !node.is_disabled() && node.role() != egui::accesskit::Role::Label
}
