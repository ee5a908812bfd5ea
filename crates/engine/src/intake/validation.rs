//! Checks payloads against the schemas of their event types, where the operator asks for that.

use super::publish;
use crate::{Engine, Publication, Result, read};
use jsonschema::Validator;
use quick_cache::sync::Cache;
use recado_core::input::Invalid;
use serde_json::{Map, Value};
use std::{
    sync::Arc,
    time::{Duration, Instant},
};

/// How long a change made on another node may go unnoticed here.
const FRESH_FOR: Duration = Duration::from_secs(1);

/// By the name of the event type, each with the time at which it was read.
pub(crate) struct Validators(Cache<String, (Instant, Arc<Compiled>)>);

struct Compiled {
    schemas: Map<String, Value>,
    /// The latest version first.
    validators: Vec<Validator>,
}

impl Default for Validators {
    fn default() -> Self {
        Self(Cache::new(4096))
    }
}

/// A schema is of draft 7 unless it says otherwise. Nothing that it refers to is fetched.
pub(crate) fn compile(schemas: &Map<String, Value>) -> Result<Vec<Validator>, Invalid> {
    let mut versions = Vec::from_iter(schemas);
    versions.sort_by_key(|(version, _)| std::cmp::Reverse((version.len(), *version)));
    let compile = |(version, schema): (&String, &Value)| {
        let built = match schema.get("$schema") {
            Some(_) => jsonschema::validator_for(schema),
            None => jsonschema::draft7::new(schema),
        };
        built.map_err(|error| Invalid::new(format!("schemas.{version}"), format!("is not a JSON Schema: {error}")))
    };
    versions.into_iter().map(compile).collect()
}

impl Engine {
    pub(crate) async fn validate(&self, publications: &[Publication]) -> Result<()> {
        let Some(validators) = &self.validators else { return Ok(()) };
        for (index, publication) in publications.iter().enumerate() {
            publication.check().map_err(publish::at(index, publications))?;
            let compiled = self.compiled(validators, &publication.event_type).await?;
            compiled.check(&publication.payload).map_err(publish::at(index, publications))?;
        }
        Ok(())
    }

    /// Puts a change to the catalogue in force on this node at once.
    pub(crate) fn forget_validators(&self) {
        self.validators.as_ref().inspect(|Validators(cache)| cache.clear());
    }

    async fn compiled(&self, Validators(cache): &Validators, event_type: &str) -> Result<Arc<Compiled>> {
        let known = cache.get(event_type);
        if let Some((_, compiled)) = known.as_ref().filter(|(read_at, _)| read_at.elapsed() < FRESH_FOR) {
            return Ok(compiled.clone());
        }
        let (read_at, name) = (Instant::now(), event_type.to_owned());
        let stored = read!(self, |db| db.event_type(&name).await?)?;
        let schemas = stored.and_then(|stored| stored.settings.schemas).unwrap_or_default();
        let compiled = match known {
            Some((_, compiled)) if compiled.schemas == schemas => compiled,
            _ => Arc::new(Compiled { validators: compile(&schemas)?, schemas }),
        };
        cache.insert(event_type.to_owned(), (read_at, compiled.clone()));
        Ok(compiled)
    }
}

impl Compiled {
    /// A payload does not say which version it is, so it may match any. A type with no schema takes every payload.
    fn check(&self, payload: &[u8]) -> Result<(), Invalid> {
        let Some(latest) = self.validators.first() else { return Ok(()) };
        let payload = serde_json::from_slice(payload)
            .map_err(|error| Invalid::new("payload", format!("can't be checked against its schema: {error}")))?;
        if self.validators.iter().any(|validator| validator.is_valid(&payload)) {
            return Ok(());
        }
        latest.validate(&payload).map_err(|error| {
            let field = format!("payload{}", error.instance_path().as_str().replace('/', "."));
            // Masked, since no error quotes a payload.
            Invalid::new(field, format!("does not match the event type's schema: {}", error.masked()))
        })
    }
}
