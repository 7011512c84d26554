import { Card } from "../cards/cards.js";
import { Dialog, dismiss } from "../dialog/dialog.js";
import { hostName, latecomers, names, youHost } from "../live/people.js";
import { prefer, preferences, SORTS } from "../preferences/preferences.js";
import { html } from "../render/html.js";
import { holdouts } from "./rated.js";

/** @import { Play, Table } from "../live/protocol.js" */
/** @typedef {{send(message: object): void, close(): void}} Props */

/**
 * @param {Table} table
 * @param {Play} [play]
 */
function afterLeaving(table, play) {
  if (!play || play.seat === null || play.phase === "over")
    return "If you leave, you can join again with the code.";
  const others = table.seats.some(({ bot, online }, seat) => !bot && online && seat !== play.seat);
  if (!others) return "If you leave, your seat is kept, and the match waits for you.";
  if (play.rated)
    return "This match is rated. If you leave, a bot plays for you, and you are placed last unless you are back before the end.";
  return `If you leave, your seat is kept. Until you are back, ${table.absence === "skip" ? "your turns are skipped" : "a bot plays for you"}.`;
}

/** @param {{name: "muted" | "fourColours", children: import("preact").ComponentChildren}} props */
const Switch = ({ name, children }) => html`
  <label class="preference">
    ${children}
    <input type="checkbox" checked=${preferences[name]} onChange=${() => prefer({ [name]: !preferences[name] })} />
  </label>`;

const PreferencesForm = () => html`
  <div class="preferences">
    <${Switch} name="muted">Mute<//>
    <${Switch} name="fourColours">
      Four-colour suits
      <span class="samples">${["AS", "AH", "AD", "AC"].map((card) => html`<${Card} card=${card} />`)}</span>
    <//>
    <fieldset>
      <legend>Sort your cards</legend>
      ${Object.entries(SORTS).map(
        ([sort, label]) => html`
        <label>
          <input type="radio" name="sort" checked=${preferences.sort === sort} onChange=${() => prefer({ sort })} />
          ${label}
        </label>`,
      )}
    </fieldset>
  </div>`;

/** @param {Props & {table: Table, play?: Play, open(dialog: string): void, leave(): void}} props */
export function MenuDialog({ table, play, send, open, leave, close }) {
  const running = youHost(table) && play && play.phase !== "over";
  // For someone who said "Play on" and has thought again.
  const mayAgree =
    play?.rated &&
    play.phase !== "over" &&
    play.seat !== null &&
    play.agreed_to_end.length > 0 &&
    !play.agreed_to_end.includes(play.seat);
  /** @param {string} type */
  const closeAndSend = (type) => (/** @type {Event} */ event) => {
    dismiss(event);
    send({ type });
  };
  return html`
    <${Dialog} title="Menu" kind="drawer" close=${close}>
      <div class="menu">
        ${play && html`<button type="button" class="button" onClick=${() => open("players")}>Players</button>`}
        ${running && !play.paused && html`<button type="button" class="button" onClick=${closeAndSend("pause")}>Pause</button>`}
        ${mayAgree && html`<button type="button" class="button" onClick=${closeAndSend("agree_to_end")}>Agree to end</button>`}
      </div>
      ${
        play &&
        play.phase !== "over" &&
        !running &&
        !play.paused &&
        html`<p class="small-print">Need a break? Ask <bdi>${hostName(table)}</bdi>: only the host can pause.</p>`
      }
      <${PreferencesForm} />
      <div class="menu">
        <button type="button" class="button" aria-describedby="after-leaving" onClick=${leave}>Leave</button>
        ${running && html`<button type="button" class="button danger" onClick=${() => open("end")}>End match</button>`}
      </div>
      <p class="small-print" id="after-leaving">${afterLeaving(table, play)}</p>
    <//>`;
}

/** @param {Props & {table: Table, play: Play, children?: unknown}} props */
export function RestartDialog({ table, play, send, close, children }) {
  function restart() {
    send({ type: "end" });
    send({ type: "rematch" });
  }
  return html`
    <${Dialog} title="Start again?" kind="drawer" close=${close}>
      <p>This match ends with no winner. A new one starts from the beginning, with ${names(latecomers(table, play))} dealt in.</p>
      <div class="menu" onClick=${dismiss}>
        <button type="button" class="button">Keep playing</button>
        <button type="button" class="button primary" onClick=${restart}>Start again</button>
      </div>
      ${children}
    <//>`;
}

/** @param {Props & {table: Table, play: Play, children?: unknown}} props */
export function EndDialog({ table, play, send, close, children }) {
  const awaited = play.rated ? holdouts(table, play) : [];
  const quitting = awaited.length > 0;
  const mayAsk = quitting && play.seat !== null && !play.agreed_to_end.includes(play.seat);
  const outcome = quitting
    ? `This match is rated. If you end it without the consent of ${names(awaited)}, you are placed last. If everyone agrees, no rating changes.`
    : "It stops for everyone, with no winner, and stays in your matches as ended early.";
  return html`
    <${Dialog} title="End the match?" kind="drawer" close=${close}>
      <p>${outcome}</p>
      <div class="menu" onClick=${dismiss}>
        <button type="button" class="button">Keep playing</button>
        ${mayAsk && html`<button type="button" class="button primary" onClick=${() => send({ type: "agree_to_end" })}>Ask everyone to agree</button>`}
        <button type="button" class="button danger" onClick=${() => send({ type: "end" })}>
          ${quitting ? "End it and come last" : "End it for all"}
        </button>
      </div>
      ${children}
    <//>`;
}
