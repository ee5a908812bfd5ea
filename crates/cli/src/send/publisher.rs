//! Publishes lines in batches, one batch at a time, so that events keep the order of the file.

use super::reader::Line;
use crate::{Api, api::Refused, output};
use anyhow::Result;
use http::Method;
use indicatif::ProgressBar;
use serde::{Deserialize, Serialize, de::IgnoredAny};
use tokio::sync::mpsc;

const MOST_IN_BATCH: usize = 1000;
/// Past this, it is the whole file that is wrong.
const MOST_BAD_LINES: usize = 1000;

pub struct Publisher {
    route: Api,
    progress: ProgressBar,
    most_bad: usize,
    pub published: usize,
    pub skipped: usize,
    pub bad: Vec<BadLine>,
}

#[derive(Serialize)]
pub struct BadLine {
    line: u64,
    problem: String,
}

#[derive(Deserialize)]
struct Published {
    data: Vec<IgnoredAny>,
}

impl Publisher {
    pub fn new(api: &Api, keep_going: bool, progress: ProgressBar) -> Self {
        let route = api.at(&["msg", "batch"]).with("skip_existing", true).with("with_content", false);
        let most_bad = if keep_going { MOST_BAD_LINES } else { 1 };
        Self { route, progress, most_bad, published: 0, skipped: 0, bad: Vec::new() }
    }

    /// Returns whether it got to the end. A batch is whatever is waiting, so a slow pipe's events are not held back.
    pub async fn publish_all(&mut self, mut lines: mpsc::Receiver<Result<Line>>) -> Result<bool> {
        let mut waiting = Vec::new();
        while lines.recv_many(&mut waiting, MOST_IN_BATCH).await > 0 {
            let batch: Vec<_> = waiting.drain(..).collect::<Result<_>>()?;
            // A stack, with the earliest lines on top.
            let mut parts: Vec<_> = batch.chunk_by(|a, b| a.reading.is_ok() && b.reading.is_ok()).rev().collect();
            while let Some(part) = parts.pop() {
                match (self.publish(part).await?, part) {
                    (None, _) => {}
                    (Some(problem), [line]) => self.report(line.number, problem),
                    // A batch is all or none, so halving it finds the line at fault and publishes those before it.
                    (Some(_), _) => parts.extend([&part[part.len() / 2..], &part[..part.len() / 2]]),
                }
                if self.bad.len() == self.most_bad {
                    return Ok(false);
                }
            }
        }
        Ok(true)
    }

    /// Returns the problem, if one of the lines has one.
    async fn publish(&mut self, lines: &[Line]) -> Result<Option<String>> {
        let messages = match lines.iter().map(|line| line.reading.as_deref()).collect::<Result<Vec<_>, _>>() {
            Ok(messages) => messages.join(&b','),
            Err(problem) => return Ok(Some(problem.clone())),
        };
        let body = [br#"{"messages":["#, &*messages, b"]}"].concat();
        match self.route.call(Method::POST, body.into(), None).await {
            Ok(Published { data }) => {
                self.published += data.len();
                self.skipped += lines.len() - data.len();
                self.progress.set_message(format!("{} events", self.published + self.skipped));
                Ok(None)
            }
            Err(error) => match error.downcast_ref() {
                Some(Refused { status, detail, .. }) if matches!(status.as_u16(), 404 | 409 | 413 | 422) => {
                    Ok(Some(format!(
                        "was refused: {}",
                        detail.trim_start_matches("messages.0").trim_start_matches(['.', ':', ' '])
                    )))
                }
                _ => Err(error),
            },
        }
    }

    fn report(&mut self, line: u64, problem: String) {
        self.progress.suspend(|| eprintln!("line {line} {}", output::harmless(&problem)));
        self.bad.push(BadLine { line, problem });
    }
}
