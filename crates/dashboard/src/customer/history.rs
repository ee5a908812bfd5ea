//! Bounds the lists that are filtered by what no index holds, so that a rare match never means a long scan.

use crate::{refusals::Result, view::parts::time, visitors::InApp};
use jiff::Timestamp;
use maud::{Markup, html};
use recado_core::{account::Permission, id::MessageId, input};
use recado_engine::MessageFilter;

pub struct Stretch {
    pub filter: MessageFilter,
    horizon: Option<Timestamp>,
}

impl Stretch {
    /// The stretch that ends at `before`, with the URL's `?type=`. `sparse` is for a list with other such filters.
    pub async fn of(app: &InApp, before: Option<MessageId>, sparse: bool) -> Result<Self> {
        let event_types: Vec<String> = app.query.optional("type")?.into_iter().collect();
        event_types.iter().try_for_each(|name| input::text("type", name, 256))?;
        let horizon = match sparse || !event_types.is_empty() {
            true => app.engine().horizon(app.tenant(Permission::ViewWebhooks)?, before).await?,
            false => None,
        };
        Ok(Self { filter: MessageFilter { event_types, after: horizon, ..Default::default() }, horizon })
    }

    /// Where the next stretch ends, if there is one.
    pub fn next(&self) -> Option<MessageId> {
        self.horizon.map(MessageId::first_after)
    }

    /// For a page that reached the start of its stretch.
    pub fn note(&self, app: &InApp) -> Markup {
        html! { @if let Some(horizon) = self.horizon { p.hint { (t!(app, "searched-back-to")) " " (time(horizon)) } } }
    }
}
