/** How this browser likes its table: sound, suit colours and the order of the hand. */

import { gettext } from "../i18n/gettext.js";

/** @typedef {{muted: boolean, fourColours: boolean, sort: string}} Preferences */

const KEY = "eights-club.preferences";
export const SORTS = { arrival: gettext("As they came"), suit: gettext("By suit"), rank: gettext("By rank") };
/** @type {Set<() => void>} */
const listeners = new Set();

/** @returns {Preferences} */
function remembered() {
  let kept;
  try {
    kept = JSON.parse(localStorage.getItem(KEY) ?? "{}");
  } catch {
    // Storage is switched off, or holds something else: the defaults do.
  }
  return {
    muted: kept?.muted === true,
    fourColours: kept?.fourColours === true,
    sort: Object.keys(SORTS).includes(kept?.sort) ? kept.sort : "arrival",
  };
}

export const preferences = remembered();

/** @param {Partial<Preferences>} changes */
function apply(changes) {
  Object.assign(preferences, changes);
  document.documentElement.toggleAttribute("data-four-colours", preferences.fourColours);
  for (const redraw of listeners) redraw();
}

/** @param {Partial<Preferences>} changes */
export function prefer(changes) {
  apply(changes);
  try {
    localStorage.setItem(KEY, JSON.stringify(preferences));
  } catch {
    // Without storage the choice lasts as long as the page.
  }
}

/** @param {() => void} redraw Called after each change, made in this tab or another. */
export function onPreferencesChange(redraw) {
  listeners.add(redraw);
}

apply({});
window.addEventListener("storage", () => apply(remembered()));
