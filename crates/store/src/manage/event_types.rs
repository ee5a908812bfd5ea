use crate::{
    Db, Result, Tx,
    sql::{FromRow, Json, Query, Row, json, params},
};
use recado_core::{
    event_type::EventType,
    page::{Page, Window},
};

const SELECT: &str = "SELECT name, settings, created_at, updated_at FROM event_type";

impl FromRow for EventType {
    fn from_row(row: &mut Row) -> Result<Self> {
        let (name, Json(settings), created_at, updated_at) = row.take()?;
        Ok(Self { name, settings, created_at, updated_at })
    }
}

impl Db {
    pub async fn event_type(&self, name: &str) -> Result<Option<EventType>> {
        self.first(&format!("{SELECT} WHERE name = $1"), &params![name]).await
    }

    pub async fn event_types(&self, with_archived: bool, window: &Window<String>) -> Result<Page<EventType>> {
        let query = Query::new(format!("{SELECT} WHERE (NOT archived OR $1)"), params![with_archived]);
        self.page(query, "name", window).await
    }

    /// Those of `names` that are not in the catalogue, or are archived.
    pub async fn unknown_event_types<'a>(&self, names: &[&'a str]) -> Result<Vec<&'a str>> {
        let sql = "SELECT count(*) FROM event_type WHERE name = $1 AND NOT archived";
        let counts = self.all_each::<i64>(sql, names.iter().map(|&name| params![name]).collect()).await?;
        Ok(counts.into_iter().filter(|&(_, count)| count == 0).map(|(index, _)| names[index]).collect())
    }
}

impl Tx {
    pub async fn lock_event_type(&self, name: &str) -> Result<Option<EventType>> {
        self.first(&format!("{SELECT} WHERE name = $1 {}", self.locking("FOR UPDATE")), &params![name]).await
    }

    /// Returns whether the name was free.
    pub async fn insert_event_type(&self, event_type: &EventType) -> Result<bool> {
        self.write_event_type(event_type, "DO NOTHING").await
    }

    pub async fn save_event_type(&self, event_type: &EventType) -> Result<()> {
        self.write_event_type(event_type, "DO UPDATE SET archived = $2, settings = $3, updated_at = $5").await.map(drop)
    }

    async fn write_event_type(&self, event_type: &EventType, on_conflict: &str) -> Result<bool> {
        let EventType { name, settings, created_at, updated_at } = event_type;
        let sql = format!(
            "INSERT INTO event_type (name, archived, settings, created_at, updated_at) VALUES ($1, $2, $3, $4, $5)
             ON CONFLICT (name) {on_conflict}"
        );
        self.run(&sql, &params![&**name, settings.archived, json(settings), *created_at, *updated_at]).await
    }

    pub async fn delete_event_type(&self, name: &str) -> Result<bool> {
        self.run("DELETE FROM event_type WHERE name = $1", &params![name]).await
    }
}
