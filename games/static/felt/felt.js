import { NO_CHOICE } from "../hand/choice.js";
import { Hand } from "../hand/hand.js";
import { isHinted } from "../hand/hint.js";
import { gettext, ngettext } from "../i18n/gettext.js";
import { commandButton } from "../live/commands.js";
import { html, once } from "../render/html.js";
import { Banner } from "./banner.js";
import { Log } from "./log.js";
import { Centre } from "./pile.js";
import { Seat, Seats } from "./seats.js";

/** @import { Scene } from "../live/protocol.js" */

const MOST_REMARKS = 2;

/**
 * The moves that are not a tap on a card or on the stock.
 * @param {Scene} scene
 */
function Actions(scene) {
  const { table, play, choice = NO_CHOICE, hint, on } = scene;
  if (!on) return null;
  const { raised, calling } = choice;
  const { turn } = play;
  // A host may often put a bot in for someone who is here. That is left to the Players dialog.
  const stalled = turn !== null && (play.rated || !table.seats[turn].online);
  return html`
    <div class="moves">
      ${stalled && commandButton(scene, { type: "stand_in", seat: turn }, gettext("Let a bot play"))}
      ${
        table.hints &&
        play.legal.length > 0 &&
        raised.length === 0 &&
        html`<button type="button" class="button ask" onClick=${once(() => on.askForHint())}>${gettext("Hint")}</button>`
      }
      ${
        play.can_call &&
        html`
        <button type="button" class="button call" aria-pressed=${calling} data-hinted=${!calling && isHinted(hint, "call")}
          onClick=${once(() => on.choose({ raised, calling: !calling }))}>${gettext("Last card!")}</button>`
      }
      ${
        raised.length > 0 &&
        html`
        <button type="button" class="button gold" onClick=${() => on.playCards(raised)}>
          ${raised.length > 1 ? ngettext("Play %(count)s card", "Play %(count)s cards", raised.length) : gettext("Play it")}
        </button>`
      }
      ${
        play.legal.includes("pass") &&
        raised.length === 0 &&
        html`
        <button type="button" class="button gold" data-hinted=${isHinted(hint, "pass")}
          onClick=${once(() => on.move("pass"))}>${gettext("End turn")}</button>`
      }
    </div>`;
}

/**
 * The one renderer of a match: a pure function of the messages. It fills its parent, which needs a height.
 * @param {Scene & {cover?: unknown}} props A `cover` lies over the felt, and takes it out of reach.
 */
export function Felt({ cover, ...scene }) {
  const { play, log = [], remarks = [], choice, on } = scene;
  const look = scene.faces ? "felt face-up" : play.seat === null ? "felt watched" : "felt";

  /** @param {MouseEvent} event */
  function lowerCards({ target }) {
    const onFelt = target instanceof Element && !target.closest("button, .pile");
    if (onFelt && choice?.raised.length) on?.choose({ ...choice, raised: [] });
  }

  return html`
    <div class="card-table">
      <div class=${look} inert=${Boolean(cover)} onClick=${lowerCards}>
        <${Seats} ...${scene} />
        <${Centre} ...${scene} />
        ${
          remarks.length > 0 &&
          !cover &&
          html`<div class="said" aria-hidden="true">
            ${remarks.slice(-MOST_REMARKS).map(({ member, text }) => html`<p><bdi>${member.name}</bdi>: <b>${text}</b></p>`)}
          </div>`
        }
        <${Log} log=${log} />
        <${Banner} ...${scene} />
        ${
          play.seat === null
            ? html`<p class="own">${gettext("You are watching.")}</p>`
            : html`
            <div class="own"><${Seat} ...${scene} seat=${play.seat} /></div>
            <${Hand} ...${scene} />
            <${Actions} ...${scene} />`
        }
      </div>
      ${cover}
    </div>`;
}
