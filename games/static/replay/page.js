/** The page of a replay: joins the projector to the same felt that people play on. */

import { Felt } from "../felt/felt.js";
import { animate } from "../felt/motion.js";
import { copyLink } from "../frame/clipboard.js";
import { Dialog } from "../frame/frame.js";
import { html } from "../frame/html.js";
import { Notice, Toast } from "../frame/notice.js";
import { onPreferencesChange } from "../frame/preferences.js";
import { render } from "../vendor/preact.js";
import { Control, Controls, HandPicker, pressKey } from "./controls.js";
import { sceneAt } from "./film.js";
import { MoveList } from "./moves.js";
import { Projector } from "./projector.js";
import { Review, ReviewPanel } from "./review.js";

/** @import { PlayEvent } from "../live/protocol.js" */

const root = /** @type {HTMLElement} */ (document.getElementById("replay"));
const { hands, ownSeat, sheetLink, reviewLink, token = "" } = root.dataset;
const projector = new Projector(Number(hands), !sheetLink, show);
const review = reviewLink ? new Review({ link: reviewLink, token, seat: Number(ownSeat) }, projector) : null;
const notice = new Notice(show);
let listing = false;

/** @param {string} words */
function tell(words) {
  notice.post(words);
  show();
}

function whomALinkOpensFor() {
  if (projector.embedded) return "It opens only in the admin.";
  if (new URLSearchParams(location.search).has("key"))
    return "It opens for anyone while the match is shared.";
  return "It opens for this match’s players. For others, use “Share this match” on the score sheet.";
}

async function copyAddress() {
  history.replaceState(null, "", projector.address);
  const shown = /** @type {Element} */ (root.querySelector(".own-address"));
  tell(`${await copyLink(projector.address, shown)} ${whomALinkOpensFor()}`);
}

/** @param {boolean} open */
function list(open) {
  listing = open;
  projector.stop();
}

function felt() {
  const { film, hand, move, eyes, failed } = projector;
  if (failed)
    return html`
      <div class="interlude">
        <p role="alert">This hand could not be loaded.</p>
        <button type="button" class="button" onClick=${() => projector.open(hand, move)}>Try again</button>
      </div>`;
  if (!film) return html`<div class="interlude"><p>Gathering the cards…</p></div>`;
  return html`<${Felt} ...${sceneAt(film, move, eyes ?? Number(ownSeat), eyes === null)} />`;
}

function desk() {
  const { film } = projector;
  // A review's marks stay while another hand loads, so that the one pressed keeps the focus.
  if (!film && !review?.report.mistakes.length) return null;
  const moves = film && html`<${MoveList} projector=${projector} review=${review} film=${film} />`;
  return html`
    <section class="paper desk" aria-label="Replay">
      ${review && html`<${ReviewPanel} review=${review} />`}
      ${film && html`<${Controls} projector=${projector} film=${film} />`}
      ${!listing && moves}
    </section>
    ${listing && html`<${Dialog} title="Moves" close=${() => list(false)}>${moves}<//>`}`;
}

/** Scrolls its own box only: `scrollIntoView` would move a page that the replay is embedded in. */
function keepInSight(/** @type {string} */ boxSelector) {
  const box = root.querySelector(boxSelector);
  const current = box?.querySelector('[aria-current="true"]');
  if (!box || !current) return;
  const [frame, item] = [box.getBoundingClientRect(), current.getBoundingClientRect()];
  if (item.top < frame.top || item.bottom > frame.bottom)
    box.scrollTop += (item.top + item.bottom - frame.top - frame.bottom) / 2;
  if (item.left < frame.left || item.right > frame.right)
    box.scrollLeft += (item.left + item.right - frame.left - frame.right) / 2;
}

/** @param {PlayEvent[]} events */
function show(events = []) {
  const page = html`
    <header class="table-bar">
      ${sheetLink && html`<a href=${sheetLink}><span>Score sheet</span></a>`}
      <${HandPicker} projector=${projector} />
      <${Control} icon="list" name="List the moves" press=${() => list(true)} />
      <${Control} icon="link" name="Copy link to this move" press=${copyAddress} />
      <span class="own-address visually-hidden" aria-hidden="true">${projector.address}</span>
    </header>
    <main class="replay">${felt()}${desk()}</main>
    <${Toast} text=${notice.text} />`;
  const paint = () => {
    render(page, root);
    keepInSight(".move-list");
    keepInSight(".seats");
    keepInSight(".review ol");
  };
  animate(root, paint, listing ? [] : events);
}

addEventListener("keydown", (event) => pressKey(event, projector));
addEventListener("resize", () => show());
onPreferencesChange(() => show());
review?.followAddress();
if (!projector.followAddress()) tell("That hand isn’t there to replay, so here is the first.");
