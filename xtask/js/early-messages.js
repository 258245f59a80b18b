// The messages that the page needs before its wasm has started.

import { readFileSync } from "node:fs";
import { FluentBundle, FluentResource } from "@fluent/bundle";
import { languageCodes } from "./assets.js";

/** The opening's patterns have three tosses. */
const ARGUMENTS = { length: 3 };

/**
 * By language, those that `data-say` names in the markup, and the coin's letters.
 * @param {string} markup
 */
export function earlyMessages(markup) {
  const ids = ["letters-coin", ...Array.from(markup.matchAll(/data-say="([^"]*)"/g), (match) => match[1])];
  const said = (/** @type {string} */ code) => {
    const bundle = new FluentBundle(code, { useIsolating: false });
    for (const folder of ["locales", "locales/vocabulary"]) bundle.addResource(new FluentResource(readFileSync(`${folder}/${code}.ftl`, "utf8")));
    const say = (/** @type {string} */ id) => {
      const pattern = bundle.getMessage(id)?.value;
      if (!pattern) throw new Error(`locales/${code}.ftl lacks ${id}`);
      return bundle.formatPattern(pattern, ARGUMENTS);
    };
    return [code, Object.fromEntries(ids.map((id) => [id, say(id)]))];
  };
  return Object.fromEntries(languageCodes.map(said));
}
