//! Publishing: routes messages to endpoints and hands them to the committer.

use crate::{
    Engine, Error, IdempotencyKey, Result,
    commit::{Done, Routed, Work},
    routes::Routes,
};
use bytes::Bytes;
use recado_core::{
    fiscal,
    id::MessageId,
    input::{self, Invalid},
    message::{Extras, Message},
};
use std::sync::Arc;

/// How often work is tried with fresh routes while its applications keep changing.
pub(crate) const ROUNDS: usize = 16;

#[derive(Clone, Default)]
pub struct Publication {
    /// The application's id or uid.
    pub app: String,
    pub event_type: String,
    pub event_id: Option<String>,
    pub channels: Vec<String>,
    pub extras: Extras,
    pub payload: Bytes,
}

impl Publication {
    pub fn check(&self) -> Result<(), Invalid> {
        input::name("eventType", &self.event_type)?;
        input::uid("eventId", self.event_id.as_deref(), MessageId::PREFIX)?;
        if !self.channels.is_empty() {
            input::channels("channels", &self.channels)?;
        }
        input::tags("tags", &self.extras.tags)?;
        if self.extras.payload_expires_at.is_some_and(|expiry| self.extras.deliver_at >= Some(expiry)) {
            return Err(Invalid::new("deliverAt", "is after the payload's retention ends"));
        }
        self.extras.ordering_key.as_deref().map_or(Ok(()), |key| input::label("orderingKey", key))
    }

    pub(crate) fn to_message(&self, id: MessageId, routes: &Routes) -> Result<Message, Invalid> {
        self.check()?;
        let Self { event_type, event_id, channels, extras, payload, .. } = self.clone();
        let message =
            Message { id, app: routes.app.id, event_type, event_id, channels, extras, payload: Some(payload) };
        if routes.app.settings.fiscal && fiscal::EVENT_TYPES.contains(&&*message.event_type) {
            return Err(Invalid::new("eventType", fiscal::FACTS_ALONE));
        }
        Ok(message)
    }
}

/// Says which message of a batch is refused.
pub(crate) fn at(index: usize, all: &[Publication]) -> impl Fn(Invalid) -> Invalid {
    move |invalid| if all.len() == 1 { invalid } else { invalid.within(&format!("messages[{index}]")) }
}

impl Engine {
    /// Stores all of the messages or none, and returns once they are durable. A repeat under `key` returns the messages
    /// of the first call.
    pub async fn publish(
        &self,
        publications: &[Publication],
        key: Option<&IdempotencyKey>,
    ) -> Result<Vec<Arc<Message>>> {
        let publishing = self.begin_publish("publish");
        if self.validators.is_some() {
            Box::pin(self.validate(publications)).await?;
        }
        let route = async || {
            let mut routed = Vec::with_capacity(publications.len());
            for (index, publication) in publications.iter().enumerate() {
                let mut one = self.route(publication).await.map_err(|error| match error {
                    Error::Invalid(invalid) => at(index, publications)(invalid).into(),
                    other => other,
                })?;
                Arc::make_mut(&mut one.message).extras.trace = publishing.trace();
                routed.push(one);
            }
            Ok(routed)
        };
        let published = self.commit_messages(route, key).await;
        self.end_publish(publishing, &published);
        published
    }

    pub(crate) async fn route(&self, publication: &Publication) -> Result<Routed> {
        let routes = self.cached_routes_named(&publication.app).await?;
        let message = publication.to_message(self.next_id(), &routes)?;
        Ok(Routed::by_filters(routes, message))
    }

    /// Commits what `route` makes, again with fresh routes if those that it used were stale.
    pub(crate) async fn commit_messages<F: Future<Output = Result<Vec<Routed>>>>(
        &self,
        route: impl Fn() -> F,
        key: Option<&IdempotencyKey>,
    ) -> Result<Vec<Arc<Message>>> {
        for _ in 0..ROUNDS {
            let routed = route().await?;
            let messages: Vec<_> = routed.iter().map(|routed| routed.message.clone()).collect();
            let claim = key.zip(messages.first()).map(|(key, first)| {
                key.claim(first.id.0, Some(messages.iter().flat_map(|message| message.id.0.to_be_bytes()).collect()))
            });
            match (self.commit(Work::Publish { routed, claim }).await?, key) {
                (Done::Stale(apps), _) => Box::pin(self.refresh(apps)).await?,
                (Done::Repeat(first), Some(key)) => {
                    let ids = key.answer_of(first)?.unwrap_or_default();
                    let ids = ids.as_chunks().0.iter().map(|&bytes| MessageId(i64::from_be_bytes(bytes)));
                    return Ok(ids.zip(messages).map(|(id, ours)| Message { id, ..(*ours).clone() }.into()).collect());
                }
                _ => {
                    self.monitor.metrics.published.inc_by(messages.len() as u64);
                    return Ok(messages);
                }
            }
        }
        Err(Error::Busy)
    }

    pub(crate) async fn refresh(&self, apps: Vec<recado_core::id::AppId>) -> Result<()> {
        for app in apps {
            self.routes(app).await?;
        }
        Ok(())
    }
}
