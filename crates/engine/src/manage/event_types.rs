//! The catalogue of event types.

use crate::{Conflict, Engine, Error, Result, intake::validation, read, write_tx};
use recado_core::{
    audit::Entry,
    event_type::{EventType, EventTypeSettings},
    fiscal,
    input::{self, Invalid},
    page::{Page, Window},
};
use recado_store::{Db, Tx};

const MISSING: Error = Error::NotFound("event type");

pub struct Import {
    /// Each replaces the type of its name.
    pub types: Vec<(String, EventTypeSettings)>,
    pub archive_others: bool,
    /// Checks everything, and changes nothing.
    pub dry_run: bool,
}

fn check(settings: &EventTypeSettings) -> Result<(), Invalid> {
    settings.schemas.as_ref().map(validation::compile).transpose()?;
    settings.check()
}

/// The catalogue is the operator's own writing, and is small.
async fn all(db: &Db) -> Result<Vec<EventType>> {
    Ok(db.event_types(true, &Window { after: None, descending: false, limit: u32::MAX as usize }).await?.items)
}

/// A name from a path, which may hold what no database should be asked about.
fn possible(name: &str) -> Result<String> {
    input::name("", name).map(|()| name.to_owned()).map_err(|_| MISSING)
}

impl Engine {
    /// Also revives an archived type of that name.
    pub async fn create_event_type(&self, name: String, settings: EventTypeSettings) -> Result<EventType> {
        Ok(self.write_event_type(name, settings, |stored| stored.settings.archived, None).await?.0)
    }

    /// Creates or replaces. Also returns whether it created.
    pub async fn put_event_type(&self, name: String, settings: EventTypeSettings) -> Result<(EventType, bool)> {
        self.write_event_type(name, settings, |_| true, None).await
    }

    pub(crate) async fn write_event_type(
        &self,
        name: String,
        settings: EventTypeSettings,
        may_replace: fn(&EventType) -> bool,
        entry: Option<Entry>,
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
            if let Some(entry) = &entry {
                tx.audit(entry).await?;
            }
            (new, created)
        })
        .inspect(|_| self.forget_validators())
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
        .inspect(|_| self.forget_validators())
    }

    /// Writes all of the types or none. Returns the names of those that it wrote, and then of those that it archived.
    pub async fn import_event_types(
        &self,
        Import { mut types, archive_others, dry_run }: Import,
    ) -> Result<Vec<String>> {
        // Two nodes that write names in one order can't deadlock.
        types.sort_by(|a, b| a.0.cmp(&b.0));
        if let Some(pair) = types.windows(2).find(|pair| pair[0].0 == pair[1].0) {
            return Err(Invalid::new(&pair[0].0, "is given twice").into());
        }
        for (name, settings) in &types {
            input::name("name", name).and_then(|()| check(settings)).map_err(|invalid| invalid.within(name))?;
        }
        let now = self.now();
        write_tx!(self, |tx| {
            let mut others = if archive_others { all(&tx).await? } else { Vec::new() };
            others
                .retain(|it| !it.settings.archived && types.binary_search_by(|(name, _)| name.cmp(&it.name)).is_err());
            let archived = others.into_iter().map(|it| (it.name, EventTypeSettings { archived: true, ..it.settings }));
            let mut names = Vec::new();
            for (name, settings) in types.into_iter().chain(archived) {
                let event_type = EventType { name, settings, created_at: now, updated_at: now };
                if !dry_run {
                    tx.save_event_type(&event_type).await?;
                }
                names.push(event_type.name);
            }
            names
        })
        .inspect(|_| self.forget_validators())
    }

    /// The archived ones too.
    pub async fn all_event_types(&self) -> Result<Vec<EventType>> {
        read!(self, |db| all(&db).await?)
    }

    /// Removes it altogether, where archiving would keep it.
    pub async fn expunge_event_type(&self, name: &str) -> Result<()> {
        let name = possible(name)?;
        write_tx!(self, |tx| tx.delete_event_type(&name).await?.then_some(()).ok_or(MISSING)?)
            .inspect(|()| self.forget_validators())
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
