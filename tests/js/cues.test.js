import assert from "node:assert/strict";
import { test } from "node:test";
import { cues } from "../../games/static/table/cues.js";

const PLAYED = { kind: "play", seat: 0 };
const heard = (events, after = {}) => cues(events, { phase: "hand", owed: 0, counts: [4, 1], ...after });

test("a skip, a reverse, a debt and a last card each add their own sound to the card's", () => {
  assert.deepEqual(heard([PLAYED]), ["card"]);
  assert.deepEqual(heard([PLAYED, { kind: "skip", seat: 1 }]), ["card", "skip"]);
  assert.deepEqual(heard([PLAYED, { kind: "reverse", seat: 0 }]), ["card", "reverse"]);
  assert.deepEqual(heard([PLAYED], { owed: 2 }), ["card", "debt"]);
  assert.deepEqual(heard([PLAYED], { counts: [1, 4] }), ["card", "lastCard"]);
});

test("the end of a match sounds unlike the end of a hand", () => {
  assert.deepEqual(heard([{ kind: "out", seat: 0 }], { phase: "count" }), ["out"]);
  assert.deepEqual(heard([{ kind: "out", seat: 0 }], { phase: "over" }), ["win"]);
});

test("several cards drawn sound unlike one, and no sound is made twice at once", () => {
  const drew = { kind: "draw", seat: 0, count: 1 };
  assert.deepEqual(heard([drew, drew, { kind: "pass", seat: 0 }]), ["draw"]);
  assert.deepEqual(heard([{ kind: "debt", seat: 0, count: 4 }]), ["drawMany"]);
});
