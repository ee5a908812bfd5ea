"""Drives a fresh server with Svix's Python SDK. Arguments: the server's URL, a token, and the SDK's generation."""

import json
import queue
import sys
import threading
import time
import unittest
from datetime import UTC, datetime, timedelta
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import standardwebhooks
import svix
from svix import api, models
from svix.api import endpoint, event_type, message, message_attempt
from svix.exceptions import HttpError, HTTPValidationError

URL, TOKEN, GENERATION = sys.argv[1:]
assert svix.__version__.startswith(f"{GENERATION}.")
OLDER = GENERATION == "1"
PAYLOAD = {"total": 1180, "note": "año 😀"}


def connect(token):
    return svix.Svix(token, svix.SvixOptions(server_url=URL))


def renamed(owner, name, older_name):
    return getattr(owner, older_name if OLDER else name)


def eventually(read):
    deadline = time.monotonic() + 60
    while not (value := read()):
        assert time.monotonic() < deadline, "it never happened"
        time.sleep(0.02)
    return value


class Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        body = self.rfile.read(int(self.headers["content-length"]))
        self.send_response(200)
        self.end_headers()
        self.server.received.put(({name.lower(): value for name, value in self.headers.items()}, body))

    def log_message(self, *_):
        pass


client = connect(TOKEN)


