import "./blank_page.js";
import assert from "node:assert/strict";
import { test } from "node:test";
import { progress } from "../../games/static/live/scores.js";

const RACES = [
  ["to a target, and no further", { target: 200, totals: [0, 50, 230] }, [0, 0.25, 1]],
  ["down to 0 in Countdown", { numbers: [8, 2, 0] }, [0, 0.75, 1]],
  ["beside the highest total, over so many hands", { hand_limit: 5, totals: [20, 80] }, [0.25, 1]],
  ["from the start, before anyone has scored", { hand_limit: 5, totals: [0, 0] }, [0, 0]],
  ["nowhere in a single hand", { target: null, hand_limit: null, totals: [0, 0] }, null],
];
for (const [name, play, ways] of RACES)
  test(`the race runs ${name}`, () => assert.deepEqual(progress(play), ways));
