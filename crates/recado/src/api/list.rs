//! Paging and filters, as Svix's SDKs expect them.

use crate::http::{Refusal, Result, Time};
use recado_core::{
    input::{self, Invalid},
    page::{Page, Window},
};
use recado_engine::MessageFilter;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use std::str::FromStr;

#[derive(Clone, Copy, PartialEq, Eq, Deserialize, JsonSchema)]
#[serde(rename_all = "lowercase")]
pub enum Order {
    Ascending,
    Descending,
}

/// Defines a list's query: the paging keys and its own. Serde can't flatten a struct that refuses unknown keys.
macro_rules! list_query {
    ($name:ident { $($(#[$meta:meta])* $field:ident: $type:ty),* $(,)? }) => {
        #[derive(serde::Deserialize, schemars::JsonSchema)]
        #[serde(deny_unknown_fields)]
        pub struct $name {
            /// 50 if left out.
            #[schemars(range(max = 250))]
            limit: Option<usize>,
            /// The `iterator` or `prevIterator` of an earlier page.
            iterator: Option<String>,
            $($(#[$meta])* $field: $type,)*
        }

        impl $name {
            pub fn paging<K: std::str::FromStr>(&self, order: $crate::api::list::Order) -> Result<$crate::api::list::Paging<K>> {
                $crate::api::list::Paging::new(self.limit, self.iterator.as_deref(), order)
            }
        }
    };
}

/// Defines the query of a list of messages, or of what belongs to them. These show the newest first.
macro_rules! message_query {
    ($name:ident { $($(#[$meta:meta])* $field:ident: $type:ty),* $(,)? }) => {
        $crate::api::list::list_query!($name {
            before: Option<$crate::http::Time>,
            after: Option<$crate::http::Time>,
            channel: Option<String>,
            tag: Option<String>,
            #[serde(default, alias = "event_types[]")]
            event_types: Vec<String>,
            with_content: Option<bool>,
            $($(#[$meta])* $field: $type,)*
        });

        impl $name {
            fn filtered<K: std::str::FromStr>(&self) -> Result<($crate::api::list::Paging<K>, recado_engine::MessageFilter)> {
                let filter = $crate::api::list::filter(self.before, self.after, [&self.channel, &self.tag], &self.event_types)?;
                Ok((self.paging($crate::api::list::Order::Descending)?.bounded_by(&filter), filter))
            }

            fn with_content(&self) -> bool {
                self.with_content != Some(false)
            }
        }
    };
}

pub(super) use {list_query, message_query};

list_query!(ListQuery { order: Option<Order> });

impl ListQuery {
    pub fn paging_or<K: FromStr>(&self, usual: Order) -> Result<Paging<K>> {
        self.paging(self.order.unwrap_or(usual))
    }
}

pub fn filter(
    before: Option<Time>,
    after: Option<Time>,
    [channel, tag]: [&Option<String>; 2],
    event_types: &[String],
) -> Result<MessageFilter> {
    let names = event_types.iter().flat_map(|list| list.split(',')).map(str::trim).filter(|name| !name.is_empty());
    let event_types: Vec<_> = names.map(String::from).collect();
    input::message_filter("event_types", &event_types, channel.as_deref(), tag).map_err(Refusal::Query)?;
    Ok(MessageFilter {
        event_types,
        channel: channel.clone(),
        tag: tag.clone(),
        before: before.map(|it| it.0),
        after: after.map(|it| it.0),
    })
}

pub struct Paging<K> {
    window: Window<K>,
    /// Travelling against the order of display.
    backwards: bool,
}

#[derive(Serialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
#[schemars(rename = "{T}List")]
pub struct List<T> {
    data: Vec<T>,
    iterator: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    prev_iterator: Option<String>,
    done: bool,
}

impl<K: FromStr> Paging<K> {
    /// An iterator is an item's id, with `-` before it to go backwards.
    pub fn new(limit: Option<usize>, iterator: Option<&str>, order: Order) -> Result<Self> {
        let refuse = |field, problem| Refusal::Query(Invalid::new(field, problem));
        let limit = limit.unwrap_or(50);
        if limit > 250 {
            return Err(refuse("limit", "must be at most 250"));
        }
        let iterator = iterator.filter(|iterator| !iterator.is_empty());
        let back_from = iterator.and_then(|iterator| iterator.strip_prefix('-'));
        let after = back_from.or(iterator).map(|id| id.parse().ok().filter(|_| input::name("", id).is_ok()));
        let after = after.map(|id| id.ok_or(refuse("iterator", "is not an iterator of this list"))).transpose()?;
        let backwards = back_from.is_some();
        Ok(Self { window: Window { after, descending: (order == Order::Descending) != backwards, limit }, backwards })
    }
}

impl<K> Paging<K> {
    /// `after` alone asks for what came right after that time, and not for the newest.
    pub fn bounded_by(mut self, filter: &MessageFilter) -> Self {
        if filter.after.is_some() && filter.before.is_none() && self.window.after.is_none() {
            (self.window.descending, self.backwards) = (false, true);
        }
        self
    }

    pub fn window<T: From<K>>(&self) -> Window<T>
    where
        K: Clone,
    {
        self.window.clone().map(T::from)
    }

    /// Each item comes with its id.
    pub fn list<T>(&self, Page { mut items, more }: Page<(K, T)>) -> List<T>
    where
        K: ToString,
    {
        if self.backwards {
            items.reverse();
        }
        List {
            iterator: items.last().map(|(id, _)| id.to_string()),
            prev_iterator: items.first().map(|(id, _)| format!("-{}", id.to_string())),
            data: items.into_iter().map(|(_, item)| item).collect(),
            done: !more,
        }
    }
}
