/** Who is who at a table. */

/** @import { Person, Table } from "./protocol.js" */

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
