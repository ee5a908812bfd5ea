//! Documents that an account issues: their status, their printed form, and which one has an e-NCF.

mod update;

pub use update::{Terms, Update};

use super::{
    catalogue::DOCUMENT_CHANGED,
    fact::Kind,
    formats::{Encf, Environment},
    subject::{self, Books, Occasion, Subject},
};
use crate::{
    id::BlobId,
    input::Invalid,
    resource::{Draft, Halt, Key, Resource},
};
use jiff::Timestamp;
use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, utf8_percent_encode};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use update::{FINAL_STATUSES, LastError, PDF_URL, Printing, TRANSMISSION_FAILED};
use uuid::Uuid;

const PATH_SEGMENT: &AsciiSet = &NON_ALPHANUMERIC.remove(b'-').remove(b'.').remove(b'_').remove(b'~');
/// The kind that lists, for an e-NCF, the documents that have it.
const HOLDERS: &str = "encf_holders";

#[derive(Default, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
struct Known {
    id: String,
    status: String,
    terms: Terms,
    /// With its `pdfUrl`.
    printing: Option<Printing>,
    printing_status: Option<String>,
    last_error: Option<LastError>,
    pdf: Option<BlobId>,
}

#[derive(Serialize, Deserialize)]
struct Holder {
    id: String,
    since: Timestamp,
}

pub fn report(books: &mut Books, occasion: &Occasion, fact: &Update, public_url: Option<&str>) -> Result<(), Halt> {
    let is_final = |status: &str| FINAL_STATUSES.contains(&status);
    books.on_news(occasion, Kind::Document, &fact.id, |books, subject: &mut Subject<Known>| {
        if subject.known.as_ref().is_some_and(|known| is_final(&known.status)) && !is_final(&fact.status) {
            return Ok(());
        }
        let old = subject.known.take().unwrap_or_default();
        if let Some(encf) = fact.terms.encf.as_ref().filter(|&encf| old.terms.encf.as_ref() != Some(encf)) {
            move_holder(books, Holder { id: fact.id.clone(), since: occasion.at }, old.terms.encf.as_ref(), encf)?;
        }
        let new_status = old.status != fact.status;
        let kept_error = old.last_error.clone().filter(|_| !new_status);
        let mut last_error = fact.last_error.clone().unwrap_or(kept_error).filter(|_| !is_final(&fact.status));
        if fact.status == TRANSMISSION_FAILED {
            let missing = || Invalid::new("lastError", format!("is required with the status {TRANSMISSION_FAILED}"));
            last_error.as_mut().ok_or_else(missing)?.retrying = false;
        }
        let new_error = last_error.as_ref().is_some_and(|new| old.last_error.is_none_or(|old| old.code != new.code));
        let printing = fact.printing.clone().map(|printing| with_pdf_url(books, &fact.id, printing, public_url));
        let new_printing = printing.is_some() && old.printing.is_none();
        let known = Known {
            id: fact.id.clone(),
            status: fact.status.clone(),
            terms: fact.terms.clone().or(old.terms),
            printing: printing.transpose()?.or(old.printing),
            printing_status: fact.printing_status.clone().unwrap_or(old.printing_status),
            last_error,
            pdf: old.pdf,
        };
        if new_status || new_error || new_printing {
            books.publish_resource(subject, DOCUMENT_CHANGED, known.shown(), None);
        }
        subject.known = Some(known);
        Ok(())
    })
}

fn with_pdf_url(
    books: &Books,
    id: &str,
    mut printing: Printing,
    public_url: Option<&str>,
) -> Result<Printing, Invalid> {
    let url = match (books.environment, public_url) {
        (Environment::Certecf, _) => None,
        (_, None) => return Err(Invalid::new("printing", "needs RECADO_PUBLIC_URL to be set, for its pdfUrl")),
        (environment, Some(base)) => {
            let (base, account, id) =
                (base.trim_end_matches('/'), books.account.id, utf8_percent_encode(id, PATH_SEGMENT));
            Some(format!("{base}/partner/v1/fiscal-accounts/{account}/documents/{id}/pdf?environment={environment}"))
        }
    };
    printing.insert(PDF_URL.into(), serde_json::value::to_raw_value(&url).expect("a string is JSON"));
    Ok(printing)
}

