//! Each application's endpoints, decrypted and ready to send to.
//!
//! A cached copy may be stale. Whatever relies on one compares its version with the stored one, in the same transaction.

mod route;

pub(crate) use route::{Route, target};

use crate::{Engine, Error, Result, Tenant, read};
use quick_cache::{OptionsBuilder, Weighter, sync};
use recado_core::{
    application::Application,
    endpoint::Endpoint,
    filter::{self, Subject},
    id::{AppId, EndpointId},
    input,
    message::Message,
};
use recado_store::Db;
use std::sync::Arc;

/// Applications and endpoints kept in memory, at about a kilobyte each.
const CAPACITY: u64 = 250_000;

pub(crate) struct Routes {
    pub app: Application,
    /// Oldest first, the retired ones included.
    pub all: Vec<Route>,
}

impl Routes {
    pub fn new(app: Application, endpoints: Vec<Endpoint>) -> Result<Arc<Self>> {
        let filters = endpoints.iter().filter(|it| !it.retired && it.settings.filter.is_some()).count();
        let route = |endpoint| Route::new(&app, endpoint, filter::steps_for_each(filters));
        let all = endpoints.into_iter().map(route).collect::<Result<_>>()?;
        Ok(Arc::new(Self { app, all }))
    }

    fn is_customer(&self) -> bool {
        !self.app.deleted && self.app.id != AppId::OPERATIONS
    }

    pub fn endpoints(&self) -> impl DoubleEndedIterator<Item = &Endpoint> {
        self.all.iter().map(|route| &route.endpoint)
    }

    pub fn get(&self, endpoint: EndpointId) -> Option<&Route> {
        self.all.iter().find(|route| route.endpoint.id == endpoint)
    }

    /// Finds one that `tenant` sees, by its endpoint's id or uid.
    pub fn named(&self, tenant: &Tenant, name: &str) -> Result<&Route> {
        self.get(tenant.find(self.endpoints(), name)?.id).ok_or(Error::NotFound("endpoint"))
    }

    /// Those to which a published message is owed.
    pub fn targets(&self, message: &Message) -> Vec<Route> {
        let subject = Subject::new(message);
        self.all.iter().filter(|route| !route.endpoint.retired && route.miss(&subject).is_none()).cloned().collect()
    }
}

#[derive(Clone)]
struct ByEndpoints;

impl Weighter<AppId, Arc<Routes>> for ByEndpoints {
    fn weight(&self, _: &AppId, routes: &Arc<Routes>) -> u64 {
        1 + routes.all.len() as u64
    }
}

pub(crate) struct Cache {
    by_id: sync::Cache<AppId, Arc<Routes>, ByEndpoints>,
    by_uid: sync::Cache<String, AppId>,
}

impl Default for Cache {
    fn default() -> Self {
        let apps = CAPACITY as usize / 2;
        // An application must fit in one shard, and by default their number grows with the cores.
        let options = OptionsBuilder::new().estimated_items_capacity(apps).weight_capacity(CAPACITY).shards(8).build();
        let options = options.expect("both capacities are set");
        let by_id = sync::Cache::with_options(options, ByEndpoints, Default::default(), Default::default());
        Self { by_id, by_uid: sync::Cache::new(apps) }
    }
}

impl Cache {
    pub fn insert(&self, routes: &Arc<Routes>) {
        self.by_id.insert(routes.app.id, routes.clone());
        if let Some(uid) = &routes.app.settings.uid {
            self.by_uid.insert(uid.clone(), routes.app.id);
        }
    }

    /// A live application, by its id or its uid.
    fn named(&self, name: &str) -> Option<Arc<Routes>> {
        let routes = match name.parse() {
            Ok(id) => self.by_id.get::<AppId>(&id),
            Err(_) => self.by_id.get(&self.by_uid.get(name)?).filter(|it| it.app.settings.uid.as_deref() == Some(name)),
        };
        routes.filter(|routes| routes.is_customer())
    }

    /// The routes as they are stored now, also of a deleted application.
    pub async fn refresh(&self, db: &Db, app: AppId) -> Result<Arc<Routes>> {
        if let Some(cached) = self.by_id.get(&app)
            && db.versions([app]).await?.get(&app) == Some(&cached.app.version)
        {
            return Ok(cached);
        }
        // The application is read first, so that the endpoints are at least as new as its version says.
        let stored = db.application(app).await?.ok_or(Error::NotFound("application"))?;
        let routes = Routes::new(stored, db.endpoints(app).await?)?;
        self.insert(&routes);
        Ok(routes)
    }
}

impl Engine {
    pub(crate) async fn routes(&self, app: AppId) -> Result<Arc<Routes>> {
        let engine = self.clone();
        read!(self, |db| engine.routes.refresh(&db, app).await?)
    }

    pub(crate) async fn cached_routes(&self, app: AppId) -> Result<Arc<Routes>> {
        match self.routes.by_id.get(&app) {
            Some(routes) => Ok(routes),
            None => self.routes(app).await,
        }
    }

    /// A live application's routes, by its id or its uid.
    pub(crate) async fn routes_named(&self, name: &str) -> Result<Arc<Routes>> {
        let missing = || Error::NotFound("application");
        input::name("", name).map_err(|_| missing())?;
        let (engine, name) = (self.clone(), name.to_owned());
        let routes = read!(self, |db| {
            let id = match name.parse() {
                Ok(id) => id,
                Err(_) => db.application_by_uid(&name).await?.ok_or_else(missing)?.id,
            };
            engine.routes.refresh(&db, id).await?
        })?;
        if routes.is_customer() { Ok(routes) } else { Err(missing()) }
    }

    pub(crate) async fn cached_routes_named(&self, name: &str) -> Result<Arc<Routes>> {
        match self.routes.named(name) {
            Some(routes) => Ok(routes),
            // Boxed, so that every publish does not carry the room for this rare step.
            None => Box::pin(self.routes_named(name)).await,
        }
    }
}
