import { ByPlayer, highestWins, Stake } from "../count/sheet.js";
import { QrCode } from "../lobby/invitation.js";
import { html } from "../render/html.js";

/** @import { Scene } from "../live/protocol.js" */

/**
 * The scores, always in sight on a TV.
 * @param {Scene} scene
 */
export function Standings({ table, play }) {
  const points = `${highestWins(table) ? "Highest" : "Lowest"} wins · target ${play.target}`;
  return html`
    <section class="standings" aria-labelledby="standings">
      <h2 id="standings">Scores</h2>
      <p>${table.rules.title}<br /><b>${play.numbers ? "First to 0 wins" : play.target ? points : "First with no cards wins"}</b></p>
      <${ByPlayer} table=${table} play=${play} />
      <${Stake} table=${table} />
      <footer><${QrCode} code=${table.code} /><p>Scan to join the next match</p></footer>
    </section>`;
}
