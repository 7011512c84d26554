/** Reaches a player who is not looking: sounds, a buzz, the tab's title, and a screen that stays on. */

import { gettext } from "../i18n/gettext.js";
import { restorePace } from "../preferences/pace.js";
import { preferences } from "../preferences/preferences.js";
import { cues } from "./cues.js";
import { openSpeaker, sound } from "./sounds.js";

/** @import { PlayEvent, Scene } from "../live/protocol.js" */

const BUZZ_MS = 60;
const YOUR_TURN = `● ${gettext("Your turn")} · `;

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
  const wasInPlay = inPlay;
  inPlay = play !== undefined && play.phase !== "over" && !play.paused;
  // Once the cards have been painted.
  if (inPlay && !wasInPlay) requestAnimationFrame(() => setTimeout(openSpeaker));
  keepAwake();
  if (scene) restorePace(scene);

  const yours = inPlay && play?.turn !== null && play?.turn === play?.seat;
  const begun = yours && !wasYours;
  if (yours !== wasYours) document.title = (yours ? YOUR_TURN : "") + document.title.replace(YOUR_TURN, "");
  wasYours = yours;

  if (preferences.muted || !play) return;
  for (const tune of cues(events, play)) sound(tune);
  if (!begun) return;
  sound("turn");
  if (navigator.userActivation?.hasBeenActive) navigator.vibrate?.(BUZZ_MS);
}
