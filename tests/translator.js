// Imitations of browsers' translators, which need a service that tests cannot reach.

/**
 * Runs in the page. It "translates" text by putting it in ⟦brackets⟧, a moment after the text appears or changes.
 *
 * - `swap`, as Chromium does: each text node gives way to two nested `<font>` elements.
 * - `reorder`, as it does when the grammar asks: a sentence's text is merged, and its inline elements are wrapped or
 *   copied, in another order.
 * - `rewrite`, as Firefox does: a block is emptied and filled again, with its own text nodes rewritten and reordered.
 */
function translator(manner) {
  const done = new WeakSet();
  const undoings = [];
  const isWanted = (node) => node instanceof Text && !done.has(node) && /\p{L}/u.test(node.data) && !node.parentElement.closest("[translate=no], font, textarea, svg");
  const font = (...children) => {
    const [outer, inner] = [0, 1].map(() => document.createElement("font"));
    outer.style.verticalAlign = inner.style.verticalAlign = "inherit";
    outer.append(inner);
    inner.append(...children);
    return outer;
  };
  const isSentence = (block) => [...block.children].every((child) => child.matches("span, b, strong") && !child.querySelector("input, button"));
  const manners = {
    swap(block) {
      for (const text of [...block.childNodes].filter(isWanted)) {
        const translation = font(`⟦${text.data}⟧`);
        block.insertBefore(translation, text);
        block.removeChild(text);
        undoings.push(() => translation.replaceWith(text.data));
      }
    },
    reorder(block) {
      if (!isSentence(block)) return manners.swap(block);
      block.normalize();
      const pieces = [...block.childNodes].reverse().map((node, index) => {
        if (node instanceof Text) return font(isWanted(node) ? `⟦${node.data}⟧` : node.data);
        return index % 4 === 1 ? node.cloneNode(true) : node;
      });
      block.replaceChildren(document.createElement("span"));
      block.firstChild.append(...pieces);
    },
    rewrite(block) {
      const nodes = [...block.childNodes];
      for (const text of nodes.filter(isWanted)) text.data = `⟦${text.data}⟧`;
      if (isSentence(block)) block.replaceChildren(...nodes.reverse());
    },
  };
  const translate = () => {
    const texts = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
    const blocks = new Set();
    while (texts.nextNode()) {
      const text = texts.currentNode;
      if (text.data.startsWith("⟦")) done.add(text);
      else done.delete(text);
      if (isWanted(text) && text.parentElement.closest("#app")) blocks.add(text.parentElement);
    }
    for (const block of blocks) if (block.isConnected) manners[manner](block);
  };
  let timer;
  const observer = new MutationObserver(() => (timer ??= setTimeout(() => ((timer = undefined), translate()))));
  observer.observe(document.body, { subtree: true, childList: true, characterData: true });
  translate();
  addEventListener("show-original", () => {
    observer.disconnect();
    clearTimeout(timer);
    for (const undo of undoings) undo();
  });
}

/** A browser's translator runs in a world of its own. Google's can also be a script of the page. */
export async function translate(page, manner, { isInPage = false } = {}) {
  if (isInPage) return page.evaluate(translator, manner);
  const browser = await page.context().newCDPSession(page);
  const { frameTree } = await browser.send("Page.getFrameTree");
  const { executionContextId: contextId } = await browser.send("Page.createIsolatedWorld", { frameId: frameTree.frame.id });
  const { exceptionDetails } = await browser.send("Runtime.evaluate", { contextId, expression: `(${translator})("${manner}")` });
  if (exceptionDetails) throw new Error(exceptionDetails.exception.description);
}

export const showOriginal = (page) => page.evaluate(() => dispatchEvent(new Event("show-original")));
