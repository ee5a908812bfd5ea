// Drives a fresh server with Svix's JavaScript SDK. Arguments: the server's URL, a token, and the SDK's generation.

import assert from "node:assert/strict";
import { on, once } from "node:events";
import { createServer } from "node:http";
import { text } from "node:stream/consumers";
import { afterEach, beforeEach, test } from "node:test";
import { setTimeout } from "node:timers/promises";
import { Webhook as StandardWebhook } from "standardwebhooks";

const [serverUrl, token, generation] = process.argv.slice(2);
const older = generation === "1";
const { Svix, Webhook, messageInRaw } = await import(older ? "svix-1" : "svix");
const [upsert, setHeaders] = older ? ["update", "updateHeaders"] : ["upsert", "setHeaders"];

const client = new Svix(token, { serverUrl });
const payload = { total: 1180, note: "año 😀" };
const since = new Date(Date.now() - 60_000);
let receiver, requests, url, app, ep;

beforeEach(async () => {
  receiver = createServer(async (request, response) => {
    receiver.emit("webhook", request.headers, await text(request));
    response.end();
  });
  requests = on(receiver, "webhook");
  await once(receiver.listen(0, "127.0.0.1"), "listening");
  url = `http://127.0.0.1:${receiver.address().port}/hook`;
  app = (await client.application.create({ name: "Acme" })).id;
  ep = (await client.endpoint.create(app, { url, uid: "main" })).id;
});

afterEach(() => receiver.close().closeAllConnections());

const publish = (fields) => client.message.create(app, { eventType: "order.paid", payload, ...fields });
const refused = (code, call) => assert.rejects(call, { code });

/** The next request, once both stock libraries have verified it. */
async function received(secret) {
  const [headers, body] = (await requests.next()).value;
  secret ??= (await client.endpoint.getSecret(app, ep)).key;
  new Webhook(secret).verify(body, headers);
  new StandardWebhook(secret).verify(body, headers);
  return { headers, body: JSON.parse(body) };
}

async function eventually(read, isDone) {
  for (;;) {
    const value = await read();
    if (isDone(value)) return value;
    await setTimeout(20);
  }
}

const finished = ({ id }) => eventually(() => client.backgroundTask.get(id), (task) => task.status === "finished");

test("applications", async () => {
  await client.health.get();
  const [apps, acme] = [client.application, { name: "Acme", uid: "acme", metadata: { plan: "gold" } }];
  assert.equal((await apps.getOrCreate(acme)).id, (await apps.getOrCreate(acme)).id);
  await refused(409, apps.create(acme));
  assert.deepEqual((await apps.patch("acme", { throttleRate: 5 })).metadata, acme.metadata);
  assert.equal((await apps[upsert]("acme", acme)).throttleRate, null);
  const newest = { limit: 1, order: "descending" };
  assert.deepEqual((await apps.list(newest)).data, [await apps.get("acme")]);
  assert.equal((await apps.list({ ...newest, excludeAppsWithNoEndpoints: true })).data[0].id, app);
  await apps.delete("acme");
  await refused(404, apps.get("acme"));
  await refused(422, apps.create({ name: "" }));
  await assert.rejects(client.connector.list(), (error) => error.body.detail.includes("hosted"));
});

test("endpoints", async () => {
  const endpoints = client.endpoint;
  assert.equal((await endpoints[upsert](app, "main", { url, description: "Orders" })).uid, null);
  assert.equal((await endpoints.patch(app, ep, { channels: ["eu"] })).description, "Orders");
  assert.deepEqual((await endpoints.list(app)).data, [await endpoints.get(app, ep)]);

  await endpoints[setHeaders](app, ep, { headers: { "X-Old": "1", Authorization: "Basic a" } });
  await endpoints.patchHeaders(app, ep, { headers: { "X-New": "2" }, deleteHeaders: ["x-old"] });
  assert.deepEqual(await endpoints.getHeaders(app, ep), { headers: { "X-New": "2" }, sensitive: ["Authorization"] });

  const old = (await endpoints.getSecret(app, ep)).key;
  await endpoints.rotateSecret(app, ep, {});
  assert.notEqual((await endpoints.getSecret(app, ep)).key, old);
  await endpoints.sendExample(app, ep, { eventType: "svix.ping" });
  assert.equal((await received(old)).headers["x-new"], "2");
  await endpoints.delete(app, ep);
  await refused(404, endpoints.get(app, ep));
});

