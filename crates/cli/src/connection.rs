//! Which server a command talks to, and as whom.

use crate::{
    Api,
    given::{self, Variable},
};
use anyhow::{Context, Result};
use std::path::PathBuf;

/// These are global, so that they may stand before or after a subcommand.
#[derive(clap::Args)]
pub struct Connection {
    /// Recado's base URL [env: RECADO_URL] [default: http://127.0.0.1:8071].
    #[arg(long, global = true, help_heading = "Server", value_name = "URL")]
    server: Option<String>,

    /// A file that holds that URL [env: RECADO_URL_FILE].
    #[arg(long, global = true, help_heading = "Server", value_name = "FILE", conflicts_with = "server")]
    server_file: Option<PathBuf>,

    /// The admin token, or a key or portal token that may do this [env: RECADO_TOKEN, RECADO_ADMIN_TOKEN].
    #[arg(long, global = true, help_heading = "Server", alias = "admin-token")]
    token: Option<String>,

    /// A file that holds the token [env: RECADO_TOKEN_FILE, RECADO_ADMIN_TOKEN_FILE].
    #[arg(long, global = true, help_heading = "Server", alias = "admin-token-file")]
    #[arg(value_name = "FILE", conflicts_with = "token")]
    token_file: Option<PathBuf>,

    /// PEM file of root certificates to trust beside the system's.
    #[arg(long, global = true, help_heading = "Server", env = "RECADO_CA_FILE", value_name = "FILE")]
    pub ca_file: Option<PathBuf>,
}

impl Connection {
    pub fn open(&self) -> Result<Api> {
        let url = given::value(self.server.as_deref(), self.server_file.as_deref(), Variable::RecadoUrl)?;
        let token = match given::value(self.token.as_deref(), self.token_file.as_deref(), Variable::RecadoToken)? {
            None => given::value(None, None, Variable::RecadoAdminToken)?,
            token => token,
        };
        let token = token.context("a token is needed: set RECADO_ADMIN_TOKEN, or give --admin-token-file")?;
        Api::new(url.as_deref().unwrap_or("http://127.0.0.1:8071"), &token, self.ca_file.as_deref())
    }
}
