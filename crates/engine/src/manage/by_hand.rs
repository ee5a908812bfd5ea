//! Applications and event types that an operator changes by hand, which the audit log records. It leaves out those
//! that programs change: they do so by the thousand, to mirror records that are kept elsewhere.

use crate::{Engine, Result, Tenant, manage::change, write_tx};
use recado_core::{
    account::Person,
    application::{AppSettings, Application},
    audit::{Action, Actor},
    event_type::{EventType, EventTypeSettings},
};
use recado_store::Tx;
use serde_json::json;

impl Engine {
    pub async fn add_application(&self, operator: &Person, settings: AppSettings) -> Result<Application> {
        operator.must_operate()?;
        let (engine, by, app) = (self.clone(), operator.actor(), self.new_application(settings));
        write_tx!(self, |tx| {
            change::save_application(&tx, &app).await?;
            engine.audit_by_hand(&tx, &by, Action::ApplicationCreated, &app).await?;
            app
        })
    }

    /// Unless it is `replacing`, the name must be free. The form has no fields for much that an archived type holds.
    pub async fn save_event_type(
        &self,
        operator: &Person,
        (name, settings): (String, EventTypeSettings),
        replacing: bool,
    ) -> Result<()> {
        operator.must_operate()?;
        let detail = json!({"archived": settings.archived, "deprecated": settings.deprecated});
        let entry = self.installation_entry(operator.actor(), Action::EventTypeSaved, &name, detail);
        let may_replace: fn(&EventType) -> bool = if replacing { |_| true } else { |_| false };
        self.write_event_type(name, settings, may_replace, Some(entry)).await.map(drop)
    }

    pub(crate) async fn audit_by_hand(&self, tx: &Tx, by: &Actor, action: Action, app: &Application) -> Result<()> {
        // A deletion ends all of the application's deliveries, whoever makes it.
        if !matches!(by, Actor::Person { .. }) && action != Action::ApplicationDeleted {
            return Ok(());
        }
        let AppSettings { name, uid, throttle_rate, default_profile, .. } = &app.settings;
        let detail =
            json!({"name": name, "uid": uid, "throttleRate": throttle_rate, "defaultProfile": default_profile});
        Ok(tx.audit(&self.audit_entry(&Tenant::new(app.id, by.clone()), action, app.id, detail)).await?)
    }
}
