import { createHmac, timingSafeEqual } from "node:crypto";

/**
 * @param {Buffer} rawBody
 * @param {import("node:http").IncomingHttpHeaders} headers
 * @param {string} secret
 */
export function verify(rawBody, headers, secret) {
  const sentAt = headers["webhook-timestamp"];
  if (!(Math.abs(Date.now() / 1000 - Number(sentAt)) <= 300)) return false;

  const key = Buffer.from(secret.replace(/^whsec_/, ""), "base64");
  const mac = createHmac("sha256", key).update(`${headers["webhook-id"]}.${sentAt}.`);
  const expected = Buffer.from(`v1,${mac.update(rawBody).digest("base64")}`);
  return String(headers["webhook-signature"])
    .split(" ")
    .map((part) => Buffer.from(part))
    .some((given) => given.length === expected.length && timingSafeEqual(given, expected));
}
