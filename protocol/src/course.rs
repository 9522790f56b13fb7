//! A game as one party follows it: the ledger, and what its secrets show.

use crate::chain::Link;
use crate::crypto::secret::Secret;
use crate::fault::Lie;
use crate::insight::{Examined, Insight, Secrets};
use crate::ledger::{Ledger, Said};
use crate::message::Message;
use crate::terms::Table;
use crate::{MachineId, TermsError};
use std::sync::Arc;
use waxseal_engine::lockstep::Resolution;
use waxseal_engine::{Foul, Seat};

pub(crate) struct Course {
    pub ledger: Ledger,
    pub insight: Insight,
}

/// A message that has passed the public checks.
#[derive(Clone, Debug)]
pub(crate) struct Taken {
    pub message: Message,
    pub said: Said,
    pub examined: Examined,
}

/// How far a message is trusted.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Trust {
    /// Its public checks have been made before, or its proofs were made here.
    pub checked: bool,
    /// This machine signed it.
    pub own: bool,
}

impl Trust {
    pub const NONE: Trust = Trust { checked: false, own: false };
}

/// A step that has been played.
pub(crate) struct Played {
    pub link: Link,
    /// What it gave the game, if that has moved on.
    pub resolution: Option<Resolution>,
    /// The seats whose secrets can no longer be followed, because of a lie.
    pub lost: Vec<Seat>,
}

impl Course {
    pub fn new(
        table: Arc<Table>,
        secrets: &Secrets,
        keeper: Option<(MachineId, Secret)>,
    ) -> Result<Self, TermsError> {
        let known: Vec<Seat> = secrets.keys().copied().collect();
        Ok(Self { ledger: Ledger::new(table, &known)?, insight: Insight::new(secrets, keeper) })
    }

    /// Reads and checks a message that this step expects.
    pub fn take(&self, message: Message, trust: Trust) -> Result<Taken, Lie> {
        let said = self.ledger.read(&message)?;
        if !trust.checked {
            self.ledger.check(&said)?;
        }
        let examined = self.insight.examine(&self.ledger, &said, trust.own);
        Ok(Taken { message, said, examined })
    }

    /// Plays a step, from the message of each awaited seat in seat order.
    pub fn play(&mut self, step: &[Taken]) -> Result<Played, Foul> {
        let messages: Vec<_> = step.iter().map(|taken| taken.message.clone()).collect();
        let said: Vec<_> = step.iter().map(|taken| &taken.said).collect();
        let examined: Vec<_> = step.iter().map(|taken| &taken.examined).collect();
        let news = self.insight.learn(&self.ledger, &said, &examined);
        let liars = step.iter().filter(|taken| taken.examined.finding.is_some()).map(|taken| taken.said.seat);
        let mut lost = news.lost;
        lost.extend(liars);
        lost.iter().for_each(|&seat| self.ledger.play.forget(seat));
        let (link, resolution) = self.ledger.advance(&messages, &said, news.private)?;
        Ok(Played { link, resolution, lost })
    }
}
