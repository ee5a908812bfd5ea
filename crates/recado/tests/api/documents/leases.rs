use super::*;

async fn claim(t: &TestApp, fields: Value) -> Answer {
    t.api.post("/document/claim", fields).await
}

#[apply(on_both_databases)]
async fn the_oldest_pending_document_of_any_live_application_is_claimed_first(t: TestApp) {
    let (gone, one, other) = (Client::join(&t).await, Client::join(&t).await, Client::join(&t).await);
    gone.submit().await;
    gone.app.api.delete("").await.expect(204);
    one.submit().await.client.delete("").await.response(200);
    for document in [other.submit().await, one.submit().await, other.submit().await] {
        assert_eq!(claim(&t, json!({})).await.expect(200)["documentId"], document.id);
    }
    claim(&t, json!({})).await.expect(204);
}

#[apply(on_both_databases)]
async fn two_processors_never_hold_one_document(t: TestApp) {
    let client = Client::join(&t).await;
    let documents = join_all((0..40).map(|_| client.submit())).await;
    // The second round is over documents whose leases have all lapsed.
    for _ in 0..2 {
        let claims = join_all((0..50).map(|_| claim(&t, json!({})))).await;
        let claimed: Vec<_> = claims.iter().filter(|answer| answer.status != 204).map(|it| it.expect(200)).collect();
        assert_eq!(sorted(each(&claimed, "documentId")), sorted(documents.iter().map(|document| &document.id)));
        t.advance(300);
        t.settle_timers().await;
    }
}

#[apply(on_both_databases)]
async fn a_waiting_processor_gets_the_next_upload(t: TestApp) {
    let client = Client::join(&t).await;
    let upload = async {
        t.settle().await;
        client.submit().await
    };
    let (claimed, document) = tokio::join!(claim(&t, json!({"waitSeconds": 60})), upload);
    assert_eq!(claimed.expect(200)["documentId"], document.id);
}

#[apply(on_both_databases)]
async fn reporting_processing_renews_a_lease_which_outlives_a_restart(mut t: TestApp) {
    let document = Client::join(&t).await.submit().await;
    claim(&t, json!({"leaseSeconds": 600})).await.expect(200);
    t.advance(400);
    document.report("Processing").await.expect(200);
    t.restart().await;
    t.advance(400);
    t.settle_timers().await;
    claim(&t, json!({})).await.expect(204);
    t.advance(200);
    document.reaches("Pending").await;
}

#[apply(on_both_databases)]
async fn a_lapsed_lease_is_void_and_the_third_lapse_is_an_error(t: TestApp) {
    let client = Client::join(&t).await;
    let document = client.submit().await;
    for then in ["Pending", "Pending", "Error"] {
        let lease = claim(&t, json!({"leaseSeconds": 600})).await.expect(200)["leaseId"].take();
        t.advance(600);
        document.reaches(then).await;
        document.processor.send("PUT", &format!("/result?leaseId={}", text(&lease)), "late").await.expect(409);
        document.processor.put("", json!({"status": "Completed", "leaseId": lease})).await.expect(409);
    }
    claim(&t, json!({})).await.expect(204);
    assert_eq!(client.called_back(&t).await, ["Error"]);
}

#[apply(on_both_databases)]
async fn a_claim_needs_the_admin_token_and_times_in_range(t: TestApp) {
    t.api.with_token("wrong").post("/document/claim", json!({})).await.expect(401);
    for (field, value) in [("leaseSeconds", 0), ("leaseSeconds", 86_401), ("waitSeconds", 61), ("waitSeconds", -1)] {
        claim(&t, json!({field: value})).await.expect_invalid(field);
    }
}
