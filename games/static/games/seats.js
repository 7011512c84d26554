import { Card, cardCount } from "./cards.js";
import { html } from "./html.js";

/** @import { Person, Scene } from "./protocol.js" */

const MOST_IN_AN_ARC = 7;
const MOST_BACKS = 7;

/** @param {{person: Person}} props */
export function Badge({ person }) {
  if (person.bot) return html`<span class="badge bot">bot</span>`;
  return person.guest ? html`<span class="badge">guest</span>` : null;
}

/** @param {{person: Person}} props */
export const Name = ({ person }) =>
  html`<bdi class="name">${person.name}</bdi>${" "}<${Badge} person=${person} />`;

/** @param {{count: number, cards?: string[]}} props */
function Holding({ count, cards }) {
  if (cards)
    return html`<span class="faces">${cards.map((card) => html`<${Card} card=${card} spoken />`)}</span>`;
  const backs = Math.min(count, MOST_BACKS);
  return html`
    <span class="holding">
      ${Array.from({ length: backs }, (_, at) => html`<span style=${{ "--lean": String(at - (backs - 1) / 2) }}><${Card} /></span>`)}
      <b role="img" aria-label=${cardCount(count)}>${count}</b>
    </span>`;
}

/** @param {Scene & {seat: number, drop?: number}} props */
export function Seat({ table, play, faces, seat, drop = 0 }) {
  const person = table.seats[seat];
  const last = play.phase === "hand" && play.counts[seat] === 1;
  const offline = !person.bot && !person.online;
  return html`
    <div class="seat" role="group" aria-label=${person.name} data-seat=${seat} data-last=${last} data-offline=${offline}
      aria-current=${play.turn === seat} style=${{ "--drop": String(drop) }}>
      <${Holding} count=${play.counts[seat]} cards=${seat === play.seat ? undefined : faces?.[seat]} />
      <span class="plate">
        <bdi class="name">${person.name}</bdi>
        <span class="standing">
          <${Badge} person=${person} />
          ${offline && html`<span class="badge">offline</span>`}
          ${play.numbers && html`<span class="score"><span class="unit">on </span>${play.numbers[seat]}</span>`}
          ${play.target && html`<span class="score">${play.totals[seat]}<span class="unit"> pts</span></span>`}
        </span>
      </span>
      ${last && !faces && html`<span class="last-card">Last card</span>`}
    </div>`;
}

/**
 * Everyone but you, clockwise from your left.
 * @param {Scene} scene
 */
export function Seats(scene) {
  const { table, play } = scene;
  const first = play.seat === null ? 0 : play.seat + 1;
  const others = table.seats
    .map((_, at) => (first + at) % table.seats.length)
    .filter((seat) => seat !== play.seat);
  const middle = (others.length - 1) / 2;
  return html`
    <section class="seats ${others.length > MOST_IN_AN_ARC ? "crowd" : "arc"}" aria-label="Players"
      style=${{ "--seats": String(others.length) }}>
      ${others.map((seat, at) => html`<${Seat} key=${seat} ...${scene} seat=${seat} drop=${((at - middle) / Math.max(middle, 1.5)) ** 2} />`)}
    </section>`;
}
