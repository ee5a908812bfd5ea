//! Runs background tasks. Each step commits its work together with how far the task has come, so a restart or a change
//! of owner repeats nothing and skips nothing.

mod broadcast;
mod expunge;
mod replay;

use crate::{Conflict, Engine, Error, Result, read, write_tx};
use recado_core::{
    audit::Entry,
    id::TaskId,
    page::{Page, Window},
    task::{Kind, Status, Task, Work},
};
use recado_store::Tx;
use std::time::Duration;
use tokio::time::Instant;

/// Finds what another node has started.
const POLL: Duration = Duration::from_millis(500);
/// For each application, and for broadcasts.
const MOST_RUNNING: usize = 20;
const NO_TASK: Error = Error::NotFound("task");

/// What one step has done.
struct Step {
    /// The last id that it dealt with, if more follow.
    reached: Option<i64>,
    done: usize,
    skipped: usize,
}

impl Engine {
    pub async fn task(&self, id: TaskId) -> Result<Task> {
        read!(self, |db| db.task(id).await?.ok_or(NO_TASK)?)
    }

    pub async fn tasks(&self, status: Option<Status>, kind: Option<Kind>, window: Window) -> Result<Page<Task>> {
        read!(self, |db| db.tasks(status, kind, &window).await?)
    }

    /// A task that starts with the ids above `reached`.
    fn new_task(&self, work: Work, reached: i64) -> Task {
        let id = self.next_id();
        Task { id, work, status: Status::Running, error: None, reached, done: 0, skipped: 0, updated_at: id.time() }
    }

    async fn start_task(&self, task: Task, entry: Entry) -> Result<Task> {
        let task = write_tx!(self, |tx| {
            tx.lock_applications(task.work.app()).await?;
            if tx.running_tasks().await?.iter().filter(|(_, app)| *app == task.work.app()).count() >= MOST_RUNNING {
                return Err(
                    Conflict::State(format!("{MOST_RUNNING} such tasks are running. Wait for one to end.")).into()
                );
            }
            tx.insert_task(&task).await?;
            tx.audit(&entry).await?;
            task
        })?;
        self.task_added.notify_one();
        Ok(task)
    }

    pub(crate) async fn run_tasks(self) {
        loop {
            match self.step_each().await {
                Ok(true) => continue,
                Ok(false) => {}
                Err(error) => self.report_trouble(&error),
            }
            _ = tokio::time::timeout(POLL, self.task_added.notified()).await;
        }
    }

    /// Gives each of this node's tasks one step, and returns whether it has any.
    async fn step_each(&self) -> Result<bool> {
        let mut running = read!(self, |db| db.running_tasks().await?)?;
        running.retain(|(_, app)| app.map_or_else(|| self.leads(), |app| self.owns(app)));
        for &(id, _) in &running {
            let (task, started) = (self.task(id).await?, Instant::now());
            let stepped = match &task.work {
                Work::Replay(app, endpoint, replay) => self.replay_some(&task, *app, *endpoint, replay).await,
                Work::Expunge(app) => self.expunge_some(&task, *app).await,
                Work::Broadcast(broadcast) => self.broadcast_some(&task, broadcast).await,
            };
            match stepped {
                Err(error) if !error.is_passing() => self.fail_task(task, &error).await?,
                // The other tasks still get their turn.
                Err(error) => {
                    self.report_trouble(&error);
                    tokio::time::sleep(POLL).await;
                }
                Ok(()) => {}
            }
            // Resting as long as it worked leaves the database to publishes at least half of the time.
            tokio::time::sleep(started.elapsed().min(POLL)).await;
        }
        Ok(!running.is_empty())
    }

    async fn fail_task(&self, mut task: Task, error: &Error) -> Result<()> {
        if let Error::Store(_) = error {
            self.report_trouble(error);
        }
        task.error = Some(error.for_caller());
        let engine = self.clone();
        write_tx!(self, |tx| engine.save_step(&tx, task, Step { reached: None, done: 0, skipped: 0 }).await?)
    }

    /// Fails, and so takes the step back, if another node has made it.
    async fn save_step(&self, tx: &Tx, mut task: Task, step: Step) -> Result<()> {
        let from = task.reached;
        (task.done, task.skipped, task.updated_at) = (task.done + step.done, task.skipped + step.skipped, self.now());
        match step.reached {
            Some(reached) => task.reached = reached,
            None => {
                task.status = if task.error.is_some() { Status::Failed } else { Status::Finished };
                if let Work::Broadcast(broadcast) = &mut task.work {
                    broadcast.payload.clear();
                }
            }
        }
        if tx.save_step(&task, from).await? { Ok(()) } else { Err(Error::Busy) }
    }
}
