/** The replay's buttons, and the keys that do the same. */

import { IconButton } from "../frame/frame.js";
import { html } from "../frame/html.js";
import { describe } from "./film.js";

/** @import { Film } from "./film.js" */
/** @import { Projector } from "./projector.js" */

const ICONS = {
  first: "M6 6v12M18 6l-7 6 7 6",
  back: "M15 6l-6 6 6 6",
  play: "M8 5v14l11-7z",
  pause: "M9 6v12M15 6v12",
  on: "M9 6l6 6-6 6",
  last: "M18 6v12M6 6l7 6-7 6",
  link: "M10 14a4 4 0 0 0 6 0l3-3a4 4 0 0 0-6-6l-1 1M14 10a4 4 0 0 0-6 0l-3 3a4 4 0 0 0 6 6l1-1",
  list: "M9 7h11M9 12h11M9 17h11M4 7h1M4 12h1M4 17h1",
};

/** @type {Record<string, (projector: Projector) => void>} */
const KEYS = {
  Home: (projector) => projector.go(0),
  ArrowLeft: (projector) => projector.go(projector.move - 1),
  Space: (projector) => projector.toggle(),
  ArrowRight: (projector) => projector.go(projector.move + 1),
  End: (projector) => projector.go(projector.lastMove),
  PageUp: (projector) => projector.turnHand(-1),
  PageDown: (projector) => projector.turnHand(1),
};

/**
 * @param {KeyboardEvent} event
 * @param {Projector} projector
 */
export function pressKey(event, projector) {
  const key = event.key === " " ? "Space" : event.key;
  const taken = key === "Space" ? "select, button" : "select";
  if (!KEYS[key] || event.altKey || event.ctrlKey || event.metaKey || event.defaultPrevented) return;
  if (event.target instanceof Element && event.target.closest(taken)) return;
  event.preventDefault();
  KEYS[key](projector);
}

/** @param {{icon: keyof typeof ICONS, name: string, press(): void, keys?: string, spent?: boolean}} props */
export const Control = ({ icon, name, press, keys, spent = false }) => html`
  <${IconButton} path=${ICONS[icon]} name=${name} data-icon=${icon} aria-keyshortcuts=${keys}
    title=${keys ? `${name} (${keys.replace("Arrow", "")})` : name} aria-disabled=${spent} onClick=${press} />`;

/** @param {{projector: Projector, icon: keyof typeof ICONS, name: string, keys: string, spent?: boolean}} props */
const KeyButton = ({ projector, ...button }) =>
  html`<${Control} ...${button} press=${() => KEYS[button.keys](projector)} />`;

/** @param {{projector: Projector}} props */
export function HandPicker({ projector }) {
  const { hand, hands, embedded } = projector;
  return html`
    <div class="hand-picker">
      ${!embedded && html`<${KeyButton} projector=${projector} icon="back" name="Previous hand" keys="PageUp" spent=${hand === 1} />`}
      <h1><span class="visually-hidden">Replay: </span>Hand ${hand} of ${hands}</h1>
      ${!embedded && html`<${KeyButton} projector=${projector} icon="on" name="Following hand" keys="PageDown" spent=${hand === hands} />`}
    </div>`;
}

/** @param {{projector: Projector, film: Film}} props */
export function Controls({ projector, film }) {
  const { move, lastMove, running, eyes } = projector;
  const { words, by, maker } = describe(film, move, eyes);
  const place = `Move ${move} of ${lastMove}`;
  /** @param {{target: HTMLInputElement}} event */
  const scrub = ({ target }) => projector.go(target.valueAsNumber);
  /** @param {{target: HTMLSelectElement}} event */
  const look = ({ target }) => projector.lookThrough(target.value ? Number(target.value) : null);
  return html`
    <div class="controls">
      <p class="caption" role="status" aria-label="This move">
        ${words} <span class="maker" data-by=${by}>${maker}</span>
      </p>
      <div class="scrubber">
        <input type="range" aria-label="Move" aria-valuetext=${place} min="0" max=${lastMove} value=${move} onInput=${scrub} />
        <span aria-hidden="true">${move} / ${lastMove}</span>
      </div>
      <div class="transport">
        <${KeyButton} projector=${projector} icon="first" name="First move" keys="Home" spent=${move === 0} />
        <${KeyButton} projector=${projector} icon="back" name="Previous move" keys="ArrowLeft" spent=${move === 0} />
        <${KeyButton} projector=${projector} icon=${running ? "pause" : "play"} name=${running ? "Pause" : "Play"} keys="Space" />
        <${KeyButton} projector=${projector} icon="on" name="Next move" keys="ArrowRight" spent=${move === lastMove} />
        <${KeyButton} projector=${projector} icon="last" name="Last move" keys="End" spent=${move === lastMove} />
      </div>
      <select aria-label="Cards shown" value=${String(eyes ?? "")} onChange=${look}>
        <option value="">All face up</option>
        ${film.table.seats.map(({ name }, seat) => html`<option value=${seat}>${name}’s eyes</option>`)}
      </select>
    </div>`;
}
