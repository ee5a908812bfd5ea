//! Feeds: each a list of messages, numbered from one in the order of their commits.

use crate::{Db, Result, Tx, sql::params};
use recado_core::id::{DeliveryId, EndpointId, MessageId};
use std::collections::BTreeMap;

impl Db {
    /// The last place of each feed, which is zero while it is empty.
    pub async fn feed_heads(&self, feeds: &[EndpointId]) -> Result<Vec<i64>> {
        let sets = feeds.iter().map(|&feed| params![feed]).collect();
        let mut heads = vec![0; feeds.len()];
        for (index, head) in self.all_each("SELECT head FROM feed WHERE endpoint = $1", sets).await? {
            heads[index] = head;
        }
        Ok(heads)
    }

    pub async fn feed_entries(&self, feed: EndpointId, after: i64, most: usize) -> Result<Vec<(i64, MessageId)>> {
        let sql = "SELECT place, message FROM feed_entry WHERE endpoint = $1 AND place > $2 ORDER BY place LIMIT $3";
        self.all(sql, &params![feed, after, most]).await
    }
}

impl Tx {
    /// Gives each message the next place in its feed. Another transaction that adds to one of these feeds waits for
    /// this one to end, so a reader that has seen a place has seen all before it.
    pub async fn append_to_feeds(&self, entries: &[DeliveryId]) -> Result<()> {
        // Locks taken in one order can't deadlock.
        let mut added = BTreeMap::<_, Vec<_>>::new();
        entries.iter().for_each(|entry| added.entry(entry.endpoint).or_default().push(entry.message));
        let raise = "INSERT INTO feed (endpoint, head) VALUES ($1, $2)
            ON CONFLICT (endpoint) DO UPDATE SET head = feed.head + excluded.head";
        self.run_each(raise, added.iter().map(|(&feed, messages)| params![feed, messages.len()]).collect()).await?;

        let heads = self.feed_heads(&added.keys().copied().collect::<Vec<_>>()).await?;
        let rows = added.iter().zip(heads).flat_map(|((&feed, messages), head)| {
            (head + 1 - messages.len() as i64..).zip(messages).map(move |(place, &it)| params![feed, place, it])
        });
        let insert = "INSERT INTO feed_entry (endpoint, place, message) VALUES ($1, $2, $3)";
        self.run_each(insert, rows.collect()).await.map(drop)
    }

    /// Puts new messages in their feeds, which is all there is to their delivery.
    pub async fn deliver_to_feeds(&self, entries: &[DeliveryId]) -> Result<()> {
        self.append_to_feeds(entries).await?;
        let file = "INSERT INTO finished (endpoint, message, succeeded, attempts) VALUES ($1, $2, TRUE, 0)";
        self.run_each(file, entries.iter().map(|id| params![id.endpoint, id.message]).collect()).await.map(drop)
    }
}
