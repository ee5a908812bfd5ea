// Every page, with markup in every field: wide, light and in Spanish, then narrow, dark and in English.
// With SCREENSHOTS set to a folder, it also saves a picture of each.

import assert from "node:assert/strict";
import { test } from "node:test";
import axe from "axe-core";
import { PASSWORD, eventually, setStage, submit } from "./stage.mjs";

const MARKUP = `"'></textarea><img src=x onerror=alert(1) data-injected>&amp;`;
const ACCOUNT = "7b0c2f6e-5d1a-4c3b-9e8f-0a1b2c3d4e5f";
const LOOKS = [
  { lang: "es", colorScheme: "light", viewport: { width: 1280, height: 800 } },
  { lang: "en", colorScheme: "dark", viewport: { width: 360, height: 740 } },
];

const stage = await setStage({ RECADO_BRAND_NAME: MARKUP });
const { api, receiver } = stage;
const stranger = await stage.visitor();

async function inspect(page, name, { lang, viewport }) {
  if (process.env.SCREENSHOTS) {
    await page.screenshot({ path: `${process.env.SCREENSHOTS}/${viewport.width}-${name}.png`, fullPage: true });
  }
  const seen = await page.evaluate(() => ({
    lang: document.documentElement.lang,
    injected: document.querySelectorAll("[data-injected]").length,
    overflow: document.documentElement.scrollWidth - document.documentElement.clientWidth,
  }));
  assert.deepEqual(seen, { lang, injected: 0, overflow: 0 }, name);
  await page.evaluate(axe.source);
  const { violations } = await page.evaluate(() => globalThis.axe.run({ resultTypes: ["violations"], preload: false }));
  const serious = violations.filter(({ impact }) => ["serious", "critical"].includes(impact));
  assert.deepEqual(
    serious.flatMap(({ id, nodes }) => nodes.map((node) => `${id}: ${node.html}`)),
    [],
    name,
  );
}

/** Each stop is a name, a path, whether the markup must show there, and what to send in its form first. */
async function tour(t, page, stops) {
  for (const look of LOOKS) {
    await page.setViewportSize(look.viewport);
    await page.emulateMedia({ colorScheme: look.colorScheme });
    for (const [name, path, echoes, fields] of stops) {
      await t.test(`${name}, ${look.viewport.width} wide`, async () => {
        const url = new URL(path, stage.base);
        url.searchParams.set("lang", look.lang);
        assert.equal((await page.goto(url.href)).status(), name === "missing" ? 404 : 200);
        if (fields) await submit(page, fields);
        const read = (main) =>
          [main, ...main.querySelectorAll("input, textarea")].map((it) => it.value ?? it.textContent).join();
        if (echoes) assert.ok((await page.locator("main").evaluate(read)).includes(MARKUP));
        await inspect(page, name, look);
      });
    }
  }
}

test("the pages of those who are not signed in", (t) =>
  tour(t, stranger, [
    ["first-run", stage.firstRunLink],
    ["sign-in", "/dashboard/sign-in", true, { email: MARKUP, password: MARKUP }],
    ["forgot", "/dashboard/forgot"],
    ["recover", "/dashboard/recover"],
    ["missing", "/dashboard/nothing"],
  ]));

