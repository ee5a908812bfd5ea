//! Signing certificates: one to an environment, with a warning before it expires.

use super::{
    catalogue::{CERTIFICATE_EXPIRED, CERTIFICATE_EXPIRING, CERTIFICATE_VALIDATED},
    fact::Kind,
    formats,
    subject::{Books, Occasion, Subject},
};
use crate::{
    fields::{self, Fields},
    input::Invalid,
    resource::Halt,
};
use jiff::{SignedDuration, Timestamp};
use serde::{Deserialize, Serialize};

const WARNING: SignedDuration = SignedDuration::from_hours(30 * 24);

#[derive(Clone, Debug, Serialize)]
pub struct Certificate {
    id: String,
    not_after: Timestamp,
}

impl Certificate {
    pub fn read(fields: &mut Fields) -> Result<Self, Invalid> {
        Ok(Self { id: fields.required("id", formats::id)?, not_after: fields.required("notAfter", fields::instant)? })
    }
}

/// Outlives the certificate's replacement, which is how a late repeat is known for one.
#[derive(Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
struct Known {
    not_after: Timestamp,
    stage: Stage,
    correlation_id: Option<String>,
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
enum Stage {
    Validated,
    Expiring,
    Expired,
}

/// The certificate that an environment uses.
#[derive(Serialize, Deserialize)]
struct Current {
    id: String,
    since: Timestamp,
}

pub fn report(books: &mut Books, occasion: &Occasion, fact: &Certificate) -> Result<(), Halt> {
    let mut current: Subject<Current> = books.load("current_certificate", "current")?;
    if current.known.as_ref().is_some_and(|current| occasion.at < current.since) {
        return Ok(());
    }
    books.on_news(occasion, Kind::Certificate, &fact.id, |books, subject: &mut Subject<Known>| {
        if subject.known.as_ref().is_some_and(|known| known.not_after == fact.not_after) {
            return Ok(());
        }
        let replaced = current.known.replace(Current { id: fact.id.clone(), since: occasion.at });
        current.save(books.draft);
        if let Some(replaced) = replaced.filter(|replaced| replaced.id != fact.id) {
            let mut replaced: Subject<Known> = books.load(Kind::Certificate, &replaced.id)?;
            replaced.wake_at = None;
            replaced.save(books.draft);
        }
        books.publish(subject, CERTIFICATE_VALIDATED, "validated", None);
        let correlation_id = books.correlation_id.clone();
        subject.known = Some(Known { not_after: fact.not_after, stage: Stage::Validated, correlation_id });
        advance(books, subject);
        Ok(())
    })
}

pub fn on_timer(books: &mut Books, id: &str) -> Result<(), Halt> {
    let mut subject = books.load(Kind::Certificate, id)?;
    // A replacement may have cancelled the timer after it was picked up.
    if subject.wake_at.is_some() {
        advance(books, &mut subject);
        subject.save(books.draft);
    }
    Ok(())
}

/// Publishes the stage that the certificate has reached, and sets the timer for the next. One that has already expired
/// gets no warning.
fn advance(books: &mut Books, subject: &mut Subject<Known>) {
    let Some(known) = &mut subject.known else { return };
    let left = known.not_after.duration_since(books.draft.now);
    let (stage, event, wake_at) = if !left.is_positive() {
        (Stage::Expired, Some((CERTIFICATE_EXPIRED, "expired")), None)
    } else if left <= WARNING {
        (Stage::Expiring, Some((CERTIFICATE_EXPIRING, "expiring")), Some(known.not_after))
    } else {
        (Stage::Validated, None, Some(known.not_after - WARNING))
    };
    subject.wake_at = wake_at;
    if let Some((event_type, state)) = event.filter(|_| stage > known.stage) {
        known.stage = stage;
        books.correlation_id.clone_from(&known.correlation_id);
        books.publish(subject, event_type, state, None);
    }
}
