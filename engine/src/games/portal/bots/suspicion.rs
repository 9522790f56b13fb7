//! Who has behaved like the Madman.
//!
//! Each piece of evidence is a weight: the logarithm of how much likelier the Madman is to leave it than a
//! Revenant. A player's weights add up, and all the sums together give each player's share of the suspicion.

use super::omen::{Rank, omen_value};
use crate::games::portal::{Cause, Death, Deck, Effect, Event, Ground, Piece, Portal, Role, Word};
use crate::{Face, GameStep, Seat, View};

/// The most turns that an honest Saviour needs to fetch a part, or to set one.
const PATIENCE: u8 = 3;
/// The weight against each of several players, of whom one must have lied.
pub(super) const CLASH: f32 = 3.0;
/// The least weight that an `easy` bot notices.
const BLATANT: f32 = 0.7;
const CERTAIN: f32 = 12.0;
/// The weight of a standing accusation. It is small, since the accuser has mostly seen the same things.
const HEARSAY: f32 = 0.2;

/// How likely each seat is to be the Madman's.
#[derive(Clone, Copy)]
pub(super) struct Shares([f32; Seat::MOST]);

impl Shares {
    /// The shares that these weights give. A seat with no weight has none.
    pub fn of_weights(seats: usize, weight: impl Fn(Seat) -> Option<f32>) -> Self {
        let mut odds = [0.0; Seat::MOST];
        for seat in Seat::all(seats) {
            odds[seat.index()] = weight(seat).map_or(0.0, |weight| weight.clamp(-30.0, 30.0).exp());
        }
        let sum: f32 = odds.iter().sum();
        Self(odds.map(|odds| odds / sum))
    }

    pub fn of(&self, seat: Seat) -> f32 {
        self.0[seat.index()]
    }
}

/// What has been noted of one player.
#[derive(Clone, Default)]
struct Dossier {
    /// The public evidence, by what it rests on.
    marks: Vec<(Ground, f32)>,
    total: f32,
    /// The evidence that this seat alone has.
    clues: f32,
    /// What he said of others in the last talk.
    stance: Option<Word>,
    drew_grey: bool,
    is_watched: bool,
    is_gone: bool,
    was_gazed_at: bool,
    claim: Option<Face>,
    /// The turns that he has begun since the Portal opened.
    turns_to_leave: u8,
}

/// The evidence against each player, from the log. The Madman reads his own here too.
#[derive(Default)]
pub(super) struct Suspicion {
    /// Whether it weighs only what nobody could miss.
    is_naive: bool,
    read: usize,
    read_private: usize,
    dossiers: [Dossier; Seat::MOST],
    saviour: Option<Seat>,
    /// Whose turn it was last.
    actor: Option<Seat>,
    is_open: bool,
    /// The Portal modifications that are built but not set.
    under_way: u8,
    /// The turns that the Saviour has begun since he last moved one of them on.
    idle_turns: u8,
}

impl Suspicion {
    pub fn new(is_naive: bool) -> Self {
        Self { is_naive, ..Self::default() }
    }

    pub fn catch_up(&mut self, view: View<'_, Portal>) {
        if self.read > view.log.len() || self.read_private > view.private_log.len() {
            *self = Self::new(self.is_naive);
        }
        for logged in &view.log[self.read..] {
            self.follow(&logged.event);
            self.weigh_talk(view, logged.step, &logged.event);
            if let Some((seat, ground, weight)) = self.weigh_deed(view.game, &logged.event) {
                self.mark(seat, ground, weight);
            }
        }
        for logged in &view.private_log[self.read_private..] {
            if let Event::Unmasked { of, role, .. } = logged.event {
                self.dossiers[of.index()].clues += if role == Role::Madman { CERTAIN } else { -CERTAIN };
            }
        }
        (self.read, self.read_private) = (view.log.len(), view.private_log.len());
    }

    fn mark(&mut self, seat: Seat, ground: Ground, weight: f32) {
        if self.is_naive && weight.abs() < BLATANT {
            return;
        }
        let dossier = &mut self.dossiers[seat.index()];
        dossier.total += weight;
        match dossier.marks.iter_mut().find(|(known, _)| *known == ground) {
            Some((_, sum)) => *sum += weight,
            None => dossier.marks.push((ground, weight)),
        }
    }

