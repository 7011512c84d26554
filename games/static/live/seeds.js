/** This browser's part in a fair deal, and its own note of it, against which the match can be checked. */

/** @import { Play, Table } from "./protocol.js" */

const SEEDS_KEPT = 500;

/**
 * Storage may be blocked or full. The value still goes into the shuffle then; only the note is lost.
 * @template T
 * @param {(storage: Storage) => T} use
 */
function noting(use) {
  try {
    return use(localStorage);
  } catch {
    return null;
  }
}

/**
 * @param {string} key
 * @returns {{value: string, code: string, at: number} | null}
 */
const readSeed = (key) => noting((storage) => JSON.parse(storage.getItem(key) ?? "null"));

/** @param {Storage} storage */
function prune(storage) {
  const keys = Object.keys(storage);
  const seeds = keys.filter((key) => key.startsWith("seed:"));
  if (seeds.length <= SEEDS_KEPT) return;
  const dated = seeds.map((key) => ({ key, at: readSeed(key)?.at ?? 0 })).sort((a, b) => b.at - a.at);
  const old = new Set(dated.slice(SEEDS_KEPT).map(({ key }) => key));
  for (const key of keys) {
    if (old.has(key.startsWith("match:") ? `seed:${storage.getItem(key)}` : key)) storage.removeItem(key);
  }
}

/** @param {Table} table */
function seedFor({ commitment, code }) {
  const key = `seed:${commitment}`;
  const kept = readSeed(key)?.value;
  if (kept) return kept;
  const bytes = crypto.getRandomValues(new Uint8Array(16));
  const value = Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
  noting((storage) => {
    storage.setItem(key, JSON.stringify({ value, code, at: Date.now() }));
    prune(storage);
  });
  return value;
}

/**
 * What this browser noted: the commitment that it saw just before the match was dealt, and the value that it
 * gave for the record's commitment. A page that was reloaded or cut off at the deal has only the value.
 * @param {string} match
 * @param {string} commitment
 */
export function notesOn(match, commitment) {
  const own = `match:${match}`;
  const notes = noting((storage) => Object.entries(storage)) ?? [];
  const seen = notes.find(([key]) => key === own)?.[1];
  return {
    seen,
    value: readSeed(`seed:${commitment}`)?.value,
    usedBefore: notes.some(([key, noted]) => key.startsWith("match:") && key !== own && noted === commitment),
  };
}

export class Seeds {
  #commitment = "";
  #value = "";
  /** The commitment that a deal has just used up. `table` shows the next one before `play` names the match. */
  #spent = "";
  #sent = false;
  /** After a gap, any number of matches may have been dealt since the last commitment was seen. */
  #gap = false;

  /** @param {(message: object) => boolean} send */
  constructor(send) {
    this.send = send;
  }

  /** @param {Table} table */
  offer(table) {
    const { commitment } = table;
    // A table with no host is dealt once, before anyone arrives.
    if (table.you === null || table.hosted === false) return;
    if (commitment !== this.#commitment) {
      this.#spent = table.stage === "match" && !this.#gap ? this.#commitment : "";
      this.#commitment = commitment;
      this.#value = seedFor(table);
      this.#sent = false;
    }
    this.#gap = false;
    if (table.your_seed === null) this.#sent ||= this.send({ type: "seed", commitment, value: this.#value });
  }

  /** What was sent may not have arrived. */
  doubt() {
    this.#gap = true;
    this.#spent = "";
    this.#sent = false;
  }

  /** @param {Play["match"]} match A match that this page has not shown before. */
  dealt(match) {
    const key = `match:${match}`;
    if (this.#spent) noting((storage) => storage.getItem(key) ?? storage.setItem(key, this.#spent));
    this.#spent = "";
  }
}
