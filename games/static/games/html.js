import htm from "../vendor/htm.js";
import { h } from "../vendor/preact.js";

/** Markup as a template string. Values are set as text or properties, never parsed as HTML. */
export const html = htm.bind(h);

/**
 * A click handler that ignores the second half of a double tap, which may land on the next move's button.
 * @param {() => void} act
 * @returns {(event: MouseEvent) => void}
 */
export const once = (act) => (event) => {
  if (event.detail !== 2) act();
};

/**
 * A `ref` that gives an element the focus when it appears.
 * @param {HTMLElement | null} element
 */
export function takeFocus(element) {
  element?.focus({ preventScroll: true });
}
