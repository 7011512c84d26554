import { ByPlayer, highestWins, Stake } from "../count/sheet.js";
import { gettext, ngettext } from "../i18n/gettext.js";
import { QrCode } from "../lobby/invitation.js";
import { html } from "../render/html.js";

/** @import { Scene } from "../live/protocol.js" */

/** @param {Scene} scene */
function aim({ table, play }) {
  const { target, hand_limit } = play;
  if (play.numbers) return gettext("First to 0 wins");
  if (hand_limit)
    return highestWins(table)
      ? ngettext("Highest wins · %(count)s hand", "Highest wins · %(count)s hands", hand_limit)
      : ngettext("Lowest wins · %(count)s hand", "Lowest wins · %(count)s hands", hand_limit);
  if (!target) return gettext("First with no cards wins");
  return highestWins(table)
    ? gettext("Highest wins · target %(target)s", { target })
    : gettext("Lowest wins · target %(target)s", { target });
}

/**
 * The scores, always in sight on a TV.
 * @param {Scene} scene
 */
export function Standings(scene) {
  const { table, play } = scene;
  const invitation = scene.seatNextHand
    ? gettext("Scan to join at the next hand")
    : gettext("Scan to join the next match");
  return html`
    <section class="standings" aria-labelledby="standings">
      <h2 id="standings">${gettext("Scores")}</h2>
      <p>${table.rules.title}<br /><b>${aim(scene)}</b></p>
      <${ByPlayer} table=${table} play=${play} />
      <${Stake} table=${table} />
      ${!table.locked && html`<footer><${QrCode} code=${table.code} /><p>${invitation}</p></footer>`}
    </section>`;
}
