//! Fiscal accounts, their facts, and the queries that are never behind their events.

use crate::{Conflict, Engine, Error, Result, Tenant, Upload, commit::Routed};
use bytes::Bytes;
use futures_util::Stream;
use recado_core::{
    fiscal::{self, Account, DocumentStatus, Environment, Production, Published, Report},
    id::{BlobId, DeliveryId, Position},
    input::Invalid,
    message::Message,
    page::{Page, Window},
    resource::{Domain, Draft, Key, Resource},
};
use uuid::Uuid;

const MOST_IDS: usize = 500;

impl Engine {
    /// Creates or replaces. Returns whether it created.
    pub async fn register_account(&self, tenant: &Tenant, account: Account) -> Result<bool> {
        if !self.routes(tenant.app).await?.app.settings.fiscal {
            let mark = self.update_application(tenant, |settings| {
                settings.fiscal = true;
                Ok(())
            });
            mark.await?;
        }
        self.apply_for(tenant, move |draft, _| fiscal::register(draft, &account)).await
    }

    pub async fn account(&self, tenant: &Tenant, id: Uuid) -> Result<Account> {
        let resource = self.resource(tenant, fiscal::account_key(id)).await?;
        Ok(resource.ok_or(Error::NotFound("fiscal account"))?.read()?)
    }

    pub async fn accounts(&self, tenant: &Tenant, window: Window) -> Result<Page<(Position, Account)>> {
        self.resources_of(tenant, (Domain::Fiscal, fiscal::ACCOUNT_KIND), window, Resource::read).await
    }

    /// `app` is an id or a uid.
    pub async fn report_fact(&self, app: &str, account: Uuid, report: Report) -> Result<Vec<Published>> {
        let public_url = self.public_url.clone();
        let rule = move |draft: &mut Draft, _: &_| fiscal::report(draft, account, &report, public_url.as_deref());
        self.apply(|| self.cached_routes_named(app), rule).await
    }

    pub async fn production(&self, tenant: &Tenant, account: Uuid) -> Result<Production> {
        let found = self.of_account(tenant, account, vec![fiscal::production_key(account)]).await?;
        Ok(fiscal::production(found[0].as_ref())?)
    }

    /// The documents that are known, and the ids of those that are not.
    pub async fn document_statuses(
        &self,
        tenant: &Tenant,
        (account, environment): (Uuid, Environment),
        ids: Vec<String>,
    ) -> Result<(Vec<DocumentStatus>, Vec<String>)> {
        if ids.len() > MOST_IDS {
            return Err(Invalid::new("ids", format!("must have at most {MOST_IDS} entries")).into());
        }
        let keys = ids.iter().map(|id| fiscal::document_key(account, environment, id)).collect();
        let (mut known, mut unknown) = (Vec::new(), Vec::new());
        for (id, resource) in ids.into_iter().zip(self.of_account(tenant, account, keys).await?) {
            match fiscal::document_status(resource.as_ref())? {
                Some(status) => known.push(status),
                None => unknown.push(id),
            }
        }
        Ok((known, unknown))
    }

    pub async fn store_pdf(
        &self,
        tenant: &Tenant,
        (account, environment): (Uuid, Environment),
        id: String,
        upload: Upload<impl Stream<Item = Result<Bytes>>>,
    ) -> Result<()> {
        let attach = self.store_file(tenant, upload, move |draft, _, file| match file.size {
            0 => Err(Invalid::new("", "is empty: send the PDF's bytes").into()),
            _ => fiscal::attach_pdf(draft, account, environment, &id, file.blob),
        });
        attach.await
    }

    pub async fn pdf(&self, tenant: &Tenant, (account, environment): (Uuid, Environment), id: &str) -> Result<BlobId> {
        let found = self.of_account(tenant, account, vec![fiscal::document_key(account, environment, id)]).await?;
        fiscal::document_pdf(found[0].as_ref())?.ok_or(Conflict::PdfNotReady.into())
    }

    /// Sends a test event to this endpoint alone, whatever its filter.
    pub async fn send_test(
        &self,
        tenant: &Tenant,
        endpoint: &str,
        (account, environment): (Uuid, Environment),
    ) -> Result<DeliveryId> {
        let endpoint = self.endpoint(tenant, endpoint).await?.id;
        let account = self.account(tenant, account).await?;
        let route = || async {
            let (routes, id) = (self.routes(tenant.app).await?, self.next_id());
            let target =
                routes.get(endpoint).filter(|it| !it.endpoint.retired).ok_or(Conflict::EndpointRetired)?.clone();
            let payload = fiscal::test_payload(id, id.time(), &account, environment);
            let mut message = Message::new(id, tenant.app, fiscal::TEST_EVENT, payload);
            message.extras.only_to = Some(endpoint);
            Ok(vec![Routed { routes, message: message.into(), targets: vec![target] }])
        };
        Ok(DeliveryId { message: self.commit_messages(route, None).await?[0].id, endpoint })
    }

    /// Reads resources of an account, which must be the tenant's.
    async fn of_account(&self, tenant: &Tenant, account: Uuid, keys: Vec<Key>) -> Result<Vec<Option<Resource>>> {
        self.account(tenant, account).await?;
        self.resources(tenant, keys).await
    }
}
