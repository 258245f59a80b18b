// What is particular to dist/site/.

import { readFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { filesOf, host } from "./static-host.js";
import { button, download, expect, expectAnswers, open, test } from "./support.js";

const asked = (site, pattern) => site.sent.filter(({ path }) => pattern.test(path));

async function choose(page, language) {
  await page.locator(".globe").click();
  await page.getByRole("link", { name: language }).click();
}

test("a language is fetched only when it is wanted, and the game is kept", async ({ page, site }) => {
  await open(page, "view=lab&faces=123456&patterns=66,56&limit=20");
  const chance = await page.locator('[data-answer="win-1"]').getAttribute("data-value");
  expect(asked(site, /\.txt$/)).toEqual([]);
  await choose(page, "Deutsch");
  await expect(button(page, "Teilen")).toBeVisible();
  await expectAnswers(page, { "win-1": chance });
  await choose(page, "English");
  await expect(button(page, "Share")).toBeVisible();
  await choose(page, "Deutsch");
  await expect(page.locator("html")).toHaveAttribute("lang", "de");
  await page.reload();
  await expect(button(page, "Teilen")).toBeVisible();
  expect(asked(site, /\.txt$/).map(({ path }) => path)).toEqual([expect.stringMatching(/assets\/de-\w+\.txt$/)]);
});

test("the page is busy until a language comes, and the last one chosen wins", async ({ page }) => {
  let release;
  const released = new Promise((resolve) => (release = resolve));
  await page.route("**/de-*.txt", (route) => released.then(() => route.continue()));
  await open(page, "view=table");
  await choose(page, "Deutsch");
  await expect(page.locator("main")).toHaveAttribute("aria-busy", "true");
  await choose(page, "Français");
  await expect(page.locator("html")).toHaveAttribute("lang", "fr");
  const german = page.waitForEvent("requestfinished");
  release();
  await german;
  await button(page, "Partager").click();
  await expect(page.getByRole("dialog", { name: "Partager" })).toBeVisible();
});

test("a language that cannot be fetched says so, loses nothing, and can be chosen again", async ({ page }) => {
  await page.route("**/de-*.txt", (route) => route.fulfill({ contentType: "text/html", body: "<h1>Sign in to this network</h1>" }));
  await open(page, "view=scoreboard&patterns=THH,TTH&tosses=THHTTHTTH&lang=de");
  await expect(page.locator(".toast")).toContainText("That language could not be loaded");
  await expect(page.locator("html")).toHaveAttribute("lang", "en");
  await expectAnswers(page, { "score-1": "1", "score-2": "2" });
  await page.unrouteAll();
  await choose(page, "Deutsch");
  await expect(button(page, "Teilen")).toBeVisible();
  await expectAnswers(page, { "score-1": "1", "score-2": "2" });
});

test("the sample post downloads the wasm once for its five figures", async ({ page }) => {
  const site = await host(filesOf("dist/site"), { "cache-control": "max-age=600" });
  await page.setViewportSize({ width: 1000, height: 4000 });
  await page.goto(`${site.origin}/post.html`);
  await expect(page.locator("iframe")).toHaveCount(5);
  for (const frame of await page.locator("iframe").all()) await expect(frame.contentFrame().locator("main")).toHaveAttribute("aria-busy", "false");
  expect([asked(site, /\.wasm$/).length, asked(site, /penney\.html$/).length]).toEqual([1, 0]);
  site.close();
});

test("the site offers the one file as its download", async ({ page }) => {
  await open(page, "lang=es");
  await button(page, "Enviar").click();
  const { url, bytes } = await download(page, "Descargar la aplicación");
  expect(bytes.equals(readFileSync("dist/index.html"))).toBe(true);
  await open(page, "patterns=HHH&reply=best&lang=zh", url);
  await expectAnswers(page, { reply: "THH", "win-2": "7/8" });
});

for (const [kind, headers, file] of [["sends", { "access-control-allow-origin": "*" }, "index.html"], ["does not send", {}, "penney.html"]]) {
  test(`a figure runs in a sandbox, on a host that ${kind} CORS headers`, async ({ page, serve, errors }) => {
    const origin = await serve(filesOf("dist/site"), headers);
    const frame = `<link rel="icon" href="data:,"><iframe sandbox="allow-scripts" src="${origin}/index.html?embed=table&patterns=HTT,HHT&lang=de"></iframe>`;
    await page.goto(`${await serve({ "/post": frame })}/post`);
    await expectAnswers(page.frameLocator("iframe"), { "cell-HHH-THH": "7/8" });
    await expect(page.frameLocator("iframe").locator("html")).toHaveAttribute("lang", "de");
    expect(page.frames()[1].url()).toContain(`/${file}?embed=table`);
    // The browser reports the fetch that it refused.
    if (file === "penney.html") errors.length = 0;
  });
}

test("the site opened from disk turns to the one file", async ({ page, errors }) => {
  await page.goto(`${pathToFileURL("dist/site/index.html")}?patterns=HHH&reply=best`, { waitUntil: "commit" });
  await expectAnswers(page, { reply: "THH" });
  errors.length = 0;
});
