use super::*;
use crate::BotRng;
use rand::seq::{IndexedRandom, SliceRandom};

/// For each card, its holder.
type Deal = Vec<Holder>;

struct Deck {
    kinds: Vec<Cards>,
    hands: Vec<usize>,
}

impl Deck {
    fn new(kinds: &[u16], hands: &[usize]) -> Self {
        let mut faces = (0..).map(Face);
        Self {
            kinds: kinds.iter().map(|&size| faces.by_ref().take(size.into()).collect()).collect(),
            hands: hands.to_vec(),
        }
    }

    fn cards(&self) -> impl Iterator<Item = Face> + Clone {
        self.kinds.iter().copied().flatten()
    }

    fn holders(&self) -> Vec<Holder> {
        Seat::all(self.hands.len()).map(Holder::Seat).chain([Holder::Pool, Holder::Envelope]).collect()
    }

    fn solver(&self) -> Solver {
        Solver::new(&self.kinds, &self.hands).unwrap()
    }

    /// By brute force: every way to give each card a holder, less those that are no deal.
    fn every_deal(&self) -> Vec<Deal> {
        let count = |deal: &Deal, holder, among: Cards| (held(deal, holder) & among).len();
        let hands = || Seat::all(self.hands.len()).map(Holder::Seat).zip(&self.hands);
        let deck = self.cards().collect();
        let mut deals = vec![Vec::new()];
        for _ in self.cards() {
            let longer =
                |deal: Deal| self.holders().into_iter().map(move |holder| [&deal[..], &[holder]].concat());
            deals = deals.into_iter().flat_map(longer).collect();
            deals.retain(|deal| hands().all(|(seat, &size)| count(deal, seat, deck) <= size));
            deals.retain(|deal| self.kinds.iter().all(|&kind| count(deal, Holder::Envelope, kind) <= 1));
        }
        deals.retain(|deal| hands().all(|(seat, &size)| count(deal, seat, deck) == size));
        deals.retain(|deal| count(deal, Holder::Envelope, deck) == self.kinds.len());
        deals
    }

    fn any_deal(&self, rng: &mut BotRng) -> Deal {
        let answer = self.one_of_each(rng);
        let mut rest: Vec<Face> = self.cards().filter(|&card| !answer.contains(card)).collect();
        rest.shuffle(&mut rng.0);
        let seats =
            Seat::all(self.hands.len()).flat_map(|seat| vec![Holder::Seat(seat); self.hands[seat.index()]]);
        let mut deal = vec![Holder::Envelope; self.cards().count()];
        for (card, holder) in rest.into_iter().zip(seats.chain(std::iter::repeat(Holder::Pool))) {
            deal[card.index()] = holder;
        }
        deal
    }

    fn one_of_each(&self, rng: &mut BotRng) -> Cards {
        self.kinds.iter().map(|kind| kind.into_iter().nth(rng.random_range(0..kind.len())).unwrap()).collect()
    }

    fn any_fact(&self, rng: &mut BotRng) -> Fact {
        let (holder, cards) = (*self.holders().choose(&mut rng.0).unwrap(), self.one_of_each(rng));
        match rng.random_range(0..10) {
            0 => Fact::Holds(holder, cards.into_iter().nth(rng.random_range(0..cards.len())).unwrap()),
            1 | 2 => Fact::HoldsNone(holder, cards),
            3 => Fact::NotTheAnswer(cards),
            _ => Fact::HoldsAny(holder, cards),
        }
    }

    fn true_fact(&self, deal: &Deal, rng: &mut BotRng) -> Fact {
        std::iter::repeat_with(|| self.any_fact(rng)).find(|&fact| fits(deal, fact)).unwrap()
    }
}

fn held(deal: &Deal, holder: Holder) -> Cards {
    (0..).map(Face).zip(deal).filter(|&(_, &at)| at == holder).map(|(card, _)| card).collect()
}

fn fits(deal: &Deal, fact: Fact) -> bool {
    let any = |cards: Cards, holder| cards.into_iter().any(|card| deal[card.index()] == holder);
    match fact {
        Fact::Holds(holder, card) => deal[card.index()] == holder,
        Fact::HoldsNone(holder, cards) => !any(cards, holder),
        Fact::HoldsAny(holder, cards) => any(cards, holder),
        Fact::NotTheAnswer(cards) => cards.into_iter().any(|card| deal[card.index()] != Holder::Envelope),
    }
}

