import assert from "node:assert/strict";
import { test } from "node:test";
import { textOf } from "./blank_page.js";
import { member, play, table } from "./messages.js";

const { StartAgain, whileWatching } = await import("../../games/static/table/latecomers.js");

const CAT = member(3, "Cat", null);
const NEXT_MATCH = "You will be dealt in for the next match.";
const ASK = `${NEXT_MATCH} To play now, ask Ann to start again.`;
const CAN_JOIN = "You can join at the next hand, once Ann says yes.";
const countdown = { target: null, numbers: [8, 7] };

const CASES = [
  ["a match to a target", CAN_JOIN, {}],
  ["a hand before the last", CAN_JOIN, { target: null, hand_limit: 2 }],
  ["Countdown", CAN_JOIN, countdown],
  ["the last hand", ASK, { target: null, hand_limit: 1 }],
  ["a single hand", ASK, { target: null }],
  ["kept hands", ASK, countdown, { rules: { options: { keep_hands: true } } }],
  ["a full table", ASK, {}, { seats: Array(20).fill({}) }],
  ["a rated match", NEXT_MATCH, { rated: true }],
];

for (const [name, words, position, changes] of CASES)
  test(`a latecomer to ${name} is told what to expect`, () => {
    const scene = {
      table: table({ you: 3, members: [...table().members, CAT], rules: { options: {} }, ...changes }),
      play: play({ target: 100, ...position }),
      commands: [{ type: "restart" }],
    };
    assert.equal(textOf(whileWatching(scene, CAT)), words);
    assert.equal(textOf(StartAgain(scene)), words === CAN_JOIN ? "" : "Start again with Cat");
  });
