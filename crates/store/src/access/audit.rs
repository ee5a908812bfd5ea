use crate::{
    Db, Result, Tx,
    sql::{Json, Query, json, params},
};
use recado_core::{
    audit::Entry,
    id::AppId,
    page::{Page, Window},
};

impl Db {
    pub async fn audit_log(&self, app: Option<AppId>, window: &Window) -> Result<Page<Entry>> {
        let query = Query::new("SELECT entry FROM audit WHERE TRUE", []).filter("app = ?", app);
        Ok(self.page(query, "id", window).await?.map(|Json(entry)| entry))
    }
}

impl Tx {
    pub async fn audit(&self, entry: &Entry) -> Result<()> {
        let sql = "INSERT INTO audit (id, app, entry) VALUES ($1, $2, $3)";
        self.run(sql, &params![entry.id, entry.app_id, json(entry)]).await.map(drop)
    }
}
