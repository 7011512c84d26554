/** Finds the CSS that a browser of the floor would drop. What stands inside @supports is taken as guarded. */

import { parse, walk } from "css-tree";
import { check, data } from "./floor.js";

/** The data files functions under their types, at any depth: color-mix is css.types.color.color-mix. */
const FUNCTIONS = new Map();
for (let level = [[["css", "types"], data.css.types]]; level.length; ) {
  level = level.flatMap(([path, branch]) =>
    Object.entries(branch)
      .filter(([name]) => name !== "__compat")
      .map(([name, child]) => [[...path, name], child]),
  );
  for (const [path] of level) if (!FUNCTIONS.has(path.at(-1))) FUNCTIONS.set(path.at(-1), path);
}

/** Units that the data lists by their family. */
const UNITS = [
  [/^cq/, "container_query_length_units"],
  [/^dv/, "viewport_percentage_units_dynamic"],
  [/^lv/, "viewport_percentage_units_large"],
  [/^sv/, "viewport_percentage_units_small"],
];

/** The names in the data of what a node uses. `around` holds the node's declaration, rule and at-rule. */
function features(node, around) {
  const property = ["css", "properties", around.declaration?.property];
  const atRule = ["css", "at-rules", around.atrule?.name];
  switch (node.type) {
    case "Atrule":
      return [["css", "at-rules", node.name]];
    case "Feature":
      return [[...atRule, node.name]];
    case "FeatureRange":
      return [[...atRule, "range_syntax"]];
    case "Rule":
      return around.rule ? [["css", "selectors", "nesting"]] : [];
    case "NestingSelector":
      return [["css", "selectors", "nesting"]];
    case "PseudoClassSelector":
    case "PseudoElementSelector":
      return [["css", "selectors", node.name]];
    case "Nth":
      return node.selector ? [["css", "selectors", "nth-child", "of_syntax"]] : [];
    case "Declaration":
      return [["css", "properties", node.property]];
    case "Identifier":
      // The data forgets that a prefixed property takes the same keywords.
      return check(0, property).length ? [] : [[...property, node.name]];
    case "Operator":
      return node.value.trim() === "/" && property[2] === "content" ? [[...property, "alt_text"]] : [];
    case "Function":
      return [FUNCTIONS.get(node.name) ?? [...property, node.name]];
    case "Dimension":
      return [["css", "types", "length", UNITS.find(([start]) => start.test(node.unit))?.[1] ?? node.unit]];
    default:
      return [];
  }
}

/** @param {string} source */
export function checkStyles(source) {
  const findings = [];
  const sheet = parse(source, {
    positions: true,
    parseCustomProperty: true,
    onParseError: ({ line, message }) => findings.push({ line, feature: message, browsers: ["any parser"] }),
  });
  walk(sheet, function (node) {
    if (node.type === "Atrule" && node.name === "supports") return walk.skip;
    const name = node.property ?? this.declaration?.property;
    const prefixed = this.block?.children.some((other) => other.property === `-webkit-${name}`);
    for (const path of features(node, this))
      findings.push(...check(node.loc.start.line, path, prefixed ? ["-webkit-"] : []));
  });
  return findings;
}