    /// Keeps track of what later evidence depends on.
    fn follow(&mut self, event: &Event) {
        match *event {
            Event::Round(_) => {
                for dossier in &mut self.dossiers {
                    (dossier.drew_grey, dossier.was_gazed_at, dossier.claim) = (false, false, None);
                }
            }
            Event::Elected(seat) => (self.saviour, self.idle_turns) = (Some(seat), 0),
            Event::Turn(seat) => {
                self.actor = Some(seat);
                self.idle_turns += u8::from(self.saviour == Some(seat) && self.under_way > 0);
                self.dossiers[seat.index()].turns_to_leave += u8::from(self.is_open);
            }
            Event::Built { piece: Piece::Portal(_), .. } => self.under_way += 1,
            Event::PickedUp { piece: Piece::Portal(_), .. } => self.idle_turns = 0,
            Event::Set { .. } => (self.under_way, self.idle_turns) = (self.under_way.saturating_sub(1), 0),
            Event::Opened => self.is_open = true,
            Event::DrewExtra { seat, deck: Deck::Grey } => self.dossiers[seat.index()].drew_grey = true,
            Event::Gazed { at, .. } => self.dossiers[at.index()].was_gazed_at = true,
            Event::Watched { seat, .. } => self.dossiers[seat.index()].is_watched = true,
            Event::Released(seat) => self.dossiers[seat.index()].is_watched = false,
            Event::Left(seat) | Event::Died { seat, .. } => self.dossiers[seat.index()].is_gone = true,
            _ => {}
        }
    }

    fn weigh_talk(&mut self, view: View<'_, Portal>, step: GameStep, event: &Event) {
        let rules = &view.game.rules;
        // Nobody who wants the Portal open keeps a better card than he lays. A vote may be wanted or not.
        let is_perverse = |held: Face, laid: Face| {
            let [held, laid] = [held, laid].map(|card| rules.effect(card));
            let gap = omen_value(held) - omen_value(laid);
            held != Effect::SaveUs && laid != Effect::SaveUs && omen_value(laid) < 0 && gap > 40
        };
        match *event {
            Event::Said { seat, word: Word::Laid(card), .. } => {
                let dossier = &mut self.dossiers[seat.index()];
                dossier.claim = Some(card);
                let mut known = view.private_log.iter().rev().filter(|logged| logged.step <= step);
                let glimpse = |event: &Event| match *event {
                    Event::Glimpsed { saviour, of, card } if of == seat => Some((saviour, card)),
                    _ => None,
                };
                if dossier.was_gazed_at
                    && !dossier.is_watched
                    && let Some((gazer, held)) = known.find_map(|logged| glimpse(&logged.event))
                    && gazer == view.seat
                    && is_perverse(held, card)
                {
                    dossier.clues += 1.0;
                }
                if !dossier.is_watched {
                    let weight = Rank::of(rules, card, self.hand(seat)).odds().ln();
                    self.mark(seat, Ground::Nights, weight);
                }
            }
            Event::Silent(seat) if Self::follows_the_line(view, step) => self.mark(seat, Ground::Story, 1.0),
            Event::Silent(seat) => self.dossiers[seat.index()].stance = None,
            Event::Clashed { ref seats, .. } => {
                for &seat in seats {
                    self.mark(seat, Ground::Story, CLASH);
                }
            }
            Event::Said { seat, word: Word::Held { player, card }, .. } => {
                let dossier = &self.dossiers[player.index()];
                if !dossier.is_watched && dossier.claim.is_some_and(|laid| is_perverse(card, laid)) {
                    self.mark(player, Ground::Look, CLASH - 1.0);
                    self.mark(seat, Ground::Story, CLASH - 1.5);
                }
            }
            // There is one Madman. So a player who is cleared is a Revenant, even if the Madman clears him.
            Event::Said { word: Word::Is { player, role: Role::Revenant }, .. } => {
                self.mark(player, Ground::Look, -CLASH);
            }
            Event::Said { seat, word: Word::Is { player, role: Role::Madman }, .. } => {
                self.mark(player, Ground::Look, CLASH + 2.0);
                self.mark(seat, Ground::Story, CLASH + 1.0);
            }
            Event::Said { seat, word, .. } => self.dossiers[seat.index()].stance = Some(word),
            _ => {}
        }
    }

    /// Whether a silence in that step stands in place of a claim. The claims follow the line at once.
    fn follows_the_line(view: View<'_, Portal>, step: GameStep) -> bool {
        let earlier = view.log[..view.log.partition_point(|logged| logged.step < step)].last();
        earlier.is_some_and(|logged| matches!(logged.event, Event::Line(_)))
    }

