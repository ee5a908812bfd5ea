// The portal inside another site's page, in a browser that blocks third-party cookies.

import assert from "node:assert/strict";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { confirm, eventually, press, sees, serve, setStage } from "./stage.mjs";

function host(request, response) {
  const frames = new URL(request.url, "http://localhost").searchParams.getAll("frame");
  const html = frames.map((url) => `<iframe src="${url}" width="1000" height="700"></iframe>`).join("");
  response.writeHead(200, { "content-type": "text/html" }).end(html);
}

// To a browser, localhost and 127.0.0.1 are two sites.
const [listed, unlisted] = [`http://localhost:${await serve(host)}`, `http://localhost:${await serve(host)}`];
const folder = mkdtempSync(join(tmpdir(), "logo-"));
writeFileSync(join(folder, "logo.svg"), '<svg xmlns="http://www.w3.org/2000/svg" width="77" height="28"/>');
const stage = await setStage({
  RECADO_PORTAL_ORIGINS: `https://app.example.com, ${listed}/`,
  RECADO_BRAND_NAME: "Acme Billing",
  RECADO_BRAND_COLOR: "#0a7d55",
  RECADO_BRAND_LOGO: join(folder, "logo.svg"),
});
rmSync(folder, { recursive: true });
const page = await stage.visitor();

async function portal(name, options = {}) {
  const { id } = await stage.api("POST", "/app", { name });
  return { id, ...(await stage.api("POST", `/auth/app-portal-access/${id}`, options)) };
}

async function embed(origin, ...urls) {
  await page.goto(`${origin}/?${new URLSearchParams(urls.map((url) => ["frame", url]))}`);
  return urls.map((_, index) => page.locator("iframe").nth(index).contentFrame());
}

test("this browser does block an ordinary third-party cookie", async () => {
  const port = await serve((request, response) => {
    if (request.url === "/") response.writeHead(303, { "set-cookie": "a=b; SameSite=None; Secure", location: "/echo" });
    response.end(`cookie: ${request.headers.cookie ?? "blocked"}`);
  });
  const [frame] = await embed(listed, `http://127.0.0.1:${port}/`);
  assert.equal(await frame.locator("body").textContent(), "cookie: blocked");
});

test("a listed origin embeds it, under the operator's name, logo and colour, and it works with no account", async () => {
  const { id, url } = await portal("First customer");
  const [frame] = await embed(listed, `${url}&lang=es`);
  await sees(frame, "Acme Billing");
  assert.equal(await frame.locator(".brand img").evaluate((logo) => logo.naturalWidth), 77);
  assert.equal(
    await frame.locator(".primary").evaluate((it) => getComputedStyle(it).backgroundColor),
    "rgb(10, 125, 85)",
  );
  const sections = await frame.locator(".sections a").allTextContents();
  assert.deepEqual(sections, ["Webhooks", "Eventos", "Catálogo de eventos", "Documentos"]);

  await press(frame, "Agregar endpoint");
  await frame.getByLabel("URL del endpoint").fill(stage.receiver.url);
  await press(frame, "Agregar endpoint");
  await press(frame.locator(".once"), "Copiar");
  await sees(frame, "Copiado");
  await press(frame, "Ya lo guardé");
  await sees(frame, "Aún no hay entregas");
  await stage.api("POST", `/app/${id}/msg`, { eventType: "order.paid", payload: {} });
  await sees(frame, "Entregada");
  await confirm(frame, "Eliminar");
  await sees(frame, "Se eliminó el endpoint.");
  const [latest] = (await stage.api("GET", `/audit?app=${id}`)).data;
  assert.deepEqual([latest.action, latest.actor.type], ["endpoint.deleted", "portal"]);

  await stage.api("POST", `/auth/app/${id}/expire-all`, {});
  await press(frame, "Eventos");
  await sees(frame, "Este enlace al portal ya no funciona.");
});

test("two portals on one page keep apart, and a read-only one offers no change", async () => {
  const portals = [await portal("Writer"), await portal("Reader", { readOnly: true })];
  const [writer, reader] = await embed(listed, ...portals.map(({ url }) => `${url}&lang=en`));
  for (const frame of [writer, reader]) await press(frame, "Documents");
  await sees(writer, "Set callback");
  await sees(reader, "Set a URL and a Master Key");
  await sees(reader, "This portal is read-only.");
  assert.equal(await reader.locator("main .button").count(), 0);
});

test("no other origin can embed it, and none can embed the dashboard", async () => {
  // Elsewhere the browser's complaint would count as a fault.
  page.removeAllListeners("console");
  for (const [origin, url] of [
    [unlisted, (await portal("Another")).url],
    [listed, `${stage.base}/dashboard/sign-in`],
  ]) {
    await embed(origin, url);
    await eventually(() => page.frames()[1].url().startsWith("chrome-error:"));
  }
});
