use super::*;

const JUNE: &str = "2026-06-01T00:00:00Z";

#[test]
fn a_certificate_is_validated_then_expiring_thirty_days_ahead_then_expired() {
    let mut backend = Backend::new();
    let fact = with(certificate("a", JUNE), json!({ "correlationId": "c-1" }));
    assert_eq!(brief(backend.report(fact)), ["certificate.validated a validated 1"]);
    assert_eq!(backend.wake("2026-05-01T23:59:59Z"), NOTHING);
    let expiring = backend.wake("2026-05-02T00:00:00Z");
    assert_eq!(expiring[0]["correlationId"], "c-1");
    assert_eq!(brief(expiring), ["certificate.expiring a expiring 2"]);
    assert_eq!(backend.report(certificate("a", "2026-05-31T20:00:00-04:00")), NOTHING);
    assert_eq!(backend.wake("2026-05-31T23:59:59Z"), NOTHING);
    assert_eq!(brief(backend.wake(JUNE)), ["certificate.expired a expired 3"]);
    assert_eq!(backend.wake("2030-01-01T00:00:00Z"), NOTHING);
}

#[test]
fn a_certificate_near_or_past_its_end_says_so_at_once() {
    let near = Backend::at("2026-05-20T00:00:00Z").report(certificate("a", JUNE));
    assert_eq!(brief(near), ["certificate.validated a validated 1", "certificate.expiring a expiring 2"]);
    let past = Backend::at("2026-06-02T00:00:00Z").report(certificate("a", JUNE));
    assert_eq!(brief(past), ["certificate.validated a validated 1", "certificate.expired a expired 2"]);
}

#[test]
fn downtime_past_the_end_gives_no_stale_warning() {
    let mut backend = Backend::new();
    backend.report(certificate("a", JUNE));
    assert_eq!(brief(backend.wake("2026-06-03T00:00:00Z")), ["certificate.expired a expired 2"]);
}

#[test]
fn a_new_certificate_cancels_the_old_one_and_a_late_repeat_does_not_bring_it_back() {
    let mut backend = Backend::new();
    backend.report(certificate("a", JUNE));
    backend.report(certificate("b", "2027-06-01T00:00:00Z"));
    assert_eq!(backend.report(certificate("a", JUNE)), NOTHING);
    assert_eq!(backend.wake(JUNE), NOTHING);
    assert_eq!(brief(backend.wake("2027-05-15T00:00:00Z")), ["certificate.expiring b expiring 2"]);
}

#[test]
fn a_certificate_installed_before_the_current_one_does_not_replace_it() {
    let mut backend = Backend::new();
    backend.report(certificate("b", JUNE));
    assert_eq!(backend.report(with(certificate("a", JUNE), json!({ "occurredAt": "2026-01-01T00:00:00Z" }))), NOTHING);
    assert_eq!(brief(backend.wake(JUNE)), ["certificate.expired b expired 2"]);
}

#[test]
fn each_environment_has_its_own_certificate() {
    let mut backend = Backend::new();
    backend.report(certificate("a", JUNE));
    backend.report(with(certificate("b", JUNE), json!({ "environment": "CerteCF" })));
    assert_eq!(backend.wake(JUNE).len(), 2);
}

#[test]
fn a_renewal_under_the_same_id_starts_over() {
    let mut backend = Backend::at("2026-05-20T00:00:00Z");
    backend.report(certificate("a", JUNE));
    assert_eq!(
        brief(backend.report(certificate("a", "2027-06-01T00:00:00Z"))),
        ["certificate.validated a validated 3"]
    );
    assert_eq!(backend.wake(JUNE), NOTHING);
    assert_eq!(brief(backend.wake("2027-05-15T00:00:00Z")), ["certificate.expiring a expiring 4"]);
}
