// The odds table, its heat map, and the graph.

import { readFileSync } from "node:fs";
import { answer, button, expect, expectAccessible, figure, open, settled, test } from "./support.js";

test.use({ contextOptions: { reducedMotion: "reduce" } });

const pair = async (page) => (await page.locator(".readout .chip").allTextContents()).map((chip) => chip.slice(2)).reverse().join();

test("zoom reaches neighbouring cells at length 10, and the read-out comes home", async ({ page }) => {
  const home = "HTTTTTTTHH,HHTTTTTTTH";
  await open(page, `view=table&patterns=${home}`);
  await settled(page);
  await expect(figure(page, "best").locator(".conclusion")).toContainText("If you must go first, pick");
  await expect(page.locator(".bands.along span")).toHaveText(["HH…", "HT…", "TH…", "TT…"]);
  for (let times = 0; times < 6; times++) await button(page, "Zoom in").click();
  await expect(button(page, "Zoom in")).toHaveAttribute("aria-disabled", "true");
  await expect(page.locator(".bands.downwards span").first()).toHaveText("HTTTTTHH");
  const picture = page.locator(".heat-map canvas");
  const cell = (await picture.boundingBox()).width / 16;
  await picture.hover({ position: { x: cell / 2, y: cell / 2 } });
  await expect.poll(() => pair(page)).toBe("HTTTTTHHHH,HHTTTTHHHH");
  await page.mouse.move(0, 0);
  await expect.poll(() => pair(page)).toBe(home);
  await picture.click({ position: { x: 1.5 * cell, y: cell / 2 } });
  await expect(page).toHaveURL(/patterns=HTTTTTHHHH,HHTTTTHHHT/);
  await expect(page.locator(".bands.downwards span").first()).toHaveText("HTTTTTHH");
  await page.goBack();
  await page.mouse.move(0, 0);

  await page.locator(".heat-map").focus();
  for (let times = 0; times < 7; times++) await page.keyboard.press("-");
  await page.keyboard.press("Shift+ArrowRight");
  await expect.poll(() => pair(page)).toBe("HTTTTTTTHH,HTHTTTTTTH");
  await page.keyboard.press("Escape");
  await expect.poll(() => pair(page)).toBe(home);
  await expectAccessible(page);
});

test("the keyboard's cell is kept through a zoom, by key or by button", async ({ page }) => {
  await open(page, "view=table&patterns=HHHHHHH,THHHHHH");
  await settled(page);
  await page.locator(".heat-map").focus();
  for (let times = 0; times < 5; times++) await page.keyboard.press("Shift+ArrowDown");
  const cell = "THTHHHH,THHHHHH";
  await expect.poll(() => pair(page)).toBe(cell);
  await page.keyboard.press("+");
  await expect(page.locator(".bands.downwards span").first()).toHaveText("THH…");
  await page.keyboard.press("Tab");
  await button(page, "Zoom in").press("Enter");
  await expect(page.locator(".bands.downwards span").first()).toHaveText("THHH…");
  await page.locator(".heat-map canvas").hover();
  await expect.poll(() => pair(page)).not.toBe(cell);
  await page.mouse.move(0, 0);
  await expect.poll(() => pair(page)).toBe(cell);
  await page.locator(".heat-map").press("Enter");
  await expect(page).toHaveURL(new RegExp(`patterns=${cell}`));
  await page.goBack();
  await expect.poll(() => pair(page)).toBe("HHHHHHH,THHHHHH");
});

/** Checks the colours of the reply's and the opening's best cells in a table of length 5. */
async function expectColours(holder, opening, reply) {
  const pixel = (row, column) =>
    holder.locator(".heat-map canvas").evaluate((canvas, cell) => [...canvas.getContext("2d").getImageData(...cell, 1, 1).data], [column, row]);
  // A canvas rounds a colour that is not opaque.
  const distance = async (row, column, wanted) => {
    const found = await pixel(row, column);
    return Math.max(...wanted.map((channel, at) => Math.abs(channel - found[at])));
  };
  await expect.poll(() => distance(0, 16, [...reply, 246])).toBeLessThan(3);
  await expect.poll(() => distance(16, 0, [...opening, 246])).toBeLessThan(3);
  expect((await pixel(0, 1))[3]).toBe(0);
}

