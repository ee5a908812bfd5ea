//! Each step in the life of many documents.

use std::time::Instant;

use anyhow::{Context, Result, ensure};
use bytes::Bytes;
use http::Method;
use serde_json::json;

use crate::api::{Call, each};
use crate::load::MARKER;
use crate::report::{self, Rows};
use crate::sink::{Plan, Sink};
use crate::subject::Subject;

const CLIENTS: usize = 50;
const FILE_BYTES: usize = 64 * 1024;

pub async fn run(subject: &Subject, count: usize) -> Result<Rows> {
    let (api, mut sink) = (&subject.api, Sink::start(Plan::of(count))?);
    let clients = each(CLIENTS, async |_| api.create_document_client(&sink.urls()[0]).await).await?;
    let file: Bytes = std::iter::repeat_with(|| fastrand::u8(..)).take(FILE_BYTES).collect();
    let with_file =
        |method, path: &str| Call::new(method, path, file.clone()).header("content-type", "application/pdf");
    let download = async |call| {
        ensure!(api.send(call).await? == file, "a file came back changed");
        Ok(())
    };

    let upload = async |n: usize| {
        let key = &clients[n % CLIENTS].1;
        let answer = api.read(with_file(Method::POST, "/documents/v1/documents").bearer(key)).await?;
        let id = answer["response"]["documentId"].as_str().context("an upload was given no id")?;
        Ok((format!("/documents/v1/documents/{id}"), key))
    };
    let (uploads, uploading) = subject.timed(count, each(count, upload)).await?;

    let claim = async |_| {
        let claimed = api.read(Call::post("/api/v1/document/claim", r#"{"waitSeconds":10}"#)).await?;
        let text = |field| claimed[field].as_str().with_context(|| format!("a claim has no `{field}`"));
        Ok((format!("/api/v1/app/{}/document/{}", text("appId")?, text("documentId")?), text("leaseId")?.to_owned()))
    };
    let (leases, leasing) = subject.timed(count, each(count, claim)).await?;

    let content = async |n: usize| download(Call::get(&format!("{}/content", leases[n].0))).await;
    let (_, reading) = subject.timed(count, each(count, content)).await?;

    let result = async |n: usize| {
        api.send(with_file(Method::PUT, &format!("{}/result?leaseId={}", leases[n].0, leases[n].1))).await
    };
    let (_, storing) = subject.timed(count, each(count, result)).await?;

    let complete = async |n: usize| {
        let report = json!({"status": "Completed", "statusMessage": format!("{MARKER}{n}"), "leaseId": leases[n].1});
        api.send(Call::json(Method::PUT, &leases[n].0, report)).await
    };
    let (start, began) = (subject.mark().await?, Instant::now());
    each(count, complete).await?;
    let mut calling = sink.settle_all(began).await?;
    calling.extend(subject.costs(&start, count).await?);

    let fetch = async |n: usize| download(Call::get(&format!("{}/result", uploads[n].0)).bearer(uploads[n].1)).await;
    let (_, fetching) = subject.timed(count, each(count, fetch)).await?;
    Ok(report::rows([
        ("documents, upload of 64 KiB", uploading),
        ("documents, lease", leasing),
        ("documents, content", reading),
        ("documents, result", storing),
        ("documents, callback", calling),
        ("documents, download", fetching),
    ]))
}
