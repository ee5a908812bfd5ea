//! `recado endpoint`

use super::App;
use crate::{
    Api,
    connection::Connection,
    given,
    output::{Column, Format, text},
};
use anyhow::Result;
use http::Method;
use recado_core::profile::Profile;
use serde_json::{Value, json};
use std::path::PathBuf;

const EXAMPLES: &str = "\
Examples:
  recado endpoint create https://acme.example.com/webhooks --app acme --uid main
  recado endpoint update main --app acme --url https://new.example.com/webhooks
  recado endpoint pause main --app acme";

const COLUMNS: &[Column] =
    &[("ID", "/id"), ("UID", "/uid"), ("PROFILE", "/profile"), ("STATE", "/state"), ("URL", "/url")];

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    #[command(subcommand)]
    action: Action,

    #[command(flatten)]
    format: Format,

    #[command(flatten)]
    connection: Connection,
}

#[derive(clap::Subcommand)]
enum Action {
    /// List the endpoints, newest first.
    List(App),
    /// Create an endpoint, and show its secret. One is generated unless you give it.
    Create(New),
    /// Change its URL, or the rules that choose its messages.
    Update(Update),
    /// Hold its deliveries. None is lost.
    Pause(Named),
    /// Send what was held, and go on.
    Resume(Named),
    /// Turn a disabled endpoint back on. What failed meanwhile waits for `recado delivery replay`.
    Enable(Named),
    /// Show the secret of a standard endpoint.
    Secret(Named),
    /// Delete it. Deliveries that wait fail, and its history stays.
    Delete(Named),
}

#[derive(clap::Args)]
struct Named {
    /// The endpoint's id or uid.
    endpoint: String,
    #[command(flatten)]
    app: App,
}

#[derive(clap::Args)]
struct New {
    /// Where the customer receives webhooks.
    #[arg(required_unless_present = "feed")]
    url: Option<String>,
    /// Make a feed, which has no URL and is read by `recado listen`.
    #[arg(long, conflicts_with = "url")]
    feed: bool,
    #[command(flatten)]
    app: App,
    /// How its requests are signed and retried. It can't change later.
    #[arg(long, default_value = "standard", value_parser = given::profile())]
    profile: Profile,
    /// Your own id for it, which any command takes in place of Recado's.
    #[arg(long)]
    uid: Option<String>,
    /// A note for people.
    #[arg(long, default_value = "", hide_default_value = true)]
    description: String,
    #[command(flatten)]
    rules: Rules,
    // Not from RECADO_SECRET: left over from a check, it would give every customer the same one.
    /// Its secret, or its Master Key [default: a new one].
    #[arg(long)]
    secret: Option<String>,
    /// A file that holds the secret, which keeps it out of the shell's history.
    #[arg(long, value_name = "FILE", conflicts_with = "secret")]
    secret_file: Option<PathBuf>,
}

#[derive(clap::Args)]
#[command(group = clap::ArgGroup::new("change").required(true).multiple(true)
    .args(["url", "event_types", "filter", "all_types", "no_filter"]))]
struct Update {
    #[command(flatten)]
    named: Named,
    /// Where to send from now on, also what already waits.
    #[arg(long)]
    url: Option<String>,
    #[command(flatten)]
    rules: Rules,
    /// Send it every type of event. For a partner, that is the thirteen fiscal ones.
    #[arg(long, conflicts_with = "event_types")]
    all_types: bool,
    /// Remove its filter.
    #[arg(long, conflicts_with = "filter")]
    no_filter: bool,
}

#[derive(clap::Args)]
struct Rules {
    /// Send it only these types of event, which must be in the catalogue.
    #[arg(long = "type", alias = "event-type", value_delimiter = ',', value_name = "TYPE")]
    event_types: Vec<String>,
    /// Send it only the messages that make this CEL expression true.
    #[arg(long, value_name = "CEL")]
    filter: Option<String>,
}

impl Args {
    pub async fn run(self) -> Result<()> {
        let (api, format) = (self.connection.open()?, self.format);
        let route = |named: &Named| named.app.route(&api, &["endpoint", &named.endpoint]);
        let patch = async |named, fields: Value| {
            let endpoint = with_state(route(named).send(Method::PATCH, &fields).await?);
            if endpoint["disabled"] == true {
                eprintln!("It is disabled, and gets nothing until `recado endpoint enable`.");
            }
            format.item(&endpoint, COLUMNS)
        };
        match &self.action {
            Action::List(app) => {
                let endpoints = app.route(&api, &["endpoint"]).list(usize::MAX).await?;
                let endpoints: Vec<_> = endpoints.into_iter().map(with_state).collect();
                format.list(&endpoints, &[COLUMNS, &[("FAILING SINCE", "/failingSince")]].concat())
            }
            Action::Create(new) => {
                let endpoint = create(&new.app.route(&api, &["endpoint"]), &new.fields()?).await?;
                format.item(&with_state(endpoint), &[COLUMNS, &[("SECRET", "/secret")]].concat())
            }
            Action::Update(update) => patch(&update.named, update.fields()).await,
            Action::Pause(named) => patch(named, json!({"paused": true})).await,
            Action::Resume(named) => patch(named, json!({"paused": false})).await,
            Action::Enable(named) => patch(named, json!({"disabled": false})).await,
            Action::Secret(named) => {
                let secret = route(named).at(&["secret"]).get().await?;
                format.line(&secret, text(&secret, "key"))
            }
            Action::Delete(named) => {
                route(named).send(Method::DELETE, &json!({})).await?;
                format.line(&json!({"id": named.endpoint, "deleted": true}), format!("Deleted {}", named.endpoint))
            }
        }
    }
}

impl New {
    fn fields(&self) -> Result<Value> {
        let from_file = self.secret_file.as_deref().map(given::line).transpose()?;
        let mut fields = json!({
            "profile": self.profile,
            "uid": self.uid,
            "description": self.description,
            "secret": self.secret.as_deref().map(str::trim).or(from_file.as_deref()),
        });
        match &self.url {
            Some(url) => fields["url"] = json!(url),
            None => fields["feed"] = json!(self.feed),
        }
        self.rules.add_to(&mut fields);
        Ok(fields)
    }
}

impl Update {
    fn fields(&self) -> Value {
        let cleared = [("eventTypes", self.all_types), ("filter", self.no_filter)].into_iter().filter(|it| it.1);
        let mut fields: Value = cleared.map(|(name, _)| (name, Value::Null)).collect();
        if let Some(url) = &self.url {
            fields["url"] = json!(url);
        }
        self.rules.add_to(&mut fields);
        fields
    }
}

impl Rules {
    fn add_to(&self, fields: &mut Value) {
        if !self.event_types.is_empty() {
            fields["eventTypes"] = self.event_types.iter().map(|name| name.trim()).collect();
        }
        if let Some(filter) = &self.filter {
            fields["filter"] = json!(filter);
        }
    }
}

/// Creates an endpoint, and returns it with its `secret`, which some profiles give at once and others on request.
pub async fn create(endpoints: &Api, fields: &Value) -> Result<Value> {
    let mut endpoint = endpoints.post(fields).await?;
    if endpoint["secret"].is_null() {
        endpoint["secret"] = endpoints.at(&[text(&endpoint, "id"), "secret"]).get::<Value>().await?["key"].take();
    }
    Ok(endpoint)
}

fn with_state(mut endpoint: Value) -> Value {
    endpoint["state"] =
        ["disabled", "paused"].into_iter().find(|&flag| endpoint[flag] == true).unwrap_or("active").into();
    endpoint
}
