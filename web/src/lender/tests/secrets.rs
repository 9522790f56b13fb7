//! What one screen gets does not depend on another seat's secrets.

use super::*;
use serde_json::Value;
use waxseal_engine::Skill;
use waxseal_node::PersonView;

/// What had happened by one decision of a game.
struct Moment {
    /// All that the rules let Ann know.
    known: Value,
    step: u64,
    /// The length and plaintext of each reply since the last moment, to Ann and to the TV.
    replies: [Vec<(usize, Vec<String>)>; 2],
    /// What Bo knows, and what his screen shows.
    secrets: [Value; 2],
}

/// Decides as a bot would. With `differently`, the last pick that has a choice is another.
fn decide(rig: &Rig, person: &PersonView, differently: bool) -> Option<()> {
    let table = person.table()?;
    let (seat, step, play) = (table.seat?, table.prompt?, &*table.play);
    let mut picks = play.agent(seat, Skill::Easy, [1; 32]).decide(play);
    let count = |picks: &[usize]| play.offers(seat, picks).unwrap().len();
    if differently && let Some(at) = (0..picks.len()).rfind(|&at| count(&picks[..at]) > 1) {
        picks[at] = (picks[at] + 1) % count(&picks[..at]);
        picks.truncate(at + 1);
        while count(&picks) > 0 {
            picks.push(0);
        }
    }
    rig.node.send(Command::Act(person.id, Action::Decide { step, picks }));
    Some(())
}

/// Plays the start of a game. The two kinds of game differ only in Bo's notes and moves.
fn play(game: &str, seats: usize, differently: bool) -> Vec<Moment> {
    let bots = vec![Skill::Easy; seats - 3];
    let rig = Rig::hosting(Hosting { bots, ..Hosting::new(games::find(game).unwrap(), seats) });
    let (mut ann, mut bo, mut tv) = (seated(&rig, "Ann"), seated(&rig, "Bo"), rig.phone(Role::Tv));
    tv.connect().unwrap();
    start(&rig, &mut [&mut ann, &mut bo]);

    let mut moments = Vec::new();
    for number in 0..8 {
        rig.pass(Duration::from_secs(1));
        if differently {
            let taps = bo
                .page
                .controls()
                .into_iter()
                .filter(|control| control["legal"] == true && control["unlit"] == true);
            bo.send(taps.take(1).map(|control| bo.page.press(control)).collect()).unwrap();
        }
        for phone in [&mut bo, &mut ann, &mut tv] {
            // A whole frame is compared too, and not only changes.
            if number % 4 == 3 { phone.connect() } else { phone.send(Vec::new()) }.unwrap();
        }
        let people = [guest(&rig, "Bo").view, guest(&rig, "Ann").view, rig.node.snapshot().owner.clone()];
        let known = |person: &PersonView| {
            person.table().map(|table| table.play.view_json(table.seat.unwrap(), &[])).unwrap()
        };
        moments.push(Moment {
            known: known(&people[1]),
            step: people[1].table().unwrap().play.steps().0.into(),
            replies: [&mut ann, &mut tv].map(|phone| std::mem::take(&mut phone.replies)),
            secrets: [known(&people[0]), bo.page.0.clone()],
        });
        people.iter().find_map(|person| decide(&rig, person, differently && person.name == "Bo"));
    }
    moments
}

#[test]
fn two_games_that_differ_in_the_secrets_of_one_seat_send_the_others_the_same() {
    let mut kept = [0; 2];
    for game in games::all().iter().map(|game| game.info()) {
        let seats = usize::max(3, *game.seats.start());
        let [one, other] = [false, true].map(|differently| play(game.id, seats, differently));
        for (one, other) in
            one.iter().zip(&other).take_while(|(a, b)| (&a.known, a.step) == (&b.known, b.step))
        {
            assert_eq!(one.replies, other.replies, "{} at step {}", game.id, one.step);
            for (kind, count) in kept.iter_mut().enumerate() {
                *count += usize::from(one.secrets[kind] != other.secrets[kind]);
            }
            eprintln!("{} {} {kept:?}", game.id, one.step);
        }
    }
    assert!(!kept.contains(&0), "the games never differed in a secret alone: {kept:?}");
}
