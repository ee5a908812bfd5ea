//! The order in which things come over from Svix.

use super::copy::{Change, Copied, Importer, pick};
use crate::output::text;
use anyhow::{Context, Result};
use futures_util::{StreamExt, TryStreamExt, stream};
use http::Method;
use indicatif::ProgressBar;
use serde_json::{Value, json};
use std::collections::BTreeSet;

/// Applications that are read or copied at once.
const PARALLEL: usize = 8;

const EVENT_TYPE_FIELDS: &[&str] =
    &["name", "description", "archived", "deprecated", "schemas", "groupName", "featureFlag", "featureFlags"];

impl Importer {
    pub async fn everything(&self) -> Result<Vec<Copied>> {
        let types = self.svix.at(&["event-type"]).with("include_archived", true).with("with_content", true);
        let types = types.list(usize::MAX).await.context("can't read from Svix")?;
        let apps = self.svix.at(&["app"]).list(usize::MAX).await.context("can't read from Svix")?;
        let progress = ProgressBar::new(apps.len() as u64);

        let mut copied = Vec::new();
        for theirs in &types {
            let mut event_type = Copied::of("event type", theirs);
            let wanted = pick(theirs, EVENT_TYPE_FIELDS);
            let result = self.ensure(&mut event_type, &self.recado.at(&["event-type"]), wanted).await;
            event_type.settle(result).context("can't write to Recado")?;
            copied.push(event_type);
        }

        let endpoints = stream::iter(&apps).map(|app| self.endpoints_of(app)).buffered(PARALLEL);
        let endpoints: Vec<_> = endpoints.try_collect().await.context("can't read from Svix")?;
        let revived = self.revive_types(endpoints.iter().flatten()).await?;
        let mut copies =
            stream::iter(apps.iter().zip(&endpoints)).map(|(app, of)| self.app(app, of)).buffered(PARALLEL);
        let finished = async {
            while let Some(copies) = copies.try_next().await? {
                copied.extend(copies);
                progress.inc(1);
            }
            anyhow::Ok(())
        };
        let finished = finished.await;
        progress.finish_and_clear();
        for name in revived {
            self.recado.at(&["event-type", &name]).send(Method::PATCH, &json!({"archived": true})).await?;
        }
        finished.context("the import stopped; it is safe to run again").map(|()| copied)
    }

    async fn endpoints_of(&self, app: &Value) -> Result<Vec<Value>> {
        self.svix.at(&["app", text(app, "id"), "endpoint"]).with("order", "ascending").list(usize::MAX).await
    }

    /// A new filter may name only live types, but an old one may name some that were archived or removed since.
    /// Those are made live for the time of the import. Returns their names.
    async fn revive_types(&self, endpoints: impl Iterator<Item = &Value>) -> Result<BTreeSet<String>> {
        let filters = endpoints.flat_map(|endpoint| pick(endpoint, &["eventTypes"]).into_values());
        let mut names: BTreeSet<String> = filters.flat_map(serde_json::from_value::<Vec<_>>).flatten().collect();
        let types = self.recado.at(&["event-type"]);
        for live in types.list(usize::MAX).await? {
            names.remove(text(&live, "name"));
        }
        for name in &names {
            let route = types.at(&[name]);
            match route.find::<Value>().await? {
                Some(_) => route.send(Method::PATCH, &json!({"archived": false})).await?,
                None => types.post(&json!({"name": name, "description": "Named by an imported endpoint"})).await?,
            };
        }
        Ok(names)
    }

    async fn app(&self, theirs: &Value, endpoints: &[Value]) -> Result<Vec<Copied>> {
        let mut app = Copied::of("application", theirs);
        let mut wanted = pick(theirs, &["name", "metadata", "throttleRate"]);
        wanted.insert("uid".into(), json!(app.name));
        let result = self.ensure(&mut app, &self.recado.at(&["app"]), wanted).await;
        app.settle(result)?;

        let mut copied = Vec::new();
        for endpoint in endpoints {
            let mut copy = Copied { app: Some(app.name.clone()), ..Copied::of("endpoint", endpoint) };
            if let Some(id) = app.id.as_str() {
                let from = self.svix.at(&["app", text(theirs, "id"), "endpoint", text(endpoint, "id")]);
                let result = self.endpoint(&mut copy, endpoint, &from, &self.recado.at(&["app", id, "endpoint"])).await;
                copy.settle(result)?;
            } else {
                copy.change = Change::Failed;
            }
            copied.push(copy);
        }
        copied.insert(0, app);
        Ok(copied)
    }
}
