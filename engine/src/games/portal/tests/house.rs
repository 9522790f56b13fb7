//! The house rules that come with the built-in content: the opening, fresh nights, the dead and the toll.

use super::*;
use Choice::{Activate, Aim, Proceed};
use Modification::{Bomb, Cannon, Warehouse};

fn built_in() -> Table {
    let mut table = Table::of(Setup::plain::<Portal>(5), EVE);
    table.elects(BEN);
    table
}

fn kill(table: &mut Table, seats: &[Seat]) {
    table.change(|game| {
        for &seat in seats {
            game.die(seat, Death::Killed, &mut Vec::new());
        }
    });
}

#[test]
fn p13_nothing_is_built_in_round_one() {
    let warehouse = build(Warehouse, false);
    Table::new().put(ANN, IN_EAST, stone(3)).refuses(warehouse, "building-yet");
    Table::of(released(), EVE).put(ANN, IN_EAST, stone(3)).does(warehouse);
}

#[test]
fn p14_recipes_grow_with_the_table_and_shrink_with_each_death() {
    let keystone = |seats| Setup::plain::<Portal>(seats).rules::<Portal>().unwrap().recipe(Part::Keystone);
    assert_eq!([4, 5, 6, 7].map(|seats| keystone(seats).total()), [7, 9, 10, 11]);
    let mut table = built_in();
    assert_eq!(table.recipe(Part::Keystone), stone(6) + Goods::of(Iron, 3));
    kill(&mut table, &[DAN]);
    table.put(ANN, IN_EAST, stone(5)).stock(EAST, Goods::of(Iron, 3));
    table.does(Choice::Build { piece: Piece::Portal(Part::Keystone), carry: false });
}

#[test]
fn p16_cards_stray_into_the_line_and_those_not_laid_are_discarded() {
    let mut table = built_in();
    let kept = table.players[ANN].grey[1];
    table.all_lay("quiet-night");
    assert_eq!((table.night.line.len(), table.players[ANN].grey.len()), (5 + 2, 0));
    assert!(table.pile(Deck::Grey).discards.contains(&crate::Card::Down(kept)));
}

#[test]
fn p16_stray_cards_come_from_the_discards_when_the_deck_is_empty() {
    let mut table = built_in();
    table.change(|game| game.pile_mut(Deck::Grey).cards.clear()).all_lay("fog");
    assert_eq!((table.night.line.len(), table.pile(Deck::Grey).cards.len()), (7, 3));
}

#[test]
fn p31_the_dead_lay_claim_and_accuse_but_do_not_vote() {
    let mut table = Table::under(BEN);
    kill(&mut table, &[DAN]);
    table.talks().all_lay("save-us").does(Proceed);
    assert_eq!(table.night.line.len(), 5);
    for _ in [Ballot::Claims, Ballot::Talk] {
        assert!(table.0.play().requests()[0].deciders().contains(&DAN));
        table.all_do([Choice::Pass; 5]);
    }
    assert_eq!(table.0.play().requests()[0].deciders(), [ANN, CAT, EVE]);
}

#[test]
fn p39_two_dead_revenants_win_it_for_the_madman_and_a_third_death_ends_the_game() {
    let verdict = |dead: &[Seat]| {
        let mut table = built_in();
        kill(table.open().change(|game| game.players[ANN].parts_built = 2), dead);
        assert_eq!(table.ending().is_some(), dead.len() > 2);
        table.change(|game| game.agenda = vec![Task::Unveil]).ending().unwrap().why.id().to_owned()
    };
    assert_eq!(verdict(&[CAT, EVE]), "portal-end-revenants");
    assert_eq!([verdict(&[CAT, DAN]), verdict(&[CAT, DAN, EVE])], ["portal-end-toll"; 2]);
}

#[test]
fn p13_a_cannon_fires_up_to_four_resources_to_a_face_up_workshop() {
    let to = |workshop| Activate(Target::Delivery { workshop, resource: Stone });
    let mut table = built_in();
    table.put(ANN, IN_EAST, stone(2)).stock(EAST, stone(3)).fit(EAST, Cannon);
    table.refuses(to(SOUTH), "such-target").refuses(to(EAST), "such-target");
    assert_eq!(table.clone().stock(WEST, stone(11)).does(to(WEST)).hand(ANN), stone(1));
    table.does(to(WEST));
    assert_eq!((table.store(EAST), table.store(WEST), table.plague), (stone(1), stone(4), 0));
}

#[test]
fn p13_a_bomb_blasts_four_resources_loose() {
    let mut table = built_in();
    table.put(ANN, IN_EAST, Goods::NONE).fit(EAST, Bomb).does(Activate(Target::Nothing));
    assert_eq!((table.store(EAST), table.workshop(EAST).token_broken), (stone(4), true));
}

#[test]
fn p13_a_weapon_kills_on_five_and_not_in_a_turn_of_building() {
    for (weapon, attack) in [(Cannon, Activate(Target::Player(CAT))), (Bomb, Activate(Target::Nothing))] {
        let mut table = built_in();
        table.put(ANN, IN_EAST, stone(3)).put(CAT, IN_EAST, Goods::NONE).does(build(weapon, false));
        table.refuses(attack, "attack-yet").turn_of(ANN);
        let fate = |die| table.clone().rolls([die]).does(attack).players[CAT].fate;
        assert_eq!([4, 5].map(fate), [Fate::Playing, Fate::Dead]);
    }
}

#[test]
fn a_gift_doubles() {
    let mut table = built_in();
    table.put(ANN, 0, stone(1)).plays("gift");
    table.does(Aim(Target::Trade { player: CAT, give: Some(Stone), take: None }));
    assert_eq!((table.hand(ANN), table.hand(CAT)), (Goods::NONE, stone(2)));
}

#[test]
fn barter_exchanges_up_to_two_resources() {
    let mut table = built_in();
    table.cannot_play("barter", "target").put(ANN, 0, stone(3)).plays("barter");
    assert_eq!(
        table.does(Aim(Target::Exchange { give: Stone, take: Iron })).hand(ANN),
        goods(&[Stone, Iron, Iron])
    );
}

#[test]
fn a_lantern_turns_a_workshop_up_or_adds_to_its_store() {
    let mut table = built_in();
    table
        .plays("lantern")
        .does(Aim(Target::Workshop(SOUTH)))
        .plays("lantern")
        .does(Aim(Target::Workshop(EAST)));
    assert!(table.workshop(SOUTH).tokens.is_some());
    assert_eq!((table.store(SOUTH), table.store(EAST)), (Goods::NONE, stone(1)));
}

#[test]
fn a_confession_leaves_the_game_once_it_is_played() {
    let mut table = built_in();
    let (card, _) = table.holding("confession");
    assert_eq!(table.clone().does(Choice::Discard(card)).pile(Deck::Blue).discards.len(), 1);
    assert_eq!(table.plays("confession").pile(Deck::Blue).discards.len(), 0);
}

#[test]
fn options_name_cards_and_roads_as_a_player_sees_them() {
    let mut table = built_in();
    let words = crate::Words::new("en", &[]);
    let (card, _) = table.holding("gift");
    let label = |choice| words.say(&Portal::own_label(table.0.view(ANN), &choice));
    assert_eq!(label(Choice::Discard(card)), "Discard Gift");
    assert_eq!(label(Choice::Move(Cell(14))), "Walk to the road 3 cells before Briar Mill");
}
