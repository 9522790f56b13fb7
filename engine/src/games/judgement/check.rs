//! Checks that content is playable, and that its texts fit on their cards.

use super::limits::{DILEMMA, FIGURES, LEAST_DIFFERENCES, LINE, MOST_MOVED, NAME, PORTRAIT, QUESTIONS};
use super::{CHAPTERS, Content, Effect, Figure, Numbers, Question, Reply, Set};
use crate::content::{Label, Mistake};
use crate::{Text, text};
use std::ops::RangeInclusive;

/// There is one set for each seat of the largest table, since no two players share a set.
const SETS: usize = 4;
const TURN_CARDS: RangeInclusive<usize> = 1..=60;
const MOST_TURN_CARDS_USED: usize = 20;
const MOST_COINS: u8 = 200;
const MOST_SUPPORTERS: u8 = 60;
/// The most points that a name wins or loses.
const MOST_WAGERED: usize = 30;

impl Content {
    pub(super) fn checked(mut self) -> Result<Self, Mistake> {
        Mistake::unless(self.sets.len() == SETS, "sets", text!("judgement-wants-sets", sets = SETS))?;
        count(self.turn_cards.len(), TURN_CARDS, "turn_cards", text!("judgement-wants-turn-cards"))?;
        self.numbers.check(self.turn_cards.len(), self.pack(true).count())?;
        for (at, set) in self.sets.iter_mut().enumerate() {
            set.check(&format!("sets[{at}]"))?;
        }
        distinct(&self.sets, |set| &set.name, "sets", "name")?;
        for (at, card) in self.turn_cards.iter().enumerate() {
            fits(&card.name, NAME, format!("turn_cards[{at}].name"))?;
            fits(&card.story, LINE, format!("turn_cards[{at}].story"))?;
            within_limits(card.then, &format!("turn_cards[{at}].then"))?;
        }
        Ok(self)
    }
}

impl Numbers {
    fn check(&self, turn_cards: usize, comebacks: usize) -> Result<(), Mistake> {
        let within = |value: u8, range: RangeInclusive<usize>, key: &str| {
            let expected = text!("content-number", least = *range.start(), most = *range.end());
            Mistake::unless(range.contains(&value.into()), format!("numbers.{key}"), expected)
        };
        let (coins, supporters) = (usize::from(self.coins), usize::from(self.supporters));
        within(self.coins, 1..=MOST_COINS.into(), "coins")?;
        within(self.supporters, 0..=MOST_SUPPORTERS.into(), "supporters")?;
        within(self.starting_coins, 0..=(coins - 1) / SETS, "starting_coins")
            .map_err(|mistake| mistake.because(text!("judgement-wants-coin-left")))?;
        within(self.starting_supporters, 0..=supporters / SETS, "starting_supporters")
            .map_err(|mistake| mistake.because(text!("judgement-wants-enough")))?;
        within(self.supporter_price, 1..=20, "supporter_price")?;
        let others = turn_cards - comebacks;
        Mistake::unless(others > 0, "turn_cards", text!("judgement-wants-plain-turn-card"))?;
        let most = comebacks.min(usize::from(self.turn_cards_used).saturating_sub(1));
        within(self.comeback_cards_used, 0..=most, "comeback_cards_used")
            .map_err(|mistake| mistake.because(text!("judgement-wants-few-comebacks")))?;
        let most = (others + usize::from(self.comeback_cards_used)).min(MOST_TURN_CARDS_USED);
        within(self.turn_cards_used, 1..=most, "turn_cards_used")
            .map_err(|mistake| mistake.because(text!("judgement-wants-few-turn-cards")))?;
        count(
            self.naming_points.len(),
            1..=CHAPTERS + 1,
            "numbers.naming_points",
            text!("judgement-wants-numbers"),
        )?;
        let mut most = MOST_WAGERED;
        for (at, &points) in self.naming_points.iter().enumerate() {
            within(points, 0..=most, &format!("naming_points[{at}]")).map_err(|mistake| {
                if at == 0 { mistake } else { mistake.because(text!("judgement-wants-falling-points")) }
            })?;
            most = points.into();
        }
        within(self.wrong_name_costs, 0..=MOST_WAGERED, "wrong_name_costs")?;
        within(self.winning_streak, 1..=9, "winning_streak")
    }
}

