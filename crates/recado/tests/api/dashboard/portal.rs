//! The choices that an embedding page makes in the portal's URL.

use super::*;

#[tokio::test]
async fn the_documents_section_can_be_left_out() {
    let t = TestApp::on(Storage::sqlite()).await;
    let app = t.application().await;
    let access = t.api.post(&format!("/auth/app-portal-access/{}", app.id), json!({})).await.expect(200);
    let enter = format!("/portal/enter?token={}", text(&access["token"]));
    for (choice, is_listed) in [("", true), ("&documents=hide", false), ("&documents=show", true)] {
        let entered = Visitor::stranger(&t).get(&format!("{enter}{choice}")).await;
        let cookies = entered.headers.get_all("set-cookie").iter().map(|it| between(it.to_str().unwrap(), "", ";"));
        let page = t.anonymous.with("Cookie", &cookies.collect::<Vec<_>>().join("; ")).get(location(&entered)).await;
        assert_page(&page, 200, "/catalogue");
        assert_eq!(page.text.contains("/documents"), is_listed, "{choice}");
    }
}
