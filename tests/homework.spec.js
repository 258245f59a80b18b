// Problem sets: on screen, from the printer, and as files.

import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { extractText } from "unpdf";
import { linear } from "./maths.js";
import { button, download, expect, expectAccessible, open, overflow, settled, test } from "./support.js";

const LEVELS = ["triples", "longer", "bent", "waits", "three", "mixed"];
const questions = (page) => page.locator(".stack > .problems li");
const pagesOf = async (pdf) => (await extractText(new Uint8Array(pdf))).text;
const saved = async (page, name) => `${(await download(page, name)).bytes}`;

/** Print is offered once every page is drawn. */
async function set(page, query) {
  await open(page, `view=homework&${query}`);
  await expect(page.locator("main button.primary")).toBeEnabled({ timeout: 60_000 });
}

test("the link holds the sheets, through Back, reload and another view", async ({ page }) => {
  await set(page, "seed=5");
  const first = await questions(page).allTextContents();
  await page.getByLabel("Level").selectOption("Waits");
  await expect(questions(page)).toContainText(["mean number", "mean number", "mean number"]);
  const waits = await questions(page).allTextContents();
  await button(page, "New questions").click();
  await expect(page).toHaveURL(/\?view=homework&seed=5&level=waits&deal=\d+$/);
  await settled(page);
  const fresh = await questions(page).allTextContents();
  expect(fresh).not.toEqual(waits);
  await page.getByRole("link", { name: "Why", exact: true }).click();
  await page.goBack();
  await page.reload();
  await expect(questions(page)).toHaveText(fresh);
  await page.goBack();
  await expect(questions(page)).toHaveText(waits);
  await page.goBack();
  await expect(questions(page)).toHaveText(first);
});

test("a seed gives the solver's own sheets, whatever game is in the link", async ({ page }) => {
  for (const game of ["patterns=HTTH&reply=best", "faces=123456&patterns=66,56", "limit=5", "rules=cards", "patterns=HH,HH", "present=1"]) {
    await set(page, `level=bent&${game}`);
    await page.getByLabel("Preview").selectOption("Sheet 30");
    await expect(questions(page)).toContainText([/1\/3.*THT and TTT.*THT wins/, /1\/5.*HHT and HTT.*HTT wins/, /2\/3.*HTH and TTH.*HTH wins/]);
  }
});

test("the key is worked, and fits a phone in a sandbox", async ({ page, serve }) => {
  const origin = await serve({
    "/penney.html": readFileSync("dist/index.html"),
    "/post.html": '<link rel="icon" href="data:,"><iframe sandbox="allow-scripts" width="360" height="700" src="penney.html?view=homework&lang=de"></iframe>',
  });
  await page.goto(`${origin}/post.html`);
  const frame = page.frameLocator("iframe");
  await frame.getByLabel("Stufe").selectOption("Wartezeiten");
  await expect(questions(frame).first()).toContainText("im Mittel");

  await page.setViewportSize({ width: 360, height: 740 });
  await set(page, "level=mixed&lang=de");
  for (const summary of await page.locator("main summary").all()) await summary.click();
  await expect(page.locator("details .working")).toHaveCount(4);
  expect((await overflow(page))[0]).toBe(0);
  await expectAccessible(page);
});

test("too many students are refused, and the field keeps its text", async ({ page }) => {
  await set(page, "level=three");
  await page.getByLabel("Students").fill("101");
  await expect(page.getByRole("alert")).toContainText("from 1 to the limit of 100");
  await expect(page.getByLabel("Students")).toHaveValue("101");
  await page.getByLabel("Students").fill("100");
  await expect(page.locator(".printed .brief-key")).toHaveCount(100, { timeout: 60_000 });
});

