//! What a simulation counts.

use super::{Cloister, Event};
use crate::{Game, Play, Stats};

pub(super) fn sample(play: &Play<Cloister>, stats: &mut Stats) {
    let game = play.game();
    let winners = game.ending().map(|ending| ending.winners).unwrap_or_default();
    let won = |seat| winners.contains(&seat);

    let wishes = game.novices.iter().filter_map(|novice| {
        let wish = play.view(novice.seat)?.secrets.errand.as_ref()?.wish;
        let name = game.convent.wish(wish).name.as_written();
        Some((name.strip_prefix("@cloister-wish-").unwrap_or(name), won(novice.seat)))
    });
    stats.share_by("wins_by_wish", wishes);
    stats.share_by(
        "wins_by_cell",
        game.novices.iter().map(|novice| (novice.cell.to_string(), won(novice.seat))),
    );
    for (field, caught) in [("wins_after_a_catch", true), ("wins_without_a_catch", false)] {
        let novices = game.novices.iter().filter(|novice| (novice.catches > 0) == caught);
        stats.share(field, novices.map(|novice| won(novice.seat)));
    }

    let routes = play.log().iter().filter_map(|logged| match logged.event {
        Event::Route { route, .. } => Some(route.0),
        _ => None,
    });
    // It makes no difference which guard takes which route.
    let mut opening: Vec<u8> = routes.take(2).collect();
    opening.sort_unstable();
    stats.commonest("commonest_opening", [format!("{opening:?}")]);
}
