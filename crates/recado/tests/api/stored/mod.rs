//! Data that a release has stored must open, read back and be delivered in every later one.
//!
//! Each folder of `tests/stored` holds one release's SQLite database and PostgreSQL dump, each with its [`Inventory`].

mod accounts;
mod files;
mod records;
mod resume;
mod work;

use crate::support::*;
use serde::{Deserialize, Serialize};
use std::{collections::BTreeMap, fs, path::Path};

const KEPT: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/stored");
const PUBLIC_URL: &str = "https://webhooks.example.com";

/// What a database held when it was saved. Kept files are read with this, so a field can't be renamed or taken away.
#[derive(Default, Serialize, Deserialize)]
struct Inventory {
    saved_at: Timestamp,
    reads: Vec<Read>,
    owed: Vec<Owed>,
    /// The addresses that mail waits for.
    mail: Vec<String>,
}

/// A request that shows stored records, and what the release answered.
#[derive(Serialize, Deserialize)]
struct Read {
    method: String,
    path: String,
    headers: BTreeMap<String, String>,
    body: String,
    status: u16,
    /// JSON, or words of an answer that is not JSON.
    answer: Value,
}

/// The requests that one endpoint is yet to get.
#[derive(Default, Serialize, Deserialize)]
struct Owed {
    /// Where its receiver was.
    host: String,
    /// The path under `/api/v1` of an endpoint that is paused.
    paused: Option<String>,
    profile: String,
    secrets: Vec<String>,
    headers: BTreeMap<String, String>,
    /// Part of each request's body, in order.
    bodies: Vec<String>,
}

/// The server that is being filled, and its inventory so far.
struct Filling<'a> {
    storage: &'a Storage,
    operator: Operator,
    inventory: Inventory,
    /// Receivers listen until the server is gone.
    receivers: Vec<Receiver>,
}

impl Read {
    fn get(path: impl Into<String>, (header, value): (&str, &str)) -> Self {
        let headers = [(header.into(), value.into())].into();
        Self { method: "GET".into(), path: path.into(), headers, body: String::new(), status: 200, answer: Value::Null }
    }

    async fn ask(&self, operator: &Operator) -> Answer {
        let api = self.headers.iter().fold(operator.anonymous.clone(), |api, (name, value)| api.with(name, value));
        let answer = api.send(&self.method, &self.path, self.body.clone()).await;
        assert_eq!(answer.status, self.status, "{answer:?}");
        answer
    }
}

impl Filling<'_> {
    /// Notes what `read` is answered now. If it names words, only those are noted.
    async fn note(&mut self, mut read: Read) {
        let answer = read.ask(&self.operator).await;
        match &read.answer {
            Value::String(words) => assert_mentions(&answer.text, words),
            _ => read.answer = lasting(answer.json()),
        }
        self.inventory.reads.push(read);
    }

    /// Notes what the operator reads at `base` and each of `paths`, under `/api/v1`.
    async fn note_all(&mut self, base: &str, paths: &[&str]) {
        for path in paths {
            let bearer = format!("Bearer {ADMIN_TOKEN}");
            self.note(Read::get(format!("/api/v1{base}{path}"), ("Authorization", &bearer))).await;
        }
    }
}

/// Without the fields that are new in each answer.
fn lasting(value: Value) -> Value {
    let is_fresh = |name: &str| {
        ["trackingId", "timeStamp"].contains(&name) || name.ends_with("-timestamp") || name.ends_with("-signature")
    };
    match value {
        Value::Array(items) => items.into_iter().map(lasting).collect(),
        Value::Object(fields) => {
            fields.into_iter().filter(|(name, _)| !is_fresh(name)).map(|(name, it)| (name, lasting(it))).collect()
        }
        other => other,
    }
}

/// The same key on both databases, since neither file holds it.
fn with_fixed_settings(mut storage: Storage, mail_port: u16) -> Storage {
    storage.set("encryption-key", ENCRYPTION_KEY);
    storage.set("public-url", PUBLIC_URL);
    storage.set("smtp-url", format!("smtp://recado:p%40ss@127.0.0.1:{mail_port}"));
    storage
}

fn another_like(storage: &Storage) -> Storage {
    if storage.database.is_some() { Storage::postgres() } else { Storage::sqlite() }
}

#[apply(on_both_databases)]
async fn every_kept_release_carries_on(new: Storage) {
    shut_down(new.serve().await).await;
    let releases: Vec<_> = fs::read_dir(KEPT).unwrap().map(|entry| entry.unwrap().path()).collect();
    assert!(!releases.is_empty());
    for release in releases {
        let resumed = resume::carry_on(&release, another_like(&new)).await;
        let advice = "migrates to another schema than a new database has. A released migration never changes";
        assert_eq!(files::schema(&resumed), files::schema(&new), "{} {advice}", release.display());
    }
}

/// Runs every time, so that a new table can't be left out of what the next release keeps.
#[apply(on_both_databases)]
async fn this_release_carries_on(storage: Storage) {
    let (no_mail_server, scratch) = (ClosedPort::reserve(), tempfile::tempdir().unwrap());
    let storage = with_fixed_settings(storage, no_mail_server.address().port());
    let mut process = storage.serve().await;
    let (operator, inventory) = (storage.operator(), Inventory::default());
    let mut filling = Filling { storage: &storage, operator, inventory, receivers: Vec::new() };
    filling.add_records().await;
    filling.add_accounts().await;
    filling.add_waiting_work().await;
    filling.add_work_under_way(&mut process).await;
    filling.inventory.saved_at = Timestamp::now();

    let kept = Path::new(KEPT).join(env!("CARGO_PKG_VERSION"));
    let folder = if std::env::var_os("KEEP_STORED_DATA").is_some() { &kept } else { scratch.path() };
    files::save(&storage, &filling.inventory, folder).await;
    resume::carry_on(folder, another_like(&storage)).await;
}