#[test]
fn it_concludes_just_what_brute_force_does() {
    let mut rng = BotRng::seeded(0);
    let (mut solved, mut contradicted) = (0, 0);
    for deck in
        [Deck::new(&[3, 3, 2], &[2, 2, 1]), Deck::new(&[4, 3], &[1, 2]), Deck::new(&[2, 2, 2, 2], &[0, 1, 2])]
    {
        let every = deck.every_deal();
        for game in 0..60 {
            let (mut solver, mut deals, truth) = (deck.solver(), every.clone(), deck.any_deal(&mut rng));
            for _ in 0..16 {
                let fact =
                    if game % 3 == 0 { deck.any_fact(&mut rng) } else { deck.true_fact(&truth, &mut rng) };
                solver.add(fact);
                deals.retain(|deal| fits(deal, fact));
                if rng.random() {
                    continue;
                }
                assert_eq!(solver.conclude().is_err(), deals.is_empty());
                let Ok(conclusions) = solver.conclude() else { break };
                for holder in deck.holders() {
                    let hands = || deals.iter().map(|deal| held(deal, holder));
                    assert_eq!(Some(conclusions.may_hold(holder)), hands().reduce(|a, b| a | b));
                    assert_eq!(Some(conclusions.holds(holder)), hands().reduce(|a, b| a & b));
                }
                let answer = held(&deals[0], Holder::Envelope);
                let certain = deals.iter().all(|deal| held(deal, Holder::Envelope) == answer);
                assert_eq!(conclusions.answer(), certain.then_some(answer));
                solved += usize::from(certain);
            }
            contradicted += usize::from(deals.is_empty());
        }
    }
    assert!(solved > 50 && contradicted > 20, "{solved} solved, {contradicted} contradicted");
}

#[test]
fn it_sees_what_follows_only_from_the_size_of_a_hand() {
    let you = Holder::Seat(Seat(1));
    let mut solver = Deck::new(&[6, 6], &[4, 2, 4]).solver();
    solver.add(Fact::HoldsAny(you, [0, 6].map(Face).into()));
    solver.add(Fact::HoldsAny(you, [1, 7].map(Face).into()));
    assert_eq!(solver.conclude().unwrap().may_hold(you), [0, 1, 6, 7].map(Face).into());
}

#[test]
fn the_odds_are_near_those_of_brute_force() {
    let mut rng = BotRng::seeded(0);
    let deck = Deck::new(&[3, 3, 2], &[2, 2]);
    let every = deck.every_deal();
    for _ in 0..6 {
        let (mut solver, mut deals, truth) = (deck.solver(), every.clone(), deck.any_deal(&mut rng));
        for _ in 0..4 {
            let fact = deck.true_fact(&truth, &mut rng);
            solver.add(fact);
            deals.retain(|deal| fits(deal, fact));
        }
        let odds = solver.odds(4000, &mut rng).unwrap();
        for (holder, card) in
            deck.holders().into_iter().flat_map(|holder| deck.cards().map(move |card| (holder, card)))
        {
            let exact =
                deals.iter().filter(|deal| deal[card.index()] == holder).count() as f32 / deals.len() as f32;
            let estimate = odds.of(holder, card);
            assert!((estimate - exact).abs() < 0.08, "{holder:?} {card:?}: {estimate} for {exact}");
            assert_eq!((estimate == 0.0, estimate == 1.0), (exact == 0.0, exact == 1.0));
        }
    }
}

#[test]
fn the_largest_deck_is_solved() {
    let mut rng = BotRng::seeded(0);
    for deck in [Deck::new(&[9; 4], &[4; 7]), Deck::new(&[12; 3], &[11; 3])] {
        let (mut solver, truth) = (deck.solver(), deck.any_deal(&mut rng));
        let solved = (0..100).any(|_| {
            for _ in 0..20 {
                solver.add(deck.true_fact(&truth, &mut rng));
            }
            let conclusions = solver.conclude().unwrap();
            assert!(deck.cards().all(|card| conclusions.may_hold(truth[card.index()]).contains(card)));
            conclusions.answer() == Some(held(&truth, Holder::Envelope))
        });
        assert!(solved);
    }
}

#[test]
fn a_deck_past_the_limits_is_refused() {
    let refusal = |deck: Deck| Solver::new(&deck.kinds, &deck.hands).unwrap_err();
    assert_eq!(refusal(Deck::new(&[], &[])), DeckError::Kinds);
    assert_eq!(refusal(Deck::new(&[2; 5], &[1])), DeckError::Kinds);
    assert_eq!(refusal(Deck::new(&[37], &[1])), DeckError::TooManyCards);
    assert_eq!(refusal(Deck::new(&[2, 0], &[1])), DeckError::Overlap);
    assert_eq!(refusal(Deck { kinds: vec![Face(0).into(); 2], hands: Vec::new() }), DeckError::Overlap);
    assert_eq!(refusal(Deck::new(&[20], &[1; 8])), DeckError::Hands);
    assert_eq!(refusal(Deck::new(&[3, 3], &[2, usize::MAX])), DeckError::TooFewCards);
}

#[test]
fn a_fact_about_a_seat_or_card_that_does_not_exist_is_a_contradiction() {
    for (holder, card) in [(Holder::Seat(Seat(2)), 0), (Holder::Seat(Seat(200)), 0), (Holder::Pool, 500)] {
        let mut solver = Deck::new(&[3, 3], &[1, 1]).solver();
        solver.add(Fact::Holds(holder, Face(card)));
        assert_eq!(solver.conclude(), Err(Contradiction));
    }
}
