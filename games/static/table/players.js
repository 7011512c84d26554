/** Who is at the table during a match, and what the host can do about an empty chair. */

import { Restart } from "../count/count.js";
import { RATED_TERMS } from "../count/sheet.js";
import { Dialog } from "../dialog/dialog.js";
import { Name } from "../felt/seats.js";
import { hostSeat, mayStandIn, watchers, youHost } from "../live/people.js";
import { Invitation } from "../lobby/invitation.js";
import { html } from "../render/html.js";

/** @import { Person, Scene } from "../live/protocol.js" */
/** @typedef {Scene & {seat: number}} Props */

/** @param {Props} props */
function whereabouts({ table, play, cutOff, seat }) {
  const { bot, online } = table.seats[seat];
  if (bot || cutOff) return "";
  const gone = table.members.some((member) => member.seat === seat && member.left) ? "Left" : "Offline";
  const where = online ? "Here" : gone;
  if (play.stand_ins.includes(seat)) return `${where} · a bot stands in`;
  return play.away.includes(seat) ? `${where} · turns are skipped` : where;
}

/**
 * What you may do with a seat. The server has the last word.
 * @param {Props} props
 * @returns {[string, object][]}
 */
function offers({ table, play, seat }) {
  if (play.phase === "over" || play.seat === seat) return [];
  const { name, bot, guest, online } = table.seats[seat];
  const hosting = youHost(table);
  const offline = !bot && !online;
  /** @type {[string, object][]} */
  const open = [];
  if (mayStandIn(table, play, seat)) open.push([`Let a bot play for ${name}`, { type: "stand_in", seat }]);
  if (!hosting || play.rated) return open;
  if (offline && !play.away.includes(seat) && table.seats.length - play.away.length > 2)
    open.push([`Skip ${name}’s turns`, { type: "skip", seat }]);
  if (bot ? play.phase === "between" : offline && guest) {
    for (const watcher of watchers(table).filter((one) => one.online))
      open.push([`Give ${name}’s seat to ${watcher.name}`, { type: "give_seat", seat, member: watcher.id }]);
  }
  return open;
}

/** @param {{person: Person, host: boolean, state: string, children?: unknown}} props */
const Chair = ({ person, host, state, children }) => html`
  <li data-here=${person.online}>
    <span class="who"><${Name} person=${person} />${host && html`${" "}<span class="badge host">host</span>`}</span>
    ${" "}<span class="whereabouts">${state}</span>
    <div class="offers">${children}</div>
  </li>`;

/** @param {Scene} scene */
export function Players(scene) {
  const { table, send } = scene;
  return html`
    <ul class="chairs" aria-label="Who is here">
      ${table.seats.map(
        (person, seat) => html`
        <${Chair} person=${person} host=${seat === hostSeat(table)} state=${whereabouts({ ...scene, seat })}>
          ${
            send &&
            offers({ ...scene, seat }).map(
              ([words, message]) =>
                html`<button type="button" key=${words} class="button" onClick=${() => send(message)}>${words}</button>`,
            )
          }
        <//>`,
      )}
      ${watchers(table).map(
        (member) => html`
        <${Chair} person=${member} host=${member.id === table.host}
          state="${member.online ? "Watching" : "Offline"} · in the next match" />`,
      )}
    </ul>
    ${scene.restart && html`<div class="menu"><${Restart} ...${scene} /></div>`}`;
}

/** @param {{scene: Scene, link: string, tell(notice: string): void, close(): void, children?: unknown}} props */
export function PlayersDialog({ scene, link, tell, close, children }) {
  const { code, absence } = scene.table;
  return html`
    <${Dialog} title="Players" close=${close}>
      <${Players} ...${scene} />
      <p class="small-print">
        When someone leaves, or is offline for two minutes,
        ${" "}${absence === "skip" ? "their turns are skipped" : "a bot stands in"} until they are back.
        ${" "}${scene.play.rated && RATED_TERMS}
        ${scene.play.rated && !scene.table.clock && " Once someone has kept you waiting a minute, you can let a bot play for them."}
      </p>
      <${Invitation} code=${code} link=${link} tell=${tell} />
      ${children}
    <//>`;
}
