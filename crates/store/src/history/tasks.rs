use crate::{
    Db, Result, Tx,
    sql::{FromRow, Json, Query, Row, json, params},
};
use recado_core::{
    id::{AppId, TaskId},
    page::{Page, Window},
    task::{Kind, Status, Task},
};

const COLUMNS: &str = "id, running, error, reached, done, skipped, updated_at, work";

impl FromRow for Task {
    fn from_row(row: &mut Row) -> Result<Self> {
        let (id, running, error, reached): (_, _, Option<_>, _) = row.take()?;
        let (done, skipped, updated_at, Json(work)) = row.take()?;
        let status = match (running, &error) {
            (true, _) => Status::Running,
            (false, None) => Status::Finished,
            (false, Some(_)) => Status::Failed,
        };
        Ok(Self { id, work, status, error, reached, done, skipped, updated_at })
    }
}

impl Db {
    pub async fn task(&self, id: TaskId) -> Result<Option<Task>> {
        self.first(&format!("SELECT {COLUMNS} FROM task WHERE id = $1"), &params![id]).await
    }

    pub async fn tasks(&self, status: Option<Status>, kind: Option<Kind>, window: &Window) -> Result<Page<Task>> {
        let condition = match status {
            None => "TRUE",
            Some(Status::Running) => "running",
            Some(Status::Finished) => "NOT running AND error IS NULL",
            Some(Status::Failed) => "error IS NOT NULL",
        };
        let query = Query::new(format!("SELECT {COLUMNS} FROM task WHERE {condition}"), []);
        self.page(query.filter("kind = ?", kind.as_ref().map(json)), "id", window).await
    }

    /// Each with its application, oldest first.
    pub async fn running_tasks(&self) -> Result<Vec<(TaskId, Option<AppId>)>> {
        self.all("SELECT id, app FROM task WHERE running ORDER BY id", &[]).await
    }
}

impl Tx {
    pub async fn insert_task(&self, Task { id, work, reached, updated_at, .. }: &Task) -> Result<()> {
        let sql = format!("INSERT INTO task ({COLUMNS}, app, kind) VALUES ($1, TRUE, NULL, $2, 0, 0, $3, $4, $5, $6)");
        self.run(&sql, &params![*id, *reached, *updated_at, json(work), work.app(), json(&work.kind())]).await.map(drop)
    }

    /// Stores a step that began at `from`. Returns false if another node has made that step.
    pub async fn save_step(&self, task: &Task, from: i64) -> Result<bool> {
        let Task { id, work, status, error, reached, done, skipped, updated_at } = task;
        let running = *status == Status::Running;
        let work = (!running).then(|| json(work));
        self.run(
            "UPDATE task SET running = $3, error = $4, reached = $5, done = $6, skipped = $7, updated_at = $8,
             work = coalesce($9, work) WHERE id = $1 AND reached = $2 AND running",
            &params![*id, from, running, error.as_deref(), *reached, *done, *skipped, *updated_at, work],
        )
        .await
    }
}
