// What comes out of the printer.

import { extractText } from "unpdf";
import { button, expect, open, settled, test } from "./support.js";

async function printed(page, format) {
  const pdf = await page.pdf({ format, displayHeaderFooter: true });
  return (await extractText(new Uint8Array(pdf))).text;
}

const GAMES = ["patterns=HT,TT&p=1/3", "patterns=HH,TH", "patterns=HTT&reply=best", "patterns=HTHH,THTH", "patterns=HHHH,TTTT", "patterns=HTTH&reply=best&p=0.6", "faces=123456&patterns=66,56", "patterns=HTT,HHT&limit=5", "rules=head-start", "rules=cards"];

for (const sheet of ["equations", "tree"]) {
  test(`the ${sheet} sheet and its key take a page each, and the first gives nothing away`, async ({ page, hosted }) => {
    for (const game of GAMES) {
      await open(page, `view=class&${game}&sheet=${sheet}`, hosted);
      await settled(page);
      for (const format of ["A4", "Letter"]) {
        const [pupils, key, ...more] = await printed(page, format);
        expect(more, `${game} ${format}`).toEqual([]);
        expect(pupils, game).toContain("Do real tosses agree?");
        expect(pupils, game).not.toMatch(/beats|best|favourite|games in|evenly|Answer key/);
        expect(key, game).toContain("Answer key");
      }
    }
  });
}

test("what is printed is set in the page's own type", async ({ page }) => {
  for (const view of ["class", "homework&students=1", "hustle"]) {
    await open(page, `view=${view}`);
    await settled(page);
    const fonts = (await page.pdf()).toString("latin1").match(/\/FontName \S+/g).join();
    expect(fonts, view).toContain("SourceSans");
    if (view !== "hustle") expect(fonts, view).toMatch(/(?=.*Fraunces)(?=.*SourceSerif)/);
  }
});

test("no label on a sheet is printed over another", async ({ page }) => {
  await page.emulateMedia({ media: "print" });
  for (const game of ["patterns=HH,TH", "patterns=HTT,HHT", "patterns=HTHH,THTH", "patterns=HHHH,TTTT", "patterns=HTHH,THTH&sheet=tree"]) {
    await open(page, `view=class&${game}`);
    await settled(page);
    const clashes = await page.locator(".printed .picture").evaluateAll((pictures) =>
      pictures.flatMap((picture) => {
        // A letter's box is taller than its ink.
        const labels = [...picture.querySelectorAll("text")].map((text) => ({ text: text.textContent, box: text.getBoundingClientRect() }));
        const meet = (a, b) => a.left < b.right && b.left < a.right && Math.abs(a.top + a.bottom - b.top - b.bottom) < 0.7 * (a.height + b.height);
        const nodes = [...picture.querySelectorAll(".backing")].map((node) => node.getBoundingClientRect());
        const tags = [...picture.querySelectorAll(".edge text")].filter((tag) => nodes.some((node) => meet(node, tag.getBoundingClientRect())));
        const pairs = labels.flatMap((one, place) => labels.slice(0, place).filter((other) => meet(one.box, other.box)).map((other) => `${one.text} on ${other.text}`));
        return [...pairs, ...tags.map((tag) => `${tag.textContent} on a node`)];
      }),
    );
    expect(clashes, game).toEqual([]);
  }
});

test("the tree's key counts its paths, and Print takes the best reply out of the address", async ({ page }) => {
  await open(page, "view=class&patterns=HTT&reply=best");
  await page.getByLabel("Sheet", { exact: false }).first().selectOption("tree");
  await expect(page.locator(".printed .key")).toContainText("HTT wins 3 of the 16 paths. HHT wins 4 of the 16 paths.");
  await page.evaluate(() => (window.print = () => (window.printedFrom = location.search)));
  await button(page, "Print the worksheet").click();
  expect(await page.evaluate(() => window.printedFrom)).toBe("?view=class&patterns=HTT,HHT&sheet=tree");
});

test("Print keeps the votes", async ({ page }) => {
  await open(page, "view=class&votes=12,3,9");
  await page.evaluate(() => (window.print = () => {}));
  await button(page, "Print the worksheet").click();
  await expect(page).toHaveURL(/patterns=HTT,HHT&.*votes=12,3,9/);
});

/** The pairs of triples with the longest keys, leaving out mirror images; a bent coin; and length 4. */
const LONGEST_KEYS = ["HHH,THT", "THT,HHH", "HHT,THH", "HTH,THT", "HHH,THH", "HHH,THT&p=0.6", "HTHH,THTH"];

for (const language of ["en", "de", "es", "fr", "zh"]) {
  test(`the longest keys take one page in ${language}`, async ({ page }) => {
    for (const patterns of LONGEST_KEYS) {
      await open(page, `view=class&patterns=${patterns}&hide=0&lang=${language}`);
      await settled(page);
      for (const format of ["A4", "Letter"]) expect.soft((await printed(page, format)).length, `${patterns} ${format}`).toBe(2);
    }
  });
}
