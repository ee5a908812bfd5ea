//! The sample customers, made through the API as an operator would make them.

use super::receivers::{
    Health::{self, Broken, Flaky, Sound},
    Receivers,
};
use anyhow::Result;
use axum::http::Method;
use base64::{Engine, engine::general_purpose::STANDARD};
use recado_cli::Api;
use recado_core::profile::Profile;
use serde_json::json;

pub const SHOPS: [&str; 2] = ["bookshop", "bakery"];
pub const PARTNER: &str = "erp";
pub const CLIENT: &str = "archive";
pub const FISCAL_ACCOUNT: &str = "7b0c6f0e-3d5a-4c1b-9a52-0e6f4d8a2c11";

/// Each with its description.
pub const EVENT_TYPES: [(&str, &str); 3] = [
    ("order.created", "A buyer placed an order"),
    ("order.paid", "An order's payment cleared"),
    ("order.shipped", "An order left the warehouse"),
];

struct Customer {
    uid: &'static str,
    name: &'static str,
    profile: Profile,
    endpoints: &'static [(&'static str, Health)],
}

const CUSTOMERS: [Customer; 4] = [
    Customer {
        uid: SHOPS[0],
        name: "Sample Bookshop",
        profile: Profile::Standard,
        endpoints: &[("Storefront", Sound), ("Warehouse, often busy", Flaky)],
    },
    Customer {
        uid: SHOPS[1],
        name: "Sample Bakery",
        profile: Profile::Standard,
        endpoints: &[("Till", Sound), ("Old server, down", Broken)],
    },
    Customer {
        uid: PARTNER,
        name: "Sample ERP",
        profile: Profile::Partner,
        endpoints: &[("Production", Sound), ("Staging, often busy", Flaky)],
    },
    Customer { uid: CLIENT, name: "Sample Archive", profile: Profile::Document, endpoints: &[("Callback", Sound)] },
];

pub async fn create(api: &Api) -> Result<Receivers> {
    for (name, description) in EVENT_TYPES {
        api.at(&["event-type"]).post(&json!({"name": name, "description": description})).await?;
    }
    let mut receivers = Receivers::default();
    for Customer { uid, name, profile, endpoints } in CUSTOMERS {
        api.at(&["app"]).post(&json!({"uid": uid, "name": name})).await?;
        for &(description, health) in endpoints {
            let secret = format!("whsec_{}", STANDARD.encode(recado_engine::random_bytes::<24>()));
            let url = receivers.start(profile, &secret, health).await?;
            let mut endpoint = json!({"url": url, "description": description, "profile": profile, "secret": secret});
            if profile == Profile::Standard {
                // The usual schedule takes days, and a visitor should see deliveries fail for good.
                endpoint["retrySchedule"] = json!([2, 5, 10]);
            }
            api.at(&["app", uid, "endpoint"]).post(&endpoint).await?;
        }
    }
    let account = json!({"externalTenantId": "tenant-1", "name": "Sample Hardware Store"});
    api.at(&["app", PARTNER, "fiscal-account", FISCAL_ACCOUNT]).send(Method::PUT, &account).await?;
    Ok(receivers)
}
