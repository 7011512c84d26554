import { Dialog, dismiss } from "./dialog.js";
import { html } from "./html.js";
import { youHost } from "./people.js";
import { PreferencesForm } from "./preferences.js";

/** @import { Play, Table } from "./protocol.js" */
/** @typedef {{send(message: object): void, close(): void}} Props */

/**
 * @param {Table} table
 * @param {Play} [play]
 */
function afterLeaving(table, play) {
  if (!play || play.seat === null || play.phase === "over") return "You can join again with the code.";
  const others = table.seats.some(({ bot, online }, seat) => !bot && online && seat !== play.seat);
  if (!others) return "Your seat is kept, and the match waits for you.";
  return `Your seat is kept. Until you are back, ${table.absence === "skip" ? "your turns are skipped" : "a bot plays for you"}.`;
}

/** @param {Props & {table: Table, play?: Play, open(dialog: string): void, leave(): void}} props */
export function MenuDialog({ table, play, send, open, leave, close }) {
  const running = youHost(table) && play && play.phase !== "over";
  /** @param {Event} event */
  function pause(event) {
    dismiss(event);
    send({ type: "pause" });
  }
  return html`
    <${Dialog} title="Menu" kind="drawer" close=${close}>
      <div class="menu">
        ${play && html`<button type="button" class="button" onClick=${() => open("players")}>Players</button>`}
        ${running && !play.paused && html`<button type="button" class="button" onClick=${pause}>Pause</button>`}
      </div>
      <${PreferencesForm} />
      <div class="menu">
        <button type="button" class="button" aria-describedby="after-leaving" onClick=${leave}>Leave</button>
        ${running && html`<button type="button" class="button danger" onClick=${() => open("end")}>End match</button>`}
      </div>
      <p class="small-print" id="after-leaving">${afterLeaving(table, play)}</p>
    <//>`;
}

/** @param {Props} props */
export const EndDialog = ({ send, close }) => html`
  <${Dialog} title="End the match?" kind="drawer" close=${close}>
    <p>It stops for everyone, with no winner, and stays in your matches as ended early.</p>
    <div class="menu" onClick=${dismiss}>
      <button type="button" class="button">Keep playing</button>
      <button type="button" class="button danger" onClick=${() => send({ type: "end" })}>End it for all</button>
    </div>
  <//>`;