class Routes(unittest.TestCase):
    def setUp(self):
        self.receiver = ThreadingHTTPServer(("127.0.0.1", 0), Handler)
        self.receiver.received = queue.Queue()
        threading.Thread(target=self.receiver.serve_forever, args=[0.02], daemon=True).start()
        self.addCleanup(self.receiver.server_close)
        self.addCleanup(self.receiver.shutdown)
        self.url = f"http://127.0.0.1:{self.receiver.server_port}/hook"
        self.app = client.application.create(models.ApplicationIn(name="Acme")).id
        self.ep = (self.app, client.endpoint.create(self.app, models.EndpointIn(url=self.url, uid="main")).id)
        self.since = datetime.now(UTC) - timedelta(minutes=1)

    def publish(self, **fields):
        return client.message.create(self.app, models.MessageIn(event_type="order.paid", payload=PAYLOAD, **fields))

    def received(self, secret=None):
        """The next request, once both stock libraries have verified it."""
        headers, body = self.receiver.received.get(timeout=60)
        secret = secret or client.endpoint.get_secret(*self.ep).key
        svix.Webhook(secret).verify(body, headers)
        standardwebhooks.Webhook(secret).verify(body, headers)
        return headers, json.loads(body)

    def refused(self, status, call, *arguments):
        with self.assertRaises((HttpError, HTTPValidationError)) as caught:
            call(*arguments)
        self.assertEqual(caught.exception.status_code, status)
        return caught.exception

    def finished(self, task):
        return eventually(lambda: (it := client.background_task.get(task.id)).status == "finished" and it)

    def test_applications(self):
        client.health.get()
        apps, acme = client.application, models.ApplicationIn(name="Acme", uid="acme", metadata={"plan": "gold"})
        created = apps.get_or_create(acme)
        self.assertEqual(apps.get_or_create(acme).id, created.id)
        self.refused(409, apps.create, acme)
        self.assertEqual(apps.patch("acme", models.ApplicationPatch(throttle_rate=5)).metadata, {"plan": "gold"})
        self.assertIsNone(renamed(apps, "upsert", "update")("acme", acme).throttle_rate)
        newest = api.ApplicationListOptions(limit=1, order=models.Ordering.DESCENDING)
        self.assertEqual(apps.list(newest).data, [apps.get("acme")])
        newest.exclude_apps_with_no_endpoints = True
        self.assertEqual(apps.list(newest).data[0].id, self.app)
        apps.delete("acme")
        self.assertEqual(self.refused(404, apps.get, "acme").code, "not_found")
        self.assertEqual(self.refused(422, apps.create, models.ApplicationIn(name="")).detail[0].loc, ["body", "name"])
        self.assertIn("hosted", self.refused(404, client.connector.list).detail)

    def test_endpoints(self):
        endpoints = client.endpoint
        replacement = renamed(models, "EndpointUpsertIn", "EndpointUpdate")(url=self.url, description="Orders")
        self.assertIsNone(renamed(endpoints, "upsert", "update")(self.app, "main", replacement).uid)
        self.assertEqual(endpoints.patch(*self.ep, models.EndpointPatch(channels=["eu"])).description, "Orders")
        self.assertEqual(endpoints.list(self.app).data, [endpoints.get(*self.ep)])

        headers = models.EndpointHeadersIn(headers={"X-Old": "1", "Authorization": "Basic a"})
        renamed(endpoints, "set_headers", "update_headers")(*self.ep, headers)
        endpoints.patch_headers(
            *self.ep, models.EndpointHeadersPatchIn(headers={"X-New": "2"}, delete_headers=["x-old"])
        )
        read = endpoints.get_headers(*self.ep)
        self.assertEqual((read.headers, list(read.sensitive)), ({"X-New": "2"}, ["Authorization"]))

        old = endpoints.get_secret(*self.ep).key
        endpoints.rotate_secret(*self.ep, models.EndpointSecretRotateIn())
        self.assertNotEqual(endpoints.get_secret(*self.ep).key, old)
        endpoints.send_example(*self.ep, models.EventExampleIn(event_type="svix.ping"))
        self.assertEqual(self.received(old)[0]["x-new"], "2")
        endpoints.delete(*self.ep)
        self.refused(404, endpoints.get, *self.ep)

    def test_messages_and_attempts(self):
        messages, attempts = client.message, client.message_attempt
        sent = self.publish(event_id="first", tags=["eu"], payload_retention_hours=2)
        self.assertEqual(self.received()[1], PAYLOAD)
        content = message.MessageGetOptions(with_content=True)
        self.assertEqual(messages.get(self.app, "first", content).payload, PAYLOAD)
        filters = message.MessageListOptions(tag="eu", event_types=["order.paid", "other"], after=self.since)
        self.assertEqual([it.id for it in messages.list(self.app, filters).data], [sent.id])

        [attempt] = eventually(lambda: attempts.list_by_msg(self.app, sent.id).data)
        filters = message_attempt.MessageAttemptListByEndpointOptions(
            status=models.MessageStatus.SUCCESS, status_code_class=models.StatusCodeClass(200), with_msg=True
        )
        self.assertEqual(attempts.list_by_endpoint(*self.ep, filters).data[0].msg.id, sent.id)
        self.assertEqual(attempts.list_attempted_messages(*self.ep).data[0].status, 0)
        self.assertEqual(attempts.list_attempted_destinations(self.app, sent.id).data[0].uid, "main")
        span = endpoint.EndpointGetStatsOptions(since=self.since.replace(tzinfo=None))
        self.assertEqual(client.endpoint.get_stats(*self.ep, span).success, 1)
        if not OLDER:
            self.assertEqual(client.endpoint.get_attempt_stats(*self.ep).success, 1)

        attempts.resend(self.app, sent.id, "main")
        self.assertEqual(self.received()[0]["svix-id"], sent.id)
        attempts.expunge_content(self.app, sent.id, attempt.id)
        self.assertEqual(attempts.get(self.app, sent.id, attempt.id).response, "EXPUNGED")
        messages.expunge_content(self.app, sent.id)
        self.assertEqual(messages.get(self.app, sent.id, content).payload, {"expired": True})
        self.refused(400, attempts.resend, self.app, sent.id, "main")

    def test_raw_payloads_and_idempotency(self):
        raw, once = (
            message.message_in_raw("a", "[1, 2]", "text/json"),
            message.MessageCreateOptions(idempotency_key="k"),
        )
        self.assertEqual(client.message.create(self.app, raw, once).id, client.message.create(self.app, raw, once).id)
        headers, body = self.received()
        self.assertEqual((headers["content-type"], body), ("text/json", [1, 2]))

    def test_background_tasks(self):
        client.endpoint.patch(*self.ep, models.EndpointPatch(disabled=True))
        failed = self.publish().id
        client.endpoint.patch(*self.ep, models.EndpointPatch(disabled=False, channels=["eu"]))
        missed = self.publish(tags=["late"]).id
        client.endpoint.patch(*self.ep, models.EndpointPatch(channels=None))
        for start, request, expected in [
            (client.endpoint.recover, models.RecoverIn(since=self.since), failed),
            (client.endpoint.replay_missing, models.ReplayIn(since=self.since), missed),
            (client.endpoint.bulk_replay, models.BulkReplayIn(since=self.since, tag="late"), missed),
        ]:
            self.assertEqual(self.finished(start(*self.ep, request)).data["messagesSent"], 1)
            self.assertEqual(self.received()[0]["svix-id"], expected)
            eventually(lambda: (stats := client.endpoint.get_stats(*self.ep)).pending + stats.sending == 0)

        if not OLDER:
            results = client.message.bulk_expunge_content(self.app, models.BulkExpungeContentsIn(ids=[failed, "none"]))
            self.assertEqual(results.results, {failed: "expunged", "none": "not-found"})
        task = self.finished(client.message.expunge_all_contents(self.app))
        self.assertEqual(client.background_task.list().data[0], task)

    def test_event_types(self):
        types, schemas = client.event_type, {"1": {"type": "object"}}
        types.create(
            models.EventTypeIn(name="a", description="A", schemas=schemas, group_name="g", feature_flags=["f"])
        )
        self.assertEqual(types.patch("a", models.EventTypePatch(deprecated=True)).schemas, schemas)
        replacement = renamed(models, "EventTypeUpsertIn", "EventTypeUpdate")(description="Again")
        self.assertIsNone(renamed(types, "upsert", "update")("a", replacement).group_name)
        spec = {"webhooks": {"b": {"post": {"description": "B"}}}}
        dry = types.import_openapi(models.EventTypeImportOpenApiIn(spec=spec, dry_run=True))
        self.assertEqual(dry.data.to_modify[0].description, "B")
        self.assertEqual(types.import_openapi(models.EventTypeImportOpenApiIn(spec=spec)).data.modified, ["b"])
        client.environment.import_(models.EnvironmentIn(event_types=[models.EventTypeIn(name="c", description="C")]))
        types.delete("a")
        types.delete("b", event_type.EventTypeDeleteOptions(expunge=True))
        self.assertTrue(types.get("a").archived)
        self.assertEqual([it.name for it in types.list().data], ["c"])
        self.assertEqual([it.name for it in client.environment.export().event_types], ["a", "c"])

    def test_portal_tokens(self):
        def portal(**fields):
            return connect(client.authentication.app_portal_access(self.app, models.AppPortalAccessIn(**fields)).token)

        viewer = portal(read_only=True, expiry=3600, session_id="ana")
        manager = portal(capabilities=["ViewBase", "ManageEndpoint"], feature_flags=["beta"])
        self.assertEqual(viewer.endpoint.get(*self.ep).uid, "main")
        self.refused(403, viewer.endpoint.delete, *self.ep)
        client.authentication.expire_all(self.app, models.ApplicationTokenExpireIn(session_ids=["ana"]))
        self.refused(401, viewer.endpoint.get, *self.ep)
        manager.endpoint.delete(*self.ep)
        manager.authentication.logout()
        self.refused(401, manager.endpoint.list, self.app)

    def test_operational_webhooks(self):
        hooks = client.operational_webhook.endpoint
        hook = hooks.create(models.OperationalWebhookEndpointIn(url=self.url)).id
        replacement = renamed(models, "OperationalWebhookEndpointUpsertIn", "OperationalWebhookEndpointUpdate")
        renamed(hooks, "upsert", "update")(hook, replacement(url=self.url, description="Ops"))
        self.assertEqual([it.description for it in [*hooks.list().data, hooks.get(hook)]], ["Ops", "Ops"])
        headers = models.OperationalWebhookEndpointHeadersIn(headers={"X-Team": "ops"})
        renamed(hooks, "set_headers", "update_headers")(hook, headers)
        self.assertEqual(hooks.get_headers(hook).headers, {"X-Team": "ops"})
        hooks.rotate_secret(hook, models.OperationalWebhookEndpointSecretIn())
        client.endpoint.delete(*self.ep)
        event = self.received(hooks.get_secret(hook).key)[1]
        self.assertEqual((event["type"], event["data"]["endpointId"]), ("endpoint.deleted", self.ep[1]))
        hooks.delete(hook)


unittest.main(argv=sys.argv[:1])
