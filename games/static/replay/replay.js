/** A finished hand, as a frame for each move. */

import { sentences } from "../felt/log.js";
import { gettext, pgettext } from "../i18n/gettext.js";

/** @import { Person, Play, PlayEvent, Scene, Table } from "../live/protocol.js" */
/**
 * @typedef {{by: string, events: PlayEvent[], table: Partial<Play>,
 *   hands?: Record<number, string[]>, wilds?: Record<number, string>}} Delta What one move changed.
 * @typedef {{by: string, play: Play, faces: string[][], wilds: string[]}} Frame The table after a move.
 * @typedef {{table: Table, frames: Frame[]}} Replay
 */

/** @type {Record<string, string>} What the table itself does, such as the deal, is nobody's move. */
const MAKERS = {
  player: gettext("by a person"),
  bot: gettext("by a bot"),
  clock: gettext("by the clock"),
  forced: pgettext("a move", "forced"),
  host: gettext("by the host"),
  admin: gettext("by an admin"),
};

/**
 * @param {number} hand
 * @param {string} [page] The address of the replay's page.
 * @returns {Promise<Replay | null>} Null if the match is now closed to this browser.
 */
export async function fetchReplay(hand, page = location.href) {
  const address = new URL(page);
  address.searchParams.set("hand", String(hand));
  address.searchParams.set("frames", "");
  const response = await fetch(address);
  if (response.status === 404) return null;
  if (!response.ok) throw new Error(`The server answered ${response.status}.`);
  return buildReplay(await response.json());
}

/**
 * Add up the server's deltas into a whole frame for each move.
 * @param {{seats: Person[], powers: Record<string, string>, frames: Delta[]}} answer
 * @returns {Replay}
 */
export function buildReplay({ seats, powers, frames: deltas }) {
  /** @type {Frame[]} */
  const frames = [];
  for (const { by, events, table, hands, wilds } of deltas) {
    const before = frames.at(-1);
    const faces = Object.assign([...(before?.faces ?? [])], hands);
    const counts = faces.map((cards) => cards.length);
    const play = /** @type {Play} */ ({ ...before?.play, ...table, counts, events });
    frames.push({ by, play, faces, wilds: Object.assign([...(before?.wilds ?? [])], wilds) });
  }
  // The felt reads nothing else of a table at which no move can be made.
  const table = /** @type {Table} */ ({
    seats: seats.map((person) => ({ ...person, online: true })),
    rules: { powers },
  });
  return { table, frames };
}

/**
 * @param {Replay} replay
 * @param {number} move
 * @param {number} viewer The seat at the foot of the table. A latecomer has none in earlier hands, so the first is.
 * @param {boolean} faceUp
 * @returns {Scene}
 */
export function sceneAt({ table, frames }, move, viewer, faceUp) {
  const { play, faces, wilds } = frames[move];
  const seat = viewer < faces.length ? viewer : 0;
  const seen = { ...play, seat, hand: faces[seat], wild: wilds[seat] };
  return { table, play: seen, replayed: true, ...(faceUp && { faces }) };
}

/**
 * A move in words, and who made it. A drawn card is named only if its holder's cards are shown.
 * @param {Replay} replay
 * @param {number} move
 * @param {number | null} eyes
 */
export function describe({ table, frames }, move, eyes) {
  const { by, play, faces } = frames[move];
  const drawer = play.events.find(({ kind }) => kind === "draw")?.seat ?? null;
  const drawn = drawer !== null && (eyes ?? drawer) === drawer ? faces[drawer].at(-1) : undefined;
  // `maker` says that a move was forced or late, so the words need not.
  const events =
    by === "clock" || by === "forced" ? play.events.map((event) => ({ ...event, by: "" })) : play.events;
  return { words: sentences(table, { ...play, events }, drawn).join(" "), by, maker: MAKERS[by] ?? "" };
}
