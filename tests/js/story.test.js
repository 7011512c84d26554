import "./blank_page.js";
import assert from "node:assert/strict";
import { test } from "node:test";
import { LONGEST_MS, START_MS, sum, tally, turnedAfter } from "../../games/static/count/tally.js";
import { arrange } from "../../games/static/podium/podium.js";
import { story } from "../../games/static/podium/story.js";

const SCORINGS = ["pagat", "family", "countdown", "single"];

/** A seeded match with blocked hands, latecomers, forfeits and early ends. `scores` are lower for the better. */
function match(seed) {
  let state = seed * 7919 + 1;
  const below = (limit) => {
    state = (state * 48271) % 2147483647;
    return state % limit;
  };
  const scoring = SCORINGS[seed % 4];
  let totals = Array(2 + below(below(5) ? 3 : 18)).fill(0);
  let numbers = totals.map(() => 8);
  const rows = [];
  const scores = [];
  const hands = { single: 1, countdown: Infinity }[scoring] ?? 1 + below(9);
  while (rows.length < hands && !numbers.includes(0)) {
    if (rows.length > 0 && totals.length < 20 && below(8) === 0) {
      totals = [...totals, scoring === "pagat" ? Math.min(...totals) : Math.max(...totals)];
      numbers = [...numbers, Math.max(...numbers)];
    }
    const out = below(6) ? below(totals.length) : null;
    const values = totals.map((_, seat) =>
      Array.from({ length: seat === out ? 0 : 1 + below(4) }, () => 1 + below(10)),
    );
    const held = values.map(sum);
    const least = Math.min(...held);
    const gain = sum(held) - least * held.length;
    const points = held.map((own) => ({ family: own, pagat: own === least ? gain : 0 })[scoring] ?? 0);
    totals = totals.map((total, seat) => total + points[seat]);
    numbers = numbers.map((number, seat) => number - (scoring === "countdown" && seat === out));
    const leftovers = values.map((own) => own.map(() => "2C"));
    const row = { hand_number: rows.length + 1, out, leftovers, values, points, totals };
    rows.push({ ...row, numbers: scoring === "countdown" ? numbers : null });
    const single = values.map((own) => own.length);
    scores.push(
      { pagat: totals.map((total) => -total), family: totals, countdown: numbers, single }[scoring],
    );
  }
  const forfeit = below(6) ? -1 : below(totals.length);
  const results = scores.at(-1).map((score, seat) => (seat === forfeit ? Infinity : score));
  const places = below(12) ? results.map((own) => 1 + results.filter((other) => other < own).length) : null;
  return { rows, scoring, places, finished: below(8) > 0, scores };
}

const others = (list, seat) => list.filter((_, other) => other !== seat);
const lead = (scores, seat) => Math.min(...others(scores, seat)) - scores[seat];
const won = ({ finished, places, scores }, seat) =>
  finished && places[seat] === 1 && !others(places, seat).includes(1) && lead(scores.at(-1), seat) > 0;
const isMost = ({ seat, count, hand }, { rows }) =>
  rows[hand - 1].points[seat] === count &&
  rows.flatMap((row) => row.points).filter((one) => one >= count).length === 1;

const IS_TRUE = {
  comeback: ({ seat, count, hand }, m) =>
    won(m, seat) && count > 0 && lead(m.scores[hand - 1], seat) === -count,
  countdown_comeback: ({ seat, count, leader }, m) =>
    won(m, seat) &&
    leader < count &&
    m.rows.some(({ numbers }) => numbers[seat] === count && Math.min(...numbers) === leader),
  close: ({ seat, count }, m) => won(m, seat) && lead(m.scores.at(-1), seat) === count,
  one_number_short: ({ seat }, m) => m.finished && m.rows.at(-1).numbers[seat] === 1,
  one_card_short: ({ seat }, m) => m.rows.at(-1).leftovers[seat].length === 1,
  run: ({ seat, count }, m) =>
    m.rows
      .map(({ out }) => Number(out === seat))
      .join("")
      .includes("1".repeat(count)),
  led: ({ seat }, m) => won(m, seat) && m.scores.every((scores) => lead(scores, seat) > 0),
  biggest: (fact, m) => m.scoring === "pagat" && isMost(fact, m),
  costliest: (fact, m) => m.scoring === "family" && isMost(fact, m),
  held: ({ seat, count }, m) => m.finished && m.rows.at(-1).leftovers[seat].length === count,
  length: ({ count }, m) => m.finished && m.rows.length === count,
};
const MATCHES = Array.from({ length: 2000 }, (_, seed) => match(seed));

test("a match of a set number of hands is not said to have taken them", () => {
  const plain = MATCHES.find((one) => story(one)[0]?.kind === "length");
  assert.deepEqual(story({ ...plain, hand_limit: plain.rows.length }), []);
  assert.deepEqual(story({ ...plain, hand_limit: "time" }), story(plain));
});

test("every line of a match's story is true, and every kind is told", () => {
  const told = new Set();
  MATCHES.forEach((one, seed) => {
    const facts = story(one);
    assert.ok(facts.length <= 2);
    for (const fact of facts) {
      assert.ok(IS_TRUE[fact.kind](fact, one), `seed ${seed}: ${JSON.stringify(fact)}`);
      told.add(fact.kind);
    }
  });
  assert.deepEqual([...told].sort(), Object.keys(IS_TRUE).sort());
  assert.deepEqual(story({ rows: [], scoring: "pagat", places: null, finished: false }), []);
});

test("the podium has at most four steps, splits no tie and loses nobody", () => {
  for (const { places } of MATCHES.filter(({ places }) => places)) {
    const { standing, listed } = arrange(places.map((place) => ({ place })));
    assert.equal(standing.length + listed.length, places.length);
    assert.ok(standing.length <= 4);
    assert.ok(standing.every((above) => listed.every((below) => above.place < below.place)));
  }
});

test("a count runs up from nothing to the hand's points, and ends in time however many cards there are", () => {
  for (const { rows, scoring } of MATCHES.slice(0, 200)) {
    const [row] = rows;
    const cards = row.values.flat().length;
    const after = (ms) =>
      tally(row, [...row.values.keys()], turnedAfter(cards, ms), scoring === "pagat").toCome;
    assert.deepEqual(after(0), row.points);
    assert.ok(after(START_MS + 500).every((left, seat) => left >= 0 && left <= row.points[seat]));
    assert.ok(after(START_MS + LONGEST_MS).every((left) => left === 0));
  }
});
