/** Who is who at a table. */

/** @import { Person, Play, Table } from "./protocol.js" */

const MOST_NAMES = 3;
export const inWords = new Intl.ListFormat("en-GB");

/** @param {Table} table */
export const ownMember = (table) => table.members.find(({ id }) => id === table.you);

/** @param {Table} table */
export const youHost = (table) => table.you !== null && table.you === table.host;

/** @param {Table} table */
const host = (table) => table.members.find(({ id }) => id === table.host);

/** @param {Table} table */
export const hostName = (table) => host(table)?.name ?? "the host";

/**
 * It is -1 for a host who was not dealt in.
 * @param {Table} table
 */
export const hostSeat = (table) => host(table)?.seat ?? -1;

/**
 * Those who came after the deal.
 * @param {Table} table
 */
export const watchers = (table) => table.members.filter(({ seat, bot }) => seat === null && !bot);

/**
 * A few names, or else how many.
 * @param {Person[]} people
 */
export const names = (people) =>
  people.length > MOST_NAMES ? `${people.length} players` : inWords.format(people.map(({ name }) => name));

/**
 * The watchers for whom the host could end this match and deal another, at no cost to any rating.
 * @param {Table} table
 * @param {Play} play
 */
export const latecomers = (table, play) =>
  play.rated || play.phase === "over" ? [] : watchers(table).filter(({ online }) => online);

/**
 * Whether to offer you a bot for this seat. The server has the last word.
 * @param {Table} table
 * @param {Play} play
 * @param {number} seat
 */
export function mayStandIn(table, play, seat) {
  const { bot, online } = table.seats[seat];
  if (bot || seat === play.seat || play.stand_ins.includes(seat)) return false;
  const untimed = !table.clock && !play.paused;
  if (play.rated) {
    // A stand-in can cost a rated player their place, so only someone who keeps you waiting gets one.
    if (!untimed || play.seat === null) return false;
    if (play.phase === "hand") return play.turn === seat;
    return play.ready.includes(play.seat) && !play.ready.includes(seat);
  }
  if (youHost(table)) return !online || untimed;
  return !online && play.paused === "pause_short" && play.seat !== null;
}
