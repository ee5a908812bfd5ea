use super::*;

/// The rest of the word that begins with `start`.
fn after<'a>(log: &'a str, start: &str) -> &'a str {
    log.split_whitespace().find_map(|word| word.strip_prefix(start)).unwrap()
}

#[tokio::test]
async fn it_delivers_in_all_three_profiles_and_leaves_nothing_behind() {
    let (shell, closed) = (Shell::new(), ClosedPort::reserve());
    let folder = shell.folder.path().to_owned();
    // The demo must not go near the user's real database.
    let shell =
        shell.with("TMPDIR", folder.display()).with("RECADO_DATABASE_URL", format!("postgres://{}", closed.address()));
    let demo = shell.spawn("demo");
    let log = demo.logged("Ctrl-C").await;
    let api = Api::new(format!("{}/api/v1", after(&log, "RECADO_URL="))).with_token(after(&log, "RECADO_ADMIN_TOKEN="));
    let link = log.split_whitespace().find(|word| word.contains("/dashboard/")).unwrap();
    assert!(Api::new(link).get("").await.headers.contains_key("set-cookie"));

    let mut answers = Vec::new();
    for app in listed_ids(&api, "/app").await {
        for endpoint in listed(&api, &format!("/app/{app}/endpoint")).await {
            // A flaky receiver's 503s are left out, since they come by chance.
            let path = format!("/app/{app}/attempt/endpoint/{}", id(&endpoint));
            let steady = async || listed(&api, &path).await.into_iter().find(|it| it["responseStatusCode"] != 503);
            let attempt = eventually(steady, Option::is_some).await.unwrap();
            answers.push(format!("{} {}", text(&endpoint["profile"]), attempt["responseStatusCode"]));
        }
    }
    let mut answers = sorted(answers);
    answers.dedup();
    assert_eq!(answers, ["document 200", "partner 200", "standard 200", "standard 500"]);

    assert_eq!(std::fs::read_dir(&folder).unwrap().count(), 1);
    shut_down(demo).await;
    assert_eq!(std::fs::read_dir(&folder).unwrap().count(), 0);
}
