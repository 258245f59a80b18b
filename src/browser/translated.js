// Lets Yew and a browser's translator share the page.
//
// Yew holds on to the nodes that it made, and a translator replaces, merges, moves or rewrites them. So the
// translator's changes are logged by passage, and a passage's are undone just before Yew next changes it. Yew finds
// what it left, and the translator finds new text to translate. Other passages keep their translations.

/** A sentence runs on through these, so its translation may move words in or out of them. */
const INLINE = "a, b, code, em, font, i, kbd, small, span, strong, sub, sup, tspan, var";

/** @type {WeakMap<Node, MutationRecord[]>} By passage, the changes that were not Yew's. */
const changes = new WeakMap();
/** @type {WeakMap<Node, Node>} Where Yew had put each node that has been moved or taken out. */
const homes = new WeakMap();
/** @type {WeakSet<Node>} The nodes whose text or children the translator has changed. */
const touched = new WeakSet();
const observer = new MutationObserver(log);
let hasChanges = false;
let isTranslatorRunning = false;

/** @param {Element} root */
export function shareWithTranslator(root) {
  observer.observe(root, { subtree: true, childList: true, characterDataOldValue: true });

  // Yew has no hook before it draws, but changes nodes only in these three ways.
  const { insertBefore, removeChild } = Node.prototype;
  const nodeValue = /** @type {{ set(text: string): void }} */ (Object.getOwnPropertyDescriptor(Node.prototype, "nodeValue"));
  Object.assign(Node.prototype, { insertBefore: guarded(insertBefore), removeChild: guarded(removeChild) });
  Object.defineProperty(Node.prototype, "nodeValue", { ...nodeValue, set: guarded(nodeValue.set) });
}

/**
 * @param {Function} change A method of nodes.
 * @returns {(this: Node, ...given: unknown[]) => unknown}
 */
function guarded(change) {
  return function (...given) {
    if (isTranslatorsCall(given)) return change.apply(this, given);
    log(observer.takeRecords());
    if (hasChanges && !isIntactLiteral(this)) restore(this);
    try {
      return change.apply(this, given);
    } finally {
      observer.takeRecords();
    }
  };
}

/**
 * A browser's translator has its own copy of the DOM's methods. Google's can also run as a script of the page, and is
 * then known by its `<font>` elements, from the first until it gives up its turn.
 * @param {unknown[]} given
 */
function isTranslatorsCall(given) {
  if (!isTranslatorRunning && given.some((node) => node instanceof HTMLFontElement)) {
    isTranslatorRunning = true;
    queueMicrotask(() => (isTranslatorRunning = false));
  }
  return isTranslatorRunning;
}

/** @param {MutationRecord[]} records */
function log(records) {
  for (const { target, removedNodes } of records) {
    for (const node of removedNodes) if (!homes.has(node)) homes.set(node, target);
  }
  for (const record of records) {
    const passage = passageOf(record.target);
    if (!changes.has(passage)) changes.set(passage, []);
    changes.get(passage)?.push(record);
    touched.add(record.target);
    hasChanges = true;
  }
}

/** @param {Node} node */
const parentOf = (node) => homes.get(node) ?? node.parentNode;

/**
 * @param {Node} node
 * @returns {Node}
 */
function passageOf(node) {
  const isWhole = node instanceof Element && !node.matches(INLINE);
  const parent = parentOf(node);
  return isWhole || !parent ? node : passageOf(parent);
}

/**
 * A running score need not disturb the words around it.
 * @param {Node} node
 */
function isIntactLiteral(node) {
  const holder = node instanceof Element ? node : node.parentElement;
  return holder?.isConnected && holder.closest("[translate=no]") && !touched.has(holder) && !touched.has(node);
}

/** @param {Node} node */
function restore(node) {
  const passage = passageOf(node);
  const records = changes.get(passage);
  if (records) {
    changes.delete(passage);
    const focused = document.activeElement;
    records.reverse().forEach(undo);
    if (focused instanceof HTMLElement && focused !== document.activeElement) focused.focus({ preventScroll: true });
  }
  // The translation of the passage around this one may be showing a copy of it.
  const parent = parentOf(passage);
  if (parent && !passage.isConnected) restore(parent);
}

/** @param {MutationRecord} record */
function undo({ target, oldValue, addedNodes, removedNodes, nextSibling }) {
  if (target instanceof CharacterData) target.data = oldValue ?? "";
  if (!(target instanceof Element)) return;
  for (const node of addedNodes) /** @type {ChildNode} */ (node).remove();
  if (nextSibling?.parentNode === target) /** @type {ChildNode} */ (nextSibling).before(...removedNodes);
  else target.append(...removedNodes);
}
