use crate::{
    Db, MessageFilter, Result, Tx,
    sql::{FromRow, Json, Query, Row, json, params},
};
use recado_core::{
    delivery::Attempt,
    id::{AttemptId, DeliveryId, EndpointId, MessageId},
    page::{Page, Window},
};

#[derive(Clone, Copy, Debug)]
pub enum AttemptsOf {
    Endpoint(EndpointId),
    Message(MessageId),
    Delivery(DeliveryId),
}

#[derive(Clone, Debug, Default)]
pub struct AttemptFilter {
    pub succeeded: Option<bool>,
    /// The status's first digit, or zero for no answer.
    pub status_class: Option<u16>,
    pub messages: MessageFilter,
}

const COLUMNS: &str = "id, message, endpoint, number, manual, url, duration_ms, response_status, failure, response";

impl FromRow for Attempt {
    fn from_row(row: &mut Row) -> Result<Self> {
        let (id, delivery) = (row.take()?, DeliveryId { message: row.take()?, endpoint: row.take()? });
        let (number, manual, url, duration_ms) = row.take()?;
        let (response_status, failure, response): (_, Option<Json<_>>, _) = row.take()?;
        let failure = failure.map(|Json(failure)| failure);
        Ok(Self { id, delivery, number, manual, url, duration_ms, response_status, response, failure })
    }
}

impl Db {
    pub async fn attempt(&self, message: MessageId, id: AttemptId) -> Result<Option<Attempt>> {
        self.first(&format!("SELECT {COLUMNS} FROM attempt WHERE message = $1 AND id = $2"), &params![message, id])
            .await
    }

    pub async fn attempts(&self, of: AttemptsOf, filter: &AttemptFilter, window: &Window) -> Result<Page<Attempt>> {
        let select = |condition| format!("SELECT {COLUMNS} FROM attempt WHERE {condition}");
        // Only a 2xx can be a success.
        let only_failed = filter.succeeded == Some(false) || filter.status_class.is_some_and(|class| class != 2);
        let query = match of {
            AttemptsOf::Endpoint(endpoint) if only_failed => {
                Query::new(select("endpoint = $1 AND failure IS NOT NULL"), params![endpoint])
            }
            AttemptsOf::Endpoint(endpoint) => Query::new(select("endpoint = $1"), params![endpoint]),
            AttemptsOf::Message(message) => Query::new(select("message = $1"), params![message]),
            // The sum keeps the planner off the endpoint's index, which holds far more than one message's attempts.
            AttemptsOf::Delivery(id) => {
                Query::new(select("message = $1 AND endpoint + 0 = $2"), params![id.message, id.endpoint])
            }
        };
        let query = query
            .filter("(failure IS NULL) = ?", filter.succeeded)
            .filter("coalesce(response_status, 0) / 100 = ?", filter.status_class);
        self.page(filter.messages.apply(query, "id", "attempt.message"), "id", window).await
    }
}

impl Tx {
    pub async fn replace_response(&self, message: MessageId, id: AttemptId, response: &[u8]) -> Result<()> {
        let sql = "UPDATE attempt SET response = $3 WHERE message = $1 AND id = $2";
        self.run(sql, &params![message, id, response]).await.map(drop)
    }

    /// Unless `are_new`, it skips those that are stored already. Being ready for that makes PostgreSQL's insert half as
    /// slow again.
    pub(crate) async fn insert_attempts(&self, attempts: impl Iterator<Item = &Attempt>, are_new: bool) -> Result<()> {
        let rows = attempts.map(|attempt| {
            let Attempt { id, delivery, number, manual, url, duration_ms, response_status, response, failure } =
                attempt;
            let (DeliveryId { message, endpoint }, failure) = (*delivery, failure.as_ref().map(json));
            params![
                *id,
                message,
                endpoint,
                *number,
                *manual,
                &**url,
                *duration_ms,
                *response_status,
                failure,
                &**response
            ]
        });
        let or_skip = if are_new { "" } else { " ON CONFLICT DO NOTHING" };
        let sql = format!("INSERT INTO attempt ({COLUMNS}) VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10){or_skip}");
        self.run_each(&sql, rows.collect()).await.map(drop)
    }
}
