import assert from "node:assert/strict";
import { createHash } from "node:crypto";
import { test } from "node:test";
import { judge } from "../../games/static/score_sheet/verdict.js";

const secret = "5e".repeat(32);
const commitment = createHash("sha256").update(secret).digest("hex");
const seats = (own, bots = "") => [
  { bot: null, seed: own },
  { bot: "easy", seed: bots },
];
const NOTES = { "match:m1": commitment, [`seed:${commitment}`]: JSON.stringify({ value: "abc" }) };

const CASES = [
  ["agrees", "its own random value is in your seat", {}, NOTES],
  ["disagrees", "the hash that it saw", { secret: "other" }, NOTES],
  ["disagrees", "the record’s own hash", { commitment: "other" }, NOTES],
  ["disagrees", "another match", {}, { ...NOTES, "match:m0": commitment }],
  ["disagrees", "A bot’s seat", { seats: seats("abc", "def") }, NOTES],
  ["disagrees", "a different random value", { seats: seats("def") }, NOTES],
  ["unsure", "came too late", { seats: seats("") }, NOTES],
  ["unsure", "before you had a seat", { seats: [{ bot: null, seed: "", first_hand: 3 }] }, {}],
  ["unsure", "no note of this hash", {}, {}],
];

for (const [kind, reason, changes, notes] of CASES)
  test(`${kind}: ${reason}`, () => {
    const storage = Object.create({ getItem: (key) => notes[key] ?? null });
    Object.defineProperty(globalThis, "localStorage", {
      value: Object.assign(storage, notes),
      configurable: true,
    });
    const verdict = judge({ secret, commitment, seats: seats("abc"), ...changes }, "m1", 0);
    assert.equal(verdict.kind, kind);
    assert.ok(verdict.detail.includes(reason), verdict.detail);
  });
