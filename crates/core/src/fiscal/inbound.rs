//! Documents that suppliers send, and the reminder to answer them.

use super::{
    catalogue::{APPROVAL_DUE, DOCUMENT_RECEIVED},
    fact::Kind,
    formats::{self, Encf, Rnc},
    subject::{Books, Occasion, Subject},
};
use crate::{
    fields::{self, Fields},
    input::Invalid,
    resource::Halt,
};
use jiff::{
    ToSpan,
    civil::Date,
    tz::{TimeZone, TimeZoneDatabase},
};
use serde::{Deserialize, Serialize};
use serde_json::json;
use std::sync::LazyLock;

/// Days of the month after the issue date.
const REMINDER_DAY: i8 = 12;
const DEADLINE_DAY: i8 = 15;

static SANTO_DOMINGO: LazyLock<TimeZone> =
    LazyLock::new(|| TimeZoneDatabase::bundled().get("America/Santo_Domingo").expect("the zone is bundled"));

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Inbound {
    id: String,
    issuer_rnc: Rnc,
    issuer_name: String,
    issue_date: Date,
    encf: Option<Encf>,
}

impl Inbound {
    pub fn read(fields: &mut Fields) -> Result<Self, Invalid> {
        Ok(Self {
            id: fields.required("id", formats::id)?,
            issuer_rnc: fields.required("issuerRnc", fields::parsed)?,
            issuer_name: fields.required("issuerName", fields::label)?,
            issue_date: fields.required("issueDate", formats::date)?,
            encf: fields.optional("encf", fields::parsed)?,
        })
    }
}

#[derive(Default, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
struct Known {
    /// `None` while only the answer has been reported.
    document: Option<Inbound>,
    /// Answered, or reminded once.
    settled: bool,
    correlation_id: Option<String>,
}

pub fn report(books: &mut Books, occasion: &Occasion, fact: &Inbound) -> Result<(), Halt> {
    books.on_news(occasion, Kind::InboundDocument, &fact.id, |books, subject: &mut Subject<Known>| {
        let known = subject.known.get_or_insert_default();
        let before = known.document.take();
        let first = before.is_none();
        let encf = fact.encf.clone().or(before.and_then(|before| before.encf));
        known.document = Some(Inbound { encf, ..fact.clone() });
        if first {
            known.correlation_id.clone_from(&books.correlation_id);
            books.publish(subject, DOCUMENT_RECEIVED, "received", None);
        }
        remind(books, subject);
        Ok(())
    })
}

/// An answer is never taken back, so it counts whenever it occurred, and even if it is reported before its document.
pub fn answer(books: &mut Books, id: &str) -> Result<(), Halt> {
    let mut subject: Subject<Known> = books.load(Kind::InboundDocument, id)?;
    subject.known.get_or_insert_default().settled = true;
    subject.wake_at = None;
    subject.save(books.draft);
    Ok(())
}

pub fn on_timer(books: &mut Books, id: &str) -> Result<(), Halt> {
    let mut subject = books.load(Kind::InboundDocument, id)?;
    remind(books, &mut subject);
    subject.save(books.draft);
    Ok(())
}

/// Sets the timer before the reminder's days, publishes during them, and does neither after them.
fn remind(books: &mut Books, subject: &mut Subject<Known>) {
    subject.wake_at = None;
    let Some(Known { document: Some(document), settled: settled @ false, correlation_id }) = &mut subject.known else {
        return;
    };
    let next_month = |day: i8| document.issue_date.last_of_month() + day.days();
    let (first, deadline) = (next_month(REMINDER_DAY), next_month(DEADLINE_DAY));
    let today = books.draft.now.to_zoned_datetime(SANTO_DOMINGO.clone()).date();
    if today < first {
        let midnight = first.to_zoned_datetime(SANTO_DOMINGO.clone()).expect("issue dates are far from jiff's limits");
        subject.wake_at = Some(midnight.timestamp());
    } else if today <= deadline {
        *settled = true;
        books.correlation_id.clone_from(correlation_id);
        let data = json!({
            "issuerRnc": document.issuer_rnc,
            "issuerName": document.issuer_name,
            "encf": document.encf,
            "issueDate": document.issue_date,
            "deadline": deadline,
            "daysRemaining": deadline.day() - today.day(),
        });
        books.publish(subject, APPROVAL_DUE, "commercial_approval_due", Some(data));
    }
}
