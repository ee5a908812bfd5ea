use crate::{
    Db, Error, Result, Tx,
    sql::{FromRow, Json, Param, Row, json, params},
};
use recado_core::{
    endpoint::{Confidential, Endpoint},
    id::{AppId, EndpointId},
};

/// No text within the settings can match: JSON escapes its quotes, and metadata holds only strings.
pub(super) const IS_ENABLED: &str = r#"endpoint.settings NOT LIKE '%"disabled":true%'"#;

/// An endpoint whose confidential part is still encrypted.
struct Sealed(Endpoint, Vec<u8>);

impl FromRow for Sealed {
    fn from_row(row: &mut Row) -> Result<Self> {
        let (id, app, profile, Json(settings)): (_, _, String, _) = row.take()?;
        let profile = profile.parse().map_err(|_| Error::Unreadable(format!("the profile {profile}")))?;
        let (retired, failing_since, updated_at, sealed) = row.take()?;
        let confidential = Confidential::default();
        Ok(Self(Endpoint { id, app, profile, settings, confidential, retired, failing_since, updated_at }, sealed))
    }
}

impl Db {
    /// All of an application's endpoints, oldest first, the retired ones included.
    pub async fn endpoints(&self, app: AppId) -> Result<Vec<Endpoint>> {
        self.endpoints_where("app = $1 ORDER BY id", app.into()).await
    }

    /// The enabled endpoints that have been failing for longest, that one first.
    pub async fn failing_endpoints(&self, most: usize) -> Result<Vec<Endpoint>> {
        let condition = format!("failing_since IS NOT NULL AND {IS_ENABLED} ORDER BY failing_since LIMIT $1");
        self.endpoints_where(&condition, most.into()).await
    }

    async fn endpoints_where(&self, condition: &str, param: Param<'_>) -> Result<Vec<Endpoint>> {
        let columns = "id, app, profile, settings, retired, failing_since, updated_at, sealed";
        let sql = format!("SELECT {columns} FROM endpoint WHERE {condition}");
        let open = |Sealed(endpoint, sealed)| {
            Ok(Endpoint { confidential: self.vault.open_json(endpoint.id, &sealed)?, ..endpoint })
        };
        self.all(&sql, &[param]).await?.into_iter().map(open).collect()
    }

    pub async fn slow_endpoints(&self, partitions: &[u16]) -> Result<Vec<(AppId, EndpointId)>> {
        let sets = partitions.iter().map(|&partition| params![partition]).collect();
        let found = self.all_each("SELECT app, endpoint FROM slow_endpoint WHERE part = $1", sets).await?;
        Ok(found.into_iter().map(|(_, slow)| slow).collect())
    }
}

impl Tx {
    pub async fn save_endpoint(&self, endpoint: &Endpoint) -> Result<()> {
        let Endpoint { id, app, profile, settings, confidential, retired, failing_since, updated_at } = endpoint;
        if *retired {
            self.note_slow(&[(*app, *id, false)]).await?;
        }
        let sealed = self.vault.seal_json(id.0, confidential);
        self.run(
            "INSERT INTO endpoint (id, app, profile, settings, sealed, retired, failing_since, updated_at)
             VALUES ($1, $2, $3, $4, $5, $6, $7, $8)
             ON CONFLICT (id) DO UPDATE SET settings = $4, sealed = $5, retired = $6, failing_since = $7, updated_at = $8",
            &params![*id, *app, <&str>::from(profile), json(settings), sealed, *retired, *failing_since, *updated_at],
        )
        .await
        .map(drop)
    }

    /// Records, for each endpoint, whether it is now slow.
    pub async fn note_slow(&self, changes: &[(AppId, EndpointId, bool)]) -> Result<()> {
        let all = changes.iter().map(|&(app, endpoint, _)| params![app.partition(), endpoint]);
        self.run_each("DELETE FROM slow_endpoint WHERE part = $1 AND endpoint = $2", all.collect()).await?;
        let slow = changes.iter().filter(|(.., slow)| *slow);
        let slow = slow.map(|&(app, endpoint, _)| params![app.partition(), endpoint, app]).collect();
        self.run_each("INSERT INTO slow_endpoint (part, endpoint, app) VALUES ($1, $2, $3)", slow).await.map(drop)
    }
}
