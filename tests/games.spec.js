// Other rules: the gallery, and then the chart.

import { expect, expectAccessible, figure, open, settled, test } from "./support.js";

const card = (page, title) => page.locator(".rules", { has: page.getByRole("link", { name: title }) });

test("the familiar games come first, the minor ones fold away, and the chart concludes", async ({ page }) => {
  await open(page, "view=games");
  await settled(page);
  await expect(page.locator("main h2:visible")).toHaveText([
    "Playing cards",
    "Roulette",
    "Two coins",
    "Count them all",
    "Played well, 4 of these 13 games are exactly fair",
  ]);
  await expect(page.locator(".thumbnail").first()).toBeInViewport({ ratio: 1 });
  await expect(figure(page, "fairness").getByText("fair", { exact: true })).toHaveCount(4);
});

test("each rule set has a picture of its own, in which its twist comes into play", async ({ page }) => {
  await open(page, "view=games");
  await page.getByText("9 more ways to play").click();
  const pictures = await page.locator(".thumbnail svg").evaluateAll((all) => all.map((svg) => svg.innerHTML));
  expect(new Set(pictures).size).toBe(13);
  for (const [title, shown] of [
    ["Playing cards", /[♥♦].*BBR wins, 2 tricks/],
    ["Roulette", /G/],
    ["Head start", /^THHHHHH only.*HHH wins in 4 tosses/],
    ["One last toss", /\+1.*tie/],
    ["Leaky finish", /play on/],
    ["Count them all", /×3.*HT wins, 3 points to 2/],
  ]) {
    await expect(card(page, title).locator(".thumbnail")).toHaveText(shown);
  }
  await expectAccessible(page);
  await card(page, "Head start").click();
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("Head start");
});
