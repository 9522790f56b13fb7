use super::ManorView;
use crate::harness::{NAMES, TableHarness};
use egui::Key;
use waxseal_engine::games::manor::deduction::Holder;
use waxseal_engine::games::manor::{Choice, Clue, Event, Keeper, Manor, Phase, Ploy, Spot, Suspect, Weapon};
use waxseal_engine::{Game, Luck, Referee, Seat, Setup, Words};

type Table = TableHarness<ManorView>;

const ANN: Seat = Seat(0);

/// The first turn of a game, which is Ann's. The players have these suspects.
fn first_turn(suspects: [u8; 4]) -> Table {
    let setup = &Setup::plain::<Manor>(4);
    let seed = (0..).find(|&seed| {
        let referee = Referee::<Manor>::new(setup, Luck::seeded(seed)).unwrap();
        referee.play().log()[0].event == Event::First { seat: ANN }
    });
    let mut table = Table::with(setup, seed.unwrap());
    for suspect in suspects.into_iter().rev() {
        table.referee().choose(Choice::Pawn(Suspect(suspect))).unwrap();
    }
    table.bots_play(false);
    table
}

/// The first game in which Ann is asked in a position that is `wanted`.
fn asked(wanted: impl Fn(&Referee<Manor>, &[Choice]) -> bool) -> Table {
    let mut table = Table::new(4, 0);
    for seed in 0..60 {
        *table.referee() = Referee::new(&Setup::plain::<Manor>(4), Luck::seeded(seed)).unwrap();
        table.bots_play(false).skip_until(|referee| {
            referee.prompt().is_some_and(|prompt| prompt.seat == ANN && wanted(referee, &prompt.options))
        });
        if table.is_asked() {
            return table;
        }
    }
    panic!("it never comes about");
}

fn offered(choice: Choice) -> Table {
    asked(|_, options| options.contains(&choice))
}

fn name(table: &Table, clue: impl Into<Clue>) -> String {
    Words::new("en", &[]).say(&table.play().game().rules().name(clue))
}

fn answer(table: &mut Table) -> [Clue; 3] {
    let open = table.referee().laid_open();
    std::array::from_fn(|kind| {
        Clue::of(open.all_faces().unwrap().of(open.game().envelope()[kind]).unwrap()).unwrap()
    })
}

fn heard(table: &Table, wanted: impl Fn(&Event) -> bool) -> bool {
    table.play().log().iter().any(|logged| wanted(&logged.event))
}

#[test]
fn a_turn_is_played_by_clicking() {
    let mut table = first_turn([0, 1, 2, 3]);
    table.referee().luck().will_roll([0, 1]);
    assert_eq!(table.explanation("Music Room"), "Roll the dice first.");
    table.click("Roll the dice");
    let lit = |label: &str| table.usable().iter().any(|usable| usable == label);
    assert!(lit("Music Room") && lit("column 7, row 4") && !lit("column 7, row 5") && !lit("Orangery"));
    assert!(table.point_at("Orangery").explanation("Orangery").contains("steps away, and the move has 3"));

    table.click("column 7, row 4");
    assert!(table.shows("Stop in the corridor. Steps: 3.") && table.shows("Move up to 3 squares."));
    table.click("Take back").click("Music Room");
    assert_eq!(table.decisions(), 1, "nothing is sent until it is confirmed");
    table.click("Confirm").click("Mrs Oakes").click("Judge Harrow").click("Cane").click("Confirm");
    let theory = table.play().game().asking().unwrap().theory;
    assert_eq!((theory.suspect, theory.weapon), (Suspect(5), Weapon(8)));
    assert!(table.shows("Ann whispers that it was Judge Harrow, with the Cane, in the Music Room."));
    assert!(table.shows("Bruno: holds none of the three") || table.shows("Bruno: shows a card"));
}

#[test]
fn an_accusation_warns_that_it_is_final_and_can_be_taken_back() {
    let mut table = offered(Choice::Accuse);
    let [who, what, room] = answer(&mut table).map(|clue| name(&table, clue));
    table.read_on().click("Make an accusation");
    assert!(table.shows("Your one accusation is final"));
    table.click(&who).click(&what).click("Take back").click("Make an accusation");
    table.click(&who).click(&what).click(&room);
    assert!(table.shows(&format!("Accuse {who}, with the {what}, in the {room}? This is final.")));
    assert_eq!(table.decisions(), 0);
    table.click("Accuse for good");
    assert!(heard(&table, |event| matches!(event, Event::Accused { seat: ANN, .. })));
    assert!(table.shows("You have solved the case!"));
}

