/** Keeps the line under Play now in step with the choices. The form works without it. */

const form = /** @type {HTMLFormElement} */ (document.querySelector(".play-now"));
const rules = /** @type {HTMLSelectElement} */ (form.querySelector("select"));
/** @type {Record<string, string>} */
const opponents = JSON.parse(document.getElementById("opponents")?.textContent ?? "{}");

/** @param {string} name */
const radios = (name) => /** @type {RadioNodeList} */ (form.elements.namedItem(name));

function describe() {
  const offer = rules.selectedOptions[0].dataset;
  const words = {
    opponents: opponents[`${radios("bots").value} ${radios("level").value}`],
    rules: offer.name,
    length: form.querySelector("label:has([name=length]:checked)")?.textContent,
    ending: offer[radios("length").value],
  };
  for (const [part, text] of Object.entries(words))
    form.querySelector(`[data-says=${part}]`)?.replaceChildren(text ?? "");
}

// Newly chosen rules start at their own length, so that "One quick hand" is one.
rules.addEventListener("change", () => {
  radios("length").value = rules.selectedOptions[0].dataset.length ?? "";
});
form.addEventListener("change", describe);
// On a phone, the choices open below the edge of the screen.
form.querySelector("details")?.addEventListener("toggle", () => form.scrollIntoView({ block: "nearest" }));
describe();

export {};
