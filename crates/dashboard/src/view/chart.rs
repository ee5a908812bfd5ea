//! Charts. The marks are SVG that stretches to any width; the labels are HTML, so they keep their size.

use super::parts::time_as;
use jiff::Timestamp;
use maud::{Markup, html};

const HEIGHT: f64 = 100.0;

pub struct Series {
    /// Its colour's class.
    pub tone: &'static str,
    pub label: String,
    /// One for each step. `None` where there is nothing to tell.
    pub values: Vec<Option<u64>>,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Marks {
    StackedBars,
    Lines,
}

pub struct Chart<'a> {
    pub title: String,
    /// The figure that sums it up, and what that figure is.
    pub headline: (String, String),
    pub marks: Marks,
    /// Of the first steps. A chart may have room for more.
    pub times: &'a [Timestamp],
    pub steps: usize,
    /// The style of the times along its foot.
    pub time_style: &'static str,
    pub series: Vec<Series>,
    pub unit: &'a dyn Fn(u64) -> String,
}

impl Chart<'_> {
    pub fn draw(&self) -> Markup {
        let Self { title, headline, times, steps, series, unit, .. } = self;
        let top = self.top();
        let last = times.len().saturating_sub(1);
        html! {
            figure.chart {
                figcaption {
                    div { p.chart-title { (title) } p { b.figure { (headline.0) } " " span.muted { (headline.1) } } }
                    @if series.len() > 1 { ul.legend { @for it in series { li class=(it.tone) { (it.label) } } } }
                }
                .plot role="img" aria-label={(title) ": " (headline.0) " " (headline.1)} {
                    .scale { @for value in [top, top / 2, 0] { span { (unit(value)) } } }
                    .marks {
                        svg viewBox={"0 0 " (steps) " " (HEIGHT)} preserveAspectRatio="none" { (self.marks(top)) }
                        .probes { @for step in 0..*steps { div { (self.probe(step)) } } }
                    }
                    .axis {
                        @for step in if last + 1 == *steps { vec![0, last / 2, last] } else { vec![0] } {
                            @if let Some(&time) = times.get(step) { (time_as(self.time_style, time)) }
                        }
                    }
                }
            }
        }
    }

    fn at(&self, step: usize) -> impl Iterator<Item = (&Series, u64)> {
        self.series.iter().filter_map(move |series| Some((series, (*series.values.get(step)?)?)))
    }

    /// A round number that no mark passes, and whose half is whole.
    fn top(&self) -> u64 {
        let stack = |a: u64, b: u64| if self.marks == Marks::StackedBars { a + b } else { a.max(b) };
        let highest = (0..self.steps).map(|step| self.at(step).map(|it| it.1).fold(0, stack)).max().unwrap_or(0);
        let round = (0..18).flat_map(|power| [2, 4, 6, 10].map(|digit| digit * 10_u64.pow(power)));
        round.into_iter().find(|&top| top >= highest).unwrap_or(highest)
    }

    fn marks(&self, top: u64) -> Markup {
        let scaled = |value: u64| value as f64 * HEIGHT / top as f64;
        let mut floors = vec![HEIGHT; self.steps];
        let mut path = |series: &Series| -> String {
            let points = series.values.iter().enumerate().filter_map(|(step, value)| Some((step, (*value)?)));
            let piece = |(step, value): (usize, u64)| match self.marks {
                Marks::StackedBars if value == 0 => String::new(),
                Marks::StackedBars => {
                    // The least of values still shows.
                    let height = scaled(value).max(1.5);
                    floors[step] -= height;
                    format!("M{step}.12 {:.1}h.76v{height:.1}h-.76z", floors[step])
                }
                Marks::Lines => {
                    let joins = step > 0 && series.values[step - 1].is_some();
                    format!("{}{step}.5 {:.1}h0", if joins { 'L' } else { 'M' }, HEIGHT - scaled(value))
                }
            };
            points.map(piece).collect()
        };
        let kind = if self.marks == Marks::Lines { "line" } else { "bars" };
        html! { @for series in &self.series { path class={(kind) " " (series.tone)} d=(path(series)) {} } }
    }

    /// What shows under the pointer.
    fn probe(&self, step: usize) -> Markup {
        html! {
            @if let Some(&time) = self.times.get(step).filter(|_| self.at(step).any(|it| it.1 > 0)) {
                .tip {
                    (time_as("full", time))
                    @for (it, value) in self.at(step) { p class=(it.tone) { (it.label) b { ((self.unit)(value)) } } }
                }
            }
        }
    }
}
