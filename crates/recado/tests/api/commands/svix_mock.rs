//! The reading routes of Svix's open-source server, over data that a test can change.

use super::*;
use axum::{
    Router,
    extract::State,
    http::{HeaderMap, StatusCode, Uri},
    routing::get,
};
use std::{
    collections::HashMap,
    sync::{Arc, Mutex},
};

pub const SVIX_TOKEN: &str = "an.organisation.jwt";
/// Far below any limit that a client asks for, so that every list has pages.
const PAGE: usize = 2;

/// By path under `/api/v1`. An array is served as a list.
type Answers = Arc<Mutex<HashMap<String, Value>>>;

pub struct Svix {
    pub url: String,
    answers: Answers,
}

impl Svix {
    pub async fn start() -> Self {
        let answers = Arc::new(Mutex::new([("/app".into(), json!([])), ("/event-type".into(), json!([]))].into()));
        Self {
            url: serve(Router::new().route("/api/v1/{*path}", get(answer)).with_state(Arc::clone(&answers))).await,
            answers,
        }
    }

    pub fn set(&self, path: &str, value: Value) {
        self.answers.lock().unwrap().insert(path.into(), value);
    }

    pub fn event_type(&self, name: &str, fields: Value) {
        let usual =
            json!({"name": name, "description": "From Svix", "archived": false, "deprecated": false, "schemas": null});
        self.push("/event-type", merged(usual, fields));
    }

    /// Returns its path.
    pub fn app(&self, id: &str, fields: Value) -> String {
        self.push("/app", merged(json!({"id": id, "name": "Customer", "metadata": {}, "throttleRate": null}), fields));
        self.set(&format!("/app/{id}/endpoint"), json!([]));
        format!("/app/{id}")
    }

    /// Returns its path. It has [`SECRET`] and no headers.
    pub fn endpoint(&self, app: &str, id: &str, fields: Value) -> String {
        let usual = json!({
            "id": id, "uid": null, "description": "", "disabled": false, "filterTypes": null, "channels": null,
            "metadata": {}, "rateLimit": null, "version": 1,
        });
        self.push(&format!("{app}/endpoint"), merged(usual, fields));
        let path = format!("{app}/endpoint/{id}");
        self.set(&format!("{path}/secret"), json!({"key": SECRET}));
        self.set(&format!("{path}/headers"), json!({"headers": {}, "sensitive": []}));
        path
    }

    fn push(&self, list: &str, item: Value) {
        let times = json!({"createdAt": "2025-01-01T00:00:00Z", "updatedAt": "2025-01-01T00:00:00Z"});
        self.answers.lock().unwrap().get_mut(list).unwrap().as_array_mut().unwrap().push(merged(item, times));
    }
}

async fn answer(State(answers): State<Answers>, uri: Uri, headers: HeaderMap) -> (StatusCode, String) {
    if headers["authorization"] != format!("Bearer {SVIX_TOKEN}") {
        return (
            StatusCode::UNAUTHORIZED,
            json!({"code": "authentication_failed", "detail": "Invalid token"}).to_string(),
        );
    }
    match answers.lock().unwrap().get(uri.path().trim_start_matches("/api/v1")) {
        None => (StatusCode::NOT_FOUND, String::new()),
        Some(Value::Array(items)) => (StatusCode::OK, page(items, uri.query().unwrap_or_default()).to_string()),
        Some(item) => (StatusCode::OK, item.to_string()),
    }
}

fn page(items: &[Value], query: &str) -> Value {
    let query: HashMap<String, String> = serde_html_form::from_str(query).unwrap();
    assert!(query["limit"].parse::<u8>().unwrap() <= 250);
    let asks = |name| query.get(name).is_some_and(|value| value == "true");
    let key = |item: &Value| text(item.get("id").unwrap_or(&item["name"])).to_owned();
    let start = query.get("iterator").map_or(0, |after| items.iter().position(|it| key(it) == *after).unwrap() + 1);
    let rest: Vec<_> = items[start..].iter().filter(|it| it["archived"] != true || asks("include_archived")).collect();
    let hidden = if asks("with_content") { json!({}) } else { json!({"schemas": null}) };
    let data: Vec<_> = rest.iter().take(PAGE).map(|&item| merged(item.clone(), hidden.clone())).collect();
    json!({"iterator": data.last().map(key), "data": data, "done": rest.len() <= PAGE})
}
