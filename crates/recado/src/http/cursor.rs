//! Paging as the two customer-facing dialects do it: newest first, with a cursor that is the last item's id.

use super::{Refusal, Result};
use recado_core::{
    input::Invalid,
    page::{Page, Window},
};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use std::str::FromStr;

#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct CursorQuery {
    #[schemars(range(min = 1, max = 200))]
    pub limit: Option<usize>,
    pub cursor: Option<String>,
}

impl CursorQuery {
    /// An id carries a check value, so a cursor that was altered does not parse.
    pub fn window<K: FromStr>(&self) -> Result<Window<K>> {
        let refuse = |field, problem| Refusal::Query(Invalid::new(field, problem));
        let limit = self.limit.unwrap_or(50);
        if !(1..=200).contains(&limit) {
            return Err(refuse("limit", "must be from 1 to 200"));
        }
        let after = self.cursor.as_deref().filter(|cursor| !cursor.is_empty()).map(str::parse).transpose();
        let after = after.map_err(|_| refuse("cursor", "must be a nextCursor of this list, unchanged"))?;
        Ok(Window { after, descending: true, limit })
    }
}

#[derive(Serialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
#[schemars(rename = "{T}Page")]
pub struct CursorPage<T> {
    items: Vec<T>,
    next_cursor: Option<String>,
}

impl<T> CursorPage<T> {
    pub fn new<K: ToString>(Page { items, more }: Page<(K, T)>) -> Self {
        let next_cursor = items.last().filter(|_| more).map(|(id, _)| id.to_string());
        Self { items: items.into_iter().map(|(_, item)| item).collect(), next_cursor }
    }
}
