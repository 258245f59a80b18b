// Opening a file of results, on the site and in the one file.

import { readFileSync } from "node:fs";
import { filesOf } from "./static-host.js";
import { expect, open, test } from "./support.js";

const SHEET = "Group,HTT,HHT\nZoë & José,3,7\nMüller,4,6";
const WORKBOOK = /^Group\tHTT\tHHT\nZoë & José\t3\t7\n第一组\t4\t6/;

const box = (page) => page.locator('textarea[data-input="results"]');
const saved = (name) => readFileSync(`sheets/tests/files/${name}`);
const choose = (page, buffer, name = "class.csv") => page.getByLabel("Open a file").setInputFiles({ name, mimeType: "application/octet-stream", buffer });

const FILES = {
  "UTF-8": [Buffer.from(SHEET), SHEET],
  "UTF-16": [Buffer.from(`\ufeff${SHEET}`, "utf16le"), SHEET],
  "Windows-1252": [Buffer.from(SHEET, "latin1"), SHEET],
  GBK: [Buffer.from("d0a1d7e92cd5fdd5fdb7b42cd5fdb7b4b7b40ab5dad2bbd7e92c372c33", "hex"), "小组,正正反,正反反\n第一组,7,3"],
  ".xlsx": [saved("class.xlsx"), WORKBOOK],
  ".xls": [saved("class.xls"), WORKBOOK],
};

for (const [kind, [bytes, text]] of Object.entries(FILES)) {
  test(`a file saved as ${kind} opens with no question, whatever its name`, async ({ page }) => {
    await open(page, "view=class");
    await choose(page, bytes);
    await expect(box(page)).toHaveValue(text);
  });
}

test("the reader is fetched for the first file, under the strict policy, and outlives bad ones", async ({ page, hosted, site, isSite }) => {
  const fetches = () => site.sent.filter(({ path }) => /sheets-\w+\.wasm$/.test(path)).length;
  await open(page, "view=class", hosted);
  await expect(box(page)).toBeVisible();
  expect(fetches()).toBe(0);
  await choose(page, Buffer.from("%PDF-1.4"));
  await expect.poll(fetches).toBe(isSite ? 1 : 0);
  for (const bad of [saved("class.xlsx").subarray(0, 2000), saved("sparse.xls"), Buffer.alloc(2_000_001, "H")]) await choose(page, bad);
  await choose(page, Buffer.from(SHEET));
  await expect(box(page)).toHaveValue(SHEET);
});

test("a download that fails is tried again for the next file", async ({ page, isSite, errors }) => {
  test.skip(!isSite, "The one file downloads nothing.");
  await page.route("**/sheets-*.wasm", (route) => route.abort(), { times: 1 });
  await open(page, "view=class");
  await choose(page, saved("class.xlsx"));
  // The browser reports the request that failed.
  await expect.poll(() => errors.length).toBe(1);
  errors.length = 0;
  await choose(page, Buffer.from(SHEET));
  await expect(box(page)).toHaveValue(SHEET);
});

test("a file opens in a sandbox", async ({ page, serve, isSite }) => {
  const origin = await serve(filesOf("dist"), { "access-control-allow-origin": "*" });
  const frame = `<link rel="icon" href="data:,"><iframe sandbox="allow-scripts" src="${origin}${isSite ? "/site" : ""}/index.html?view=class"></iframe>`;
  await page.goto(`${await serve({ "/post": frame })}/post`);
  await choose(page.frameLocator("iframe"), saved("class.xlsx"), "class.xlsx");
  await expect(box(page.frameLocator("iframe"))).toHaveValue(WORKBOOK);
});
