/** Reaches a player who is not looking: sounds, a buzz, the tab's title, and a screen that stays on. */

import { gettext } from "../i18n/gettext.js";
import { preferences } from "../preferences/preferences.js";
import { sound } from "./sounds.js";

/** @import { PlayEvent, Scene } from "../live/protocol.js" */
/** @import { Tune } from "./sounds.js" */

const BUZZ_MS = 60;
const YOUR_TURN = `● ${gettext("Your turn")} · `;
/** @type {Record<string, Tune>} */
const TUNE_OF = {
  deal: "shuffle",
  refill: "shuffle",
  play: "card",
  draw: "draw",
  debt: "draw",
  penalty: "draw",
  fresh_hand: "draw",
  call: "call",
  again: "again",
  cancel: "cancel",
  out: "out",
};

let wasYours = false;
let inPlay = false;
/** @type {Promise<WakeLockSentinel | undefined> | undefined} */
let awake;

/** There is no wake lock over plain HTTP, and a low battery may refuse one: the screen then dims as usual. */
function keepAwake() {
  if (inPlay && !document.hidden) awake ??= navigator.wakeLock?.request("screen").catch(() => undefined);
  else {
    awake?.then((lock) => lock?.release());
    awake = undefined;
  }
}
document.addEventListener("visibilitychange", keepAwake);

/**
 * Call after every drawing of the page.
 * @param {Scene | null} scene
 * @param {PlayEvent[]} events
 */
export function attend(scene, events = []) {
  const play = scene?.play;
  inPlay = play !== undefined && play.phase !== "over" && !play.paused;
  keepAwake();

  const yours = inPlay && play?.turn !== null && play?.turn === play?.seat;
  const begun = yours && !wasYours;
  if (yours !== wasYours) document.title = (yours ? YOUR_TURN : "") + document.title.replace(YOUR_TURN, "");
  wasYours = yours;

  if (preferences.muted) return;
  for (const tune of new Set(events.flatMap(({ kind }) => TUNE_OF[kind] ?? []))) sound(tune);
  if (!begun) return;
  sound("turn");
  if (navigator.userActivation?.hasBeenActive) navigator.vibrate?.(BUZZ_MS);
}
