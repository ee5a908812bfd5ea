//! Copying one thing, in a way that is safe to repeat: what is missing is created, and what is there is compared.

use crate::{Api, api::Refused, output::text};
use anyhow::Result;
use http::Method;
use serde::Serialize;
use serde_json::{Map, Value};

pub struct Importer {
    pub svix: Api,
    pub recado: Api,
    /// Whether a difference is settled in Svix's favour.
    pub update: bool,
}

#[derive(Clone, Copy, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Change {
    Created,
    Updated,
    Kept,
    Failed,
}

/// What became of one thing.
#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Copied {
    pub kind: &'static str,
    /// Its uid in Recado, or an event type's name.
    pub name: String,
    /// The uid of an endpoint's application.
    pub app: Option<String>,
    pub svix_id: Value,
    pub id: Value,
    pub change: Change,
    /// What is left for a person to do.
    pub todo: Vec<String>,
}

impl Copied {
    /// Svix's ids can't be kept, so what has no uid gets one made from its id. A second run finds it by that.
    pub fn of(kind: &'static str, theirs: &Value) -> Self {
        let name = match (theirs["uid"].as_str(), theirs["id"].as_str()) {
            (Some(uid), _) => uid.into(),
            (None, Some(id)) => format!("svix-{id}"),
            (None, None) => text(theirs, "name").into(),
        };
        let svix_id = theirs["id"].clone();
        Self { kind, name, app: None, svix_id, id: Value::Null, change: Change::Kept, todo: Vec::new() }
    }

    /// A refusal of this one thing is noted, and the import goes on. Any other error ends it.
    pub fn settle(&mut self, result: Result<()>) -> Result<()> {
        let Err(error) = result else { return Ok(()) };
        let refused = error.downcast::<Refused>()?;
        if refused.status.as_u16() == 401 || !refused.status.is_client_error() {
            return Err(refused.into());
        }
        self.change = Change::Failed;
        self.todo.push(format!("Not copied. Put this right and import again: {refused}."));
        Ok(())
    }
}

/// Those of `fields` that `theirs` has, with `throttleRate` and `eventTypes` under either of their names.
pub fn pick(theirs: &Value, fields: &[&str]) -> Map<String, Value> {
    let older = |field| match field {
        "throttleRate" => theirs.get("rateLimit"),
        "eventTypes" => theirs.get("filterTypes"),
        _ => None,
    };
    let value = |field| theirs.get(field).filter(|it| !it.is_null()).or(older(field)).or(theirs.get(field));
    fields.iter().filter_map(|&field| Some((field.to_owned(), value(field)?.clone()))).collect()
}

impl Importer {
    /// Creates the thing in `collection`, or compares the one there with `wanted`.
    pub async fn ensure(&self, copied: &mut Copied, collection: &Api, wanted: Map<String, Value>) -> Result<()> {
        let route = collection.at(&[&copied.name]);
        let ours = match route.find().await? {
            Some(ours) => self.reconcile(copied, &route, &ours, wanted).await.map(|()| ours)?,
            None => {
                copied.change = Change::Created;
                collection.post(&wanted).await?
            }
        };
        copied.id = ours["id"].clone();
        Ok(())
    }

    pub async fn reconcile(
        &self,
        copied: &mut Copied,
        route: &Api,
        ours: &Value,
        mut wanted: Map<String, Value>,
    ) -> Result<()> {
        wanted.retain(|field, value| !same(&ours[field], value));
        let fields = wanted.keys().map(String::as_str).collect::<Vec<_>>().join(", ");
        if !wanted.is_empty() && self.may_update(copied, &fields) {
            route.send(Method::PATCH, &wanted.into()).await?;
        }
        Ok(())
    }

    /// Notes that `what` differs, and says whether to take Svix's.
    pub fn may_update(&self, copied: &mut Copied, what: &str) -> bool {
        if self.update {
            copied.change = Change::Updated;
        } else {
            copied.todo.push(format!("It differs from Svix in: {what}. To take Svix's, import with --update."));
        }
        self.update
    }
}

/// Svix keeps lists as sets, so their order means nothing, and an empty one is none.
fn same(ours: &Value, theirs: &Value) -> bool {
    match (ours, theirs) {
        (Value::Array(a), Value::Array(b)) => a.iter().all(|it| b.contains(it)) && b.iter().all(|it| a.contains(it)),
        (Value::Null, Value::Array(list)) | (Value::Array(list), Value::Null) => list.is_empty(),
        _ => ours == theirs,
    }
}
