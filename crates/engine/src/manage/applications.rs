use crate::{Engine, Result, Tenant, manage::change, read, write_tx};
use recado_core::{
    application::{AppSettings, Application},
    audit::Actor,
    page::{Page, Window},
};
use recado_store::AppFilter;
use uuid::Uuid;

impl Engine {
    /// Generates a client id unless `settings` has one.
    pub async fn create_application(&self, settings: AppSettings) -> Result<Application> {
        let app = self.new_application(settings);
        write_tx!(self, |tx| change::save_application(&tx, &app).await.map(|()| app)?)
    }

    pub(crate) fn new_application(&self, mut settings: AppSettings) -> Application {
        if settings.client_id.is_nil() {
            settings.client_id = Uuid::new_v4();
        }
        let id = self.next_id();
        Application { id, settings, version: 1, deleted: false, updated_at: id.time() }
    }

    /// Finds an application by its id or its uid.
    pub async fn application(&self, name: &str) -> Result<Application> {
        Ok(self.routes_named(name).await?.app.clone())
    }

    /// Lets `actor`, who may act on any application, act on the one with this id or uid.
    pub async fn tenant(&self, actor: Actor, name: &str) -> Result<Tenant> {
        Ok(Tenant::new(self.routes_named(name).await?.app.id, actor))
    }

    pub async fn applications(&self, window: Window) -> Result<Page<Application>> {
        self.applications_where(AppFilter::default(), window).await
    }

    pub async fn applications_where(&self, filter: AppFilter, window: Window) -> Result<Page<Application>> {
        read!(self, |db| db.applications(filter, &window).await?)
    }

    pub async fn update_application(
        &self,
        tenant: &Tenant,
        edit: impl FnOnce(&mut AppSettings) -> Result<()> + Send + 'static,
    ) -> Result<Application> {
        let ((), routes) = self.change(tenant, |editable| edit(&mut editable.app.settings)).await?;
        Ok(routes.app.clone())
    }

    /// Also retires its endpoints and revokes its keys.
    pub async fn delete_application(&self, tenant: &Tenant) -> Result<()> {
        let change = self.change(tenant, |editable| {
            editable.app.deleted = true;
            editable.endpoints.iter_mut().for_each(|endpoint| endpoint.retired = true);
            Ok(())
        });
        change.await.map(drop)
    }
}
