/**
 * Keeps a translated page live. A browser's translator swaps text nodes for <font> elements, and Preact would go
 * on writing to the nodes that have left the page. So they are put back for the length of each render.
 * Afterwards, and before anything is painted, the translation returns wherever the words are unchanged.
 */

/** The children that each translated element had before. @type {Map<Node, Node[]>} */
const originals = new Map();
let rendering = false;

const observer = new MutationObserver((changes) => rendering || noteSwaps(changes));
observer.observe(document.body, { childList: true, subtree: true });

/** @param {Node} node */
const isTranslation = (node) => node.nodeName === "FONT";

/** @param {MutationRecord[]} changes */
function noteSwaps(changes) {
  for (const { target, addedNodes } of changes) {
    if (originals.has(target) || isTranslation(target) || ![...addedNodes].some(isTranslation)) continue;
    originals.set(target, childrenBefore(target, changes));
  }
}

/**
 * @param {Node} parent
 * @param {MutationRecord[]} changes
 */
function childrenBefore(parent, changes) {
  /** @type {Node[]} */
  const children = [...parent.childNodes];
  const lastFirst = changes.filter(({ target }) => target === parent).reverse();
  for (const { previousSibling, addedNodes, removedNodes } of lastFirst) {
    const at = previousSibling ? children.indexOf(previousSibling) + 1 : 0;
    children.splice(at, addedNodes.length, ...removedNodes);
  }
  return children;
}

/**
 * Like `replaceChildren`, but an element that is in its place stays there, and so keeps the focus.
 * @param {Node} parent
 * @param {Node[]} children
 */
function arrange(parent, children) {
  for (const child of [...parent.childNodes])
    if ((child instanceof Text || isTranslation(child)) && !children.includes(child)) child.remove();
  children.forEach((child, at) => {
    if (parent.childNodes[at] !== child) parent.insertBefore(child, parent.childNodes[at] ?? null);
  });
}

/**
 * Give an element its own children back. Returns what to do after the render.
 * @param {[Node, Node[]]} entry
 */
function untranslate([parent, own]) {
  const translated = [...parent.childNodes];
  arrange(parent, own);
  const words = own.map((child) => child.nodeValue);
  return () => {
    const now = [...parent.childNodes];
    const same =
      now.length === own.length &&
      now.every((child, at) => child === own[at] && child.nodeValue === words[at]);
    if (same && parent.isConnected) arrange(parent, translated);
    else originals.delete(parent);
  };
}

/** Call before Preact touches the page. A render is synchronous, so the next microtask comes after it. */
export function beforeRender() {
  if (rendering) return;
  rendering = true;
  // Queued before anything is moved, so that it runs before the translator hears of the moves.
  queueMicrotask(() => {
    for (const finish of afterwards) finish();
    observer.takeRecords();
    rendering = false;
  });
  noteSwaps(observer.takeRecords());
  const afterwards = [...originals].map(untranslate);
}
