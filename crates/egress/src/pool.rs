//! Idle connections, by origin.

use std::collections::{BTreeMap, HashMap, VecDeque};
use std::sync::Arc;
use std::time::{Duration, Instant};

use crate::target::Origin;

/// Well short of the minutes after which a NAT or a firewall forgets a connection without telling either end.
const MAX_IDLE: Duration = Duration::from_secs(30);

/// Hands out an origin's newest connection, so that those which a burst left behind grow old and go. When it is full
/// the oldest of all makes room, so that quiet origins cannot crowd out a busy one.
pub(crate) struct Pool<C> {
    capacity: usize,
    next_serial: u64,
    /// Oldest first, and never empty.
    by_origin: HashMap<Arc<Origin>, VecDeque<(u64, C)>>,
    by_age: BTreeMap<u64, (Arc<Origin>, Instant)>,
}

impl<C> Pool<C> {
    pub fn new(capacity: usize) -> Self {
        Self { capacity, next_serial: 0, by_origin: HashMap::new(), by_age: BTreeMap::new() }
    }

    pub fn take(&mut self, origin: &Origin) -> Option<C> {
        self.remove(origin, VecDeque::pop_back)
    }

    /// Returns the connection that had to make room, for the caller to close outside its lock.
    pub fn put(&mut self, origin: &Arc<Origin>, connection: C, now: Instant) -> Option<C> {
        self.next_serial += 1;
        self.by_age.insert(self.next_serial, (origin.clone(), now));
        self.by_origin.entry(origin.clone()).or_default().push_back((self.next_serial, connection));
        self.take_oldest_if(self.by_age.len() > self.capacity)
    }

    pub fn take_expired(&mut self, now: Instant) -> Vec<C> {
        std::iter::from_fn(|| {
            let (_, (_, since)) = self.by_age.first_key_value()?;
            self.take_oldest_if(now.duration_since(*since) >= MAX_IDLE)
        })
        .collect()
    }

    fn take_oldest_if(&mut self, wanted: bool) -> Option<C> {
        let (_, (origin, _)) = self.by_age.first_key_value().filter(|_| wanted)?;
        self.remove(&origin.clone(), VecDeque::pop_front)
    }

    fn remove(&mut self, origin: &Origin, pop: impl FnOnce(&mut VecDeque<(u64, C)>) -> Option<(u64, C)>) -> Option<C> {
        let idle = self.by_origin.get_mut(origin)?;
        let (serial, connection) = pop(idle)?;
        if idle.is_empty() {
            self.by_origin.remove(origin);
        }
        self.by_age.remove(&serial);
        Some(connection)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Target;

    fn origin(url: &str) -> Arc<Origin> {
        Target::parse(url).unwrap().origin().clone()
    }

    #[test]
    fn an_origin_gets_its_own_newest_connection() {
        let mut pool = Pool::new(8);
        for (url, connection) in [("https://a.test/x", 1), ("https://a.test/y", 2), ("http://a.test:443/x", 3)] {
            pool.put(&origin(url), connection, Instant::now());
        }
        assert_eq!([(); 3].map(|()| pool.take(&origin("https://a.test"))), [Some(2), Some(1), None]);
    }

    #[test]
    fn the_oldest_of_all_makes_room() {
        let mut pool = Pool::new(2);
        let evicted = ["https://a.test", "https://b.test", "https://c.test"]
            .map(|url| pool.put(&origin(url), url, Instant::now()));
        assert_eq!(evicted, [None, None, Some("https://a.test")]);
    }

    #[test]
    fn idle_connections_expire_and_leave_nothing_behind() {
        let (mut pool, start) = (Pool::new(8), Instant::now());
        pool.put(&origin("https://a.test"), 1, start);
        pool.put(&origin("https://a.test"), 2, start + MAX_IDLE / 2);
        assert_eq!(pool.take_expired(start + MAX_IDLE), [1]);
        assert_eq!(pool.take_expired(start + MAX_IDLE * 2), [2]);
        assert!(pool.by_origin.is_empty() && pool.by_age.is_empty());
    }
}
