use super::{PortalView, style};
use crate::board::{Board, BoardInput, ErasedView};
use crate::harness::{TableHarness, TestWindow, WindowContent};
use crate::widgets::{Say, TextLabel};
use egui::Key;
use std::collections::HashSet;
use waxseal_engine::games::portal::{
    Ballot, Cell, Choice, Colour, Design, Event, Fate, Goods, Ground, Modification, Piece, Portal, Target,
    Word,
};
use waxseal_engine::lockstep::Lockstep;
use waxseal_engine::{Game, Listing, Seat, Setup, Skill, Text};

type Table = TableHarness<PortalView>;

const ANN: Seat = Seat(0);

fn say(text: &Text) -> String {
    crate::language::words("en").naming(crate::harness::NAMES).say(text)
}

/// Finds the first five-seat game that offers Ann such an option. Returns the table there, and the option.
fn offered(is_it: impl Fn(&Choice) -> bool) -> (Table, Choice) {
    let found = (0..40).find_map(|seed| {
        let mut table = Table::new(5, seed);
        table.skip_until(|referee| {
            referee.prompt().is_some_and(|prompt| prompt.seat == ANN && prompt.options.iter().any(&is_it))
        });
        let choice = table.play().options(ANN, &[]).into_iter().find(&is_it)?;
        table.bots_play(false).read_on();
        Some((table, choice))
    });
    found.expect("some game offers it")
}

fn place(table: &Table, cell: Cell) -> String {
    say(&table.play().game().place_name(cell))
}

#[test]
fn every_picture_that_content_may_name_exists() {
    assert!(Design::ICONS.iter().all(|name| style::picture(name).is_some()));
}

#[test]
fn a_first_turn_is_clicked_through() {
    let (mut table, _) = offered(|&choice| choice == Choice::Colour(Colour::White));
    table.bots_play(true).click("Wear white").click("Confirm");
    let board = table.play().game().board();
    let shop = board.shops().min_by_key(|&shop| board.distance(Cell::PORTAL, board.cell_of(shop))).unwrap();
    let name = say(&shop.name());
    assert!(table.explanation(&name).contains("face down"));
    assert!(table.shows("Your turn: walk") && table.click(&name).shows(&format!("Walk to {name}")));
    assert_eq!(table.play().game().shop_of(ANN), None);
    assert!(table.click("Confirm").explanation(&name).starts_with("It yields"));
    assert!(table.click("End the turn").shows("The Plague advances 1.\nYou give up producing."));
    table.click("Produce into the store").click("Produce into your hand").click("Confirm");
    assert!(table.shows("Ann rolls"));

    let discardable = |choice| if let Choice::Discard(card) = choice { Some(card) } else { None };
    let card = table.play().options(ANN, &[]).into_iter().find_map(discardable).unwrap();
    let card = say(&table.play().game().card_name(table.play().view(ANN).unwrap().faces.of(card).unwrap()));
    table
        .click(&card)
        .click(&format!("Discard {card}"))
        .click("Confirm")
        .click("End the turn")
        .click("Confirm");
    assert_eq!(table.play().game().round(), 2);
    assert!(table.click("Say: “I trust Carla.”").click("Confirm").shows("Ann: “I trust Carla.”"));
    table.click("Vote for Carla").click("Because: work on the Portal").click("Confirm");
    assert!(table.shows("Ann votes for Carla. Why: work on the Portal."));
}

#[test]
fn a_building_names_its_cost_and_is_paid_for_token_by_token() {
    let warehouse = Choice::Build { piece: Piece::Workshop(Modification::Warehouse), carry: false };
    let (mut table, _) = offered(|choice| {
        matches!(choice, Choice::Build { piece: Piece::Workshop(Modification::Sun), carry: false })
    });
    assert!(table.play().options(ANN, &[]).contains(&warehouse));
    assert!(table.click("Build").click("Plan of the Warehouse").shows("It costs 3 resources."));
    table.click("Confirm");
    let ways = table.play().options(ANN, &[]);
    let Some(&Choice::Pay(goods)) = ways.last() else { panic!("{ways:?}") };
    for (resource, count) in goods.kinds().collect::<Vec<_>>().into_iter().rev() {
        table.click(&format!("Offer {}", say(&Goods::of(resource, count).name())));
    }
    assert!(table.click("Confirm").shows(&format!("Ann pays {}.", say(&goods.name()))));
    assert!(table.explanation("Build").contains("Only one thing"));
}

#[test]
fn the_saviour_lays_a_road_from_cell_to_cell() {
    let (mut table, road) = offered(|choice| matches!(choice, Choice::Road { .. }));
    let Choice::Road { from, to } = road else { unreachable!() };
    let (start, end, cells) =
        (place(&table, from), place(&table, to), table.play().game().board().cells().len());
    assert!(table.click("New road").click(&start).click(&end).shows("It costs 4 resources."));
    table.click("Confirm");
    table.skip_to_option(|&choice| choice == Choice::EndTurn);
    assert!(table.play().game().board().cells().len() > cells);
}

