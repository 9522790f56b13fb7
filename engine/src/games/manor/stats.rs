//! What a simulation measures.

use super::{Downfall, Event, Manor};
use crate::{PerSeat, Play, Stats};

pub(super) fn sample(play: &Play<Manor>, stats: &mut Stats) {
    let game = play.game();
    let mut rumours = PerSeat::new(game.players.len(), |_| 0);
    let mut looked = PerSeat::new(game.players.len(), |_| false);
    let mut looked_early = PerSeat::new(game.players.len(), |_| false);
    let mut keepers = 0;
    for logged in play.log() {
        match logged.event {
            Event::Peered { seat } => looked[seat] = true,
            Event::Rumour { seat, .. } => {
                rumours[seat] += 1;
                looked_early[seat] = looked[seat];
            }
            Event::Played { .. } => keepers += 1,
            _ => {}
        }
    }
    let players = || game.players.each();
    stats.mean("rumours_a_player", rumours.each().map(|(_, &count)| count));
    stats.mean("keepers_played", [keepers]);
    stats.share("last_clock", [players().any(|(_, player)| player.out == Some(Downfall::Clock))]);
    stats.share("wrong_accusation", [players().any(|(_, player)| player.out == Some(Downfall::Accusation))]);
    stats.share("pool_before_a_rumour", looked_early.each().map(|(_, &looked)| looked));
    let won = players().filter_map(|(seat, player)| Some((player.suspect?, game.winner == Some(seat))));
    stats.share_by("wins_by_power", won.map(|(suspect, won)| (game.rules.power(suspect).id(), won)));
}
