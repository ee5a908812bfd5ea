//! Has the linker put the functions of `layout.txt` side by side.
//!
//! Linux maps a program in pieces of up to a megabyte. A start runs a tenth of the code, and if that tenth were strewn
//! among the rest, an idle server would have nearly all of it resident. A stale list costs only memory.

use std::{env, fs, io, path::Path};

fn main() -> io::Result<()> {
    println!("cargo::rerun-if-changed=layout.txt");
    let variable = |name| env::var(name).unwrap_or_default();
    // Not every linker reads scripts, so one that the user chose is left alone.
    let has_own_linker = !variable("RUSTC_LINKER").is_empty() || variable("CARGO_ENCODED_RUSTFLAGS").contains("link");
    if variable("PROFILE") != "release" || variable("CARGO_CFG_TARGET_OS") != "linux" || has_own_linker {
        return Ok(());
    }
    let names = fs::read_to_string("layout.txt")?;
    let sections: String = names.lines().map(|name| format!(".text.{name} .text.unlikely.{name}\n")).collect();
    let script = Path::new(&variable("OUT_DIR")).join("layout.ld");
    fs::write(&script, format!("SECTIONS {{ .text.idle : {{ *({sections}) }} }} INSERT BEFORE .text;"))?;
    println!("cargo::rustc-link-arg-bins=-T{}", script.display());
    Ok(())
}