#[test]
fn accusing_with_a_card_of_ones_own_is_warned_of_and_its_failure_is_staged() {
    let mut table = offered(Choice::Accuse);
    let own = table.play().view(ANN).unwrap().secrets.hand[0];
    let mut named = answer(&mut table);
    named[own.kind()] = own;
    table.read_on().click("Make an accusation");
    for clue in named {
        let card = name(&table, clue);
        table.press(&card);
    }
    assert!(table.shows(&format!("You hold {} yourself, so this must be wrong.", name(&table, own))));
    assert!(!table.shows("Accuse for good"));
    assert!(table.click("Accuse anyway").shows("You were wrong") && table.shows("This is the answer."));
}

#[test]
fn a_spectator_is_told_of_a_wrong_accusation_but_not_the_answer() {
    let mut table = offered(Choice::Accuse);
    let own = table.play().view(ANN).unwrap().secrets.hand[0];
    let mut named = answer(&mut table);
    named[own.kind()] = own;
    // A guided table gets a new screen, which has never had a seat.
    table.sit(None).guided();
    for choice in [Choice::Accuse].into_iter().chain(named.map(Choice::Name)) {
        table.referee().choose(choice).unwrap();
    }
    assert!(table.settle().shows("Ann accuses, and is wrong") && !table.shows("This is the answer."));
}

#[test]
fn a_show_is_asked_for_and_staged_in_the_second_person_and_enters_the_table_of_rumours() {
    let mut table = asked(|_, options| matches!(options, [Choice::Show(_), ..]));
    let game = table.play().game();
    let (asker, round, theory) = (game.turn().seat, game.round(), game.asking().unwrap().theory);
    let row = format!("Round {round}: {}", Words::new("en", &[]).say(&game.say(theory)));
    let Choice::Show(card) = table.referee().prompt().unwrap().options[0] else { unreachable!() };
    assert!(table.shows(&format!("Show {} a card.", NAMES[asker.index()])));
    assert!(table.sit(Some(asker)).read_on().shows("Ann is choosing a card to show you."));
    table.referee().pick(0);
    assert!(table.settle().shows("Ann holds this card"));

    let told = table.read_on().click("Rumours").explanation(&row);
    assert!(told.starts_with(&format!("{}: asks", NAMES[asker.index()])), "{told}");
    assert!(told.contains(&format!("Ann: shows {}", name(&table, card))), "{told}");
    assert!(table.sit(None).explanation(&row).contains("Ann: shows a card"));
    let open = table.replay_as(None).click("Rumours").explanation(&row);
    assert!(open.contains(&format!("Ann: shows {}", name(&table, card))), "{open}");
}

#[test]
fn a_hint_to_stop_in_the_corridor_points_to_its_trail() {
    let mut table = asked(|referee, options| {
        let is_square = |choice: &Choice| matches!(choice, Choice::Go(Spot::Square(_)));
        referee.game().round() > 0 && options.iter().all(is_square)
    });
    assert!(table.key(Key::H).shows("Hint: Follow the blue trail"));
}

#[test]
fn the_house_of_the_first_rules_is_still_shown() {
    let mut table = Table::with(&Setup::of_version(Manor::INFO, 1, 3), 0);
    table.skip_until(|referee| referee.game().round() == 3);
    assert!(table.shows("Notes on Cane") && !table.shows("Notes on Harpoon") && !table.shows("Aviary"));
}

#[test]
fn keepers_and_powers_are_played_from_their_cards_onto_the_board() {
    let mut table = offered(Choice::Play(Ploy::ServantsStair(Spot::Pool)));
    table.click("Servants’ stair").click("Pool").click("Confirm");
    assert_eq!(table.play().game().phase(), Phase::Accuse);

    let mut table = first_turn([3, 0, 1, 2]);
    table.click("House call");
    let pawn = table.usable().into_iter().find(|label| label.contains("(Carla)")).unwrap();
    table.click(&pawn).click("Confirm");
    assert!(heard(&table, |event| *event == Event::Glimpsed { seat: ANN, of: Seat(2) }));
}

#[test]
fn a_keeper_is_armed_as_the_turn_ends() {
    let mut table = asked(|referee, options| {
        options.contains(&Choice::EndTurn) && referee.view(ANN).secrets.holds(Keeper::NoComment)
    });
    table.click("No comment").click("End the turn");
    assert!(table.play().view(ANN).unwrap().secrets.armed.no_comment);
    assert!(table.explanation("No comment").starts_with("Armed."));
}

