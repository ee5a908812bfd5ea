//! A message as filters see it.

use crate::message::Message;
use cel::{
    common::{
        types::{CelBool, CelDouble, CelInt, CelList, CelMap, CelMapKey, CelNull, CelString},
        value::{CowVal, Val},
    },
    context::VariableResolver,
};
use serde_json::Value;
use std::{collections::HashMap, sync::OnceLock};

pub(super) const VARIABLES: [&str; 3] = ["payload", "eventType", "channels"];

/// Parses the payload when a filter first asks for it, and once for all of them.
pub struct Subject<'a> {
    pub message: &'a Message,
    payload: OnceLock<Option<Box<dyn Val>>>,
}

impl<'a> Subject<'a> {
    pub fn new(message: &'a Message) -> Self {
        Self { message, payload: OnceLock::new() }
    }

    fn payload(&self) -> Option<&(dyn Val + 'static)> {
        let parse = || serde_json::from_slice(self.message.payload.as_ref()?).ok().map(convert);
        self.payload.get_or_init(parse).as_deref()
    }
}

impl VariableResolver for Subject<'_> {
    fn resolve<'b>(&'b self, variable: &str) -> Option<CowVal<'b, 'b>> {
        match variable {
            "payload" => Some(CowVal::Borrowed(self.payload()?)),
            "eventType" => Some(CowVal::owned(CelString::from(&*self.message.event_type))),
            "channels" => Some(CowVal::Owned(convert(self.message.channels.clone().into()))),
            _ => None,
        }
    }
}

/// Whole numbers become `int`, as literals are. The library's own conversion makes them `uint`, and `total + 1` fail.
fn convert(json: Value) -> Box<dyn Val> {
    match json {
        Value::Null => Box::new(CelNull),
        Value::Bool(flag) => Box::new(CelBool::from(flag)),
        Value::Number(number) => match number.as_i64() {
            Some(whole) => Box::new(CelInt::from(whole)),
            None => Box::new(CelDouble::from(number.as_f64().unwrap_or(f64::NAN))),
        },
        Value::String(text) => Box::new(CelString::from(text)),
        Value::Array(items) => Box::new(CelList::from(items.into_iter().map(convert).collect::<Vec<_>>())),
        Value::Object(fields) => {
            let fields = fields.into_iter().map(|(name, value)| (CelMapKey::from(name), convert(value)));
            Box::new(CelMap::from(fields.collect::<HashMap<_, _>>()))
        }
    }
}
