/** A hand while it is being entered. Each function gives a new draft. */

/**
 * @typedef {object} Draft
 * @property {number | null} [out] Null if the hand was blocked; missing while it is being chosen.
 * @property {(number | string)[]} left For each seat a total, or ranks; 0 or "" until entered.
 * @property {number} at The seat being entered, or -1.
 * @property {boolean} [replacing] The next digit starts the total afresh.
 * @property {string} [after] A new hand: the id of the line that was last when it was begun.
 * @property {{id: string, stamp: string}} [line] A correction: the line as it was then.
 * @property {boolean} [mending] It is the change that the server refused.
 */

const MOST_DIGITS = 5;
const MOST_CARDS = 200;

/** The next seat whose cards are missing, or -1. @param {Draft} draft */
export function nextSeat({ left, out, at }) {
  const seats = left.map((_, step) => (at + 1 + step) % left.length);
  return seats.find((seat) => seat !== out && seat !== at && !left[seat]) ?? -1;
}

/** @param {Draft} draft @param {number} at */
export const moveTo = (draft, at) => ({ ...draft, at, replacing: true });

/** @param {Draft} draft @param {number | null} out */
export function wentOut(draft, out) {
  const chosen = { ...draft, out, at: -1, left: draft.left.map((held, seat) => (seat === out ? 0 : held)) };
  const missing = nextSeat(chosen);
  return moveTo(chosen, missing >= 0 ? missing : chosen.left.findIndex((_, seat) => seat !== out));
}

/** @param {Draft} draft @param {number | string} held */
const hold = (draft, held) => ({
  ...draft,
  replacing: false,
  left: draft.left.map((other, seat) => (seat === draft.at ? held : other)),
});

/** @param {Draft} draft @param {string} digit */
export function typeDigit(draft, digit) {
  const held = draft.left[draft.at];
  const before = typeof held === "number" && !draft.replacing ? held : "";
  return hold(draft, Number(`${before}${digit}`.slice(0, MOST_DIGITS)));
}

/** @param {Draft} draft @param {string} rank */
export function addCard(draft, rank) {
  const held = draft.left[draft.at];
  return hold(draft, `${typeof held === "string" ? held : ""}${rank}`.slice(0, MOST_CARDS));
}

/** @param {Draft} draft */
export function rubOut(draft) {
  const held = draft.left[draft.at];
  return hold(draft, typeof held === "string" ? held.slice(0, -1) : Math.floor(held / 10));
}
