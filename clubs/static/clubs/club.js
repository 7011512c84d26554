/** A club's pages work without this. It copies the invitation, and keeps "At a table now" fresh. */

import { copyLink } from "../clipboard/clipboard.js";

const REFRESH_MS = 10_000;

const link = document.getElementById("invitation");
const copy = document.getElementById("copy-link");
const copied = document.getElementById("copied");
if (link && copy && copied) {
  copy.hidden = false;
  copy.addEventListener("click", async () => {
    copied.textContent = await copyLink(link.textContent ?? "", link);
  });
}

/** @param {ParentNode} holder */
const stateOf = (holder) => holder.querySelector("[data-state]")?.getAttribute("data-state");

/** @param {HTMLElement} panel */
async function refresh(panel) {
  if (document.hidden) return;
  const fresh = document.createElement("template");
  try {
    const response = await fetch(panel.dataset.path ?? "");
    if (!response.ok) return;
    fresh.innerHTML = await response.text();
  } catch {
    return; // The next round tries again.
  }
  // Left alone unless it has changed, so that the focus and the chosen rules stay.
  if (stateOf(fresh.content) === stateOf(panel)) return;
  const hadFocus = panel.contains(document.activeElement);
  panel.replaceChildren(fresh.content);
  if (hadFocus) panel.querySelector("button")?.focus();
}

const now = document.getElementById("now");
if (now) {
  setInterval(refresh, REFRESH_MS, now);
  document.addEventListener("visibilitychange", () => refresh(now));
}
