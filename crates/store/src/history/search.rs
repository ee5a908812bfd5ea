//! Finds things whose application is not known, and bounds the searches that no index serves.

use crate::{Db, Result, sql::params};
use recado_core::id::{AppId, EndpointId, MessageId};

impl Db {
    /// The messages, of any application, that have this id or event id.
    pub async fn messages_named(&self, name: &str, most: usize) -> Result<Vec<(AppId, MessageId)>> {
        match name.parse::<MessageId>() {
            Ok(id) => self.all("SELECT app, id FROM message WHERE id = $1", &params![id]).await,
            Err(_) => self.all("SELECT app, id FROM message WHERE event_id = $1 LIMIT $2", &params![name, most]).await,
        }
    }

    pub async fn app_of_endpoint(&self, endpoint: EndpointId) -> Result<Option<AppId>> {
        self.first("SELECT app FROM endpoint WHERE id = $1", &params![endpoint]).await
    }

    /// The message of an application that lies `count` places further back than `before`.
    pub async fn message_back(&self, app: AppId, before: MessageId, count: usize) -> Result<Option<MessageId>> {
        let table = self.messages_by_app();
        let sql = format!("SELECT id FROM {table} WHERE app = $1 AND id < $2 ORDER BY id DESC LIMIT 1 OFFSET $3");
        self.first(&sql, &params![app, before, count]).await
    }
}
