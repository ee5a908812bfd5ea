//! Documents of the largest size, all at once. The figure to watch is peak memory.

use std::time::Instant;

use anyhow::Result;
use bytes::Bytes;
use tokio::task::JoinSet;

use crate::api::Call;
use crate::report::{self, Figure, Rows};
use crate::subject::{Bench, Subject};

const UPLOADS: usize = 20;

pub async fn run(bench: &Bench, subject: &Subject) -> Result<Rows> {
    let application = subject.api.create_application().await?;
    let key = subject.api.create_key(&application, &["documents:write"]).await?;
    let mut document = vec![0; 25 << 20];
    fastrand::fill(&mut document);
    let document = Bytes::from(document);

    let (count, start, began) = (bench.scaled(UPLOADS), subject.mark().await?, Instant::now());
    let mut uploads = JoinSet::new();
    for _ in 0..count {
        let call = Call::post("/documents/v1/documents", document.clone())
            .bearer(&key)
            .header("content-type", "application/octet-stream");
        let api = subject.api.clone();
        uploads.spawn(async move { api.send(call).await.map(|_| began.elapsed()) });
    }
    let mut figures = report::percentiles(uploads.join_all().await.into_iter().collect::<Result<_>>()?);
    figures.insert(Figure::PerSecond, count as f64 / began.elapsed().as_secs_f64());
    figures.extend(subject.costs(&start, count).await?);
    Ok(report::rows([("recado", figures)]))
}
