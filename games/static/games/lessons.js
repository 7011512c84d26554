import { html } from "./html.js";

/** @param {HTMLDialogElement | null} dialog */
function openModal(dialog) {
  dialog?.showModal();
}

/**
 * The lessons are the server's own markup, which holds no player's text and brings its stylesheet.
 * @param {HTMLElement} place
 */
async function fetchLessons(place) {
  place.textContent = "Fetching the rules…";
  try {
    const response = await fetch(`/t/${place.dataset.code}/lessons/`);
    if (!response.ok) throw new Error(response.statusText);
    place.innerHTML = await response.text();
  } catch {
    place.textContent = "The rules could not be fetched. Close this and try again.";
  }
}

/** @param {HTMLElement | null} place */
function fill(place) {
  if (place) fetchLessons(place);
}

/**
 * This table's own rules, as short lessons with pictures.
 * @param {{code: string, close(): void}} props
 */
export const LessonsDialog = ({ code, close }) => html`
  <dialog class="paper lessons-dialog" aria-label="How to play" ref=${openModal} onClose=${close}>
    <header>
      <h2>How to play</h2>
      <form method="dialog"><button class="button">Close</button></form>
    </header>
    <div role="region" aria-label="Lessons" tabindex="0" data-code=${code} ref=${fill} />
  </dialog>`;