#[test]
fn the_saviour_cancels_a_card_in_the_line() {
    let (mut table, _) = offered(|&choice| choice == Choice::Cancel(1));
    table.click("The second card, face down").click("Confirm");
    assert!(table.play().game().night().line[1].cancelled);
    assert!(table.explanation("The second card, face down").contains("cancelled"));
}

#[test]
fn a_cell_out_of_reach_says_why_and_the_keyboard_finds_one_off_the_screen() {
    let (mut table, _) = offered(|choice| matches!(choice, Choice::Move(_)));
    table.skip_until(|referee| referee.game().round() == 2);
    table.skip_to_option(|choice| matches!(choice, Choice::Move(_))).read_on();
    let (game, options) = (table.play().game(), table.play().options(ANN, &[]));
    let steps = |&cell: &Cell| game.board().distance(game.players()[ANN].cell, cell);
    let furthest = place(&table, game.board().cells().max_by_key(steps).unwrap());
    let reachable = game.board().cells().filter(|&cell| options.contains(&Choice::Move(cell)));
    let far = place(&table, reachable.max_by_key(|&cell| game.board().site(cell).x.abs()).unwrap());
    assert!(table.explanation(&furthest).ends_with("That is too far, or a wall is in the way."));
    table.key(Key::Plus).key(Key::Plus).key(Key::Plus).press(&far);
    assert!(table.shows(&format!("Walk to {far}")));
    assert!(!table.click(&far).shows(&format!("Walk to {far}")), "the click did not find it on the screen");
}

fn has_logged(table: &Table, event: &Event) -> bool {
    table.play().log().iter().any(|logged| logged.event == *event)
}

fn card_name(table: &Table, card: waxseal_engine::Face) -> String {
    say(&table.play().game().card_name(card))
}

#[test]
fn hiding_secrets_hides_the_role_the_hand_and_the_true_claim() {
    let (mut table, _) = offered(|choice| matches!(choice, Choice::Say(Word::Laid(_))));
    let tells = |table: &Table| {
        let labels = table.labels();
        [labels.iter().any(|label| label == "Madman" || label == "Revenant"), table.shows("Say: “I laid")]
    };
    assert_eq!(tells(&table), [true; 2]);
    table.key(Key::S);
    assert_eq!(tells(&table), [false; 2]);
}

#[test]
fn the_truth_takes_one_press_and_a_lie_two() {
    for lies in [false, true] {
        let (mut table, _) = offered(|choice| matches!(choice, Choice::Say(Word::Laid(_))));
        let &(_, laid) = table.play().view(ANN).unwrap().secrets.laid.last().unwrap();
        let line: Vec<_> = table.play().game().night().line.iter().filter_map(|omen| omen.face).collect();
        let is_single = |card| line.iter().filter(|&&other| other == card).count() == 1;
        let card = if lies {
            line.iter().copied().find(|&card| card != laid && is_single(card)).unwrap()
        } else {
            laid
        };
        let name = card_name(&table, card);
        if lies {
            table.click(&format!("Grey card: {name}"));
        }
        table.bots_play(true).click("Confirm");
        assert!(has_logged(&table, &Event::Said { seat: ANN, word: Word::Laid(card), ground: None }));
        assert!(
            table.shows("Nobody claims")
                && table.click("Nights").shows(&format!("Ann claimed {name} in round 2"))
        );
        assert!(table.explanation("The record of Ann").starts_with("Cards claimed: 1."));
    }
}

#[test]
fn the_saviour_tells_of_his_gaze_and_turns_an_accusation_into_trust() {
    let (mut table, report) = offered(|choice| matches!(choice, Choice::Say(Word::Held { .. })));
    let Choice::Say(word) = report else { unreachable!() };
    let label = say(&table.play().game().label(&report));
    if table.click("Tell of your gaze").labels().iter().filter(|shown| **shown == label).count() == 1 {
        table.click(&label);
    }
    table.click("Say: “I accuse Bruno.”").click("Trust").click("Because: a clean record");
    table.bots_play(true).click("Confirm");
    assert!(has_logged(&table, &Event::Said { seat: ANN, word, ground: None }));
    assert!(has_logged(
        &table,
        &Event::Said { seat: ANN, word: Word::Trust(Seat(1)), ground: Some(Ground::Record) }
    ));
}

#[test]
fn a_vote_is_asked_with_the_whole_line_face_up() {
    let (table, _) = offered(|&choice| choice == Choice::Depose(true));
    let game = table.play().game();
    assert_eq!(game.ballot(), Some(&Ballot::Confidence));
    for omen in &game.night().line {
        assert!(table.shows(&format!("Grey card: {}", card_name(&table, omen.face.unwrap()))));
    }
}

