//! Publishing those messages of a batch that were not published before.

use super::ROUNDS;
use crate::{Conflict, Engine, Error, Publication, Result, read};
use recado_core::message::Message;
use std::{collections::HashSet, sync::Arc};

impl Engine {
    /// As [`Engine::publish`], but leaves out each message whose event id is taken, also by an earlier one here.
    pub async fn publish_new(&self, mut publications: Vec<Publication>) -> Result<Vec<Arc<Message>>> {
        // The unique index decides, so a batch that is all new costs no look-up, and a race only another round.
        for _ in 0..ROUNDS {
            match self.publish(&publications, None).await {
                Err(Error::Conflict(Conflict::EventIdTaken)) => publications = self.untaken(publications).await?,
                published => return published,
            }
            if publications.is_empty() {
                return Ok(Vec::new());
            }
        }
        Err(Error::Busy)
    }

    async fn untaken(&self, publications: Vec<Publication>) -> Result<Vec<Publication>> {
        let mut ids = Vec::with_capacity(publications.len());
        for Publication { app, event_id, .. } in &publications {
            let app = self.cached_routes_named(app).await?.app.id;
            ids.push(event_id.clone().map(|event_id| (app, event_id)));
        }
        let named: Vec<_> = ids.iter().flatten().cloned().collect();
        let mut taken: HashSet<_> = read!(self, |db| db.taken_event_ids(&named).await?)?.into_iter().collect();
        let is_new = ids.into_iter().map(|id| id.is_none_or(|id| taken.insert(id)));
        Ok(publications.into_iter().zip(is_new).filter_map(|(publication, new)| new.then_some(publication)).collect())
    }
}
