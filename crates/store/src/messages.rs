use crate::{
    Db, Result, Tx,
    sql::{FromRow, Json, Query, Row, json, params},
};
use jiff::Timestamp;
use recado_core::{
    id::{AppId, MessageId},
    message::{Extras, Message},
    page::{Page, Window},
};

/// The one exact test for a substring that both databases have.
const IN_CHANNELS: &str = "replace(m.channels, ?, '') <> m.channels";

/// Narrows a list of messages, or of what belongs to them.
#[derive(Clone, Debug, Default)]
pub struct MessageFilter {
    pub event_types: Vec<String>,
    pub channel: Option<String>,
    pub tag: Option<String>,
    /// These two bound the time of whatever is listed.
    pub before: Option<Timestamp>,
    pub after: Option<Timestamp>,
}

impl MessageFilter {
    /// `id` is the column that the list is ordered by, and `message` the one that names its message.
    pub(crate) fn apply<'a>(&'a self, query: Query<'a>, id: &str, message: &str) -> Query<'a> {
        let query = query
            .filter(&format!("{id} < ?"), self.before.map(MessageId::first_at))
            .filter(&format!("{id} >= ?"), self.after.map(MessageId::first_after));
        if self.event_types.is_empty() && self.channel.is_none() && self.tag.is_none() {
            return query;
        }
        query
            .push(&format!(" AND EXISTS (SELECT 1 FROM message m WHERE m.id = {message}"))
            .filter_in("m.event_type", &self.event_types)
            .filter(IN_CHANNELS, self.channel.as_ref().map(|name| format!(",{name},")))
            .filter(IN_CHANNELS, self.tag.as_ref().map(|name| format!(",#{name},")))
            .push(")")
    }
}

fn select(table: &str, with_payload: bool) -> String {
    let payload = if with_payload { "payload" } else { "NULL" };
    format!("SELECT id, app, event_type, event_id, channels, extras, {payload} FROM {table}")
}

impl FromRow for Message {
    fn from_row(row: &mut Row) -> Result<Self> {
        let (id, app, event_type, event_id) = row.take()?;
        let (channels, extras, payload): (Option<String>, Option<Json<_>>, Option<Vec<u8>>) = row.take()?;
        let names = channels.iter().flat_map(|list| list.trim_matches(',').split(','));
        let channels = names.filter(|name| !name.starts_with('#')).map(String::from).collect();
        let extras = extras.map(|Json(extras)| extras).unwrap_or_default();
        Ok(Self { id, app, event_type, event_id, channels, extras, payload: payload.map(Into::into) })
    }
}

impl Db {
    /// Finds a message by its id or its event id.
    pub async fn message(&self, app: AppId, name: &str, with_payload: bool) -> Result<Option<Message>> {
        let select = select("message", with_payload);
        match name.parse::<MessageId>() {
            Ok(id) => self.first(&format!("{select} WHERE app = $1 AND id = $2"), &params![app, id]).await,
            Err(_) => self.first(&format!("{select} WHERE app = $1 AND event_id = $2"), &params![app, name]).await,
        }
    }

    /// Those of the event ids that a message of their application has.
    pub async fn taken_event_ids(&self, ids: &[(AppId, String)]) -> Result<Vec<(AppId, String)>> {
        let sets = ids.iter().map(|(app, event_id)| params![*app, &**event_id]).collect();
        let found = self.all_each::<AppId>("SELECT app FROM message WHERE app = $1 AND event_id = $2", sets).await?;
        Ok(found.into_iter().map(|(index, _)| ids[index].clone()).collect())
    }

    /// Each message that exists, with its index in `ids`.
    pub async fn messages_by_id(&self, ids: Vec<MessageId>, with_payload: bool) -> Result<Vec<(usize, Message)>> {
        let sets = ids.into_iter().map(|id| params![id]).collect();
        self.all_each(&format!("{} WHERE id = $1", select("message", with_payload)), sets).await
    }

