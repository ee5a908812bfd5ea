//! What became of messages.

use crate::{Engine, Error, Result, Tenant, read};
use recado_core::{
    delivery::{Attempt, Delivery},
    endpoint::Endpoint,
    id::{AttemptId, DeliveryId, EndpointId},
    input,
    message::Message,
    page::{Page, Window},
};
use recado_store::{AttemptFilter, AttemptsOf, DeliveryFilter, MessageFilter, Store};
use std::sync::Arc;
use tokio::sync::Semaphore;

/// More than any schedule makes. Replays can add to a delivery's attempts without end.
const MOST_ATTEMPTS: usize = 100;
const NO_MESSAGE: Error = Error::NotFound("message");
pub(crate) const NO_DELIVERY: Error = Error::NotFound("delivery");

/// A filter that rarely matches reads a customer's whole history. Lists take turns, which leaves connections for delivering.
pub(crate) struct Searches(Arc<Semaphore>);

impl Searches {
    pub fn new(store: &Store) -> Self {
        Self(Arc::new(Semaphore::new(store.readers() / 2)))
    }
}

/// As `read!`, in its turn. The read holds the turn, since on SQLite it goes on after its caller has hung up.
macro_rules! search {
    ($engine:expr, |$db:ident| $work:expr) => {{
        let turn = $engine.searches.0.clone().acquire_owned().await;
        read!($engine, |$db| {
            let _turn = turn;
            $work
        })
    }};
}

impl Engine {
    /// Finds a message by its id or its event id.
    pub async fn message(&self, tenant: &Tenant, name: &str, with_payload: bool) -> Result<Message> {
        input::name("", name).map_err(|_| NO_MESSAGE)?;
        let (app, name) = (tenant.app, name.to_owned());
        read!(self, |db| db.message(app, &name, with_payload).await?.ok_or(NO_MESSAGE)?)
    }

    pub async fn messages(
        &self,
        tenant: &Tenant,
        filter: MessageFilter,
        window: Window,
        with_payload: bool,
    ) -> Result<Page<Message>> {
        let app = tenant.app;
        search!(self, |db| db.messages(app, &filter, &window, with_payload).await?)
    }

    /// Each attempt's message, without its payload. One that has expired meanwhile is `None`.
    pub async fn messages_of(&self, attempts: &[Attempt]) -> Result<Vec<Option<Message>>> {
        let ids: Vec<_> = attempts.iter().map(|attempt| attempt.delivery.message).collect();
        let mut messages = vec![None; ids.len()];
        for (index, message) in read!(self, |db| db.messages_by_id(ids, false).await?)? {
            messages[index] = Some(message);
        }
        Ok(messages)
    }

    /// The deliveries to one endpoint, or to all that the tenant sees.
    pub async fn deliveries(
        &self,
        tenant: &Tenant,
        endpoint: Option<&str>,
        filter: DeliveryFilter,
        window: Window<DeliveryId>,
        with_payload: bool,
    ) -> Result<Page<(Delivery, Message)>> {
        let routes = self.routes(tenant.app).await?;
        let endpoints: Vec<_> = match endpoint {
            Some(name) => vec![tenant.find(routes.endpoints(), name)?.id],
            None => routes.endpoints().filter(|endpoint| tenant.sees(endpoint)).map(|endpoint| endpoint.id).collect(),
        };
        search!(self, |db| db.deliveries(&endpoints, &filter, &window, with_payload).await?)
    }

    /// A delivery, its message and its latest attempts, oldest first.
    pub async fn delivery(&self, tenant: &Tenant, id: DeliveryId) -> Result<(Delivery, Message, Vec<Attempt>)> {
        self.endpoint(tenant, &id.endpoint.to_string()).await.map_err(|error| error.missing_as(NO_DELIVERY))?;
        let app = tenant.app;
        read!(self, |db| {
            let delivery = db.deliveries_of(id.message, &[id.endpoint]).await?.pop().ok_or(NO_DELIVERY)?;
            let message = db.message(app, &id.message.to_string(), true).await?.ok_or(NO_DELIVERY)?;
            // Read after the delivery and cut to its count, so that the two agree.
            let window = Window { after: None, descending: true, limit: MOST_ATTEMPTS };
            let attempts = db.attempts(AttemptsOf::Delivery(id), &AttemptFilter::default(), &window).await?.items;
            let attempts = attempts.into_iter().rev().filter(|attempt| attempt.number <= delivery.attempts).collect();
            (delivery, message, attempts)
        })
    }

    /// Where a message was owed, the retired endpoints included.
    pub async fn deliveries_of(
        &self,
        tenant: &Tenant,
        message: &str,
        window: &Window,
    ) -> Result<Page<(Delivery, Endpoint)>> {
        let (message, routes) = (self.message(tenant, message, false).await?.id, self.routes(tenant.app).await?);
        let endpoints: Vec<_> = routes.endpoints().map(|endpoint| endpoint.id).collect();
        let deliveries = read!(self, |db| db.deliveries_of(message, &endpoints).await?)?;
        let with_endpoint = |delivery: Delivery| Some((routes.get(delivery.id.endpoint)?, delivery));
        let page = window.over(deliveries.into_iter().filter_map(with_endpoint), |(route, _)| route.endpoint.id.0);
        Ok(page.map(|(route, delivery)| (delivery, route.endpoint.clone())))
    }

    pub async fn attempts_to(
        &self,
        tenant: &Tenant,
        endpoint: &str,
        filter: AttemptFilter,
        window: Window,
    ) -> Result<Page<Attempt>> {
        let of = AttemptsOf::Endpoint(self.endpoint(tenant, endpoint).await?.id);
        search!(self, |db| db.attempts(of, &filter, &window).await?)
    }

    /// A message's attempts, to one endpoint or to all.
    pub async fn attempts_of(
        &self,
        tenant: &Tenant,
        (message, endpoint): (&str, Option<&str>),
        filter: AttemptFilter,
        window: Window,
    ) -> Result<Page<Attempt>> {
        let message = self.message(tenant, message, false).await?.id;
        let of = match endpoint.map(|name| (name, name.parse::<EndpointId>())) {
            None => AttemptsOf::Message(message),
            // By id, a retired endpoint's attempts can still be found under the message.
            Some((_, Ok(endpoint))) => AttemptsOf::Delivery(DeliveryId { message, endpoint }),
            Some((uid, _)) => {
                AttemptsOf::Delivery(DeliveryId { message, endpoint: self.endpoint(tenant, uid).await?.id })
            }
        };
        read!(self, |db| db.attempts(of, &filter, &window).await?)
    }

    pub async fn attempt(&self, tenant: &Tenant, message: &str, id: AttemptId) -> Result<Attempt> {
        let message = self.message(tenant, message, false).await?.id;
        read!(self, |db| db.attempt(message, id).await?.ok_or(Error::NotFound("attempt"))?)
    }
}
