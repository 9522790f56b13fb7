//! Browsers' screens on a real node, used by their labels.

mod owner;

use super::*;
use serde_json::Value;
use std::rc::Rc;
use waxseal_engine::{Seat, Skill, games};
use waxseal_node::testing::{LocalNode, MemoryStorage};
use waxseal_node::{Arrangement, Command, Hosting, Lend, NodeHandle, Settings, Token};

struct Browser {
    node: Rc<LocalNode>,
    kind: Screen,
    token: Token,
    screen: RemoteScreen,
    time: Duration,
    /// The page, the chat and the board's hotspots.
    json: Value,
    again: Option<Duration>,
    acts: Vec<Action>,
    phones: owner::Server,
    has_quit: bool,
}

/// The Manor's lobby, with Ann as its host, a bot, and that many free seats.
fn lobby(free: usize) -> Rc<LocalNode> {
    let node = LocalNode::start(MemoryStorage::default(), "data".as_ref(), Instant::now()).unwrap();
    node.send(Command::Configure(Settings { bot_pause: 0, ..Settings::default() }));
    node.send(Action::Rename("Ann".into()).into());
    let hosting = Hosting::new(games::find("manor").unwrap(), 2 + free);
    node.send(Command::Host(Hosting { bots: vec![Skill::Easy], hints: true, ..hosting }));
    node.into()
}

/// A game in which Bo's phone has a seat, and is asked.
fn game() -> (Rc<LocalNode>, Browser) {
    let node = lobby(1);
    let mut bo = Browser::named(&node, 1, "Bo");
    bo.tap("I am ready");
    node.send(Action::Start.into());
    node.send(Action::PlayForMe(true).into());
    assert!(bo.run().shows("Your turn"), "{:?}", bo.texts());
    (node, bo)
}

fn visit<'a>(value: &'a Value, each: &mut impl FnMut(&'a Value)) {
    each(value);
    let children: Vec<&Value> = match value {
        Value::Array(items) => items.iter().collect(),
        Value::Object(fields) => fields.values().collect(),
        _ => Vec::new(),
    };
    for child in children {
        visit(child, each);
    }
}

impl Browser {
    fn open(node: &Rc<LocalNode>, number: u8, kind: Screen) -> Self {
        let (time, json, again, acts, phones, has_quit) = Default::default();
        let (token, screen) = (Token([number; 32]), RemoteScreen::new(kind));
        let mut browser =
            Self { node: node.clone(), kind, token, screen, time, json, again, acts, phones, has_quit };
        browser.send(Input::LessMotion);
        browser
    }

    fn named(node: &Rc<LocalNode>, number: u8, name: &str) -> Self {
        let mut browser = Self::open(node, number, Screen::Phone);
        browser.enter("Your name", name);
        browser
    }

    /// Runs the screen, and gives the node what it asks for, until it asks for nothing.
    fn run(&mut self) -> &mut Self {
        loop {
            let snapshot = self.node.snapshot();
            let computer = (self.kind == Screen::Window)
                .then_some(Computer { snapshot: &snapshot, phones: &self.phones });
            let guest = snapshot.guest_with(&self.token).map(|guest| &*guest.view);
            let person = computer.map(|_| &*snapshot.owner).or(guest);
            let invitation = snapshot.lending.invitation.as_ref();
            let sight = Sight {
                person,
                invitation,
                join_link: Some("http://192.0.2.1/#key"),
                computer,
                ..Sight::default()
            };
            let Output { frame, requests, again } = self.screen.run_at(sight, self.time);
            let hotspots: Vec<_> =
                frame.board.iter().flat_map(|it| &it.hotspots).map(|it| &it.hotspot).collect();
            self.json = serde_json::json!({ "page": frame.page, "chat": frame.chat, "hotspots": hotspots });
            self.again = again;
            if requests.is_empty() && again != Some(Duration::ZERO) {
                return self;
            }
            self.time += Duration::from_millis(50);
            for request in requests {
                self.node.send(match request {
                    Request::Arrive(name) => {
                        Command::Lend(Lend::Arrive { token: self.token.clone(), name, screen: self.kind })
                    }
                    Request::Act(action) => {
                        self.acts.push(action.clone());
                        Command::Act(person.unwrap().id, action)
                    }
                    Request::Command(_) | Request::Quit if computer.is_none() => {
                        panic!("a guest asks for {request:?}")
                    }
                    Request::Command(command) => *command,
                    Request::Quit => {
                        self.has_quit = true;
                        return self;
                    }
                });
            }
        }
    }

