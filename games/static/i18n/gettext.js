/** Sentences in the reader's language. For any but English, the page has loaded Django's catalogue first. */

/** @type {{gettext(id: string): string, ngettext(one: string, many: string, count: number): string,
 *   pgettext(context: string, id: string): string} | undefined} */
const catalogue = Reflect.get(globalThis, "django")?.catalog && Reflect.get(globalThis, "django");

/** @typedef {Record<string, string | number>} Values For placeholders such as `%(name)s`. */

const PLACEHOLDER = /%\((\w+)\)s/g;

/**
 * @param {string} sentence
 * @param {Values} values
 */
const filled = (sentence, values) =>
  sentence.replace(PLACEHOLDER, (whole, name) => String(values[name] ?? whole));

/**
 * @param {string} sentence
 * @param {Values} [values]
 */
export const gettext = (sentence, values = {}) => filled(catalogue?.gettext(sentence) ?? sentence, values);

/**
 * For a word that is translated differently in different places.
 * @param {string} context
 * @param {string} sentence
 * @param {Values} [values]
 */
export const pgettext = (context, sentence, values = {}) =>
  filled(catalogue?.pgettext(context, sentence) ?? sentence, values);

/**
 * The number fills `%(count)s`.
 * @param {string} one
 * @param {string} many
 * @param {number} count
 * @param {Values} [values]
 */
export const ngettext = (one, many, count, values = {}) =>
  filled(catalogue?.ngettext(one, many, count) ?? (count === 1 ? one : many), { count, ...values });

/**
 * A translated sentence with markup in its placeholders, such as a name in `<bdi>`, as children for Preact.
 * What a user has typed goes in `parts`: in the sentence, it could pass for a placeholder.
 * @param {string} sentence
 * @param {Record<string, unknown>} parts
 */
export const withParts = (sentence, parts) =>
  sentence
    .split(PLACEHOLDER)
    .map((piece, at) => (at % 2 === 0 ? piece : Object.hasOwn(parts, piece) ? parts[piece] : `%(${piece})s`));

/** The language of the sentences. A page without a catalogue, such as the admin's, is in English. */
export const language = (catalogue && globalThis.document?.documentElement.lang) || "en";

// The site's English is British, which puts no comma before "and".
const listLanguage = language === "en" ? "en-GB" : language;
const lists = new Intl.ListFormat(listLanguage);
const choices = new Intl.ListFormat(listLanguage, { type: "disjunction" });

/**
 * Such as "Ann, Bea and Cal".
 * @param {string[]} items
 */
export const listOf = (items) => lists.format(items);

/**
 * Such as "jack or joker".
 * @param {string[]} items
 */
export const oneOf = (items) => choices.format(items);
