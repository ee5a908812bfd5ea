## Endpoints

webhooks = Webhooks
webhooks-lead = We send a signed request to your server when something happens.
no-endpoints = No endpoints yet
no-endpoints-next = Add your server's URL, choose its events, and send yourself a test.
endpoint = Endpoint
feed = Feed, which you pull
listening-to = Listening to
latest-deliveries = Latest deliveries
none-yet = None yet
so-many-delivered = { $succeeded } of { $count } delivered
all-events = All events
all-fiscal-events = All fiscal events
some-events = { $count ->
    [one] One event type
   *[other] { $count } event types
}
document-callbacks = Document callbacks
endpoint-active = Active
endpoint-paused = Paused
endpoint-failing = Failing
endpoint-disabled = Disabled
endpoint-deleted = Deleted
signature = Profile
profile-standard = Standard Webhooks
profile-partner = Partner
profile-document = Document callback
channels = Channels
filter = Filter
rate-limit = Rate limit
per-second = { $rate } a second
custom-headers = Own headers
response-time = Response time
success-of-latest = { $count ->
    [one] success in the only attempt
   *[other] success in the last { $count } attempts
}
paused-notice = This endpoint is paused. Its deliveries wait, and go out when you resume it.
disabled-notice = This endpoint is disabled, and its events are kept. Enable it, then replay those that failed.
failing-notice = Every attempt has failed since

## Adding and changing one

add-endpoint = Add endpoint
add-endpoint-lead = Tell us where to send events, and which.
edit-endpoint = Edit endpoint
endpoint-url = Endpoint URL
endpoint-url-hint = A public HTTPS address that takes POST requests.
events-to-send = Events to send
all-events-hint = Also the types that are added later.
all-fiscal-events-hint = The thirteen fiscal types. Any other must be chosen.
chosen-events = Only those I choose
chosen-events-hint = Your server gets fewer requests.
filter-hint = Only the events that make this CEL expression true are sent. Leave it empty to remove it.
endpoint-added = Endpoint added
pause = Pause
resume = Resume
enable = Enable
done-paused = The endpoint is paused.
done-resumed = The endpoint is active again.
delete-endpoint-question = Delete this endpoint?
delete-endpoint-consequence = Its waiting deliveries fail, and their history stays under Events. To use the URL again you must add it anew, with a new secret.
done-endpoint-deleted = The endpoint is deleted.

## Secrets

signing-secret = Signing secret
secret-shown-once = It is shown only this once. Install it on your server now; if you lose it, rotate it.
verify-requests = Verify each request
verify-requests-lead = Paste this into your server. Give it the body exactly as it arrived, before any parsing, and answer 401 if it returns false.
rotate-secret = Rotate secret
rotate-lead = You get a new secret. While the old one is still in use, each request carries a signature from both.
secret-rotated = Secret rotated
overlap = Keep the old secret for
overlap-none = No time at all
overlap-none-hint = For a secret that has leaked. Deliveries fail until you install the new one.
overlap-hour = One hour
overlap-day = 24 hours
overlap-week = Seven days
old-secret-signs-until = Old secret signs until

## Tests

send-test = Send test
fiscal-test-lead = A webhook.test event goes to this endpoint alone. Nothing is sent to DGII.
example-test-lead = An example event goes to this endpoint alone.
plain-ping = A plain ping
fiscal-account = Fiscal account
other-fiscal-account = Or the ID of an account that is not listed
environment = Environment
environment-testecf = TesteCF, for tests
environment-certecf = CerteCF, for certification
environment-ecf = eCF, production
done-test-sent = The test is queued. Its result shows below.

## Deliveries

deliveries = Deliveries
no-deliveries = No deliveries yet
no-deliveries-next = Send a test to see one here. If you expected some, open an event under Events to see why it was not sent.
all = All
succeeded = Succeeded
failed = Failed
pending = Pending
searched-back-to = The next page searches further back than
delivery-succeeded = Delivered
delivery-failed = Failed
delivery-running = Sending
delivery-retrying = Retrying
delivery-pending = Pending
next-attempt = Next attempt
attempts = Attempts
no-attempts = None has been made.
attempt-number = Attempt { $number }
replayed = replayed
no-answer = No answer
empty-reply = The reply had no body.
payload = Payload
payload-erased = The payload has been erased.
only-the-start = Only the start is shown.
replay = Replay
done-replayed = The delivery is queued again.
replay-failed = Replay failed
replay-failed-lead = Each is sent again with the same event ID, so your server can tell a repeat.
replay-missing = Send missed
replay-missing-lead = Sends the events that this endpoint never got and now listens to, such as those that a filter kept out or that are older than it.
replay-span = Of the events published in
any-time = Any period
done-replaying = The deliveries are being queued.

## Why an attempt failed

