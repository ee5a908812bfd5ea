//! Reads deliveries, pending and finished alike.

use crate::{
    Db, MessageFilter, Result,
    sql::{FromRow, Json, Param, Query, Row, params},
};
use recado_core::{
    delivery::{Delivery, Status},
    id::{DeliveryId, EndpointId, MessageId},
    message::Message,
    page::{Page, Window},
};
use rustc_hash::FxHashSet;
use std::cmp::Ordering;

#[derive(Clone, Debug, Default)]
pub struct DeliveryFilter {
    /// Empty for all.
    pub statuses: Vec<Status>,
    /// Of those in the queue, only the ones whose first attempt has begun, or only the others.
    pub attempted: Option<bool>,
    pub messages: MessageFilter,
}

/// The columns of both tables, in one shape: whether it has ended, then whether it succeeded or is running.
const PENDING: &str = "SELECT message, endpoint, FALSE AS ended, running AS flag, attempts,
    CASE WHEN blocked OR running THEN NULL ELSE due END AS due, failure FROM pending d WHERE endpoint = $1";
const FINISHED: &str = "SELECT message, endpoint, TRUE AS ended, succeeded AS flag, attempts,
    CAST(NULL AS BIGINT) AS due, failure FROM finished d WHERE endpoint = $1";

impl FromRow for Delivery {
    fn from_row(row: &mut Row) -> Result<Self> {
        let id = DeliveryId { message: row.take()?, endpoint: row.take()? };
        let status = match row.take()? {
            (false, false) => Status::Pending,
            (false, true) => Status::Running,
            (true, false) => Status::Failed,
            (true, true) => Status::Succeeded,
        };
        let (attempts, due, failure): (_, _, Option<Json<_>>) = row.take()?;
        Ok(Self { id, status, attempts, due, last_failure: failure.map(|Json(failure)| failure) })
    }
}

impl Db {
    /// One message's deliveries to any of `endpoints`.
    pub async fn deliveries_of(&self, message: MessageId, endpoints: &[EndpointId]) -> Result<Vec<Delivery>> {
        self.deliveries_by_id(endpoints.iter().map(|&endpoint| DeliveryId { message, endpoint }).collect()).await
    }

    /// Those that exist.
    pub async fn deliveries_by_id(&self, ids: Vec<DeliveryId>) -> Result<Vec<Delivery>> {
        let sql = format!("{PENDING} AND message = $2 UNION ALL {FINISHED} AND message = $2");
        let found = self.all_each(&sql, ids.iter().map(|id| params![id.endpoint, id.message]).collect()).await?;
        Ok(found.into_iter().map(|(_, delivery)| delivery).collect())
    }

    /// A page of the deliveries to any of `endpoints`, in order of their ids, each with its message.
    pub async fn deliveries(
        &self,
        endpoints: &[EndpointId],
        filter: &DeliveryFilter,
        window: &Window<DeliveryId>,
        with_payload: bool,
    ) -> Result<Page<(Delivery, Message)>> {
        let found = match self.narrowed_pages(endpoints, filter, window).await? {
            Some(found) => found,
            None => self.merged_pages(endpoints, filter, window).await?,
        };
        let Page { items, more } = Page::cut(found, window.limit);
        let messages = self.messages_by_id(items.iter().map(|item| item.id.message).collect(), with_payload).await?;
        Ok(Page { items: messages.into_iter().map(|(index, message)| (items[index].clone(), message)).collect(), more })
    }

    /// Among many endpoints, reads only those whose first delivery is on the page, since no other has any there.
    async fn narrowed_pages(
        &self,
        endpoints: &[EndpointId],
        filter: &DeliveryFilter,
        window: &Window<DeliveryId>,
    ) -> Result<Option<Vec<Delivery>>> {
        if endpoints.len() <= 2 * window.limit {
            return Ok(None);
        }
        let firsts = self.merged_pages(endpoints, filter, &Window { limit: 0, ..*window }).await?;
        let chosen: FxHashSet<_> = firsts.iter().take(window.limit + 1).map(|it| it.id.endpoint).collect();
        let found = self.merged_pages(&Vec::from_iter(chosen), filter, window).await?;
        // If some changed their status between the two reads, the page may now reach the other endpoints' deliveries.
        let ends_by = |last: &Delivery| found.get(window.limit).is_some_and(|it| order(window, it.id, last.id).is_le());
        Ok(firsts.get(window.limit).is_none_or(ends_by).then_some(found))
    }

    /// Each endpoint's page and one delivery more, straight from an index, and all of them in order.
    async fn merged_pages(
        &self,
        endpoints: &[EndpointId],
        filter: &DeliveryFilter,
        window: &Window<DeliveryId>,
    ) -> Result<Vec<Delivery>> {
        let query = one_endpoints_page(filter, window, self.is_postgres());
        let for_endpoint = |&endpoint: &EndpointId| {
            let mut params = query.params.clone();
            params[0] = endpoint.into();
            params
        };
        let found = self.all_each::<Delivery>(&query.sql, endpoints.iter().map(for_endpoint).collect()).await?;
        let mut found: Vec<_> = found.into_iter().map(|(_, delivery)| delivery).collect();
        found.retain(|delivery| window.after.is_none_or(|after| order(window, after, delivery.id).is_lt()));
        found.sort_by(|a, b| order(window, a.id, b.id));
        Ok(found)
    }
}

fn order(window: &Window<DeliveryId>, a: DeliveryId, b: DeliveryId) -> Ordering {
    if window.descending { b.cmp(&a) } else { a.cmp(&b) }
}

/// One statement over both tables, so that a delivery which ends meanwhile is seen exactly once.
fn one_endpoints_page<'a>(filter: &'a DeliveryFilter, window: &Window<DeliveryId>, is_postgres: bool) -> Query<'a> {
    // The last page may have ended among one message's deliveries, so that message is read again.
    let step = if window.descending { 1 } else { -1 };
    let after = window.after.map(|after| after.message.0.saturating_add(step));
    let window = Window { after, descending: window.descending, limit: window.limit + 1 };

    let wants = |status| filter.statuses.is_empty() || filter.statuses.contains(&status);
    let tables = [
        (PENDING, "running", wants(Status::Running), wants(Status::Pending)),
        (FINISHED, "succeeded", wants(Status::Succeeded), wants(Status::Failed)),
    ];
    let mut query = Query::new("", [Param::Int(None)]);
    for (select, flag, when_set, when_clear) in tables {
        let condition = match (when_set, when_clear) {
            (true, true) => String::new(),
            (true, false) => format!(" AND {flag}"),
            (false, true) => format!(" AND NOT {flag}"),
            (false, false) => continue,
        };
        // SQLite would rather walk the table's own key, past every delivery with another status.
        let source = match (&*condition, is_postgres) {
            (" AND running", false) => select.replace(" d WHERE", " d INDEXED BY pending_running WHERE"),
            (" AND NOT succeeded", false) => select.replace(" d WHERE", " d INDEXED BY finished_failed WHERE"),
            _ => select.to_owned(),
        };
        let union = if query.sql.is_empty() { "" } else { " UNION ALL " };
        query = query.push(&format!("{union}SELECT * FROM ({source}{condition}"));
        query = query.filter("(attempts > 0 OR running) = ?", filter.attempted.filter(|_| select == PENDING));
        query = filter.messages.apply(query, "message", "d.message").window("message", &window).push(") AS page");
    }
    query
}
