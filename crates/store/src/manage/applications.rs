use super::endpoints::IS_ENABLED;
use crate::{
    Db, Result, Tx,
    sql::{FromRow, Json, Query, Row, json, params},
};
use recado_core::{
    application::Application,
    id::AppId,
    page::{Page, Window},
};
use rustc_hash::FxHashMap;

const SELECT: &str = "SELECT id, settings, version, deleted, updated_at FROM application";

#[derive(Clone, Copy, Debug, Default)]
pub struct AppFilter {
    pub exclude_without_endpoints: bool,
    /// Those that have endpoints, all of them disabled.
    pub exclude_all_disabled: bool,
}

impl AppFilter {
    fn apply(self, mut query: Query) -> Query {
        const ENDPOINTS: &str = "SELECT 1 FROM endpoint WHERE app = application.id AND NOT retired";
        if self.exclude_without_endpoints {
            query = query.push(&format!(" AND EXISTS ({ENDPOINTS})"));
        }
        if self.exclude_all_disabled {
            query = query.push(&format!(" AND (EXISTS ({ENDPOINTS} AND {IS_ENABLED}) OR NOT EXISTS ({ENDPOINTS}))"));
        }
        query
    }
}

impl FromRow for Application {
    fn from_row(row: &mut Row) -> Result<Self> {
        let (id, Json(settings), version) = row.take()?;
        Ok(Self { id, settings, version, deleted: row.take()?, updated_at: row.take()? })
    }
}

impl Db {
    /// Finds a deleted one too.
    pub async fn application(&self, id: AppId) -> Result<Option<Application>> {
        self.first(&format!("{SELECT} WHERE id = $1"), &params![id]).await
    }

    pub async fn application_by_uid(&self, uid: &str) -> Result<Option<Application>> {
        self.first(&format!("{SELECT} WHERE uid = $1 AND NOT deleted"), &params![uid]).await
    }

    pub async fn applications(&self, filter: AppFilter, window: &Window) -> Result<Page<Application>> {
        let customers = Query::new(format!("{SELECT} WHERE NOT deleted AND id <> $1"), params![AppId::OPERATIONS]);
        self.page(filter.apply(customers), "id", window).await
    }

    pub async fn versions(&self, apps: impl IntoIterator<Item = AppId>) -> Result<FxHashMap<AppId, i64>> {
        self.versions_locking(apps, "").await
    }

    async fn versions_locking(
        &self,
        apps: impl IntoIterator<Item = AppId>,
        lock: &str,
    ) -> Result<FxHashMap<AppId, i64>> {
        // Locks taken in one order can't deadlock.
        let mut apps: Vec<_> = apps.into_iter().collect();
        apps.sort_unstable();
        apps.dedup();
        let sql = format!("SELECT version FROM application WHERE id = $1 {lock}");
        let found = self.all_each(&sql, apps.iter().map(|&app| params![app]).collect()).await?;
        Ok(found.into_iter().map(|(index, version)| (apps[index], version)).collect())
    }
}

impl Tx {
    /// Holds off every other transaction that decides something from these applications' state, and returns their
    /// versions. A transaction takes all such locks in one call, before it changes anything.
    pub async fn lock_applications(&self, apps: impl IntoIterator<Item = AppId>) -> Result<FxHashMap<AppId, i64>> {
        self.versions_locking(apps, self.locking("FOR NO KEY UPDATE")).await
    }

    /// Stores an application whose id is fixed, unless another node has just done so.
    pub async fn insert_application_once(&self, app: &Application) -> Result<()> {
        let sql = "INSERT INTO application (id, settings, version, deleted, updated_at) VALUES ($1, $2, $3, FALSE, $4)
            ON CONFLICT DO NOTHING";
        self.run(sql, &params![app.id, json(&app.settings), app.version, app.updated_at]).await.map(drop)
    }

    /// Fails with [`crate::Error::Duplicate`] if its uid is taken.
    pub async fn save_application(&self, app: &Application) -> Result<()> {
        let Application { id, settings, version, deleted, updated_at } = app;
        self.run(
            "INSERT INTO application (id, uid, settings, version, deleted, updated_at) VALUES ($1, $2, $3, $4, $5, $6)
             ON CONFLICT (id) DO UPDATE SET uid = $2, settings = $3, version = $4, deleted = $5, updated_at = $6",
            &params![*id, settings.uid.as_deref(), json(settings), *version, *deleted, *updated_at],
        )
        .await
        .map(drop)
    }
}