#[test]
fn the_largest_hand_keeps_its_cards_wide_enough_for_their_text() {
    let mut table = Table::new(5, 0);
    table.skip_until(|referee| {
        referee.game().players()[ANN].blue.len() == 6 && referee.game().players()[ANN].grey.len() == 3
    });
    table.read_on();
    let view = table.play().view(ANN).unwrap();
    let names: Vec<String> = view.game.players()[ANN]
        .blue
        .iter()
        .map(|&card| card_name(&table, view.faces.of(card).unwrap()))
        .collect();
    let single = names.iter().find(|name| names.iter().filter(|other| other == name).count() == 1).unwrap();
    assert!(names.len() == 6 && table.place_of(single).width() >= 84.0, "{names:?}");
}

#[test]
fn a_cannon_fires_resources_at_a_workshop_on_the_map() {
    let (mut table, choice) = offered(|choice| matches!(choice, Choice::Activate(Target::Delivery { .. })));
    let Choice::Activate(Target::Delivery { workshop, .. }) = choice else { unreachable!() };
    let label = say(&table.play().game().label(&choice));
    assert!(
        table
            .click("Activate")
            .click(&say(&workshop.name()))
            .click(&label)
            .click("Confirm")
            .shows("Ann fires")
    );
}

#[test]
fn an_election_is_staged_for_the_room() {
    let mut table = Table::new(5, 1);
    let is_election = |event: &Event| matches!(event, Event::Elected(_));
    table
        .sit(None)
        .guided()
        .skip_until(|referee| referee.play().log().iter().any(|logged| is_election(&logged.event)));
    let is_banner = |label: &String| label.ends_with(" is the Saviour");
    assert!(table.labels().iter().any(is_banner) && !table.read_on().labels().iter().any(is_banner));
}

#[test]
fn a_death_is_staged_and_the_dead_lay_a_card() {
    let is_dead = |game: &Portal| game.players()[ANN].fate == Fate::Dead && game.ending().is_none();
    let mut tables = (0..40).map(|seed| Table::new(5, seed));
    let mut table = tables
        .find_map(|mut table| {
            table.skip_until(|referee| is_dead(referee.game()));
            is_dead(table.play().game()).then_some(table)
        })
        .unwrap();
    // Earlier moments wait before it, and any key passes one.
    for _ in 0..5 {
        if !table.shows("You are dead") {
            table.key(Key::F9);
        }
    }
    assert!(table.shows("You are dead"));
    assert!(
        table.skip_to_option(|choice| matches!(choice, Choice::Lay(_))).shows("You are dead, but not done")
    );
}

#[test]
fn a_whole_game_is_played_by_keyboard_and_the_reveal_tells_all() {
    for setup in [Setup::plain::<Portal>(7), Setup::plain::<Portal>(4).with("rules", "classic")] {
        let mut table = Table::with(&setup, 3);
        table.long_names().play_out_by_keyboard().read_on();
        assert!(table.shows("The Madman was") && table.shows("points"));
        assert!(
            table.replay_as(None).click("Nights").shows(&format!("{} laid ", crate::harness::LONG_NAMES[1]))
        );
        assert_eq!(table.cut_off(), Vec::<String>::new());
    }
}

/// A replay at one step, with its headline.
struct ReplayFrame(Box<dyn Lockstep>);

impl WindowContent for ReplayFrame {
    fn frame(&mut self, ui: &mut egui::Ui) {
        let stage = egui::Rect::from_min_size(egui::Pos2::ZERO, egui::vec2(976.0, 596.0));
        let (mut board, input) =
            (ErasedView::<PortalView>::default(), BoardInput::replay(self.0.as_ref(), None));
        board.show(ui, stage, input);
        board.player(ui, input, ANN);
        TextLabel::plain(ui.say(&self.0.headline()), 15.0).put(ui, stage.translate(egui::vec2(0.0, 400.0)));
    }
}

/// A `TableHarness` stops only at decisions, but a real table also shows the steps between them.
#[test]
fn every_kind_of_step_can_be_drawn() {
    let mut demo = waxseal_protocol::demo::Demo::new(Listing::of::<Portal>(), 4, 1);
    demo.skill = Skill::Random;
    let replay = waxseal_protocol::audit(&[demo.game], &demo.play().unwrap().record).unwrap().replay;
    let (mut play, mut seen) = (replay.at(0), HashSet::new());
    let mut window = TestWindow::on(ReplayFrame(play.copy()));
    while replay.step(play.as_mut()) {
        let headline = play.headline();
        if seen.insert((headline.id().to_owned(), play.requests().first().map(std::mem::discriminant))) {
            for sight in [play.copy(), play.only(None)] {
                window.window_mut().0 = sight;
                assert!(window.settle().shows("the Portal"), "at {headline:?}");
            }
        }
    }
    assert!(seen.len() > 20 && window.cut_off().is_empty());
}
