//! Sends one endpoint an example, so that its owner can try it out.

use crate::{Conflict, Engine, Publication, Result, Tenant, commit::Routed};
use bytes::Bytes;
use recado_core::{
    input::Invalid,
    message::{Extras, Message},
};
use std::sync::Arc;

/// A type that needs no entry in the catalogue, and passes every filter.
pub const PING: &str = "svix.ping";

pub enum Example {
    /// One of the `examples` of the type's schema, counting from zero.
    Numbered(usize),
    Given(Bytes),
}

impl Engine {
    /// The message goes to this endpoint alone, and takes its channels.
    pub async fn send_example(
        &self,
        tenant: &Tenant,
        endpoint: &str,
        event_type: &str,
        example: Example,
    ) -> Result<Arc<Message>> {
        let endpoint = self.endpoint(tenant, endpoint).await?;
        let payload = match example {
            Example::Given(payload) => payload,
            Example::Numbered(_) if event_type == PING => Bytes::from_static(br#"{"success":true}"#),
            Example::Numbered(index) => {
                let settings = self.event_type(event_type, tenant.feature_flags()).await?.settings;
                settings.example(index).ok_or(Conflict::NoExample)?.to_string().into()
            }
        };
        let channels = endpoint.settings.channels.unwrap_or_default();
        let extras = Extras { only_to: Some(endpoint.id), ..Extras::default() };
        let publication =
            Publication { event_type: event_type.into(), channels, extras, payload, ..Publication::default() };
        let route = || async {
            let routes = self.routes(tenant.app).await?;
            let message = publication.to_message(self.next_id(), &routes)?;
            let mut routed = Routed::by_filters(routes, message);
            if event_type == PING {
                routed.targets.clone_from(&routed.routes.all);
            }
            routed.targets.retain(|it| it.endpoint.id == endpoint.id && it.endpoint.can_carry(&routed.message));
            if routed.targets.is_empty() {
                return Err(Invalid::new("eventType", "has an example that this endpoint's filters leave out").into());
            }
            Ok(vec![routed])
        };
        Ok(self.commit_messages(route, None).await?.swap_remove(0))
    }
}
