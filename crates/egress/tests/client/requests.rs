use http::HeaderName;
use recado_egress::{Headers, Target};
use tokio::net::TcpListener;

use crate::rig::*;

#[tokio::test]
async fn host_comes_first_custom_names_keep_their_case_and_nothing_comes_twice() {
    let receiver = Receiver::echoing().await;
    let custom = [("X-API-Key", " k1\n"), ("WEBHOOK-ID", "forged"), ("x_tenant", "")];
    let seen = post_with(&client(), &receiver.url(), &custom, |request| {
        request.signed = vec![
            (HeaderName::from_static("webhook-id"), "msg_1".into()),
            (HeaderName::from_static("zarela-signature"), "v1=ab".into()),
            (http::header::CONTENT_TYPE, "text/plain".into()),
        ];
    })
    .await;
    let (port, version, length) = (receiver.port, env!("CARGO_PKG_VERSION"), BODY.len());
    assert_eq!(
        text(seen),
        format!(
            "POST /hook HTTP/1.1\r\nHost: 127.0.0.1:{port}\r\nUser-Agent: Recado/{version}\r\n\
             Content-Type: text/plain\r\nContent-Length: {length}\r\nX-API-Key: k1\r\nWEBHOOK-ID: msg_1\r\n\
             x_tenant:\r\nZarela-Signature: v1=ab\r\n\r\n{BODY}"
        )
    );
}

#[tokio::test]
async fn the_most_headers_allowed_all_keep_their_case() {
    let receiver = Receiver::echoing().await;
    let names: Vec<_> = (0..64).map(|n| format!("X-API-{n:0250}")).collect();
    let custom: Vec<_> = names.iter().map(|name| (&**name, "v")).collect();
    let seen = text(post_with(&client(), &receiver.url(), &custom, |request| request.reply_cap = usize::MAX).await);
    assert_eq!(seen.matches("X-API-").count(), 64);
}

#[test]
fn a_bad_header_is_refused_by_name() {
    let long = "v".repeat(4097);
    for (name, value, cause) in [
        ("X Key", "v", "no space"),
        ("", "v", "no space"),
        ("X-Key", "a\r\nb: c", "line breaks"),
        ("X-Key", &long, "4096"),
        ("X-FIRST", "v", "twice"),
        ("Content-Length", "1", "transport"),
        ("Proxy-Authorization", "v", "transport"),
    ] {
        let refusal = Headers::new([("X-First", "v"), (name, value)]).unwrap_err();
        assert!(refusal.field == format!("headers.{name}") && refusal.problem.contains(cause), "{refusal}");
    }
    let names: Vec<_> = (0..65).map(|n| format!("x-{n}")).collect();
    let refusal = Headers::new(names.iter().map(|name| (&**name, "v"))).unwrap_err();
    assert_eq!(refusal.to_string(), "headers: must be at most 64");
}

#[tokio::test]
async fn credentials_become_basic_authentication_unless_a_header_gives_another() {
    let (client, receiver) = (client(), Receiver::echoing().await);
    let url = format!("http://u:p%40ss@127.0.0.1:{}/h", receiver.port);
    for (custom, expected) in
        [(&[][..], "Authorization: Basic dTpwQHNz"), (&[("AUTHORIZATION", "Bearer t")][..], "AUTHORIZATION: Bearer t")]
    {
        let seen = text(post_with(&client, &url, custom, |_| ()).await);
        let lines: Vec<_> = seen.lines().filter(|line| line.to_lowercase().starts_with("authorization")).collect();
        assert_eq!(lines, [expected]);
        assert!(!seen.contains("p%40ss"));
    }
}

#[tokio::test]
async fn a_pasted_url_is_delivered_to_as_it_was_meant() {
    let port = Receiver::echoing().await.port;
    let client = client_with(None, resolver(|name| if name == "xn--and-6ma2c.test" { &["127.0.0.1"] } else { &[] }));
    for (url, start) in [
        (format!(" HTTP://Ñandú.test:{port} "), format!("POST / HTTP/1.1\r\nHost: xn--and-6ma2c.test:{port}\r\n")),
        (format!("http://localhost:{port}?a=ñ#top"), format!("POST /?a=%C3%B1 HTTP/1.1\r\nHost: localhost:{port}\r\n")),
        (format!("http://127.0.0.1:{port}//a b"), "POST //a%20b HTTP/1.1\r\n".to_owned()),
    ] {
        let seen = text(post(&client, &url).await);
        assert!(seen.starts_with(&start) && seen.contains("Content-Type: application/json\r\n"), "{seen}");
    }
}

#[tokio::test]
async fn an_ipv6_literal_is_delivered_to() {
    // The IPv4-mapped form serves on machines that have no IPv6, as many containers do.
    let (listener, host) = match TcpListener::bind("[::1]:0").await {
        Ok(listener) => (listener, "[::1]"),
        Err(_) => (TcpListener::bind("127.0.0.1:0").await.unwrap(), "[::ffff:7f00:1]"),
    };
    let port = Receiver::on(listener, |socket, _| echo(socket)).port;
    let seen = text(post(&client(), &format!("http://{host}:{port}/")).await);
    assert!(seen.contains(&format!("\r\nHost: {host}:{port}\r\n")), "{seen}");
}

#[tokio::test]
async fn every_printable_character_can_be_sent_in_a_path_and_a_query() {
    let (client, receiver) = (client(), Receiver::echoing().await);
    let all: String = (' '..='~').filter(|c| !"?#".contains(*c)).collect();
    let url = format!("{}/{all}?{all}", receiver.url());
    let seen = text(post(&client, &url).await);
    let path = seen.split(' ').nth(1).unwrap();
    assert_eq!(format!("http://127.0.0.1:{}{path}", receiver.port), Target::parse(&url).unwrap().full());
}