    fn weigh_deed(&self, game: &Portal, event: &Event) -> Option<(Seat, Ground, f32)> {
        Some(match *event {
            Event::Turn(seat) if self.saviour == Some(seat) && self.idle_turns > PATIENCE => {
                (seat, Ground::Delay, 1.0)
            }
            Event::Turn(seat)
                if self.saviour != Some(seat) && self.dossiers[seat.index()].turns_to_leave > 2 =>
            {
                (seat, Ground::Delay, 1.0)
            }
            Event::Built { seat, piece: Piece::Portal(_), .. } => (seat, Ground::Work, -0.15),
            Event::Aimed { seat, card, .. } if game.rules.deck_of(card) == Some(Deck::Blue) => {
                let design = game.rules.design(card);
                match design.effect {
                    // Anybody can be stuck with one of these.
                    Effect::Plague { .. } if design.binding => (seat, Ground::Deeds, 0.6),
                    _ if design.binding => (seat, Ground::Deeds, 0.2),
                    effect if effect.is_harmful() => (seat, Ground::Deeds, 1.2),
                    Effect::Toil { .. }
                    | Effect::Prospect { .. }
                    | Effect::Mend { .. }
                    | Effect::Give { .. } => (seat, Ground::Work, -0.05),
                    Effect::Cure { .. } | Effect::Unmask => (seat, Ground::Record, -0.2),
                    _ => return None,
                }
            }
            Event::Ruled { saviour, card, agreed: false }
                if matches!(game.rules.effect(card), Effect::Cure { .. } | Effect::Unmask) =>
            {
                (saviour, Ground::Deeds, 1.5)
            }
            Event::Plague {
                cause: Cause::Haste(seat) | Cause::Waste(seat) | Cause::Idleness(seat), ..
            } => (seat, Ground::Deeds, 1.2),
            Event::Plague { cause: Cause::Machine(_) | Cause::Toil, .. } => {
                (self.actor?, Ground::Deeds, 0.15)
            }
            Event::Paved { saviour, .. } => (saviour, Ground::Delay, 0.4),
            Event::Attacked { seat, victim, .. } if self.public(game).of(victim) < 0.5 => {
                (seat, Ground::Violence, 3.5)
            }
            Event::Died { seat, death: Death::Plague } => {
                let shares = self.public(game);
                let saviour = self.saviour?;
                let spared = game
                    .players
                    .seats()
                    .filter(|&other| other != saviour && !self.dossiers[other.index()].is_gone);
                let most = spared.map(|other| shares.of(other)).fold(0.0, f32::max);
                (saviour, Ground::Deeds, if most > shares.of(seat) + 0.3 { 1.0 } else { 0.0 })
            }
            _ => return None,
        })
    }

    /// The weight of all that is public against a player.
    pub fn weight(&self, seat: Seat) -> f32 {
        let said = |word| self.dossiers.iter().filter(|dossier| dossier.stance == Some(word)).count() as f32;
        self.dossiers[seat.index()].total
            + HEARSAY * (said(Word::Accuse(seat)) - said(Word::Trust(seat)) / 2.0)
    }

    /// The weight of what this seat alone has seen.
    pub fn clues(&self, seat: Seat) -> f32 {
        self.dossiers[seat.index()].clues
    }

    /// The shares as a spectator would have them.
    pub fn public(&self, game: &Portal) -> Shares {
        Shares::of_weights(game.players.len(), |seat| Some(self.weight(seat)))
    }

    /// What speaks most against a player, or most for him.
    pub fn ground(&self, seat: Seat, against: bool) -> Option<Ground> {
        let sign = if against { 1.0 } else { -1.0 };
        let marks = self.dossiers[seat.index()].marks.iter().map(|&(ground, weight)| (ground, sign * weight));
        let (ground, weight) = marks.max_by(|one, other| one.1.total_cmp(&other.1))?;
        (weight > 0.1).then_some(if !against && ground == Ground::Nights { Ground::Record } else { ground })
    }

    /// How many grey cards a player has to pick from tonight.
    pub fn hand(&self, seat: Seat) -> i32 {
        2 + i32::from(self.dossiers[seat.index()].drew_grey)
    }

    pub fn was_gazed_at(&self, seat: Seat) -> bool {
        self.dossiers[seat.index()].was_gazed_at
    }

    pub fn claim(&self, seat: Seat) -> Option<Face> {
        self.dossiers[seat.index()].claim
    }

    /// Whether a player has had a turn since the Portal opened.
    pub fn could_have_left(&self, seat: Seat) -> bool {
        self.dossiers[seat.index()].turns_to_leave > 0
    }

    /// Whether the Saviour can lose this turn and still seem honest.
    pub fn has_patience(&self) -> bool {
        self.idle_turns == 1
    }
}
