//! P16 to P19 and P33, and each kind of grey and red card.

use super::*;
use Choice::{Aim, Cancel, Proceed};

#[test]
fn p16_each_living_player_lays_a_card_and_the_line_is_shuffled() {
    let mut table = Table::under(BEN);
    table.change(|game| game.retire(DAN, Fate::Left)).all_lay("fog");
    let laid: Vec<_> = table
        .events()
        .filter_map(|event| if let Event::Laid { seat, card } = *event { Some((seat, card)) } else { None })
        .collect();
    assert_eq!(laid.iter().map(|&(seat, _)| seat).collect::<Vec<_>>(), [ANN, BEN, CAT, EVE]);
    assert_eq!(table.night.line.len(), 4);
    for omen in &table.night.line {
        assert!(omen.face.is_none() && laid.iter().all(|&(_, card)| card != omen.card));
        assert!(Seat::all(5).all(|seat| table.0.view(seat).faces.of(omen.card).is_none()));
    }
}

#[test]
fn p17_three_tokens_last_a_whole_term() {
    let mut table = Table::under(BEN);
    table.all_lay("rats").does(Cancel(1)).refuses(Cancel(1), "cancelling").does(Cancel(4)).does(Proceed);
    assert_eq!((table.plague, table.office.unwrap().tokens), (3 + 1, 1));
    let order = table.events().filter_map(|event| {
        if let Event::Omen { place, cancelled, .. } = *event { Some((place, cancelled)) } else { None }
    });
    assert_eq!(order.collect::<Vec<_>>(), [(0, false), (1, true), (2, false), (3, false), (4, true)]);
    table.all_lay("fog").does(Cancel(0)).refuses(Cancel(1), "such-choice");
}

#[test]
fn p17_one_card_must_be_left() {
    let mut table = Table::under(BEN);
    table.change(|game| {
        for seat in [CAT, DAN, EVE] {
            game.retire(seat, Fate::Left);
        }
    });
    table.all_lay("rats").does(Cancel(0));
    assert_eq!((table.round, table.plague, table.office.unwrap().tokens), (4, 2, 2));
}

#[test]
fn p17_the_saviour_decides_a_card_before_the_next_is_seen_in_version_one() {
    let mut table = Table::of(released(), EVE);
    table.elects(BEN).all_lay("favour").does(Proceed);
    assert_eq!((table.asked(), table.night.line.iter().filter(|omen| omen.face.is_some()).count()), (BEN, 1));
}

#[test]
fn p18_the_plague_advances_and_grey_hands_are_filled() {
    let mut table = Table::under(BEN);
    table.all_lay("fog").does(Proceed);
    assert_eq!(table.plague, 1);
    for (seat, player) in table.players.each() {
        assert_eq!(player.grey.iter().filter_map(|&card| table.0.view(seat).faces.of(card)).count(), 2);
    }
}

#[test]
fn p19_the_saviour_takes_the_top_red_card_or_mixes_the_discards_in() {
    let mut table = Table::under(BEN);
    table.all_lay("fog").does(Proceed).all_lay("fog").does(Proceed);
    assert_eq!((table.asked(), table.red_discards().count()), (BEN, 1));
    let mut top = table.clone();
    top.does(Choice::Red { mixed: false });
    assert_eq!((top.night.red, top.red_discards().count(), top.round), (Some(top.face("lightning")), 2, 5));
    table.does(Choice::Red { mixed: true });
    assert_eq!((table.red_discards().count(), table.pile(Deck::Red).cards.len()), (1, 11));
}

#[test]
fn p33_an_open_portal_doubles_the_nightly_plague() {
    let mut table = Table::under(BEN);
    let mut all_but_set = table.clone();
    all_but_set.open().change(|game| game.parts[3] = Progress::Built);
    assert_eq!(all_but_set.all_lay("fog").does(Proceed).plague, 1);
    assert_eq!(table.open().all_lay("fog").does(Proceed).plague, 2);
}

#[test]
fn rats_outbreaks_and_black_winds_feed_the_plague_and_rain_turns_it_back() {
    let mut table = Table::under(BEN);
    let cards = ["clean-rain", "rats", "outbreak", "black-wind", "clean-rain"];
    assert_eq!(cards.map(|card| table.suffers(card).plague), [0, 1, 3, 5, 4]);
}