    fn wait(&mut self, seconds: u64) -> &mut Self {
        self.time += Duration::from_secs(seconds);
        self.run()
    }

    /// Waits until every big moment has been shown.
    fn read_on(&mut self) -> &mut Self {
        while !self.wait(10).json["page"]["moment"].is_null() {}
        self
    }

    fn send(&mut self, input: Input) -> &mut Self {
        self.screen.input(input);
        self.run()
    }

    fn all(&self, wanted: impl Fn(&Value) -> bool) -> Vec<&Value> {
        let (mut found, question) = (Vec::new(), &self.json["page"]["question"]);
        visit(if question.is_null() { &self.json } else { question }, &mut |value| {
            if wanted(value) {
                found.push(value);
            }
        });
        found
    }

    fn texts(&self) -> Vec<&str> {
        self.all(Value::is_string).into_iter().filter_map(Value::as_str).collect()
    }

    fn shows(&self, words: &str) -> bool {
        self.texts().iter().any(|text| text.contains(words))
    }

    fn key_where(&self, wanted: impl Fn(&Value) -> bool) -> Option<WidgetKey> {
        let found = self.all(|value| value["key"].is_string() && wanted(value));
        serde_json::from_value(found.first()?["key"].clone()).ok()
    }

    #[track_caller]
    fn key(&self, label: &str) -> WidgetKey {
        let key = self.key_where(|value| {
            value["label"] == label || value["name"] == label && value["type"] == "button"
        });
        key.unwrap_or_else(|| panic!("nothing is labelled {label:?} among {:?}", self.texts()))
    }

    fn press_of(&self, key: WidgetKey) -> Input {
        Input::Press { key, epoch: self.json["page"]["epoch"].as_u64().unwrap() as u32 }
    }

    #[track_caller]
    fn tap(&mut self, label: &str) -> &mut Self {
        let key = self.run().key(label);
        self.send(self.press_of(key))
    }

    #[track_caller]
    fn enter(&mut self, label: &str, text: &str) -> &mut Self {
        let key = self.run().key(label);
        self.send(Input::Typed { key, text: text.into(), entered: true })
    }

    fn decisions(&self) -> usize {
        self.acts.iter().filter(|action| matches!(action, Action::Decide { .. })).count()
    }

    /// Follows the hint to one decision, and returns the press that sent it.
    fn follow_hint(&mut self) -> Input {
        let before = self.decisions();
        self.read_on().tap("Hint");
        for _ in 0..20 {
            let hinted = self.key_where(|it| it["hinted"] == true && it["selected"] != true);
            let confirm = self.key_where(|it| it["icon"] == "tick" && it["enabled"] == true);
            let press = self.press_of(hinted.or(confirm).unwrap());
            if self.send(press.clone()).decisions() > before {
                return press;
            }
        }
        panic!("the hint led nowhere in {:?}", self.texts());
    }
}

#[test]
fn a_guest_types_a_name_takes_a_seat_talks_and_is_ready() {
    let node = lobby(2);
    let mut bo = Browser::open(&node, 1, Screen::Phone);
    assert!(bo.shows("The computer of Ann will hold your secrets.") && bo.json["chat"].is_null());
    assert!(bo.enter("Your name", "  ").shows("What shall the others call you?"));
    bo.enter("Your name", "Bo").tap("Pink").enter("Say something", "<b>hi</b>").tap("I am ready");
    let snapshot = node.snapshot();
    assert_eq!(snapshot.owner.group.chat[0].text, "<b>hi</b>");
    assert!(snapshot.owner.lobby().unwrap().may_start && snapshot.owner.lobby().unwrap().colours[1].0 == 4);
    assert!(bo.shows("Not ready after all") && !bo.json["page"].to_string().contains("<b>"));
    assert_eq!(bo.again, None);
}

