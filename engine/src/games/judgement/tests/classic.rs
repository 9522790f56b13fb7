//! The classic rules.

use super::*;

fn classic(cards: &[&str]) -> Table {
    table_with(&rules(&Setup::plain::<Judgement>(2).with("rules", "classic")), &[BUSINESS, POLITICS], cards)
}

#[test]
fn a_turn_card_is_drawn_unseen_when_all_have_played() {
    let mut table = classic(&["silence"]);
    play(&mut table, &[COIN]);
    assert_eq!(table.game().coming(), Some(Coming::Unseen));
    assert!(table.game().deck.iter().all(|&card| table.view(BO).faces.of(card).is_none()));
    play(&mut table, &[B]);
    assert_eq!((table.game().round, &player(&table, ANN).turn_cards), (2, &vec![card("silence")]));
    let told = "The turn card is A Dignified Silence. For whoever takes a coin in this round: +1 coin. It falls to Ann.";
    assert!(story(&table).contains(&told.to_owned()));
}

#[test]
fn nobody_names_or_bets_and_every_card_is_followed() {
    let mut table = classic(&[]);
    play_out(&mut table, 9, |table| {
        if let Phase::Turn(seat) = table.game().phase {
            assert_eq!(table.play().requests(), [Request::Choose { seat }]);
            assert!(!options(table).contains(&Choice::Name));
        }
    });
    let followed = table.play().log().iter().filter(|logged| matches!(logged.event, Event::Followed { .. }));
    assert_eq!((followed.count(), table.game().round), (13, 14));
}

#[test]
fn the_option_changes_nothing_under_the_first_rules() {
    let setup = Setup::of_version(Judgement::INFO, 1, 2).with("rules", "classic");
    let table = table_with(&rules(&setup), &[BUSINESS, POLITICS], &["silence"]);
    assert_eq!(table.game().coming(), Some(Coming::Card(card("silence"))));
}
