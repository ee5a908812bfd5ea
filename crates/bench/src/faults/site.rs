//! The server, its database and its receivers, and how each is broken and mended.

use std::io;
use std::path::Path;
use std::sync::Arc;
use std::time::Duration;

use anyhow::{Context, Result};
use bytes::Bytes;
use http::StatusCode;
use recado_testkit::{Database, FaultProxy, Link, Postgres};
use rlimit::Resource;
use serde_json::json;
use tokio::task::spawn_blocking;
use tokio_util::task::AbortOnDropHandle;
use url::Url;

use super::fault::Fault;
use super::ledger::Ledger;
use super::server::Server;
use crate::signing::SECRET;
use crate::wire;

const CUSTOMERS: usize = 16;
const RECEIVERS: usize = 4;
/// In seconds, either way. What was stored while the clock was ahead falls due by that clock, so a run ends there.
pub const FURTHEST_JUMP: i32 = 600;

pub struct Customer {
    pub application: String,
    pub endpoint: String,
}

pub struct Site {
    pub server: Server,
    database: Option<(Database, FaultProxy)>,
    is_database_down: bool,
    is_database_full: bool,
    receivers: Vec<FaultProxy>,
    _sink: AbortOnDropHandle<io::Result<()>>,
}

impl Site {
    pub async fn start(binary: &Path, postgres: bool, ledger: &Arc<Ledger>) -> Result<Self> {
        let (listener, ledger) = (wire::listen(wire::ANY_PORT)?, ledger.clone());
        let address = listener.local_addr()?;
        let sink = tokio::spawn(wire::serve(listener, None, move |parts, body| {
            ledger.receive(&parts.headers, &body);
            std::future::ready((StatusCode::OK, Bytes::new()))
        }));

        let (mut database, mut database_url) = (None, None);
        if postgres {
            let own = Postgres::private().database();
            let (link, mut url) = (FaultProxy::to(own.server().address()), Url::parse(&own.url())?);
            url.set_port(Some(link.address().port())).ok().context("the database's URL has no host")?;
            (database, database_url) = (Some((own, link)), Some(url.into()));
        }
        Ok(Self {
            server: Server::new(binary, database_url)?,
            database,
            is_database_down: false,
            is_database_full: false,
            receivers: (0..RECEIVERS).map(|_| FaultProxy::to(address)).collect(),
            _sink: AbortOnDropHandle::new(sink),
        })
    }

    /// Starts the server, and makes customers whose endpoints time out quickly and try again soon.
    pub async fn subscribe(&mut self) -> Result<Vec<Customer>> {
        self.server.ensure_running().await?;
        let (api, mut customers) = (&self.server.api, Vec::new());
        for receiver in self.receivers.iter().cycle().take(CUSTOMERS) {
            let (application, url) = (api.create_application().await?, format!("http://{}/", receiver.address()));
            let fields = json!({"url": url, "secret": *SECRET, "timeoutSeconds": 1, "retrySchedule": vec![0.5; 50]});
            let endpoint = api.create(&format!("/api/v1/app/{application}/endpoint"), fields, "id").await?;
            customers.push(Customer { application, endpoint });
        }
        Ok(customers)
    }

    pub async fn inject(&mut self, fault: Fault, random: &mut fastrand::Rng) -> Result<()> {
        let receiver = &self.receivers[random.usize(..RECEIVERS)];
        let link = |link| self.database.iter().for_each(|(_, proxy)| proxy.set(link));
        match fault {
            Fault::Kill => self.server.kill().await?,
            Fault::ClockJump => self.server.set_clock(random.i32(-FURTHEST_JUMP..=FURTHEST_JUMP))?,
            Fault::NoDescriptors => self.limit(Resource::NOFILE, random.u64(..40))?,
            // A limit that falls inside a file tears the write that crosses it.
            Fault::FullDisk => {
                let room = random.u64(..2) * random.u64(..4 << 20);
                self.limit(Resource::FSIZE, room)?;
                self.set_database_room(Some(room)).await?;
            }
            Fault::ReceiverHangs => receiver.set(Link::Stalled),
            Fault::ReceiverDrips => receiver.set(Link::Dripping),
            Fault::ReceiverResets => receiver.set(Link::Cut),
            Fault::DatabaseLinkCut => link(Link::Cut),
            Fault::DatabaseLinkStalls => link(Link::Stalled),
            Fault::DatabaseLinkSlow => link(Link::Slow(Duration::from_millis(random.u64(5..100)))),
            Fault::DatabaseCrash if self.is_database_down => {}
            Fault::DatabaseCrash => self.set_database_down(true).await?,
        }
        Ok(())
    }

    /// Ends every fault but a jump of the clock, which lasts until the next.
    pub async fn mend(&mut self) -> Result<()> {
        self.limit(Resource::NOFILE, u64::MAX)?;
        self.limit(Resource::FSIZE, u64::MAX)?;
        if self.is_database_full {
            self.set_database_room(None).await?;
        }
        let links = self.database.iter().map(|(_, link)| link).chain(&self.receivers);
        links.for_each(|link| link.set(Link::Sound));
        if self.is_database_down {
            self.set_database_down(false).await?;
        }
        self.server.ensure_running().await
    }

    /// Sets the server's soft limit, no higher than its hard one.
    fn limit(&mut self, resource: Resource, to: u64) -> Result<()> {
        let Some(process) = self.server.id()? else { return Ok(()) };
        let (process, mut soft, mut hard) = (process.try_into()?, 0, 0);
        rlimit::prlimit(process, resource, None, Some((&mut soft, &mut hard)))?;
        Ok(rlimit::prlimit(process, resource, Some((to.min(hard), hard)), None)?)
    }

    async fn set_database_room(&mut self, room: Option<u64>) -> Result<()> {
        self.is_database_full = room.is_some();
        let Some((database, _)) = self.database.as_ref().filter(|_| !self.is_database_down) else { return Ok(()) };
        let server = database.server().clone();
        Ok(spawn_blocking(move || server.limit_file_size(room)).await?)
    }

    async fn set_database_down(&mut self, down: bool) -> Result<()> {
        let server = self.database.as_ref().context("the run is on SQLite")?.0.server().clone();
        self.is_database_down = down;
        Ok(spawn_blocking(move || if down { server.stop() } else { server.start() }).await?)
    }
}
