/** The page of a table, for a player or a TV: joins the socket to what is drawn. */

import { ScoreSheet } from "../count/sheet.js";
import { Felt } from "../felt/felt.js";
import { animate } from "../felt/motion.js";
import { Dialog } from "../frame/frame.js";
import { html } from "../frame/html.js";
import { onPreferencesChange } from "../frame/preferences.js";
import { LessonsDialog } from "../lessons/lessons.js";
import { ownMember } from "../live/people.js";
import { Sitting } from "../live/sitting.js";
import { connect } from "../live/socket.js";
import { Lobby } from "../lobby/lobby.js";
import { Standings } from "../tv/standings.js";
import { render } from "../vendor/preact.js";
import { attend } from "./attention.js";
import { Bar } from "./bar.js";
import { EndDialog, MenuDialog } from "./menu.js";
import { Paused, Sidelined } from "./paused.js";
import { PlayersDialog } from "./players.js";
import { EndRequest } from "./rated.js";
import { ReactionsDialog, Remarks } from "./reactions.js";

/** @import { PlayEvent, Scene, Table } from "../live/protocol.js" */

const LOGIN_CHANGED = 4401;
/** @type {Record<number, string>} */
const FAREWELLS = {
  4403: "You are no longer at this table.",
  4404: "This table has closed.",
  4409: "You have too many tabs open, so this one has let go. Load it again to play here.",
};
const MOST_IN_FULL = 6;

const root = /** @type {HTMLElement} */ (document.getElementById("table"));
const { code = "", link = "", socketPath = "" } = root.dataset;
const tv = root.classList.contains("tv");
let farewell = "";
let lastRefusal = "";
let dialog = "";
let leaving = false;
/** The hand in which you said no to ending the match. */
let declinedIn = "";

const { send, hangUp } = connect(socketPath, {
  message(message) {
    if (leaving && message.type === "table" && ownMember(message)?.left !== false) return goHome();
    // Any other refusal now is the server saying that we have indeed gone.
    if (message.type === "refused" && message.code === "unavailable") leaving = false;
    if (message.type === "refused") lastRefusal = message.reason;
    if (message.type === "table") farewell = "";
    sitting.receive(message);
  },
  lost: () => sitting.lost(),
  closed(closeCode) {
    if (closeCode === LOGIN_CHANGED) return location.reload();
    if (leaving) return goHome();
    farewell = FAREWELLS[closeCode] ?? `${lastRefusal} This page will try again by itself.`;
    sitting.lost();
    show();
  },
});
const sitting = new Sitting(send, show);
/** @param {string} notice */
const tell = (notice) => sitting.tell(notice);

function leave() {
  leaving = send({ type: "leave" });
  close();
}

function goHome() {
  // Connecting again would take the seat back.
  hangUp();
  location.assign("/");
}

/** @param {string} name */
function open(name) {
  dialog = name;
  show();
}

function close() {
  // The menu may have given way to another dialog, which then has no opener to go back to.
  const opener = root.querySelector(`[data-opens="${dialog}"]`) ?? root.querySelector('[data-opens="menu"]');
  open("");
  if (opener instanceof HTMLElement && document.activeElement === document.body) opener.focus();
}

/** The players' dialog holds it while open, since nothing behind a dialog is seen or heard. */
const toast = () =>
  html`<p class="toast" role="alert">${farewell ? "" : sitting.cutOff ? "Reconnecting…" : sitting.notice}</p>`;

/**
 * @param {Table} table
 * @param {Scene | null} scene
 */
function openDialog(table, scene) {
  const play = scene?.play;
  if (dialog === "lessons") return html`<${LessonsDialog} code=${code} close=${close} />`;
  if (dialog === "reactions") return html`<${ReactionsDialog} send=${send} close=${close} />`;
  if (dialog === "menu") return html`<${MenuDialog} ...${{ table, play, send, open, leave, close }} />`;
  if (dialog === "players" && play)
    return html`<${PlayersDialog} ...${{ scene, link, tell, close }}>${toast()}<//>`;
  if (dialog === "end" && play && play.phase !== "over")
    return html`<${EndDialog} ...${{ table, play, send, close }} />`;
  if (dialog === "sheet" && play?.phase === "hand")
    return html`<${Dialog} title="Scores and rules" close=${close}><${ScoreSheet} ...${scene} /><//>`;
  dialog = "";
  return null;
}

/** @param {Scene} scene */
function Match(scene) {
  const paused = Boolean(scene.play.paused) && scene.play.phase !== "over";
  const hand = `${scene.play.match}/${scene.play.hand_number}`;
  function decline() {
    declinedIn = hand;
    show();
  }
  return html`
    <div class="match" data-crowd=${scene.table.seats.length > MOST_IN_FULL}>
      <${Sidelined} ...${scene} />
      <${EndRequest} ...${scene} declined=${declinedIn === hand} decline=${decline} />
      <div class="in-play" inert=${paused}><${Felt} ...${scene} /></div>
      ${paused && html`<${Paused} ...${scene} />`}
      ${tv && html`<${Standings} ...${scene} />`}
    </div>`;
}

/** @param {Scene | null} scene */
function stage(scene) {
  const { table } = sitting;
  if (farewell) {
    const [href, words] = tv ? ["/watch/", "Watch another table"] : ["/", "Home"];
    return html`<div class="interlude"><p role="alert">${farewell}</p><a class="button" href=${href}>${words}</a></div>`;
  }
  if (scene) return html`<${Match} ...${scene} />`;
  if (table?.stage === "lobby" && !table.quick)
    return html`<${Lobby} table=${table} link=${link} ...${tv ? {} : { send, tell }} />`;
  return html`<div class="interlude"><p>${table ? "Shuffling…" : tv ? "Finding the table…" : "Taking your seat…"}</p></div>`;
}

/** @param {PlayEvent[]} events */
function show(events = []) {
  const table = farewell ? null : sitting.table;
  const scene = table && sitting.scene();
  const seatsInSight = scene?.play.phase === "hand" && !scene.play.paused;
  const page = html`
    <${Bar} code=${code} play=${scene?.play} open=${table && !tv ? open : undefined} />
    <main>${stage(scene)}</main>
    ${dialog !== "players" && toast()}
    <${Remarks} remarks=${sitting.remarks} seatsInSight=${seatsInSight} />
    ${table && openDialog(table, scene)}`;
  animate(root, () => render(page, root), events);
  attend(scene, events);
}

onPreferencesChange(() => show());
// A page brought back by the Back button has hung up its socket.
addEventListener("pageshow", ({ persisted }) => persisted && location.reload());
show();
