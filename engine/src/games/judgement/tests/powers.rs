//! The powers: J14.

use super::*;

#[test]
fn j14_each_set_has_a_different_power() {
    let kinds: Vec<_> = CONTENT.sets.iter().map(|set| set.power.kind).collect();
    assert_eq!(kinds, [PowerKind::Bargain, PowerKind::ExtraTurn, PowerKind::Poach, PowerKind::Encore]);
}

#[test]
fn j14_a_power_is_used_once_besides_the_action_and_is_then_read_out() {
    let mut table = pair();
    play(&mut table, &[Choice::Power]);
    assert_eq!((table.prompt().unwrap().seat, player(&table, ANN).power), (ANN, PowerCard::FaceUp));
    assert_eq!(refusal(&mut table, Choice::Power), "A power is used only once.");
    let told = table.game().tell(&Event::UsedPower { seat: ANN }).unwrap();
    assert_eq!(say(&told), "Ann uses Mates’ Rates: “Buy one supporter for just 2 coins.”");
}

#[test]
fn j14_mates_rates_buys_a_cheap_supporter() {
    let mut table = pair();
    change(&mut table, ANN, |ann| ann.coins = 1);
    assert_eq!(refusal(&mut table, Choice::Power), "Not enough coins: a supporter costs 2 coins.");
    change(&mut table, ANN, |ann| ann.coins = 2);
    table.arrange(|game| game.pile = 0);
    assert_eq!(refusal(&mut table, Choice::Power), "There are not enough supporters left in the pile.");
    table.arrange(|game| game.pile = 1);
    play(&mut table, &[Choice::Power]);
    assert_eq!(purse(&table, ANN), (0, 4));
}

#[test]
fn j14_transfer_window_takes_a_rivals_supporter_and_pays_them() {
    let mut table = table(&[SPORT, BUSINESS, POLITICS]);
    change(&mut table, BO, |bo| bo.supporters = 0);
    for rival in [ANN, BO] {
        assert_eq!(
            refusal(&mut table, Choice::Poach(rival)),
            "This power needs a rival who has a supporter."
        );
    }
    play(&mut table, &[Choice::Poach(CY)]);
    assert_eq!((purse(&table, ANN), purse(&table, CY)), ((3, 4), (9, 2)));
}

#[test]
fn j14_all_night_sitting_gives_two_actions_which_both_count_for_j11() {
    let mut table = table(&[POLITICS, BUSINESS]);
    play(&mut table, &[Choice::Power, COIN, COIN]);
    assert_eq!((table.prompt().unwrap().seat, purse(&table, ANN)), (BO, (8, 3)));
    assert!(table.game().must_answer(ANN));
}

#[test]
fn j14_encore_pays_for_the_next_answer_only_and_only_if_it_is_black() {
    // Dame Vivienne learns her lines, and then takes the cellar.
    let mut won = table(&[STAGE, BUSINESS]);
    play(&mut won, &[Choice::Power, COIN, COIN, A]);
    assert_eq!((purse(&won, ANN), player(&won, ANN).power), ((9, 3), PowerCard::FaceUp));

    let mut lost = table(&[STAGE, BUSINESS]);
    play(&mut lost, &[Choice::Power, B, COIN, A]);
    assert!(lost.has_logged(&Event::Encore { seat: ANN, won: false }));
    assert_eq!(purse(&lost, ANN), (0, 5));
}
