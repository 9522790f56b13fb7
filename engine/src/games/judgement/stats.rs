//! What a simulation measures.

use super::{CHAPTERS, Event, Judgement, Phase};
use crate::{Play, Seat, Stats};

pub(super) fn sample(play: &Play<Judgement>, stats: &mut Stats) {
    let game = play.game();
    let Phase::Over { winner, .. } = game.phase else { return };
    let events = || play.log().iter().map(|logged| &logged.event);

    // A figure that never becomes certain counts as later than any that does.
    let certain = |seat| game.identified_after(seat).unwrap_or(CHAPTERS + 1) as f64;
    stats.median("identified_after", game.players.seats().map(certain));
    stats.share_by("wins_by_figure", game.players.seats().map(|seat| (key(game, seat), seat == winner)));

    let namers = game.players.iter().filter(|player| player.naming().is_some());
    stats.share("names_right", namers.map(|player| player.naming().and_then(|n| n.figure) == player.figure));
    let bets = events().filter_map(|event| match event {
        Event::Bet { streak, .. } => Some(*streak > 0),
        _ => None,
    });
    stats.share("bets_won", bets);
    let came_back = events().find_map(|event| match event {
        Event::Trailing { seats } => Some(seats.contains(&winner)),
        _ => None,
    });
    stats.share("comebacks", came_back);
}

/// The key of the seat's figure. It follows the set's index if another set has the same key.
fn key(game: &Judgement, seat: Seat) -> String {
    let player = &game.players[seat];
    let (Some(set), Some(figure)) = (player.set, player.figure) else { return String::new() };
    let key = &game.chosen_set(seat).figures[figure.index()].key;
    let all = game.content.sets.iter().flat_map(|set| &set.figures);
    match all.filter(|other| other.key == *key).count() {
        1 => key.clone(),
        _ => format!("{}/{key}", set.index()),
    }
}
