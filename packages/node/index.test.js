import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";

import { Refusal, createVerifier } from "./index.js";

const vectors = JSON.parse(readFileSync(new URL("../../crates/signature/vectors.json", import.meta.url), "utf8"));
const VERIFIED = { id: "msg_1", timestamp: 1_800_000_000 };

for (const vector of vectors) {
  test(vector.name, () => {
    const run = () => createVerifier(vector)(vector.headers, Buffer.from(vector.body), vector.now);
    if (vector.outcome === "verified") assert.deepEqual(run(), VERIFIED);
    else if (vector.outcome === "bad_secret") assert.throws(() => createVerifier(vector), TypeError);
    else assert.throws(run, (error) => error instanceof Refusal && error.reason === vector.outcome);
  });
}

const [good] = vectors;

test("a request of the Fetch API verifies", async () => {
  const request = new Request("http://localhost/", { method: "POST", headers: good.headers, body: good.body });
  assert.deepEqual(createVerifier(good)(request.headers, await request.arrayBuffer(), good.now), VERIFIED);
});

test("a parsed body is a mistake that is named", () => {
  assert.throws(() => createVerifier(good)(good.headers, JSON.parse(good.body), good.now), /express\.raw/);
});

test("a secret from a variable that is not set is refused", () => {
  assert.throws(() => createVerifier({ profile: "partner", secrets: [undefined] }), /none may be empty/);
});

test("a tolerance that is no number accepts nothing", () => {
  const verify = createVerifier({ ...good, toleranceSeconds: NaN });
  assert.throws(() => verify(good.headers, Buffer.from(good.body), good.now), Refusal);
});
