/** Ending a rated match by consent. */

import { hostName, hostSeat, names, youHost } from "../live/people.js";
import { html } from "../render/html.js";
import { Component } from "../vendor/preact.js";

/** @import { Play, Scene, Table } from "../live/protocol.js" */

/**
 * The other players, who have yet to agree to end the match.
 * @param {Table} table
 * @param {Play} play
 */
export const holdouts = (table, play) =>
  table.seats.filter((_, seat) => seat !== play.seat && !play.agreed_to_end.includes(seat));

/** @param {Scene & {decline(): void}} props */
function EndStrip({ table, play, send, decline }) {
  if (!send || !play.rated || play.seat === null || play.phase === "over") return null;
  if (!play.agreed_to_end.includes(hostSeat(table))) return null;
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
 * The host's agreeing is what asks the others. Everyone's word, yes or no, holds until the next deal.
 * @extends {Component<Scene>}
 */
export class EndRequest extends Component {
  state = { declinedIn: "" };

  render() {
    const hand = `${this.props.play.match}/${this.props.play.hand_number}`;
    if (this.state.declinedIn === hand) return null;
    return html`<${EndStrip} ...${this.props} decline=${() => this.setState({ declinedIn: hand })} />`;
  }
}
