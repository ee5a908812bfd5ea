//! "Why did it not arrive?"

use crate::{Engine, Result, Tenant, read, routes::Route};
use jiff::Timestamp;
use recado_core::{
    delivery::{Delivery, Status},
    endpoint::Endpoint,
    explanation::{Explanation, MOST_COUNTED, Miss},
    failure::Cause,
    filter::Subject,
    page::{Page, Window},
    scheduler::Route as _,
};
use recado_store::Db;

impl Engine {
    /// How a message stands with each endpoint of its application. A retired one is left out unless it was owed it.
    pub async fn explain(
        &self,
        tenant: &Tenant,
        message: &str,
        window: &Window,
    ) -> Result<Page<(Endpoint, Explanation)>> {
        let (message, routes) = (self.message(tenant, message, true).await?, self.routes(tenant.app).await?);
        let (id, endpoints) = (message.id, routes.endpoints().map(|endpoint| endpoint.id).collect::<Vec<_>>());
        let deliveries = read!(self, |db| db.deliveries_of(id, &endpoints).await?)?;
        let all = routes.all.iter().map(|it| (it, deliveries.iter().find(|owed| owed.id.endpoint == it.endpoint.id)));
        let shown = all.filter(|(route, delivery)| delivery.is_some() || !route.endpoint.retired);
        let Page { items: shown, more } = window.over(shown, |(route, _)| route.endpoint.id.0);

        let (subject, now, mut items) = (Subject::new(&message), self.now(), Vec::new());
        for (route, delivery) in shown {
            let explanation = match delivery.cloned() {
                None => not_owed(route, &subject),
                Some(delivery) if delivery.status != Status::Pending => not_waiting(&route.endpoint, delivery),
                Some(delivery) => {
                    let route = route.clone();
                    read!(self, |db| waiting(&db, &route, delivery, now).await?)?
                }
            };
            items.push((route.endpoint.clone(), explanation));
        }
        Ok(Page { items, more })
    }
}

/// A miss leaves no record, so that it costs nothing. The rules are applied again here.
fn not_owed(route: &Route, subject: &Subject) -> Explanation {
    let published = subject.message.id.time();
    match route.miss(subject) {
        _ if route.endpoint.id.time() > published => Explanation::CreatedLater,
        Some(Miss::Filter { error: Some(_) }) if subject.message.payload.is_none() => Explanation::PayloadErased,
        Some(miss) => Explanation::Filtered { miss, changed_since: route.endpoint.updated_at > published },
        None => Explanation::RulesChanged,
    }
}

fn not_waiting(endpoint: &Endpoint, Delivery { status, attempts, last_failure, .. }: Delivery) -> Explanation {
    match (status, last_failure) {
        (Status::Failed, Some(failure)) if failure.cause == Cause::EndpointDisabled => Explanation::Disabled,
        (Status::Failed, Some(failure)) => Explanation::Failed { attempts, failure },
        (Status::Succeeded, _) if endpoint.settings.feed => Explanation::InFeed,
        (Status::Succeeded, _) => Explanation::Delivered { attempts },
        _ => Explanation::Sending,
    }
}

async fn waiting(db: &Db, route: &Route, delivery: Delivery, now: Timestamp) -> Result<Explanation> {
    let (endpoint, policy, id, attempts) = (&route.endpoint, route.policy(), delivery.id, delivery.attempts);
    if let Some(failure) = endpoint.refusal() {
        return Ok(not_waiting(endpoint, Delivery { status: Status::Failed, last_failure: Some(failure), ..delivery }));
    } else if endpoint.settings.paused {
        return Ok(Explanation::Paused);
    }
    let due = match (delivery.due, delivery.last_failure) {
        (None, _) => {
            let first = db.first_in_line(id).await?.filter(|&first| first != id.message);
            return Ok(first.map_or(Explanation::Queued { ahead: 0 }, |message_id| Explanation::Behind { message_id }));
        }
        (Some(at), Some(failure)) if at > now => return Ok(Explanation::Retrying { at, attempts, failure }),
        (Some(at), None) if at > now => return Ok(Explanation::Scheduled { at }),
        (Some(due), _) => due,
    };
    let ahead = db.due_before(endpoint.app, id, due, MOST_COUNTED).await?;
    let probed = endpoint.failing_since.filter(|_| policy.probed_from.is_some_and(|from| from <= now));
    Ok(match (probed, policy.rate.into_iter().chain(policy.app_rate).min()) {
        (Some(failing_since), _) => Explanation::Probing { failing_since, ahead },
        (None, Some(rate)) => Explanation::Throttled { rate, ahead },
        (None, None) => Explanation::Queued { ahead },
    })
}
