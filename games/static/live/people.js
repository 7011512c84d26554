/** Who is who at a table. */

import { gettext, listOf, ngettext } from "../i18n/gettext.js";

/** @import { Person, Play, Table } from "./protocol.js" */

const MOST_NAMES = 3;

/**
 * @param {Table} table
 * @param {number | null} id
 */
export const memberOf = (table, id) => table.members.find((member) => member.id === id);

/** @param {Table} table */
export const ownMember = (table) => memberOf(table, table.you);

/** @param {Table} table */
export const youHost = (table) => table.you !== null && table.you === table.host;

/** @param {Table} table */
export const hostName = (table) => memberOf(table, table.host)?.name ?? gettext("the host");

/**
 * The people who have no seat in the match.
 * @param {Table} table
 */
export const watchers = (table) => table.members.filter(({ seat, bot }) => seat === null && !bot);

/**
 * The watchers who are here, and would like to play.
 * @param {Table} table
 */
export const latecomers = (table) => watchers(table).filter(({ online, sits_out }) => online && !sits_out);

/**
 * The people whose turns are neither skipped nor played by a bot.
 * @param {Table} table
 * @param {Play} play
 */
export const activePlayers = (table, play) =>
  table.seats.filter(({ bot }, seat) => !bot && !play.away.includes(seat) && !play.stand_ins.includes(seat));

/**
 * A few names, or else how many.
 * @param {Person[]} people
 */
export const names = (people) =>
  people.length > MOST_NAMES
    ? ngettext("%(count)s player", "%(count)s players", people.length)
    : listOf(people.map(({ name }) => name));
