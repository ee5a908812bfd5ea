//! The figures of all rounds, as a table or as JSON.

use std::collections::BTreeMap;
use std::time::{Duration, Instant};

use anyhow::Result;
use serde_json::{Value, json};
use strum::VariantArray;

use crate::cases::Case;

const LEGEND: &str = "\
per_second: deliveries, pages or uploads. ratio, p99_ratio: to the case's first row, in the same round.
times_peer: the rate as a multiple of the peer's. ready_ms: from the start of the process to a healthy answer.
growth: an item's or a call's CPU time on ten times the input against the usual one. The other figures
of such a row are for the large input.
cpu_us, disk_b, db_cpu_us, wal_b: for each event; the last two are PostgreSQL's. invalid: wrongly signed, or early.
Over several rounds: the median and half the range, but for counts the worst.";

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, strum::Display, VariantArray)]
#[strum(serialize_all = "snake_case")]
pub enum Figure {
    PerSecond,
    Ratio,
    TimesPeer,
    Growth,
    P50Ms,
    P99Ms,
    P99Ratio,
    ReadyMs,
    IdleMb,
    PeakMb,
    CpuUs,
    DiskB,
    DbCpuUs,
    WalB,
    Refused,
    Missing,
    Duplicates,
    Invalid,
}

pub type Figures = BTreeMap<Figure, f64>;

/// One round of a case: the figures of each thing measured, by its name.
pub type Rows = Vec<(String, Figures)>;

pub fn rows<const N: usize>(rows: [(&str, Figures); N]) -> Rows {
    rows.map(|(name, figures)| (name.to_owned(), figures)).into()
}

/// Shows a row of a long case as soon as it is known, so that it is not lost if a later one breaks.
pub fn progress(name: &str, figures: &Figures) {
    let figures = figures.iter().filter(|(_, value)| **value != 0.0);
    eprintln!("  {name}:{}", String::from_iter(figures.map(|(figure, value)| format!(" {figure}={value:.1}"))));
}

/// Sets the other rows against the first.
pub fn compare(mut rows: Rows) -> Rows {
    if let Some(((_, baseline), others)) = rows.split_first_mut() {
        for (_, measured) in others {
            relate(measured, baseline, Figure::PerSecond, Figure::Ratio);
            relate(measured, baseline, Figure::P99Ms, Figure::P99Ratio);
        }
    }
    rows
}

/// Notes as `ratio` how many times the baseline's `figure` was measured, if both have it.
pub fn relate(measured: &mut Figures, baseline: &Figures, figure: Figure, ratio: Figure) {
    if let Some((value, base)) = measured.get(&figure).zip(baseline.get(&figure)) {
        measured.insert(ratio, value / base);
    }
}

/// Does `work` several times, one after another. Of so few, p99 is the slowest, the cold first one included.
pub async fn repeat(times: usize, mut work: impl AsyncFnMut() -> Result<()>) -> Result<Figures> {
    let mut latencies = Vec::new();
    for _ in 0..times {
        let asked = Instant::now();
        work().await?;
        latencies.push(asked.elapsed());
    }
    Ok(percentiles(latencies))
}

pub fn percentiles(mut latencies: Vec<Duration>) -> Figures {
    latencies.sort_unstable();
    let milliseconds = |percent: usize| Some(latencies.get(latencies.len() * percent / 100)?.as_secs_f64() * 1e3);
    [(Figure::P50Ms, 50), (Figure::P99Ms, 99)]
        .into_iter()
        .filter_map(|(figure, percent)| Some((figure, milliseconds(percent)?)))
        .collect()
}

#[derive(Default)]
pub struct Report {
    /// For each case and row, in order, the row's name and its rounds.
    rows: BTreeMap<(Case, usize), (String, Vec<Figures>)>,
}

struct Spread {
    min: f64,
    median: f64,
    max: f64,
}

impl Report {
    pub fn add(&mut self, case: Case, rows: Rows) {
        for (position, (name, figures)) in rows.into_iter().enumerate() {
            self.rows.entry((case, position)).or_insert((name, Vec::new())).1.push(figures);
        }
    }

