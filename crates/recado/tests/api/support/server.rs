//! The server inside the test's process, where the test holds its clock.

use super::*;
use clap::Parser;
use recado::{Clock, Server, Settings};

pub struct TestApp {
    pub clock: Clock,
    operator: Operator,
    server: Option<Server>,
    pub storage: Storage,
}

impl Fixture for TestApp {
    async fn on(storage: Storage) -> Self {
        let mut app = Self { clock: Clock::default(), operator: storage.operator(), server: None, storage };
        app.start().await;
        app
    }
}

impl std::ops::Deref for TestApp {
    type Target = Operator;

    fn deref(&self) -> &Operator {
        &self.operator
    }
}

impl TestApp {
    pub async fn start(&mut self) {
        let flags = self.storage.settings.iter().map(|(name, value)| format!("--{name}={value}"));
        let settings = Settings::try_parse_from(std::iter::once("recado".into()).chain(flags)).unwrap();
        self.server = Some(Server::start(settings, self.clock.clone()).await.unwrap());
    }

    pub async fn stop(&mut self) {
        within_patience("the server to stop", self.server.take().expect("it is running").stop()).await;
    }

    /// Stops, and starts with the settings as they now are.
    pub async fn restart(&mut self) {
        self.stop().await;
        self.start().await;
    }

    pub fn advance(&self, seconds: i64) {
        self.clock.advance(SignedDuration::from_secs(seconds));
    }

    /// Jumps to just after `time`, which the API may have rounded down.
    pub fn advance_to(&self, time: Timestamp) {
        let gap = time.duration_since(self.clock.now()).max(SignedDuration::ZERO);
        self.clock.advance(gap + SignedDuration::from_millis(1));
    }

    /// Lets `seconds` pass, and whatever then falls due be sent.
    pub async fn pass(&self, seconds: i64) {
        self.advance(seconds);
        self.settle().await;
    }
}
