/** What templates/editor/editor.html hands to the editor's scripts. */

/** @param {string} id */
export const part = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

/**
 * `starts` has the rules on offer, by their radio's value. `ranks` has each rank's name, and `colours` each suit's.
 * @type {{starts: Record<string, {name: string, fields: Record<string, string | boolean>}>,
 *   order: string[], ranks: Record<string, string>, colours: Record<string, string>, most_drawn: number}}
 */
export const given = JSON.parse(part("editor-data").textContent ?? "");
