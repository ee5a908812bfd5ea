// A real SMTP server that keeps what it is sent. Run by itself, it prints each mail as a line of JSON.

import { once } from "node:events";
import { text } from "node:stream/consumers";
import { fileURLToPath } from "node:url";
import { SMTPServer } from "smtp-server";

export const CREDENTIALS = "recado:p%40ss";

function decode(encoded, isBase64) {
  if (isBase64) return Buffer.from(encoded, "base64").toString();
  const bytes = encoded
    .replaceAll("=\r\n", "")
    .replace(/=([0-9A-F]{2})/g, (_, hex) => String.fromCharCode(parseInt(hex, 16)));
  return Buffer.from(bytes, "latin1").toString();
}

function parse(raw) {
  const split = raw.indexOf("\r\n\r\n");
  const [head, body] = [raw.slice(0, split).replace(/\r\n\s/g, " "), raw.slice(split + 4)];
  const header = (name) => head.match(new RegExp(`^${name}: (.*)`, "im"))?.[1];
  const encoding = header("content-transfer-encoding");
  return {
    from: header("from"),
    subject: header("subject")
      .replace(/\?= =\?/g, "?==?")
      .replace(/=\?utf-8\?b\?(.*?)\?=/g, (_, word) => decode(word, true)),
    text: encoding === "7bit" ? body : decode(body, encoding === "base64"),
  };
}

export async function startMailServer(port, onMail, tls = { disabledCommands: ["STARTTLS"], allowInsecureAuth: true }) {
  const server = new SMTPServer({
    ...tls,
    disableReverseLookup: true,
    closeTimeout: 1,
    onAuth({ username, password }, _session, done) {
      const isRight = `${username}:${encodeURIComponent(password)}` === CREDENTIALS;
      if (!isRight) console.log("wrong password");
      done(isRight ? null : new Error("Wrong password"), { user: username });
    },
    async onData(stream, { envelope, secure, hostNameAppearsAs: greeting }, done) {
      const to = envelope.rcptTo.map(({ address }) => address).join();
      onMail({ to, secure, greeting, ...parse(await text(stream)) });
      done();
    },
  });
  // A client may hang up at any point, as one does that distrusts the certificate.
  server.on("error", () => {});
  await once(server.listen(port, "127.0.0.1"), "listening");
  return server;
}

if (process.argv[1] === fileURLToPath(import.meta.url)) {
  const { PORT, KEY: key, CERTIFICATE: cert } = process.env;
  await startMailServer(Number(PORT), (mail) => console.log(JSON.stringify(mail)), key && { key, cert });
  console.log(`listening on http://127.0.0.1:${PORT}`);
}
