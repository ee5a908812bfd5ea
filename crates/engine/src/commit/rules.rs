//! Runs a batch's rules over the resources that they turn out to need.

use super::{Done, Routed, Work, batch::Entry};
use crate::{Engine, Result};
use jiff::Timestamp;
use recado_core::{
    id::AppId,
    message::{Extras, Message},
    resource::{Draft, Event, Halt, Loaded},
};
use recado_store::Tx;
use rustc_hash::{FxHashMap, FxHashSet};

impl Engine {
    /// Stores what the rules change, and returns the messages that they publish and the earliest timer that they set.
    ///
    /// It goes in rounds, each of which reads all that the waiting rules lack at once. So the round trips to the
    /// database depend on how deep the rules look, and not on how many there are.
    pub(super) async fn run_rules(&self, tx: &Tx, entries: &mut [Entry]) -> Result<(Vec<Routed>, Option<Timestamp>)> {
        let mut loaded = FxHashMap::<AppId, Loaded>::default();
        let (mut written, mut events) = (FxHashSet::default(), Vec::new());
        let (mut kept_blobs, mut erased_blobs) = (Vec::new(), Vec::new());
        // Read under the applications' locks, so that one application's rules see time only rise.
        let now = self.now();
        loop {
            let mut needed = FxHashSet::default();
            for entry in entries.iter_mut().filter(|entry| entry.result.is_none()) {
                let Work::Rule { routes, rule } = &*entry.work else { continue };
                let (app, resources) = (routes.app.id, loaded.entry(routes.app.id).or_default());
                let mut draft = Draft::new(app, now, resources, &self.ids);
                match rule(&mut draft, &routes.app) {
                    Err(Halt::Needs(key)) => _ = needed.insert((app, key)),
                    Err(halt) => entry.result = Some(Err(halt.into())),
                    Ok(output) => {
                        let changes = draft.changes;
                        for (key, resource) in changes.resources {
                            written.insert((app, key.clone()));
                            resources.insert(key, Some(resource));
                        }
                        let route =
                            |event| Routed::by_filters(routes.clone(), message(app, event, changes.trace.clone()));
                        events.extend(changes.events.into_iter().map(route));
                        kept_blobs.extend(changes.kept_blobs);
                        erased_blobs.extend(changes.erased_blobs);
                        entry.result = Some(Ok(Done::Ruled(output)));
                    }
                }
            }
            if needed.is_empty() {
                break;
            }
            let needed: Vec<_> = needed.into_iter().collect();
            for (resource, (app, key)) in tx.resources(&needed).await?.into_iter().zip(needed) {
                // A rule may have written it in this very round.
                loaded.entry(app).or_default().entry(key).or_insert(resource);
            }
        }

        let changed = written.iter().filter_map(|(app, key)| Some((*app, key, loaded[app][key].as_ref()?)));
        let changed: Vec<_> = changed.collect();
        let timers = changed.iter().filter_map(|(.., resource)| resource.wake_at);
        let first_timer = timers.chain(erased_blobs.first().map(|_| now)).min();
        tx.save_resources(changed).await?;
        tx.erase_blobs_at(&kept_blobs, None).await?;
        tx.erase_blobs_at(&erased_blobs, Some(now)).await?;
        Ok((events, first_timer))
    }
}

fn message(
    app: AppId,
    Event { id, event_type, payload, ordering_key, callback }: Event,
    trace: Option<Box<str>>,
) -> Message {
    Message {
        extras: Extras { ordering_key, callback, trace, ..Extras::default() },
        ..Message::new(id, app, event_type, payload)
    }
}
