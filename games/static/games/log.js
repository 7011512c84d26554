import { cardCount, cardName, suitName } from "./cards.js";
import { html } from "./html.js";

/** @import { Line, Play, PlayEvent, Table } from "./protocol.js" */

const LINES_KEPT = 8;

/**
 * @param {PlayEvent} event
 * @param {Table} table
 * @param {Play} play
 * @returns {string | undefined}
 */
function sentence({ kind, seat, by, cards = [], suit, count = 0 }, table, play) {
  const yours = seat === play.seat;
  const who = yours ? "You" : seat !== null && table.seats[seat]?.name;
  const drawn = yours && play.events.length === 1 && play.hand.at(-1);
  const said = {
    deal: `Hand ${play.hand_number} is dealt`,
    play: `${who} played the ${cards.map(cardName).join(" and the ")}`,
    call: `${who} called “last card”`,
    name: `${who} named ${suit && suitName(suit)}`,
    draw: `${who} drew ${drawn ? `the ${cardName(drawn)}` : "a card"}`,
    debt: `${who} took ${cardCount(count)} for Twos`,
    penalty: `${who} took ${cardCount(count)} for not calling “last card”`,
    fresh_hand: `${who} took a new hand of ${cardCount(count)}`,
    pass: `${who} passed`,
    skip: `${who} ${yours ? "were" : "was"} skipped`,
    reverse: `${who} reversed the direction`,
    refill: `The pile became a new stock of ${cardCount(count)}`,
    out: `${who} went out`,
    blocked: "Nobody can move: the hand is blocked",
  }[kind];
  const late = by === "clock" && ["play", "name", "draw", "pass"].includes(kind);
  return said && `${said}${late ? " (out of time)" : ""}.`;
}

/**
 * The log with this message's events added.
 * @param {Line[]} log
 * @param {Table} table
 * @param {Play} play
 * @returns {Line[]}
 */
export function withEvents(log, table, play) {
  const next = (log.at(-1)?.id ?? 0) + 1;
  const lines = play.events.flatMap((event) => sentence(event, table, play) ?? []);
  return [...log, ...lines.map((text, at) => ({ id: next + at, text }))].slice(-LINES_KEPT);
}

/**
 * The last few moves. Screen readers speak each as it is added.
 * @param {{log: Line[]}} props
 */
export const Log = ({ log }) => html`
  <div class="log" role="log" aria-label="Moves" aria-live="polite">
    ${log.map(({ id, text }) => html`<p key=${id}>${text}</p>`)}
  </div>`;
