//! What the other players are likely to know, and so how soon they will win.
//!
//! For each of a few deals that fit what the bot knows, a solver is given what a rival would have seen.

use crate::deduction::{Cards, Deal, Fact, Holder, Odds, Solver};
use crate::games::manor::{Casebook, Clue, Event, Manor};
use crate::{Seat, View};

/// How many deals each estimate is the mean of.
const DEALS: usize = 4;

pub(super) struct Rivals<'a> {
    pub view: View<'a, Manor>,
    /// The facts that everybody has.
    pub public: &'a Casebook,
    pub odds: &'a Odds,
}

impl Rivals<'_> {
    /// The mean of `measure`, over the number of answers that `rival` may have left after also seeing `card`.
    pub fn expect(&self, rival: Seat, card: Option<Clue>, measure: impl Fn(f32) -> f32) -> f32 {
        let (all, kinds) = (self.odds.deals(), self.view.game.rules.kinds());
        let deals = all.iter().step_by(all.len().div_ceil(DEALS));
        let count = deals.len() as f32;
        let answers = deals.enumerate().map(|(number, deal)| {
            let mut solver = self.evidence(rival, deal, number);
            if let Some(card) = card {
                solver.add(Fact::Holds(Holder::Seat(self.view.seat), card.face()));
            }
            let open = solver.conclude().map_or(Cards::NONE, |known| known.may_hold(Holder::Envelope));
            kinds.iter().map(|&kind| (kind & open).len().max(1) as f32).product()
        });
        answers.map(measure).sum::<f32>() / count
    }

    /// What `rival` would have seen under that deal. `choice` picks among the cards that they may have been shown.
    fn evidence(&self, rival: Seat, deal: &Deal, choice: usize) -> Solver {
        let View { game, seat: me, log, private_log, .. } = self.view;
        let mut solver = self.public.solver();
        let mut seen = deal.of(Holder::Seat(rival));
        if game.players[rival].seen_pool {
            seen |= deal.of(Holder::Pool);
        }
        let one_of = |cards: Cards| cards.into_iter().cycle().skip(choice).take(1).collect::<Cards>();
        let mut asked = Cards::NONE;
        for logged in log {
            match logged.event {
                Event::Rumour { theory, .. } => asked = theory.cards(),
                Event::Showed { seat, ref to } if seat != me && to.contains(&rival) => {
                    let held = deal.of(Holder::Seat(seat)) & asked;
                    if (held & seen).is_empty() {
                        seen |= one_of(held);
                    }
                }
                Event::Glimpsed { seat, of } if seat == rival && of != me => {
                    seen |= one_of(deal.of(Holder::Seat(of)));
                }
                _ => {}
            }
        }
        for logged in private_log {
            if let Event::Exposed { ref to, card, .. } = logged.event
                && to.contains(&rival)
            {
                seen |= card.face().into();
            }
        }
        for holder in game.players.seats().map(Holder::Seat).chain([Holder::Pool]) {
            for card in deal.of(holder) & seen {
                solver.add(Fact::Holds(holder, card));
            }
        }
        solver
    }
}
