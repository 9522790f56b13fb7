//! The facts that the note sheet fills in by itself. They are computed once a step.

use super::super::Scene;
use super::rumours;
use waxseal_engine::games::manor::deduction::{Cards, Conclusions, Fact, Holder};
use waxseal_engine::games::manor::{Casebook, Clue, Insight};
use waxseal_engine::{Game, GameStep, Seat, Text, text};

/// Everything that the viewer has witnessed, with the deductions if the table allows them.
#[derive(Default)]
pub struct Evidence {
    /// The cache key: the step, the seat, the number of open seats and the translated title.
    of: Option<(GameStep, Option<Seat>, usize, String)>,
    pub(super) deduces: bool,
    /// Each holder, with its name.
    pub(super) columns: Vec<(Holder, Text)>,
    pub(super) rows: Vec<Row>,
    /// The card that was seen last.
    pub(super) latest: Option<Clue>,
    pub rumours: Vec<rumours::Entry>,
    /// When each open seat could first have known the answer. It is empty until the game ends.
    pub insights: Vec<(Seat, Option<Insight>)>,
}

pub(super) struct Row {
    pub clue: Clue,
    pub name: String,
    /// Where the card is, if that is known.
    pub holder: Option<Holder>,
    pub cells: Vec<Cell>,
}

pub(super) struct Cell {
    pub key: (Holder, Clue),
    pub entry: Option<Entry>,
    /// How many of the holder's unexplained shows this card could have been.
    pub shows: usize,
    pub label: String,
    pub explanation: String,
}

/// What is known of one card and one holder.
#[derive(Clone, Copy)]
pub(super) struct Entry {
    pub holds: bool,
    /// Whether the entry was deduced rather than seen.
    pub deduced: bool,
}

impl Evidence {
    pub fn update(&mut self, scene: &Scene<'_>) {
        let (game, me) = (scene.game(), scene.me());
        let title = scene.say(&text!("manor-notes"));
        let of = Some((scene.play().steps(), me.map(|view| view.seat), scene.views().count(), title));
        if self.of == of {
            return;
        }
        let mut book = Casebook::new(game);
        book.read(scene.play().log(), me.map_or(&[], |view| view.private_log));
        let deduces = game.round() > 0 && (game.assisted() || scene.is_replay());
        let conclusions = if deduces { book.conclude().ok() } else { None };
        let mut facts = book.facts().to_vec();
        let latest = facts.iter().rev().find_map(|fact| match *fact {
            Fact::Holds(holder, card) if Some(holder) != me.map(|view| Holder::Seat(view.seat)) => {
                Clue::of(card)
            }
            _ => None,
        });
        if (scene.is_open() && game.round() > 0) || game.solution().is_some() {
            let hands = game.players().each().map(|(seat, player)| (Holder::Seat(seat), &player.hand[..]));
            for (holder, cards) in
                hands.chain([(Holder::Pool, game.pool()), (Holder::Envelope, game.envelope())])
            {
                facts.extend(cards.iter().filter_map(|&card| Some(Fact::Holds(holder, scene.face(card)?))));
            }
        }

        let hands = game
            .players()
            .seats()
            .map(|seat| (Holder::Seat(seat), text!("plain", text = seat), game.hand_size()));
        let left_over = game.rules().clues().count() - 3 - game.hand_size() * game.players().len();
        let pool = (left_over > 0).then(|| (Holder::Pool, text!("manor-pool"), left_over));
        let holders = hands.chain(pool).chain([(Holder::Envelope, text!("manor-envelope"), 3)]);
        let columns: Vec<Column> = holders
            .map(|(holder, name, size)| Column::new(holder, name, size, &facts, conclusions.as_ref()))
            .collect();
        let row = |clue: Clue| {
            let cells: Vec<Cell> = columns.iter().map(|column| column.cell(scene, clue)).collect();
            let holder =
                cells.iter().find(|cell| cell.entry.is_some_and(|entry| entry.holds)).map(|cell| cell.key.0);
            Row { clue, name: scene.say(&game.rules().name(clue)), holder, cells }
        };
        let insights = match game.solution() {
            Some(_) => scene.views().map(|view| (view.seat, Insight::of(view))).collect(),
            None => Vec::new(),
        };
        *self = Self {
            of,
            deduces,
            latest,
            rows: game.rules().clues().map(row).collect(),
            columns: columns.into_iter().map(|column| (column.holder, column.name)).collect(),
            rumours: rumours::read(scene),
            insights,
        };
    }

    pub fn holder_of(&self, clue: Clue) -> Option<Holder> {
        self.rows.iter().find(|row| row.clue == clue)?.holder
    }
}

/// What is known of one holder.
struct Column {
    holder: Holder,
    name: Text,
    seen: Cards,
    /// The cards that the holder passed on, or that were seen elsewhere.
    lacked: Cards,
    /// Whether all its cards have been seen.
    is_whole: bool,
    /// The cards that it must hold and those that it may hold, if the sheet deduces.
    follows: Option<(Cards, Cards)>,
    /// The rumours that it answered and that none of its known cards explains.
    shows: Vec<Cards>,
}

impl Column {
    fn new(
        holder: Holder,
        name: Text,
        size: usize,
        facts: &[Fact],
        conclusions: Option<&Conclusions>,
    ) -> Self {
        let (mut seen, mut lacked, mut shows) = (Cards::NONE, Cards::NONE, Vec::new());
        for fact in facts {
            match *fact {
                Fact::Holds(by, card) if by == holder => seen |= card.into(),
                Fact::Holds(_, card) => lacked |= card.into(),
                Fact::HoldsNone(by, cards) if by == holder => lacked |= cards,
                Fact::HoldsAny(by, cards) if by == holder && !shows.contains(&cards) => shows.push(cards),
                _ => {}
            }
        }
        let follows =
            conclusions.map(|conclusions| (conclusions.holds(holder), conclusions.may_hold(holder)));
        let held = seen | follows.map_or(Cards::NONE, |(must, _)| must);
        shows.retain(|&cards| (cards & held).is_empty());
        Self { holder, name, seen, lacked, is_whole: seen.len() == size, follows, shows }
    }

    fn cell(&self, scene: &Scene<'_>, clue: Clue) -> Cell {
        let (rules, card) = (scene.game().rules(), clue.face());
        let entry = if self.is_whole || (self.seen | self.lacked).contains(card) {
            Some(Entry { holds: self.seen.contains(card), deduced: false })
        } else {
            let settled = self.follows.filter(|(must, may)| must.contains(card) || !may.contains(card));
            settled.map(|(must, _)| Entry { holds: must.contains(card), deduced: true })
        };
        let names = |cards: Cards| -> Vec<Text> {
            cards.into_iter().filter_map(Clue::of).map(|clue| rules.name(clue)).collect()
        };
        let shows = self.shows.iter().filter(|cards| entry.is_none() && cards.contains(card));
        let shows: Vec<String> =
            shows.map(|&cards| scene.say(&text!("manor-cell-showed", cards = names(cards)))).collect();
        let explanation = match entry {
            Some(Entry { holds, deduced: true }) => scene.say(&text!("manor-cell-follows", holds = holds)),
            Some(Entry { holds, .. }) => scene.say(&text!("manor-cell-seen", holds = holds)),
            None if shows.is_empty() => scene.say(&text!("manor-cell-open")),
            None => shows.join("\n"),
        };
        let label = scene.say(&text!("manor-cell", card = rules.name(clue), holder = self.name.clone()));
        Cell { key: (self.holder, clue), entry, shows: shows.len(), label, explanation }
    }
}
