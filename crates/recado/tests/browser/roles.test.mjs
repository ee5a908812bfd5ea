// What each role is offered, and what it is told when it goes further.

import assert from "node:assert/strict";
import { test } from "node:test";
import { PASSWORD, confirm, press, sees, setStage, submit } from "./stage.mjs";

const stage = await setStage();
const { id: app } = await stage.api("POST", "/app", { name: "Customer" });
const { id: endpoint } = await stage.api("POST", `/app/${app}/endpoint`, { url: stage.receiver.url });
const at = (path) => `${stage.base}/dashboard/apps/${app}${path}`;
const operator = await stage.operator();
const owner = await stage.member(operator, app, "owner");
const [developer, viewer] = [await stage.member(owner, app, "developer"), await stage.member(owner, app, "viewer")];

const CHANGES = [
  "Add endpoint",
  "Send test",
  "Rotate secret",
  "Edit",
  "Pause",
  "Delete",
  "Send missed",
  "Replay failed",
  "Create key",
];

async function offered(page) {
  const buttons = [];
  for (const path of ["/webhooks", `/webhooks/${endpoint}`, "/keys", "/members"]) {
    await page.goto(at(path));
    buttons.push(...(await page.locator(":is(.heading, .subheading) .button:visible").allTextContents()));
  }
  return buttons.filter((name) => name !== "API reference");
}

async function isRefused(page, url, why) {
  assert.equal((await page.goto(url)).status(), 403);
  await sees(page, why);
}

test("an owner changes everything but the application itself", async () => {
  assert.deepEqual(await offered(owner), [...CHANGES, "Invite member"]);
  await isRefused(owner, at("/settings"), "Only the operator");
  await isRefused(owner, `${stage.base}/dashboard/overview`, "Only the operator");
});

test("a developer changes webhooks and keys, and no members", async () => {
  assert.deepEqual(await offered(developer), CHANGES);
  await isRefused(developer, at("/members/invite"), "Only an owner");

  await developer.goto(at("/keys/new"));
  await developer.getByLabel("webhooks:read").check();
  await submit(developer, { name: "Backend" });
  const headers = { "x-partner-key": await developer.locator(".once code").textContent() };
  const status = async () => (await fetch(`${stage.base}/partner/v1/webhook-endpoints`, { headers })).status;
  assert.equal(await status(), 200);
  await press(developer, "I have saved it");
  await confirm(developer, "Revoke");
  await sees(developer, "No keys yet");
  assert.equal(await status(), 401);
});

test("a viewer changes nothing", async () => {
  assert.deepEqual(await offered(viewer), []);
  await isRefused(viewer, at("/webhooks/new"), "owner or developer");
});

test("a form that was open when its role was taken away is refused", async () => {
  await developer.goto(at("/webhooks/new"));
  await owner.goto(at("/members"));
  await press(owner.getByRole("row", { name: "developer@" }), "Edit");
  await owner.getByLabel("Viewer").check();
  await submit(owner);
  await submit(developer, { url: stage.receiver.url });
  await sees(developer, "owner or developer");
});

test("someone who joined by a link changes nothing until they have verified their address", async () => {
  await operator.goto(at("/members/invite"));
  await operator.getByLabel("I will pass on a link").check();
  await submit(operator, { email: "new@example.com" });
  const page = await stage.visitor();
  await page.goto(await operator.locator(".once code").textContent());
  await submit(page, { name: "Newcomer", password: PASSWORD });
  await sees(page, "Verify your address to change webhooks and keys.");
  assert.deepEqual(await offered(page), []);
  await isRefused(page, at("/keys/new"), "Verify your address first.");

  await page.goto((await stage.mail("new@example.com")).link);
  await submit(page);
  assert.deepEqual(await offered(page), CHANGES);
});
