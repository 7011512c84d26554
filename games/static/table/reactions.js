/** A few fixed phrases in place of chat, since children play here. */

import { Dialog, dismiss } from "../dialog/dialog.js";
import { gettext } from "../i18n/gettext.js";
import { REACTIONS } from "../live/news.js";
import { html } from "../render/html.js";

/** @import { Remark } from "../live/protocol.js" */

/** @param {{send(message: object): void, close(): void}} props */
export const ReactionsDialog = ({ send, close }) => html`
  <${Dialog} title=${gettext("Say something")} kind="drawer" close=${close}>
    <div class="menu phrases" onClick=${dismiss}>
      ${Object.entries(REACTIONS).map(
        ([reaction, text]) => html`
        <button type="button" class="button" onClick=${() => send({ type: "react", reaction })}>${text}</button>`,
      )}
    </div>
  <//>`;

/**
 * What has just been said. While the felt shows it, it is here only for screen readers.
 * @param {{remarks: Remark[], seatsInSight: boolean}} props
 */
export const Remarks = ({ remarks, seatsInSight }) => html`
  <div class="remarks" aria-live="polite">
    ${remarks.map(
      ({ member, text }) => html`
      <p key=${member.id} class=${seatsInSight ? "visually-hidden" : ""}>
        <bdi>${member.name}</bdi>: <b>${text}</b>
      </p>`,
    )}
  </div>`;
