//! The style sheet, the script and the logo, served from memory.

use crate::{Branding, Site};
use axum::{Router, body::Bytes, http::header, routing::get};
use sha2::{Digest, Sha256};
use std::sync::Arc;

const STYLE: &str = concat!(
    include_str!("../assets/base.css"),
    include_str!("../assets/layout.css"),
    include_str!("../assets/controls.css"),
    include_str!("../assets/lists.css"),
    include_str!("../assets/deliveries.css"),
    include_str!("../assets/code.css"),
    include_str!("../assets/charts.css"),
);
const SCRIPT: &str = include_str!("../assets/pages.js");
const MARK: &str = include_str!("../assets/mark.svg");

pub struct Asset {
    /// Holds a hash of the content, so that browsers can keep it for good.
    pub path: String,
    content_type: &'static str,
    content: Bytes,
}

pub struct Assets {
    pub style: Asset,
    pub script: Asset,
    pub logo: Asset,
}

impl Asset {
    fn new(name: &str, content_type: &'static str, content: impl Into<Bytes>) -> Self {
        let content = content.into();
        let path = format!("/assets/{name}?{}", hex::encode(&Sha256::digest(&content)[..6]));
        Self { path, content_type, content }
    }
}

impl Assets {
    pub fn new(Branding { colour, logo, .. }: &Branding) -> Self {
        Self {
            style: Asset::new("pages.css", "text/css; charset=utf-8", colour.variables() + STYLE),
            script: Asset::new("pages.js", "text/javascript; charset=utf-8", SCRIPT),
            logo: match logo {
                Some(logo) => Asset::new("logo", logo.content_type, logo.bytes.clone()),
                None => Asset::new("logo", "image/svg+xml", MARK.replace("currentColor", &colour.to_string())),
            },
        }
    }
}

pub(crate) fn routes(site: &Arc<Site>) -> Router {
    let Assets { style, script, logo } = &site.assets;
    [style, script, logo].into_iter().fold(Router::new(), |router, Asset { path, content_type, content }| {
        let headers = [
            (header::CONTENT_TYPE, *content_type),
            (header::CACHE_CONTROL, "public, max-age=31536000, immutable"),
            (header::X_CONTENT_TYPE_OPTIONS, "nosniff"),
            // A logo in SVG could hold a script.
            (header::CONTENT_SECURITY_POLICY, "sandbox"),
        ];
        router.route(path.split('?').next().unwrap_or_default(), get((headers, content.clone())))
    })
}
