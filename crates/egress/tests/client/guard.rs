//! The guard as a pure function: nothing here opens a socket.

use recado_egress::Target;

use crate::rig::guard;

fn passes(allowed: &[&str], url: &str) -> bool {
    let verdict = guard(allowed).check(&Target::parse(url).unwrap());
    if let Err(refusal) = &verdict {
        assert!(refusal.field == "url" && refusal.problem.contains("RECADO_ALLOW_DESTINATIONS"), "{refusal}");
    }
    verdict.is_ok()
}

#[test]
fn special_addresses_are_refused_in_every_spelling() {
    let hosts = "0.0.0.0 10.1.2.3 100.64.0.1 100.127.255.255 127.0.0.1 168.63.129.16 169.254.0.1 172.16.0.1 \
        172.31.255.255 192.0.0.8 192.0.2.1 192.88.99.1 192.168.1.1 198.19.0.1 198.51.100.1 203.0.113.1 224.0.0.1 \
        255.255.255.255 2130706433 0x7f.1 0177.0.0.1 127.1 localhost LOCALHOST. app.localhost [::] [::1] [::10.0.0.1] \
        [::ffff:10.0.0.1] [::ffff:0:10.0.0.1] [64:ff9b::10.0.0.1] [64:ff9b:1::1] [2002:a00:1::1] [100::1] [2001::1] \
        [2001:db8::1] [3fff::1] [5f00::1] [fc00::1] [fd12::1] [fe80::1] [fec0::1] [ff02::1]";
    for host in hosts.split(' ') {
        assert!(!passes(&[], &format!("https://{host}/")), "{host}");
    }
}

#[test]
fn public_hosts_pass_over_https_only() {
    let hosts = "11.0.0.1 100.128.0.0 172.32.0.0 198.20.0.0 223.255.255.255 [2600::1] [2001:200::1] [::ffff:11.0.0.1] \
        [64:ff9b::11.0.0.1] [2002:b00:1::1] example.com localhost.example.com";
    for host in hosts.split(' ') {
        assert!(passes(&[], &format!("https://{host}/")), "{host}");
        assert!(!passes(&[], &format!("http://{host}/")), "{host}");
    }
}

#[test]
fn an_allowed_network_passes_over_plain_http_and_opens_no_other() {
    let allowed = ["10.1.0.0/16", "127.0.0.0/8"];
    for url in ["http://10.1.2.3", "https://10.1.2.3", "http://[::ffff:10.1.2.3]", "http://localhost", "http://a.test"]
    {
        assert!(passes(&allowed, url), "{url}");
    }
    for url in ["https://10.2.0.1", "https://[::1]", "http://11.0.0.1"] {
        assert!(!passes(&allowed, url), "{url}");
    }
}

#[test]
fn an_operational_target_may_be_private_and_nothing_else_that_is_special() {
    let passes = |url: &str| guard(&[]).check(&Target::parse(url).unwrap().operational()).is_ok();
    for host in ["localhost", "10.1.2.3", "172.16.0.1", "192.168.1.1", "100.64.0.1", "[::1]", "[fd12::1]", "a.test"] {
        assert!(passes(&format!("http://{host}/")), "{host}");
    }
    for url in ["https://169.254.0.1", "https://[fe80::1]", "https://0.0.0.0", "https://224.0.0.1", "http://11.0.0.1"] {
        assert!(!passes(url), "{url}");
    }
}
