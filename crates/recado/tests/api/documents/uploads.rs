use super::*;
use tokio::{
    io::{AsyncReadExt, AsyncWriteExt},
    net::TcpStream,
};

const LIMIT: usize = 25 << 20;
const FORM: &str = "multipart/form-data; boundary=edge";

/// Every byte value, with a period that fits no chunk, so that chunks out of order would show.
fn file(length: usize) -> Vec<u8> {
    let mut bytes = Vec::from_iter((0..=255).chain([7])).repeat(length / 257 + 1);
    bytes.truncate(length);
    bytes
}

fn form(files: &[&[u8]]) -> Vec<u8> {
    let head = "--edge\r\nContent-Disposition: form-data; name=\"file\"; filename=\"año 1.pdf\"\r\n\
                Content-Type: application/pdf\r\n\r\n";
    let mut body = files.iter().map(|file| [head.as_bytes(), file, b"\r\n"].concat()).collect::<Vec<_>>().concat();
    body.extend(b"--edge--\r\n");
    body
}

/// Sends an upload as simple clients do: all of it, and only then looks for an answer.
async fn send_whole(t: &TestApp, key: &str, framing: &str, body: &[u8]) -> String {
    let mut socket = TcpStream::connect(&t.storage.settings["listen"]).await.unwrap();
    let head = format!("Host: recado\r\nConnection: close\r\nAuthorization: Bearer {key}\r\n{framing}");
    socket.write_all(format!("POST /documents/v1/documents HTTP/1.1\r\n{head}\r\n\r\n").as_bytes()).await.unwrap();
    socket.write_all(body).await.unwrap();
    let mut answer = String::new();
    within_patience("an answer", socket.read_to_string(&mut answer)).await.unwrap();
    answer
}

#[apply(on_both_databases)]
async fn a_raw_body_and_a_form_of_up_to_25_mib_read_back_byte_for_byte(t: TestApp) {
    let client = Client::join(&t).await;
    for content in [file(1), file(LIMIT)] {
        for (content_type, body) in [("application/pdf", content.clone()), (FORM, form(&[&content]))] {
            let document = client.accepted(client.upload(content_type, body).await);
            assert!(document.processor.get("/content").await.expect_download("application/pdf") == content);
        }
    }
}

#[apply(on_both_databases)]
async fn a_form_tells_the_processor_the_files_name(t: TestApp) {
    let client = Client::join(&t).await;
    let document = client.accepted(client.upload(FORM, form(&[b"content"])).await);
    assert_fields(&document.processor.get("").await.expect(200), json!({"fileName": "año 1.pdf", "size": 7}));
    let download = document.processor.get("/content").await;
    assert_mentions(download.headers["content-disposition"].to_str().unwrap(), "filename*=UTF-8''a%C3%B1o%201.pdf");
}

#[apply(on_both_databases)]
async fn an_upload_that_is_empty_broken_or_too_large_is_refused_and_stores_nothing(t: TestApp) {
    let client = Client::join(&t).await;
    for (content_type, body, status, words) in [
        ("application/pdf", Vec::new(), 400, "empty"),
        (FORM, form(&[b""]), 400, "empty"),
        (FORM, form(&[]), 400, "one part"),
        (FORM, form(&[b"one", b"two"]), 400, "one part"),
        (FORM, form(&[&file(1000)])[..500].to_vec(), 400, "multipart"),
        ("multipart/form-data", form(&[b"one"]), 400, "boundary"),
        ("application/pdf", file(LIMIT + 1), 413, "25 MiB"),
        (FORM, form(&[&file(LIMIT + 1)]), 413, "25 MiB"),
    ] {
        client.upload(content_type, body).await.refusal(status, words);
    }
    assert_eq!(client.api.get("/documents").await.response(200)["items"], json!([]));
}

#[tokio::test(flavor = "multi_thread", worker_threads = 2)]
async fn a_client_that_sends_everything_before_it_reads_still_gets_its_refusal() {
    let t = TestApp::on(Storage::sqlite()).await;
    let (key, content) = (t.application().await.key(&["documents:write"]).await, file(LIMIT * 2));
    let declared = format!("Content-Length: {}", content.len());
    let chunked = [format!("{:x}\r\n", content.len()).as_bytes(), &content, b"\r\n0\r\n\r\n"].concat();
    for (key, framing, body, status) in [
        (text(&key["key"]), &*declared, &content, 413),
        (text(&key["key"]), "Transfer-Encoding: chunked", &chunked, 413),
        ("wrong", &declared, &content, 401),
    ] {
        assert_mentions(&send_whole(&t, key, framing, body).await, &format!(r#""errorDetail":{{"code":{status}"#));
    }
}

#[apply(on_both_databases)]
async fn a_stored_file_is_never_served_as_a_page(t: TestApp) {
    let (client, page) = (Client::join(&t).await, "<h1>Factura</h1>");
    for content_type in ["text/html", "image/svg+xml", "Application/XHTML+xml"] {
        let document = client.accepted(client.upload(content_type, page).await);
        document.processor.with("Content-Type", content_type).send("PUT", "/result", page).await.expect(200);
        document.report("Completed").await.expect(200);
        for download in [document.processor.get("/content").await, document.client.get("/result").await] {
            assert_eq!(download.expect_download("application/octet-stream"), page.as_bytes());
        }
    }
}

#[tokio::test(flavor = "multi_thread", worker_threads = 2)]
async fn the_bytes_of_deleted_replaced_and_refused_files_are_erased() {
    let t = TestApp::on(Storage::postgres()).await;
    let client = Client::join(&t).await;
    client.submit().await;
    let document = client.accepted(client.upload("application/pdf", file(5 << 20)).await);
    for result in ["first", "second"] {
        document.processor.send("PUT", "/result", result).await.expect(200);
    }
    client.upload(FORM, form(&[&file(1 << 20), b"two"])).await.refusal(400, "one part");
    document.client.delete("").await.response(200);
    t.advance(DAY);
    let (database, left) =
        (t.storage.database.as_ref().unwrap(), "SELECT (SELECT count(*) FROM blob), count(*) FROM chunk");
    eventually(async || database.query(left), |counts| counts == "1|1").await;
}
