import { Count } from "../count/count.js";
import { html } from "../frame/html.js";
import { Hand } from "../hand/hand.js";
import { Actions, Banner } from "./banner.js";
import { Log } from "./log.js";
import { Centre } from "./pile.js";
import { Seat, Seats } from "./seats.js";

/** @import { Scene } from "../live/protocol.js" */

/**
 * The one renderer of a match: a pure function of the messages. It fills its parent, which needs a height.
 * @param {Scene} scene
 */
export function Felt(scene) {
  const { play, log = [], choice, on } = scene;
  const counting = play.phase !== "hand" && !scene.replayed;
  const look = scene.faces ? "felt face-up" : play.seat === null ? "felt watched" : "felt";

  /** @param {MouseEvent} event */
  function lowerCards({ target }) {
    const onFelt = target instanceof Element && !target.closest("button, .pile");
    if (onFelt && choice?.raised.length) on?.choose({ ...choice, raised: [] });
  }

  return html`
    <div class="card-table">
      <div class=${look} inert=${counting} onClick=${lowerCards}>
        <${Seats} ...${scene} />
        <${Centre} ...${scene} />
        <${Log} log=${log} />
        <${Banner} ...${scene} />
        ${
          play.seat === null
            ? html`<p class="own">You are watching.</p>`
            : html`
            <div class="own"><${Seat} ...${scene} seat=${play.seat} /></div>
            <${Hand} ...${scene} />
            <${Actions} ...${scene} />`
        }
      </div>
      ${counting && html`<${Count} ...${scene} />`}
    </div>`;
}
