/** Asks the server what the rules being edited come to. It alone knows what works, and how to say it. */

import { gettext } from "../i18n/gettext.js";

/**
 * @typedef {{title: string, lines: string[], ranks: Record<string, {lines: string[], usual_value: number}>,
 *   link: string, card: string}} Reading
 * @typedef {{refusals: string[], unused: string[], rules: Reading | null}} Answer
 */

export class ReadBack {
  /**
   * @param {string} path
   * @param {(answer: Answer) => void} show Given only the answer to the latest question.
   */
  constructor(path, show) {
    this.path = path;
    this.show = show;
    /** @type {Promise<Answer> | null} */
    this.latest = null;
  }

  /** @param {URLSearchParams} query */
  async ask(query) {
    const asked = this.fetch(query);
    this.latest = asked;
    const answer = await asked;
    if (this.latest === asked) this.show(answer);
  }

  /**
   * @param {URLSearchParams} query
   * @returns {Promise<Answer>}
   */
  async fetch(query) {
    try {
      return await (await fetch(`${this.path}?${query}`)).json();
    } catch {
      const refusals = [
        gettext("The site can’t be reached to check these rules. Your changes are still here."),
      ];
      return { refusals, unused: [], rules: null };
    }
  }
}
