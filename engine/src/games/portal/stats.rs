//! The figures that a simulation gives for this game.

use super::{Deck, Event, Modification, Piece, Portal, Word};
use crate::{Play, Seat, Stats};

pub(super) fn sample(play: &Play<Portal>, stats: &mut Stats) {
    let game = play.game();
    let events = || play.log().iter().map(|logged| &logged.event);
    let won = game.outcome().is_some_and(|ending| ending.side == Some(super::MADMAN));
    let (mut round, mut first_saviour) = (0, None);
    let (mut parts, mut verdicts) = (Vec::new(), Vec::new());
    // For each round, the seats that decide something in it.
    let mut busy: Vec<[bool; Seat::MOST]> = Vec::new();
    // For each kind of blue card, how many were discarded and how many were played.
    let mut shed = vec![[0; 2]; game.rules.faces(Deck::Blue).count()];
    for event in events() {
        match *event {
            Event::Round(number) => {
                round = number;
                busy.push([false; Seat::MOST]);
            }
            Event::Turn(seat) | Event::Silent(seat) | Event::Said { seat, .. } | Event::Laid { seat, .. } => {
                busy[round as usize - 1][seat.index()] = true;
            }
            Event::Elected(seat) => first_saviour = first_saviour.or(Some(seat)),
            Event::Verdict { deposed, .. } => verdicts.push(deposed),
            Event::Built { piece: Piece::Portal(_), .. } => parts.push(round),
            Event::Discarded { card, .. } => shed[card.index()][0] += 1,
            Event::Played { card, .. } => shed[card.index()][1] += 1,
            _ => {}
        }
    }

    stats.share("madman_wins_if_first_saviour", (first_saviour == game.madman).then_some(won));
    stats.share("votes_that_depose", verdicts);
    stats.share("idle_rounds", busy.iter().flat_map(|seats| &seats[..game.players.len()]).map(|busy| !busy));
    stats.median("last_part_at", parts.get(3).map(|&built| f64::from(built) / f64::from(round)));
    let fates = game.rules.faces(Deck::Blue).zip(shed).flat_map(|(card, [discarded, played])| {
        let name = game.rules.design(card).name.as_written();
        let key = name.strip_prefix("@portal-card-").unwrap_or(name);
        (0..discarded + played).map(move |copy| (key, copy < played))
    });
    stats.share_by("cards_played", fates);
    let is_built =
        |wanted| events().any(|event| matches!(*event, Event::Built { piece, .. } if piece == wanted));
    stats
        .share_by("built", Modification::ALL.map(Piece::Workshop).map(|piece| (piece.id(), is_built(piece))));
    stats.share("portal_opens", [game.is_open()]);
    stats.mean("deaths", [events().filter(|event| matches!(event, Event::Died { .. })).count() as u32]);
    stats.mean("clashes", [events().filter(|event| matches!(event, Event::Clashed { .. })).count() as u32]);
    let accused = events().filter_map(|event| match *event {
        Event::Said { seat, word: Word::Accuse(accused), .. } if Some(seat) != game.madman => Some(accused),
        _ => None,
    });
    stats.share("accusations_that_are_right", accused.map(|accused| Some(accused) == game.madman));
}