receiver-answered = The receiver answered { $status }
technical-detail = Technical detail:
redirect-target = It points to
cause-destination-not-allowed = The destination is not allowed
cause-dns-failed = The host name was not found
cause-connection-failed = No connection could be made
cause-connection-closed = The connection was closed
cause-tls-failed = The secure connection failed
cause-timeout = The receiver took too long
cause-invalid-response = The reply was not HTTP
cause-response-too-large = The reply was too large
cause-redirect = The receiver answered with a redirect
cause-http-status = The receiver answered with an error
cause-endpoint-disabled = The endpoint was disabled
cause-endpoint-retired = The endpoint was deleted
cause-token-request-failed = No OAuth2 token could be had
cause-payload-erased = The payload was erased first
advice-destination-not-allowed = Use a public HTTPS address.
advice-dns-failed = Check the URL's spelling and its DNS records.
advice-connection-failed = Check that your server is running and that its firewall lets us in.
advice-connection-closed = Check whether your server or its proxy restarted.
advice-tls-failed = Check that its certificate is current, is for this host and has its whole chain.
advice-timeout = Answer first, and do the work afterwards.
advice-invalid-response = Check the URL's scheme and port.
advice-response-too-large = Answer with a short body, or none.
advice-redirect = Redirects are not followed: register the final URL.
advice-http-status = Its reply and its own log should say why.
advice-endpoint-disabled = Enable it, then replay this delivery.
advice-endpoint-retired = Nothing more is sent to it.
advice-token-request-failed = Check the token URL, the client ID and its secret.
advice-payload-erased = There is nothing left to send.
advice-only-ok = Only 200 confirms this kind of webhook.
advice-secret = Check that it has the current secret, and verifies the body as it arrived.
advice-path = Check that the URL's path is right and takes POST.
advice-gone = That status says that the endpoint is gone for good.
advice-size = Raise its limit on the size of a request.
advice-overloaded = It is overloaded or down. Answer first, and do the work afterwards.
advice-unknown-name = { advice-dns-failed }
advice-refused = Nothing listens on that port. Check that your server is running.
advice-slow-lookup = Its name was not resolved in time. Check its name servers.
advice-slow-connection = The connection was never opened. Check that your server is up, and that no firewall drops our traffic.
advice-slow-body = It began to answer and did not finish. Read the whole request, and end the reply.
advice-certificate-expired = Its certificate has expired. Renew it.
advice-certificate-early = Its certificate is not valid yet. Check its start date.
advice-certificate-name = It has no certificate for this host name. Install one, or correct the URL.
advice-certificate-issuer = Its certificate's issuer is unknown. Serve the intermediate certificates too, or ask the operator to trust your private CA.
advice-certificate-self-signed = Its certificate is self-signed, or is a CA's own. Install a server certificate from a trusted CA.
advice-not-tls = That port does not serve TLS 1.2 or 1.3. Check the URL's scheme and port.
advice-client-certificate = It wants a client certificate that is in date and that it trusts. Ask the operator to give the endpoint one.
advice-tls-terms = Enable TLS 1.2 or 1.3, with ECDHE and AES-GCM or ChaCha20. If it requires a client certificate, ask the operator for one.

## Events

events = Events
events-lead = Everything that was published for this application.
no-events = No events yet
no-events-next = They show here as they happen. To see one now, send a test from an endpoint.
event = Event
event-id = Event ID
event-type = Event type
event-types = Event types
id-or-event-id = ID or event ID
published = Published
download-exact = Download the exact bytes
did-it-arrive = Did it arrive?
went-nowhere = There is no endpoint to send it to
went-nowhere-next = Add one under Webhooks to get the next event.
result = Result
why = Why
not-sent = Not sent
why-delivered = { $count ->
    [one] At the first attempt.
   *[other] After { $count } attempts.
}
why-in-feed = It is in the feed, ready to be pulled.
why-sending = The receiver has not answered yet.
why-disabled = The endpoint was disabled. Enable it, then replay what failed.
why-created-later = The endpoint was added after this event.
why-profile = Document callbacks go to the callback URL, and nothing else does.
why-event-types = The endpoint does not listen to this event type.
why-other-endpoint = It is a test for another endpoint.
why-channels = The event is in none of the endpoint's channels.
why-filter = The endpoint's filter is false for this event.
why-filter-failed = The endpoint's filter failed:
why-changed-since = That is by today's rules; the endpoint has changed since.
why-rules-changed = It passes the endpoint's rules now, but did not when it was published.
why-payload-erased = It was filtered out, and the payload that would show why is erased.
why-paused = The endpoint is paused.
why-scheduled = It is scheduled for
why-behind = It keeps its order, and waits for
why-probing = The endpoint has failed for hours, and gets only a probe now and then until one succeeds.
why-throttled = It is limited to { $rate } a second.
why-queued = It waits for its turn.
why-ahead = Deliveries ahead: { $count }.
why-many-ahead = Deliveries ahead: { $count } or more.

## The catalogue

catalogue = Event catalogue
catalogue-lead = What you can receive, with examples.
no-event-types = No event types yet
empty-catalogue-next = None is listed yet. An endpoint that listens to all events gets them anyway.
deprecated = Deprecated
no-example = It has no example.
schemas = JSON Schema of each version
fiscal-certificate-validated = A signing certificate was installed.
fiscal-certificate-expiring = The certificate expires in 30 days or less.
fiscal-certificate-expired = The certificate has expired.
fiscal-certification-state-changed = A certification has a new state, or one of its runs failed.
fiscal-certification-run-completed = A run of certification tests passed.
fiscal-production-state-changed = The account's authorisation to issue in production changed.
fiscal-document-state-changed = An issued e-CF has a new status or a new error, or can now be printed.
fiscal-document-commercial-approval-received = The buyer accepted or rejected an issued e-CF.
fiscal-document-commercial-approval-due = A supplier's e-CF is unanswered, three days or less before its deadline.
fiscal-annulment-state-changed = DGII answered an annulment.
fiscal-dgii-service-degraded = DGII stopped answering in this environment.
fiscal-dgii-service-restored = DGII answers again in this environment.
fiscal-document-received = A supplier sent an e-CF to the account.
