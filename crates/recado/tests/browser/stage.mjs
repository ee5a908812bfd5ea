// What a browser test stands on: the real binary, a mail server, a receiver and Chromium, all on loopback.

import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { buffer } from "node:stream/consumers";
import { after } from "node:test";
import { setTimeout as pause } from "node:timers/promises";
import { chromium } from "playwright-core";
import { CREDENTIALS, startMailServer } from "./mail-server.mjs";

export const PASSWORD = "cuatro palabras bastante largas";
const ADMIN_TOKEN = "admin-token-for-tests";
const PATIENCE_MS = 40_000;
const CHROMIUM_FLAGS = [
  "--disable-gpu",
  "--disable-quic",
  "--no-first-run",
  "--disable-background-networking",
  "--disable-component-update",
  "--disable-sync",
  "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE localhost, EXCLUDE 127.0.0.1",
  "--test-third-party-cookie-phaseout",
];

/** Calls `probe` until it returns something. */
export async function eventually(probe) {
  for (const deadline = Date.now() + PATIENCE_MS; Date.now() < deadline; await pause(25)) {
    const found = await probe();
    if (found) return found;
  }
  assert.fail(`gave up waiting for ${probe}`);
}

/** Returns the port. */
export async function serve(handler) {
  const server = createServer(handler).unref();
  await once(server.listen(0, "127.0.0.1"), "listening");
  return server.address().port;
}

async function freePort() {
  const server = createServer();
  await once(server.listen(0, "127.0.0.1"), "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

async function startReceiver() {
  const receiver = { requests: [], status: 200, body: "" };
  const port = await serve(async (request, response) => {
    receiver.requests.push({ path: request.url, headers: request.headers, body: await buffer(request) });
    const status = Number(request.url.match(/\/status\/(\d+)/)?.[1] ?? receiver.status);
    response.writeHead(status, { "content-type": "text/html" }).end(receiver.body);
  });
  return Object.assign(receiver, { url: `http://127.0.0.1:${port}` });
}

export async function setStage(settings = {}) {
  const [folder, base, mails] = [mkdtempSync(join(tmpdir(), "recado-")), `http://127.0.0.1:${await freePort()}`, []];
  const smtp = await startMailServer(0, (mail) => mails.push(mail));
  const env = {
    RECADO_LISTEN: new URL(base).host,
    RECADO_PUBLIC_URL: base,
    RECADO_DATA: join(folder, "data"),
    RECADO_ADMIN_TOKEN: ADMIN_TOKEN,
    RECADO_ALLOW_DESTINATIONS: "127.0.0.0/8",
    RECADO_SMTP_URL: `smtp://${CREDENTIALS}@127.0.0.1:${smtp.server.address().port}`,
    RECADO_LOG: "warn",
    ...settings,
  };
  const server = spawn(process.env.RECADO_BINARY ?? "target/debug/recado", ["serve"], {
    env,
    stdio: ["ignore", "pipe", "inherit"],
  });
  process.on("exit", () => server.kill());
  const [firstLine] = await once(createInterface(server.stdout), "line");
  const executablePath = process.env.CHROMIUM ?? execFileSync("sh", ["-c", "command -v chromium"]).toString().trim();
  const browser = await chromium.launch({ executablePath, args: CHROMIUM_FLAGS });
  const faults = [];
  after(async () => {
    await browser.close();
    server.kill();
    await once(server, "exit");
    smtp.close();
    rmSync(folder, { recursive: true });
    assert.deepEqual(faults, [], "no page may throw, break its security policy, open a dialog or load from elsewhere");
  });

  const stage = {
    base,
    folder,
    firstRunLink: firstLine.match(/http\S+/)[0],
    receiver: await startReceiver(),

    async api(method, path, body) {
      const headers = { authorization: `Bearer ${ADMIN_TOKEN}` };
      const response = await fetch(`${base}/api/v1${path}`, { method, headers, body: JSON.stringify(body) });
      const answer = await response.text();
      assert.ok(response.ok, `${method} ${path} answered ${answer}`);
      return answer && JSON.parse(answer);
    },

    /** A browser of someone's own, with no cookies yet. */
    async visitor(options = {}) {
      const page = await (await browser.newContext({ locale: "en-GB", ...options })).newPage();
      page.setDefaultTimeout(PATIENCE_MS);
      page.on("pageerror", (error) => faults.push(error.message));
      page.on("dialog", (dialog) => faults.push(dialog.message()) && dialog.dismiss());
      page.on("console", (line) => line.text().includes("Content Security Policy") && faults.push(line.text()));
      page.on("request", (it) => /^http:\/\/(127\.0\.0\.1|localhost):/.test(it.url()) || faults.push(it.url()));
      return page;
    },

    /** Takes the next mail to this address out of its box. */
    async mail(to) {
      const mail = await eventually(() => mails.find((mail) => mail.to === to));
      mails.splice(mails.indexOf(mail), 1);
      return { ...mail, link: mail.text.match(/^http\S+dashboard\S+/m)[0] };
    },

    async operator(name = "Operations", options = {}) {
      const page = await stage.visitor(options);
      await page.goto(stage.firstRunLink);
      await submit(page, { email: "ops@example.com", name, password: PASSWORD });
      return page;
    },

    /** Has `inviter` invite someone by mail, and returns their browser once they have joined. */
    async member(inviter, app, role, name = role) {
      const email = `${role}@example.com`;
      await inviter.goto(`${base}/dashboard/apps/${app}/members/invite`);
      await inviter.check(`[name=role][value=${role}]`);
      await submit(inviter, { email });
      const page = await stage.visitor();
      await page.goto((await stage.mail(email)).link);
      await submit(page, { name, password: PASSWORD });
      return page;
    },
  };
  return stage;
}

/** Fills the page's form in by its fields' names, sends it, and waits for the answer. */
export async function submit(page, fields = {}) {
  await page.waitForLoadState();
  for (const [name, value] of Object.entries(fields)) await page.fill(`.form [name=${name}]`, value);
  await Promise.all([page.waitForEvent("load"), page.click(".form .primary")]);
}

/** Clicks the link or button with this name, once its page has its script. */
export async function press(scope, name) {
  const named = (role) => scope.getByRole(role, { name, exact: true });
  const target = named("link").or(named("button")).first();
  await eventually(() => target.evaluate(() => document.readyState === "complete"));
  await target.click();
}

export function sees(scope, text) {
  return scope.getByText(text).filter({ visible: true }).first().waitFor();
}

export async function confirm(scope, name) {
  await press(scope, name);
  await press(scope.getByRole("dialog"), name);
}