for (const [lang, sheet, key] of [["en", "Sheet", "Answer key"], ["de", "Blatt", "Lösungsblatt"]]) {
  test(`in ${lang} each student has a page with no answer on it, and then comes the key`, async ({ page }) => {
    for (const level of ["triples", "mixed"]) {
      await set(page, `level=${level}&students=4&deal=8675309&lang=${lang}`);
      for (const format of ["A4", "Letter"]) {
        const pages = await pagesOf(await page.pdf({ format, displayHeaderFooter: true }));
        pages.slice(0, 4).forEach((text, student) => {
          expect(text.match(new RegExp(`${sheet} \\d+`, "g"))).toEqual([`${sheet} ${student + 1}`]);
          expect(text).not.toMatch(new RegExp(`=|8675309|${key}`));
        });
        expect(pages[4]).toContain(key);
        expect(pages.at(-1)).toContain(`${sheet} 4`);
      }
    }
  });
}

test("hidden answers stay off the paper until they are revealed", async ({ page }) => {
  await set(page, "students=2&hide=1");
  expect(await pagesOf(await page.pdf())).toHaveLength(2);
  expect(await saved(page, "LaTeX")).not.toContain("Answer key");
  await button(page, "Reveal").click();
  expect(await saved(page, "LaTeX")).toContain("Answer key");
});

for (const lang of ["en", "de", "es", "fr"]) {
  test(`pdflatex sets the sheets and the key in ${lang}`, async ({ page }) => {
    test.skip(Boolean(spawnSync("pdflatex", ["--version"]).error), "pdflatex is not installed");
    for (const level of lang === "de" ? LEVELS : ["mixed"]) {
      await set(page, `level=${level}&lang=${lang}`);
      const { url, bytes } = await download(page, "LaTeX");
      expect(`${bytes}`).not.toContain("(U+");
      const file = fileURLToPath(url);
      const { stdout } = spawnSync("pdflatex", ["-interaction=nonstopmode", file], { cwd: test.info().outputPath(), encoding: "latin1" });
      expect(stdout.match(/^(!|Overfull).*/gm), level).toBeNull();
      const pages = await pagesOf(readFileSync(file.replace(/tex$/, "pdf")));
      expect(pages.findIndex((text) => text.includes("Conway") || text.includes("="))).toBeGreaterThanOrEqual(30);
      expect(pages[29]).toContain("30");
    }
  });
}

test("LaTeX in Chinese says what it needs", async ({ page }) => {
  await set(page, "students=1&level=mixed&lang=zh");
  const latex = await saved(page, "LaTeX");
  expect(latex).toMatch(/^%.*ctex/);
  expect(latex).not.toContain("(U+");
});

test("GIFT has a category for each question, and each variant once with its answer", async ({ page }) => {
  const text = String.raw`(?:[^~=#{}:\\\n]|\\[~=#{}:\\])+`;
  const numerical = new RegExp(String.raw`^::${text}::\[html\](${text})\{#(\d+(?:\.\d+)?):0\.00051####(${text})\}$`);
  for (const [lang, name] of [["en", "GIFT for Moodle"], ["fr", "GIFT pour Moodle"]]) {
    await set(page, `level=mixed&students=12&lang=${lang}`);
    const asked = await page.locator(".printed .problems li").allTextContents();
    const answers = await page.locator(".printed .marking td").evaluateAll(linear);
    const blocks = (await saved(page, name)).trim().split("\n\n");
    expect(blocks).toHaveLength(4 * 13);
    for (const [place, block] of blocks.entries()) {
      const [question, variant] = [Math.floor(place / 13), place % 13];
      if (variant === 0) {
        expect(block).toMatch(new RegExp(`^\\$CATEGORY: [^/]+/[^/]+/Question ${question + 1}$`));
        continue;
      }
      const [, wording, answer, feedback] = block.match(numerical);
      const [top, bottom = 1] = answers[4 * (variant - 1) + question].split("/");
      expect(wording).toContain(asked[4 * (variant - 1) + question]);
      expect(wording).toMatch(/3 (places|décimales)/);
      expect(Number(answer)).toBeCloseTo(top / bottom, 5);
      expect(feedback).toContain(bottom === 1 ? `\\= ${top}\\\\)` : `\\{${top}\\}\\{${bottom}\\}\\\\)`);
    }
  }
});
