/** What is worth telling of a match, worked out from its score sheet. story_lines.js has the words. */

/** @import { Row, Rules } from "../live/protocol.js" */

/**
 * @typedef {object} Result
 * @property {Pick<Row, "hand_number" | "out" | "leftovers" | "points" | "totals" | "numbers">[]} rows
 * @property {Rules["scoring"]} scoring
 * @property {Rules["hand_limit"]} hand_limit
 * @property {number[] | null} places
 * @property {boolean} finished False if the match was ended early.
 *
 * @typedef {"comeback" | "countdown_comeback" | "close" | "one_number_short" | "one_card_short" | "run" | "led"
 *   | "biggest" | "costliest" | "held" | "length"} Kind
 * @typedef {{kind: Kind, seat: number, count: number, hand?: number, leader?: number}} Fact
 */

const MOST_FACTS = 2;
const SHORTEST_RUN = 3;
/** As parts of the highest total. */
const COMEBACK = 1 / 5;
const CLOSE = 1 / 10;
const COUNTDOWN_COMEBACK = 2;

/**
 * How each seat stood after a row: the lower, the better. A latecomer has no place in the rows that they missed.
 * @param {Result["rows"][number]} row
 * @param {Result["scoring"]} scoring
 */
function standing({ totals, numbers, leftovers }, scoring) {
  if (scoring === "single") return leftovers?.map((cards) => cards.length) ?? [];
  return numbers ?? totals.map((total) => (scoring === "pagat" ? -total : total));
}

/**
 * How far a seat is ahead of the best of the others.
 * @param {number[]} scores
 * @param {number} seat
 */
const leadOf = (scores, seat) => Math.min(...scores.filter((_, other) => other !== seat)) - scores[seat];

/**
 * How the match was won. There is nothing to say unless one seat won it, at its end and on the scores.
 * @param {Result} result
 * @returns {(Fact | false)[]}
 */
function howItWasWon({ rows, scoring, places, finished }) {
  const standings = rows.map((row) => standing(row, scoring));
  const last = standings[standings.length - 1];
  // A forfeit places someone last whatever their score.
  const onScores = places?.every(
    (place, seat) => place === 1 + last.filter((one) => one < last[seat]).length,
  );
  if (!finished || !places || !onScores) return [];
  const seat = places.indexOf(1);
  const margin = leadOf(last, seat);
  if (margin === 0) return [];
  const second = places.indexOf(2);
  if (scoring === "single") return [last[second] === 1 && { kind: "one_card_short", seat: second, count: 1 }];

  const leads = standings.map((scores) => (seat < scores.length ? leadOf(scores, seat) : 0));
  const behind = -leads.reduce((least, lead) => Math.min(least, lead));
  const worst = rows[leads.indexOf(-behind)];
  /** @type {Fact | false} */
  const led = rows.length >= SHORTEST_RUN && behind < 0 && { kind: "led", seat, count: rows.length };
  if (worst.numbers) {
    const count = worst.numbers[seat];
    return [
      behind >= COUNTDOWN_COMEBACK && { kind: "countdown_comeback", seat, count, leader: count - behind },
      last[second] === 1 && { kind: "one_number_short", seat: second, count: 1 },
      led,
    ];
  }
  const highest = Math.max(...last.map(Math.abs));
  return [
    behind >= highest * COMEBACK && { kind: "comeback", seat, count: behind, hand: worst.hand_number },
    margin <= highest * CLOSE && { kind: "close", seat, count: margin },
    led,
  ];
}

/**
 * @param {Result} result
 * @returns {Fact | false}
 */
function longestRun({ rows }) {
  let longest = { seat: 0, count: 0 };
  let count = 0;
  rows.forEach(({ out }, at) => {
    count = out === rows[at - 1]?.out ? count + 1 : 1;
    if (out !== null && count > longest.count) longest = { seat: out, count };
  });
  return longest.count >= SHORTEST_RUN && { kind: "run", ...longest };
}

/**
 * The most points of any hand, unless they were equalled.
 * @param {Result} result
 * @returns {Fact | false}
 */
function biggestHand({ rows, scoring }) {
  const [most, next] = rows
    .flatMap(({ points, hand_number: hand }) => points.map((count, seat) => ({ seat, count, hand })))
    .sort((a, b) => b.count - a.count);
  const kind = scoring === "pagat" ? "biggest" : "costliest";
  return rows.length > 1 && most.count > next.count && { kind, ...most };
}

/**
 * After a match of one hand, who had the most cards left.
 * @param {Result} result
 * @returns {Fact | false}
 */
function mostHeld({ rows, finished }) {
  const counts = rows[0].leftovers?.map((cards) => cards.length) ?? [];
  const count = Math.max(...counts);
  return finished && rows.length === 1 && count > 1 && { kind: "held", seat: counts.indexOf(count), count };
}

/**
 * Up to two facts, the most remarkable first.
 * @param {Result} result
 * @returns {Fact[]}
 */
export function story(result) {
  const { rows, finished } = result;
  if (rows.length === 0) return [];
  const facts = [...howItWasWon(result), longestRun(result), biggestHand(result), mostHeld(result)];
  const told = facts.filter((fact) => fact !== false).slice(0, MOST_FACTS);
  const hands = rows[rows.length - 1].hand_number;
  const lengthIsNews = finished && hands > 1 && typeof result.hand_limit !== "number";
  return told.length === 0 && lengthIsNews ? [{ kind: "length", seat: -1, count: hands }] : told;
}
