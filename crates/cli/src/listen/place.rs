//! The file in which `listen` keeps its place in a feed.

use crate::Api;
use anyhow::{Context, Result};
use recado_core::id::EndpointId;
use sha2::{Digest, Sha256};
use std::{
    env, fs,
    path::{Path, PathBuf},
};

/// Each feed has a file of its own. An id names a feed by itself, and a uid only with its server and application.
pub fn usual(name: &str, feed: &Api) -> Result<PathBuf> {
    let identity = if name.parse::<EndpointId>().is_ok() { name } else { feed.url() };
    let state = env::var_os("XDG_STATE_HOME").map(PathBuf::from).filter(|folder| folder.is_absolute());
    let state = state.or_else(|| Some(env::home_dir()?.join(".local/state")));
    let name = format!("recado/listen-{}", hex::encode(&Sha256::digest(identity)[..8]));
    Ok(state.context("there is no home folder: give --cursor-file")?.join(name))
}

/// Replaces the file in one step, so that an interruption never leaves half a cursor.
pub fn save(place: &Path, cursor: &str) -> Result<()> {
    let write = || {
        let folder = std::path::absolute(place)?.with_file_name("");
        fs::create_dir_all(&folder)?;
        let file = tempfile::NamedTempFile::new_in(folder)?;
        fs::write(&file, cursor)?;
        anyhow::Ok(file.persist(place)?)
    };
    write().map(drop).with_context(|| format!("can't write {}. Give another --cursor-file", place.display()))
}
