import "./blank_page.js";
import assert from "node:assert/strict";
import { test } from "node:test";
import { cardLabel, faceOf, sortedPlaces } from "../../games/static/cards/cards.js";

for (const [card, power, label] of [
  ["7H", undefined, "7 of hearts"],
  ["7H", "again", "7 of hearts, play again"],
  ["8S", "skip", "8 of spades, skip"],
  ["AD", "reverse", "ace of diamonds, reverse"],
  ["JH", "cancel", "jack of hearts, cancel what is owed"],
  ["XX", "draw 10", "Joker, draw 10"],
])
  test(label, () => assert.equal(cardLabel(card, power), label));

test("jokers are sorted last", () => {
  const hand = ["XX", "KD", "AS"];
  for (const sort of ["suit", "rank"]) assert.deepEqual(sortedPlaces(hand, sort), [2, 1, 0]);
});

test("a card on the table has its power, and is marked wild only if it is for everyone", () => {
  const table = { rules: { powers: { JS: "skip" } } };
  const face = (play) => faceOf({ table, play: { wild: "J", ...play } }, "JS");
  assert.deepEqual(face({}), { card: "JS", power: "skip", wild: true });
  assert.deepEqual([face({ wild: "8" }).wild, face({ numbers: [8, 7] }).wild], [false, false]);
});
