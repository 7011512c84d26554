/** A match on the table's page: the felt, and whatever stands between a player and their cards. */

import { Count } from "../count/count.js";
import { Felt } from "../felt/felt.js";
import { hostName, youHost } from "../live/people.js";
import { html, takeFocus } from "../render/html.js";
import { Players } from "./players.js";
import { EndRequest } from "./rated.js";

/** @import { Scene } from "../live/protocol.js" */

const MOST_IN_FULL = 6;
/** @type {Record<string, string>} */
const REASONS = {
  pause: "The cards and clocks will keep, for days if need be.",
  pause_empty: "Everyone had gone, so the table waited. It goes on by itself once you are all back.",
  pause_short: "Too few players are left to go on. Wait for them, or let a bot play until they are back.",
};

/** @param {Scene} scene */
function Paused(scene) {
  const { table, play, send, stoppedBy, cutOff } = scene;
  const who = stoppedBy ? `${stoppedBy} paused the match. ` : "The match has been paused. ";
  const people = table.seats.filter(({ bot }) => !bot);
  const mayResume = send && (play.seat !== null || youHost(table));
  return html`
    <div class="paused">
      <section class="paper" aria-labelledby="paused">
        <h2 id="paused" tabindex="-1" ref=${send && takeFocus}>Paused</h2>
        <p>${play.paused === "pause" && who}${play.paused && REASONS[play.paused]}</p>
        <div class="roll" role="group" aria-label="Who is back" tabindex="0"><${Players} ...${scene} /></div>
        <footer>
          <p role="status">${!cutOff && `${people.filter(({ online }) => online).length} of ${people.length} here`}</p>
          ${mayResume && html`<button type="button" class="button primary" aria-disabled=${cutOff} onClick=${() => send({ type: "resume" })}>Resume</button>`}
        </footer>
      </section>
    </div>`;
}

/** @param {Scene} scene */
function Sidelined({ table, play, send }) {
  if (!send) return null;
  if (play.seat === null) {
    const sooner = !play.rated && play.phase !== "over" && !youHost(table);
    return html`
      <div class="sidelined">
        <p role="status">
          You came after the deal. You will be dealt in for the next match.
          ${sooner && html`${" "}To play now, ask <bdi>${hostName(table)}</bdi> to start again.`}
        </p>
      </div>`;
  }
  const standIn = play.stand_ins.includes(play.seat);
  if (play.phase === "over" || !(standIn || play.away.includes(play.seat))) return null;
  return html`
    <div class="sidelined">
      <p role="alert">${standIn ? "A bot is playing for you." : "Your turns are being skipped."}</p>
      <button type="button" class="button gold" onClick=${() => send({ type: "return" })}>I’m back</button>
    </div>`;
}

/** @param {Scene & {children?: unknown}} props The children stand beside the felt. */
export function Match({ children, ...scene }) {
  const { table, play } = scene;
  const paused = Boolean(play.paused) && play.phase !== "over";
  const count = play.phase !== "hand" && html`<${Count} ...${scene} />`;
  return html`
    <div class="match" data-crowd=${table.seats.length > MOST_IN_FULL}>
      <${Sidelined} ...${scene} />
      <${EndRequest} ...${scene} />
      <div class="in-play" inert=${paused}><${Felt} ...${scene} cover=${count} /></div>
      ${paused && html`<${Paused} ...${scene} />`}
      ${children}
    </div>`;
}
