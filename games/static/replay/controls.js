/** The replay's buttons, and the keys that do the same. */

import { IconButton } from "../dialog/dialog.js";
import { html } from "../render/html.js";
import { describe } from "./replay.js";

/** @import { Replay } from "./replay.js" */
/** @import { ReplayPlayer } from "./player.js" */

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

/** @type {Record<string, (player: ReplayPlayer) => void>} */
const KEYS = {
  Home: (player) => player.go(0),
  ArrowLeft: (player) => player.go(player.move - 1),
  Space: (player) => player.toggle(),
  ArrowRight: (player) => player.go(player.move + 1),
  End: (player) => player.go(player.lastMove),
  PageUp: (player) => player.turnHand(-1),
  PageDown: (player) => player.turnHand(1),
};

/**
 * @param {KeyboardEvent} event
 * @param {ReplayPlayer} player
 */
export function pressKey(event, player) {
  const key = event.key === " " ? "Space" : event.key;
  const taken = key === "Space" ? "select, button" : "select";
  if (!KEYS[key] || event.altKey || event.ctrlKey || event.metaKey || event.defaultPrevented) return;
  if (event.target instanceof Element && event.target.closest(taken)) return;
  event.preventDefault();
  KEYS[key](player);
}

/** @param {{icon: keyof typeof ICONS, name: string, press(): void, keys?: string, spent?: boolean}} props */
export const Control = ({ icon, name, press, keys, spent = false }) => html`
  <${IconButton} path=${ICONS[icon]} name=${name} data-icon=${icon} aria-keyshortcuts=${keys}
    title=${keys ? `${name} (${keys.replace("Arrow", "")})` : name} aria-disabled=${spent} onClick=${press} />`;

/** @param {{player: ReplayPlayer, icon: keyof typeof ICONS, name: string, keys: string, spent?: boolean}} props */
const KeyButton = ({ player, ...button }) =>
  html`<${Control} ...${button} press=${() => KEYS[button.keys](player)} />`;

/** @param {{player: ReplayPlayer}} props */
export function HandPicker({ player }) {
  const { hand, hands, embedded } = player;
  return html`
    <div class="hand-picker">
      ${!embedded && html`<${KeyButton} player=${player} icon="back" name="Previous hand" keys="PageUp" spent=${hand === 1} />`}
      <h1><span class="visually-hidden">Replay: </span>Hand ${hand} of ${hands}</h1>
      ${!embedded && html`<${KeyButton} player=${player} icon="on" name="Following hand" keys="PageDown" spent=${hand === hands} />`}
    </div>`;
}

/** @param {{player: ReplayPlayer, replay: Replay}} props */
export function Controls({ player, replay }) {
  const { move, lastMove, running, eyes } = player;
  const { words, by, maker } = describe(replay, move, eyes);
  const place = `Move ${move} of ${lastMove}`;
  /** @param {{target: HTMLInputElement}} event */
  const scrub = ({ target }) => player.go(target.valueAsNumber);
  /** @param {{target: HTMLSelectElement}} event */
  const look = ({ target }) => player.lookThrough(target.value ? Number(target.value) : null);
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
        <${KeyButton} player=${player} icon="first" name="First move" keys="Home" spent=${move === 0} />
        <${KeyButton} player=${player} icon="back" name="Previous move" keys="ArrowLeft" spent=${move === 0} />
        <${KeyButton} player=${player} icon=${running ? "pause" : "play"} name=${running ? "Pause" : "Play"} keys="Space" />
        <${KeyButton} player=${player} icon="on" name="Next move" keys="ArrowRight" spent=${move === lastMove} />
        <${KeyButton} player=${player} icon="last" name="Last move" keys="End" spent=${move === lastMove} />
      </div>
      <select aria-label="Cards shown" value=${String(eyes ?? "")} onChange=${look}>
        <option value="">All face up</option>
        ${replay.table.seats.map(({ name }, seat) => html`<option value=${seat}>${name}’s eyes</option>`)}
      </select>
    </div>`;
}