test("the pages of operators, members and the portal", async (t) => {
  const page = await stage.operator(MARKUP, { userAgent: MARKUP });
  const fill = (path, fields) => page.goto(`${stage.base}${path}`).then(() => submit(page, fields));
  await fill("/dashboard/apps/new", { name: MARKUP });
  const [{ id: app }] = (await api("GET", "/app")).data;
  const at = `/dashboard/apps/${app}`;
  const schemas = JSON.stringify({ examples: [{ [MARKUP]: MARKUP }] });
  await fill("/dashboard/event-types/new", { name: "order.paid", description: MARKUP, schemas });
  await fill(`${at}/webhooks/new`, { url: `${receiver.url}/status/500/${MARKUP}`, description: MARKUP });
  const [{ id: endpoint }] = (await api("GET", `/app/${app}/endpoint`)).data;
  await fill(`${at}/documents/callback`, { url: receiver.url, masterKey: MARKUP });
  await api("PUT", `/app/${app}/document/${ACCOUNT}`, { status: "Error", statusMessage: MARKUP });
  await api("POST", `/app/${app}/key`, { name: MARKUP, scopes: ["webhooks:read", "documents:read"] });
  await api("POST", "/key", { name: MARKUP, scopes: ["publish"] });
  await api("PUT", `/app/${app}/fiscal-account/${ACCOUNT}`, { externalTenantId: MARKUP, name: MARKUP });
  const partner = await api("POST", `/app/${app}/endpoint`, { url: receiver.url, profile: "partner" });
  receiver.body = MARKUP;
  const message = await api("POST", `/app/${app}/msg`, {
    eventType: "order.paid",
    eventId: "e-1",
    payload: { [MARKUP]: [MARKUP, 1] },
  });
  await (await stage.member(page, app, "viewer", MARKUP)).close();
  await fill(`${at}/members/invite`, { email: "o'brien&co@example.com" });
  const invitation = await stage.mail("o'brien&co@example.com");
  const person = (await page.getAttribute("a[href*='/members/person_']", "href")).split("/").pop();
  await stranger.goto(`${stage.base}/dashboard/forgot`).then(() => submit(stranger, { email: "viewer@example.com" }));
  const reset = await stage.mail("viewer@example.com");
  const portal = await api("POST", `/auth/app-portal-access/${app}`, { sessionId: MARKUP });
  await eventually(async () =>
    (await (await page.request.get(`${stage.base}/dashboard/overview`)).text()).includes(endpoint),
  );

  await tour(t, page, [
    ["overview", "/dashboard/overview", true],
    ["applications", "/dashboard/apps", true],
    ["application-new", "/dashboard/apps/new", true, { name: MARKUP, uid: MARKUP, throttleRate: MARKUP }],
    ["search", `/dashboard/search?${new URLSearchParams({ q: MARKUP })}`, true],
    ["event-types", "/dashboard/event-types", true],
    ["event-type", "/dashboard/event-types/edit?name=order.paid", true, { schemas: MARKUP }],
    ["operator-keys", "/dashboard/keys", true],
    ["operator-key-new", "/dashboard/keys/new", true, { name: MARKUP }],
    ["people", "/dashboard/people", true],
    ["person", `/dashboard/people/${person}`, true],
    ["operator-invite", "/dashboard/people/invite", true, { email: MARKUP }],
    ["reference", "/dashboard/reference"],
    ["account", "/dashboard/account", true],
    ["password", "/dashboard/account/password", false, { current: MARKUP, password: PASSWORD }],
    ["webhooks", `${at}/webhooks`, true],
    ["endpoint", `${at}/webhooks/${endpoint}`, true],
    ["endpoint-empty", `${at}/webhooks/${partner.id}`],
    ["endpoint-new", `${at}/webhooks/new`, true, { url: MARKUP, description: MARKUP }],
    ["endpoint-edit", `${at}/webhooks/${endpoint}/edit`, true],
    ["test", `${at}/webhooks/${partner.id}/test`, true],
    ["rotate", `${at}/webhooks/${endpoint}/rotate`],
    ["secret", `${at}/webhooks/${endpoint}/rotate`, false, {}],
    ["replay-failed", `${at}/webhooks/${endpoint}/replay-failed`],
    ["events", `${at}/events`],
    ["event", `${at}/events/${message.id}`, true],
    ["catalogue", `${at}/catalogue`, true],
    ["documents", `${at}/documents`, true],
    ["callback", `${at}/documents/callback`, true, { url: MARKUP, masterKey: MARKUP }],
    ["keys", `${at}/keys`, true],
    ["members", `${at}/members`, true],
    ["member", `${at}/members/${person}`, true],
    ["invite", `${at}/members/invite`],
    ["audit", "/dashboard/audit", true],
    ["settings", `${at}/settings`, true],
  ]);
  await tour(t, stranger, [
    ["invitation", invitation.link, true, { name: MARKUP, password: "" }],
    ["reset", reset.link],
    ["portal", portal.url, true],
  ]);
});
