//! Episodes in which DGII does not answer: one event at each edge.

use super::{
    catalogue::{SERVICE_DEGRADED, SERVICE_RESTORED},
    fact::Kind,
    formats,
    subject::{Books, Occasion},
};
use crate::{fields::Fields, input::Invalid, resource::Halt};
use jiff::Timestamp;
use serde::{Deserialize, Serialize};
use serde_json::json;

#[derive(Clone, Debug, Serialize)]
pub struct Service {
    degraded: bool,
    code: Option<String>,
}

impl Service {
    pub fn read(fields: &mut Fields) -> Result<Self, Invalid> {
        let state = fields.required("state", |state| formats::one_of(state, &["degraded", "restored"]))?;
        Ok(Self { degraded: state == "degraded", code: fields.optional("code", formats::id)? })
    }
}

/// The episode that is open.
#[derive(Serialize, Deserialize)]
struct Episode {
    since: Timestamp,
    code: Option<String>,
}

pub fn report(books: &mut Books, occasion: &Occasion, fact: &Service) -> Result<(), Halt> {
    let (id, environment) = (books.account.id.to_string(), books.environment);
    let data = |code: &Option<String>| json!({ "since": occasion.at, "code": code, "dgiiEnvironment": environment });
    books.on_news(occasion, Kind::DgiiService, &id, |books, subject| {
        if fact.degraded && subject.known.is_none() {
            subject.known = Some(Episode { since: occasion.at, code: fact.code.clone() });
            books.publish(subject, SERVICE_DEGRADED, "degraded", Some(data(&fact.code)));
        } else if let Some(episode) = subject.known.take_if(|_| !fact.degraded) {
            let mut data = data(&fact.code.clone().or(episode.code));
            data["degradedSince"] = json!(episode.since);
            books.publish(subject, SERVICE_RESTORED, "restored", Some(data));
        }
        Ok(())
    })
}
