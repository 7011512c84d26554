import "./blank_page.js";
import assert from "node:assert/strict";
import { test } from "node:test";
import { ReplayPlayer } from "../../games/static/replay/player.js";
import { buildReplay, describe, sceneAt } from "../../games/static/replay/replay.js";

const delta = (by, event, table = {}, hands = {}) => ({ by, events: [{ ...event, by }], table, hands });
const ANSWER = {
  seats: [{ name: "Ann" }, { name: "Bea" }],
  powers: { QS: "draw 5" },
  frames: [
    {
      ...delta("table", { kind: "deal", seat: 1 }, { seat: null, hand_number: 1, top: "7C" }),
      hands: { 0: ["7H", "2S"], 1: ["QS"] },
      wilds: { 0: "8", 1: "7" },
    },
    delta("player", { kind: "play", seat: 0, cards: ["7H"] }, { top: "7H" }, { 0: ["2S"] }),
    delta("clock", { kind: "draw", seat: 1 }, {}, { 1: ["QS", "3D"] }),
    delta("admin", { kind: "pause", seat: null }),
  ],
};
const replay = buildReplay(ANSWER);

test("deltas add up to whole frames, and leave the earlier ones alone", () => {
  assert.deepEqual(
    replay.frames.map(({ play }) => `${play.top} ${play.counts}`),
    ["7C 2,1", "7H 1,1", "7H 1,2", "7H 1,2"],
  );
  assert.deepEqual(replay.frames[0].faces, [["7H", "2S"], ["QS"]]);
});

test("a scene has one seat's hand and wild rank, and the other hands only if they are face up", () => {
  const { play, faces } = sceneAt(replay, 2, 1, false);
  assert.deepEqual([play.hand, play.wild, faces], [["QS", "3D"], "7", undefined]);
  assert.deepEqual(sceneAt(replay, 2, 1, true).faces, [["2S"], ["QS", "3D"]]);
});

test("a latecomer watches an earlier hand from the first seat, with the powers shown", () => {
  const { table, play } = sceneAt(replay, 0, 2, true);
  assert.deepEqual([play.seat, play.hand, table.rules.powers], [0, ["7H", "2S"], { QS: "draw 5" }]);
});

test("a drawn card is named only if its holder's cards are shown", () => {
  assert.deepEqual(
    [null, 1, 0].map((eyes) => describe(replay, 2, eyes).words),
    ["Bea drew the 3 of diamonds.", "Bea drew the 3 of diamonds.", "Bea drew a card."],
  );
  assert.equal(describe(replay, 2, 0).maker, "by the clock");
});

test("an admin's pause is not put down to the host", () => {
  assert.equal(describe(replay, 3, null).words, "An admin paused the match.");
});

/** A player of a match of two hands, opened at an address, with the clock in the test's hands. */
async function opened(t, query, answer = async () => Response.json(ANSWER)) {
  t.mock.timers.enable({ apis: ["setTimeout"] });
  t.mock.method(globalThis, "fetch", answer);
  globalThis.window = globalThis;
  globalThis.location = new URL(`http://localhost/replay/${query}`);
  globalThis.history = { replaceState: (_state, _title, address) => (location.href = address) };
  const shown = [];
  let player;
  await new Promise((loaded) => {
    player = new ReplayPlayer(2, false, (events = []) => {
      shown.push(...events.map(({ kind }) => kind));
      if (player.replay || player.failure) loaded();
    });
    player.followAddress();
  });
  return { player, shown };
}

for (const [query, place] of [
  ["?hand=2&move=1&eyes=1", [2, 1, 1]],
  ["?hand=2&move=99&eyes=5", [2, 3, null]],
  ["?hand=3&move=2", [1, 0, null]],
  ["?move=-1&eyes=x", [1, 0, null]],
])
  test(`${query} opens at the nearest place that there is`, async (t) => {
    const { player } = await opened(t, query);
    assert.deepEqual([player.hand, player.move, player.eyes], place);
  });

test("playing shows each move, stops at the last, and keeps the address", async (t) => {
  const { player, shown } = await opened(t, "");
  player.toggle();
  for (let tick = 0; tick < 4; tick++) t.mock.timers.tick(1100);
  assert.deepEqual([shown, player.running], [["play", "draw", "pause"], false]);
  assert.equal(location.search, "?hand=1&move=3");
});

test("a jump stops the playing, and animates nothing", async (t) => {
  const { player, shown } = await opened(t, "");
  player.toggle();
  player.go(3);
  t.mock.timers.tick(5000);
  assert.deepEqual([shown, player.move], [["play"], 3]);
});

for (const [status, failure] of [
  [404, "closed"],
  [500, "unreachable"],
])
  test(`after a ${status} the replay is ${failure}`, async (t) => {
    const { player } = await opened(t, "", async () => new Response("", { status }));
    assert.equal(player.failure, failure);
  });
