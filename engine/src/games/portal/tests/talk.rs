//! Claims, accusations and the watch.

use super::*;
use Choice::{Because, Depose, Pass, Proceed, Say, Vote};
use Word::{Accuse, Held, Is, Trust};

/// The line is turned up, and Ann is asked for her claim. Ben is the Saviour.
fn at_the_claims(mut table: Table, cards: [&str; 5]) -> Table {
    table.talks().skip_turns();
    for (seat, name) in Seat::all(5).zip(cards) {
        table.0.arrange_card(table.players[seat].grey[0], table.face(name), Some(seat));
    }
    for seat in Seat::all(5) {
        table.does(Choice::Lay(table.players[seat].grey[0]));
    }
    table.does(Proceed);
    table
}

fn at_the_talk(table: Table, card: &str) -> Table {
    let mut table = at_the_claims(table, [card; 5]);
    table.all_do([Pass; 5]);
    table
}

/// The next round, after a talk in which these players accused one.
fn after_accusing(table: Table, accused: Seat, accusers: &[Seat]) -> Table {
    let mut table = at_the_talk(table, "quiet-night");
    for seat in Seat::all(5) {
        if accusers.contains(&seat) {
            table.does(Say(Accuse(accused)));
        }
        table.does(Pass);
    }
    table
}

fn ann_watched() -> Table {
    let mut table = after_accusing(Table::under(BEN), ANN, &[BEN, CAT, DAN]);
    table.1 = Talk::Skipped;
    table
}

#[test]
fn the_whole_line_shows_and_the_table_talks_before_any_vote() {
    let mut table = at_the_claims(Table::under(BEN), ["save-us", "rats", "rats", "fog", "fog"]);
    assert!(table.night.line.iter().all(|omen| omen.face.is_some()) && table.is_vote_ahead());
    assert_eq!((table.ballot(), table.plague), (Some(&Ballot::Claims), 0));
    assert_eq!(table.all_do([Pass; 5]).ballot(), Some(&Ballot::Talk));
    assert_eq!(table.all_do([Pass; 5]).ballot(), Some(&Ballot::Confidence));
}

#[test]
fn the_table_talks_before_the_first_election_and_a_voter_may_say_why() {
    let mut table = Table::new();
    table.talks().skip_turns().all_do([Say(Trust(CAT)), Because(Ground::Work)]).all_do([Pass; 4]);
    assert!(table.0.has_logged(&Event::Said { seat: ANN, word: Trust(CAT), ground: Some(Ground::Work) }));
    table.does(Vote(CAT)).refuses(Because(Ground::Violence), "such-choice").does(Because(Ground::Record));
    table.all_do([[Vote(CAT), Pass]; 4].concat());
    assert!(table.0.has_logged(&Event::Voted { seat: ANN, candidate: CAT, ground: Some(Ground::Record) }));
}

#[test]
fn a_claim_names_any_card_of_the_line_and_too_many_claims_clash() {
    let mut table = at_the_claims(Table::under(BEN), ["harvest", "fog", "fog", "fog", "rats"]);
    let [harvest, fog, blight] = ["harvest", "fog", "blight"].map(|name| table.face(name));
    table.refuses(Say(Word::Laid(blight)), "such-choice");
    table.all_do([harvest, fog, fog, fog].map(|card| Say(Word::Laid(card))));
    assert!(!table.events().any(|event| matches!(event, Event::Said { .. })), "claims are sealed");
    table.does(Say(Word::Laid(harvest)));
    let clashes: Vec<_> = table.events().filter(|event| matches!(event, Event::Clashed { .. })).collect();
    assert_eq!(clashes, [&Event::Clashed { card: harvest, seats: vec![ANN, EVE], copies: 1 }]);
    let lies =
        Portal::moments(table.0.play()).into_iter().filter(|moment| moment.text.id() == "portal-moment-lied");
    assert_eq!(lies.count(), 1);
}

