//! `recado send`

mod line;
mod publisher;
mod reader;
mod tally;

use crate::{Api, Outcome, connection::Connection, given, output, output::Format};
use anyhow::{Context, Result, anyhow, ensure};
use indicatif::{ProgressBar, ProgressStyle};
use line::Defaults;
use publisher::Publisher;
use serde::Serialize;
use serde_json::{json, value::RawValue};
use std::{
    io::{IsTerminal, stdin},
    path::{Path, PathBuf},
};

const EXAMPLES: &str = r#"Examples:
  recado send --app acme --type order.paid --payload '{"total": 1180}'
  recado send events.jsonl
  jq -c '.[]' orders.json | recado send --app acme --type order.paid --bare

A line is {"app", "eventType", "payload"}, with any other field of a message.
Sending a file again publishes only the lines that are new or changed.
It exits with 3 if a line is bad."#;

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
#[command(group = clap::ArgGroup::new("one").args(["payload", "payload_file"]).requires_all(["app", "event_type"])
    .conflicts_with_all(["file", "bare", "source", "keep_going"]))]
pub struct Args {
    /// A JSON Lines file [default: standard input].
    file: Option<PathBuf>,

    /// The application's id or uid, for events that name none.
    #[arg(long)]
    app: Option<String>,

    /// The event type, for events that name none.
    #[arg(long = "type", alias = "event-type", value_name = "TYPE")]
    event_type: Option<String>,

    /// Publish one event with this JSON object.
    #[arg(long, value_name = "JSON")]
    payload: Option<String>,

    /// Publish one event with the JSON object in this file.
    #[arg(long, value_name = "FILE")]
    payload_file: Option<PathBuf>,

    /// Your own id for that one event. The server refuses it a second time.
    #[arg(long, value_name = "ID", requires = "one")]
    event_id: Option<String>,

    /// Each line is a payload, with nothing around it.
    #[arg(long, requires_all = ["app", "event_type"])]
    bare: bool,

    /// A name for this input. Its lines count as new even where another input had the same [default: the file's name].
    #[arg(long, value_name = "NAME")]
    source: Option<String>,

    /// Go on past bad lines. Once fixed, they will be published out of order.
    #[arg(long)]
    keep_going: bool,

    #[command(flatten)]
    format: Format,

    #[command(flatten)]
    connection: Connection,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct Message<'a> {
    event_type: Option<&'a str>,
    event_id: Option<&'a str>,
    payload: &'a RawValue,
}

impl Args {
    pub(crate) async fn run(self) -> Result<Outcome> {
        let api = self.connection.open()?;
        match (&self.payload, &self.payload_file) {
            (Some(payload), _) => self.send_one(&api, payload.as_bytes()).await,
            (_, Some(path)) => self.send_one(&api, &given::read(path)?).await,
            _ => self.send_lines(&api).await,
        }
    }

    async fn send_one(&self, api: &Api, payload: &[u8]) -> Result<Outcome> {
        let payload = recado_core::input::json(payload).map_err(|invalid| anyhow!("the payload {invalid}"))?;
        let message = Message { event_type: self.event_type.as_deref(), event_id: self.event_id.as_deref(), payload };
        let route = api.at(&["app", self.app.as_deref().unwrap_or_default(), "msg"]).with("with_content", false);
        let mut published = route.post(&message).await?;
        output::drop_payload(&mut published);
        self.format.line(&published, format!("Published {}", output::text(&published, "id")))?;
        Ok(Outcome::Fine)
    }

    async fn send_lines(self, api: &Api) -> Result<Outcome> {
        ensure!(self.file.is_some() || !stdin().is_terminal(), "give a file of events, or --payload for one event");
        let path = self.file.as_deref().unwrap_or("-".as_ref());
        let (input, progress) = (given::open(path)?, progress_bar(path));
        let name = path.file_name().filter(|&name| name != "-").unwrap_or_default();
        let source = self.source.unwrap_or_else(|| name.to_string_lossy().into());
        let defaults = Defaults { app: self.app, event_type: self.event_type, bare: self.bare, source };
        let lines = reader::start(progress.wrap_read(input), defaults);

        let mut publisher = Publisher::new(api, self.keep_going, progress.clone());
        let finished = publisher.publish_all(lines).await;
        progress.finish_and_clear();
        let Publisher { published, skipped, bad, .. } = publisher;
        let read_all =
            finished.with_context(|| format!("stopped after {published} events; it is safe to run again"))?;

        let mut words = format!("Published {published}. Already published: {skipped}. Bad lines: {}.", bad.len());
        if !read_all {
            words += " Stopped there: fix it and run this again.";
        } else if skipped > 0 && bad.is_empty() {
            words += " To send lines again on purpose, add --source with a new name.";
        }
        let summary = json!({"published": published, "skipped": skipped, "badLines": bad, "finished": read_all});
        self.format.line(&summary, words)?;
        Ok(Outcome::fine_if(bad.is_empty()))
    }
}

/// It is drawn only on a terminal.
fn progress_bar(path: &Path) -> ProgressBar {
    let (bar, template) = match path.metadata().ok().filter(|it| it.is_file()) {
        Some(file) => (ProgressBar::new(file.len()), "{wide_bar} {percent}%  {msg}  {eta} left"),
        None => (ProgressBar::new_spinner(), "{spinner} {msg}"),
    };
    bar.with_style(ProgressStyle::with_template(template).expect("the template is well formed"))
}