impl Set {
    fn check(&mut self, set: &str) -> Result<(), Mistake> {
        fits(&self.name, NAME, format!("{set}.name"))?;
        fits(&self.blurb, LINE, format!("{set}.blurb"))?;
        fits(&self.power.name, NAME, format!("{set}.power.name"))?;
        let expected = text!("content-number", least = 0, most = MOST_MOVED);
        Mistake::unless(self.power.coins <= MOST_MOVED, format!("{set}.power.coins"), expected)?;

        let figures = format!("{set}.figures");
        count(self.figures.len(), FIGURES, &figures, text!("judgement-wants-figures"))?;
        for (at, figure) in self.figures.iter_mut().enumerate() {
            let length = figure.key.chars().count();
            Mistake::unless_within(
                length,
                1..=NAME,
                format!("{figures}[{at}].key"),
                text!("content-characters"),
            )?;
            fits(&figure.name, NAME, format!("{figures}[{at}].name"))?;
            fits(&figure.epithet, NAME, format!("{figures}[{at}].epithet"))?;
            fits(&figure.portrait, PORTRAIT, format!("{figures}[{at}].portrait"))?;
            figure.look.drop_repeats();
        }
        distinct(&self.figures, |figure| &figure.key, &figures, "key")?;
        distinct(&self.figures, |figure| &figure.name, &figures, "name")?;

        count(
            self.questions.len(),
            QUESTIONS,
            &format!("{set}.questions"),
            text!("judgement-wants-questions"),
        )?;
        for (at, question) in self.questions.iter_mut().enumerate() {
            question.check(&self.figures, &format!("{set}.questions[{at}]"))?;
        }
        self.check_differences(&figures)
    }

    fn check_differences(&self, figures: &str) -> Result<(), Mistake> {
        for (later, figure) in self.figures.iter().enumerate() {
            for (earlier, other) in self.figures[..later].iter().enumerate() {
                let differ = self.questions.iter().filter(|q| q.replies[earlier] != q.replies[later]).count();
                let [one, other] = [&other.key, &figure.key].map(|key| format!("{key:?}"));
                let expected = text!(
                    "judgement-wants-differences",
                    one = one,
                    other = other,
                    least = LEAST_DIFFERENCES,
                    found = differ
                );
                Mistake::unless(differ >= LEAST_DIFFERENCES, format!("{figures}[{later}]"), expected)?;
            }
        }
        Ok(())
    }
}

impl Question {
    fn check(&mut self, figures: &[Figure], question: &str) -> Result<(), Mistake> {
        fits(&self.text, DILEMMA, format!("{question}.text"))?;
        let mut replies = vec![None; figures.len()];
        for (reply, key) in [(Reply::A, "a"), (Reply::B, "b")] {
            let answer = format!("{question}.{key}");
            fits(&self[reply].text, LINE, format!("{answer}.text"))?;
            within_limits(self[reply].then, &format!("{answer}.then"))?;
            for (at, key) in self[reply].said_by.iter().enumerate() {
                let field = format!("{answer}.said_by[{at}]");
                let Some(figure) = figures.iter().position(|figure| figure.key == *key) else {
                    let keys: Vec<_> = figures.iter().map(|figure| format!("{:?}", figure.key)).collect();
                    return Err(Mistake::new(field, text!("judgement-wants-figure", keys = keys.join(", "))));
                };
                let first = replies[figure].replace(reply).is_none();
                Mistake::unless(first, field, text!("judgement-wants-one-answer", key = format!("{key:?}")))?;
            }
        }
        let differ = self.a.text != self.b.text;
        Mistake::unless(differ, format!("{question}.b.text"), text!("judgement-wants-other-answer"))?;
        for (reply, figure) in replies.into_iter().zip(figures) {
            let expected = text!("judgement-wants-said-by", key = format!("{:?}", figure.key));
            self.replies.push(reply.ok_or_else(|| Mistake::new(question, expected))?);
        }
        Ok(())
    }
}

fn count(found: usize, range: RangeInclusive<usize>, field: &str, what: Text) -> Result<(), Mistake> {
    Mistake::unless_within(found, range, field, what).map_err(|mistake| mistake.found(found))
}

fn fits(label: &Label, most: usize, field: String) -> Result<(), Mistake> {
    let found = label.plain().map_or(0, |text| text.chars().count());
    Mistake::unless(found <= most, field, text!("content-at-most-characters", most = most))
        .map_err(|mistake| mistake.found(found))
}

fn within_limits(effect: Effect, field: &str) -> Result<(), Mistake> {
    for (key, change) in [("coins", effect.coins), ("supporters", effect.supporters)] {
        let expected = text!("content-number", least = -i16::from(MOST_MOVED), most = MOST_MOVED);
        Mistake::unless(change.unsigned_abs() <= MOST_MOVED, format!("{field}.{key}"), expected)?;
    }
    Ok(())
}

fn distinct<T, K: PartialEq>(items: &[T], of: fn(&T) -> &K, list: &str, key: &str) -> Result<(), Mistake> {
    Mistake::unless_distinct(items.iter().map(of), list, key, text!("judgement-wants-unused", key = key))
}
