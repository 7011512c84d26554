/** On the host form: the fields show the chosen preset's rules, with the host's own changes kept on top. */

import { gettext } from "../i18n/gettext.js";
import { connect } from "../live/socket.js";

/** @typedef {HTMLInputElement | HTMLSelectElement} Field */

const form = /** @type {HTMLFormElement} */ (document.getElementById("table-form"));
const presets = /** @type {RadioNodeList} */ (form.elements.namedItem("preset"));
const filledFrom = /** @type {HTMLInputElement} */ (form.elements.namedItem("filled_from"));
const section = /** @type {HTMLElement} */ (document.getElementById("house-rules"));
const changed = /** @type {HTMLElement} */ (document.getElementById("changed"));
const clear = /** @type {HTMLElement} */ (document.getElementById("clear-house-rules"));
const fields = /** @type {Field[]} */ ([...section.querySelectorAll("input, select")]);
/** @type {Map<Field, string | boolean>} These outlast a preset that happens to agree with them. */
const changes = new Map();

/** @param {Field} field */
const shown = (field) => (field.type === "checkbox" && "checked" in field ? field.checked : field.value);

/** @param {Field} field */
function inPreset(field) {
  const options = JSON.parse(document.getElementById(`options-${filledFrom.value}`)?.textContent ?? "{}");
  return field.type === "checkbox" ? Boolean(options[field.name]) : String(options[field.name] ?? "");
}

/** @param {Field} field */
const differs = (field) => shown(field) !== inPreset(field);

/** The heading names the changes, so that none is out of sight. */
function listChanges() {
  const labels = fields.filter(differs).map((field) => field.labels?.[0].textContent?.trim());
  changed.textContent = gettext("Changed: %(rules)s", { rules: labels.join(", ") });
  changed.hidden = clear.hidden = labels.length === 0;
}

function fill() {
  filledFrom.value = presets.value || filledFrom.value;
  for (const field of fields) {
    const value = changes.get(field) ?? inPreset(field);
    Object.assign(field, typeof value === "boolean" ? { checked: value } : { value });
  }
  listChanges();
}

/** @param {Field} field */
function note(field) {
  if (differs(field)) changes.set(field, shown(field));
  else changes.delete(field);
  listChanges();
}

/** The browser may have put back what was entered before, or a preset was tapped before this script came. */
function catchUp() {
  for (const field of fields) note(field);
  if (presets.value !== filledFrom.value) fill();
}

for (const radio of presets) radio.addEventListener("click", fill);
for (const field of fields) field.addEventListener("input", () => note(field));
clear.addEventListener("click", () => {
  changes.clear();
  fill();
  section.querySelector("summary")?.focus();
});

// A browser can't point at a bad value in a folded section. Without this script, the server does the checking.
form.noValidate = false;
form.addEventListener(
  "invalid",
  ({ target }) => target instanceof Element && target.closest("details")?.setAttribute("open", ""),
  { capture: true },
);

// While the rules are being changed, an open socket keeps the host "here", so that no deputy takes over.
const { socketPath, tablePath = "" } = form.dataset;
if (socketPath)
  connect(socketPath, {
    // Whoever is here is dealt in, so a deal must not leave them on this page.
    message: (message) =>
      message.type === "table" && message.stage === "match" && location.replace(tablePath),
    lost() {},
    closed() {},
  });

catchUp();
addEventListener("pageshow", catchUp);
