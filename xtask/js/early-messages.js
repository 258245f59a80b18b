// The messages that the page needs before its wasm has started.

import { readFileSync, readdirSync } from "node:fs";
import { FluentBundle, FluentResource } from "@fluent/bundle";

/** The opening's patterns have three tosses. */
const ARGUMENTS = { length: 3 };

/**
 * By language, those that `data-say` names in the markup, and the coin's letters.
 * @param {string} markup
 */
export function earlyMessages(markup) {
  const ids = ["letters-coin", ...Array.from(markup.matchAll(/data-say="([^"]*)"/g), (match) => match[1])];
  const said = (/** @type {string} */ file) => {
    const code = file.replace(".ftl", "");
    const bundle = new FluentBundle(code, { useIsolating: false });
    bundle.addResource(new FluentResource(readFileSync(`locales/${file}`, "utf8")));
    const say = (/** @type {string} */ id) => {
      const pattern = bundle.getMessage(id)?.value;
      if (!pattern) throw new Error(`locales/${file} lacks ${id}`);
      return bundle.formatPattern(pattern, ARGUMENTS);
    };
    return [code, Object.fromEntries(ids.map((id) => [id, say(id)]))];
  };
  return Object.fromEntries(readdirSync("locales").filter((file) => file.endsWith(".ftl")).map(said));
}
