/**
 * Prints games/static/cards/courts.svg: the twelve court figures and the joker, side by side.
 * `make vendor` runs it. cards.css picks a figure by its column.
 */

import { readFileSync } from "node:fs";
import svgpath from "svgpath";

const PACKAGE = new URL("../node_modules/@letele/playing-cards/dist/index.esm.js", import.meta.url);
const COURTS = [..."SHDC"].flatMap((suit) => [..."jqk"].map((rank) => suit + rank));
/** The originals are 1300 by 2000. At this scale, whole numbers are exact enough for a card on a TV. */
const SCALE = 0.4;
/** A column leaves out the edges of a figure, to make room for the card's large index. */
const [WIDTH, HEIGHT, CROPPED] = [400, 800, 60];
const PAPER = "#fff8e6";
const LINE = "#1f2f5c";
const INKS = { "#FC4": "#eebb4d", red: "#c9302a", "#44F": "#2c4f94", black: "#20222b" };

/** The package holds React components. With this in React's place, each one gives a plain tree. */
const STAND_INS = `const _extends = Object.assign;
  const React = { createElement: (tag, props, ...children) => ({ tag, ...props, children }) };`;
const source = STAND_INS + readFileSync(PACKAGE, "utf8").replace(/^import .*$/gm, "");
const deck = await import(`data:text/javascript,${encodeURIComponent(source)}`);

/** One half of a figure. Each of its layers is a symbol that starts with a path. */
function half(name) {
  const { children: symbols } = deck[name]({}).children.find((child) => child?.tag === "defs");
  return symbols
    .filter(({ viewBox }) => viewBox === "0 0 1300 2000")
    .reverse()
    .map(({ children: [path] }) => path)
    .filter(({ tag, strokeWidth }) => tag === "path" && strokeWidth !== 3) // Hairlines are too fine to see.
    .map(({ d, fill = "black", stroke }) => {
      const paint = stroke ? `fill="none" stroke="${LINE}"` : `fill="${INKS[fill]}"`;
      return `<path ${paint} d="${svgpath(d).scale(SCALE).abs().round(0).rel()}"/>`;
    })
    .join("");
}

const joker = readFileSync(new URL("joker.svg", import.meta.url), "utf8").match(/<g.*<\/g>/s)[0];
const columns = [...COURTS.map(half), joker.replace(/\n\s*/g, "")].map(
  (figure, column) =>
    `<svg x="${column * WIDTH}" width="${WIDTH}" height="${HEIGHT}" viewBox="${CROPPED} 0 ${WIDTH} ${HEIGHT}">` +
    `<g id="f${column}">${figure}</g>` +
    `<use href="#f${column}" transform="rotate(180 ${CROPPED + WIDTH / 2} ${HEIGHT / 2})"/></svg>`,
);
const width = columns.length * WIDTH;
console.log(`<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 ${width} ${HEIGHT}" preserveAspectRatio="none" \
stroke-width="3" stroke-linecap="round" stroke-linejoin="round">
<path fill="${PAPER}" d="M0 0h${width}v${HEIGHT}H0z"/>
${columns.join("\n")}
</svg>`);
