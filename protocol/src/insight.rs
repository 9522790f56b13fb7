//! What some seats' secrets show of a game: a player's own seats, or in the audit all that were opened.

mod compose;
mod examine;

pub(crate) use examine::{Examined, Finding};

use crate::MachineId;
use crate::crypto::group::Point;
use crate::crypto::secret::Secret;
use crate::deck::DatedShare;
use crate::ledger::{Heard, Ledger, Listener, Said};
use crate::split;
use crate::step::{Ask, Item};
use std::collections::BTreeMap;
use std::sync::OnceLock;
use waxseal_engine::lockstep::{Decision, Part, Private};
use waxseal_engine::{Face, Handle, Seat};

/// The secrets of some seats.
pub(crate) type Secrets = BTreeMap<Seat, Secret>;

pub(crate) struct Insight {
    insiders: BTreeMap<Seat, Insider>,
    /// This machine and its keeping secret, if it plays.
    keeper: Option<(MachineId, Secret)>,
}

/// One seat, from inside.
struct Insider {
    secret: Secret,
    /// The point that it shares with each seat.
    shared: [OnceLock<Point>; Seat::MOST],
    /// Each card that it knows, with the other seats' shares, by which it can show it.
    cards: BTreeMap<Handle, (Face, Vec<DatedShare>)>,
}

/// What a step told the seats that are known.
#[derive(Default)]
pub(crate) struct News {
    pub private: Vec<(Seat, Private<Vec<Part>>)>,
    /// Seats that a lie has left without what they should have learned.
    pub lost: Vec<Seat>,
}

impl Insider {
    fn shared_with(&self, other: Seat, ledger: &Ledger) -> &Point {
        self.shared[other.index()].get_or_init(|| self.secret.times(ledger.key(other)))
    }
}

impl Insight {
    pub fn new(secrets: &Secrets, keeper: Option<(MachineId, Secret)>) -> Self {
        let insider = |secret: &Secret| Insider {
            secret: secret.clone(),
            shared: Default::default(),
            cards: BTreeMap::new(),
        };
        Self { insiders: secrets.iter().map(|(&seat, secret)| (seat, insider(secret))).collect(), keeper }
    }

    pub fn secret(&self, seat: Seat) -> Option<&Secret> {
        Some(&self.insiders.get(&seat)?.secret)
    }

    pub fn secret_of(&self, listener: Listener) -> Option<&Secret> {
        match listener {
            Listener::Seat(seat) => self.secret(seat),
            Listener::Keeper(machine) => {
                self.keeper.as_ref().filter(|(me, _)| *me == machine).map(|(_, secret)| secret)
            }
        }
    }

    /// The cards that a seat knows.
    pub fn cards(&self, seat: Seat) -> impl Iterator<Item = (Handle, Face)> {
        self.insiders
            .get(&seat)
            .into_iter()
            .flat_map(|insider| &insider.cards)
            .map(|(&card, (face, _))| (card, *face))
    }

    /// This machine's share of the seat's secret.
    pub fn share(&self, ledger: &Ledger, of: Seat) -> Option<Secret> {
        let (me, keeping) = self.keeper.as_ref()?;
        ledger.share(of, *me)?.open(keeping)
    }

    /// The seat's secret, just after a bequest of it to this machine.
    pub fn inheritance(&self, ledger: &Ledger, of: Seat) -> Option<Secret> {
        let (_, keeping) = self.keeper.as_ref()?;
        let given = ledger.delivered.iter().filter(|kept| kept.of == of).map(|kept| kept.open(keeping));
        let shares: Vec<Secret> = given.chain([self.share(ledger, of)]).collect::<Option<_>>()?;
        Some(split::join(shares.iter().map(Secret::scalar)))
            .filter(|secret| secret.point() == *ledger.key(of))
    }

    /// Takes in a whole step, before the ledger plays it.
    pub fn learn(&mut self, ledger: &Ledger, all: &[&Said], examined: &[&Examined]) -> News {
        let mut news = News::default();
        for (at, ask) in (0..).zip(&ledger.asks) {
            for (&seat, insider) in &mut self.insiders {
                let heard = examined
                    .iter()
                    .flat_map(|one| &one.heard)
                    .filter(|(ask, to, _)| (*ask, *to) == (at, seat));
                let heard: Vec<&Heard> = heard.map(|(.., heard)| heard).collect();
                let decision = all.iter().zip(examined).find(|(said, _)| said.seat == seat);
                let decision = decision.and_then(|(_, examined)| examined.decision.as_ref());
                let learned = match ask {
                    Ask::TurnUp { cards } => {
                        insider.see_turned_up(ledger, seat, cards, ledger.answers_to(at, all))
                    }
                    _ => insider.learn(ledger, seat, ask, decision, &heard),
                };
                match learned {
                    Some(learned) => news.private.extend(learned.into_iter().map(|private| (seat, private))),
                    None => news.lost.push(seat),
                }
            }
        }
        news
    }
}

type Learned = Option<Vec<Private<Vec<Part>>>>;

impl Insider {
    fn learn(
        &mut self,
        ledger: &Ledger,
        me: Seat,
        ask: &Ask,
        decision: Option<&Decision>,
        heard: &[&Heard],
    ) -> Learned {
        match (ask, decision, heard) {
            (Ask::Seal { .. }, Some(Decision::Parts(parts)), _) if ask.awaits(me) => {
                Some(vec![Private::Sealed(parts.clone())])
            }
            (Ask::Show { .. }, Some(&Decision::Card(card)), _) if ask.awaits(me) => {
                Some(vec![Private::Showed(card, self.cards.get(&card)?.0)])
            }
            (Ask::Seal { .. } | Ask::Show { .. }, ..) if ask.awaits(me) => None,
            (Ask::Show { seat, to, .. }, _, heard) if to.contains(&me) => {
                let [Heard::Card(card, face, shares)] = heard else { return None };
                let mut others = shares.clone();
                others.remove(me.index());
                self.cards.insert(*card, (*face, others));
                Some(vec![Private::Shown(*seat, *card, *face)])
            }
            (Ask::Look { seat, cards }, _, heard) if *seat == me => {
                let share = |heard: &Heard, nth: usize| {
                    if let Heard::Shares(all) = heard { Some(all[nth]) } else { None }
                };
                let look = |(nth, &card)| {
                    let others = heard.iter().map(|heard| share(heard, nth)).collect::<Option<_>>()?;
                    Some(Private::Saw(card, self.see(ledger, card, others)?))
                };
                cards.iter().enumerate().map(look).collect()
            }
            _ => Some(Vec::new()),
        }
    }

    fn see_turned_up<'a>(
        &mut self,
        ledger: &Ledger,
        me: Seat,
        cards: &[Handle],
        answers: impl Iterator<Item = &'a Item>,
    ) -> Learned {
        let lists =
            answers.filter_map(|item| if let Item::TurnUp(shares) = item { Some(shares) } else { None });
        let lists: Vec<_> = lists.collect();
        for (nth, &card) in cards.iter().enumerate() {
            let mut shares: Vec<_> =
                lists.iter().map(|all| DatedShare::new(ledger.place.step, all[nth])).collect();
            let face = ledger.deck.face(card, shares.iter().map(|dated| dated.share.point))?;
            shares.remove(me.index());
            self.cards.insert(card, (face, shares));
        }
        Some(Vec::new())
    }

    fn see(&mut self, ledger: &Ledger, card: Handle, others: Vec<DatedShare>) -> Option<Face> {
        let face = ledger.deck.face_for(&self.secret, card, &others)?;
        self.cards.insert(card, (face, others));
        Some(face)
    }
}
