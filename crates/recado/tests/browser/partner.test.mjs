// The partner guide's whole path through the dashboard, in Spanish, from the invitation to the endpoint's deletion.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { test } from "node:test";
import { PASSWORD, confirm, eventually, press, sees, setStage, submit } from "./stage.mjs";

const ACCOUNT = "7b0c2f6e-5d1a-4c3b-9e8f-0a1b2c3d4e5f";
const EMAIL = "erp@example.com";

const stage = await setStage({ RECADO_HEADER_BRAND: "Acme" });
const { receiver } = stage;
const operator = await stage.operator();
const page = await stage.visitor({
  locale: "es-DO",
  timezoneId: "America/Santo_Domingo",
  permissions: ["clipboard-read", "clipboard-write"],
});
const { id: app } = await stage.api("POST", "/app", { name: "ERP del Caribe" });
await stage.api("PUT", `/app/${app}/fiscal-account/${ACCOUNT}`, {
  externalTenantId: "t-1",
  name: "Ferretería de Ejemplo",
});

let secret,
  verifiers,
  certificates = 0;

function reportCertificate() {
  const fact = { fact: "certificate", id: `c-${++certificates}`, notAfter: "2099-01-01T00:00:00Z" };
  return stage.api("POST", `/app/${app}/fiscal-account/${ACCOUNT}/fact`, {
    ...fact,
    environment: "ecf",
    occurredAt: new Date(),
  });
}

async function copy(scope) {
  await press(scope, "Copiar");
  await sees(scope, "Copiado");
  return page.evaluate(() => navigator.clipboard.readText());
}

async function copyVerifiers() {
  const node = await copy(page.locator("details", { hasText: "Node.js" }));
  await page.getByText("Python").click();
  return { node, python: await copy(page.locator("details", { hasText: "Python" })) };
}

/** What the two pasted verifiers say of a request. */
async function verdicts({ node, python }, { body, headers }, secret) {
  const { verify } = await import(`data:text/javascript,${encodeURIComponent(node)}`);
  const call = "import json, sys\nprint(verify(sys.stdin.buffer.read(), json.loads(sys.argv[1]), sys.argv[2]))";
  const said = execFileSync("python3", ["-c", `${python}\n${call}`, JSON.stringify(headers), secret], { input: body });
  return [verify(body, headers, secret), said.toString().trim() === "True"];
}

const nextRequest = () => eventually(() => receiver.requests.shift());
const listed = (text) => page.locator(".deliveries li", { hasText: text });

test("an invitation by mail, in Spanish, makes a verified owner", async () => {
  await operator.goto(`${stage.base}/dashboard/apps/${app}/members`);
  await press(operator, "Invite member");
  await operator.getByLabel("Language of the invitation").selectOption("Español");
  await submit(operator, { email: ` ${EMAIL.toUpperCase()}` });
  const mail = await stage.mail(EMAIL);
  assert.equal(mail.subject, "Te invitaron a ERP del Caribe");

  await page.goto(mail.link);
  await submit(page, { name: "Equipo ERP", password: "corta" });
  await sees(page, "Usa de 10 a 256 caracteres.");
  assert.equal(await page.getByLabel("Tu nombre").inputValue(), "Equipo ERP");
  await submit(page, { password: PASSWORD });
  await sees(page, "Aún no hay endpoints");
});

test("Desarrolladores → Webhooks → Agregar endpoint keeps what was typed, and shows the secret once", async () => {
  await press(page.getByRole("list", { name: "Desarrolladores" }), "Webhooks");
  await press(page, "Agregar endpoint");
  await page.getByLabel("Solo los que elija").check();
  await page.getByLabel("certificate.validated").check();
  await submit(page, { url: "erp.example.com/webhooks", description: "ERP producción" });
  await sees(page, "La URL debe empezar con https://.");
  assert.ok(await page.getByLabel("certificate.validated").isChecked());

  await submit(page, { url: ` ${receiver.url}/erp ` });
  secret = await copy(page.locator(".once"));
  verifiers = await copyVerifiers();
  assert.match(secret, /^whsec_/);
  await page.reload();
  await sees(page, "Aún no hay entregas");
  assert.ok(!(await page.content()).includes(secret));
  const { data } = await stage.api("GET", `/app/${app}/endpoint`);
  const made = data.map(({ profile, eventTypes, description }) => [profile, eventTypes, description]);
  assert.deepEqual(made, [["partner", ["certificate.validated"], "ERP producción"]]);
});

test("a test for a chosen account and environment arrives, and the pasted verifiers accept it", async () => {
  await press(page, "Enviar prueba");
  await page.getByLabel("Cuenta fiscal").selectOption("Ferretería de Ejemplo · t-1");
  await page.getByLabel("TesteCF").check();
  await submit(page);
  const request = await nextRequest();
  const { type, fiscalAccountId, environment, createdAt } = JSON.parse(request.body);
  assert.deepEqual([type, fiscalAccountId, environment], ["webhook.test", ACCOUNT, "testecf"]);
  assert.deepEqual(await verdicts(verifiers, request, secret), [true, true]);
  assert.deepEqual(await verdicts(verifiers, { ...request, body: Buffer.from("{}") }, secret), [false, false]);

  await listed("Entregada").waitFor();
  const hour = (new Date(createdAt).getUTCHours() + 24 - 4) % 12 || 12;
  assert.match(await listed("Entregada").locator("time").textContent(), new RegExp(`\\b${hour}:\\d\\d:`));
});

