//! `recado listen`: pulls an application's feed, and posts each event to a receiver as the server would have.

mod place;

use crate::{
    Api,
    api::wait_after,
    connection::Connection,
    given,
    manage::endpoints,
    output::{Format, text},
    receiver::{self, Receiver},
};
use anyhow::{Context, Result};
use http::HeaderMap;
use recado_core::profile::{Profile, Signed, Verdict};
use serde::Deserialize;
use serde_json::{Value, json};
use std::{
    collections::HashMap,
    path::PathBuf,
    time::{Duration, SystemTime},
};

const EXAMPLES: &str = "\
Examples:
  recado listen --app acme --forward http://localhost:3000/webhooks
  recado listen --app acme --feed laptop --forward http://localhost:3000/webhooks --token-file key.txt

It only makes outgoing requests, so it works behind NAT. It goes on where it last stopped.";

/// Events are signed when they are read, so a page that has waited this long is read again.
const FRESH: Duration = Duration::from_secs(30);

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// The receiver's URL.
    #[arg(long, value_name = "URL")]
    forward: String,

    /// The application's id or uid.
    #[arg(long, env = "RECADO_APP")]
    app: String,

    /// The id or uid of a feed to read [default: listen-PROFILE, which is created if it is missing].
    #[arg(long, alias = "endpoint", value_name = "NAME")]
    feed: Option<String>,

    /// The profile of that default feed.
    #[arg(long, default_value = "standard", value_parser = given::profile(), conflicts_with = "feed")]
    profile: Profile,

    /// Pass over what was published before now.
    #[arg(long)]
    from_now: bool,

    /// Go on past an event that the receiver refuses, where the profile would try it again.
    #[arg(long)]
    keep_going: bool,

    /// Where to keep its place in the feed [default: a file under ~/.local/state/recado].
    #[arg(long, value_name = "FILE")]
    cursor_file: Option<PathBuf>,

    /// A header to send with each request.
    #[arg(long = "header", short = 'H', value_name = "NAME: VALUE")]
    headers: Vec<String>,

    #[command(flatten)]
    format: Format,

    #[command(flatten)]
    connection: Connection,
}

#[derive(Deserialize)]
struct Page {
    data: Vec<Entry>,
    iterator: String,
    expired: u64,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct Entry {
    id: String,
    event_type: String,
    iterator: String,
    headers: HashMap<String, String>,
    /// `None` once it is erased.
    body: Option<String>,
}

impl Args {
    pub async fn run(self) -> Result<()> {
        let receiver = Receiver::new(&self.forward, &self.headers, self.connection.ca_file.as_deref())?;
        let endpoints = self.connection.open()?.persistent().at(&["app", &self.app, "endpoint"]);
        let name = match &self.feed {
            Some(name) => name.clone(),
            None => self.default_feed(&endpoints).await?,
        };
        let feed = endpoints.at(&[&name, "feed"]);
        let end: Page = feed.clone().with("iterator", "now").get().await?;
        let place = self.cursor_file.clone().map_or_else(|| place::usual(&name, &feed), Ok)?;
        if self.from_now {
            place::save(&place, &end.iterator)?;
        }
        let mut cursor = place.exists().then(|| given::line(&place)).transpose()?;
        eprintln!("Forwarding the feed {name}. Stop with Ctrl-C; the next run goes on from there.");

        let mut failures = 0;
        'pages: loop {
            let route = cursor.iter().fold(feed.clone().with("wait", 25), |route, at| route.with("iterator", at));
            let page =
                route.get().await.with_context(|| format!("can't read on from the place in {}", place.display()));
            // The wall clock, because the monotonic one stands still while a laptop sleeps.
            let (Page { data, iterator, expired }, read_at) = (page?, SystemTime::now());
            if expired > 0 {
                eprintln!("{expired} events passed the server's retention before they were read.");
            }
            for entry in data {
                if !read_at.elapsed().is_ok_and(|age| age < FRESH) {
                    continue 'pages;
                } else if !self.forward(&receiver, &entry).await? {
                    failures += 1;
                    tokio::time::sleep(wait_after(failures)).await;
                    continue 'pages;
                }
                place::save(&place, &entry.iterator)?;
                (cursor, failures) = (Some(entry.iterator), 0);
            }
            place::save(&place, &iterator)?;
            cursor = Some(iterator);
        }
    }

    /// Returns its id.
    async fn default_feed(&self, endpoints: &Api) -> Result<String> {
        let uid = format!("listen-{}", <&str>::from(self.profile));
        let feed = async {
            if let Some(feed) = endpoints.at(&[&uid]).find::<Value>().await? {
                return anyhow::Ok(feed);
            }
            let fields = json!({"feed": true, "uid": uid, "profile": self.profile, "description": "recado listen"});
            let feed = endpoints::create(endpoints, &fields).await?;
            eprintln!("Created the feed {uid}. Its secret is {}", text(&feed, "secret"));
            Ok(feed)
        };
        Ok(text(&feed.await.context("can't open the default feed; with an application's key, give --feed")?, "id")
            .into())
    }

    /// Returns whether the entry is done with.
    async fn forward(&self, receiver: &Receiver, Entry { id, event_type, headers, body, .. }: &Entry) -> Result<bool> {
        let (status, failure, done) = match body {
            None => (None, Some("Its payload was erased on the server.".into()), true),
            Some(body) => {
                let profile = receiver::profile_of(&HeaderMap::try_from(headers)?, body.as_bytes());
                let headers = headers.iter().map(|(name, value)| Ok((name.parse()?, value.clone())));
                let signed = Signed { headers: headers.collect::<Result<_>>()?, body: body.clone().into() };
                match receiver.send(profile, signed).await {
                    // It is not started yet, or is being restarted.
                    Err(failure) => (None, Some(failure.reason), false),
                    Ok(reply) => {
                        let verdict = profile.contract().judge(&reply);
                        let done = self.keep_going || !matches!(verdict, Verdict::Retry(_));
                        (Some(reply.status), verdict.into_failure().map(|failure| failure.reason), done)
                    }
                }
            }
        };
        let result = match (&failure, done) {
            (None, _) => format!("delivered: {}", status.unwrap_or_default()),
            (Some(reason), true) => format!("failed: {reason}"),
            (Some(reason), false) => format!("will be tried again: {reason}"),
        };
        let line = json!({"id": id, "eventType": event_type, "status": status, "failure": failure, "retrying": !done});
        self.format.line(&line, format!("{id}  {event_type}  {result}"))?;
        Ok(done)
    }
}
