/** The arithmetic of a count that is played out: which cards have been turned, and the points so far. */

/** @import { Row } from "../live/protocol.js" */

/** The last card lands and the count fades in before the first card is turned. */
export const START_MS = 1100;
const CARD_MS = 260;
/** More cards than fit in this time go faster, and then several at once. */
export const LONGEST_MS = 2400;
export const TICK_MS = 80;

/**
 * How many of the cards have been turned after so long.
 * @param {number} cards
 * @param {number} ms
 */
export function turnedAfter(cards, ms) {
  if (ms < START_MS) return 0;
  const each = Math.min(CARD_MS, LONGEST_MS / cards);
  return Math.min(cards, 1 + Math.floor((ms - START_MS) / each));
}

/** @param {number[]} values */
export const sum = (values) => values.reduce((total, value) => total + value, 0);

/**
 * By seat: the cards turned, their value, and the points still to come.
 * @typedef {{cards: number[], values: number[], toCome: number[]}} Tally
 */

/**
 * @param {Pick<Row, "values" | "points">} row
 * @param {number[]} order The seats, as they are counted.
 * @param {number} turned
 * @param {boolean} collected Whether the points go to the best hand, not to each card's holder.
 * @returns {Tally}
 */
export function tally({ values: held, points }, order, turned, collected) {
  const all = held ?? [];
  const cards = all.map(() => 0);
  let left = turned;
  for (const seat of order) {
    cards[seat] = Math.min(left, all[seat].length);
    left -= cards[seat];
  }
  const values = all.map((own, seat) => sum(own.slice(0, cards[seat])));
  /** @param {number} seat */
  const part = (seat) =>
    collected ? sum(values) / (sum(all.flat()) || 1) : values[seat] / (sum(all[seat]) || 1);
  return { cards, values, toCome: points.map((gain, seat) => gain - Math.round(gain * part(seat))) };
}
