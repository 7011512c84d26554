import { html } from "./html.js";
import { ScoreSheet } from "./sheet.js";

/** @import { Play, Scene } from "./protocol.js" */

/** @param {HTMLDialogElement | null} dialog */
function openModal(dialog) {
  dialog?.showModal();
}

/**
 * The score sheet, looked at in the middle of a hand.
 * @param {Scene & {close(): void}} props
 */
export const SheetDialog = ({ close, ...scene }) => html`
  <dialog class="paper" aria-label="Scores and rules" ref=${openModal} onClose=${close}>
    <header>
      <h2>Scores and rules</h2>
      <form method="dialog"><button class="button">Close</button></form>
    </header>
    <${ScoreSheet} ...${scene} />
  </dialog>`;

/** @param {{code: string, play: Play | null, showSheet(): void}} props */
export const Bar = ({ code, play, showSheet }) => html`
  <header class="table-bar">
    <a href="/">Eights Club</a>
    <h1>Table ${code}${play && html`<span> · Hand ${play.hand_number}</span>`}</h1>
    ${
      play?.phase === "hand" &&
      html`
      <button type="button" class="icon-button" aria-label="Scores and rules" title="Scores and rules" onClick=${showSheet}>
        <svg viewBox="0 0 24 24" aria-hidden="true"><path d="M5 4h14v16H5zM5 9h14M12 4v16M8 13h1m6 0h1m-8 3h1m6 0h1" /></svg>
      </button>`
    }
  </header>`;
