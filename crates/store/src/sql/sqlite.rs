//! Runs statements on SQLite: one writer on a thread of its own, and a pool of readers.

mod checkpoint;

use super::{Param, Row, value::Value};
use crate::{Error, Result};
use parking_lot::Mutex;
use rusqlite::{
    CachedStatement,
    config::DbConfig,
    types::{Assign, ValueRef},
};
use std::{
    fs::{File, TryLockError},
    os::unix::fs::OpenOptionsExt,
    panic::{AssertUnwindSafe, catch_unwind},
    path::{Path, PathBuf},
    sync::{Arc, mpsc},
};
use tokio::sync::{Semaphore, oneshot};

pub const READERS: u32 = 4;

/// `FULL` syncs the log at each commit, which is what lets a publish be acknowledged. The writer folds the log into
/// the database by itself only if the checkpointer falls far behind.
const WRITER_SETTINGS: &str = "
    PRAGMA journal_mode = WAL;
    PRAGMA synchronous = FULL;
    PRAGMA fullfsync = ON;
    PRAGMA wal_autocheckpoint = 15000;
    PRAGMA journal_size_limit = 67108864;
    PRAGMA secure_delete = FAST;
    PRAGMA cache_size = -16000;
    PRAGMA temp_store = MEMORY;";

enum Task {
    Run(Box<dyn FnOnce(&Connection) + Send>),
    /// The sender is dropped once the file is closed and unlocked.
    Close(oneshot::Sender<()>),
}

pub struct Sqlite {
    path: PathBuf,
    writer: mpsc::Sender<Task>,
    idle_readers: Mutex<Vec<Connection>>,
    reading: Arc<Semaphore>,
}

impl Sqlite {
    pub fn open(path: &Path) -> Result<Self> {
        let lock = lock(path)?;
        let connection = Connection::open(path, WRITER_SETTINGS)?;
        let mut checkpointer = checkpoint::Checkpointer::start(path)?;
        let (writer, tasks) = mpsc::channel();
        let serve = move || {
            let mut next = tasks.recv();
            while let Ok(Task::Run(task)) = next {
                // A panic fails its own transaction, and must not take the only writer with it.
                _ = catch_unwind(AssertUnwindSafe(|| task(&connection)));
                connection.roll_back();
                checkpointer.after_commit(&connection);
                next = tasks.recv();
            }
            let handle = checkpointer.stop();
            drop((connection, handle, lock));
            if let Ok(Task::Close(closed)) = next {
                _ = closed.send(());
            }
        };
        std::thread::Builder::new()
            .name("sqlite-writer".into())
            .spawn(serve)
            .map_err(|error| unavailable(path, error))?;
        let reading = Arc::new(Semaphore::new(READERS as usize));
        Ok(Self { path: path.to_owned(), writer, idle_readers: Mutex::default(), reading })
    }

    pub async fn read<F>(
        self: &Arc<Self>,
        work: impl FnOnce(super::Connection) -> F + Send + 'static,
    ) -> Result<F::Output>
    where
        F: Future<Output: Send + 'static>,
    {
        let permit = self.reading.clone().acquire_owned().await.map_err(|_| closed())?;
        let pool = self.clone();
        let read = move || {
            let idle = pool.idle_readers.lock().pop();
            let connection = idle.map_or_else(|| Connection::open(&pool.path, "PRAGMA query_only = ON"), Ok)?;
            let output = pollster::block_on(work(super::Connection::Sqlite(connection.clone())));
            pool.idle_readers.lock().push(connection);
            drop(permit);
            Ok(output)
        };
        tokio::task::spawn_blocking(read).await.map_err(|_| closed())?
    }

