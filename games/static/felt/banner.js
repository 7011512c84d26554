import { html } from "../frame/html.js";
import { Advice } from "./advice.js";
import { Clock } from "./clock.js";

/** @import { Scene } from "../live/protocol.js" */

const COUNTDOWN_SECONDS = 6;

/** @param {Scene} scene */
function headline({ table, play, replayed }) {
  if (play.paused) return "Paused";
  if (play.turn === null) return play.phase === "over" ? "The match is over" : "The hand is over";
  if (play.turn === play.seat && !replayed) return play.naming ? "Name a suit" : "Your turn";
  const name = html`<bdi>${table.seats[play.turn].name}</bdi>`;
  return play.naming ? html`${name} is naming a suit` : html`${name}’s turn`;
}

/**
 * Whose turn it is, and what it asks for.
 * @param {Scene} scene
 */
export function Banner(scene) {
  const { play, hint } = scene;
  return html`
    <div class="banner" data-advising=${Boolean(hint)}
      data-yours=${!play.paused && play.turn !== null && play.turn === play.seat}>
      <div role="status">
        <strong>${hint ? hint.words : headline(scene)}</strong>${" "}
        <p>${hint ? hint.reason : html`<${Advice} ...${scene} />`}</p>
      </div>
      ${play.timer?.kind === "clock" && html`<${Clock} timer=${play.timer} from=${COUNTDOWN_SECONDS} />`}
    </div>`;
}