fn move_holder(books: &mut Books, holder: Holder, from: Option<&Encf>, to: &Encf) -> Result<(), Halt> {
    if let Some(from) = from {
        let mut holders: Subject<Vec<Holder>> = books.load(HOLDERS, &from.0)?;
        holders.known.get_or_insert_default().retain(|other| other.id != holder.id);
        holders.save(books.draft);
    }
    let mut holders: Subject<Vec<Holder>> = books.load(HOLDERS, &to.0)?;
    holders.known.get_or_insert_default().push(holder);
    holders.save(books.draft);
    Ok(())
}

/// The terms of the document that took this e-NCF last. A rejected document's number may be used again.
pub fn newest_with(books: &Books, encf: &Encf) -> Result<Option<Terms>, Halt> {
    let holders: Vec<Holder> = books.load(HOLDERS, &encf.0)?.known.unwrap_or_default();
    let Some(newest) = holders.iter().max_by_key(|holder| holder.since) else { return Ok(None) };
    Ok(books.load::<Known>(Kind::Document, &newest.id)?.known.map(|known| known.terms))
}

/// Makes an upload the document's printed form, in place of any earlier one.
pub fn attach_pdf(
    draft: &mut Draft,
    account: Uuid,
    environment: Environment,
    id: &str,
    pdf: BlobId,
) -> Result<(), Halt> {
    let mut subject: Subject<Known> = Subject::load(draft, document_key(account, environment, id))?;
    let known = subject.known.as_mut().ok_or(Halt::NotFound("document"))?;
    draft.changes.erased_blobs.extend(known.pdf.replace(pdf).filter(|&earlier| earlier != pdf));
    draft.changes.kept_blobs.push(pdf);
    subject.save(draft);
    Ok(())
}

pub fn document_key(account: Uuid, environment: Environment, id: &str) -> Key {
    // No document's id has a NUL and no database takes one, so it becomes another character that no id has.
    subject::key(account, environment, Kind::Document, &id.trim().replace('\0', "\u{1}"))
}

/// The `resource` of a document's events.
#[derive(Debug, Serialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
struct Shown {
    kind: &'static str,
    id: String,
    state: String,
    status: String,
    printing: Option<Printing>,
    printing_status: Option<String>,
    last_error: Option<LastError>,
}

impl Known {
    fn shown(&self) -> Shown {
        Shown {
            kind: Kind::Document.into(),
            id: self.id.clone(),
            state: self.status.clone(),
            status: self.status.clone(),
            printing: self.printing.clone(),
            printing_status: self.printing_status.clone(),
            last_error: self.last_error.clone(),
        }
    }
}

/// An item of the batch query: the fields of an event's `resource`, and `stateVersion` among them.
#[derive(Debug, Serialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
#[schemars(rename = "FiscalDocumentStatus")]
pub struct DocumentStatus {
    #[serde(flatten)]
    resource: Shown,
    state_version: i64,
}

pub fn document_status(resource: Option<&Resource>) -> Result<Option<DocumentStatus>, Halt> {
    let status =
        |(known, stored): (Known, &Resource)| DocumentStatus { resource: known.shown(), state_version: stored.version };
    Ok(subject::known(resource)?.zip(resource).map(status))
}

/// The printed form, or `None` while it has not been stored.
pub fn document_pdf(resource: Option<&Resource>) -> Result<Option<BlobId>, Halt> {
    Ok(subject::known::<Known>(resource)?.ok_or(Halt::NotFound("document"))?.pdf)
}
