/** As much of a browser as the renderer needs in order to be imported. Import it before any module that draws. */

globalThis.document ??= { body: {}, documentElement: { lang: "en" } };
globalThis.MutationObserver ??= class {
  observe() {}
  takeRecords() {
    return [];
  }
};

/** The words that Preact would draw for a tree of function components. */
export function textOf(node) {
  if (Array.isArray(node)) return node.map(textOf).join("");
  if (node === null || node === undefined || typeof node === "boolean") return "";
  if (typeof node !== "object") return String(node);
  return textOf(typeof node.type === "function" ? node.type(node.props) : node.props.children);
}
