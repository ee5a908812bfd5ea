//! Reported state: running a rule over an application's resources, and reading them.

mod documents;
mod files;
mod fiscal;

pub use files::{CHUNK_BYTES, MOST_FILE_BYTES, Upload};

use crate::{
    Engine, Error, Result, Tenant,
    commit::{Done, Rule, Work},
    intake::ROUNDS,
    read,
    routes::Routes,
};
use recado_core::{
    application::Application,
    custom,
    fiscal::{FACTS_ALONE, is_fiscal_kind},
    id::Position,
    input::Invalid,
    page::{Page, Window},
    resource::{Domain, Draft, Halt, Key, Resource},
};
use std::sync::Arc;

impl Engine {
    /// Commits what `rule` changes and publishes, or none of it. `routes` finds the application, and may use the cache.
    pub(crate) async fn apply<T: Send + Sync + 'static, F: Future<Output = Result<Arc<Routes>>>>(
        &self,
        routes: impl Fn() -> F,
        rule: impl Fn(&mut Draft, &Application) -> Result<T, Halt> + Send + Sync + 'static,
    ) -> Result<T> {
        let publishing = self.begin_publish("report");
        let trace = publishing.trace();
        let rule = move |draft: &mut Draft, app: &Application| {
            let output = rule(draft, app)?;
            draft.changes.trace.clone_from(&trace);
            Ok(Box::new((output, draft.changes.events.len())) as _)
        };
        let applied = self.commit_rule::<(T, usize), F>(routes, Arc::new(rule)).await;
        self.end_publish(publishing, &applied);
        let (output, events) = applied?;
        self.monitor.metrics.published.inc_by(events as u64);
        Ok(output)
    }

    /// `T` is the type of the rule's output.
    async fn commit_rule<T: 'static, F: Future<Output = Result<Arc<Routes>>>>(
        &self,
        routes: impl Fn() -> F,
        rule: Arc<Rule>,
    ) -> Result<T> {
        for _ in 0..ROUNDS {
            match self.commit(Work::Rule { routes: routes().await?, rule: rule.clone() }).await? {
                Done::Stale(apps) => self.refresh(apps).await?,
                Done::Ruled(output) => return Ok(*output.downcast().expect("it is this rule's output")),
                Done::Published | Done::Repeat(_) => unreachable!("these answer a publish"),
            }
        }
        Err(Error::Busy)
    }

    /// Applies a rule to the tenant's application.
    pub(crate) async fn apply_for<T: Send + Sync + 'static>(
        &self,
        tenant: &Tenant,
        rule: impl Fn(&mut Draft, &Application) -> Result<T, Halt> + Send + Sync + 'static,
    ) -> Result<T> {
        self.apply(|| self.cached_routes(tenant.app), rule).await
    }

    /// Reports the state of a resource of the operator's own kind. `app` is an id or a uid.
    pub async fn report_state(&self, app: &str, report: custom::Report) -> Result<custom::Reported> {
        let rule = move |draft: &mut Draft, app: &Application| {
            if app.settings.fiscal && is_fiscal_kind(&report.key.kind) {
                return Err(Invalid::new("kind", FACTS_ALONE).into());
            }
            custom::report(draft, &report)
        };
        self.apply(|| self.cached_routes_named(app), rule).await
    }

    pub async fn reported_state(&self, tenant: &Tenant, key: Key) -> Result<custom::View> {
        Ok(custom::view(&key, self.resource(tenant, key.clone()).await?.as_ref())?)
    }

    pub(crate) async fn resources(&self, tenant: &Tenant, keys: Vec<Key>) -> Result<Vec<Option<Resource>>> {
        let keys: Vec<_> = keys.into_iter().map(|key| (tenant.app, key)).collect();
        read!(self, |db| db.resources(&keys).await?)
    }

    pub(crate) async fn resource(&self, tenant: &Tenant, key: Key) -> Result<Option<Resource>> {
        Ok(self.resources(tenant, vec![key]).await?.pop().flatten())
    }

    /// A page of one kind of resource, each with its position, which is what a window over them goes by.
    pub(crate) async fn resources_of<T>(
        &self,
        tenant: &Tenant,
        (domain, kind): (Domain, &'static str),
        window: Window,
        view: impl Fn(&Resource) -> Result<T, Halt>,
    ) -> Result<Page<(Position, T)>> {
        let app = tenant.app;
        let Page { items, more } = read!(self, |db| db.resources_of(app, domain, kind, &window).await?)?;
        let items = items.iter().map(|resource| Ok((resource.position.unwrap_or_default().into(), view(resource)?)));
        Ok(Page { items: items.collect::<Result<_>>()?, more })
    }
}
