import { createHmac, timingSafeEqual } from "node:crypto";

/**
 * @param {Buffer} rawBody
 * @param {import("node:http").IncomingHttpHeaders} headers
 * @param {string} secret
 */
export function verify(rawBody, headers, secret) {
  const parts = String(headers["zarela-signature"]).split(",");
  const sentAt = parts.find((part) => part.startsWith("t="))?.slice(2);
  if (!(Math.abs(Date.now() / 1000 - Number(sentAt)) <= 300)) return false;

  const mac = createHmac("sha256", secret).update(`${sentAt}.`).update(rawBody);
  const expected = Buffer.from(`v1=${mac.digest("hex")}`);
  return parts
    .map((part) => Buffer.from(part))
    .some((given) => given.length === expected.length && timingSafeEqual(given, expected));
}
