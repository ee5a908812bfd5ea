//! The folder that holds the SQLite database and the generated key. Only its owner can read what is in it.

use anyhow::{Context, Result, ensure};
use base64::{Engine, engine::general_purpose::STANDARD};
use std::{
    fs::{self, DirBuilder, File, Permissions},
    io::Write,
    os::unix::fs::{DirBuilderExt, OpenOptionsExt, PermissionsExt},
    path::{Path, PathBuf},
};

const DATABASE: &str = "recado.db";
const KEY: &str = "encryption.key";
const NEXT_KEY: &str = "encryption.key.next";

pub struct DataFolder<'a>(&'a Path);

impl<'a> DataFolder<'a> {
    pub fn at(path: &'a Path) -> Self {
        Self(path)
    }

    pub fn create(path: &'a Path) -> Result<Self> {
        let create = || {
            DirBuilder::new().recursive(true).mode(0o700).create(path)?;
            // A folder with other things in it keeps its mode, as does a mounted volume that is not ours to change.
            if fs::read_dir(path)?.next().is_none() {
                _ = fs::set_permissions(path, Permissions::from_mode(0o700));
            }
            std::io::Result::Ok(Self(path))
        };
        create().with_context(|| format!("can't use {} as the data folder (RECADO_DATA)", path.display()))
    }

    /// Makes the file if there is none. SQLite gives its log the same mode.
    pub fn database(&self) -> Result<PathBuf> {
        let path = self.0.join(DATABASE);
        // Closing any handle on a database drops the locks that SQLite holds on it, so one that exists is not opened.
        if !path.exists() {
            private_file(&path).with_context(|| format!("can't write to {} (RECADO_DATA)", self.0.display()))?;
        }
        Ok(path)
    }

    pub fn existing_database(&self) -> Result<PathBuf> {
        let path = self.0.join(DATABASE);
        ensure!(path.exists(), "there is no database in {} (RECADO_DATA)", self.0.display());
        Ok(path)
    }

    /// Where a database may be put. A log left by another would be replayed into it.
    pub fn vacant_database(&self) -> Result<PathBuf> {
        for taken in [DATABASE.into(), format!("{DATABASE}-wal")].map(|name: String| self.0.join(name)) {
            ensure!(
                !taken.exists(),
                "{} exists. Move it away, or choose another folder (RECADO_DATA)",
                taken.display()
            );
        }
        Ok(self.0.join(DATABASE))
    }

    /// The key in base64, generated if the folder is new.
    pub fn key(&self) -> Result<String> {
        if self.0.join(DATABASE).exists() { self.existing_key() } else { self.key_in(KEY) }
    }

    pub fn existing_key(&self) -> Result<String> {
        let path = self.0.join(KEY);
        ensure!(path.exists(), "{} is missing. Restore it, or set RECADO_ENCRYPTION_KEY", path.display());
        self.key_in(KEY)
    }

    /// The key that a change of key moves to, generated unless an earlier try left one.
    pub fn next_key(&self) -> Result<String> {
        self.key_in(NEXT_KEY)
    }

    pub fn adopt_next_key(&self) -> Result<()> {
        fs::rename(self.0.join(NEXT_KEY), self.0.join(KEY))?;
        Ok(File::open(self.0)?.sync_all()?)
    }

    fn key_in(&self, name: &str) -> Result<String> {
        let path = self.0.join(name);
        if !path.exists() {
            self.generate_key(&path).with_context(|| format!("can't write {} (RECADO_DATA)", path.display()))?;
        }
        fs::read_to_string(&path).with_context(|| format!("can't read {}", path.display()))
    }

    /// The key is whole and on disk before anything is encrypted with it, and never replaces another.
    fn generate_key(&self, path: &Path) -> Result<()> {
        let mut file = tempfile::NamedTempFile::new_in(self.0)?;
        writeln!(file, "{}", STANDARD.encode(recado_engine::random_bytes::<32>()))?;
        file.as_file().sync_all()?;
        file.persist_noclobber(path)?;
        Ok(File::open(self.0)?.sync_all()?)
    }
}

fn private_file(path: &Path) -> std::io::Result<File> {
    File::options().append(true).create(true).mode(0o600).open(path)
}
