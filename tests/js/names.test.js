import "./blank_page.js";
import assert from "node:assert/strict";
import { test } from "node:test";
import { splitName } from "../../games/static/felt/names.js";

const SPLITS = [
  ["Grandma Josephine", "Grandma Joanna", "Grandma", " Josephine"],
  ["Grandma Rose", "Grandpa Rose", "Grand", "ma Rose"],
  ["Christopher", "Christina", "Christ", "opher"],
  ["Bartholomew (2)", "Ann", "Bartholomew", " (2)"],
  ["Bartholomew", "Bartholomew (2)", "", "Bartholomew"],
  ["Bartholomew", "Barbara", "", "Bartholomew"],
  ["عبدالله", "عبدالرحمن", "", "عبدالله"],
  ["Anna😀", "Anna😁", "", "Anna😀"],
];
for (const [name, other, ...parts] of SPLITS)
  test(`${name} beside ${other}`, () => assert.deepEqual(splitName(name, [name, other]), parts));
