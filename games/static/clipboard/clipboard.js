import { gettext } from "../i18n/gettext.js";

/**
 * Copy a link, and say how it went. Over plain HTTP there is no clipboard API, but a selection can be copied.
 * @param {string} link
 * @param {Element} shown Holds the link as text.
 */
export async function copyLink(link, shown) {
  try {
    await navigator.clipboard.writeText(link);
  } catch {
    getSelection()?.selectAllChildren(shown);
    if (!document.execCommand("copy")) return gettext("The link is selected: copy it from there.");
  }
  return gettext("Link copied.");
}
