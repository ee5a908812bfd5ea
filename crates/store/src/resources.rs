//! Resources, with the timers and the queue of offers that live in their rows.

use crate::{
    Db, Error, Result, Tx,
    sql::{FromRow, Query, Row, params},
};
use jiff::Timestamp;
use recado_core::{
    id::{AppId, PARTITIONS},
    page::{Page, Window},
    resource::{Domain, Key, Resource},
};

const KEY: &str = "app, domain, scope, kind, id";
const STATE: &str = "version, wake_at, offered_at, place, body";

impl FromRow for Key {
    fn from_row(row: &mut Row) -> Result<Self> {
        let (domain, scope, kind, id): (String, _, _, _) = row.take()?;
        let domain = domain.parse().map_err(|_| Error::Unreadable(format!("the domain {domain}")))?;
        Ok(Self { domain, scope, kind, id })
    }
}

impl FromRow for Resource {
    fn from_row(row: &mut Row) -> Result<Self> {
        let (version, wake_at, offered_at, position) = row.take()?;
        Ok(Self { version, wake_at, offered_at, position, body: row.take()? })
    }
}

impl Db {
    /// The resource under each key, in order.
    pub async fn resources(&self, keys: &[(AppId, Key)]) -> Result<Vec<Option<Resource>>> {
        let sql = format!(
            "SELECT {STATE} FROM resource WHERE app = $1 AND domain = $2 AND scope = $3 AND kind = $4 AND id = $5"
        );
        let sets =
            keys.iter().map(|(app, key)| params![*app, <&str>::from(key.domain), &*key.scope, &*key.kind, &*key.id]);
        let mut resources = vec![None; keys.len()];
        for (index, resource) in self.all_each(&sql, sets.collect()).await? {
            resources[index] = Some(resource);
        }
        Ok(resources)
    }

    /// A page of the resources of one kind that have a position.
    pub async fn resources_of(
        &self,
        app: AppId,
        domain: Domain,
        kind: &str,
        window: &Window,
    ) -> Result<Page<Resource>> {
        let sql =
            format!("SELECT {STATE} FROM resource WHERE app = $1 AND domain = $2 AND kind = $3 AND place IS NOT NULL");
        self.page(Query::new(sql, params![app, <&str>::from(domain), kind]), "place", window).await
    }

    /// The earliest timers of these partitions, up to `horizon`.
    pub async fn next_timers(
        &self,
        partitions: &[u16],
        horizon: Timestamp,
        most: usize,
    ) -> Result<Vec<(AppId, Key, Timestamp)>> {
        let ours: String = (0..PARTITIONS).map(|it| if partitions.contains(&it) { 'y' } else { 'n' }).collect();
        let sql = format!(
            "SELECT {KEY}, wake_at FROM resource WHERE wake_at <= $1 AND substr($2, CAST(part AS INTEGER) + 1, 1) = 'y'
             ORDER BY wake_at LIMIT $3"
        );
        self.all(&sql, &params![horizon, ours, most]).await
    }

    /// The resources that have waited longest for a worker.
    pub async fn on_offer(&self, most: usize) -> Result<Vec<(AppId, Key)>> {
        let sql = format!(
            "SELECT {KEY} FROM resource WHERE offered_at IS NOT NULL
             AND NOT (SELECT deleted FROM application WHERE application.id = app) ORDER BY offered_at LIMIT $1"
        );
        self.all(&sql, &params![most]).await
    }
}

impl Tx {
    /// Their applications must be locked.
    pub async fn save_resources(&self, resources: Vec<(AppId, &Key, &Resource)>) -> Result<()> {
        let rows = resources.into_iter().map(|(app, Key { domain, scope, kind, id }, resource)| {
            let Resource { version, body, wake_at, offered_at, position } = resource;
            let (domain, part) = (<&str>::from(domain), app.partition());
            params![app, domain, &**scope, &**kind, &**id, *version, *wake_at, *offered_at, *position, &**body, part]
        });
        let sql = format!(
            "INSERT INTO resource ({KEY}, {STATE}, part) VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11)
             ON CONFLICT ({KEY}) DO UPDATE SET version = excluded.version, wake_at = excluded.wake_at,
                offered_at = excluded.offered_at, place = excluded.place, body = excluded.body"
        );
        self.run_each(&sql, rows.collect()).await.map(drop)
    }
}
