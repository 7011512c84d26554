import { cardCount, rankName, Suit, suitName } from "./cards.js";
import { NO_CHOICE } from "./choice.js";
import { Clock } from "./clock.js";
import { html, once } from "./html.js";

/** @import { Play, Scene } from "./protocol.js" */

const COUNTDOWN_SECONDS = 6;

/** @param {Scene} scene */
function headline({ table, play }) {
  if (play.turn === null) return play.phase === "over" ? "The match is over" : "The hand is over";
  if (play.turn === play.seat) return play.naming ? "Name a suit" : "Your turn";
  const name = html`<bdi>${table.seats[play.turn].name}</bdi>`;
  return play.naming ? html`${name} is naming a suit` : html`${name}’s turn`;
}

/** @param {Play} play */
function advice(play) {
  const canPlay = play.legal.some((move) => move.startsWith("play"));
  const yours = play.turn === play.seat;
  if (play.turn === null || play.naming) return "";
  if (play.timer?.kind === "timeout") return "Time ran out, so the clock is playing.";
  if (play.owed > 0) {
    if (!yours) return `${cardCount(play.owed)} to take.`;
    return `${canPlay ? "Play a 2, or draw" : "You must draw"} ${cardCount(play.owed)}.`;
  }
  if (play.legal.length === 0) return "";
  if (!canPlay)
    return play.legal.includes("draw") ? "Nothing fits: draw a card." : "Nothing to play: end your turn.";
  const wild = play.numbers && play.wild ? ` Your ${rankName(play.wild)}s are wild.` : "";
  return `Play a lit card${play.legal.includes("draw") ? ", or draw" : ""}.${wild}`;
}

/**
 * Whose turn it is, and what it asks for.
 * @param {Scene} scene
 */
export function Banner(scene) {
  const { play } = scene;
  return html`
    <div class="banner" data-yours=${play.turn !== null && play.turn === play.seat}>
      <div role="status">
        <strong>${headline(scene)}</strong>${" "}
        <p>
          ${play.named && html`<span class="suit-chip"><${Suit} suit=${play.named} />Suit: ${suitName(play.named)}</span>${" "}`}
          ${advice(play)}
        </p>
      </div>
      ${play.timer?.kind === "clock" && html`<${Clock} timer=${play.timer} from=${COUNTDOWN_SECONDS} />`}
    </div>`;
}

/**
 * The moves that are not a tap on a card or on the stock.
 * @param {Scene} scene
 */
export function Actions({ play, choice = NO_CHOICE, on }) {
  if (!on) return null;
  const { raised, calling } = choice;
  return html`
    <div class="moves">
      ${
        play.can_call &&
        html`
        <button type="button" class="button call" aria-pressed=${calling}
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
        <button type="button" class="button gold" onClick=${once(() => on.move("pass"))}>End turn</button>`
      }
    </div>`;
}
