use crate::support::*;
use opentelemetry_proto::tonic::{collector::trace::v1::ExportTraceServiceRequest, trace::v1::Span};
use prost::Message;

const TRACE: &str = "4bf92f3577b34da6a3ce929d0e0e4736";
const CALLER: &str = "00f067aa0ba902b7";

async fn traced(mut storage: Storage) -> (TestApp, Receiver) {
    let collector = Receiver::start().await;
    collector.always(200);
    storage.set("otlp-endpoint", format!("http://{}", collector.address()));
    (TestApp::on(storage).await, collector)
}

/// What the collector has been sent, with no marker in it.
async fn spans(collector: &Receiver) -> Vec<Span> {
    let exports = collector.requests(0).await.into_iter().map(|request| {
        assert_eq!(request.target(), "/v1/traces");
        assert!(!String::from_utf8_lossy(&request.body).contains("-marker"));
        ExportTraceServiceRequest::decode(&*request.body).unwrap()
    });
    exports.flat_map(|it| it.resource_spans).flat_map(|it| it.scope_spans).flat_map(|it| it.spans).collect()
}

fn children<'a>(spans: &'a [Span], parent: &[u8]) -> Vec<&'a Span> {
    spans.iter().filter(|span| span.parent_span_id == parent && hex::encode(&span.trace_id) == TRACE).collect()
}

#[apply(on_both_databases)]
async fn one_trace_runs_from_the_caller_through_the_publish_to_a_retry_after_a_restart(storage: Storage) {
    let (mut t, collector) = traced(storage).await;
    let receiver = Receiver::start().await;
    receiver.next([Reply::status(500).body("reply-marker")]);
    let url = format!("http://user:password-marker@{}/path-marker?token=query-marker", receiver.address());
    let app = t.application().await;
    let endpoint = app.endpoint_at(receiver, json!({"url": url, "retrySchedule": [600]})).await;
    let caller = app.api.with("traceparent", &format!("00-{TRACE}-{CALLER}-01"));
    caller.post("/msg", merged(message(), json!({"payload": {"text": "payload-marker"}}))).await.expect(202);
    endpoint.attempts(1).await;
    t.restart().await;
    t.advance(601);
    endpoint.attempts(2).await;
    t.stop().await;

    let spans = spans(&collector).await;
    let [publish] = children(&spans, &hex::decode(CALLER).unwrap())[..] else { panic!("{spans:?}") };
    let seen = |span: &Span| format!("{} {}", span.name, span.status.clone().unwrap_or_default().message);
    let attempts: Vec<_> = children(&spans, &publish.span_id).into_iter().map(seen).collect();
    assert_eq!((&*publish.name, attempts), ("publish", vec!["attempt HTTP_STATUS".into(), "attempt ".into()]));
}

#[tokio::test(flavor = "multi_thread", worker_threads = 2)]
async fn a_reported_state_is_traced_and_an_unsampled_publish_stores_and_sends_nothing() {
    let (mut t, collector) = traced(Storage::sqlite()).await;
    let (app, endpoint) = t.customer(json!({})).await;
    let caller = |flags| app.api.with("traceparent", &format!("00-{TRACE}-{CALLER}-{flags}"));
    caller("00").post("/msg", message()).await.expect(202);
    assert_eq!(t.storage.count("message WHERE extras IS NOT NULL"), 0);
    caller("01").put("/resource/order/1", json!({"state": "open"})).await.expect(200);
    endpoint.attempts(2).await;
    t.stop().await;

    let spans = spans(&collector).await;
    let [report] = children(&spans, &hex::decode(CALLER).unwrap())[..] else { panic!("{spans:?}") };
    assert_eq!((&*report.name, children(&spans, &report.span_id).len(), spans.len()), ("report", 1, 2));
}

#[tokio::test(flavor = "multi_thread", worker_threads = 2)]
async fn a_collector_that_hangs_holds_up_neither_deliveries_nor_the_stop() {
    let (mut t, collector) = traced(Storage::sqlite()).await;
    collector.always(Reply::hang());
    let (app, endpoint) = t.customer(json!({})).await;
    let batch = json!({"messages": vec![merged(message(), json!({"app": app.id})); 600]});
    t.api.post("/msg/batch", batch).await.expect(202);
    collector.requests(1).await;
    endpoint.delivery(&app.publish().await, SUCCESS).await;
    t.stop().await;
}
