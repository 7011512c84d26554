import { gettext } from "../i18n/gettext.js";

/**
 * Whether it was copied. Over plain HTTP there is no clipboard API, but a selection can be copied.
 * @param {string} text
 * @param {Element} shown Holds the text, and is left selected if nothing else works.
 */
export async function copyText(text, shown) {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    getSelection()?.selectAllChildren(shown);
    return document.execCommand("copy");
  }
}

/**
 * Copy a link, and say how it went.
 * @param {string} link
 * @param {Element} shown Holds the link as text.
 */
export const copyLink = async (link, shown) =>
  (await copyText(link, shown))
    ? gettext("Link copied.")
    : gettext("The link is selected: copy it from there.");
