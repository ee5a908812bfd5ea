//! Real processes on one PostgreSQL.

mod faults;
mod hosting;
mod migrate;
mod outbox;
mod promises;

use crate::support::*;
use std::{cell::RefCell, collections::HashSet};
use tokio_postgres::{Client, NoTls};

struct Node {
    storage: Storage,
    operator: Operator,
    process: Process,
}

impl Node {
    fn settings(database_url: &str) -> Storage {
        let mut storage = Storage::sqlite();
        storage.set("database-url", database_url);
        storage.set("encryption-key", ENCRYPTION_KEY);
        storage
    }

    async fn start(database_url: &str) -> Self {
        let storage = Self::settings(database_url);
        Self { process: storage.serve().await, operator: storage.operator(), storage }
    }

    /// The same application, through this node.
    fn view(&self, app: &Application) -> Application {
        Application { id: app.id.clone(), api: self.operator.api.at(&format!("/app/{}", app.id)) }
    }

    fn endpoint(&self, app: &Application, endpoint: &Endpoint) -> Api {
        self.view(app).api.at(&format!("/endpoint/{}", endpoint.id))
    }

    /// This node's entry in the list of nodes.
    async fn entry(&self) -> Value {
        let is_ours = |node: &Value| text(&node["name"]).ends_with(&self.storage.settings["listen"]);
        listed(&self.operator.api, "/node").await.into_iter().find(is_ours).expect("it is listed")
    }

    /// Waits until `count` nodes have even shares of all the partitions.
    async fn sees_even(&self, count: usize) {
        let shares = async || -> Vec<_> {
            listed(&self.operator.api, "/node").await.iter().map(|node| array(&node["partitions"]).len()).collect()
        };
        let even =
            |shares: &Vec<usize>| shares.iter().sum::<usize>() == 256 && shares.iter().all(|&it| it >= 256 / count);
        eventually(shares, |shares| shares.len() == count && even(shares)).await;
    }

    /// A new customer that this node delivers for.
    async fn own_customer(&self, fields: Value) -> (Application, Endpoint) {
        let partitions = self.entry().await["partitions"].clone();
        loop {
            let app = self.operator.application().await;
            if array(&partitions).contains(&app.id.parse::<recado_core::id::AppId>().unwrap().partition().into()) {
                let endpoint = app.endpoint(fields).await;
                return (app, endpoint);
            }
        }
    }
}

/// Nodes that start, and so migrate, at the same moment.
async fn cluster<const N: usize>() -> (Database, [Node; N]) {
    let database = Postgres::shared().database();
    let url = database.url();
    let nodes = join_all((0..N).map(|_| Node::start(&url))).await;
    nodes[0].sees_even(N).await;
    (database, nodes.try_into().ok().expect("there are N"))
}

/// Customers spread over the partitions, and the messages acknowledged to them.
struct Traffic {
    customers: Vec<(Application, Endpoint)>,
    acknowledged: RefCell<HashSet<String>>,
}

impl Traffic {
    async fn on(node: &Node) -> Self {
        let customers = join_all((0..24).map(|_| node.operator.customer(json!({})))).await;
        Self { customers, acknowledged: RefCell::default() }
    }

    /// Publishes through each of `addresses` until `events` has ended. A node that is down is simply tried again.
    async fn during(&self, addresses: &[String], events: impl Future<Output = ()>) {
        let publish = async |address: &String| {
            let api = Operator::at(address).api;
            for (app, _) in self.customers.iter().cycle() {
                match api.try_send("POST", &format!("/app/{}/msg", app.id), message().to_string()).await {
                    Ok(answer) => _ = self.acknowledged.borrow_mut().insert(id(&answer.expect(202))),
                    Err(_) => tokio::time::sleep(std::time::Duration::from_millis(10)).await,
                }
            }
        };
        tokio::select! {
            _ = join_all(addresses.iter().map(publish)) => unreachable!("publishing never ends"),
            () = events => {}
        }
    }

    async fn grows(&self) {
        let target = self.acknowledged.borrow().len() + 100;
        eventually(async || self.acknowledged.borrow().len(), |&count| count >= target).await;
    }

    /// Waits for every acknowledged message, and returns how many requests were duplicates.
    async fn all_arrive(&self, database: &Database) -> usize {
        eventually(async || database.query("SELECT count(*) FROM pending"), |count| count == "0").await;
        let requests =
            join_all(self.customers.iter().map(|(_, endpoint)| endpoint.receiver.requests(0))).await.concat();
        let arrived: HashSet<_> = requests.iter().map(|request| request.header("webhook-id").to_owned()).collect();
        assert_eq!(self.acknowledged.borrow().difference(&arrived).count(), 0);
        requests.len() - arrived.len()
    }
}

fn addresses(nodes: &[Node]) -> Vec<String> {
    nodes.iter().map(|node| node.storage.settings["listen"].clone()).collect()
}

async fn connect(database: &Database) -> Client {
    let (client, connection) = tokio_postgres::connect(&database.url(), NoTls).await.unwrap();
    tokio::spawn(connection);
    client
}
