//! What the user hands over: files, and values that may come from a flag, a file or the environment.

use anyhow::{Context, Result, ensure};
use encoding_rs_io::DecodeReaderBytesBuilder;
use std::{
    env,
    fs::File,
    io::{self, Read},
    path::{Path, PathBuf},
};

/// More than any request that Recado sends or takes singly.
const MOST_BYTES: u64 = 4 << 20;

/// A file, or standard input for `-`.
pub fn open(path: &Path) -> Result<Box<dyn Read + Send>> {
    if path == "-" {
        return Ok(Box::new(io::stdin()));
    }
    Ok(Box::new(File::open(path).with_context(|| format!("can't open {}", path.display()))?))
}

/// UTF-8 with no byte order mark, from that or from the UTF-16 that PowerShell writes. Other bytes pass unchanged.
pub fn decoded(source: impl Read) -> impl Read {
    DecodeReaderBytesBuilder::new().utf8_passthru(true).strip_bom(true).build(source)
}

pub fn read(path: &Path) -> Result<Vec<u8>> {
    let (mut bytes, name) = (Vec::new(), path.display());
    decoded(open(path)?).take(MOST_BYTES + 1).read_to_end(&mut bytes).with_context(|| format!("can't read {name}"))?;
    ensure!(bytes.len() as u64 <= MOST_BYTES, "{name} is over 4 MiB, which is too large to be the right file");
    Ok(bytes)
}

/// A file that holds one value.
pub fn line(path: &Path) -> Result<String> {
    let text = String::from_utf8(read(path)?).ok().map(|text| text.trim().to_owned());
    let text = text.filter(|text| text.lines().count() == 1);
    text.with_context(|| format!("{} must hold one line of UTF-8 text, with the value alone", path.display()))
}

/// Those that have a twin which ends in `_FILE`. Clap does not read them: it would take one for a flag that conflicts.
#[derive(Clone, Copy, strum::EnumString, strum::IntoStaticStr)]
#[strum(serialize_all = "SCREAMING_SNAKE_CASE")]
pub enum Variable {
    RecadoUrl,
    RecadoToken,
    RecadoAdminToken,
    RecadoSecret,
    SvixAuthToken,
}

/// Whether a command reads this variable, though its flags do not say so.
pub fn reads_variable(name: &str) -> bool {
    name.strip_suffix("_FILE").unwrap_or(name).parse::<Variable>().is_ok()
}

/// The first that is there: the flag, the flag's file, the variable, or the file that its twin names.
pub fn value(flag: Option<&str>, file: Option<&Path>, variable: Variable) -> Result<Option<String>> {
    let variable = <&str>::from(variable);
    let set = |name: &str| env::var(name).ok().filter(|text| !text.trim().is_empty());
    let text = match (flag, file, set(variable), set(&format!("{variable}_FILE"))) {
        (Some(text), ..) => text.to_owned(),
        (_, Some(path), ..) => line(path)?,
        (.., Some(text), _) => text,
        (.., Some(path)) => line(path.as_ref())?,
        _ => return Ok(None),
    };
    Ok(Some(text.trim().to_owned()))
}

#[derive(clap::Args)]
pub struct Secret {
    /// The endpoint's secret, or its Master Key [env: RECADO_SECRET].
    #[arg(long)]
    secret: Option<String>,

    /// A file that holds the secret, which keeps it out of the shell's history [env: RECADO_SECRET_FILE].
    #[arg(long, value_name = "FILE", conflicts_with = "secret")]
    secret_file: Option<PathBuf>,
}

impl Secret {
    pub fn required(&self) -> Result<String> {
        let secret = value(self.secret.as_deref(), self.secret_file.as_deref(), Variable::RecadoSecret)?;
        let secret = secret.filter(|secret| !secret.is_empty());
        secret.context("the endpoint's secret is needed: give --secret, --secret-file or RECADO_SECRET")
    }
}

/// Reads `--profile`, and lists its values in the help.
pub fn profile() -> impl clap::builder::TypedValueParser<Value = recado_core::profile::Profile> {
    use clap::builder::{PossibleValuesParser, TypedValueParser};
    PossibleValuesParser::new(["standard", "partner", "document"]).try_map(|name| name.parse())
}

/// Reads a time, or a span that ends now.
pub fn time(text: &str) -> Result<jiff::Timestamp> {
    let ago = || {
        let span = text.trim().parse::<jiff::Span>()?.abs();
        Ok(jiff::Timestamp::now().to_zoned_datetime(jiff::tz::TimeZone::UTC).checked_sub(span)?.timestamp())
    };
    let time: Result<_, jiff::Error> = text.trim().parse().or_else(|_| ago());
    time.ok().context("give a time with its offset, such as 2026-03-01T12:00:00Z, or how long ago, such as 90m or 2d")
}
