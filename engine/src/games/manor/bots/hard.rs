//! The `hard` bot. It deduces all that follows, and guesses what its rivals have deduced.

use super::plan::{Plan, drawing};
use super::rivals::Rivals;
use super::theories::Theories;
use super::{accusing, best};
use crate::games::manor::{Casebook, Choice, Clue, Event, Manor, Phase};
use crate::{Bot, BotRng, Seat, View};

#[derive(Default)]
pub(super) struct Hard {
    /// Its own evidence, and the part of it that everybody has.
    books: Option<[Casebook; 2]>,
    theories: Option<Theories>,
}

impl Bot<Manor> for Hard {
    fn choose(
        &mut self,
        view: View<'_, Manor>,
        picked: &[Choice],
        options: &[Choice],
        rng: &mut BotRng,
    ) -> usize {
        match view.game.phase() {
            _ if options.len() == 1 => return 0,
            Phase::Cast(_) => return rng.below(options.len()),
            Phase::Offer(_) => {
                return best(
                    options,
                    rng,
                    |choice| if choice == Choice::Draw { drawing(view.game) } else { 0.0 },
                );
            }
            _ => {}
        }
        let [own, public] = self.books.get_or_insert_with(|| [(); 2].map(|()| Casebook::new(view.game)));
        public.read(view.log, &[]);
        if own.read(view.log, view.private_log) || self.theories.is_none() {
            self.theories = Theories::of(own, public, view, rng);
        }
        let Some(theories) = &self.theories else {
            // Somebody has lied, so the facts fit no deal. What it saw for itself is still true.
            return super::easy::Easy.choose(view, picked, options, rng);
        };
        let plan = Plan::new(view, theories);
        match view.game.phase() {
            Phase::Accuse => {
                let accuses = !picked.is_empty() || plan.daring() > 0.0;
                best(options, rng, |choice| accusing(choice, accuses.then_some(theories.guess)))
            }
            Phase::Show(_) => {
                let rivals = Rivals { view, public, odds: &theories.odds };
                best(options, rng, |choice| match choice {
                    Choice::Show(card) => -giveaway(&rivals, card),
                    _ => 0.0,
                })
            }
            _ => best(options, rng, |choice| plan.worth(choice)),
        }
    }
}

/// The cost of showing a card: how near the answer it leaves its viewers, and more if they have not seen it.
/// A card that many have seen costs a little less, and a room a little more, since rooms are hardest to ask about.
fn giveaway(rivals: &Rivals<'_>, shown: Clue) -> f32 {
    let View { game, private_log, .. } = rivals.view;
    let mut seen = [false; Seat::MOST];
    for logged in private_log {
        if let Event::Exposed { ref to, card, .. } = logged.event
            && card == shown
        {
            for seat in to {
                seen[seat.index()] = true;
            }
        }
    }
    let known_to = seen.iter().filter(|&&seen| seen).count();
    let news = 1.0 + [0.0, 0.0, 0.1][shown.kind()] - 0.05 * known_to as f32;
    let cost = |&viewer: &Seat| {
        let doubt = rivals.expect(viewer, Some(shown), f32::ln);
        if seen[viewer.index()] { -doubt } else { news - doubt }
    };
    game.asking.iter().flat_map(|asking| &asking.viewers).map(cost).sum()
}
