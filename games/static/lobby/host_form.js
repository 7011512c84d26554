/** On the host form: a preset fills in the house rules, and touching one makes the rules custom. */

const form = /** @type {HTMLFormElement} */ (document.getElementById("table-form"));
const custom = /** @type {HTMLInputElement} */ (form.elements.namedItem("custom"));
const presets = /** @type {RadioNodeList} */ (form.elements.namedItem("preset"));
const changed = /** @type {HTMLElement} */ (document.getElementById("changed"));

/** @param {boolean} isCustom */
function markCustom(isCustom) {
  custom.value = isCustom ? "on" : "";
  changed.hidden = !isCustom;
}

function fillFromPreset() {
  const options = JSON.parse(document.getElementById(`options-${presets.value}`)?.textContent ?? "{}");
  for (const [name, value] of Object.entries(options)) {
    const field = form.elements.namedItem(name);
    if (field instanceof HTMLInputElement && field.type === "checkbox") field.checked = Boolean(value);
    else if (field && "value" in field) field.value = String(value ?? "");
  }
  markCustom(false);
}

// A click rather than a change, so that choosing the same preset again undoes the house rules.
for (const radio of presets) radio.addEventListener("click", fillFromPreset);
document.getElementById("house-rules")?.addEventListener("input", () => markCustom(true));

// Django writes a boolean field's starting value as "True" or "False".
if (["", "False"].includes(custom.value)) fillFromPreset();
else markCustom(true);
