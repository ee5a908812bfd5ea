//! Nodes, their leases on partitions, and their notices to each other. These tables exist on PostgreSQL alone.

use crate::{
    Db, Result, Tx,
    sql::{FromRow, Row, params},
};
use jiff::{SignedDuration, Timestamp};
use recado_core::{
    cluster::Node,
    id::{AppId, EndpointId, NODES, NodeId},
};

const NOW: &str = "CAST(extract(epoch FROM clock_timestamp()) * 1000000 AS BIGINT)";

/// Asks an application's owner to go by a change that another node committed.
#[derive(Clone, Copy, Debug)]
pub struct Notice {
    pub id: i64,
    pub app: AppId,
    pub wake: Option<EndpointId>,
}

impl FromRow for Notice {
    fn from_row(row: &mut Row) -> Result<Self> {
        Ok(Self { id: row.take()?, app: row.take()?, wake: row.take()? })
    }
}

impl FromRow for Node {
    fn from_row(row: &mut Row) -> Result<Self> {
        let (id, name, release, leaving) = row.take()?;
        let (skew_ms, seen_at, partitions): (_, _, Option<String>) = row.take()?;
        let partitions = partitions.iter().flat_map(|list| list.split(',')).flat_map(str::parse).collect();
        Ok(Self { id, name, release, leaving, skew_ms, seen_at, partitions })
    }
}

impl Db {
    pub async fn database_time(&self) -> Result<Timestamp> {
        Ok(self.first(&format!("SELECT {NOW}"), &[]).await?.unwrap_or_default())
    }

    /// Oldest first.
    pub async fn nodes(&self) -> Result<Vec<Node>> {
        let sql = "SELECT id, name, release, leaving, skew_ms, seen_at,
                (SELECT string_agg(CAST(part AS TEXT), ',' ORDER BY part) FROM lease WHERE lease.node = node.id)
            FROM node ORDER BY id";
        self.all(sql, &[]).await
    }

    pub async fn notices(&self) -> Result<Vec<Notice>> {
        self.all("SELECT id, app, wake FROM notice ORDER BY id", &[]).await
    }

    pub async fn has_notice(&self, id: i64) -> Result<bool> {
        Ok(self.first::<i64>("SELECT id FROM notice WHERE id = $1", &params![id]).await?.is_some())
    }
}

impl Tx {
    /// Enters a node. Returns its number, or `None` if another node took that at the same moment.
    pub async fn join(&self, Node { id, name, release, skew_ms, .. }: &Node) -> Result<Option<u16>> {
        let sql = format!(
            "INSERT INTO node (id, number, name, release, sessions, leaving, skew_ms, seen_at)
             SELECT $1, free, $2, $3, current_setting('application_name'), FALSE, $4, {NOW}
             FROM generate_series(0, $5 - 1) AS free WHERE NOT EXISTS (SELECT 1 FROM node WHERE number = free)
             ORDER BY random() LIMIT 1 ON CONFLICT DO NOTHING RETURNING number"
        );
        self.first(&sql, &params![*id, &**name, &**release, *skew_ms, NODES]).await
    }

    /// Returns the database's time, or `None` if the node was given up for dead. Until it is, its partitions are its own,
    /// however late this comes.
    pub async fn renew(&self, Node { id, leaving, skew_ms, .. }: &Node) -> Result<Option<Timestamp>> {
        let sql =
            format!("UPDATE node SET leaving = $2, skew_ms = $3, seen_at = {NOW} WHERE id = $1 RETURNING seen_at");
        self.first(&sql, &params![*id, *leaving, *skew_ms]).await
    }

    /// Whether the node still has its lease. If so, it keeps that until this transaction ends: removing its row waits
    /// for this lock, where a plain read would let it commit after a takeover.
    pub async fn fence(&self, node: NodeId) -> Result<bool> {
        let sql = "SELECT id FROM node WHERE id = $1 FOR KEY SHARE";
        Ok(!self.is_postgres() || self.first::<NodeId>(sql, &params![node]).await?.is_some())
    }

    /// Removes a node and frees its partitions, unless it was seen in the last `unseen`. Returns whether it did.
    pub async fn remove_node(&self, node: NodeId, unseen: SignedDuration) -> Result<bool> {
        let (dead, params) = (format!("id = $1 AND seen_at <= {NOW} - $2"), params![node, unseen.as_micros() as i64]);
        // A node that froze in mid-transaction would hold its locks, this row's among them.
        let end_sessions = format!(
            "SELECT pg_terminate_backend(pid) FROM pg_stat_activity WHERE usename = current_user
             AND application_name = (SELECT sessions FROM node WHERE {dead})
             AND application_name <> current_setting('application_name') AND xact_start IS NOT NULL"
        );
        self.all::<bool>(&end_sessions, &params).await?;
        let removed = self.run(&format!("DELETE FROM node WHERE {dead}"), &params).await?;
        if removed {
            self.run("DELETE FROM lease WHERE node = $1", &params![node]).await?;
        }
        Ok(removed)
    }

    /// Whether the node's process has no connection to the database.
    pub async fn is_disconnected(&self, node: NodeId) -> Result<bool> {
        let sql = "SELECT NOT EXISTS (SELECT 1 FROM pg_stat_activity WHERE application_name = sessions)
            FROM node WHERE id = $1";
        Ok(self.first(sql, &params![node]).await?.unwrap_or(false))
    }

    /// Takes those of `partitions` that have no owner. They must be in order, so that two nodes can't deadlock.
    pub async fn take_leases(&self, node: NodeId, partitions: &[u16]) -> Result<()> {
        let sets = partitions.iter().map(|&partition| params![partition, node]).collect();
        self.run_each("INSERT INTO lease (part, node) VALUES ($1, $2) ON CONFLICT DO NOTHING", sets).await.map(drop)
    }

    pub async fn give_up_leases(&self, node: NodeId, partitions: &[u16]) -> Result<()> {
        let sets = partitions.iter().map(|&partition| params![partition, node]).collect();
        self.run_each("DELETE FROM lease WHERE part = $1 AND node = $2", sets).await.map(drop)
    }

    pub async fn post_notice(&self, Notice { id, app, wake }: Notice) -> Result<()> {
        self.run("INSERT INTO notice (id, app, wake) VALUES ($1, $2, $3)", &params![id, app, wake]).await.map(drop)
    }

    pub async fn remove_notices(&self, notices: &[Notice]) -> Result<()> {
        let sets = notices.iter().map(|notice| params![notice.id]).collect();
        self.run_each("DELETE FROM notice WHERE id = $1", sets).await.map(drop)
    }
}
