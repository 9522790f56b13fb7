//! The turn cards: J15 to J17.

use super::*;

/// The position after a round that ends with Ann as `prepare` leaves her, and Bo and Cy with 6
/// coins, 3 supporters, a black card and a white one. Ann began it 4 points behind.
fn after(name: &str, prepare: impl FnOnce(&mut Player)) -> Table {
    let mut table = table_with(&CONTENT, &[BUSINESS, POLITICS, SPORT], &[name]);
    table.arrange(|game| {
        for (_, player) in game.players.each_mut() {
            player.answers = answers(1, 1);
        }
        game.career_mut(ANN).behind = 4;
        prepare(&mut game.players[ANN]);
        game.follow(card(name), &mut Vec::new());
    });
    table
}

/// Makes a test that the card fits Ann alone, and leaves her with these coins and supporters.
macro_rules! cards {
    ($($test:ident: $name:literal, |$ann:ident| $prepare:expr => $purse:expr;)*) => {
        $(#[test]
        fn $test() {
            let table = after($name, |$ann| $prepare);
            assert_eq!((purse(&table, ANN), purse(&table, BO)), ($purse, (6, 3)));
            assert_eq!(player(&table, ANN).turn_cards.last(), Some(&card($name)));
            assert_eq!(player(&table, ANN).turns_to_miss, u8::from($name == "jury"));
        })*

        #[test]
        fn every_turn_card_has_its_test() {
            assert_eq!(vec![$(card($name).index()),*], Vec::from_iter(0..CONTENT.turn_cards.len()));
        }
    };
}

cards! {
    torchlight_parade: "parade", |ann| ann.supporters = 4 => (9, 4);
    statue_by_subscription: "statue", |ann| ann.supporters = 4 => (6, 5);
    person_of_the_year: "person", |ann| ann.supporters = 4 => (10, 4);
    rose_named_after_you: "rose", |ann| ann.supporters = 5 => (9, 5);
    fan_club: "fan-club", |ann| ann.supporters = 6 => (6, 7);
    whip_round: "whip-round", |ann| ann.supporters = 7 => (9, 7);
    bandwagon: "bandwagon", |ann| ann.deeds.bought = true => (6, 4);
    tax_inspector: "tax", |ann| ann.coins = 7 => (3, 3);
    rich_list: "rich-list", |ann| ann.coins = 7 => (8, 3);
    benefit_concert: "benefit", |ann| ann.coins = 5 => (7, 3);
    underdog: "underdog", |ann| ann.supporters = 2 => (10, 2);
    authorised_biography: "biography", |ann| ann.answers = answers(2, 0) => (7, 3);
    diary_turns_up: "diary", |ann| ann.answers = answers(0, 2) => (3, 3);
    ring_of_truth: "ring", |ann| ann.deeds.black = true => (7, 3);
    new_leaf: "new-leaf", |ann| ann.deeds.white = true => (8, 3);
    dignified_silence: "silence", |ann| ann.deeds.coin = true => (7, 3);
    overexposed: "overexposed", |ann| ann.answers = answers(2, 1) => (6, 2);
    jury_service: "jury", |ann| ann.answers = answers(1, 0) => (6, 3);
    public_inquiry: "inquiry", |ann| ann.deeds.power = true => (4, 3);
    tall_poppy: "poppy", |ann| ann.turn_cards = vec![card("tax")] => (6, 2);
    comeback_tour: "tour", |ann| ann.deeds.black = true => (6, 4);
    changed_person: "changed", |ann| ann.deeds.white = true => (9, 3);
    last_minute_rally: "rally", |ann| ann.deeds.bought = true => (6, 5);
    wilderness_years: "wilderness", |ann| ann.deeds.coin = true => (9, 3);
    national_treasure: "treasure", |ann| ann.supporters = 1 => (6, 2);
    right_all_along: "vindicated", |ann| ann.answers = answers(1, 1) => (9, 3);
}

#[test]
fn j15_the_card_is_followed_when_all_have_played_and_its_player_keeps_it() {
    let mut table = table_under(&[BUSINESS, POLITICS], &["silence", "rose"]);
    play(&mut table, &[COIN]);
    assert_eq!(purse(&table, ANN), (7, 3));
    play(&mut table, &[B]);
    assert_eq!((purse(&table, ANN), &player(&table, ANN).turn_cards), ((8, 3), &vec![card("silence")]));
    assert_eq!(table.game().coming(), Some(Coming::Card(card("rose"))));
}

