import { html } from "../render/html.js";

/** @import { Row, Scene, Table } from "../live/protocol.js" */

/** With more seats than this, a column each would not fit a phone. */
export const MOST_COLUMNS = 4;
/** @type {Record<number, string>} */
const ORDINALS = { 1: "1st", 2: "2nd", 3: "3rd" };

/** @param {number} place */
export const ordinal = (place) => ORDINALS[place] ?? `${place}th`;

/** @param {Table} table */
export const highestWins = (table) => table.rules.options?.scoring === "pagat";

/**
 * The seats, best first. A single hand has no order until it is over.
 * @param {Scene} scene
 */
export function bestFirst({ table, play }) {
  const behind =
    play.places ?? play.numbers ?? play.totals.map((total) => (highestWins(table) ? -total : total));
  return [...table.seats.keys()].sort((a, b) => behind[a] - behind[b]);
}

export const RATED_TERMS =
  "The result changes everyone’s rating. Whoever has left by the end is placed last.";

/** @param {{table: Table}} props */
export const RuleLines = ({ table }) => html`
  <ul class="rule-lines">
    ${table.rules.lines.map((line) => html`<li>${line}</li>`)}
    <li>${table.clock ? `You have ${table.clock} seconds for each move.` : "There is no clock."}</li>
  </ul>`;

/** @param {{row: Row, seat: number, scored: boolean}} props */
function Entry({ row, seat, scored }) {
  const out = row.out === seat;
  if (row.numbers) return html`<td data-out=${out}>${row.numbers[seat]}</td>`;
  if (!scored) return html`<td data-out=${out}>${out ? "out" : `${row.leftovers?.[seat].length} left`}</td>`;
  return html`<td data-out=${out}>${row.points[seat]}</td>`;
}

/**
 * A row a player, best first, with the latest hand next to the total.
 * @param {Scene} scene
 */
export function ByPlayer({ table, play, rows = [] }) {
  const scored = play.target !== null;
  const standing = play.numbers ?? (scored ? play.totals : play.counts);
  const hands = scored || play.numbers ? [...rows].reverse() : [];
  return html`
    <table class="by-player" aria-label="Score sheet">
      <thead>
        <tr>
          <th scope="col">Player</th>
          <th scope="col">${play.numbers ? "Number" : scored ? "Total" : "Cards"}</th>
          ${hands.map((row) => html`<th scope="col">Hand ${row.number}</th>`)}
        </tr>
      </thead>
      <tbody>
        ${bestFirst({ table, play }).map(
          (seat) => html`
          <tr key=${seat} data-own=${seat === play.seat} data-won=${play.places?.[seat] === 1}>
            <th scope="row">${play.places && html`<small>${ordinal(play.places[seat])} </small>`}<bdi>${table.seats[seat].name}</bdi></th>
            <td class="total">${standing[seat]}</td>
            ${hands.map((row) => html`<${Entry} row=${row} seat=${seat} scored=${scored} />`)}
          </tr>`,
        )}
      </tbody>
    </table>`;
}

/** @param {Scene} scene */
function ByHand({ table, play, rows = [] }) {
  const scored = play.target !== null;
  const standing = play.numbers ?? (scored ? play.totals : null);
  return html`
    <table aria-label="Score sheet">
      <thead>
        <tr><th scope="col">Hand</th>${table.seats.map(({ name }) => html`<th scope="col"><bdi>${name}</bdi></th>`)}</tr>
      </thead>
      <tbody>
        ${rows.map(
          (row) => html`
          <tr key=${row.number}>
            <th scope="row">${row.number}</th>
            ${table.seats.map((_, seat) => html`<${Entry} row=${row} seat=${seat} scored=${scored} />`)}
          </tr>`,
        )}
      </tbody>
      ${
        standing &&
        html`
        <tfoot>
          <tr><th scope="row">${play.numbers ? "Number" : "Total"}</th>${standing.map((total) => html`<td>${total}</td>`)}</tr>
        </tfoot>`
      }
    </table>`;
}

/** @param {{table: Table}} props */
export const Stake = ({ table }) =>
  table.stake && html`<p class="stake">Stake: <b><bdi>${table.stake}</bdi></b></p>`;

/**
 * The running score, headed by the rules agreed.
 * @param {Scene} scene
 */
export function ScoreSheet(scene) {
  const { table } = scene;
  return html`
    <div class="score-sheet">
      <details>
        <summary><b>${table.rules.title}.</b> ${table.rules.summary}</summary>
        <${RuleLines} table=${table} />
      </details>
      <div class="columns" role="group" aria-label="Scores" tabindex="0">
        <${table.seats.length > MOST_COLUMNS ? ByPlayer : ByHand} ...${scene} />
      </div>
    </div>`;
}
