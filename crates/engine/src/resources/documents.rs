//! Documents on their way through the operator's processor.

use crate::{Conflict, Engine, Error, Result, Tenant, Upload, read};
use bytes::Bytes;
use futures_util::Stream;
use recado_core::{
    application::Application,
    document::{self, Document, File, LeaseSeconds, Report, Status},
    id::{AppId, Position},
    input::Invalid,
    page::{Page, Window},
    resource::{Domain, Draft, Resource},
};
use std::time::Duration;
use tokio::time::{Instant, timeout_at};
use uuid::Uuid;

const LONGEST_WAIT: u32 = 60;
/// How soon a waiting processor sees a document that another node took in, or whose lease lapsed.
const POLL: Duration = Duration::from_millis(250);
/// A processor that loses the oldest document to another picks among this many at random. If all went on to the next in
/// line, each commit would serve only one of them.
const RUNNERS_UP: usize = 128;
const DELETED: Error = Error::Gone("The document has been deleted.");

impl Engine {
    pub async fn submit_document(
        &self,
        tenant: &Tenant,
        upload: Upload<impl Stream<Item = Result<Bytes>>>,
    ) -> Result<Document> {
        let id = Uuid::new_v4();
        let submit = self.store_file(tenant, upload, move |draft, _, file| match file.size {
            0 => Err(Invalid::new("", "is empty: send the document's bytes").into()),
            _ => document::submit(draft, id, file),
        });
        submit.await.inspect(|_| self.document_submitted.notify_one())
    }

    pub async fn document(&self, tenant: &Tenant, id: Uuid) -> Result<Document> {
        Ok(Document::read(self.resource(tenant, document::key(id)).await?.as_ref())?)
    }

    pub async fn documents(&self, tenant: &Tenant, window: Window) -> Result<Page<(Position, Document)>> {
        self.resources_of(tenant, (Domain::Document, document::KIND), window, Resource::read).await
    }

    pub async fn document_content(&self, tenant: &Tenant, id: Uuid) -> Result<File> {
        self.undeleted(tenant, id).await?.content.ok_or(Error::NotFound("content"))
    }

    pub async fn document_result(&self, tenant: &Tenant, id: Uuid) -> Result<File> {
        match self.undeleted(tenant, id).await? {
            Document { status: Status::Completed, result, .. } => result.ok_or(Error::NotFound("result")),
            Document { status, .. } => {
                Err(Conflict::State(format!("The document is {status}: it has no result.")).into())
            }
        }
    }

    /// Goes by the time as well as the status, so that a late timer never serves a file past its expiry.
    async fn undeleted(&self, tenant: &Tenant, id: Uuid) -> Result<Document> {
        let document = self.document(tenant, id).await?;
        if document.status == Status::Deleted || document.expires_at <= self.now() {
            Err(DELETED)
        } else {
            Ok(document)
        }
    }

    pub async fn delete_document(&self, tenant: &Tenant, id: Uuid) -> Result<Document> {
        self.apply_for(tenant, move |draft, app| document::delete(draft, app.settings.client_id, id)).await
    }

    pub async fn report_document(&self, tenant: &Tenant, id: Uuid, report: Report) -> Result<Document> {
        self.apply_for(tenant, move |draft, app| document::report(draft, app.settings.client_id, id, &report)).await
    }

    pub async fn store_result(
        &self,
        tenant: &Tenant,
        id: Uuid,
        lease: Option<String>,
        upload: Upload<impl Stream<Item = Result<Bytes>>>,
    ) -> Result<Document> {
        self.store_file(tenant, upload, move |draft, app, file| {
            document::attach_result(draft, app.settings.client_id, id, file, lease.as_deref())
        })
        .await
    }

    /// Leases the document of any application that has waited longest, waiting up to `wait_seconds` for one.
    pub async fn claim_document(&self, lease: LeaseSeconds, wait_seconds: u32) -> Result<Option<(AppId, Document)>> {
        if wait_seconds > LONGEST_WAIT {
            return Err(Invalid::new("waitSeconds", format!("must be from 0 to {LONGEST_WAIT}")).into());
        }
        let deadline = Instant::now() + Duration::from_secs(wait_seconds.into());
        let mut among = 1;
        loop {
            let offers = read!(self, |db| db.on_offer(among).await?)?;
            let Some((app, key)) = fastrand::choice(offers) else {
                if Instant::now() >= deadline {
                    return Ok(None);
                }
                _ = timeout_at(deadline.min(Instant::now() + POLL), self.document_submitted.notified()).await;
                among = 1;
                continue;
            };
            let claim =
                move |draft: &mut Draft, app: &Application| document::claim(draft, app.settings.client_id, &key, lease);
            if let Some(document) = self.apply(|| self.cached_routes(app), claim).await? {
                return Ok(Some((app, document)));
            }
            among = RUNNERS_UP;
        }
    }
}