    /// Whether every acknowledged event arrived as it should. Duplicates are within the promise.
    pub fn is_sound(&self) -> bool {
        let rounds = self.rows.values().flat_map(|(_, rounds)| rounds);
        rounds.flatten().all(|(figure, &value)| !matches!(figure, Figure::Missing | Figure::Invalid) || value == 0.0)
    }

    /// The names of a case's rows, each with its median of `figure`.
    pub fn medians(&self, case: Case, figure: Figure) -> impl Iterator<Item = (&str, Option<f64>)> {
        let rows = self.rows.range((case, 0)..(case, usize::MAX));
        rows.map(move |(_, (name, rounds))| (&**name, Spread::of(figure, rounds).map(|spread| spread.median)))
    }

    pub fn json(&self) -> Value {
        let rows = self.rows.iter().map(|((case, _), (name, rounds))| {
            let mut row = json!({"case": case.to_string(), "subject": name, "rounds": rounds.len()});
            for &figure in Figure::VARIANTS {
                if let Some(Spread { min, median, max }) = Spread::of(figure, rounds) {
                    row[figure.to_string()] = json!({"min": min, "median": median, "max": max});
                }
            }
            row
        });
        rows.collect()
    }

    pub fn table(&self) -> String {
        let rounds = || self.rows.values().flat_map(|(_, rounds)| rounds);
        let columns = Figure::VARIANTS.iter().copied().filter(|figure| rounds().any(|it| it.contains_key(figure)));
        let line = |case: String, name: &str, cell: &dyn Fn(Figure) -> String| -> Vec<String> {
            [case, name.to_owned()].into_iter().chain(columns.clone().map(cell)).collect()
        };
        let mut lines = vec![line("case".to_owned(), "subject", &|figure| figure.to_string())];
        for ((case, _), (name, rounds)) in &self.rows {
            lines.push(line(case.to_string(), name, &|figure| cell(figure, rounds)));
        }
        let mut table = String::new();
        for line in &lines {
            for (column, cell) in line.iter().enumerate() {
                let width = lines.iter().map(|line| line[column].chars().count()).max().unwrap_or(0);
                table += &if column < 2 { format!("{cell:width$} ") } else { format!(" {cell:>width$} ") };
            }
            table = table.trim_end().to_owned() + "\n";
        }
        format!("{table}\n{LEGEND}")
    }
}

impl Spread {
    fn of(figure: Figure, rounds: &[Figures]) -> Option<Self> {
        let mut values: Vec<f64> = rounds.iter().filter_map(|round| round.get(&figure).copied()).collect();
        values.sort_by(f64::total_cmp);
        let (min, max) = (*values.first()?, *values.last()?);
        Some(Self { min, median: values[(values.len() - 1) / 2].midpoint(values[values.len() / 2]), max })
    }
}

fn cell(figure: Figure, rounds: &[Figures]) -> String {
    let Some(Spread { min, median, max }) = Spread::of(figure, rounds) else { return "-".to_owned() };
    let decimals = match figure {
        Figure::Refused | Figure::Missing | Figure::Duplicates | Figure::Invalid => return max.to_string(),
        Figure::Ratio | Figure::P99Ratio => 2,
        _ => usize::from(median < 100.0),
    };
    let spread = if max > min { format!(" ±{:.0}%", (max - min) / median * 50.0) } else { String::new() };
    format!("{median:.decimals$}{spread}")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn rounds_give_a_median_and_a_spread_but_one_lost_event_is_never_averaged_away() {
        let mut report = Report::default();
        for (relay, recado, missing) in [(100.0, 40.0, 0.0), (200.0, 100.0, 0.0), (100.0, 60.0, 1.0)] {
            let measured = [(Figure::PerSecond, recado), (Figure::Missing, missing)].into();
            report
                .add(Case::Base, compare(rows([("relay", [(Figure::PerSecond, relay)].into()), ("recado", measured)])));
        }
        assert_eq!(report.json()[1]["ratio"], json!({"min": 0.4, "median": 0.5, "max": 0.6}));
        let row = report.table().lines().nth(2).unwrap().split_whitespace().collect::<Vec<_>>().join(" ");
        assert_eq!(row, "base recado 60.0 ±50% 0.50 ±20% 1");
        assert!(!report.is_sound());
    }
}
