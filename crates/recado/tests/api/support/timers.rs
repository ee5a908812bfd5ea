//! Knowing that timers have had their turn, so that a test can assert that one did not fire.

use super::*;

impl TestApp {
    /// Waits until every timer that is due has fired.
    pub async fn settle_timers(&self) {
        let app = self.application().await;
        // Timers fire earliest first, a batch at a time. The second of these falls in a later batch than any other.
        for _ in 0..2 {
            let witness = app.api.at(&format!("/document/{}", uuid::Uuid::new_v4()));
            witness.put("", json!({"status": "Processing", "expiresAt": self.clock.now()})).await.expect(200);
            eventually(async || witness.get("").await.expect(200), |seen| seen["status"] == "Deleted").await;
        }
    }
}
