//! What one screen gets does not depend on another seat's secrets.

use super::*;
use serde_json::Value;
use waxseal_engine::Skill;
use waxseal_node::PersonView;

/// What had happened by one decision of a game.
struct Moment {
    /// All that the rules let Ann know, and Bo.
    known: [Value; 2],
    /// The length and plaintext of each reply since the last moment, to Ann and to the TV.
    replies: [Vec<(usize, Vec<String>)>; 2],
    bos_page: Value,
}

/// How Bo's play differs from a bot's.
#[derive(Clone, Copy, Default)]
struct Variant {
    /// How far down its list each of his choices is moved, but for a decision's first.
    shift: usize,
    makes_notes: bool,
}

fn decide(rig: &Rig, person: &PersonView, shift: usize) -> Option<()> {
    let table = person.table()?;
    let (seat, step, play) = (table.seat?, table.prompt?, &*table.play);
    let (mut agent, mut picks) = (play.agent(seat, Skill::Easy, [1; 32]), Vec::new());
    while let count @ 1.. = play.offers(seat, &picks).unwrap().len() {
        // A novice's first choice is her card, which is shown. Her path follows.
        let pick = agent.pick(play, &picks).unwrap();
        picks.push(if picks.is_empty() { pick } else { (pick + shift) % count });
    }
    rig.node.send(Command::Act(person.id, Action::Decide { step, picks }));
    Some(())
}

/// Plays the start of a game, with the same keys and seeds each time.
fn play(hosting: &Hosting, variant: Variant) -> Vec<Moment> {
    let rig = Rig::hosting(hosting.clone());
    let (mut ann, mut bo, mut tv) = (seated(&rig, "Ann"), seated(&rig, "Bo"), rig.phone(Role::Tv));
    tv.connect().unwrap();
    start(&rig, &mut [&mut ann, &mut bo]);
    let mut moments = Vec::new();
    for number in 0..8 {
        rig.pass(Duration::from_secs(1));
        if variant.makes_notes {
            let cells = bo.page.controls().into_iter().filter(|control| control["unlit"] == true);
            bo.send(cells.take(1).map(|cell| bo.page.press(cell)).collect()).unwrap();
        }
        for phone in [&mut bo, &mut ann, &mut tv] {
            phone.send(Vec::new()).unwrap();
            // Whole frames are compared too, and not only changes.
            if number % 2 == 0 {
                phone.connect().unwrap();
            }
        }
        let [anns, bos] = ["Ann", "Bo"].map(|name| guest(&rig, name).view);
        let tables = [&anns, &bos].map(|person| person.table().unwrap());
        moments.push(Moment {
            known: tables.map(|table| table.play.view_json(table.seat.unwrap(), &[])),
            replies: [&mut ann, &mut tv].map(|phone| std::mem::take(&mut phone.replies)),
            bos_page: bo.page.0.clone(),
        });
        let owners = rig.node.snapshot().owner.clone();
        [(bos, variant.shift), (anns, 0), (owners, 0)]
            .iter()
            .find_map(|(who, shift)| decide(&rig, who, *shift));
    }
    moments
}

/// Checks that Ann and the TV get the same for as long as the rules tell her the same, and returns those moments.
fn compare<'a>(one: &'a [Moment], other: &'a [Moment]) -> Vec<(&'a Moment, &'a Moment)> {
    let alike: Vec<_> = one.iter().zip(other).take_while(|(a, b)| a.known[0] == b.known[0]).collect();
    for (a, b) in &alike {
        assert_eq!(a.replies, b.replies);
    }
    alike
}

#[test]
fn the_secret_path_of_one_seat_changes_nothing_that_the_others_get() {
    let options = [("guards".to_owned(), "0".to_owned())].into_iter().collect();
    let hosting = Hosting { options, ..Hosting::new(games::find("cloister").unwrap(), 3) };
    // Some paths are heard or seen, and then the games differ in public too.
    let (mut games, mut was_hidden) = (Vec::<Vec<Moment>>::new(), false);
    while !was_hidden {
        assert!(games.len() < 8, "no two games differed in a secret alone");
        let game = play(&hosting, Variant { shift: games.len(), ..Variant::default() });
        let alike: Vec<_> = games.iter().flat_map(|earlier| compare(earlier, &game)).collect();
        was_hidden = alike.iter().any(|(a, b)| a.known[1] != b.known[1] && a.bos_page != b.bos_page);
        games.push(game);
    }
}

#[test]
fn the_notes_of_one_seat_change_nothing_that_the_others_get() {
    let hosting = Hosting::new(games::find("manor").unwrap(), 3);
    let [one, other] = [false, true].map(|makes_notes| play(&hosting, Variant { makes_notes, shift: 0 }));
    let alike = compare(&one, &other);
    assert!(alike.len() == one.len() && alike.iter().any(|(a, b)| a.bos_page != b.bos_page));
}
