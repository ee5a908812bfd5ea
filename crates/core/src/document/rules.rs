//! The changes that a document can go through.

use super::{Document, File, Lease, LeaseSeconds, Report, Status, callback, key};
use crate::resource::{Draft, Halt, Key, Resource};
use jiff::{SignedDuration, Timestamp};
use uuid::Uuid;

const LIFETIME_SECONDS: i64 = 7 * 24 * 3600;
/// A document that outlasts this many processors is more likely the cause than the victim.
const MOST_LAPSES: u8 = 3;

/// Takes in an upload as a new, `Pending` document.
pub fn submit(draft: &mut Draft, id: Uuid, content: File) -> Result<Document, Halt> {
    if draft.get(&key(id))?.is_some() {
        return Err(Halt::Conflict("a document has this id already".into()));
    }
    let mut open = Open::new(draft, id);
    draft.changes.kept_blobs.push(content.blob);
    open.document.content = Some(content);
    Ok(open.save(draft))
}

/// Applies a processor's report. An unknown id registers a document that the operator holds itself.
pub fn report(draft: &mut Draft, client_id: Uuid, id: Uuid, report: &Report) -> Result<Document, Halt> {
    let mut open = Open::find(draft, client_id, &key(id))?.unwrap_or_else(|| Open::new(draft, id));
    let document = &mut open.document;
    check_lease(document, report.lease_id.as_deref())?;
    let (from, to) = (document.status, report.status);
    if from != to && to.step() <= from.step() {
        return Err(Halt::Conflict(format!("the document is {from} and can't become {to}")));
    }
    if from == Status::Deleted {
        return Ok(open.save(draft));
    }
    document.expires_at = report.expires_at.unwrap_or(document.expires_at);
    // This also watches a processor that carries on after its lapse, though its lease's id stays void.
    if let Some(lease) = document.lease.as_mut().filter(|_| to == Status::Processing) {
        lease.expires_at = lease_end(draft.now, lease.length);
    }
    if from != to {
        open.enter(draft, client_id, to, report.status_message.clone());
    } else if report.status_message.is_some() {
        document.status_message.clone_from(&report.status_message);
    }
    Ok(open.save(draft))
}

/// Stores the result. A later one replaces it until the document is `Completed`, when clients may have read it.
pub fn attach_result(
    draft: &mut Draft,
    client_id: Uuid,
    id: Uuid,
    result: File,
    lease_id: Option<&str>,
) -> Result<Document, Halt> {
    let mut open = Open::find(draft, client_id, &key(id))?.ok_or(Halt::NotFound("document"))?;
    let document = &mut open.document;
    check_lease(document, lease_id)?;
    match (document.status, &document.result) {
        (Status::Pending | Status::Processing, _) | (Status::Completed, None) => {}
        (status, _) => return Err(Halt::Conflict(format!("the document is {status} and its result can't change"))),
    }
    draft.changes.kept_blobs.push(result.blob);
    draft.changes.erased_blobs.extend(document.result.replace(result).map(|earlier| earlier.blob));
    Ok(open.save(draft))
}

/// Leases the document to one processor, if it is still `Pending`.
pub fn claim(draft: &mut Draft, client_id: Uuid, key: &Key, length: LeaseSeconds) -> Result<Option<Document>, Halt> {
    let Some(mut open) = Open::find(draft, client_id, key)? else { return Ok(None) };
    let free = open.document.status == Status::Pending;
    if free {
        open.document.lease = Some(new_lease(draft, length));
        open.enter(draft, client_id, Status::Processing, None);
    }
    Ok(Some(open.save(draft)).filter(|_| free))
}

/// Erases content and result. Deleting again changes nothing.
pub fn delete(draft: &mut Draft, client_id: Uuid, id: Uuid) -> Result<Document, Halt> {
    let mut open = Open::find(draft, client_id, &key(id))?.ok_or(Halt::NotFound("document"))?;
    if open.document.status != Status::Deleted {
        open.enter(draft, client_id, Status::Deleted, None);
    }
    Ok(open.save(draft))
}

