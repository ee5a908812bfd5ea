use super::*;
use crate::{id::AppId, message::Message};
use serde_json::json;

fn run(source: &str, payload: impl ToString) -> Result<bool, String> {
    let message =
        Message { channels: vec!["eu".into()], ..Message::new(1.into(), AppId(1), "order.paid", payload.to_string()) };
    Filter::compile(source).unwrap().passes(&Subject::new(&message), MOST_STEPS)
}

#[track_caller]
fn assert_refused(source: &str, words: &str) {
    let refusal = Filter::compile(source).err().expect("a refusal");
    assert!(refusal.field == "filter" && refusal.problem.contains(words), "{source}: {refusal}");
}

#[test]
fn a_filter_reads_the_payload_the_type_and_the_channels() {
    let order = json!({"total": 1180, "rate": 0.18, "note": null, "lines": [{"sku": "A-1"}, {"sku": "B-22"}]});
    for source in [
        "payload.total + 1 == 1181 && payload.total > 99.5 && payload.rate < 1",
        "eventType.startsWith('order.') && 'eu' in channels",
        "payload.lines.exists(line, line.sku.matches(r'^B-\\d{2}$'))",
        "payload.lines.map(line, line.sku) == ['A-1', 'B-22'] && payload.lines.exists_one(l, matches(l.sku, 'A'))",
        "size(payload.lines.filter(line, line['sku'].contains('-'))) == 2",
        "payload.note == null && !has(payload.missing) && type(payload.total) == int",
        "payload.missing == 1 || {'a': payload.total}.a == 1180",
    ] {
        assert_eq!(run(source, &order), Ok(true), "{source}");
        assert_eq!(run(&format!("!({source})"), &order), Ok(false), "{source}");
    }
}

#[test]
fn a_mistake_is_refused_when_the_filter_is_compiled() {
    assert_refused(" ", "empty");
    assert_refused("payload.total = 1", "column");
    assert_refused("paylod.total > 1", "`paylod`");
    assert_refused("payload.a.all(x, x > 0) && x > 0", "`x`");
    assert_refused("payload.name.lower() == 'a'", "`lower`");
    assert_refused("payload.name.matches('(')", "not valid");
    assert_refused("payload.name.matches(payload.pattern)", "in quotes");
}

#[test]
fn an_expression_that_is_too_long_or_deep_is_refused() {
    assert_refused(&format!("'{}' == ''", "a".repeat(2048)), "2048");
    assert_refused(&format!("{}true{}", "(".repeat(1000), ")".repeat(1000)), "Recursion limit");
    assert_refused(&format!("{}1{} == 1", "[".repeat(1000), "]".repeat(1000)), "Recursion limit");
    for chain in ["+1", ".a", "[0]", "?1:1"] {
        assert_refused(&format!("payload{}", chain.repeat(500)), "");
    }
    assert_refused("eventType.matches('((a{100}){100}){100}')", "too large");
}

#[test]
fn an_error_says_what_went_wrong_and_quotes_no_value() {
    let payload = json!({"name": "MARKER", "list": ["MARKER"]});
    assert!(run("payload.total > 1", &payload).unwrap_err().contains("no field `total`"));
    for source in ["payload.name", "payload.name > 1", "payload.list + 1 == 2", "int(payload.name) == 1"] {
        assert!(!run(source, &payload).unwrap_err().contains("MARKER"), "{source}");
    }
    assert!(run("payload.a == 1", "<xml/>").unwrap_err().contains("not JSON"));
    assert_eq!(run("eventType == 'order.paid'", "<xml/>"), Ok(true));
}

#[test]
fn work_beyond_the_bound_is_an_error_even_where_the_expression_would_swallow_it() {
    let payload = json!({"list": (0..3000).collect::<Vec<_>>(), "text": "a".repeat(500_000)});
    assert_eq!(
        run("payload.list.exists(n, n + payload.list[0] == 2999) && payload.text.endsWith('a')", &payload),
        Ok(true)
    );
    for source in [
        "payload.list.all(a, payload.list.all(b, true))",
        "payload.list.exists(n, payload.text.contains('b')) || true",
        "payload.list.all(n, n in payload.list)",
        "payload.list.exists(n, payload.list[1.5] == 1)",
        "payload.text.matches('(a|b){50}c')",
        &format!("size([payload.text]{}) == 1", ".map(s, s + s + s + s)".repeat(10)),
        &format!("payload.list.all(n, size('{}') > 0)", "a".repeat(2000)),
    ] {
        assert!(run(source, &payload).unwrap_err().contains("100000 steps"), "{source}");
    }
}

#[test]
fn many_filters_share_one_bound() {
    assert_eq!([0, 1, 10, 20, 1000].map(steps_for_each), [100_000, 100_000, 100_000, 50_000, 1000]);
}

#[test]
fn the_deepest_expression_that_compiles_also_runs() {
    let loops =
        |depth: usize| (0..depth).fold("payload.n + 1 == 2".into(), |inner, _| format!("[1].exists(x, {inner})"));
    let sums = |depth| format!("payload.n{} > 0", " + payload.n".repeat(depth));
    for nest in [&loops as &dyn Fn(usize) -> String, &sums] {
        let deepest = (1..).map(nest).take_while(|source| Filter::compile(source).is_ok()).last().unwrap();
        assert_eq!(run(&deepest, json!({"n": 1})), Ok(true));
    }
}
