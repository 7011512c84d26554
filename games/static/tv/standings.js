import { ByPlayer, highestWins, Stake } from "../count/sheet.js";
import { gettext } from "../i18n/gettext.js";
import { QrCode } from "../lobby/invitation.js";
import { html } from "../render/html.js";

/** @import { Scene } from "../live/protocol.js" */

/**
 * The scores, always in sight on a TV.
 * @param {Scene} scene
 */
export function Standings({ table, play }) {
  const target = { target: play.target ?? 0 };
  const points = highestWins(table)
    ? gettext("Highest wins · target %(target)s", target)
    : gettext("Lowest wins · target %(target)s", target);
  return html`
    <section class="standings" aria-labelledby="standings">
      <h2 id="standings">${gettext("Scores")}</h2>
      <p>${table.rules.title}<br /><b>${play.numbers ? gettext("First to 0 wins") : play.target ? points : gettext("First with no cards wins")}</b></p>
      <${ByPlayer} table=${table} play=${play} />
      <${Stake} table=${table} />
      ${!table.locked && html`<footer><${QrCode} code=${table.code} /><p>${gettext("Scan to join the next match")}</p></footer>`}
    </section>`;
}
