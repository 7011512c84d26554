/** What a rated match adds to the table: its warnings, and ending it by consent. */

import { html } from "../frame/html.js";
import { hostName, inWords, names, youHost } from "../live/people.js";

/** @import { Play, Scene, Table } from "../live/protocol.js" */

export const RATED_TERMS =
  "The result changes everyone’s rating. Whoever has left by the end is placed last.";

/**
 * The other players, who have yet to agree to end the match.
 * @param {Table} table
 * @param {Play} play
 */
export const holdouts = (table, play) =>
  table.seats.filter((_, seat) => seat !== play.seat && !play.agreed_to_end.includes(seat));

/**
 * The host's agreeing is what asks the others. Everyone's word holds until the next deal.
 * @param {Scene & {declined: boolean, decline(): void}} props
 */
export function EndRequest({ table, play, send, declined, decline }) {
  const hostSeat = table.members.find(({ id }) => id === table.host)?.seat ?? -1;
  if (!send || !play.rated || play.seat === null || play.phase === "over") return null;
  if (!play.agreed_to_end.includes(hostSeat) || declined) return null;
  // Taking the seat back from a bot comes first, and has the same strip.
  if (play.stand_ins.includes(play.seat)) return null;
  const awaited = holdouts(table, play);
  if (youHost(table) && awaited.length === 0)
    return html`
      <div class="sidelined">
        <p role="alert">Everyone agrees to end the match.</p>
        <button type="button" class="button gold" onClick=${() => send({ type: "end" })}>End it unrated</button>
      </div>`;
  if (play.agreed_to_end.includes(play.seat))
    return html`
      <div class="sidelined">
        <p role="status">Waiting for ${awaited.length > 0 ? `${names(awaited)} to agree` : `${hostName(table)} to end it`}.</p>
      </div>`;
  return html`
    <div class="sidelined">
      <p role="alert"><bdi>${hostName(table)}</bdi> asks to end the match, unrated.</p>
      <button type="button" class="button" onClick=${decline}>Play on</button>
      <button type="button" class="button gold" onClick=${() => send({ type: "agree_to_end" })}>Agree</button>
    </div>`;
}

/**
 * Why the places are not simply the scores.
 * @param {Scene} scene
 */
export function whyPlaced({ table, play }) {
  const { places, stand_ins: left } = play;
  if (!play.rated || play.phase !== "over") return "";
  if (!places) return play.ended_early ? "No rating changes." : "";
  /** @param {number[]} seats */
  const placed = (seats) =>
    inWords.format(seats.map((seat) => (seat === play.seat ? "you" : table.seats[seat].name)));
  const reasons = [];
  if (play.ended_early) {
    const last = [...places.keys()].filter((seat) => places[seat] === Math.max(...places));
    const quitter = last.filter((seat) => !left.includes(seat));
    if (quitter.length > 0)
      reasons.push(`Placed last for ending a rated match without everyone’s consent: ${placed(quitter)}.`);
  }
  if (left.length > 0) reasons.push(`Placed last for leaving a rated match: ${placed(left)}.`);
  return reasons.join(" ");
}