    /// The length of each message's payload, or `None` if that is gone. No payload is read.
    pub async fn payload_sizes(&self, ids: &[MessageId]) -> Result<Vec<Option<usize>>> {
        let sql = "SELECT CAST(length(payload) AS BIGINT) FROM message WHERE id = $1";
        let mut sizes = vec![None; ids.len()];
        for (index, size) in self.all_each(sql, ids.iter().map(|&id| params![id]).collect()).await? {
            sizes[index] = size;
        }
        Ok(sizes)
    }

    pub async fn messages(
        &self,
        app: AppId,
        filter: &MessageFilter,
        window: &Window,
        with_payload: bool,
    ) -> Result<Page<Message>> {
        let select = select(self.messages_by_app(), with_payload);
        let query = Query::new(format!("{select} i WHERE app = $1"), params![app]);
        self.page(filter.apply(query, "id", "i.id"), "id", window).await
    }
}

impl Tx {
    /// Returns, for each message, whether it was stored. One is not if its event id is taken, also by an earlier one here.
    pub async fn insert_messages(&self, messages: &[&Message]) -> Result<Vec<bool>> {
        // Two nodes that take event ids in one order can't deadlock.
        let mut order: Vec<_> = (0..messages.len()).collect();
        order.sort_by_key(|&index| messages[index].event_id.as_ref().map(|name| (name, messages[index].app)));
        let rows = order.iter().map(|&index| {
            let Message { id, app, event_type, event_id, channels, extras, payload } = messages[index];
            let names = channels.iter().map(|name| ("", name)).chain(extras.tags.iter().map(|name| ("#", name)));
            let channels =
                names.fold(None, |list, (mark, name)| Some(list.unwrap_or(String::from(",")) + mark + name + ","));
            let extras = (*extras != Extras::default()).then(|| json(extras));
            params![*id, *app, &**event_type, event_id.as_deref(), channels, extras, payload.as_deref()]
        });
        // Being ready for a conflict costs PostgreSQL a look-up and a log record for each row.
        let may_conflict = messages.iter().any(|message| message.event_id.is_some());
        let sql = format!(
            "INSERT INTO message (id, app, event_type, event_id, channels, extras, payload)
             VALUES ($1, $2, $3, $4, $5, $6, $7){}",
            if may_conflict { " ON CONFLICT (app, event_id) WHERE event_id IS NOT NULL DO NOTHING" } else { "" }
        );
        let mut stored = vec![false; messages.len()];
        for (was_stored, index) in self.run_each(&sql, rows.collect()).await?.into_iter().zip(&order) {
            stored[*index] = was_stored;
        }
        let new = messages.iter().zip(&stored).filter(|(_, stored)| **stored);
        self.index_messages(new.map(|(message, _)| (message.app, message.id))).await?;
        let expiring = messages.iter().filter_map(|it| Some(params![it.extras.payload_expires_at?, it.id]));
        self.run_each("INSERT INTO payload_expiry (erase_at, message) VALUES ($1, $2)", expiring.collect()).await?;
        Ok(stored)
    }

    pub async fn erase_payloads(&self, ids: &[MessageId]) -> Result<()> {
        let sets = ids.iter().map(|&id| params![id]).collect();
        self.overwrite_freed_pages("ON").await?;
        let erased = self.run_each("UPDATE message SET payload = NULL WHERE id = $1", sets).await;
        self.overwrite_freed_pages("FAST").await.and(erased.map(drop))
    }

    /// SQLite would leave the bytes in the file. `FAST` clears only the pages that it writes anyway.
    async fn overwrite_freed_pages(&self, mode: &str) -> Result<()> {
        if self.is_postgres() { Ok(()) } else { self.run_script(&format!("PRAGMA secure_delete = {mode}")).await }
    }

    pub async fn delete_messages(&self, ids: &[MessageId]) -> Result<()> {
        self.unindex_messages(ids).await?;
        self.run_each("DELETE FROM message WHERE id = $1", ids.iter().map(|&id| params![id]).collect()).await.map(drop)
    }
}
