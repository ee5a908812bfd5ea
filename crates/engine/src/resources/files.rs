//! Files stream into and out of the store a chunk at a time, so memory does not grow with their size.

use crate::{Engine, Error, Result, Tenant, read, write_tx};
use bytes::Bytes;
use futures_util::{Stream, StreamExt, stream};
use jiff::SignedDuration;
use recado_core::{
    application::Application,
    document::File,
    id::BlobId,
    input::{self, Invalid},
    resource::{Draft, Halt},
};
use std::pin::pin;

pub const MOST_FILE_BYTES: usize = 25 * 1024 * 1024;
/// How much of a file is in memory at a time.
pub const CHUNK_BYTES: usize = 512 * 1024;
/// What a process that dies in mid-upload leaves behind is erased after this long, which no upload may last.
const ORPHANED_AFTER: SignedDuration = SignedDuration::from_hours(2);

pub struct Upload<S> {
    pub content_type: String,
    pub file_name: Option<String>,
    pub body: S,
}

impl Engine {
    /// Stores a file and runs the rule that makes a resource refer to it. If either fails, the file is erased.
    pub(crate) async fn store_file<T: Send + Sync + 'static>(
        &self,
        tenant: &Tenant,
        Upload { content_type, file_name, body }: Upload<impl Stream<Item = Result<Bytes>>>,
        attach: impl Fn(&mut Draft, &Application, File) -> Result<T, Halt> + Send + Sync + 'static,
    ) -> Result<T> {
        input::text("Content-Type", &content_type, 256)?;
        input::text("filename", file_name.as_deref().unwrap_or_default(), 256)?;
        let blob = self.next_id();
        let attached = async {
            let file = File { blob, content_type, file_name, size: self.write_chunks(blob, body).await? };
            self.apply_for(tenant, move |draft, app| attach(draft, app, file.clone())).await
        };
        let attached = attached.await;
        // After a failure of the database the rule may have been committed all the same, and then the file must stay.
        if attached.as_ref().is_err_and(|error| !matches!(error, Error::Store(_) | Error::Busy)) {
            let now = self.now();
            write_tx!(self, |tx| tx.erase_blobs_at(&[blob], Some(now)).await?)?;
        }
        attached
    }

    async fn write_chunks(&self, blob: BlobId, body: impl Stream<Item = Result<Bytes>>) -> Result<u64> {
        let (mut body, erase_at) = (pin!(body.fuse()), self.now() + ORPHANED_AFTER);
        let mut size = 0;
        for number in 0.. {
            let mut chunk = Vec::new();
            while chunk.len() < CHUNK_BYTES
                && let Some(piece) = body.next().await
            {
                chunk.extend_from_slice(&piece?);
            }
            size += chunk.len();
            if size > MOST_FILE_BYTES {
                return Err(Error::TooLarge(MOST_FILE_BYTES));
            } else if self.now() > erase_at - ORPHANED_AFTER / 2 {
                return Err(Invalid::new("", "took over an hour to arrive").into());
            } else if chunk.is_empty() && number > 0 {
                break;
            }
            write_tx!(self, |tx| tx.append_chunk(blob, number, &chunk, erase_at).await?)?;
        }
        Ok(size as u64)
    }

    /// The stream ends in an error if the file is erased while it is read.
    pub async fn read_file(&self, blob: BlobId) -> Result<impl Stream<Item = Result<Bytes>> + use<>> {
        const ERASED: Error = Error::Gone("The file has been erased.");
        let (engine, chunks) = (self.clone(), read!(self, |db| db.count_chunks(blob).await?)?);
        if chunks == 0 {
            return Err(ERASED);
        }
        Ok(stream::iter(0..chunks).then(move |number| {
            let engine = engine.clone();
            async move { read!(engine, |db| db.chunk(blob, number).await?.ok_or(ERASED)?.into()) }
        }))
    }
}