test("the picture has each cell in its favourite's colour, and follows the theme", async ({ page }) => {
  await open(page, "view=table&patterns=HHHHH,THHHH");
  await expectColours(page, [21, 87, 176], [180, 68, 10]);
  await page.emulateMedia({ colorScheme: "dark" });
  await expectColours(page, [128, 178, 255], [255, 158, 102]);
});

test("the picture takes a blog's colours, in a sandbox", async ({ page, serve }) => {
  const origin = await serve({
    "/index.html": readFileSync("dist/index.html"),
    "/post.html": `<link rel="icon" href="data:,"><iframe sandbox="allow-scripts" width="700" height="500"
      src="index.html?embed=table&patterns=HHHHH,THHHH&lang=de&colours=006633,660099"></iframe>`,
  });
  await page.goto(`${origin}/post.html`);
  await expectColours(page.frameLocator("iframe"), [0, 102, 51], [102, 0, 153]);
});

test("the picture and its conclusion fit a laptop's first screen", async ({ page }) => {
  await page.setViewportSize({ width: 1366, height: 650 });
  const games = ["patterns=HT,TT", "patterns=HTT,HHT&lang=de", "patterns=HTTH,HHTT", "patterns=HTTHHT,HHTTHH", "faces=123456&patterns=12,34", "rules=cards"];
  for (const game of games) {
    await open(page, `view=table&${game}`);
    await settled(page);
    for (const part of [".axes", ".conclusion", ".table-key"]) {
      await expect(figure(page, "table").locator(part), `${part} of ${game}`).toBeInViewport({ ratio: 0.999 });
    }
  }
});

test("each figure is headed by what is true of its game", async ({ page }) => {
  const headings = [
    ["view=table", "table", "No pattern is safe: all 8 can be beaten"],
    ["view=table&patterns=HT,TT", "table", "2 of the 4 patterns can be beaten"],
    ["view=table&patterns=HTT,HHT&limit=3", "table", "None of the 8 patterns can be beaten"],
    ["view=table", "beats", "The best replies lead into a ring of 4"],
    ["embed=replies&patterns=HTTH", "replies", "Against HTTH, nothing does better than HHTT"],
    ["embed=graph&patterns=HTT,HHT", "graph", "From HHH or THH, HHT is sure to win"],
    ["embed=graph&patterns=HH,TT", "graph", "On the way, TT’s chance runs from 1/3 to 2/3"],
    ["embed=graph&patterns=HHH,THH", "graph", "From 6 nodes, THH is already sure to win"],
    ["embed=graph&patterns=H,T", "graph", "Until the end, T’s chance stays at 1/2"],
    ["embed=graph&patterns=HTT,HHT&limit=9", "graph", /^The whole game fits on \d nodes$/],
  ];
  for (const [query, name, heading] of headings) {
    await open(page, query);
    await expect(figure(page, name).locator(".conclusion"), query).toHaveText(heading);
  }
});

test("equal best replies are all marked, unless no reply is worse", async ({ page }) => {
  await open(page, "view=table&patterns=HT,TT");
  const marked = () => page.locator(".pairs .best").evaluateAll((cells) => cells.map((cell) => cell.dataset.answer.slice(5)));
  await expect.poll(marked).toEqual(["HH-TH", "HT-HH", "HT-TH", "TH-HT", "TH-TT", "TT-HT"]);
  await open(page, "view=table&patterns=HTT,HHT&limit=3");
  await settled(page);
  await expect(page.locator(".pairs button")).toHaveCount(64);
  expect(await marked()).toEqual([]);
});

