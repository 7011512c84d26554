/** The page of a table, for a player or a TV: joins the socket to what is drawn. */

import { ScoreSheet } from "../count/sheet.js";
import { animate } from "../felt/motion.js";
import { Dialog } from "../frame/frame.js";
import { html } from "../frame/html.js";
import { Toast } from "../frame/notice.js";
import { onPreferencesChange } from "../frame/preferences.js";
import { LessonsDialog } from "../lessons/lessons.js";
import { Visit } from "../live/visit.js";
import { Lobby } from "../lobby/lobby.js";
import { Standings } from "../tv/standings.js";
import { render } from "../vendor/preact.js";
import { attend } from "./attention.js";
import { Bar } from "./bar.js";
import { Match } from "./match.js";
import { EndDialog, MenuDialog } from "./menu.js";
import { PlayersDialog } from "./players.js";
import { ReactionsDialog, Remarks } from "./reactions.js";

/** @import { PlayEvent, Scene, Table } from "../live/protocol.js" */

const root = /** @type {HTMLElement} */ (document.getElementById("table"));
const { code = "", link = "", socketPath = "" } = root.dataset;
const tv = root.classList.contains("tv");
const visit = new Visit(socketPath, show);
const { sitting } = visit;
const { send, news } = sitting;
let dialog = "";

/** @param {string} notice */
function tell(notice) {
  news.notice.post(notice);
  show();
}

function leave() {
  visit.leave();
  close();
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
  html`<${Toast} text=${visit.farewell ? "" : sitting.cutOff ? "Reconnecting…" : news.notice.text} />`;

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

/** @param {Scene | null} scene */
function stage(scene) {
  const { table } = sitting;
  const { farewell } = visit;
  if (farewell) {
    const [href, words] = tv ? ["/watch/", "Watch another table"] : ["/", "Home"];
    return html`<div class="interlude"><p role="alert">${farewell}</p><a class="button" href=${href}>${words}</a></div>`;
  }
  if (scene) return html`<${Match} ...${scene}>${tv && html`<${Standings} ...${scene} />`}<//>`;
  if (sitting.inLobby) return html`<${Lobby} table=${table} link=${link} ...${tv ? {} : { send, tell }} />`;
  return html`<div class="interlude"><p>${table ? "Shuffling…" : tv ? "Finding the table…" : "Taking your seat…"}</p></div>`;
}

/** @param {PlayEvent[]} events */
function show(events = []) {
  const table = visit.farewell ? null : sitting.table;
  const scene = table && sitting.scene();
  const seatsInSight = scene?.play.phase === "hand" && !scene.play.paused;
  const page = html`
    <${Bar} code=${code} play=${scene?.play} open=${table && !tv ? open : undefined} />
    <main>${stage(scene)}</main>
    ${dialog !== "players" && toast()}
    <${Remarks} remarks=${news.remarks} seatsInSight=${seatsInSight} />
    ${table && openDialog(table, scene)}`;
  animate(root, () => render(page, root), events);
  attend(scene, events);
}

onPreferencesChange(() => show());
// A page brought back by the Back button has hung up its socket.
addEventListener("pageshow", ({ persisted }) => persisted && location.reload());
show();
