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
   * @param {(answer: Answer, before: Answer) => void} show Given only the answer to the latest question.
   */
  constructor(path, show) {
    this.path = path;
    this.show = show;
    /** @type {Promise<Answer> | null} */
    this.latest = null;
    /** @type {Promise<Answer> | null} What the next answer is a change from. It may still be on its way. */
    this.before = null;
  }

  /** @param {URLSearchParams} query */
  async ask(query) {
    const asked = this.fetch(query);
    this.latest = asked;
    this.before ??= asked;
    const [answer, before] = await Promise.all([asked, this.before]);
    if (this.latest !== asked) return;
    if (answer.rules) this.before = asked;
    this.show(answer, before);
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
