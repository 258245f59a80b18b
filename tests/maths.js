// Reading MathML in a test.

import { expect } from "@playwright/test";

/** Runs in the page. Each element's text on one line, as in "f(HT) = 1/2 + p^2". */
export function linear(elements) {
  const read = (node) => {
    if (node instanceof Text) return node.data;
    const text = [...node.childNodes].map(read).join({ mfrac: "/", msup: "^" }[node.localName] ?? "");
    return node.getAttribute("form") === "infix" ? ` ${text} ` : text;
  };
  return elements.map(read);
}

/** The text of all that a locator finds, for an assertion that waits. */
export const expectMaths = (locator) => expect.poll(() => locator.evaluateAll(linear));