test("forced colours single out the best replies and the game", async ({ page }) => {
  await page.emulateMedia({ forcedColors: "active" });
  await open(page, "view=table&patterns=HTT,HHT");
  const fill = (name) => answer(page, name).locator(".value").evaluate((value) => getComputedStyle(value).backgroundColor);
  const paper = await page.locator("body").evaluate((body) => getComputedStyle(body).backgroundColor);
  expect([paper, await fill("cell-HHH-TTH")]).not.toContain(await fill("cell-HHH-THH"));
  await expect(answer(page, "cell-HTT-HHT")).toHaveCSS("outline-style", "solid");
  await expect(answer(page, "cell-HHH-TTH")).toHaveCSS("outline-style", "none");
});

test("every step of the scale can be read, in both themes", async ({ page }) => {
  for (const colorScheme of ["light", "dark"]) {
    await page.emulateMedia({ colorScheme });
    await open(page, "view=table");
    await settled(page);
    await expectAccessible(page);
  }
});

test("the opening's map lights up with the pick, and gives no odds away", async ({ page }) => {
  await open(page, "");
  const map = figure(page, "graph");
  await expect(map).toContainText("Pick it, and it lights up.");
  await expect(map.locator(".goal")).toHaveCount(0);
  await map.locator(".node", { hasText: "HTT" }).click();
  await expect(map.locator(".conclusion")).toHaveText("A race to HTT or HHT");
  await expect(map.locator("figcaption")).toContainText("a map of the last three tosses");
  await expect(map.locator(".goal")).toHaveText([/^HHTMe/, /^HTTYou/]);
  await expect(map.locator('.gauge, [class*="heat"], [data-answer]:visible')).toHaveCount(0);
});

test("a phone shows the chance right under the picture, and the formats after it", async ({ page }) => {
  await page.setViewportSize({ width: 390, height: 844 });
  await open(page, "view=table&patterns=HTTTTTTTHH&reply=best");
  const [picture, chance] = [await page.locator(".heat-map canvas").boundingBox(), page.locator(".readout strong")];
  expect((await chance.boundingBox()).y - picture.y - picture.height).toBeLessThan(70);
  await button(page, "Odds").click();
  await expect(chance).toHaveText("513:257 = 66.6%");
});

test("the read-out gives a fraction whole or not at all", async ({ page }) => {
  await open(page, "view=table&patterns=HTHHHT,TTTTHT&p=0.123456789012");
  await expect(page.locator(".readout strong")).toHaveText("99.9%");
});

test("a table that is too large is refused once", async ({ page }) => {
  await open(page, "view=table&faces=123456&patterns=123,456&limit=9");
  await expect(page.locator(".refusal")).toHaveCount(1);
  await page.getByRole("link", { name: "Try it with no toss limit." }).click();
  await expect(figure(page, "best")).toContainText("Best reply");
});

test("a die's table has labels and zoom too", async ({ page }) => {
  await open(page, "view=table&faces=123456&patterns=123,456");
  await expect(page.locator(".bands.along span")).toHaveText([..."123456"]);
  await button(page, "Zoom in").click();
  await expect(page.locator(".bands.along span").first()).toHaveText("41…");
});

test("numbered headers stay apart", async ({ page }) => {
  await open(page, "view=table&numbered=1");
  const header = page.locator(".pairs thead th").nth(3);
  await expect(header).toHaveText("HTT 3");
  const [name, number] = await Promise.all([0, 1].map((part) => header.locator("> span").nth(part).boundingBox()));
  expect(number.y).toBeGreaterThan(name.y + name.height - 1);
});

for (const width of [1366, 390]) {
  test(`what beats what at length 5 fits ${width} px`, async ({ page }) => {
    await page.setViewportSize({ width, height: 800 });
    await open(page, "view=table&patterns=HTTHH&reply=best");
    await settled(page);
    const { x, width: drawn } = await figure(page, "beats").locator("svg").boundingBox();
    expect([x >= 0, x + drawn <= width]).toEqual([true, true]);
  });
}
