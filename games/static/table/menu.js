import { Card } from "../cards/cards.js";
import { Dialog, dismiss } from "../dialog/dialog.js";
import { gettext } from "../i18n/gettext.js";
import { allowed, commandButton } from "../live/commands.js";
import { prefer, preferences, SORTS } from "../preferences/preferences.js";
import { html } from "../render/html.js";
import { onLeaving } from "./terms.js";

/** @import { Allowed, Controls, Play } from "../live/protocol.js" */

/** @param {{name: "muted" | "fourColours", children: import("preact").ComponentChildren}} props */
const Switch = ({ name, children }) => html`
  <label class="preference">
    ${children}
    <input type="checkbox" checked=${preferences[name]} onChange=${() => prefer({ [name]: !preferences[name] })} />
  </label>`;

const PreferencesForm = () => html`
  <div class="preferences">
    <${Switch} name="muted">${gettext("Mute")}<//>
    <${Switch} name="fourColours">
      ${gettext("Four-colour suits")}
      <span class="samples">${["AS", "AH", "AD", "AC"].map((card) => html`<${Card} card=${card} />`)}</span>
    <//>
    <fieldset>
      <legend>${gettext("Sort your cards")}</legend>
      ${Object.entries(SORTS).map(
        ([sort, label]) => html`
        <label>
          <input type="radio" name="sort" checked=${preferences.sort === sort} onChange=${() => prefer({ sort })} />
          ${label}
        </label>`,
      )}
    </fieldset>
  </div>`;

/**
 * @param {Controls & {play?: Play, onLeave: Allowed["on_leave"], open(dialog: string): void, leave(): void,
 *   close(): void}} props
 */
export function MenuDialog({ play, onLeave, open, leave, close, ...controls }) {
  /**
   * @param {string} dialog
   * @param {string} words
   */
  const opener = (dialog, words, look = "") =>
    html`<button type="button" class="button ${look}" onClick=${() => open(dialog)}>${words}</button>`;
  const mayEnd = allowed(controls, { type: "end" });
  // Whoever may end the match asks the others from the dialog that does so.
  const agree = play?.agreed_to_end.length ? gettext("Agree to end") : !mayEnd && gettext("Ask to end");
  return html`
    <${Dialog} title=${gettext("Menu")} kind="drawer" close=${close}>
      <div class="menu">
        ${play && opener("players", gettext("Players"))}
        <span class="closing" onClick=${dismiss}>
          ${commandButton(controls, { type: "pause" }, gettext("Pause"))}
          ${agree && commandButton(controls, { type: "agree_to_end" }, agree)}
        </span>
        ${allowed(controls, { type: "restart" }) && opener("restart", gettext("Start again"))}
      </div>
      <${PreferencesForm} />
      <div class="menu">
        ${
          allowed(controls, { type: "leave" }) &&
          html`<button type="button" class="button" aria-describedby="after-leaving" onClick=${leave}>${gettext("Leave")}</button>`
        }
        ${mayEnd && opener("end", gettext("End match"), "danger")}
      </div>
      <p class="small-print" id="after-leaving">${onLeaving(onLeave)}</p>
    <//>`;
}
