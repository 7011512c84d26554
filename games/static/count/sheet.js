import { Name } from "../felt/seats.js";
import { html } from "../frame/html.js";

/** @import { Row, Scene, Table } from "../live/protocol.js" */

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
 * The running score, headed by the rules agreed.
 * @param {Scene} scene
 */
export function ScoreSheet({ table, play, rows = [] }) {
  const scored = play.target !== null;
  const standing = play.numbers ?? (scored ? play.totals : null);
  return html`
    <div class="score-sheet">
      <details>
        <summary><b>${table.rules.title}.</b> ${table.rules.summary}</summary>
        <${RuleLines} table=${table} />
      </details>
      ${table.stake && html`<p class="stake">Stake: <b><bdi>${table.stake}</bdi></b></p>`}
      <div class="columns" role="group" aria-label="Scores" tabindex="0">
        <table aria-label="Score sheet">
          <thead>
            <tr><th scope="col">Hand</th>${table.seats.map((person) => html`<th scope="col"><${Name} person=${person} /></th>`)}</tr>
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
        </table>
      </div>
    </div>`;
}