#[test]
fn only_a_player_who_looked_can_report_it_and_he_may_lie() {
    let mut table = Table::under(BEN);
    table.plays("confession").does(Choice::Aim(Target::Player(DAN))).does(Choice::Agree);
    table.turn_of(BEN).does(Choice::Gaze(CAT));
    let mut table = at_the_talk(table, "quiet-night");
    let (held, is) = (Held { player: CAT, card: table.face("rats") }, Is { player: DAN, role: Role::Madman });
    table.refuses(Say(held), "such-choice").refuses(Say(is), "such-choice").does(Pass);
    table.refuses(Say(Is { player: EVE, role: Role::Madman }), "such-choice");
    table.all_do([Say(held), Say(is), Say(Accuse(DAN)), Because(Ground::Look)]).all_do([Pass; 3]);
    assert!(table.0.has_logged(&Event::Said { seat: BEN, word: is, ground: None }));
    at_the_talk(table, "fog").does(Pass).refuses(Say(held), "such-choice").refuses(Say(is), "such-choice");
}

#[test]
fn more_than_half_of_the_others_set_a_watch_until_the_next_talk_but_never_on_the_saviour() {
    assert!(!after_accusing(Table::under(BEN), ANN, &[BEN, CAT]).is_watched(ANN));
    assert!(!after_accusing(Table::under(BEN), BEN, &[ANN, CAT, DAN, EVE]).is_watched(BEN));
    let table = ann_watched();
    assert!(table.is_watched(ANN));
    let table = after_accusing(table, ANN, &[BEN]);
    assert!(!table.is_watched(ANN) && table.0.has_logged(&Event::Released(ANN)));
}

#[test]
fn a_watched_player_does_no_harm_by_day() {
    let mut table = ann_watched();
    table.put(ANN, IN_EAST, Goods::NONE).stock(EAST, stone(6)).put(CAT, IN_EAST, Goods::NONE);
    table.refuses(build(Modification::Warehouse, false), "freedom");
    table.refuses(Choice::Take { resource: Stone, count: 1 }, "freedom");
    table.fit(EAST, Modification::Cannon).refuses(Choice::Activate(Target::Player(CAT)), "freedom");
    table.fit(EAST, Modification::Bomb).refuses(Choice::Activate(Target::Nothing), "freedom");
    table.rolls([4]).does(Choice::Produce(Destination::Store)).cannot_play("barricade", "freedom");
    let before = table.plague;
    assert_eq!((table.plays("cough").plague, table.store(EAST)), (before, stone(7)));
}

#[test]
fn a_watched_player_lays_a_plague_card_only_if_he_holds_no_other() {
    let mut table = ann_watched();
    let [first, second] = table.skip_turns().players[ANN].grey[..] else { panic!("a hand of two") };
    table.0.arrange_card(first, table.face("rats"), Some(ANN));
    table.0.arrange_card(second, table.face("blight"), Some(ANN));
    table.refuses(Choice::Lay(first), "freedom").clone().does(Choice::Lay(second));
    table.0.arrange_card(second, table.face("outbreak"), Some(ANN));
    table.does(Choice::Lay(first));
}

#[test]
fn a_watched_player_neither_votes_nor_stands() {
    let mut table = ann_watched();
    table.change(|game| game.call_confidence_vote());
    assert_eq!(table.0.play().requests()[0].deciders(), [CAT, DAN, EVE]);
    table.all_do([Depose(true); 3]).refuses(Vote(ANN), "watched-candidate");
    assert_eq!(table.0.play().requests()[0].deciders(), [BEN, CAT, DAN, EVE]);
}

#[test]
fn words_that_were_not_on_offer_are_a_foul() {
    let table = at_the_talk(Table::under(BEN), "fog");
    let unseen = Say(Is { player: BEN, role: Role::Madman });
    for parts in [vec![], vec![Say(Accuse(ANN)), Pass], vec![Say(Accuse(BEN))], vec![unseen, Pass]] {
        let verdict = table.0.game().clone().count(Ballot::Talk, vec![(ANN, parts)], &mut Vec::new());
        assert_eq!(verdict.unwrap_err().seat, ANN);
    }
}

#[test]
fn the_last_two_candidates_for_the_first_election_cannot_be_watched() {
    let mut table = Table::new();
    table.talks().change(|game| {
        for seat in [CAT, DAN, EVE] {
            game.retire(seat, Fate::Dead);
        }
    });
    table.skip_turns().does(Pass).all_do([[Say(Accuse(ANN)), Pass]; 4].concat());
    assert!(!table.is_watched(ANN));
    assert_eq!(table.0.play().requests()[0].deciders(), [ANN, BEN]);
}