    pub async fn write<T, E, F>(&self, work: impl FnOnce(super::Connection) -> F + Send + 'static) -> Result<F::Output>
    where
        F: Future<Output = Result<T, E>>,
        T: Send + 'static,
        E: Send + 'static,
    {
        let (reply, result) = oneshot::channel();
        let transact = move |connection: &Connection| {
            connection.execute("BEGIN IMMEDIATE", &[])?;
            let output = pollster::block_on(work(super::Connection::Sqlite(connection.clone())));
            if output.is_ok() {
                connection.execute("COMMIT", &[])?;
            }
            Ok(output)
        };
        _ = self.writer.send(Task::Run(Box::new(move |connection| _ = reply.send(transact(connection)))));
        result.await.map_err(|_| closed())?
    }

    pub async fn close(&self) {
        let _all_readers = self.reading.acquire_many(READERS).await;
        self.reading.close();
        self.idle_readers.lock().clear();
        let (sender, closed) = oneshot::channel();
        _ = self.writer.send(Task::Close(sender));
        _ = closed.await;
    }
}

/// SQLite would let a second process in, and both would deliver everything.
pub fn lock(database: &Path) -> Result<File> {
    let lock = File::options().create(true).append(true).mode(0o600).open(database.with_extension("lock"));
    let lock = lock.map_err(|error| unavailable(database, error))?;
    match lock.try_lock() {
        Ok(()) => Ok(lock),
        Err(TryLockError::WouldBlock) => Err(Error::Locked),
        Err(TryLockError::Error(error)) => Err(unavailable(database, error)),
    }
}

fn unavailable(path: &Path, error: std::io::Error) -> Error {
    Error::Unavailable(format!("{}: {error}", path.display()))
}

fn closed() -> Error {
    Error::Unavailable("the work was cut short".into())
}

/// Used by one thread at a time. The lock only lets a future that holds it be `Send`.
#[derive(Clone)]
pub struct Connection(Arc<Mutex<rusqlite::Connection>>);

impl From<rusqlite::Connection> for Connection {
    fn from(connection: rusqlite::Connection) -> Self {
        Self(Arc::new(Mutex::new(connection)))
    }
}

impl Connection {
    pub(crate) fn open(path: &Path, settings: &str) -> Result<Self> {
        let connection = rusqlite::Connection::open(path)?;
        connection.set_prepared_statement_cache_capacity(128);
        // Otherwise a statement that could use a partial index is planned anew for each set of parameters.
        connection.set_db_config(DbConfig::SQLITE_DBCONFIG_ENABLE_QPSG, true)?;
        connection.execute_batch(settings)?;
        Ok(connection.into())
    }

    fn roll_back(&self) {
        let connection = self.0.lock();
        if !connection.is_autocommit() {
            _ = connection.execute_batch("ROLLBACK");
        }
    }

    fn with<T>(&self, sql: &str, run: impl FnOnce(&mut CachedStatement) -> Result<T>) -> Result<T> {
        // SQLite numbers `$2, $1` by first appearance, and `?2, ?1` as written.
        run(&mut self.0.lock().prepare_cached(&sql.replace('$', "?"))?)
    }

    pub(super) fn script(&self, sql: &str) -> Result<()> {
        Ok(self.0.lock().execute_batch(sql)?)
    }

    pub(super) fn query(&self, sql: &str, params: &[Param]) -> Result<Vec<Row>> {
        Ok(self.query_each(sql, &[params])?.into_iter().map(|(_, row)| row).collect())
    }

    pub(super) fn query_each<'a>(&self, sql: &str, sets: &[impl AsRef<[Param<'a>]>]) -> Result<Vec<(usize, Row)>> {
        self.with(sql, |statement| {
            let (width, mut found) = (statement.column_count(), Vec::new());
            for (index, params) in sets.iter().enumerate() {
                let mut rows = statement.query(rusqlite::params_from_iter(params.as_ref()))?;
                while let Some(row) = rows.next()? {
                    let values = (0..width).map(|column| value(row.get_ref(column)?)).collect::<Result<Vec<_>>>()?;
                    found.push((index, Row(values.into_iter())));
                }
            }
            Ok(found)
        })
    }

    pub(super) fn execute(&self, sql: &str, params: &[Param]) -> Result<bool> {
        Ok(self.execute_each(sql, &[params])?[0])
    }

    pub(super) fn execute_each<'a>(&self, sql: &str, sets: &[impl AsRef<[Param<'a>]>]) -> Result<Vec<bool>> {
        self.with(sql, |statement| {
            sets.iter().map(|params| Ok(statement.execute(rusqlite::params_from_iter(params.as_ref()))? > 0)).collect()
        })
    }
}

impl rusqlite::ToSql for Param<'_> {
    fn to_sql(&self, to: Assign) -> rusqlite::Result<()> {
        match self {
            Self::Int(number) => number.to_sql(to),
            Self::Bool(flag) => flag.to_sql(to),
            Self::Text(text) => text.to_sql(to),
            Self::Bytes(bytes) => bytes.to_sql(to),
        }
    }
}

fn value(value: ValueRef) -> Result<Value> {
    Ok(match value {
        ValueRef::Null => Value::Null,
        ValueRef::Integer(number) => Value::Int(number),
        ValueRef::Blob(bytes) => Value::Bytes(bytes.to_vec()),
        _ => Value::Text(value.as_str().map_err(|error| Error::Unreadable(error.to_string()))?.to_owned()),
    })
}
