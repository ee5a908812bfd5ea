//! Where one test's server keeps its data, and the settings that every test starts from.

use super::*;
use std::{collections::BTreeMap, path::PathBuf};
use tempfile::TempDir;

pub const ADMIN_TOKEN: &str = "admin-token-for-tests";
pub const ENCRYPTION_KEY: &str = "AQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQE=";

pub struct Storage {
    /// By flag name. A test may change them between starts.
    pub settings: BTreeMap<&'static str, String>,
    pub database: Option<Database>,
    folder: TempDir,
}

impl Storage {
    pub fn sqlite() -> Self {
        let mut storage = Self { settings: BTreeMap::new(), database: None, folder: TempDir::new().unwrap() };
        // A fixed port, so that clients outlive a restart.
        storage.set("listen", format!("127.0.0.1:{}", free_port()));
        storage.set("data", storage.data_folder().display());
        storage.set("admin-token", ADMIN_TOKEN);
        storage.set("allow-destinations", "127.0.0.0/8");
        storage
    }

    pub fn postgres() -> Self {
        Self::on_server(&Postgres::shared())
    }

    pub fn on_server(server: &Postgres) -> Self {
        let (mut storage, database) = (Self::sqlite(), server.database());
        storage.set("database-url", database.url());
        storage.set("encryption-key", ENCRYPTION_KEY);
        storage.database = Some(database);
        storage
    }

    pub fn set(&mut self, name: &'static str, value: impl ToString) {
        self.settings.insert(name, value.to_string());
    }

    pub fn unset(&mut self, name: &str) {
        self.settings.remove(name);
    }

    /// A folder of the test's own, to run the server in.
    pub fn working_folder(&self) -> PathBuf {
        self.folder.path().into()
    }

    /// Where the data would be by default, too.
    pub fn data_folder(&self) -> PathBuf {
        self.working_folder().join("recado-data")
    }

    pub fn operator(&self) -> Operator {
        Operator::at(&self.settings["listen"])
    }

    /// Everything stored, in a form to search with [`Stored::holds`].
    pub fn contents(&self) -> Stored {
        let files = std::fs::read_dir(self.data_folder()).into_iter().flatten();
        let mut bytes: Vec<u8> =
            files.flat_map(|file| std::fs::read(file.unwrap().path()).unwrap_or_default()).collect();
        bytes.extend(self.database.iter().flat_map(|database| database.dump().into_bytes()));
        Stored(bytes)
    }
}

impl Fixture for Storage {
    async fn on(storage: Storage) -> Self {
        storage
    }
}

pub struct Stored(Vec<u8>);

impl Stored {
    /// Whether these bytes are there as they are, or in hexadecimal as PostgreSQL dumps them.
    pub fn holds(&self, bytes: impl AsRef<[u8]>) -> bool {
        let found = |needle: &[u8]| memchr::memmem::find(&self.0, needle).is_some();
        found(bytes.as_ref()) || found(hex::encode(bytes).as_bytes())
    }
}
