import { html } from "../frame/html.js";
import { QrCode } from "../lobby/invitation.js";

/** @import { Scene } from "../live/protocol.js" */

/**
 * The scores, always in sight on a TV.
 * @param {Scene} scene
 */
export function Standings({ table, play }) {
  const { places, numbers, target } = play;
  const figures = numbers ?? (target ? play.totals : play.counts);
  const order = [...table.seats.keys()].sort((a, b) => (places ? places[a] - places[b] : 0));
  return html`
    <section class="standings" aria-labelledby="standings">
      <h2 id="standings">Scores</h2>
      <p>${table.rules.title} · ${numbers ? "number" : target ? `target ${target}` : "cards left"}</p>
      <ol>
        ${order.map(
          (seat) => html`
          <li key=${seat} data-lit=${places ? places[seat] === 1 : play.turn === seat}>
            ${places && html`<small>${places[seat]}</small>`}
            <bdi>${table.seats[seat].name}</bdi>${" "}<b>${figures[seat]}</b>
          </li>`,
        )}
      </ol>
      ${table.stake && html`<p>Stake: <bdi>${table.stake}</bdi></p>`}
      <footer><${QrCode} code=${table.code} /><p>Scan to join the next match</p></footer>
    </section>`;
}
