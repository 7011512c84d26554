import { ngettext } from "../i18n/gettext.js";
import { html } from "../render/html.js";
import { Component } from "../vendor/preact.js";

/** @import { Timer } from "../live/protocol.js" */

/** @type {WeakMap<Timer, number>} */
const deadlines = new WeakMap();

/**
 * A timer runs from when it is first drawn, however often it is drawn again.
 * @param {Timer} timer
 */
function msLeft(timer) {
  const deadline = deadlines.get(timer) ?? performance.now() + timer.ms;
  deadlines.set(timer, deadline);
  return Math.max(0, deadline - performance.now());
}

/** @typedef {{timer: Timer, from?: number}} Props */

/**
 * The seconds left on a timer, once there are no more than `from`.
 * @extends {Component<Props>}
 */
export class Clock extends Component {
  tick = 0;

  componentWillUnmount() {
    clearTimeout(this.tick);
  }

  render() {
    const { timer, from = Number.POSITIVE_INFINITY } = this.props;
    const ms = msLeft(timer);
    clearTimeout(this.tick);
    if (ms > 0) this.tick = window.setTimeout(() => this.forceUpdate(), (ms % 1000) + 1);
    const seconds = Math.ceil(ms / 1000);
    if (seconds > from) return null;
    const label = ngettext("%(count)s second left", "%(count)s seconds left", seconds);
    return html`<span class="clock" role="timer" aria-label=${label}>${seconds}</span>`;
  }
}
