use recado_egress::Target;

#[test]
fn a_pasted_url_is_tidied() {
    for (pasted, tidy) in [
        (" \u{a0}https://example.com/h\u{200b}\r\n", "https://example.com/h"),
        ("HTTPS://Example.COM:443", "https://example.com/"),
        ("https://example.com?a=b c", "https://example.com/?a=b%20c"),
        ("https://[0:0::1]:8443/", "https://[::1]:8443/"),
        ("https://ñandú.test/año", "https://xn--and-6ma2c.test/a%C3%B1o"),
        ("http://my_service:8080/h", "http://my_service:8080/h"),
        ("https://u:p@ss@example.com/", "https://u:p%40ss@example.com/"),
    ] {
        assert_eq!(Target::parse(pasted).unwrap().full(), tidy);
        assert_eq!(Target::parse(tidy).unwrap().full(), tidy);
    }
}

#[test]
fn a_refusal_names_the_cause_and_repeats_nothing() {
    for (text, cause) in [
        ("", "must begin with"),
        ("example.com/SECRET", "must begin with"),
        ("example.com:8080/SECRET", "must begin with"),
        ("ftp://u:SECRET@example.com", "must begin with"),
        ("https://", "empty host"),
        ("https://u:SECRET@example.com:99999/", "invalid port"),
        ("https://example.com:0/", "port 0"),
        ("https://a..b/", "valid host"),
        ("https://https://example.com/", "twice"),
        ("https://example.com/a\nSECRET", "line breaks"),
        ("https://u:123#SECRET@example.com/", "%23"),
        (&format!("https://example.com/{}", "ñ".repeat(400)), "2048"),
    ] {
        let refusal = Target::parse(text).unwrap_err().to_string();
        assert!(refusal.starts_with("url: ") && refusal.contains(cause) && !refusal.contains("SECRET"), "{refusal}");
    }
}

#[test]
fn credentials_are_masked() {
    for (url, masked) in [
        ("https://u:p%40ss@example.com/h?a=1", "https://u:****@example.com/h?a=1"),
        ("https://:pass@example.com/h", "https://:****@example.com/h"),
        ("https://token@example.com/h", "https://****@example.com/h"),
        ("https://token:@example.com/h", "https://****@example.com/h"),
        ("https://example.com/h", "https://example.com/h"),
    ] {
        let target = Target::parse(url).unwrap();
        assert_eq!(target.masked(), masked);
        assert_eq!(format!("{target:?}"), r#"Target("https://example.com/h")"#);
    }
}
