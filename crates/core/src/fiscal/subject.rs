//! What every fiscal rule shares: loading a subject, telling news from repeats, and publishing.

use super::{
    account::{Account, account_key},
    fact::Kind,
    formats::Environment,
    payload::{Identity, Payload},
};
use crate::{
    id::MessageId,
    input::Invalid,
    resource::{Domain, Draft, Event, Halt, Key, Resource},
};
use jiff::Timestamp;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize, de::DeserializeOwned};
use serde_json::Value;
use uuid::Uuid;

/// Bounds a subject's size when a backend sends one `occurredAt` for ever.
const MOST_FACTS_AT_ONCE: usize = 256;

/// An event that a fact published.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub struct Published {
    pub id: MessageId,
    pub r#type: &'static str,
    pub state_version: i64,
}

/// When a fact occurred, and what tells it from other facts of that instant.
#[derive(Clone, Debug)]
pub struct Occasion {
    pub at: Timestamp,
    pub fingerprint: String,
}

/// The latest facts about a subject. Clocks are coarse, so the time alone can't tell a repeat from the next fact.
#[derive(Default, Serialize, Deserialize)]
struct Seen {
    at: Option<Timestamp>,
    facts: Vec<String>,
}

#[derive(Serialize, Deserialize)]
struct Body<T> {
    seen: Seen,
    known: Option<T>,
}

/// What facts are about: a resource, with what its rule knows of it.
pub struct Subject<T> {
    pub key: Key,
    pub version: i64,
    pub wake_at: Option<Timestamp>,
    /// `None` until a fact has told something.
    pub known: Option<T>,
    seen: Seen,
}

impl<T: Serialize + DeserializeOwned> Subject<T> {
    pub fn load(draft: &Draft, key: Key) -> Result<Self, Halt> {
        Ok(match draft.get(&key)? {
            Some(resource) => {
                let Body { seen, known } = resource.read()?;
                Self { key, version: resource.version, wake_at: resource.wake_at, known, seen }
            }
            None => Self { key, version: 0, wake_at: None, known: None, seen: Seen::default() },
        })
    }

    pub fn save(self, draft: &mut Draft) {
        let mut resource = Resource { version: self.version, wake_at: self.wake_at, ..Resource::default() };
        resource.write(&Body { seen: self.seen, known: self.known });
        draft.put(self.key, resource);
    }
}

/// What a stored subject knows, for queries.
pub fn known<T: DeserializeOwned>(resource: Option<&Resource>) -> Result<Option<T>, Halt> {
    Ok(resource.map(Resource::read::<Body<T>>).transpose()?.and_then(|body| body.known))
}

pub fn key(account: Uuid, environment: Environment, kind: impl Into<&'static str>, id: &str) -> Key {
    Key { domain: Domain::Fiscal, scope: format!("{account}/{environment}"), kind: kind.into().into(), id: id.into() }
}

/// The account and environment that [`key`] was given.
pub fn owner(key: &Key) -> Option<(Uuid, Environment)> {
    let (account, environment) = key.scope.split_once('/')?;
    account.parse().ok().zip(environment.parse().ok())
}

/// One account's subjects in one environment, during one run of a rule.
pub struct Books<'d, 'a> {
    pub draft: &'d mut Draft<'a>,
    pub account: Account,
    pub environment: Environment,
    pub correlation_id: Option<String>,
    pub published: Vec<Published>,
}

impl<'d, 'a> Books<'d, 'a> {
    pub fn open(draft: &'d mut Draft<'a>, account: Uuid, environment: Environment) -> Result<Self, Halt> {
        let account = draft.get(&account_key(account))?.ok_or(Halt::NotFound("fiscal account"))?.read()?;
        Ok(Self { draft, account, environment, correlation_id: None, published: Vec::new() })
    }

    pub fn load<T>(&self, kind: impl Into<&'static str>, id: &str) -> Result<Subject<T>, Halt>
    where
        T: Serialize + DeserializeOwned,
    {
        Subject::load(self.draft, key(self.account.id, self.environment, kind, id))
    }

    /// Runs `apply` on the subject and saves it, unless the fact is older than the last one or repeats one.
    pub fn on_news<T: Serialize + DeserializeOwned>(
        &mut self,
        occasion: &Occasion,
        kind: Kind,
        id: &str,
        apply: impl FnOnce(&mut Self, &mut Subject<T>) -> Result<(), Halt>,
    ) -> Result<(), Halt> {
        let mut subject = self.load(kind, id)?;
        let seen = &mut subject.seen;
        if seen.at < Some(occasion.at) {
            *seen = Seen { at: Some(occasion.at), facts: Vec::new() };
        } else if seen.at > Some(occasion.at) || seen.facts.contains(&occasion.fingerprint) {
            return Ok(());
        } else if seen.facts.len() == MOST_FACTS_AT_ONCE {
            let problem = format!("is already that of {MOST_FACTS_AT_ONCE} other facts about this subject");
            return Err(Invalid::new("occurredAt", problem).into());
        }
        seen.facts.push(occasion.fingerprint.clone());
        apply(self, &mut subject)?;
        subject.save(self.draft);
        Ok(())
    }

    /// Publishes an event whose `resource` is the subject's kind, id and `state`.
    pub fn publish<T>(&mut self, subject: &mut Subject<T>, r#type: &'static str, state: &str, data: Option<Value>) {
        let Key { kind, id, .. } = subject.key.clone();
        self.publish_resource(subject, r#type, Identity { kind: &kind, id: &id, state }, data);
    }

    pub fn publish_resource<T>(
        &mut self,
        subject: &mut Subject<T>,
        r#type: &'static str,
        resource: impl Serialize,
        data: Option<Value>,
    ) {
        subject.version += 1;
        let (id, state_version) = (self.draft.next_id(), subject.version);
        let payload = Payload {
            state_version,
            correlation_id: self.correlation_id.as_deref(),
            data,
            ..Payload::new(id, r#type, self.draft.now, &self.account, self.environment, resource)
        };
        let Key { scope, kind, id: subject_id, .. } = &subject.key;
        let ordering_key = Some(format!("{scope}/{kind}/{subject_id}"));
        self.draft.publish(Event {
            id,
            event_type: r#type.into(),
            payload: payload.bytes(),
            ordering_key,
            callback: false,
        });
        self.published.push(Published { id, r#type, state_version });
    }
}
