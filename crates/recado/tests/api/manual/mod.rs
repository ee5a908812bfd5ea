//! The README and `docs/`, held against the product.

mod examples;
mod tables;

use crate::support::*;
use std::{fs, path::Path};

const ROOT: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../..");

/// `name` is a path from the repository's root.
fn read(name: &str) -> String {
    fs::read_to_string(Path::new(ROOT).join(name)).unwrap_or_else(|error| panic!("{name}: {error}"))
}

/// The names of the files in `folder`, at any depth, that have this ending.
fn files(folder: &str, ending: &str) -> Vec<String> {
    let within = |entry: std::io::Result<fs::DirEntry>| {
        let entry = entry.unwrap();
        let name = format!("{folder}/{}", entry.file_name().display());
        if entry.path().is_dir() { files(&name, ending) } else { vec![name] }
    };
    sorted(fs::read_dir(Path::new(ROOT).join(folder)).unwrap().flat_map(within).filter(|name| name.ends_with(ending)))
}
