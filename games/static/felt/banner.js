import { cardCount } from "../cards/cards.js";
import { html, once } from "../frame/html.js";
import { NO_CHOICE } from "../hand/choice.js";
import { isHinted } from "../hand/hint.js";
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

/**
 * The moves that are not a tap on a card or on the stock.
 * @param {Scene} scene
 */
export function Actions({ table, play, choice = NO_CHOICE, hint, on }) {
  if (!on) return null;
  const { raised, calling } = choice;
  return html`
    <div class="moves">
      ${
        table.hints &&
        play.legal.length > 0 &&
        raised.length === 0 &&
        html`<button type="button" class="button ask" onClick=${once(() => on.askForHint())}>Hint</button>`
      }
      ${
        play.can_call &&
        html`
        <button type="button" class="button call" aria-pressed=${calling} data-hinted=${!calling && isHinted(hint, "call")}
          onClick=${once(() => on.choose({ raised, calling: !calling }))}>Last card!</button>`
      }
      ${
        raised.length > 0 &&
        html`
        <button type="button" class="button gold" onClick=${() => on.playCards(raised)}>
          ${raised.length > 1 ? `Play ${cardCount(raised.length)}` : "Play it"}
        </button>`
      }
      ${
        play.legal.includes("pass") &&
        raised.length === 0 &&
        html`
        <button type="button" class="button gold" data-hinted=${isHinted(hint, "pass")}
          onClick=${once(() => on.move("pass"))}>End turn</button>`
      }
    </div>`;
}
