//! The rates as a bar chart. It has no background, and its colours are mid tones, so it suits light and dark pages.

use std::fmt::Write;

use anyhow::{Context, Result};

use crate::cases::{Case, RELAY};
use crate::report::{Figure, Report};

pub const CASES: [(Case, &str); 6] = [
    (Case::Base, "Events of 1 KB"),
    (Case::Idempotency, "With idempotency keys"),
    (Case::Fanout, "Ten endpoints each"),
    (Case::Apps, "10,000 applications"),
    (Case::Large, "Events of 64 KiB"),
    (Case::Slow, "Receivers take 200 ms"),
];

const INK: &str = "#78818c";
const COLOURS: [&str; 3] = ["#7668f0", "#1fa392", "#d98a2b"];
const WIDTH: usize = 720;
/// Where the bars begin, and how long the longest is.
const LEFT: usize = 165;
const LONGEST: f64 = 450.0;
/// From one bar to the next, and between cases.
const STEP: usize = 16;
const GAP: usize = 12;

struct Bar<'a> {
    subject: &'a str,
    rate: f64,
    times_peer: Option<f64>,
}

pub fn draw(report: &Report) -> Result<String> {
    let groups = CASES.map(|(case, label)| (label, bars(report, case)));
    let groups: Vec<_> = groups.iter().filter(|(_, bars)| !bars.is_empty()).collect();
    let (_, legend) = groups.first().context("none of the chart's cases was run")?;
    let highest = groups.iter().flat_map(|(_, bars)| bars).map(|bar| bar.rate).fold(0.0, f64::max);

    let mut body =
        format!(r#"<text x="{}" y="16" text-anchor="end" font-weight="600">Deliveries a second</text>"#, LEFT - 10);
    for (place, (bar, colour)) in legend.iter().zip(COLOURS).enumerate() {
        let x = LEFT + place * 175;
        write!(body, "\n<rect x=\"{x}\" y=\"6\" width=\"11\" height=\"11\" rx=\"2\" fill=\"{colour}\"/>")?;
        write!(
            body,
            r#"<text x="{}" y="16">{}</text>"#,
            x + 17,
            bar.subject.replace('&', "&amp;").replace('<', "&lt;")
        )?;
    }
    let mut y = 38;
    for (label, bars) in groups {
        write!(
            body,
            "\n<text x=\"{}\" y=\"{}\" text-anchor=\"end\">{label}</text>",
            LEFT - 10,
            y + bars.len() * STEP / 2 + 3
        )?;
        for (Bar { rate, times_peer, .. }, colour) in bars.iter().zip(COLOURS) {
            let length = (rate / highest * LONGEST).ceil() as usize;
            let times = times_peer.map(|times| format!(r#"<tspan dx="7" font-weight="600">{times:.1}×</tspan>"#));
            write!(
                body,
                "\n<rect x=\"{LEFT}\" y=\"{y}\" width=\"{length}\" height=\"13\" rx=\"2\" fill=\"{colour}\"/>"
            )?;
            write!(body, r#"<text x="{}" y="{}" font-size="12">"#, LEFT + length + 6, y + 11)?;
            write!(body, "{}{}</text>", rounded(*rate), times.unwrap_or_default())?;
            y += STEP;
        }
        y += GAP;
    }
    Ok(format!(
        r#"<svg xmlns="http://www.w3.org/2000/svg" width="{WIDTH}" height="{y}" viewBox="0 0 {WIDTH} {y}" role="img"
 font-family="system-ui, Helvetica, Arial, sans-serif" font-size="13" fill="{INK}">
<title>Deliveries a second</title>
{body}
</svg>
"#
    ))
}

fn bars(report: &Report, case: Case) -> Vec<Bar<'_>> {
    let rows = report.medians(case, Figure::PerSecond).zip(report.medians(case, Figure::TimesPeer));
    let bars = rows.map(|((subject, rate), (_, times_peer))| Bar { subject, rate: rate.unwrap_or(0.0), times_peer });
    bars.filter(|bar| bar.subject != RELAY).collect()
}

/// To three digits, since runs differ by more than that.
fn rounded(rate: f64) -> String {
    let unit = 10_f64.powf((rate.log10().floor() - 2.0).max(0.0));
    match ((rate / unit).round() * unit) as u64 {
        rate @ ..1000 => rate.to_string(),
        rate => format!("{},{:03}", rate / 1000, rate % 1000),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::report::rows;

    #[test]
    fn bars_are_to_scale_and_the_relay_is_left_out() {
        let mut report = Report::default();
        assert!(draw(&report).is_err());
        let rate = |rate| [(Figure::PerSecond, rate)].into();
        let recado = [(Figure::PerSecond, 12_040.0), (Figure::TimesPeer, 20.0)].into();
        report.add(Case::Base, rows([(RELAY, rate(30_000.0)), ("Recado", recado), ("A & B", rate(602.0))]));
        let chart = draw(&report).unwrap();
        for part in [r#"width="450""#, r#"width="23""#, ">12,000<", ">20.0×<", ">602<", "A &amp; B"] {
            assert!(chart.contains(part), "{part} is not in {chart}");
        }
        assert!(!chart.contains(RELAY));
    }
}
