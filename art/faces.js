/** Writes the players' and the bots' faces to accounts/static/faces/. `make vendor` runs it. */

import { writeFileSync } from "node:fs";
import * as bottts from "@dicebear/bottts";
import { createAvatar } from "@dicebear/core";
import emoji from "@iconify-json/fluent-emoji-flat/icons.json" with { type: "json" };

const BACKGROUNDS = {
  sky: "#bfe3f7",
  mint: "#bfebd2",
  lemon: "#fbeaa6",
  peach: "#ffd6b8",
  rose: "#fbcfdc",
  lilac: "#dbd0f7",
  stone: "#d5dad6",
  // Only bots have a dark one, so that they stand out from people even when tiny.
  slate: "#27374a",
};

// Each face of accounts/faces.py: its background, and its emoji if that has another name.
const PEOPLE = {
  fox: ["sky"],
  owl: ["lemon"],
  panda: ["mint"],
  koala: ["rose"],
  tiger: ["lilac", "tiger-face"],
  lion: ["mint"],
  bear: ["sky"],
  rabbit: ["lilac", "rabbit-face"],
  cat: ["rose", "cat-face"],
  dog: ["mint", "dog-face"],
  frog: ["lemon"],
  hamster: ["sky"],
  wolf: ["peach"],
  raccoon: ["lemon"],
  unicorn: ["sky"],
  penguin: ["peach"],
  octopus: ["mint"],
  whale: ["lemon", "spouting-whale"],
  hedgehog: ["peach"],
  otter: ["sky"],
  turtle: ["rose"],
  bee: ["lilac", "honeybee"],
  butterfly: ["lemon"],
  parrot: ["lilac"],
  nobody: ["stone", "bust-in-silhouette"],
};

// One for each bot, from Acorn to Thyme.
const BOT_COLOURS = `d9a066 66bb6a 26c6a6 ffe066 b39ddb 9ccc65 ff9a4d c9a27e 4dd0e1 7f9cf5
  c0d942 ba8cf0 ff7a66 e6b980 b5b84f ff8fa3 ffca28 f06292 a5c9b0 64b5f6`.split(/\s+/);
const BOT_PARTS = {
  eyes: ["eva", "round", "happy", "frame2", "roundFrame02", "bulging", "frame1"],
  face: ["square01", "round02", "square03", "round01", "square02", "square04"],
  mouth: ["smile01", "grill02", "smile02", "square02"],
  sides: ["round", "antenna01", "square"],
  top: ["antenna", "bulb01", "radar", "lights", "antennaCrooked"],
};

function write(name, background, size, margin, drawing) {
  const side = size + 2 * margin;
  const svg =
    `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 ${side} ${side}">` +
    `<rect width="${side}" height="${side}" fill="${BACKGROUNDS[background]}"/>` +
    `<g fill="none" transform="translate(${margin} ${margin})">${drawing}</g></svg>\n`;
  writeFileSync(new URL(`../accounts/static/faces/${name}.svg`, import.meta.url), svg);
}

for (const [name, [background, icon = name]] of Object.entries(PEOPLE)) {
  write(name, background, emoji.height, 4, emoji.icons[icon].body);
}

for (const [number, colour] of BOT_COLOURS.entries()) {
  const parts = Object.entries(BOT_PARTS).map(([part, kinds]) => [part, [kinds[number % kinds.length]]]);
  const options = { ...Object.fromEntries(parts), baseColor: [colour], textureProbability: 0 };
  const drawing = createAvatar(bottts, options)
    .toString()
    .match(/<g mask="url\(#viewboxMask\)">(.*)<\/g><\/svg>/s)[1];
  write(`bot-${number}`, "slate", 180, 14, `<g transform="translate(0 -8)">${drawing}</g>`);
}
