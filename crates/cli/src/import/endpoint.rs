//! Copying an endpoint. One that Svix does not reveal the whole of comes in paused, so that its events wait.

use super::copy::{Change, Copied, Importer, pick};
use crate::{Api, output::text, private_key::new_private_key};
use anyhow::Result;
use http::Method;
use recado_egress::Target;
use serde::Deserialize;
use serde_json::{Value, json};
use std::collections::BTreeMap;

const FIELDS: &[&str] =
    &["url", "description", "metadata", "version", "disabled", "eventTypes", "channels", "throttleRate"];

#[derive(Deserialize)]
struct Headers {
    headers: BTreeMap<String, String>,
    /// The names of those whose values are not revealed.
    sensitive: Vec<String>,
}

/// What is read apart from the endpoint itself.
struct Details {
    key: String,
    headers: Headers,
    is_transformed: bool,
}

impl Headers {
    fn hides(&self, name: &str) -> bool {
        self.sensitive.iter().any(|hidden| hidden.eq_ignore_ascii_case(name))
    }

    fn value(&self, name: &str) -> Option<&String> {
        self.headers.iter().find(|(ours, _)| ours.eq_ignore_ascii_case(name)).map(|(_, value)| value)
    }
}

impl Details {
    async fn read(endpoint: &Api) -> Result<Self> {
        let key = text(&endpoint.at(&["secret"]).get().await?, "key").to_owned();
        Ok(Self { key, headers: endpoint.at(&["headers"]).get().await?, is_transformed: false })
    }

    fn has_ed25519_key(&self) -> bool {
        self.key.starts_with("whpk_")
    }

    /// What a person must do before `ours` can stand in for this one.
    fn lacking_in(&self, ours: Option<&Self>) -> Vec<String> {
        let is_set = |name| ours.is_some_and(|ours| ours.headers.hides(name) || ours.headers.value(name).is_some());
        let unset = self.headers.sensitive.iter().filter(|name| !is_set(name));
        let mut lacking: Vec<_> = unset.map(|name| format!("Svix hides its header {name}. Set it")).collect();
        if self.has_ed25519_key() && ours.is_none_or(|ours| ours.key != self.key) {
            lacking.push(
                "Svix hides its Ed25519 private key, so it has a new one. Give the customer its public key".into(),
            );
        }
        if self.is_transformed {
            lacking.push("It has a transformation, which Recado does not run. Ready its receiver for that".into());
        }
        lacking
    }
}

impl Importer {
    pub async fn endpoint(&self, copied: &mut Copied, theirs: &Value, from: &Api, endpoints: &Api) -> Result<()> {
        // Only the hosted service has this route.
        let transformation = from.at(&["transformation"]).find::<Value>().await?;
        let is_transformed = transformation.is_some_and(|it| it["enabled"] == true);
        let details = Details { is_transformed, ..Details::read(from).await? };
        let (mut wanted, route) = (pick(theirs, FIELDS), endpoints.at(&[&copied.name]));

        let (ours, lacking) = if let Some(ours) = route.find::<Value>().await? {
            // Recado shows a URL tidied, and with its password masked. An update sets one that can't be compared.
            let is_same = |url: Target| ours["url"] == url.masked() && !(self.update && url.masked() != url.full());
            if Target::parse(text(theirs, "url")).is_ok_and(is_same) {
                wanted.remove("url");
            }
            self.reconcile(copied, &route, &ours, wanted).await?;
            let our_details = Details::read(&route).await?;
            self.reconcile_details(copied, &route, &our_details, &details).await?;
            (ours, details.lacking_in(Some(&our_details)))
        } else {
            let (mut new, lacking) = (Value::from(wanted), details.lacking_in(None));
            new["uid"] = json!(copied.name);
            new["headers"] = json!(details.headers.headers);
            new["secret"] = json!(if details.has_ed25519_key() { new_private_key()? } else { details.key });
            new["paused"] = json!(!lacking.is_empty() || theirs["paused"] == true);
            copied.change = Change::Created;
            (endpoints.post(&new).await?, lacking)
        };
        copied.id = ours["id"].clone();
        // Whoever resumed it has dealt with it.
        if ours["paused"] == true {
            copied.todo.extend(lacking.iter().map(|step| format!("Paused. {step}, then resume it.")));
        }
        Ok(())
    }

    async fn reconcile_details(
        &self,
        copied: &mut Copied,
        route: &Api,
        ours: &Details,
        theirs: &Details,
    ) -> Result<()> {
        if !theirs.has_ed25519_key() && ours.key != theirs.key && self.may_update(copied, "secret") {
            route.at(&["secret", "rotate"]).post(&json!({"key": theirs.key})).await?;
        }
        // Recado hides more headers than Svix does, and those can't be compared.
        let differs =
            |(name, value): (&String, _)| !ours.headers.hides(name) && ours.headers.value(name) != Some(value);
        let differs = theirs.headers.headers.iter().any(differs) && self.may_update(copied, "headers");
        if differs || (self.update && theirs.headers.headers.keys().any(|name| ours.headers.hides(name))) {
            route.at(&["headers"]).send(Method::PATCH, &json!({"headers": theirs.headers.headers})).await?;
        }
        Ok(())
    }
}