#[test]
fn the_sheet_fills_in_what_was_seen_and_takes_marks_and_notes() {
    let mut table = first_turn([0, 1, 2, 3]);
    let hand = table.play().view(ANN).unwrap().secrets.hand.clone();
    let unseen = table.play().game().rules().clues().find(|clue| !hand.contains(clue)).unwrap();
    let (own, cell) = (name(&table, hand[0]), format!("{} – Bruno", name(&table, unseen)));
    assert_eq!(table.explanation(&format!("{own} – Ann")), "Seen to be there.");
    for mark in ["Your mark: no.", "Your mark: yes.", "Your mark: perhaps.", "Not known.", "Your mark: no."] {
        assert_eq!(table.click(&cell).explanation(&cell), mark);
    }
    table.click("Rumours").enter("Your own notes", "Bruno bluffs");
    assert!(!table.key(Key::S).shows("Your own notes"));
    table.key(Key::S).click("Notes");

    table.key(Key::S);
    assert_eq!([&cell, &format!("{own} – Ann")].map(|cell| table.explanation(cell)), ["Not known."; 2]);
    assert!(!table.labels().contains(&own));
    assert_eq!(table.key(Key::S).key(Key::N).press(&cell).explanation(&cell), "Your mark: yes.");
}

#[test]
fn the_sheet_deduces_only_if_the_table_chose_so() {
    for deduce in ["off", "on"] {
        let mut table = Table::with(&Setup::plain::<Manor>(4).with("deduce", deduce), 1);
        table.skip_until(|referee| {
            matches!(referee.game().phase(), Phase::Accuse) && referee.game().round() > 4
        });
        let cells: Vec<String> =
            table.labels().into_iter().filter(|label| label.ends_with("– Envelope")).collect();
        assert_eq!(cells.len(), 30);
        assert_eq!(
            cells.iter().any(|cell| table.explanation(cell).starts_with("It follows")),
            deduce == "on"
        );
    }
}

#[test]
fn a_spectator_sees_no_card_and_the_open_replay_sees_all() {
    let mut table = Table::new(4, 1);
    table.skip_until(|referee| referee.game().round() == 3).sit(None);
    assert!(!table.shows("held by") && !table.shows("In the envelope") && !table.shows("At the pool:"));
    table.replay_as(None);
    assert!(table.shows("In the envelope") && table.shows("At the pool:"));
    for logged in table.play().view(Seat(2)).unwrap().private_log {
        if let Event::Saw { holder: Holder::Seat(Seat(2)), ref cards, .. } = logged.event {
            assert!(cards.iter().all(|&card| table.shows(&format!("{}, held by Carla", name(&table, card)))));
        }
    }
}

#[test]
fn the_reveal_opens_the_envelope_and_says_who_could_have_known() {
    let mut table = Table::new(4, 1);
    table.skip_until(|_| false).replay_as(None);
    let game = table.play().game();
    assert!(
        game.solution().unwrap().clues().iter().all(|&clue| table.labels().contains(&name(&table, clue)))
    );
    let winner = NAMES[game.ending().unwrap().winners[0].index()];
    assert!(table.shows(&format!("{winner}: From round")));
}

#[test]
fn a_whole_game_is_played_by_keyboard_and_nothing_is_cut_off() {
    let mut table = Table::new(6, 2);
    table.long_names().play_out_by_keyboard();
    assert!(table.play().ending().is_some() && table.decisions() > 10);
    assert_eq!(table.sit(None).replay_as(None).cut_off(), [""; 0]);
}

#[test]
fn the_largest_hand_and_the_most_seats_fit_in_russian() {
    for seats in [3, 6] {
        let mut table = Table::new(seats, 1);
        crate::language::set_words(&table.harness().ctx.clone(), crate::language::words("ru"));
        table.long_names().bots_play(false);
        for round in [3, 5, 7, 9, 11] {
            table.skip_until(|referee| referee.game().round() == round);
        }
        assert_eq!(table.cut_off(), [""; 0]);
    }
}

#[test]
fn a_guided_game_begins_by_explaining_the_suspects() {
    assert!(Table::new(3, 0).skip_to_turn().guided().shows("Each player is one of the suspects"));
}

#[test]
fn every_built_in_card_has_its_own_icon() {
    let table = Table::new(3, 0);
    let rules = table.play().game().rules();
    assert!(rules.clues().all(|clue| super::style::named_icon(rules.icon(clue)).is_some()));
}

#[test]
fn the_tip_for_the_turn_in_hand_comes_before_one_that_came_up_meanwhile() {
    let mut table = Table::new(3, 0);
    table.skip_to_option(|choice| matches!(choice, Choice::Go(_))).guided();
    while !table.shows("You may stop on any glowing square") {
        table.click("Got it");
    }
    assert!(table.sit(Some(Seat(1))).shows("These cards are yours"));
    assert!(table.sit(Some(Seat(0))).shows("You may stop on any glowing square"));
}