#[test]
fn a_harvest_fills_the_stores_and_a_blight_takes_from_the_fullest() {
    let mut table = Table::under(BEN);
    table.stock(EAST, stone(2)).suffers("harvest").suffers("blight");
    assert_eq!([EAST, WEST].map(|shop| table.store(shop)), [stone(1), goods(&[Iron])]);
}

#[test]
fn fog_and_fair_wind_change_the_next_round_alone() {
    for (card, pace) in [("fog", 7), ("fair-wind", 13)] {
        let mut table = Table::under(BEN);
        assert_eq!(table.suffers(card).pace(ANN), 10);
        table.all_lay("quiet-night").does(Proceed);
        assert_eq!([ANN, BEN].map(|seat| table.pace(seat)), [pace, 10]);
        assert_eq!(table.all_lay("quiet-night").does(Proceed).pace(ANN), 10);
    }
    assert_eq!(Table::under(BEN).all_lay("fog").does(Proceed).pace(ANN), 1);
}

#[test]
fn rockfalls_and_landslides_wall_empty_road() {
    let mut table = Table::under(BEN);
    table.put(ANN, 1, Goods::NONE).rolls([1, 1, 1]).suffers("rockfall").suffers("landslide");
    assert_eq!(table.walls, [2, 3, 4].map(Cell));
}

#[test]
fn a_quiet_night_has_no_red_card() {
    let mut table = Table::under(BEN);
    table.all_lay("quiet-night").does(Proceed);
    assert_eq!((table.round, table.night.red, table.red_discards().count()), (4, None, 0));
}

#[test]
fn an_earthquake_breaks_a_token_and_many_hands_mend_it() {
    let mut table = Table::under(BEN);
    assert!(table.rolls([2]).suffers("earthquake").workshop(WEST).token_broken);
    assert!(!table.suffers("many-hands").workshop(WEST).token_broken);
}

#[test]
fn a_sacrifice_is_the_saviours_pick() {
    let mut table = Table::under(BEN);
    table.suffers("sacrifice").refuses(Aim(Target::Workshop(SOUTH)), "such-target");
    assert_eq!(table.asked(), BEN);
    assert!(table.does(Aim(Target::Workshop(EAST))).workshop(EAST).token_broken);
}

#[test]
fn a_tithe_is_paid_or_feeds_the_plague() {
    let mut table = Table::under(BEN);
    table.put(BEN, 8, stone(1)).stock(EAST, stone(1)).suffers("tithe");
    assert_eq!(table.clone().does(Choice::Refuse).plague, 2);
    table.does(Choice::Pay(stone(2)));
    assert_eq!((table.hand(BEN), table.store(EAST), table.plague), (Goods::NONE, Goods::NONE, 0));
    assert_eq!(table.suffers("tithe").plague, 2);
}

#[test]
fn a_favour_gives_another_player_two_resources() {
    let mut table = Table::under(BEN);
    table
        .suffers("favour")
        .refuses(Aim(Target::Player(BEN)), "such-target")
        .rolls([2, 4])
        .does(Aim(Target::Player(DAN)));
    assert_eq!(table.hand(DAN), goods(&[Iron, Crystal]));
}

#[test]
fn lightning_breaks_a_modification() {
    assert!(
        Table::under(BEN)
            .fit(WEST, Modification::Sun)
            .suffers("lightning")
            .workshop(WEST)
            .modification_broken
    );
}

#[test]
fn wildfire_empties_a_store() {
    assert_eq!(Table::under(BEN).stock(WEST, stone(12)).suffers("wildfire").store(WEST), Goods::NONE);
}

#[test]
fn a_whirlwind_takes_a_resource_from_every_hand() {
    let mut table = Table::under(BEN);
    table.put(ANN, 0, goods(&[Stone, Stone, Ember])).put(BEN, 0, stone(1)).suffers("whirlwind");
    assert_eq!([ANN, BEN].map(|seat| table.hand(seat)), [goods(&[Stone, Ember]), Goods::NONE]);
}
