//! The catalogue of event types.

use crate::{Conflict, Engine, Error, Result, read, write_tx};
use recado_core::{
    event_type::{EventType, EventTypeSettings},
    fiscal,
    input::{self, Invalid},
    page::{Page, Window},
};
use recado_store::Tx;

const MISSING: Error = Error::NotFound("event type");

fn check(settings: &EventTypeSettings) -> Result<()> {
    for (version, schema) in settings.schemas.iter().flatten() {
        jsonschema::draft7::meta::validate(schema)
            .map_err(|error| Invalid::new(format!("schemas.{version}"), format!("is not a JSON Schema: {error}")))?;
    }
    Ok(settings.check()?)
}

/// A name from a path, which may hold what no database should be asked about.
fn possible(name: &str) -> Result<String> {
    input::name("", name).map(|()| name.to_owned()).map_err(|_| MISSING)
}

impl Engine {
    /// Also revives an archived type of that name.
    pub async fn create_event_type(&self, name: String, settings: EventTypeSettings) -> Result<EventType> {
        Ok(self.write_event_type(name, settings, |stored| stored.settings.archived).await?.0)
    }

    /// Creates or replaces. Also returns whether it created.
    pub async fn put_event_type(&self, name: String, settings: EventTypeSettings) -> Result<(EventType, bool)> {
        self.write_event_type(name, settings, |_| true).await
    }

    async fn write_event_type(
        &self,
        name: String,
        settings: EventTypeSettings,
        may_replace: fn(&EventType) -> bool,
    ) -> Result<(EventType, bool)> {
        input::name("name", &name)?;
        check(&settings)?;
        let now = self.now();
        let mut new = EventType { name, settings, created_at: now, updated_at: now };
        write_tx!(self, |tx| {
            let created = tx.insert_event_type(&new).await?;
            if !created {
                let stored = tx.lock_event_type(&new.name).await?;
                new.created_at = stored.filter(may_replace).ok_or(Conflict::EventTypeExists)?.created_at;
                tx.save_event_type(&new).await?;
            }
            (new, created)
        })
    }

    pub async fn update_event_type(
        &self,
        name: &str,
        edit: impl FnOnce(&mut EventTypeSettings) -> Result<()> + Send + 'static,
    ) -> Result<EventType> {
        let (name, now) = (possible(name)?, self.now());
        write_tx!(self, |tx| {
            let mut event_type = EventType { updated_at: now, ..tx.lock_event_type(&name).await?.ok_or(MISSING)? };
            edit(&mut event_type.settings)?;
            check(&event_type.settings)?;
            tx.save_event_type(&event_type).await?;
            event_type
        })
    }

    /// Removes it altogether, where archiving would keep it.
    pub async fn expunge_event_type(&self, name: &str) -> Result<()> {
        let name = possible(name)?;
        write_tx!(self, |tx| tx.delete_event_type(&name).await?.then_some(()).ok_or(MISSING)?)
    }

    /// `flags` are a portal token's feature flags, and hide the types that it may not see.
    pub async fn event_type(&self, name: &str, flags: Option<&[String]>) -> Result<EventType> {
        let name = possible(name)?;
        read!(self, |db| db.event_type(&name).await?)?.filter(|it| it.settings.is_visible_with(flags)).ok_or(MISSING)
    }

    pub async fn event_types(
        &self,
        with_archived: bool,
        window: Window<String>,
        flags: Option<&[String]>,
    ) -> Result<Page<EventType>> {
        let (limit, mut visible) = (window.limit, Vec::new());
        let mut window = Window { limit: limit + 1, ..window };
        loop {
            let next = window.clone();
            let Page { items, more } = read!(self, |db| db.event_types(with_archived, &next).await?)?;
            (window.after, window.limit) = (items.last().map(|last| last.name.clone()), 250);
            visible.extend(items.into_iter().filter(|it| it.settings.is_visible_with(flags)));
            if !more || visible.len() > limit {
                return Ok(Page::cut(visible, limit));
            }
        }
    }

    /// Adds the fiscal types that the catalogue lacks. An operator in another business never sees them.
    pub(crate) async fn add_fiscal_types(&self, tx: &Tx) -> Result<()> {
        if tx.unknown_event_types(&fiscal::EVENT_TYPES).await?.is_empty() {
            return Ok(());
        }
        let now = self.now();
        for fiscal::Entry { name, description, schema } in fiscal::catalogue() {
            let schemas = Some([("1".to_owned(), schema)].into_iter().collect());
            let settings = EventTypeSettings { description: description.into(), schemas, ..Default::default() };
            tx.insert_event_type(&EventType { name: name.into(), settings, created_at: now, updated_at: now }).await?;
        }
        Ok(())
    }
}
