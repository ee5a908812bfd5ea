//! Operational webhooks: messages of a hidden application, whose endpoints are the operator's own.
//!
//! Each is stored in the transaction of what it reports, so none is lost and none reports what did not happen.

use crate::{Caller, Engine, Result, Tenant, read, routes::Routes, write_tx};
use recado_core::{
    application::{AppSettings, Application},
    delivery::{Outcome, Progress},
    endpoint::Endpoint,
    id::{AppId, DeliveryId},
    input::{self, Invalid},
    message::Message,
    operational::{Event, Kind},
    portal::Capability,
    profile::Profile,
};
use recado_store::{Db, Enqueue, Tx};
use std::{sync::Arc, time::Duration};
use strum::VariantNames;

const APP: AppId = AppId::OPERATIONS;
const POLL: Duration = Duration::from_millis(500);

/// Checks what is particular to an operational endpoint.
pub(crate) fn check(Endpoint { profile, settings, .. }: &Endpoint) -> Result<(), Invalid> {
    if let Some(name) = settings.event_types.iter().flatten().find(|name| name.parse::<Kind>().is_err()) {
        return Err(Invalid::new(
            "eventTypes",
            format!("names {name}, but there are only {}", Kind::VARIANTS.join(", ")),
        ));
    }
    let given = [
        ("profile", *profile != Profile::Standard),
        ("channels", settings.channels.is_some()),
        ("ordered", settings.ordered),
        ("feed", settings.feed),
    ];
    input::none_given(&given, "does not apply to an operational endpoint")
}

impl Engine {
    /// Lets the operator, and nobody else, use `capability` on the operational endpoints.
    pub async fn admit_to_operations(&self, caller: &Caller, capability: Capability) -> Result<Tenant> {
        let actor = caller.operator_with(capability)?;
        if read!(self, |db| db.versions([APP]).await?)?.is_empty() {
            let settings = AppSettings { name: "Operational webhooks".into(), ..AppSettings::default() };
            let app = Application { id: APP, settings, version: 1, deleted: false, updated_at: self.now() };
            write_tx!(self, |tx| tx.insert_application_once(&app).await?)?;
        }
        Ok(Tenant::new(APP, actor))
    }

    /// Reports what is worth reporting of these outcomes. For most there is nothing, and then nothing is read.
    pub(crate) async fn announce_outcomes(&self, tx: &Tx, outcomes: &[Outcome]) -> Result<()> {
        let worthy = outcomes.iter().filter(|it| it.app != APP).filter_map(|it| Some((Kind::of_outcome(it)?, it)));
        let worthy: Vec<_> = worthy.collect();
        let Some(listeners) = self.listeners(tx, !worthy.is_empty()).await? else { return Ok(()) };
        let (mut events, mut of_app) = (Vec::new(), None::<Arc<Routes>>);
        let ids = worthy.iter().map(|(_, outcome)| outcome.attempt.delivery.message).collect();
        for (index, message) in tx.messages_by_id(ids, false).await? {
            let routes = match of_app.take().filter(|routes| routes.app.id == message.app) {
                Some(routes) => routes,
                None => self.routes.refresh(tx, message.app).await?,
            };
            let (kind, outcome) = worthy[index];
            events.push(Event::of_attempt(kind, &of_app.insert(routes).app, &message, outcome));
        }
        self.publish_to(&listeners, tx, events).await
    }

    pub(crate) async fn announce(&self, tx: &Tx, events: Vec<Event>) -> Result<()> {
        let Some(listeners) = self.listeners(tx, !events.is_empty()).await? else { return Ok(()) };
        self.publish_to(&listeners, tx, events).await
    }

    /// The operational endpoints, if they are `needed` and there are any.
    async fn listeners(&self, db: &Db, needed: bool) -> Result<Option<Arc<Routes>>> {
        if !needed || db.versions([APP]).await?.is_empty() {
            return Ok(None);
        }
        Ok(Some(self.routes.refresh(db, APP).await?).filter(|it| it.endpoints().any(|it| it.refusal().is_none())))
    }

    async fn publish_to(&self, listeners: &Routes, tx: &Tx, events: Vec<Event>) -> Result<()> {
        let address = |event: Event| {
            let message = Message::new(self.next_id(), APP, <&str>::from(event.kind), event.payload());
            let mut targets = listeners.targets(&message);
            targets.retain(|route| route.endpoint.refusal().is_none());
            (!targets.is_empty()).then_some((Message { event_id: event.id, ..message }, targets))
        };
        let addressed: Vec<_> = events.into_iter().filter_map(address).collect();
        let stored = tx.insert_messages(&addressed.iter().map(|(message, _)| message).collect::<Vec<_>>()).await?;
        let mut rows = Vec::new();
        for ((message, targets), _) in addressed.iter().zip(stored).filter(|(_, stored)| *stored) {
            rows.extend(targets.iter().map(|route| Enqueue {
                app: APP,
                id: DeliveryId { message: message.id, endpoint: route.endpoint.id },
                due: self.now(),
                size: message.size(),
                progress: Progress::default(),
                failure: None,
            }));
        }
        Ok(tx.enqueue(&rows).await.map(drop)?)
    }

    /// Finds the events that any node has stored. They skip the committer, so nothing else tells their lanes soon.
    pub(crate) async fn watch_operational_lanes(self) {
        loop {
            tokio::time::sleep(POLL).await;
            if !self.owns(APP) {
                continue;
            }
            match read!(self, |db| db.lane_heads(&[APP.partition()]).await?) {
                Ok(heads) => self.wake(heads.iter().filter(|it| it.app == APP).map(|it| (APP, it.endpoint, it.due))),
                Err(error) => self.report_trouble(&error),
            }
        }
    }
}
