use super::*;
use crate::testing::sample_advert;
use crate::wire::{Advert, Hello};

#[test]
fn a_table_says_who_must_update() {
    let newest = GAMBLE.info().rules_version;
    for (game, rules_version, wire, compatibility) in [
        ("gamble", newest, 0, Compatibility::Same),
        ("gamble", newest - 1, 0, Compatibility::Same),
        ("gamble", newest + 1, 0, Compatibility::Newer),
        ("chess", 1, 0, Compatibility::Newer),
        ("gamble", newest, 1, Compatibility::Newer),
        ("gamble", newest, -1, Compatibility::Older),
    ] {
        let (mut lan, [ann]) = friends(["Ann"]);
        let (other, advert) =
            (lan.add_scripted(ann), Advert { game: game.to_owned(), rules_version, ..sample_advert("T") });
        let mut hello = Hello { advert: Some(advert), ..Hello::new(Endpoint::default()) };
        hello.version.wire = hello.version.wire.saturating_add_signed(wire);
        lan.say_hello(other, ann, &hello);
        let table = lan.until(ann, |snapshot| snapshot.nearby.first().cloned());
        assert_eq!(table.compatibility, compatibility, "{game} {rules_version} {wire}");
        lan.send(ann, Command::Join(Joining::new(Target::Nearby(table.id))));
        match compatibility {
            Compatibility::Same => assert!(matches!(lan.answers(other)[..], [Frame::Join(_)])),
            Compatibility::Older => assert_eq!(lan.notice(ann), Notice::HostMustUpdate(table.version)),
            Compatibility::Newer => assert_eq!(lan.notice(ann), Notice::YouMustUpdate(table.version)),
        }
    }
}

#[test]
fn a_game_of_old_rules_is_finished_under_them_and_its_rematch_has_the_new() {
    let (mut lan, [ann]) = friends(["Ann"]);
    let hosting = Hosting { bots: vec![Skill::Easy], ..Hosting::new(GAMBLE, 2) };
    let (name, title) = (names::name("Ann").unwrap(), names::title("Old").unwrap());
    let lobby =
        crate::lobby::LobbyState::new(&hosting, title, name, lan[ann].identity().member([1; 32])).unwrap();
    let mut terms = lobby.terms(GAMBLE.info());
    (terms.rules_version, terms.content) = (1, GAMBLE.info().built_in_content(1).to_owned());
    let (id, mut journal) = (terms.id(), Vec::new());
    waxseal_protocol::Machine::start(&[GAMBLE], terms, &lan[ann].identity(), [2; 32])
        .unwrap()
        .flush(&mut journal)
        .unwrap();
    lan[ann]
        .storage
        .replace(&std::path::Path::new(ROOT).join(format!("games/{id}.journal")), &journal)
        .unwrap();

    lan.send(ann, Command::Resume(id));
    assert!(!lan.table(ann, |_| true).own_content);
    let old = lan.play_out(&[ann]);
    lan.send(ann, Action::Again(None).into());
    assert!(!lan.table(ann, |table| table.id != id).own_content);
    let new = lan.play_out(&[ann]);
    assert_eq!(
        [old, new].map(|finish| (finish.audit.verdict, finish.audit.terms.rules_version)),
        [(Verdict::Fair, 1), (Verdict::Fair, 2)]
    );
}
