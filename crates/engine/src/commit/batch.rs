//! One transaction for many requests, none of which can fail another.

use super::{Done, Routed, Work};
use crate::{Conflict, Engine, Result, dispatch::Queued, write_tx};
use jiff::Timestamp;
use recado_core::{
    application::Application,
    delivery::{Job, Progress},
    id::DeliveryId,
    message::Message,
};
use recado_store::{Claim, Enqueue, Tx};
use std::sync::Arc;

/// A request in a batch. It is live until it has a result.
pub(super) struct Entry {
    pub work: Arc<Work>,
    pub result: Option<Result<Done>>,
}

impl Entry {
    fn live_messages(&self) -> &[Routed] {
        match (&*self.work, &self.result) {
            (Work::Publish { routed, .. }, None) => routed,
            _ => &[],
        }
    }

    fn claim(&self) -> Option<&Claim> {
        if let Work::Publish { claim, .. } = &*self.work { claim.as_ref() } else { None }
    }

    /// Each application that it relies on, and whether it decides something from that one's stored state.
    fn applications(&self) -> impl Iterator<Item = (&Application, bool)> {
        let ordered = |routed: &Routed| routed.targets.iter().any(|route| route.endpoint.settings.ordered);
        let ruled = if let Work::Rule { routes, .. } = &*self.work { Some((&routes.app, true)) } else { None };
        self.live_messages().iter().map(move |routed| (&routed.routes.app, ordered(routed))).chain(ruled)
    }
}

pub(super) struct Committed {
    pub results: Vec<Result<Done>>,
    pub queued: Vec<Queued>,
    first_timer: Option<Timestamp>,
}

impl Engine {
    pub(super) async fn commit_batch(&self, works: Vec<Arc<Work>>) -> Vec<Result<Done>> {
        match self.try_batch(works.clone()).await {
            Ok(results) => results,
            Err(error) if error.is_passing() || works.len() == 1 => works.iter().map(|_| Err(error.clone())).collect(),
            // The database refused something that the checks let through. Alone, only its own request fails.
            Err(_) => {
                let mut results = Vec::new();
                for work in works {
                    results.extend(self.try_batch(vec![work]).await.unwrap_or_else(|error| vec![Err(error)]));
                }
                results
            }
        }
    }

    async fn try_batch(&self, works: Vec<Arc<Work>>) -> Result<Vec<Result<Done>>> {
        let engine = self.clone();
        let Committed { results, queued, first_timer } = write_tx!(self, |tx| engine.store_batch(&tx, works).await?)?;
        self.hand_over(queued);
        first_timer.inspect(|&time| self.timers.ring_by(time));
        Ok(results)
    }

    pub(super) async fn store_batch(&self, tx: &Tx, works: Vec<Arc<Work>>) -> Result<Committed> {
        let mut entries: Vec<_> = works.into_iter().map(|work| Entry { work, result: None }).collect();
        set_aside_stale(tx, &mut entries).await?;
        let repeats = set_aside_repeats(tx, &mut entries).await?;
        insert_published(tx, &mut entries).await?;
        answer_repeats(tx, &mut entries, repeats).await?;

        let (events, first_timer) = self.run_rules(tx, &mut entries).await?;
        tx.insert_messages(&events.iter().map(|routed| &*routed.message).collect::<Vec<_>>()).await?;

        let published = entries.iter().flat_map(Entry::live_messages);
        let queued = enqueue(tx, published.chain(&events).collect(), self.now()).await?;
        let results = entries.into_iter().map(|entry| entry.result.unwrap_or(Ok(Done::Published))).collect();
        Ok(Committed { results, queued, first_timer })
    }
}

