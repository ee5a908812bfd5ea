//! Keyset paging, shared by every list.

/// Asks for the rows that follow `after` in the given direction.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Window<K = i64> {
    pub after: Option<K>,
    pub descending: bool,
    pub limit: usize,
}

impl<K> Window<K> {
    pub fn map<T>(self, convert: impl FnOnce(K) -> T) -> Window<T> {
        Window { after: self.after.map(convert), descending: self.descending, limit: self.limit }
    }
}

impl Window {
    /// Pages through a short list that is already in memory.
    pub fn over<T>(&self, items: impl Iterator<Item = T>, key: impl Fn(&T) -> i64) -> Page<T> {
        let sign = if self.descending { -1 } else { 1 };
        let mut items: Vec<_> = items.filter(|item| self.after.is_none_or(|it| key(item) * sign > it * sign)).collect();
        items.sort_by_key(|item| key(item) * sign);
        Page::cut(items, self.limit)
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Page<T> {
    pub items: Vec<T>,
    /// More rows lie further on in the direction of travel.
    pub more: bool,
}

impl<T> Page<T> {
    /// Cuts down `items`, which was read with room for one more than `limit`.
    pub fn cut(mut items: Vec<T>, limit: usize) -> Self {
        let more = items.len() > limit;
        items.truncate(limit);
        Self { items, more }
    }

    pub fn map<U>(self, convert: impl FnMut(T) -> U) -> Page<U> {
        Page { items: self.items.into_iter().map(convert).collect(), more: self.more }
    }
}
