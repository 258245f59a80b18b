// What index.html says that the page is made of. Trunk reads the same tags.

import { readFileSync, readdirSync } from "node:fs";

const TRUNKS_TAG = /<link\s+data-trunk[^>]*>/g;

export const source = readFileSync("index.html", "utf8");
export const markup = source.replace(TRUNKS_TAG, "").replace(/<link rel="stylesheet"[^>]*>/g, "");

const tags = (source.match(TRUNKS_TAG) ?? []).join("");

export const languageCodes = readdirSync("locales").filter((file) => file.endsWith(".ftl")).map((file) => file.replace(".ftl", ""));

/** @param {string} name */
const attribute = (name) => tags.match(`${name}="([^"]*)"`)?.[1] ?? "";
export const wasmOptArguments = [`-O${attribute("data-wasm-opt")}`, ...attribute("data-wasm-opt-params").split(" ")];
