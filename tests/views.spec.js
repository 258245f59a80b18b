// The table's picture, wide graphs, the gallery, and the toss with no coin.

import { answer, button, expect, expectAccessible, expectAnswers, figure, open, settled, test } from "./support.js";

test.use({ contextOptions: { reducedMotion: "reduce" } });

const pair = async (page) => (await page.locator(".readout .chip").allTextContents()).map((chip) => chip.slice(2)).reverse().join();

test("zoom reaches neighbouring cells at length 10, and the read-out comes home", async ({ page }) => {
  const home = "HTTTTTTTHH,HHTTTTTTTH";
  await open(page, `view=table&patterns=${home}`);
  await settled(page);
  await expect(page.locator(".best-opening")).toContainText("If you must go first, pick");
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
  await page.keyboard.press("Tab");
  await expect.poll(() => pair(page)).toBe(home);
  await expectAccessible(page);
});

test("the picture has each cell in its place, in the colour of its favourite", async ({ page }) => {
  await open(page, "view=table&patterns=HHHHH,THHHH");
  const colour = (row, column) =>
    page.locator(".heat-map canvas").evaluate((canvas, cell) => [...canvas.getContext("2d").getImageData(...cell, 1, 1).data], [column, row]);
  const [[red, , blue], [redder, , bluer]] = [await colour(0, 16), await colour(16, 0)];
  expect(red).toBeGreaterThan(blue + 100);
  expect(bluer).toBeGreaterThan(redder + 100);
  expect(await colour(0, 1)).toEqual([251, 248, 241, 255]);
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
  const [name, number] = await Promise.all([0, 1].map((part) => header.locator("span").nth(part).boundingBox()));
  expect(number.y).toBeGreaterThan(name.y + name.height / 2);
});

test("a wide graph follows the play", async ({ page }) => {
  await open(page, "rules=second-occurrence&patterns=HTHT,TTHH&seed=2");
  const [box, walker] = [figure(page, "graph").locator(".scroll"), page.locator(".walker")];
  for (let toss = 0; toss < 25; toss++) {
    await button(page, "Toss").click();
    const spill = async () => {
      const [outer, inner] = [await box.boundingBox(), await walker.boundingBox()];
      return Math.max(outer.x - inner.x, inner.x + inner.width - outer.x - outer.width);
    };
    await expect.poll(spill).toBeLessThan(1);
  }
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

test("Games leads with the chart and the familiar games", async ({ page }) => {
  await open(page, "view=games");
  await expect(page.locator("main h2").first()).toHaveText("Which rules make the game fair?");
  await expect(page.locator(".gallery").first().locator("h3")).toHaveText(["Playing cards", "Roulette", "Two coins", "Count them all"]);
});

test("on a phone the toss with no coin lands in sight, survives a second tap, and keeps a slip secret", async ({ page }) => {
  await page.setViewportSize({ width: 390, height: 664 });
  await open(page, "view=nocoin");
  const fields = page.locator(".secrets input");
  for (const slip of ["3,5", "3.5", "3 5", "0,500", "x", "0"]) {
    for (const [person, text] of ["1,000", slip, "999"].entries()) await fields.nth(person).fill(text);
    await button(page, "Show the numbers").click();
    await expect(page.getByRole("alert")).toContainText("“Second” needs a whole number");
    await expect(page.locator(".secrets input[type=password]")).toHaveCount(3);
    expect(page.url()).not.toContain("999");
  }
  await fields.nth(1).fill("2");
  await button(page, "Show the numbers").dblclick();
  await expectAnswers(page, { toss: "H" });
  await expect(answer(page, "toss")).toBeInViewport({ ratio: 1 });
  await expect(page).toHaveURL(/numbers=1000,2,999/);
  await button(page, "New numbers").click();
  await expect(answer(page, "toss")).toHaveCount(0);
});

test("playing with that coin keeps the reader's game", async ({ page }) => {
  for (const [game, kept] of [["patterns=THTT&reply=best&limit=9", "THTT"], ["pick=TTH", "TTH"], ["rules=cards&patterns=RBB,RRB", /RBB|HTT/]]) {
    await open(page, `view=nocoin&range=7&${game}`);
    await page.getByRole("link", { name: "Play Penney’s game with this coin" }).click();
    await expect(page.locator(".picker input").first()).toHaveValue(kept);
    await expect(page).toHaveURL(/p=25\/49/);
    await expect(page.getByRole("alert")).toHaveCount(0);
  }
});
