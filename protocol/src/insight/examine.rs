//! The checks on a message that need the secret of its seat, or of a seat that it whispers to.

use super::Insight;
use crate::FaultKind::{FalseClaim, IllegalMove, NotDerived};
use crate::crypto::group::Point;
use crate::crypto::secret::Secret;
use crate::fault::Lie;
use crate::ledger::{Heard, Ledger, Listener, Said, Whisper};
use crate::step::{Ask, Context, Item};
use waxseal_engine::Seat;
use waxseal_engine::lockstep::Decision;

/// What the secrets that are known show of one message.
#[derive(Clone, Debug, Default)]
pub(crate) struct Examined {
    /// What it whispered to each known seat, with the number of the ask.
    pub heard: Vec<(u32, Seat, Heard)>,
    /// What its seat decided, if that seat is known.
    pub decision: Option<Decision>,
    /// The first lie in it.
    pub finding: Option<Finding>,
}

/// A lie, and what shows it.
#[derive(Clone, Debug)]
pub(crate) struct Finding {
    pub lie: Lie,
    /// Whose secret it takes to see it.
    pub witness: Listener,
    /// Which of the message's whispers it is in, if it was whispered to the witness.
    pub whisper: Option<u32>,
}

impl Insight {
    /// A machine's `own` messages are read, but not judged.
    pub fn examine(&self, ledger: &Ledger, said: &Said, own: bool) -> Examined {
        let mut examined = Examined::default();
        let mut findings = Vec::new();
        for (index, whisper) in (0..).zip(ledger.whispers(said)) {
            let Some((shared, witness)) = self.overhear(ledger, &whisper, own) else { continue };
            match (whisper.read(ledger, &shared), whisper.to) {
                (Ok(heard), Listener::Seat(to)) => examined.heard.push((whisper.context.ask, to, heard)),
                (Ok(_), Listener::Keeper(_)) => {}
                (Err(lie), to) => {
                    findings.push(Finding { lie, witness, whisper: (witness == to).then_some(index) })
                }
            }
        }
        if let Some(secret) = self.secret(said.seat) {
            for (context, ask, item) in ledger.answers(said) {
                if ask.is_decision() {
                    examined.decision = decision(secret, context, ask, item);
                }
                if !own && let Err(lie) = review(ledger, secret, context, item, examined.decision.as_ref()) {
                    findings.push(Finding { lie, witness: Listener::Seat(said.seat), whisper: None });
                }
            }
        }
        examined.finding = findings.into_iter().next();
        examined
    }

    /// The point that opens a whisper, and whose secret gave it.
    fn overhear(&self, ledger: &Ledger, whisper: &Whisper<'_>, own: bool) -> Option<(Point, Listener)> {
        let sender = whisper.context.seat;
        match whisper.to {
            // At set-up, a bad share is refused and blames nobody.
            Listener::Keeper(_) if !ledger.started => None,
            Listener::Keeper(_) => {
                Some((self.secret_of(whisper.to)?.times(&whisper.sender_key(ledger)), whisper.to))
            }
            Listener::Seat(viewer) => {
                let as_viewer = self
                    .insiders
                    .get(&viewer)
                    .map(|insider| (*insider.shared_with(sender, ledger), whisper.to));
                let as_sender = || {
                    Some((*self.insiders.get(&sender)?.shared_with(viewer, ledger), Listener::Seat(sender)))
                };
                as_viewer.or_else(|| if own { None } else { as_sender() })
            }
        }
    }
}

/// Nothing, for a seal or a show that the secret does not give.
fn decision(secret: &Secret, context: Context, ask: &Ask, item: &Item) -> Option<Decision> {
    match (ask, item) {
        (_, Item::Choose(index)) => Some(Decision::Index(*index)),
        (_, Item::Seal(seal)) => seal.read(secret, context).map(Decision::Parts),
        (Ask::Show { among, .. }, Item::Show(show)) => show.card(secret, context, among).map(Decision::Card),
        _ => None,
    }
}

/// Holds an item to its seat's secret, and to the rules.
fn review(
    ledger: &Ledger,
    secret: &Secret,
    context: Context,
    item: &Item,
    decision: Option<&Decision>,
) -> Result<(), Lie> {
    let seat = context.seat;
    match item {
        Item::Key(_, dice) => NotDerived.unless(*dice == ledger.roll(0).commit(secret, seat)),
        Item::Roll(dice) => NotDerived.unless(*dice == ledger.roll(context.ask).release(secret, seat)),
        Item::Shuffle(shuffle) => {
            NotDerived.unless(ledger.deck.is_mix(&ledger.pile(context), secret, &shuffle.cards))
        }
        Item::Choose(_) | Item::Seal(_) | Item::Show(_) => {
            let decision = decision.ok_or(NotDerived)?;
            IllegalMove
                .given(ledger.play.knows(seat).then(|| ledger.play.review_decision(seat, decision)).flatten())
        }
        Item::Claim(answer) => FalseClaim.given(ledger.play.review_answer(seat, answer)),
        _ => Ok(()),
    }
}
