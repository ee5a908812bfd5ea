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

    pub fn execute(&self, sql: &str) {
        match &self.database {
            Some(database) => _ = database.query(sql),
            None => self.sqlite_file().execute_batch(sql).unwrap(),
        }
    }

    /// Every record of every table, as text, in order.
    pub fn records(&self) -> Vec<String> {
        if let Some(database) = &self.database {
            let tables = database.query("SELECT tablename FROM pg_tables WHERE schemaname = current_schema()");
            let selects: Vec<_> =
                tables.lines().map(|it| format!("SELECT '{it} ' || t::text FROM \"{it}\" t")).collect();
            return sorted(database.query(&selects.join(" UNION ALL ")).lines().map(String::from));
        }
        let file = self.sqlite_file();
        let rows = |sql: &str| -> Vec<Vec<rusqlite::types::Value>> {
            let values = |row: &rusqlite::Row| Ok((0..).map_while(|column| row.get(column).ok()).collect());
            file.prepare(sql).unwrap().query_map([], values).unwrap().map(Result::unwrap).collect()
        };
        sorted(rows("SELECT name FROM sqlite_schema WHERE type = 'table'").iter().flat_map(|name| {
            let rusqlite::types::Value::Text(table) = &name[0] else { panic!("a name is text") };
            rows(&format!("SELECT * FROM {table}")).into_iter().map(move |row| format!("{table} {row:?}"))
        }))
    }

    pub fn sqlite_file(&self) -> rusqlite::Connection {
        rusqlite::Connection::open(self.data_folder().join("recado.db")).unwrap()
    }
}