#[test]
fn j15_a_deed_counts_in_its_own_round_only() {
    let fitted = |name, first: &[Choice], second: &[Choice]| {
        let mut table = table_under(&[BUSINESS, POLITICS], &["whip-round", name]);
        play(&mut table, first);
        play(&mut table, second);
        [ANN, BO].map(|seat| player(&table, seat).turn_cards.len())
    };
    assert_eq!(fitted("silence", &[COIN, B], &[B, COIN]), [0, 1]);
    assert_eq!(
        fitted("bandwagon", &[COIN, Choice::Coin { buy: 1 }], &[Choice::Coin { buy: 1 }, COIN]),
        [1, 0]
    );
    assert_eq!(fitted("ring", &[A, B], &[A, B]), [0, 1]);
    assert_eq!(fitted("new-leaf", &[A, B], &[A, B]), [1, 0]);
    assert_eq!(fitted("inquiry", &[Choice::Power, COIN, COIN], &[COIN, Choice::Power, COIN, B]), [0, 1]);
}

#[test]
fn j15_a_card_that_fits_several_affects_all_and_the_one_furthest_behind_keeps_it() {
    let kept = |table: &Table| [ANN, BO, CY].map(|seat| player(table, seat).turn_cards.len());
    let poorer = after("parade", |_| ());
    assert_eq!(
        ([ANN, BO, CY].map(|seat| player(&poorer, seat).coins), kept(&poorer)),
        ([9, 9, 9], [1, 0, 0])
    );
    // Bo and Cy are level, and Bo plays first.
    assert_eq!(kept(&after("parade", |ann| ann.supporters = 2)), [0, 1, 0]);
}

#[test]
fn j15_under_the_first_rules_nobody_keeps_a_card_that_fits_several() {
    let first = rules(&Setup::of_version(Judgement::INFO, 1, 2));
    let mut table = table_with(&first, &[BUSINESS, POLITICS], &["parade"]);
    play(&mut table, &[COIN, COIN]);
    assert_eq!([ANN, BO].map(|seat| player(&table, seat).coins), [10, 10]);
    assert!(table.game().players.iter().all(|player| player.turn_cards.is_empty()));
}

#[test]
fn j15_a_comeback_card_is_for_those_who_were_behind_as_the_round_began() {
    let mut table = table_with(&CONTENT, &[BUSINESS, POLITICS, SPORT], &QUIET);
    let mut log = Vec::new();
    table.arrange(|game| {
        (game.players[BO].coins, game.players[CY].coins) = (3, 2);
        (game.round, game.drawn) = (0, Vec::new());
        game.begin_round(Some(card("wilderness")), &mut log);
    });
    assert!(log.contains(&Event::Trailing { seats: vec![CY] }));
    play(&mut table, &[COIN; 3]);
    assert_eq!([ANN, BO, CY].map(|seat| player(&table, seat).coins), [7, 4, 6]);
    assert_eq!(player(&table, CY).turn_cards, [card("wilderness")]);
}

#[test]
fn j15_a_card_that_fits_nobody_is_discarded() {
    for table in [after("rose", |ann| ann.supporters = 4), after("poppy", |ann| ann.supporters = 4)] {
        assert_eq!([ANN, BO].map(|seat| purse(&table, seat)), [(6, 4), (6, 3)]);
        assert!(table.game().players.iter().all(|player| player.turn_cards.is_empty()));
    }
}

#[test]
fn j16_a_card_that_takes_more_than_you_have_takes_nothing_and_is_kept() {
    let poor = after("diary", |ann| (ann.answers, ann.coins) = (answers(0, 2), 2));
    assert_eq!((purse(&poor, ANN), player(&poor, ANN).turn_cards.len()), ((2, 3), 1));
    let friendless = after("overexposed", |ann| (ann.answers, ann.supporters) = (answers(3, 0), 0));
    assert_eq!((purse(&friendless, ANN), player(&friendless, ANN).turn_cards.len()), ((6, 0), 1));
}

#[test]
fn j17_at_least_six_cards_reward_supporters_by_three_points_or_more() {
    let rewards =
        CONTENT.turn_cards.iter().filter(|card| card.to.is_about_supporters() && card.then.points() >= 3);
    assert!(rewards.count() >= 6);
    let mut table = pair();
    play(&mut table, &[Choice::Coin { buy: 1 }, COIN]);
    assert_eq!(player(&table, BO).score() - player(&table, ANN).score(), 5 - 3);
}
