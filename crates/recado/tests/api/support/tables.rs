//! Looks into the database, for what no API shows.

use super::*;

impl Storage {
    /// `rows` is a table, and perhaps a condition.
    pub fn count(&self, rows: &str) -> usize {
        self.number(&format!("SELECT count(*) FROM {rows}"))
    }

    pub fn number(&self, query: &str) -> usize {
        match &self.database {
            Some(database) => database.query(query).parse().unwrap(),
            None => self.sqlite_file().query_row(query, [], |row| row.get::<_, u32>(0)).unwrap() as usize,
        }
    }

    pub fn sqlite_file(&self) -> rusqlite::Connection {
        rusqlite::Connection::open(self.data_folder().join("recado.db")).unwrap()
    }
}
