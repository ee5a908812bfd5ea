//! Searches. Each reads a bounded number of rows, and says where to go on if that was not all.

use crate::{Engine, Error, Result, Tenant, read};
use recado_core::{
    application::Application,
    id::{AppId, EndpointId, MessageId},
    input,
    page::Window,
};

/// How many rows a search that no index serves looks at in one go.
const REACH: usize = 2000;
const MOST_MATCHES: usize = 25;

impl Engine {
    /// The messages, of any application, that have this id or event id.
    pub async fn find_messages(&self, name: &str) -> Result<Vec<(Application, MessageId)>> {
        if input::name("", name).is_err() {
            return Ok(Vec::new());
        }
        let name = name.to_owned();
        read!(self, |db| {
            let mut found = Vec::new();
            for (app, message) in db.messages_named(&name, MOST_MATCHES).await? {
                found.extend(db.application(app).await?.filter(|app| !app.deleted).map(|app| (app, message)));
            }
            found
        })
    }

    pub async fn app_of_endpoint(&self, endpoint: EndpointId) -> Result<AppId> {
        read!(self, |db| db.app_of_endpoint(endpoint).await?.ok_or(Error::NotFound("endpoint"))?)
    }

    /// The applications with `text` in their name or uid, and where the next search should begin if there are more.
    pub async fn find_applications(&self, text: &str, window: Window) -> Result<(Vec<Application>, Option<AppId>)> {
        let (text, most) = (text.trim().to_lowercase(), window.limit);
        let page = self.applications(Window { limit: if text.is_empty() { most } else { REACH }, ..window }).await?;
        let reached = page.items.last().filter(|_| page.more).map(|app| app.id);
        let has_text = |name: &String| name.to_lowercase().contains(&text);
        let matches = |app: &Application| has_text(&app.settings.name) || app.settings.uid.iter().any(has_text);
        let mut matching = page.items.into_iter().filter(matches);
        let found: Vec<_> = matching.by_ref().take(most).collect();
        let next = matching.next().and(found.last()).map(|app| app.id).or(reached);
        Ok((found, next))
    }

    /// How far back from `before` one filtered page of the tenant's messages or deliveries should look. `None` if it
    /// can look at all of them.
    pub async fn horizon(&self, tenant: &Tenant, before: Option<MessageId>) -> Result<Option<jiff::Timestamp>> {
        let (app, before) = (tenant.app, before.unwrap_or(MessageId(i64::MAX)));
        read!(self, |db| db.message_back(app, before, REACH).await?.map(MessageId::time))
    }
}