/// Takes the batch's locks, and sets aside the requests that were routed by a stale copy of their application.
async fn set_aside_stale(tx: &Tx, entries: &mut [Entry]) -> Result<()> {
    let apps = |locked: bool| -> Vec<_> {
        entries.iter().flat_map(Entry::applications).filter(|it| it.1 == locked).map(|(app, _)| app.id).collect()
    };
    let (to_lock, to_read) = (apps(true), apps(false));
    let mut versions = tx.lock_applications(to_lock).await?;
    versions.extend(tx.versions(to_read).await?);
    for entry in entries {
        let stale = entry.applications().filter(|(app, _)| versions.get(&app.id) != Some(&app.version));
        let stale: Vec<_> = stale.map(|(app, _)| app.id).collect();
        if !stale.is_empty() {
            entry.result = Some(Ok(Done::Stale(stale)));
        }
    }
    Ok(())
}

/// Claims the idempotency keys, and returns the indexes of the requests whose key was taken.
async fn set_aside_repeats(tx: &Tx, entries: &mut [Entry]) -> Result<Vec<usize>> {
    let lost =
        tx.claim(entries.iter().filter(|entry| entry.result.is_none()).filter_map(Entry::claim).collect()).await?;
    let mut repeats = Vec::new();
    for (index, entry) in entries.iter_mut().enumerate() {
        if entry.claim().is_some_and(|claim| lost.contains(&claim.id)) {
            // This stands only if the claim that won is released again, further on.
            entry.result = Some(Ok(Done::Stale(Vec::new())));
            repeats.push(index);
        }
    }
    Ok(repeats)
}

async fn answer_repeats(tx: &Tx, entries: &mut [Entry], repeats: Vec<usize>) -> Result<()> {
    let keys: Vec<_> = repeats.iter().filter_map(|&index| entries[index].claim()).map(|claim| &*claim.key).collect();
    for (index, first) in tx.claims(&keys).await? {
        entries[repeats[index]].result = Some(Ok(Done::Repeat(first)));
    }
    Ok(())
}

/// Stores the published messages, and takes back each request that has one whose event id is taken.
async fn insert_published(tx: &Tx, entries: &mut [Entry]) -> Result<()> {
    let messages: Vec<&Message> = entries.iter().flat_map(Entry::live_messages).map(|it| &*it.message).collect();
    let mut stored = tx.insert_messages(&messages).await?.into_iter();
    let mut taken_back = Vec::new();
    for entry in entries {
        let own: Vec<_> = entry.live_messages().iter().zip(&mut stored).filter(|(_, stored)| *stored).collect();
        if own.len() < entry.live_messages().len() {
            // It may have collided only with a message that is being taken back, and then it deserves another try.
            let result =
                if taken_back.is_empty() { Err(Conflict::EventIdTaken.into()) } else { Ok(Done::Stale(vec![])) };
            taken_back.extend(own.iter().map(|(routed, _)| routed.message.id));
            tx.release(entry.claim().as_slice()).await?;
            entry.result = Some(result);
        }
    }
    Ok(tx.delete_messages(&taken_back).await?)
}

async fn enqueue(tx: &Tx, routed: Vec<&Routed>, now: Timestamp) -> Result<Vec<Queued>> {
    let (mut rows, mut queued, mut unsent) = (Vec::new(), Vec::new(), Vec::new());
    let mut fed = Vec::new();
    for Routed { message, targets, .. } in routed {
        for route in targets {
            let id = DeliveryId { message: message.id, endpoint: route.endpoint.id };
            if let Some(failure) = route.endpoint.refusal() {
                unsent.push((id, failure));
                continue;
            } else if route.feeds_at_once(message, now) {
                fed.push(id);
                continue;
            }
            let progress = Progress { ordering_key: route.endpoint.ordering_key(message), ..Progress::default() };
            let (app, due) = (message.app, message.extras.deliver_at.map_or(now, |at| at.max(now)));
            rows.push(Enqueue { app, id, due, size: message.size(), progress: progress.clone(), failure: None });
            queued.push(Queued { route: route.clone(), job: Job { message: message.clone(), progress }, due });
        }
    }
    tx.fail_unsent(&unsent).await?;
    tx.deliver_to_feeds(&fed).await?;
    let mut blocked = tx.enqueue(&rows).await?.into_iter();
    queued.retain(|_| blocked.next() == Some(false));
    Ok(queued)
}