#[test]
fn each_phone_has_its_own_language() {
    let node = lobby(2);
    let (mut bo, mut cy) = (Browser::named(&node, 1, "Bo"), Browser::named(&node, 2, "Cy"));
    let russian = || Input::Languages { tags: vec!["fr".into(), "ru-RU".into()] };
    assert!(bo.send(russian()).shows("Места") && cy.run().shows("Seats"));
    assert!(bo.tap("Меню").tap("Deutsch").send(russian()).shows("Plätze"));
    assert_eq!(
        (&bo.json["page"]["language"], &bo.json["page"]["language_chosen"]),
        (&"de".into(), &true.into())
    );
}

#[test]
fn a_guest_at_a_full_table_knocks_and_is_seated_when_the_host_makes_room() {
    let node = lobby(1);
    let (_bo, mut cy) = (Browser::named(&node, 1, "Bo"), Browser::named(&node, 2, "Cy"));
    assert!(cy.shows("you are knocking") && !cy.shows("I am ready"));
    node.send(Command::Arrange(Arrangement::Seats(4)));
    assert!(cy.run().shows("I am ready") && !cy.shows("full"));
}

#[test]
fn a_move_is_made_by_tapping_and_a_stale_press_does_nothing() {
    let (_node, mut bo) = game();
    assert!(bo.json["page"]["calls"] == 1 && bo.json["page"]["tabs"][0]["board"] == true);
    let press = bo.follow_hint();
    let old_menu = match press {
        Input::Press { epoch, .. } => Input::Press { key: bo.key("Menu"), epoch },
        _ => unreachable!(),
    };
    assert!(bo.send(press).send(old_menu).json["page"]["question"].is_null());
    assert_eq!(bo.decisions(), 1);
    assert_eq!(bo.read_on().again, None);
}

#[test]
fn hidden_secrets_leave_the_page_and_notes_outlive_the_screen() {
    let (node, mut bo) = game();
    let is_cell =
        |it: &Value| it["legal"] == true && it["label"].as_str().is_some_and(|it| it.ends_with("– Envelope"));
    let press = bo.press_of(bo.key_where(is_cell).unwrap());
    assert!(!bo.shows("Your mark: ") && bo.send(press).shows("Your mark: "));
    assert!(!bo.tap("Menu").tap("Hide my secrets").shows("Your mark: "));
    let mut tv = Browser::open(&node, 9, Screen::Tv);
    assert_eq!(bo.json["hotspots"], tv.run().json["hotspots"]);
    assert!(bo.tap("Show them").shows("Your mark: "));
    assert!(Browser::open(&node, 1, Screen::Phone).shows("Your mark: "));
}

#[test]
fn the_rules_and_the_cards_are_in_the_menu_and_tips_can_be_put_away() {
    let (_node, mut bo) = game();
    assert!(bo.shows("Got it") && !bo.tap("No more tips").shows("Got it"));
    assert!(bo.tap("Menu").tap("Rules").shows("wax seal"));
    assert!(bo.tap("Cards").all(|it| it["type"] == "card").len() > 10);
}

#[test]
fn leaving_and_ending_ask_first_and_a_guest_who_left_can_come_back() {
    let (_node, mut bo) = game();
    bo.acts.clear();
    assert!(bo.tap("Menu").tap("End the game").shows("End the game for everybody?"));
    assert!(bo.tap("Cancel").tap("Menu").tap("Leave the table").shows("A bot will play your seat."));
    assert!(bo.acts.is_empty());
    assert!(bo.tap("Yes, leave").shows("You are not at the table."));
    assert!(bo.tap("Take a seat").shows("Players"));
}

#[test]
fn a_phone_without_its_token_gets_its_seat_once_the_lender_agrees() {
    let (node, _) = game();
    let mut new = Browser::named(&node, 2, "Bo again");
    assert!(!new.shows("Your turn") && new.tap("Ask for a seat").tap("I am Bo").shows("whether you are Bo"));
    let id = node.snapshot().guest_with(&new.token).unwrap().view.id;
    node.send(Command::Lend(Lend::Grant(id, true)));
    assert!(new.run().shows("Your turn"));
}

