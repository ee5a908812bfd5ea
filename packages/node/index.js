/** @import { KeyObject } from "node:crypto" */
/** @import * as Api from "./types.js" */
/**
 * What a request's headers claim, before any of it is checked. `prefix` is signed before the body.
 * @typedef {{ id: string, time: string, prefix: string, macs: Buffer[], ed25519: Buffer[] }} Claim
 */

import { Buffer } from "node:buffer";
import { createHmac, createPublicKey, createSecretKey, timingSafeEqual, verify } from "node:crypto";
import { types } from "node:util";

// Up to eleven secrets sign at once, an Ed25519 one twice. The limit bounds the work that a stranger can cause.
const MOST_SIGNATURES = 32;
const SECONDS = /^\d{1,15}$/;
// Buffer.from passes over what it can't decode, so text is matched first.
const BASE64 = /^[A-Za-z0-9+/]+={0,2}$/;
const HEX = /^[0-9a-f]{64}$/i;

/** @implements {Api.Refusal} */
export class Refusal extends Error {
  /** @param {Api.Reason} reason @param {string} message */
  constructor(reason, message) {
    super(message);
    this.name = "Refusal";
    this.reason = reason;
  }
}

/** @type {typeof Api.createVerifier} */
export function createVerifier({ profile, secrets, brand = "Zarela", toleranceSeconds = 300 }) {
  if (!["standard", "partner", "document"].includes(profile)) {
    throw new TypeError("profile must be standard, partner or document");
  }
  if (!Array.isArray(secrets) || !secrets.length || !secrets.every((it) => typeof it === "string" && it.trim())) {
    throw new TypeError("secrets must be an array of one or more secrets, and none may be empty");
  }
  const keys = secrets.map((it) => (profile === "standard" ? decode(it.trim()) : createSecretKey(it.trim(), "utf8")));

  return (headers, rawBody, now = Math.floor(Date.now() / 1000)) => {
    const body = types.isArrayBuffer(rawBody) ? new Uint8Array(rawBody) : rawBody;
    if (!types.isUint8Array(body)) {
      throw new TypeError("the body must be the bytes as they came, not text or JSON. In Express, use express.raw()");
    }
    const pairs = Symbol.iterator in headers ? [...headers] : Object.entries(headers);
    const named = new Map(pairs.map(([name, value]) => [name.toLowerCase(), [value].flat()[0] ?? ""]));
    const claim = profile === "partner" ? partnerClaim(named, brand.toLowerCase()) : standardClaim(named);
    // The signature comes first, so that a complaint about the time is always about a genuine request.
    if (!keys.some((key) => signed(key, claim, body))) {
      throw new Refusal("no_matching_signature", "no signature matches: check the secret, and verify the raw body");
    }
    const timestamp = Number(claim.time);
    if (Math.abs(now - timestamp) <= toleranceSeconds) return { id: claim.id, timestamp };
    throw timestamp > now
      ? new Refusal("too_new", `it is dated ${timestamp - now} s ahead: check the clock`)
      : new Refusal("too_old", `it was signed ${now - timestamp} s ago: a replay, or a wrong clock`);
  };
}

/** @param {string} secret @returns {KeyObject} */
function decode(secret) {
  const isPublic = secret.startsWith("whpk_");
  const text = secret.replace(/^wh(sec|pk)_/, "");
  const bytes = Buffer.from(text, "base64");
  if (!BASE64.test(text) || (isPublic ? bytes.length !== 32 : bytes.length === 0)) {
    throw new TypeError("a standard secret is `whsec_` and base64, or an Ed25519 public key that begins `whpk_`");
  }
  if (!isPublic) return createSecretKey(bytes);
  return createPublicKey({ format: "jwk", key: { kty: "OKP", crv: "Ed25519", x: bytes.toString("base64url") } });
}

/** @param {KeyObject} key @param {Claim} claim @param {Uint8Array} body @returns {boolean} */
function signed(key, { prefix, macs, ed25519 }, body) {
  if (key.type === "public") {
    const content = Buffer.concat([Buffer.from(prefix), body]);
    return ed25519.some((signature) => verify(null, content, key, signature));
  }
  const ours = createHmac("sha256", key).update(prefix).update(body).digest();
  return macs.some((theirs) => theirs.length === ours.length && timingSafeEqual(theirs, ours));
}

/** @param {Map<string, string>} headers @returns {Claim} */
function standardClaim(headers) {
  const family = !headers.has("webhook-signature") && headers.has("svix-signature") ? "svix" : "webhook";
  const list = header(headers, `${family}-signature`);
  const id = header(headers, `${family}-id`);
  const time = header(headers, `${family}-timestamp`);
  if (!SECONDS.test(time)) throw malformed(`${family}-timestamp`);
  const entries = list.split(" ").filter((entry) => entry.includes(","));
  if (!entries.length || entries.length > MOST_SIGNATURES) throw malformed(`${family}-signature`);
  /** @param {string} version */
  const decoded = (version) =>
    values(entries, version).flatMap((it) => (BASE64.test(it) ? Buffer.from(it, "base64") : []));
  return { id, time, prefix: `${id}.${time}.`, macs: decoded("v1,"), ed25519: decoded("v1a,") };
}

/** @param {Map<string, string>} headers @param {string} brand @returns {Claim} */
function partnerClaim(headers, brand) {
  // A list and not a map, which would keep only one `v1` and so fail in a rotation.
  const list = header(headers, `${brand}-signature`);
  const entries = list.split(",").map((entry) => entry.trim());
  const id = header(headers, `${brand}-event-id`);
  const [time = "", ...otherTimes] = values(entries, "t=");
  const signatures = values(entries, "v1=");
  if (!SECONDS.test(time) || otherTimes.length || !signatures.length || signatures.length > MOST_SIGNATURES) {
    throw malformed(`${brand}-signature`);
  }
  const macs = signatures.filter((it) => HEX.test(it)).map((it) => Buffer.from(it, "hex"));
  return { id, time, prefix: `${time}.`, macs, ed25519: [] };
}

/** @param {string[]} entries @param {string} label @returns {string[]} */
function values(entries, label) {
  return entries.filter((entry) => entry.startsWith(label)).map((entry) => entry.slice(label.length));
}

/** @param {Map<string, string>} headers @param {string} name @returns {string} */
function header(headers, name) {
  const value = headers.get(name);
  if (!value) throw new Refusal("missing_header", `the ${name} header is missing`);
  if (/[^\t -~]/.test(value)) throw malformed(name);
  return value;
}

/** @param {string} name @returns {Refusal} */
function malformed(name) {
  return new Refusal("malformed_header", `the ${name} header is malformed`);
}
