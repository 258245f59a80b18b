// Wide graphs, the gallery, and the toss with no coin.

import { answer, button, expect, expectAnswers, figure, open, test } from "./support.js";

test.use({ contextOptions: { reducedMotion: "reduce" } });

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
