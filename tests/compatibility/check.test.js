/** The check can fail, and says why. */

import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";

/** Each file's source, and what the check says of it. */
const TOO_NEW = {
  "mask.css": ["a { mask: none }", "css.properties.mask is not in chrome 108"],
  "select.css": ["a { user-select: none }", "user-select is not in safari 16.2"],
  "tick.css": ['a::before { content: "x" / "" }', "content.alt_text is not in safari 16.2"],
  "mix.css": ["a { --ink: color-mix(in srgb, red, blue) }", "color-mix is not in chrome 108"],
  "nested.css": ["a { & b { color: red } }", "nesting is not in safari 16.2"],
  "range.css": ["@media (width > 1px) { a { color: red } }", "range_syntax is not in safari 16.2"],
  "unit.css": ["a { height: 1rlh }", "length.rlh is not in safari 16.2"],
  "sorted.js": ["export const a = [1].toSorted();", "Array.toSorted is not in chrome 108"],
  "group.js": ["export const a = Object.groupBy([], String);", "Object.groupBy is not in safari 16.2"],
  "static.js": ["export const a = AbortSignal.any([]);", "AbortSignal.any_static is not in safari 16.2"],
  "mixin.js": ["export const a = document.body.ariaBrailleLabel;", "Element.ariaBrailleLabel is not in"],
  "global.js": ["requestIdleCallback(() => {});", "requestIdleCallback is not in safari 16.2"],
  "behind.js": ["export const a = /(?<=a)b/;", "lookbehind_assertion is not in safari 16.2"],
  "flag.js": ["export const a = /a/v;", "is not in ES2022"],
  "old-browser.js": ["const a = 1;", "is not in ES5"],
};
const FINE = {
  "prefixed.css": "a { -webkit-user-select: none; user-select: none }",
  "guarded.css": "@supports (height: 1rlh) { a { height: 1rlh } }",
  "own.js": "export const a = { toSorted: () => [1].at(-1) }.toSorted();",
};

const folder = mkdtempSync(join(tmpdir(), "crazy8-compatibility-"));
for (const [name, [source]] of Object.entries(TOO_NEW)) writeFileSync(join(folder, name), source);
for (const [name, source] of Object.entries(FINE)) writeFileSync(join(folder, name), source);
const { status, stderr } = spawnSync(process.execPath, ["tests/compatibility/check.js", folder], {
  encoding: "utf8",
});
rmSync(folder, { recursive: true });

const saidOf = (name) =>
  stderr
    .split("\n")
    .filter((line) => line.startsWith(`${join(folder, name)}:1: `))
    .join();
assert.equal(status, 1);
for (const [name, [, words]] of Object.entries(TOO_NEW))
  assert.ok(saidOf(name).includes(words), `${name} got past the check:\n${stderr}`);
for (const name of Object.keys(FINE)) assert.equal(saidOf(name), "");
