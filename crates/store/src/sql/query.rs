//! Builds a query from optional filters. Leaving a condition out, where `OR $1 IS NULL` would do, keeps indexes usable.

use super::{Db, FromRow, Param};
use crate::Result;
use recado_core::page::{Page, Window};
use std::fmt::Write;

#[derive(Default)]
pub struct Query<'a> {
    pub sql: String,
    pub params: Vec<Param<'a>>,
}

impl<'a> Query<'a> {
    /// `start` must end inside a `WHERE` clause.
    pub fn new<const N: usize>(start: impl Into<String>, params: [Param<'a>; N]) -> Self {
        Self { sql: start.into(), params: params.into() }
    }

    fn bind(&mut self, value: impl Into<Param<'a>>) -> String {
        self.params.push(value.into());
        format!("${}", self.params.len())
    }

    pub fn push(mut self, sql: &str) -> Self {
        self.sql.push_str(sql);
        self
    }

    /// Adds `condition`, with `value` in place of its `?`, if there is a value.
    pub fn filter(mut self, condition: &str, value: Option<impl Into<Param<'a>>>) -> Self {
        let Some(value) = value else { return self };
        let condition = condition.replace('?', &self.bind(value));
        self.push(" AND ").push(&condition)
    }

    /// Requires `column` to hold one of `values`, if there are any.
    pub fn filter_in(mut self, column: &str, values: &'a [String]) -> Self {
        if !values.is_empty() {
            let places: Vec<_> = values.iter().map(|value| self.bind(value.as_str())).collect();
            _ = write!(self.sql, " AND {column} IN ({})", places.join(", "));
        }
        self
    }

    /// Ends the query with the window's rows, in order of `column`, and one more.
    pub fn window<K: Clone + Into<Param<'a>>>(self, column: &str, window: &Window<K>) -> Self {
        let (beyond, order) = if window.descending { ("<", "DESC") } else { (">", "ASC") };
        let mut query = self.filter(&format!("{column} {beyond} ?"), window.after.clone());
        let limit = query.bind(window.limit + 1);
        query.push(&format!(" ORDER BY {column} {order} LIMIT {limit}"))
    }
}

impl Db {
    pub(crate) async fn page<'a, T: FromRow, K: Clone + Into<Param<'a>>>(
        &self,
        query: Query<'a>,
        column: &str,
        window: &Window<K>,
    ) -> Result<Page<T>> {
        let query = query.window(column, window);
        Ok(Page::cut(self.all(&query.sql, &query.params).await?, window.limit))
    }
}
