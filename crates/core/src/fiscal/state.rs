//! Subjects that are a state and no more: certifications with their runs, production, and annulments.

use super::{
    catalogue::{ANNULMENT_CHANGED, CERTIFICATION_CHANGED, PRODUCTION_CHANGED, RUN_COMPLETED},
    fact::Kind,
    formats::{self, Environment},
    subject::{self, Books, Occasion},
};
use crate::{
    fields::{self, Fields},
    input::Invalid,
    resource::{Halt, Key, Resource},
};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use uuid::Uuid;

/// A kind of subject, and the event that a change of its state publishes.
pub struct Topic(Kind, &'static str);

pub const CERTIFICATION: Topic = Topic(Kind::Certification, CERTIFICATION_CHANGED);
pub const PRODUCTION: Topic = Topic(Kind::Production, PRODUCTION_CHANGED);
pub const ANNULMENT: Topic = Topic(Kind::Annulment, ANNULMENT_CHANGED);

pub const ANNULMENT_STATES: [&str; 4] = ["accepted", "rejected", "failed", "uncertain"];

#[derive(Serialize, Deserialize)]
struct Known {
    state: String,
}

pub fn report(books: &mut Books, occasion: &Occasion, topic: Topic, id: &str, state: &str) -> Result<(), Halt> {
    let Topic(kind, event_type) = topic;
    books.on_news(occasion, kind, id, |books, subject| {
        if subject.known.replace(Known { state: state.into() }).is_none_or(|before| before.state != state) {
            books.publish(subject, event_type, state, None);
        }
        Ok(())
    })
}

/// One run of a certification's tests.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Run {
    id: String,
    certification_id: String,
    passed: bool,
}

impl Run {
    pub fn read(fields: &mut Fields) -> Result<Self, Invalid> {
        Ok(Self {
            id: fields.required("id", formats::id)?,
            certification_id: fields.required("certificationId", formats::id)?,
            passed: fields.required("passed", fields::boolean)?,
        })
    }
}

pub fn report_run(books: &mut Books, occasion: &Occasion, run: &Run) -> Result<(), Halt> {
    books.on_news(occasion, Kind::CertificationRun, &run.id, |books, subject| {
        if subject.known.replace(run.clone()).as_ref() == Some(run) {
            return Ok(());
        }
        if run.passed {
            books.publish(subject, RUN_COMPLETED, "run_completed", None);
            return Ok(());
        }
        // Also when the certification had failed already: this is the only word that the partner gets of the run.
        books.on_news(occasion, Kind::Certification, &run.certification_id, |books, certification| {
            certification.known = Some(Known { state: "failed".into() });
            books.publish(certification, CERTIFICATION_CHANGED, "failed", None);
            Ok(())
        })
    })
}

/// An account's authorisation to issue. Before the first fact it has no state, and version zero.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub struct Production {
    pub state: Option<String>,
    pub state_version: i64,
}

pub fn production_key(account: Uuid) -> Key {
    subject::key(account, Environment::Ecf, Kind::Production, &account.to_string())
}

pub fn production(resource: Option<&Resource>) -> Result<Production, Halt> {
    let state = subject::known(resource)?.map(|Known { state }| state);
    Ok(Production { state, state_version: resource.map_or(0, |resource| resource.version) })
}
