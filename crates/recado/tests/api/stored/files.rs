//! Saves a database to files, and brings it back as an operator would.

use super::*;
use std::{fs::Permissions, os::unix::fs::PermissionsExt, path::PathBuf};

/// The data's file, and its inventory's.
fn paths(storage: &Storage, folder: &Path) -> [PathBuf; 2] {
    let data = folder.join(if storage.database.is_some() { "postgres.sql" } else { "sqlite.db" });
    [data.clone(), data.with_extension("json")]
}

pub async fn save(storage: &Storage, inventory: &Inventory, folder: &Path) {
    let [data, json] = paths(storage, folder);
    fs::create_dir_all(folder).unwrap();
    fs::write(json, serde_json::to_string_pretty(inventory).unwrap() + "\n").unwrap();
    if let Some(database) = &storage.database {
        // The name is this machine's. Leases run by the database's clock, which may be behind when this is restored.
        database.query("UPDATE node SET name = 'node-1 127.0.0.1:8071', seen_at = 0");
        // An older `psql` does not know these two commands.
        let is_portable = |line: &&str| !line.starts_with("\\restrict") && !line.starts_with("\\unrestrict");
        fs::write(data, database.dump().split_inclusive('\n').filter(is_portable).collect::<String>()).unwrap();
    } else {
        let (code, said) = storage.recado(&["backup", "backup.db"]).await;
        assert_eq!(code, 0, "{said}");
        fs::write(data, fs::read(storage.working_folder().join("backup.db")).unwrap()).unwrap();
    }
}

pub async fn restore(storage: &Storage, folder: &Path) -> Inventory {
    let [data, json] = paths(storage, folder);
    if let Some(database) = &storage.database {
        // PostgreSQL's programs may run as a user who can't read the checkout.
        let copy = tempfile::NamedTempFile::new().unwrap();
        fs::copy(data, &copy).unwrap();
        fs::set_permissions(&copy, Permissions::from_mode(0o644)).unwrap();
        let variables = [("URL", &*database.url()), ("DUMP", copy.path().to_str().unwrap())];
        database.shell(r#"psql --no-psqlrc --set=ON_ERROR_STOP=1 --file="$DUMP" "$URL""#, &variables);
    } else {
        let (code, said) = storage.recado(&["restore", data.to_str().unwrap()]).await;
        assert_eq!(code, 0, "{said}");
    }
    serde_json::from_slice(&fs::read(json).unwrap()).unwrap()
}

fn lines(storage: &Storage, on_sqlite: &str, on_postgres: &str) -> Vec<String> {
    match &storage.database {
        Some(database) => sorted(database.query(on_postgres).lines().map(String::from)),
        None => {
            let file = storage.sqlite_file();
            sorted(file.prepare(on_sqlite).unwrap().query_map([], |row| row.get(0)).unwrap().map(Result::unwrap))
        }
    }
}

pub fn tables(storage: &Storage) -> Vec<String> {
    let on_sqlite = "SELECT name FROM sqlite_schema WHERE type = 'table'";
    lines(storage, on_sqlite, "SELECT tablename FROM pg_tables WHERE schemaname = 'public'")
}

/// The definition of every column and index.
pub fn schema(storage: &Storage) -> Vec<String> {
    let on_postgres = "SELECT indexdef FROM pg_indexes WHERE schemaname = 'public' UNION ALL
        SELECT concat_ws(' ', table_name, column_name, data_type, is_nullable, column_default, collation_name)
        FROM information_schema.columns WHERE table_schema = 'public'";
    lines(storage, "SELECT sql FROM sqlite_schema WHERE sql IS NOT NULL", on_postgres)
}
