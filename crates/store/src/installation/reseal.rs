//! Moves every encrypted value to another key.

use crate::{
    Error, Result, Tx, Vault,
    installation::meta::KEY_CHECK,
    sql::{FromRow, Param},
};

const STEP: usize = 1000;

/// A column that holds sealed values, each for the owner that its row's key names.
struct Sealed {
    table: &'static str,
    key: &'static str,
    column: &'static str,
}

const BY_ID: &[Sealed] =
    &[Sealed { table: "endpoint", key: "id", column: "sealed" }, Sealed { table: "mail", key: "id", column: "sealed" }];
/// A publish's answer holds only ids, and is not sealed.
const ANSWERS: Sealed = Sealed { table: "idempotency", key: "key", column: "answer" };

impl Tx {
    /// Returns how many values it encrypted with `new`. From the commit on, only `new` opens the database.
    pub async fn reseal(&self, new: &Vault) -> Result<usize> {
        self.ensure_alone().await?;
        let mut count = 0;
        for sealed in BY_ID {
            let (resealed, left) = self.reseal_column(sealed, new, -1_i64, |id| id.to_be_bytes().into()).await?;
            if left > 0 {
                return Err(Error::Unreadable(format!("{left} rows of {} don't open with the key", sealed.table)));
            }
            count += resealed;
        }
        count += self.reseal_column(&ANSWERS, new, Vec::new(), Vec::<u8>::clone).await?.0;
        self.set_meta(KEY_CHECK, &new.seal(KEY_CHECK.as_bytes(), b"")).await?;
        Ok(count)
    }

    /// Returns how many values it moved, and how many the old key did not open.
    async fn reseal_column<K: FromRow + Clone + Into<Param<'static>>>(
        &self,
        Sealed { table, key, column }: &Sealed,
        new: &Vault,
        mut after: K,
        owner: fn(&K) -> Vec<u8>,
    ) -> Result<(usize, usize)> {
        let select = format!(
            "SELECT {key}, {column} FROM {table} WHERE {key} > $1 AND {column} IS NOT NULL ORDER BY {key} LIMIT $2"
        );
        let update = format!("UPDATE {table} SET {column} = $2 WHERE {key} = $1");
        let (mut moved, mut left) = (0, 0);
        loop {
            let rows: Vec<(K, Vec<u8>)> = self.all(&select, &[after.into(), STEP.into()]).await?;
            let Some((last, _)) = rows.last() else { return Ok((moved, left)) };
            after = last.clone();
            let mut sets = Vec::new();
            for (key, sealed) in rows {
                match self.vault.open(&owner(&key), &sealed) {
                    Ok(plain) => sets.push([key.clone().into(), new.seal(&owner(&key), &plain).into()]),
                    Err(_) => left += 1,
                }
            }
            moved += self.run_each(&update, sets).await?.len();
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{Location, Store};

    /// Columns of bytes that the key has nothing to do with. Of `meta`, one row is sealed, and has a line of its own.
    const NOT_SEALED: &[&str] = &[
        "app_key.hash",
        "attempt.response",
        "chunk.bytes",
        "idempotency.fingerprint",
        "idempotency.key",
        "link.hash",
        "message.payload",
        "meta.value",
        "operator_key.hash",
        "portal_token.hash",
        "session.hash",
        "tally.id",
    ];

    #[tokio::test]
    async fn no_column_of_bytes_is_forgotten() {
        let folder = tempfile::tempdir().unwrap();
        let store = Store::open(Location::Sqlite(&folder.path().join("db")), Vault::new(&[0; 32])).await.unwrap();
        let sql = "SELECT t.name || '.' || c.name FROM sqlite_schema t, pragma_table_info(t.name) c
            WHERE t.type = 'table' AND c.type = 'BLOB' ORDER BY 1";
        let columns: Vec<String> = store.read(move |db| async move { db.all(sql, &[]).await }).await.unwrap();

        let sealed = BY_ID.iter().chain([&ANSWERS]).map(|it| format!("{}.{}", it.table, it.column));
        let mut known: Vec<_> = sealed.chain(NOT_SEALED.iter().map(|&name| name.to_owned())).collect();
        known.sort();
        assert_eq!(columns, known, "a new column belongs in BY_ID if it is sealed, and otherwise in NOT_SEALED");
    }
}