/// Deletes a document that has expired, or takes one back from a processor whose lease has run out.
pub fn on_timer(draft: &mut Draft, client_id: Uuid, key: &Key) -> Result<(), Halt> {
    let Some(mut open) = Open::find(draft, client_id, key)? else { return Ok(()) };
    if open.document.held_by().is_some_and(|lease| lease.expires_at <= draft.now) {
        open.document.lapses += 1;
        open.document.lease = open.document.lease.map(|lease| Lease { id: None, ..lease });
        if open.document.lapses < MOST_LAPSES {
            open.enter(draft, client_id, Status::Pending, None);
        } else {
            let message = format!("Processing was started {MOST_LAPSES} times and never finished.");
            open.enter(draft, client_id, Status::Error, Some(message));
        }
    }
    open.save(draft);
    Ok(())
}

/// A lease that ended with its holder's last report still passes, so that the report can be sent again.
fn check_lease(document: &Document, lease_id: Option<&str>) -> Result<(), Halt> {
    let current = |id: &str| document.lease.as_ref().is_some_and(|lease| lease.id.as_deref() == Some(id));
    if lease_id.is_none_or(current) {
        return Ok(());
    }
    Err(Halt::Conflict("the lease has lapsed or is not this document's; another processor may hold it".into()))
}

fn new_lease(draft: &Draft, length: LeaseSeconds) -> Lease {
    let id = format!("lease_{}", base62::encode(draft.next_id::<i64>().unsigned_abs()));
    Lease { id: Some(id), length, expires_at: lease_end(draft.now, length) }
}

fn lease_end(now: Timestamp, LeaseSeconds(seconds): LeaseSeconds) -> Timestamp {
    now + SignedDuration::from_secs(seconds.into())
}

/// A document that a rule is changing.
struct Open {
    resource: Resource,
    document: Document,
}

impl Open {
    fn new(draft: &Draft, id: Uuid) -> Self {
        let document = Document {
            id,
            status: Status::Pending,
            status_message: None,
            created_at: draft.now,
            expires_at: Timestamp::constant(draft.now.as_second() + LIFETIME_SECONDS, 0),
            content: None,
            result: None,
            lease: None,
            lapses: 0,
        };
        Self { resource: Resource { position: Some(draft.next_id()), ..Resource::default() }, document }
    }

    fn load(draft: &Draft, key: &Key) -> Result<Option<Self>, Halt> {
        draft.get(key)?.map(|resource| Ok(Self { document: resource.read()?, resource })).transpose()
    }

    /// Loads the document and applies its expiry, so that no rule depends on the timer being punctual.
    fn find(draft: &mut Draft, client_id: Uuid, key: &Key) -> Result<Option<Self>, Halt> {
        let Some(mut open) = Self::load(draft, key)? else { return Ok(None) };
        if open.document.status != Status::Deleted && open.document.expires_at <= draft.now {
            open.enter(draft, client_id, Status::Deleted, Some("The document expired.".into()));
        }
        Ok(Some(open))
    }

    fn enter(&mut self, draft: &mut Draft, client_id: Uuid, status: Status, message: Option<String>) {
        let document = &mut self.document;
        (document.status, document.status_message) = (status, message);
        if status == Status::Deleted {
            let files = [document.content.take(), document.result.take()];
            draft.changes.erased_blobs.extend(files.into_iter().flatten().map(|file| file.blob));
        }
        if let Some(event) = callback::event(|| draft.next_id(), client_id, document) {
            self.resource.version += 1;
            draft.publish(event);
        }
    }

    fn save(self, draft: &mut Draft) -> Document {
        let Self { mut resource, document } = self;
        let next = document.held_by().map_or(document.expires_at, |lease| lease.expires_at.min(document.expires_at));
        resource.wake_at = (document.status != Status::Deleted).then_some(next);
        // A document that is offered again keeps its place in the line.
        resource.offered_at = (document.status == Status::Pending).then_some(document.created_at);
        resource.write(&document);
        draft.put(key(document.id), resource);
        document
    }
}
