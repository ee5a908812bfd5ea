//! `recado endpoint`

use super::App;
use crate::{
    Api,
    connection::Connection,
    given::{self, Secret},
    output::{Column, Format, text},
};
use anyhow::Result;
use http::Method;
use recado_core::profile::Profile;
use serde_json::{Value, json};

const EXAMPLES: &str = "\
Examples:
  recado endpoint create https://acme.example.com/webhooks --app acme --uid main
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
    /// Hold its deliveries. None is lost.
    Pause(Named),
    /// Send what was held, and go on.
    Resume(Named),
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
    /// Send it only these types of event.
    #[arg(long = "type", alias = "event-type", value_delimiter = ',', value_name = "TYPE")]
    event_types: Vec<String>,
    #[command(flatten)]
    secret: Secret,
}

impl Args {
    pub async fn run(self) -> Result<()> {
        let (api, format) = (self.connection.open()?, self.format);
        let route = |named: &Named| named.app.route(&api, &["endpoint", &named.endpoint]);
        let set_paused = async |named, paused: bool| {
            format.item(&with_state(route(named).send(Method::PATCH, &json!({"paused": paused})).await?), COLUMNS)
        };
        match &self.action {
            Action::List(app) => {
                let endpoints = app.route(&api, &["endpoint"]).list(usize::MAX).await?;
                format.list(&endpoints.into_iter().map(with_state).collect::<Vec<_>>(), COLUMNS)
            }
            Action::Create(new) => {
                let endpoint = create(&new.app.route(&api, &["endpoint"]), &new.fields()?).await?;
                format.item(&with_state(endpoint), &[COLUMNS, &[("SECRET", "/secret")]].concat())
            }
            Action::Pause(named) => set_paused(named, true).await,
            Action::Resume(named) => set_paused(named, false).await,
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
        let event_types: Vec<_> = self.event_types.iter().map(|name| name.trim()).collect();
        let mut fields = json!({
            "profile": self.profile,
            "uid": self.uid,
            "description": self.description,
            "eventTypes": (!event_types.is_empty()).then_some(event_types),
            "secret": self.secret.optional()?,
        });
        match &self.url {
            Some(url) => fields["url"] = json!(url),
            None => fields["feed"] = json!(self.feed),
        }
        Ok(fields)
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