#[test]
fn a_tv_arrives_by_itself_shows_the_code_while_a_seat_is_free_and_takes_no_press() {
    let node = lobby(1);
    let mut tv = Browser::open(&node, 9, Screen::Tv);
    assert!(tv.shows("The code that a phone scans") && tv.shows("Ann") && tv.json["page"]["tv"] == true);
    let mut bo = Browser::named(&node, 1, "Bo");
    assert!(!tv.run().shows("The code that a phone scans") && tv.shows("Waiting for Bo to be ready."));
    bo.tap("I am ready");
    node.send(Action::Start.into());
    assert!(
        tv.run().shows("Waiting for ")
            && tv.all(|it| it["type"] == "button" || it["type"] == "field").is_empty()
    );
    tv.screen.input(bo.press_of(bo.key("Menu")));
    assert!(tv.screen.inputs.is_empty());
}

#[test]
fn a_game_ends_in_its_story_on_a_phone_and_a_tv_and_the_group_plays_again() {
    let (node, mut bo) = game();
    let mut tv = Browser::open(&node, 9, Screen::Tv);
    assert!(!bo.tap("Menu").tap("Play for me").shows("A fair game") && bo.json["page"]["moment"].is_object());
    assert!(bo.read_on().wait(10).shows("A fair game") && bo.json["page"]["front"]["tab"] == "story");
    assert!(!bo.shows("It checked") && bo.tap("What was checked").shows("It checked"));
    let close = bo.press_of(serde_json::from_value(bo.json["page"]["question"]["close"].clone()).unwrap());
    assert!(bo.send(close).tap("See every secret").json["page"]["front"]["tab"] == "board");
    assert!(bo.tap("To the start").tap("Speed: 1×").tap("See it as Bo did").shows("Speed: 2×"));

    assert!(tv.read_on().wait(3).json["page"]["sheet"].to_string().contains("A fair game"));
    assert!(tv.wait(15).json["page"]["sheet"].is_null() && tv.shows("Worth seeing"));
    assert!(bo.tap("Another game").tap("Final Judgement").shows("I am ready"));
    assert_eq!(node.snapshot().guest_with(&bo.token).unwrap().view.lobby().unwrap().seat, Some(Seat(1)));
}

#[test]
fn random_taps_and_junk_never_panic_and_never_leave_without_the_question() {
    let (_node, mut bo) = game();
    for turn in 0..150_u64 {
        let luck = Id::new(("monkey", turn)).value() as usize;
        let targets = bo.all(|it| {
            it["enabled"] == true || it["type"] == "field" || it["legal"] == true && it["unlit"] != true
        });
        let close = &bo.json["page"]["question"]["close"];
        let key = targets.get(luck % (targets.len() + 1)).map_or(close, |target| &target["key"]);
        let Ok(key) = serde_json::from_value(key.clone()) else { continue };
        let (was_asked, sent) = (!close.is_null(), bo.acts.len());
        bo.screen.input(Input::Point { at: [f32::NAN, 1e30] });
        if luck.is_multiple_of(7) {
            bo.screen.input(Input::Typed { key, text: "\u{0}💥ok".repeat(500), entered: true });
        }
        let press = bo.press_of(key);
        bo.send(press);
        assert!(
            was_asked || !bo.acts[sent..].iter().any(|it| matches!(it, Action::Leave | Action::ProposeStop))
        );
    }
    for _ in 0..10 * MOST_INPUTS {
        bo.screen.input(Input::LessMotion);
    }
    assert_eq!(bo.screen.inputs.len(), MOST_INPUTS);
}

#[test]
fn the_menu_turns_the_sounds_off_and_a_browser_can_say_that_they_were() {
    let (node, mut bo) = game();
    assert_eq!(bo.json["page"]["muted"], false);
    assert_eq!(bo.tap("Menu").tap("Turn the sounds off").json["page"]["muted"], true);
    let mut again = Browser::open(&node, 1, Screen::Phone);
    assert_eq!(again.send(Input::Muted).tap("Menu").tap("Turn the sounds on").json["page"]["muted"], false);
}