test("messages and attempts", async () => {
  const [messages, attempts] = [client.message, client.messageAttempt];
  const { id } = await publish({ eventId: "first", tags: ["eu"], payloadRetentionHours: 2 });
  assert.deepEqual((await received()).body, payload);
  assert.deepEqual((await messages.get(app, "first", { withContent: true })).payload, payload);
  const filters = { tag: "eu", eventTypes: ["order.paid", "other"], after: since };
  assert.equal((await messages.list(app, filters)).data[0].id, id);

  const [attempt] = (await eventually(() => attempts.listByMsg(app, id), (list) => list.data.length)).data;
  const succeeded = await attempts.listByEndpoint(app, ep, { status: 0, statusCodeClass: 200, withMsg: true });
  assert.equal(succeeded.data[0].msg.id, id);
  assert.equal((await attempts.listAttemptedMessages(app, ep)).data[0].status, 0);
  assert.equal((await attempts.listAttemptedDestinations(app, id)).data[0].uid, "main");
  assert.equal((await client.endpoint.getStats(app, ep, { since, until: new Date() })).success, 1);
  if (!older) assert.equal((await client.endpoint.getAttemptStats(app, ep)).success, 1);

  await attempts.resend(app, id, "main");
  assert.equal((await received()).headers["svix-id"], id);
  await attempts.expungeContent(app, id, attempt.id);
  assert.equal((await attempts.get(app, id, attempt.id)).response, "EXPUNGED");
  await messages.expungeContent(app, id);
  assert.deepEqual((await messages.get(app, id, { withContent: true })).payload, { expired: true });
  await refused(400, attempts.resend(app, id, "main"));
});

test("raw payloads and idempotency", async () => {
  const create = () => client.message.create(app, messageInRaw("a", "[1, 2]", "text/json"), { idempotencyKey: "k" });
  assert.equal((await create()).id, (await create()).id);
  const { headers, body } = await received();
  assert.deepEqual([headers["content-type"], body], ["text/json", [1, 2]]);
});

test("background tasks", async () => {
  await client.endpoint.patch(app, ep, { disabled: true });
  const failed = (await publish()).id;
  await client.endpoint.patch(app, ep, { disabled: false, channels: ["eu"] });
  const missed = (await publish({ tags: ["late"] })).id;
  await client.endpoint.patch(app, ep, { channels: null });
  for (const [start, filters, expected] of [
    ["recover", {}, failed],
    ["replayMissing", {}, missed],
    ["bulkReplay", { tag: "late" }, missed],
  ]) {
    assert.equal((await finished(await client.endpoint[start](app, ep, { since, ...filters }))).data.messagesSent, 1);
    assert.equal((await received()).headers["svix-id"], expected);
    await eventually(() => client.endpoint.getStats(app, ep), (stats) => stats.pending + stats.sending === 0);
  }

  if (!older) {
    const { results } = await client.message.bulkExpungeContent(app, { ids: [failed, "none"] });
    assert.deepEqual(results, { [failed]: "expunged", none: "not-found" });
  }
  const task = await finished(await client.message.expungeAllContents(app));
  assert.deepEqual((await client.backgroundTask.list()).data[0], task);
});

test("event types", async () => {
  const [types, schemas] = [client.eventType, { 1: { type: "object" } }];
  const names = (list) => list.map(({ name }) => name);
  await types.create({ name: "a", description: "A", schemas, groupName: "g", featureFlags: ["f"] });
  assert.deepEqual((await types.patch("a", { deprecated: true })).schemas, schemas);
  assert.equal((await types[upsert]("a", { description: "Again" })).groupName, null);
  assert.deepEqual((await types.importOpenapi({ specRaw: "webhooks: {b: {post: {}}}" })).data.modified, ["b"]);
  await client.environment.import({ eventTypes: [{ name: "c", description: "C" }] });
  await types.delete("a");
  await types.delete("b", { expunge: true });
  assert.equal((await types.get("a")).archived, true);
  assert.deepEqual(names((await types.list()).data), ["c"]);
  assert.deepEqual(names((await client.environment.export()).eventTypes), ["a", "c"]);
});

test("portal tokens", async () => {
  const portal = async (grant) => new Svix((await client.authentication.appPortalAccess(app, grant)).token, { serverUrl });
  const viewer = await portal({ readOnly: true, expiry: 3600, sessionId: "ana" });
  const manager = await portal({ capabilities: ["ViewBase", "ManageEndpoint"], featureFlags: ["beta"] });
  assert.equal((await viewer.endpoint.get(app, ep)).uid, "main");
  await refused(403, viewer.endpoint.delete(app, ep));
  await client.authentication.expireAll(app, { sessionIds: ["ana"] });
  await refused(401, viewer.endpoint.get(app, ep));
  await manager.endpoint.delete(app, ep);
  await manager.authentication.logout();
  await refused(401, manager.endpoint.list(app));
  if (older) assert.match((await client.authentication.dashboardAccess(app)).url, /\/portal\//);
});

test("operational webhooks", async () => {
  const hooks = client.operationalWebhook.endpoint;
  const { id } = await hooks.create({ url });
  assert.equal((await hooks[upsert](id, { url, description: "Ops" })).description, "Ops");
  assert.deepEqual((await hooks.list()).data, [await hooks.get(id)]);
  await hooks[setHeaders](id, { headers: { "X-Team": "ops" } });
  assert.deepEqual((await hooks.getHeaders(id)).headers, { "X-Team": "ops" });
  await hooks.rotateSecret(id, {});
  await client.endpoint.delete(app, ep);
  const { body } = await received((await hooks.getSecret(id)).key);
  assert.deepEqual([body.type, body.data.endpointId], ["endpoint.deleted", ep]);
  await hooks.delete(id);
});
