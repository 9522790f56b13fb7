//! The public log, sorted by night and by player.

use super::Scene;
use waxseal_engine::games::portal::{Event, Piece, Word};
use waxseal_engine::{Face, PerSeat, Seat};

/// What one player said and voted in one round.
#[derive(Default)]
pub struct Entry<'a> {
    pub claim: Option<Face>,
    pub clashed: bool,
    /// His reports, and then his accusation or his trust.
    pub remarks: Vec<&'a Event>,
    pub votes: Vec<&'a Event>,
}

/// One round's night, talk and votes. The first election counts with round 1.
pub struct Round<'a> {
    pub number: u32,
    /// The grey cards that are turned up, each with whether it is cancelled.
    pub line: Vec<(Face, bool)>,
    pub red: Option<Face>,
    pub entries: PerSeat<Entry<'a>>,
    pub clashes: Vec<&'a Event>,
    /// What came of the talk and the votes, and who died.
    pub outcomes: Vec<&'a Event>,
}

/// What the table knows of one player, over the whole game.
#[derive(Default)]
pub struct Dossier {
    pub claims: Vec<(Face, bool)>,
    pub parts: u8,
    pub attacks: u8,
}

pub struct Chronicle<'a> {
    pub rounds: Vec<Round<'a>>,
    pub dossiers: PerSeat<Dossier>,
}

impl<'a> Chronicle<'a> {
    pub fn of(scene: &Scene<'a>) -> Self {
        let seats = scene.game().players().len();
        let blank = |number| {
            let (line, red, clashes, outcomes) = Default::default();
            Round { number, line, red, entries: PerSeat::new(seats, |_| Entry::default()), clashes, outcomes }
        };
        let (mut rounds, mut dossiers) = (Vec::new(), PerSeat::new(seats, |_| Dossier::default()));
        let (mut round, mut number) = (blank(1), 1);
        for logged in scene.play().log() {
            match logged.event {
                Event::Round(next) => number = next,
                Event::Turn(_) if number != round.number => {
                    rounds.push(std::mem::replace(&mut round, blank(number)))
                }
                Event::Built { seat, piece: Piece::Portal(_), .. } => dossiers[seat].parts += 1,
                Event::Attacked { seat, .. } => dossiers[seat].attacks += 1,
                ref event => round.note(event),
            }
        }
        rounds.push(round);
        rounds.retain(|round| {
            !(round.line.is_empty()
                && round.outcomes.is_empty()
                && round.entries.iter().all(|entry| entry.remarks.is_empty()))
        });
        for (seat, entry) in rounds.iter().flat_map(|round| round.entries.each()) {
            dossiers[seat].claims.extend(entry.claim.map(|card| (card, entry.clashed)));
        }
        Self { rounds, dossiers }
    }

    /// A player's entry in the latest round that has any.
    pub fn latest(&self, seat: Seat) -> Option<&Entry<'a>> {
        self.rounds.last().map(|round| &round.entries[seat])
    }
}

impl<'a> Round<'a> {
    fn note(&mut self, event: &'a Event) {
        match *event {
            Event::Line(ref cards) => self.line = cards.iter().map(|&card| (card, false)).collect(),
            Event::Omen { place, card, cancelled } => match self.line.get_mut(usize::from(place)) {
                Some(known) => *known = (card, cancelled),
                None => self.line.push((card, cancelled)),
            },
            Event::Destruction { card, .. } => self.red = Some(card),
            Event::Said { seat, word: Word::Laid(card), .. } => self.entries[seat].claim = Some(card),
            Event::Said { seat, .. } => self.entries[seat].remarks.push(event),
            Event::Voted { seat, .. } | Event::Judged { seat, .. } => self.entries[seat].votes.push(event),
            Event::Clashed { ref seats, .. } => {
                for &seat in seats {
                    self.entries[seat].clashed = true;
                }
                self.clashes.push(event);
            }
            Event::Watched { .. } | Event::Verdict { .. } | Event::Elected(_) | Event::Died { .. } => {
                self.outcomes.push(event)
            }
            _ => {}
        }
    }

    /// The cards of the line that nobody has claimed.
    pub fn unclaimed(&self) -> Vec<Face> {
        let mut cards: Vec<Face> = self.line.iter().map(|&(card, _)| card).collect();
        for claim in self.entries.iter().filter_map(|entry| entry.claim) {
            if let Some(at) = cards.iter().position(|&card| card == claim) {
                cards.remove(at);
            }
        }
        cards
    }
}