test("a failure appears by itself, with its reason, reply and payload, and can be replayed", async () => {
  Object.assign(receiver, { status: 404, body: "ruta desconocida" });
  await reportCertificate();
  const first = await nextRequest();
  await listed("El receptor respondió 404").getByRole("link").click();
  const panel = page.getByRole("region", { name: "certificate.validated" });
  await sees(panel, "Comprueba que la ruta de la URL sea correcta");
  await panel.getByText("Intento 1").click();
  await sees(panel, "ruta desconocida");
  assert.deepEqual(JSON.parse(await panel.locator("pre").last().textContent()), JSON.parse(first.body));

  receiver.status = 200;
  await press(panel, "Reenviar");
  assert.equal((await nextRequest()).headers["acme-event-id"], first.headers["acme-event-id"]);
  await sees(panel, "Intento 2 · reenvío");
});

test("the filter lives in the URL, and all that failed can be replayed", async () => {
  receiver.status = 400;
  for (const report of [reportCertificate, reportCertificate]) await report().then(nextRequest);
  await press(page, "Fallidas");
  await page.waitForURL(/status=failed/);
  await page.reload();
  await eventually(async () => (await listed("").count()) === 2);

  receiver.status = 200;
  await press(page, "Reenviar fallidas");
  await submit(page);
  await nextRequest().then(nextRequest);
  await eventually(async () => (await listed("Entregada").count()) === 4);
});

test("deliveries wait through a pause, and go to the edited URL", async () => {
  await press(page, "Pausar");
  await sees(page, "Este endpoint está en pausa");
  await reportCertificate();
  await listed("Pendiente").waitFor();
  await press(page, "Editar");
  await page.getByLabel("Todos los eventos").check();
  await submit(page, { url: `${receiver.url}/nuevo` });
  await sees(page, "Todos los eventos fiscales");
  await press(page, "Reactivar");
  assert.equal((await nextRequest()).path, "/nuevo");
});

test("after a rotation both secrets sign, and another rotation must wait", async () => {
  await press(page, "Rotar secreto");
  await submit(page);
  const rotated = await copy(page.locator(".once"));
  assert.notEqual(rotated, secret);
  const request = await reportCertificate().then(nextRequest);
  for (const either of [secret, rotated]) assert.deepEqual(await verdicts(verifiers, request, either), [true, true]);

  await press(page, "Ya lo guardé");
  await press(page, "Rotar secreto");
  await submit(page);
  await sees(page, "Un secreto anterior todavía firma");
  await press(page, "Cancelar");
});

test("deleting asks first, and the audit log has every change under the person", async () => {
  await press(page, "Eliminar");
  await page.keyboard.press("Escape");
  await confirm(page, "Eliminar");
  await sees(page, "Aún no hay endpoints");
  await press(page, "Auditoría");
  await sees(page, "Endpoint eliminado");
  const changes = await page
    .locator("tbody tr", { has: page.getByRole("cell", { name: new RegExp(`^${EMAIL}$`) }) })
    .locator("b")
    .allTextContents();
  assert.deepEqual(changes.reverse(), [
    "Invitación aceptada",
    "Endpoint agregado",
    "Entrega reenviada",
    "Entregas reenviadas",
    ...Array(3).fill("Endpoint modificado"),
    "Secreto rotado",
    "Endpoint eliminado",
  ]);
});

test("by keyboard alone, a standard endpoint is added, whose verifiers accept its test", async () => {
  await stage.api("PATCH", `/app/${app}`, { defaultProfile: "standard" });
  await page.goto(`${stage.base}/dashboard/apps/${app}/webhooks`);
  for (const key of ["Tab", "Enter", "Tab", "Enter"]) await page.keyboard.press(key);
  await page.waitForURL(/new$/);
  for (const key of ["Tab", "Enter", "Tab", "Tab"]) await page.keyboard.press(key);
  await page.keyboard.type(`${receiver.url}\n`);
  const [secret, verifiers] = [await copy(page.locator(".once")), await copyVerifiers()];

  await press(page, "Ya lo guardé");
  await press(page, "Enviar prueba");
  await submit(page);
  const request = await nextRequest();
  assert.deepEqual(await verdicts(verifiers, request, secret), [true, true]);
  assert.deepEqual(await verdicts(verifiers, { ...request, body: Buffer.from("{}") }, secret), [false, false]);
});

test("a forgotten password is reset by mail", async () => {
  await press(page, "Salir");
  await press(page, "¿Olvidaste tu contraseña?");
  await submit(page, { email: EMAIL });
  const mail = await stage.mail(EMAIL);
  assert.equal(mail.subject, "Restablece tu contraseña");
  await page.goto(mail.link);
  await submit(page, { password: "otra frase bastante larga" });
  await sees(page, "Tu contraseña se cambió.");
  await page.goto(mail.link);
  await sees(page, "Este enlace venció o ya se usó.");
});
