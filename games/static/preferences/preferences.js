/** How this browser likes its table: sound, looks, pace, and how the hand is sorted and played. */

import { gettext } from "../i18n/gettext.js";

/**
 * @typedef {object} Preferences
 * @property {boolean} muted
 * @property {boolean} noReactions Whether what others say is hidden.
 * @property {boolean} fourColours
 * @property {boolean} oneTap Whether a tap plays a card without raising it first.
 * @property {string} sort
 * @property {string} back The design on the backs of the cards.
 * @property {string} felt
 * @property {string} pace How fast bots play against someone who is alone with them.
 */

const KEY = "eights-club.preferences";
export const SORTS = { arrival: gettext("As they came"), suit: gettext("By suit"), rank: gettext("By rank") };
export const BACKS = {
  red: gettext("Red"),
  blue: gettext("Blue"),
  gold: gettext("Gold"),
  black: gettext("Black"),
};
export const FELTS = {
  green: gettext("Green"),
  blue: gettext("Blue"),
  wine: gettext("Wine"),
  slate: gettext("Slate"),
};
export const PACES = { slow: gettext("Slow"), steady: gettext("Steady"), quick: gettext("Quick") };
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
    noReactions: kept?.noReactions === true,
    fourColours: kept?.fourColours === true,
    sort: Object.keys(SORTS).includes(kept?.sort) ? kept.sort : "arrival",
    oneTap: kept?.oneTap === true,
    back: Object.keys(BACKS).includes(kept?.back) ? kept.back : "red",
    felt: Object.keys(FELTS).includes(kept?.felt) ? kept.felt : "green",
    pace: Object.keys(PACES).includes(kept?.pace) ? kept.pace : "steady",
  };
}

export const preferences = remembered();

/** @param {Partial<Preferences>} changes */
function apply(changes) {
  Object.assign(preferences, changes);
  const root = document.documentElement;
  root.toggleAttribute("data-four-colours", preferences.fourColours);
  root.toggleAttribute("data-no-reactions", preferences.noReactions);
  root.setAttribute("data-back", preferences.back);
  root.setAttribute("data-felt", preferences.felt);
  document
    .querySelector("meta[name=theme-color]")
    ?.setAttribute("content", getComputedStyle(root).getPropertyValue("--felt-deep"));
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
