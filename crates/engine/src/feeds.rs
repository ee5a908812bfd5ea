//! Feeds: endpoints that are pulled, for customers who can't receive.

use crate::{Conflict, Engine, Error, Result, Tenant, read, write_tx};
use parking_lot::Mutex;
use recado_core::{
    access::Scope,
    failure::{Cause, Failure, Reply},
    id::{DeliveryId, EndpointId, Position},
    input::Invalid,
    message::{Message, how_many_fit},
    portal::Capability,
    profile::{Profile, Signed},
};
use std::time::Duration;
use tokio::sync::{Notify, oneshot};

/// While readers wait, their feeds are looked at this often, all in one query. That finds any node's commits, and adds
/// nothing to a publish.
const WATCH_INTERVAL: Duration = Duration::from_millis(50);

pub struct FeedQuery {
    /// `None` for the feed's end.
    pub after: Option<Position>,
    pub limit: usize,
    /// How long to wait if there is nothing yet.
    pub wait: Duration,
}

pub struct FeedItem {
    pub position: Position,
    pub message: Message,
    /// What would have been sent. `None` once the payload is erased.
    pub request: Option<Signed>,
}

pub struct FeedPage {
    pub items: Vec<FeedItem>,
    /// Where the next page starts.
    pub position: Position,
    pub more: bool,
    /// How many entries up to `position` had passed the retention period, and are gone.
    pub expired: usize,
}

#[derive(Default)]
pub(crate) struct Readers {
    /// Each with the place that it has read up to. Dropping the sender wakes it.
    waiting: Mutex<Vec<(EndpointId, i64, oneshot::Sender<()>)>>,
    came: Notify,
}

/// Counted from the feed's id, so that a reader who comes to a new feed with an old one's position is refused, and does
/// not skip that many entries.
fn position_in(feed: EndpointId, place: i64) -> Position {
    Position(feed.0 + place)
}

impl Engine {
    /// Admits whoever may read the application's messages, and its own keys with `webhooks:read`.
    pub async fn feed_reader(&self, token: &str, app: &str) -> Result<Tenant> {
        let holder = match self.authenticate(token).await {
            Err(Error::Unauthorized) => self.authenticate_key(token, &[Scope::WebhooksRead], Profile::Standard).await?,
            caller => return self.admit(&caller?, app, Capability::ViewBase).await,
        };
        // A feed of any profile can be read, so the key's narrower view is not kept.
        let tenant = self.tenant(holder.actor, app).await?;
        if tenant.app == holder.app { Ok(tenant) } else { Err(Error::NotFound("application")) }
    }

    pub async fn read_feed(&self, tenant: &Tenant, name: &str, query: FeedQuery) -> Result<FeedPage> {
        let endpoint = self.endpoint(tenant, name).await?;
        if !endpoint.settings.feed {
            return Err(
                Conflict::State("This endpoint is sent to. Create one with `feed` set to pull from.".into()).into()
            );
        }
        let feed = endpoint.id;
        let head = read!(self, |db| db.feed_heads(&[feed]).await?[0])?;
        let after = query.after.map_or(head, |position| if position.0 == 0 { 0 } else { position.0 - feed.0 });
        if !(0..=head).contains(&after) {
            return Err(Invalid::new("iterator", "is another feed's, or the data was restored since").into());
        } else if after == head && !query.wait.is_zero() {
            let (wake, woken) = oneshot::channel();
            self.feed_readers.waiting.lock().push((feed, after, wake));
            self.feed_readers.came.notify_one();
            _ = tokio::time::timeout(query.wait, woken).await;
        }
        self.feed_page(tenant, feed, after, query.limit).await
    }

    async fn feed_page(&self, tenant: &Tenant, feed: EndpointId, after: i64, limit: usize) -> Result<FeedPage> {
        let (head, position, found) = read!(self, |db| {
            // Read first, so that every place up to it is committed, and one that is missing has expired.
            let head = db.feed_heads(&[feed]).await?[0];
            let (places, mut ids): (Vec<_>, Vec<_>) = db.feed_entries(feed, after, limit).await?.into_iter().unzip();
            ids.truncate(how_many_fit(&db.payload_sizes(&ids).await?));
            let position = places[..ids.len()].last().copied().unwrap_or(head);
            let messages = db.messages_by_id(ids, true).await?.into_iter();
            (head, position, messages.map(|(index, message)| (places[index], message)).collect::<Vec<_>>())
        })?;
        // Read after any wait, so that a secret which was rotated meanwhile signs.
        let (routes, now) = (self.routes(tenant.app).await?, self.now());
        let route = routes.named(tenant, &feed.to_string())?;
        let item = |(place, message)| FeedItem {
            position: position_in(feed, place),
            request: route.sign(&message, &self.brand, now),
            message,
        };
        let expired = (position - after) as usize - found.len();
        Ok(FeedPage {
            items: found.into_iter().map(item).collect(),
            position: position_in(feed, position),
            more: position < head,
            expired,
        })
    }

    pub(crate) async fn watch_feeds(self) {
        let readers = &self.feed_readers;
        loop {
            readers.waiting.lock().retain(|(.., wake)| !wake.is_closed());
            if readers.waiting.lock().is_empty() {
                readers.came.notified().await;
            }
            tokio::time::sleep(WATCH_INTERVAL).await;
            let waiting = std::mem::take(&mut *readers.waiting.lock());
            let feeds: Vec<_> = waiting.iter().map(|&(feed, ..)| feed).collect();
            // After an error all of them wake, and meet it themselves.
            let heads = read!(self, |db| db.feed_heads(&feeds).await?).unwrap_or_default();
            let still = waiting.into_iter().zip(heads).filter(|((_, read, _), head)| read == head);
            readers.waiting.lock().extend(still.map(|(reader, _)| reader));
        }
    }

    /// The attempt of a delivery to a feed, which only one that was held, scheduled or replayed needs.
    pub(crate) async fn append_to_feed(&self, id: DeliveryId) -> Result<Reply, Failure> {
        match write_tx!(self, |tx| tx.append_to_feeds(&[id]).await?) {
            Ok(()) => Ok(Reply { status: 200, ..Reply::default() }),
            Err(error) => {
                self.report_trouble(&error);
                let failure = Failure::new(Cause::ConnectionFailed, "The feed could not be written to.");
                Err(Failure { is_ours: error.is_passing(), ..failure })
            }
        }
    }
}
