/** The page of a table: joins the socket to what is drawn. */

import { render } from "../vendor/preact.js";
import { Bar, SheetDialog } from "./bar.js";
import { Felt } from "./felt.js";
import { html } from "./html.js";
import { Lobby } from "./lobby.js";
import { animate } from "./motion.js";
import { Sitting } from "./sitting.js";
import { connect } from "./socket.js";

/** @import { PlayEvent, Scene } from "./protocol.js" */

const LOGIN_CHANGED = 4401;
/** @type {Record<number, string>} */
const FAREWELLS = { 4403: "You are no longer at this table.", 4404: "This table has closed." };

const root = /** @type {HTMLElement} */ (document.getElementById("table"));
const { code = "", link = "", socketPath = "" } = root.dataset;
let farewell = "";
let sheetOpen = false;

const send = connect(socketPath, {
  message: (message) => sitting.receive(message),
  lost: () => sitting.lost(),
  closed(closeCode) {
    if (closeCode === LOGIN_CHANGED) return location.reload();
    farewell = FAREWELLS[closeCode];
    show();
  },
});
const sitting = new Sitting(send, show);

/** @param {boolean} open */
function setSheetOpen(open) {
  sheetOpen = open;
  show();
}

/** @param {Scene | null} scene */
function stage(scene) {
  const { table } = sitting;
  if (farewell)
    return html`<div class="interlude"><p role="alert">${farewell}</p><a class="button" href="/">Home</a></div>`;
  if (scene) return html`<${Felt} ...${scene} />`;
  if (table?.stage === "lobby" && !table.quick)
    return html`<${Lobby} table=${table} link=${link} send=${send} />`;
  return html`<div class="interlude"><p>${table ? "Shuffling…" : "Taking your seat…"}</p></div>`;
}

/** @param {PlayEvent[]} events */
function show(events = []) {
  const scene = farewell ? null : sitting.scene();
  sheetOpen &&= scene?.play.phase === "hand";
  const page = html`
    <${Bar} code=${code} play=${scene?.play} showSheet=${() => setSheetOpen(true)} />
    <main>${stage(scene)}</main>
    <p class="toast" role="alert">${farewell ? "" : sitting.cutOff ? "Reconnecting…" : sitting.notice}</p>
    ${sheetOpen && html`<${SheetDialog} ...${scene} close=${() => setSheetOpen(false)} />`}`;
  animate(root, () => render(page, root), events);
}

show();
