//! The figures that a game reports from a simulation.

use serde::{Serialize, Serializer};
use std::collections::BTreeMap;

/// A median's samples are kept as whole multiples of one over this, so that they fold in any order.
const PRECISION: f64 = 1e6;

/// Named figures, each folded from the samples of many games.
///
/// Each method takes any number of samples. A figure that has none has no value.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Stats(BTreeMap<&'static str, Samples>);

/// The value of one figure.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(untagged)]
pub enum Stat {
    /// A mean or a median.
    Number(Option<f64>),
    /// A share, from 0 to 1.
    Share(Option<f64>),
    /// A share for each key.
    Shares(BTreeMap<String, f64>),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Fold {
    Mean,
    Median,
    Share,
    ShareByKey,
    Commonest,
}

/// How often each value was seen under each key.
#[derive(Clone, Debug, PartialEq, Eq)]
struct Samples {
    fold: Fold,
    counts: BTreeMap<String, Histogram>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
struct Histogram(BTreeMap<i64, u64>);

impl Stats {
    /// Adds samples to a mean.
    pub fn mean(&mut self, name: &'static str, samples: impl IntoIterator<Item = u32>) {
        self.add(name, Fold::Mean, samples.into_iter().map(|value| ("", value.into())));
    }

    /// Adds samples to a median.
    pub fn median(&mut self, name: &'static str, samples: impl IntoIterator<Item = f64>) {
        self.add(
            name,
            Fold::Median,
            samples.into_iter().map(|value| ("", (value * PRECISION).round() as i64)),
        );
    }

    /// Adds samples to the share of them that are true.
    pub fn share(&mut self, name: &'static str, samples: impl IntoIterator<Item = bool>) {
        self.add(name, Fold::Share, samples.into_iter().map(|value| ("", value.into())));
    }

    /// Adds samples to a share for each key.
    pub fn share_by<K: Into<String>>(
        &mut self,
        name: &'static str,
        samples: impl IntoIterator<Item = (K, bool)>,
    ) {
        self.add(name, Fold::ShareByKey, samples.into_iter().map(|(key, value)| (key, value.into())));
    }

    /// Adds samples to the share that the commonest of them has.
    pub fn commonest<K: Into<String>>(&mut self, name: &'static str, samples: impl IntoIterator<Item = K>) {
        self.add(name, Fold::Commonest, samples.into_iter().map(|key| (key, 0)));
    }

    /// Every figure, by name.
    pub fn all(&self) -> impl Iterator<Item = (&'static str, Stat)> {
        self.0.iter().map(|(&name, samples)| (name, samples.value()))
    }

    /// The figure of that name, if it is a single number and has samples.
    pub fn number(&self, name: &str) -> Option<f64> {
        match self.0.get(name)?.value() {
            Stat::Number(value) | Stat::Share(value) => value,
            Stat::Shares(_) => None,
        }
    }

    /// The shares of that name, by key. There are none if it is another kind of figure.
    pub fn by_key(&self, name: &str) -> BTreeMap<String, f64> {
        match self.0.get(name).map(Samples::value) {
            Some(Stat::Shares(shares)) => shares,
            _ => BTreeMap::new(),
        }
    }

    /// Takes in the samples of other games.
    pub fn merge(&mut self, other: Self) {
        for (name, Samples { fold, counts }) in other.0 {
            let mine = self.counts(name, fold);
            for (key, Histogram(values)) in counts {
                let Histogram(mine) = mine.entry(key).or_default();
                for (value, count) in values {
                    *mine.entry(value).or_default() += count;
                }
            }
        }
    }

    fn add<K: Into<String>>(
        &mut self,
        name: &'static str,
        fold: Fold,
        samples: impl Iterator<Item = (K, i64)>,
    ) {
        let counts = self.counts(name, fold);
        for (key, value) in samples {
            *counts.entry(key.into()).or_default().0.entry(value).or_default() += 1;
        }
    }

    fn counts(&mut self, name: &'static str, fold: Fold) -> &mut BTreeMap<String, Histogram> {
        let samples = self.0.entry(name).or_insert_with(|| Samples { fold, counts: BTreeMap::new() });
        assert_eq!(samples.fold, fold, "the figure {name} is of two kinds");
        &mut samples.counts
    }
}

impl Serialize for Stats {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_map(self.all())
    }
}

impl Samples {
    fn value(&self) -> Stat {
        let only = self.counts.values().next();
        match self.fold {
            Fold::Mean => Stat::Number(only.map(Histogram::mean)),
            Fold::Median => Stat::Number(only.map(|values| values.median() / PRECISION)),
            Fold::Share => Stat::Share(only.map(Histogram::mean)),
            Fold::ShareByKey => {
                Stat::Shares(self.counts.iter().map(|(key, values)| (key.clone(), values.mean())).collect())
            }
            Fold::Commonest => {
                let counts = || self.counts.values().map(Histogram::count);
                Stat::Share(counts().max().map(|most| most as f64 / counts().sum::<u64>() as f64))
            }
        }
    }
}

impl Histogram {
    fn count(&self) -> u64 {
        self.0.values().sum()
    }

    fn mean(&self) -> f64 {
        self.0.iter().map(|(&value, &count)| value as f64 * count as f64).sum::<f64>() / self.count() as f64
    }

    fn median(&self) -> f64 {
        let count = self.count();
        (self.at_rank((count - 1) / 2) + self.at_rank(count / 2)) as f64 / 2.0
    }

    fn at_rank(&self, rank: u64) -> i64 {
        let mut passed = 0;
        for (&value, count) in &self.0 {
            passed += count;
            if passed > rank {
                return value;
            }
        }
        unreachable!("a rank is below the count")
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use serde_json::json;

    fn of_game(number: u32) -> Stats {
        let mut stats = Stats::default();
        stats.mean("mean", [number, 1]);
        stats.median("median", [f64::from(number * number) / 4.0]);
        stats.share("share", [number == 0]);
        stats.share("never", None);
        stats.share_by("by", [("even", number.is_multiple_of(2)), ("all", true)]);
        stats.commonest("commonest", [if number == 2 { "rare" } else { "usual" }]);
        stats
    }

    #[test]
    fn samples_fold_into_each_kind_of_figure_in_any_order() {
        let [forwards, backwards] = [[0, 1, 2, 3], [3, 2, 1, 0]].map(|games| {
            let mut stats = Stats::default();
            for game in games {
                stats.merge(of_game(game));
            }
            stats
        });
        assert_eq!(forwards, backwards);
        let expected = json!({
            "mean": 1.25, "median": 0.625, "share": 0.25, "never": null,
            "by": { "even": 0.5, "all": 1.0 }, "commonest": 0.75,
        });
        assert_eq!(json!(forwards), expected);
        assert_eq!((forwards.number("share"), forwards.by_key("by")["even"]), (Some(0.25), 0.5));
        assert_eq!(of_game(3).number("median"), Some(2.25));
    }

    #[test]
    #[should_panic(expected = "of two kinds")]
    fn one_name_cannot_be_two_figures() {
        of_game(0).mean("share", [1]);
    }
}
